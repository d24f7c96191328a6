//! Odds that follow the muster without ever making a tap wait.

use std::rc::Rc;

use splatter_core::Odds;

use super::{Model, State, Timer};

/// How long the tapping must pause before costly odds are worked out.
const PAUSE_MS: u32 = 350;

#[derive(Clone)]
pub(crate) enum Forecast {
    /// There is no battle to have odds, or they are hidden.
    None,
    Working,
    Known(Rc<Odds>),
    TooCostly,
}

impl Forecast {
    /// Cheap odds follow every change.
    pub(super) fn quick(model: &Model) -> Forecast {
        match model.desk.battle.as_ref().filter(|_| model.shows_odds()) {
            Some(battle) => battle
                .quick_odds()
                .map_or(Forecast::Working, |odds| Forecast::Known(odds.into())),
            None => Forecast::None,
        }
    }
}

impl State {
    /// Costly odds wait until nothing has happened for a while, and the dice have landed.
    pub(super) fn await_pause(self) {
        let model = self.now();
        let is_due =
            matches!(model.forecast, Forecast::Working) && !model.is_tumbling && !model.is_saving;
        self.stop(Timer::Forecast);
        let Some(battle) = model.desk.battle.clone().filter(|_| is_due) else {
            return;
        };
        let work = move || {
            let forecast = battle
                .odds()
                .map_or(Forecast::TooCostly, |odds| Forecast::Known(odds.into()));
            self.update(&|model| model.set_forecast(forecast.clone()));
        };
        self.after(Timer::Forecast, PAUSE_MS, Box::new(work));
    }
}
