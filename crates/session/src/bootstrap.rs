//! Reads what a session starts from.

use splatter_core::{Game, PerSide, Worksheet};
use splatter_logbook::{
    BattleId, Campaign, GameState, LoadError, ReadError, SavedBattle, Settings, Store,
};

use crate::config::{Config, WidgetConfig};

/// Everything stored that the roller needs at one time.
#[derive(Clone, Debug)]
pub struct Bootstrap {
    /// The settings.
    pub settings: Settings,
    pub(crate) state: GameState,
    pub(crate) campaign: Option<Campaign>,
    pub(crate) worksheets: PerSide<Worksheet>,
    pub(crate) is_storage_blocked: bool,
    pub(crate) met_unreadable: bool,
}

impl Bootstrap {
    /// Reads the settings and one game's state. `bookmark` is the battle that this tab was at before a reload.
    /// It fails only if the game cannot be downloaded.
    pub async fn load(
        store: &Store,
        config: &Config,
        bookmark: Option<&BattleId>,
    ) -> Result<Bootstrap, LoadError> {
        if let Some(widget) = &config.widget {
            store.loader().load(&widget.start.game().to_value()).await?;
            return Ok(Bootstrap::for_widget(config, widget));
        }
        store.loader().load(&first_game(store).to_value()).await?;
        match Bootstrap::read(store, None, bookmark).await {
            Ok(bootstrap) => Ok(bootstrap),
            Err(ReadError::Download) => Err(LoadError),
            Err(ReadError::Storage) => Ok(Bootstrap {
                is_storage_blocked: true,
                ..Bootstrap::new(Settings::default(), GameState::new(first_game(store)))
            }),
        }
    }

    fn new(settings: Settings, state: GameState) -> Bootstrap {
        Bootstrap {
            settings,
            state,
            campaign: None,
            worksheets: PerSide::default(),
            is_storage_blocked: false,
            met_unreadable: false,
        }
    }

    fn for_widget(config: &Config, widget: &WidgetConfig) -> Bootstrap {
        let mut settings = Settings {
            invited: true,
            ..Settings::default()
        };
        widget.appearance.apply_to(&mut settings, &config.locales);
        let state = GameState {
            battle: widget
                .first
                .clone()
                .map(|record| SavedBattle::new(record, 0.0, 0)),
            ..GameState::new(widget.start.game().clone())
        };
        Bootstrap::new(settings, state)
    }

    /// Reads the state of `game`, or else of the game that the user was last at.
    pub(crate) async fn read(
        store: &Store,
        game: Option<&Game>,
        bookmark: Option<&BattleId>,
    ) -> Result<Bootstrap, ReadError> {
        let settings = store.settings().await?;
        let bookmarked = match bookmark {
            Some(id) => store.battle(id).await?.filter(|battle| !battle.abandoned),
            None => None,
        };
        let state = match game {
            Some(game) => state_at(store, game, bookmarked).await?,
            None => opening_state(store, &settings, bookmarked).await?,
        };
        let campaign = match &settings.campaign {
            Some(id) => store.campaign(id).await?,
            None => None,
        };
        Ok(Bootstrap {
            campaign,
            worksheets: store.worksheets().await?,
            met_unreadable: store.has_met_unreadable(),
            ..Bootstrap::new(settings, state)
        })
    }
}

fn first_game(store: &Store) -> Game {
    store
        .offered()
        .first()
        .unwrap_or(&Game::at_hand()[0])
        .clone()
}

/// Whether the picker lists a game. A publisher may have withdrawn it, or it may have come in a link.
async fn is_listed(store: &Store, game: &Game) -> Result<bool, ReadError> {
    let is_offered = store.offered().is_empty()
        || store
            .offered_version(game.part_of().unwrap_or(game))
            .is_some();
    Ok(is_offered || store.own_game_of(game).await?.is_some())
}

/// A game's state, with this tab's own battle in place of one that another tab has fought since.
async fn state_at(
    store: &Store,
    game: &Game,
    bookmarked: Option<SavedBattle>,
) -> Result<GameState, ReadError> {
    let mut state = store.game_state(game).await?;
    if let Some(battle) = bookmarked.filter(|battle| battle.game() == game) {
        state.battle = Some(battle);
    }
    Ok(state)
}

async fn opening_state(
    store: &Store,
    settings: &Settings,
    bookmarked: Option<SavedBattle>,
) -> Result<GameState, ReadError> {
    let game = match (&bookmarked, &settings.game) {
        (Some(battle), _) => Some(battle.game().clone()),
        (None, Some(game)) => store.game(game).await?,
        (None, None) => None,
    };
    let game = game.unwrap_or_else(|| first_game(store));
    let state = state_at(store, &game, bookmarked).await?;
    // A battle in progress keeps the rules that it began with, whatever the workshop has done to them.
    if state.is_in_progress() {
        return Ok(state);
    }
    if !is_listed(store, &game).await? {
        return store.game_state(&first_game(store)).await;
    }
    match store.latest_version(&game).await? {
        latest if latest == game => Ok(state),
        latest => {
            store.loader().load(&latest.to_value()).await?;
            store.game_state(&latest).await
        }
    }
}
