//! The odds: a bar under the muster, which opens into charts.

mod chart;

use splatter_core::{Amount, Distribution, Odds, Outcome, Wins};

use self::chart::chart;
use crate::controls::heading;
use crate::prelude::*;
use crate::state::Forecast;

pub(crate) fn chance_of(state: State, wins: &Wins, winner: Option<Side>) -> String {
    let others = [Some(Side::Attacker), Some(Side::Defender), None]
        .into_iter()
        .filter(|other| *other != winner);
    state
        .words()
        .percent(wins.of(winner), others.map(|other| wins.of(other)).sum())
}

/// The verdicts' chances in words, with `hint` after the first if there is room, and as a bar.
pub(crate) fn summary(state: State, odds: &Odds, hint: View) -> View {
    let (mut labels, mut parts) = (div("odds-labels"), div("odds-parts"));
    // A tie that cannot happen is not worth its room.
    let is_shown =
        |winner: Option<Side>| winner.is_some() || odds.wins.none > 0.0 || odds.verdicts.len() < 3;
    let verdicts = || odds.verdicts.iter().filter(|(winner, _)| is_shown(*winner));
    let mut hint = Some(hint).filter(|_| verdicts().count() < 3);
    for (winner, name) in verdicts() {
        let (side, chance) = (winner.map(Side::id), odds.wins.of(*winner));
        let label = span("")
            .maybe("data-side", side)
            .text(&(state.tell(name) + " "));
        labels
            .add(label.child(span("chance").text(&(chance_of(state, &odds.wins, *winner) + " "))));
        labels.add(hint.take().unwrap_or_default());
        if chance > 0.0 {
            parts.add(
                span("")
                    .maybe("data-side", side)
                    .var("--share", move || (chance * 1000.0) as i32),
            );
        }
    }
    fragment()
        .child(labels.child(hint.unwrap_or_default()))
        .child(parts)
}

/// A mean, which is never negative, to one decimal place.
pub(crate) fn tenths(mean: f64) -> Amount {
    Amount::from_thousandths((mean * 10.0 + 0.5) as i64 * 100)
}

/// With nobody to win, the mean hits of each side, or a lone side's first tallies.
pub(crate) fn means(state: State, odds: &Odds, hint: View) -> View {
    let label = |what: Phrase, spread: &Distribution| {
        span("").text(
            &state.tell(
                &key("ui.about-so-many")
                    .with("what", what)
                    .with("mean", tenths(spread.mean())),
            ),
        )
    };
    let labels: Vec<View> = match (&odds.hits.attacker, &odds.hits.defender) {
        (Some(attacker), Some(defender)) => Side::BOTH
            .into_iter()
            .zip([attacker, defender])
            .map(|(side, hits)| {
                label(key("side").with("side", side), hits).attr("data-side", side.id())
            })
            .collect(),
        _ => odds
            .tallies
            .attacker
            .iter()
            .take(2)
            .map(|(tally, spread)| label(tally.into(), spread))
            .collect(),
    };
    let mut hint = Some(hint);
    labels.into_iter().fold(div("odds-labels"), |all, label| {
        all.child(label).child(hint.take().unwrap_or_default())
    })
}

pub(crate) fn odds_bar(state: State) -> View {
    let draw = move || {
        let hint = |words: Phrase| {
            span("odds-hint")
                .text(&(state.tell(&words) + " "))
                .child(icon("on"))
        };
        match &state.now().forecast {
            Forecast::Known(odds) if odds.verdicts.is_empty() => {
                means(state, odds, hint(key("ui.exact-odds")))
            }
            Forecast::Known(odds) => summary(state, odds, hint(key("ui.exact-odds"))),
            Forecast::Working => summary(state, &Odds::default(), hint(key("ui.working"))),
            Forecast::None | Forecast::TooCostly => {
                summary(state, &Odds::default(), hint(key("ui.exact-odds")))
            }
        }
    };
    button("odds-bar")
        .attr("part", "odds")
        .live_flag("hidden", move || !state.now().shows_odds())
        .on_click(move || state.open(Screen::Odds))
        .child(span("unseen").text(&(state.say("ui.odds") + ": ")))
        .child(keyed(move || state.now().forecasts, draw))
}

