//! The values under a few keys, upgraded to the current format, and the changes made to them.

use splatter_core::{Game, Value};

use crate::document::{
    BattleDocument, Document, OwnGameDocument, RulesDocument, has_shape, is_readable, known_part,
    with_unknown_keys,
};
use crate::game::GameRef;
use crate::key::{Kind, SUFFIX_MARK};
use crate::merge::{Progress, progress, second_copy_key, with_missing_details};
use crate::migrate::upgrade;
use crate::storage::Entries;
use crate::value::{any_text, is_same, members, set_member};

/// How many keys one setting, muster or pointer can take up.
const SLOTS: usize = 4;

/// A value that could not be saved yet.
#[derive(Clone, PartialEq)]
pub(crate) struct Unsaved {
    pub(crate) key: String,
    pub(crate) value: Value,
    pub(crate) replaces: Replaces,
}

/// What an unsaved value was made to take the place of.
#[derive(Clone, PartialEq)]
pub(crate) enum Replaces {
    /// Storage could not be read.
    Unknown,
    /// Exactly this.
    Value(Value),
    /// Any version of a user's game that has one of these stamps.
    Stamps(Vec<Option<u32>>),
}

impl Replaces {
    fn matches(&self, stored: &Value, upgraded: &Value) -> bool {
        match self {
            Replaces::Unknown => false,
            Replaces::Value(value) => value == stored,
            Replaces::Stamps(stamps) => {
                OwnGameDocument::decode(upgraded).is_some_and(|game| stamps.contains(&game.stamp))
            }
        }
    }
}

impl Unsaved {
    /// The keys to read before it is saved.
    pub(crate) fn keys(&self) -> Vec<String> {
        if Kind::of(&self.key).is_some_and(Kind::has_slots) {
            slots(self.key.trim_end_matches(SUFFIX_MARK))
        } else {
            vec![self.key.clone()]
        }
    }
}

/// Each list is in the order of its keys, since a deletion may take thousands of them.
#[derive(Default)]
pub(crate) struct Transaction {
    /// What storage held, exactly.
    stored: Entries,
    /// What is under each key now, in the current format.
    values: Entries,
    /// What the upgraded values refer to.
    referred: Entries,
    writes: Entries,
    is_blind: bool,
}

/// The keys that may hold what belongs under `key`. A value that cannot be read stays where it is, for
/// a release that can read it, and this one moves on to the next slot.
pub(crate) fn slots(key: &str) -> Vec<String> {
    let mut slots = vec![key.to_owned()];
    while slots.len() < SLOTS {
        slots.push(format!("{}{SUFFIX_MARK}", slots[slots.len() - 1]));
    }
    slots
}

fn search(sorted: &Entries, key: &str) -> Result<usize, usize> {
    sorted.binary_search_by(|(known, _)| known.as_str().cmp(key))
}

pub(crate) fn find<'a>(sorted: &'a Entries, key: &str) -> Option<&'a Value> {
    Some(&sorted[search(sorted, key).ok()?].1)
}

fn set(sorted: &mut Entries, key: &str, value: Value) {
    match search(sorted, key) {
        Ok(index) => sorted[index].1 = value,
        Err(index) => sorted.insert(index, (key.into(), value)),
    }
}

/// Entries in the order of their keys, which is nearly always the order that they come in.
pub(crate) fn sorted(entries: impl IntoIterator<Item = (String, Value)>) -> Entries {
    let mut sorted = Vec::new();
    for (key, value) in entries {
        set(&mut sorted, &key, value);
    }
    sorted
}

impl Transaction {
    /// Takes what is `stored`, and lays over it what has yet to be saved.
    pub(crate) fn new(stored: Entries, unsaved: &[Unsaved]) -> Transaction {
        let stored = sorted(stored);
        let mut transaction = Transaction::default();
        for (key, value) in &stored {
            let upgraded = upgrade(key, value.clone());
            for (key, value) in upgraded.referred {
                set(&mut transaction.referred, &key, value);
            }
            transaction.values.push((key.clone(), upgraded.value));
        }
        transaction.stored = stored;
        for Unsaved {
            key,
            value,
            replaces,
        } in unsaved
        {
            let now = find(&transaction.stored, key).unwrap_or(&Value::Null);
            if *now == Value::Null || replaces.matches(now, transaction.value(key)) {
                transaction.replace(key, value.clone());
            } else {
                transaction.merge(key, value.clone());
            }
        }
        transaction
    }

    /// Takes only what has yet to be saved, when storage cannot be read.
    pub(crate) fn blind(unsaved: &[Unsaved]) -> Transaction {
        Transaction {
            is_blind: true,
            ..Transaction::new(Vec::new(), unsaved)
        }
    }

    /// Whether a key that seems empty may hold something.
    pub(crate) fn is_blind(&self) -> bool {
        self.is_blind
    }

    /// Overwrites a value, keeping any keys of the stored one that this release does not know.
    fn replace(&mut self, key: &str, value: Value) {
        let stored = self.value(key);
        let value = match known_part(key, stored) {
            Some(known) => with_unknown_keys(value, stored, &known),
            None => value,
        };
        self.put_value(key, value);
    }

