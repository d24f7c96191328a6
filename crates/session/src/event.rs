//! What can happen to a session.

use std::sync::Arc;
use std::time::Duration;

use splatter_core::form::FieldKey;
use splatter_core::{Advice, Answer, FaceKey, Game, Moment, Muster, Odds, Phrase, Side, Term};
use splatter_i18n::Locale;
use splatter_logbook::{
    Campaign, CampaignId, GameState, LoadError, ReadError, SavedBattle, Seat, Selection, Theme,
};

use crate::bootstrap::Bootstrap;
use crate::config::{Appearance, DeviceFeature, Installation};
use crate::route::Page;
use crate::worksheet::WorksheetEdit;

/// Something that the user did, that the page asks for, or that a command has come to.
#[derive(Debug)]
pub enum Event {
    /// One of the three buttons under the thumb was pressed.
    Press(Button),
    /// The phone was shaken.
    Shake,
    /// The dice that lie ready were tapped or flicked.
    Throw,
    /// A field of the muster was set.
    SetField(FieldKey, i32),
    /// The box with this label holds text that cannot be read, or no longer does.
    FieldError(String, Option<Phrase>),
    /// Makes the attacker's forces the defender's.
    SwapSides,
    /// Says that the other player attacks, and leaves the forces as they are.
    SwapPlayers,
    /// Shows or hides the muster's rare rows.
    ToggleFolds,
    /// Keeps the forces and their odds, to compare others with.
    Pin,
    /// Lets the pinned forces go.
    Unpin,
    /// Makes the battle's survivors the next muster.
    UseSurvivors,
    /// Chooses among the open question's offers, by index.
    ChooseOffer(usize),
    /// Picks an offer together with its dice.
    Choose(Selection),
    /// Marks a die for a reroll or unmarks it, by its index in its group.
    ToggleDie(usize),
    /// Picks one piece of this kind as a loss, which the main button confirms.
    PickLoss(Term),
    /// Ticks or unticks a line of the checklist, by its index.
    SetTick(usize, bool),
    /// Makes another choice for a line of the checklist.
    Revise(Answer),
    /// Changes one side's worksheet.
    EditWorksheet(Side, WorksheetEdit),
    /// Brings back the line that was last removed from a worksheet.
    RestoreLine,
    /// Sets one side's strength from its worksheet.
    UseStrength(Side),
    /// Enters the face of the next real die, by its index among the die's faces.
    EnterFace(usize),
    /// Takes back the last real die.
    UndoFace,
    /// Changes the face that was entered at an index on the pad.
    SetEnteredFace(usize, usize),
    /// Says that the next face is that of a commander's risk die.
    ConfirmRisk,
    /// Goes back to a half-done entry of real dice.
    ContinueRealDice,
    /// Throws a half-done entry away.
    DiscardRealDice,
    /// Changes a face of real dice that have been played.
    ChangeFace(FaceKey, usize),
    /// Plays the real dice that have been entered.
    ResolveRealDice,
    /// Changes a setting.
    Set(Setting),

    /// Opens a page.
    Open(Page),
    /// Opens a page in place of the present one.
    Replace(Page),
    /// Shows the last result.
    ShowResult,
    /// Opens the muster to correct it.
    Correct,
    /// Closes the top screen.
    Back,
    /// Closes every screen.
    ShowMuster,
    /// Leaves the pages for a game, a muster or a battle.
    GoTo(Destination),
    /// Takes forces that What would it take? has found, with the words for what they add.
    Reinforce(Muster, Phrase),
    /// Opens a link, given any text that has one in it.
    OpenLink(String),
    /// The user went back or forward, to the history entry with this state.
    HistoryMoved(String),
    /// Tries again to download the pages.
    RetryPages,

    /// Shows a passing message.
    Notify(Phrase),
    /// Takes the passing message away.
    DismissNotice,
    /// A page has changed something in the store.
    StoreChanged,
    /// An import has added to the store, which may have brought settings and a battle in progress.
    Imported,
    /// A widget's page asks for a whole battle, with default play.
    AutoRoll,
    /// A widget's page changes how it looks.
    SetAppearance(Appearance),
    /// The app's installation has changed.
    SetInstallation(Installation),

