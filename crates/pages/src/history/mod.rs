//! The history: saved battles, campaigns, luck, the trash and backups.

mod backup;
mod battle;
mod campaign;
mod list;
mod luck;
mod page;
mod trash;

pub(crate) use backup::BackupPage;
pub(crate) use battle::BattlePage;
pub(crate) use campaign::{CampaignPage, NewCampaignPage};
pub(crate) use luck::LuckPage;
pub(crate) use page::HistoryPage;