    /// Writes an unsaved value whose key now holds something unexpected. The two are merged where their kind
    /// allows it, and otherwise the unsaved one gets a second-copy key.
    fn merge(&mut self, key: &str, value: Value) {
        let kind = Kind::of(key);
        let slot = kind.filter(|kind| kind.has_slots()).and_then(|_| {
            let first = key.trim_end_matches(SUFFIX_MARK);
            self.slot(first, &|stored| is_readable(key, stored))
        });
        let key = slot.as_deref().unwrap_or(key);
        let stored = self.value(key);
        let merged = match kind {
            _ if *stored == value => return,
            _ if *stored == Value::Null => Some(value.clone()),
            Some(Kind::Rules) => return self.put_rules_document(key, value),
            _ if !is_readable(key, stored) => None,
            Some(Kind::Battle) => merge_battles(&value, stored),
            Some(Kind::OwnGame | Kind::Set | Kind::Trash) => None,
            Some(Kind::Settings) => {
                let mut merged = stored.clone();
                for (name, setting) in members(&value) {
                    set_member(&mut merged, name, setting.clone());
                }
                Some(merged)
            }
            _ => Some(value.clone()),
        };
        match merged {
            Some(merged) => self.replace(key, merged),
            None => self.put_value(&second_copy_key(key, &value), value),
        }
    }

    /// Null if there is nothing under the key.
    pub(crate) fn value(&self, key: &str) -> &Value {
        let value = find(&self.values, key).filter(|value| **value != Value::Null);
        value.or(find(&self.referred, key)).unwrap_or(&Value::Null)
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = &(String, Value)> {
        self.values
            .iter()
            .filter(|(_, value)| *value != Value::Null)
    }

    pub(crate) fn referred(&self) -> &Entries {
        &self.referred
    }

    pub(crate) fn get<T: Document>(&self, key: &str) -> Option<T> {
        T::decode(self.value(key))
    }

    /// The first of a key's [`slots`] that is empty, or holds a value that `is_readable`.
    pub(crate) fn slot(&self, key: &str, is_readable: &dyn Fn(&Value) -> bool) -> Option<String> {
        slots(key).into_iter().find(|slot| {
            let value = self.value(slot);
            *value == Value::Null || is_readable(value)
        })
    }

    /// Null deletes.
    pub(crate) fn put_value(&mut self, key: &str, value: Value) {
        set(&mut self.values, key, value.clone());
        set(&mut self.writes, key, value);
    }

    /// Deletes a value, and gives it as it was stored, or as it would have been once saved.
    pub(crate) fn take(&mut self, key: &str) -> Value {
        let value = find(&self.writes, key).or(find(&self.stored, key));
        let value = value.cloned().unwrap_or_default();
        self.put_value(key, Value::Null);
        value
    }

    /// Frees a key. What was under it is kept beside it, exactly as it was stored.
    pub(crate) fn move_aside(&mut self, key: &str) {
        let value = self.take(key);
        if value != Value::Null {
            self.put_value(&second_copy_key(key, &value), value);
        }
    }

    pub(crate) fn put<T: Document>(&mut self, key: &str, document: &T) {
        self.put_value(key, document.encode_over(self.value(key)));
    }

    /// Puts a document in the first of a key's slots that holds nothing unreadable.
    pub(crate) fn put_in_slot<T: Document>(&mut self, key: &str, document: &T) {
        if let Some(slot) = self.slot(key, &|value| T::decode(value).is_some()) {
            self.put(&slot, document);
        }
    }

    /// Stores this version of a user's game, unless it is there already. The transaction must have
    /// read [`rules_key`].
    pub(crate) fn put_rules(&mut self, game: &Game) {
        if let Some(key) = rules_key(game) {
            let file = game.file().clone();
            self.put_rules_document(&key, RulesDocument { file }.encode());
        }
    }

    /// Battles find their rules by this key alone, so anything else that is under it moves aside.
    fn put_rules_document(&mut self, key: &str, document: Value) {
        let stored = find(&self.values, key).unwrap_or(&Value::Null);
        let files = stored.get("file").zip(document.get("file"));
        if has_shape(key, stored) && files.is_some_and(|(one, other)| is_same(one, other)) {
            return;
        }
        self.move_aside(key);
        self.put_value(key, document);
    }

    /// What to write, with the rules that upgraded values among it refer to.
    pub(crate) fn into_writes(mut self) -> Entries {
        for (key, document) in self.referred {
            let id = key.rsplit('/').next().unwrap_or_default();
            let is_named = |(_, value): &(String, Value)| any_text(value, &mut |text| text == id);
            if find(&self.writes, &key).is_none() && self.writes.iter().any(is_named) {
                set(&mut self.writes, &key, document);
            }
        }
        self.writes
    }
}

/// Where a user's game is stored for the values that refer to it. None for a built-in game.
pub(crate) fn rules_key(game: &Game) -> Option<String> {
    GameRef::of(game).rules.map(|rules| Kind::Rules.key(&rules))
}

/// None if the two have gone different ways, and both must be kept.
fn merge_battles(unsaved: &Value, stored: &Value) -> Option<Value> {
    let own = BattleDocument::decode(unsaved)?;
    let other = BattleDocument::decode(stored)?;
    let steps = own.steps.max(other.steps);
    let merged = match progress(&own, &other) {
        Progress::Same | Progress::Ahead => with_missing_details(own, &other),
        Progress::Behind => with_missing_details(other, &own),
        Progress::Diverged => return None,
    };
    Some(BattleDocument { steps, ..merged }.encode_over(stored))
}
