//! A saved battle: its label, whose it is, and its dice.

use splatter_logbook::{Campaign, Entry, Seat};

use super::campaign::campaign_name;
use super::store::{self, edit_battle};
use super::{browser, chip, later, take_up, text_box};
use crate::controls::segments;
use crate::muster::player_name;
use crate::prelude::*;
use crate::result::replay;

const LONGEST_LABEL: u32 = 120;

pub(super) fn battle(state: State, subject: String) -> View {
    later(store::battle(state, subject), move |entry| match entry {
        Some(entry) => saved(state, entry),
        None => paragraph(state, "", &key("ui.no-such-battle")),
    })
}

fn saved(state: State, entry: &Entry) -> View {
    let [for_label, for_share, for_delete] = [(); 3].map(|()| entry.key.clone());
    let label = move |label: String| {
        edit_battle(state, &for_label, move |entry| {
            entry.label.clone_from(&label)
        })
    };
    let (own, muster) = (entry.clone(), entry.muster().clone());
    let first = match entry.is_unfinished() {
        true => chip(state, &key("ui.resume"), move || resume(state, &own)),
        false => chip(state, &key("ui.share"), move || {
            state.open_on(Screen::Share, &for_share)
        }),
    };
    let delete = move || {
        store::delete(state, vec![for_delete.clone()], move || {
            // The history is where a deletion is undone.
            state.back();
            state.open(Screen::History);
        });
    };
    let about = [
        state.tell(&crate::pages::title(entry.game())),
        browser::date(entry.time, state.words().language, true),
    ];
    fragment()
        .child(text_box(
            &state.say("ui.label"),
            &entry.label,
            &state.say("ui.label-hint"),
            LONGEST_LABEL,
            label,
        ))
        .child(
            div("chips")
                .child(first)
                .child(chip(state, &key("ui.use-muster"), move || {
                    take_up(state, &muster)
                }))
                .child(chip(state, &key("ui.delete"), delete)),
        )
        .child(replay(state, &entry.record))
        .child(el("p", "advice").text(&about.join(" · ")))
        .child(belonging(state, entry))
}

/// An unfinished battle that it displaces stays in the history, and can be resumed in its turn.
fn resume(state: State, entry: &Entry) {
    state.choose_game(entry.game());
    state.shelve_last(entry);
    state.lay_out(entry.game(), Some(entry));
    state.open(Screen::Result);
}

/// The game that the battle belongs to, and which of its players attacked.
fn belonging(state: State, entry: &Entry) -> View {
    let campaigns = state.shared().shelf.borrow().campaigns();
    if campaigns.is_empty() {
        return fragment();
    }
    let (chosen, attacker) = (
        RwSignal::new(entry.campaign.clone()),
        RwSignal::new(entry.attacker),
    );
    let subject = StoredValue::new(entry.key.clone());
    let option = |key: &str, name: &str| {
        el("option", "")
            .attr("value", key)
            .flag("selected", key == entry.campaign)
            .text(name)
    };
    let choose = move |event: &web_sys::Event| {
        let campaign = event_target_value(event);
        chosen.set(campaign.clone());
        edit_battle(state, &subject.get_value(), move |entry| {
            entry.campaign.clone_from(&campaign)
        });
    };
    let select = el("select", "")
        .on("change", choose)
        .child(option("", &state.say("ui.no-campaign")));
    let select = campaigns.iter().fold(select, |all, campaign| {
        all.child(option(&campaign.key, &campaign_name(state, campaign)))
    });
    let players = move |campaign: Campaign| {
        let attacked = Seat::BOTH
            .map(|seat| key("ui.attacked").with("name", player_name(state, Some(&campaign), seat)));
        let choose = move |place: usize| {
            attacker.set(Seat::BOTH[place]);
            edit_battle(state, &subject.get_value(), move |entry| {
                entry.attacker = Seat::BOTH[place]
            });
        };
        segments(
            state,
            &state.say("ui.who-attacked"),
            &attacked,
            move || attacker.get() as usize,
            choose,
        )
    };
    let campaign = move || state.shared().shelf.borrow().campaign(&chosen.get());
    let label = el("label", "text-box").child(span("").text(&state.say("ui.campaign")));
    fragment()
        .child(label.child(span("select").child(select).child(icon("down"))))
        .child(keyed(campaign, move || {
            campaign().map_or_else(fragment, players)
        }))
}
