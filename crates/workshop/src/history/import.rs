//! A spreadsheet of battles, by picker, drop or paste.

use js_sys::Uint8Array;
use leptos::ev::ClipboardEvent;
use leptos::html::Div;
use leptos::prelude::*;
use splatter_core::Phrase;
use splatter_design::history::{BattleSet, FileError, Table};
use splatter_i18n::{msg, t};
use splatter_ui::browser::read_text;
use splatter_ui::controls::{Chip, FilePicker, Paragraph, Status, after_render};
use splatter_ui::use_translator;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, HtmlTextAreaElement};

use crate::controls::{Labelled, accept_dropped_files};
use crate::handle::{Workshop, use_workshop};

const SHEET_FILES: &str = ".csv,.tsv,.txt,.xlsx,.xlsm,text/csv,text/plain";

/// The tables in a file, the likeliest to be the battles first.
async fn read_tables(workshop: Workshop, file: &File) -> Result<Vec<Table>, Phrase> {
    let refused = |error: FileError| error.phrase();
    if file.size() > Table::MAX_BYTES as f64 {
        return Err(refused(FileError::TooLarge));
    }
    let name = file.name().to_lowercase();
    if !name.ends_with(".xlsx") && !name.ends_with(".xlsm") {
        let text = read_text(file).await.unwrap_or_default();
        return Ok(vec![Table::read(&text).map_err(refused)?]);
    }
    let read_workbook = (workshop.parts.workbook_reader)()
        .await
        .map_err(|_| msg!("ws.reader-not-loaded"))?;
    let bytes = JsFuture::from(file.array_buffer())
        .await
        .map_err(|_| refused(FileError::Damaged))?;
    let mut tables = read_workbook(&Uint8Array::new(&bytes).to_vec()).map_err(refused)?;
    tables.sort_by_key(|table| std::cmp::Reverse(table.likeness()));
    Ok(tables)
}

#[component]
pub(super) fn ImportSet(on_import: Callback<()>) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let outcome = RwSignal::new(None::<Phrase>);
    let other_sheets = RwSignal::new(Vec::<Table>::new());
    let status_box = NodeRef::<Div>::new();
    Effect::new(move || {
        if workshop.history.deleted.read().is_some() {
            outcome.set(None);
        }
    });
    let add = move |name: &str, table: Table| {
        let set = BattleSet::new(name, table);
        let summary = msg!(
            "ws.set-imported",
            count = set.rows.len(),
            name = set.title()
        );
        workshop.history.forget();
        workshop.change_sets(|sets, now, random| sets.import(set, now, random));
        // `try_set` returns None on success. It fails if the user has left this screen by now.
        if outcome.try_set(Some(summary)).is_none() {
            on_import.run(());
            // On a phone the rows would be below the screen.
            after_render(move || {
                if let Some(status_box) = status_box.try_get_untracked().flatten() {
                    status_box.scroll_into_view();
                }
            });
        }
    };
    let import_file = move |file: File| {
        spawn_local(async move {
            match read_tables(workshop, &file).await {
                Ok(mut tables) => {
                    let name = file.name();
                    add(
                        name.rsplit_once('.').map_or(&name, |(stem, _)| stem),
                        tables.remove(0),
                    );
                    other_sheets.try_set(tables);
                }
                Err(refusal) => _ = outcome.try_set(Some(refusal)),
            }
        });
    };
    // Called on paste and on change, not on input, or each keystroke would make a new set.
    let import_text = move |text: &str| match Table::read(text) {
        Ok(table) => add("", table),
        Err(error) => outcome.set(Some(error.phrase())),
    };
    let paste = move |event: ClipboardEvent| {
        if let Some(text) = event
            .clipboard_data()
            .and_then(|data| data.get_data("text/plain").ok())
        {
            event.prevent_default();
            import_text(&text);
        }
    };
    let import_on_change = move |event| {
        let text = event_target::<HtmlTextAreaElement>(&event).value();
        if !text.trim().is_empty() {
            import_text(&text);
        }
    };
    accept_dropped_files(import_file);

    let sheet = move |table: Table| {
        let label = t!(t, "ws.other-sheet", name = table.name.clone());
        let on_press = move |()| {
            workshop.guard_tap();
            add(&table.name, table.clone());
            other_sheets
                .write()
                .retain(|other| other.name != table.name);
        };
        view! { <Chip label on_press /> }
    };
    view! {
        <div class="chips"><FilePicker label=t!(t, "ws.import-set") accept=SHEET_FILES on_pick=import_file /></div>
        <details class="paste-set">
            <summary>{t!(t, "ws.other-ways")}</summary>
            <Labelled label=t!(t, "ws.paste-set")>
                <textarea rows="2" spellcheck="false" on:paste=paste on:change=import_on_change />
            </Labelled>
            <Paragraph class="advice" text=t!(t, "ws.set-limits", rows = Table::MAX_ROWS, columns = Table::MAX_COLUMNS) />
        </details>
        <div node_ref=status_box><Status message=outcome /></div>
        <div class="chips">
            <For each=move || other_sheets.get() key=|table| table.name.clone() children=sheet />
        </div>
    }
}
