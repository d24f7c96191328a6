//! A muster or a battle in plain text, for a forum or a chat.

use splatter_core::form::{Control, Field, Row};
use splatter_core::{Amount, Muster, Record};
use splatter_logbook::Link;

use crate::pages::title;
use crate::prelude::*;
use crate::result::{provenance, totals};

/// One string for each line.
pub(crate) fn summary(state: State, link: &Link) -> Vec<String> {
    let (label, phrases) = match link {
        Link::Muster(muster) => ("", forces(muster)),
        Link::Battle(record, label) => (label.as_str(), battle(record)),
    };
    let label = Some(String::from(label)).filter(|label| !label.is_empty());
    label
        .into_iter()
        .chain(phrases.iter().map(|phrase| state.tell(phrase)))
        .collect()
}

fn setting(row: &Row, field: &Field) -> Option<Phrase> {
    let named = |phrase: Phrase| phrase.with("label", row.label.clone());
    match &field.control {
        // A whole battle's first choice is a real one, where a side's is none.
        Control::Choice(options) if field.value != 0 || field.key.side.is_none() => {
            Some(named(key("ui.set-to")).with("value", options.get(field.value as usize)?.clone()))
        }
        _ if field.value == 0 => None,
        Control::Switch => Some(row.label.clone()),
        Control::Amount => Some(
            named(key("ui.set-at")).with("value", Amount::from_thousandths(field.value.into())),
        ),
        _ => Some(named(key("ui.set-at")).with("value", field.value)),
    }
}

fn forces(muster: &Muster) -> Vec<Phrase> {
    let (form, mut lines) = (muster.form(), vec![title(muster.game())]);
    for side in [None, Some(Side::Attacker), Some(Side::Defender)] {
        let fields = form
            .all_rows()
            .flat_map(|row| row.fields.iter().map(move |field| (row, field)));
        let set: Vec<Phrase> = fields
            .filter(|(_, field)| field.key.side == side)
            .filter_map(|(row, field)| setting(row, field))
            .collect();
        let line = side.map_or_else(
            || key("ui.sentence"),
            |side| key("ui.totals").with("side", side),
        );
        lines
            .extend((!set.is_empty()).then(|| line.with("words", set.clone()).with("totals", set)));
    }
    lines
}

fn battle(record: &Record) -> Vec<Phrase> {
    let report = record.report();
    let mut lines = vec![title(report.battle.muster().game())];
    lines.extend(
        report
            .verdict
            .clone()
            .map(|verdict| key("ui.sentence").with("words", verdict)),
    );
    lines.extend(report.remarks.iter().cloned().chain(provenance(record)));
    for side in report.sides.iter().filter(|side| !side.groups.is_empty()) {
        lines.push(totals(side).unwrap_or_else(|| key("side").with("side", side.side)));
        let dice = side
            .groups
            .iter()
            .filter(|_| side.strength.is_none())
            .map(|group| {
                let faces: Vec<_> = group
                    .rolls
                    .iter()
                    .map(|roll| &group.face(roll).term)
                    .collect();
                key("ui.set-to")
                    .with("label", &group.piece)
                    .with("value", faces)
            });
        let tasks = report
            .checklist
            .iter()
            .filter(|task| task.side == side.side)
            .map(|task| task.text.clone());
        lines.extend(
            dice.chain(side.notes.iter().cloned())
                .chain(tasks)
                .map(|line| key("ui.item").with("words", line)),
        );
    }
    lines
}
