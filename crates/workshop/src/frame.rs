//! The whole workshop: its title, its tabs, and the screen that the address names.

use leptos::prelude::*;
use splatter_design::{Route, Section, Workspace};
use splatter_i18n::t;
use splatter_ui::art::Icon;
use splatter_ui::controls::{Notices, aria, keep_focus};
use splatter_ui::use_translator;

use crate::compare::CompareScreen;
use crate::editor::EditorScreen;
use crate::handle::use_workshop;
use crate::history::HistoryScreen;
use crate::library::LibraryScreen;
use crate::publish::PublishScreen;
use crate::stickers::StickersScreen;

#[component]
pub(crate) fn Frame() -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let route = workshop.select(Workspace::route);
    let notice = Memo::new(move |_| {
        let notice = workshop.notice.get();
        notice.map(|notice| t.format(&notice)).unwrap_or_default()
    });
    let keep_focus = keep_focus();
    let fixed_theme = workshop.host().fixed_theme();
    view! {
        <div
            class="roller workshop"
            data-theme=workshop.select(move |workspace| fixed_theme.unwrap_or(workspace.theme()).name())
            on:keydown=move |key| keep_focus(&key)
            on:click:capture=move |click| workshop.filter_click(&click)
        >
            <Header />
            <For each=move || [route.get()] key=Route::clone children=screen />
            <Notices text=notice />
        </div>
    }
}

fn screen(route: Route) -> AnyView {
    match route {
        Route::Library => view! { <LibraryScreen /> }.into_any(),
        Route::Editor(name) => view! { <EditorScreen name /> }.into_any(),
        Route::Stickers(name) => view! { <StickersScreen name /> }.into_any(),
        Route::Compare(name) => view! { <CompareScreen name /> }.into_any(),
        Route::History(name) => view! { <HistoryScreen name /> }.into_any(),
        Route::Publish => view! { <PublishScreen /> }.into_any(),
    }
}

#[component]
fn Header() -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let warning = Memo::new(move |_| {
        if workshop.has_unsaved.get() {
            t!(t, "ui.not-saving")
        } else {
            String::new()
        }
    });
    view! {
        <div class="top">
            <a class="icon-button" href="./" aria-label=t!(t, "ws.to-roller")><Icon name="back" /></a>
            <h1>{t!(t, "ui.workshop")}</h1>
            <nav class="tabs">
                <SectionLink section=Section::Games label=t!(t, "ui.games") />
                <SectionLink section=Section::Compare label=t!(t, "ws.compare") />
                <SectionLink section=Section::History label=t!(t, "ws.history") />
            </nav>
            <p class="unsaved" role="alert">{warning}</p>
        </div>
    }
}

#[component]
fn SectionLink(section: Section, label: String) -> impl IntoView {
    let workshop = use_workshop();
    let href = workshop.select(move |workspace| workspace.route().to_section(section).href());
    let is_current = workshop.select(move |workspace| workspace.route().section() == section);
    view! { <a href=href aria-current=aria(is_current)>{label}</a> }
}
