//! A die: flat when it has settled, and a cube or a spinning shape while it tumbles.

use splatter_core::{Die, Face};

use crate::art::is_picture;
use crate::prelude::*;

/// The class that gives a die its outline.
fn shape(die: &Die) -> &'static str {
    match die.sides() {
        6 => "face",
        4 => "face face-triangle",
        8 | 10 => "face face-kite",
        12 | 20 => "face face-hexagon",
        _ => "face face-round",
    }
}

/// A picture, or else the start of its name as lettering.
fn symbol(name: &str) -> View {
    if is_picture(name) {
        return picture(Some(name));
    }
    let letters: String = name.chars().take(4).collect();
    span(if letters.len() > 2 { "letters letters-long" } else { "letters" }).text(&letters)
}

pub(crate) fn flat(die: &Die, face: &Face) -> View {
    let symbols = |class| {
        face.symbols.iter().fold(div(class), |all, term| all.child(symbol(term.art().unwrap_or(term.id()))))
    };
    let flat = div(shape(die)).attr("part", "face");
    match face.term.art().or(face.number.map(|_| face.term.id())) {
        Some(main) if face.symbols.is_empty() => flat.child(div("face-main").child(symbol(main))),
        Some(main) => flat.child(div("face-top").child(symbol(main))).child(symbols("face-marks")),
        None => flat.child(symbols("face-main")),
    }
}

/// The die on its way to showing the face at `place`, from `delay` milliseconds on.
pub(crate) fn tumbling(die: &Die, place: usize, delay: u32) -> View {
    let sides = die.sides();
    let first = (0..sides).find(|side| die.face_on(*side) == place).unwrap_or(0);
    let mut body = div(if sides == 6 { "cube" } else { "spinner" });
    // The face that it will land on comes first, then its neighbours.
    for step in 0..sides.min(6) {
        body.add(flat(die, &die.faces()[die.face_on((first + step) % sides)]));
    }
    let path = (delay / 7 + place as u32) % 4;
    div("toss").attr("data-spin", &path.to_string()).var("--wait", move || delay as i32).child(body)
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
