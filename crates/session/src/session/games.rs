//! Going to another game, a link or a saved battle, and catching up with the store.

use std::sync::Arc;

use splatter_core::Muster;
use splatter_i18n::msg;
use splatter_logbook::{GameRef, GameState, ReadError, SavedBattle, Seat};

use super::muster::Undo;
use super::{LoadState, Phase, Session};
use crate::bootstrap::Bootstrap;
use crate::command::Command;
use crate::event::Destination;
use crate::muster::{Folds, MusterState};
use crate::request::Request;
use crate::route::{AppPage, Page, Route};

impl Session {
    /// Whether the battle has a choice open, or real dice half entered.
    pub fn is_in_progress(&self) -> bool {
        self.question().is_some() || self.is_entering_real_dice()
    }

    /// Whether new forces for a game with this saved state would displace a battle in progress.
    pub fn would_displace(&self, state: &GameState) -> bool {
        if GameRef::of(&state.game).is_same_game(&GameRef::of(self.game())) {
            self.is_in_progress()
        } else if self.settings.real_dice {
            state.is_in_progress()
        } else {
            state
                .battle
                .as_ref()
                .is_some_and(SavedBattle::is_unfinished)
        }
    }

    pub(super) fn go_to(&mut self, destination: Destination) {
        if self.is_locked() {
            return;
        }
        // The picker says what is happening until the game is here, or if it cannot be had.
        if matches!(destination, Destination::BuiltInGame(_)) {
            self.open(Route::Page(Page::Games));
        }
        self.is_opening = true;
        self.run(Command::Store(Request::LoadGame(destination)));
    }

    pub(super) fn arrive(
        &mut self,
        destination: Destination,
        state: Result<Option<Box<GameState>>, ReadError>,
    ) {
        // The user has gone elsewhere meanwhile.
        if !std::mem::take(&mut self.is_opening) {
            return;
        }
        let state = match state {
            Ok(Some(state)) => *state,
            Ok(None) => return,
            Err(_) if self.pages == LoadState::NotLoaded && self.page().is_some() => {
                self.pages = LoadState::Failed;
                return;
            }
            Err(_) => return self.notify(msg!("ui.not-loaded")),
        };
        // The step that is being saved belongs to the game that is showing.
        if matches!(self.phase, Phase::Saving { .. }) {
            return self.go_to(destination);
        }
        let is_in_progress = self.would_displace(&state);
        match destination {
            Destination::Game(_) | Destination::BuiltInGame(_) => self.switch_to(state),
            Destination::Muster(_) if is_in_progress => self.notify(msg!("ui.in-progress")),
            Destination::Muster(muster) => self.use_muster(state, muster),
            Destination::LinkedMuster(_) if is_in_progress || self.is_in_progress() => {}
            Destination::LinkedMuster(muster) => {
                self.use_muster(state, muster);
                self.notify(msg!("ui.muster-opened"));
            }
            Destination::Battle(battle) => self.resume_battle(state, battle),
        }
    }

    fn switch_to(&mut self, state: GameState) {
        self.navigate(Vec::new());
        if state.game != *self.game() {
            self.enter_game(state);
        }
        self.note_game_in_settings();
        self.guard();
    }

    fn use_muster(&mut self, state: GameState, muster: Muster) {
        self.switch_to(state);
        self.replace_forces(muster, Undo::Offered);
    }

    /// An unfinished battle that it displaces stays in the history, and can be resumed in its turn.
    fn resume_battle(&mut self, mut state: GameState, battle: SavedBattle) {
        self.save(Request::SetLastBattle(battle.clone()));
        state.battle = Some(battle);
        self.navigate(Vec::new());
        self.enter_game(state);
        self.note_game_in_settings();
        self.show_result();
        self.guard();
    }

    /// Takes up a game's saved muster and last battle. An unfinished battle brings its own muster.
    pub(super) fn enter_game(&mut self, state: GameState) {
        let unfinished = state
            .battle
            .as_ref()
            .filter(|battle| battle.is_unfinished());
        self.muster = Arc::new(match (unfinished, state.muster) {
            (Some(battle), _) => MusterState::of_battle(battle),
            (None, Some(saved)) => MusterState::new(saved.muster, saved.attacker),
            (None, None) => MusterState::new(state.game.start(), Seat::Near),
        });
        self.undo = None;
        self.set_aside = None;
        self.folds = Folds::default();
        self.game_changes = self.game_changes.wrapping_add(1);
        self.real_dice = state.real_dice;
        self.set_settled_battle(state.battle);
    }

    /// The link's page holds on to it, and shows whatever does not go straight into the muster.
    pub(super) fn open_link(&mut self, text: String) {
        let page = Page::from(AppPage::Link(text.clone()));
        match self.page() {
            Some(Page::App(AppPage::Link(_) | AppPage::PasteLink)) => self.replace_page(page),
            Some(_) | None => self.open(Route::Page(page)),
        }
        self.is_opening = true;
        self.run(Command::ReadLink(text));
    }

    pub(super) fn take_link(&mut self, text: &str, muster: Option<Muster>) {
        if !matches!(self.page(), Some(Page::App(AppPage::Link(open))) if open == text) {
            return;
        }
        self.is_opening = false;
        if let Some(muster) = muster {
            self.go_to(Destination::LinkedMuster(muster));
        }
    }

    pub(super) fn reload(&mut self) {
        let keeps_game = !self.reloads_game || self.is_in_progress();
        let battle = self.saved_battle().filter(|_| keeps_game);
        self.run(Command::Store(Request::Reload {
            saves: self.saves,
            game: keeps_game.then(|| self.game().clone()),
            battle: battle.map(|battle| battle.id.clone()),
        }));
    }

    pub(super) fn take_reload(&mut self, saves: u32, stored: Option<Box<Bootstrap>>) {
        let Some(stored) = stored else { return };
        // What was read is older than what has been saved since.
        if saves != self.saves || matches!(self.phase, Phase::Saving { .. }) {
            return self.reload();
        }
        let Bootstrap {
            settings,
            state,
            campaign,
            worksheets,
            ..
        } = *stored;
        self.settings = settings;
        self.campaign = campaign;
        self.worksheets = worksheets;
        self.apply_settings();
        if std::mem::take(&mut self.reloads_game) && !self.is_in_progress() {
            self.enter_game(state);
            if self.is_showing_result() {
                self.make_way_for_battle();
                self.show_battles_muster();
            }
        } else if state.game == *self.game() {
            self.catch_up_with(state.battle);
        }
    }

    /// Takes up what has become of the battle in the store: a new label, a deletion, or its undoing.
    fn catch_up_with(&mut self, stored: Option<SavedBattle>) {
        let was_showing_result = self.is_showing_result();
        let had_battles_muster = was_showing_result || self.is_correcting();
        let version = self.battle_changes;
        match (&mut self.battle, stored) {
            (Some(battle), Some(stored)) if battle.saved.version() == stored.version() => {
                battle.saved = SavedBattle {
                    record: battle.saved.record.clone(),
                    ..stored
                };
            }
            (None, None) => return,
            (_, stored) => self.set_settled_battle(stored),
        }
        let is_new_and_unfinished = version != self.battle_changes && self.question().is_some();
        if self.is_showing_result() || is_new_and_unfinished {
            if !had_battles_muster {
                self.make_way_for_battle();
            }
            self.show_battles_muster();
        } else if had_battles_muster && !self.is_correcting() {
            self.take_muster_back();
        }
    }
}
