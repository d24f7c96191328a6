//! Entering the faces of dice that were thrown on the table.

use leptos::html::Div;
use leptos::prelude::*;
use splatter_core::Call;
use splatter_i18n::{msg, t};
use splatter_session::display::Armies;
use splatter_session::{Event, RealDicePad};
use splatter_ui::art::DieFace;
use splatter_ui::controls::{Paragraph, after_render, aria};
use splatter_ui::{PageLayout, use_session, use_translator};

use super::keys::{EnteredDie, Keys, toggle};

#[component]
pub(crate) fn RealDicePage() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let content = session
        .peek(|session| session.real_dice_pad())
        .map(|first| {
            let entry = session.select(|session| {
                (
                    session.real_dice_entry().cloned(),
                    session.is_risk_confirmed(),
                )
            });
            // The entry is gone once its dice are resolved, just before this page is.
            let pad = Memo::new(move |before: Option<&RealDicePad>| {
                // A memo follows its sources only once it has been read.
                entry.with(|_| ());
                let pad = session.peek(|session| session.real_dice_pad());
                pad.unwrap_or_else(|| before.unwrap_or(&first).clone())
            });
            let chosen = RwSignal::new(None);
            move || view! { <Entered pad chosen /> <Pad pad chosen /> }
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

/// The dice so far, and an empty slot for each of those that are thrown next. `chosen` is the index of
/// the one that is being changed.
#[component]
fn Entered(pad: Memo<RealDicePad>, chosen: RwSignal<Option<usize>>) -> impl IntoView {
    let list = NodeRef::<Div>::new();
    let trays = move || {
        let pad = pad.get();
        // The newest dice stay in sight, above the keys.
        after_render(move || {
            if let Some(list) = list.try_get_untracked().flatten() {
                list.set_scroll_top(list.scroll_height());
            }
        });
        let indices: Vec<usize> = (0..pad.calls.len()).collect();
        let sides = indices.chunk_by(|a, b| pad.calls[*a].side == pad.calls[*b].side);
        sides
            .map(|indices| view! { <SideSlots pad=pad.clone() indices=indices.to_vec() chosen /> })
            .collect_view()
    };
    let t = use_translator();
    let waiting = move || {
        let count = pad.read().waiting;
        (count > 0).then(
            || view! { <Paragraph class="note" text=t!(t, "ui.faces-waiting", count = count) /> },
        )
    };
    view! { <div node_ref=list class="entered" tabindex="0">{trays} {waiting}</div> }
}

fn armies() -> Armies {
    use_session().peek(|session| session.armies())
}

/// One side's run of the pad's calls.
#[component]
fn SideSlots(
    pad: RealDicePad,
    indices: Vec<usize>,
    chosen: RwSignal<Option<usize>>,
) -> impl IntoView {
    let t = use_translator();
    let side = pad.calls[indices[0]].side;
    let slot = |&index: &usize| {
        let call = pad.calls[index].clone();
        let die = match pad.faces.get(index) {
            Some(&face) => view! {
                <EnteredDie
                    die=call.die
                    face
                    is_chosen=Signal::derive(move || chosen.get() == Some(index))
                    on_press=move |()| toggle(chosen, index)
                />
            }
            .into_any(),
            None => {
                let is_next = index == pad.faces.len();
                view! { <Slot call is_next /> }.into_any()
            }
        };
        view! { <li>{die}</li> }
    };
    let throws = indices
        .chunk_by(|a, b| RealDicePad::are_together(&pad.calls[*a], &pad.calls[*b]))
        .map(|indices| {
            view! {
                <div class="group">
                    <div class="group-name">{t.format(&pad.calls[indices[0]].purpose)}</div>
                    <ul>{indices.iter().map(slot).collect_view()}</ul>
                </div>
            }
        });
    view! {
        <div class="tray" data-side=side.id()>
            <h2>{t.format(&armies().name_in(msg!("side", side = side)))}</h2>
            <div class="groups">{throws.collect_view()}</div>
        </div>
    }
}

/// The slot for a die, which shows faintly the face that a reroll replaces.
#[component]
fn Slot(call: Call, is_next: bool) -> impl IntoView {
    let t = use_translator();
    let shown = call
        .replaces
        .filter(|index| *index < call.die.faces().len());
    view! {
        <div class="die slot" role="img" aria-label=t!(t, "ui.not-entered") data-next=is_next>
            {shown.map(|index| view! { <DieFace die=call.die.clone() index /> })}
        </div>
    }
}

/// The keys, and the buttons under them.
#[component]
fn Pad(pad: Memo<RealDicePad>, chosen: RwSignal<Option<usize>>) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let changing = Memo::new(move |_| {
        chosen
            .get()
            .and_then(|index| pad.read().calls.get(index).cloned())
    });
    let die = Memo::new(move |_| {
        changing
            .get()
            .map(|call| call.die)
            .or_else(|| pad.read().die().cloned())
    });
    let side = move || {
        changing
            .get()
            .or_else(|| pad.read().next().cloned())
            .map(|call| call.side.id())
    };
    let awaits_risk = Memo::new(move |_| pad.read().awaits_risk);
    let is_disabled = Signal::derive(move || {
        changing.read().is_none() && (awaits_risk.get() || pad.read().next().is_none())
    });
    let is_dull = Signal::derive(move || pad.read().record.is_none() && !awaits_risk.get());
    let armies = armies();
    let prompt = move || match *changing.read() {
        Some(_) => t!(t, "ui.pick-face"),
        None => t.format(&armies.name_in(pad.read().prompt())),
    };
    let send = move |event: Event| {
        chosen.set(None);
        session.send(event);
    };
    let enter = move |face: usize| match chosen.get_untracked() {
        Some(index) => send(Event::SetEnteredFace(index, face)),
        None => send(Event::EnterFace(face)),
    };
    let go_on = move |_| {
        if awaits_risk.get_untracked() {
            send(Event::ConfirmRisk);
        } else {
            send(Event::ResolveRealDice);
        }
    };
    view! {
        <div class="pad" data-side=side data-risk=awaits_risk>
            <p class="pad-prompt" role="status">{prompt}</p>
            {move || die.get().map(|die| view! { <Keys die is_disabled on_press=enter /> })}
            <div class="pad-buttons">
                <button
                    type="button"
                    class="side-button"
                    aria-disabled=aria(Signal::derive(move || pad.read().faces.is_empty()))
                    on:click=move |_| send(Event::UndoFace)
                >
                    {t!(t, "ui.undo")}
                </button>
                <button
                    type="button"
                    class="main-button"
                    data-dull=is_dull
                    data-long=awaits_risk
                    aria-disabled=aria(is_dull)
                    on:click=go_on
                >
                    {move || if awaits_risk.get() { t!(t, "ui.enter-risk") } else { t!(t, "ui.resolve") }}
                </button>
            </div>
        </div>
    }
}
