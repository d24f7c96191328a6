//! What each column means in a game: what the designer has chosen, or else a guess from its heading.

use splatter_core::{Game, Side, Term};

use super::number::{is_blank, read_number};
use super::role::{Role, Target};
use super::set::{BattleSet, OwnScale};
use super::table::Table;
use super::words::Words;

// Keywords in English and French, separated by spaces, for `Words::has_any`.
const NAME: &str = "battle name engagement action bataille nom combat";
const WINNER: &str =
    "winner victor won win result outcome victory vainqueur gagnant résultat victoire issue";
const LOSSES: &str =
    "casualties losses loss lost killed wounded dead kia pertes tués blessés morts";
const ALL_LOSSES: &str = "casualties losses pertes";
const ARMY: &str = "army side nation country armée camp pays";
const GUNS: &str = "guns cannon artillery canons artillerie";
const MEN: &str = "men troops strength force size total engaged soldiers hommes effectifs troupes";
const ORDINARY_PIECES: &str = "regular infantry line metropolitan";
/// A side has these, and they are not its force.
const NOT_FORCE: &str = "score hits flags prisoners captured missing prisonniers disparus touches";
const YES: &str = "yes y true x 1 oui o vrai";
const NO: &str = "no n none false 0 non aucun aucune faux";

/// Each way in which a term is written: its id, and its name in both languages.
fn spellings(term: &Term) -> [Words; 4] {
    [
        term.id(),
        term.name().get("en"),
        term.name().get("fr"),
        term.many().get("en"),
    ]
    .map(Words::of)
}

impl Table {
    /// How much it looks like a list of battles, beside the other sheets of its workbook.
    pub fn likeness(&self) -> impl Ord + use<> {
        let has_winner = self
            .headings
            .iter()
            .any(|heading| Words::of(heading).has_any(WINNER));
        (has_winner, self.rows.len() * self.headings.len())
    }
}

impl BattleSet {
    /// Each column's role in a game.
    pub fn roles(&self, game: &Game) -> Vec<Role> {
        let offered = Role::all(game);
        let chosen = self.columns.iter().map(|column| {
            let mut roles = column.roles.iter();
            roles.find(|role| offered.contains(role)).cloned()
        });
        let mut roles: Vec<Option<Role>> = chosen.collect();
        for column in 0..roles.len() {
            if roles[column].is_none() {
                let guess = self.guess(column, game, &offered);
                let is_free = |role: &Role| role.adds_up() || !roles.contains(&Some(role.clone()));
                roles[column] = Some(guess.filter(is_free).unwrap_or(Role::Unused));
            }
        }
        let mut roles: Vec<Role> = roles.into_iter().flatten().collect();
        self.leave_out_parts_of_totals(&mut roles, &offered);
        for side in Side::BOTH {
            self.guess_ordinary_troops(&mut roles, game, side);
        }
        roles
    }

    /// Columns with one role are added up, so one that is already their total must stand alone.
    fn leave_out_parts_of_totals(&self, roles: &mut [Role], offered: &[Role]) {
        for (total, column) in self.columns.iter().enumerate() {
            let heading = Words::of(&column.heading).without_side();
            let is_total =
                heading.has_any("total") || (heading.len() == 1 && heading.has_any(ALL_LOSSES));
            for (part, other) in self.columns.iter().enumerate() {
                let is_chosen = other.roles.iter().any(|role| offered.contains(role));
                if is_total && part != total && !is_chosen && roles[part] == roles[total] {
                    roles[part] = Role::Unused;
                }
            }
        }
    }

    /// Takes a side's "men" for its most ordinary piece, unless other columns say what they are.
    fn guess_ordinary_troops(&self, roles: &mut [Role], game: &Game, side: Side) -> Option<()> {
        let is_force = |role: &Role| matches!(role, Role::Force(..)) && role.side() == Some(side);
        if (0..roles.len())
            .any(|column| is_force(&roles[column]) && self.own_scale(column).is_none())
        {
            return None;
        }
        let column = self
            .columns
            .iter()
            .enumerate()
            .position(|(index, column)| {
                let heading = Words::of(&column.heading);
                let is_free = roles[index] == Role::Unused && !column.roles.contains(&Role::Unused);
                is_free
                    && heading.side() == Some(side)
                    && heading.has_any(MEN)
                    && self.has_numbers(index)
            })?;
        let is_ordinary = |term: &Term| {
            spellings(term)
                .iter()
                .any(|name| name.has_any(ORDINARY_PIECES))
        };
        let forces = Role::all(game).into_iter().filter(is_force);
        roles[column] = forces.min_by_key(|role| !role.term(game).is_some_and(is_ordinary))?;
        Some(())
    }

    /// The side that the designer has mapped a winner's text to.
    pub fn said_winner(&self, column: usize, cell: &str) -> Option<Side> {
        let chosen = self
            .columns
            .get(column)?
            .options
            .get(&cell.to_lowercase())?;
        Side::BOTH.into_iter().find(|side| side.id() == chosen)
    }

