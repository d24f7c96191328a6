//! A game's written rules.

use leptos::prelude::*;
use splatter_design::{GameFile, TextField};
use splatter_i18n::t;
use splatter_ui::controls::{Chip, Paragraph};
use splatter_ui::use_translator;

use super::fields::TextInput;
use crate::handle::use_workshop;

#[component]
pub(super) fn WrittenRules() -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let count = workshop.select_file(|file, _| file.head.about.len());
    let can_add = workshop.select_file(|file, _| file.can_add_section());
    view! {
        <h2>{t!(t, "ws.written-rules")}</h2>
        <Paragraph class="advice" text=t!(t, "ws.written-rules-about") />
        <For each=move || 0..count.get() key=|section| *section let:section>
            <SectionCard section />
        </For>
        <Show when=move || can_add.get()>
            <Chip label=t!(t, "ws.add-section") on_press=move |()| workshop.commit(|file, words| file.add_section(words)) />
        </Show>
    }
}

#[component]
fn SectionCard(section: usize) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let count = workshop.select_file(move |file, _| file.paragraph_count(section));
    let can_add = workshop.select_file(move |file, _| file.can_add_paragraph(section));
    let button = move |label: String, edit: fn(&mut GameFile, usize)| {
        let on_press = move |()| {
            workshop.guard_tap();
            workshop.commit(|file, _| edit(file, section));
        };
        view! { <Chip label on_press /> }
    };
    let paragraph = move |index: usize| {
        let label = t!(t, "ws.paragraph", section = section + 1, number = index + 1);
        view! { <TextInput field=TextField::Paragraph(section, index) label /> }
    };
    view! {
        <div class="card card-body">
            <TextInput field=TextField::SectionTitle(section) label=t!(t, "ws.section-title", number = section + 1) />
            <For each=move || 0..count.get() key=|index| *index children=paragraph />
            <div class="chips">
                <Show when=move || can_add.get()>{button(t!(t, "ws.add-paragraph"), GameFile::add_paragraph)}</Show>
                {(section > 0).then(|| button(t!(t, "ws.section-up"), GameFile::move_section_up))}
                {button(t!(t, "ws.remove"), GameFile::remove_section)}
            </div>
        </div>
    }
}
