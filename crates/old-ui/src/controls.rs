//! Controls that several screens share.

use std::rc::Rc;

use crate::prelude::*;
use crate::view::Reactive;

pub(crate) fn button(class: &str) -> View {
    el("button", class).attr("type", "button")
}

pub(crate) fn icon_button(name: &str, label: &str) -> View {
    button("icon-button")
        .attr("aria-label", label)
        .child(icon(name))
}

/// A paragraph, whose shapes are drawn.
pub(crate) fn paragraph(state: State, class: &str, phrase: &Phrase) -> View {
    el("p", class).child(rich(state, &state.tell(phrase)))
}

pub(crate) fn heading(state: State, phrase: &Phrase) -> View {
    el("h2", "").text(&state.tell(phrase))
}

/// A line that leads to another screen.
pub(crate) fn link(state: State, class: &str, phrase: &Phrase) -> View {
    button(class)
        .child(span("").text(&state.tell(phrase)))
        .child(icon("on"))
}

/// Buttons of which one is pressed.
pub(crate) fn segments(
    state: State,
    label: &str,
    options: &[Phrase],
    chosen: impl Reactive<usize> + Copy,
    choose: impl Fn(usize) + 'static,
) -> View {
    let (mut group, choose) = (
        div("segments")
            .attr("role", "group")
            .attr("aria-label", label),
        Rc::new(choose),
    );
    for (place, option) in options.iter().enumerate() {
        let choose = choose.clone();
        let option = button("").child(rich(state, &state.tell(option)));
        group.add(
            option
                .live_flag("aria-pressed", move || chosen() == place)
                .on_click(move || choose(place)),
        );
    }
    group
}

/// A switch, with whatever stands `beside` it as part of its target.
pub(crate) fn switch(label: &str, beside: View) -> View {
    button("switch")
        .attr("role", "switch")
        .attr("aria-label", label)
        .child(beside)
        .child(span("toggle").child(icon("check")))
}

/// A named part of the screen. A guest adds no landmarks to its page.
pub(crate) fn region(state: State, class: &str, label: &str) -> View {
    el("section", class)
        .attr("part", class)
        .attr("aria-label", label)
        .maybe("role", state.is_guest().then_some("group"))
}

/// The roller's top heading, which in a guest stands under the page's own.
pub(crate) fn top_heading(state: State) -> View {
    el("h1", "").maybe("aria-level", state.is_guest().then_some("2"))
}
