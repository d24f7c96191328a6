//! Works out what an export adds to what is stored.

use std::collections::BTreeMap;

use splatter_core::Value;

use crate::document::{BattleDocument, Document, OwnGameDocument, has_shape};
use crate::export::Export;
use crate::key::Kind;
use crate::merge::{Progress, progress, second_copy_key, with_missing_details};
use crate::migrate::upgrade;
use crate::storage::Entries;
use crate::value::is_same;

/// What an import did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImportSummary {
    /// Battles that were not here.
    pub battles: usize,
    /// Campaigns that were not here.
    pub campaigns: usize,
    /// Games for the workshop that were not here.
    pub games: usize,
    /// Sets of historical battles that were not here.
    pub sets: usize,
    /// Settings, musters and the like, of which this device had none.
    pub settings: usize,
    /// Battles that the file had played further, or had a label or a campaign for.
    pub updated: usize,
    /// Battles, games and sets that differ from the copy here, and now stand beside it.
    pub kept_twice: usize,
    /// Things that differ from the copy here, which stands.
    pub skipped: usize,
    /// Values that are damaged or from a later release. They are kept too.
    pub unreadable: usize,
}

enum Resolution {
    Known,
    Skip,
    Update(Value),
    KeepBoth,
}

/// What to write so that storage holds the export too. Once that is written, nothing is left to write.
pub(crate) fn additions(
    export: Export,
    stored: &BTreeMap<String, Value>,
) -> (Entries, ImportSummary) {
    let mut writes = Vec::new();
    let mut summary = ImportSummary::default();
    for (key, value) in export.into_entries() {
        let is_readable = has_shape(&key, &value);
        let Some(own) = stored.get(&key) else {
            match Kind::of(&key) {
                _ if !is_readable => summary.unreadable += 1,
                Some(Kind::Battle) => summary.battles += 1,
                Some(Kind::Campaign) => summary.campaigns += 1,
                Some(Kind::OwnGame) => summary.games += 1,
                Some(Kind::Set) => summary.sets += 1,
                Some(Kind::Rules | Kind::Trash) => {}
                _ => summary.settings += 1,
            }
            writes.push((key, value));
            continue;
        };
        let upgraded = upgrade(&key, own.clone()).value;
        let resolution = if is_same(own, &value) || is_same(&upgraded, &value) {
            Resolution::Known
        } else if is_readable && has_shape(&key, &upgraded) {
            compare(&key, &upgraded, &value)
        } else {
            Resolution::KeepBoth
        };
        match resolution {
            Resolution::Known => {}
            Resolution::Skip => summary.skipped += 1,
            Resolution::Update(merged) => {
                summary.updated += 1;
                writes.push((key, merged));
            }
            Resolution::KeepBoth => {
                let key = second_copy_key(&key, &value);
                if stored.contains_key(&key) {
                    continue;
                }
                if is_readable {
                    summary.kept_twice += 1;
                } else {
                    summary.unreadable += 1;
                }
                writes.push((key, value));
            }
        }
    }
    (writes, summary)
}

/// Judges two readable values that differ.
fn compare(key: &str, own: &Value, imported: &Value) -> Resolution {
    let resolution = match Kind::of(key) {
        Some(Kind::Battle) => compare_battles(own, imported),
        Some(Kind::OwnGame) => compare_games(own, imported),
        Some(Kind::Set) => {
            let sets = own.get("set").zip(imported.get("set"));
            sets.and_then(|(own, imported)| is_same(own, imported).then_some(Resolution::Known))
        }
        Some(Kind::Campaign) => Some(Resolution::Skip),
        // This device's own settings and musters are expected to differ.
        _ => Some(Resolution::Known),
    };
    resolution.unwrap_or(Resolution::KeepBoth)
}

fn compare_battles(stored: &Value, imported: &Value) -> Option<Resolution> {
    let own = BattleDocument::decode(stored)?;
    let other = BattleDocument::decode(imported)?;
    let merged = match progress(&other, &own) {
        Progress::Same | Progress::Behind => own.clone(),
        Progress::Ahead => BattleDocument {
            time: own.time,
            campaign: own.campaign.clone(),
            label: own.label.clone(),
            attacker: own.attacker,
            players: own.players.clone(),
            ..other.clone()
        },
        Progress::Diverged => return Some(Resolution::KeepBoth),
    };
    let merged = with_missing_details(merged, &other);
    Some(if merged != own {
        Resolution::Update(merged.encode_over(stored))
    } else if !other.label.is_empty() && other.label != own.label {
        Resolution::Skip
    } else {
        Resolution::Known
    })
}

fn compare_games(stored: &Value, imported: &Value) -> Option<Resolution> {
    let unstamped = |value| {
        let game = OwnGameDocument::decode(value)?;
        Some(
            OwnGameDocument {
                stamp: None,
                ..game
            }
            .encode(),
        )
    };
    Some(if is_same(&unstamped(stored)?, &unstamped(imported)?) {
        Resolution::Known
    } else {
        Resolution::KeepBoth
    })
}
