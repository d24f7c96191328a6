//! A user's image, redrawn small. Only its pixels survive.

use js_sys::Reflect;
use leptos::prelude::{document, window};
use splatter_core::Phrase;
use splatter_design::{MAX_IMAGE_BYTES, scaled_image_size};
use splatter_i18n::msg;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement, ImageBitmap};

/// What a picker for images accepts.
pub(crate) const IMAGE_FILES: &str = "image/png,image/jpeg,image/webp";

/// A `data:` address of at most so many pixels a side, or why there is none.
pub(crate) async fn redraw(file: &File, max_side: u32) -> Result<String, Phrase> {
    if file.size() > MAX_IMAGE_BYTES as f64 {
        return Err(msg!("ws.image-too-large"));
    }
    scale(file, max_side)
        .await
        .map_err(|_| msg!("ws.not-an-image"))
}

async fn scale(file: &File, max_side: u32) -> Result<String, JsValue> {
    let decoding = window().create_image_bitmap_with_blob(file)?;
    let image: ImageBitmap = JsFuture::from(decoding).await?.unchecked_into();
    let (width, height) = scaled_image_size(image.width(), image.height(), max_side);
    let (canvas, context) = new_canvas(width, height)?;
    context.draw_image_with_image_bitmap_and_dw_and_dh(
        &image,
        0.0,
        0.0,
        width.into(),
        height.into(),
    )?;
    image.close();
    // A browser that cannot write WebP gives PNG.
    canvas.to_data_url_with_type("image/webp")
}

/// A canvas that scales images smoothly.
pub(crate) fn new_canvas(
    width: u32,
    height: u32,
) -> Result<(HtmlCanvasElement, CanvasRenderingContext2d), JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let context = canvas.get_context("2d")?.ok_or(JsValue::NULL)?;
    // web-sys has no binding for this property.
    Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into())?;
    Ok((canvas, context.unchecked_into()))
}
