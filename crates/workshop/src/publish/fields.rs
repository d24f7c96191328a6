//! The controls of the form.

use leptos::prelude::*;
use splatter_design::publish::Publication;
use splatter_design::title;
use splatter_i18n::t;
use splatter_ui::controls::{Chip, FilePicker, Segments, aria};
use splatter_ui::use_translator;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use crate::controls::Labelled;
use crate::handle::use_workshop;
use crate::image::{IMAGE_FILES, redraw};

/// One of the form's fields.
type Field<T> = fn(&mut Publication) -> &mut T;

fn select_field<T: Clone + PartialEq + Send + Sync + 'static>(field: Field<T>) -> Memo<T> {
    use_workshop().select(move |workspace| field(&mut workspace.publication().clone()).clone())
}

#[component]
pub(super) fn LineField(
    label: String,
    field: Field<String>,
    max_length: usize,
    #[prop(optional, into)] placeholder: Signal<String>,
) -> impl IntoView {
    let workshop = use_workshop();
    view! {
        <Labelled label>
            <input
                type="text"
                autocomplete="off"
                maxlength=max_length.to_string()
                placeholder=placeholder
                prop:value=select_field(field)
                on:input=move |event| workshop.edit_publication(|app| *field(app) = event_target_value(&event))
            />
        </Labelled>
    }
}

#[component]
pub(super) fn ColorField(
    label: String,
    field: Field<Option<String>>,
    #[prop(into)] usual: Signal<String>,
) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let color = select_field(field);
    let set = move |color| workshop.edit_publication(|app| *field(app) = color);
    view! {
        <div class="counter">
            <label class="color">
                <span>{label}</span>
                <input
                    type="color"
                    prop:value=move || color.get().unwrap_or_else(|| usual.get())
                    on:input=move |event| set(Some(event_target_value(&event)))
                />
            </label>
            <Show when=move || color.read().is_some()>
                <Chip label=t!(t, "ws.app-usual-color") on_press=move |()| set(None) />
            </Show>
        </div>
    }
}

#[component]
pub(super) fn ImageField(
    label: String,
    remove_label: String,
    field: Field<Option<String>>,
) -> impl IntoView {
    let workshop = use_workshop();
    let image = select_field(field);
    let pick = move |file: File| {
        spawn_local(async move {
            match redraw(&file, Publication::IMAGE_PIXELS).await {
                Ok(image) => workshop.edit_publication(|app| *field(app) = Some(image)),
                Err(refusal) => workshop.notify(refusal),
            }
        });
    };
    view! {
        <div class="chips">
            <FilePicker label accept=IMAGE_FILES on_pick=pick />
            <Show when=move || image.read().is_some()>
                <Chip label=remove_label.clone() on_press=move |()| workshop.edit_publication(|app| *field(app) = None) />
            </Show>
        </div>
    }
}

/// The user's games or the built-in ones, each with its position in the app.
#[component]
pub(super) fn GameToggles(are_built_in: bool) -> impl IntoView {
    let workshop = use_workshop();
    let games = workshop.select(move |workspace| {
        let listed = workspace
            .every_game()
            .filter(|(_, game)| game.is_built_in() == are_built_in && game.part_of().is_none());
        listed
            .map(|(name, game)| (name.to_owned(), title(game, &workshop.words)))
            .collect::<Vec<_>>()
    });
    let toggle = move |(name, label): (String, String)| {
        let own = name.clone();
        let position = workshop.select(move |workspace| {
            let mut games = workspace
                .publication()
                .games
                .iter()
                .filter(|name| workspace.game(name).is_some());
            games.position(|name| *name == own)
        });
        let number = move || {
            position
                .get()
                .map(|index| view! { <span class="pick-place">{index + 1}</span> })
        };
        view! {
            <button
                type="button"
                class="chip"
                aria-pressed=aria(Signal::derive(move || position.get().is_some()))
                on:click=move |_| workshop.edit_publication(|app| app.toggle_game(&name))
            >
                {number}
                {label}
            </button>
        }
    };
    view! { <div class="chips toggles"><For each=move || games.get() key=Clone::clone children=toggle /></div> }
}

/// All the languages, or only one.
#[component]
pub(super) fn Languages() -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let locales = workshop.host().loader.locales();
    let options = [t!(t, "ws.app-all-languages")]
        .into_iter()
        .chain(locales.iter().map(|locale| locale.name.to_owned()));
    let chosen = workshop.select(move |workspace| {
        let only = locales
            .iter()
            .position(|locale| workspace.publication().languages == [locale.tag]);
        only.map_or(0, |index| index + 1)
    });
    let choose = move |index: usize| {
        let only = index
            .checked_sub(1)
            .map(|index| locales[index].tag.to_owned());
        workshop.edit_publication(|app| app.languages = Vec::from_iter(only));
    };
    view! { <Segments label=t!(t, "ui.language") options=options.collect() chosen on_choose=choose /> }
}
