//! One die or game to compare, and the battles that stand for it at each ratio of forces.

use splatter_core::form::{Control, Field, FieldKey};
use splatter_core::{Battle, Die, Game, Muster, Phrase, ReportKind, Side, Term};
use splatter_i18n::msg;

use super::force::{Force, chart_is_by_ratio, piece_fields, set_exactly};
use crate::file::{self, json};
use crate::wording::Wording;

/// The attacker's force to the defender's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ratio {
    /// The attacker's share.
    pub attacker: u32,
    /// The defender's share.
    pub defender: u32,
}

pub(super) const fn ratio(attacker: u32, defender: u32) -> Ratio {
    Ratio { attacker, defender }
}

/// The ratios that are compared, from the attacker's worst to its best.
pub const RATIOS: [Ratio; 11] = [
    ratio(1, 5),
    ratio(1, 4),
    ratio(1, 3),
    ratio(1, 2),
    ratio(2, 3),
    ratio(1, 1),
    ratio(3, 2),
    ratio(2, 1),
    ratio(3, 1),
    ratio(4, 1),
    ratio(5, 1),
];

/// The smaller side's force is at first a multiple of this, which makes 2 : 3 whole.
const SIZE_STEP: u32 = 2;

/// One thing to compare: a contest with one of its dice, or a pool game with a force for each side.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    /// The game.
    pub game: Game,
    /// Which of the attacker's [`Candidate::subjects`] is compared.
    pub index: usize,
    /// Which of the defender's, once that has been chosen.
    defender: Option<usize>,
    /// The smaller side's force, once that has been chosen.
    size: Option<u32>,
    /// In a pool game, whatever is not a force.
    muster: Muster,
}

/// A condition or a number of a candidate's battles.
#[derive(Clone, Debug, PartialEq)]
pub struct CandidateSetting {
    /// What it is called, with its side.
    pub label: Phrase,
    /// Its control, value and limits.
    pub field: Field,
}

impl Candidate {
    /// The most that the smaller side's force can be.
    pub const MAX_SIZE: u32 = 100;

    /// A game with its first die or force, and its default conditions. One that has no ratio of forces has its
    /// opening battle.
    pub fn of(game: &Game) -> Candidate {
        let mut candidate = Candidate {
            game: game.clone(),
            index: 0,
            defender: None,
            size: None,
            muster: game.start(),
        };
        if candidate.has_ratios() {
            candidate.muster.clear();
        }
        candidate
    }

    /// The same game with another die or force.
    #[must_use]
    pub fn with_index(&self, index: usize) -> Candidate {
        Candidate {
            index,
            ..self.clone()
        }
    }

    /// Whether it is a strength contest.
    pub fn is_contest(&self) -> bool {
        self.game.kind() == ReportKind::Contest
    }

    /// Whether only the ratio of the forces matters, and not their size.
    pub(super) fn is_by_ratio(&self) -> bool {
        let is_number = matches!(self.force(Side::Attacker), Some(Force::Number(_)));
        self.is_contest() || (is_number && chart_is_by_ratio(&self.game))
    }

    /// Whether both sides have a force that can be larger or smaller.
    pub fn has_ratios(&self) -> bool {
        self.is_contest() || Side::BOTH.iter().all(|side| self.force(*side).is_some())
    }

    /// What a side can be given: a contest's dice, or the pieces or numbers that make its force.
    pub fn subjects(&self, side: Side) -> Vec<Term> {
        if self.is_contest() {
            let dice = self.game.sheet().dice.iter();
            return dice.map(|die| die.term().clone()).collect();
        }
        let forces = Force::all(&self.game, side);
        forces.iter().map(|force| force.term().clone()).collect()
    }

    /// Whether the sides can be given different things, so that each has a choice of its own.
    pub fn sides_differ(&self) -> bool {
        self.subjects(Side::Attacker) != self.subjects(Side::Defender)
    }

    /// Which of a side's [`Candidate::subjects`] it has. The defender follows the attacker until it is told otherwise.
    pub fn subject(&self, side: Side) -> usize {
        let same = || {
            let attacker = self.subjects(Side::Attacker).into_iter().nth(self.index)?;
            self.subjects(side).iter().position(|own| *own == attacker)
        };
        match side {
            Side::Attacker => self.index,
            Side::Defender => self.defender.or_else(same).unwrap_or(0),
        }
    }

    /// Chooses among a side's [`Candidate::subjects`].
    pub fn set_subject(&mut self, side: Side, index: usize) {
        match side {
            Side::Attacker => self.index = index,
            Side::Defender => self.defender = Some(index),
        }
    }

