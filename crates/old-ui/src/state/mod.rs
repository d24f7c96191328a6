//! The roller's state: one signal that holds a [`Model`], and every way in which that changes.

mod battle;
mod forecast;
mod loading;
mod model;
mod muster;
mod saving;
mod screens;
mod settings;
pub(crate) mod shelf;
mod stage;
mod step;

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::*;
use splatter_core::Phrase;
use splatter_logbook::Entry;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

pub(crate) use self::battle::{entropy, fresh_seed, prefers_stillness};
pub(crate) use self::forecast::Forecast;
use self::model::Desk;
pub(crate) use self::model::{Draft, Model};
pub(crate) use self::screens::Screen;
use self::settings::Settings;
pub(crate) use self::settings::{SENSES, Switch, THEMES};
use self::shelf::{SETTINGS, Shelf};
pub(crate) use self::stage::{SETTLED, Stage, Tile, is_in_question};
pub(crate) use self::step::Step;
use crate::extras::Extras;
use crate::host::{Blocked, Host};
use crate::words::{Words, key};

const NOTICE_MS: u32 = 4000;

/// A handle on one roller. It is a single slot, since every closure of every view holds one.
#[derive(Clone, Copy)]
pub(crate) struct State(StoredValue<Rc<Shared>, LocalStorage>);

pub(crate) struct Shared {
    model: ArcRwSignal<Rc<Model>>,
    /// Milliseconds into the dice's animation, or `SETTLED`. Apart from the model, since it ticks often.
    clock: ArcRwSignal<u32>,
    /// The same for a battle that is shown again on a page.
    pub(crate) replay: ArcRwSignal<u32>,
    pub(crate) host: Host,
    root: HtmlElement,
    pub(crate) shelf: RefCell<Shelf>,
    /// How many writes are under way.
    writes: Cell<u32>,
    /// For each timer, the number of the run that is still wanted.
    runs: [Cell<u32>; Timer::COUNT],
    /// What had the focus when a page opened.
    opener: Cell<Option<HtmlElement>>,
}

/// Each has one pending call at most.
#[derive(Clone, Copy)]
pub(crate) enum Timer {
    Animation,
    Focus,
    Forecast,
    Guard,
    Notice,
    Replay,
    Scroll,
}

impl Timer {
    const COUNT: usize = Timer::Scroll as usize + 1;
}

/// What has to be fetched before the roller can be drawn.
pub(crate) struct Outfit {
    shelf: Shelf,
    words: Words,
    is_blocked: bool,
    pub(crate) extras: Option<Extras>,
}

impl Outfit {
    /// Storage that cannot be read is never written to either, since that might destroy what is there.
    pub(crate) async fn gather(host: &mut Host) -> Option<Outfit> {
        let (mut shelf, mut is_blocked) = (Shelf::empty(), false);
        if let Some(storage) = host.storage.clone() {
            match Shelf::recall(&*storage).await {
                Some(recalled) => shelf = recalled,
                None => {
                    host.storage = Some(Rc::new(Blocked));
                    is_blocked = true;
                }
            }
        }
        // What is stored may be of any game, and must not be taken for unreadable.
        let extras = match host
            .extras
            .filter(|_| host.needs_extras || shelf.all().next().is_some())
        {
            Some(fetch) => Some(fetch().await?),
            None => None,
        };
        let language = settings(&mut shelf, host).language(&host.languages);
        Some(Outfit {
            is_blocked,
            extras,
            shelf,
            words: Words::fetch(language, host.french)
                .await
                .unwrap_or_else(Words::english),
        })
    }
}

fn settings(shelf: &mut Shelf, host: &Host) -> Settings {
    let mut settings = shelf
        .get(SETTINGS)
        .and_then(Settings::read)
        .unwrap_or_else(|| Settings::of(host));
    // A battle in progress keeps the rules that it began with.
    if shelf
        .last(&settings.game)
        .is_none_or(|last| !last.is_unfinished())
    {
        settings.game = shelf.latest(&settings.game);
    }
    settings
}

/// Sets a signal that outlives its readers. Leptos never takes a dropped view off a signal's list, which would
/// grow all evening. Every living reader has just been told to run again, and then puts itself back.
pub(crate) fn publish<T: 'static>(signal: &ArcRwSignal<T>, value: T) {
    signal.set(value);
    leptos::reactive::graph::Source::clear_subscribers(signal);
}

