//! A part's picture and colour.

use leptos::prelude::*;
use splatter_design::{List, Part, Wording};
use splatter_i18n::t;
use splatter_ui::controls::Chip;
use splatter_ui::use_translator;

use super::fields::NameInput;
use crate::controls::Dropdown;
use crate::handle::use_workshop;

/// The colours that `dice.css` gives to a die, and to what is drawn on it.
const PLAIN_DIE: &str = "#faf3de";
const PLAIN_INK: &str = "#211e1b";

/// A part's name, picture and colour.
#[component]
pub(super) fn Looks(part: Part) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let art = workshop.select_file(move |file, _| file.term(part)?.art.clone());
    let choose = move |art: String| workshop.commit(|file, _| file.set_art(part, &art));
    view! {
        <NameInput part />
        <PictureDropdown label=t!(t, "ws.picture") art on_choose=choose />
        <ColorInput part />
    }
}

/// A choice among the built-in pictures. For none, `on_choose` is given an empty string.
#[component]
pub(super) fn PictureDropdown(
    label: String,
    art: Memo<Option<String>>,
    #[prop(into)] on_choose: Callback<String>,
) -> impl IntoView {
    let mut pictures = use_workshop().words.pictures();
    pictures.insert(0, (String::new(), t!(use_translator(), "ws.no-picture")));
    let (arts, options): (Vec<String>, Vec<String>) = pictures.into_iter().unzip();
    let arts = StoredValue::new(arts);
    let chosen = Memo::new(move |_| {
        let art = art.get().unwrap_or_default();
        let index = arts.read_value().iter().position(|known| *known == art);
        index.unwrap_or(0)
    });
    let choose = move |index: usize| {
        on_choose.run(arts.read_value().get(index).cloned().unwrap_or_default());
    };
    view! { <Dropdown label options chosen on_choose=choose /> }
}

#[component]
pub(super) fn ColorInput(part: Part) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let color = workshop.select_file(move |file, _| file.term(part)?.color.clone());
    let plain = if part.list == List::Dice {
        PLAIN_DIE
    } else {
        PLAIN_INK
    };
    let set = move |color: Option<&str>| workshop.edit(|session, _| session.set_color(part, color));
    view! {
        <div class="counter">
            <label class="color">
                <span>{t!(t, "ws.color")}</span>
                <input
                    type="color"
                    prop:value=move || color.get().unwrap_or_else(|| plain.to_owned())
                    on:input=move |event| set(Some(&event_target_value(&event)))
                />
            </label>
            <Show when=move || color.read().is_some()>
                <Chip label=t!(t, "ws.plain-color") on_press=move |()| set(None) />
            </Show>
        </div>
    }
}
