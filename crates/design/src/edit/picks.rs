//! The editor's selects and toggles, by which one part refers to others.

use std::collections::BTreeSet;
use std::slice;

use super::part::{List, Part};
use crate::file::{Choice, ColumnBy, Die, GameFile, Id, Pool, Scope, Term};
use crate::limits::{self, Limit};

/// A reference to other parts. A number is the index of the part that has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PickField {
    /// The one die that a piece or a follow-up throws.
    Die(Part),
    /// A piece's tags.
    PieceTags(usize),
    /// The symbols that a rule reads.
    RuleSymbols(usize),
    /// The one tally that a rule adds a face's number to, if any.
    RuleSum(usize),
    /// The one tag, piece or follow-up that a rule, modifier, reroll or change is for, if any.
    Piece(Part),
    /// The one tag or piece that a part needs the enemy to have, if any.
    Enemy(Part),
    /// The conditions that a part needs.
    When(Part),
    /// The conditions that rule a part out.
    Unless(Part),
    /// The conditions that a part needs the enemy to have.
    EnemyWhen(Part),
    /// The one tally that a modifier changes, that a follow-up counts, or that does a cancel.
    Tally(Part),
    /// The faces that a reroll or a change acts on.
    Faces(Part),
    /// The one face that a change turns dice to.
    ChangeTo(usize),
    /// The enemy's tallies that a cancel takes from.
    Cancelled(usize),
    /// The one tally that a pair is won for.
    PairsTally,
    /// The one number or tag that chooses the chart's column.
    ChartOf,
    /// The one tally that chooses its row.
    ChartRow,
    /// The pieces that are lost first.
    LossOrder,
    /// The conditions that rerolling any dice needs.
    RerollConditions,
    /// The tallies that make up the score.
    Score,
}

/// One thing that a [`PickField`] can refer to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pick {
    /// What to pass to [`GameFile::select`] or [`GameFile::toggle`].
    pub id: Id,
    /// Its name.
    pub label: String,
    /// Its index among the picked ones. None if it is not picked.
    pub position: Option<usize>,
}

impl PickField {
    /// How many things it can refer to at once.
    pub fn limit(self) -> Limit {
        use PickField::*;
        match self {
            Die(_) | Tally(_) | ChangeTo(_) | PairsTally | ChartOf | ChartRow => Limit::new(1, 1),
            Piece(_) | Enemy(_) | RuleSum(_) => Limit::new(0, 1),
            PieceTags(_) => limits::PIECE_TAGS,
            RuleSymbols(_) => limits::RULE_SYMBOLS,
            When(_) | Unless(_) | EnemyWhen(_) | RerollConditions => limits::CONDITIONS,
            Faces(_) => limits::SELECTED_FACES,
            Cancelled(_) | Score => limits::TALLIES,
            LossOrder => Limit::new(0, limits::PIECES.max),
        }
    }

    /// Whether the order in which things were picked is part of the rules.
    pub fn is_ordered(self) -> bool {
        matches!(self, PickField::Cancelled(_) | PickField::LossOrder)
    }
}

impl GameFile {
    /// What a field offers. Nothing, if it has no meaning as the file stands.
    pub fn picks(&self, field: PickField, language: &str) -> Vec<Pick> {
        let Some(picked) = self.pool().and_then(|pool| pool.picked(field)) else {
            return Vec::new();
        };
        let pick = |term: Term| Pick {
            label: term.label(language),
            position: picked.iter().position(|id| *id == term.id),
            id: term.id,
        };
        self.offered(field).into_iter().map(pick).collect()
    }

    /// Whether a field refers to anything.
    pub fn has_picked(&self, field: PickField) -> bool {
        self.pool()
            .and_then(|pool| pool.picked(field))
            .is_some_and(|picked| !picked.is_empty())
    }

    /// Makes a field refer to this one thing, or to nothing.
    pub fn select(&mut self, field: PickField, id: Option<Id>) {
        if id.as_ref().is_none_or(|id| self.offers(field, id)) {
            self.store_picked(field, id.into_iter().collect());
        }
    }

    /// Adds a thing to those that a field refers to or takes it away, if the field's limit allows.
    pub fn toggle(&mut self, field: PickField, id: &Id) {
        let Some(picked) = self.pool().and_then(|pool| pool.picked(field)) else {
            return;
        };
        let mut picked = picked.to_vec();
        if picked.contains(id) {
            picked.retain(|other| other != id);
        } else if self.offers(field, id) && picked.len() < field.limit().max as usize {
            picked.push(id.clone());
        }
        self.store_picked(field, picked);
    }

    /// A tag may have a piece's id, and then the two are one choice.
    pub(super) fn tags_and_pieces(&self) -> Vec<&Term> {
        distinct(
            [self.terms(List::Tags), self.terms(List::Pieces)].concat(),
            |term| &term.id,
        )
    }

