//! The muster screen: the core's form, drawn.

mod entry;
mod field;
mod rows;

use splatter_core::form::{Form, RowKey};
use splatter_core::{Game, Muster};

pub(crate) use self::entry::{Range, entry};
use self::rows::{Line, lines};
use crate::controls::{block, icon_button, live, paragraph, span, truth};
use crate::prelude::*;

pub(crate) fn muster(state: State) -> AnyView {
    let per_game = move || {
        let game = state.signals().game.get();
        untrack(|| contents(state, &game))
    };
    view! { <section class="muster" aria-label=state.say("ui.muster")>{live(per_game)}</section> }.into_any()
}

fn contents(state: State, game: &Game) -> AnyView {
    let form = state.signals().form;
    let is_correcting = Memo::new(move |_| state.is_correcting() && !state.is_showing_result());
    let (is_open, touched) = (RwSignal::new(false), RwSignal::new(Vec::<RowKey>::new()));
    let part = |pick: fn(&Form) -> Vec<Line>| lines(state, Memo::new(move |_| pick(&form.read())), touched);
    let folded = Memo::new(move |_| folded(&form.read(), is_open.get(), &touched.read()));

    let fold = (!form.read().folds.is_empty()).then(|| {
        let toggle = move |_| {
            touched.set(Vec::new());
            is_open.update(|is_open| *is_open = !*is_open);
        };
        view! {
            <button type="button" class="chip fold" aria-expanded=move || truth(is_open.get()) on:click=toggle>
                {state.say("ui.fold")}
                {icon("down")}
            </button>
        }
        .into_any()
    });
    let notes = move || block("notes", form.read().notes.iter().map(|note| paragraph(state, "note", &state.tell(note))).collect());
    vec![
        live(move || is_correcting.get().then(|| paragraph(state, "banner", &state.say("ui.correcting"))).into_any()),
        part(|form| form.settings.iter().map(|row| Line::Row(row.key)).collect()),
        form.read().headings.is_some().then(|| headings(state, is_correcting)).into_any(),
        part(|form| form.rows.iter().map(|row| Line::Row(row.key)).collect()),
        form.read().has_worksheet.then(|| worksheets(state)).into_any(),
        live(notes),
        block("chips", fold.into_iter().chain(relatives(state, game)).collect()),
        lines(state, folded, touched),
        live(move || offer(state)),
    ]
    .into_any()
}

/// With the fold closed, a rare row shows while it is set. One that was just unset stays too, so that
/// nothing moves under the finger.
fn folded(form: &Form, is_open: bool, touched: &[RowKey]) -> Vec<Line> {
    let mut lines = Vec::new();
    for fold in &form.folds {
        lines.extend(is_open.then(|| Line::Title(fold.title.code())));
        let shown = fold.rows.iter().filter(|row| is_open || row.is_set() || touched.contains(&row.key));
        lines.extend(shown.map(|row| Line::Row(row.key)));
    }
    lines
}

fn headings(state: State, is_correcting: Memo<bool>) -> AnyView {
    let form = state.signals().form;
    let heading = move |side: Side| {
        live(move || {
            let Some(heading) = form.read().headings.as_ref().map(|both| both[side].clone()) else { return ().into_any() };
            let count = heading.count.map(|count| format!(" · {count}")).unwrap_or_default();
            let army = heading.army.map(|army| state.words().text(army.name()));
            let details: Vec<String> = army.into_iter().chain(heading.start.map(|start| state.tell(&start))).collect();
            view! {
                <div class="heading" data-side=side.id()>
                    <h2>{state.tell(&key("side").with("side", side)) + &count}</h2>
                    {(!details.is_empty()).then(|| paragraph(state, "start", &details.join(". ")))}
                </div>
            }
            .into_any()
        })
    };
    let swap = move || {
        let before = state.signals().muster.get();
        let mut there_and_back = before.clone();
        there_and_back.swap();
        there_and_back.swap();
        // Swapping again undoes a swap, unless it had to drop something.
        state.edit(there_and_back != before, &Muster::swap);
        if form.read().has_worksheet {
            state.change_worksheets(&|sheets| sheets.swap());
        }
    };
    // Dice already thrown belong to their side.
    let swap = live(move || (!is_correcting.get()).then(|| icon_button("swap", state.say("ui.swap"), swap)).into_any());
    block("headings", vec![heading(Side::Attacker), swap, heading(Side::Defender)])
}

fn worksheets(state: State) -> AnyView {
    let open = |(side, screen): (Side, Screen)| {
        let label = state.tell(&key("ui.worksheet-of").with("side", side));
        view! {
            <button type="button" class="chip" data-side=side.id() aria-label=label on:click=move |_| state.open(screen)>
                {state.say("ui.worksheet")}
            </button>
        }
        .into_any()
    };
    block("worksheets", Side::BOTH.into_iter().zip([Screen::AttackerWorksheet, Screen::DefenderWorksheet]).map(open).collect())
}

/// A game's side rolls, or a side roll's game and its other side rolls.
fn relatives(state: State, game: &Game) -> Vec<AnyView> {
    let main = game.part_of().unwrap_or(game);
    let others = Game::built_in().iter().filter(|other| *other != game && other.part_of().unwrap_or(other) == main);
    let chip = |other: &'static Game| {
        let name = state.words().text(other.variant().unwrap_or(other.name()));
        button("chip", name.into_any(), move || state.choose_game(other))
    };
    others.map(chip).collect()
}

/// One quiet line: on the first run the offer of other rules, and later the way back to the last result.
fn offer(state: State) -> AnyView {
    let link = |text: String| vec![span("link-text", text.into_any()), icon("on")].into_any();
    let verdict = state.record().and_then(|record| record.report().verdict.clone());
    if let Some(verdict) = verdict.filter(|_| !state.is_correcting() && !state.is_showing_result()) {
        let text = state.tell(&key("ui.last-roll").with("verdict", verdict));
        return button("link last-roll", link(text), move || state.open(Screen::Result));
    }
    let inviting = Game::built_in().iter().find_map(|game| Some((game, game.invitation()?)));
    match inviting.filter(|_| !state.signals().settings.read().invited) {
        Some((game, text)) => button("link", link(state.words().text(text)), move || state.choose_game(game)),
        None => ().into_any(),
    }
}
