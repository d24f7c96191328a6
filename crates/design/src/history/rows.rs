//! Reads a set's rows into a [`Lineup`], cell by cell.

use splatter_core::{Game, PerSide, Side, Term};

use super::lineup::{Engagement, Fault, Lineup, Problem};
use super::number::{is_blank, read_number};
use super::role::{Role, Target};
use super::set::{BattleSet, OwnScale, Scale};
use super::words::Words;
use crate::file::{self, Id, json};

const DRAW: &str =
    "draw drawn tie tied inconclusive indecisive stalemate nul indécis indécise égalité";
/// All that a winner's cell may have besides its name. With any other word, as in "British surrendered", it may name the loser.
const VICTORY: &str = "win won victory victor victorious held hold decisive tactical strategic pyrrhic major minor the by \
    side army victoire vainqueur gagne gagné décisive le la l de du";
const TOTAL: &str = "total sum average mean totaux moyenne";

struct Reader<'a> {
    set: &'a BattleSet,
    game: &'a Game,
    roles: &'a [Role],
    scales: Vec<Option<OwnScale>>,
    options: Vec<Vec<Option<Term>>>,
    /// Every army that a column of armies names.
    armies: Vec<Words>,
    problems: Vec<Problem>,
}

/// A cell of a side's force.
struct Troops<'a> {
    target: &'a Target,
    count: f64,
    own_scale: Option<OwnScale>,
}

pub(super) fn read_rows(set: &BattleSet, game: &Game) -> Lineup {
    let roles = set.roles(game);
    let army_columns = (0..roles.len()).filter(|column| matches!(roles[*column], Role::Army(_)));
    let armies = army_columns.flat_map(|column| set.distinct(column, 100).unwrap_or_default());
    let mut reader = Reader {
        set,
        game,
        roles: &roles,
        scales: (0..roles.len())
            .map(|column| set.own_scale(column))
            .collect(),
        options: roles.iter().map(|role| role.options(game)).collect(),
        armies: armies.map(|army| Words::of(&army)).collect(),
        problems: Vec::new(),
    };
    let engagements = (0..set.rows.len())
        .filter_map(|row| reader.engagement(row))
        .collect();
    Lineup {
        engagements,
        problems: reader.problems,
        roles,
    }
}

pub(super) fn name_of(set: &BattleSet, roles: &[Role], row: usize) -> String {
    let column = roles.iter().position(|role| *role == Role::Name);
    let cell = column.and_then(|column| set.rows.get(row)?.get(column));
    cell.cloned().unwrap_or_default()
}

