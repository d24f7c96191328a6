//! Publish as an app: a form, a preview, and a zip to put on any static host.

mod download;
mod fields;
mod icons;
mod preview;

use leptos::prelude::*;
use splatter_core::{Game, Phrase};
use splatter_design::publish::{Icons, Publication};
use splatter_i18n::{msg, t};
use splatter_site::{Color, Site};
use splatter_ui::controls::{Paragraph, Status, Switch, aria};
use splatter_ui::use_translator;
use wasm_bindgen_futures::spawn_local;

use self::download::download_app;
use self::fields::{ColorField, GameToggles, ImageField, Languages, LineField};
use self::icons::{IconSource, USUAL_ACCENT};
use self::preview::Preview;
use crate::handle::use_workshop;

const MAX_ADDRESS: usize = 400;

#[component]
pub(crate) fn PublishScreen() -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let app = workshop.select(|workspace| workspace.publication().clone());
    let games = workshop.select(|workspace| workspace.publication().games_in(workspace));
    let source = Memo::new(move |_| IconSource::of(&app.read()));
    let drawn = LocalResource::new(move || {
        let source = source.get();
        async { source.draw().await.ok() }
    });
    let icons = Signal::derive(move || drawn.get().flatten());
    view! {
        <div class="page-column wide publish">
            <div class="publish-column">
                <h2>{t!(t, "ws.publish")}</h2>
                <Paragraph text=t!(t, "ws.publish-about") />
                <LineField label=t!(t, "ws.app-name") field=|app| &mut app.name max_length=Site::MAX_NAME />
                <h3>{t!(t, "ws.app-games")}</h3>
                <GameToggles are_built_in=false />
                <details>
                    <summary>{t!(t, "ws.app-built-in-games")}</summary>
                    <GameToggles are_built_in=true />
                </details>
                <Looks app />
                <Addresses app />
            </div>
            <div class="publish-column">
                <Preview app games icons />
                <DownloadButton app games icons />
            </div>
        </div>
    }
}

#[component]
fn Looks(app: Memo<Publication>) -> impl IntoView {
    let t = use_translator();
    let usual_text = Signal::derive(move || {
        let colors = app.read().colors();
        colors
            .page_and_text()
            .map(|(_, text)| text.to_string())
            .unwrap_or_default()
    });
    let checks = Memo::new(move |_| app.read().contrast_checks());
    let checks = move || {
        let lines = checks.get().into_iter().map(|check| {
            view! { <Paragraph class=if check.passes { "advice" } else { "fault" } text=t.format(&check.phrase) /> }
        });
        lines.collect_view()
    };
    view! {
        <h3>{t!(t, "ws.app-looks")}</h3>
        <ImageField label=t!(t, "ws.app-image") remove_label=t!(t, "ws.app-no-image") field=|app| &mut app.image />
        <ImageField label=t!(t, "ws.app-logo") remove_label=t!(t, "ws.app-no-logo") field=|app| &mut app.logo />
        <Paragraph class="advice" text=t!(t, "ws.app-images-about") />
        <ColorField label=t!(t, "ws.app-accent") field=|app| &mut app.accent usual=USUAL_ACCENT.to_owned() />
        <ColorField label=t!(t, "ws.app-background") field=|app| &mut app.background usual=Color::LIGHT_PAGE.to_string() />
        <Show when=move || app.read().background.is_some()>
            <ColorField label=t!(t, "ws.app-text") field=|app| &mut app.text usual=usual_text />
        </Show>
        <div role="status">{checks}</div>
    }
}

#[component]
fn Addresses(app: Memo<Publication>) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    view! {
        <h3>{t!(t, "ws.app-links")}</h3>
        <LineField label=t!(t, "ws.app-address") field=|app| &mut app.address max_length=MAX_ADDRESS placeholder="https://example.org/dice/".to_owned() />
        <LineField label=t!(t, "ws.app-description") field=|app| &mut app.description max_length=Publication::MAX_DESCRIPTION />
        <LineField label=t!(t, "ws.app-home") field=|app| &mut app.home max_length=MAX_ADDRESS />
        <h3>{t!(t, "ws.app-more")}</h3>
        <Languages />
        <Switch
            label=t!(t, "ws.app-workshop")
            beside=Some(t!(t, "ws.app-workshop"))
            is_on=Signal::derive(move || app.read().has_workshop)
            on_toggle=move |is_on| workshop.edit_publication(|app| app.has_workshop = is_on)
        />
        <LineField label=t!(t, "ws.app-id") field=|app| &mut app.id max_length=40 placeholder=Signal::derive(move || app.read().id()) />
        <Paragraph class="advice" text=t!(t, "ws.app-id-about") />
    }
}

#[component]
fn DownloadButton(
    app: Memo<Publication>,
    games: Memo<Vec<Game>>,
    icons: Signal<Option<Icons>>,
) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let obstacles = Memo::new(move |_| app.read().obstacles(&games.read()));
    let status = RwSignal::new(None::<Phrase>);
    let is_busy = RwSignal::new(false);
    let is_disabled = Signal::derive(move || {
        is_busy.get() || !obstacles.read().is_empty() || icons.read().is_none()
    });
    let download = move |_| {
        let Some(icons) = icons
            .get_untracked()
            .filter(|_| !is_disabled.get_untracked())
        else {
            return;
        };
        // From now on a new name must not give the app a new database.
        workshop.edit_publication(|app| app.id = app.id());
        let (app, games) = (app.get_untracked(), games.get_untracked());
        is_busy.set(true);
        status.set(Some(msg!("ws.app-packing")));
        spawn_local(async move {
            let outcome = download_app(workshop, &app, &games, &icons).await;
            status.try_set(Some(outcome.err().unwrap_or(msg!("ws.app-downloaded"))));
            is_busy.try_set(false);
        });
    };
    let listed = move || {
        obstacles
            .get()
            .iter()
            .map(|obstacle| view! { <Paragraph class="fault" text=t.format(obstacle) /> })
            .collect_view()
    };
    view! {
        {listed}
        <button type="button" class="main-button" data-dull=is_disabled aria-disabled=aria(is_disabled) on:click=download>
            {t!(t, "ws.app-download")}
        </button>
        <Status message=status />
    }
}
