//! The app's menu, which adds the history, links, the table's switches and installing to a guest's.

use wasm_bindgen_futures::spawn_local;

use super::chip;
use crate::controls::heading;
use crate::host::Sense;
use crate::pages::games::workshop_link;
use crate::pages::menu::{display, page_link, setting, switch_for};
use crate::prelude::*;
use crate::state::{SENSES, Switch};

pub(super) fn menu(state: State) -> View {
    let pages = [
        (key("ui.history"), Screen::History),
        (key("ui.share-muster"), Screen::Share),
        (key("ui.paste"), Screen::Link),
        (key("ui.games"), Screen::Games),
        (key("ui.rules"), Screen::Rules),
        (key("ui.embed"), Screen::Embed),
        (key("ui.about"), Screen::About),
    ];
    fragment()
        .child(
            pages
                .iter()
                .fold(div("menu-links"), |all, (title, screen)| {
                    all.child(page_link(state, title, *screen))
                })
                .child(workshop_link(state, "link menu-link", &key("ui.workshop"))),
        )
        .child(heading(state, &key("ui.at-the-table")))
        .child(setting(state, &key("ui.real-dice"), Switch::RealDice))
        .child(setting(state, &key("ui.facing"), Switch::Facing))
        .child(SENSES.iter().fold(fragment(), |all, (sense, switch)| {
            all.child(self::sense(state, *sense, *switch))
        }))
        .child(display(state))
        .child(keyed(
            move || state.now().installation,
            move || installing(state),
        ))
}

fn sense(state: State, sense: Sense, switch: Switch) -> View {
    let Some(device) = state
        .shared()
        .host
        .device
        .clone()
        .filter(|device| device.has(sense))
    else {
        return fragment();
    };
    let label = match sense {
        Sense::Awake => key("ui.awake"),
        Sense::Sound => key("ui.sound"),
        Sense::Vibration => key("ui.vibration"),
        Sense::Shake => key("ui.shake"),
    };
    let set = move |on| state.change_settings(&|settings| settings.set(switch, on));
    switch_for(state, &label, switch).on_click(move || {
        if state.now().settings.is_on(switch) {
            return set(false);
        }
        let asking = device.permit(sense);
        spawn_local(async move {
            if asking.await {
                set(true)
            } else {
                state.notify(&key("ui.not-permitted"))
            }
        });
    })
}

fn installing(state: State) -> View {
    let installation = state.now().installation;
    let mut all = fragment().child(heading(state, &key("ui.offline")));
    if installation.is_offered {
        all.add(chip(state, &key("ui.install"), move || {
            state
                .shared()
                .host
                .device
                .iter()
                .for_each(|device| device.install());
        }));
    }
    if installation.is_by_hand {
        all.add(paragraph(state, "", &key("ui.install-by-hand")));
    }
    let standing = if installation.works_offline {
        key("ui.works-offline")
    } else {
        key("ui.needs-network")
    };
    all.child(paragraph(state, "advice", &standing))
}
