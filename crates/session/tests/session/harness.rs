//! A browser in miniature: tabs that run a session's commands over shared storage.

use std::cell::Cell;
use std::collections::VecDeque;
use std::future::ready;
use std::ops::Deref;
use std::rc::Rc;
use std::sync::Arc;
use std::task::Poll;

use futures::FutureExt;
use futures::executor::block_on;
use futures::future::LocalBoxFuture;
use splatter_core::form::Control;
use splatter_core::{Battle, Game, Muster, Record, Seed, Value};
use splatter_i18n::Locale;
use splatter_logbook::{
    BattleId, GameLoader, LoadError, MemoryStorage, Preloaded, SavedBattle, Store,
};
use splatter_session::{
    Action, Bootstrap, Button, Calculation, Command, Config, Destination, Environment, Event,
    HostEvent, Navigation, OddsJob, Session, Setting, Timer, read_link,
};

/// What the tabs of one browser share.
#[derive(Clone, Default)]
pub(crate) struct Browser {
    pub(crate) storage: MemoryStorage,
    pub(crate) device: Rc<Device>,
    /// A publisher's games.
    pub(crate) offered: Vec<Game>,
}

/// A clock and dice that give the same in every run, and a network.
#[derive(Default)]
pub(crate) struct Device {
    counter: Cell<u64>,
    pub(crate) seeds_drawn: Cell<u32>,
    pub(crate) lacks_entropy: Cell<bool>,
    pub(crate) prefers_reduced_motion: Cell<bool>,
    pub(crate) is_offline: Cell<bool>,
}

impl Device {
    fn next(&self) -> u64 {
        self.counter.update(|counter| counter + 1);
        self.counter.get()
    }

    fn download(&self) -> Result<(), LoadError> {
        if self.is_offline.get() {
            Err(LoadError)
        } else {
            Ok(())
        }
    }
}

impl Environment for Device {
    fn now(&self) -> f64 {
        1e12 + self.next() as f64
    }

    fn seed(&self) -> Option<Seed> {
        self.seeds_drawn.update(|count| count + 1);
        let seed = Seed::from_bytes(u128::from(self.next()).to_le_bytes());
        (!self.lacks_entropy.get()).then_some(seed)
    }

    fn random(&self) -> u32 {
        self.next() as u32
    }

    fn prefers_reduced_motion(&self) -> bool {
        self.prefers_reduced_motion.get()
    }
}

impl GameLoader for Device {
    /// The first game comes with the app.
    fn load(&self, game: &Value) -> LocalBoxFuture<'static, Result<(), LoadError>> {
        let outcome = match game.as_str() {
            Some("bt-diary") => Ok(()),
            _ => self.download(),
        };
        ready(outcome).boxed_local()
    }
}

impl Browser {
    pub(crate) fn open(&self) -> Tab {
        self.open_with(Config::default())
    }

    pub(crate) fn open_with(&self, config: Config) -> Tab {
        Tab::start(self.clone(), config, TabHistory::default())
    }

    /// The battles that have reached storage, newest first.
    pub(crate) fn battles(&self) -> Vec<SavedBattle> {
        let copy = MemoryStorage::default();
        for (key, value) in self.storage.entries() {
            copy.put(&key, value);
        }
        block_on(async {
            let mut scan = Store::new(Rc::new(copy), Rc::new(Preloaded)).scan().await;
            let mut battles = Vec::new();
            while let Some(batch) = scan.next().await.unwrap() {
                assert_eq!(batch.unreadable, []);
                battles.extend(batch.battles);
            }
            battles
        })
    }

    pub(crate) fn records(&self) -> Vec<Record> {
        let battles = self.battles().into_iter();
        battles.map(|battle| battle.record).collect()
    }
}

/// What outlasts a reload of a tab.
#[derive(Clone, Default)]
struct TabHistory {
    /// The states of the entries that follow the first.
    states: Vec<String>,
    /// How many of those are at or behind the present one.
    depth: usize,
    bookmark: Option<BattleId>,
}

impl TabHistory {
    fn state(&self) -> String {
        self.states[..self.depth]
            .last()
            .cloned()
            .unwrap_or_default()
    }
}

