use leptos::prelude::*;
use splatter_core::{Game, Section};
use splatter_i18n::t;
use splatter_session::display::game_title;
use splatter_ui::art::DieSides;
use splatter_ui::controls::Paragraph;
use splatter_ui::game::Explanation;
use splatter_ui::{PageLayout, use_session, use_translator};

use super::menu::EditorLink;
use crate::replay::Example;

/// A game's dice, its own prose, and its worked example.
#[component]
pub(crate) fn RulesPage() -> impl IntoView {
    let t = use_translator();
    let game = use_session().peek(|session| session.game().clone());
    view! {
        <PageLayout title=t!(t, "ui.rules")>
            <Paragraph class="advice" text=t.format(&game_title(&game)) />
            <EditorLink />
            <Dice game=game.clone() />
            {(!game.is_built_in()).then(|| view! {
                <h2>{t!(t, "ui.rules")}</h2>
                <Explanation game=game.clone() />
            })}
            {game.about().iter().map(|section| view! { <Prose section=section.clone() /> }).collect_view()}
            {game.example().map(|report| view! {
                <h2>{t!(t, "ui.example")}</h2>
                <Example report />
            })}
        </PageLayout>
    }
}

#[component]
fn Dice(game: Game) -> impl IntoView {
    let t = use_translator();
    let dice = &game.sheet().dice;
    let rows = dice.iter().map(|die| {
        let name = (dice.len() > 1)
            .then(|| view! { <Paragraph class="advice" text=t.text(die.term().name()) /> });
        view! {
            {name}
            <DieSides die=die.clone() />
        }
    });
    view! {
        <h2>{t!(t, "ui.the-die", count = dice.len())}</h2>
        {rows.collect_view()}
    }
}

#[component]
fn Prose(section: Section) -> impl IntoView {
    let t = use_translator();
    view! {
        <h2>{t.text(&section.title)}</h2>
        {section.text.iter().map(|text| view! { <Paragraph text=t.text(text) /> }).collect_view()}
    }
}
