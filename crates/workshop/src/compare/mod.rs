//! Dice and games side by side.

mod card;
mod chart;
mod facts;
mod settings;

use leptos::prelude::*;
use splatter_core::Game;
use splatter_design::{Comparison, Measure};
use splatter_i18n::t;
use splatter_ui::controls::{Chip, Paragraph, aria};
use splatter_ui::use_translator;

use self::card::CandidateCard;
use self::chart::ChartFigure;
pub(crate) use self::facts::Facts;
use crate::handle::use_workshop;
use crate::solve::solve;

/// Opens on the game with this `name` beside its nearest relative.
#[component]
pub(crate) fn CompareScreen(name: Option<String>) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let comparison = RwSignal::new(workshop.peek(|workspace| {
        let games: Vec<Game> = workspace.games().map(|(_, game)| game.clone()).collect();
        Comparison::opening(name.and_then(|name| workspace.game(&name)), &games)
    }));
    let solved = solve(move || Some(comparison.read().findings()), || false);
    let findings = solved.value;
    let is_working = solved.is_working;
    let figure = move |measure: Measure| {
        move || {
            let chart = findings.read().as_ref()?.chart(measure, &workshop.words)?;
            Some(view! { <ChartFigure measure chart is_working /> })
        }
    };
    let preset = move |label: String, preset: Comparison| {
        let preset = StoredValue::new(preset);
        let is_shown = Signal::derive(move || *comparison.read() == *preset.read_value());
        let show = move |_| comparison.set(preset.get_value());
        view! { <button type="button" aria-pressed=aria(is_shown) on:click=show>{label}</button> }
    };
    let indexes = move || 0..comparison.read().candidates.len();
    view! {
        <div class="page-column wide">
            <Paragraph text=t!(t, "ws.compare-about") />
            <div class="segments presets" role="group" aria-label=t!(t, "ws.presets")>
                {preset(t!(t, "ws.diary-comparison"), Comparison::of_the_diary())}
                {preset(t!(t, "ws.coleman-comparison"), Comparison::of_colemans_dice())}
            </div>
            <div class="charts" aria-busy=aria(is_working)>{[Measure::Wins, Measure::Hits, Measure::BloodyNoses].map(figure)}</div>
            <div class="subjects">
                <For each=indexes key=|index| *index let:index>
                    <CandidateCard comparison findings is_working index />
                </For>
            </div>
            <Show when=move || comparison.read().can_add()>
                <Chip label=t!(t, "ws.add-subject") on_press=move |()| comparison.write().add() />
            </Show>
            <Paragraph class="advice" text=t!(t, "ws.compare-method") />
        </div>
    }
}
