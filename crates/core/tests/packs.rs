//! Loading games one pack at a time. Loading is global, so this is a test binary of its own.
//!
//! `all-games` loads everything. To see the packs load one by one, run it with `--no-default-features`, both
//! with and without `--features lazy-mechanisms`.

use splatter_core::{ErrorCode, Game, GamePack, Value};

const TRACK: &str = "bt-boxed bt-raid bt-rally";
const CONTEST: &str = "coleman-melee coleman-morale";
const POOL: &str = "bt-plain-die bt-three-dice cc-ancients cc-napoleonics cc-battle-cry \
    sw-armada sw-rebellion-combat d10-to-hit";
const ADVANCED: &str = "cc-memoir sw-rebellion-mission odds-table fire-table plain-dice risk aa-land \
    wotr-round heroquest x-wing hit-wound-save";
/// With both of those packs, the games of the first release keep their order.
const BOTH_POOLS: &str = "bt-plain-die bt-three-dice cc-ancients cc-napoleonics cc-battle-cry cc-memoir \
    sw-armada sw-rebellion-combat sw-rebellion-mission d10-to-hit odds-table fire-table plain-dice risk \
    aa-land wotr-round heroquest x-wing hit-wound-save";

fn file(text: &str) -> Value {
    Value::parse(text).unwrap()
}

#[track_caller]
fn assert_loaded(packs: &[&str]) {
    let packs = if cfg!(feature = "all-games") {
        &[TRACK, CONTEST, BOTH_POOLS]
    } else {
        packs
    };
    let mut expected = vec!["bt-diary"];
    expected.extend(packs.iter().flat_map(|ids| ids.split(' ')));
    let found: Vec<&str> = Game::at_hand().iter().map(Game::id).collect();
    assert_eq!(found, expected);
    for id in [TRACK, CONTEST, BOTH_POOLS].join(" ").split(' ') {
        assert_eq!(
            Game::read(&id.into()).is_ok(),
            expected.contains(&id),
            "{id}"
        );
    }
}

#[test]
fn packs_load_one_by_one_and_keep_the_catalogues_order() {
    let users_contest = file(include_str!("../games/coleman-melee.json"));
    let is_lazy = cfg!(all(feature = "lazy-mechanisms", not(feature = "all-games")));
    assert_loaded(&[]);
    let refusal = Game::read(&users_contest).err().map(|error| error.code());
    assert_eq!(refusal, is_lazy.then_some(ErrorCode::UnknownName));

    GamePack::load_pool();
    assert_loaded(&[POOL]);
    GamePack::load_track();
    GamePack::load_track();
    assert_loaded(&[TRACK, POOL]);
    GamePack::load_contest();
    assert_loaded(&[TRACK, CONTEST, POOL]);
    let users_chart = file(include_str!("../games/odds-table.json"));
    assert_eq!(Game::read(&users_chart).is_err(), is_lazy);
    GamePack::load_advanced();
    assert_loaded(&[TRACK, CONTEST, BOTH_POOLS]);
    assert!(Game::read(&users_chart).is_ok());

    assert!(Game::read(&users_contest).is_ok());
    assert!(Game::read(&file(include_str!("../games/bt-boxed.json"))).is_err());
    assert_eq!(Game::built_in(), Game::at_hand());
}

#[test]
fn an_id_or_a_file_names_its_pack() {
    for (pack, ids) in GamePack::ALL.iter().zip([TRACK, CONTEST, POOL, ADVANCED]) {
        for id in ids.split(' ') {
            assert_eq!(GamePack::of(&id.into()), Some(*pack), "{id}");
        }
    }
    let users_contest = file(include_str!("../games/coleman-melee.json"));
    assert_eq!(GamePack::of(&users_contest), Some(GamePack::Contest));
    let users_chart = file(include_str!("../games/odds-table.json"));
    assert_eq!(GamePack::of(&users_chart), Some(GamePack::Advanced));
    for game in [
        "bt-diary".into(),
        "chess".into(),
        Value::Null,
        file(include_str!("../games/sw-armada.json")),
        file(include_str!("../games/bt-boxed.json")),
    ] {
        assert_eq!(GamePack::of(&game), None);
    }
}
