//! Sets of battles in the store, and playtests out of it.

use std::rc::Rc;

use futures::executor::block_on;
use splatter_core::{Record, Seed};
use splatter_design::history::{BattleSet, OwnScale, Scale, SetEdit, playtests, playtests_csv};
use splatter_design::{SetSave, Sets, Stored, Workspace};
use splatter_i18n::testing::english;
use splatter_logbook::{Export, MemoryStorage, Preloaded, SaveOutcome, SavedBattle, Store};

use crate::support::{ENGAGEMENTS, assert_close, backtest, built_in, edit_copy, set_of};

const NOW: f64 = 1e12;

fn new_store() -> Store {
    Store::new(Rc::new(MemoryStorage::default()), Rc::new(Preloaded))
}

fn open(store: &Store) -> Workspace {
    let mut workspace = Workspace::default();
    let ticket = workspace.begin_read();
    workspace.follow(ticket, block_on(Stored::load(store, NOW)));
    workspace
}

fn change(
    tab: &mut Workspace,
    store: &Store,
    change: impl FnOnce(&mut Sets) -> Option<SetSave>,
) -> SaveOutcome {
    let (set, edited_from) = tab.change_sets(change).unwrap();
    block_on(store.save_set(set, edited_from))
}

fn with_a_set() -> (Workspace, Store) {
    let store = new_store();
    let mut tab = open(&store);
    change(&mut tab, &store, |sets| {
        sets.import(set_of(ENGAGEMENTS), NOW, 1)
    });
    (tab, store)
}

fn rename(text: &str) -> SetEdit {
    SetEdit::Cell(0, 0, text.into())
}

#[test]
fn a_set_is_saved_with_each_edit_and_an_edit_can_be_undone() {
    let (mut tab, store) = with_a_set();
    let imported = tab.sets().battles();
    assert!(
        tab.change_sets(|sets| sets.import(set_of(ENGAGEMENTS), NOW, 2))
            .is_none()
    );
    change(&mut tab, &store, |sets| {
        sets.edit(SetEdit::RemoveRow(0), NOW, 3)
    });
    change(&mut tab, &store, |sets| {
        sets.edit(SetEdit::Scale(Scale::Men(500)), NOW, 4)
    });
    let reopened = open(&store).sets().battles();
    assert_eq!((reopened.rows.len(), reopened.scale), (25, Scale::Men(500)));
    for stamp in [5, 6] {
        assert_eq!(
            change(&mut tab, &store, |sets| sets.undo(NOW, stamp)),
            SaveOutcome::Saved
        );
    }
    assert_eq!(open(&store).sets().battles(), imported);
    assert!(!tab.sets().can_undo());
}

#[test]
fn a_change_to_the_sample_is_made_in_a_copy_that_keeps_its_roles() {
    let store = new_store();
    let mut tab = open(&store);
    change(&mut tab, &store, |sets| sets.edit(rename("Glen"), NOW, 1));
    let copy = open(&store).sets().battles();
    assert_eq!(
        (&*copy.rows[0][0], &*BattleSet::sample().rows[0][0]),
        ("Glen", "Jumonville Glen")
    );
    let game = built_in("bt-diary");
    assert_close(
        backtest(copy, &game).score(),
        backtest(BattleSet::sample(), &game).score(),
    );
}

#[test]
fn two_tabs_that_change_one_set_keep_both_versions() {
    let (mut one, store) = with_a_set();
    let mut other = open(&store);
    change(&mut one, &store, |sets| sets.edit(rename("One"), NOW, 2));
    let outcome = change(&mut other, &store, |sets| {
        sets.edit(rename("Other"), NOW, 3)
    });
    assert_eq!(outcome, SaveOutcome::KeptBoth);
    let names = Vec::from_iter(
        open(&store)
            .sets()
            .own()
            .iter()
            .map(|own| own.set.rows[0][0].clone()),
    );
    assert_eq!(names, ["Other", "One"]);
}

#[test]
fn a_set_is_in_the_backup_and_comes_back_from_the_trash() {
    let (mut tab, store) = with_a_set();
    let backup = block_on(store.export()).files.remove(0);
    let import = |store: &Store| block_on(store.import(Export::read(&backup).unwrap())).unwrap();
    let elsewhere = new_store();
    assert_eq!([import(&elsewhere).sets, import(&elsewhere).sets], [1, 0]);
    assert_eq!(open(&elsewhere).sets().own(), tab.sets().own());
    change(&mut tab, &store, |sets| sets.edit(rename("Since"), NOW, 2));
    assert_eq!(import(&store).kept_twice, 1);

    let id = tab.sets().own()[0].id.as_str().to_owned();
    block_on(elsewhere.delete(vec![id], NOW, 1)).unwrap();
    let emptied = open(&elsewhere);
    assert_eq!(emptied.sets().battles(), BattleSet::sample());
    block_on(elsewhere.restore(&emptied.deleted_sets()[0].deletion)).unwrap();
    assert_eq!(*open(&elsewhere).sets().battles(), set_of(ENGAGEMENTS));
}

#[test]
fn a_games_playtests_are_exported_as_a_set_that_it_can_be_held_against() {
    let store = new_store();
    let (own, other) = (edit_copy("bt-diary").game().clone(), built_in("bt-diary"));
    let mut winners = Vec::new();
    for (index, game) in (0..).zip([&own, &other, &own, &own]) {
        let record = Record::begin(
            &game.start().check().unwrap(),
            Seed::from_bytes([index; 16]),
        )
        .unwrap();
        winners.extend(record.report().winner.filter(|_| *game == own));
        let battle = SavedBattle {
            label: format!("=B{index}"),
            ..SavedBattle::new(record, NOW + f64::from(index), 1)
        };
        block_on(store.add_battle(&battle));
    }
    let battles = block_on(playtests(&store, &own)).unwrap();
    let text = playtests_csv(&battles, english(), |_| "2001-09-09".into());
    assert!(text.contains("\"'=B2\""), "{text}");
    let mut set = set_of(&text);
    set.apply(SetEdit::Scale(Scale::Men(1)));
    for column in 0..set.columns.len() {
        set.apply(SetEdit::OwnScale(column, OwnScale { per: 1, most: 9 }));
    }
    let test = backtest(set, &own);
    assert_eq!(
        Vec::from_iter(test.battles().map(|(it, _)| it.winner)),
        winners,
        "{text}"
    );
    assert_eq!(
        own.muster(&test.lineup.engagements[0].battle).unwrap(),
        own.start()
    );
    assert!(test.loss_score().is_some());
}
