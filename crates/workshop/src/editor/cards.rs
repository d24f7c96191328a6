//! A list in the file, as cards of which one is open.

use leptos::prelude::*;
use splatter_design::{EditSession, List, Part, TextField};
use splatter_i18n::{Translator, isolate, msg, t};
use splatter_ui::art::Icon;
use splatter_ui::controls::{Chip, aria};
use splatter_ui::use_translator;

use crate::handle::use_workshop;

#[component]
pub(super) fn Cards(
    list: List,
    title: String,
    add_label: String,
    /// What the open card holds, given its index.
    body: fn(usize) -> AnyView,
) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let headings = workshop.select_session(move |session| headings(session, list, t));
    let can_add = workshop.select_file(move |file, _| file.can_add(list));
    let starts_open = list == List::Dice || headings.read_untracked().len() == 1;
    let just_added = workshop
        .peek_session(|session| session.just_added(list))
        .flatten();
    let opened = RwSignal::new(just_added.or(starts_open.then_some(0)));
    let add = move |()| {
        workshop.edit(|session, words| {
            let added = session.add(list, words);
            opened.set(added.map(|part| part.index));
            added.is_some()
        });
    };
    let card = move |index: usize| {
        let heading = Memo::new(move |_| headings.read().get(index).cloned().unwrap_or_default());
        view! { <Card part=list.at(index) heading opened body /> }
    };
    view! {
        <h2>{title}</h2>
        <For each=move || 0..headings.read().len() key=|index| *index children=card />
        <Show when=move || can_add.get()>
            <Chip label=add_label.clone() on_press=add />
        </Show>
    }
}

fn headings(session: &EditSession, list: List, t: Translator) -> Vec<String> {
    let file = session.file();
    let language = t.locale().tag;
    if !file.terms(list).is_empty() {
        let labels = (0..file.count(list)).map(|index| file.label(list.at(index), language));
        return labels.collect();
    }
    let sentences = session.sentences(list).into_iter().enumerate();
    let headings = sentences.map(|(index, sentence)| {
        let sentence = sentence.unwrap_or_else(|| msg!("ws.rule", number = index + 1));
        match file.text(TextField::Name(list.at(index)), language) {
            "" => t.format(&sentence),
            name => format!("{} · {}", isolate(name.to_owned()), t.format(&sentence)),
        }
    });
    headings.collect()
}

#[component]
fn Card(
    part: Part,
    heading: Memo<String>,
    opened: RwSignal<Option<usize>>,
    body: fn(usize) -> AnyView,
) -> impl IntoView {
    let is_open = Memo::new(move |_| opened.get() == Some(part.index));
    let toggle = move |_| opened.set((!is_open.get_untracked()).then_some(part.index));
    view! {
        <div class="card">
            <button type="button" class="card-head" aria-expanded=aria(is_open) on:click=toggle>
                <span>{heading}</span>
                <Icon name="down" />
            </button>
            <Show when=move || is_open.get()>
                <div class="card-body">
                    {untrack(|| body(part.index))}
                    <CardButtons part opened />
                </div>
            </Show>
        </div>
    }
}

#[component]
fn CardButtons(part: Part, opened: RwSignal<Option<usize>>) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let can_remove = workshop.select_file(move |file, _| file.can_remove(part.list));
    let move_up = move |()| {
        workshop.commit(|file, _| file.move_up(part));
        opened.set(part.index.checked_sub(1));
    };
    let remove = move |()| {
        workshop.guard_tap();
        workshop.commit(|file, words| file.remove(part, words));
        opened.set(None);
    };
    let can_move_up = part.list.is_ordered() && part.index > 0;
    view! {
        <div class="chips" hidden=move || !can_move_up && !can_remove.get()>
            {can_move_up.then(|| view! { <Chip label=t!(t, "ws.move-up") on_press=move_up /> })}
            <Show when=move || can_remove.get()>
                <Chip label=t!(t, "ws.remove") on_press=remove />
            </Show>
        </div>
    }
}
