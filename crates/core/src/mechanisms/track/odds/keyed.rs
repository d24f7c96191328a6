use crate::prelude::*;

/// Values by a numeric key, in the order in which they were first asked for. A `BTreeMap` would do, at
/// several kilobytes of wasm for each type of value.
pub(super) struct Keyed<T> {
    /// Each key and its place in `values`, in order of key.
    index: Vec<(u64, usize)>,
    pub(super) values: Vec<T>,
}

impl<T> Keyed<T> {
    pub(super) fn new() -> Self {
        Keyed {
            index: Vec::new(),
            values: Vec::new(),
        }
    }

    pub(super) fn entry(&mut self, key: u64, make: impl FnOnce() -> T) -> &mut T {
        let place = place_of(&mut self.index, key);
        if place == self.values.len() {
            self.values.push(make());
        }
        &mut self.values[place]
    }
}

fn place_of(index: &mut Vec<(u64, usize)>, key: u64) -> usize {
    match index.binary_search_by_key(&key, |(key, _)| *key) {
        Ok(found) => index[found].1,
        Err(gap) => {
            index.insert(gap, (key, index.len()));
            index.len() - 1
        }
    }
}
