//! The results table: the paste box, the grid, how it is read, and its results.

use leptos::ev::ClipboardEvent;
use leptos::html::Div;
use leptos::prelude::*;
use splatter_core::Phrase;
use splatter_design::{
    GameFile, List, NumberField, PickField, SettingField, SheetError, Switch, TextField,
};
use splatter_i18n::{msg, t};
use splatter_ui::controls::{Chip, after_render};
use splatter_ui::use_translator;

use super::cards::Cards;
use super::fields::{
    AddSteppers, NameInput, NumberStepper, PickOne, SettingSelect, SwitchInput, TextInput,
};
use super::grid::Grid;
use super::guards::Folded;
use crate::controls::Labelled;
use crate::handle::use_workshop;

#[component]
pub(super) fn ChartForm() -> impl IntoView {
    let t = use_translator();
    let dice = use_workshop().select_file(|file, _| file.chart_dice());
    let switches = [Switch::EachSide, Switch::ForbidBelow, Switch::RunsOn];
    view! {
        <PasteableGrid />
        <h2>{t!(t, "ws.reading")}</h2>
        <SettingSelect field=SettingField::ColumnBy label=t!(t, "ws.column-by") />
        <PickOne field=PickField::ChartOf label=t!(t, "ws.column-of") />
        <For each=move || dice.get() key=|dice| *dice let:dice>
            <NumberStepper field=NumberField::PieceDice(dice.0) label=t!(t, "ws.dice-rolled") />
            <NumberStepper field=NumberField::SideCount(dice.1) label=t!(t, "ws.sides") />
        </For>
        <NumberStepper field=NumberField::FirstRow label=t!(t, "ws.first-row") />
        <Folded is_in_use=move |file| switches.into_iter().any(|switch| file.is_on(switch))>
            <SwitchInput switch=Switch::ForbidBelow label=t!(t, "ws.forbid-below") />
            <SwitchInput switch=Switch::RunsOn label=t!(t, "ws.runs-on") />
            <SwitchInput switch=Switch::EachSide label=t!(t, "ws.each-side-rolls") />
            <PickOne field=PickField::ChartRow label=t!(t, "ws.row-by") />
            <TextInput field=TextField::ChartName label=t!(t, "ws.chart-name") />
        </Folded>
        <Cards
            list=List::Results
            title=t!(t, "ws.chart-results")
            add_label=t!(t, "ws.add-tally")
            body=|result| view! { <ResultFields result /> }.into_any()
        />
    }
}

/// A table is taken as soon as it is pasted, into the box or the grid. One with a fault stays in the box to be fixed.
#[component]
fn PasteableGrid() -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let text = RwSignal::new(String::new());
    let fault = RwSignal::new(None::<Phrase>);
    let section = NodeRef::<Div>::new();
    let apply_table = move |table: String| {
        let mut outcome = Ok(false);
        workshop.edit(|session, words| {
            outcome = session.paste_chart(&table, words);
            outcome == Ok(true)
        });
        if outcome == Ok(false) {
            workshop.notify(msg!("ws.same-table"));
        }
        fault.set(outcome.as_ref().err().map(|error| error.phrase()));
        let is_fixable = outcome.is_err_and(|error| error != SheetError::TooLarge);
        text.set(if is_fixable { table } else { String::new() });
        // On a phone the new table, or what is wrong with it, would be behind the odds.
        after_render(move || {
            if let Some(section) = section.try_get_untracked().flatten() {
                section.scroll_into_view();
            }
        });
    };
    let paste = move |event: ClipboardEvent| {
        let pasted = event
            .clipboard_data()
            .and_then(|data| data.get_data("text/plain").ok());
        // Anything shorter is for the one cell or heading.
        if let Some(table) = pasted.filter(|pasted| pasted.trim().contains(['\n', '\r', '\t'])) {
            event.prevent_default();
            apply_table(table);
        }
    };
    view! {
        <div node_ref=section class="pasteable" on:paste=paste>
            <p class="fault" role="alert">{move || fault.get().map(|fault| t.format(&fault))}</p>
            <Labelled label=t!(t, "ws.paste-table")>
                <textarea
                    rows=move || if text.read().is_empty() { "1" } else { "6" }
                    wrap="off"
                    spellcheck="false"
                    autocapitalize="off"
                    prop:value=text
                    on:input=move |event| text.set(event_target_value(&event))
                />
            </Labelled>
            <Show when=move || !text.read().is_empty()>
                <Chip label=t!(t, "ws.use-table") on_press=move |()| apply_table(text.get_untracked()) />
            </Show>
            <Grid />
        </div>
    }
}

#[component]
fn ResultFields(result: usize) -> impl IntoView {
    let t = use_translator();
    let part = List::Results.at(result);
    let adds_any = move |file: &GameFile| {
        let result = file.chart().and_then(|chart| chart.results.get(result));
        result.is_some_and(|result| !result.add.is_empty())
    };
    view! {
        <NameInput part />
        <TextInput field=TextField::Short(result) label=t!(t, "ws.short") />
        <SettingSelect field=SettingField::Winner(result) label=t!(t, "ws.win-for") />
        <Folded is_in_use=adds_any><AddSteppers part /></Folded>
    }
}
