//! A finished battle as a picture to pass on: its verdict, and each side's dice as they might have fallen.

use std::rc::Rc;

use js_sys::Array;
use leptos::html::Canvas;
use leptos::prelude::*;
use splatter_core::{Report, Side};
use splatter_i18n::t;
use splatter_logbook::SharedBattle;
use splatter_motion::{Area, ROLL_MS, Throw, ThrowDie, Tray, Vec2, vec2};
use splatter_session::RollTimeline;
use splatter_session::display::{PictureText, ShownDie, wrap};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, CanvasRenderingContext2d, File, FilePropertyBag, HtmlCanvasElement};

use super::canvas::{DiceCanvas, Sprite};
use super::skin::context_of;
use crate::browser::dated_name;
use crate::context::use_translator;
use crate::runtime::use_session;

/// It is laid out at this size, and has `DENSITY` pixels to each unit.
const SIZE: Vec2 = vec2(400.0, 500.0);
const DENSITY: f32 = 2.7;
const MARGIN: f32 = 14.0;
const TRAYS_TOP: f32 = 116.0;
const HEADING_HEIGHT: f32 = 22.0;
const NOTES_HEIGHT: f32 = 36.0;

// The light theme's colours, from `base.css`.
const PAGE: &str = "#f3ecdb";
const INK: &str = "#211e1b";
const SOFT: &str = "#5a5548";
const BLOOD: &str = "#a5161d";
const SIDES: [&str; 2] = ["#8f4205", "#17559a"];
const FELTS: [&str; 2] = ["#8d4c17", "#275487"];
const SERIF: &str = "Charter, 'Bitstream Charter', Cambria, Georgia, serif";
const SANS: &str = "system-ui, Roboto, sans-serif";

/// Shows the picture, and gives it to `on_file` as a PNG whenever it has been painted.
#[component]
pub fn ResultPicture(
    #[prop(into)] battle: Signal<SharedBattle>,
    on_file: impl Fn(File) + 'static,
) -> impl IntoView {
    let t = use_translator();
    let canvas = NodeRef::<Canvas>::new();
    let text = Memo::new(move |_| PictureText::of(t, &battle.read()));
    let is_stale = Trigger::new();
    let app_name = use_session()
        .host()
        .site
        .name
        .clone()
        .unwrap_or_else(|| t!(t, "ui.product"));
    let on_file = Rc::new(on_file);
    // The effect's value keeps the dice's bitmaps alive until their images are decoded.
    Effect::new(move |_: Option<Option<Vec<Sprite>>>| {
        is_stale.track();
        let canvas = canvas.get()?;
        let report = battle.read().record.report().clone();
        let on_image = Rc::new(move || is_stale.notify());
        let sprites = paint(&app_name, &canvas, &report, &text.read(), on_image).ok()?;
        encode(&canvas, on_file.clone()).ok()?;
        Some(sprites)
    });
    view! { <canvas node_ref=canvas class="result-picture" role="img" aria-label=move || text.read().description(t) /> }
}

fn encode(canvas: &HtmlCanvasElement, on_file: Rc<impl Fn(File) + 'static>) -> Result<(), JsValue> {
    let done = Closure::once_into_js(move |blob: Option<Blob>| {
        let options = FilePropertyBag::new();
        options.set_type("image/png");
        let name = dated_name("battle", "png");
        if let Some(blob) = blob
            && let Ok(file) =
                File::new_with_blob_sequence_and_options(&Array::of1(&blob), &name, &options)
        {
            on_file(file);
        }
    });
    canvas.to_blob(done.unchecked_ref())
}

/// Text in one colour and font.
struct Pen<'a> {
    context: &'a CanvasRenderingContext2d,
    color: &'a str,
    font: String,
    line_height: f32,
}

impl Pen<'_> {
    /// Writes at most so many lines across the picture, the first with its middle at `y`.
    fn write(&self, text: &str, y: f32, lines: usize) -> Result<(), JsValue> {
        let context = self.context;
        context.set_font(&self.font);
        context.set_fill_style_str(self.color);
        let room = f64::from(SIZE.x - 2.0 * MARGIN);
        let fits = |line: &str| {
            context
                .measure_text(line)
                .is_ok_and(|size| size.width() <= room)
        };
        for (index, line) in wrap(text, lines, fits).iter().enumerate() {
            let y = y + index as f32 * self.line_height;
            context.fill_text(line, f64::from(SIZE.x / 2.0), y.into())?;
        }
        Ok(())
    }
}

