//! The session's state. The submodules have the methods that change it.

mod actions;
mod battle;
mod choice;
mod discard;
mod forecast;
mod games;
mod muster;
mod navigation;
mod odds;
mod real_dice;
mod reload;
mod rounds;
mod settings;
mod update;

use std::sync::Arc;

use splatter_core::{Game, Odds, PerSide, Phrase, Question, Record, Side, Worksheet};
use splatter_i18n::Locale;
use splatter_logbook::{
    Campaign, GameState, RealDiceEntry, SavedBattle, Selection, Settings, SpareFace,
};

pub use self::actions::Action;
use self::discard::Discarded;
pub use self::forecast::Calculation;
use self::forecast::Forecast;
use self::muster::FieldError;
pub use self::odds::Pinned;
use crate::command::Command;
use crate::config::{Config, Installation};
use crate::event::{Destination, OddsJob, Timer};
use crate::muster::{Folds, MusterState};
use crate::request::Request;
use crate::route::Route;
use crate::timeline::RollTimeline;

/// Everything that one roller knows.
#[derive(Debug)]
pub struct Session {
    config: Config,
    settings: Settings,
    /// The locale whose messages are showing, which lags the settings while another is downloaded.
    locale: Locale,
    campaign: Option<Campaign>,
    installation: Installation,

    /// The screens that are open over the muster, oldest first.
    routes: Vec<Route>,
    /// Counts the changes of the page that is showing.
    page_changes: u32,
    pages: LoadState,
    opening: Option<Opening>,
    /// The destinations that the store has been asked for, each with the value of `changes` then.
    loading: Vec<(Destination, u32)>,
    /// Where play had got to in the games that were left, in case storage cannot be read later.
    left_games: Vec<GameState>,

    muster: Arc<MusterState>,
    /// The muster before it was cleared or replaced, until the next change.
    undo: Option<Arc<MusterState>>,
    /// The muster that was being set up when the user looked at the last result.
    stashed: Option<StashedMuster>,
    folds: Folds,
    field_errors: Vec<FieldError>,
    /// Counts the changes of game.
    game_changes: u32,
    worksheets: PerSide<Worksheet>,
    /// One side's worksheet before a line was removed, until the next edit.
    worksheet_undo: Option<(Side, Worksheet)>,
    odds: OddsState,
    odds_job: OddsJob,
    pinned: Option<Pinned>,

    battle: Option<CurrentBattle>,
    phase: Phase,
    /// Counts the changes of `battle`.
    battle_changes: u32,
    forecast: Forecast,
    real_dice: Option<RealDiceEntry>,
    /// The entered faces that the step which is being saved has not used.
    unused_faces: Vec<SpareFace>,
    is_risk_confirmed: bool,
    discarded: Option<Discarded>,

    /// Whether the buttons have just changed their meaning, and ignore the second half of a double tap.
    is_guarded: bool,
    notice: Option<Phrase>,
    has_unsaved: bool,
    /// Whether storage could not be read at the start, and has not been since.
    is_store_unread: bool,
    /// Counts the saves and the changes of battle. A read is stale if this has changed since it was requested.
    changes: u32,
    /// Whether a reload waits for a throw to be saved.
    is_reload_due: bool,
    /// Whether the reload that is under way takes the game from the stored settings.
    reloads_game: bool,

    /// The commands that the current event has produced so far.
    commands: Vec<Command>,
}

/// What the user has asked to open, and has yet to get.
#[derive(Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "only a few exist at a time")]
enum Opening {
    Link,
    Game(Destination),
}

#[derive(Debug)]
struct StashedMuster {
    muster: Arc<MusterState>,
    undo: Option<Arc<MusterState>>,
}

/// How far the game's last battle has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// There is no battle yet.
    Mustering,
    /// A throw has been made and is being saved. Nothing of it is shown yet.
    Saving {
        /// Whether its dice were thrown on the table, and so will not tumble.
        has_real_dice: bool,
    },
    /// The dice are in the air.
    Rolling,
    /// A player has a choice to make.
    Choosing,
    /// The battle is over.
    Finished,
}

