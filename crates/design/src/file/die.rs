//! A pool game's dice, with symbols or with numbers.

use std::collections::BTreeSet;
use std::iter;

use serde::{Deserialize, Serialize};

#[cfg(test)]
use super::describe::{TermKeys, each_within, within};
use super::id::Id;
use super::term::Term;
use crate::limits;

/// A die with symbols or with numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub struct Die {
    /// Its id, name and colour.
    #[serde(flatten)]
    #[cfg_attr(test, schemars(with = "TermKeys"))]
    pub term: Term,
    /// Its distinct faces, or in format 2 the number on each side.
    #[cfg_attr(test, ts(inline))]
    pub faces: Faces,
    /// Whether numbers from 1 to 6 are drawn as spots. Format 2.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub pips: bool,
}

/// What a die shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS), schemars(inline))]
#[serde(untagged)]
pub enum Faces {
    /// Its distinct faces.
    // A draft keeps the sides in the user's order, so it may list a face more than once.
    Symbols(#[cfg_attr(test, schemars(transform = within(limits::FACES)))] Vec<Face>),
    /// The number on each side.
    Numbers(
        #[cfg_attr(test, schemars(transform = within(limits::DIE_SIDES)))]
        #[cfg_attr(test, schemars(transform = each_within(limits::POOL_FACE_NUMBER)))]
        Vec<u32>,
    ),
}

/// What one or more sides of a die show. With `art` it shows that picture, and its symbols as corner marks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub struct Face {
    /// Its id, name and main picture.
    #[serde(flatten)]
    #[cfg_attr(test, schemars(with = "TermKeys"))]
    pub term: Term,
    /// How many sides show it. 1 by default.
    #[cfg_attr(test, schemars(transform = within(limits::COPIES)))]
    pub copies: Option<u32>,
    /// What the rules read on it.
    #[cfg_attr(test, schemars(transform = within(limits::FACE_SYMBOLS)))]
    pub symbols: Vec<Id>,
}

impl Die {
    /// Its faces, unless it has numbers.
    pub fn symbol_faces(&self) -> &[Face] {
        match &self.faces {
            Faces::Symbols(faces) => faces,
            Faces::Numbers(_) => &[],
        }
    }

    /// The number on each side, if it has numbers.
    pub fn numbers(&self) -> Option<&[u32]> {
        match &self.faces {
            Faces::Symbols(_) => None,
            Faces::Numbers(numbers) => Some(numbers),
        }
    }

    /// The face on each side of a die with symbols, in order.
    pub fn sides(&self) -> impl Iterator<Item = &Face> {
        self.symbol_faces()
            .iter()
            .flat_map(|face| iter::repeat_n(face, face.side_count() as usize))
    }

    /// Its distinct faces, under the ids that they have in the game.
    pub(crate) fn face_terms(&self) -> Vec<Term> {
        if let Some(numbers) = self.numbers() {
            let distinct: BTreeSet<&u32> = numbers.iter().collect();
            return distinct
                .iter()
                .map(|number| Id::from(number.to_string()).into())
                .collect();
        }
        let mut die = self.clone();
        die.join_faces();
        die.symbol_faces()
            .iter()
            .map(|face| face.term.clone())
            .collect()
    }

    /// A face for each side, so that one can change while its twins stay.
    pub(crate) fn separate_sides(&self) -> Vec<Face> {
        let single = |face: &Face| Face {
            copies: None,
            ..face.clone()
        };
        self.sides().map(single).collect()
    }

    /// Joins neighbouring copies of a face. The order of the sides stays.
    pub(crate) fn join_neighbors(&mut self) {
        if let Faces::Symbols(faces) = &mut self.faces {
            faces.dedup_by(|next, face| face.absorb(next));
        }
    }

    /// Joins all the copies of each face, and gives each face an id of its own, as the core requires.
    pub(crate) fn join_faces(&mut self) {
        let Faces::Symbols(separate) = &mut self.faces else {
            return;
        };
        let mut faces: Vec<Face> = Vec::new();
        for face in separate.drain(..) {
            if !faces.iter_mut().any(|known| known.absorb(&face)) {
                faces.push(face);
            }
        }
        for index in 0..faces.len() {
            let id = &faces[index].term.id;
            if faces[..index].iter().any(|face| face.term.id == *id) {
                let is_taken = |id: &Id| faces.iter().any(|face| face.term.id == *id);
                faces[index].term.id = Id::unique(id, is_taken);
            }
        }
        *separate = faces;
    }
}

impl Face {
    pub(crate) fn blank(name: String) -> Face {
        Face {
            term: Term::named("blank", name),
            copies: None,
            symbols: Vec::new(),
        }
    }

    /// Capped just past the limit, so that a damaged draft stays illegal without taking all the memory.
    fn side_count(&self) -> u32 {
        self.copies.unwrap_or(1).min(limits::COPIES.max + 1)
    }

    /// Takes on the copies of `other`, if that is the same face.
    fn absorb(&mut self, other: &Face) -> bool {
        let is_same = self.term == other.term && self.symbols == other.symbols;
        if is_same {
            self.copies = Some(self.side_count() + other.side_count());
        }
        is_same
    }
}
