use leptos::ev::MouseEvent;
use leptos::prelude::*;
use splatter_session::{DoubleTap, Tap};

/// Keeps the second half of a double tap from whatever has moved under the finger.
#[derive(Clone, Copy, Default)]
pub struct TapGuard(StoredValue<DoubleTap>);

impl TapGuard {
    /// Stops a click that repeats a guarded one. Call it for every click, while capturing.
    pub fn screen(self, click: &MouseEvent) {
        let is_from_keyboard = click.detail() == 0;
        if !is_from_keyboard && !self.0.write_value().allows(tap(click)) {
            click.prevent_default();
            click.stop_propagation();
        }
    }

    /// Takes note of a click that goes through whatever came before it.
    pub fn note(self, click: &MouseEvent) {
        self.0.write_value().note(tap(click));
    }

    /// Says that the last tap takes its own target away, so a quick repeat of it must do nothing.
    pub fn guard(self) {
        self.0.write_value().guard();
    }
}

fn tap(click: &MouseEvent) -> Tap {
    Tap {
        time: click.time_stamp(),
        x: click.client_x().into(),
        y: click.client_y().into(),
    }
}