    fn force(&self, side: Side) -> Option<Force<'_>> {
        Force::all(&self.game, side)
            .get(self.subject(side))
            .copied()
    }

    /// The smaller side's force, where that makes a difference.
    pub fn size(&self) -> Option<u32> {
        (self.has_ratios() && !self.is_by_ratio()).then(|| self.smaller_side())
    }

    /// Sets the smaller side's force.
    pub fn set_size(&mut self, size: u32) {
        self.size = Some(size.clamp(1, Self::MAX_SIZE));
    }

    fn smaller_side(&self) -> u32 {
        let forces = Side::BOTH.into_iter().filter_map(|side| self.force(side));
        let least = forces.map(Force::min).fold(1, u32::max);
        self.size.unwrap_or(least.next_multiple_of(SIZE_STEP))
    }

    /// The die that the attacker throws.
    pub fn die(&self) -> Option<&Die> {
        let sheet = self.game.sheet();
        match self.force(Side::Attacker) {
            _ if self.is_contest() => sheet.dice.get(self.index),
            Some(Force::Piece(piece)) if piece.dice > 0 => Some(&piece.die),
            _ => sheet.dice.first(),
        }
    }

    /// Whatever can be set besides the forces. A game that has no ratio of forces has its pieces here too.
    pub fn settings(&self) -> Vec<CandidateSetting> {
        if self.is_contest() {
            return Vec::new();
        }
        let form = self.muster.form();
        let mut forces = Vec::new();
        for side in Side::BOTH.into_iter().filter(|_| self.has_ratios()) {
            let pieces = piece_fields(&self.game, &form, side);
            forces.extend(pieces.iter().map(|(_, field)| field.key));
            forces.extend(self.force(side).and_then(|force| force.key(&form, side)));
        }
        let mut settings = Vec::new();
        for row in form.all_rows() {
            for field in row.fields.iter().filter(|one| !forces.contains(&one.key)) {
                let label = row.label.clone();
                let label = match field.key.side {
                    Some(side) => msg!("ui.field", side = side, label = label),
                    None => label,
                };
                let field = field.clone();
                settings.push(CandidateSetting { label, field });
            }
        }
        settings
    }

    /// Changes one of its [`Candidate::settings`].
    pub fn set(&mut self, key: FieldKey, value: i32) {
        self.muster.set(key, value);
    }

    /// What its line is called. A built-in contest for the higher product is known by its die alone.
    pub fn name(&self, wording: &impl Wording) -> String {
        let game = &self.game;
        // "Land battle" would not say which game it is.
        let shares_title = |other: &Game| other.name() == game.name() && other != game;
        let has_unique_title = game.is_built_in() && !Game::at_hand().iter().any(shares_title);
        let variant = game.variant().filter(|_| !has_unique_title);
        let game_name = wording.text(variant.unwrap_or(game.name()));
        let Some(die) = self.die().filter(|_| self.is_contest()) else {
            return game_name;
        };
        let die_name = wording.text(die.term().name());
        if game.is_built_in() && game.file().get("breaksAt").is_none() {
            die_name
        } else if game.sheet().dice.len() > 1 {
            format!("{game_name} · {die_name}")
        } else {
            game_name
        }
    }

    /// The battle whose results its card shows: even forces, or else those that are set.
    pub(super) fn sample(&self) -> Option<Battle> {
        if self.has_ratios() {
            self.battle(ratio(1, 1))
        } else {
            self.muster.check().ok()
        }
    }

    /// None where the game does not allow forces in just this ratio, as a one-sided game never does.
    pub(super) fn battle(&self, ratio: Ratio) -> Option<Battle> {
        let share = |side| match side {
            Side::Attacker => ratio.attacker,
            Side::Defender => ratio.defender,
        };
        if self.is_contest() {
            let battle = file::Battle {
                die: Some(self.die()?.term().id().into()),
                attacker: Some(file::Force::of_strength(ratio.attacker)),
                defender: Some(file::Force::of_strength(ratio.defender)),
                ..file::Battle::default()
            };
            return self
                .game
                .muster(&json::to_value(&battle))
                .ok()?
                .check()
                .ok();
        }
        let mut muster = self.muster.clone();
        let smaller_share = ratio.attacker.min(ratio.defender);
        for side in Side::BOTH {
            let scaled = share(side) * self.smaller_side();
            let count = scaled
                .is_multiple_of(smaller_share)
                .then(|| scaled / smaller_share)?;
            self.force(side)?.give(&mut muster, side, count)?;
        }
        muster.check().ok()
    }

    /// A battle in which a side has only this piece, and its enemy has every piece that there is room for.
    pub(super) fn trial_of(&self, piece: &Term, side: Side) -> Option<Battle> {
        let mut muster = self.muster.clone();
        let form = muster.form();
        let own = piece_fields(&self.game, &form, side);
        for (_, field) in &own {
            muster.set(field.key, 0);
        }
        let (_, field) = own.iter().find(|(known, _)| known.term == *piece)?;
        set_exactly(&mut muster, field.key, field.min.max(1))?;
        for (_, field) in piece_fields(&self.game, &form, side.enemy()) {
            muster.set(field.key, 1);
        }
        muster.check().ok()
    }
}

impl CandidateSetting {
    /// What there is to choose among, unless it is a number.
    pub fn options(&self) -> Option<Vec<Phrase>> {
        match &self.field.control {
            Control::Switch => Some(vec![msg!("ui.no"), msg!("ui.yes")]),
            Control::Choice(options) => Some(options.clone()),
            _ => None,
        }
    }
}
