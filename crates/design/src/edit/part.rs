//! The lists in a game file, and the parts in them.

use crate::file::{Conditions, GameFile, Guards, Mechanism, Pool, Selection, Term};
use crate::limits::{self, Limit};

/// A list that the user can add to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum List {
    /// The dice, with symbols or with numbers.
    Dice,
    /// The symbols.
    Symbols,
    /// The pieces.
    Pieces,
    /// The tags, which the editor calls kinds.
    Tags,
    /// The choices, which the editor calls conditions.
    Choices,
    /// The options of the choice at this index.
    Options(usize),
    /// The tallies.
    Tallies,
    /// The rules.
    Rules,
    /// The numbers that players enter.
    Numbers,
    /// The modifiers.
    Modifiers,
    /// The rerolls that the rules give.
    Rerolls,
    /// The changes of one face to another.
    Changes,
    /// The follow-up throws.
    FollowUps,
    /// The cancels, which the editor calls saves.
    Cancels,
    /// The chart's results.
    Results,
}

/// One entry of a [`List`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Part {
    /// Its list.
    pub list: List,
    /// Its index there.
    pub index: usize,
}

impl List {
    /// Its entry at `index`.
    pub fn at(self, index: usize) -> Part {
        Part { list: self, index }
    }

    /// How many entries it can have.
    pub fn limit(self) -> Limit {
        match self {
            List::Dice => limits::DICE,
            List::Symbols | List::Tags => limits::DECLARED,
            List::Pieces => limits::PIECES,
            List::Choices => limits::CHOICES,
            List::Options(_) => limits::OPTIONS,
            List::Tallies => limits::TALLIES,
            List::Rules => limits::RULES,
            List::Numbers => limits::NUMBERS,
            List::Modifiers => limits::MODIFIERS,
            List::Rerolls | List::Changes | List::FollowUps | List::Cancels => limits::STEPS,
            List::Results => limits::RESULTS,
        }
    }

    /// Whether its order is part of the rules, so that its entries can be moved.
    pub fn is_ordered(self) -> bool {
        matches!(
            self,
            List::Rules
                | List::Modifiers
                | List::Rerolls
                | List::Changes
                | List::FollowUps
                | List::Cancels
        )
    }
}

impl GameFile {
    /// How many entries a list has.
    pub fn count(&self, list: List) -> usize {
        match (list, self.pool()) {
            (List::Rules, Some(pool)) => pool.rules.len(),
            (List::Modifiers, Some(pool)) => pool.modifiers.len(),
            (List::Rerolls, Some(pool)) => pool.rerolls.len(),
            (List::Changes, Some(pool)) => pool.changes.len(),
            (List::Cancels, Some(pool)) => pool.cancels.len(),
            _ => self.terms(list).len(),
        }
    }

    /// The terms of a list's entries. Rules, modifiers, rerolls, changes and cancels have none.
    pub fn terms(&self, list: List) -> Vec<&Term> {
        match &self.mechanism {
            Mechanism::Contest(contest) => match list {
                List::Dice => contest.dice.iter().map(|die| &die.term).collect(),
                _ => Vec::new(),
            },
            Mechanism::Pool(pool) => match list {
                List::Dice => pool.dice.iter().map(|die| &die.term).collect(),
                List::Symbols => pool.symbols.iter().collect(),
                List::Pieces => pool.pieces.iter().map(|piece| &piece.term).collect(),
                List::Tags => pool.tags.iter().collect(),
                List::Choices => pool.choices.iter().map(|choice| &choice.term).collect(),
                List::Options(choice) => match pool.choices.get(choice) {
                    Some(choice) => choice.options.iter().collect(),
                    None => Vec::new(),
                },
                List::Tallies => pool.tallies.iter().map(|tally| &tally.term).collect(),
                List::Numbers => pool.numbers.iter().map(|number| &number.term).collect(),
                List::FollowUps => pool.follow_ups.iter().map(|throw| &throw.term).collect(),
                List::Results => {
                    let results = pool.chart.iter().flat_map(|chart| &chart.results);
                    results.map(|result| &result.term).collect()
                }
                List::Rules | List::Modifiers | List::Rerolls | List::Changes | List::Cancels => {
                    Vec::new()
                }
            },
        }
    }

    /// A part's id, name and looks.
    pub fn term(&self, part: Part) -> Option<&Term> {
        self.terms(part.list).get(part.index).copied()
    }

