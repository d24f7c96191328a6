//! Where faces come from: those already thrown, and then a seeded stream or real dice.
//!
//! Faces lie in named piles, and a die is known by its pile and its place there. So a corrected muster
//! finds each die as it was thrown, and a die that is taken away and put back shows the same face.

use crate::dice::die::Die;
use crate::dice::real::Draw;
use crate::dice::seed::{Seed, Stream};
use crate::input::read::{Node, ids, read_each, unknown};
use crate::prelude::*;

/// The longest pile that any game can throw.
const MAX_PILE: usize = 1000;

/// The dice that a side throws for one kind of piece.
pub(crate) struct Hand {
    /// Its key in a side's `faces`.
    pub(crate) key: String,
    pub(crate) pile: String,
    pub(crate) die: Die,
    /// How many at most. Fewer are thrown when militia are removed or a raid is stopped.
    pub(crate) count: u32,
}

impl Hand {
    pub(crate) fn new(piece: &str, die: &Die, count: u32) -> Hand {
        Hand {
            key: piece.into(),
            pile: piece.into(),
            die: die.clone(),
            count,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pile {
    name: String,
    /// Where it stood in the input, for errors.
    path: String,
    faces: Vec<String>,
}

pub(crate) type Piles = PerSide<Vec<Pile>>;

#[derive(Default)]
pub(crate) struct Cup {
    pub(crate) piles: Piles,
    pub(crate) refill: Refill,
}

/// Where a face comes from once its pile has run out.
#[derive(Default)]
pub(crate) enum Refill {
    #[default]
    Nowhere,
    Stream(Box<Stream>),
    /// The faces that players have entered, and each that play has asked for.
    Real(Vec<usize>, Vec<Draw>),
}

impl Cup {
    pub(crate) fn holding(piles: Piles) -> Cup {
        Cup {
            piles,
            refill: Refill::Nowhere,
        }
    }

    pub(crate) fn refilled_from(self, seed: Seed) -> Cup {
        Cup {
            refill: Refill::Stream(Box::new(Stream::new(seed))),
            ..self
        }
    }

    /// The face of die number `place` in a pile, as its place among the die's faces. Dice are asked for
    /// in order, so one that is not there yet is the next to be thrown.
    pub(crate) fn face(
        &mut self,
        side: Side,
        pile: &str,
        place: usize,
        die: &Die,
    ) -> Result<usize> {
        let piles = &mut self.piles[side];
        let at = piles
            .iter()
            .position(|known| known.name == pile)
            .unwrap_or_else(|| {
                piles.push(Pile {
                    name: pile.into(),
                    path: format!("throws.{}.{pile}", side.id()),
                    faces: Vec::new(),
                });
                piles.len() - 1
            });
        let pile = &mut piles[at];
        if let Some(id) = pile.faces.get(place) {
            let face = die.faces().iter().position(|face| face.term.id() == id);
            let path = || format!("{}[{place}]", pile.path);
            return face
                .ok_or_else(|| unknown(ErrorCode::UnknownFace, &path(), id, &ids(die.faces())));
        }
        let face = match &mut self.refill {
            Refill::Stream(stream) => die.face_on(stream.below(die.sides())),
            Refill::Real(faces, draws) => {
                draws.push((side, pile.name.clone(), place));
                faces.get(draws.len() - 1).copied().unwrap_or(0)
            }
            Refill::Nowhere => {
                let cause = format!(
                    "die {} has no face; give one for each die that was thrown",
                    place + 1
                );
                return Err(Error::new(ErrorCode::TooFewFaces, &pile.path, &cause));
            }
        };
        let lacking = || {
            Error::new(
                ErrorCode::UnknownFace,
                &pile.path,
                "the die has no such face",
            )
        };
        pile.faces
            .push(die.faces().get(face).ok_or_else(lacking)?.term.id().into());
        Ok(face)
    }

    /// Fails if a pile holds more than the `thrown` faces that play has used.
    pub(crate) fn ensure_spent(&self, side: Side, pile: &str, thrown: usize) -> Result<()> {
        match self.piles[side]
            .iter()
            .find(|known| known.name == pile && known.faces.len() > thrown)
        {
            Some(pile) => Err(too_many(&pile.path, pile.faces.len(), thrown)),
            None => Ok(()),
        }
    }

    /// How many of these dice have not been thrown.
    pub(crate) fn shortfall(&self, hands: &PerSide<Vec<Hand>>) -> u32 {
        let missing = |side: Side, hand: &Hand| {
            let pile = self.piles[side].iter().find(|pile| pile.name == hand.pile);
            hand.count
                .saturating_sub(pile.map_or(0, |pile| pile.faces.len() as u32))
        };
        Side::BOTH
            .iter()
            .flat_map(|&side| hands[side].iter().map(move |hand| missing(side, hand)))
            .sum()
    }

    /// Reads the `faces` of a call to `resolve`.
    pub(crate) fn read_faces(node: Node, hands: &PerSide<Vec<Hand>>) -> Result<Cup> {
        node.only(if hands.defender.is_empty() {
            "attacker"
        } else {
            "attacker defender"
        })?;
        let piles = PerSide::try_from_fn(|side| {
            let (node, hands) = (node.child(side.id()), &hands[side]);
            if !node.value.is_null() {
                let keys: Vec<&str> = hands.iter().map(|hand| hand.key.as_str()).collect();
                for (key, list) in node.members()? {
                    list.find(key, &keys, ErrorCode::UnknownPiece)?;
                }
            }
            let mut piles = Vec::new();
            for hand in hands {
                piles.push(read_hand(node.child(&hand.key), side, hand)?);
            }
            Ok(piles)
        })?;
        Ok(Cup::holding(piles))
    }
}

fn too_many(path: &str, faces: usize, dice: usize) -> Error {
    Error::new(
        ErrorCode::TooManyFaces,
        path,
        &format!("found {faces} faces for {dice} dice"),
    )
}

fn read_hand(list: Node, side: Side, hand: &Hand) -> Result<Pile> {
    if let Value::List(faces) = list.value
        && faces.len() > hand.count as usize
    {
        return Err(too_many(&list.path(), faces.len(), hand.count as usize));
    }
    let known = ids(hand.die.faces());
    let mut faces = Vec::new();
    for face in list.items(MAX_PILE)? {
        faces.push(known[face.one_of(&known, ErrorCode::UnknownFace)?].into());
    }
    Ok(Pile {
        name: hand.pile.clone(),
        path: format!("faces.{}.{}", side.id(), hand.key),
        faces,
    })
}

/// Reads the `throws` of a record. Each face is checked against its die when the battle is played.
pub(crate) fn read_piles(node: Node) -> Result<Piles> {
    node.only("attacker defender")?;
    PerSide::try_from_fn(|side| {
        let mut piles = Vec::new();
        for (name, list) in node.required(side.id())?.members()? {
            let faces = read_each(&list.items(MAX_PILE)?, &|face| face.id().map(String::from))?;
            piles.push(Pile {
                name: name.into(),
                path: format!("throws.{}.{name}", side.id()),
                faces,
            });
        }
        Ok(piles)
    })
}

pub(crate) fn write_piles(piles: &Piles) -> Value {
    let write = |pile: &Pile| Value::list(pile.faces.iter().map(String::as_str));
    PerSide::from_fn(|side| {
        Value::object(
            piles[side]
                .iter()
                .map(|pile| (pile.name.as_str(), write(pile))),
        )
    })
    .into()
}
