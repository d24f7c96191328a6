use leptos::prelude::*;
use splatter_i18n::t;
use splatter_session::display::turns;
use splatter_session::{SETTLED, is_thrown_in_turns};

use crate::context::use_translator;
use crate::controls::Paragraph;
use crate::result::ResultContext;

/// What each die did, in a battle that is thrown in turns.
#[component]
pub fn Turns(context: ResultContext) -> impl IntoView {
    let t = use_translator();
    let has_ended = context.has_reached(SETTLED);
    move || {
        let report = context.report();
        if !is_thrown_in_turns(report.kind()) || !has_ended.get() {
            return None;
        }
        let turns = turns(report)
            .into_iter()
            .filter(|turn| context.shows(turn.side));
        let turns = turns.map(|turn| {
            let lines = turn
                .lines
                .iter()
                .map(|line| view! { <Paragraph text=t.format(line) /> }.into_any());
            view! {
                <li data-side=turn.side.id()>
                    <span class="task-side">{t.format(&turn.title)}</span>
                    <div>{lines.collect_view()}</div>
                </li>
            }
            .into_any()
        });
        let list = view! { <div class="turns"><h3>{t!(t, "ui.die-by-die")}</h3><ol>{turns.collect_view()}</ol></div> };
        Some(list.into_any())
    }
}
