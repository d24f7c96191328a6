//! A side's forces in a battle of rounds. They dwindle as the dice land, and an owner picks losses among them.

use leptos::prelude::*;
use splatter_core::Side;
use splatter_i18n::{msg, t};
use splatter_session::display::{Force, chance_after_loss, forces, loss_hint};
use splatter_session::{Event, SETTLED};

use crate::art::Picture;
use crate::context::use_translator;
use crate::controls::aria;
use crate::result::ResultContext;
use crate::runtime::use_session;

/// More kinds than this do not fit across a phone, and scroll.
const FEW_KINDS: usize = 5;
/// A meter has a notch between every two pieces, up to this many.
const MAX_NOTCHED: u32 = 30;

#[component]
pub(super) fn Forces(context: ResultContext, side: Side) -> impl IntoView {
    let t = use_translator();
    let report = context.report();
    let count = report.forces[side].len();
    let is_asked = report
        .question
        .as_ref()
        .is_some_and(|question| question.side == side);
    let due = use_session()
        .peek(|session| session.losses_due())
        .filter(|_| is_asked && context.is_live);
    let hint = due.map(|_| {
        let text = use_session().select(move |session| t.format(&loss_hint(session)));
        view! { <p class="pick-hint" data-waiting=context.is_before(SETTLED)>{text}</p> }
    });
    let kinds = (0..count)
        .map(|index| view! { <Kind context=context.clone() side index is_asked=due.is_some() /> });
    view! {
        {hint}
        <ul
            class="forces"
            part="forces"
            aria-label=t!(t, "ui.forces-left")
            tabindex={(count > FEW_KINDS).then_some("0")}
        >
            {kinds.collect_view()}
        </ul>
    }
}

/// The kind of piece at `index` in the side's forces. While the side `is_asked` for its losses, it is a button.
#[component]
fn Kind(context: ResultContext, side: Side, index: usize, is_asked: bool) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let Force {
        piece,
        at_start,
        left,
        ..
    } = forces(&context.timeline, side, SETTLED).swap_remove(index);
    let can_pick = is_asked && left > 0;
    let is_rolling = context.is_before(SETTLED);
    let force = session.select(move |session| {
        let mut force = forces(&context.timeline, side, context.time()).swap_remove(index);
        if can_pick {
            let picked = session.losses_pending(&force.piece).min(force.left);
            force.left -= picked;
            force.lost += picked;
        }
        force
    });
    let text = move |text: fn(&Force) -> String| Memo::new(move |_| text(&force.read()));
    let description = Memo::new(move |_| {
        let force = force.read();
        let left = msg!(
            "ui.left-of",
            piece = &force.piece,
            left = force.left,
            start = at_start
        );
        match force.lost {
            0 => t.format(&left),
            lost => t!(t, "ui.just-lost", left = left, count = lost),
        }
    });
    let content = view! {
        <span class="unseen">{description}</span>
        <span class="force-count" aria-hidden="true">
            <Picture term=piece.clone() />
            <b>{text(|force| force.left.to_string())}</b>
            <span class="force-lost">{text(|force| if force.lost > 0 { format!("−{}", force.lost) } else { String::new() })}</span>
        </span>
        <span class="force-name" aria-hidden="true">{t.text(piece.name())}</span>
        <span
            class="force-meter"
            data-notched={at_start <= MAX_NOTCHED}
            style=("--of", at_start.to_string())
            style=("--left", text(|force| force.left.to_string()))
            style=("--lost", text(|force| force.lost.to_string()))
        />
    };
    let content = if can_pick {
        let advice = session.select({
            let piece = piece.clone();
            move |session| chance_after_loss(t, session, &piece).unwrap_or_default()
        });
        let content = view! {
            {content}
            <span class="force-chance" data-best=Memo::new(move |_| advice.read().1) data-waiting=is_rolling>
                {Memo::new(move |_| advice.read().0.clone())}
            </span>
        };
        let pick = move |_| session.send(Event::PickLoss(piece.clone()));
        view! { <button type="button" class="force" aria-disabled=aria(is_rolling) on:click=pick>{content}</button> }.into_any()
    } else {
        view! { <div class="force">{content}</div> }.into_any()
    };
    view! { <li data-gone=Memo::new(move |_| force.read().left == 0)>{content}</li> }
}
