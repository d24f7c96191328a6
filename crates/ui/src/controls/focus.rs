//! Keeps the keyboard's focus from being lost with a control that goes away when it is pressed.

use js_sys::Date;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, HtmlElement, MutationObserver, MutationObserverInit};

use crate::browser::select_all;

const FOCUSABLE: &str = "button, a[href], input, select";
/// A control that is still there after this long has not gone away because it was pressed.
const WATCH_MS: f64 = 3000.0;

/// An observer, for as long as its component lasts.
struct Watch {
    observer: MutationObserver,
    _callback: Closure<dyn Fn()>,
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

fn is_showing(element: &Element) -> bool {
    element.client_width() > 0
}

/// A handler for the key presses in a root element. If the control that was pressed goes away and nothing
/// else takes the focus, it moves to the main button or else the first control in what is left around it.
pub fn keep_focus() -> impl Fn(&KeyboardEvent) + Copy + 'static {
    // The pressed control, and then its ancestors.
    let pressed = StoredValue::new_local(Vec::<Element>::new());
    let watch = StoredValue::new_local(None::<Watch>);
    let check = move |pressed_at: f64| {
        let is_gone =
            |path: &Vec<Element>| path.first().is_some_and(|control| !is_showing(control));
        if pressed.try_with_value(is_gone) == Some(true) {
            watch.set_value(None);
            refocus(&std::mem::take(&mut *pressed.write_value()));
        } else if Date::now() - pressed_at > WATCH_MS {
            watch.try_set_value(None);
        }
    };
    move |event: &KeyboardEvent| {
        watch.set_value(None);
        pressed.write_value().clear();
        if !matches!(event.key().as_str(), "Enter" | " ") {
            return;
        }
        let control = Some(event_target::<Element>(event));
        let path: Vec<Element> =
            std::iter::successors(control, |child| child.parent_element()).collect();
        let pressed_at = Date::now();
        // A page that opens moves the focus itself, so the check waits for that.
        let callback =
            Closure::<dyn Fn()>::new(move || request_animation_frame(move || check(pressed_at)));
        if let Some(root) = path.last()
            && let Ok(observer) = MutationObserver::new(callback.as_ref().unchecked_ref())
        {
            let options = MutationObserverInit::new();
            options.set_subtree(true);
            options.set_child_list(true);
            options.set_attributes(true);
            let _ = observer.observe_with_options(root, &options);
            watch.set_value(Some(Watch {
                observer,
                _callback: callback,
            }));
            pressed.set_value(path);
        }
    }
}

fn refocus(path: &[Element]) {
    let focused = path
        .last()
        .and_then(|root| root.query_selector(":focus").ok().flatten());
    let is_in_use = match focused {
        Some(focused) => is_showing(&focused),
        None => document()
            .active_element()
            .is_some_and(|focused| focused.tag_name() != "BODY"),
    };
    if is_in_use {
        return;
    }
    for ancestor in path {
        for control in [".main-button", FOCUSABLE]
            .into_iter()
            .flat_map(|selector| select_all(ancestor, selector))
        {
            // One that is hidden in any way refuses the focus.
            let _ = control.unchecked_ref::<HtmlElement>().focus();
            if is_showing(&control) && control.matches(":focus").unwrap_or(false) {
                return;
            }
        }
    }
}
