//! A designer's test: the same battle ten times over. None of them is saved.

use splatter_core::{Battle, Report};

use crate::prelude::*;
use crate::result::totals;
use crate::state::fresh_seed;

pub(crate) fn ten_rolls(state: State, battle: Battle) -> View {
    let (reports, presses) = (StoredValue::new(Vec::<Report>::new()), RwSignal::new(0));
    let roll = move || {
        reports.set_value(
            (0..10)
                .filter_map(|_| battle.roll(fresh_seed()?, &[]).ok())
                .collect(),
        );
        presses.update(|presses| *presses += 1);
    };
    let draw = move || {
        let reports = reports.get_value();
        let wins = |side| {
            reports
                .iter()
                .filter(|report| report.winner == Some(side))
                .count()
        };
        let score = key("ui.ten-score")
            .with("attacker", wins(Side::Attacker))
            .with("defender", wins(Side::Defender));
        let is_a_contest = reports
            .iter()
            .any(|report| report.winner.is_some() && report.sides.len() == 2);
        let list = reports.iter().fold(el("ol", "ten-rolls"), |list, report| {
            list.child(line(state, report))
        });
        fragment()
            .child(if is_a_contest {
                paragraph(state, "", &score)
            } else {
                fragment()
            })
            .child(list)
    };
    fragment()
        .child(
            button("chip")
                .text(&state.say("ui.ten-rolls"))
                .on_click(roll),
        )
        .child(
            div("ten")
                .attr("aria-live", "polite")
                .child(keyed(move || presses.get(), draw)),
        )
}

fn line(state: State, report: &Report) -> View {
    let details: Vec<Phrase> = match (report.winner, &report.sides[..]) {
        (None, [_, _]) => report.sides.iter().filter_map(totals).collect(),
        _ => report.remarks.clone(),
    };
    let details: Vec<String> = details.iter().map(|detail| state.tell(detail)).collect();
    el("li", "")
        .maybe("data-side", report.winner.map(Side::id))
        .child(
            span("").text(
                &report
                    .verdict
                    .as_ref()
                    .map(|verdict| state.tell(verdict) + " ")
                    .unwrap_or_default(),
            ),
        )
        .child(span("advice").text(&details.join(" ")))
}
