//! What the browser tells the workshop: a new address, and that the store may have changed.

use leptos::ev;
use leptos::prelude::*;
use splatter_design::Route;
use wasm_bindgen::prelude::*;
use web_sys::BroadcastChannel;

use crate::handle::Workshop;

/// The screen that the page's address names.
pub(crate) fn address() -> Route {
    Route::parse(&window().location().hash().unwrap_or_default())
}

/// Listens for the life of the page.
pub(crate) fn listen(workshop: Workshop) {
    window_event_listener(ev::hashchange, move |_| {
        workshop.show(address());
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    // Back can restore this page as it was left, and the roller may have changed the language since.
    window_event_listener(ev::pageshow, |event| {
        if event.persisted() {
            let _ = window().location().reload();
        }
    });
    // A phone freezes a tab in the background, which then hears nothing.
    window_event_listener(ev::focus, move |_| workshop.refresh());

    // The storage posts here after each write, in any tab.
    if let Ok(channel) = BroadcastChannel::new(&workshop.host().site.storage_name()) {
        let on_write = Closure::<dyn Fn()>::new(move || workshop.refresh_soon());
        channel.set_onmessage(Some(on_write.into_js_value().unchecked_ref()));
        StoredValue::new_local(channel);
    }
}
