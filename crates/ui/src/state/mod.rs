//! The roller's state: one signal that holds a [`Model`], and every way in which that changes.

mod battle;
mod forecast;
mod model;
mod muster;
mod screens;
mod shelf;
mod stage;

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::*;
use splatter_core::{Muster, Phrase};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

pub(crate) use self::forecast::Forecast;
pub(crate) use self::model::{Draft, Model};
pub(crate) use self::screens::Screen;
use self::shelf::Shelf;
pub(crate) use self::shelf::THEMES;
pub(crate) use self::stage::{SETTLED, Stage, Tile, is_in_question};
use crate::host::Host;
use crate::words::{Words, key};

const NOTICE_MS: u32 = 4000;

/// A handle on one roller. It is a single slot, since every closure of every view holds one.
#[derive(Clone, Copy)]
pub(crate) struct State(StoredValue<Rc<Shared>, LocalStorage>);

struct Shared {
    model: ArcRwSignal<Rc<Model>>,
    /// Milliseconds into the dice's animation, or `SETTLED`. Apart from the model, since it ticks often.
    clock: ArcRwSignal<u32>,
    words: Words,
    host: Host,
    root: HtmlElement,
    shelf: RefCell<Shelf>,
    /// For each timer, the number of the run that is still wanted.
    runs: [Cell<u32>; Timer::COUNT],
    /// What had the focus when a page opened.
    opener: Cell<Option<HtmlElement>>,
}

/// Each has one pending call at most.
#[derive(Clone, Copy)]
enum Timer {
    Animation,
    Focus,
    Forecast,
    Guard,
    Notice,
    Scroll,
}

impl Timer {
    const COUNT: usize = Timer::Scroll as usize + 1;
}

impl State {
    pub(crate) fn new(mut host: Host, root: HtmlElement) -> State {
        let mut shelf = Shelf::new(&mut host);
        let settings = shelf.settings(&host);
        let (last_muster, record) = shelf.desk(host.start.as_ref().map_or(&settings.game, Muster::game));
        let mut model = Model::new(settings, host.start.take().unwrap_or(last_muster), shelf.worksheets());
        model.show(record.clone(), record.as_ref());
        model.forecast = Forecast::quick(&model);
        let resumes = host.place.is_empty() && model.question().is_some();
        let state = State(StoredValue::new_local(Rc::new(Shared {
            model: ArcRwSignal::new(Rc::new(model)),
            clock: ArcRwSignal::new(SETTLED),
            words: Words::english(),
            host,
            root,
            shelf: RefCell::new(shelf),
            runs: Default::default(),
            opener: Cell::new(None),
        })));
        state.restore(&state.shared().host.place);
        if resumes {
            state.open(Screen::Result);
        }
        state.await_pause();
        state
    }

    fn shared(self) -> Rc<Shared> {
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
        if model.desk.battle != before.desk.battle || model.settings.odds != before.settings.odds {
            model.set_forecast(Forecast::quick(&model));
        }
        self.shared().model.set(Rc::new(model));
        self.await_pause();
    }

    pub(crate) fn words(self) -> Words {
        self.shared().words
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
        self.after(Timer::Notice, NOTICE_MS, Box::new(move || self.update(&|model| model.notice = None)));
    }

    fn find(self, selector: &str) -> Option<HtmlElement> {
        self.shared().root.query_selector(selector).ok().flatten().map(JsCast::unchecked_into)
    }

    /// Replaces the timer's pending call. Even after 0 ms, the views have caught up with the model.
    fn after(self, timer: Timer, milliseconds: u32, call: Box<dyn FnOnce()>) {
        let run = self.stop(timer);
        let call_if_wanted = move || {
            if !self.is_gone() && self.shared().runs[timer as usize].get() == run {
                call();
            }
        };
        set_timeout(call_if_wanted, Duration::from_millis(milliseconds.into()));
    }

    /// Calls off the timer's pending call, and gives the number of its next run.
    fn stop(self, timer: Timer) -> u32 {
        let runs = &self.shared().runs[timer as usize];
        runs.set(runs.get().wrapping_add(1));
        runs.get()
    }

    /// Whether the roller has been taken down. Whatever is called back later must ask, or it would panic.
    fn is_gone(self) -> bool {
        self.0.is_disposed()
    }
}
