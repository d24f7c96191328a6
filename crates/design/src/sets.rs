//! The workspace's sets of battles, and the one that is being worked on.

use std::sync::Arc;

use splatter_logbook::{SetId, StoredSet, TrashId};

use crate::history::{BattleSet, SetEdit};

const MAX_UNDO_STEPS: usize = 50;

/// A set that the user has imported or changed.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnSet {
    /// Where it is stored.
    pub id: SetId,
    /// Its battles.
    pub set: Arc<BattleSet>,
    /// When it was last saved, in milliseconds since 1970.
    time: f64,
    stamp: u32,
}

/// A set in the trash.
#[derive(Clone, Debug, PartialEq)]
pub struct DeletedSet {
    /// What to pass to the store's `restore`.
    pub deletion: TrashId,
    /// The set.
    pub own: OwnSet,
}

/// A version of a set that has yet to be written, with the stamp of the one that it was edited from.
pub type SetSave = (StoredSet, Option<u32>);

/// The user's sets.
#[derive(Debug, Default)]
pub struct Sets {
    own: Vec<OwnSet>,
    /// The set that was chosen on this visit. The inner None is the sample.
    chosen: Option<Option<SetId>>,
    /// Earlier versions of the open set, the latest last.
    undo: Vec<Arc<BattleSet>>,
}

impl OwnSet {
    /// None if it is damaged.
    pub(crate) fn read(stored: StoredSet) -> Option<OwnSet> {
        let set = Arc::new(BattleSet::from_value(&stored.set)?);
        Some(OwnSet {
            id: stored.id,
            set,
            time: stored.time,
            stamp: stored.stamp,
        })
    }

    fn stored(&self) -> StoredSet {
        StoredSet {
            id: self.id.clone(),
            set: self.set.to_value(),
            time: self.time,
            stamp: self.stamp,
        }
    }
}

impl Sets {
    /// All of them. The sample is not among them.
    pub fn own(&self) -> &[OwnSet] {
        &self.own
    }

    /// The one that was chosen, or else the last to be changed. None is the sample.
    pub fn open(&self) -> Option<&OwnSet> {
        match &self.chosen {
            Some(id) => self.own.iter().find(|own| Some(&own.id) == id.as_ref()),
            None => self
                .own
                .iter()
                .max_by(|one, other| one.time.total_cmp(&other.time)),
        }
    }

    /// The battles that games are held against.
    pub fn battles(&self) -> Arc<BattleSet> {
        self.open()
            .map_or_else(BattleSet::sample, |own| own.set.clone())
    }

    /// Opens a set, or with None the sample.
    pub fn choose(&mut self, id: Option<SetId>) {
        self.chosen = Some(id);
        self.undo.clear();
    }

    /// Whether there is an edit to undo.
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    /// Adds a set and opens it. If one has the same cells, that is opened instead, and there is nothing to save.
    pub fn import(&mut self, set: BattleSet, now: f64, random: u32) -> Option<SetSave> {
        let headings = |set: &BattleSet| {
            Vec::from_iter(set.columns.iter().map(|column| column.heading.clone()))
        };
        let is_same =
            |own: &&OwnSet| own.set.rows == set.rows && headings(&own.set) == headings(&set);
        if let Some(known) = self.own.iter().find(is_same) {
            self.choose(Some(known.id.clone()));
            return None;
        }
        Some(self.add(Arc::new(set), now, random))
    }

    /// Changes the open set. A change to the sample makes a copy of it.
    pub fn edit(&mut self, edit: SetEdit, now: f64, random: u32) -> Option<SetSave> {
        let before = self.battles();
        let mut set = BattleSet::clone(&before);
        set.apply(edit).filter(|()| set != *before)?;
        let save = self.replace(Arc::new(set), now, random);
        self.undo.push(before);
        if self.undo.len() > MAX_UNDO_STEPS {
            self.undo.remove(0);
        }
        Some(save)
    }

    /// Takes back the last change.
    pub fn undo(&mut self, now: f64, random: u32) -> Option<SetSave> {
        let earlier = self.undo.pop()?;
        Some(self.replace(earlier, now, random))
    }

    /// Takes what the store holds. If another tab has changed the open set, its undo goes.
    pub(crate) fn follow(&mut self, stored: Vec<OwnSet>) {
        let version = |sets: &Sets| sets.open().map(|own| (own.id.clone(), own.stamp));
        let before = version(self);
        self.own = stored;
        if version(self) != before {
            self.undo.clear();
        }
    }

    fn add(&mut self, set: Arc<BattleSet>, time: f64, stamp: u32) -> SetSave {
        let own = OwnSet {
            id: SetId::new(time, stamp),
            set,
            time,
            stamp,
        };
        let save = (own.stored(), None);
        self.choose(Some(own.id.clone()));
        self.own.insert(0, own);
        save
    }

    fn replace(&mut self, set: Arc<BattleSet>, time: f64, stamp: u32) -> SetSave {
        let open = self.open().map(|own| own.id.clone());
        let Some(own) = self
            .own
            .iter_mut()
            .find(|own| Some(&own.id) == open.as_ref())
        else {
            return self.add(set, time, stamp);
        };
        let edited_from = own.stamp;
        *own = OwnSet {
            id: own.id.clone(),
            set,
            time,
            stamp,
        };
        (own.stored(), Some(edited_from))
    }
}
