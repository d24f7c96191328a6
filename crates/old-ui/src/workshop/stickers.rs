//! A sheet of faces to print at true size and stick on blank dice.

use splatter_core::Game;

use super::Shop;
use super::form::counter;
use crate::controls::heading;
use crate::die;
use crate::prelude::*;

const MOST_STICKERS: usize = 1200;

pub(super) fn stickers(shop: Shop, game: Game) -> View {
    let (state, title) = (shop.state, shop.title(&game));
    let [size, margin, sets] = [16, 1, 4].map(RwSignal::new);
    let setting = |label: Phrase, limits, value: RwSignal<i32>| {
        counter(
            state,
            &state.tell(&label),
            limits,
            move || value.get(),
            move |new| value.set(new),
        )
    };
    let sheet = move || {
        let sides = game.sheet().dice.iter().flat_map(|die| {
            (0..sets.get()).flat_map(move |_| (0..die.sides()).map(move |side| (die, side)))
        });
        let sticker = |(die, side): (&splatter_core::Die, u32)| {
            div("die").child(die::flat(die, &die.faces()[die.face_on(side)]))
        };
        sides
            .take(MOST_STICKERS)
            .fold(fragment(), |all, side| all.child(sticker(side)))
    };
    let controls = div("page-column unprinted")
        .child(heading(state, &key("ws.stickers-for").with("name", title)))
        .child(setting(key("ws.die-size"), [10, 50], size))
        .child(setting(key("ws.margin"), [0, 3], margin))
        .child(setting(key("ws.sets"), [1, 40], sets))
        .child(paragraph(state, "advice", &key("ws.print-advice")))
        .child(
            button("main-button page-button")
                .text(&state.say("ws.print"))
                .on_click(|| drop(window().print())),
        );
    let paper = div("paper")
        .attr("role", "img")
        .attr("aria-label", &state.say("ws.stickers"))
        .var("--millimetres", move || size.get() - 2 * margin.get())
        .child(div("ruler").text(&state.say("ws.ruler")))
        .child(div("stickers").child(keyed(move || sets.get(), sheet)));
    fragment().child(controls).child(paper)
}
