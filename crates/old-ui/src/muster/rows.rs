use splatter_core::form::{FieldKey, Row};

use super::field::field;
use crate::controls::heading;
use crate::prelude::*;
use crate::state::Model;

#[derive(Clone, Copy)]
pub(super) enum Part {
    Settings,
    Forces,
    Folded,
}

#[derive(Clone, Copy)]
enum Line<'a> {
    Title(&'a Phrase),
    Row(&'a Row),
}

/// With the fold closed, a rare row shows while it is set. One that was just unset stays too, so that
/// nothing moves under the finger.
fn line(model: &Model, part: Part, place: usize) -> Option<Line<'_>> {
    let form = &model.desk.form;
    match part {
        Part::Settings => form.settings.get(place).map(Line::Row),
        Part::Forces => form
            .rows
            .iter()
            .filter(|row| row.is_set() || !model.is_locked)
            .nth(place)
            .map(Line::Row),
        Part::Folded => {
            let mut lines = Vec::new();
            for fold in &form.folds {
                lines.extend(model.is_unfolded.then_some(Line::Title(&fold.title)));
                let shown = fold.rows.iter().filter(|row| {
                    model.is_unfolded || row.is_set() || model.touched.contains(&row.key)
                });
                lines.extend(shown.map(Line::Row));
            }
            lines.get(place).copied()
        }
    }
}

/// A part's lines from `place` on. Each is drawn again only when what stands at its place changes, so a
/// row keeps its focus while those after it come and go.
pub(super) fn lines(state: State, part: Part, place: usize) -> View {
    let identity = move || {
        line(&state.now(), part, place).map(|line| match line {
            Line::Title(title) => (title.code(), Vec::new()),
            Line::Row(row) => (
                "",
                row.fields
                    .iter()
                    .map(|field| field.key)
                    .collect::<Vec<FieldKey>>(),
            ),
        })
    };
    let draw = move || match line(&state.now(), part, place) {
        Some(Line::Title(title)) => div("fold-title").child(heading(state, title)),
        Some(Line::Row(line)) => row(state, line),
        None => fragment(),
    };
    let exists = move || line(&state.now(), part, place).is_some();
    keyed(exists, move || {
        if exists() {
            keyed(identity, draw).child(lines(state, part, place + 1))
        } else {
            fragment()
        }
    })
}

fn row(state: State, row: &Row) -> View {
    let cell = |side| {
        row.fields
            .iter()
            .find(|found| found.key.side == side)
            .map(|found| field(state, found, &row.label))
    };
    if let Some(whole) = cell(None) {
        return div("row row-whole")
            .child(row.term.as_ref().map_or_else(fragment, picture))
            .child(whole);
    }
    let side = |side: Side| {
        div("cell")
            .attr("data-side", side.id())
            .child(cell(Some(side)).unwrap_or_default())
    };
    let label = div("row-label")
        .child(row.term.as_ref().map_or_else(fragment, picture))
        .child(span("").child(rich(state, &state.tell(&row.label))));
    div("row")
        .child(side(Side::Attacker))
        .child(label)
        .child(side(Side::Defender))
}
