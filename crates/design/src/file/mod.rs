//! A game file as plain typed data. It can hold a draft that breaks the rules: only the core judges it.
//!
//! The doc comments on these types become the descriptions in `www/lib/game.schema.json` and
//! `www/lib/types/game-file.d.ts`.
//!
//! # Adding a key
//!
//! 1. Teach it to the core's reader.
//! 2. Add the field. If it has a limit, put that in [`limits`](crate::limits) and name it with `within`.
//! 3. Use it in a file in `tests/design/files/`. The tests fail until every key that the core knows is there.
//! 4. Run `REGENERATE=1 cargo test -p splatter-design generated`.
//! 5. If it holds a text, add it to its owner's `texts_mut`. If it holds an id, add it to
//!    [`GameFile::drop_dangling_refs`].

mod battle;
mod chart;
mod clash;
mod contest;
#[cfg(test)]
mod describe;
mod die;
#[cfg(test)]
mod generated;
mod guards;
mod head;
mod id;
pub(crate) mod json;
mod number;
mod pool;
mod rule;
mod term;
mod text;
mod throw;

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use splatter_core::Value;

pub use battle::{Battle, Example, Force};
pub use chart::{Chart, ChartResult, Column, ColumnBy};
pub use clash::{Cancel, Pairs, Rounds};
pub use contest::{Contest, ContestMechanism, NumericDie};
pub use die::{Die, Face, Faces};
pub use guards::{Conditions, Guards, Scope, SideId};
pub use head::{Armies, Army, FileHead, Invitation, Section};
pub use id::Id;
pub use number::{GameNumber, Lookup, Quantity};
pub use pool::{Choice, Piece, Pool, PoolMechanism, Reroll, Tally};
pub use rule::{PoolRule, Ties, Verdict};
pub use term::Term;
pub use text::Text;
pub use throw::{Change, Effect, FollowUp, Modifier, RerollRule, Selection};

/// A game whose rules are data. Two files are equal if they mean the same, however they were spelled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameFile {
    /// The keys that every file has.
    #[serde(flatten)]
    pub head: FileHead,
    /// The keys of its mechanism.
    #[serde(flatten)]
    pub mechanism: Mechanism,
    #[serde(skip)]
    spelling: Spelling,
}

/// How a game is played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
#[allow(
    clippy::large_enum_variant,
    reason = "a file has one, and most are pools"
)]
pub enum Mechanism {
    /// Pieces that throw dice.
    Pool(Pool),
    /// A numeric die that multiplies a strength.
    Contest(Contest),
}

/// A value that does not have the shape of a game file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongShape;

/// The value that a file was loaded from, and what the types wrote for it then.
#[derive(Clone, Default)]
struct Spelling(Option<Arc<(Value, Value)>>);

impl GameFile {
    /// A file that was loaded from nowhere.
    pub fn new(head: FileHead, mechanism: Mechanism) -> GameFile {
        GameFile {
            head,
            mechanism,
            spelling: Spelling::default(),
        }
    }

    /// Loads a legal file, or a stored draft.
    pub fn from_value(value: &Value) -> Result<GameFile, WrongShape> {
        let mut file: GameFile = json::from_value(value).map_err(|_| WrongShape)?;
        let loaded = json::to_value(&file);
        file.spelling = Spelling(Some(Arc::new((value.clone(), loaded))));
        Ok(file)
    }

    /// The file as it stands, legal or not. What has not changed since [`GameFile::from_value`] is spelled as it
    /// was, so an untouched file gives an equal value.
    pub fn to_value(&self) -> Value {
        let current = json::to_value(self);
        match self.spelling.0.as_deref() {
            Some((original, loaded)) => json::respell(current, loaded, original),
            None => current,
        }
    }

    /// Its pool, if it is one.
    pub fn pool(&self) -> Option<&Pool> {
        match &self.mechanism {
            Mechanism::Pool(pool) => Some(pool),
            Mechanism::Contest(_) => None,
        }
    }

    /// Its pool, to change.
    pub fn pool_mut(&mut self) -> Option<&mut Pool> {
        match &mut self.mechanism {
            Mechanism::Pool(pool) => Some(pool),
            Mechanism::Contest(_) => None,
        }
    }

    /// Its chart, if it has one.
    pub fn chart(&self) -> Option<&Chart> {
        self.pool()?.chart.as_ref()
    }

    /// Its chart, to change.
    pub fn chart_mut(&mut self) -> Option<&mut Chart> {
        self.pool_mut()?.chart.as_mut()
    }

    /// Its contest, if it is one.
    pub fn contest(&self) -> Option<&Contest> {
        match &self.mechanism {
            Mechanism::Contest(contest) => Some(contest),
            Mechanism::Pool(_) => None,
        }
    }

    /// Its contest, to change.
    pub fn contest_mut(&mut self) -> Option<&mut Contest> {
        match &mut self.mechanism {
            Mechanism::Contest(contest) => Some(contest),
            Mechanism::Pool(_) => None,
        }
    }

    /// Every name and paragraph.
    pub(crate) fn texts_mut(&mut self) -> Vec<&mut Text> {
        let mut texts = self.head.texts_mut();
        match &mut self.mechanism {
            Mechanism::Pool(pool) => texts.extend(pool.texts_mut()),
            Mechanism::Contest(contest) => {
                texts.extend(contest.dice.iter_mut().flat_map(|die| die.term.texts_mut()));
            }
        }
        texts
    }
}

impl PartialEq for Spelling {
    fn eq(&self, _: &Spelling) -> bool {
        true
    }
}

impl fmt::Debug for Spelling {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("Spelling")
    }
}
