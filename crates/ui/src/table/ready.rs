//! The dice that lie on the table before a roll. A tap or a flick throws them.

use std::rc::Rc;

use leptos::ev::PointerEvent;
use leptos::html::{Canvas, Div};
use leptos::prelude::*;
use splatter_core::{Die, Side};
use splatter_motion::{Pose, Shape, Vec2, ready_poses, vec2};
use splatter_session::Event;
use splatter_session::display::{ShownDie, ready_dice};
use web_sys::{HtmlCanvasElement, HtmlElement};

use super::canvas::{DiceCanvas, Sprite};
use super::measure::{Ruler, on_resize};
use crate::browser::select_all;
use crate::context::Surroundings;
use crate::runtime::use_session;

/// A finger that has moved this many pixels is flicking.
const FLICK: f32 = 24.0;

/// It is hidden from a screen reader and the keyboard, for which the main button does the same.
#[component]
pub(crate) fn ReadyDice() -> impl IntoView {
    let session = use_session();
    let table = NodeRef::<Div>::new();
    let canvas = NodeRef::<Canvas>::new();
    let dice = session.select(|session| ready_dice(&session.muster().muster));
    let is_stale = Trigger::new();
    // Keeps their bitmaps alive until their images are decoded.
    let sprites = StoredValue::new_local(Vec::new());
    let paint = move || {
        let (table, canvas) = (table.try_get_untracked()??, canvas.get_untracked()?);
        let on_image = Rc::new(move || is_stale.notify());
        sprites.set_value(draw(&table, canvas, &dice.read_untracked(), on_image)?);
        Some(())
    };
    on_resize(table, move || _ = paint());
    Effect::watch(
        move || {
            is_stale.track();
            dice.with(|_| ());
        },
        // Measuring lays the page out, which is left to the frame so that it does not lengthen a tap.
        move |(), _, _| request_animation_frame(move || _ = paint()),
        false,
    );

    let is_alone = session.select(|session| session.game().sheet().sides.len() == 1);
    let felt = move |side: Side| {
        let is_hidden = Memo::new(move |_| dice.read().iter().all(|(thrower, _)| *thrower != side));
        view! { <div class="felt" data-side=side.id() hidden=is_hidden /> }
    };
    let pressed_at = StoredValue::new(None::<Vec2>);
    let position = |event: &PointerEvent| vec2(event.client_x() as f32, event.client_y() as f32);
    let flick = move |event: PointerEvent| {
        let from = pressed_at.get_value().filter(|_| event.buttons() == 1);
        if let Some(moved) = from.map(|from| position(&event) - from)
            && moved.length() > FLICK
        {
            pressed_at.set_value(None);
            session.clock().aim(moved);
            session.send(Event::Throw);
        }
    };
    view! {
        <div
            node_ref=table
            class="ready"
            aria-hidden="true"
            data-in-page=Surroundings::is_widget()
            hidden=session.select(|session| !session.has_ready_dice())
            on:pointermove=flick
            on:pointerleave=move |_| pressed_at.set_value(None)
        >
            <div
                class="sides"
                data-alone=is_alone
                on:pointerdown=move |event| pressed_at.set_value(Some(position(&event)))
                on:click=move |_| session.send(Event::Throw)
            >
                {Side::BOTH.map(felt)}
            </div>
            <canvas node_ref=canvas />
        </div>
    }
}

fn draw(
    table: &HtmlElement,
    canvas: HtmlCanvasElement,
    dice: &[(Side, Vec<Die>)],
    on_image: Rc<dyn Fn()>,
) -> Option<Vec<(Sprite, Pose)>> {
    let ruler = Ruler::new(table)?;
    let felts = select_all(table, ".felt:not([hidden])")
        .into_iter()
        .zip(dice);
    let areas = felts.map(|(felt, (_, dice))| {
        let shapes = dice.iter().map(|die| Shape::of(die.sides()));
        (ruler.area(&felt), shapes.collect())
    });
    let mut poses = ready_poses(&areas.collect::<Vec<_>>()).into_iter();
    let density = window().device_pixel_ratio() as f32;
    let mut sprites = Vec::new();
    for (side, dice) in dice {
        for (die, pose) in dice.iter().zip(&mut poses) {
            let sprite = Sprite::new(ShownDie::new(die, 0), *side, pose.size * density);
            sprites.push((sprite, pose));
        }
    }
    let dice: Vec<_> = sprites
        .iter()
        .map(|(sprite, pose)| (sprite, *pose))
        .collect();
    let canvas = DiceCanvas::new(canvas, ruler.size, on_image).ok()?;
    canvas.draw(&dice, density).ok()?;
    Some(sprites)
}
