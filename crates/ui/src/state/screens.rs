//! Which screen is showing. Screens stack up over the muster, and each is one entry in the host's history.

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
    pub(super) fn is_page(self) -> bool {
        !matches!(self, Screen::Result | Screen::Correction)
    }
}

fn place(screens: &[Screen]) -> String {
    let names = screens.iter().flat_map(|screen| NAMES.iter().find(|(known, _)| known == screen));
    names.map(|(_, name)| *name).collect::<Vec<_>>().join("/")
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

    pub(crate) fn back(self) {
        self.navigate(self.now().screens.split_last().map_or(&[], |(_, under)| under));
    }

    /// Goes to `screens`, which are the present ones with one added or some taken off.
    pub(super) fn navigate(self, screens: &[Screen]) {
        let depth = self.now().screens.len();
        if let Some(navigation) = &self.shared().host.navigation {
            if screens.len() > depth {
                navigation.push(&place(screens));
            } else if screens.len() < depth {
                navigation.back(depth - screens.len());
            }
        }
        self.set_screens(screens);
    }

    /// Follows the host's history.
    pub(crate) fn restore(self, place: &str) {
        let screens = place.split('/').filter_map(|name| NAMES.iter().find(|(_, known)| *known == name));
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
            if let Some(record) =
                model.record().filter(|_| model.pane().is_some() && model.pane() != before.pane())
            {
                (model.desk, model.undo) = (Desk::new(record.report().battle.muster().clone()), None);
            }
        });
        if !self.now().is_showing_result() {
            self.settle();
        }
        if self.now().page() != before.page() {
            self.move_focus(before.page().is_none());
        }
        self.follow_the_dice();
    }

    /// To a page's heading when it opens, and back to what opened it when the last one closes.
    fn move_focus(self, is_first_page: bool) {
        let shared = self.shared();
        if is_first_page {
            let focused = shared.root.get_root_node().unchecked_into::<ShadowRoot>().active_element();
            shared.opener.set(focused.map(JsCast::unchecked_into));
        }
        let focus = move || {
            let opener = || shared.opener.take().filter(|opener| opener.offset_parent().is_some());
            if let Some(target) = self.find(".page h1").or_else(opener).or_else(|| self.find(".main-button"))
            {
                let _ = target.focus();
            }
        };
        self.after(Timer::Focus, 0, Box::new(focus));
    }
}
