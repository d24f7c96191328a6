//! Works out figures between keys and taps.

use std::task::Poll;
use std::time::Duration;

use futures::channel::oneshot;
use leptos::prelude::*;
use splatter_design::Sliced;
use splatter_session::Environment;
use splatter_ui::browser::{Browser, yield_to_browser};
use wasm_bindgen_futures::spawn_local;

/// How long to work before the browser gets a turn.
const TURN_MS: f64 = 10.0;
/// How long typing must pause before the figures follow it.
const TYPING_PAUSE: Duration = Duration::from_millis(300);

/// Figures that follow their input.
pub(crate) struct Solved<T: 'static> {
    /// The latest figures. They stay while newer ones are worked out.
    pub(crate) value: ReadSignal<Option<T>>,
    pub(crate) is_working: ReadSignal<bool>,
}

/// Runs the work that `start` gives, and afresh whenever a signal that it reads changes. Work that is no
/// longer wanted is dropped. While `is_typing`, none begins.
pub(crate) fn solve<T: Send + Sync + 'static>(
    start: impl Fn() -> Option<Sliced<T>> + 'static,
    is_typing: impl Fn() -> bool + 'static,
) -> Solved<T> {
    let (value, set_value) = signal(None);
    let (is_working, set_working) = signal(true);
    Effect::new(move || {
        let Some(mut work) = start() else { return };
        let must_wait = is_typing() && value.read_untracked().is_some();
        set_working.set(true);
        // A cancellation token: it is disposed of when the effect runs again, and when the component goes.
        let wanted = StoredValue::new(());
        spawn_local(async move {
            if must_wait {
                sleep(TYPING_PAUSE).await;
            }
            while !wanted.is_disposed() {
                if let Poll::Ready(figures) = take_turn(&mut work) {
                    set_value.set(Some(figures));
                    set_working.set(false);
                    return;
                }
                yield_to_browser().await;
            }
        });
    });
    Solved { value, is_working }
}

fn take_turn<T>(work: &mut Sliced<T>) -> Poll<T> {
    let start = Browser.now();
    loop {
        let progress = work.advance();
        if progress.is_ready() || !(0.0..TURN_MS).contains(&(Browser.now() - start)) {
            return progress;
        }
    }
}

async fn sleep(time: Duration) {
    let (wake, woken) = oneshot::channel();
    set_timeout(move || _ = wake.send(()), time);
    let _ = woken.await;
}
