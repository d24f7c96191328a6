//! The views that only a game of format 2 has: its results table and its rounds. They are downloaded with
//! those games.

mod chances;
mod chart;
mod forces;
mod rounds;

use leptos::prelude::*;

pub(crate) use self::chances::ResultBars;
pub use self::chart::BattleChart;
use self::chart::MusterChart;
use self::forces::Forces;
pub use self::rounds::Rounds;
use crate::runtime::AdvancedViews;

/// These views, for a [`Loader`](crate::Loader) to hand back.
pub fn views() -> AdvancedViews {
    AdvancedViews {
        muster_chart: || view! { <MusterChart /> }.into_any(),
        battle_chart: |context| view! { <BattleChart context /> }.into_any(),
        forces: |context, side| view! { <Forces context side /> }.into_any(),
        rounds: |context| view! { <Rounds context /> }.into_any(),
        styles: include_str!(concat!(env!("OUT_DIR"), "/advanced.css")),
    }
}