    fn offers(&self, field: PickField, id: &Id) -> bool {
        self.offered(field).iter().any(|term| term.id == *id)
    }

    fn offered(&self, field: PickField) -> Vec<Term> {
        let Some((pool, picked)) = self
            .pool()
            .and_then(|pool| Some((pool, pool.picked(field)?)))
        else {
            return Vec::new();
        };
        let terms = match field {
            PickField::Die(_) => self.terms(List::Dice),
            PickField::PieceTags(_) => self.terms(List::Tags),
            PickField::RuleSymbols(_) => self.terms(List::Symbols),
            PickField::Enemy(_)
            | PickField::Piece(Part {
                list: List::Modifiers,
                ..
            }) => self.tags_and_pieces(),
            PickField::Piece(_) => [self.tags_and_pieces(), self.terms(List::FollowUps)].concat(),
            PickField::When(part) | PickField::Unless(part) => pool.conditions_for(part, picked),
            PickField::EnemyWhen(_) => {
                let is_offered_for_enemy = |choice: &&Choice| {
                    choice.side.is_some()
                        || choice
                            .options
                            .iter()
                            .any(|option| picked.contains(&option.id))
                };
                pool.choices
                    .iter()
                    .filter(is_offered_for_enemy)
                    .flat_map(|choice| &choice.options)
                    .collect()
            }
            PickField::RerollConditions => pool.conditions().collect(),
            PickField::RuleSum(_)
            | PickField::Tally(_)
            | PickField::Cancelled(_)
            | PickField::PairsTally
            | PickField::ChartRow
            | PickField::Score => self.terms(List::Tallies),
            PickField::Faces(part) => return pool.faces_for(part, picked),
            PickField::ChangeTo(change) => return pool.faces_for(List::Changes.at(change), picked),
            PickField::ChartOf => {
                let is_by_value = self
                    .chart()
                    .is_some_and(|chart| chart.by == ColumnBy::Value);
                let numbers = pool.numbers.iter().filter(|number| {
                    is_by_value
                        || number.side == Some(Scope::Each)
                        || picked.contains(&number.term.id)
                });
                numbers
                    .map(|number| &number.term)
                    .chain(self.tags_and_pieces())
                    .collect()
            }
            PickField::LossOrder => self.terms(List::Pieces),
        };
        // Only the id and name are copied, since an image is large.
        let plain = |term: &Term| Term {
            name: term.name.clone(),
            ..term.id.clone().into()
        };
        terms.into_iter().map(plain).collect()
    }

    fn store_picked(&mut self, field: PickField, mut ids: Vec<Id>) -> Option<()> {
        let pool = self.pool_mut()?;
        if pool.picked(field).is_none() || ids.len() < field.limit().min as usize {
            return None;
        }
        match field {
            PickField::Die(Part {
                list: List::Pieces,
                index,
            }) => pool.pieces[index].die = ids.pop()?,
            PickField::Die(throw) => pool.follow_ups[throw.index].die = ids.pop()?,
            PickField::PieceTags(piece) => pool.pieces[piece].tags = ids,
            PickField::RuleSymbols(rule) => pool.rules[rule].symbols = ids,
            PickField::RuleSum(rule) => pool.rules[rule].sum = ids.pop(),
            PickField::Piece(part) => match part.list {
                List::Rules => pool.rules[part.index].piece = ids.pop(),
                List::Modifiers => pool.modifiers[part.index].piece = ids.pop(),
                _ => pool.selection_mut(part)?.piece = ids.pop(),
            },
            PickField::Enemy(part) => pool.guards_mut(part)?.enemy = ids.pop(),
            PickField::When(part) => pool.conditions_mut(part)?.when = ids,
            PickField::Unless(part) => pool.conditions_mut(part)?.unless = ids,
            PickField::EnemyWhen(part) => pool.guards_mut(part)?.enemy_when = ids,
            PickField::Tally(part) => match part.list {
                List::Modifiers => pool.modifiers[part.index].tally = ids.pop(),
                List::FollowUps => pool.follow_ups[part.index].tally = ids.pop()?,
                _ => pool.cancels[part.index].by = ids.pop()?,
            },
            PickField::Faces(part) => pool.selection_mut(part)?.faces = ids,
            PickField::ChangeTo(change) => pool.changes[change].to = ids.pop()?,
            PickField::Cancelled(cancel) => pool.cancels[cancel].tallies = ids,
            PickField::PairsTally => pool.pairs.as_mut()?.tally = ids.pop()?,
            PickField::ChartOf => pool.chart.as_mut()?.of = ids.pop()?,
            PickField::ChartRow => pool.chart.as_mut()?.row = ids.pop()?,
            PickField::LossOrder => pool.rounds.as_mut()?.loss_order = ids,
            PickField::RerollConditions => pool.reroll_when = ids,
            PickField::Score => pool.verdict.as_mut()?.score = ids,
        }
        Some(())
    }
}

