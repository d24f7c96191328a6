//! What happened in a battle.

use crate::amount::Amount;
use crate::dice::die::{Die, Face};
use crate::dice::face_log::{Throw, ThrowId};
use crate::dice::seed::Seed;
use crate::game::chart::ChartCell;
use crate::play::battle::Battle;
use crate::play::muster::Muster;
use crate::play::question::{Answer, Question};
use crate::prelude::*;

/// Which mechanism a game uses, and so which parts of its reports are filled in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReportKind {
    /// Each piece rolls a die, and the symbols add up to tallies.
    Pool,
    /// Each side multiplies its strength by one throw of a numeric die.
    Contest,
    /// Groups of dice roll in turn and move each side's marker along a track.
    Track,
    /// One unit rolls past each enemy space on a path, and then for the raid.
    Raid,
}

/// The result of a battle, or its state at an open question.
#[doc(alias = "result")]
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// The battle that was played.
    pub battle: Battle,
    /// The sides that took part, in the order in which they begin to roll.
    pub sides: Vec<SideReport>,
    /// Who won, if anyone has.
    pub winner: Option<Side>,
    /// Whether the loser is routed, where the game has routs.
    pub rout: Option<bool>,
    /// The result in a few words. There is none while a question is open.
    pub verdict: Option<Phrase>,
    /// Further remarks on the result.
    pub remarks: Vec<Phrase>,
    /// Whether the scores are markers on a track. True for [`ReportKind::Track`].
    pub on_track: bool,
    /// Whether dice take effect one after another. True for [`ReportKind::Track`] and
    /// [`ReportKind::Raid`].
    pub in_turns: bool,
    /// What to do on the board, in order.
    pub checklist: Vec<Task>,
    /// The forces that are left, as the muster of another battle.
    pub survivors: Option<Muster>,
    /// The choice at which play has stopped.
    pub question: Option<Question>,
    /// Every choice made so far, by the players or by default play.
    pub answers: Vec<Answer>,
    /// The seed, if the dice came from one.
    pub seed: Option<Seed>,
    /// The attacker's result on the game's chart.
    pub result: Option<Term>,
    /// In a game of rounds, the pieces that each side began with.
    pub forces: PerSide<Vec<(Term, u32)>>,
    /// In a game of rounds, each one whose dice have been counted.
    pub rounds: Vec<Round>,
}

/// What one round of a battle cost.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Round {
    /// The hits that each side dealt, which never exceed the enemy's pieces.
    pub hits: PerSide<u32>,
    /// What is left of [`Report::forces`], after the losses that have been chosen.
    pub left: PerSide<Vec<(Term, u32)>>,
}

/// One side's dice and their results.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SideReport {
    /// Whose they are.
    pub side: Side,
    /// What the side is called, where it has a name.
    pub name: Option<Term>,
    /// Its score before any die, in a game with scores.
    pub start: Option<Amount>,
    /// What its throw is multiplied by, in a strength contest.
    pub strength: Option<Amount>,
    /// What its dice can add up to.
    pub tallies: Vec<Term>,
    /// The hits that it dealt, in a game with hits.
    pub hits: Option<u32>,
    /// Its dice, by piece.
    pub groups: Vec<Group>,
    /// The hits that it took.
    pub losses: Vec<Loss>,
    /// Descriptions of its starting score, its losses and so on.
    pub notes: Vec<Phrase>,
    /// What each tally has besides the dice, from modifiers and charts. Missing entries at the end count as 0.
    pub bonuses: Vec<i32>,
    /// Where its last throw fell on the game's chart.
    pub cell: Option<ChartCell>,
}

/// The dice that one kind of piece threw.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Group {
    /// The piece.
    pub piece: Term,
    /// The die that it throws.
    pub die: Die,
    /// Groups are thrown in order of turn. Groups with the same turn are thrown together.
    pub turn: u32,
    /// The round in which it was thrown, counted from 0. Turns begin again in each.
    pub round: u32,
    /// Whether these are extra dice that belong to no piece, such as a commander's risk.
    pub extra: bool,
    /// Each die.
    pub rolls: Vec<Roll>,
    /// For each of a commander's risk dice, the index of the die in the previous group whose reroll
    /// called for it.
    pub(crate) caused_by: Vec<usize>,
}

/// Identifies one of the faces in a [`Report`], by indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FaceKey {
    /// Who threw it.
    pub side: Side,
    /// The index in that side's [`SideReport::groups`].
    pub group: usize,
    /// The index in that group's [`Group::rolls`].
    pub roll: usize,
    /// The index in that roll's [`Roll::earlier`], or none for the face that it shows.
    pub earlier: Option<usize>,
}

/// One die, what it did and why.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Roll {
    /// The face that it shows, as an index into the die's faces.
    pub face: usize,
    /// The faces that it showed before rerolls, oldest first.
    pub earlier: Vec<usize>,
    /// The face that it counts as, if a rule has changed it.
    pub changed_to: Option<usize>,
    /// What it added to the score.
    pub points: Amount,
    /// What it added to each of the side's tallies. Missing entries at the end count as 0.
    pub adds: Vec<u32>,
    /// Whether it did nothing.
    pub idle: bool,
    /// What it did, or why it did nothing.
    pub reason: Phrase,
}

/// Hits taken by one kind of piece.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Loss {
    /// The piece or shape that was hit.
    pub target: Term,
    /// How many hits.
    pub count: u32,
}

/// A line of the checklist.
#[doc(alias = "checklist_item")]
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Task {
    /// Whose pieces it concerns.
    pub side: Side,
    /// What to do.
    pub text: Phrase,
    /// A choice that the owner may change. Its default is what `text` says.
    pub choice: Option<Question>,
}

