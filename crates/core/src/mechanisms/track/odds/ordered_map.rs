use crate::prelude::*;

/// A map from numeric keys that keeps its values in insertion order. A `BTreeMap` would cost
/// several kilobytes of wasm for each type of value.
pub(super) struct OrderedMap<T> {
    /// Each key with its index in `values`, sorted by key.
    keys: Vec<(u128, usize)>,
    pub(super) values: Vec<T>,
}

impl<T> OrderedMap<T> {
    pub(super) fn new() -> Self {
        OrderedMap {
            keys: Vec::new(),
            values: Vec::new(),
        }
    }

    /// The index in `values` of a key that is in the map.
    pub(super) fn index(&self, key: u128) -> usize {
        self.keys[self.keys.partition_point(|(other, _)| *other < key)].1
    }

    pub(super) fn entry(&mut self, key: u128, make: impl FnOnce() -> T) -> &mut T {
        let index = index_of(&mut self.keys, key);
        if index == self.values.len() {
            self.values.push(make());
        }
        &mut self.values[index]
    }
}

fn index_of(keys: &mut Vec<(u128, usize)>, key: u128) -> usize {
    match keys.binary_search_by_key(&key, |(key, _)| *key) {
        Ok(found) => keys[found].1,
        Err(gap) => {
            keys.insert(gap, (key, keys.len()));
            keys.len() - 1
        }
    }
}
