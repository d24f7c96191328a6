//! Controls that each show and edit one field of the file.

use leptos::prelude::*;
use splatter_design::{Id, List, NumberField, Part, PickField, SettingField, Switch, TextField};
use splatter_i18n::t;
use splatter_ui::controls::{Switch as SwitchButton, aria};
use splatter_ui::use_translator;

use crate::controls::{Counter, Dropdown, Labelled};
use crate::handle::use_workshop;

/// The index and the label of each entry of a list, as keys for controls that are named after them.
pub(super) fn use_labels(list: List) -> Memo<Vec<(usize, String)>> {
    use_workshop().select_file(move |file, language| {
        let labels = file.terms(list).into_iter();
        labels
            .map(|term| term.label(language))
            .enumerate()
            .collect()
    })
}

#[component]
pub(super) fn TextInput(field: TextField, label: String) -> impl IntoView {
    let workshop = use_workshop();
    let text = workshop.select_file(move |file, language| file.text(field, language).to_owned());
    let take_text = move |event| {
        let text = event_target_value(&event);
        workshop.edit(|session, words| session.set_text(field, &text, words));
    };
    let max_length = field.max_length().to_string();
    let control = if field.is_prose() {
        view! { <textarea rows="3" autocomplete="off" maxlength=max_length prop:value=text on:input=take_text /> }
            .into_any()
    } else {
        view! { <input type="text" autocomplete="off" maxlength=max_length prop:value=text on:input=take_text /> }
            .into_any()
    };
    view! { <Labelled label>{control}</Labelled> }
}

#[component]
pub(super) fn NameInput(part: Part) -> impl IntoView {
    view! { <TextInput field=TextField::Name(part) label=t!(use_translator(), "ws.name") /> }
}

/// It is hidden while the file has no such number.
#[component]
pub(super) fn NumberStepper(field: NumberField, label: String) -> impl IntoView {
    let workshop = use_workshop();
    let number = workshop.select_file(move |file, _| file.number(field));
    let set = move |value: i32| {
        workshop.edit(|session, words| session.set_number(field, value, words));
    };
    view! { <Counter label number on_change=set /> }
}

/// What a rule or a chart's result adds to each tally.
#[component]
pub(super) fn AddSteppers(part: Part) -> impl IntoView {
    let t = use_translator();
    let tallies = use_labels(List::Tallies);
    let stepper = move |(tally, name): (usize, String)| {
        view! { <NumberStepper field=NumberField::Add { part, tally } label=t!(t, "ws.adds", name = name) /> }
    };
    view! { <For each=move || tallies.get() key=Clone::clone children=stepper /> }
}

/// It is hidden while the switch has no meaning.
#[component]
pub(super) fn SwitchInput(switch: Switch, label: String) -> impl IntoView {
    let workshop = use_workshop();
    let is_on = workshop.select_file(move |file, _| file.is_on(switch));
    let set = move |on: bool| workshop.commit(|file, _| file.set_switch(switch, on));
    let exists = workshop.select_file(move |file, _| file.has_switch(switch));
    view! {
        <Show when=move || exists.get()>
            <SwitchButton label=label.clone() beside=Some(label.clone()) is_on on_toggle=set />
        </Show>
    }
}

/// It is hidden while the field has no meaning.
#[component]
pub(super) fn SettingSelect(field: SettingField, label: String) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let settings = workshop.select_file(move |file, language| file.settings(field, language));
    let options = Memo::new(move |_| {
        let settings = settings.read();
        settings
            .iter()
            .map(|(setting, _)| t.format(&setting.phrase()))
            .collect::<Vec<_>>()
    });
    let chosen = Memo::new(move |_| {
        settings
            .read()
            .iter()
            .position(|(_, is_chosen)| *is_chosen)
            .unwrap_or(0)
    });
    let choose = move |index: usize| {
        if let Some((setting, _)) = settings.get_untracked().get(index) {
            workshop.edit(|session, _| session.choose(field, setting));
        }
    };
    view! {
        <Show when=move || !settings.read().is_empty()>
            <Dropdown label=label.clone() options chosen on_choose=choose />
        </Show>
    }
}

/// Picks one thing, or none where the field may be empty. It is hidden while there is nothing to pick.
#[component]
pub(super) fn PickOne(field: PickField, label: String) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let picks = workshop.select_file(move |file, language| file.picks(field, language));
    let none = (field.limit().min == 0).then(|| match field {
        PickField::RuleSum(_) => t!(t, "ws.no-sum"),
        _ => t!(t, "ws.any"),
    });
    let first_pick = usize::from(none.is_some());
    let options = Memo::new(move |_| {
        let labels = picks.get().into_iter().map(|pick| pick.label);
        none.clone().into_iter().chain(labels).collect::<Vec<_>>()
    });
    let chosen = Memo::new(move |_| {
        let picked = picks.read().iter().position(|pick| pick.position.is_some());
        picked.map_or(0, |index| index + first_pick)
    });
    let choose = move |option: usize| {
        let index = option.checked_sub(first_pick);
        let id = index.and_then(|index| Some(picks.read_untracked().get(index)?.id.clone()));
        workshop.commit(|file, _| file.select(field, id));
    };
    view! {
        <Show when=move || !picks.read().is_empty()>
            <Dropdown label=label.clone() options chosen on_choose=choose />
        </Show>
    }
}

/// Picks several things. It is hidden while there is nothing to pick.
#[component]
pub(super) fn PickMany(field: PickField, label: String) -> impl IntoView {
    let workshop = use_workshop();
    let picks = workshop.select_file(move |file, language| file.picks(field, language));
    let toggle = move |id: Id, label: String| {
        let own = id.clone();
        let position =
            Signal::derive(move || picks.read().iter().find(|pick| pick.id == own)?.position);
        let is_picked = Signal::derive(move || position.get().is_some());
        let rank = move || {
            let position = position.get().filter(|_| field.is_ordered())?;
            Some(view! { <span class="pick-place">{position + 1}</span> })
        };
        let press = move |_| workshop.commit(|file, _| file.toggle(field, &id));
        view! { <button type="button" class="chip" aria-pressed=aria(is_picked) on:click=press>{rank}{label}</button> }
    };
    view! {
        <div class="text-box" hidden=move || picks.read().is_empty()>
            <span>{label.clone()}</span>
            <div class="chips toggles" role="group" aria-label=label>
                <For
                    each=move || picks.get()
                    key=|pick| (pick.id.clone(), pick.label.clone())
                    children=move |pick| toggle(pick.id, pick.label)
                />
            </div>
        </div>
    }
}
