//! Physical dice, whose faces the players enter.

use crate::dice::die::Die;
use crate::dice::face_log::{Throw, ThrowId};
use crate::dice::face_source::{FaceSource, Fallback};
use crate::dice::seed::Seed;
use crate::play::report::{Report, ReportKind};
use crate::prelude::*;

/// Where one step of a [`Record`](crate::Record) gets its faces: from a [`Seed`] or from
/// [`RealDice`].
#[doc(alias("dice_source", "rng"))]
#[derive(Debug)]
pub struct Source<'a>(Origin<'a>);

#[derive(Debug)]
enum Origin<'a> {
    Seed(Seed),
    Real(&'a mut RealDice),
}

/// The faces of physical dice entered so far for one step of a record.
///
/// A step that needs more fails with [`ErrorCode::TooFewFaces`]. [`RealDice::calls`] then says
/// which die to throw next.
#[doc(alias("physical_dice", "manual_entry"))]
#[derive(Debug)]
pub struct RealDice {
    faces: Vec<usize>,
    /// The last attempt at the step, played with each die's first face in place of any that was
    /// missing.
    attempt: Option<(Arc<Report>, Vec<ThrowId>)>,
}

/// A request for a player to throw one die.
#[doc(alias("throw_request", "prompt"))]
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Call {
    /// Who throws it.
    pub side: Side,
    /// What it is thrown for. Dice that are thrown together have the same purpose.
    pub purpose: Phrase,
    /// The die.
    pub die: Die,
    /// For a reroll, the face that it replaces, as an index into the die's faces.
    pub replaces: Option<usize>,
    /// Whether it decides if a commander falls. Such a die comes between his rerolls, straight after
    /// one that shows a blank.
    pub is_risk: bool,
    /// For a raid's interception, the index of the space on the path. `purpose` then reads "space 1
    /// of 3".
    pub space: Option<usize>,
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

    /// Returns whether any real die was used. Fails if too few or too many faces were entered.
    pub(crate) fn finish(self, report: &Arc<Report>, fallback: Fallback) -> Result<bool> {
        let (Origin::Real(dice), Fallback::Real(_, requests)) = (self.0, fallback) else {
            return Ok(false);
        };
        let given = dice.faces.len();
        let needed = requests.len();
        dice.attempt = Some((report.clone(), requests));
        if given == needed {
            return Ok(given > 0);
        }
        let code = if given < needed {
            ErrorCode::TooFewFaces
        } else {
            ErrorCode::TooManyFaces
        };
        Err(Error::new(code, "", Phrase::new("error.real-faces")))
    }
}

impl RealDice {
    /// Takes each face as an index into its die's faces, in the order of [`RealDice::calls`].
    #[doc(alias("new", "from_faces"))]
    pub fn showing(faces: &[usize]) -> RealDice {
        RealDice {
            faces: faces.into(),
            attempt: None,
        }
    }

    /// The dice that the last attempted step needed: one for each face entered, then those to throw
    /// together next.
    #[doc(alias = "throw_requests")]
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

fn call(report: &Report, request: &ThrowId) -> Option<Call> {
    let groups = &report.side(request.side)?.groups;
    // A contest's log is named after its die, not its piece.
    let named = groups.iter().find(|group| group.log() == request.log);
    let group = named.or(groups.first())?;
    let mut call = Call {
        side: request.side,
        purpose: named.map_or(group.die.term(), |group| &group.piece).into(),
        die: group.die.clone(),
        replaces: None,
        is_risk: request.throw == Throw::Risk,
        space: None,
    };
    if report.kind() == ReportKind::Raid && request.side == Side::Defender {
        let path = report.battle.muster().setup.dice_groups(request.side);
        call.space = Some(request.index);
        call.purpose = Phrase::new("throw-for-space")
            .with("space", request.index + 1)
            .with("spaces", path.first()?.count);
    }
    match request.throw {
        Throw::First => {}
        Throw::Reroll(number) => {
            let again = Phrase::new("throw-again");
            call.purpose = match call.space {
                Some(_) => again.with("piece", call.purpose),
                None => again.with("piece", &group.piece),
            };
            call.replaces = group.rolls.get(request.index)?.earlier.get(number).copied();
        }
        Throw::Risk => call.purpose = Phrase::new("throw-for-risk"),
    }
    if group.round > 0 {
        call.purpose = Phrase::new("throw-in-round")
            .with("piece", call.purpose)
            .with("round", group.round + 1);
    }
    Some(call)
}
