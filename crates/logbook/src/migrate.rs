//! Brings values that an earlier release stored up to the current format.
//!
//! A value is upgraded each time that it is read, and is stored in its new form only when it is next
//! changed. So merely opening a new release changes nothing that an older tab still relies on.

use splatter_core::Value;

use crate::document::{Document, RulesDocument};
use crate::game::rules_id;
use crate::key::Kind;
use crate::storage::Entries;
use crate::value::{member_mut, set_member};

/// Upgrades a value by one version, and adds any entries that it now refers to.
type Migration = fn(Kind, &mut Value, &mut Entries);

/// The first takes format 1 to format 2.
const MIGRATIONS: [Migration; 1] = [store_games_once];

/// A stored value in the current format, unless it is damaged or from a later release.
pub(crate) struct Upgraded {
    pub(crate) value: Value,
    /// New entries that the value refers to, which must be stored with it.
    pub(crate) referred: Entries,
}

/// Whether a value has a format that there is a migration from.
pub(crate) fn is_outdated(value: &Value) -> bool {
    (1..=MIGRATIONS.len() as u32).any(|format| value.get("format") == Some(&format.into()))
}

pub(crate) fn upgrade(key: &str, mut value: Value) -> Upgraded {
    let mut referred = Vec::new();
    if let Some(kind) = Kind::of(key) {
        for (format, migration) in (1u32..).zip(MIGRATIONS) {
            if value.get("format") == Some(&format.into()) {
                migration(kind, &mut value, &mut referred);
                set_member(&mut value, "format", (format + 1).into());
            }
        }
    }
    Upgraded { value, referred }
}

/// Format 1 has a user's whole game inside every value that names it.
fn store_games_once(kind: Kind, value: &mut Value, referred: &mut Entries) {
    let paths: &[&[&str]] = match kind {
        Kind::Battle => &[&["record", "battle", "game"]],
        Kind::Muster => &[&["muster", "game"]],
        Kind::RealDice => &[&["step", "begin", "game"], &["step", "correct", "game"]],
        Kind::Settings => &[&["game"]],
        _ => &[],
    };
    let rules = paths.iter().find_map(|path| {
        let game = path
            .iter()
            .try_fold(&mut *value, |value, key| member_mut(value, key))?;
        let id = game.get("id")?.clone();
        let file = std::mem::replace(game, id);
        let rules = rules_id(&file);
        referred.push((Kind::Rules.key(&rules), RulesDocument { file }.encode()));
        Some(rules)
    });
    if kind != Kind::Settings {
        value.insert("rules", rules.into());
    } else if let Some(id) = value.get("game").cloned() {
        let mut game = Value::Object(vec![("id".into(), id)]);
        game.insert("rules", rules.into());
        set_member(value, "game", game);
    }
    if value.get("campaign") == Some(&"".into()) {
        value.insert("campaign", Value::Null);
    }
}
