//! Reading and saving campaigns.

use std::rc::Rc;

use splatter_core::Value;

use super::Store;
use crate::campaign::Campaign;
use crate::document::{CampaignDocument, Document};
use crate::key::{CampaignId, Kind};
use crate::storage::StorageError;
use crate::transaction::Transaction;

impl Store {
    /// A campaign. None if it is missing, damaged or from a later release.
    pub async fn campaign(&self, id: &CampaignId) -> Result<Option<Campaign>, StorageError> {
        let document = self
            .read_key(id.as_str())
            .await?
            .get::<CampaignDocument>(id.as_str());
        Ok(document.map(|document| document.into_campaign(id.clone())))
    }

    /// Every campaign that can be read, newest first.
    pub async fn campaigns(&self) -> Result<Vec<Campaign>, StorageError> {
        let found = self.read(Kind::Campaign.range()).await?;
        let mut campaigns: Vec<Campaign> = found
            .entries()
            .filter_map(|(key, value)| {
                Some(CampaignDocument::decode(value)?.into_campaign(CampaignId::parse(key)?))
            })
            .collect();
        campaigns.sort_by(|a, b| a.id.cmp(&b.id));
        Ok(campaigns)
    }

    /// Saves a campaign, unless a later release has taken it over.
    pub async fn save_campaign(&self, campaign: &Campaign) {
        let key = campaign.id.0.clone();
        let keys = vec![key.clone()];
        let document = CampaignDocument::of(campaign);
        let change = move |transaction: &mut Transaction| {
            let stored = transaction.value(&key);
            if *stored == Value::Null || CampaignDocument::decode(stored).is_some() {
                transaction.put(&key, &document);
            }
        };
        self.write(keys, Rc::new(change)).await;
    }
}
