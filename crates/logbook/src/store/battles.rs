//! Reading and saving one battle.

use std::cell::Cell;
use std::rc::Rc;

use splatter_core::Value;

use super::play::game_key;
use super::{ReadError, Store};
use crate::battle::{Players, SavedBattle, Seat, Selection};
use crate::document::{BattleDocument, Document, LastBattleDocument};
use crate::key::{BattleId, CampaignId, Kind};
use crate::merge::{Progress, progress, second_copy_key};
use crate::outcome::line_id;
use crate::transaction::{Transaction, rules_key, slots};

/// A change to what is noted about a battle. None of these touches its dice.
#[derive(Clone, Debug, PartialEq)]
pub enum BattleEdit {
    /// Gives it a label, or an empty one.
    Label(String),
    /// Moves it into a campaign, or out of any.
    Campaign(Option<CampaignId>),
    /// Says which player attacked.
    Attacker(Seat),
    /// Names its players.
    Players(Players),
    /// Leaves an unfinished battle for good, or takes it up again.
    Abandoned(bool),
    /// Ticks or unticks a line of the checklist, by its index.
    Tick(usize, bool),
    /// Says what is picked for the open question.
    Selection(Selection),
}

impl Store {
    /// A saved battle. None if it is missing, damaged or from a later release.
    pub async fn battle(&self, id: &BattleId) -> Result<Option<SavedBattle>, ReadError> {
        let found = self.read_key(id.as_str()).await?;
        let battle = self.battle_in(&found, id).await?;
        if battle.is_none() && *found.value(id.as_str()) != Value::Null {
            self.0.met_unreadable.set(true);
        }
        Ok(battle)
    }

    pub(super) async fn battle_in(
        &self,
        found: &Transaction,
        id: &BattleId,
    ) -> Result<Option<SavedBattle>, ReadError> {
        self.remember_rules(found).await?;
        let Some(document) = found.get::<BattleDocument>(id.as_str()) else {
            return Ok(None);
        };
        let Some(game) = document.game() else {
            return Ok(None);
        };
        let game = self.game(&game).await?;
        Ok(game.and_then(|game| document.into_battle(id.clone(), &game)))
    }

    /// Saves a battle's latest step, and makes it its game's last battle. Gives the battle as it is stored.
    ///
    /// A label or a campaign that was given elsewhere is kept. If another tab has played the battle on,
    /// this copy gets an id of its own, so that neither is lost.
    pub async fn save_battle(&self, battle: SavedBattle) -> SavedBattle {
        let game = battle.game().clone();
        let key = battle.id.0.clone();
        let pointer = game_key(Kind::LastBattle, &game);
        let mut keys = slots(&pointer);
        keys.push(key.clone());
        keys.extend(rules_key(&game));
        let keeps_history = self.0.keeps_history;
        let document = BattleDocument::of(&battle);

        let written = Rc::new(Cell::new(None));
        let report = written.clone();

        // The pointer is in the same transaction, so that closing the tab cannot come between the two.
        let change = move |transaction: &mut Transaction| {
            let (key, stored) = put_step(transaction, &key, document.clone());
            report.set(Some((BattleId(key.clone()), stored)));
            let previous = transaction.get::<LastBattleDocument>(&pointer);
            if let Some(previous) = previous.filter(|last| !keeps_history && last.battle.0 != key) {
                transaction.put_value(previous.battle.as_str(), Value::Null);
            }
            let battle = BattleId(key);
            transaction.put_in_slot(&pointer, &LastBattleDocument { battle });
            transaction.put_rules(&game);
        };
        self.write(keys, Rc::new(change)).await;
        match written.take() {
            Some((id, stored)) => SavedBattle {
                id,
                campaign: stored.campaign,
                label: stored.label,
                attacker: stored.attacker,
                players: stored.players,
                is_received: stored.received,
                steps: stored.steps,
                ticks: stored.ticks,
                ..battle
            },
            None => battle,
        }
    }

    /// Adds a battle that was fought elsewhere to the history.
    pub async fn add_battle(&self, battle: &SavedBattle) {
        let game = battle.game().clone();
        let key = battle.id.0.clone();
        let keys = rules_key(&game).into_iter().chain([key.clone()]).collect();
        let document = BattleDocument::of(battle);
        let change = move |transaction: &mut Transaction| {
            put_step(transaction, &key, document.clone());
            transaction.put_rules(&game);
        };
        self.write(keys, Rc::new(change)).await;
    }

    /// Edits a battle as it is stored now, whatever another tab has done to it since it was read.
    pub async fn edit_battle(&self, battle: &SavedBattle, edit: BattleEdit) {
        let key = battle.id.0.clone();
        let keys = vec![key.clone()];
        let as_read = BattleDocument::of(battle);
        let record = battle.record.clone();
        let change = move |transaction: &mut Transaction| {
            let stored = transaction.get::<BattleDocument>(&key);
            // With storage out of reach, the copy that was read is the best that there is.
            let fallback = transaction.is_blind().then(|| as_read.clone());
            let Some(mut document) = stored.or(fallback) else {
                return;
            };
            let report = record.report();
            let is_at_same_question =
                report.question.is_some() && progress(&as_read, &document) == Progress::Same;
            match edit.clone() {
                BattleEdit::Label(label) => document.label = label,
                BattleEdit::Campaign(campaign) => document.campaign = campaign,
                BattleEdit::Attacker(seat) => document.attacker = seat,
                BattleEdit::Players(players) => document.players = players,
                BattleEdit::Abandoned(on) => document.abandoned = on && is_at_same_question,
                BattleEdit::Tick(index, on) => {
                    if let Some(id) = line_id(&report.checklist, index) {
                        document.ticks.retain(|ticked| *ticked != id);
                        document.ticks.extend(on.then_some(id));
                    }
                }
                BattleEdit::Selection(selection) if is_at_same_question => {
                    document.selection = Some(selection);
                }
                BattleEdit::Selection(_) => return,
            }
            transaction.put(&key, &document);
        };
        self.write(keys, Rc::new(change)).await;
    }
}

/// Writes a step of a battle, and gives it as it is stored, with the key that it went under.
fn put_step(
    transaction: &mut Transaction,
    key: &str,
    step: BattleDocument,
) -> (String, BattleDocument) {
    let stored = transaction.get::<BattleDocument>(key);
    let (key, document) = match stored {
        None if *transaction.value(key) == Value::Null => (key.into(), step),
        Some(stored) if matches!(progress(&step, &stored), Progress::Same | Progress::Ahead) => {
            let document = BattleDocument {
                time: stored.time,
                campaign: stored.campaign,
                label: stored.label,
                attacker: stored.attacker,
                players: stored.players,
                received: stored.received || step.received,
                ticks: stored.ticks,
                steps: step.steps.max(stored.steps),
                ..step
            };
            (key.into(), document)
        }
        _ => (second_copy_key(key, &step.encode()), step),
    };
    transaction.put(&key, &document);
    (key, document)
}