    /// A part's term, to change.
    pub fn term_mut(&mut self, Part { list, index }: Part) -> Option<&mut Term> {
        match &mut self.mechanism {
            Mechanism::Contest(contest) => match list {
                List::Dice => Some(&mut contest.dice.get_mut(index)?.term),
                _ => None,
            },
            Mechanism::Pool(pool) => match list {
                List::Dice => Some(&mut pool.dice.get_mut(index)?.term),
                List::Symbols => pool.symbols.get_mut(index),
                List::Pieces => Some(&mut pool.pieces.get_mut(index)?.term),
                List::Tags => pool.tags.get_mut(index),
                List::Choices => Some(&mut pool.choices.get_mut(index)?.term),
                List::Options(choice) => pool.choices.get_mut(choice)?.options.get_mut(index),
                List::Tallies => Some(&mut pool.tallies.get_mut(index)?.term),
                List::Numbers => Some(&mut pool.numbers.get_mut(index)?.term),
                List::FollowUps => Some(&mut pool.follow_ups.get_mut(index)?.term),
                List::Results => Some(&mut pool.chart.as_mut()?.results.get_mut(index)?.term),
                List::Rules | List::Modifiers | List::Rerolls | List::Changes | List::Cancels => {
                    None
                }
            },
        }
    }

    /// The part with this id. An edit that has to wait, such as an upload, finds its part again by this.
    pub fn find(&self, list: List, id: &str) -> Option<Part> {
        let index = self.terms(list).iter().position(|term| &*term.id == id)?;
        Some(list.at(index))
    }

    /// What a part's card is headed. A switch goes by the name of its one option. For a part that is not a term, see
    /// [`EditSession::sentences`](crate::EditSession::sentences).
    pub fn label(&self, part: Part, language: &str) -> String {
        let term = match (part.list, &self.terms(List::Options(part.index))[..]) {
            (List::Choices, [switch]) => Some(*switch),
            (List::Results, _) => {
                return self.result_label(part.index, language).unwrap_or_default();
            }
            _ => self.term(part),
        };
        term.map(|term| term.label(language)).unwrap_or_default()
    }

    /// "DR · Defender retreats".
    fn result_label(&self, index: usize, language: &str) -> Option<String> {
        let result = self.chart()?.results.get(index)?;
        let (code, name) = (result.code(language), result.term.label(language));
        Some(if code == name {
            name
        } else {
            format!("{code} · {name}")
        })
    }

    /// Draws a part with a built-in picture or with letters, in place of any image. Blank `art` removes it.
    pub fn set_art(&mut self, part: Part, art: &str) {
        if let Some(term) = self.term_mut(part) {
            term.art = non_blank(art);
            term.image = None;
        }
    }

    /// Sets or removes a part's image, which is a `data:` address.
    pub fn set_image(&mut self, part: Part, image: Option<String>) {
        if let Some(term) = self.term_mut(part) {
            term.image = image;
        }
    }
}

/// The keys that several kinds of part share.
impl Pool {
    pub(super) fn guards(&self, part: Part) -> Option<&Guards> {
        Some(match part.list {
            List::Rules => &self.rules.get(part.index)?.guards,
            List::Modifiers => &self.modifiers.get(part.index)?.guards,
            List::FollowUps => &self.follow_ups.get(part.index)?.guards,
            List::Cancels => &self.cancels.get(part.index)?.guards,
            _ => &self.selection(part)?.guards,
        })
    }

    pub(super) fn guards_mut(&mut self, part: Part) -> Option<&mut Guards> {
        Some(match part.list {
            List::Rules => &mut self.rules.get_mut(part.index)?.guards,
            List::Modifiers => &mut self.modifiers.get_mut(part.index)?.guards,
            List::FollowUps => &mut self.follow_ups.get_mut(part.index)?.guards,
            List::Cancels => &mut self.cancels.get_mut(part.index)?.guards,
            _ => &mut self.selection_mut(part)?.guards,
        })
    }

    pub(super) fn conditions_of(&self, part: Part) -> Option<&Conditions> {
        Some(match part.list {
            List::Pieces => &self.pieces.get(part.index)?.conditions,
            List::Choices => &self.choices.get(part.index)?.conditions,
            List::Numbers => &self.numbers.get(part.index)?.conditions,
            _ => &self.guards(part)?.conditions,
        })
    }

    pub(super) fn conditions_mut(&mut self, part: Part) -> Option<&mut Conditions> {
        Some(match part.list {
            List::Pieces => &mut self.pieces.get_mut(part.index)?.conditions,
            List::Choices => &mut self.choices.get_mut(part.index)?.conditions,
            List::Numbers => &mut self.numbers.get_mut(part.index)?.conditions,
            _ => &mut self.guards_mut(part)?.conditions,
        })
    }

    pub(super) fn selection(&self, part: Part) -> Option<&Selection> {
        match part.list {
            List::Rerolls => Some(&self.rerolls.get(part.index)?.selection),
            List::Changes => Some(&self.changes.get(part.index)?.selection),
            _ => None,
        }
    }

    pub(super) fn selection_mut(&mut self, part: Part) -> Option<&mut Selection> {
        match part.list {
            List::Rerolls => Some(&mut self.rerolls.get_mut(part.index)?.selection),
            List::Changes => Some(&mut self.changes.get_mut(part.index)?.selection),
            _ => None,
        }
    }
}

pub(super) fn non_blank(text: &str) -> Option<String> {
    let text = text.trim();
    (!text.is_empty()).then(|| text.to_owned())
}
