//! The pages that only the app has: the history, sharing, and play at the table.

mod backup;
mod battle;
mod campaign;
mod embed;
mod history;
mod link;
mod luck;
mod menu;
mod real_dice;
mod share;
mod store;
pub(crate) mod summary;

use std::rc::Rc;

use splatter_core::{Game, Muster};
use splatter_logbook::{Refusal, without_images};
use wasm_bindgen_futures::spawn_local;

pub(crate) use self::link::open_link;
pub(crate) use self::store::Book;
use crate::browser;
use crate::prelude::*;
use crate::view::Reactive;

pub(crate) fn page(state: State, screen: Screen) -> (Phrase, View) {
    let subject = state.now().subject.to_string();
    match screen {
        Screen::Menu => (key("ui.menu"), menu::menu(state)),
        Screen::RealDice => (key("ui.real-dice"), real_dice::real_dice(state)),
        Screen::History => (key("ui.history"), history::history(state)),
        Screen::Battle => (key("ui.battle"), battle::battle(state, subject)),
        Screen::Campaign if subject.is_empty() => {
            (key("ui.new-campaign"), campaign::new_campaign(state))
        }
        Screen::Campaign => (key("ui.campaign"), campaign::campaign(state, &subject)),
        Screen::Luck => (key("ui.luck"), luck::luck(state, subject)),
        Screen::Backup => (key("ui.backup"), backup::backup(state)),
        Screen::Share => (key("ui.share"), share::share(state, subject)),
        Screen::Link if subject.is_empty() => (key("ui.paste"), link::paste(state)),
        Screen::Link => (key("ui.link"), link::link(state, &subject)),
        Screen::Embed => (key("ui.embed"), embed::embed(state)),
        _ => crate::pages::page(state, screen),
    }
}

/// Draws what `work` comes to, once it has.
fn later<T: 'static>(
    work: impl Future<Output = T> + 'static,
    draw: impl Fn(&T) -> View + Send + Sync + 'static,
) -> View {
    let outcome = RwSignal::new_local(None::<Rc<T>>);
    spawn_local(async move { drop(outcome.try_set(Some(Rc::new(work.await)))) });
    keyed(
        move || outcome.get().is_some(),
        move || {
            outcome
                .get()
                .map_or_else(fragment, |outcome| draw(&outcome))
        },
    )
}

pub(crate) fn chip(state: State, label: &Phrase, press: impl Fn() + 'static) -> View {
    button("chip").text(&state.tell(label)).on_click(press)
}

/// A paragraph that is read out when it changes.
pub(crate) fn status(state: State, phrase: impl Reactive<Option<Phrase>>) -> View {
    let text = move || {
        phrase()
            .map(|phrase| state.tell(&phrase))
            .unwrap_or_default()
    };
    el("p", "status")
        .attr("role", "status")
        .child(live_text(text))
}

/// A labelled line of text, which is handed to `set` at every keystroke.
fn text_box(
    label: &str,
    text: &str,
    hint: &str,
    longest: u32,
    set: impl Fn(String) + 'static,
) -> View {
    let input = el("input", "")
        .attr("type", "text")
        .attr("autocomplete", "off")
        .attr("maxlength", &longest.to_string())
        .attr("placeholder", hint)
        .attr("value", text)
        .on("input", move |event| set(event_target_value(event)));
    el("label", "text-box")
        .child(span("").text(label))
        .child(input)
}

/// Why a link, or else a file, was refused.
fn refusal(refusal: &Refusal, is_link: bool) -> Phrase {
    let phrase = match (refusal, is_link) {
        (Refusal::Foreign, true) => key("ui.link-foreign"),
        (Refusal::Foreign, false) => key("ui.file-foreign"),
        (Refusal::Damaged(_), true) => key("ui.link-damaged"),
        (Refusal::Damaged(_), false) => key("ui.file-damaged"),
        (Refusal::Garbled, _) => key("ui.file-garbled"),
        (Refusal::Newer, _) => key("ui.from-newer"),
        (Refusal::TooLarge, true) => key("ui.link-too-large"),
        (Refusal::TooLarge, false) => key("ui.file-too-large"),
    };
    match refusal {
        Refusal::Damaged(cause) if !cause.is_empty() => key("ui.because")
            .with("what", phrase)
            .with("cause", cause.clone()),
        _ => phrase,
    }
}

/// Makes these the forces of the next battle, unless that would displace one in progress.
fn take_up(state: State, muster: &Muster) {
    let muster = &with_images(state, muster).unwrap_or_else(|| muster.clone());
    if store::is_in_progress(state, muster.game()) {
        return state.notify(&key("ui.in-progress"));
    }
    state.choose_game(muster.game());
    state.replace_muster(muster.clone(), true);
}

/// A link has no images. This is its muster in the user's own copy of the game, if there is one.
fn with_images(state: State, muster: &Muster) -> Option<Muster> {
    let (mut battle, plain) = (muster.to_value(), without_images(muster.game().to_value()));
    let own = state.shared().shelf.borrow().own_games();
    battle.insert(
        "game",
        own.iter()
            .map(Game::to_value)
            .find(|file| without_images(file.clone()) == plain)?,
    );
    Muster::read(&battle).ok()
}