impl Reader<'_> {
    fn engagement(&mut self, row: usize) -> Option<Engagement> {
        let mut battle = file::Battle::default();
        let mut troops = PerSide::<Vec<Troops>>::default();
        let mut losses = PerSide::<Vec<Option<f64>>>::default();
        let mut winner = None;
        let mut is_usable = true;
        let (set, roles) = (self.set, self.roles);
        if self.is_total(row) {
            self.problems.push(Problem {
                row,
                column: None,
                fault: Fault::Total,
            });
            return None;
        }
        for (column, (role, cell)) in roles.iter().zip(&set.rows[row]).enumerate() {
            let read = match role {
                Role::Unused | Role::Name | Role::Army(_) => Ok(()),
                Role::Winner => self.winner(row, column).map(|side| winner = Some(side)),
                Role::Losses(side) => {
                    // Empty losses are unknown ones, whatever an empty count of men is.
                    let lost = if is_blank(cell) {
                        Err(Fault::Blank)
                    } else {
                        self.count(cell)
                    };
                    losses[Side::from(*side)].push(lost.clone().ok());
                    lost.map(drop)
                }
                Role::Force(side, target) => self.count(cell).map(|count| {
                    let own_scale = self.scales[column];
                    troops[Side::from(*side)].push(Troops {
                        target,
                        count,
                        own_scale,
                    });
                }),
                Role::Number(id) => self
                    .number(cell)
                    .map(|number| _ = battle.numbers.insert(id.as_str().into(), number)),
                Role::Condition(side, _) => self.option(column, cell).map(|option| match side {
                    Some(side) => battle
                        .force_mut((*side).into())
                        .get_or_insert_default()
                        .conditions
                        .extend(option),
                    None => battle.conditions.extend(option),
                }),
            };
            if let Err(fault) = read {
                // Without its losses a battle still has its winner.
                is_usable &= matches!(role, Role::Losses(_));
                self.problems.push(Problem {
                    row,
                    column: Some(column),
                    fault,
                });
            }
        }
        let winner = winner.filter(|_| is_usable)?;

        // As a fraction, so that a half is exactly a half when it is rounded.
        let (men, pieces) = match set.scale {
            Scale::Men(men) => (f64::from(men), 1.0),
            Scale::LargerSide(pieces) => {
                let larger = men_of(&troops.attacker).max(men_of(&troops.defender));
                (larger, f64::from(pieces.max(1)))
            }
        };
        let (men, pieces) = if men > 0.0 { (men, pieces) } else { (1.0, 1.0) };
        for side in Side::BOTH {
            let force = battle.force_mut(side).get_or_insert_default();
            self.add_troops(force, &troops[side], |count| count * pieces / men);
        }
        let battle = json::to_value(&battle);
        if let Err(error) = self.game.muster(&battle).and_then(|muster| muster.check()) {
            self.problems.push(Problem {
                row,
                column: None,
                fault: Fault::Refused(error),
            });
            return None;
        }
        let total = |side: Side| {
            losses[side]
                .iter()
                .copied()
                .sum::<Option<f64>>()
                .filter(|_| !losses[side].is_empty())
        };
        Some(Engagement {
            row,
            name: name_of(set, roles, row),
            winner,
            losses: PerSide {
                attacker: total(Side::Attacker),
                defender: total(Side::Defender),
            },
            men_per_piece: men / pieces,
            battle,
        })
    }

    /// Whether a row sums up the others.
    fn is_total(&self, row: usize) -> bool {
        let winners = self.roles.iter().position(|role| *role == Role::Winner);
        let has_winner = winners.is_some_and(|column| self.winner(row, column).is_ok());
        let labels = self.set.rows[row].iter().take(2).enumerate();
        labels
            .filter(|(column, _)| !has_winner || Some(*column) != winners)
            .map(|(_, cell)| Words::of(cell))
            // The French for a sum is also a battle.
            .any(|words| {
                words.len() <= 2
                    && (words.has_any(TOTAL) || (words.has_any("somme") && !has_winner))
            })
    }

    /// Each column is rounded by itself. A side whose men all round to nothing gets one piece of its commonest kind.
    fn add_troops(
        &self,
        force: &mut file::Force,
        troops: &[Troops],
        in_pieces: impl Fn(f64) -> f64,
    ) {
        let amount = |troops: &Troops| match troops.own_scale {
            Some(OwnScale { per, most }) => (troops.count / f64::from(per.max(1)))
                .ceil()
                .min(most.into()),
            None if self.has_decimals(troops.target) => in_pieces(troops.count),
            None => in_pieces(troops.count).round(),
        };
        let mut amounts: Vec<f64> = troops.iter().map(amount).collect();
        let men = || (0..troops.len()).filter(|index| troops[*index].own_scale.is_none());
        let commonest = men()
            .rev()
            .max_by(|a, b| troops[*a].count.total_cmp(&troops[*b].count));
        if let Some(index) = commonest.filter(|index| troops[*index].count > 0.0)
            && men().all(|index| amounts[index] == 0.0)
        {
            amounts[index] = 1.0;
        }
        // The core takes three decimals.
        let add = |sum: &mut f64, amount: f64| *sum = ((*sum + amount) * 1000.0).round() / 1000.0;
        for (troops, amount) in troops.iter().zip(amounts) {
            match troops.target {
                Target::Piece(id) => {
                    let count = force
                        .pieces
                        .get_or_insert_default()
                        .entry(id.as_str().into())
                        .or_default();
                    *count = count.saturating_add(amount as u32);
                }
                Target::Number(id) => {
                    add(force.numbers.entry(id.as_str().into()).or_default(), amount);
                }
                Target::Strength => add(force.strength.get_or_insert_default(), amount),
            }
        }
    }

    fn has_decimals(&self, target: &Target) -> bool {
        let mut numbers = self.game.sheet().numbers.iter();
        match target {
            Target::Piece(_) => false,
            Target::Number(id) => numbers.any(|number| number.term.id() == id && number.decimals),
            Target::Strength => true,
        }
    }

    fn number(&self, cell: &str) -> Result<f64, Fault> {
        match is_blank(cell) {
            true if self.set.blanks_are_zero => Ok(0.0),
            true => Err(Fault::Blank),
            false => read_number(cell).ok_or(Fault::NotANumber),
        }
    }

    fn count(&self, cell: &str) -> Result<f64, Fault> {
        let number = self.number(cell)?;
        (number >= 0.0).then_some(number).ok_or(Fault::NotANumber)
    }

    fn option(&self, column: usize, cell: &str) -> Result<Option<Id>, Fault> {
        let options = &self.options[column];
        let index = self
            .set
            .option_of(column, cell, options)
            .ok_or(Fault::NotAnOption)?;
        Ok(options[index].as_ref().map(|option| option.id().into()))
    }

    /// Reads a winner's cell, which names a side or one of the row's armies, and has no other word but `VICTORY`'s.
    fn winner(&self, row: usize, column: usize) -> Result<Side, Fault> {
        let cell = &self.set.rows[row][column];
        if let Some(side) = self.set.said_winner(column, cell) {
            return Ok(side);
        }
        let words = Words::of(cell);
        if is_blank(cell) {
            return Err(Fault::Blank);
        }
        if words.has_any(DRAW) {
            return Err(Fault::Draw);
        }
        let army_of = |side: Side| {
            let column = self
                .roles
                .iter()
                .position(|role| *role == Role::Army(side.into()))?;
            Some(Words::of(&self.set.rows[row][column])).filter(|army| !army.is_empty())
        };
        let is_named = |side: &Side| match (army_of(*side), army_of(side.enemy())) {
            (Some(own), _) => words.has_all(&own),
            (None, Some(enemy)) => self
                .armies
                .iter()
                .any(|army| *army != enemy && words.has_all(army)),
            (None, None) => false,
        };
        let named: Vec<Side> = Side::BOTH.into_iter().filter(is_named).collect();
        let side = match named[..] {
            [side] => Some(side),
            _ => words.side(),
        };
        let mut rest = words.without_side().without(&Words::of(VICTORY));
        for army in Side::BOTH.map(army_of).iter().flatten().chain(&self.armies) {
            rest = rest.without(army);
        }
        side.filter(|_| rest.is_empty()).ok_or(Fault::NotASide)
    }
}

fn men_of(troops: &[Troops]) -> f64 {
    let men = troops.iter().filter(|troops| troops.own_scale.is_none());
    men.map(|troops| troops.count).sum()
}
