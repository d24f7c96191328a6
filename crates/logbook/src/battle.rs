//! A saved battle.

use serde::{Deserialize, Serialize};
use splatter_core::{Game, Muster, Record, Side};

use crate::campaign::Campaign;
use crate::key::{BattleId, CampaignId};
use crate::outcome::{Outcome, line_id};

/// Where a player sits, which stays the same while attacker and defender change about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub enum Seat {
    /// The first player, at the bottom of the screen.
    #[default]
    Near,
    /// The second player.
    Far,
}

impl Seat {
    /// In the order of a campaign's players.
    pub const BOTH: [Seat; 2] = [Seat::Near, Seat::Far];

    /// The opponent's seat.
    #[must_use]
    pub fn other(self) -> Seat {
        match self {
            Seat::Near => Seat::Far,
            Seat::Far => Seat::Near,
        }
    }

    /// The seat of `side`, when this seat attacks.
    #[must_use]
    pub fn of(self, side: Side) -> Seat {
        match side {
            Side::Attacker => self,
            Side::Defender => self.other(),
        }
    }
}

impl From<Seat> for u32 {
    fn from(seat: Seat) -> u32 {
        seat as u32
    }
}

impl TryFrom<u32> for Seat {
    type Error = &'static str;

    fn try_from(index: u32) -> Result<Seat, Self::Error> {
        Seat::BOTH
            .get(index as usize)
            .copied()
            .ok_or("no such seat")
    }
}

/// The names of those who play each side of one battle. Either may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Players {
    #[serde(skip_serializing_if = "String::is_empty")]
    attacker: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    defender: String,
}

impl Players {
    /// The most characters in a name.
    pub const MAX_NAME: usize = 30;

    /// The name of a side's player, if one was given.
    pub fn of(&self, side: Side) -> Option<&str> {
        let name = match side {
            Side::Attacker => &self.attacker,
            Side::Defender => &self.defender,
        };
        Some(name.trim_ascii()).filter(|name| !name.is_empty())
    }

    /// Names a side's player.
    pub fn set(&mut self, side: Side, name: &str) {
        *match side {
            Side::Attacker => &mut self.attacker,
            Side::Defender => &mut self.defender,
        } = name.chars().take(Players::MAX_NAME).collect();
    }

    /// These names, and for a side that has none, the one that `other` gives.
    pub(crate) fn or<'a>(mut self, other: impl Fn(Side) -> Option<&'a str>) -> Players {
        for side in Side::BOTH {
            if let (None, Some(name)) = (self.of(side), other(side)) {
                self.set(side, name);
            }
        }
        self
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Players::default()
    }
}

/// An answer in the making.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Selection {
    /// The index of the chosen offer.
    pub offer: usize,
    /// The dice that are marked for a reroll, by their indexes in their group.
    pub marked: Vec<usize>,
}

/// A battle in the history, finished or not.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedBattle {
    /// Where it is stored.
    pub id: BattleId,
    /// When its first dice were thrown, in milliseconds since 1970.
    pub time: f64,
    /// The campaign that it belongs to.
    pub campaign: Option<CampaignId>,
    /// What the players call it, or empty.
    pub label: String,
    /// Which player attacked.
    pub attacker: Seat,
    /// The names that were given for this battle alone, or came with its link.
    pub players: Players,
    /// Whether a link has brought it, or carried it forward.
    pub is_received: bool,
    /// How many answers and corrections have been saved since the first throw.
    pub steps: u32,
    /// The battle itself.
    pub record: Record,
    /// What it came to when it was fought. None if it is unfinished, or the first release saved it.
    pub outcome: Option<Outcome>,
    /// Whether the players have left it unfinished for good.
    pub abandoned: bool,
    /// The ids of the checklist's lines that are ticked. See [`SavedBattle::is_ticked`].
    pub ticks: Vec<String>,
    /// What is picked for its open question, unless that is still what the core suggests.
    pub selection: Option<Selection>,
}

impl SavedBattle {
    /// The most characters in a label.
    pub const MAX_LABEL: usize = 120;

    /// A battle in no campaign. `random` keeps apart the ids of those made in one millisecond.
    pub fn new(record: Record, time: f64, random: u32) -> SavedBattle {
        SavedBattle {
            id: BattleId::new(time, random),
            time,
            campaign: None,
            label: String::new(),
            attacker: Seat::Near,
            players: Players::default(),
            is_received: false,
            steps: 0,
            outcome: Outcome::of(record.report()),
            abandoned: false,
            ticks: Vec::new(),
            selection: None,
            record,
        }
    }

    /// This battle, one answer or correction further on.
    #[must_use]
    pub fn advanced_to(&self, record: Record) -> SavedBattle {
        let mut next = self.clone();
        next.steps = self.steps.saturating_add(1);
        next.abandoned = false;
        if record != self.record {
            next.outcome = Outcome::of(record.report());
            next.selection = None;
            next.record = record;
        }
        next
    }

    /// Its players' names: its own, or else those in `campaign`, if that is the battle's.
    pub fn players_in(&self, campaign: Option<&Campaign>) -> Players {
        let campaign = campaign.filter(|campaign| Some(&campaign.id) == self.campaign.as_ref());
        self.players
            .clone()
            .or(|side| campaign?.player(self.attacker.of(side)))
    }

    /// Whether today's rules give another winner, score, verdict or checklist than it had when it was fought.
    pub fn differs_from_stored_outcome(&self) -> bool {
        self.outcome.is_some() && self.outcome != Outcome::of(self.record.report())
    }

    /// Whether the line at `index` in the checklist is ticked.
    pub fn is_ticked(&self, index: usize) -> bool {
        line_id(&self.record.report().checklist, index).is_some_and(|id| self.ticks.contains(&id))
    }

    /// Ticks or unticks the line at `index` in the checklist.
    pub fn set_ticked(&mut self, index: usize, is_ticked: bool) {
        if let Some(id) = line_id(&self.record.report().checklist, index) {
            self.ticks.retain(|ticked| *ticked != id);
            self.ticks.extend(is_ticked.then_some(id));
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

    /// A version token that changes with every step.
    pub fn version(&self) -> String {
        format!("{} {}", self.id.as_str(), self.steps)
    }
}
