//! The odds: a bar under the muster, which opens into charts.

use splatter_core::{Amount, Odds, Wins};

use super::chart::chart;
use crate::controls::{block, heading, live, paragraph, span};
use crate::prelude::*;
use crate::state::Forecast;

pub(crate) fn chance_of(state: State, wins: &Wins, winner: Option<Side>) -> String {
    let others = [Some(Side::Attacker), Some(Side::Defender), None].into_iter().filter(|other| *other != winner);
    state.words().percent(wins.of(winner), others.map(|other| wins.of(other)).sum())
}

/// The verdicts' chances in words, and as a bar.
fn summary(state: State, odds: &Odds, middle: AnyView) -> AnyView {
    let label = |(winner, name): &(Option<Side>, Phrase)| {
        let chance = span("chance", chance_of(state, &odds.wins, *winner).into_any());
        view! { <span data-side=winner.map(Side::id)>{state.tell(name) + " "}{chance}" "</span> }.into_any()
    };
    let part = |(winner, _): &(Option<Side>, Phrase)| {
        let share = format!("{}", (odds.wins.of(*winner) * 1000.0) as u32);
        view! { <span data-side=winner.map(Side::id) style=("--share", share)></span> }.into_any()
    };
    let mut labels: Vec<AnyView> = odds.verdicts.iter().map(label).collect();
    if labels.len() < 3 {
        labels.insert(labels.len().min(1), middle);
    }
    let possible = odds.verdicts.iter().filter(|(winner, _)| odds.wins.of(*winner) > 0.0);
    vec![block("odds-labels", labels), block("odds-parts", possible.map(part).collect())].into_any()
}

pub(crate) fn odds_bar(state: State) -> AnyView {
    let forecast = expect_context::<ReadSignal<Forecast>>();
    let hint = move |words: Phrase| span("odds-hint", vec![state.tell(&words).into_any(), icon("on"), " ".into_any()].into_any());
    let empty = move |words: Phrase| vec![block("odds-labels", vec![hint(words)]), block("odds-parts", Vec::new())].into_any();
    let content = live(move || match forecast.get() {
        Forecast::Known(odds) => summary(state, &odds, hint(key("ui.exact-odds"))),
        Forecast::Working => empty(key("ui.working")),
        Forecast::None | Forecast::TooCostly => empty(key("ui.exact-odds")),
    });
    view! {
        <button type="button" class="odds-bar" hidden=move || !state.signals().settings.read().odds on:click=move |_| state.open(Screen::Odds)>
            {span("unseen", (state.say("ui.odds") + ": ").into_any())}
            {content}
        </button>
    }
    .into_any()
}

pub(crate) fn odds_charts(state: State) -> AnyView {
    let forecast = expect_context::<ReadSignal<Forecast>>();
    let say = move |words: Phrase| paragraph(state, "advice", &state.tell(&words));
    live(move || match forecast.get() {
        Forecast::Known(odds) => block("odds-charts", charts(state, &odds)),
        Forecast::Working => say(key("ui.working")),
        Forecast::TooCostly => say(key("ui.too-costly")),
        Forecast::None if state.signals().settings.read().odds => say(key("ui.no-odds")),
        Forecast::None => ().into_any(),
    })
}

fn charts(state: State, odds: &Odds) -> Vec<AnyView> {
    let advice = |words: Phrase| paragraph(state, "advice", &state.tell(&words));
    let two_sided = state.signals().game.read().sheet().sides.len() == 2;
    let mut views = vec![summary(state, odds, ().into_any())];
    if let Some(routed) = odds.routed {
        let line = |side: Side| {
            let chance = state.words().percent(routed[side], 1.0 - routed[side] + odds.wins.of(Some(side)));
            span("", format!("{} {chance}", state.tell(&key("ui.routed").with("side", side))).into_any())
        };
        views.push(block("odds-routs", Side::BOTH.map(line).into()));
    }
    views.extend(odds.assumes.clone().map(advice));
    if let Some(margin) = odds.margin.as_ref().filter(|_| two_sided) {
        views.extend([heading(state.say("ui.margin")), advice(key("ui.margin-about")), chart(state, margin, None)]);
    }
    for place in 0..odds.tallies.attacker.len() {
        let one = |side: Side| {
            let (tally, spread) = odds.tallies[side].get(place)?;
            let title = if two_sided { key("ui.tally-of").with("side", side).with("tally", tally) } else { tally.into() };
            let mean = Amount::from_thousandths((spread.mean() * 10.0 + 0.5) as i64 * 100);
            Some(block("odds-tally", vec![heading(state.tell(&title)), advice(key("ui.mean").with("mean", mean)), chart(state, spread, Some(side))]))
        };
        views.push(block("odds-pair", Side::BOTH.into_iter().filter_map(one).collect()));
    }
    if !odds.outcomes.is_empty() {
        views.extend([heading(state.say("ui.throws")), advice(key("ui.throws-about")), grid(state, odds)]);
    }
    views
}

/// Who wins with each pair of throws.
fn grid(state: State, odds: &Odds) -> AnyView {
    let rows: Vec<_> = odds.outcomes.chunk_by(|a, b| a.throws.attacker == b.throws.attacker).collect();
    let header = |face: &splatter_core::Term, side: Side| {
        let scope = if side == Side::Attacker { "row" } else { "col" };
        view! { <th scope=scope data-side=side.id()>{state.words().text(face.name())}</th> }.into_any()
    };
    let cell = |winner: Option<Side>, text: String| view! { <td data-side=winner.map(Side::id)>{text}</td> }.into_any();
    let row = |first: AnyView, cells: Vec<AnyView>| view! { <tr>{first}{cells}</tr> }.into_any();
    let mut table = vec![row(cell(None, String::new()), rows[0].iter().map(|pair| header(&pair.throws.defender, Side::Defender)).collect())];
    for pairs in rows {
        let initial = |winner: Option<Side>| winner.map_or("–".into(), |side| state.tell(&key("ui.initial").with("side", side)));
        table.push(row(header(&pairs[0].throws.attacker, Side::Attacker), pairs.iter().map(|pair| cell(pair.winner, initial(pair.winner))).collect()));
    }
    view! { <table class="odds-grid"><tbody>{table}</tbody></table> }.into_any()
}
