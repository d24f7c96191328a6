//! An app's icons, drawn from one image or else from the first letter of its name.

use splatter_design::publish::{Icons, Publication};
use splatter_site::Color;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlImageElement;

use crate::image::new_canvas;

/// The main button's usual colour.
pub(super) const USUAL_ACCENT: &str = "#a5161d";

/// What the icons depend on.
#[derive(Clone, PartialEq)]
pub(super) struct IconSource {
    image: Option<String>,
    letter: String,
    background: Color,
}

impl IconSource {
    pub(super) fn of(app: &Publication) -> IconSource {
        let colors = app.colors();
        let background = match app.image {
            Some(_) => colors.background,
            None => colors.accent.or(Color::parse(USUAL_ACCENT)),
        };
        IconSource {
            image: app.image.clone(),
            letter: app
                .name
                .trim()
                .chars()
                .take(1)
                .flat_map(char::to_uppercase)
                .collect(),
            background: background.unwrap_or(Color::LIGHT_PAGE),
        }
    }

    pub(super) async fn draw(self) -> Result<Icons, JsValue> {
        let image = HtmlImageElement::new()?;
        if let Some(source) = &self.image {
            image.set_src(source);
            JsFuture::from(image.decode()).await?;
        }
        let [small, large, maskable, apple] =
            Icons::SHAPES.map(|(side, share)| self.draw_one(&image, side, share));
        Ok(Icons([small?, large?, maskable?, apple?]))
    }

    fn draw_one(&self, image: &HtmlImageElement, side: u32, share: f64) -> Result<String, JsValue> {
        let (canvas, context) = new_canvas(side, side)?;
        let side = f64::from(side);
        // A phone fills whatever is transparent with black.
        context.set_fill_style_str(&self.background.to_string());
        context.fill_rect(0.0, 0.0, side, side);
        if self.image.is_some() {
            let [width, height] = [image.natural_width(), image.natural_height()].map(f64::from);
            let scale = side * share / width.max(height);
            let (width, height) = (width * scale, height * scale);
            let (left, top) = ((side - width) / 2.0, (side - height) / 2.0);
            context.draw_image_with_html_image_element_and_dw_and_dh(
                image, left, top, width, height,
            )?;
        } else {
            let size = side * share.min(0.7);
            context.set_fill_style_str(&self.background.ink().to_string());
            context.set_font(&format!("700 {size}px Charter, Georgia, serif"));
            context.set_text_align("center");
            context.fill_text(&self.letter, side / 2.0, side / 2.0 + 0.34 * size)?;
        }
        canvas.to_data_url()
    }
}
