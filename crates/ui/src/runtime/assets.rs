//! Decides what to download, and puts what arrives in place.

use std::cell::{Cell, RefCell};
use std::future::ready;
use std::rc::Rc;

use futures::FutureExt;
use futures::future::join;
use splatter_core::{Game, GamePack, Value};
use splatter_i18n::{Locale, Part, is_registered, register};
use splatter_logbook::{GameLoader, LoadError};
use wasm_bindgen::JsValue;
use web_sys::HtmlElement;

use super::loader::{AdvancedViews, ChoiceViews, Download, Loader, Pages};
use super::root::Root;

const ART: &str = include_str!("../art/roller.svg");
const STYLES: &str = include_str!(concat!(env!("OUT_DIR"), "/roller.css"));

/// The code, messages, pictures and styles that one roller or workshop has downloaded. Clones share them.
#[derive(Clone)]
pub struct Assets(Rc<Shared>);

struct Shared {
    loader: Rc<dyn Loader>,
    root: Root,
    locale: Cell<Locale>,
    /// The parts of the messages that are in use, which a change of locale must download too.
    parts: RefCell<Vec<Part>>,
    has_extra_art: Cell<bool>,
    choices: Cell<Option<ChoiceViews>>,
    advanced: Cell<Option<AdvancedViews>>,
    pages: Cell<Option<Pages>>,
}

impl Assets {
    /// What the first roll needs. Messages are downloaded in `locale`, until another is loaded.
    pub fn new(loader: Rc<dyn Loader>, locale: Locale, is_widget: bool) -> Result<Assets, JsValue> {
        let root = Root::new(is_widget)?;
        root.add_art(ART);
        root.add_styles(STYLES)?;
        Ok(Assets(Rc::new(Shared {
            loader,
            root,
            locale: Cell::new(locale),
            parts: RefCell::new(vec![Part::Roller]),
            has_extra_art: Cell::new(false),
            choices: Cell::new(None),
            advanced: Cell::new(None),
            pages: Cell::new(None),
        })))
    }

    /// Puts the root element in the shadow root of `host`, and gives it to mount components in.
    pub fn attach(&self, host: &HtmlElement) -> Result<HtmlElement, JsValue> {
        self.0.root.attach(host)?;
        Ok(self.0.root.element.clone())
    }

    pub(crate) fn detach(&self) {
        self.0.root.detach();
    }

    /// Adds a style sheet after the others.
    pub fn add_styles(&self, css: &'static str) {
        // A browser that took the first sheet takes any other.
        let _ = self.0.root.add_styles(css);
    }

    pub(crate) fn choices(&self) -> Option<ChoiceViews> {
        self.0.choices.get()
    }

    pub(crate) fn advanced(&self) -> Option<AdvancedViews> {
        self.0.advanced.get()
    }

    pub(crate) fn pages(&self) -> Option<Pages> {
        self.0.pages.get()
    }

    /// Downloads every part of the messages that is in use, in another locale.
    pub async fn load_locale(&self, locale: Locale) -> Result<(), LoadError> {
        let before = self.0.locale.replace(locale);
        let parts = self.0.parts.borrow().clone();
        let outcome = all(parts
            .into_iter()
            .map(|part| self.download_messages(locale, part))
            .collect())
        .await;
        if outcome.is_err() && self.0.locale.get() == locale {
            self.0.locale.set(before);
        }
        outcome
    }

    /// Downloads a locale to start in, and gives it. If it cannot be had, that is the default one.
    pub async fn load_locale_or_default(&self, locale: Locale) -> Result<Locale, LoadError> {
        if self.load_locale(locale).await.is_ok() {
            return Ok(locale);
        }
        self.load_locale(Locale::DEFAULT).await?;
        Ok(Locale::DEFAULT)
    }

    fn download_messages(&self, locale: Locale, part: Part) -> Download<()> {
        let loader = self.0.loader.clone();
        Box::pin(async move {
            if !is_registered(locale, part) {
                register(locale, part, loader.messages(locale, part).await?);
            }
            Ok(())
        })
    }