impl Pool {
    /// Who sets a choice or a number: `Some(None)` if it is set once for the battle. None for any other part.
    pub(super) fn scope(&self, part: Part) -> Option<Option<Scope>> {
        match part.list {
            List::Choices => Some(self.choices.get(part.index)?.side),
            List::Numbers => Some(self.numbers.get(part.index)?.side),
            _ => None,
        }
    }

    fn picked(&self, field: PickField) -> Option<&[Id]> {
        let one = slice::from_ref;
        Some(match field {
            PickField::Die(part) => match part.list {
                List::Pieces => one(&self.pieces.get(part.index)?.die),
                List::FollowUps => one(&self.follow_ups.get(part.index)?.die),
                _ => return None,
            },
            PickField::PieceTags(piece) => &self.pieces.get(piece)?.tags,
            PickField::RuleSymbols(rule) => {
                &self
                    .rules
                    .get(rule)
                    .filter(|rule| !rule.reads_numbers())?
                    .symbols
            }
            PickField::RuleSum(rule) => self
                .rules
                .get(rule)
                .filter(|rule| rule.reads_numbers())?
                .sum
                .as_slice(),
            PickField::Piece(part) => match part.list {
                List::Rules => self.rules.get(part.index)?.piece.as_slice(),
                List::Modifiers => {
                    let modifier = self.modifiers.get(part.index);
                    modifier
                        .filter(|modifier| modifier.effect.is_on_dice())?
                        .piece
                        .as_slice()
                }
                _ => self.selection(part)?.piece.as_slice(),
            },
            PickField::Enemy(_) | PickField::EnemyWhen(_) if self.is_one_sided() => return None,
            PickField::Enemy(part) => self.guards(part)?.enemy.as_slice(),
            PickField::When(part) => &self.conditions_of(part)?.when,
            PickField::Unless(part) => &self.conditions_of(part)?.unless,
            PickField::EnemyWhen(part) => &self.guards(part)?.enemy_when,
            PickField::Tally(part) => one(match part.list {
                List::Modifiers => self.modifiers.get(part.index)?.tally.as_ref()?,
                List::FollowUps => &self.follow_ups.get(part.index)?.tally,
                List::Cancels => &self.cancels.get(part.index)?.by,
                _ => return None,
            }),
            PickField::Faces(part) => &self.selection(part)?.faces,
            PickField::ChangeTo(change) => one(&self.changes.get(change)?.to),
            PickField::Cancelled(cancel) => &self.cancels.get(cancel)?.tallies,
            PickField::PairsTally => one(&self.pairs.as_ref()?.tally),
            PickField::ChartOf => one(&self.chart.as_ref()?.of),
            PickField::ChartRow => one(&self.chart.as_ref()?.row),
            PickField::LossOrder => &self.rounds.as_ref()?.loss_order,
            PickField::RerollConditions if self.reroll.is_none() => return None,
            PickField::RerollConditions => &self.reroll_when,
            PickField::Score => &self.verdict.as_ref()?.score,
        })
    }

    /// A choice can name only earlier choices, and what belongs to the battle only the battle's. What is `picked`
    /// is offered all the same, so that it can be taken off.
    fn conditions_for(&self, part: Part, picked: &[Id]) -> Vec<&Term> {
        let is_set_per_battle = self.scope(part) == Some(None);
        let end = if part.list == List::Choices {
            part.index
        } else {
            usize::MAX
        };
        let mut options = Vec::new();
        for choice in self.choices.iter().take(end) {
            let can_name = choice.side.is_none() || !is_set_per_battle;
            options.extend(
                choice
                    .options
                    .iter()
                    .filter(|option| can_name || picked.contains(&option.id)),
            );
        }
        options
    }

    /// The faces of the dice that a reroll or a change can act on, and any other that is `picked`.
    fn faces_for(&self, part: Part, picked: &[Id]) -> Vec<Term> {
        let tag = self
            .selection(part)
            .and_then(|selection| selection.piece.as_ref());
        let pieces = self
            .pieces
            .iter()
            .filter(|piece| tag.is_none_or(|tag| piece.has_tag(tag)));
        let follow_ups = self
            .follow_ups
            .iter()
            .filter(|throw| tag == Some(&throw.term.id));
        let thrown: Vec<&Id> = pieces
            .map(|piece| &piece.die)
            .chain(follow_ups.map(|throw| &throw.die))
            .collect();
        let faces_of = |die: &Die| {
            let mut faces = die.face_terms();
            faces.retain(|face| thrown.contains(&&die.term.id) || picked.contains(&face.id));
            faces
        };
        distinct(self.dice.iter().flat_map(faces_of).collect(), |face| {
            &face.id
        })
    }
}

/// The first with each id.
fn distinct<T>(mut all: Vec<T>, id: fn(&T) -> &Id) -> Vec<T> {
    let mut seen = BTreeSet::new();
    all.retain(|one| seen.insert(id(one).clone()));
    all
}
