use crate::prelude::*;

/// What a boxed battle is likely to cost, under default play.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Details {
    /// The chance that each side loses a commander to the risk die.
    pub commander_falls: PerSide<f64>,
    /// The chance that the defender's fort still stands when the attacker wins.
    pub fort_taken: f64,
    /// The steps that each side can expect to lose to the dice, for each class that it has. Militia are no class
    /// of unit.
    pub mean_steps_lost: PerSide<Vec<(Term, f64)>>,
}

impl Details {
    /// Adds them to the [odds](crate::Odds::to_value) that the JavaScript API gives.
    pub fn add_to(&self, odds: &mut Value) {
        let lost = |side| {
            let lost: &[(Term, f64)] = &self.mean_steps_lost[side];
            Value::object(lost.iter().map(|(class, mean)| (class.id(), *mean)))
        };
        odds.insert("commanderFalls", self.commander_falls.into());
        odds.insert("fortTaken", self.fort_taken.into());
        odds.insert("meanStepsLost", PerSide::from_fn(lost).into());
    }
}
