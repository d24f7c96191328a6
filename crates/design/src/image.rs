//! The size of an uploaded image. The browser does the redrawing.

/// Refuse a larger file without decoding it.
pub const MAX_IMAGE_BYTES: usize = 20_000_000;

/// About 300 dots an inch on the sticker of a 16 mm die.
const MAX_PIXELS: u32 = 128;

/// The width and height at which to redraw an image. A small one is not enlarged.
pub fn scaled_image_size(width: u32, height: u32) -> (u32, u32) {
    let longest = width.max(height).max(MAX_PIXELS);
    let scale = f64::from(MAX_PIXELS) / f64::from(longest);
    let scaled = |pixels: u32| (f64::from(pixels) * scale).round().max(1.0) as u32;
    (scaled(width), scaled(height))
}
