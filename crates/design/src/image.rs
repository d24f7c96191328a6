//! The size of an uploaded image. The browser does the redrawing.

/// Refuse a larger file without decoding it.
pub const MAX_IMAGE_BYTES: usize = 20_000_000;

/// The longest side of an image on a face: sharp on a die that fills a third of a phone with three pixels to a point.
pub const FACE_PIXELS: u32 = 320;

/// The width and height at which to redraw an image, so that neither is over `max_side`. A small one is not enlarged.
pub fn scaled_image_size(width: u32, height: u32, max_side: u32) -> (u32, u32) {
    let longest = width.max(height).max(max_side);
    let scale = f64::from(max_side) / f64::from(longest);
    let scaled = |pixels: u32| (f64::from(pixels) * scale).round().max(1.0) as u32;
    (scaled(width), scaled(height))
}