    /// The animation has ended, or is to end now.
    DiceLanded,
    /// A timer has run out.
    TimerFired(Timer),
    /// The store has answered a request.
    Stored {
        /// Its answer.
        reply: Reply,
        /// Whether it now holds anything that it could not save.
        has_unsaved: bool,
    },
    /// A link has been read. It gives a muster only if it is a link to one.
    LinkRead(String, Option<Muster>),
    /// The odds have been worked out, or have proved too costly.
    OddsSolved(OddsJob, Option<Arc<Odds>>),
    /// The same for the advice.
    Advised(OddsJob, Option<Arc<Advice>>),
    /// The same for the chances at each stage of the battle, of which there are none if they proved too costly.
    MomentsSolved(OddsJob, Arc<[Moment]>),
    /// The download of the pages has ended.
    PagesLoaded(Result<(), LoadError>),
    /// The download of a locale has ended.
    LocaleLoaded(Locale, Result<(), LoadError>),
}

/// The buttons under the thumb. They are the same three on every screen, so that neither the main one nor
/// the keyboard's focus ever moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// The first of the two lesser buttons.
    First,
    /// The second of the two lesser buttons.
    Second,
    /// The main button.
    Main,
}

impl Button {
    /// From left to right.
    pub const ALL: [Button; 3] = [Button::First, Button::Second, Button::Main];
}

/// A new value for one setting.
#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    /// The colours.
    Theme(Theme),
    /// The language. None to follow the browser.
    Language(Option<Locale>),
    /// Whether the odds are shown.
    Odds(bool),
    /// Whether the players throw real dice.
    RealDice(bool),
    /// Whether the result has a half for each player.
    FaceToFace(bool),
    /// Whether a feature of the device is used.
    Device(DeviceFeature, bool),
    /// Takes away the line that offers other rules.
    DismissInvitation,
    /// The campaign that new battles join.
    Campaign(Option<CampaignId>),
    /// Whether a game has a star in the picker.
    Favourite(Game, bool),
}

/// Somewhere in play to go to. Each first needs its game's saved state.
#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "only a few exist at a time")]
pub enum Destination {
    /// A game, where it was left.
    Game(Game),
    /// A built-in game by its id, which may have yet to be downloaded.
    BuiltInGame(String),
    /// These forces, unless their game has a battle in progress. With them, the player who attacks, if known.
    Muster(Muster, Option<Seat>),
    /// The forces of a link that was just opened, unless any battle is in progress.
    LinkedMuster(Muster),
    /// An unfinished battle from the history.
    Battle(SavedBattle),
}

impl Destination {
    /// None for a built-in game that does not exist, or has yet to be downloaded.
    pub(crate) fn game(&self) -> Option<Game> {
        match self {
            Destination::Game(game) => Some(game.clone()),
            Destination::BuiltInGame(id) => Game::read(&id.as_str().into()).ok(),
            Destination::Muster(muster, _) | Destination::LinkedMuster(muster) => {
                Some(muster.game().clone())
            }
            Destination::Battle(battle) => Some(battle.game().clone()),
        }
    }
}

/// The answer to a [`Request`](crate::Request).
#[derive(Debug)]
pub enum Reply {
    /// Something was saved, or is held until it can be.
    Saved,
    /// The same for a step of a battle, as it is now stored.
    BattleSaved(SavedBattle),
    /// The saved state of a destination's game. None if there is no such game.
    GameLoaded(Destination, Result<Option<Box<GameState>>, ReadError>),
    /// The campaign that was asked for, if it could be read.
    CampaignLoaded(Option<Campaign>),
    /// What is stored now, as of this many changes to the session.
    Reloaded(u32, Option<Box<Bootstrap>>),
}

/// Identifies one request for odds, so that a late answer to an earlier one is ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OddsJob(pub(crate) u32);

/// Each timer has one pending run at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    /// Ends the pause in which the buttons ignore taps.
    Guard,
    /// Takes the passing message away.
    Notice,
}

impl Timer {
    /// How long it runs.
    pub fn duration(self) -> Duration {
        Duration::from_millis(match self {
            // Longer than the gap within a double tap, and shorter than it takes to read a result.
            Timer::Guard => 400,
            Timer::Notice => 4000,
        })
    }
}
