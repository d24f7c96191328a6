//! Which screen is showing. Screens stack up over the muster, and each is one entry in the host's history.

use leptos::prelude::*;

use super::{Signals, State};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Screen {
    Result,
    /// The muster, opened from a result to correct it.
    Correction,
    Games,
    Rules,
    Odds,
    Menu,
    About,
    AttackerWorksheet,
    DefenderWorksheet,
}

const NAMES: [(Screen, &str); 9] = [
    (Screen::Result, "result"),
    (Screen::Correction, "correction"),
    (Screen::Games, "games"),
    (Screen::Rules, "rules"),
    (Screen::Odds, "odds"),
    (Screen::Menu, "menu"),
    (Screen::About, "about"),
    (Screen::AttackerWorksheet, "attacker-worksheet"),
    (Screen::DefenderWorksheet, "defender-worksheet"),
];

impl Screen {
    /// Whether it covers the battle, and is not a part of it.
    fn is_page(self) -> bool {
        !matches!(self, Screen::Result | Screen::Correction)
    }
}

fn place(screens: &[Screen]) -> String {
    let names = screens.iter().flat_map(|screen| NAMES.iter().find(|(known, _)| known == screen));
    names.map(|(_, name)| *name).collect::<Vec<_>>().join("/")
}

impl State {
    /// The page that covers the battle, if one does.
    pub(crate) fn page(self) -> Option<Screen> {
        self.signals().screens.read().last().copied().filter(|screen| screen.is_page())
    }

    /// The screen of the battle itself, under any pages. None for the plain muster.
    fn pane(self) -> Option<Screen> {
        let Signals { screens, stage, .. } = self.signals();
        let pane = screens.read().iter().rev().copied().find(|screen| !screen.is_page());
        pane.filter(|_| stage.read().is_some())
    }

    pub(crate) fn is_showing_result(self) -> bool {
        self.pane() == Some(Screen::Result)
    }

    /// Whether changes to the muster apply to dice already thrown. They do for as long as a battle is
    /// unfinished, so that going back cannot take a throw back.
    pub(crate) fn is_correcting(self) -> bool {
        self.pane() == Some(Screen::Correction) || self.is_unfinished()
    }

    pub(crate) fn open(self, screen: Screen) {
        let mut screens = self.signals().screens.get_untracked();
        match screens.iter().rposition(|open| *open == screen) {
            Some(place) => screens.truncate(place + 1),
            None => screens.push(screen),
        }
        self.navigate(screens);
    }

    pub(crate) fn back(self) {
        let mut screens = self.signals().screens.get_untracked();
        screens.pop();
        self.navigate(screens);
    }

    /// Goes to `screens`, which are the present ones with one added or some taken off.
    pub(crate) fn navigate(self, screens: Vec<Screen>) {
        let depth = self.signals().screens.read_untracked().len();
        if let Some(navigation) = &self.signals().host.get_value().navigation {
            if screens.len() > depth {
                navigation.push(&place(&screens));
            } else if screens.len() < depth {
                navigation.back(depth - screens.len());
            }
        }
        self.show(screens);
    }

    /// Follows the host's history.
    pub(crate) fn restore(self, place: &str) {
        let screens = place.split('/').filter_map(|name| NAMES.iter().find(|(_, known)| *known == name));
        self.show(screens.map(|(screen, _)| *screen).collect());
    }

    fn show(self, screens: Vec<Screen>) {
        let signals = self.signals();
        if *signals.screens.read_untracked() == screens {
            return;
        }
        let before = self.pane();
        signals.screens.set(screens);
        if !self.is_showing_result() {
            self.settle();
        }
        // A result is always beside its own muster, and a correction starts from that muster.
        if let Some(record) = self.record().filter(|_| self.pane() != before && self.pane().is_some()) {
            signals.muster.set(record.report().battle.muster().clone());
            signals.undo.set(None);
        }
    }
}
