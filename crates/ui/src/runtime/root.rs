//! The element that the components are mounted in, with its pictures and style sheets.

use std::cell::RefCell;

use js_sys::{Array, JsString, RegExp};
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CssStyleSheet, HtmlElement, ShadowRoot, ShadowRootInit, ShadowRootMode};

/// It takes pictures and styles before it is attached, so that a page keeps its own content until the
/// roller is ready to draw.
pub(super) struct Root {
    pub(super) element: HtmlElement,
    is_widget: bool,
    styles: RefCell<Vec<&'static str>>,
    attachment: RefCell<Option<Attachment>>,
}

struct Attachment {
    shadow: ShadowRoot,
    /// Safari 16.4 and 16.5 can read `adoptedStyleSheets` back as empty, so this is the list to add to.
    sheets: Array,
    /// In a widget, what a `rem` is to be replaced by.
    rem: Option<String>,
}

impl Root {
    pub(super) fn new(is_widget: bool) -> Result<Root, JsValue> {
        let element: HtmlElement = document().create_element("div")?.unchecked_into();
        element.set_class_name("box");
        Ok(Root {
            element,
            is_widget,
            styles: RefCell::default(),
            attachment: RefCell::default(),
        })
    }

    /// Pictures are inlined, because `<use>` never crosses origins.
    pub(super) fn add_art(&self, svg: &str) {
        // It fails only for an unknown position.
        let _ = self.element.insert_adjacent_html("afterbegin", svg);
    }

    pub(super) fn add_styles(&self, css: &'static str) -> Result<(), JsValue> {
        self.styles.borrow_mut().push(css);
        match &*self.attachment.borrow() {
            Some(attachment) => attachment.adopt(css),
            None => Ok(()),
        }
    }

    /// Puts it in the shadow root of `host`.
    pub(super) fn attach(&self, host: &HtmlElement) -> Result<(), JsValue> {
        let shadow = match host.shadow_root() {
            Some(shadow) => shadow,
            None => host.attach_shadow(&ShadowRootInit::new(ShadowRootMode::Open))?,
        };
        shadow.append_child(&self.element)?;
        let attachment = Attachment {
            shadow,
            sheets: Array::new(),
            rem: self.is_widget.then(|| self.reader_font_size()),
        };
        for css in self.styles.borrow().iter() {
            attachment.adopt(css)?;
        }
        self.attachment.replace(Some(attachment));
        Ok(())
    }

    /// A `rem` is the page's to define, and many make it 10 px. An element that inherits nothing has the
    /// size that the reader chose.
    fn reader_font_size(&self) -> String {
        self.element.style().set_css_text("all: initial");
        let computed = window().get_computed_style(&self.element).ok().flatten();
        let size = computed.and_then(|style| style.get_property_value("font-size").ok());
        self.element.style().set_css_text("");
        size.filter(|size| !size.is_empty())
            .unwrap_or_else(|| "16px".into())
    }

    pub(super) fn detach(&self) {
        self.attachment.take();
        self.element.remove();
    }
}

impl Attachment {
    /// A constructed sheet is the one way to add styles that a strict CSP allows.
    fn adopt(&self, css: &str) -> Result<(), JsValue> {
        let sheet = CssStyleSheet::new()?;
        match &self.rem {
            Some(size) => {
                let rems = RegExp::new(r"(-?[\d.]+)rem\b", "g");
                let css =
                    JsString::from(css).replace_by_pattern(&rems, &format!("calc($1*{size})"));
                sheet.replace_sync(&String::from(css))?;
            }
            None => sheet.replace_sync(css)?,
        }
        self.sheets.push(&sheet);
        self.shadow.set_adopted_style_sheets(&self.sheets);
        Ok(())
    }
}
