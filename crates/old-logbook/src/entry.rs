//! A saved battle, and the named game that it belongs to.

use splatter_core::{Game, Muster, Record, Side, Value};

use crate::{is_current, versioned};

/// Milliseconds since 1970 stay below this until the year 2527.
const END_OF_TIME: u64 = (1 << 44) - 1;

/// Where a player sits, which lasts while attacker and defender change about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// The first player, at the bottom of the screen.
    Near,
    /// The second player.
    Far,
}

impl Seat {
    /// In the order of a game's players.
    pub const BOTH: [Seat; 2] = [Seat::Near, Seat::Far];

    /// The seat of `side`, when this one attacks.
    pub fn of(self, side: Side) -> Seat {
        if (self == Seat::Near) == (side == Side::Attacker) {
            Seat::Near
        } else {
            Seat::Far
        }
    }
}

/// A battle in the history, finished or not.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// Where it is stored.
    pub key: String,
    /// When its first dice were thrown, in milliseconds since 1970.
    pub time: f64,
    /// The key of its [`Campaign`], or empty.
    pub campaign: String,
    /// What the players call it, or empty.
    pub label: String,
    /// Who attacked.
    pub attacker: Seat,
    /// How many answers and corrections have been saved since the first throw.
    pub steps: u32,
    /// The battle itself.
    pub record: Record,
}

/// What players call a game: an evening's or a month's battles between two of them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Campaign {
    /// Where it is stored.
    pub key: String,
    /// When it began, in milliseconds since 1970.
    pub time: f64,
    /// Its name, or empty.
    pub name: String,
    /// The players' names, by [`Seat`]. Either may be empty.
    pub players: [String; 2],
}

/// Keys sort newest first, since storage is read in ascending order and a page at a time.
fn new_key(prefix: &str, time: f64, entropy: u32) -> String {
    format!(
        "{prefix}{:011x}{entropy:08x}",
        END_OF_TIME.saturating_sub(time as u64)
    )
}

fn text(value: &Value, key: &str) -> Option<String> {
    value
        .get(key)
        .map_or(Some(""), Value::as_str)
        .map(String::from)
}

fn number(value: &Value, key: &str) -> Option<f64> {
    match value.get(key)? {
        Value::Number(number) if (0.0..=END_OF_TIME as f64).contains(number) => Some(*number),
        _ => None,
    }
}

fn unless_empty(text: &str) -> Value {
    (!text.is_empty()).then_some(text).into()
}

impl Entry {
    /// What every battle's key starts with.
    pub const PREFIX: &str = "battle/";
    /// The first key past every battle's.
    pub const END: &str = "battle0";

    /// A battle that belongs to no game yet.
    pub fn new(record: Record, time: f64, entropy: u32) -> Entry {
        let (key, campaign, label) = (
            new_key(Entry::PREFIX, time, entropy),
            String::new(),
            String::new(),
        );
        Entry {
            key,
            time,
            campaign,
            label,
            attacker: Seat::Near,
            steps: 0,
            record,
        }
    }

    /// None if the value is damaged, or from a later version.
    pub fn read(key: &str, value: &Value) -> Option<Entry> {
        Some(Entry {
            key: (key.starts_with(Entry::PREFIX) && is_current(value)).then(|| key.into())?,
            time: number(value, "time")?,
            campaign: text(value, "campaign")?,
            label: text(value, "label")?,
            attacker: *Seat::BOTH.get(number(value, "attacker")? as usize)?,
            steps: number(value, "steps")? as u32,
            record: Record::read(value.get("record")?).ok()?,
        })
    }

    /// The inverse of [`Entry::read`].
    pub fn to_value(&self) -> Value {
        versioned(&[
            ("time", self.time.into()),
            ("campaign", unless_empty(&self.campaign)),
            ("label", unless_empty(&self.label)),
            ("attacker", (self.attacker as u32).into()),
            ("steps", self.steps.into()),
            ("record", self.record.to_value()),
        ])
    }

    /// What to store when this battle goes on to `record`, given what is `stored` under its key now.
    ///
    /// Another tab may have been at it. A label given there is kept. If that tab has played on, or left
    /// something unreadable, this battle takes a key of its own, so that neither is lost.
    pub fn followed_by(&self, record: Record, stored: &Value, entropy: u32) -> Entry {
        let next = Entry {
            record,
            steps: self.steps.saturating_add(1),
            ..self.clone()
        };
        match Entry::read(&self.key, stored) {
            Some(stored) if stored.steps <= self.steps => Entry {
                record: next.record,
                steps: next.steps,
                ..stored
            },
            None if *stored == Value::Null => next,
            _ => Entry {
                key: new_key(Entry::PREFIX, self.time, entropy),
                ..next
            },
        }
    }

    /// The forces, as last corrected.
    pub fn muster(&self) -> &Muster {
        self.record.report().battle.muster()
    }

    /// The rules that it was fought by.
    pub fn game(&self) -> &Game {
        self.muster().game()
    }

    /// Whether a player has yet to make a choice.
    pub fn is_unfinished(&self) -> bool {
        self.record.report().question.is_some()
    }
}

impl Campaign {
    /// What every game's key starts with.
    pub const PREFIX: &str = "campaign/";

    /// A game with no names yet.
    pub fn new(time: f64, entropy: u32) -> Campaign {
        Campaign {
            key: new_key(Campaign::PREFIX, time, entropy),
            time,
            ..Campaign::default()
        }
    }

    /// None if the value is damaged, or from a later version.
    pub fn read(key: &str, value: &Value) -> Option<Campaign> {
        Some(Campaign {
            key: (key.starts_with(Campaign::PREFIX) && is_current(value)).then(|| key.into())?,
            time: number(value, "time")?,
            name: text(value, "name")?,
            players: [text(value, "near")?, text(value, "far")?],
        })
    }

    /// The inverse of [`Campaign::read`].
    pub fn to_value(&self) -> Value {
        versioned(&[
            ("time", self.time.into()),
            ("name", unless_empty(&self.name)),
            ("near", unless_empty(&self.players[0])),
            ("far", unless_empty(&self.players[1])),
        ])
    }
}
