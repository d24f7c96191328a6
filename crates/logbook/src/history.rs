//! The history as its page lists it: battles under their campaigns.

use std::cmp::Reverse;
use std::sync::Arc;

use splatter_core::{Phrase, Side};

use crate::battle::{SavedBattle, Seat};
use crate::campaign::Campaign;
use crate::key::{BattleId, CampaignId};
use crate::storage::Entries;
use crate::store::ScanBatch;

/// What the list shows of a battle. Thousands of whole ones would fill a phone's memory.
#[derive(Clone, Debug, PartialEq)]
pub struct BattleSummary {
    /// Where the battle is stored.
    pub id: BattleId,
    /// Its campaign.
    pub campaign: Option<CampaignId>,
    /// When it began, in milliseconds since 1970.
    pub time: f64,
    /// Its label, or empty.
    pub label: String,
    /// Which player attacked.
    pub attacker: Seat,
    /// Who won, if anyone has.
    pub winner: Option<Side>,
    /// Its result. None while it is unfinished.
    pub verdict: Option<Phrase>,
    /// The name of its game.
    pub game: Phrase,
}

impl From<SavedBattle> for BattleSummary {
    fn from(battle: SavedBattle) -> BattleSummary {
        let game = battle.game();
        let report = battle.record.report();
        BattleSummary {
            game: game.variant().unwrap_or(game.name()).into(),
            winner: report.winner,
            verdict: report.verdict.clone(),
            id: battle.id,
            campaign: battle.campaign,
            time: battle.time,
            label: battle.label,
            attacker: battle.attacker,
        }
    }
}

/// A campaign with its battles, or the battles that are in none.
#[derive(Clone, Debug, PartialEq)]
pub struct HistorySection {
    /// The campaign.
    pub campaign: Option<Campaign>,
    /// Its battles, newest first.
    pub battles: Vec<Arc<BattleSummary>>,
}

/// What a [`Scan`](crate::Scan) has found so far.
#[derive(Clone, Debug, Default)]
pub struct History {
    campaigns: Vec<Campaign>,
    battles: Vec<Arc<BattleSummary>>,
    unreadable: Entries,
}

impl History {
    /// A history that knows its campaigns, which a scan would reach only after every battle.
    pub fn new(campaigns: Vec<Campaign>) -> History {
        History {
            campaigns,
            ..History::default()
        }
    }

    /// Takes in a batch.
    pub fn add(&mut self, batch: ScanBatch) {
        for campaign in batch.campaigns {
            self.campaigns.retain(|known| known.id != campaign.id);
            self.campaigns.push(campaign);
        }
        let summaries = batch.battles.into_iter().map(BattleSummary::from);
        self.battles.extend(summaries.map(Arc::new));
        self.unreadable.extend(batch.unreadable);
    }

    /// The values that are damaged or from a later release.
    pub fn unreadable(&self) -> &Entries {
        &self.unreadable
    }

    /// The sections: the `current` campaign first, and then the one that was played last.
    pub fn sections(&self, current: Option<&CampaignId>) -> Vec<HistorySection> {
        let campaigns = self.campaigns.iter().cloned().map(Some).chain([None]);
        let mut sections: Vec<HistorySection> = campaigns
            .map(|campaign| HistorySection {
                campaign,
                battles: Vec::new(),
            })
            .collect();
        for battle in &self.battles {
            let is_its = |campaign: &Campaign| Some(&campaign.id) == battle.campaign.as_ref();
            let index = self.campaigns.iter().position(is_its);
            sections[index.unwrap_or(self.campaigns.len())]
                .battles
                .push(battle.clone());
        }
        sections.retain(|section| section.campaign.is_some() || !section.battles.is_empty());
        for section in &mut sections {
            section.battles.sort_by(|a, b| b.time.total_cmp(&a.time));
        }
        sections.sort_by_key(|HistorySection { campaign, battles }| {
            let campaign = campaign.as_ref();
            let is_current = campaign.is_some_and(|campaign| Some(&campaign.id) == current);
            let latest = battles.first().map(|battle| battle.time);
            let latest = latest.or(campaign.map(|campaign| campaign.time));
            Reverse((is_current, latest.unwrap_or(0.0) as i64))
        });
        sections
    }
}
