use leptos::prelude::*;
use leptos::reactive::graph::Source;

/// Tells the readers of a signal that outlives them that it has changed.
///
/// Leptos never takes a dropped view off a signal's list of subscribers, which would grow all evening.
/// Every living reader has just been told to run again, and then puts itself back on the list.
pub fn publish<T: Send + Sync + 'static>(signal: RwSignal<T>) {
    signal.notify();
    signal.clear_subscribers();
}
