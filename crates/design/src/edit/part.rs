//! The lists in a game file, and the parts in them.

use crate::file::{GameFile, Mechanism, Term};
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
    /// The rules, which alone are not terms.
    Rules,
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
        }
    }
}

impl GameFile {
    /// How many entries a list has.
    pub fn count(&self, list: List) -> usize {
        match list {
            List::Rules => self.pool().map_or(0, |pool| pool.rules.len()),
            _ => self.terms(list).len(),
        }
    }

    /// The terms of a list's entries.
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
                List::Rules => Vec::new(),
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
                List::Rules => None,
            },
        }
    }

    /// The part with this id. An edit that has to wait, such as an upload, finds its part again by this.
    pub fn find(&self, list: List, id: &str) -> Option<Part> {
        let index = self.terms(list).iter().position(|term| &*term.id == id)?;
        Some(list.at(index))
    }

    /// What a part's card is headed. A switch goes by the name of its one option. A rule has no name: see
    /// [`EditSession::rule_sentences`](crate::EditSession::rule_sentences).
    pub fn label(&self, part: Part, language: &str) -> String {
        let term = match (part.list, &self.terms(List::Options(part.index))[..]) {
            (List::Choices, [switch]) => Some(*switch),
            _ => self.term(part),
        };
        term.map(|term| term.label(language)).unwrap_or_default()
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

pub(super) fn non_blank(text: &str) -> Option<String> {
    let text = text.trim();
    (!text.is_empty()).then(|| text.to_owned())
}