    /// Downloads a part of the messages. If it cannot be had in the locale, the default locale's will do.
    pub fn load_messages(&self, part: Part) -> Download<()> {
        let mut parts = self.0.parts.borrow_mut();
        if !parts.contains(&part) {
            parts.push(part);
        }
        let locale = self.0.locale.get();
        let wanted = self.download_messages(locale, part);
        if locale == Locale::DEFAULT {
            return wanted;
        }
        let fallback = self.download_messages(Locale::DEFAULT, part);
        Box::pin(async {
            match wanted.await {
                Ok(()) => Ok(()),
                Err(LoadError) => fallback.await,
            }
        })
    }

    fn load_art(&self) -> Download<()> {
        let Assets(shared) = self.clone();
        Box::pin(async move {
            let art = shared.loader.art().await?;
            if !shared.has_extra_art.replace(true) {
                shared.root.add_art(art);
            }
            Ok(())
        })
    }

    fn load_choices(&self) -> Download<()> {
        let assets = self.clone();
        Box::pin(async move {
            let choices = assets.0.loader.choices().await?;
            if assets.0.choices.replace(Some(choices)).is_none() {
                assets.add_styles(choices.styles);
            }
            Ok(())
        })
    }

    fn load_advanced(&self) -> Download<()> {
        let assets = self.clone();
        Box::pin(async move {
            let views = assets.0.loader.advanced().await?;
            if assets.0.advanced.replace(Some(views)).is_none() {
                assets.add_styles(views.styles);
            }
            Ok(())
        })
    }

    /// What a pack's games need: their mechanism, their messages and their views.
    fn pack_downloads(&self, pack: GamePack) -> Vec<Download<()>> {
        let part = match pack {
            GamePack::Contest => Part::Contest,
            GamePack::Track => Part::Track,
            GamePack::Advanced => Part::Advanced,
            _ => Part::Pool,
        };
        let mut downloads = vec![
            self.0.loader.games(pack),
            self.load_messages(part),
            self.load_art(),
        ];
        if pack != GamePack::Contest {
            downloads.extend([self.load_choices(), self.load_messages(Part::Choices)]);
        }
        if pack == GamePack::Advanced {
            downloads.push(self.load_advanced());
        }
        downloads
    }

    /// Downloads every game, and the messages of the pages and of the engine's errors.
    pub fn load_all_games(&self) -> Download<()> {
        let mut downloads = vec![
            self.load_messages(Part::Pages),
            self.load_messages(Part::Errors),
        ];
        for pack in GamePack::ALL {
            downloads.extend(self.pack_downloads(*pack));
        }
        all(downloads)
    }

    /// A page may show any game, so the pages come with them all.
    pub(crate) fn load_pages(&self) -> Download<()> {
        let assets = self.clone();
        Box::pin(async move {
            let download = assets.0.loader.pages().map(|pages| pages.map(|_| ()));
            all(vec![assets.load_all_games(), download.boxed_local()]).await?;
            // Their styles come last, whichever download ended first.
            let pages = assets.0.loader.pages().await?;
            if assets.0.pages.replace(Some(pages)).is_none() {
                for css in pages.styles {
                    assets.add_styles(css);
                }
            }
            Ok(())
        })
    }
}

impl GameLoader for Assets {
    fn load(&self, game: &Value) -> Download<()> {
        let is_first_game = game.as_str() == Some(Game::at_hand()[0].id());
        match GamePack::of(game) {
            None if is_first_game => all(Vec::new()),
            Some(pack) => all(self.pack_downloads(pack)),
            // A user's symbol-pool game may use all that the built-in ones do.
            None => all(self.pack_downloads(GamePack::Pool)),
        }
    }
}

/// Runs downloads side by side. Each runs to its end, because a part's download must not be dropped halfway.
fn all(downloads: Vec<Download<()>>) -> Download<()> {
    downloads
        .into_iter()
        .fold(ready(Ok(())).boxed_local(), |earlier, download| {
            join(earlier, download)
                .map(|(earlier, own)| earlier.and(own))
                .boxed_local()
        })
}
