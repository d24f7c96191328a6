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
pub(super) const IMAGE_FILES: &str = "image/png,image/jpeg,image/webp";

/// A `data:` address, or why there is none.
pub(super) async fn redraw_small(file: &File) -> Result<String, Phrase> {
    if file.size() > MAX_IMAGE_BYTES as f64 {
        return Err(msg!("ws.image-too-large"));
    }
    redraw(file).await.map_err(|_| msg!("ws.not-an-image"))
}

async fn redraw(file: &File) -> Result<String, JsValue> {
    let decoding = window().create_image_bitmap_with_blob(file)?;
    let image: ImageBitmap = JsFuture::from(decoding).await?.unchecked_into();
    let (width, height) = scaled_image_size(image.width(), image.height());

    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let context = canvas.get_context("2d")?.ok_or(JsValue::NULL)?;
    // web-sys has no binding for this property.
    Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into())?;
    context
        .unchecked_into::<CanvasRenderingContext2d>()
        .draw_image_with_image_bitmap_and_dw_and_dh(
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
