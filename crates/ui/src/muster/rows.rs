use leptos::prelude::*;
use splatter_core::Side;
use splatter_core::form::Row;
use splatter_session::{LineKey, MusterLine, MusterSection};

use super::field::FieldControl;
use crate::art::{Picture, RichText};
use crate::context::use_translator;
use crate::runtime::use_session;

/// A label with a word of more letters than this is set in a smaller size.
const LONG_WORD: usize = 9;

/// A section's lines. They are keyed, so a row keeps its focus while others come and go.
#[component]
pub(super) fn Lines(section: MusterSection) -> impl IntoView {
    let session = use_session();
    let keys = session.select(move |session| {
        session
            .muster_lines(section)
            .iter()
            .map(MusterLine::key)
            .collect::<Vec<_>>()
    });
    view! {
        <For each=move || keys.get() key=LineKey::clone let:key>
            <Line section key />
        </For>
    }
}

#[component]
fn Line(section: MusterSection, key: LineKey) -> impl IntoView {
    let t = use_translator();
    use_session().peek(|session| {
        let lines = session.muster_lines(section);
        Some(match lines.into_iter().find(|line| line.key() == key)? {
            MusterLine::Title(title) => {
                view! { <div class="fold-title"><h2>{t.format(title)}</h2></div> }.into_any()
            }
            MusterLine::Row(row) => view! { <FormRow row=row.clone() /> }.into_any(),
        })
    })
}

/// A label, with a control for the whole battle or one for each side.
#[component]
fn FormRow(row: Row) -> impl IntoView {
    let t = use_translator();
    let control = |side: Option<Side>| {
        let field = row.fields.iter().find(|field| field.key.side == side)?;
        Some(view! { <FieldControl field=field.clone() label=row.label.clone() /> }.into_any())
    };
    if let Some(control) = control(None) {
        return view! { <div class="row row-whole"><Picture term=row.term.clone() /> {control}</div> }.into_any();
    }
    let label = t.format(&row.label);
    let is_long = label
        .split(' ')
        .any(|word| word.chars().count() > LONG_WORD);
    let cell =
        |side: Side| view! { <div class="cell" data-side=side.id()>{control(Some(side))}</div> };
    view! {
        <div class="row">
            {cell(Side::Attacker)}
            <div class="row-label" data-long=is_long>
                <Picture term=row.term.clone() />
                <span><RichText text=label /></span>
            </div>
            {cell(Side::Defender)}
        </div>
    }
    .into_any()
}
