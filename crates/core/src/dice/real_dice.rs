//! Dice that players throw on the table, and whose faces they then enter.

use crate::dice::die::Die;
use crate::dice::face_source::{FaceSource, Fallback};
use crate::dice::seed::Seed;
use crate::play::report::Report;
use crate::prelude::*;

/// Where one step of a [`Record`](crate::Record) gets its faces: from a [`Seed`] or from [`RealDice`].
#[derive(Debug)]
pub struct Source<'a>(Origin<'a>);

#[derive(Debug)]
enum Origin<'a> {
    Seed(Seed),
    Real(&'a mut RealDice),
}

/// The faces entered so far for one step of a record.
///
/// A step that needs more fails with [`ErrorCode::TooFewFaces`]. [`RealDice::calls`] then says which die
/// is next.
#[derive(Debug)]
pub struct RealDice {
    faces: Vec<usize>,
    /// The last attempt, in which each missing face was taken to be the die's first.
    attempt: Option<(Arc<Report>, Vec<FaceRequest>)>,
}

/// A face that play took from real dice: its side, pile and place in the pile.
pub(crate) type FaceRequest = (Side, String, usize);

/// A die that a player has to throw.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Call {
    /// Who throws it.
    pub side: Side,
    /// What it is thrown for. Dice that are thrown together have the same.
    pub purpose: Phrase,
    /// The die.
    pub die: Die,
    /// For a reroll, the face that it replaces, by its place among the die's faces.
    pub replaces: Option<usize>,
}

impl From<Seed> for Source<'_> {
    fn from(seed: Seed) -> Self {
        Source(Origin::Seed(seed))
    }
}

impl<'a> From<&'a mut RealDice> for Source<'a> {
    fn from(dice: &'a mut RealDice) -> Self {
        Source(Origin::Real(dice))
    }
}

impl Source<'_> {
    pub(crate) fn attach_to(&self, face_source: FaceSource) -> FaceSource {
        match &self.0 {
            Origin::Seed(seed) => face_source.with_seed(*seed),
            Origin::Real(dice) => FaceSource {
                fallback: Fallback::Real(dice.faces.clone(), Vec::new()),
                ..face_source
            },
        }
    }

    /// Says whether any real die was used, or fails if their number was wrong.
    pub(crate) fn finish(self, report: &Arc<Report>, fallback: Fallback) -> Result<bool> {
        let (Origin::Real(dice), Fallback::Real(_, requests)) = (self.0, fallback) else {
            return Ok(false);
        };
        let (given, needed) = (dice.faces.len(), requests.len());
        dice.attempt = Some((report.clone(), requests));
        if given == needed {
            return Ok(given > 0);
        }
        let code = if given < needed {
            ErrorCode::TooFewFaces
        } else {
            ErrorCode::TooManyFaces
        };
        Err(Error::new(
            code,
            "",
            "give one face for each die that the step calls for",
        ))
    }
}

impl RealDice {
    /// Each face is its place among its die's faces, in the order in which the dice were called for.
    pub fn showing(faces: &[usize]) -> RealDice {
        RealDice {
            faces: faces.into(),
            attempt: None,
        }
    }

    /// The dice of the last step that these were given to: one for each face entered, and then those that
    /// are to be thrown next, together.
    pub fn calls(&self) -> Vec<Call> {
        let Some((report, requests)) = &self.attempt else {
            return Vec::new();
        };
        let mut calls: Vec<Call> = requests
            .iter()
            .filter_map(|request| call(report, request))
            .collect();
        if let Some((next, later)) = calls
            .get(self.faces.len()..)
            .and_then(<[Call]>::split_first)
        {
            let joins = |call: &&Call| (call.side, &call.purpose) == (next.side, &next.purpose);
            calls.truncate(self.faces.len() + 1 + later.iter().take_while(joins).count());
        }
        calls
    }
}

fn call(report: &Report, (side, log, index): &FaceRequest) -> Option<Call> {
    let mut parts = log.split('/');
    let (piece, groups) = (parts.next()?, &report.side(*side)?.groups);
    // A contest's pile is named after its die.
    let named = groups.iter().find(|group| group.piece.id() == piece);
    let group = named.or(groups.first())?;
    let (purpose, replaces) = match (parts.next().map(str::parse::<usize>), parts.next()) {
        (None, _) => (
            named.map_or(group.die.term(), |group| &group.piece).into(),
            None,
        ),
        (Some(_), Some(_)) => (Phrase::new("throw-for-risk"), None),
        (Some(die), None) => (
            Phrase::new("throw-again").with("piece", &group.piece),
            group.rolls.get(die.ok()?)?.earlier.get(*index).copied(),
        ),
    };
    Some(Call {
        side: *side,
        purpose,
        die: group.die.clone(),
        replaces,
    })
}
