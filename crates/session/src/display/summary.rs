//! A muster or a battle in plain text, for a forum or a chat.

use splatter_core::form::{Control, Field, Row};
use splatter_core::{Muster, Phrase, ReportKind, Side};
use splatter_i18n::{Translator, msg};
use splatter_logbook::{Link, SharedBattle};

use super::names::{game_title, side_name};
use super::result::totals;
use super::rounds::group_name;
use super::verdict::{conditions, headline, players_line, provenance, remarks, whose_choice};
use crate::number::NumberRange;

/// What a link holds, with one string for each line.
pub fn summary(t: Translator, link: &Link) -> Vec<String> {
    let t = t.for_game(Some(link.muster().game()));
    let (label, phrases) = match link {
        Link::Muster(muster) => ("", forces(muster)),
        Link::Battle(shared) => (shared.label.as_str(), battle(shared)),
    };
    let label = (!label.is_empty()).then(|| label.to_owned());
    label
        .into_iter()
        .chain(phrases.iter().map(|phrase| t.format(phrase)))
        .collect()
}

/// A field in words, unless it is not set.
fn setting(row: &Row, field: &Field) -> Option<Phrase> {
    let label = row.label.clone();
    match &field.control {
        // A whole battle's first choice is a real one, where a side's means none.
        Control::Choice(options) if field.value != 0 || field.key.side.is_none() => {
            let option = options.get(field.value as usize)?.clone();
            Some(msg!("ui.set-to", label = label, value = option))
        }
        _ if field.value == 0 => None,
        Control::Switch => Some(label),
        _ => {
            let value = NumberRange::from(field).amount(field.value);
            Some(msg!("ui.set-at", label = label, value = value))
        }
    }
}

fn forces(muster: &Muster) -> Vec<Phrase> {
    let form = muster.form();
    let mut lines = vec![game_title(muster.game())];
    for side in [None, Some(Side::Attacker), Some(Side::Defender)] {
        let mut settings = Vec::new();
        for row in form.all_rows() {
            let fields = row.fields.iter().filter(|field| field.key.side == side);
            settings.extend(fields.filter_map(|field| setting(row, field)));
        }
        match side {
            _ if settings.is_empty() => {}
            Some(side) => lines.push(msg!("ui.totals", side = side, totals = settings)),
            None => lines.push(msg!("ui.sentence", words = settings)),
        }
    }
    lines
}

fn battle(
    SharedBattle {
        record, players, ..
    }: &SharedBattle,
) -> Vec<Phrase> {
    let report = record.report();
    let mut lines = vec![game_title(report.battle.muster().game())];
    lines.extend(headline(report).map(|headline| msg!("ui.sentence", words = headline)));
    let question = report.question.as_ref();
    lines.extend(question.map(|it| msg!("ui.sentence", words = whose_choice(report, it.side))));
    lines.extend(players_line(report, players));
    lines.extend([remarks(report), conditions(report), provenance(record)].concat());
    for side in report.sides.iter().filter(|side| !side.groups.is_empty()) {
        lines.push(totals(report, side).unwrap_or_else(|| side_name(report, side)));
        let mut items = Vec::new();
        // A contest's totals have said its one die already.
        if report.kind() != ReportKind::Contest {
            for group in &side.groups {
                let faces: Vec<_> = group
                    .rolls
                    .iter()
                    .map(|roll| &group.face(roll).term)
                    .collect();
                items.push(msg!(
                    "ui.set-to",
                    label = group_name(report, group),
                    value = faces
                ));
            }
        }
        items.extend(side.notes.iter().cloned());
        let tasks = report
            .checklist
            .iter()
            .filter(|task| task.side == side.side);
        items.extend(tasks.map(|task| task.text.clone()));
        lines.extend(items.into_iter().map(|item| msg!("ui.item", words = item)));
    }
    lines
}