/// The game's last battle, at its latest step.
#[derive(Clone, Debug)]
pub struct CurrentBattle {
    /// The battle.
    pub saved: SavedBattle,
    /// Its dice, laid out.
    pub timeline: Arc<RollTimeline>,
    /// What is picked so far for its open question.
    pub selection: Selection,
}

/// The odds of the muster.
#[derive(Clone, Debug)]
pub enum OddsState {
    /// The muster is not ready to roll, or the odds are hidden.
    None,
    /// They are being worked out.
    Working,
    /// They are known.
    Known(Arc<Odds>),
    /// They would take too long.
    TooCostly,
}

/// How far a download has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LoadState {
    /// It has not been asked for.
    NotLoaded,
    /// It is under way.
    Loading,
    /// It is here.
    Loaded,
    /// It failed, and can be tried again.
    Failed,
}

impl Session {
    /// What it was told by its page.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Whether it is inside someone else's page.
    pub fn is_widget(&self) -> bool {
        self.config.widget.is_some()
    }

    /// Whether its page has fixed the game and the muster.
    pub fn is_locked(&self) -> bool {
        self.config
            .widget
            .as_ref()
            .is_some_and(|widget| widget.is_locked)
    }

    /// The settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The locale to show.
    pub fn locale(&self) -> Locale {
        self.locale
    }

    /// The campaign that new battles join.
    pub fn campaign(&self) -> Option<&Campaign> {
        self.campaign.as_ref()
    }

    /// How far the app is installed.
    pub fn installation(&self) -> Installation {
        self.installation
    }

    /// The game that is being played.
    pub fn game(&self) -> &Game {
        self.muster.muster.game()
    }

    /// A version token that changes with the game.
    pub fn game_version(&self) -> u32 {
        self.game_changes
    }

    /// The forces that are showing.
    pub fn muster(&self) -> &MusterState {
        &self.muster
    }

    /// The odds of the muster.
    pub fn odds(&self) -> &OddsState {
        &self.odds
    }

    /// The game's last battle.
    pub fn battle(&self) -> Option<&CurrentBattle> {
        self.battle.as_ref()
    }

    /// A version token that changes with each step of the battle, and with each new battle.
    pub fn battle_version(&self) -> u32 {
        self.battle_changes
    }

    /// The record of the game's last battle.
    pub fn record(&self) -> Option<&Record> {
        self.saved_battle().map(|battle| &battle.record)
    }

    fn saved_battle(&self) -> Option<&SavedBattle> {
        self.battle.as_ref().map(|battle| &battle.saved)
    }

    /// The choice at which the battle has stopped.
    pub fn question(&self) -> Option<&Question> {
        self.record()?.report().question.as_ref()
    }

    /// How far the battle has got.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Whether a throw is being saved or is in the air.
    pub fn is_busy(&self) -> bool {
        self.is_saving_throw() || self.phase == Phase::Rolling
    }

    /// The passing message.
    pub fn notice(&self) -> Option<&Phrase> {
        self.notice.as_ref()
    }

    /// Whether anything would be lost by a reload.
    pub fn has_unsaved(&self) -> bool {
        self.has_unsaved
    }

    /// Whether to offer a new version: between battles, and not while a reload would lose something.
    pub fn offers_update(&self) -> bool {
        self.installation.has_update
            && !self.is_correcting()
            && !self.is_busy()
            && !self.has_unsaved
    }

    fn is_saving_throw(&self) -> bool {
        matches!(self.phase, Phase::Saving { .. })
    }

    fn run(&mut self, command: Command) {
        self.commands.push(command);
    }

    fn save(&mut self, request: Request) {
        self.changes = self.changes.wrapping_add(1);
        self.run(Command::Store(request));
    }

    fn notify(&mut self, message: Phrase) {
        self.notice = Some(message);
        self.run(Command::StartTimer(Timer::Notice));
    }

    fn guard(&mut self) {
        self.is_guarded = true;
        self.run(Command::StartTimer(Timer::Guard));
    }
}
