//! What a battle came to, stored with it so that a corrected rule cannot rewrite it unnoticed.

use serde::{Deserialize, Serialize};
use splatter_core::{Amount, Report, Side, Task, Value};

use crate::value::fingerprint;

/// A finished battle's result, by the rules of the release that it was fought with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    /// A side's id, or `none`.
    winner: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    attacker_score: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    defender_score: Option<f64>,
    /// The id of the attacker's result, in a game with a chart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    result: Option<String>,
    /// The digest of the verdict's phrase.
    pub(crate) verdict: String,
    /// The digest of the checklist's lines.
    checklist: String,
}

impl Outcome {
    /// None for an unfinished battle.
    pub fn of(report: &Report) -> Option<Outcome> {
        let score = |side| Some(report.side(side)?.score()?.thousandths() as f64 / 1000.0);
        report.question.is_none().then(|| Outcome {
            winner: report.winner.map_or("none", Side::id).into(),
            attacker_score: score(Side::Attacker),
            defender_score: score(Side::Defender),
            result: report.result.as_ref().map(|result| result.id().into()),
            verdict: digest(&report.verdict.as_ref().into()),
            checklist: digest(&Value::List(report.checklist.iter().map(line).collect())),
        })
    }

    /// Who won, if anyone did.
    pub fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| side.id() == self.winner)
    }

    /// A side's score, in a game that has scores.
    pub fn score(&self, side: Side) -> Option<Amount> {
        let score = match side {
            Side::Attacker => self.attacker_score,
            Side::Defender => self.defender_score,
        };
        Some(Amount::from_thousandths((score? * 1000.0).round() as i64))
    }
}

fn line(task: &Task) -> Value {
    Value::List(vec![task.side.id().into(), (&task.text).into()])
}

fn digest(value: &Value) -> String {
    format!("{:016x}", fingerprint(value) as u64)
}

/// Names a line of the checklist by what it says, so that its tick stays with it when other lines change.
pub(crate) fn line_id(checklist: &[Task], index: usize) -> Option<String> {
    let task = checklist.get(index)?;
    let is_alike = |other: &&Task| other.side == task.side && other.text == task.text;
    let repeats = checklist[..index].iter().filter(is_alike).count() as u32;
    Some(digest(&Value::List(vec![line(task), repeats.into()])))
}
