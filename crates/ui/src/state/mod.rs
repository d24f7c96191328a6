//! What the roller knows, and every way in which that changes. Views read it and call it.

mod battle;
mod forecast;
mod screens;
mod shelf;
mod stage;
mod timer;

use std::rc::Rc;

use leptos::prelude::*;
use splatter_core::form::{FieldKey, Form};
use splatter_core::{Battle, Game, Muster, Phrase, Record};

pub(crate) use self::forecast::{Forecast, forecast};
pub(crate) use self::screens::Screen;
pub(crate) use self::shelf::{Settings, THEMES};
use self::shelf::Shelf;
pub(crate) use self::stage::{SETTLED, Stage, Tile, Tiles, is_in_question};
use self::timer::Timer;
use crate::host::Host;
use crate::words::{Words, key};

const NOTICE_MS: u32 = 4000;

/// A handle on one roller's state. It is a single slot, since every closure of every view holds one.
#[derive(Clone, Copy)]
pub(crate) struct State(StoredValue<Signals>);

#[derive(Clone, Copy)]
pub(crate) struct Signals {
    pub(crate) words: Words,
    host: StoredValue<Rc<Host>, LocalStorage>,
    shelf: StoredValue<Shelf, LocalStorage>,
    pub(crate) settings: RwSignal<Settings>,
    /// The screens opened over the muster, oldest first.
    screens: RwSignal<Vec<Screen>>,

    pub(crate) muster: RwSignal<Muster>,
    pub(crate) game: Memo<Game>,
    pub(crate) form: Memo<Form>,
    /// The muster, once it is ready to roll.
    pub(crate) battle: Memo<Option<Battle>>,
    /// The muster before it was cleared, swapped or replaced, until the next change.
    pub(crate) undo: RwSignal<Option<Muster>>,

    /// This game's last battle, as it is being shown.
    pub(crate) stage: RwSignal<Option<Stage>>,
    /// Milliseconds into the stage's animation, or `SETTLED`.
    pub(crate) clock: RwSignal<u32>,
    /// A throw has been made and is being saved. Nothing of it is shown yet.
    pub(crate) saving: RwSignal<bool>,
    /// For the open question: the place of the chosen offer, and the dice marked for a reroll.
    pub(crate) offer: RwSignal<usize>,
    pub(crate) marks: RwSignal<Vec<usize>>,

    /// The buttons have just changed their meaning, and ignore the second half of a double tap.
    pub(crate) guarded: RwSignal<bool>,
    pub(crate) notice: RwSignal<Option<Phrase>>,
    animation: Timer,
    guard_timer: Timer,
    notice_timer: Timer,
}

impl State {
    pub(crate) fn new(mut host: Host) -> State {
        let mut shelf = Shelf::new(&mut host);
        let settings = shelf.settings(&host);
        let game = host.start.as_ref().map_or(&settings.game, Muster::game);
        let (last_muster, record) = shelf.desk(game);
        let muster = RwSignal::new(host.start.take().unwrap_or(last_muster));
        let place = std::mem::take(&mut host.place);
        let state = State(StoredValue::new(Signals {
            words: Words::english(),
            host: StoredValue::new_local(Rc::new(host)),
            shelf: StoredValue::new_local(shelf),
            settings: RwSignal::new(settings),
            screens: RwSignal::new(Vec::new()),
            muster,
            game: Memo::new(move |_| muster.read().game().clone()),
            form: Memo::new(move |_| muster.read().form()),
            battle: Memo::new(move |_| muster.read().check().ok()),
            undo: RwSignal::new(None),
            stage: RwSignal::new(None),
            clock: RwSignal::new(SETTLED),
            saving: RwSignal::new(false),
            offer: RwSignal::new(0),
            marks: RwSignal::new(Vec::new()),
            guarded: RwSignal::new(false),
            notice: RwSignal::new(None),
            animation: Timer::new(),
            guard_timer: Timer::new(),
            notice_timer: Timer::new(),
        }));
        state.set_stage(record.map(Stage::settled));
        state.restore(&place);
        if place.is_empty() && untrack(|| state.is_unfinished()) {
            state.open(Screen::Result);
        }
        state
    }

    pub(crate) fn signals(self) -> Signals {
        self.0.get_value()
    }

    pub(crate) fn words(self) -> Words {
        self.signals().words
    }

    pub(crate) fn tell(self, phrase: &Phrase) -> String {
        self.words().tell(phrase)
    }

    pub(crate) fn say(self, code: &'static str) -> String {
        self.tell(&key(code))
    }

    /// Shows a passing message.
    pub(crate) fn notify(self, message: Phrase) {
        let Signals { notice, notice_timer, .. } = self.signals();
        notice.set(Some(message));
        notice_timer.start(NOTICE_MS, move || notice.set(None));
    }

    pub(crate) fn record(self) -> Option<Record> {
        self.signals().stage.read().as_ref().map(|stage| stage.record.clone())
    }

    pub(crate) fn set_field(self, field: FieldKey, value: i32) {
        self.edit(false, &|muster| muster.set(field, value));
    }

    /// Changes the muster. A `sweeping` change can be undone.
    pub(crate) fn edit(self, sweeping: bool, change: &dyn Fn(&mut Muster)) {
        let Signals { muster, undo, .. } = self.signals();
        let before = muster.get_untracked();
        let mut after = before.clone();
        change(&mut after);
        // Where the muster stands beside the result, touching it begins the next battle.
        if self.is_showing_result() {
            self.navigate(Vec::new());
        }
        if after == before {
            return;
        }
        undo.set(sweeping.then_some(before));
        // Only a muster that can roll is kept, so that the app always opens ready.
        if !self.is_correcting() && after.check().is_ok() {
            self.shelve(&shelf::muster_key(after.game()), &shelf::muster_value(&after));
        }
        muster.set(after);
    }

    pub(crate) fn choose_game(self, game: &Game) {
        self.navigate(Vec::new());
        self.change_settings(&|settings| (settings.game, settings.invited) = (game.clone(), true));
        let Signals { muster, shelf, undo, .. } = self.signals();
        if muster.read_untracked().game() != game {
            let (last, record) = shelf.write_value().desk(game);
            undo.set(None);
            muster.set(last);
            self.set_stage(record.map(Stage::settled));
        }
    }
}
