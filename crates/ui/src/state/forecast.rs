//! Odds that follow a battle without ever making a tap wait.

use std::sync::Arc;

use leptos::prelude::*;
use splatter_core::{Battle, Odds};

use super::State;
use super::timer::Timer;

/// How long the tapping must pause before costly odds are worked out.
const PAUSE_MS: u32 = 350;

#[derive(Clone)]
pub(crate) enum Forecast {
    /// There is no battle to have odds.
    None,
    Working,
    Known(Arc<Odds>),
    TooCostly,
}

/// The odds of the muster. Cheap ones follow every change. Costly ones
/// wait for a pause in the tapping, and for the dice to land.
pub(crate) fn forecast(state: State) -> ReadSignal<Forecast> {
    let signals = state.signals();
    let wanted = Memo::new(move |_| signals.battle.get().filter(|_| signals.settings.read().odds));
    let quick = |battle: &Battle| battle.quick_odds().map_or(Forecast::Working, |odds| Forecast::Known(odds.into()));
    let (forecast, timer) = (RwSignal::new(Forecast::None), Timer::new());
    Effect::new(move || forecast.set(wanted.read().as_ref().map_or(Forecast::None, quick)));
    Effect::new(move || {
        timer.stop();
        // Marking dice and pressing buttons are taps too.
        signals.marks.track();
        let is_busy = state.is_tumbling() || signals.saving.get() || signals.guarded.get();
        if let Some(battle) = wanted.get().filter(|_| !is_busy && matches!(*forecast.read(), Forecast::Working)) {
            timer.start(PAUSE_MS, move || forecast.set(battle.odds().map_or(Forecast::TooCostly, |odds| Forecast::Known(odds.into()))));
        }
    });
    forecast.read_only()
}
