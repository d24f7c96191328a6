//! Which screen is showing. Screens stack up over the muster, and each is one entry in the host's history.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::ShadowRoot;

use super::model::Desk;
use super::{State, Timer};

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
    RealDice,
    History,
    /// A saved battle.
    Battle,
    /// A named game.
    Campaign,
    Luck,
    Backup,
    Share,
    /// What a link holds, or the box in which to paste one.
    Link,
    Embed,
}

const NAMES: [(Screen, &str); 18] = [
    (Screen::Result, "result"),
    (Screen::Correction, "correction"),
    (Screen::Games, "games"),
    (Screen::Rules, "rules"),
    (Screen::Odds, "odds"),
    (Screen::Menu, "menu"),
    (Screen::About, "about"),
    (Screen::AttackerWorksheet, "attacker-worksheet"),
    (Screen::DefenderWorksheet, "defender-worksheet"),
    (Screen::RealDice, "real-dice"),
    (Screen::History, "history"),
    (Screen::Battle, "battle"),
    (Screen::Campaign, "campaign"),
    (Screen::Luck, "luck"),
    (Screen::Backup, "backup"),
    (Screen::Share, "share"),
    (Screen::Link, "link"),
    (Screen::Embed, "embed"),
];

impl Screen {
    /// Whether it covers the battle, and is not a part of it.
    pub(super) fn is_page(self) -> bool {
        !matches!(self, Screen::Result | Screen::Correction)
    }

    /// Whether what it shows depends on the model's subject.
    pub(crate) fn has_subject(self) -> bool {
        matches!(
            self,
            Screen::Battle | Screen::Campaign | Screen::Luck | Screen::Share | Screen::Link
        )
    }
}

fn place(screens: &[Screen], subject: &str) -> String {
    let names = screens
        .iter()
        .flat_map(|screen| NAMES.iter().find(|(known, _)| known == screen));
    names.map(|(_, name)| *name).collect::<Vec<_>>().join("/") + " " + subject
}

impl State {
    pub(crate) fn open(self, screen: Screen) {
        let mut screens = self.now().screens.clone();
        match screens.iter().rposition(|open| *open == screen) {
            Some(place) => screens.truncate(place + 1),
            None => screens.push(screen),
        }
        self.navigate(&screens);
    }

    /// Opens a page that is about something.
    pub(crate) fn open_on(self, screen: Screen, subject: &str) {
        // Its entry in the host's history has to be made afresh, since that holds the subject.
        if self.now().page() == Some(screen) {
            self.back();
        }
        self.update(&|model| model.subject = subject.into());
        self.open(screen);
    }

    pub(crate) fn back(self) {
        self.navigate(
            self.now()
                .screens
                .split_last()
                .map_or(&[], |(_, under)| under),
        );
    }

    /// Goes to `screens`, which are the present ones with one added or some taken off.
    pub(crate) fn navigate(self, screens: &[Screen]) {
        let depth = self.now().screens.len();
        if let Some(navigation) = &self.shared().host.navigation {
            if screens.len() > depth {
                navigation.push(&place(screens, &self.now().subject));
            } else if screens.len() < depth {
                navigation.back(depth - screens.len());
            }
        }
        self.set_screens(screens);
    }

    /// Opens where the page was before a reload, or else wherever play had got to.
    pub(super) fn resume(self) {
        let place = &self.shared().host.place;
        self.restore(place);
        let has_first = self.is_guest() && self.now().entry().is_some();
        if has_first || (place.is_empty() && self.now().question().is_some()) {
            self.open(Screen::Result);
        }
        if place.is_empty() && self.is_entering() {
            self.open(Screen::RealDice);
        }
    }

    /// Follows the host's history.
    pub(crate) fn restore(self, place: &str) {
        let (place, subject) = place.split_once(' ').unwrap_or((place, ""));
        self.update(&|model| model.subject = subject.into());
        let screens = place
            .split('/')
            .filter_map(|name| NAMES.iter().find(|(_, known)| *known == name));
        self.set_screens(&screens.map(|(screen, _)| *screen).collect::<Vec<_>>());
    }

    fn set_screens(self, screens: &[Screen]) {
        let before = self.now();
        if before.screens == screens {
            return;
        }
        self.update(&|model| {
            (model.screens, model.notice) = (screens.into(), None);
            // A result is always beside its own muster, and a correction starts from that muster.
            if let Some(entry) = model
                .entry()
                .filter(|_| model.pane().is_some() && model.pane() != before.pane())
            {
                (model.desk, model.undo) =
                    (Desk::new(entry.muster().clone(), entry.attacker), None);
            }
        });
        if !self.now().is_showing_result() {
            self.settle();
        }
        if self.now().page().is_some() {
            self.fetch_annex(Box::new(|_| {}));
        }
        if self.now().page() != before.page() {
            self.move_focus(before.page().is_none());
        }
        self.follow_the_dice();
    }

    /// To a page's heading when it opens, and back to what opened it when the last one closes.
    pub(super) fn move_focus(self, is_first_page: bool) {
        let shared = self.shared();
        if is_first_page {
            let focused = shared
                .root
                .get_root_node()
                .unchecked_into::<ShadowRoot>()
                .active_element();
            shared.opener.set(focused.map(JsCast::unchecked_into));
        }
        // A guest's script can close a page while the reader is busy elsewhere.
        let is_elsewhere = move || {
            self.is_guest()
                && document().active_element().is_some_and(|focused| {
                    focused.tag_name() != "BODY"
                        && focused
                            != self
                                .shared()
                                .root
                                .get_root_node()
                                .unchecked_into::<ShadowRoot>()
                                .host()
                })
        };
        let focus = move || {
            if is_elsewhere() {
                return;
            }
            let opener = || {
                shared
                    .opener
                    .take()
                    .filter(|opener| opener.offset_parent().is_some())
            };
            if let Some(target) = self
                .find(".page h1")
                .or_else(opener)
                .or_else(|| self.find(".battle > * > .main-button"))
            {
                let _ = target.focus();
            }
        };
        self.after(Timer::Focus, 0, Box::new(focus));
    }
}
