//! The headline of a result, and while the battle lasts, its chances.

use leptos::prelude::*;
use splatter_core::Side;
use splatter_session::display::{Verdict, chance_line};

use crate::context::use_translator;
use crate::controls::Keyed;
use crate::runtime::use_session;

/// A title of more bytes than this is set in a smaller size.
const LONG_TITLE: usize = 24;

/// The headline of a result.
#[component]
pub fn VerdictBanner(
    #[prop(into)] verdict: Signal<Verdict>,
    /// Hides it, but keeps its room.
    #[prop(optional, into)]
    is_waiting: Signal<bool>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let title = Memo::new(move |_| verdict.read().title.clone());
    view! {
        <div
            class="verdict"
            part="verdict"
            hidden=Memo::new(move |_| title.read().is_empty())
            data-side=move || verdict.read().side.map(Side::id)
            data-waiting=is_waiting
        >
            <h2 data-long=Memo::new(move |_| title.read().len() > LONG_TITLE)>{title}</h2>
            <p class="remarks">{Memo::new(move |_| verdict.read().remarks.clone())}</p>
            {children.map(|children| children())}
        </div>
    }
}

/// The verdict of the battle that is being fought.
#[component]
pub fn LiveVerdict() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let verdict = session.select(move |session| Verdict::current(t, session).unwrap_or_default());
    view! {
        <VerdictBanner verdict>
            <LiveChance />
            <Keyed key=session.select(|session| session.game_version())>
                {session.assets().choices().map(|views| (views.send)())}
            </Keyed>
        </VerdictBanner>
    }
}

/// Its elements outlast each step, so that the bar slides from where it stood.
#[component]
fn LiveChance() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let clock = session.clock();
    let line = session.select(move |session| {
        let line = || chance_line(t, session, clock.time_in(&session.battle()?.timeline));
        line().unwrap_or_default()
    });
    let label = move |index: usize| {
        let side = move || line.read().labels.get(index)?.0.map(Side::id);
        let text = Memo::new(move |_| match line.read().labels.get(index) {
            Some((_, text)) => format!("{text} "),
            None => String::new(),
        });
        view! { <span data-side=side>{text}</span> }.into_any()
    };
    let share = move |side: Side| {
        let share =
            Memo::new(move |_| line.read().shares.unwrap_or_default()[side as usize].to_string());
        view! { <span data-side=side.id() style=("--share", share) /> }.into_any()
    };
    view! {
        <div class="live-chance" hidden=Memo::new(move |_| line.read().labels.is_empty())>
            {label(0)}
            <div class="live-bar" hidden=Memo::new(move |_| line.read().shares.is_none())>
                {share(Side::Attacker)}
                {share(Side::Defender)}
            </div>
            {label(1)}
        </div>
    }
}
