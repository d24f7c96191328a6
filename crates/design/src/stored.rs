//! What the workshop reads from the store, and what it writes there.

use splatter_core::{Game, Phrase};
use splatter_logbook::{OwnGame, OwnGameId, ReadError, SaveOutcome, Store, Theme, TrashId};

use crate::publish::Publication;
use crate::sets::{DeletedSet, OwnSet};

/// All that the workshop shows of the store.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stored {
    pub(crate) games: Vec<OwnGame>,
    pub(crate) trash: Vec<DeletedGame>,
    pub(crate) sets: Vec<OwnSet>,
    pub(crate) deleted_sets: Vec<DeletedSet>,
    pub(crate) publication: Publication,
    pub(crate) theme: Theme,
}

/// A game in the trash.
#[derive(Clone, Debug, PartialEq)]
pub struct DeletedGame {
    /// What to pass to [`Store::restore`].
    pub deletion: TrashId,
    /// Where it was stored.
    pub id: OwnGameId,
    /// Its last legal version.
    pub game: Game,
}

impl Stored {
    /// Reads it at the time `now`, in milliseconds since 1970.
    pub async fn load(store: &Store, now: f64) -> Result<Stored, ReadError> {
        let games = store.own_games().await?;
        // A storage that can only be read cannot empty its trash, and the games should show all the same.
        let deletions = store.deletions(now).await.unwrap_or_default();
        let mut trash = Vec::new();
        for deletion in deletions.iter().filter(|one| !one.games.is_empty()) {
            for own in store.deleted_games(&deletion.id).await? {
                trash.push(DeletedGame {
                    deletion: deletion.id.clone(),
                    id: own.id,
                    game: own.game,
                });
            }
        }
        let sets = store
            .sets()
            .await?
            .into_iter()
            .filter_map(OwnSet::read)
            .collect();
        let mut deleted_sets = Vec::new();
        for deletion in deletions.iter().filter(|one| !one.sets.is_empty()) {
            let sets = store
                .deleted_sets(&deletion.id)
                .await?
                .into_iter()
                .filter_map(OwnSet::read);
            deleted_sets.extend(sets.map(|own| DeletedSet {
                deletion: deletion.id.clone(),
                own,
            }));
        }
        let theme = store.settings().await.unwrap_or_default().theme;
        Ok(Stored {
            games,
            trash,
            sets,
            deleted_sets,
            publication: Publication::from_value(&store.publication().await?),
            theme,
        })
    }
}

/// A version of a game that has yet to be written. Start saves in the order in which they were given.
#[derive(Debug)]
#[must_use = "nothing is stored until it is run"]
pub struct Save {
    pub(crate) own: OwnGame,
    pub(crate) edited_from: Option<u32>,
    /// What to say if the stored version is kept beside this one.
    pub(crate) kept_both: Option<Phrase>,
}

impl Save {
    /// Where the game is stored.
    pub fn id(&self) -> &OwnGameId {
        &self.own.id
    }

    /// Writes it, and gives what the user should be told, if anything.
    pub async fn run(self, store: &Store) -> Option<Phrase> {
        match store.save_own_game(&self.own, self.edited_from).await {
            SaveOutcome::Saved => None,
            SaveOutcome::KeptBoth => self.kept_both,
        }
    }
}
