//! Entering the faces of dice that were thrown on the table.

use leptos::html::Div;
use leptos::prelude::*;
use splatter_core::{Call, Die};
use splatter_i18n::t;
use splatter_session::{Event, RealDicePad};
use splatter_ui::art::DieFace;
use splatter_ui::controls::{Paragraph, after_render, aria};
use splatter_ui::{PageLayout, use_session, use_translator};

#[component]
pub(crate) fn RealDicePage() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let content = session
        .peek(|session| session.real_dice_pad())
        .map(|first| {
            let entry = session.select(|session| session.real_dice_entry().cloned());
            // The entry is gone once its dice are resolved, just before this page is.
            let pad = Memo::new(move |before: Option<&RealDicePad>| {
                entry.track();
                let pad = session.peek(|session| session.real_dice_pad());
                pad.unwrap_or_else(|| before.unwrap_or(&first).clone())
            });
            move || view! { <Entered pad /> <Pad pad /> }
        });
    view! {
        <PageLayout title=t!(t, "ui.real-dice")>
            {match content {
                Some(content) => content().into_any(),
                None => view! { <Paragraph text=t!(t, "ui.nothing-to-enter") /> }.into_any(),
            }}
        </PageLayout>
    }
}

/// The dice so far, and an empty slot for each of those that are thrown next.
#[component]
fn Entered(pad: Memo<RealDicePad>) -> impl IntoView {
    let list = NodeRef::<Div>::new();
    let trays = move || {
        let pad = pad.get();
        // The newest dice stay in sight, above the keys.
        after_render(move || {
            if let Some(list) = list.try_get_untracked().flatten() {
                list.set_scroll_top(list.scroll_height());
            }
        });
        let calls: Vec<(usize, Call)> = pad.calls.into_iter().enumerate().collect();
        let sides = calls.chunk_by(|(_, a), (_, b)| a.side == b.side);
        sides
            .map(|calls| view! { <SideSlots calls=calls.to_vec() faces=pad.faces.clone() /> })
            .collect_view()
    };
    view! { <div node_ref=list class="entered" tabindex="0">{trays}</div> }
}

/// One side's run of `calls`, each with its index among the `faces`.
#[component]
fn SideSlots(calls: Vec<(usize, Call)>, faces: Vec<usize>) -> impl IntoView {
    let t = use_translator();
    let side = calls[0].1.side;
    let throws = calls
        .chunk_by(|(_, a), (_, b)| RealDicePad::are_together(a, b))
        .map(|calls| {
            let slots = calls.iter().map(|(index, call)| {
                let face = faces.get(*index).copied();
                view! { <li><Slot call=call.clone() face is_next={*index == faces.len()} /></li> }
            });
            view! {
                <div class="group">
                    <div class="group-name">{t.format(&calls[0].1.purpose)}</div>
                    <ul>{slots.collect_view()}</ul>
                </div>
            }
        });
    view! {
        <div class="tray" data-side=side.id()>
            <h2>{t!(t, "side", side = side)}</h2>
            <div class="groups">{throws.collect_view()}</div>
        </div>
    }
}

/// A die that has been entered, or the slot for one, which shows faintly the face that a reroll replaces.
#[component]
fn Slot(call: Call, face: Option<usize>, is_next: bool) -> impl IntoView {
    let t = use_translator();
    let label = match face.and_then(|index| call.die.faces().get(index)) {
        Some(face) => t.text(face.term.name()),
        None => t!(t, "ui.not-entered"),
    };
    let shown = face
        .or(call.replaces)
        .filter(|index| *index < call.die.faces().len());
    view! {
        <div class=if face.is_some() { "die" } else { "die slot" } role="img" aria-label=label data-next=is_next>
            {shown.map(|index| view! { <DieFace die=call.die.clone() index /> })}
        </div>
    }
}

/// The keys, and the buttons under them.
#[component]
fn Pad(pad: Memo<RealDicePad>) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let die = Memo::new(move |_| pad.read().die().cloned());
    let is_complete = Signal::derive(move || pad.read().next().is_none());
    let lacks_dice = Signal::derive(move || pad.read().record.is_none());
    view! {
        <div class="pad" data-side=move || pad.read().next().map(|call| call.side.id())>
            <p class="pad-prompt" role="status">{move || t.format(&pad.read().prompt())}</p>
            {move || die.get().map(|die| view! { <Keys die is_disabled=is_complete /> })}
            <div class="pad-buttons">
                <button
                    type="button"
                    class="side-button"
                    aria-disabled=aria(Signal::derive(move || pad.read().faces.is_empty()))
                    on:click=move |_| session.send(Event::UndoFace)
                >
                    {t!(t, "ui.undo")}
                </button>
                <button
                    type="button"
                    class="main-button"
                    data-dull=lacks_dice
                    aria-disabled=aria(lacks_dice)
                    on:click=move |_| session.send(Event::ResolveRealDice)
                >
                    {t!(t, "ui.resolve")}
                </button>
            </div>
        </div>
    }
}

#[component]
fn Keys(die: Die, is_disabled: Signal<bool>) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let keys = die.faces().iter().enumerate().map(|(index, face)| {
        view! {
            <button
                type="button"
                aria-label=t.text(face.term.name())
                aria-disabled=aria(is_disabled)
                on:click=move |_| session.send(Event::EnterFace(index))
            >
                <div class="die"><DieFace die=die.clone() index /></div>
            </button>
        }
    });
    view! { <div class="pad-keys" role="group" aria-label=t!(t, "ui.faces")>{keys.collect_view()}</div> }
}
