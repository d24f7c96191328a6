//! What only the games after the first need. Like the annex, it is reached through one value, so that the app's
//! build can split it off.

use splatter_core::Game;
use wasm_bindgen::JsValue;
use web_sys::HtmlElement;

use crate::mount::adopt;
use crate::result::Turns;

/// The other games, with their words, art and styles, and the views of a battle in turns.
#[derive(Clone, Copy)]
pub struct Extras {
    pub(crate) turns: Turns,
    art: &'static str,
    styles: &'static str,
}

impl Extras {
    /// Also puts every built-in game [at hand](Game::at_hand).
    pub fn load() -> Extras {
        Game::built_in();
        crate::words::learn_extra_words();
        Extras {
            turns: Turns::ALL,
            art: include_str!("../../../www/art-extras.svg"),
            styles: include_str!(concat!(env!("OUT_DIR"), "/extras.css")),
        }
    }

    pub(crate) fn install(self, root: &HtmlElement, is_guest: bool) -> Result<(), JsValue> {
        root.insert_adjacent_html("afterbegin", self.art)?;
        adopt(root, self.styles, is_guest)
    }
}
