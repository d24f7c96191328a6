//! A die: flat when it has settled, and a cube or a spinning shape while it tumbles.

use leptos::prelude::*;
use splatter_core::Die;

use super::picture::Symbol;
use crate::context::use_translator;

/// How many ways of spinning `dice.css` has.
const SPINS: u32 = 4;

/// The class that gives a die's face its outline.
fn face_class(die: &Die) -> &'static str {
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
    let rgb = u32::from_str_radix(color.trim_start_matches('#'), 16).unwrap_or(0);
    let [_, red, green, blue] = rgb.to_be_bytes().map(u32::from);
    2 * red * red + 7 * green * green + blue * blue < 10 * 125 * 125
}

/// One face of a die, by its index among the die's faces. It fills an element of the class `die`.
#[component]
pub fn DieFace(die: Die, index: usize) -> impl IntoView {
    let face = &die.faces()[index];
    let symbols = |class: &'static str| {
        let symbols = face
            .symbols
            .iter()
            .map(|term| view! { <Symbol term=term.clone() /> }.into_any());
        let has_many = face.symbols.len() > 2;
        view! { <div class=class data-many=has_many>{symbols.collect_view()}</div> }.into_any()
    };
    let own = |class: &'static str| {
        view! { <div class=class><Symbol term=face.term.clone() /></div> }.into_any()
    };
    let has_own = face.term.art().or(face.term.image()).is_some() || face.number.is_some();
    let content = match (has_own, face.symbols.is_empty()) {
        (true, true) => own("face-main"),
        (true, false) => vec![own("face-top"), symbols("face-marks")].into_any(),
        (false, _) => symbols("face-main"),
    };
    let color = die.term().color();
    view! {
        <div
            class=face_class(&die)
            part="face"
            style=("--body", color.map(String::from))
            data-dark=color.is_some_and(is_dark)
        >
            {content}
        </div>
    }
}

/// A die on its way to showing the face at `index`. Any number will do for `spin`.
#[component]
pub fn TumblingDie(die: Die, index: usize, spin: u32) -> impl IntoView {
    let sides = die.sides();
    let first = (0..sides)
        .find(|side| die.face_on(*side) == index)
        .unwrap_or(0);
    // The face that it will land on comes first, then its neighbours.
    let faces = (0..sides.min(6)).map(|step| {
        view! { <DieFace die=die.clone() index=die.face_on((first + step) % sides) /> }.into_any()
    });
    view! {
        <div class="toss" data-spin=(spin % SPINS).to_string()>
            <div class=if sides == 6 { "cube" } else { "spinner" }>{faces.collect_view()}</div>
        </div>
    }
}

/// All of a die's sides in a row.
#[component]
pub fn DieSides(die: Die) -> impl IntoView {
    let t = use_translator();
    let sides = (0..die.sides()).map(|side| {
        let index = die.face_on(side);
        view! {
            <div class="die" role="img" aria-label=t.text(die.faces()[index].term.name())>
                <DieFace die=die.clone() index />
            </div>
        }
        .into_any()
    });
    view! { <div class="die-sides">{sides.collect_view()}</div> }
}
