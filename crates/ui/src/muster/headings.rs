use leptos::prelude::*;
use splatter_core::Side;
use splatter_core::form::Heading;
use splatter_i18n::{msg, t};
use splatter_session::{Event, Session};

use crate::context::use_translator;
use crate::controls::IconButton;
use crate::runtime::use_session;

/// What stands over the two sides' columns, and the button that swaps them.
#[component]
pub(super) fn Headings() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    view! {
        <div class="headings">
            <SideHeading side=Side::Attacker />
            <IconButton
                icon="swap"
                label=t!(t, "ui.swap")
                is_waiting=session.select(|session| !session.can_swap_sides())
                on_press=move |()| session.send(Event::SwapSides)
            />
            <SideHeading side=Side::Defender />
        </div>
    }
}

fn heading(session: &Session, side: Side) -> Option<&Heading> {
    Some(&session.muster().form.headings.as_ref()?[side])
}

#[component]
fn SideHeading(side: Side) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let title = session.select(move |session| {
        let title = match heading(session, side).and_then(|heading| heading.count) {
            Some(count) => msg!("ui.side-of", side = side, count = count),
            None => msg!("side", side = side),
        };
        t.format(&session.armies().name_in(title))
    });
    let details = session.select(move |session| {
        let Some(Heading {
            army,
            start: Some(start),
            ..
        }) = heading(session, side)
        else {
            return String::new();
        };
        match army {
            Some(_) => t!(t, "ui.role", side = side, start = start.clone()),
            None => t.format(start),
        }
    });
    let has_details = !details.read_untracked().is_empty();
    view! {
        <div class="heading" data-side=side.id()>
            <h2>{title}</h2>
            {has_details.then(|| view! { <p class="start">{details}</p> }.into_any())}
        </div>
    }
}
