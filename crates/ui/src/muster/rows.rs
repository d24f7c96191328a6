use splatter_core::form::{FieldKey, Row, RowKey};

use super::field::field;
use crate::art::picture;
use crate::controls::{block, heading, live, span};
use crate::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Line {
    /// A fold's title, by its code.
    Title(&'static str),
    Row(RowKey),
}

/// Keyed, so that a row keeps its focus while others come and go around it.
pub(super) fn lines(state: State, lines: Memo<Vec<Line>>, touched: RwSignal<Vec<RowKey>>) -> AnyView {
    let draw = move |line| match line {
        Line::Title(code) => block("fold-title", vec![heading(state.say(code))]),
        Line::Row(key) => row(state, key, touched),
    };
    view! { <For each=move || lines.get() key=|line| *line children=draw /> }.into_any()
}

fn row(state: State, key: RowKey, touched: RwSignal<Vec<RowKey>>) -> AnyView {
    let find = move || state.signals().form.read().all_rows().find(|row| row.key == key).cloned();
    let keys = Memo::new(move |_| find().map_or(Vec::new(), |row| row.fields.iter().map(|field| field.key).collect::<Vec<FieldKey>>()));
    live(move || {
        let keys = keys.get();
        untrack(|| find().map(|row| draw(state, &row, &keys, touched)).into_any())
    })
}

fn draw(state: State, row: &Row, keys: &[FieldKey], touched: RwSignal<Vec<RowKey>>) -> AnyView {
    let label = state.tell(&row.label);
    let cell = |side: Option<Side>| {
        let key = keys.iter().find(|key| key.side == side);
        key.map(|key| field(state, *key, &label, touched))
    };
    if let Some(whole) = cell(None) {
        return block("row row-whole", vec![whole]);
    }
    let [attacker, defender] = Side::BOTH.map(|side| view! { <div class="cell" data-side=side.id()>{cell(Some(side))}</div> }.into_any());
    block("row", vec![attacker, block("row-label", vec![picture(row.art.as_deref()), span("", rich(state, &label))]), defender])
}
