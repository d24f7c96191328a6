//! A battle that comes in by a link, and may be one that is here already.

use super::{BattleEdit, ReadError, Store};
use crate::battle::SavedBattle;
use crate::document::{BattleDocument, Document};
use crate::game::{read_record, without_images, write_record};
use crate::key::{BattleId, starting_with};
use crate::merge::{Progress, progress, second_copy_key};
use crate::value::is_same;

/// How a link's battle stands to the copies that are here.
#[derive(Clone, Debug, PartialEq)]
pub enum Arrival {
    /// There is none. Nothing has been saved.
    Unknown,
    /// One has got exactly as far.
    Same,
    /// One has got further, and is left as it is.
    Older,
    /// One had got less far, and has been carried forward.
    CarriedForward,
    /// It has gone another way than this copy, and has been saved beside it.
    Diverged(Box<SavedBattle>),
}

impl Store {
    /// Takes in a link's battle, and gives the copy that now stands for it. No copy is ever rewound or replaced by
    /// one that went another way.
    pub async fn receive(
        &self,
        mut battle: SavedBattle,
    ) -> Result<(Arrival, SavedBattle), ReadError> {
        let copies = self.copies_of(&battle.id).await?;
        let Some(first) = copies.first() else {
            return Ok((Arrival::Unknown, battle));
        };
        // A link leaves out a game's images, which would make it another game.
        let file = |battle: &SavedBattle| without_images(battle.game().to_value());
        if is_same(&file(first), &file(&battle))
            && let Some(record) = read_record(first.game(), write_record(&battle.record))
        {
            battle.record = record;
        }

        let document = BattleDocument::of(&battle);
        let find = |wanted: Progress| {
            let mut same_game = copies.iter().filter(|copy| copy.game() == battle.game());
            same_game.find(|copy| progress(&document, &BattleDocument::of(copy)) == wanted)
        };
        if let Some(copy) = find(Progress::Same) {
            return Ok((Arrival::Same, copy.clone()));
        }
        if let Some(copy) = find(Progress::Behind) {
            return Ok((Arrival::Older, copy.clone()));
        }
        if let Some(copy) = find(Progress::Ahead) {
            let next = self.carry_forward(copy, &battle).await;
            return Ok((Arrival::CarriedForward, next));
        }
        let other = SavedBattle {
            id: BattleId(second_copy_key(battle.id.as_str(), &document.encode())),
            campaign: first.campaign.clone(),
            attacker: first.attacker,
            ..battle
        };
        self.add_battle(&other).await;
        Ok((Arrival::Diverged(first.clone().into()), other))
    }

    /// The battle with this id, and those that have been kept beside it.
    async fn copies_of(&self, id: &BattleId) -> Result<Vec<SavedBattle>, ReadError> {
        let found = self.read(starting_with(id.as_str())).await?;
        let mut copies = Vec::new();
        for id in found.entries().filter_map(|(key, _)| BattleId::parse(key)) {
            copies.extend(self.battle_in(&found, &id).await?);
        }
        Ok(copies)
    }

    /// This device's label and names stand, and the link's fill in any that it lacks.
    async fn carry_forward(&self, own: &SavedBattle, later: &SavedBattle) -> SavedBattle {
        let mut next = SavedBattle {
            steps: later.steps,
            is_received: true,
            players: own.players.clone().or(|side| later.players.of(side)),
            ..own.advanced_to(later.record.clone())
        };
        self.add_battle(&next).await;
        if next.players != own.players {
            self.edit_battle(&next, BattleEdit::Players(next.players.clone()))
                .await;
        }
        if next.label.is_empty() && !later.label.is_empty() {
            next.label.clone_from(&later.label);
            self.edit_battle(&next, BattleEdit::Label(next.label.clone()))
                .await;
        }
        next
    }
}
