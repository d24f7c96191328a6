//! Controls that several screens share. They take boxed closures, so that each is compiled once.

use std::rc::Rc;
use std::sync::Arc;

use leptos::either::Either;

use crate::prelude::*;

pub(crate) fn button(class: &'static str, content: AnyView, press: impl Fn() + 'static) -> AnyView {
    plain_button(class, None, content, Rc::new(press))
}

pub(crate) fn icon_button(name: &str, label: String, press: impl Fn() + 'static) -> AnyView {
    plain_button("icon-button", Some(label), icon(name), Rc::new(press))
}

fn plain_button(class: &'static str, label: Option<String>, content: AnyView, press: Rc<dyn Fn()>) -> AnyView {
    view! {
        <button type="button" class=class aria-label=label on:click=move |_| press()>
            {content}
        </button>
    }
    .into_any()
}

/// A `div` of a class.
pub(crate) fn block(class: &'static str, content: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{content}</div> }.into_any()
}

/// A `span` of a class.
pub(crate) fn span(class: &'static str, content: AnyView) -> AnyView {
    view! { <span class=class>{content}</span> }.into_any()
}

/// A paragraph, whose shapes are drawn.
pub(crate) fn paragraph(state: State, class: &'static str, text: &str) -> AnyView {
    view! { <p class=class>{rich(state, text)}</p> }.into_any()
}

pub(crate) fn heading(text: String) -> AnyView {
    view! { <h2>{text}</h2> }.into_any()
}

/// A view that is drawn afresh whenever the signals that it reads change.
pub(crate) fn live(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    redrawn(Arc::new(draw))
}

/// Leptos would patch the old elements in place, and a ticked box or a running animation would carry
/// over into the new view. Changing sides of an `Either` makes it build new ones.
fn redrawn(draw: Arc<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
    let mut is_left = false;
    let view = move || {
        is_left = !is_left;
        if is_left { Either::Left(draw()) } else { Either::Right(draw()) }
    };
    view.into_any()
}

/// Buttons of which one is pressed.
pub(crate) fn segments(label: String, options: Vec<AnyView>, chosen: Signal<i32>, choose: Rc<dyn Fn(i32)>) -> AnyView {
    let option = |(place, content): (i32, AnyView)| {
        let choose = choose.clone();
        view! {
            <button type="button" aria-pressed=move || truth(chosen.get() == place) on:click=move |_| choose(place)>
                {content}
            </button>
        }
        .into_any()
    };
    view! {
        <div class="segments" role="group" aria-label=label>
            {(0..).zip(options).map(option).collect::<Vec<_>>()}
        </div>
    }
    .into_any()
}

/// A switch whose label is `shown` beside it, or only spoken.
pub(crate) fn switch(label: String, shown: AnyView, on: Signal<bool>, barred: Signal<bool>, flip: Rc<dyn Fn()>) -> AnyView {
    view! {
        <button
            type="button"
            class="switch"
            role="switch"
            aria-label=label
            aria-checked=move || truth(on.get())
            aria-disabled=move || truth(barred.get())
            on:click=move |_| flip()
        >
            {shown}
            {span("toggle", icon("check"))}
        </button>
    }
    .into_any()
}

/// ARIA wants the word, where Leptos would make a boolean attribute.
pub(crate) fn truth(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}
