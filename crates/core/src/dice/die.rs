use crate::input::node::{Node, ids};
use crate::prelude::*;

pub(crate) const MAX_SIDES: u32 = 100;
const MAX_DICE: usize = 50;
const MAX_SYMBOLS: usize = 10;
const MAX_NUMBER: u32 = 1000;

/// One of a die's distinct faces.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Face {
    /// Its id, name and main picture.
    pub term: Term,
    /// How many of the die's sides show it.
    pub copies: u32,
    /// The symbols on it, which the rules match.
    pub symbols: Vec<Term>,
    /// The number on a numeric die.
    pub number: Option<u32>,
}

/// A die. Cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub struct Die {
    term: Term,
    faces: Arc<[Face]>,
    pips: bool,
}

/// What the faces of a game's dice can be.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FaceKinds {
    Symbols,
    /// Numbers from 1.
    Numbers,
    /// On each die, symbols or numbers from 0.
    Either,
}

impl Die {
    /// Its id and name.
    pub fn term(&self) -> &Term {
        &self.term
    }

    /// Its distinct faces, in the game's order.
    pub fn faces(&self) -> &[Face] {
        &self.faces
    }

    /// Whether its numbers from 1 to 6 are drawn as spots.
    pub fn has_pips(&self) -> bool {
        self.pips
    }

    /// How many sides it has.
    pub fn sides(&self) -> u32 {
        self.faces.iter().map(|face| face.copies).sum()
    }

    /// The index in [`Die::faces`] of the face on side number `side`, counted from 0.
    pub fn face_on(&self, side: u32) -> usize {
        let mut passed = 0;
        let reaches = |face: &Face| {
            passed += face.copies;
            side < passed
        };
        self.faces.iter().position(reaches).unwrap_or(0)
    }

    /// The id of the face at an index that a caller gave.
    pub(crate) fn face_id(&self, index: usize) -> Result<&str> {
        let face = self.faces.get(index).ok_or_else(|| {
            Error::new(
                ErrorCode::UnknownFace,
                "",
                Phrase::new("error.no-such-face"),
            )
        })?;
        Ok(face.term.id())
    }

    /// The chance of throwing a face whose index satisfies `counts`.
    pub(crate) fn chance(&self, counts: impl Fn(usize) -> bool) -> f64 {
        let counted = self
            .faces
            .iter()
            .enumerate()
            .filter(|(index, _)| counts(*index));
        f64::from(counted.map(|(_, face)| face.copies).sum::<u32>()) / f64::from(self.sides())
    }

    /// The chance of throwing the face at `index`.
    pub(crate) fn chance_of(&self, index: usize) -> f64 {
        f64::from(self.faces[index].copies) / f64::from(self.sides())
    }

    pub(crate) fn read_all(node: Node, symbols: &[Term], kinds: FaceKinds) -> Result<Vec<Die>> {
        let nodes = node.nonempty_items(MAX_DICE)?;
        let mut dice = Vec::new();
        let keys = match kinds {
            FaceKinds::Either => "faces pips",
            _ => "faces",
        };
        for (term, node) in Term::read_all(&nodes, keys)?.into_iter().zip(&nodes) {
            let list = node.required("faces")?;
            let items = list.items(MAX_SIDES as usize)?;
            let faces = match (kinds, items.first().map(|item| item.value)) {
                (FaceKinds::Numbers, _) => read_numbers(&items, 1)?,
                (FaceKinds::Either, Some(Value::Number(_))) => read_numbers(&items, 0)?,
                _ => read_faces(&items, symbols)?,
            };
            let die = Die {
                term,
                faces: faces.into(),
                pips: node.child("pips").bool_or_false()?,
            };
            if !(2..=MAX_SIDES).contains(&die.sides()) {
                let cause = Phrase::new("error.sides").with("limit", MAX_SIDES);
                return Err(list.error(ErrorCode::OutOfRange, cause));
            }
            dice.push(die);
        }
        Ok(dice)
    }

    pub(crate) fn describe(&self) -> Value {
        let faces = self.faces.iter().map(|face| {
            let mut value = face.term.describe();
            value.insert("copies", face.copies.into());
            value.insert("symbols", Value::list(&face.symbols));
            value.insert("number", face.number.into());
            value
        });
        let mut value = self.term.describe();
        value.insert("faces", Value::list(faces));
        value.insert("pips", self.pips.then_some(true).into());
        value
    }
}

fn read_faces(nodes: &[Node], declared: &[Term]) -> Result<Vec<Face>> {
    let mut faces = Vec::new();
    for (term, node) in Term::read_all(nodes, "copies symbols")?
        .into_iter()
        .zip(nodes)
    {
        let mut symbols = Vec::new();
        for symbol in node.required("symbols")?.items(MAX_SYMBOLS)? {
            symbols.push(Term::find_or_plain(declared, symbol.id()?));
        }
        faces.push(Face {
            term,
            copies: node.child("copies").count_or(1, 1, MAX_SIDES)?,
            symbols,
            number: None,
        });
    }
    Ok(faces)
}

fn read_numbers(nodes: &[Node], min: u32) -> Result<Vec<Face>> {
    let mut faces: Vec<Face> = Vec::new();
    for node in nodes {
        let number = node.count(min, MAX_NUMBER)?;
        let term = Term::plain(&number.to_string());
        match ids(&faces).iter().position(|id| *id == term.id()) {
            Some(index) => faces[index].copies += 1,
            None => faces.push(Face {
                term,
                copies: 1,
                symbols: Vec::new(),
                number: Some(number),
            }),
        }
    }
    Ok(faces)
}

impl AsRef<Term> for Face {
    fn as_ref(&self) -> &Term {
        &self.term
    }
}

impl AsRef<Term> for Die {
    fn as_ref(&self) -> &Term {
        &self.term
    }
}
