//! The roller behind `<splatter-dice>`. `www/element/` has the element itself.

use std::rc::Rc;

use js_sys::{Function, Reflect};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use splatter_core::{Error, Game, Muster, Record, Value};
use splatter_ui::{Extras, FRENCH, Guest, Host, Look};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

/// A roller in an element. Freeing it takes the roller down.
#[wasm_bindgen]
pub struct Roller(splatter_ui::Roller);

#[wasm_bindgen]
impl Roller {
    /// Draws a roller. `options` has the element's attributes as text, and `file` for the text of its `src`.
    /// `tell` is called with `change` and a battle, or `roll` and a report.
    pub async fn mount(
        element: HtmlElement,
        options: JsValue,
        tell: Function,
    ) -> Result<Roller, JsValue> {
        let (start, first) = opening(&options).map_err(|error| refusal(&error))?;
        let tell = Rc::new(move |name: &str, detail: &Value| {
            drop(tell.call2(&JsValue::NULL, &name.into(), &to_js(detail)));
        });
        let tell_report = tell.clone();
        let guest = Guest {
            start,
            first,
            is_locked: option(&options, "locked").is_some(),
            look: look(&options),
            on_change: Box::new(move |muster| tell("change", &muster.to_value())),
            on_report: Box::new(move |report| tell_report("roll", &report.to_value())),
        };
        let host = Host::of_guest(
            guest,
            Some(|| Box::pin(async { Some(Extras::load()) })),
            Some(|| Box::pin(async { french().await.ok() })),
        );
        Ok(Roller(splatter_ui::mount(&element, host).await?))
    }

    /// The forces as they stand.
    pub fn battle(&self) -> JsValue {
        to_js(&self.0.muster().to_value())
    }

    /// The last finished battle, or null.
    pub fn report(&self) -> JsValue {
        to_js(&self.0.report().map(|report| report.to_value()).into())
    }

    /// Takes up the theme, the language and `no-odds`.
    pub fn restyle(&self, options: &JsValue) {
        self.0.set_look(&look(options));
    }

    /// Lands any dice that are in the air.
    pub fn settle(&self) {
        self.0.settle();
    }

    /// Rolls with default play. The report is told once the dice have landed.
    pub fn roll(&self) -> Result<(), JsValue> {
        match self.0.roll() {
            Ok(true) => Ok(()),
            Ok(false) => Err(js_error(
                "no-entropy",
                "",
                "crypto.getRandomValues is not available here",
            )),
            Err(error) => Err(refusal(&error)),
        }
    }
}

#[cfg(feature = "split")]
#[wasm_split_helpers::wasm_split(french, fallible)]
fn french() -> Result<&'static str, wasm_split_helpers::SplitLoaderError> {
    Ok(FRENCH)
}

#[cfg(not(feature = "split"))]
async fn french() -> Result<&'static str, ()> {
    Ok(FRENCH)
}

fn option(options: &JsValue, name: &str) -> Option<String> {
    Reflect::get(options, &name.into()).ok()?.as_string()
}

fn look(options: &JsValue) -> Look {
    let text = |name| option(options, name).unwrap_or_default();
    Look {
        theme: text("theme"),
        language: text("lang"),
        hides_odds: option(options, "no-odds").is_some(),
    }
}

/// The muster to open on, and the result to show first. `src` comes before `game`, and that before the battle's own.
fn opening(options: &JsValue) -> Result<(Muster, Option<Record>), Error> {
    let given = |name| option(options, name).filter(|text| !text.trim_ascii().is_empty());
    let parsed = |name, path| {
        given(name)
            .map(|text| Value::parse(&text).map_err(|error| error.within(path)))
            .transpose()
    };
    let game = match (option(options, "file"), given("game")) {
        (Some(file), _) => Some(Value::parse(&file).map_err(|error| error.within("game"))?),
        (None, Some(text)) if text.starts_with('{') => parsed("game", "game")?,
        (None, id) => id.map(Value::from),
    };
    let battle = parsed("battle", "battle")?;
    let game = game
        .or_else(|| battle.as_ref()?.get("game").cloned())
        .unwrap_or_else(|| Game::built_in()[0].to_value());
    let start = match battle {
        Some(mut battle) => {
            battle.insert("game", game);
            Muster::read(&battle)?
        }
        None => Game::read(&game)
            .map_err(|error| error.within("game"))?
            .start(),
    };
    let first = parsed("faces", "faces")?
        .map(|faces| Record::of_faces(&start.check()?, &faces))
        .transpose()?;
    Ok((start, first))
}

fn to_js(value: &Value) -> JsValue {
    value
        .serialize(&Serializer::json_compatible())
        .unwrap_or(JsValue::NULL)
}

fn refusal(error: &Error) -> JsValue {
    js_error(error.code().as_str(), error.path(), &error.to_string())
}

#[wasm_bindgen(raw_module = "./error.js")]
extern "C" {
    #[wasm_bindgen(js_name = splatterError)]
    fn js_error(code: &str, path: &str, message: &str) -> JsValue;
}