impl State {
    pub(crate) fn new(
        host: Host,
        Outfit {
            mut shelf,
            words,
            is_blocked,
            extras,
        }: Outfit,
        root: HtmlElement,
    ) -> State {
        let mut settings = settings(&mut shelf, &host);
        // Another tab may have changed the game, or fought a battle of its own, since this one was reloaded.
        let bookmarked = host
            .storage
            .as_ref()
            .and_then(|storage| shelf.battle(&storage.bookmark()));
        let bookmarked = bookmarked
            .filter(|entry| entry.is_unfinished() || shelf.latest(entry.game()) == *entry.game());
        if let Some(muster) = bookmarked.as_ref().map(Entry::muster) {
            settings.game = muster.game().clone();
        }
        let first = host
            .guest
            .as_ref()
            .and_then(|guest| guest.first.clone())
            .map(|first| Entry::new(first, 0.0, 0));
        let battle = first.or(bookmarked).or_else(|| shelf.last(&settings.game));
        let (muster, attacker) = shelf.muster(&settings.game, battle.as_ref());
        let desk = Desk::new(
            host.guest
                .as_ref()
                .map_or(muster, |guest| guest.start.clone()),
            attacker,
        );
        let mut model = Model::new(settings, words, desk, shelf.worksheets());
        (model.extras, model.is_unsaved) = (extras, is_blocked);
        model.is_locked = host.guest.as_ref().is_some_and(|guest| guest.is_locked);
        model.show_settled(battle);
        model.forecast = Forecast::quick(&model);
        let met_unread = shelf.met_unread;
        let state = State(StoredValue::new_local(Rc::new(Shared {
            model: ArcRwSignal::new(Rc::new(model)),
            clock: ArcRwSignal::new(SETTLED),
            replay: ArcRwSignal::new(SETTLED),
            host,
            root,
            shelf: RefCell::new(shelf),
            writes: Cell::new(0),
            runs: Default::default(),
            opener: Cell::new(None),
        })));
        state.set_bookmark(state.now().entry());
        state.resume();
        state.apply_settings();
        state.await_pause();
        if met_unread {
            state.notify(&key("ui.met-unread"));
        }
        state
    }

    pub(crate) fn shared(self) -> Rc<Shared> {
        self.0.get_value()
    }

    /// The model as it is now. A view that reads it follows its changes.
    pub(crate) fn now(self) -> Rc<Model> {
        self.shared().model.get()
    }

    pub(crate) fn clock(self) -> u32 {
        self.shared().clock.get()
    }

    pub(crate) fn update(self, change: &dyn Fn(&mut Model)) {
        let before = self.now();
        let mut model = Model::clone(&before);
        change(&mut model);
        if model.desk.battle != before.desk.battle || model.shows_odds() != before.shows_odds() {
            model.set_forecast(Forecast::quick(&model));
        }
        let (shared, desk) = (self.shared(), model.desk.clone());
        publish(&shared.model, Rc::new(model));
        self.await_pause();
        if let Some(guest) = shared
            .host
            .guest
            .as_ref()
            .filter(|_| desk.muster != before.desk.muster)
        {
            (guest.on_change)(&desk.muster);
        }
    }

    pub(crate) fn is_guest(self) -> bool {
        self.shared().host.guest.is_some()
    }

    pub(crate) fn words(self) -> Words {
        self.now().words
    }

    pub(crate) fn tell(self, phrase: &Phrase) -> String {
        self.words().tell(phrase)
    }

    pub(crate) fn say(self, code: &'static str) -> String {
        self.tell(&key(code))
    }

    /// Shows a passing message.
    pub(crate) fn notify(self, message: &Phrase) {
        self.update(&|model| model.notice = Some(message.clone()));
        self.after(
            Timer::Notice,
            NOTICE_MS,
            Box::new(move || self.update(&|model| model.notice = None)),
        );
    }

    pub(crate) fn find(self, selector: &str) -> Option<HtmlElement> {
        self.shared()
            .root
            .query_selector(selector)
            .ok()
            .flatten()
            .map(JsCast::unchecked_into)
    }

    /// Replaces the timer's pending call. Even after 0 ms, the views have caught up with the model.
    pub(crate) fn after(self, timer: Timer, milliseconds: u32, call: Box<dyn FnOnce()>) {
        let run = self.stop(timer);
        let call_if_wanted = move || {
            if !self.is_gone() && self.shared().runs[timer as usize].get() == run {
                call();
            }
        };
        set_timeout(call_if_wanted, Duration::from_millis(milliseconds.into()));
    }

    /// Calls off the timer's pending call, and gives the number of its next run.
    pub(crate) fn stop(self, timer: Timer) -> u32 {
        let runs = &self.shared().runs[timer as usize];
        runs.set(runs.get().wrapping_add(1));
        runs.get()
    }

    /// Whether the roller has been taken down. Whatever is called back later must ask, or it would panic.
    pub(crate) fn is_gone(self) -> bool {
        self.0.is_disposed()
    }
}
