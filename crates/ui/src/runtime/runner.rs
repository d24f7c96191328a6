//! Holds a session, feeds it events and runs its commands.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;
use std::task::Poll;

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use splatter_core::Battle;
use splatter_i18n::Part;
use splatter_logbook::Store;
use splatter_session::{Calculation, Command, Event, Feedback, OddsJob, Phase, Session, Timer};
use wasm_bindgen_futures::spawn_local;

use super::assets::Assets;
use super::clock::RollClock;
use super::host::Host;
use super::signal::publish;
use crate::browser::{Browser, sleep, yield_to_browser};

const PAUSE_IN_A_THROW_MS: i32 = 80;

/// A component's way to the session.
///
/// Once the roller has been taken down, events that are sent to it are ignored.
#[derive(Clone, Copy)]
pub struct SessionHandle {
    state: RwSignal<Session>,
    runner: StoredValue<Option<Rc<Runner>>, LocalStorage>,
}

/// The session of the roller that a component is in.
pub fn use_session() -> SessionHandle {
    expect_context()
}

struct Runner {
    host: Rc<Host>,
    store: Store,
    assets: Assets,
    clock: RollClock,
    /// Events that came while another was being handled.
    queue: RefCell<VecDeque<Event>>,
    is_handling: Cell<bool>,
    /// The pending run of each [`Timer`].
    timers: RefCell<Vec<(Timer, TimeoutHandle)>>,
    /// The odds that are still wanted.
    odds_job: Cell<Option<OddsJob>>,
    /// Whether the last odds took more than one slice.
    were_odds_slow: Cell<bool>,
}

impl SessionHandle {
    /// Takes over a session that has just started, and runs its first commands.
    pub(crate) fn start(
        (session, commands): (Session, Vec<Command>),
        host: Host,
        store: Store,
        assets: Assets,
    ) -> SessionHandle {
        let handle = SessionHandle {
            state: RwSignal::new(session),
            runner: StoredValue::new_local(None),
        };
        let on_knock = Callback::new(move |strength| handle.feedback(Feedback::Knock(strength)));
        let on_end = Callback::new(move |()| handle.send(Event::DiceLanded));
        let runner = Rc::new(Runner {
            host: Rc::new(host),
            store,
            assets,
            clock: RollClock::new(on_knock, on_end),
            queue: RefCell::default(),
            is_handling: Cell::new(false),
            timers: RefCell::default(),
            odds_job: Cell::new(None),
            were_odds_slow: Cell::new(false),
        });
        handle.runner.set_value(Some(runner.clone()));
        handle.work(&runner, commands);
        handle
    }

