//! The controls that the pad shares with the page on which a face is changed.

use leptos::prelude::*;
use splatter_core::Die;
use splatter_i18n::t;
use splatter_ui::art::DieFace;
use splatter_ui::controls::aria;
use splatter_ui::use_translator;

/// A key for each of a die's faces.
#[component]
pub(super) fn Keys(
    die: Die,
    #[prop(optional, into)] is_disabled: Signal<bool>,
    #[prop(into)] on_press: Callback<usize>,
) -> impl IntoView {
    let t = use_translator();
    let keys = die.faces().iter().enumerate().map(|(index, face)| {
        view! {
            <button
                type="button"
                aria-label=t.text(face.term.name())
                aria-disabled=aria(is_disabled)
                on:click=move |_| on_press.run(index)
            >
                <div class="die"><DieFace die=die.clone() index /></div>
            </button>
        }
    });
    view! { <div class="pad-keys" role="group" aria-label=t!(t, "ui.faces")>{keys.collect_view()}</div> }
}

/// A die that has been entered, which is tapped to change its face.
#[component]
pub(super) fn EnteredDie(
    die: Die,
    face: usize,
    #[prop(optional)] was_rerolled: bool,
    #[prop(into)] is_chosen: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let t = use_translator();
    let name = t.text(die.faces()[face].term.name());
    let label = if was_rerolled {
        t!(t, "ui.change-rerolled-die", face = name)
    } else {
        t!(t, "ui.change-die", face = name)
    };
    view! {
        <button
            type="button"
            class="entered-die"
            aria-label=label
            aria-pressed=aria(is_chosen)
            on:click=move |_| on_press.run(())
        >
            <div class="die"><DieFace die index=face /></div>
        </button>
    }
}

/// Chooses `item`, or nothing if it was chosen already.
pub(super) fn toggle<T: PartialEq + Send + Sync + 'static>(chosen: RwSignal<Option<T>>, item: T) {
    chosen.update(|chosen| *chosen = Some(item).filter(|item| chosen.as_ref() != Some(item)));
}
