//! The games that were made or imported in the workshop.

use std::rc::Rc;

use splatter_core::{Game, Muster, Value};

use super::{ReadError, Store};
use crate::document::{Document, OwnGameDocument, PublicationDocument};
use crate::game::{LoadError, OwnGame, read_muster, without_images, write_muster};
use crate::key::{Kind, OwnGameId, starting_with};
use crate::transaction::{Replaces, Transaction};
use crate::value::{fingerprint, is_same, set_member};

/// What saving a game came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveOutcome {
    /// It took the place of the version that it was edited from.
    Saved,
    /// Another tab had saved a different version meanwhile, which is now a game of its own.
    KeptBoth,
}

impl OwnGame {
    /// A game that is not in the library yet.
    pub fn new(game: Game) -> OwnGame {
        OwnGame {
            id: OwnGameId(Kind::OwnGame.key(game.id())),
            game,
            draft: None,
            stamp: None,
        }
    }
}

impl Store {
    /// Every game in the library that can be read.
    pub async fn own_games(&self) -> Result<Vec<OwnGame>, ReadError> {
        self.own_games_starting_with("").await
    }

    /// Takes the games that a publisher offers in place of the built-in ones.
    pub fn offer(&self, games: Vec<Game>) {
        self.0.offered.replace(games);
    }

    /// Those games. With none, every built-in game is on offer.
    pub fn offered(&self) -> Vec<Game> {
        self.0.offered.borrow().clone()
    }

    /// The version that a publisher now offers of a game.
    pub fn offered_version(&self, game: &Game) -> Option<Game> {
        let is_it =
            |other: &Game| (other.id(), other.is_built_in()) == (game.id(), game.is_built_in());
        self.offered().into_iter().find(is_it)
    }

    /// The workshop's form for a publisher's app, or null.
    pub async fn publication(&self) -> Result<Value, ReadError> {
        let document = self
            .read_document::<PublicationDocument>(Kind::Publication.name())
            .await?;
        Ok(document.map(|document| document.form).unwrap_or_default())
    }

    /// Saves that form.
    pub async fn save_publication(&self, form: Value) {
        self.save_document(
            Kind::Publication.name().into(),
            PublicationDocument { form },
        )
        .await;
    }

    /// A game as its publisher or the workshop last left it. A built-in game, or one from a link, stays as it is.
    pub async fn latest_version(&self, game: &Game) -> Result<Game, ReadError> {
        if let Some(offered) = self.offered_version(game) {
            return Ok(offered);
        }
        let latest = self.own_game_of(game).await?;
        Ok(latest.map_or_else(|| game.clone(), |own| own.game))
    }

    /// The library's entry for any version of a game. None for a built-in game, or one from a link.
    pub async fn own_game_of(&self, game: &Game) -> Result<Option<OwnGame>, ReadError> {
        if game.is_built_in() {
            return Ok(None);
        }
        let mut candidates = self.own_games_starting_with(game.id()).await?.into_iter();
        Ok(candidates.find(|own| own.game.id() == game.id()))
    }

    /// A link has no images. This is its muster in the publisher's or the library's own copy of the game, if there is one.
    pub async fn with_images(&self, muster: Muster) -> Muster {
        if muster.game().is_built_in() {
            return muster;
        }
        let plain = without_images(muster.game().to_value());
        let library = self.own_games_starting_with(muster.game().id()).await;
        let library = library.into_iter().flatten().map(|own| own.game);
        let mut copies = self
            .offered_version(muster.game())
            .into_iter()
            .chain(library);
        let own = copies.find(|own| is_same(&without_images(own.to_value()), &plain));
        own.and_then(|own| read_muster(&own, &write_muster(&muster)))
            .unwrap_or(muster)
    }

    async fn own_games_starting_with(&self, prefix: &str) -> Result<Vec<OwnGame>, ReadError> {
        let found = self.read(starting_with(&Kind::OwnGame.key(prefix))).await?;
        let mut games = Vec::new();
        for (key, value) in found.entries() {
            games.extend(self.own_game_from(key, value).await?);
        }
        Ok(games)
    }

    pub(super) async fn own_game_from(
        &self,
        key: &str,
        value: &Value,
    ) -> Result<Option<OwnGame>, LoadError> {
        let Some(OwnGameDocument { file, draft, stamp }) = OwnGameDocument::decode(value) else {
            return Ok(None);
        };
        let game = self
            .load_game(&file)
            .await?
            .filter(|game| !game.is_built_in());
        Ok(game.map(|game| OwnGame {
            id: OwnGameId(key.into()),
            game,
            draft,
            stamp,
        }))
    }

    /// Saves a game that was edited from the version with the stamp `edited_from`. Give it a new stamp first.
    pub async fn save_own_game(&self, own: &OwnGame, edited_from: Option<u32>) -> SaveOutcome {
        let key = own.id.0.clone();
        let keys = vec![key.clone()];
        let document = OwnGameDocument {
            file: own.game.file().clone(),
            draft: own.draft.clone(),
            stamp: own.stamp,
        };
        let change = move |transaction: &mut Transaction| {
            let stored = transaction.value(&key).clone();
            match OwnGameDocument::decode(&stored) {
                None => transaction.move_aside(&key),
                Some(other) if other.stamp != edited_from && differ(&other, &document) => {
                    let id = format!("game-{:08x}", fingerprint(&stored) as u32);
                    transaction.put(&Kind::OwnGame.key(&id), &with_id(other, &id));
                }
                _ => {}
            }
            transaction.put(&key, &document);
        };
        let writes = self.write(keys, Rc::new(change)).await;
        self.note_edited_from(&own.id, edited_from);
        if writes.len() > 1 {
            SaveOutcome::KeptBoth
        } else {
            SaveOutcome::Saved
        }
    }

    /// Without this, a game that was saved while storage could not be read would later seem to be in
    /// conflict with the version that it was edited from.
    fn note_edited_from(&self, id: &OwnGameId, stamp: Option<u32>) {
        let mut unsaved = self.0.unsaved.borrow_mut();
        if let Some(game) = unsaved.iter_mut().find(|unsaved| unsaved.key == id.0) {
            match &mut game.replaces {
                Replaces::Unknown => game.replaces = Replaces::Stamps(vec![stamp]),
                Replaces::Stamps(stamps) => stamps.push(stamp),
                Replaces::Value(_) => {}
            }
        }
    }
}

fn differ(one: &OwnGameDocument, other: &OwnGameDocument) -> bool {
    let [one_draft, other_draft] = [one, other].map(|game| game.draft.as_ref().map(fingerprint));
    !is_same(&one.file, &other.file) || one_draft != other_draft
}

fn with_id(mut game: OwnGameDocument, id: &str) -> OwnGameDocument {
    set_member(&mut game.file, "id", id.into());
    if let Some(draft) = &mut game.draft {
        set_member(draft, "id", id.into());
    }
    game
}
