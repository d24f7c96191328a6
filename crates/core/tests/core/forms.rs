use proptest::prelude::*;
use splatter_core::form::Control;
use splatter_core::{Game, Muster};

use crate::properties::{config, musters};

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn no_illegal_muster_can_be_entered(muster in musters()) {
        prop_assert_eq!(&Muster::read(&muster.to_value()).unwrap(), &muster);
        for field in muster.form().fields() {
            prop_assert!((field.min..=field.max).contains(&field.value), "{field:?}");
        }
    }

    #[test]
    fn a_value_out_of_range_becomes_the_nearest_legal_one(mut muster in musters(), field: prop::sample::Index, high: bool) {
        let fields: Vec<_> = muster.form().fields().filter(|field| !matches!(field.control, Control::Choice(_))).cloned().collect();
        let field = field.get(&fields);
        muster.set(field.key, if high { i32::MAX } else { i32::MIN });
        let after = muster.form().fields().find(|after| after.key == field.key).map(|after| after.value);
        prop_assert_eq!(after, Some(if high { field.max } else { field.min }));
    }
}

#[test]
fn an_empty_side_is_the_only_note_and_cannot_roll() {
    for (game, code) in [
        ("bt-diary", "needs-pieces"),
        ("bt-boxed", "needs-pieces"),
        ("coleman-melee", "needs-strength"),
    ] {
        let mut muster = Game::read(&value!(game)).unwrap().start();
        muster.clear();
        assert!(muster.check().is_err());
        assert_eq!(
            muster
                .form()
                .notes
                .iter()
                .map(|note| note.code())
                .collect::<Vec<_>>(),
            [code]
        );
    }
}

#[test]
fn a_key_from_another_game_changes_nothing() {
    let boxed = Game::read(&value!("bt-boxed")).unwrap().start().form();
    let mut rally = Game::read(&value!("bt-rally")).unwrap().start();
    let before = rally.clone();
    boxed
        .fields()
        .filter(|field| field.key.side.is_some())
        .for_each(|field| rally.set(field.key, 1));
    assert_eq!(rally, before);
}

#[test]
fn clearing_keeps_the_target_and_the_type_of_attack_but_no_card_or_terrain() {
    for (game, kept) in [
        ("bt-diary", &[][..]),
        ("bt-rally", &[]),
        ("cc-ancients", &["heavy", "close-combat"]),
        ("cc-napoleonics", &["artillery", "melee"]),
        ("cc-battle-cry", &["artillery"]),
        ("cc-memoir", &["artillery", "from-artillery"]),
        ("sw-armada", &["squadron", "bomber"]),
    ] {
        let mut muster = Game::read(&value!(game)).unwrap().start();
        for row in muster.form().settings {
            muster.set(row.fields[0].key, i32::MAX);
        }
        muster.clear();
        assert_eq!(
            muster.to_value().get("conditions"),
            Some(&value!(kept)),
            "{game}"
        );
    }
}
