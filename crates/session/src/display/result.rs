//! A result in words.

use splatter_core::{Group, Phrase, Record, Report, ReportKind, Side, SideReport};
use splatter_i18n::{Translator, msg, t};

use super::odds::chance_of;
use crate::session::{OddsState, Phase, Session};
use crate::timeline::Tile;

/// The headline of a result, or of a battle that has stopped at a choice.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Verdict {
    /// The winner, or the side whose choice it is.
    pub side: Option<Side>,
    /// The result in a few words.
    pub title: String,
    /// What else is worth saying.
    pub remarks: String,
}

impl Verdict {
    /// The verdict of a report, with `more` after its own remarks.
    pub fn of(t: Translator, report: &Report, more: &[Phrase]) -> Verdict {
        let asked = report.question.as_ref().map(|question| question.side);
        let title = match (&report.verdict, asked) {
            (Some(verdict), _) => t.format(verdict),
            (None, Some(side)) => t!(t, "ui.turn-of", side = side),
            (None, None) => String::new(),
        };
        Verdict {
            side: report.winner.or(asked),
            title,
            remarks: sentences(t, &[&report.remarks, more].concat()),
        }
    }

    /// The verdict of the battle that is being fought. It gives nothing away while the dice are in the air.
    pub fn current(t: Translator, session: &Session) -> Option<Verdict> {
        let record = session.record()?;
        if session.phase() == Phase::Rolling {
            return Some(Verdict {
                title: t!(t, "ui.rolling"),
                ..Verdict::default()
            });
        }
        let report = record.report();
        let mut more = Vec::new();
        // The odds are the muster's, which a wide screen lets the player change beside this result.
        if let OddsState::Known(odds) = session.odds()
            && session.muster().battle.as_ref() == Some(&report.battle)
            && report.verdict.is_some()
            && !odds.verdicts.is_empty()
        {
            more.push(msg!(
                "ui.had-chance",
                chance = chance_of(t, &odds.wins, report.winner)
            ));
        }
        more.extend(provenance(record));
        Some(Verdict::of(t, report, &more))
    }
}

fn sentences(t: Translator, phrases: &[Phrase]) -> String {
    let sentences: Vec<String> = phrases.iter().map(|phrase| t.format(phrase)).collect();
    sentences.join(" ")
}

/// What a reader should know about how a battle came to be as it is.
pub fn provenance(record: &Record) -> Vec<Phrase> {
    let mut notes = Vec::new();
    if record.has_real_dice() {
        notes.push(msg!("ui.with-real-dice"));
    }
    if record.is_corrected() {
        notes.push(msg!("ui.corrected"));
    }
    notes
}

/// What the live region says: each result or question once, when its dice have landed.
pub fn announcement(t: Translator, session: &Session) -> String {
    let is_due = session.is_showing_result() && !session.is_busy();
    let Some(report) = session.record().filter(|_| is_due).map(Record::report) else {
        return String::new();
    };
    let mut phrases = Vec::new();
    phrases.extend(
        report
            .verdict
            .clone()
            .map(|verdict| msg!("ui.sentence", words = verdict)),
    );
    phrases.extend_from_slice(&report.remarks);
    match &report.question {
        Some(question) => phrases.push(question.prompt.clone()),
        None => phrases.extend(report.sides.iter().filter_map(|side| totals(report, side))),
    }
    sentences(t, &phrases)
}

/// What one side's dice came to, in a sentence.
pub fn totals(report: &Report, side: &SideReport) -> Option<Phrase> {
    let mut totals = Vec::new();
    if report.kind() == ReportKind::Contest {
        totals.extend(side.rolls().map(|roll| roll.reason.clone()));
    }
    for (index, tally) in side.tallies.iter().enumerate() {
        totals.push(msg!("count", what = tally, count = side.tally(index)));
    }
    (!totals.is_empty()).then(|| msg!("ui.totals", side = side.side, totals = totals))
}

/// A die in words: its face, what it did, and what it showed before.
pub fn describe_die(group: &Group, tile: &Tile) -> Phrase {
    let roll = &tile.roll;
    let mut die = msg!(
        "ui.die",
        face = &group.face(roll).term,
        reason = roll.reason.clone()
    );
    if !roll.earlier.is_empty() {
        let faces = roll
            .earlier
            .iter()
            .map(|face| &group.die.faces()[*face].term);
        die = msg!("ui.was", die = die, faces = faces.collect::<Vec<_>>());
    }
    if tile.count > 1 {
        die = msg!("ui.stack", count = tile.count, die = die);
    }
    die
}
