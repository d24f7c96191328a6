//! The history as its page lists it: battles under their campaigns.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use crate::campaign::Campaign;
use crate::key::CampaignId;
use crate::storage::Entries;
use crate::store::ScanBatch;
use crate::summary::BattleSummary;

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
    campaigns: BTreeMap<CampaignId, Campaign>,
    battles: Vec<Arc<BattleSummary>>,
    unreadable: Entries,
}

impl History {
    /// A history that knows its campaigns, which a scan would reach only after every battle.
    pub fn new(campaigns: Vec<Campaign>) -> History {
        let mut history = History::default();
        history.add(ScanBatch {
            campaigns,
            ..ScanBatch::default()
        });
        history
    }

    /// Takes in a batch, which is quickest from [`Store::scan_history`](crate::Store::scan_history).
    pub fn add(&mut self, batch: ScanBatch) {
        for campaign in batch.campaigns {
            self.campaigns.insert(campaign.id.clone(), campaign);
        }
        let replayed = batch.battles.into_iter().map(BattleSummary::from);
        self.battles
            .extend(replayed.chain(batch.summaries).map(Arc::new));
        self.unreadable.extend(batch.unreadable);
    }

    /// The values that are damaged or from a later release.
    pub fn unreadable(&self) -> &Entries {
        &self.unreadable
    }

    /// The sections: the `current` campaign first, and then the one that was played last.
    pub fn sections(&self, current: Option<&CampaignId>) -> Vec<HistorySection> {
        let campaigns = self.campaigns.values().cloned().map(Some).chain([None]);
        let mut sections: Vec<HistorySection> = campaigns
            .map(|campaign| HistorySection {
                campaign,
                battles: Vec::new(),
            })
            .collect();
        let ids: Vec<&CampaignId> = self.campaigns.keys().collect();
        for battle in &self.battles {
            let campaign = battle.campaign.as_ref();
            let index = campaign.and_then(|id| ids.binary_search(&id).ok());
            sections[index.unwrap_or(ids.len())]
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
