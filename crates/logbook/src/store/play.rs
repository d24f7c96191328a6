//! What the roller keeps between visits: the settings, and each game's muster and real dice.

use std::rc::Rc;

use splatter_core::{Game, Muster, PerSide, Value, Worksheet};

use super::{ReadError, Store};
use crate::battle::{SavedBattle, Seat};
use crate::document::{
    Document, FORMAT, LastBattleDocument, MusterDocument, RealDiceDocument, WorksheetsDocument,
};
use crate::game::{GameRef, read_muster, write_muster};
use crate::key::{BattleId, Kind};
use crate::real_dice::{RealDiceEntry, Step};
use crate::settings::Settings;
use crate::transaction::{Transaction, rules_key, slots};
use crate::value::{members, set_member};

/// A game's forces, and which player attacks with them.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedMuster {
    /// The forces.
    pub muster: Muster,
    /// Which player attacks.
    pub attacker: Seat,
}

/// Where play has got to in one version of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct GameState {
    /// The game.
    pub game: Game,
    /// Its last muster that was ready to roll.
    pub muster: Option<SavedMuster>,
    /// Its last battle, finished or not, unless that was abandoned.
    pub battle: Option<SavedBattle>,
    /// The real dice entered so far for its next step.
    pub real_dice: Option<RealDiceEntry>,
}

impl GameState {
    /// A game that has not been played.
    pub fn new(game: Game) -> GameState {
        GameState {
            game,
            muster: None,
            battle: None,
            real_dice: None,
        }
    }

    /// Whether the last battle has a choice open, or real dice are half entered.
    pub fn is_in_progress(&self) -> bool {
        let battle = self.battle.as_ref();
        let is_begun = |entry: &RealDiceEntry| entry.follows(battle) && entry.entered() > 0;
        battle.is_some_and(SavedBattle::is_unfinished)
            || self.real_dice.as_ref().is_some_and(is_begun)
    }
}

pub(super) fn game_key(kind: Kind, game: &Game) -> String {
    kind.key(&GameRef::of(game).key_name())
}

/// A muster of another version of the game is readable, though it is of no use to this one.
fn is_readable_muster(game: &Game, value: &Value) -> bool {
    MusterDocument::decode(value).is_some_and(|document| {
        document.rules != GameRef::of(game).rules || read_muster(game, &document.muster).is_some()
    })
}

impl Store {
    /// The settings, or the defaults if there are none.
    pub async fn settings(&self) -> Result<Settings, ReadError> {
        let settings = self.read_document(Kind::Settings.name()).await?;
        Ok(settings.unwrap_or_default())
    }

    /// Saves the settings that differ between `before` and `after`, whose game is `game`.
    pub async fn save_settings(&self, before: &Settings, after: &Settings, game: &Game) {
        let key = Kind::Settings.name();
        let new_game = (before.game != after.game).then(|| game.clone());
        let mut keys = slots(key);
        keys.extend(new_game.as_ref().and_then(rules_key));
        let before = before.encode();
        let after = after.encode();
        let change = move |transaction: &mut Transaction| {
            let Some(slot) = transaction.slot(key, &|value| Settings::decode(value).is_some())
            else {
                return;
            };
            let mut stored = match transaction.value(&slot) {
                Value::Null => Value::Object(vec![("format".into(), FORMAT.into())]),
                stored => stored.clone(),
            };
            for (name, setting) in members(&after) {
                if before.get(name) != after.get(name) {
                    set_member(&mut stored, name, setting.clone());
                }
            }
            transaction.put_value(&slot, stored);
            if let Some(game) = &new_game {
                transaction.put_rules(game);
            }
        };
        self.write(keys, Rc::new(change)).await;
    }

