//! The roller behind `<splatter-dice>`. `www/element/` has the element itself.

mod js;
mod options;

use std::rc::Rc;

use js_sys::Function;
use splatter_loader::{Parts, part};
use splatter_session::{Event, HostEvent, Phase};
use splatter_ui::{Host, Pages, WidgetHost};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use crate::js::{engine_error, js_error, to_js};
use crate::options::Options;

part!(widget_pages in pages: Pages = splatter_pages::for_widget());

/// A roller in an element. Freeing it takes the roller down.
#[wasm_bindgen]
pub struct Roller(splatter_ui::Roller);

#[wasm_bindgen]
impl Roller {
    /// Draws a roller. `options` has the element's attributes as text, and `file` for the text of its `src`.
    /// `emit` is called with `change` and a battle, or `roll` and a report.
    pub async fn mount(
        element: HtmlElement,
        options: JsValue,
        emit: Function,
    ) -> Result<Roller, JsValue> {
        let loader = Rc::new(Parts {
            pages: widget_pages,
            link_reader: None,
        });
        let config = Options(&options).config(&*loader).await?;
        let on_event = Box::new(move |event| {
            let (name, detail) = match event {
                HostEvent::MusterChanged(muster) => ("change", muster.to_value()),
                HostEvent::BattleFinished(record) => ("roll", record.report().to_value()),
                HostEvent::AppearanceChanged(_) => return,
            };
            // The element's own listener does not throw.
            let _ = emit.call2(&JsValue::NULL, &name.into(), &to_js(&detail));
        });
        let host = Host::for_widget(loader, WidgetHost { config, on_event });
        Ok(Roller(splatter_ui::mount(&element, host).await?))
    }

    /// The forces as they stand.
    pub fn battle(&self) -> JsValue {
        to_js(
            &self
                .0
                .session()
                .peek(|session| session.muster().muster.to_value()),
        )
    }

    /// The last finished battle, or null.
    pub fn report(&self) -> JsValue {
        let report = self.0.session().peek(|session| {
            let finished = session.record().filter(|_| session.question().is_none());
            finished.map(|record| record.report().to_value())
        });
        to_js(&report.into())
    }

    /// Takes up the theme, the language and `no-odds`.
    pub fn restyle(&self, options: &JsValue) {
        self.0
            .session()
            .send(Event::SetAppearance(Options(options).appearance()));
    }

    /// Lands any dice that are in the air.
    pub fn settle(&self) {
        self.0.session().send(Event::DiceLanded);
    }

    /// Rolls with default play. The report is emitted once the dice have landed.
    pub fn roll(&self) -> Result<(), JsValue> {
        let session = self.0.session();
        let (before, muster) = session.peek(|session| {
            let is_new_battle = session.phase() != Phase::Choosing;
            (
                session.battle_version(),
                is_new_battle.then(|| session.muster().muster.check()),
            )
        });
        muster.transpose().map_err(|error| engine_error(&error))?;
        // A widget's store answers at once, so the throw has been made by the time that this returns.
        session.send(Event::AutoRoll);
        if session.peek(|session| session.battle_version() == before) {
            return Err(js_error(
                "no-entropy",
                "",
                "crypto.getRandomValues is not available here",
            ));
        }
        Ok(())
    }
}
