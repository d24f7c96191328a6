//! What the page around the roller hands to it.

use std::rc::Rc;

use futures::future::LocalBoxFuture;
use splatter_core::Game;
use splatter_i18n::Locale;
use splatter_logbook::{BattleId, Settings, Storage, Theme};
use splatter_session::{DeviceFeature, Feedback, HostEvent, Navigation, WidgetConfig};
use splatter_site::Site;

use super::loader::Loader;

/// The roller's surroundings.
pub struct Host {
    /// Downloads whatever the first roll can do without.
    pub loader: Rc<dyn Loader>,
    /// Where to save. With none, the roller keeps no history.
    pub storage: Option<Rc<dyn Storage>>,
    /// The browser's tab, for a roller that has it to itself.
    pub tab: Option<Rc<dyn Tab>>,
    /// The device, for a roller that has the page to itself.
    pub device: Option<Rc<dyn Device>>,
    /// The app's address, to which a link adds its fragment.
    pub address: String,
    /// What About shows after the version, such as a commit.
    pub build: &'static str,
    /// The page that a widget is in.
    pub widget: Option<WidgetHost>,
    /// Whose app it is. Its images are `data:` addresses.
    pub site: Rc<Site>,
    /// The games on offer. With none, those are the built-in ones.
    pub games: Vec<Game>,
}

impl Host {
    /// The host of a widget, which has no storage, history entries or device.
    pub fn for_widget(loader: Rc<dyn Loader>, widget: WidgetHost) -> Host {
        Host {
            loader,
            storage: None,
            tab: None,
            device: None,
            address: String::new(),
            build: "",
            site: Rc::default(),
            games: widget.config.games.clone(),
            widget: Some(widget),
        }
    }

    /// The locales on offer, the fallback first.
    pub fn locales(&self) -> Vec<Locale> {
        let all = self.loader.locales();
        match &self.site.languages[..] {
            [] => all.to_vec(),
            tags => tags
                .iter()
                .filter_map(|tag| Locale::matching(all, tag))
                .collect(),
        }
    }

    /// The theme that a publisher's background calls for, whatever the reader has chosen.
    pub fn fixed_theme(&self) -> Option<Theme> {
        self.site
            .colors
            .is_dark()
            .map(|is_dark| if is_dark { Theme::Dark } else { Theme::Light })
    }
}

/// Someone else's page, with a roller in it.
pub struct WidgetHost {
    /// What the page tells the roller.
    pub config: WidgetConfig,
    /// Takes what the roller tells the page.
    pub on_event: Box<dyn Fn(HostEvent)>,
}

/// A browser's tab: its history, and what outlasts a reload of it.
pub trait Tab {
    /// Makes a move in the history.
    fn navigate(&self, navigation: Navigation);
    /// The state of the present history entry.
    fn history_state(&self) -> String;
    /// The battle that the tab is at.
    fn bookmark(&self) -> Option<BattleId>;
    /// Sets the [`Tab::bookmark`].
    fn set_bookmark(&self, battle: Option<&BattleId>);
}

/// The phone or computer.
pub trait Device {
    /// Whether it has a feature at all.
    fn has(&self, feature: DeviceFeature) -> bool;
    /// Turns its features on and off, and marks the page as being in a language.
    fn apply(&self, settings: &Settings, locale: Locale);
    /// Gets whatever permission a feature needs. Call it during a tap, as iOS requires.
    fn request_permission(&self, feature: DeviceFeature) -> LocalBoxFuture<'static, bool>;
    /// Asks the browser not to evict what is stored, and says whether it agrees.
    fn request_persistence(&self) -> LocalBoxFuture<'static, bool>;
    /// Lets a throw be heard and felt, as far as those are on.
    fn feedback(&self, feedback: Feedback);
    /// Takes up the browser's offer to install the app.
    fn install(&self);
    /// Reloads the page, into the version that is waiting.
    fn update(&self);
    /// Does the same if this version's files are no longer on the server.
    fn update_if_gone(&self);
}