    /// Guesses a role from the heading. The longest name of a piece, number or condition in it comes before the
    /// keyword lists, except that of losses.
    fn guess(&self, column: usize, game: &Game, offered: &[Role]) -> Option<Role> {
        let heading = Words::of(&self.columns[column].heading);
        let side = heading.side();
        let rest = heading.clone().without_side();
        // One number is enough, unlike in `has_numbers`, so that the other cells are reported as errors.
        let has_any_number = self.cells(column).any(|cell| read_number(cell).is_some());
        let can_fill = |role: &&Role| has_any_number || matches!(role, Role::Condition(..));
        let named = named_role(&heading, game, offered.iter().filter(can_fill));

        let Some(side) = side.filter(|_| !heading.has_any(WINNER)) else {
            let by_word = if self.has_numbers(column) {
                None
            } else if heading.has_any(WINNER) {
                Some(Role::Winner)
            } else {
                heading.has_any(NAME).then_some(Role::Name)
            };
            return named.or(by_word);
        };
        if !has_any_number {
            let is_army = rest.is_empty() || rest.has_any(ARMY);
            return named.or(is_army.then(|| Role::Army(side.into())));
        }
        if rest.has_any(LOSSES) {
            return Some(Role::Losses(side.into()));
        }
        let mut forces = offered
            .iter()
            .filter(|role| matches!(role, Role::Force(..)) && role.side() == Some(side));
        let by_kind = if rest.has_any(GUNS) {
            let is_guns = |term: &Term| spellings(term).iter().any(|name| name.has_any(GUNS));
            forces.find(|role| role.term(game).is_some_and(is_guns))
        } else {
            forces
                .next()
                .filter(|_| Target::all(game, side).len() == 1 && !rest.has_any(NOT_FORCE))
        };
        named.or(by_kind.cloned())
    }

    /// Whether most of a column's cells that are not blank are numbers.
    pub(super) fn has_numbers(&self, column: usize) -> bool {
        let filled = || self.cells(column).filter(|cell| !is_blank(cell));
        2 * filled().filter_map(read_number).count() > filled().count()
    }

    /// The scale of a column of forces, unless it counts men.
    pub fn own_scale(&self, column: usize) -> Option<OwnScale> {
        let column = self.columns.get(column)?;
        let is_artillery = |role: &Role| matches!(role, Role::Force(_, Target::Piece(id)) if Words::of(id).has_any(GUNS));
        let is_guns =
            Words::of(&column.heading).has_any(GUNS) || column.roles.iter().any(is_artillery);
        let usual = if is_guns {
            OwnScale::GUNS
        } else {
            OwnScale::PIECES
        };
        (!column.is_men.unwrap_or(!is_guns)).then(|| column.own_scale.unwrap_or(usual))
    }

    /// The index among a condition's [`Role::options`] that a cell stands for. None if that is not known.
    pub fn option_of(&self, column: usize, cell: &str, options: &[Option<Term>]) -> Option<usize> {
        let chosen = self.columns.get(column)?.options.get(&cell.to_lowercase());
        let is_chosen = |option: &Option<Term>| {
            chosen.is_some_and(|id| id == option.as_ref().map_or("", Term::id))
        };
        let words = Words::of(cell);
        let is_switch = options.first() == Some(&None);
        let matching = |is_match: &dyn Fn(&Words) -> bool| {
            let is_named = |index: &usize| {
                options[*index]
                    .iter()
                    .flat_map(spellings)
                    .any(|name| is_match(&name))
            };
            let named: Vec<usize> = (0..options.len()).filter(is_named).collect();
            (named.len() == 1).then(|| named[0])
        };
        let is_one_of = |list| words.len() == 1 && words.has_any(list);
        let as_switch = if is_blank(cell) || is_one_of(NO) {
            Some(0)
        } else {
            is_one_of(YES).then_some(1)
        };
        (options.iter().position(is_chosen))
            .or_else(|| matching(&|name| *name == words))
            .or(as_switch.filter(|_| is_switch))
            .or_else(|| matching(&|name| name.has_all(&words)))
    }

    /// The columns that seem to be a side's forces, and that the game makes no use of, unless marked unused.
    pub fn overlooked(&self, game: &Game) -> Vec<usize> {
        let roles = self.roles(game);
        let is_overlooked = |index: &usize| {
            let column = &self.columns[*index];
            let heading = Words::of(&column.heading);
            roles[*index] == Role::Unused
                && !column.roles.contains(&Role::Unused)
                && heading.side().is_some()
                && !heading.has_any(NOT_FORCE)
                && self.has_numbers(*index)
        };
        (0..roles.len()).filter(is_overlooked).collect()
    }
}

/// The role whose piece, number or condition has the longest name in a heading. Of equals it is the first.
fn named_role<'a>(
    heading: &Words,
    game: &Game,
    roles: impl DoubleEndedIterator<Item = &'a Role>,
) -> Option<Role> {
    // A heading such as "Defender in cover" may be that of a whole battle's condition.
    let is_for_this_side = |role: &&Role| {
        role.side() == heading.side()
            || (matches!(role, Role::Condition(..)) && role.side().is_none())
    };
    let with_length = |role: &'a Role| {
        let names = spellings(role.term(game)?);
        let found = names.iter().filter(|name| heading.has_all(name));
        Some((found.map(Words::len).max()?, role))
    };
    let named = roles.filter(is_for_this_side).filter_map(with_length);
    let (_, role) = named.rev().max_by_key(|(length, _)| *length)?;
    Some(role.clone())
}
