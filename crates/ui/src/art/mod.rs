//! Pictures and dice. The pictures are the symbols in the two SVG files here. Each is made of plain
//! `<path>`s in a square of 100, so that a canvas can paint it too.

mod die;
mod picture;

pub use die::{DieFace, DieSides};
pub(crate) use die::{FACE_SHADE, shade};
pub(crate) use picture::letters;
pub use picture::{Art, Icon, PICTURES, Picture, RichText, Symbol, has_picture, is_picture};

/// The pictures that the first game does not use, for a [`Loader`](crate::Loader) to hand back.
pub const EXTRA_ART: &str = include_str!("extra.svg");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_has_only_what_a_canvas_is_painted_from() {
        let sheets = [include_str!("roller.svg"), EXTRA_ART].concat();
        for name in PICTURES {
            let start = format!(r#"<symbol id="{name}" viewBox="0 0 100 100">"#);
            let (_, rest) = sheets.split_once(&start).expect(name);
            let (body, _) = rest.split_once("</symbol>").expect(name);
            for element in body
                .replace(r#" fill-rule="evenodd""#, "")
                .split('<')
                .skip(1)
            {
                let is_plain = element.starts_with("path d=") && element.matches('=').count() == 1;
                assert!(is_plain, "{name}: {element}");
            }
        }
    }
}
