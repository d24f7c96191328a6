use leptos::prelude::*;
use splatter_core::Side;
use splatter_session::display::Verdict;

use crate::context::use_translator;
use crate::runtime::use_session;

/// A title of more bytes than this is set in a smaller size.
const LONG_TITLE: usize = 24;

/// The headline of a result.
#[component]
pub fn VerdictBanner(
    verdict: Verdict,
    /// Hides it, but keeps its room.
    #[prop(optional, into)]
    is_waiting: Signal<bool>,
) -> impl IntoView {
    let is_long = verdict.title.len() > LONG_TITLE;
    view! {
        <div class="verdict" part="verdict" data-side=verdict.side.map(Side::id) data-waiting=is_waiting>
            <h2 data-long=is_long>{verdict.title}</h2>
            <p class="remarks">{verdict.remarks}</p>
        </div>
    }
}

/// The verdict of the battle that is being fought.
#[component]
pub fn LiveVerdict() -> impl IntoView {
    let t = use_translator();
    let verdict = use_session().select(move |session| Verdict::current(t, session));
    move || {
        verdict
            .get()
            .map(|verdict| view! { <VerdictBanner verdict /> }.into_any())
            .into_any()
    }
}
