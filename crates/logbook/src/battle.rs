//! A saved battle.

use serde::{Deserialize, Serialize};
use splatter_core::{Game, Muster, Record, Side};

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