pub(crate) fn odds_charts(state: State) -> View {
    let draw = move || {
        let model = state.now();
        match &model.forecast {
            Forecast::Known(odds) => charts(state, odds, model.game().sheet().sides.len() == 2),
            Forecast::Working => paragraph(state, "advice", &key("ui.working")),
            Forecast::TooCostly => paragraph(state, "advice", &key("ui.too-costly")),
            Forecast::None if model.shows_odds() => paragraph(state, "advice", &key("ui.no-odds")),
            Forecast::None => fragment(),
        }
    };
    keyed(move || state.now().forecasts, draw)
}

fn charts(state: State, odds: &Odds, two_sided: bool) -> View {
    let section = |title: Phrase, about: Phrase, chart: View| {
        fragment()
            .child(heading(state, &title))
            .child(paragraph(state, "advice", &about))
            .child(chart)
    };
    let mut all = div("odds-charts").child(if odds.verdicts.is_empty() {
        fragment()
    } else {
        summary(state, odds, fragment())
    });
    if let Some(routed) = odds.routed {
        all.add(
            Side::BOTH
                .into_iter()
                .fold(div("odds-routs"), |line, side| {
                    let chance = state
                        .words()
                        .percent(routed[side], 1.0 - routed[side] + odds.wins.of(Some(side)));
                    line.child(paragraph(
                        state,
                        "",
                        &key("ui.routed").with("side", side).with("chance", chance),
                    ))
                }),
        );
    }
    if let Some(play) = &odds.assumes {
        all.add(paragraph(state, "advice", play));
    }
    if let Some(margin) = odds.margin.as_ref().filter(|_| two_sided) {
        all.add(section(
            key("ui.margin"),
            key("ui.margin-about"),
            chart(state, margin, None),
        ));
    }
    for place in 0..odds.tallies.attacker.len() {
        let mut pair = div("odds-pair");
        for side in Side::BOTH {
            let Some((tally, spread)) = odds.tallies[side].get(place) else {
                continue;
            };
            let title = if two_sided {
                key("ui.tally-of").with("side", side).with("tally", tally)
            } else {
                tally.into()
            };
            let mean = key("ui.mean").with("mean", tenths(spread.mean()));
            pair.add(div("odds-tally").child(section(
                title,
                mean,
                chart(state, spread, Some(side)),
            )));
        }
        all.add(pair);
    }
    if !odds.outcomes.is_empty() {
        all.add(section(
            key("ui.throws"),
            key("ui.throws-about"),
            grid(state, &odds.outcomes),
        ));
    }
    all
}

/// Who wins with each pair of throws.
fn grid(state: State, outcomes: &[Outcome]) -> View {
    let header = |outcome: &Outcome, side: Side, scope| {
        el("th", "")
            .attr("scope", scope)
            .attr("data-side", side.id())
            .text(&state.words().text(outcome.throws[side].name()))
    };
    let mut body = el("tbody", "");
    for (place, pairs) in outcomes
        .chunk_by(|a, b| a.throws.attacker == b.throws.attacker)
        .enumerate()
    {
        if place == 0 {
            body.add(
                pairs
                    .iter()
                    .fold(el("tr", "").child(el("td", "")), |row, pair| {
                        row.child(header(pair, Side::Defender, "col"))
                    }),
            );
        }
        body.add(pairs.iter().fold(
            el("tr", "").child(header(&pairs[0], Side::Attacker, "row")),
            |row, pair| {
                let initial = pair.winner.map_or("–".into(), |side| {
                    state.tell(&key("ui.initial").with("side", side))
                });
                row.child(
                    el("td", "")
                        .maybe("data-side", pair.winner.map(Side::id))
                        .text(&initial),
                )
            },
        ));
    }
    el("table", "odds-grid").child(body)
}
