//! Everything that the roller knows at one moment, and what follows from it.

use std::rc::Rc;
use std::sync::Arc;

use splatter_core::form::{Form, RowKey};
use splatter_core::{Battle, Game, Muster, Offer, PerSide, Phrase, Question, Record, Worksheet};

use splatter_logbook::{Entry, Seat};

use super::forecast::Forecast;
use super::screens::Screen;
use super::settings::{Settings, Switch};
use super::stage::Stage;
use crate::annex::Annex;
use crate::evening::Book;
use crate::extras::Extras;
use crate::host::Installation;
use crate::words::Words;

/// A muster, with what the core says of it.
pub(crate) struct Desk {
    pub(crate) muster: Muster,
    pub(crate) form: Form,
    /// The muster, if it is ready to roll.
    pub(crate) battle: Option<Battle>,
    /// Which player attacks.
    pub(crate) attacker: Seat,
}

impl Desk {
    pub(super) fn new(muster: Muster, attacker: Seat) -> Rc<Desk> {
        Rc::new(Desk {
            form: muster.form(),
            battle: muster.check().ok(),
            muster,
            attacker,
        })
    }
}

/// One step of a battle, laid out.
pub(crate) struct Shown {
    pub(crate) entry: Entry,
    pub(crate) stage: Arc<Stage>,
}

/// Text in a number's box that may not be how the number is written.
pub(crate) struct Draft {
    /// The box's label.
    pub(crate) owner: String,
    pub(crate) text: String,
    /// The value when the typing began, and the one that it has left.
    pub(crate) before: i32,
    pub(crate) after: i32,
}

/// Cheap to clone: a change makes a new one, and whoever is reading keeps the old.
#[derive(Clone)]
pub(crate) struct Model {
    pub(crate) settings: Settings,
    /// The screens opened over the muster, oldest first.
    pub(super) screens: Vec<Screen>,
    /// What the pages are about: the key of a battle or a game, or a link.
    pub(crate) subject: Rc<str>,
    pub(crate) words: Words,
    pub(crate) extras: Option<Extras>,
    pub(crate) annex: Option<Annex>,
    /// The last attempt to get the annex failed.
    pub(crate) lacks_annex: bool,
    pub(crate) installation: Installation,
    /// The history, as it was last read.
    pub(crate) book: Option<Rc<Book>>,

    pub(crate) desk: Rc<Desk>,
    /// The page has fixed the game and the muster.
    pub(crate) is_locked: bool,
    /// The desk before it was cleared or replaced, until the next change.
    pub(crate) undo: Option<Rc<Desk>>,
    pub(crate) forecast: Forecast,
    /// Counts the changes of `forecast`.
    pub(crate) forecasts: u32,
    pub(crate) is_unfolded: bool,
    /// The rows that were set since the fold was last opened or closed.
    pub(crate) touched: Vec<RowKey>,
    pub(crate) worksheets: Rc<PerSide<Worksheet>>,
    pub(crate) draft: Option<Rc<Draft>>,

    /// This game's last battle.
    pub(crate) shown: Option<Rc<Shown>>,
    /// Counts the changes of `shown`.
    pub(crate) step: u32,
    /// A throw has been made and is being saved. Nothing of it is shown yet.
    pub(crate) is_saving: bool,
    pub(crate) is_tumbling: bool,
    /// For the open question: the place of the chosen offer, and the dice marked for a reroll.
    pub(crate) offer: usize,
    pub(crate) marks: Vec<usize>,

    /// The buttons have just changed their meaning, and ignore the second half of a double tap.
    pub(crate) is_guarded: bool,
    /// Something could not be saved.
    pub(crate) is_unsaved: bool,
    pub(crate) notice: Option<Phrase>,
}

impl Model {
    pub(super) fn new(
        settings: Settings,
        words: Words,
        desk: Rc<Desk>,
        worksheets: PerSide<Worksheet>,
    ) -> Model {
        Model {
            settings,
            screens: Vec::new(),
            subject: "".into(),
            words,
            extras: None,
            annex: None,
            lacks_annex: false,
            installation: Installation::default(),
            book: None,
            desk,
            is_locked: false,
            undo: None,
            forecast: Forecast::None,
            forecasts: 0,
            is_unfolded: false,
            touched: Vec::new(),
            worksheets: Rc::new(worksheets),
            draft: None,
            shown: None,
            step: 0,
            is_saving: false,
            is_tumbling: false,
            offer: 0,
            marks: Vec::new(),
            is_guarded: false,
            is_unsaved: false,
            notice: None,
        }
    }

    pub(crate) fn game(&self) -> &Game {
        self.desk.muster.game()
    }

    pub(crate) fn shows_odds(&self) -> bool {
        self.settings.is_on(Switch::Odds)
    }

    pub(crate) fn entry(&self) -> Option<&Entry> {
        self.shown.as_ref().map(|shown| &shown.entry)
    }

    pub(crate) fn record(&self) -> Option<&Record> {
        self.entry().map(|entry| &entry.record)
    }

    pub(crate) fn question(&self) -> Option<&Question> {
        self.record()?.report().question.as_ref()
    }

    pub(crate) fn chosen_offer(&self) -> Option<&Offer> {
        self.question()?.offers.get(self.offer)
    }

    /// Chooses among the open question's offers, and marks the dice that the core suggests for it.
    pub(crate) fn choose_offer(&mut self, place: usize) {
        self.offer = place;
        self.marks = self
            .chosen_offer()
            .and_then(|offer| offer.dice.as_ref())
            .map_or(Vec::new(), |pick| pick.suggested.clone());
    }

    /// Shows a step of a battle. Its dice tumble unless `before` showed them too.
    pub(super) fn show(&mut self, entry: Option<Entry>, before: Option<&Record>) {
        self.shown = entry.map(|entry| {
            let stage = Arc::new(Stage::after(
                before.map(Record::report),
                entry.record.report(),
            ));
            Rc::new(Shown { entry, stage })
        });
        self.step += 1;
        self.choose_offer(self.question().map_or(0, Question::default_offer));
    }

    pub(crate) fn show_settled(&mut self, entry: Option<Entry>) {
        let record = entry.as_ref().map(|entry| entry.record.clone());
        self.show(entry, record.as_ref());
    }

    pub(super) fn set_forecast(&mut self, forecast: Forecast) {
        self.forecast = forecast;
        self.forecasts += 1;
    }

    /// The page that covers the battle, if one does.
    pub(crate) fn page(&self) -> Option<Screen> {
        self.screens
            .last()
            .copied()
            .filter(|screen| screen.is_page())
    }

    /// The screen of the battle itself, under any pages. None for the plain muster.
    pub(super) fn pane(&self) -> Option<Screen> {
        self.screens
            .iter()
            .rev()
            .copied()
            .find(|screen| !screen.is_page())
            .filter(|_| self.shown.is_some())
    }

    pub(crate) fn is_showing_result(&self) -> bool {
        self.pane() == Some(Screen::Result)
    }

    /// Whether changes to the muster apply to dice already thrown. They do for as long as a battle is
    /// unfinished, so that going back cannot take a throw back.
    pub(crate) fn is_correcting(&self) -> bool {
        self.pane() == Some(Screen::Correction) || self.question().is_some()
    }
}
