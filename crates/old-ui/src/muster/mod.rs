//! The muster screen: the core's form, drawn.

mod entry;
mod field;
mod players;
mod rows;

use splatter_core::Game;

pub(crate) use self::entry::{Range, entry, stepper};
pub(crate) use self::players::player_name;
use self::rows::{Part, lines};
use crate::controls::{icon_button, link};
use crate::die::every_side;
use crate::prelude::*;
use crate::state::Switch;

pub(crate) fn muster(state: State) -> View {
    let contents = keyed(move || state.now().game().clone(), move || contents(state));
    region(state, "muster", &state.say("ui.muster"))
        .var("--rows", move || state.now().desk.form.rows.len() as i32)
        .child(contents)
}

fn contents(state: State) -> View {
    let model = state.now();
    let form = &model.desk.form;
    let die = move || state.now().desk.form.die.clone();
    let notes = move || state.now().desk.form.notes.clone();
    let draw_notes = move || {
        notes().iter().fold(div("notes"), |all, note| {
            all.child(paragraph(state, "note", note))
        })
    };
    let is_beside_result = move || !state.now().is_correcting() || state.now().is_showing_result();
    fragment()
        .child(
            paragraph(state, "banner", &key("ui.correcting")).live_flag("hidden", is_beside_result),
        )
        .child(update(state))
        .child(lines(state, Part::Settings, 0))
        .child(if form.headings.is_some() {
            headings(state)
        } else {
            fragment()
        })
        .child(lines(state, Part::Forces, 0))
        .child(if form.has_worksheet && !model.is_locked {
            worksheets(state)
        } else {
            fragment()
        })
        .child(
            div("chips")
                .flag("hidden", model.is_locked)
                .child(players::attacker(state))
                .child(if form.folds.is_empty() {
                    fragment()
                } else {
                    fold(state)
                })
                .child(relatives(state, model.game())),
        )
        .child(lines(state, Part::Folded, 0))
        .child(keyed(die, move || {
            die().map_or_else(fragment, |die| every_side(state, &die))
        }))
        .child(keyed(notes, draw_notes))
        .child(last_roll(state))
        .child(invitation(state))
}

fn fold(state: State) -> View {
    button("chip fold")
        .live_flag("aria-expanded", move || state.now().is_unfolded)
        .on_click(move || {
            state.update(&|model| {
                (model.is_unfolded, model.touched) = (!model.is_unfolded, Vec::new())
            });
        })
        .text(&state.say("ui.fold"))
        .child(icon("down"))
}

fn headings(state: State) -> View {
    let heading = move |side: Side| {
        let heading = move || {
            state
                .now()
                .desk
                .form
                .headings
                .as_ref()
                .map(|both| both[side].clone())
                .unwrap_or_default()
        };
        let title = move || {
            let title = heading().count.map_or_else(
                || key("side"),
                |count| key("ui.side-of").with("count", count),
            );
            state.tell(&title.with("side", side))
        };
        let details = move || {
            let heading = heading();
            let army = heading
                .army
                .map(|army| state.words().text(army.name()) + ". ");
            army.unwrap_or_default()
                + &heading
                    .start
                    .map(|start| state.tell(&start))
                    .unwrap_or_default()
        };
        let details = if heading().start.is_some() {
            el("p", "start").child(live_text(details))
        } else {
            fragment()
        };
        div("heading")
            .attr("data-side", side.id())
            .child(el("h2", "").child(live_text(title)))
            .child(details)
    };
    // Dice already thrown belong to their side.
    let swap = icon_button("swap", &state.say("ui.swap")).live_flag("data-waiting", move || {
        state.now().is_correcting() || state.now().is_locked
    });
    div("headings")
        .child(heading(Side::Attacker))
        .child(swap.on_click(move || state.swap()))
        .child(heading(Side::Defender))
}

fn worksheets(state: State) -> View {
    let open = |side: Side, screen| {
        let label = state.tell(&key("ui.worksheet-of").with("side", side));
        button("chip")
            .attr("aria-label", &label)
            .text(&state.say("ui.worksheet"))
            .on_click(move || state.open(screen))
    };
    div("worksheets")
        .child(open(Side::Attacker, Screen::AttackerWorksheet))
        .child(open(Side::Defender, Screen::DefenderWorksheet))
}

/// A game's side rolls, or a side roll's game and its other side rolls.
fn relatives(state: State, game: &Game) -> View {
    let (main, mut chips) = (game.part_of().unwrap_or(game), fragment());
    for other in Game::at_hand()
        .iter()
        .filter(|other| *other != game && other.part_of().unwrap_or(other) == main)
    {
        let name = state.words().text(other.variant().unwrap_or(other.name()));
        chips.add(
            button("chip")
                .text(&name)
                .on_click(move || state.choose_game(other)),
        );
    }
    chips
}

/// The way back to the last result.
fn last_roll(state: State) -> View {
    let verdict = move || {
        let model = state.now();
        model
            .record()?
            .report()
            .verdict
            .clone()
            .filter(|_| !model.is_correcting() && !model.is_showing_result())
    };
    let draw = move |verdict| {
        link(state, "link", &key("ui.last-roll").with("verdict", verdict))
            .on_click(move || state.open(Screen::Result))
    };
    keyed(verdict, move || verdict().map_or_else(fragment, draw))
}

/// A new version is offered between battles, and not while a reload would lose something unsaved.
fn update(state: State) -> View {
    let is_due = move || {
        let model = state.now();
        model.installation.has_update
            && !model.is_correcting()
            && !model.is_tumbling
            && !model.is_unsaved
    };
    link(state, "link update", &key("ui.update"))
        .live_flag("hidden", move || !is_due())
        .on_click(move || {
            state
                .shared()
                .host
                .device
                .iter()
                .for_each(|device| device.update())
        })
}

/// On the first run, one line that offers other rules.
fn invitation(state: State) -> View {
    let Some((game, text)) = Game::at_hand()[0].invitation() else {
        return fragment();
    };
    let accept = move || {
        // The picker says what is happening until the games are here, or if they cannot be had.
        state.open(Screen::Games);
        state.fetch_annex(Box::new(move |_| {
            Game::read(&game.into())
                .iter()
                .for_each(|game| state.choose_game(game));
        }));
    };
    link(state, "link", &text.into())
        .live_flag("hidden", move || {
            state.now().settings.is_on(Switch::Invited)
        })
        .on_click(accept)
}
