//! A report as JSON.

use crate::play::muster::Muster;
use crate::play::report::{Group, Report, ReportKind, SideReport};
use crate::prelude::*;
use crate::side::winner_id;

impl Report {
    /// The final faces, in the shape that [`Battle::resolve`] takes.
    pub fn faces(&self) -> Value {
        let faces =
            |group: &Group| Value::list(group.rolls.iter().map(|roll| &group.face(roll).term));
        Value::object(self.sides.iter().map(|side| {
            let groups = side.groups.iter().filter(|group| !group.extra);
            (
                side.side.id(),
                Value::Object(groups.map(|group| (group.log(), faces(group))).collect()),
            )
        }))
    }

    /// The report as the JavaScript API gives it.
    pub fn to_value(&self) -> Value {
        let side = |side| self.side(side).map(|report| report.to_value(self.kind()));
        let checklist = self.checklist.iter().map(|task| {
            object! { "side" => task.side.id(), "text" => &task.text, "choice" => task.choice.as_ref() }
        });
        let rounds = self.rounds.iter().map(|round| {
            let left = |side| {
                let left: &[(Term, u32)] = &round.left[side];
                Value::object(left.iter().map(|(piece, count)| (piece.id(), *count)))
            };
            object! { "hits" => round.hits, "left" => PerSide::from_fn(left) }
        });
        object! {
            "game" => self.battle.muster().game().id(),
            "winner" => winner_id(self.winner),
            "result" => self.result.as_ref(),
            "rounds" => Value::list(rounds).unless_empty(),
            "rout" => self.rout,
            "verdict" => self.verdict.as_ref(),
            "remarks" => Value::list(&self.remarks),
            "attacker" => side(Side::Attacker),
            "defender" => side(Side::Defender),
            "faces" => self.faces(),
            "checklist" => Value::list(checklist),
            "survivors" => self.survivors.as_ref().map(Muster::to_value),
            "question" => self.question.as_ref(),
            "answers" => Value::list(&self.answers),
            "seed" => self.seed.map(|seed| seed.to_string()),
        }
    }
}

impl SideReport {
    fn to_value(&self, kind: ReportKind) -> Value {
        let on_track = kind == ReportKind::Track;
        let has_hits = matches!(kind, ReportKind::Pool | ReportKind::Track);
        let tallies = || self.tallies.iter().map(Term::id).enumerate();
        let mut dice = Vec::new();
        let mut extra_dice = Vec::new();
        for group in &self.groups {
            let list = if group.extra {
                &mut extra_dice
            } else {
                &mut dice
            };
            list.extend(group.rolls.iter().map(|roll| {
                let added = self
                    .tallies
                    .iter()
                    .map(Term::id)
                    .zip(roll.adds.iter().copied());
                let earlier = roll
                    .earlier
                    .iter()
                    .map(|&face| &group.die.faces()[face].term);
                object! {
                    "piece" => &group.piece,
                    "face" => &group.face(roll).term,
                    "earlier" => Value::list(earlier).unless_empty(),
                    "changedTo" => roll.changed_to.map(|face| &group.die.faces()[face].term),
                    "round" => (group.round > 0).then_some(group.round + 1),
                    "effect" => object! {
                        "score" => roll.points,
                        "tallies" => Value::object(added.filter(|(_, count)| *count > 0)),
                    },
                    "idle" => roll.idle,
                    "reason" => &roll.reason,
                }
            }));
        }
        let flags = tallies()
            .find(|(_, id)| *id == "flags")
            .map_or(0, |(index, _)| self.tally(index));
        let losses = Value::object(
            self.losses
                .iter()
                .map(|loss| (loss.target.id(), loss.count)),
        );
        object! {
            "score" => self.score().unwrap_or_default(),
            "start" => self.start.filter(|_| on_track),
            "strength" => self.strength,
            "flags" => has_hits.then_some(flags),
            "hits" => self.hits,
            "tallies" => Value::object(tallies().map(|(index, id)| (id, self.total(index)))).unless_empty(),
            if on_track { "stepsLost" } else { "losses" } => has_hits.then_some(losses),
            "dice" => Value::List(dice),
            "extraDice" => Value::List(extra_dice).unless_empty(),
            "notes" => Value::list(&self.notes),
            "cell" => self.cell.as_ref(),
        }
    }
}
