//! Tabs of the workshop over one storage.

use std::rc::Rc;

use futures::executor::block_on;
use splatter_core::{Phrase, Value};
use splatter_design::{Export, NewGame, Route, Save, Stored, TextField, Workspace};
use splatter_logbook::{Fault, MemoryStorage, OwnGameId, Preloaded, Store};

use crate::support::{EN, built_in};

const DAY_MS: f64 = 86_400_000.0;

struct Tab {
    workspace: Workspace,
    store: Store,
    now: f64,
    random: u32,
}

impl Tab {
    /// Tabs that are open together need different numbers.
    fn open(storage: &MemoryStorage, number: u32) -> Tab {
        let mut tab = Tab {
            workspace: Workspace::default(),
            store: Store::new(Rc::new(storage.clone()), Rc::new(Preloaded)),
            now: 1e12,
            random: number * 1000,
        };
        tab.refresh();
        tab
    }

    fn random(&mut self) -> u32 {
        self.random += 1;
        self.random
    }

    fn refresh(&mut self) -> Option<Phrase> {
        let ticket = self.workspace.begin_read();
        let read = block_on(Stored::load(&self.store, self.now));
        self.workspace.follow(ticket, read)
    }

    fn run(&self, save: Option<Save>) -> Option<Phrase> {
        block_on(save.unwrap().run(&self.store))
    }

    fn create(&mut self, name: &str) -> OwnGameId {
        let random = self.random();
        let new = NewGame::CopyOf(built_in("bt-diary"));
        let save = self.workspace.create(&new, random, EN);
        let id = save.as_ref().unwrap().id().clone();
        self.run(save);
        self.edit(&id);
        self.rename(name);
        id
    }

    fn edit(&mut self, id: &OwnGameId) {
        self.workspace.navigate(Route::Editor(id.as_str().into()));
    }

    fn rename(&mut self, name: &str) -> Option<Phrase> {
        let random = self.random();
        let save = self.workspace.edit(random, |session| {
            session.set_text(TextField::GameName, name, EN)
        });
        self.run(save)
    }

    fn delete(&mut self, id: &OwnGameId) {
        let keys = self.workspace.begin_delete(id);
        let random = self.random();
        block_on(self.store.delete(keys, self.now, random)).unwrap();
        self.refresh();
    }

    fn undo_deletion(&mut self) {
        let deletion = self.workspace.last_deletion().unwrap();
        block_on(self.store.restore(deletion)).unwrap();
        self.refresh();
    }

    fn typed_name(&self) -> &str {
        let session = self.workspace.session().unwrap();
        session.file().text(TextField::GameName, "en")
    }

    fn names(&self) -> Vec<&str> {
        let games = self.workspace.own_games().iter();
        let mut names: Vec<_> = games.map(|own| own.game.name().get("en")).collect();
        names.sort_unstable();
        names
    }
}

fn two_tabs_on_one_game() -> (Tab, Tab, OwnGameId) {
    let storage = MemoryStorage::default();
    let mut first = Tab::open(&storage, 1);
    let id = first.create("Old");
    let mut second = Tab::open(&storage, 2);
    second.edit(&id);
    (first, second, id)
}

#[test]
fn tabs_that_take_turns_follow_each_other_and_make_no_copy() {
    let (mut first, mut second, _) = two_tabs_on_one_game();
    for name in ["A", "B", "C"] {
        assert_eq!(first.rename(name), None);
        assert_eq!(second.refresh().unwrap().code(), "ws.followed");
        assert_eq!((second.typed_name(), second.names()), (name, vec![name]));
        assert!(!second.workspace.session().unwrap().can_undo());
        std::mem::swap(&mut first, &mut second);
    }
}

#[test]
fn a_true_conflict_keeps_both_and_says_so() {
    let (mut first, mut second, _) = two_tabs_on_one_game();
    first.rename("Theirs");
    assert_eq!(second.rename("Ours").unwrap().code(), "ws.other-tab");
    assert_eq!(second.refresh(), None);
    assert_eq!(second.names(), ["Ours", "Theirs"]);
}

