//! A result's dice and totals in words.

use splatter_core::{Amount, Arg, Group, Phrase, Record, Report, ReportKind, Side, SideReport};
use splatter_i18n::{Translator, msg};

use super::names::{Armies, side_name};
use super::rounds::round_status;
use super::verdict::{headline, remarks, sentences, whose_choice};
use crate::session::Session;
use crate::timeline::{Tile, is_thrown_in_turns};

/// What the live region says: each result or question once, when its dice have landed.
pub fn announcement(t: Translator, session: &Session) -> String {
    let is_due = session.is_showing_result() && !session.is_busy();
    let Some(report) = session.record().filter(|_| is_due).map(Record::report) else {
        return String::new();
    };
    let mut phrases = Vec::new();
    phrases.extend(headline(report).map(|headline| msg!("ui.sentence", words = headline)));
    phrases.extend(remarks(report));
    if let Some((cost, forces)) = round_status(report) {
        phrases.extend([msg!("ui.sentence", words = cost), forces]);
    }
    match &report.question {
        Some(question) => {
            phrases.push(msg!(
                "ui.sentence",
                words = whose_choice(report, question.side)
            ));
            phrases.push(Armies::of_report(report).name_in(question.prompt.clone()));
        }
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
        totals.push(msg!("count", what = tally, count = side.total(index)));
    }
    if totals.is_empty() {
        return None;
    }
    Some(msg!(
        "ui.totals",
        side = side_name(report, side),
        totals = totals
    ))
}

/// Whether a note says only how many hits a side takes.
fn is_about_hits(note: &Phrase) -> bool {
    matches!(
        note.code(),
        "takes" | "takes-worth" | "takes-nothing" | "loses"
    )
}

/// Whether a side has anything to show that the verdict does not say.
pub fn has_tray(report: &Report, side: &SideReport) -> bool {
    !side.groups.is_empty()
        || side.start.is_some()
        || !report.forces[side.side].is_empty()
        || !side.notes.iter().all(is_about_hits)
}

/// Whether the open question is asked in a panel. Those about rounds are asked by the buttons and the forces.
pub fn has_panel(report: &Report) -> bool {
    let question = report.question.as_ref();
    question.is_some_and(|question| !matches!(question.id, "round" | "casualty"))
}

/// What is written under a side's dice. A battle in turns has its notes in its list of turns. The hits are left
/// out where the forces show them, and where only one side deals any, since the verdict is then all about them.
pub fn tray_notes<'a>(report: &Report, side: &'a SideReport) -> Vec<&'a Phrase> {
    let shows_hits = report.rounds.is_empty() && (side.hits.is_some() || side.start.is_some());
    let is_shown =
        |note: &&Phrase| !is_thrown_in_turns(report.kind()) && (shows_hits || !is_about_hits(note));
    side.notes.iter().filter(is_shown).collect()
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

/// The rerolls that the chosen source will have left once it has paid for the dice that are marked. None if
/// none is marked, or it does not run out.
pub fn rerolls_left(session: &Session) -> Option<Amount> {
    let label = &session.chosen_offer()?.label;
    let marked = session.battle()?.selection.marked.len() as i64;
    match label
        .arg("left")
        .filter(|_| marked > 0 && label.code() == "rerolls-left")?
    {
        Arg::Number(left) => Some(Amount::from_thousandths(left.thousandths() - 1000 * marked)),
        _ => None,
    }
}

/// Something that one side did in a battle that is thrown in turns.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    /// Whose turn it was.
    pub side: Side,
    /// The side, and the piece that threw.
    pub title: Phrase,
    /// What each die did.
    pub lines: Vec<Phrase>,
}

/// A battle die by die, in the order in which they took effect, after where each marker started.
pub fn turns(report: &Report) -> Vec<Turn> {
    let mut turns = Vec::new();
    let groups = report.sides.iter().flat_map(|side| &side.groups);
    let last = groups.map(|group| group.turn).max().unwrap_or(0);
    for side in report.sides.iter().filter(|side| !side.notes.is_empty()) {
        turns.push(Turn {
            side: side.side,
            title: side_name(report, side),
            lines: side.notes.clone(),
        });
    }
    for turn in 0..=last {
        for side in &report.sides {
            for group in side.groups.iter().filter(|group| group.turn == turn) {
                turns.push(Turn {
                    side: side.side,
                    title: msg!(
                        "ui.side-of",
                        side = side_name(report, side),
                        count = &group.piece
                    ),
                    lines: group.rolls.iter().map(|roll| roll.reason.clone()).collect(),
                });
            }
        }
    }
    turns
}
