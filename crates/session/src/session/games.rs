//! Going to another game, a link or a saved battle.

use std::sync::Arc;

use splatter_core::{Game, Muster, Phrase};
use splatter_i18n::msg;
use splatter_logbook::{BattleEdit, GameRef, GameState, ReadError, SavedBattle, Seat};

use super::muster::Undo;
use super::{LoadState, Opening, Session};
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
        self.opening = Some(Opening::Game(destination));
        self.load_destination();
    }

    /// Asks for the state of the game that is being opened. A step that is being saved belongs to the game
    /// that is showing, so that goes first.
    pub(super) fn load_destination(&mut self) {
        if let Some(Opening::Game(destination)) = &self.opening
            && !self.is_saving_throw()
            && !self.loading.iter().any(|(asked, _)| asked == destination)
        {
            self.loading.push((destination.clone(), self.changes));
            self.run(Command::Store(Request::LoadGame(destination.clone())));
        }
    }

    pub(super) fn on_game_loaded(
        &mut self,
        destination: Destination,
        state: Result<Option<Box<GameState>>, ReadError>,
    ) {
        let is_fresh = self.loading.contains(&(destination.clone(), self.changes));
        self.loading.retain(|(asked, _)| *asked != destination);
        // The user has gone elsewhere meanwhile.
        if self.opening != Some(Opening::Game(destination.clone())) {
            return;
        }
        if !is_fresh {
            return self.load_destination();
        }
        self.opening = None;
        let state = match state {
            Ok(Some(state)) => *state,
            Ok(None) => return,
            Err(ReadError::Storage) => match destination.game() {
                Some(game) => self.remembered_state(game),
                None => return,
            },
            Err(_) if self.pages == LoadState::NotLoaded && self.page().is_some() => {
                self.pages = LoadState::Failed;
                return;
            }
            Err(_) => return self.notify(msg!("ui.not-loaded")),
        };
        let is_in_progress = self.would_displace(&state);
        match destination {
            Destination::Game(_) | Destination::BuiltInGame(_) => {
                self.switch_to(state);
                self.show_open_question();
            }
            Destination::Muster(..) if is_in_progress => self.notify(msg!("ui.in-progress")),
            Destination::Muster(muster, attacker) => self.use_muster(state, muster, attacker),
            Destination::LinkedMuster(_) if is_in_progress || self.is_in_progress() => {}
            Destination::LinkedMuster(muster) => {
                self.use_muster(state, muster, None);
                self.notify(msg!("ui.muster-opened"));
            }
            Destination::Battle(battle) => self.resume_battle(state, battle),
        }
    }

    pub(super) fn present_state(&self) -> GameState {
        GameState {
            game: self.game().clone(),
            muster: self.muster.battle.as_ref().map(|_| self.muster.to_saved()),
            battle: self.saved_battle().cloned(),
            real_dice: self.real_dice.clone(),
        }
    }

    /// Where play has got to in a game, as far as this visit knows. The dice roll on without storage.
    fn remembered_state(&self, game: Game) -> GameState {
        if game == *self.game() {
            return self.present_state();
        }
        let left = self.left_games.iter().find(|state| state.game == game);
        left.cloned().unwrap_or_else(|| GameState::new(game))
    }

    fn remember_state(&mut self) {
        let present = self.present_state();
        let game = GameRef::of(&present.game);
        self.left_games
            .retain(|state| !GameRef::of(&state.game).is_same_game(&game));
        self.left_games.push(present);
    }

    fn switch_to(&mut self, state: GameState) {
        self.navigate(Vec::new());
        if state.game != *self.game() {
            let attacker = self.muster.attacker;
            self.enter_game(state);
            // In a game with armies, the army that attacks says which player does.
            let keeps_own = self.muster.attacking_army().is_some() || self.is_in_progress();
            if !keeps_own && self.muster.attacker != attacker {
                self.swap_players();
            }
        }
        self.note_game_in_settings();
        self.guard();
    }

    fn use_muster(&mut self, state: GameState, muster: Muster, attacker: Option<Seat>) {
        self.switch_to(state);
        match attacker {
            Some(seat) => {
                self.replace_muster(Arc::new(MusterState::new(muster, seat)), Undo::Offered);
            }
            None => self.replace_forces(muster, Undo::Offered),
        }
    }

    /// The rows that change may be out of sight, so it says what was added.
    pub(super) fn reinforce(&mut self, muster: Muster, added: Phrase) {
        if muster.game() == self.game() && !self.is_locked() && !self.is_in_progress() {
            self.use_muster(self.present_state(), muster, None);
            self.notify(msg!("ui.added", what = added));
        }
    }

    /// An unfinished battle that it displaces stays in the history, and can be resumed in its turn.
    pub(super) fn resume_battle(&mut self, mut state: GameState, listed: SavedBattle) {
        let is_it = |battle: &&SavedBattle| battle.id == listed.id;
        let latest = self.saved_battle().filter(is_it);
        let latest = latest.or(state.battle.as_ref().filter(is_it));
        let mut battle = latest.cloned().unwrap_or(listed);
        if std::mem::take(&mut battle.abandoned) {
            self.save(Request::EditBattle(
                battle.clone(),
                BattleEdit::Abandoned(false),
            ));
        }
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
        if state.game != *self.game() {
            self.remember_state();
        }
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
        self.stashed = None;
        self.folds = Folds::default();
        self.game_changes = self.game_changes.wrapping_add(1);
        self.real_dice = state.real_dice;
        self.is_risk_confirmed = false;
        self.set_settled_battle(state.battle);
    }

    /// The link's page holds on to it, and shows whatever does not go straight into the muster.
    pub(super) fn open_link(&mut self, text: String) {
        let page = Page::from(AppPage::Link(text.clone()));
        match self.page() {
            Some(Page::App(AppPage::Link(_) | AppPage::PasteLink)) => self.replace_page(page),
            // Back from the link is then the battle, and not its forces.
            None if self.is_in_progress() && self.routes.is_empty() => {
                self.navigate(vec![Route::Result, Route::Page(page)]);
            }
            Some(_) | None => self.open(Route::Page(page)),
        }
        self.opening = Some(Opening::Link);
        self.run(Command::ReadLink(text));
    }

    pub(super) fn on_link_read(&mut self, text: &str, muster: Option<Muster>) {
        let is_open = matches!(self.page(), Some(Page::App(AppPage::Link(open))) if open == text);
        if !is_open || self.opening != Some(Opening::Link) {
            return;
        }
        self.opening = None;
        if let Some(muster) = muster {
            self.go_to(Destination::LinkedMuster(muster));
        }
    }
}
