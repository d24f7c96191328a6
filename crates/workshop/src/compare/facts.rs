//! A candidate's die, and a table of what it does.

use leptos::prelude::*;
use splatter_design::{Candidate, Figures, Percent};
use splatter_i18n::t;
use splatter_ui::art::{DieSides, Picture};
use splatter_ui::controls::Paragraph;
use splatter_ui::use_translator;

use crate::controls::TooCostly;

#[component]
pub(crate) fn Facts(
    candidate: Candidate,
    /// None if the odds are too costly.
    figures: Option<Figures>,
) -> impl IntoView {
    let t = use_translator();
    let Some(figures) = figures else {
        return view! { <TooCostly /> }.into_any();
    };
    let results = figures.results.into_iter().map(|(piece, chance)| {
        let label = format!(" {}", t!(t, "ws.result-of", piece = &piece));
        view! { <Fact value=Percent::of(chance).format(t)><Picture term=piece />{label}</Fact> }
    });
    let spread = figures.spread.map(|spread| {
        let label = t!(
            t,
            "ws.spread",
            lowest = spread.lowest,
            highest = spread.highest
        );
        view! { <Fact value=format!("× {}", t.number(spread.factor))>{label}</Fact> }
    });
    let upset = figures
        .upset
        .map(|upset| view! { <Fact value=upset.format(t)>{t!(t, "ws.longest-upset")}</Fact> });
    let likely_upset = figures
        .likely_upset
        .map(|upset| view! { <Fact value=upset.format(t)>{t!(t, "ws.likely-upset")}</Fact> });
    let outcomes = (!figures.outcomes.is_empty()).then(|| {
        let caption = match candidate.has_ratios() {
            true => t!(t, "ws.at-even-forces"),
            false => t!(t, "ws.with-these-forces"),
        };
        let rows = figures.outcomes.iter().map(|outcome| {
            let (label, value) = outcome.format(t);
            view! { <Fact value>{label}</Fact> }
        });
        view! { <table class="figures facts"><caption>{caption}</caption><tbody>{rows.collect_view()}</tbody></table> }
    });
    let gap = figures
        .gap
        .map(|gap| view! { <Paragraph class="advice" text=t.format(&gap.phrase()) /> });
    view! {
        {candidate.die().map(|die| view! { <DieSides die=die.clone() /> })}
        <table class="figures facts">
            <tbody>{results.collect_view()} {spread} {upset} {likely_upset}</tbody>
        </table>
        {outcomes}
        {gap}
    }
    .into_any()
}

#[component]
fn Fact(value: String, children: Children) -> impl IntoView {
    view! { <tr><th scope="row">{children()}</th><td>{value}</td></tr> }
}
