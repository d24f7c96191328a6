//! The process-wide table of the messages that have been loaded.

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use crate::locale::Locale;
use crate::part::Part;
use crate::syntax;

const DEFAULT_ROLLER: &str = include_str!(concat!(env!("OUT_DIR"), "/roller.txt"));

static REGISTRY: LazyLock<Mutex<Registry>> = LazyLock::new(|| {
    let mut registry = Registry::default();
    registry.add(Locale::DEFAULT.tag, Part::Roller, DEFAULT_ROLLER);
    Mutex::new(registry)
});

#[derive(Default)]
struct Registry {
    parts: Vec<(&'static str, Part)>,
    /// Sorted by tag, then key.
    entries: Vec<Entry>,
}

struct Entry {
    tag: &'static str,
    key: &'static str,
    value: &'static str,
}

impl Registry {
    fn add(&mut self, tag: &'static str, part: Part, text: &'static str) {
        if self.parts.contains(&(tag, part)) {
            return;
        }
        self.parts.push((tag, part));
        for (key, value) in syntax::entries(text) {
            if let Err(index) = self.search(tag, key) {
                self.entries.insert(index, Entry { tag, key, value });
            }
        }
    }

    fn search(&self, tag: &str, key: &str) -> Result<usize, usize> {
        self.entries
            .binary_search_by(|entry| (entry.tag, entry.key).cmp(&(tag, key)))
    }
}

fn registry() -> MutexGuard<'static, Registry> {
    REGISTRY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Makes the messages of one locale file available to every translator. Registering a part again
/// changes nothing.
pub fn register(locale: Locale, part: Part, text: &'static str) {
    registry().add(locale.tag, part, text);
}

/// Whether a part has been registered. The default locale's [`Part::Roller`] always is.
pub fn is_registered(locale: Locale, part: Part) -> bool {
    registry().parts.contains(&(locale.tag, part))
}

pub(crate) fn lookup(locale: Locale, key: &str) -> Option<&'static str> {
    let registry = registry();
    let index = registry.search(locale.tag, key).ok()?;
    Some(registry.entries[index].value)
}
