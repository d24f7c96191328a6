//! Removes the versions of users' games that nothing refers to any more.

use std::collections::BTreeSet;
use std::rc::Rc;

use splatter_core::Value;

use super::Store;
use crate::document::has_shape;
use crate::key::{Kind, SUFFIX_MARK, starting_with};
use crate::storage::{Entries, StorageError};
use crate::transaction::Transaction;
use crate::value::any_text;

impl Store {
    pub(super) async fn remove_unused_rules(&self) -> Result<(), StorageError> {
        let found = self.read(Kind::Rules.range()).await?;
        let is_ours =
            |(key, value): &&(String, Value)| !key.contains(SUFFIX_MARK) && has_shape(key, value);
        let mut unused: Entries = found.entries().filter(is_ours).cloned().collect();
        let keys = self.unreferenced(&unused).await?;
        unused.retain(|(key, _)| keys.contains(key));
        if unused.is_empty() {
            return Ok(());
        }
        let keys: Vec<String> = keys.into_iter().collect();
        let removed = keys.clone();
        let remove = move |transaction: &mut Transaction| {
            for key in &removed {
                transaction.put_value(key, Value::Null);
            }
        };
        let outcome = self.try_write(keys.clone(), Rc::new(remove)).await;

        // Another tab may have saved a battle by these rules while they were still there.
        let still_unused = self.unreferenced(&unused).await.unwrap_or_default();
        unused.retain(|(key, _)| !still_unused.contains(key));
        if !unused.is_empty() {
            let put_back = move |transaction: &mut Transaction| {
                for (key, value) in &unused {
                    transaction.put_value(key, value.clone());
                }
            };
            self.write(keys, Rc::new(put_back)).await;
        }
        outcome.map(|_| ())
    }

    /// The keys of those `rules` whose id is in no stored value. It looks at every string, since a value
    /// that this release cannot read may refer to them too.
    async fn unreferenced(&self, rules: &Entries) -> Result<BTreeSet<String>, StorageError> {
        let mut keys: BTreeSet<String> = rules.iter().map(|(key, _)| key.clone()).collect();
        let mut scan = self.scan_range(starting_with("")).await;
        while !keys.is_empty()
            && let Some(entries) = scan.next_entries().await?
        {
            for (_, value) in &entries {
                any_text(value, &mut |text| {
                    keys.remove(&Kind::Rules.key(text));
                    keys.is_empty()
                });
            }
        }
        Ok(keys)
    }
}
