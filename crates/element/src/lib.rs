//! The roller behind `<splatter-dice>`. It is a guest: it gets no storage and no history entries.

use std::rc::Rc;

use js_sys::{Function, Reflect};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use splatter_core::{Error, Game, Muster, Report, Value};
use splatter_ui::{Annex, FRENCH, Host};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

/// A roller in an element. Freeing it takes the roller down.
#[wasm_bindgen]
pub struct Roller {
    _mounted: splatter_ui::Roller,
}

#[wasm_bindgen]
impl Roller {
    /// Draws a roller as the element's attributes say, and calls `on_report` with each finished battle.
    pub async fn mount(element: HtmlElement, on_report: Function) -> Result<Roller, JsValue> {
        let report = move |report: &Report| {
            if let Ok(report) = report.to_value().serialize(&Serializer::json_compatible()) {
                let _ = on_report.call1(&JsValue::NULL, &report);
            }
        };
        let host = Host {
            start: Some(start(&element).map_err(|error| refusal(&error))?),
            theme: element.get_attribute("theme"),
            hide_odds: element.has_attribute("no-odds"),
            on_report: Some(Rc::new(report)),
            annex: Some(|| Box::pin(async { Some(Annex::for_guest()) })),
            french: Some(|| Box::pin(async { Some(FRENCH) })),
            ..Host::default()
        };
        Ok(Roller { _mounted: splatter_ui::mount(&element, host).await? })
    }
}

fn start(element: &HtmlElement) -> Result<Muster, Error> {
    let game = element.get_attribute("game").map_or_else(|| Game::built_in()[0].id().into(), Value::from);
    let Some(battle) = element.get_attribute("battle") else {
        return Game::read(&game).map(|game| game.start()).map_err(|error| error.within("game"));
    };
    let mut battle = Value::parse(&battle).map_err(|error| error.within("battle"))?;
    if battle.get("game").is_none() {
        battle.insert("game", game);
    }
    Muster::read(&battle)
}

fn refusal(error: &Error) -> JsValue {
    let thrown = js_sys::Error::new(&error.to_string());
    for (key, value) in [("code", error.code().as_str()), ("path", error.path())] {
        let _ = Reflect::set(&thrown, &key.into(), &value.into());
    }
    thrown.into()
}
