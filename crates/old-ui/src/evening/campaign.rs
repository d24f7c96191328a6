//! A named game and its two players.

use splatter_core::Value;
use splatter_logbook::{Campaign, Entry, Seat};
use wasm_bindgen_futures::spawn_local;

use super::{browser, chip, store, text_box};
use crate::controls::switch;
use crate::prelude::*;
use crate::state::entropy;

const LONGEST_NAME: u32 = 80;
const LONGEST_PLAYER: u32 = 30;

/// Its name, or else the day on which it began.
pub(super) fn campaign_name(state: State, campaign: &Campaign) -> String {
    match campaign.name.trim_ascii() {
        "" => browser::date(campaign.time, state.words().language, false),
        name => name.into(),
    }
}

/// The boxes for the three names. `changed` is called after each keystroke.
fn names(state: State, draft: StoredValue<Campaign>, changed: impl Fn() + Copy + 'static) -> View {
    let campaign = draft.get_value();
    let hint = campaign_name(
        state,
        &Campaign {
            name: String::new(),
            ..campaign.clone()
        },
    );
    let name = text_box(
        &state.say("ui.name"),
        &campaign.name,
        &hint,
        LONGEST_NAME,
        move |name| {
            draft.update_value(|campaign| campaign.name = name);
            changed();
        },
    );
    Seat::BOTH
        .into_iter()
        .fold(fragment().child(name), |all, seat| {
            let label = state.tell(&key("ui.player").with("place", seat as u32 + 1));
            all.child(text_box(
                &label,
                &campaign.players[seat as usize],
                "",
                LONGEST_PLAYER,
                move |name| {
                    draft.update_value(|campaign| campaign.players[seat as usize] = name);
                    changed();
                },
            ))
        })
}

fn save(state: State, campaign: &Campaign) {
    state.shelve(&campaign.key, campaign.to_value());
}

pub(super) fn new_campaign(state: State) -> View {
    let draft = StoredValue::new(Campaign::new(js_sys::Date::now(), entropy()));
    let start = move || {
        let campaign = draft.get_value();
        save(state, &campaign);
        state.change_settings(&|settings| settings.campaign.clone_from(&campaign.key));
        state.navigate(&[]);
        state.guard();
    };
    fragment()
        .child(names(state, draft, || {}))
        .child(paragraph(state, "advice", &key("ui.campaign-advice")))
        .child(
            button("main-button page-button")
                .text(&state.say("ui.start-campaign"))
                .on_click(start),
        )
}

pub(super) fn campaign(state: State, subject: &str) -> View {
    let Some(campaign) = state.shared().shelf.borrow().campaign(subject) else {
        return paragraph(state, "", &key("ui.no-such-campaign"));
    };
    let (draft, label) = (StoredValue::new(campaign), state.say("ui.joins"));
    let is_current = move || state.now().settings.campaign == draft.get_value().key;
    let toggle = move || {
        let current = if is_current() {
            String::new()
        } else {
            draft.get_value().key
        };
        state.change_settings(&|settings| settings.campaign.clone_from(&current));
    };
    fragment()
        .child(names(state, draft, move || save(state, &draft.get_value())))
        .child(
            switch(&label, span("beside").text(&label))
                .live_flag("aria-checked", is_current)
                .on_click(toggle),
        )
        .child(chip(state, &key("ui.delete-campaign"), move || {
            spawn_local(delete(state, draft.get_value().key));
        }))
}

async fn delete(state: State, campaign: String) {
    let (all, _) = store::everything(state).await;
    let belongs = |key: &str, value: &Value| {
        value.get("campaign").and_then(Value::as_str) == Some(&campaign)
            && Entry::read(key, value).is_some()
    };
    let battles = all
        .into_iter()
        .filter(|(key, value)| belongs(key, value))
        .map(|(key, _)| key);
    store::delete(
        state,
        battles.chain([campaign.clone()]).collect(),
        move || state.open(Screen::History),
    );
}
