//! Which screen is showing.

use std::sync::Arc;

use super::{LoadState, Session, StashedMuster};
use crate::command::{Command, Navigation};
use crate::muster::MusterState;
use crate::route::{self, AppPage, Page, Route};

impl Session {
    /// The page that covers the battle, if one does.
    pub fn page(&self) -> Option<&Page> {
        self.routes.last()?.page()
    }

    /// How far the download of the pages has got.
    pub fn pages(&self) -> LoadState {
        self.pages
    }

    /// A version token that changes with [`Session::page`] and with [`Session::pages`].
    pub fn page_version(&self) -> u32 {
        self.page_changes.wrapping_mul(4) + self.pages as u32
    }

    /// The screen of the battle itself, under any pages. None for the plain muster.
    fn pane(&self) -> Option<&Route> {
        self.battle.as_ref()?;
        self.routes.iter().rfind(|route| route.page().is_none())
    }

    /// Whether the battle's screen is its result, and not the muster.
    pub fn is_showing_result(&self) -> bool {
        self.pane() == Some(&Route::Result)
    }

    /// Whether changes to the muster apply to dice already thrown. They do for as long as a battle is
    /// unfinished, so that going back cannot take a throw back.
    pub fn is_correcting(&self) -> bool {
        self.pane() == Some(&Route::Correction) || self.question().is_some()
    }

    /// Whether the result has a half for each player. A game with one side has nothing to put in the other.
    pub fn is_face_to_face(&self) -> bool {
        let has_two_sides = self
            .record()
            .is_some_and(|record| record.report().sides.len() == 2);
        self.settings.face_to_face && self.pages == LoadState::Loaded && has_two_sides
    }

    /// Opens a screen, or goes back to it if it is open already.
    pub(super) fn open(&mut self, route: Route) {
        self.open_over(self.routes.clone(), route);
    }

    fn open_over(&mut self, mut routes: Vec<Route>, route: Route) {
        match routes.iter().position(|open| *open == route) {
            Some(index) => routes.truncate(index + 1),
            None => routes.push(route),
        }
        self.navigate(routes);
    }

    pub(super) fn replace_page(&mut self, page: Page) {
        let mut routes = self.routes.clone();
        routes.pop_if(|route| route.page().is_some());
        self.open_over(routes, Route::Page(page));
    }

    /// Shows the result, with no page over it or under it.
    pub(super) fn show_result(&mut self) {
        if self.battle.is_some() {
            self.navigate(vec![Route::Result]);
        }
    }

    pub(super) fn back(&mut self) {
        let mut routes = self.routes.clone();
        routes.pop();
        self.navigate(routes);
    }

    /// Goes to `routes`, and has the browser's history follow.
    pub(super) fn navigate(&mut self, routes: Vec<Route>) {
        let pairs = self.routes.iter().zip(&routes);
        let kept = pairs.take_while(|(old, new)| old == new).count();
        if kept < self.routes.len() {
            self.run(Command::Navigate(Navigation::Back(
                self.routes.len() - kept,
            )));
        }
        for depth in kept..routes.len() {
            self.run(Command::Navigate(Navigation::Push(route::encode(
                &routes[..=depth],
            ))));
        }
        self.set_routes(routes);
    }

    pub(super) fn follow_history(&mut self, state: &str) {
        self.set_routes(route::decode(state));
    }

    /// Opens where the page was before a reload, or else wherever play had got to.
    pub(super) fn resume(&mut self, history_state: &str) {
        self.follow_history(history_state);
        if !history_state.is_empty() {
            return;
        }
        if self.is_widget() {
            self.show_result();
        }
        self.show_open_question();
    }

    /// Goes to where an unfinished battle was left, if there is one.
    pub(super) fn show_open_question(&mut self) {
        if self.question().is_none() {
            return;
        }
        self.show_result();
        // The muster says so when real dice are half entered. A question does not.
        if self.is_entering_real_dice() {
            self.open(Route::Page(AppPage::RealDice.into()));
        }
    }

    fn set_routes(&mut self, routes: Vec<Route>) {
        if self.routes == routes {
            return;
        }
        let pane = self.pane().cloned();
        if self.page() != routes.last().and_then(Route::page) {
            self.page_changes = self.page_changes.wrapping_add(1);
        }
        self.routes = routes;
        self.notice = None;
        self.opening = None;
        if self.pages == LoadState::Failed {
            self.pages = LoadState::NotLoaded;
        }
        match (pane.as_ref(), self.pane()) {
            (before, now) if before == now => {}
            (None, Some(_)) => {
                self.restash_muster();
                self.show_battles_muster();
            }
            (Some(_), Some(_)) => self.show_battles_muster(),
            (_, None) => self.restore_stashed_muster(),
        }
        if !self.is_showing_result() {
            self.land();
        }
    }

    /// A result is always beside its own muster, and a correction starts from that muster.
    pub(super) fn show_battles_muster(&mut self) {
        if let Some(battle) = self.saved_battle() {
            self.muster = Arc::new(MusterState::of_battle(battle));
            self.undo = None;
        }
    }

    /// Looking at the last result must not lose the forces of the next battle. While a battle is unfinished,
    /// the muster is only a correction of it.
    fn restash_muster(&mut self) {
        if self.question().is_none() {
            self.stashed = None;
            self.stash_muster();
        }
    }

    /// Stashes the muster, unless it is the battle's own or another is waiting already.
    pub(super) fn stash_muster(&mut self) {
        let is_for_another_battle = self
            .saved_battle()
            .is_some_and(|battle| *self.muster != MusterState::of_battle(battle));
        if is_for_another_battle && self.stashed.is_none() {
            self.stashed = Some(StashedMuster {
                muster: self.muster.clone(),
                undo: self.undo.clone(),
            });
        }
    }

    /// While a battle is unfinished, the muster is that battle's, and the stashed one waits.
    pub(super) fn restore_stashed_muster(&mut self) {
        if self.question().is_none()
            && let Some(StashedMuster { muster, undo }) = self.stashed.take()
        {
            self.muster = muster;
            self.undo = undo;
        }
    }

    /// A game or a link that is being opened may make its page needless, so that waits for the outcome.
    pub(super) fn load_pages_if_needed(&mut self) {
        let shows_page = self.page().is_some() && self.opening.is_none();
        if self.pages == LoadState::NotLoaded && (shows_page || self.settings.face_to_face) {
            self.pages = LoadState::Loading;
            self.run(Command::LoadPages);
        }
    }

    pub(super) fn retry_pages(&mut self) {
        if self.pages == LoadState::Failed {
            self.pages = LoadState::NotLoaded;
        }
    }
}
