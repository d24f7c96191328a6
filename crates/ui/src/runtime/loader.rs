//! What is downloaded only when it is wanted. The roller reaches it through one [`Loader`] alone, so the
//! build can split each part into a file of its own.

use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use splatter_core::{Game, GamePack, Side};
use splatter_i18n::{Locale, Part};
use splatter_logbook::{LoadError, Store};
use splatter_session::{Event, Page};
use splatter_site::{GameList, SiteError};

use crate::result::ResultContext;

/// Something that is being downloaded. It is ready at once if it has been downloaded before.
pub type Download<T> = LocalBoxFuture<'static, Result<T, LoadError>>;

/// [`splatter_session::read_link`].
pub type LinkReader = fn(Store, String) -> LocalBoxFuture<'static, Event>;

/// Downloads the parts of the product.
pub trait Loader {
    /// The locales that there are messages for.
    fn locales(&self) -> &'static [Locale];
    /// One part of a locale's messages.
    fn messages(&self, locale: Locale, part: Part) -> Download<&'static str>;
    /// Makes a pack's games readable.
    fn games(&self, pack: GamePack) -> Download<()>;
    /// The pictures that the first game does not use.
    fn art(&self) -> Download<&'static str>;
    /// The views of a battle that has choices or a track.
    fn choices(&self) -> Download<ChoiceViews>;
    /// The views of a battle that has a results table or rounds.
    fn advanced(&self) -> Download<AdvancedViews>;
    /// The pages.
    fn pages(&self) -> Download<Pages>;
    /// The reader of links.
    fn link_reader(&self) -> Download<LinkReader>;
}

/// Reads a list of games, once it has downloaded what that takes. `listed_in` names the list in errors.
pub async fn read_games(
    list: &GameList,
    listed_in: &str,
    loader: &dyn Loader,
) -> Result<Vec<Game>, SiteError> {
    for pack in list.packs() {
        let not_loaded = |LoadError| {
            SiteError::new(
                listed_in,
                "a part that its games need could not be downloaded",
            )
        };
        loader.games(pack).await.map_err(not_loaded)?;
    }
    list.read(listed_in)
}

/// The views that only a battle with choices, a track or an aftermath has. Each is of the battle that is
/// being fought.
#[derive(Clone, Copy)]
pub struct ChoiceViews {
    pub(crate) track: fn() -> AnyView,
    pub(crate) send: fn() -> AnyView,
    pub(crate) question: fn(ResultContext) -> AnyView,
    pub(crate) course: fn(ResultContext) -> AnyView,
    pub(crate) checklist: fn(ResultContext) -> AnyView,
    pub(crate) turns: fn(ResultContext) -> AnyView,
    pub(crate) styles: &'static str,
}

/// The views that only a game of format 2 has. Each draws nothing in a game that lacks its part.
#[derive(Clone, Copy)]
pub struct AdvancedViews {
    pub(crate) muster_chart: fn() -> AnyView,
    pub(crate) battle_chart: fn(ResultContext) -> AnyView,
    pub(crate) forces: fn(ResultContext, Side) -> AnyView,
    pub(crate) rounds: fn(ResultContext) -> AnyView,
    pub(crate) styles: &'static str,
}

/// The pages that open over the battle.
#[derive(Clone, Copy)]
pub struct Pages {
    /// Draws a page.
    pub page: fn(Page) -> AnyView,
    /// Draws the result for players who sit face to face.
    pub face_to_face: fn() -> AnyView,
    /// Their style sheets.
    pub styles: &'static [&'static str],
}