    /// A value that follows the session.
    ///
    /// Call it in the component that shows the value, and do not pass the memo to components that live
    /// shorter than that one: a memo never forgets a subscriber.
    pub fn select<T>(self, select: impl Fn(&Session) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| select(&self.state.read()))
    }

    /// Looks at the session as it is now, without following it.
    pub fn peek<T>(self, look: impl FnOnce(&Session) -> T) -> T {
        look(&self.state.read_untracked())
    }

    /// Sends the session an event.
    pub fn send(self, event: Event) {
        let Some(runner) = self.runner.try_get_value().flatten() else {
            return;
        };
        runner.queue.borrow_mut().push_back(event);
        if !runner.is_handling.get() {
            self.work(&runner, Vec::new());
        }
    }

    /// The store. Send [`Event::StoreChanged`] after changing anything in it.
    pub fn store(self) -> Store {
        self.runner().store.clone()
    }

    /// What the page around the roller has handed to it.
    pub fn host(self) -> Rc<Host> {
        self.runner().host.clone()
    }

    /// The clock of the battle that is being fought.
    pub fn clock(self) -> RollClock {
        self.runner().clock
    }

    pub(crate) fn assets(self) -> Assets {
        self.runner().assets.clone()
    }

    fn runner(self) -> Rc<Runner> {
        self.runner.get_value().expect("`start` has set the runner")
    }

    /// Runs commands and handles events until none is left, and only then tells the components.
    fn work(self, runner: &Rc<Runner>, mut commands: Vec<Command>) {
        runner.is_handling.set(true);
        loop {
            for command in commands {
                self.run(runner, command);
            }
            let Some(event) = runner.queue.borrow_mut().pop_front() else {
                break;
            };
            commands = self.state.write_untracked().update(event, &Browser);
        }
        runner.is_handling.set(false);
        publish(self.state);
    }

    fn run(self, runner: &Rc<Runner>, command: Command) {
        let Runner { host, assets, .. } = &**runner;
        match command {
            Command::Store(request) => {
                self.run_async(request.run(runner.store.clone()).boxed_local());
            }
            Command::Navigate(navigation) => {
                if let Some(tab) = &host.tab {
                    tab.navigate(navigation);
                }
            }
            Command::SetBookmark(battle) => {
                if let Some(tab) = &host.tab {
                    tab.set_bookmark(battle.as_ref());
                }
            }
            Command::StartTimer(timer) => self.start_timer(runner, timer),
            Command::SolveOdds(job, battle) => self.solve_odds(runner.clone(), job, &battle),
            Command::CancelOdds => runner.odds_job.set(None),
            Command::Calculate(calculation) => self.calculate(calculation),
            Command::Animate(timeline) => runner.clock.play(timeline),
            Command::StopAnimation => runner.clock.stop(),
            Command::Feedback(feedback) => self.feedback(feedback),
            Command::UpdateDevice => {
                if let Some(device) = &host.device {
                    self.peek(|session| device.apply(session.settings(), session.locale()));
                }
            }
            Command::ReadLink(text) => {
                let reader = host.loader.link_reader();
                let store = runner.store.clone();
                self.run_async(Box::pin(async move {
                    match reader.await {
                        Ok(read_link) => read_link(store, text).await,
                        Err(_) => Event::LinkRead(text, None),
                    }
                }));
            }
            Command::LoadPages => {
                self.run_async(assets.load_pages().map(Event::PagesLoaded).boxed_local());
            }
            Command::LoadLocale(locale) => {
                let assets = assets.clone();
                self.run_async(Box::pin(async move {
                    Event::LocaleLoaded(locale, assets.load_locale(locale).await)
                }));
            }
            Command::LoadErrors(message) => {
                let download = assets.load_messages(Part::Errors);
                self.run_async(download.map(|_| Event::Notify(message)).boxed_local());
            }
            Command::Emit(event) => {
                if let Some(widget) = &host.widget {
                    (widget.on_event)(event);
                }
            }
        }
    }

    /// Runs a future, and sends the event it gives. The command starts at once, so that requests reach the
    /// store in order, and an answer that needs no waiting is drawn with the event that caused it.
    fn run_async(self, mut command: LocalBoxFuture<'static, Event>) {
        match (&mut command).now_or_never() {
            Some(event) => self.send(event),
            None => spawn_local(async move { self.send(command.await) }),
        }
    }

    fn feedback(self, feedback: Feedback) {
        if let Some(device) = &self.host().device {
            device.feedback(feedback);
        }
    }

    fn start_timer(self, runner: &Runner, timer: Timer) {
        let mut timers = runner.timers.borrow_mut();
        if let Some(index) = timers.iter().position(|(pending, _)| *pending == timer) {
            timers.swap_remove(index).1.clear();
        }
        let fire = move || self.send(Event::TimerFired(timer));
        if let Ok(handle) = set_timeout_with_handle(fire, timer.duration()) {
            timers.push((timer, handle));
        }
    }

    /// A widget cannot start a worker, so the odds are worked out here, in slices too short to delay a tap.
    ///
    /// The first slice runs with the tap, so that a small battle's odds are drawn with its forces. In a large
    /// battle that would gain nothing, so there it waits too.
    fn solve_odds(self, runner: Rc<Runner>, job: OddsJob, battle: &Battle) {
        runner.odds_job.set(Some(job));
        let mut solver = battle.odds_solver();
        self.run_async(Box::pin(async move {
            if runner.were_odds_slow.get() {
                yield_to_browser().await;
            }
            let mut is_slow = false;
            while runner.odds_job.get() == Some(job) && !self.state.is_disposed() {
                let progress = solver.advance();
                is_slow |= progress.is_pending();
                runner.were_odds_slow.set(is_slow);
                if let Poll::Ready(odds) = progress {
                    return Event::OddsSolved(job, odds.ok().map(Arc::new));
                }
                yield_to_browser().await;
            }
            // The session ignores the answer to a job that it has called off.
            Event::OddsSolved(job, None)
        }));
    }

    /// Even the first slice waits for the tap to be drawn. While dice are in the air, slices are a few frames apart.
    fn calculate(self, mut calculation: Calculation) {
        spawn_local(async move {
            let is_rolling = |session: &Session| session.phase() == Phase::Rolling;
            while let Some(is_rolling) = self.state.try_with_untracked(is_rolling) {
                sleep(if is_rolling { PAUSE_IN_A_THROW_MS } else { 0 }).await;
                if self.state.try_with_untracked(|it| it.awaits(&calculation)) != Some(true) {
                    return;
                }
                if let Poll::Ready(event) = calculation.advance() {
                    return self.send(event);
                }
            }
        });
    }
}
