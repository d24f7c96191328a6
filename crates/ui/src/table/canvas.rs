//! Draws dice on a 2D canvas.

use std::rc::Rc;

use splatter_core::Side;
use splatter_motion::{Pose, Vec2};
use splatter_session::display::ShownDie;
use wasm_bindgen::JsValue;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::skin::{Brush, Skin, context_of, trace};
use crate::art::FACE_SHADE;

/// A die of fewer pixels than this looks the same with half the points in its outline.
const SMALL_DIE_PIXELS: f32 = 100.0;

/// A die with its bitmaps.
pub(super) struct Sprite {
    die: ShownDie,
    skin: Rc<Skin>,
}

impl Sprite {
    /// `width` is in the canvas's own pixels.
    pub(super) fn new(die: ShownDie, side: Side, width: f32) -> Sprite {
        Sprite {
            skin: Skin::of(&die.die, side, width),
            die,
        }
    }
}

pub(super) struct DiceCanvas {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    brush: Brush,
    /// In CSS pixels.
    size: Vec2,
}

impl DiceCanvas {
    /// `on_image` is called when it should draw again, because a face's image has arrived.
    pub(super) fn new(
        canvas: HtmlCanvasElement,
        size: Vec2,
        on_image: Rc<dyn Fn()>,
    ) -> Result<DiceCanvas, JsValue> {
        Ok(DiceCanvas {
            context: context_of(&canvas)?,
            brush: Brush::new(&canvas, on_image)?,
            canvas,
            size,
        })
    }

    /// Draws these dice and nothing else, with `density` pixels to a CSS pixel.
    pub(super) fn draw(&self, dice: &[(&Sprite, Pose)], density: f32) -> Result<(), JsValue> {
        let context = &self.context;
        let pixels = (self.size * density).round();
        if (self.canvas.width(), self.canvas.height()) != (pixels.x as u32, pixels.y as u32) {
            self.canvas.set_width(pixels.x as u32);
            self.canvas.set_height(pixels.y as u32);
        }
        context.clear_rect(0.0, 0.0, pixels.x.into(), pixels.y.into());

        // From the back of the table to its front, and from low to high.
        let mut views = Vec::new();
        for (sprite, pose) in dice {
            let depth = pose.position.y + 2.0 * pose.height * pose.size;
            let index = views.partition_point(|(other, _, _)| *other < depth);
            views.insert(index, (depth, sprite, pose.view()));
        }
        context.set_fill_style_str("#0005");
        for (_, _, view) in &views {
            context.begin_path();
            let outline = view.outline.iter().step_by(3);
            trace(
                context,
                &mut outline.map(|point| (*point + view.shadow) * density),
            );
            context.fill();
        }
        for (_, Sprite { die, skin }, view) in views {
            context.set_fill_style_str(&skin.shade);
            context.begin_path();
            let step = if skin.size < SMALL_DIE_PIXELS { 2 } else { 1 };
            let outline = view.outline.iter().step_by(step);
            trace(context, &mut outline.map(|point| *point * density));
            context.fill();
            for face in view.faces {
                let [a, b, c, d] = (face.transform.matrix2 * (density / skin.size)).to_cols_array();
                let middle = face.transform.translation * density;
                context.set_transform(
                    a.into(),
                    b.into(),
                    c.into(),
                    d.into(),
                    middle.x.into(),
                    middle.y.into(),
                )?;
                // The body shows through a face that is turned from the light, and so shades it.
                context.set_global_alpha((1.0 - FACE_SHADE * (1.0 - face.light)).into());
                let bitmap = skin.face(die.face_at(face.index), &self.brush)?;
                let corner = f64::from(-skin.reach);
                context.draw_image_with_html_canvas_element(bitmap, corner, corner)?;
            }
            context.reset_transform()?;
            context.set_global_alpha(1.0);
        }
        Ok(())
    }
}
