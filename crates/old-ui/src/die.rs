//! A die: flat when it has settled, and a cube or a spinning shape while it tumbles.

use splatter_core::{Die, Face};

use crate::art::symbol;
use crate::prelude::*;

/// The class that gives a die its outline.
fn shape(die: &Die) -> &'static str {
    match die.sides() {
        6 => "face",
        4 => "face face-triangle",
        8 => "face face-octagon",
        10 => "face face-kite",
        12 | 20 => "face face-hexagon",
        _ => "face face-round",
    }
}

/// Whether white reads better than black on a colour.
fn is_dark(color: &str) -> bool {
    let [_, red, green, blue] = u32::from_str_radix(color.trim_start_matches('#'), 16)
        .unwrap_or(0)
        .to_be_bytes()
        .map(u32::from);
    2 * red * red + 7 * green * green + blue * blue < 10 * 125 * 125
}

pub(crate) fn flat(die: &Die, face: &Face) -> View {
    let symbols = |class| {
        face.symbols.iter().fold(
            div(class).flag("data-many", face.symbols.len() > 2),
            |all, term| all.child(symbol(term)),
        )
    };
    let color = die.term().color();
    let flat = div(shape(die))
        .attr("part", "face")
        .style("--body", color)
        .flag("data-dark", color.is_some_and(is_dark));
    let has_own = face.term.art().or(face.term.image()).is_some() || face.number.is_some();
    match (has_own, face.symbols.is_empty()) {
        (true, true) => flat.child(div("face-main").child(symbol(&face.term))),
        (true, false) => flat
            .child(div("face-top").child(symbol(&face.term)))
            .child(symbols("face-marks")),
        (false, _) => flat.child(symbols("face-main")),
    }
}

/// The die on its way to showing the face at `place`, by one of four paths.
pub(crate) fn tumbling(die: &Die, place: usize, path: u32) -> View {
    let sides = die.sides();
    let first = (0..sides)
        .find(|side| die.face_on(*side) == place)
        .unwrap_or(0);
    let mut body = div(if sides == 6 { "cube" } else { "spinner" });
    // The face that it will land on comes first, then its neighbours.
    for step in 0..sides.min(6) {
        body.add(flat(die, &die.faces()[die.face_on((first + step) % sides)]));
    }
    div("toss")
        .attr("data-spin", &(path % 4).to_string())
        .child(body)
}

/// All of a die's sides in a row.
pub(crate) fn every_side(state: State, die: &Die) -> View {
    (0..die.sides()).fold(div("die-sides"), |all, side| {
        let face = &die.faces()[die.face_on(side)];
        all.child(
            div("die")
                .attr("role", "img")
                .attr("aria-label", &state.words().text(face.term.name()))
                .child(flat(die, face)),
        )
    })
}
