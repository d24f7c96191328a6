use std::time::Duration;

use leptos::prelude::*;

/// One pending call at most. It dies with its owner, since a timer that outlived the roller would read
/// signals that are gone.
#[derive(Clone, Copy)]
pub(crate) struct Timer(StoredValue<Option<TimeoutHandle>>);

impl Timer {
    pub(crate) fn new() -> Timer {
        let timer = Timer(StoredValue::new(None));
        on_cleanup(move || timer.stop());
        timer
    }

    pub(crate) fn start(self, milliseconds: u32, call: impl FnOnce() + 'static) {
        self.start_boxed(milliseconds, Box::new(call));
    }

    fn start_boxed(self, milliseconds: u32, call: Box<dyn FnOnce()>) {
        self.stop();
        self.0.set_value(set_timeout_with_handle(call, Duration::from_millis(milliseconds.into())).ok());
    }

    pub(crate) fn stop(self) {
        if let Some(handle) = self.0.try_update_value(Option::take).flatten() {
            handle.clear();
        }
    }
}
