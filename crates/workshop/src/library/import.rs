//! A game file, by picker, drop or paste.

use leptos::prelude::*;
use splatter_core::Phrase;
use splatter_design::{ImportError, MAX_IMPORT_BYTES};
use splatter_i18n::t;
use splatter_ui::browser::read_text;
use splatter_ui::controls::{FilePicker, JSON_FILES};
use splatter_ui::use_translator;
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlTextAreaElement};

use crate::controls::{Labelled, accept_dropped_files};
use crate::handle::use_workshop;

#[component]
pub(super) fn ImportForm() -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let outcome = RwSignal::new(Vec::<Phrase>::new());
    let import_file = move |file: File| {
        if file.size() > MAX_IMPORT_BYTES as f64 {
            outcome.set(vec![ImportError::TooLarge.phrase()]);
            return;
        }
        spawn_local(async move {
            let text = read_text(&file).await.unwrap_or_default();
            // The user may have left this screen by now.
            outcome.try_set(workshop.import(&text));
        });
    };
    let game_count = move || workshop.peek(|workspace| workspace.every_game().count());
    let has_added_game = StoredValue::new(false);
    let import_pasted = move |event| {
        let field = event_target::<HtmlTextAreaElement>(&event);
        if field.value().trim().is_empty() {
            // An error goes with its text. Word of a new game stays, since one paste can fire many events.
            if !has_added_game.get_value() {
                outcome.set(Vec::new());
            }
            return;
        }
        let count_before = game_count();
        outcome.set(workshop.import(&field.value()));
        has_added_game.set_value(game_count() > count_before);
        // Left there, the text would make another game at each key that is typed into it.
        if has_added_game.get_value() {
            field.set_value("");
        }
    };
    accept_dropped_files(import_file);

    let sentences = move || {
        let sentences: Vec<String> = outcome.read().iter().map(|one| t.format(one)).collect();
        sentences.join(" ")
    };
    view! {
        <h2>{t!(t, "ui.import")}</h2>
        <FilePicker label=t!(t, "ws.import") accept=JSON_FILES on_pick=import_file />
        <Labelled label=t!(t, "ws.paste")>
            <textarea rows="2" spellcheck="false" on:input=import_pasted />
        </Labelled>
        <div class="outcome" data-shown=move || !outcome.read().is_empty()>
            <p class="status" role="status">{sentences}</p>
        </div>
    }
}
