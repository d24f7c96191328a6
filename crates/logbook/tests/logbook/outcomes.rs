//! What is stored beside a battle's record: its outcome, its ticks and its selection.

use futures::executor::block_on;
use serde_json::json;
use splatter_core::{Answer, Record, Side, Value};
use splatter_logbook::{BattleEdit, MemoryStorage, SavedBattle, Selection};

use crate::support::*;

/// A rout, whose checklist has a loss to choose.
fn rout() -> SavedBattle {
    let battle = json!({
        "game": "bt-boxed",
        "attacker": {"army": "british", "pieces": {"colonial": 3}},
        "defender": {"pieces": {"light": 2, "colonial": 2}},
    });
    let blanks = ["blank", "blank"];
    let throws = json!({
        "attacker": {"colonial": ["flag", "flag", "flag"]},
        "defender": {"light": blanks, "colonial": blanks},
    });
    let record = json!({"format": 1, "revision": 1, "battle": battle, "throws": throws});
    let record = Record::read(&value(&record)).unwrap();
    let rest = Answer::default_play(Side::Defender);
    SavedBattle::new(record.answer(&rest, seed(1)).unwrap(), 1e12, 0)
}

#[test]
fn a_finished_battle_is_stored_with_its_outcome() {
    let begun = SavedBattle::new(unfinished(), 1e12, 0);
    assert_eq!(begun.outcome, None);
    let battle = battles(&with_battles(&[&rout()])).remove(0);
    let outcome = battle.outcome.as_ref().unwrap();
    assert_eq!(outcome.winner(), Some(Side::Attacker));
    assert_eq!(
        Side::BOTH.map(|side| outcome.score(side)),
        [Some(3.into()), Some(0.into())]
    );
    assert!(!battle.differs_from_stored_outcome());
}

#[test]
fn an_outcome_by_other_rules_is_noticed_and_is_not_rewritten() {
    for (key, other) in [
        ("winner", Value::from("defender")),
        ("attackerScore", 9.into()),
        ("verdict", "0".into()),
        ("checklist", "0".into()),
    ] {
        let battle = rout();
        let storage = with_battles(&[&battle]);
        let mut document = stored(&storage, battle.id.as_str());
        let mut outcome = document.get("outcome").unwrap().clone();
        outcome.insert(key, other);
        document.insert("outcome", outcome);
        storage.put(battle.id.as_str(), document);

        let store = open(&storage);
        let old = battles(&storage).remove(0);
        block_on(store.edit_battle(&old, BattleEdit::Label("Quebec".into())));
        block_on(store.save_battle(old.advanced_to(old.record.clone())));
        assert!(battles(&storage)[0].differs_from_stored_outcome(), "{key}");
    }
}

#[test]
fn a_battle_with_no_stored_outcome_differs_from_none() {
    let battle = SavedBattle {
        outcome: None,
        ..rout()
    };
    assert!(!battles(&with_battles(&[&battle]))[0].differs_from_stored_outcome());
}

#[test]
fn ticks_stay_with_their_lines_when_another_loss_is_chosen() {
    let battle = rout();
    let storage = with_battles(&[&battle]);
    let store = open(&storage);
    let before = &battle.record.report().checklist;
    for index in 0..=before.len() {
        block_on(store.edit_battle(&battle, BattleEdit::Tick(index, true)));
    }
    let choice = before.iter().find_map(|task| task.choice.as_ref()).unwrap();
    let other = &choice.offers[(choice.default_offer() + 1) % choice.offers.len()];
    let revised = battle
        .record
        .answer(&choice.answer(other, &[]), seed(2))
        .unwrap();
    let saved = block_on(store.save_battle(battle.advanced_to(revised)));
    assert!(saved.outcome != battle.outcome && !saved.differs_from_stored_outcome());

    let lines = saved.record.report().checklist.iter().enumerate();
    let ticks: Vec<bool> = lines
        .map(|(index, task)| {
            assert_eq!(
                saved.is_ticked(index),
                before.iter().any(|old| old.text == task.text)
            );
            saved.is_ticked(index)
        })
        .collect();
    assert!(ticks.contains(&false));
    let ticked = ticks.iter().position(|tick| *tick).unwrap();
    block_on(store.edit_battle(&saved, BattleEdit::Tick(ticked, false)));
    assert!(!battles(&storage)[0].is_ticked(ticked));
}

#[test]
fn a_selection_belongs_to_one_question() {
    let storage = MemoryStorage::default();
    let store = open(&storage);
    let begun = block_on(store.save_battle(SavedBattle::new(unfinished(), 1e12, 0)));
    let selection = Selection {
        offer: 0,
        marked: vec![2],
    };
    let select = || block_on(store.edit_battle(&begun, BattleEdit::Selection(selection.clone())));
    select();
    let selected = battles(&storage).remove(0);
    assert_eq!(selected.selection.as_ref(), Some(&selection));
    block_on(store.save_battle(finished(&selected, 2)));
    select();
    assert_eq!(battles(&storage)[0].selection, None);
}

#[test]
fn an_abandoned_battle_stays_in_the_history_and_holds_nothing_up() {
    let storage = MemoryStorage::default();
    let store = open(&storage);
    let begun = block_on(store.save_battle(SavedBattle::new(unfinished(), 1e12, 0)));
    block_on(store.edit_battle(&begun, BattleEdit::Abandoned(true)));
    assert!(battles(&storage)[0].abandoned);
    assert_eq!(
        block_on(store.game_state(begun.game())).unwrap().battle,
        None
    );
    assert_eq!(
        block_on(store.any_in_progress(std::slice::from_ref(&begun.id))),
        Ok(false)
    );

    block_on(store.save_battle(finished(&begun, 2)));
    block_on(store.edit_battle(&begun, BattleEdit::Abandoned(true)));
    assert!(!battles(&storage)[0].abandoned);
}
