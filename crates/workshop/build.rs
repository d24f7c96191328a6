//! Bundles the style sheet that the wasm holds.

fn main() {
    splatter_styles::bundle("src/workshop.css");
}
