use core::fmt;
use core::task::Poll;

use crate::odds::Odds;
use crate::odds::budget::{self, Sliced};
use crate::prelude::*;

/// Works out odds or advice a slice at a time, so that a page without a worker stays responsive. Drop it to
/// cancel.
///
/// ```
/// # use core::task::Poll;
/// # use splatter_core::{Error, Game};
/// let battle = Game::built_in()[0].start().check()?;
/// let mut solver = battle.odds_solver();
/// let odds = loop {
///     match solver.advance() {
///         Poll::Ready(odds) => break odds?,
///         Poll::Pending => { /* Handle input here. */ }
///     }
/// };
/// assert_eq!(odds, battle.odds()?);
/// # Ok::<(), Error>(())
/// ```
pub struct Solver<T> {
    work: Sliced<'static, T>,
    answer: Poll<Result<T>>,
}

/// The [`Solver`] of a battle's odds.
pub type OddsSolver = Solver<Odds>;

impl<T: Clone> Solver<T> {
    pub(crate) fn new(work: impl Future<Output = Result<T>> + Send + Sync + 'static) -> Solver<T> {
        Solver {
            work: Box::pin(work),
            answer: Poll::Pending,
        }
    }

    /// Does about as much work as [`Battle::quick_odds`](crate::Battle::quick_odds) may. The answer is the same
    /// as if it were worked out at once, and later calls give it again.
    pub fn advance(&mut self) -> Poll<Result<T>> {
        if self.answer.is_pending() {
            self.answer = budget::advance(&mut self.work);
        }
        self.answer.clone()
    }

    pub(crate) fn finish(self) -> Result<T> {
        budget::finish(self.work)
    }
}

impl<T> fmt::Debug for Solver<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Solver").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value as Json, json};

    use super::*;
    use crate::game::Game;
    use crate::odds::budget::{Budget, FULL_BUDGET, QUICK_BUDGET};
    use crate::play::battle::Battle;

    fn battle(json: &Json) -> Battle {
        Game::built_in();
        Battle::read(&Value::deserialize_from(json).unwrap()).unwrap()
    }

    fn pool_game(faces: &Json, rules: &Json) -> Json {
        json!({
            "format": 1, "id": "test", "name": "Test",
            "dice": [{"id": "die", "faces": faces}],
            "pieces": [{"id": "piece", "die": "die"}],
            "tallies": [{"id": "hits", "loss": true}],
            "rules": rules,
            "verdict": {"score": ["hits"]},
        })
    }

    fn pool_battle(game: &Json, dice: u32) -> Battle {
        let side = json!({"pieces": {"piece": dice}});
        battle(&json!({"game": game, "attacker": side, "defender": side}))
    }

    /// Checks that the work is cut into even slices, none of it twice, and that the answer is unchanged.
    #[track_caller]
    fn assert_sliced(battle: &Battle) {
        let mut budget = Budget::new(FULL_BUDGET);
        budget::finish(battle.0.setup.odds(&mut budget)).unwrap();
        let slices = budget.slices();
        assert!(slices.len() > 20, "the battle must be a costly one");
        assert!(slices.iter().all(|work| *work <= 2 * QUICK_BUDGET));
        let work: u64 = slices.iter().sum();
        assert!(
            work >= FULL_BUDGET - budget.left(),
            "some work is in no slice"
        );
        assert!(slices.len() as u64 <= 2 * work / QUICK_BUDGET + 1);

        let mut solver = battle.odds_solver();
        for _ in 1..slices.len() {
            assert!(solver.advance().is_pending());
        }
        assert_eq!(solver.advance(), Poll::Ready(battle.odds()));
        assert_eq!(solver.advance(), Poll::Ready(battle.odds()));
    }

    #[test]
    fn the_costliest_boxed_battle_is_solved_in_slices() {
        let reserves = vec![json!({"rating": 3, "shapes": ["triangle", "square"]}); 7];
        let conditions = [
            "perfect-volleys",
            "lucky-cannonball",
            "landing",
            "routed",
            "out-of-supply",
        ];
        let attacker = json!({
            "pieces": {"militia": 3, "artillery": 12, "fleet": 6, "light": 10, "colonial": 3, "metropolitan": 6},
            "commander": {"rating": 1, "shapes": ["square"]},
            "reserves": reserves, "conditions": conditions, "modifier": -1,
        });
        let defender = json!({
            "pieces": {"bastion": 2, "metropolitan": 18, "highland": 15, "colonial": 3, "light": 2},
            "commander": reserves[0],
            "reserves": reserves, "conditions": conditions, "modifier": 1,
        });
        assert_sliced(&battle(
            &json!({"game": "bt-boxed", "attacker": attacker, "defender": defender}),
        ));
    }

    #[test]
    fn a_pool_with_the_most_dice_is_solved_in_slices() {
        let faces = json!([
            {"id": "blank", "symbols": []},
            {"id": "one", "symbols": ["hit"]},
            {"id": "four", "symbols": vec!["hit"; 4]},
        ]);
        let game = pool_game(&faces, &json!([{"symbol": "hit", "add": {"hits": 1}}]));
        assert_sliced(&pool_battle(&game, 1000));
    }

    #[test]
    fn a_pool_with_the_most_rules_and_symbols_is_solved_in_slices() {
        let face = |index| json!({"id": format!("f{index}"), "symbols": vec!["hit"; 10]});
        let faces: Vec<Json> = (0..100).map(face).collect();
        let rule = json!({"symbol": "hit", "add": {"hits": 1}});
        let mut game = pool_game(&json!(faces), &json!(vec![rule; 200]));
        let ids = || (0..50).map(|index| format!("p{index}"));
        game["pieces"] = ids().map(|id| json!({"id": id, "die": "die"})).collect();
        let side = json!({"pieces": ids().map(|id| (id, 1)).collect::<Json>()});
        assert_sliced(&battle(
            &json!({"game": game, "attacker": side, "defender": side}),
        ));
    }

    #[test]
    fn battles_of_rounds_and_follow_ups_are_solved_in_slices() {
        let units =
            json!({"infantry": 20, "artillery": 20, "tank": 20, "fighter": 20, "bomber": 20});
        for (game, pieces) in [("aa-land", units), ("risk", json!({"army": 400}))] {
            let side = json!({"pieces": pieces});
            assert_sliced(&battle(
                &json!({"game": game, "attacker": side, "defender": side}),
            ));
        }
        let attacker = json!({"pieces": {"attack": 200}});
        assert_sliced(&battle(
            &json!({"game": "hit-wound-save", "attacker": attacker}),
        ));
    }

    #[test]
    fn a_small_battle_takes_one_slice() {
        for game in Game::built_in() {
            let battle = game.start().check().unwrap();
            assert_eq!(battle.odds_solver().advance(), Poll::Ready(battle.odds()));
        }
    }

    #[test]
    fn a_battle_that_is_too_costly_is_refused() {
        let faces = json!([{"id": "blank", "symbols": []}, {"id": "hit", "symbols": ["hit"]}]);
        let game = pool_game(&faces, &json!([{"symbol": "hit", "add": {"hits": 100}}]));
        let battle = pool_battle(&game, 1000);
        let mut solver = battle.odds_solver();
        while solver.advance().is_pending() {}
        assert_eq!(solver.advance(), Poll::Ready(battle.odds()));
        assert_eq!(battle.odds().unwrap_err().code(), ErrorCode::TooCostly);
    }
}
