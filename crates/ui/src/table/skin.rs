//! A die's faces as bitmaps, each painted once.

use std::cell::{OnceCell, RefCell};
use std::f64::consts::TAU;
use std::rc::Rc;

use js_sys::Reflect;
use leptos::prelude::{document, window};
use splatter_core::{Die, Face, Side};
use splatter_motion::{Shape, Solid, Vec2};
use splatter_session::display::{Mark, PIP_SIZE, is_dark, marks, pips};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    CanvasRenderingContext2d, CanvasWindingRule, Element, HtmlCanvasElement, HtmlImageElement,
    Path2d, ShadowRoot,
};

use crate::art::{is_picture, letters, shade};
use crate::browser::select_all;

// `dice.css` has the same colours.
const BODY: &str = "#faf3de";
const INK: &str = "#211e1b";
const BLOOD: &str = "#a5161d";

/// The sizes, in pixels to a die's width, that faces are painted at. One that is scaled far down would shimmer.
const SIZES: [f32; 5] = [28.0, 60.0, 130.0, 280.0, 480.0];
const MAX_UNUSED_SKINS: usize = 12;

thread_local! {
    static SKINS: RefCell<Vec<Rc<Skin>>> = const { RefCell::new(Vec::new()) };
}

/// What painting needs from the roller that it is for.
pub(super) struct Brush {
    /// Where the pictures are.
    root: ShadowRoot,
    font: String,
    /// Called when an image has been decoded, and added to a face that was already in use.
    on_image: Rc<dyn Fn()>,
}

impl Brush {
    pub(super) fn new(element: &Element, on_image: Rc<dyn Fn()>) -> Result<Brush, JsValue> {
        let style = window().get_computed_style(element)?.ok_or(JsValue::NULL)?;
        Ok(Brush {
            root: element.get_root_node().dyn_into()?,
            font: style.get_property_value("font-family")?,
            on_image,
        })
    }
}

/// The faces of one side's dice of one kind.
pub(super) struct Skin {
    die: Die,
    side: Side,
    /// The pixels to the die's width.
    pub(super) size: f32,
    /// How far a bitmap reaches from its face's middle, in pixels.
    pub(super) reach: f32,
    /// The colour of the edges, and of whatever is in the shade.
    pub(super) shade: String,
    faces: Vec<OnceCell<HtmlCanvasElement>>,
}

pub(super) fn context_of(canvas: &HtmlCanvasElement) -> Result<CanvasRenderingContext2d, JsValue> {
    Ok(canvas
        .get_context("2d")?
        .ok_or(JsValue::NULL)?
        .unchecked_into())
}

/// Adds a closed polygon to the context's path.
pub(super) fn trace(context: &CanvasRenderingContext2d, points: &mut dyn Iterator<Item = Vec2>) {
    if let Some(first) = points.next() {
        context.move_to(first.x.into(), first.y.into());
    }
    for point in points {
        context.line_to(point.x.into(), point.y.into());
    }
    context.close_path();
}

impl Skin {
    /// The skin for dice that are drawn `width` pixels wide. Those in use are shared, and recent ones are kept.
    pub(super) fn of(die: &Die, side: Side, width: f32) -> Rc<Skin> {
        let size = SIZES.into_iter().find(|size| *size >= width);
        let size = size.unwrap_or(SIZES[SIZES.len() - 1]);
        SKINS.with_borrow_mut(|skins| {
            let is_wanted =
                |skin: &&Rc<Skin>| (skin.size, skin.side, &skin.die) == (size, side, die);
            if let Some(skin) = skins.iter().find(is_wanted) {
                return skin.clone();
            }
            let mut unused = 0;
            skins.retain(|skin| {
                let is_in_use = Rc::strong_count(skin) > 1;
                unused += usize::from(!is_in_use);
                is_in_use || unused <= MAX_UNUSED_SKINS
            });
            skins.insert(0, Rc::new(Skin::new(die, side, size)));
            skins[0].clone()
        })
    }

    fn new(die: &Die, side: Side, size: f32) -> Skin {
        let shape = Shape::of(die.sides());
        let outline = shape.solid().face_outline.iter();
        let reach = outline.fold(0.0, |reach, point| point.abs().max_element().max(reach));
        let body = die.term().color().unwrap_or(BODY);
        let rgb = u32::from_str_radix(body.trim_start_matches('#'), 16).unwrap_or(0);
        let [_, red, green, blue] = rgb
            .to_be_bytes()
            .map(|part| (f32::from(part) * (1.0 - shade(shape))) as u8);
        Skin {
            die: die.clone(),
            side,
            size,
            reach: (reach * size).ceil() + 1.0,
            // A warmer shade than plain black gives.
            shade: format!("rgb({red} {} {})", green - green / 16, blue - blue / 6),
            faces: vec![OnceCell::new(); die.faces().len()],
        }
    }