#[test]
fn a_tabs_own_writes_leave_its_undo_and_its_later_typing_alone() {
    let (mut tab, _, _) = two_tabs_on_one_game();
    assert_eq!(tab.refresh(), None);
    let ticket = tab.workspace.begin_read();
    let slow_read = block_on(Stored::load(&tab.store, tab.now));
    tab.rename("New");
    assert_eq!(tab.workspace.follow(ticket, slow_read), None);
    assert_eq!((tab.typed_name(), tab.names()), ("New", vec!["New"]));
    assert!(tab.workspace.session().unwrap().can_undo());
}

#[test]
fn undoing_a_deletion_brings_back_the_other_tabs_edit() {
    let (mut library, mut editor, id) = two_tabs_on_one_game();
    library.workspace.navigate(Route::Library);
    editor.rename("New");
    library.delete(&id);
    editor.refresh();
    assert_eq!(editor.workspace.route(), Route::Library);
    library.undo_deletion();
    assert_eq!(library.names(), ["New"]);
    assert_eq!(library.workspace.last_deletion(), None);
}

#[test]
fn a_deleted_game_outlasts_a_reload_and_goes_after_30_days() {
    let storage = MemoryStorage::default();
    let mut tab = Tab::open(&storage, 1);
    let id = tab.create("Mine");
    tab.delete(&id);

    let mut reloaded = Tab::open(&storage, 2);
    reloaded.now += 29.0 * DAY_MS;
    reloaded.refresh();
    assert!(reloaded.names().is_empty());
    assert_eq!(reloaded.workspace.trash()[0].game.name().get("en"), "Mine");
    reloaded.now += 2.0 * DAY_MS;
    reloaded.refresh();
    assert!(reloaded.workspace.trash().is_empty() && storage.entries().is_empty());
}

#[test]
fn an_import_leaves_a_deleted_games_id_free_for_its_return() {
    let (mut tab, _, id) = two_tabs_on_one_game();
    let text = Export::of(&tab.workspace.own_games()[0].game, EN).text;
    tab.rename("Deleted");
    tab.delete(&id);
    let (_, save) = tab.workspace.import(&text, 7, EN);
    assert_ne!(save.as_ref().unwrap().id(), &id);
    tab.run(save);
    tab.undo_deletion();
    assert_eq!(tab.names(), ["Deleted", "Old"]);
}

#[test]
fn a_draft_is_stored_and_one_that_cannot_be_read_is_never_replaced() {
    let storage = MemoryStorage::default();
    let mut tab = Tab::open(&storage, 1);
    let id = tab.create("Mine");
    tab.rename("");
    let mut reloaded = Tab::open(&storage, 2);
    reloaded.edit(&id);
    assert_eq!(
        (reloaded.typed_name(), reloaded.names()),
        ("", vec!["Mine"])
    );

    let mut damaged = reloaded.workspace.own_games()[0].clone();
    damaged.draft = Some(Value::parse(r#"{"dice": 7}"#).unwrap());
    block_on(tab.store.save_own_game(&damaged, damaged.stamp));
    let mut tab = Tab::open(&storage, 3);
    tab.edit(&id);
    assert_eq!(tab.rename("Next").unwrap().code(), "ws.draft-kept");
    assert_eq!(tab.rename("Last"), None);
    tab.refresh();
    assert_eq!(tab.names(), ["Last", "Mine"]);
}

#[test]
fn a_failed_read_is_not_an_empty_library() {
    let storage = MemoryStorage::default();
    let mut tab = Tab::open(&storage, 1);
    tab.create("Mine");
    storage.set_fault(Some(Fault::Blocked));
    tab.refresh();
    assert!(tab.workspace.is_unreadable());
    assert_eq!(tab.names(), ["Mine"]);
    storage.set_fault(None);
    tab.refresh();
    assert!(!tab.workspace.is_unreadable());
}

#[test]
fn an_address_whose_game_is_missing_or_built_in_opens_the_library() {
    let mut workspace = Workspace::default();
    for href in ["#edit/game/gone", "#edit/bt-diary", "#stickers/gone"] {
        workspace.navigate(Route::parse(href));
        assert_eq!(workspace.route(), Route::Library);
    }
    workspace.navigate(Route::parse("#stickers/bt-diary"));
    assert_eq!(workspace.route().game(), Some("bt-diary"));
}