/// One session, and what its commands have set going.
pub(crate) struct Tab {
    session: Session,
    browser: Browser,
    history: TabHistory,
    pub(crate) store: Store,
    /// Commands that are waiting for storage.
    running: Vec<LocalBoxFuture<'static, Event>>,
    /// Answers that have yet to reach the session, oldest first.
    pub(crate) answers: VecDeque<Event>,
    /// Whether answers wait for [`Tab::deliver`] or [`Tab::release`].
    pub(crate) holds_answers: bool,
    pub(crate) timers: Vec<Timer>,
    pub(crate) odds_job: Option<(OddsJob, Battle)>,
    pub(crate) calculations: Vec<Calculation>,
    pub(crate) is_animating: bool,
    pub(crate) page_downloads: u32,
    pub(crate) emitted: Vec<HostEvent>,
}

impl Deref for Tab {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl Tab {
    fn start(browser: Browser, config: Config, history: TabHistory) -> Tab {
        let loader = browser.device.clone();
        let store = match config.widget {
            Some(_) => Store::temporary(loader),
            None => Store::new(Rc::new(browser.storage.clone()), loader),
        };
        store.offer(browser.offered.clone());
        let bootstrap = Bootstrap::load(&store, &config, history.bookmark.as_ref());
        let bootstrap = block_on(bootstrap).unwrap();
        let (session, commands) =
            Session::start(config, bootstrap, Locale::DEFAULT, &history.state());
        let mut tab = Tab {
            session,
            browser,
            history,
            store,
            running: Vec::new(),
            answers: VecDeque::new(),
            holds_answers: false,
            timers: Vec::new(),
            odds_job: None,
            calculations: Vec::new(),
            is_animating: false,
            page_downloads: 0,
            emitted: Vec::new(),
        };
        tab.run_all(commands);
        tab.catch_up();
        tab
    }

    pub(crate) fn reload(&mut self) {
        let config = self.config().clone();
        *self = Tab::start(self.browser.clone(), config, self.history.clone());
    }

    pub(crate) fn send(&mut self, event: Event) {
        self.update(event);
        self.catch_up();
    }

    fn update(&mut self, event: Event) {
        let commands = self.session.update(event, &*self.browser.device);
        self.run_all(commands);
    }

    /// Lets the commands that were waiting go on, and delivers their answers unless those are held.
    pub(crate) fn catch_up(&mut self) {
        for _ in 0..1000 {
            self.poll();
            if self.holds_answers {
                return;
            }
            let Some(answer) = self.answers.pop_front() else {
                return;
            };
            self.update(answer);
        }
        panic!("the session never stops asking");
    }

    fn poll(&mut self) {
        self.running.retain_mut(|command| {
            let answer = command.now_or_never();
            let is_running = answer.is_none();
            self.answers.extend(answer);
            is_running
        });
    }

    /// Delivers one of the answers that are held.
    pub(crate) fn deliver(&mut self, index: usize) {
        if let Some(answer) = self.answers.remove(index) {
            self.send(answer);
        }
    }

    pub(crate) fn release(&mut self) {
        self.holds_answers = false;
        self.catch_up();
    }

    fn run_all(&mut self, commands: Vec<Command>) {
        for command in commands {
            self.run(command);
            self.poll();
        }
    }

    fn run(&mut self, command: Command) {
        let store = self.store.clone();
        let download = self.browser.device.download();
        match command {
            Command::Store(request) => self.running.push(request.run(store).boxed_local()),
            Command::ReadLink(text) => self.running.push(read_link(store, text).boxed_local()),
            Command::Navigate(Navigation::Push(state)) => {
                self.history.states.truncate(self.history.depth);
                self.history.states.push(state);
                self.history.depth += 1;
            }
            Command::Navigate(Navigation::Back(count)) => {
                assert!(count <= self.history.depth, "going back leaves the app");
                self.history.depth -= count;
            }
            Command::SetBookmark(battle) => self.history.bookmark = battle,
            Command::StartTimer(timer) => {
                self.timers.retain(|pending| *pending != timer);
                self.timers.push(timer);
            }
            Command::SolveOdds(job, battle) => self.odds_job = Some((job, battle)),
            Command::CancelOdds => self.odds_job = None,
            Command::Calculate(calculation) => self.calculations.push(calculation),
            Command::Animate(_) => self.is_animating = true,
            Command::StopAnimation => self.is_animating = false,
            Command::Feedback(_) | Command::UpdateDevice => {}
            Command::LoadPages => {
                self.page_downloads += 1;
                self.answers.push_back(Event::PagesLoaded(download));
            }
            Command::LoadLocale(locale) => {
                let answer = Event::LocaleLoaded(locale, download);
                self.answers.push_back(answer);
            }
            Command::LoadErrors(message) => self.answers.push_back(Event::Notify(message)),
            Command::Emit(event) => self.emitted.push(event),
        }
    }

