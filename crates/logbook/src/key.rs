//! Typed keys. A key is a kind, then `/` and a name where there are many of that kind.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// Sorts after every key that the app writes.
const LAST_CHARACTER: char = '\u{ffff}';
/// Milliseconds since 1970 stay below this until the year 2527.
const END_OF_TIME: u64 = (1 << 44) - 1;
/// Follows a key that was taken, to make another.
pub(crate) const SUFFIX_MARK: char = '~';

/// What is stored under a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Battle,
    Campaign,
    LastBattle,
    Muster,
    OwnGame,
    Publication,
    RealDice,
    Rules,
    Set,
    Settings,
    Trash,
    Worksheets,
}

const NAMES: [(Kind, &str); 12] = [
    (Kind::Battle, "battle"),
    (Kind::Campaign, "campaign"),
    (Kind::LastBattle, "last"),
    (Kind::Muster, "muster"),
    (Kind::OwnGame, "game"),
    (Kind::Publication, "publication"),
    (Kind::RealDice, "tapped"),
    (Kind::Rules, "rules"),
    (Kind::Set, "set"),
    (Kind::Settings, "settings"),
    (Kind::Trash, "trash"),
    (Kind::Worksheets, "worksheets"),
];

impl Kind {
    pub(crate) fn of(key: &str) -> Option<Kind> {
        let name = key.split(['/', SUFFIX_MARK]).next()?;
        let (kind, _) = NAMES.iter().find(|(_, known)| *known == name)?;
        Some(*kind)
    }

    /// The key of a kind of which there is only one.
    pub(crate) fn name(self) -> &'static str {
        NAMES[self as usize].1
    }

    /// Whether a value of this kind moves on to another slot when its own holds something unreadable.
    pub(crate) fn has_slots(self) -> bool {
        use Kind::*;
        matches!(
            self,
            LastBattle | Muster | Publication | RealDice | Settings | Worksheets
        )
    }

    pub(crate) fn key(self, name: &str) -> String {
        format!("{}/{name}", self.name())
    }

    /// Every key of this kind.
    pub(crate) fn range(self) -> Range<String> {
        starting_with(&self.key(""))
    }

    /// A new key. They sort newest first, because storage is read in ascending order, a page at a time.
    fn timed_key(self, time: f64, random: u32) -> String {
        let countdown = END_OF_TIME.saturating_sub(time as u64);
        self.key(&format!("{countdown:011x}{random:08x}"))
    }
}

pub(crate) fn starting_with(prefix: &str) -> Range<String> {
    prefix.into()..format!("{prefix}{LAST_CHARACTER}")
}

/// The first key after `key`.
pub(crate) fn after(key: &str) -> String {
    format!("{key}\0")
}

macro_rules! id {
    ($(#[$doc:meta])* $name:ident: $kind:expr) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub(crate) String);

        impl $name {
            /// The inverse of `as_str`. None for a key of another kind.
            pub fn parse(key: &str) -> Option<Self> {
                (Kind::of(key) == Some($kind)).then(|| Self(key.into()))
            }

            /// Its key in storage.
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }
    };
}

id! {
    /// Identifies a saved battle. A newer battle has a lower id.
    BattleId: Kind::Battle
}
id! {
    /// Identifies a campaign. A newer campaign has a lower id.
    CampaignId: Kind::Campaign
}
id! {
    /// Identifies a game in the workshop's library.
    OwnGameId: Kind::OwnGame
}
id! {
    /// Identifies a set of historical battles. A newer set has a lower id.
    SetId: Kind::Set
}
id! {
    /// Identifies a deletion. A newer deletion has a lower id.
    TrashId: Kind::Trash
}

impl BattleId {
    pub(crate) fn new(time: f64, random: u32) -> BattleId {
        BattleId(Kind::Battle.timed_key(time, random))
    }

    /// Whether it was saved beside another copy of the same battle, which had gone a different way.
    pub fn is_second_copy(&self) -> bool {
        self.0.contains(SUFFIX_MARK)
    }

    /// What every copy of the battle has in its id, on any device.
    pub(crate) fn shared_name(&self) -> &str {
        let original = self.0.split(SUFFIX_MARK).next().unwrap_or_default();
        original.rsplit('/').next().unwrap_or_default()
    }

    /// The id with that name, and the time at which it was made. None unless the app could have made it.
    pub(crate) fn from_shared_name(name: &str) -> Option<(BattleId, f64)> {
        let (countdown, random) = name.split_at_checked(11)?;
        let time = END_OF_TIME.checked_sub(u64::from_str_radix(countdown, 16).ok()?)? as f64;
        let id = BattleId::new(time, u32::from_str_radix(random, 16).ok()?);
        (id.shared_name() == name).then_some((id, time))
    }
}

impl CampaignId {
    pub(crate) fn new(time: f64, random: u32) -> CampaignId {
        CampaignId(Kind::Campaign.timed_key(time, random))
    }
}

impl SetId {
    /// An id for a set that is made at `time`, in milliseconds since 1970.
    pub fn new(time: f64, random: u32) -> SetId {
        SetId(Kind::Set.timed_key(time, random))
    }
}

impl TrashId {
    pub(crate) fn new(time: f64, random: u32) -> TrashId {
        TrashId(Kind::Trash.timed_key(time, random))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_is_found_from_its_keys() {
        for (kind, name) in NAMES {
            assert_eq!(kind.name(), name);
            for key in [kind.key("x~1"), format!("{name}~"), name.into()] {
                assert_eq!(Kind::of(&key), Some(kind));
            }
        }
        assert_eq!(Kind::of("battles/1"), None);
    }

    #[test]
    fn newer_battles_have_lower_ids() {
        let older = BattleId::new(1e12, 0);
        let newer = BattleId::new(1e12 + 1.0, u32::MAX);
        assert!(newer < older && Kind::Battle.range().contains(&older.0));
    }
}
