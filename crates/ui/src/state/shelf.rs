//! What is kept between visits: the settings, and each game's last muster and last battle.

use std::rc::Rc;

use splatter_core::{Game, Muster, PerSide, Record, Side, Value, Worksheet};

use super::State;
use crate::host::{Host, Storage};

const FORMAT: f64 = 1.0;
const SETTINGS: &str = "settings";
const WORKSHEETS: &str = "worksheets";
pub(crate) const THEMES: [&str; 3] = ["auto", "light", "dark"];

#[derive(Clone, PartialEq)]
pub(crate) struct Settings {
    pub(crate) game: Game,
    pub(crate) theme: &'static str,
    pub(crate) odds: bool,
    /// The first run's offer of other rules has been taken or passed by.
    pub(crate) invited: bool,
}

pub(super) struct Shelf {
    storage: Option<Rc<dyn Storage>>,
    /// A copy of the storage, and all there is when the host has none.
    entries: Value,
}

fn muster_key(game: &Game) -> String {
    format!("muster/{}", game.id())
}

fn record_key(game: &Game) -> String {
    format!("record/{}", game.id())
}

fn versioned(members: Vec<(&str, Value)>) -> Value {
    let members = [("format", FORMAT.into())].into_iter().chain(members);
    Value::Object(members.map(|(key, value)| (key.into(), value)).collect())
}

impl Shelf {
    pub(super) fn new(host: &mut Host) -> Shelf {
        Shelf { storage: host.storage.clone(), entries: Value::Object(std::mem::take(&mut host.stored)) }
    }

    /// The entry at `key`, if `accept` can read it. One that is damaged or from a later version is
    /// copied aside, since the next save would otherwise destroy it.
    fn read(&mut self, key: &str, accept: &mut dyn FnMut(&Value) -> Option<()>) {
        let Some(value) = self.entries.get(key).cloned() else { return };
        if value.get("format") == Some(&FORMAT.into()) && accept(&value).is_some() {
            return;
        }
        let aside = (1..)
            .map(|copy| format!("unread/{key}/{copy}"))
            .find(|aside| self.entries.get(aside).is_none_or(|kept| *kept == value));
        if let Some((storage, aside)) = self.storage.as_ref().zip(aside) {
            storage.save(&aside, &value, Box::new(|_| {}));
            self.entries.insert(&aside, value);
        }
    }

    pub(super) fn settings(&mut self, host: &Host) -> Settings {
        let theme = |name: Option<&str>| THEMES.into_iter().find(|theme| Some(*theme) == name);
        let mut settings = Settings {
            game: Game::built_in()[0].clone(),
            theme: theme(host.theme.as_deref()).unwrap_or(THEMES[0]),
            odds: !host.hide_odds,
            invited: host.start.is_some(),
        };
        self.read(SETTINGS, &mut |stored| {
            let is_on = |key| stored.get(key) == Some(&true.into());
            let (game, theme) =
                (Game::read(stored.get("game")?).ok()?, theme(stored.get("theme")?.as_str())?);
            settings = Settings { game, theme, odds: is_on("odds"), invited: is_on("invited") };
            Some(())
        });
        settings
    }

    pub(super) fn worksheets(&mut self) -> PerSide<Worksheet> {
        let mut sheets = PerSide::default();
        self.read(WORKSHEETS, &mut |stored| {
            Side::BOTH.into_iter().try_for_each(|side| {
                Worksheet::read(stored.get(side.id())?).ok().map(|sheet| sheets[side] = sheet)
            })
        });
        sheets
    }

    /// A game's last muster and last battle. An unfinished battle brings its own muster.
    pub(super) fn desk(&mut self, game: &Game) -> (Muster, Option<Record>) {
        let (mut muster, mut record) = (None, None::<Record>);
        self.read(&muster_key(game), &mut |stored| {
            muster = Muster::read(stored.get("muster")?).ok().filter(|muster| muster.game() == game);
            muster.as_ref().map(|_| ())
        });
        self.read(&record_key(game), &mut |stored| {
            record =
                Record::read(stored).ok().filter(|record| record.report().battle.muster().game() == game);
            record.as_ref().map(|_| ())
        });
        let unfinished = record.as_ref().map(Record::report).filter(|report| report.question.is_some());
        let muster = unfinished.map(|report| report.battle.muster().clone()).or(muster);
        (muster.unwrap_or_else(|| game.start()), record)
    }
}

impl State {
    /// Saves, and then goes on whether or not that worked.
    fn shelve(self, entry: &str, value: &Value, then: Box<dyn FnOnce()>) {
        let shared = self.shared();
        shared.shelf.borrow_mut().entries.insert(entry, value.clone());
        let Some(storage) = &shared.host.storage else { return then() };
        let done = move |saved: bool| {
            if self.is_gone() {
                return;
            }
            then();
            if self.now().is_unsaved == saved {
                self.update(&|model| model.is_unsaved = !saved);
            }
        };
        storage.save(entry, value, Box::new(done));
    }

    pub(super) fn shelve_muster(self, muster: &Muster) {
        self.shelve(
            &muster_key(muster.game()),
            &versioned(vec![("muster", muster.to_value())]),
            Box::new(|| {}),
        );
    }

    pub(super) fn shelve_record(self, record: &Record, then: Box<dyn FnOnce()>) {
        let muster = record.report().battle.muster();
        self.shelve_muster(muster);
        self.shelve(&record_key(muster.game()), &record.to_value(), then);
    }

    pub(crate) fn change_settings(self, change: &dyn Fn(&mut Settings)) {
        let before = self.now();
        self.update(&|model| change(&mut model.settings));
        let settings = &self.now().settings;
        if *settings != before.settings {
            let Settings { game, theme, odds, invited } = settings;
            let members = vec![
                ("game", game.id().into()),
                ("theme", (*theme).into()),
                ("odds", (*odds).into()),
                ("invited", (*invited).into()),
            ];
            self.shelve(SETTINGS, &versioned(members), Box::new(|| {}));
        }
    }

    pub(crate) fn change_worksheets(self, change: &dyn Fn(&mut PerSide<Worksheet>)) {
        self.update(&|model| change(Rc::make_mut(&mut model.worksheets)));
        let members = Side::BOTH.map(|side| (side.id(), self.now().worksheets[side].to_value()));
        self.shelve(WORKSHEETS, &versioned(members.into()), Box::new(|| {}));
    }
}