    /// How many times Back can be pressed without leaving the app.
    pub(crate) fn history_depth(&self) -> usize {
        self.history.depth
    }

    /// Presses the browser's Back button, unless that would leave the app.
    pub(crate) fn go_back(&mut self) {
        self.history.depth = self.history.depth.saturating_sub(1);
        self.send(Event::HistoryMoved(self.history.state()));
    }

    pub(crate) fn go_forward(&mut self) {
        self.history.depth = self.history.states.len().min(self.history.depth + 1);
        self.send(Event::HistoryMoved(self.history.state()));
    }

    pub(crate) fn fire(&mut self, timer: Timer) {
        if self.timers.contains(&timer) {
            self.timers.retain(|pending| *pending != timer);
            self.send(Event::TimerFired(timer));
        }
    }

    pub(crate) fn solve_odds(&mut self) {
        if let Some((job, battle)) = self.odds_job.take() {
            self.send(Event::OddsSolved(job, battle.odds().ok().map(Arc::new)));
        }
    }

    /// Finishes every calculation that is still wanted, and any that those lead to.
    pub(crate) fn calculate(&mut self) {
        while let Some(mut calculation) = self.calculations.pop() {
            while self.awaits(&calculation) {
                if let Poll::Ready(event) = calculation.advance() {
                    self.send(event);
                }
            }
        }
    }

    /// Waits until the dice have landed and the buttons take taps again.
    pub(crate) fn settle(&mut self) {
        if self.is_animating {
            self.send(Event::DiceLanded);
        }
        self.fire(Timer::Guard);
    }

    /// Presses the button that has this action now.
    #[track_caller]
    pub(crate) fn press(&mut self, action: Action) {
        let offered = Button::ALL.map(|button| self.action(button));
        let index = offered.iter().position(|offer| *offer == Some(action));
        let Some(index) = index else {
            panic!("{action:?} is not among {offered:?}");
        };
        self.send(Event::Press(Button::ALL[index]));
    }

    /// Presses a button and waits for what follows.
    #[track_caller]
    pub(crate) fn tap(&mut self, action: Action) {
        self.press(action);
        self.settle();
    }

    pub(crate) fn go_to(&mut self, destination: Destination) {
        self.send(Event::GoTo(destination));
        self.settle();
    }

    pub(crate) fn set_up(&mut self, muster: Muster) {
        self.go_to(Destination::Muster(muster, None));
    }

    /// Makes the first throw of a battle with these forces.
    #[track_caller]
    pub(crate) fn roll(&mut self, muster: Muster) -> Record {
        self.set_up(muster);
        self.tap(Action::Roll);
        self.shown()
    }

    /// Presses a button, and enters real dice that show the faces at these indexes.
    #[track_caller]
    pub(crate) fn enter(&mut self, action: Action, faces: &[usize]) {
        self.send(Event::Set(Setting::RealDice(true)));
        self.tap(action);
        for face in faces {
            self.send(Event::EnterFace(*face));
        }
        assert_eq!(self.real_dice_pad().unwrap().next(), None);
        self.send(Event::ResolveRealDice);
        self.settle();
    }

    /// Adds one to the first count that has room.
    pub(crate) fn add_a_piece(&mut self) {
        let fields = self.muster().form.rows.iter().flat_map(|row| &row.fields);
        let mut counts = fields.filter(|field| field.control == Control::Count);
        let field = counts.find(|field| field.value < field.max).unwrap();
        self.send(Event::SetField(field.key, field.value + 1));
    }

    #[track_caller]
    pub(crate) fn shown(&self) -> Record {
        self.record().unwrap().clone()
    }

    #[track_caller]
    pub(crate) fn saved(&self) -> SavedBattle {
        self.battle().unwrap().saved.clone()
    }

    pub(crate) fn forces(&self) -> Muster {
        self.muster().muster.clone()
    }

    pub(crate) fn notice_code(&self) -> Option<&str> {
        self.notice().map(|notice| notice.code())
    }
}
