//! Bundles the style sheets that the wasm holds.

fn main() {
    splatter_styles::bundle("src/roller.css");
    splatter_styles::bundle("src/choices/choices.css");
    splatter_styles::bundle("src/advanced/advanced.css");
    splatter_styles::bundle("src/controls/forms.css");
}
