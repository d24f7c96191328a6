//! What a session asks of the store, and how each request is run.

use splatter_core::{Game, PerSide, Worksheet};
use splatter_logbook::{
    BattleEdit, BattleId, CampaignId, GameRef, GameState, Link, ReadError, RealDiceEntry,
    SavedBattle, SavedMuster, Settings, Store,
};

use crate::bootstrap::Bootstrap;
use crate::event::{Destination, Event, Reply};

/// A read or a write.
#[derive(Debug)]
pub enum Request {
    /// Saves a step of a battle.
    SaveBattle(SavedBattle),
    /// Changes what is noted about a battle.
    EditBattle(SavedBattle, BattleEdit),
    /// Makes a battle its game's last.
    SetLastBattle(SavedBattle),
    /// Saves a game's muster.
    SaveMuster(SavedMuster),
    /// Saves the real dice entered so far in a game, or that there are none.
    SaveRealDice(Game, Option<RealDiceEntry>),
    /// Saves the settings that have changed.
    SaveSettings {
        /// The settings as they were.
        before: Settings,
        /// The settings as they are.
        after: Settings,
        /// The game that they name.
        game: Game,
    },
    /// Saves both worksheets.
    SaveWorksheets(PerSide<Worksheet>),
    /// Loads the saved state of a destination's game.
    LoadGame(Destination),
    /// Loads a campaign.
    LoadCampaign(CampaignId),
    /// Reads again all that the session holds.
    Reload {
        /// How many saves and changes of battle the session has made.
        saves: u32,
        /// The game to stay in. None for the one that the stored settings name.
        game: Option<Game>,
        /// The battle that the session is at.
        battle: Option<BattleId>,
    },
}

impl Request {
    /// Runs the request, and gives the event to send back.
    pub async fn run(self, store: Store) -> Event {
        let reply = self.reply(&store).await;
        Event::Stored {
            reply,
            has_unsaved: store.has_unsaved(),
        }
    }

    async fn reply(self, store: &Store) -> Reply {
        match self {
            Request::SaveBattle(battle) => {
                return Reply::BattleSaved(store.save_battle(battle).await);
            }
            Request::EditBattle(battle, edit) => store.edit_battle(&battle, edit).await,
            Request::SetLastBattle(battle) => store.set_last_battle(&battle).await,
            Request::SaveMuster(muster) => store.save_muster(&muster).await,
            Request::SaveRealDice(game, entry) => store.save_real_dice(&game, entry.as_ref()).await,
            Request::SaveSettings {
                before,
                after,
                game,
            } => {
                store.save_settings(&before, &after, &game).await;
            }
            Request::SaveWorksheets(worksheets) => store.save_worksheets(&worksheets).await,
            Request::LoadGame(destination) => {
                let state = game_state(store, &destination).await;
                return Reply::GameLoaded(destination, state.map(|state| state.map(Box::new)));
            }
            Request::LoadCampaign(id) => {
                return Reply::CampaignLoaded(store.campaign(&id).await.ok().flatten());
            }
            Request::Reload {
                saves,
                game,
                battle,
            } => {
                let stored = Bootstrap::read(store, game.as_ref(), battle.as_ref()).await;
                return Reply::Reloaded(saves, stored.ok().map(Box::new));
            }
        }
        Reply::Saved
    }
}

async fn game_state(
    store: &Store,
    destination: &Destination,
) -> Result<Option<GameState>, ReadError> {
    let game = match destination {
        Destination::BuiltInGame(id) => store.game(&GameRef::built_in(id)).await?,
        other => other.game(),
    };
    let Some(game) = game else { return Ok(None) };
    let mut state = store.game_state(&game).await?;
    // The battle may have been played on since it was listed.
    if let Destination::Battle(listed) = destination {
        state.battle = store.battle(&listed.id).await?;
    }
    Ok(Some(state))
}

/// Runs [`Command::ReadLink`](crate::Command::ReadLink). It stands apart from the other requests, so that
/// the code for links need not be in the first download.
pub async fn read_link(store: Store, text: String) -> Event {
    let muster = match Link::open(&text, store.loader()).await {
        Ok(Link::Muster(muster)) => Some(store.with_images(muster).await),
        Ok(Link::Battle(_)) | Err(_) => None,
    };
    Event::LinkRead(text, muster)
}
