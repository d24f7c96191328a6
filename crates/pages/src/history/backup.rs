//! Everything as a file, out and in.

use leptos::prelude::*;
use splatter_core::Phrase;
use splatter_i18n::{msg, t};
use splatter_logbook::{Export, MAX_EXPORT_BYTES, Refusal, Store};
use splatter_session::Event;
use splatter_session::display::import_outcome;
use splatter_ui::browser::{FileKind, download, read_text};
use splatter_ui::controls::{Chip, FilePicker, JSON_FILES, Paragraph, Status};
use splatter_ui::{PageLayout, SessionHandle, use_session, use_translator};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use crate::refusal::{Input, explain};

#[component]
pub(crate) fn BackupPage() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let exported = RwSignal::new(None);
    let imported = RwSignal::new(None);
    let on_export = move |()| {
        spawn_local(async move {
            exported.try_set(Some(export(&session.store()).await));
        });
    };
    let on_pick = move |file| {
        imported.set(Some(msg!("ui.reading")));
        spawn_local(async move {
            imported.try_set(Some(import(session, &file).await));
        });
    };
    view! {
        <PageLayout title=t!(t, "ui.backup")>
            <h2>{t!(t, "ui.export")}</h2>
            <Paragraph text=t!(t, "ui.export-about") />
            <Chip label=t!(t, "ui.export-all") on_press=on_export />
            <Status message=exported />
            <h2>{t!(t, "ui.import")}</h2>
            <Paragraph text=t!(t, "ui.import-about") />
            <FilePicker label=t!(t, "ui.import-file") accept=JSON_FILES on_pick />
            <Status message=imported />
            <Persistence />
        </PageLayout>
    }
}

/// Whether the browser has agreed to keep what is stored.
#[component]
fn Persistence() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let is_persistent = LocalResource::new(move || {
        let request = session
            .host()
            .device
            .as_ref()
            .map(|device| device.request_persistence());
        async move { Some(request?.await) }
    });
    move || {
        let text = if is_persistent.get()?? {
            t!(t, "ui.persistent")
        } else {
            t!(t, "ui.not-persistent")
        };
        Some(view! { <Paragraph class="advice" text /> })
    }
}

async fn export(store: &Store) -> Phrase {
    let backup = store.export().await;
    let files = backup.files.len();
    let outcome = (1..).zip(&backup.files).try_for_each(|(number, text)| {
        let name = match files {
            1 => "flag-and-splatter".into(),
            _ => format!("flag-and-splatter-{number}-of-{files}"),
        };
        download(&name, FileKind::Json, text)
    });
    match outcome {
        Ok(()) if backup.is_complete && files > 1 => {
            msg!(
                "ui.exported-in-parts",
                count = backup.battles,
                files = files
            )
        }
        Ok(()) if backup.is_complete => msg!("ui.exported", count = backup.battles),
        Ok(()) => msg!("ui.exported-unsaved", count = backup.battles),
        Err(_) => msg!("ui.not-exported"),
    }
}

async fn import(session: SessionHandle, file: &File) -> Phrase {
    // UTF-16 takes twice the bytes.
    let export = if file.size() > 2.0 * MAX_EXPORT_BYTES as f64 {
        Err(Refusal::TooLarge)
    } else {
        Export::read(&read_text(file).await.unwrap_or_default())
    };
    let export = match export {
        Ok(export) => export,
        Err(refusal) => return explain(&refusal, Input::File),
    };
    let Ok(summary) = session.store().import(export).await else {
        return msg!("ui.not-changed");
    };
    session.send(if summary.settings > 0 {
        Event::Imported
    } else {
        Event::StoreChanged
    });
    import_outcome(&summary)
}