    fn solid(&self) -> &'static Solid {
        Shape::of(self.die.sides()).solid()
    }

    fn is_dark(&self) -> bool {
        self.die.term().color().is_some_and(is_dark)
    }

    fn ink(&self) -> &'static str {
        if self.is_dark() { "#fff" } else { INK }
    }

    /// The bitmap of the face at `index` in [`Die::faces`].
    pub(super) fn face(&self, index: usize, brush: &Brush) -> Result<&HtmlCanvasElement, JsValue> {
        if let Some(canvas) = self.faces[index].get() {
            return Ok(canvas);
        }
        let canvas = self.paint(&self.die.faces()[index], brush)?;
        Ok(self.faces[index].get_or_init(|| canvas))
    }

    fn paint(&self, face: &Face, brush: &Brush) -> Result<HtmlCanvasElement, JsValue> {
        let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
        canvas.set_width(2 * self.reach as u32);
        canvas.set_height(2 * self.reach as u32);
        let context = context_of(&canvas)?;
        context.translate(self.reach.into(), self.reach.into())?;
        let outline = |scale: f32| {
            context.begin_path();
            let points = self.solid().face_outline.into_iter();
            trace(&context, &mut points.map(|point| point * self.size * scale));
        };
        outline(1.0);
        context.set_fill_style_str(self.die.term().color().unwrap_or(BODY));
        context.fill();
        context.clip();
        // The face curves away into its edges.
        context.set_stroke_style_str("#3a280018");
        for width in [0.04, 0.08, 0.12] {
            context.set_line_width((self.size * self.solid().picture_size * width).into());
            context.stroke();
        }
        // The defender's dice have a border, which tells them from the attacker's without colour.
        if self.side == Side::Defender {
            outline(0.93);
            context.set_stroke_style_str(self.ink());
            context.set_line_width((self.size * self.solid().picture_size * 0.07).into());
            context.stroke();
        }
        if let Some(pips) = pips(&self.die, face) {
            let unit = f64::from(self.size * self.solid().picture_size) / 100.0;
            let radius = f64::from(PIP_SIZE) * unit / 2.0;
            context.set_fill_style_str(self.ink());
            for (x, y) in pips {
                context.begin_path();
                context.arc(f64::from(x) * unit, f64::from(y) * unit, radius, 0.0, TAU)?;
                context.fill();
            }
            return Ok(canvas);
        }
        for mark in marks(face) {
            context.save();
            self.paint_mark(&context, mark, brush)?;
            context.restore();
        }
        Ok(canvas)
    }

    fn paint_mark(
        &self,
        context: &CanvasRenderingContext2d,
        mark: Mark,
        brush: &Brush,
    ) -> Result<(), JsValue> {
        let unit = f64::from(self.size * self.solid().picture_size) / 100.0;
        let (x, y) = (f64::from(mark.x) * unit, f64::from(mark.y) * unit);
        let width = f64::from(mark.size) * unit;
        let term = mark.term;
        if let Some(source) = term.image() {
            return paint_image(context.clone(), source, (x, y), width, brush);
        }

        // From here on the mark is a square of 100.
        context.transform(
            width / 100.0,
            0.0,
            0.0,
            width / 100.0,
            x - width / 2.0,
            y - width / 2.0,
        )?;
        let name = term.art().unwrap_or(term.id());
        let is_blood = name == "splatter" && !self.is_dark();
        let color = term
            .color()
            .unwrap_or(if is_blood { BLOOD } else { self.ink() });
        context.set_fill_style_str(color);
        context.set_stroke_style_str(color);
        context.set_line_width(5.0);
        context.set_line_join("round");
        if !is_picture(name) {
            let (letters, height) = letters(name);
            context.set_font(&format!("700 {height}px {}", brush.font));
            context.set_text_align("center");
            let baseline = 50.0 + 0.35 * f64::from(height);
            return match term.is_outlined() {
                true => context.stroke_text(&letters, 50.0, baseline),
                false => context.fill_text(&letters, 50.0, baseline),
            };
        }
        let symbol = brush.root.get_element_by_id(name).ok_or(JsValue::NULL)?;
        for part in select_all(&symbol, "path") {
            let path = Path2d::new_with_path_string(&part.get_attribute("d").unwrap_or_default())?;
            if term.is_outlined() {
                context.stroke_with_path(&path);
            } else if part.has_attribute("fill-rule") {
                context.fill_with_path_2d_and_winding(&path, CanvasWindingRule::Evenodd);
            } else {
                context.fill_with_path_2d(&path);
            }
        }
        Ok(())
    }
}

/// Paints an image into a square about a point, once it has been decoded.
fn paint_image(
    context: CanvasRenderingContext2d,
    source: &str,
    (x, y): (f64, f64),
    square: f64,
    brush: &Brush,
) -> Result<(), JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(source);
    let on_image = brush.on_image.clone();
    spawn_local(async move {
        // An image that cannot be read, or that the page's CSP forbids, leaves its face blank.
        if JsFuture::from(image.decode()).await.is_ok() {
            let [width, height] =
                [image.natural_width(), image.natural_height()].map(|side| f64::from(side.max(1)));
            let scale = square / width.max(height);
            let (width, height) = (width * scale, height * scale);
            // web-sys has no binding for this property.
            let _ = Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into());
            let _ = context.draw_image_with_html_image_element_and_dw_and_dh(
                &image,
                x - width / 2.0,
                y - height / 2.0,
                width,
                height,
            );
            on_image();
        }
    });
    Ok(())
}
