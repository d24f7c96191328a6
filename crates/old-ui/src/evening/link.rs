//! A link that has come in, through the address or by being pasted.

use splatter_core::{Record, Value};
use splatter_logbook::{Entries, Entry, Link, without_images};
use wasm_bindgen_futures::spawn_local;

use super::summary::summary;
use super::{chip, refusal, status, store, take_up};
use crate::prelude::*;
use crate::result::replay;
use crate::state::entropy;

/// A muster goes straight onto the desk, unless a battle is in progress. All else stays on the link's page.
pub(crate) fn open_link(state: State, text: &str) {
    if let Ok(Link::Muster(muster)) = Link::find(text)
        && state.now().page() == Some(Screen::Link)
        && !store::is_in_progress(state, state.now().game())
        && !store::is_in_progress(state, muster.game())
    {
        take_up(state, &muster);
        state.notify(&key("ui.muster-opened"));
    }
}

pub(super) fn paste(state: State) -> View {
    let complaint = RwSignal::new(None);
    let read = move |event: &web_sys::Event| {
        let text = event_target_value(event);
        match Link::find(&text) {
            Ok(link) => {
                let fragment = link.fragment();
                state.open_on(Screen::Link, &fragment);
                open_link(state, &fragment);
            }
            Err(cause) => {
                complaint.set((!text.trim_ascii().is_empty()).then(|| refusal(&cause, true)))
            }
        }
    };
    let area = el("textarea", "")
        .attr("rows", "4")
        .attr("autocapitalize", "off")
        .attr("spellcheck", "false")
        .on("input", read);
    fragment()
        .child(
            el("label", "text-box")
                .child(span("").text(&state.say("ui.paste-here")))
                .child(area),
        )
        .child(status(state, move || complaint.get()))
        .child(paragraph(state, "advice", &key("ui.paste-advice")))
}

pub(super) fn link(state: State, text: &str) -> View {
    let link = match Link::find(text) {
        Ok(link) => link,
        Err(cause) => {
            return fragment()
                .child(paragraph(state, "banner", &refusal(&cause, true)))
                .child(paste(state));
        }
    };
    let (muster, content, keep) = match &link {
        Link::Muster(muster) => {
            let lines = summary(state, &link).into_iter();
            (
                muster.clone(),
                lines.fold(fragment(), |all, line| {
                    all.child(el("p", "").child(rich(state, &line)))
                }),
                fragment(),
            )
        }
        Link::Battle(record, label) => {
            let muster = record.report().battle.muster();
            let content = fragment()
                .child(if label.is_empty() {
                    fragment()
                } else {
                    el("h2", "").text(label)
                })
                .child(paragraph(
                    state,
                    "advice",
                    &crate::pages::title(muster.game()),
                ))
                .child(replay(state, record))
                .child(paragraph(state, "banner", &key("ui.no-proof")));
            (muster.clone(), content, keep(state, record, label))
        }
    };
    let buttons = match store::is_in_progress(state, muster.game()) {
        true => fragment()
            .child(paragraph(state, "advice", &key("ui.link-waits")))
            .child(div("chips").child(keep)),
        false => div("chips")
            .child(chip(state, &key("ui.use-muster"), move || {
                take_up(state, &muster)
            }))
            .child(keep),
    };
    content.child(buttons)
}

/// A link's battle enters the history only when asked, since its dice are not this table's.
fn keep(state: State, record: &Record, label: &str) -> View {
    let entry = Entry {
        label: label.into(),
        ..Entry::new(record.clone(), js_sys::Date::now(), entropy())
    };
    chip(state, &key("ui.keep-battle"), move || {
        spawn_local(keep_once(state, entry.clone()))
    })
}

async fn keep_once(state: State, entry: Entry) {
    let (record, mut known) = (without_images(entry.record.to_value()), None);
    let look = |entries: Entries| {
        let is_it = |(_, value): &(String, Value)| {
            value
                .get("record")
                .is_some_and(|saved| without_images(saved.clone()) == record)
        };
        known = entries.into_iter().find(is_it).map(|(key, _)| key);
        known.is_none()
    };
    store::scan(state, look).await;
    let written: Entries = known
        .is_none()
        .then(|| (entry.key.clone(), entry.to_value()))
        .into_iter()
        .collect();
    let key = known.unwrap_or(entry.key);
    let subject = key.clone();
    let open = move |_: &_| {
        if state.now().page() == Some(Screen::Link) {
            state.back();
            state.open_on(Screen::Battle, &subject);
        }
    };
    state.write(
        &key,
        std::rc::Rc::new(move |_| written.clone()),
        Box::new(open),
    );
}
