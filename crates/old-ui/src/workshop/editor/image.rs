//! A user's picture, redrawn small. Only its pixels survive.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement, ImageBitmap};

use crate::prelude::*;

/// About 300 dots an inch on a 16 mm die's sticker.
const LONGEST_SIDE: f64 = 128.0;
const MOST_BYTES: f64 = 20e6;

/// A `data:` address, or why there is none.
pub(super) async fn scaled(file: &File) -> Result<String, Phrase> {
    if file.size() > MOST_BYTES {
        return Err(key("ws.image-too-large"));
    }
    redrawn(file).await.map_err(|_| key("ws.not-an-image"))
}

async fn redrawn(file: &File) -> Result<String, JsValue> {
    let image: ImageBitmap = JsFuture::from(window().create_image_bitmap_with_blob(file)?)
        .await?
        .unchecked_into();
    let scale = (LONGEST_SIDE / f64::from(image.width().max(image.height()))).min(1.0);
    let [width, height] =
        [image.width(), image.height()].map(|side| (f64::from(side) * scale).round().max(1.0));
    let canvas: HtmlCanvasElement = leptos::prelude::document()
        .create_element("canvas")?
        .unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let context: CanvasRenderingContext2d = canvas
        .get_context("2d")?
        .ok_or(JsValue::NULL)?
        .unchecked_into();
    js_sys::Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into())?;
    context.draw_image_with_image_bitmap_and_dw_and_dh(&image, 0.0, 0.0, width, height)?;
    image.close();
    // A browser that cannot write WebP gives PNG.
    canvas.to_data_url_with_type("image/webp")
}
