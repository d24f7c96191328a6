//! A battle round by round.

use leptos::prelude::*;
use splatter_core::{Report, Side};
use splatter_i18n::t;
use splatter_session::display::{RoundLine, round_lines};
use splatter_session::{Event, SETTLED};

use crate::art::Icon;
use crate::context::use_translator;
use crate::controls::{after_render, aria};
use crate::result::ResultContext;
use crate::runtime::use_session;

/// The button that opens the list of rounds, in a battle that has them. While the button under the thumb is for
/// a retreat, the way to edit the forces stands beside it.
#[component]
pub fn Rounds(context: ResultContext) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let report = context.report();
    report.rounds.first()?;
    let is_between_rounds = report
        .question
        .as_ref()
        .is_some_and(|question| question.id == "round");
    let can_correct =
        context.is_live && is_between_rounds && !session.peek(|session| session.is_locked());
    let correct = can_correct.then(|| {
        view! {
            <button type="button" class="link" on:click=move |_| session.send(Event::Correct)>
                <Icon name="pen" /> <span>{t!(t, "ui.correct")}</span>
            </button>
        }
    });
    let is_open = RwSignal::new(false);
    let section = NodeRef::<leptos::html::Div>::new();
    let toggle = move |_| {
        is_open.update(|is_open| *is_open = !*is_open);
        after_render(move || _ = section.try_get_untracked().flatten().map(|it| reveal(&it)));
    };
    let is_waiting = context.is_before(SETTLED);
    let list = move || is_open.get().then(|| table(context.report()));
    Some(view! {
        <div node_ref=section class="rounds" data-waiting=is_waiting>
            <div class="battle-links">
                <button type="button" class="link fold" aria-expanded=aria(is_open) on:click=toggle>
                    <Icon name="down" /> <span>{t!(t, "ui.round-by-round")}</span>
                </button>
                {correct}
            </div>
            {list}
        </div>
    })
}

/// Scrolls the dice away as far as the list needs.
fn reveal(section: &web_sys::HtmlElement) -> Option<()> {
    let trays = section.closest(".result .trays").ok()??;
    trays.set_scroll_top(section.offset_top());
    Some(())
}

fn table(report: &Report) -> AnyView {
    let t = use_translator();
    let heading = |side: Side| view! { <th scope="col" data-side=side.id()>{t!(t, "side", side = side)}</th> };
    let cell = |RoundLine { losses, left }| {
        let losses = (!losses.is_empty()).then(|| t!(t, "ui.lost", losses = losses));
        view! { <td><b>{t!(t, "ui.left", count = left) + " "}</b> <span class="advice">{losses}</span></td> }
    };
    let rows = (1..).zip(round_lines(report)).map(|(number, round): (i32, _)| {
        view! { <tr><th scope="row">{t.number(number.into())}</th> {cell(round.attacker)} {cell(round.defender)}</tr> }
    });
    view! {
        <table>
            <thead><tr><th scope="col">{t!(t, "ui.round")}</th> {Side::BOTH.map(heading)}</tr></thead>
            <tbody>{rows.collect_view()}</tbody>
        </table>
    }
    .into_any()
}
