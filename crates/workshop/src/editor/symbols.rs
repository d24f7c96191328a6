//! What each symbol is called, and how it looks.

use leptos::prelude::*;
use splatter_design::{FACE_PIXELS, List, Part, Switch, TextField, Wording};
use splatter_i18n::t;
use splatter_ui::art::{Art, is_picture};
use splatter_ui::controls::{Chip, FilePicker, aria};
use splatter_ui::use_translator;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use super::cards::Cards;
use super::fields::{SwitchInput, TextInput};
use super::looks::ColorInput;
use crate::controls::Labelled;
use crate::handle::use_workshop;
use crate::image::{IMAGE_FILES, redraw};

#[component]
pub(super) fn SymbolCards() -> impl IntoView {
    let t = use_translator();
    view! {
        <Cards
            list=List::Symbols
            title=t!(t, "ws.symbols")
            add_label=t!(t, "ws.add-symbol")
            body=|index| view! { <SymbolFields part=List::Symbols.at(index) /> }.into_any()
        />
    }
}

#[component]
fn SymbolFields(part: Part) -> impl IntoView {
    let t = use_translator();
    view! {
        <TextInput field=TextField::Name(part) label=t!(t, "ws.symbol-name") />
        <Palette part />
        <LettersInput part />
        <SwitchInput switch=Switch::Outline(part) label=t!(t, "ws.outline") />
        <ColorInput part />
        <ImageButtons part />
    }
}

#[component]
fn Palette(part: Part) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let shown = workshop.select_file(move |file, _| {
        let term = file.term(part).filter(|term| term.image.is_none())?;
        Some(term.art_or_id().to_owned())
    });
    let tiles = workshop.words.pictures().into_iter().map(|(art, name)| {
        let art = StoredValue::new(art);
        let is_shown = Signal::derive(move || shown.get() == Some(art.get_value()));
        let choose = move |_| workshop.commit(|file, _| file.set_art(part, &art.read_value()));
        view! {
            <button type="button" aria-label=name aria-pressed=aria(is_shown) on:click=choose>
                <Art name=art.get_value() />
            </button>
        }
    });
    view! { <div class="palette" role="group" aria-label=t!(t, "ws.picture")>{tiles.collect_view()}</div> }
}

#[component]
fn LettersInput(part: Part) -> impl IntoView {
    let workshop = use_workshop();
    let letters = workshop.select_file(move |file, _| {
        let art = file.term(part).and_then(|term| term.art.clone());
        art.filter(|art| !is_picture(art)).unwrap_or_default()
    });
    let take_letters = move |event| {
        workshop.edit(|session, _| session.set_letters(part, &event_target_value(&event)));
    };
    view! {
        <Labelled label=t!(use_translator(), "ws.letters")>
            <input type="text" maxlength="4" prop:value=letters on:input=take_letters />
        </Labelled>
    }
}

#[component]
fn ImageButtons(part: Part) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let has_image = workshop
        .select_file(move |file, _| file.term(part).is_some_and(|term| term.image.is_some()));
    let upload = move |picked: File| {
        // By the time that the image is ready the symbol may have moved, or another game may be open.
        let ids = workshop.peek_session(|session| {
            let file = session.file();
            Some((file.head.id.clone(), file.term(part)?.id.clone()))
        });
        let Some((game, symbol)) = ids.flatten() else {
            return;
        };
        spawn_local(async move {
            match redraw(&picked, FACE_PIXELS).await {
                Ok(image) => workshop.commit(|file, _| {
                    if file.head.id == game
                        && let Some(part) = file.find(part.list, &symbol)
                    {
                        file.set_image(part, Some(image));
                    }
                }),
                Err(cause) => workshop.notify(cause),
            }
        });
    };
    let remove = move |()| workshop.commit(|file, _| file.set_image(part, None));
    view! {
        <div class="chips">
            <FilePicker label=t!(t, "ws.upload") accept=IMAGE_FILES on_pick=upload />
            <Show when=move || has_image.get()>
                <Chip label=t!(t, "ws.remove-image") on_press=remove />
            </Show>
        </div>
    }
}