    /// Loads a game's saved muster, last battle and real dice. It reads one battle, however many there are.
    pub async fn game_state(&self, game: &Game) -> Result<GameState, ReadError> {
        let rules = GameRef::of(game).rules;
        let is_readable = |value: &Value| is_readable_muster(game, value);
        let muster = self
            .read_slot(&game_key(Kind::Muster, game), &is_readable)
            .await?;
        let muster = MusterDocument::decode(&muster)
            .filter(|document| document.rules == rules)
            .and_then(|document| {
                Some(SavedMuster {
                    muster: read_muster(game, &document.muster)?,
                    attacker: document.attacker,
                })
            });

        self.remember_game(game);
        let battle = match self.last_battle_id(game).await? {
            Some(id) => self.battle(&id).await?,
            None => None,
        };

        let real_dice = self
            .read_document::<RealDiceDocument>(&game_key(Kind::RealDice, game))
            .await?
            .filter(|document| document.rules.is_none() || document.rules == rules)
            .and_then(|document| {
                Some(RealDiceEntry {
                    step: Step::read(game, &document.step)?,
                    after: document.after,
                    faces: document.faces,
                    spare: document.spare,
                })
            });
        Ok(GameState {
            game: game.clone(),
            muster,
            battle: battle.filter(|battle| battle.game() == game && !battle.abandoned),
            real_dice,
        })
    }

    /// The last battle of any version of a game.
    pub async fn last_battle_id(&self, game: &Game) -> Result<Option<BattleId>, ReadError> {
        let key = game_key(Kind::LastBattle, game);
        let last = self.read_document::<LastBattleDocument>(&key).await?;
        Ok(last.map(|last| last.battle))
    }

    /// Saves a game's muster.
    pub async fn save_muster(&self, saved: &SavedMuster) {
        let game = saved.muster.game().clone();
        let key = game_key(Kind::Muster, &game);
        let document = MusterDocument {
            muster: write_muster(&saved.muster),
            attacker: saved.attacker,
            rules: GameRef::of(&game).rules,
        };
        let keys = slots(&key);
        let change = move |transaction: &mut Transaction| {
            if let Some(slot) = transaction.slot(&key, &|value| is_readable_muster(&game, value)) {
                transaction.put(&slot, &document);
            }
        };
        self.write(keys, Rc::new(change)).await;
    }

    /// Saves the real dice entered so far in a game, or that there are none.
    pub async fn save_real_dice(&self, game: &Game, entry: Option<&RealDiceEntry>) {
        let document = entry.map_or_else(RealDiceDocument::default, |entry| RealDiceDocument {
            after: entry.after.clone(),
            step: entry.step.to_value(),
            faces: entry.faces.clone(),
            spare: entry.spare.clone(),
            rules: GameRef::of(game).rules,
        });
        self.save_document(game_key(Kind::RealDice, game), document)
            .await;
    }

    /// Both sides' strength worksheets.
    pub async fn worksheets(&self) -> Result<PerSide<Worksheet>, ReadError> {
        let key = Kind::Worksheets.name();
        let value = self
            .read_slot(key, &|value| WorksheetsDocument::read(value).is_some())
            .await?;
        Ok(WorksheetsDocument::read(&value).unwrap_or_default())
    }

    /// Saves both sides' strength worksheets.
    pub async fn save_worksheets(&self, worksheets: &PerSide<Worksheet>) {
        let key = Kind::Worksheets.name();
        let document = WorksheetsDocument {
            attacker: worksheets.attacker.to_value(),
            defender: worksheets.defender.to_value(),
        };
        let change = move |transaction: &mut Transaction| {
            if let Some(slot) =
                transaction.slot(key, &|value| WorksheetsDocument::read(value).is_some())
            {
                transaction.put(&slot, &document);
            }
        };
        self.write(slots(key), Rc::new(change)).await;
    }

    pub(super) async fn save_document(&self, key: String, document: impl Document + 'static) {
        let keys = slots(&key);
        let change = move |transaction: &mut Transaction| transaction.put_in_slot(&key, &document);
        self.write(keys, Rc::new(change)).await;
    }

    /// Makes a saved battle its game's last.
    pub async fn set_last_battle(&self, battle: &SavedBattle) {
        let document = LastBattleDocument {
            battle: battle.id.clone(),
        };
        self.save_document(game_key(Kind::LastBattle, battle.game()), document)
            .await;
    }
}
