//! How stored things name their game, and the games in a user's library.

use std::future::ready;

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use serde::{Deserialize, Serialize};
use splatter_core::{Game, Muster, Record, Value};

use crate::key::OwnGameId;
use crate::value::{fingerprint, member_mut, set_member};

/// A download failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LoadError;

/// Downloads what a game needs before it can be read and shown.
pub trait GameLoader {
    /// Takes a built-in game's id, or a user's game file.
    fn load(&self, game: &Value) -> LocalBoxFuture<'static, Result<(), LoadError>>;
}

/// The loader of a program that has every game from the start.
pub struct Preloaded;

impl GameLoader for Preloaded {
    fn load(&self, _: &Value) -> LocalBoxFuture<'static, Result<(), LoadError>> {
        ready(Ok(())).boxed_local()
    }
}

/// Names a built-in game, or one version of a user's game.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GameRef {
    pub(crate) id: String,
    /// For a user's game, the fingerprint of its file, which is stored once under `rules/`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rules: Option<String>,
}

impl GameRef {
    /// The reference to a game.
    pub fn of(game: &Game) -> GameRef {
        GameRef {
            id: game.id().into(),
            rules: (!game.is_built_in()).then(|| rules_id(game.file())),
        }
    }

    /// The reference to a built-in game, which need not have been downloaded yet.
    pub fn built_in(id: &str) -> GameRef {
        GameRef {
            id: id.into(),
            rules: None,
        }
    }

    /// The reference that a stored muster makes, together with the `rules` beside it.
    pub(crate) fn in_muster(muster: &Value, rules: Option<&String>) -> Option<GameRef> {
        Some(GameRef {
            id: muster.get("game")?.as_str()?.into(),
            rules: rules.cloned(),
        })
    }

    /// Whether both are the same game, though perhaps in different versions.
    pub fn is_same_game(&self, other: &GameRef) -> bool {
        self.key_name() == other.key_name()
    }

    /// The name under which the game's muster and last battle are stored. A user's game may have a
    /// built-in game's id.
    pub(crate) fn key_name(&self) -> String {
        key_name(&self.id, self.rules.is_none())
    }
}

pub(crate) fn key_name(id: &str, is_built_in: bool) -> String {
    if is_built_in {
        id.into()
    } else {
        format!("own/{id}")
    }
}

pub(crate) fn rules_id(file: &Value) -> String {
    let fingerprint = fingerprint(file);
    format!(
        "{:016x}{:016x}",
        (fingerprint >> 64) as u64,
        fingerprint as u64
    )
}

/// A muster as it is stored: with its game's id in place of the game's file.
pub(crate) fn write_muster(muster: &Muster) -> Value {
    let mut value = muster.to_value();
    set_member(&mut value, "game", muster.game().id().into());
    value
}

/// The inverse of [`write_muster`].
pub(crate) fn read_muster(game: &Game, stored: &Value) -> Option<Muster> {
    let mut value = stored.clone();
    value.insert("game", Value::Null);
    game.muster(&value).ok()
}

/// A record as it is stored: with its game's id in place of the game's file.
pub(crate) fn write_record(record: &Record) -> Value {
    let mut value = record.to_value();
    if let Some(battle) = member_mut(&mut value, "battle") {
        set_member(
            battle,
            "game",
            record.report().battle.muster().game().id().into(),
        );
    }
    value
}

/// The inverse of [`write_record`].
pub(crate) fn read_record(game: &Game, mut stored: Value) -> Option<Record> {
    member_mut(&mut stored, "battle")?.insert("game", Value::Null);
    game.record(&stored).ok()
}

/// A game that was made or imported in the workshop.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnGame {
    /// Where it is stored.
    pub id: OwnGameId,
    /// Its last legal version.
    pub game: Game,
    /// The file as the editor left it, if that is not a legal game.
    pub draft: Option<Value>,
    /// A version token that changes with every save, by which a tab sees that another has saved it.
    pub stamp: Option<u32>,
}

/// The same data with no images. Each symbol still has its picture or its letters.
pub fn without_images(value: Value) -> Value {
    let is_image = |key: &str, value: &Value| {
        key == "image" && value.as_str().is_some_and(|text| text.starts_with("data:"))
    };
    match value {
        Value::List(items) => Value::List(items.into_iter().map(without_images).collect()),
        Value::Object(members) => Value::Object(
            members
                .into_iter()
                .filter(|(key, value)| !is_image(key, value))
                .map(|(key, value)| (key, without_images(value)))
                .collect(),
        ),
        other => other,
    }
}
