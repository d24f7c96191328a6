//! The worksheet for one side's strength.

use leptos::prelude::*;
use splatter_core::{Amount, Phrase, Side, Worksheet};
use splatter_i18n::{msg, t};
use splatter_session::{Event, NumberRange, WorksheetEdit, WorksheetTable};
use splatter_ui::art::Icon;
use splatter_ui::controls::{IconButton, LinkButton, NumberInput, Paragraph, TapGuard, aria};
use splatter_ui::{PageLayout, use_session, use_translator};

/// The words of one of the two tables.
struct Labels {
    name: Phrase,
    hint: Phrase,
    numbers: Vec<Phrase>,
    add: Phrase,
}

fn labels(table: WorksheetTable) -> Labels {
    match table {
        WorksheetTable::Troops => Labels {
            name: msg!("ui.troops"),
            hint: msg!("ui.troops-hint"),
            numbers: vec![msg!("ui.figures"), msg!("ui.points")],
            add: msg!("ui.add-troops"),
        },
        WorksheetTable::Factors => Labels {
            name: msg!("ui.factor"),
            hint: msg!("ui.factor-hint"),
            numbers: vec![msg!("ui.times")],
            add: msg!("ui.add-factor"),
        },
    }
}

#[component]
pub(crate) fn WorksheetPage(side: Side) -> impl IntoView {
    let t = use_translator();
    view! {
        <PageLayout title=t!(t, "ui.worksheet-of", side = side)>
            <Table side table=WorksheetTable::Troops />
            <Table side table=WorksheetTable::Factors />
            <RestoreLine side />
            <Total side />
        </PageLayout>
    }
}

#[component]
fn Table(side: Side, table: WorksheetTable) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let Labels {
        name, numbers, add, ..
    } = labels(table);
    let len = session.select(move |session| table.len(&session.worksheet(side)));
    let headings = [name]
        .into_iter()
        .chain(numbers)
        .map(|label| view! { <span>{t.format(&label)}</span> });
    view! {
        <div class="sheet-line sheet-labels" hidden=move || len.get() == 0>{headings.collect_view()}</div>
        <For each=move || 0..len.get() key=|index| *index let:index>
            <Line side table index />
        </For>
        <button
            type="button"
            class="chip"
            hidden={move || len.get() >= Worksheet::MAX_LINES}
            on:click=move |_| session.send(Event::EditWorksheet(side, WorksheetEdit::Add(table)))
        >
            <Icon name="plus" />
            {t.format(&add)}
        </button>
    }
}

#[component]
fn Line(side: Side, table: WorksheetTable, index: usize) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let Labels {
        name,
        hint,
        numbers,
        ..
    } = labels(table);
    let numbered = move |label: Phrase| msg!("ui.line", label = label, number = index + 1);
    let edit = move |edit| session.send(Event::EditWorksheet(side, edit));
    let text = session.select(move |session| {
        let sheet = session.worksheet(side);
        table
            .line(&sheet, index)
            .map(|(name, _)| name.to_owned())
            .unwrap_or_default()
    });
    let numbers = numbers.into_iter().enumerate().map(move |(column, label)| {
        let range = session.select(move |session| {
            let amount = table
                .line(&session.worksheet(side), index)
                .map(|(_, numbers)| numbers[column]);
            NumberRange::of_amount(amount.unwrap_or_default())
        });
        let on_change = move |value: i32| {
            edit(WorksheetEdit::Number(
                table,
                index,
                column,
                Amount::from_thousandths(value.into()),
            ));
        };
        view! { <NumberInput label=t.format(&numbered(label)) range on_change /> }
    });
    let taps = expect_context::<TapGuard>();
    let remove = move |()| {
        taps.guard();
        edit(WorksheetEdit::Remove(table, index));
    };
    view! {
        <div class="sheet-line">
            <input
                type="text"
                maxlength=Worksheet::MAX_NAME.to_string()
                aria-label=t.format(&numbered(name.clone()))
                placeholder=t.format(&hint)
                prop:value=text
                on:input=move |event| edit(WorksheetEdit::Name(table, index, event_target_value(&event)))
            />
            {numbers.collect_view()}
            <IconButton
                icon="close"
                label=t!(t, "ui.remove-line", label = numbered(name))
                on_press=remove
            />
        </div>
    }
}

#[component]
fn RestoreLine(side: Side) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    view! {
        <LinkButton
            label=t!(t, "ui.restore-line")
            hidden=session.select(move |session| !session.can_restore_line(side))
            on_press=move |()| session.send(Event::RestoreLine)
        />
    }
}

#[component]
fn Total(side: Side) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let strength = session.select(move |session| session.worksheet(side).strength());
    let has_none = Signal::derive(move || strength.get().is_none());
    let label = move || match strength.get() {
        Some(strength) => t!(t, "ui.use-strength", strength = strength),
        None => t!(t, "ui.no-strength", max = Amount::MAX),
    };
    let remark = session.select(move |session| {
        session
            .worksheet_remark(side)
            .map(|remark| t.format(&remark))
    });
    view! {
        {move || remark.get().map(|text| view! { <Paragraph class="note" text /> })}
        <button
            type="button"
            class="main-button sheet-total"
            data-dull=has_none
            data-long=has_none
            aria-disabled=aria(has_none)
            on:click=move |_| session.send(Event::UseStrength(side))
        >
            {label}
        </button>
    }
}
