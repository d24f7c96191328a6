//! What each part of format 2 begins as: something that works in the game as it stands.

use super::lists::NEW_DIE_SIDES;
use super::numbers::NumberField;
use super::part::List;
use super::references::SideEffect;
use crate::file::{
    Cancel, Change, Die, Effect, Faces, FollowUp, GameFile, Guards, Id, Modifier, Pairs, Piece,
    Pool, PoolRule, Quantity, RerollRule, Rounds, Selection, Tally, Term, Ties,
};
use crate::wording::{DefaultName, Wording};

/// What a new rule for numbers needs.
pub(super) const NEW_TARGET: i32 = 4;
/// How many of a new piece with a numbered die each side opens with.
const NEW_PIECE_COUNT: i32 = 2;

impl GameFile {
    /// A die, a piece that throws it, and a rule with a target number.
    pub(super) fn add_numbered_dice(&mut self, wording: &impl Wording) -> Option<()> {
        let piece = self.add_numbered_piece(wording)?;
        self.add_rule_for_numbers(Some(piece), 0)
    }

    /// A rule at `index`, by which a high face adds to the hits.
    pub(super) fn add_rule_for_numbers(&mut self, piece: Option<Id>, index: usize) -> Option<()> {
        let pool = self.pool_mut()?;
        let rule = target_rule(piece, pool.main_tally()?);
        pool.rules.insert(index, rule);
        Some(())
    }

    pub(super) fn add_modifier(&mut self) -> Option<()> {
        self.pool_mut()?
            .modifiers
            .push(modifier(Effect::AddDice, Quantity::Fixed(1)));
        Some(())
    }

    pub(super) fn add_reroll(&mut self) -> Option<()> {
        self.pool_mut()?.rerolls.push(RerollRule {
            selection: one_miss(),
            ask: false,
        });
        Some(())
    }

    /// It turns a miss to the first piece's highest number, or its first face with a symbol.
    pub(super) fn add_change(&mut self) -> Option<()> {
        let pool = self.pool_mut()?;
        let thrown = &pool.pieces.first()?.die;
        let die = pool.dice.iter().find(|die| die.term.id == *thrown)?;
        let with_symbol = die
            .symbol_faces()
            .iter()
            .find(|face| !face.symbols.is_empty());
        let to = match with_symbol {
            Some(face) => face.term.id.clone(),
            None => die.face_terms().pop()?.id,
        };
        pool.changes.push(Change {
            selection: one_miss(),
            to,
        });
        Some(())
    }

    /// Each hit is thrown again, and a high face adds to a tally of its own.
    pub(super) fn add_follow_up(&mut self, wording: &impl Wording) -> Option<()> {
        let tally = self.pool()?.main_tally()?;
        let numbered = self.pool()?.dice.iter().find(|die| die.numbers().is_some());
        let die = match numbered {
            Some(die) => die.term.id.clone(),
            None => self.add_numbered_die(wording)?,
        };
        let scored =
            self.add_tally(self.numbered_term(List::Tallies, DefaultName::Tally, wording))?;
        let term = self.numbered_term(List::FollowUps, DefaultName::FollowUp, wording);
        let pool = self.pool_mut()?;
        pool.rules
            .insert(0, target_rule(Some(term.id.clone()), scored));
        pool.follow_ups.push(FollowUp {
            term,
            die,
            tally,
            ..FollowUp::default()
        });
        Some(())
    }

    /// The last of the other tallies cancels hits. A game with no other is given one.
    pub(super) fn add_cancel(&mut self, wording: &impl Wording) -> Option<()> {
        let hits = self.pool()?.main_tally()?;
        let other = self
            .terms(List::Tallies)
            .into_iter()
            .rfind(|term| term.id != hits);
        let by = match other {
            Some(term) => term.id.clone(),
            None => self.add_tally(self.new_term(List::Tallies, DefaultName::Saves, wording))?,
        };
        self.pool_mut()?.cancels.push(Cancel {
            by,
            tallies: vec![hits],
            ..Cancel::default()
        });
        Some(())
    }

    pub(super) fn add_pairs(&mut self, wording: &impl Wording) -> Option<()> {
        let pool = self.pool()?;
        let mut numbered = pool.dice.iter().filter(|die| die.numbers().is_some());
        if !numbered.any(|die| pool.pieces.iter().any(|piece| piece.die == die.term.id)) {
            self.add_numbered_piece(wording)?;
        }
        let pool = self.pool_mut()?;
        pool.pairs = Some(Pairs {
            tally: pool.main_tally()?,
            ties: Some(Ties::Defender),
            most: None,
        });
        Some(())
    }

    pub(super) fn add_rounds(&mut self) -> Option<SideEffect> {
        let pool = self.pool_mut()?;
        pool.rounds = Some(Rounds {
            retreat: true,
            ..Rounds::default()
        });
        if pool.tallies.iter().any(|tally| tally.loss) {
            return None;
        }
        let hits = pool.tallies.first_mut()?;
        hits.loss = true;
        Some(SideEffect::CountsAsHits(hits.term.clone()))
    }

    /// An ordinary die, with spots.
    pub(super) fn add_numbered_die(&mut self, wording: &impl Wording) -> Option<Id> {
        let term = self.numbered_term(List::Dice, DefaultName::Die, wording);
        let id = term.id.clone();
        let faces = Faces::Numbers((1..=NEW_DIE_SIDES).collect());
        self.pool_mut()?.dice.push(Die {
            term,
            faces,
            pips: true,
        });
        Some(id)
    }

    pub(super) fn add_tally(&mut self, term: Term) -> Option<Id> {
        let id = term.id.clone();
        self.pool_mut()?.tallies.push(Tally {
            term,
            ..Tally::default()
        });
        Some(id)
    }

    fn add_numbered_piece(&mut self, wording: &impl Wording) -> Option<Id> {
        let die = self.add_numbered_die(wording)?;
        let term = self.numbered_term(List::Pieces, DefaultName::Piece, wording);
        let id = term.id.clone();
        let index = self.count(List::Pieces);
        self.pool_mut()?.pieces.push(Piece {
            term,
            die,
            ..Piece::default()
        });
        for &side in self.rolling_sides() {
            self.set_number(
                NumberField::OpeningPieces(side, index),
                NEW_PIECE_COUNT,
                wording,
            );
        }
        Some(id)
    }
}

impl Pool {
    /// The first tally of hits, or else the first.
    pub(super) fn main_tally(&self) -> Option<Id> {
        let hits = self.tallies.iter().find(|tally| tally.loss);
        Some(hits.or(self.tallies.first())?.term.id.clone())
    }
}

pub(super) fn modifier(effect: Effect, amount: Quantity) -> Modifier {
    Modifier {
        name: None,
        effect,
        amount,
        piece: None,
        tally: None,
        guards: Guards::default(),
    }
}

fn target_rule(piece: Option<Id>, tally: Id) -> PoolRule {
    PoolRule {
        piece,
        at_least: Some(Quantity::Fixed(NEW_TARGET)),
        add: [(tally, 1)].into(),
        ..PoolRule::default()
    }
}

fn one_miss() -> Selection {
    Selection {
        up_to: Some(Quantity::Fixed(1)),
        ..Selection::default()
    }
}
