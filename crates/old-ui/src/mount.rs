use std::any::Any;

use js_sys::{JsString, RegExp};
use leptos::prelude::*;
use splatter_core::{Answer, Error, Muster, Report, Side};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CssStyleSheet, HtmlElement, ShadowRoot, ShadowRootInit, ShadowRootMode};

use crate::host::{Host, Installation, Look};
use crate::state::{Outfit, Screen, State, Step, fresh_seed};

const STYLES: &str = include_str!(concat!(env!("OUT_DIR"), "/roller.css"));

/// A mounted roller. Dropping it takes the roller down.
pub struct Roller {
    state: State,
    pub(crate) root: HtmlElement,
    _view: Box<dyn Any>,
    owner: Owner,
}

/// Draws a roller in the shadow root of `element`, once it has read its storage and has its words.
pub async fn mount(element: &HtmlElement, host: Host) -> Result<Roller, JsValue> {
    mount_view(element, host, crate::frame::frame).await
}

pub(crate) async fn mount_view(
    element: &HtmlElement,
    mut host: Host,
    draw: fn(State) -> crate::view::View,
) -> Result<Roller, JsValue> {
    let outfit = Outfit::gather(&mut host)
        .await
        .ok_or("the games could not be fetched")?;
    let shadow = match element.shadow_root() {
        Some(shadow) => shadow,
        None => element.attach_shadow(&ShadowRootInit::new(ShadowRootMode::Open))?,
    };
    let root: HtmlElement = document().create_element("div")?.unchecked_into();
    root.set_class_name("box");
    root.set_inner_html(include_str!("../../../www/art.svg"));
    shadow.set_adopted_style_sheets(&js_sys::Array::new());
    shadow.append_child(&root)?;
    adopt(&root, STYLES, host.guest.is_some())?;
    outfit
        .extras
        .map(|extras| extras.install(&root, host.guest.is_some()))
        .transpose()?;

    let owner = Owner::new();
    let (state, view) = owner.with(|| {
        let state = State::new(host, outfit, root.clone());
        (
            state,
            leptos::mount::mount_to(root.clone(), move || draw(state).finish()),
        )
    });
    Ok(Roller {
        state,
        root,
        _view: Box::new(view),
        owner,
    })
}

/// Styles the shadow root that holds `root`. A constructed sheet is the one way that a strict CSP allows.
pub(crate) fn adopt(root: &HtmlElement, styles: &str, is_guest: bool) -> Result<(), JsValue> {
    let (sheet, shadow) = (
        CssStyleSheet::new()?,
        root.get_root_node().unchecked_into::<ShadowRoot>(),
    );
    let sheets = js_sys::Array::from(&shadow.adopted_style_sheets());
    sheets.push(&sheet);
    shadow.set_adopted_style_sheets(&sheets);
    sheet.replace_sync(styles)?;
    if !is_guest {
        return Ok(());
    }
    // A rem is the page's to define, and many make it 10 px. The box inherits nothing, so it has the reader's size.
    let size = window()
        .get_computed_style(root)?
        .and_then(|style| style.get_property_value("font-size").ok());
    let times_size = format!(
        "calc($1*{})",
        size.as_deref()
            .filter(|size| !size.is_empty())
            .unwrap_or("16px")
    );
    sheet.replace_sync(&String::from(
        JsString::from(styles).replace_by_pattern(&RegExp::new(r"([\d.]+)rem\b", "g"), &times_size),
    ))
}

impl Roller {
    /// Shows the screen at a place that was given to [`Navigation::push`](crate::Navigation::push).
    /// The empty place is the muster.
    pub fn go_to(&self, place: &str) {
        self.state.restore(place);
    }

    /// Opens a link, given its fragment.
    pub fn open_link(&self, fragment: &str) {
        let (state, fragment) = (self.state, String::from(fragment));
        // The page holds on to the link, and says so if the annex cannot be had.
        state.open_on(Screen::Link, &fragment);
        state.fetch_annex(Box::new(move |annex| (annex.open_link)(state, &fragment)));
    }

    /// Rolls, if the muster is showing and ready.
    pub fn shake(&self) {
        crate::actions::shake(self.state);
    }

    /// The forces as they stand.
    pub fn muster(&self) -> Muster {
        self.state.now().desk.muster.clone()
    }

    /// The last battle of this game, once it is over.
    pub fn report(&self) -> Option<Report> {
        self.state
            .now()
            .record()
            .map(|record| record.report().clone())
            .filter(|report| report.question.is_none())
    }

    /// Changes how a guest looks, and leaves its battle as it is.
    pub fn set_look(&self, look: &Look) {
        self.state
            .change_settings(&|settings| settings.take_on(look));
    }

    /// Lands any dice that are in the air.
    pub fn settle(&self) {
        self.state.settle();
    }

    /// Rolls the muster, or finishes the battle in progress, with default play. False if there is no entropy.
    pub fn roll(&self) -> Result<bool, Error> {
        let (state, model) = (self.state, self.state.now());
        let step = match model.question() {
            Some(question) => Step::Answer(Answer::default_play(question.side)),
            None => Step::Begin(model.desk.muster.check()?),
        };
        let Some(first) = fresh_seed().and_then(|seed| step.take(model.record(), seed.into()))
        else {
            return Ok(false);
        };
        let mut record = first?;
        for side in Side::BOTH {
            let Some(seed) = fresh_seed() else {
                return Ok(false);
            };
            record = record.answer(&Answer::default_play(side), seed)?;
        }
        state.commit(&step, record, true);
        Ok(true)
    }

    /// Tells the roller how the app now stands on this device.
    pub fn set_installation(&self, installation: Installation) {
        self.state
            .update(&|model| model.installation = installation);
    }
}

impl Drop for Roller {
    fn drop(&mut self) {
        // Removal blurs a focused input, whose handler must still find its signals.
        self.root.remove();
        self.owner.cleanup();
    }
}
