//! Everything that Flag & Splatter stores and shares, with no browser in sight.
//!
//! [`Store`] is the one source of stored truth. It gives and takes typed values, and keeps them in
//! any [`Storage`]. Storage, exports and links each have their own version. `docs/formats.md` has
//! the formats.

mod battle;
mod campaign;
mod document;
mod export;
mod game;
mod history;
mod import;
mod key;
mod link;
mod luck;
mod memory;
mod merge;
mod migrate;
mod outcome;
mod real_dice;
mod refusal;
mod settings;
mod statistics;
mod storage;
mod store;
mod summary;
mod transaction;
mod value;

pub use battle::{Players, SavedBattle, Seat, Selection};
pub use campaign::Campaign;
pub use export::{Export, MAX_EXPORT_BYTES, to_json};
pub use game::{GameLoader, GameRef, LoadError, OwnGame, Preloaded, without_images};
pub use history::{History, HistorySection};
pub use import::ImportSummary;
pub use key::{BattleId, CampaignId, OwnGameId, SetId, TrashId};
pub use link::{Link, SharedBattle};
pub use luck::{Count, FaceCounts, GameLuck, Luck, Player, Results, Who};
pub use memory::{Fault, MemoryStorage};
pub use outcome::Outcome;
pub use real_dice::{RealDiceEntry, SpareFace, Step};
pub use refusal::Refusal;
pub use settings::{Settings, Theme};
pub use storage::{Entries, Storage, StorageError, Update};
pub use store::{
    Arrival, Backup, BattleEdit, Deletion, GameState, LastBattles, ReadError, SaveOutcome,
    SavedMuster, Scan, ScanBatch, Store, StoredSet,
};
pub use summary::BattleSummary;
