//! The dice in motion, on a canvas over the trays.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use leptos::html::{Canvas, Div};
use leptos::prelude::*;
use splatter_core::Side;
use splatter_motion::{ROLL_MS, Resolution, Throw, ThrowDie, Tray, Vec2};
use splatter_session::display::{ShownDie, has_panel, side_name};
use splatter_session::{Environment, IN_ROWS_MS, SETTLED};
use web_sys::HtmlCanvasElement;

use super::canvas::{DiceCanvas, Sprite};
use super::layout::TableLayout;
use super::measure::on_resize;
use crate::browser::Browser;
use crate::context::use_translator;
use crate::result::ResultContext;
use crate::runtime::RollClock;

thread_local! {
    static RESOLUTION: Cell<Resolution> = Cell::default();
}

/// Shows the throw of a step while its clock plays it. It covers its parent, which holds the trays.
///
/// The dice roll in the trays if those have room, and otherwise on felts of its own that cover the trays until
/// the dice slide into their rows. A tap skips the throw.
#[component]
pub fn Stage(context: ResultContext) -> impl IntoView {
    let is_playing = context.is_before(SETTLED);
    move || {
        let clock = context.clock.filter(|_| is_playing.get())?;
        Some(view! { <PlayingStage context=context.clone() clock /> }.into_any())
    }
}

#[component]
fn PlayingStage(context: ResultContext, clock: RollClock) -> impl IntoView {
    let t = use_translator();
    let stage = NodeRef::<Div>::new();
    let canvas = NodeRef::<Canvas>::new();
    let is_covering = RwSignal::new(false);
    let scene = StoredValue::new_local(None::<Scene>);
    // Face to face there are two stages, which share their frames.
    let counts_frames = context.shows(Side::Attacker);
    let built_at = Browser.now();
    let seed = Browser.random().into();

    let report = context.report();
    let felts = context.sides().into_iter().map(|side| {
        let tiles = context.timeline.drawn(side);
        let is_thrown = tiles.iter().any(|(_, tile)| tile.is_thrown);
        let is_empty = tiles.is_empty();
        let side = &report.sides[side];
        let name = t.format(&side_name(report, side));
        view! {
            <div class="stage-tray" data-side=side.side.id() data-thrown=is_thrown hidden=is_empty>
                <p>{name}</p>
                <div class="felt" />
            </div>
        }
        .into_any()
    });
    let felts = felts.collect_view();
    let is_alone = report.sides.len() == 1;
    let is_at_rest = context.has_reached(ROLL_MS);

    // Laying out the trays and working out the paths each get a task, so that neither holds up a tap.
    let plan = move || {
        let (stage, canvas) = (stage.try_get_untracked()??, canvas.get_untracked()?);
        let layout = TableLayout::measure(&stage, has_panel(context.report()))?;
        is_covering.set(layout.is_covering);
        let context = context.clone();
        let begin = move || {
            if !scene.is_disposed() {
                let setup = (Browser.now() - built_at) as f32;
                RESOLUTION.set(RESOLUTION.get().after_setup(setup, device_density()));
                scene.set_value(Scene::new(context, clock, &layout, canvas, seed));
                clock.start();
            }
        };
        set_timeout(begin, Duration::ZERO);
        Some(())
    };
    on_resize(stage, move || _ = plan());
    if counts_frames {
        RESOLUTION.set(RESOLUTION.get().begin_throw());
    }
    animate(scene, clock, counts_frames, 0.0);
    view! {
        <div node_ref=stage class="stage" aria-hidden="true" on:click=move |_| clock.skip()>
            <div class="sides cover" data-alone=is_alone data-covering=is_covering data-lifted=is_at_rest>{felts}</div>
            <canvas node_ref=canvas />
        </div>
    }
}

/// Draws each frame after the one at the time `before`, for as long as the stage lasts.
fn animate(
    scene: StoredValue<Option<Scene>, LocalStorage>,
    clock: RollClock,
    counts_frames: bool,
    before: f32,
) {
    request_animation_frame(move || {
        scene.try_with_value(|planned| {
            let now = clock.elapsed();
            if let Some(planned) = planned {
                if counts_frames && before > 0.0 && now < ROLL_MS as f32 {
                    RESOLUTION.set(RESOLUTION.get().after_frame(now - before, device_density()));
                }
                if let Some(strength) = planned.throw.impact(before, now) {
                    clock.knock(strength);
                }
                planned.draw();
            }
            animate(scene, clock, counts_frames, now);
        });
    });
}

/// A throw, fitted to the elements that it is drawn over.
struct Scene {
    context: ResultContext,
    clock: RollClock,
    canvas: DiceCanvas,
    throw: Throw,
    /// Each die, with the time at which its tile takes over.
    dice: Vec<(Sprite, u32)>,
    /// How many dice the last frame had, if they were in their rows by then.
    drawn_in_rows: Cell<Option<usize>>,
}

fn device_density() -> f32 {
    window().device_pixel_ratio() as f32
}

fn density() -> f32 {
    RESOLUTION.get().density(device_density())
}

impl Scene {
    fn new(
        context: ResultContext,
        clock: RollClock,
        layout: &TableLayout,
        canvas: HtmlCanvasElement,
        seed: u64,
    ) -> Option<Scene> {
        let mut trays = Vec::new();
        let mut shown = Vec::new();
        let sides = context.sides().into_iter();
        for (side, &area) in sides.zip(&layout.felts) {
            let owner = context.report().sides[side].side;
            let mut dice = Vec::new();
            for (group, tile) in context.timeline.drawn(side) {
                let die = ShownDie::new(&group.die, tile.roll.face);
                let slot = layout.slots.iter().find(|(id, _)| *id == tile.id);
                dice.push(ThrowDie {
                    shape: die.shape,
                    face: die.top,
                    slot: slot.map(|(_, slot)| *slot),
                    is_thrown: tile.is_thrown,
                });
                shown.push((die, owner, tile.shown_at));
            }
            // The two sides throw from opposite ends.
            let along = if area.size.x > 0.8 * area.size.y {
                Vec2::X
            } else {
                Vec2::NEG_Y
            };
            let direction = clock
                .direction()
                .unwrap_or(if side == 0 { along } else { -along });
            trays.push(Tray {
                area,
                direction,
                dice,
            });
        }

        let throw = Throw::new(&trays, seed);
        let width = throw.largest_size() * density();
        let dice = shown.into_iter();
        let dice = dice.map(|(die, side, shown_at)| (Sprite::new(die, side, width), shown_at));
        Some(Scene {
            context,
            clock,
            canvas: DiceCanvas::new(canvas, layout.size, Rc::new(|| {})).ok()?,
            throw,
            dice: dice.collect(),
            drawn_in_rows: Cell::new(None),
        })
    }

    fn draw(&self) -> Option<()> {
        let now = self.clock.elapsed();
        let counted = untrack(|| self.context.time());
        let dice = self.dice.iter().zip(self.throw.poses(now));
        let dice = dice.filter(|((_, shown_at), _)| *shown_at > counted);
        let dice: Vec<_> = dice.map(|((sprite, _), pose)| (sprite, pose)).collect();
        let in_rows = (now >= IN_ROWS_MS as f32).then_some(dice.len());
        if in_rows.is_some() && self.drawn_in_rows.replace(in_rows) == in_rows {
            return None;
        }
        self.canvas.draw(&dice, density()).ok()
    }
}
