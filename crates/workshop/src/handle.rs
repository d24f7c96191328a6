//! A component's way to the workspace, and the running of its reads and writes.

use std::rc::Rc;
use std::time::Duration;

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use splatter_core::{Muster, Phrase};
use splatter_design::history::SetEdit;
use splatter_design::publish::Publication;
use splatter_design::{
    EditSession, GameFile, NewGame, Route, Save, SetSave, Sets, Stored, Workspace,
};
use splatter_i18n::{Translator, msg};
use splatter_logbook::{Link, OwnGameId, SaveOutcome, SetId, StorageError, Store, TrashId};
use splatter_session::Environment;
use splatter_ui::browser::Browser;
use splatter_ui::controls::TapGuard;
use splatter_ui::{Host, Notifier, publish};
use wasm_bindgen_futures::spawn_local;

use crate::WorkshopParts;
use crate::history::HistoryState;
use crate::words::Words;

/// A tab hears of its own writes too, so the store is read only once they have paused.
const REFRESH_DELAY: Duration = Duration::from_millis(250);
const NOTICE_TIME: Duration = Duration::from_secs(8);

/// The workshop. It lives as long as the page.
#[derive(Clone, Copy)]
pub(crate) struct Workshop {
    pub(crate) words: Words,
    /// The passing message. Only the frame reads this and `has_unsaved`, so they gather no subscribers.
    pub(crate) notice: RwSignal<Option<Phrase>>,
    pub(crate) has_unsaved: RwSignal<bool>,
    pub(crate) history: HistoryState,
    pub(crate) parts: WorkshopParts,
    workspace: RwSignal<Workspace>,
    store: StoredValue<Store, LocalStorage>,
    host: StoredValue<Rc<Host>, LocalStorage>,
    taps: TapGuard,
    refresh_timer: Timer,
    notice_timer: Timer,
}

/// The workshop.
pub(crate) fn use_workshop() -> Workshop {
    expect_context()
}

impl Workshop {
    /// Puts a workshop in context, with the translator and the notifier that the shared controls need.
    pub(crate) fn provide(
        workspace: Workspace,
        store: Store,
        host: Host,
        t: Translator,
        parts: WorkshopParts,
    ) -> Workshop {
        let workshop = Workshop {
            words: Words(t),
            notice: RwSignal::new(None),
            has_unsaved: RwSignal::new(false),
            history: HistoryState::default(),
            parts,
            workspace: RwSignal::new(workspace),
            store: StoredValue::new_local(store),
            host: StoredValue::new_local(Rc::new(host)),
            taps: TapGuard::default(),
            refresh_timer: Timer::default(),
            notice_timer: Timer::default(),
        };
        provide_context(workshop);
        provide_context(t);
        provide_context(Notifier::new(move |notice| match notice {
            Some(notice) => workshop.notify(notice),
            None => workshop.notice.set(None),
        }));
        workshop
    }