impl Roll {
    /// A die that has done nothing yet.
    pub(crate) fn new(face: usize, reason: Phrase) -> Roll {
        Roll {
            face,
            earlier: Vec::new(),
            changed_to: None,
            points: Amount::ZERO,
            adds: Vec::new(),
            idle: false,
            reason,
        }
    }
}

impl Group {
    pub(crate) fn new(piece: &Term, die: &Die, turn: u32) -> Group {
        Group {
            piece: piece.clone(),
            die: die.clone(),
            turn,
            round: 0,
            extra: false,
            rolls: Vec::new(),
            caused_by: Vec::new(),
        }
    }

    /// Its key in `faces`, which is also the name of its log in a symbol pool.
    pub(crate) fn log(&self) -> String {
        log_name(&self.piece, self.round)
    }

    /// The face that one of this group's dice shows.
    pub fn face(&self, roll: &Roll) -> &Face {
        &self.die.faces()[roll.face.min(self.die.faces().len() - 1)]
    }
}

impl SideReport {
    pub(crate) fn new(side: Side) -> SideReport {
        SideReport {
            side,
            name: None,
            start: None,
            strength: None,
            tallies: Vec::new(),
            hits: None,
            groups: Vec::new(),
            losses: Vec::new(),
            notes: Vec::new(),
            bonuses: Vec::new(),
            cell: None,
        }
    }

    /// Every die.
    pub fn rolls(&self) -> impl Iterator<Item = &Roll> {
        self.groups.iter().flat_map(|group| &group.rolls)
    }

    /// The side's score, in a game with scores.
    pub fn score(&self) -> Option<Amount> {
        self.start
            .map(|start| start + self.rolls().map(|roll| roll.points).sum())
    }

    /// The [total](SideReport::total) of the tally at `index`, or 0 if that is below 0.
    pub fn tally(&self, index: usize) -> u32 {
        self.total(index).max(0) as u32
    }

    /// The total of the tally at `index` in [`SideReport::tallies`]: its dice and its bonus.
    pub fn total(&self, index: usize) -> i32 {
        let adds = self.rolls().filter_map(|roll| roll.adds.get(index));
        let bonus = self.bonuses.get(index).copied().unwrap_or(0);
        adds.fold(bonus, |total, added| total.saturating_add_unsigned(*added))
    }
}

impl Report {
    pub(crate) fn new(battle: &Battle) -> Report {
        let kind = battle.muster().game().kind();
        Report {
            battle: battle.clone(),
            sides: Vec::new(),
            winner: None,
            rout: None,
            verdict: None,
            remarks: Vec::new(),
            on_track: kind == ReportKind::Track,
            in_turns: matches!(kind, ReportKind::Track | ReportKind::Raid),
            checklist: Vec::new(),
            survivors: None,
            question: None,
            answers: Vec::new(),
            seed: None,
            result: None,
            forces: PerSide::default(),
            rounds: Vec::new(),
        }
    }

    /// The kind of report, which is the [`Game::kind`](crate::Game::kind) of its game.
    pub fn kind(&self) -> ReportKind {
        self.battle.muster().game().kind()
    }

    /// One side's report, if it took part.
    pub fn side(&self, side: Side) -> Option<&SideReport> {
        self.sides.iter().find(|report| report.side == side)
    }

    /// The throw that gave one of the report's faces, and its die.
    pub(crate) fn throw_of(&self, key: FaceKey) -> Option<(ThrowId, &Die)> {
        let groups = &self.side(key.side)?.groups;
        let group = groups.get(key.group)?;
        let rerolls = group.rolls.get(key.roll)?.earlier.len();
        let number = match key.earlier {
            Some(number) if number >= rerolls => return None,
            Some(number) => number,
            None => rerolls,
        };
        let (piece, index, throw) = match group.caused_by.get(key.roll) {
            Some(&index) => (&groups[key.group - 1].piece, index, Throw::Risk),
            None if number == 0 => (&group.piece, key.roll, Throw::First),
            None => (&group.piece, key.roll, Throw::Reroll(number - 1)),
        };
        let dice_groups = self.battle.muster().setup.dice_groups(key.side);
        let dice_group = dice_groups.iter().find(|known| known.key == piece.id());
        let first_throw = dice_group.filter(|_| group.round == 0);
        let id = ThrowId {
            side: key.side,
            log: first_throw.map_or_else(|| group.log(), |known| known.log.clone()),
            index,
            throw,
        };
        Some((id, &group.die))
    }
}

/// Names the dice thrown for `piece` in a round: `army` in the first, and then `army.2` and so on.
pub(crate) fn log_name(piece: &Term, round: u32) -> String {
    match round {
        0 => piece.id().into(),
        _ => format!("{}.{}", piece.id(), round + 1),
    }
}

/// The verdict "`side` wins 4 – 3", with the winner's score first.
pub(crate) fn wins_by(side: Side, scores: PerSide<Amount>) -> Phrase {
    Phrase::new("wins")
        .with("side", side)
        .with("score", scores[side])
        .with("against", scores[side.enemy()])
}

/// The remark for a winner that took more hits than it dealt.
pub(crate) fn bloody_nose(winner: Side, hits: PerSide<u32>) -> Option<Phrase> {
    let dealt = hits[winner];
    let taken = hits[winner.enemy()];
    (taken > dealt).then(|| {
        Phrase::new("bloody-nose")
            .with("taken", taken)
            .with("dealt", dealt)
    })
}
