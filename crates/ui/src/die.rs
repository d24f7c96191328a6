//! A die: flat when it has settled, and a cube or a spinning shape while it tumbles.

use splatter_core::{Die, Face};

use crate::art::{is_picture, picture};
use crate::controls::{block, span};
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
fn symbol(name: &str) -> AnyView {
    if is_picture(name) {
        return picture(Some(name));
    }
    let letters: String = name.chars().take(4).collect();
    span(if letters.chars().count() > 2 { "letters letters-long" } else { "letters" }, letters.into_any())
}

pub(crate) fn flat(die: &Die, face: &Face) -> AnyView {
    let symbols: Vec<AnyView> = face.symbols.iter().map(|term| symbol(term.art().unwrap_or(term.id()))).collect();
    let content = match face.term.art().or(face.number.map(|_| face.term.id())) {
        Some(main) if symbols.is_empty() => vec![block("face-main", vec![symbol(main)])],
        Some(main) => vec![block("face-top", vec![symbol(main)]), block("face-marks", symbols)],
        None => vec![block("face-main", symbols)],
    };
    block(shape(die), content)
}

/// The die on its way to showing the face at `place`. `spin` varies the path from die to die.
pub(crate) fn tumbling(die: &Die, place: usize, delay: u32, spin: u32) -> AnyView {
    let sides = die.sides();
    let first = (0..sides).find(|side| die.face_on(*side) == place).unwrap_or(0);
    // The face that it will land on comes first, then its neighbours.
    let faces = (0..sides.min(6)).map(|step| flat(die, &die.faces()[die.face_on((first + step) % sides)])).collect();
    view! {
        <div class="toss" style=("--delay", format!("{delay}ms")) data-spin=(spin % 4).to_string()>
            {block(if sides == 6 { "cube" } else { "spinner" }, faces)}
        </div>
    }
    .into_any()
}