    /// A value that follows the workspace.
    ///
    /// Call it in the component that shows the value: a memo never forgets a subscriber.
    pub(crate) fn select<T>(
        self,
        select: impl Fn(&Workspace) -> T + Send + Sync + 'static,
    ) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| select(&self.workspace.read()))
    }

    /// A value that follows the game in the editor. It is the default while the editor closes.
    pub(crate) fn select_session<T>(
        self,
        select: impl Fn(&EditSession) -> T + Send + Sync + 'static,
    ) -> Memo<T>
    where
        T: Default + PartialEq + Send + Sync + 'static,
    {
        self.select(move |workspace| workspace.session().map(&select).unwrap_or_default())
    }

    /// A value that follows the file in the editor. `select` is also given the user's language.
    pub(crate) fn select_file<T>(
        self,
        select: impl Fn(&GameFile, &str) -> T + Send + Sync + 'static,
    ) -> Memo<T>
    where
        T: Default + PartialEq + Send + Sync + 'static,
    {
        let language = self.words.0.locale().tag;
        self.select_session(move |session| select(session.file(), language))
    }

    /// Reads the workspace without following it.
    pub(crate) fn peek<T>(self, read: impl FnOnce(&Workspace) -> T) -> T {
        read(&self.workspace.read_untracked())
    }

    /// Reads the game in the editor without following it.
    pub(crate) fn peek_session<T>(self, read: impl FnOnce(&EditSession) -> T) -> Option<T> {
        self.peek(|workspace| workspace.session().map(read))
    }

    fn update<T>(self, change: impl FnOnce(&mut Workspace) -> T) -> T {
        let outcome = change(&mut self.workspace.write_untracked());
        publish(self.workspace);
        outcome
    }

    /// Shows the screen of an address that the page has come to.
    pub(crate) fn show(self, address: Route) {
        self.notice.set(None);
        self.update(|workspace| workspace.navigate(address));
    }

    /// Shows a passing message.
    pub(crate) fn notify(self, notice: Phrase) {
        self.notice.set(Some(notice));
        self.notice_timer
            .restart(NOTICE_TIME, move || self.notice.set(None));
    }

    /// Stops a click that is the second half of a guarded double tap.
    pub(crate) fn filter_click(self, click: &MouseEvent) {
        self.taps.screen(click);
    }

    /// Says that the present tap takes its own target away, so a quick repeat of it must do nothing.
    pub(crate) fn guard_tap(self) {
        self.taps.guard();
    }

    /// Edits the game in the editor, and saves it if `edit` says that it changed.
    pub(crate) fn edit(self, edit: impl FnOnce(&mut EditSession, &Words) -> bool) {
        let edit = |session: &mut EditSession| edit(session, &self.words);
        if let Some(save) = self.update(|workspace| workspace.edit(Browser.random(), edit)) {
            self.save(save);
        }
    }

    /// Edits its file, as one step of the undo.
    pub(crate) fn commit(self, edit: impl FnOnce(&mut GameFile, &Words)) {
        self.edit(|session, words| session.commit(|file| edit(file, words)));
    }

    /// Adds a game, and opens it in the editor.
    pub(crate) fn create(self, new: &NewGame) {
        self.guard_tap();
        let save = self.update(|workspace| workspace.create(new, Browser.random(), &self.words));
        if let Some(save) = save {
            go_to(&Route::Editor(save.id().as_str().to_owned()));
            self.save(save);
        }
    }

    /// Adds the game in a text, and says what came of it.
    pub(crate) fn import(self, text: &str) -> Vec<Phrase> {
        let (outcome, save) =
            self.update(|workspace| workspace.import(text, Browser.random(), &self.words));
        if let Some(save) = save {
            self.save(save);
        }
        outcome
    }

    /// Gives a die the sides that tuning has found, and goes on with the game that has them.
    pub(crate) fn apply_die(self, name: &str, die: usize, sides: &[usize]) {
        self.guard_tap();
        for save in self.update(|workspace| {
            workspace.apply_die(name, (die, sides), Browser.random(), &self.words)
        }) {
            go_to(&Route::History(Some(save.id().as_str().to_owned())));
            self.save(save);
        }
    }

    /// Changes the sets of battles, given the time and a random number, and saves what that gives.
    pub(crate) fn change_sets(self, change: impl FnOnce(&mut Sets, f64, u32) -> Option<SetSave>) {
        let change = |sets: &mut Sets| change(sets, Browser.now(), Browser.random());
        let Some((set, edited_from)) = self.update(|workspace| workspace.change_sets(change))
        else {
            return;
        };
        let store = self.store();
        spawn_local(async move {
            let outcome = store.save_set(set, edited_from).await;
            self.after_save((outcome == SaveOutcome::KeptBoth).then(|| msg!("ws.set-other-tab")));
        });
    }

    /// Edits the open set.
    pub(crate) fn edit_set(self, edit: SetEdit) {
        let is_sample = || self.peek(|workspace| workspace.sets().open().is_none());
        let was_sample = is_sample();
        self.change_sets(|sets, now, random| sets.edit(edit, now, random));
        if was_sample && !is_sample() {
            self.notify(msg!("ws.sample-copied"));
        }
    }

    /// Moves a game to the trash.
    pub(crate) fn delete(self, id: &OwnGameId) {
        self.move_to_trash(self.update(|workspace| workspace.begin_delete(id)));
    }

    /// Moves a set of battles there.
    pub(crate) fn delete_set(self, id: &SetId) {
        self.history.forget();
        self.history.deleted.set(Some(id.clone()));
        self.move_to_trash(vec![id.as_str().to_owned()]);
    }

    fn move_to_trash(self, keys: Vec<String>) {
        self.guard_tap();
        let store = self.store();
        spawn_local(async move {
            self.after_write(store.delete(keys, Browser.now(), Browser.random()).await);
        });
    }

    /// Takes a game or a set out of the trash.
    pub(crate) fn restore(self, deletion: TrashId) {
        self.guard_tap();
        let store = self.store();
        spawn_local(async move { self.after_write(store.restore(&deletion).await) });
    }

    fn after_write(self, outcome: Result<(), StorageError>) {
        if outcome.is_err() {
            self.notify(msg!("ui.not-saving"));
        }
        self.refresh();
    }

    fn save(self, save: Save) {
        let store = self.store();
        spawn_local(async move { self.after_save(save.run(&store).await) });
    }

    fn after_save(self, notice: Option<Phrase>) {
        if let Some(notice) = notice {
            self.notify(notice);
        }
        self.has_unsaved.set(self.store().has_unsaved());
        // This change invalidated any read that was under way, so read again.
        self.refresh_soon();
    }

    /// Changes the form for a publisher's app, and saves it.
    pub(crate) fn edit_publication(self, edit: impl FnOnce(&mut Publication)) {
        let form = self.update(|workspace| workspace.edit_publication(edit));
        spawn_local(async move {
            self.store().save_publication(form).await;
            self.after_save(None);
        });
    }

    /// The loader, storage, tab and site that the workshop was opened with.
    pub(crate) fn host(self) -> Rc<Host> {
        self.host.get_value()
    }

    /// The store.
    pub(crate) fn store(self) -> Store {
        self.store.get_value()
    }

    /// Follows what the store holds now.
    pub(crate) fn refresh(self) {
        let ticket = self.workspace.write_untracked().begin_read();
        let store = self.store();
        spawn_local(async move {
            let read = Stored::load(&store, Browser.now()).await;
            if let Some(notice) = self.update(|workspace| workspace.follow(ticket, read)) {
                self.notify(notice);
            }
            self.has_unsaved.set(store.has_unsaved());
        });
    }

    /// Follows the store once its writes have paused.
    pub(crate) fn refresh_soon(self) {
        self.refresh_timer
            .restart(REFRESH_DELAY, move || self.refresh());
    }

    /// Leaves for the roller, which opens on a muster.
    pub(crate) fn roll(self, muster: Muster) {
        self.forget_battle();
        let store = self.store();
        spawn_local(async move {
            // A link has no images, so the roller takes them from the stored game.
            store.flush().await;
            let _ = window().location().set_href(&roller_href(muster));
        });
    }

    /// Keeps the roller from going back to the battle that this tab was at.
    pub(crate) fn forget_battle(self) {
        if let Some(tab) = &self.host().tab {
            tab.set_bookmark(None);
        }
    }
}

/// Goes to a screen, as a link to it would.
pub(crate) fn go_to(route: &Route) {
    let _ = window().location().set_hash(&route.href());
}

/// The address that opens a muster in the roller.
pub(crate) fn roller_href(muster: Muster) -> String {
    format!("./{}", Link::Muster(muster).fragment())
}

/// A timeout of which only the latest counts.
#[derive(Clone, Copy, Default)]
struct Timer(StoredValue<Option<TimeoutHandle>>);

impl Timer {
    fn restart(self, delay: Duration, then: impl FnOnce() + 'static) {
        if let Some(earlier) = self.0.get_value() {
            earlier.clear();
        }
        self.0.set_value(set_timeout_with_handle(then, delay).ok());
    }
}
