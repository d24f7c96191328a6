use std::sync::Arc;

use leptos::prelude::*;
use splatter_core::{Odds, Side};
use splatter_i18n::t;
use splatter_session::display::{
    Armies, chance_of, mean_labels, odds_hint, pinned_line, shown_verdicts,
};
use splatter_session::{Event, OddsState, Page};

use crate::art::Icon;
use crate::context::use_translator;
use crate::controls::Keyed;
use crate::runtime::use_session;

/// The muster's odds in a line, as a button that opens them in full.
#[component]
pub(crate) fn OddsBar() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let content = move || {
        let state = session.peek(|session| session.odds().clone());
        let hint = Some(t.format(&odds_hint(&state)));
        let odds = match state {
            OddsState::Known(odds) if odds.verdicts.is_empty() => {
                return view! { <MeanLabels odds hint /> }.into_any();
            }
            OddsState::Known(odds) => odds,
            OddsState::None | OddsState::Working | OddsState::TooCostly => Arc::default(),
        };
        let armies = session.peek(|session| session.armies());
        view! { <WinChances odds hint armies /> }.into_any()
    };
    let pinned = session.select(move |session| pinned_line(t, session).unwrap_or_default());
    view! {
        <button
            type="button"
            class="odds-bar"
            part="odds"
            hidden=session.select(|session| !session.shows_odds_bar())
            on:click=move |_| session.send(Event::Open(Page::Odds))
        >
            <span class="unseen">{t!(t, "ui.odds") + ": "}</span>
            <Keyed key=session.select(|session| session.odds_version())>{content()}</Keyed>
            <span class="odds-pinned" hidden=Memo::new(move |_| pinned.read().is_empty())>{pinned}</span>
        </button>
    }
}

/// Each verdict's chance in words and as a bar. The `hint` stands after the first, if there is room.
#[component]
pub fn WinChances(
    odds: Arc<Odds>,
    #[prop(optional_no_strip)] hint: Option<String>,
    #[prop(optional)] armies: Armies,
) -> impl IntoView {
    let t = use_translator();
    let verdicts = shown_verdicts(&odds);
    let mut labels = Vec::new();
    let mut shares = Vec::new();
    for (winner, name) in &verdicts {
        let side = winner.map(Side::id);
        labels.push(
            view! {
                <span data-side=side>
                    {t.format(&armies.name_in(name.clone())) + " "}
                    <span class="chance">{chance_of(t, &odds.wins, *winner) + " "}</span>
                </span>
            }
            .into_any(),
        );
        let chance = odds.wins.of(*winner);
        if chance > 0.0 {
            let share = ((chance * 1000.0) as i32).to_string();
            shares
                .push(view! { <span data-side=side style=("--share", Some(share)) /> }.into_any());
        }
    }
    view! {
        <Labels labels hint=hint.filter(|_| verdicts.len() < 3) />
        <div class="odds-parts">{shares}</div>
    }
}

/// For a game with no winner: what to expect on average. The `hint` stands after the first.
#[component]
pub fn MeanLabels(
    odds: Arc<Odds>,
    #[prop(optional_no_strip)] hint: Option<String>,
) -> impl IntoView {
    let t = use_translator();
    let labels = mean_labels(t, &odds).into_iter().map(|(side, label)| {
        view! { <span data-side=side.map(Side::id)>{t.format(&label)}</span> }.into_any()
    });
    view! { <Labels labels=labels.collect() hint /> }
}

#[component]
fn Labels(mut labels: Vec<AnyView>, hint: Option<String>) -> impl IntoView {
    if let Some(hint) = hint {
        let hint = view! { <span class="odds-hint">{hint + " "} <Icon name="on" /></span> };
        labels.insert(labels.len().min(1), hint.into_any());
    }
    view! { <div class="odds-labels">{labels}</div> }
}
