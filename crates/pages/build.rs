//! Bundles the style sheets that the wasm holds.

fn main() {
    splatter_styles::bundle("src/roller/pages.css");
    splatter_styles::bundle("src/app.css");
}
