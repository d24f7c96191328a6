//! The pages that every roller has, the widget included.

mod about;
mod games;
mod menu;
mod quick_entry;
mod rules;
mod settings;
mod worksheet;

pub(crate) use about::AboutPage;
pub(crate) use games::{GamesPage, WorkshopLink};
pub(crate) use menu::{EditorLink, MenuLink, MenuPage};
pub(crate) use quick_entry::QuickEntryPage;
pub(crate) use rules::RulesPage;
pub(crate) use settings::{
    DisplaySettings, HideOddsSwitch, LanguageChoice, SettingSwitch, ThemeChoice,
};
pub(crate) use worksheet::WorksheetPage;
