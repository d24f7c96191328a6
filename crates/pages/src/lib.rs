//! The pages that open over the battle. They are downloaded when the first one is opened.

#![allow(unreachable_pub, reason = "`#[component]` makes its items `pub`")]
#![allow(clippy::needless_pass_by_value, reason = "a component owns its props")]

mod app_menu;
mod history;
mod odds;
mod refusal;
mod replay;
mod roller;
mod sharing;
mod table;

use leptos::prelude::*;
use splatter_session::{AppPage, Page};
use splatter_ui::controls::FORM_STYLES;
use splatter_ui::{Pages, use_session, use_translator};

use crate::app_menu::AppMenuPage;
use crate::history::{
    BackupPage, BattlePage, CampaignPage, HistoryPage, LuckPage, NewCampaignPage,
};
use crate::odds::OddsPage;
use crate::roller::{AboutPage, GamesPage, MenuPage, QuickEntryPage, RulesPage, WorksheetPage};
use crate::sharing::{EmbedPage, LinkPage, PasteLinkPage, SharePage};
use crate::table::{FaceToFace, FacesPage, RealDicePage};

const ROLLER_STYLES: &str = include_str!(concat!(env!("OUT_DIR"), "/pages.css"));
const APP_STYLES: &str = include_str!(concat!(env!("OUT_DIR"), "/app.css"));

/// The pages that every roller has.
pub fn for_widget() -> Pages {
    Pages {
        page: widget_page,
        face_to_face: || ().into_any(),
        styles: &[FORM_STYLES, ROLLER_STYLES],
    }
}

/// Those, and the history, sharing and play at the table.
pub fn for_app() -> Pages {
    Pages {
        page: app_page,
        face_to_face: || view! { <FaceToFace /> }.into_any(),
        styles: &[FORM_STYLES, ROLLER_STYLES, APP_STYLES],
    }
}

#[deny(clippy::wildcard_enum_match_arm)]
fn widget_page(page: Page) -> AnyView {
    match page {
        Page::Games => view! { <GamesPage /> }.into_any(),
        Page::Rules => view! { <RulesPage /> }.into_any(),
        Page::Odds => view! { <OddsPage /> }.into_any(),
        Page::About => view! { <AboutPage /> }.into_any(),
        Page::QuickEntry => view! { <QuickEntryPage /> }.into_any(),
        Page::Worksheet(side) => view! { <WorksheetPage side /> }.into_any(),
        // Nothing in a widget leads to a page of the app.
        Page::Menu | Page::App(_) => view! { <MenuPage /> }.into_any(),
    }
}

#[deny(clippy::wildcard_enum_match_arm)]
fn app_page(page: Page) -> AnyView {
    // The embed builder's preview is a widget inside the app.
    if use_session().peek(|session| session.is_widget()) {
        return widget_page(page);
    }
    let page = match page {
        Page::App(page) => page,
        Page::Menu => return view! { <AppMenuPage /> }.into_any(),
        Page::Games
        | Page::Rules
        | Page::Odds
        | Page::About
        | Page::QuickEntry
        | Page::Worksheet(_) => {
            return widget_page(page);
        }
    };
    if !matches!(page, AppPage::RealDice | AppPage::Faces) {
        // The others may show battles of any game, whose sides have other names.
        provide_context(use_translator().for_game(None));
    }
    match page {
        AppPage::RealDice => view! { <RealDicePage /> }.into_any(),
        AppPage::Faces => view! { <FacesPage /> }.into_any(),
        AppPage::History => view! { <HistoryPage /> }.into_any(),
        AppPage::Battle(id) => view! { <BattlePage id /> }.into_any(),
        AppPage::NewCampaign => view! { <NewCampaignPage /> }.into_any(),
        AppPage::Campaign(id) => view! { <CampaignPage id /> }.into_any(),
        AppPage::Luck(campaign) => view! { <LuckPage campaign /> }.into_any(),
        AppPage::Backup => view! { <BackupPage /> }.into_any(),
        AppPage::Share(battle) => view! { <SharePage battle /> }.into_any(),
        AppPage::PasteLink => view! { <PasteLinkPage /> }.into_any(),
        AppPage::Link(text) => view! { <LinkPage text /> }.into_any(),
        AppPage::Embed => view! { <EmbedPage /> }.into_any(),
    }
}
