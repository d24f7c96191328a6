//! Views of a game that the pages and the workshop share.

use leptos::prelude::*;
use splatter_core::{Battle, Game, Report, Side};
use splatter_i18n::t;
use splatter_session::Environment;
use splatter_session::display::{headline, remarks, totals};

use crate::art::{DieFace, Icon, Symbol, has_picture};
use crate::browser::Browser;
use crate::context::use_translator;
use crate::controls::{Chip, Paragraph};

/// A face of a game's first die, as decoration. Numbered dice look alike, so a game of those shows its chart or
/// one of its pieces instead.
#[component]
pub fn Emblem(
    /// The game.
    game: Game,
    /// Games that share a die differ by this.
    index: usize,
) -> impl IntoView {
    let sheet = game.sheet();
    let on_a_face =
        |picture| view! { <div class="face"><span class="mark">{picture}</span></div> }.into_any();
    let pictured = sheet.pieces.iter().filter(|piece| has_picture(&piece.term));
    let face = sheet.dice.first().map(|die| {
        if sheet.chart.is_some() {
            return on_a_face(view! { <Icon name="table" /> }.into_any());
        }
        if die.faces().iter().all(|face| face.number.is_some())
            && let Some(piece) = pictured.cycle().nth(index)
        {
            return on_a_face(view! { <Symbol term=piece.term.clone() /> }.into_any());
        }
        let faces = die.faces().iter().enumerate();
        let marked = faces.filter(|(_, face)| face.number.is_some() || !face.symbols.is_empty());
        let index = marked.cycle().nth(index).map_or(0, |(index, _)| index);
        view! { <DieFace die=die.clone() index /> }.into_any()
    });
    view! { <div class="die" aria-hidden="true">{face}</div> }
}

/// A game's rules as the core reads them, which no edit can put out of date.
#[component]
pub fn Explanation(
    /// The game.
    game: Game,
) -> impl IntoView {
    let t = use_translator();
    let sentences = game.explanation().into_iter();
    sentences
        .map(|words| view! { <Paragraph text=t!(t, "ui.sentence", words = words) /> })
        .collect_view()
}

/// A designer's test: the same battle ten times over. None of them is saved.
#[component]
pub fn TenRolls(
    /// The battle.
    battle: Battle,
) -> impl IntoView {
    let t = use_translator();
    let reports = RwSignal::new(Vec::<Report>::new());
    let roll = move |()| {
        reports.set(
            (0..10)
                .filter_map(|_| battle.roll(Browser.seed()?, &[]).ok())
                .collect(),
        );
    };
    let score = move || {
        let reports = reports.read();
        let wins = |side| {
            reports
                .iter()
                .filter(|report| report.winner == Some(side))
                .count()
        };
        let is_a_duel = reports
            .iter()
            .any(|report| report.winner.is_some() && report.sides.len() == 2);
        let text = t!(
            t,
            "ui.ten-score",
            attacker = wins(Side::Attacker),
            defender = wins(Side::Defender)
        );
        is_a_duel.then(|| view! { <Paragraph text /> })
    };
    let lines = move || {
        reports
            .get()
            .into_iter()
            .map(|report| view! { <RollLine report /> })
            .collect_view()
    };
    view! {
        <Chip label=t!(t, "ui.ten-rolls") on_press=roll />
        <div class="ten" aria-live="polite">
            {score}
            <ol class="ten-rolls">{lines}</ol>
        </div>
    }
}

#[component]
fn RollLine(report: Report) -> impl IntoView {
    let t = use_translator();
    let details = match (report.winner, report.sides.len()) {
        (None, 2) => report
            .sides
            .iter()
            .filter_map(|side| totals(&report, side))
            .collect(),
        _ => remarks(&report),
    };
    let details: Vec<String> = details.iter().map(|detail| t.format(detail)).collect();
    view! {
        <li data-side=report.winner.map(Side::id)>
            <span>{headline(&report).map(|headline| t.format(&headline) + " ")}</span>
            <span class="advice">{details.join(" ")}</span>
        </li>
    }
}
