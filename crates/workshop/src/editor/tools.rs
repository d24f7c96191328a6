//! What can be done with the game as a whole.

use js_sys::Date;
use leptos::prelude::*;
use splatter_design::history::{playtests, playtests_csv};
use splatter_design::{Export, NewGame, Route, Wording};
use splatter_i18n::{msg, t};
use splatter_ui::browser::{FileKind, download};
use splatter_ui::controls::{Chip, CopyBox, CopyButton, Paragraph, aria};
use splatter_ui::use_translator;
use wasm_bindgen_futures::spawn_local;
use web_sys::Url;

use crate::controls::ChipLink;
use crate::handle::{go_to, roller_href, use_workshop};

#[component]
pub(super) fn Tools(name: String) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let has_fault = workshop.select_session(|session| session.fault().is_some());
    let game = move || workshop.peek_session(|session| session.game().clone());
    let export = move |()| {
        if let Some(export) = workshop.peek_session(|session| session.export(&workshop.words))
            && download(&export.name, FileKind::Json, &export.text).is_ok()
            && export.is_outdated
        {
            workshop.notify(msg!("ws.exported-last-legal"));
        }
    };
    let duplicate = move |()| {
        if let Some(game) = game() {
            workshop.create(&NewGame::CopyOf(game));
        }
    };
    let export_playtests = move |()| {
        let Some(game) = game() else { return };
        spawn_local(async move {
            match playtests(&workshop.store(), &game).await {
                Ok(battles) if battles.is_empty() => workshop.notify(msg!("ws.no-playtests")),
                Ok(battles) => {
                    let date = |time: f64| {
                        Date::new(&time.into())
                            .to_json()
                            .as_string()
                            .unwrap_or_default()
                    };
                    let name = Export::of(&game, &workshop.words).name + "-playtests";
                    _ = download(&name, FileKind::Csv, &playtests_csv(&battles, t, date));
                }
                Err(_) => workshop.notify(msg!("ws.playtests-unread")),
            }
        });
    };
    let own_name = name.clone();
    let publish = move |()| {
        if let Some(game) = game() {
            workshop.edit_publication(|app| {
                app.begin_with(&own_name, &workshop.words.text(game.name()));
            });
            go_to(&Route::Publish);
        }
    };
    let is_sharing = RwSignal::new(false);
    view! {
        <div class="chips">
            <ChipLink label=t!(t, "ws.compare") to=Route::Compare(Some(name.clone())) />
            <ChipLink label=t!(t, "ws.stickers") to=Route::Stickers(name) />
            <Chip label=t!(t, "ui.export") on_press=export />
            <Chip label=t!(t, "ws.duplicate") on_press=duplicate />
            <button type="button" class="chip" aria-expanded=aria(is_sharing) on:click=move |_| is_sharing.update(|is| *is = !*is)>
                {t!(t, "ws.share-game")}
            </button>
            <Chip label=t!(t, "ws.export-playtests") on_press=export_playtests />
            <Chip label=t!(t, "ws.publish") on_press=publish />
        </div>
        <Show when=move || is_sharing.get()>
            <GameLink />
        </Show>
        <Show when=move || has_fault.get()>
            <Paragraph class="advice" text=t!(t, "ws.last-legal") />
        </Show>
    }
}

#[component]
fn GameLink() -> impl IntoView {
    let t = use_translator();
    let link = use_workshop().select_session(|session| {
        let here = window().location().href().unwrap_or_default();
        let link = Url::new_with_base(&roller_href(session.game().start()), &here);
        link.map(|link| link.href()).unwrap_or_default()
    });
    view! {
        <CopyBox label=t!(t, "ws.game-link") text=link rows=2 />
        <CopyButton label=t!(t, "ui.copy-link") text=link />
        <Paragraph class="advice" text=t!(t, "ws.game-link-about") />
    }
}
