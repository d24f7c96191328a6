//! A die at rest, seen from straight above.

use std::fmt::Write;
use std::sync::OnceLock;

use leptos::prelude::*;
use splatter_core::{Die, Term};
use splatter_motion::{Pose, Shape, Vec2};
use splatter_session::display::{PIP_SIZE, is_dark, marks, pips};

use super::picture::Symbol;
use crate::context::use_translator;

/// How much of its die's [`shade`] a face has, when it has no light.
pub(crate) const FACE_SHADE: f32 = 0.68;

/// How dark a die's body is between its faces, from 0 to 1. A ball shows much more of that than its edges.
pub(crate) fn shade(shape: Shape) -> f32 {
    if shape == Shape::Ball { 0.26 } else { 0.52 }
}

/// What makes a flat element look like a solid other than a cube, in thousandths of its width.
struct Facets {
    /// A CSS polygon.
    outline: String,
    /// SVG that shades each face.
    shading: String,
    /// How far the top face's middle is below the element's.
    middle: String,
    picture_size: String,
}

impl Facets {
    /// A pointed die is this much wider than a cube. `dice.css` has the same.
    const WIDTH: f32 = 1.1;

    fn of(shape: Shape) -> Option<&'static Facets> {
        static ALL: [OnceLock<Facets>; Shape::ALL.len()] =
            [const { OnceLock::new() }; Shape::ALL.len()];
        (shape != Shape::Cube).then(|| ALL[shape as usize].get_or_init(|| Facets::new(shape)))
    }

    fn new(shape: Shape) -> Facets {
        let pose = Pose::in_row(shape, 0, Vec2::splat(500.0), 1000.0 / Facets::WIDTH);
        let view = pose.view();
        let points = |points: &[Vec2], unit: &str| {
            let point = |point: &Vec2| format!("{}{unit} {}{unit}", point.x as i32, point.y as i32);
            points.iter().map(point).collect::<Vec<_>>().join(",")
        };
        let mut edges = format!("M{}Z", points(&view.outline, ""));
        let mut shading = String::new();
        for face in &view.faces {
            let outline = shape.solid().face_outline;
            let outline = points(
                &outline.map(|point| face.transform.transform_point2(point)),
                "",
            );
            let opacity = (100.0 * shade(shape) * FACE_SHADE * (1.0 - face.light)) as u32;
            let _ = write!(edges, "M{outline}Z");
            let _ = write!(
                shading,
                r#"<path fill-opacity="{opacity}%" d="M{outline}Z"/>"#
            );
        }
        let opacity = (100.0 * shade(shape)) as u32;
        let _ = write!(
            shading,
            r#"<path fill-rule="evenodd" fill-opacity="{opacity}%" d="{edges}"/>"#
        );
        Facets {
            outline: format!("polygon({})", points(&view.outline, "e-1%")),
            shading,
            middle: (((pose.position.y - 500.0) * Facets::WIDTH) as i32).to_string(),
            picture_size: ((shape.solid().picture_size * 1000.0) as i32).to_string(),
        }
    }
}

/// One face of a die, by its index among the die's faces. It fills an element of the class `die`.
#[component]
pub fn DieFace(die: Die, index: usize) -> impl IntoView {
    let unless_default = |value: i32, usual: i32| (value != usual).then(|| value.to_string());
    let mark_at = |x: i32, y: i32, size: i32, term: Option<&Term>| {
        view! {
            <span
                class=if term.is_some() { "mark" } else { "mark pip" }
                style=("--x", unless_default(x, 0))
                style=("--y", unless_default(y, 0))
                style=("--size", unless_default(size, 100))
            >
                {term.map(|term| view! { <Symbol term=term.clone() /> })}
            </span>
        }
        .into_any()
    };
    let face = &die.faces()[index];
    let mut drawn = Vec::new();
    if let Some(pips) = pips(&die, face) {
        for (x, y) in pips {
            drawn.push(mark_at(x, y, PIP_SIZE, None));
        }
    } else {
        for mark in marks(face) {
            drawn.push(mark_at(mark.x, mark.y, mark.size, Some(mark.term)));
        }
    }
    let facets = Facets::of(Shape::of(die.sides()));
    let shading = facets.map(|facets| {
        let shading = facets.shading.as_str();
        view! { <svg class="facets" viewBox="0 0 1000 1000" aria-hidden="true" inner_html=shading /> }.into_any()
    });
    let color = die.term().color();
    view! {
        <div
            class=if facets.is_some() { "face face-solid" } else { "face" }
            part="face"
            style=("--body", color.map(String::from))
            style=("--outline", facets.map(|facets| facets.outline.clone()))
            style=("--middle", facets.map(|facets| facets.middle.clone()))
            style=("--picture", facets.map(|facets| facets.picture_size.clone()))
            data-dark=color.is_some_and(is_dark)
        >
            {shading}
            {drawn}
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