fn felt(index: usize, count: usize) -> Area {
    let height = (SIZE.y - TRAYS_TOP - 22.0) / count as f32;
    Area {
        corner: vec2(MARGIN, TRAYS_TOP + index as f32 * height + HEADING_HEIGHT),
        size: vec2(
            SIZE.x - 2.0 * MARGIN,
            height - HEADING_HEIGHT - NOTES_HEIGHT,
        ),
    }
}

fn paint(
    app_name: &str,
    canvas: &HtmlCanvasElement,
    report: &Report,
    text: &PictureText,
    on_image: Rc<dyn Fn()>,
) -> Result<Vec<Sprite>, JsValue> {
    let context = context_of(canvas)?;
    let sprites = paint_dice(canvas, report, text, on_image)?;
    let pen = |color, weight: u32, size: u32, family: &str| Pen {
        context: &context,
        color,
        font: format!("{weight} {size}px {family}"),
        line_height: size as f32 * 1.2,
    };
    let color_of = |side: Option<Side>| side.map_or(INK, |side| SIDES[side as usize]);

    context.save();
    context.scale(DENSITY.into(), DENSITY.into())?;
    context.set_text_align("center");
    context.set_text_baseline("middle");
    let verdict = &text.verdict;
    let title_size = if verdict.title.chars().count() > 24 {
        19
    } else {
        28
    };
    pen(SOFT, 400, 12, SANS).write(&text.title, 20.0, 1)?;
    pen(color_of(verdict.side), 700, title_size, SERIF).write(&verdict.title, 50.0, 1)?;
    pen(INK, 400, 12, SANS).write(&verdict.remarks, 78.0, 3)?;
    pen(BLOOD, 700, 10, SANS).write(app_name, SIZE.y - 12.0, 1)?;
    for (index, (side, heading, notes)) in text.trays.iter().enumerate() {
        let side = report.sides[*side].side;
        let Area { corner, size } = felt(index, text.trays.len());
        pen(color_of(Some(side)), 700, 14, SANS).write(heading, corner.y - 11.0, 1)?;
        pen(INK, 400, 11, SANS).write(notes, corner.y + size.y + 11.0, 2)?;
        // The dice were painted first, since that clears the canvas.
        context.set_global_composite_operation("destination-over")?;
        context.set_fill_style_str(FELTS[side as usize]);
        context.fill_rect(
            corner.x.into(),
            corner.y.into(),
            size.x.into(),
            size.y.into(),
        );
    }
    context.set_global_composite_operation("destination-over")?;
    context.set_fill_style_str(PAGE);
    context.fill_rect(0.0, 0.0, SIZE.x.into(), SIZE.y.into());
    context.restore();
    Ok(sprites)
}

fn paint_dice(
    canvas: &HtmlCanvasElement,
    report: &Report,
    text: &PictureText,
    on_image: Rc<dyn Fn()>,
) -> Result<Vec<Sprite>, JsValue> {
    let timeline = RollTimeline::after(None, report);
    let (mut trays, mut shown) = (Vec::new(), Vec::new());
    for (index, (side, ..)) in text.trays.iter().enumerate() {
        let mut dice = Vec::new();
        for (group, tile) in timeline.drawn(*side) {
            let die = ShownDie::new(&group.die, tile.roll.changed_to.unwrap_or(tile.roll.face));
            dice.push(ThrowDie {
                shape: die.shape,
                face: die.top,
                slot: None,
                is_thrown: true,
            });
            shown.push((die, report.sides[*side].side));
        }
        trays.push(Tray {
            area: felt(index, text.trays.len()),
            direction: if index == 0 { Vec2::X } else { Vec2::NEG_X },
            dice,
        });
    }
    let throw = Throw::new(&trays, 1);
    let width = throw.largest_size() * DENSITY;
    let sprites = shown
        .into_iter()
        .map(|(die, side)| Sprite::new(die, side, width));
    let sprites: Vec<Sprite> = sprites.collect();
    let dice: Vec<_> = sprites.iter().zip(throw.poses(ROLL_MS as f32)).collect();
    DiceCanvas::new(canvas.clone(), SIZE, on_image)?.draw(&dice, DENSITY)?;
    Ok(sprites)
}
