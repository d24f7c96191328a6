use crate::battle::Seat;
use crate::key::CampaignId;

/// An evening's or a month's battles between two players.
#[derive(Clone, Debug, PartialEq)]
pub struct Campaign {
    /// Where it is stored.
    pub id: CampaignId,
    /// When it began, in milliseconds since 1970.
    pub time: f64,
    /// Its name, or empty.
    pub name: String,
    /// The players' names, in the order of [`Seat::BOTH`]. Either may be empty.
    pub players: [String; 2],
}

impl Campaign {
    /// A campaign with no names yet. `random` keeps apart the ids of those made in one millisecond.
    pub fn new(time: f64, random: u32) -> Campaign {
        Campaign {
            id: CampaignId::new(time, random),
            time,
            name: String::new(),
            players: Default::default(),
        }
    }

    /// The name of the player in a seat, if one was given.
    pub fn player(&self, seat: Seat) -> Option<&str> {
        Some(self.players[seat as usize].trim_ascii()).filter(|name| !name.is_empty())
    }
}
