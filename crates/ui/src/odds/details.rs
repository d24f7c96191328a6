//! The odds in full.

use std::sync::Arc;

use leptos::prelude::*;
use splatter_core::{Game, Odds, Outcome, Side};
use splatter_i18n::{msg, t};
use splatter_session::OddsState;
use splatter_session::display::{Armies, Spread, grid_legend, grid_mark, rounded_mean, spreads};

use super::bar::WinChances;
use super::chart::{MarginChart, TallyChart};
use crate::advanced::ResultBars;
use crate::context::use_translator;
use crate::controls::{Keyed, Paragraph};
use crate::runtime::use_session;

/// The muster's odds as charts, or why there are none.
#[component]
pub fn OddsDetails(
    /// What stands between the chances of winning and the charts.
    children: ChildrenFn,
) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let content = move || {
        let text = match session.peek(|session| session.odds().clone()) {
            OddsState::Known(odds) => {
                let game = session.peek(|session| session.game().clone());
                return Some(view! { <Charts odds game more=children() /> }.into_any());
            }
            OddsState::Working => t!(t, "ui.working"),
            OddsState::TooCostly => t!(t, "ui.too-costly"),
            OddsState::None if session.peek(|session| session.settings().odds) => {
                t!(t, "ui.no-odds")
            }
            OddsState::None => return None,
        };
        Some(view! { <Paragraph class="advice" text /> }.into_any())
    };
    view! { <Keyed key=session.select(|session| session.odds_version())>{content()}</Keyed> }
}

fn armies() -> Armies {
    use_session().peek(|session| session.armies())
}

#[component]
fn Charts(odds: Arc<Odds>, game: Game, more: AnyView) -> impl IntoView {
    let t = use_translator();
    let has_two_sides = game.sheet().sides.len() == 2;
    let armies = armies();
    let wins = (!odds.verdicts.is_empty())
        .then(|| view! { <WinChances odds=odds.clone() armies=armies.clone() /> }.into_any());
    let routs = odds.routed.map(|routed| {
        let line = |side: Side| {
            let chance = t.percent(routed[side], 1.0 - routed[side] + odds.wins.of(Some(side)));
            view! { <Paragraph text=t.format(&armies.name_in(msg!("ui.routed", side = side, chance = chance))) /> }
        };
        view! { <div class="odds-routs">{line(Side::Attacker)} {line(Side::Defender)}</div> }
            .into_any()
    });
    let assumption = odds
        .assumes
        .as_ref()
        .map(|play| view! { <Paragraph class="advice" text=t.format(play) /> }.into_any());
    let margin = odds
        .margin
        .clone()
        .filter(|_| has_two_sides)
        .map(|distribution| {
            view! {
                <Caption title=t!(t, "ui.margin") about=t.format(&armies.name_in(msg!("ui.margin-about", side = Side::Attacker))) />
                <MarginChart distribution odds=odds.clone() />
            }
            .into_any()
        });
    let results = game
        .sheet()
        .chart
        .clone()
        .filter(|_| !odds.results.attacker.is_empty());
    let results = results.map(|chart| view! { <ResultBars chart odds=odds.clone() /> }.into_any());
    let tallies = spreads(&odds, game.sheet()).into_iter().map(|spreads| {
        view! { <TallyCharts spreads has_two_sides has_rounds=game.sheet().has_rounds /> }
            .into_any()
    });
    let throws = (!odds.outcomes.is_empty()).then(|| {
        view! {
            <Caption title=t!(t, "ui.throws") about=t!(t, "ui.throws-about") />
            <ThrowGrid odds=odds.clone() />
        }
        .into_any()
    });
    view! { <div class="odds-charts">{wins} {routs} {assumption} {more} {results} {margin} {tallies.collect_view()} {throws}</div> }
}

#[component]
fn Caption(title: String, about: String) -> impl IntoView {
    view! {
        <h2>{title}</h2>
        <Paragraph class="advice" text=about />
    }
}

/// The charts of one tally, side by side.
#[component]
fn TallyCharts(spreads: Vec<Spread>, has_two_sides: bool, has_rounds: bool) -> impl IntoView {
    let t = use_translator();
    let is_paired = spreads.len() > 1;
    let chart = |Spread {
                     side,
                     tally,
                     distribution,
                 }| {
        let title = match tally {
            None if has_rounds => t!(t, "ui.losses-of", side = side.enemy()),
            None => t!(t, "ui.hits-on-side", side = side.enemy()),
            Some(tally) if has_two_sides => {
                t.format(&armies().name_in(msg!("ui.tally-of", side = side, tally = tally)))
            }
            Some(tally) => t.text(tally.name()),
        };
        view! {
            <div class="odds-tally">
                <Caption title about=t!(t, "ui.mean", mean = rounded_mean(distribution.mean())) />
                <TallyChart distribution side is_paired />
            </div>
        }
        .into_any()
    };
    view! { <div class="odds-pair">{spreads.into_iter().map(chart).collect_view()}</div> }
}

/// Who wins with each pair of throws.
#[component]
fn ThrowGrid(odds: Arc<Odds>) -> impl IntoView {
    let t = use_translator();
    let header = |outcome: &Outcome, side: Side, scope: &'static str| {
        view! { <th scope=scope data-side=side.id()>{t.text(outcome.throws[side].name())}</th> }
            .into_any()
    };
    let cell = |winner: Option<Side>, text: String| {
        view! { <td data-side=winner.map(Side::id)>{text}</td> }.into_any()
    };
    let mut rows: Vec<Vec<AnyView>> = Vec::new();
    for outcomes in odds
        .outcomes
        .chunk_by(|a, b| a.throws.attacker == b.throws.attacker)
    {
        if rows.is_empty() {
            let headers = outcomes
                .iter()
                .map(|outcome| header(outcome, Side::Defender, "col"));
            rows.push(
                [cell(None, String::new())]
                    .into_iter()
                    .chain(headers)
                    .collect(),
            );
        }
        let mut row = vec![header(&outcomes[0], Side::Attacker, "row")];
        for Outcome { winner, .. } in outcomes {
            row.push(cell(*winner, t.format(&grid_mark(*winner))));
        }
        rows.push(row);
    }
    let rows = rows
        .into_iter()
        .map(|cells| view! { <tr>{cells}</tr> }.into_any());
    let legend = grid_legend(&odds).into_iter().map(|(winner, entry)| {
        view! { <span data-side=winner.map(Side::id)>{t.format(&entry) + " "}</span> }.into_any()
    });
    view! {
        <table class="odds-grid"><tbody>{rows.collect_view()}</tbody></table>
        <p class="odds-legend">{legend.collect_view()}</p>
    }
}
