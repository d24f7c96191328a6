//! The choice of a set of battles, and what can be done with a whole set.

use leptos::prelude::*;
use splatter_design::history::{BattleSet, SetEdit};
use splatter_design::{DeletedSet, numbered};
use splatter_i18n::t;
use splatter_logbook::Deletion;
use splatter_ui::browser::{FileKind, download};
use splatter_ui::controls::{Chip, Paragraph};
use splatter_ui::use_translator;

use super::import::ImportSet;
use super::use_set;
use crate::controls::{Dropdown, Labelled};
use crate::handle::use_workshop;

#[component]
pub(super) fn SetChoice(#[prop(into)] on_import: Callback<()>) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let options = workshop.select(move |workspace| {
        let own = workspace
            .sets()
            .own()
            .iter()
            .map(|own| t.format(&own.set.title()));
        numbered([t!(t, "ws.sample")].into_iter().chain(own))
    });
    let chosen = workshop.select(|workspace| {
        let sets = workspace.sets();
        let open = sets.open().map(|own| &own.id);
        sets.own()
            .iter()
            .position(|own| Some(&own.id) == open)
            .map_or(0, |index| index + 1)
    });
    let choose = move |option: usize| {
        workshop.history.forget();
        workshop.change_sets(|sets, _, _| {
            let own = option
                .checked_sub(1)
                .and_then(|index| sets.own().get(index));
            sets.choose(own.map(|own| own.id.clone()));
            None
        });
    };
    view! {
        <div>
            <Dropdown label=t!(t, "ws.set") options chosen on_choose=choose />
            <ImportSet on_import />
        </div>
    }
}

/// The open set's name, its export and its deletion, and the sets that have been deleted.
#[component]
pub(super) fn SetTools() -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let set = use_set();
    let own = workshop.select(|workspace| workspace.sets().open().map(|own| own.id.clone()));
    let deleted = workshop.select(|workspace| workspace.deleted_sets().to_vec());
    let export = move |()| _ = download("battles", FileKind::Csv, &set.read_untracked().to_csv());
    let delete = move |()| {
        if let Some(id) = own.get_untracked() {
            workshop.delete_set(&id);
        }
    };
    view! {
        <Show when=move || own.read().is_some()>
            <Labelled label=t!(t, "ws.set-name")>
                <input
                    type="text"
                    autocomplete="off"
                    maxlength=BattleSet::MAX_NAME.to_string()
                    prop:value=move || set.read().name.clone()
                    on:change=move |event| workshop.edit_set(SetEdit::Name(event_target_value(&event)))
                />
            </Labelled>
        </Show>
        <div class="chips">
            <Chip label=t!(t, "ws.csv") on_press=export />
            <Show when=move || own.read().is_some()>
                <Chip label=t!(t, "ws.delete-set") on_press=delete />
            </Show>
        </div>
        <Show when=move || !deleted.read().is_empty()>
            <h2>{t!(t, "ws.deleted-sets")}</h2>
            <Paragraph class="advice" text=t!(t, "ws.sets-kept", days = Deletion::DAYS_KEPT) />
        </Show>
        <For each=move || deleted.get() key=|deleted| deleted.deletion.clone() let:deleted>
            <DeletedSetRow deleted />
        </For>
    }
}

#[component]
pub(super) fn DeletedSetRow(deleted: DeletedSet) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let name = t.format(&deleted.own.set.title());
    let label = t!(t, "ws.restore-named", name = name.clone());
    let restore = move |_| {
        workshop.change_sets(|sets, _, _| {
            sets.choose(Some(deleted.own.id.clone()));
            None
        });
        workshop.restore(deleted.deletion.clone());
    };
    view! {
        <div class="counter deleted-game">
            <span>{name}</span>
            <button type="button" class="chip" aria-label=label on:click=restore>{t!(t, "ws.restore")}</button>
        </div>
    }
}
