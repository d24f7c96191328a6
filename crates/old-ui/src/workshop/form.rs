//! Controls, most of them tied to a path in the draft.

use std::rc::Rc;
use std::sync::Arc;

use splatter_core::Value;
use splatter_study::{id_of, items};

use super::Shop;
use crate::controls::{heading, switch};
use crate::evening::chip;
use crate::muster::{Range, stepper};
use crate::prelude::*;
use crate::view::Reactive;

/// Things to choose among, each an id and a name.
pub(super) type Options = Vec<(String, String)>;
pub(super) const LONGEST_NAME: u32 = 120;

pub(super) fn labelled(label: &str, control: View) -> View {
    el("label", "text-box")
        .child(span("").text(label))
        .child(control)
}

/// A list to choose from, drawn afresh when its `options` change.
pub(super) fn select(
    label: &str,
    options: impl Reactive<Options> + Clone,
    chosen: impl Reactive<String> + Clone,
    choose: impl Fn(String) + Send + Sync + Clone + 'static,
) -> View {
    let label = label.to_owned();
    let draw = {
        let options = options.clone();
        move || {
            let (choose, now) = (choose.clone(), chosen());
            let list = el("select", "")
                .attr("aria-label", &label)
                .on("change", move |event| choose(event_target_value(event)))
                .value(chosen.clone());
            let list = options().iter().fold(list, |list, (id, name)| {
                list.child(
                    el("option", "")
                        .attr("value", id)
                        .flag("selected", *id == now)
                        .text(name),
                )
            });
            labelled(&label, span("select").child(list).child(icon("down")))
        }
    };
    keyed(options, draw)
}

/// A whole number from `min` to `max`, with its label beside it.
pub(super) fn counter(
    state: State,
    label: &str,
    [min, max]: [i32; 2],
    value: impl Reactive<i32>,
    set: impl Fn(i32) + 'static,
) -> View {
    let range = Arc::new(move || Range {
        value: value(),
        min,
        max,
        decimal: false,
    });
    div("counter")
        .child(span("").text(label))
        .child(stepper(state, label, range, Rc::new(set)))
}

pub(super) fn whole(value: &Value) -> Option<i32> {
    if let Value::Number(number) = value {
        Some(*number as i32)
    } else {
        None
    }
}

impl Shop {
    /// A text in the reader's language, where it has several.
    fn words_of(self, text: &Value) -> String {
        let chosen = text
            .get(self.state.words().language)
            .or(text.get("en"))
            .unwrap_or(text);
        chosen.as_str().unwrap_or_default().into()
    }

    pub(super) fn name_of(self, term: &Value) -> String {
        term.get("name")
            .map_or_else(|| id_of(term).into(), |name| self.words_of(name))
    }

    pub(super) fn options(self, path: &str) -> Options {
        self.with(path, |terms| {
            items(terms)
                .iter()
                .map(|term| (id_of(term).into(), self.name_of(term)))
                .collect()
        })
    }

    /// Every option of every choice.
    pub(super) fn conditions(self) -> Options {
        (0..self.count("choices"))
            .flat_map(|place| self.options(&format!("choices/{place}/options")))
            .collect()
    }

    /// A box whose text is at `path`. `store` is given the new value, which is null for no text.
    pub(super) fn text_with(
        self,
        path: &str,
        label: &Phrase,
        longest: u32,
        store: impl Fn(&mut splatter_study::Draft, Value) + 'static,
    ) -> View {
        let (read, path) = (path.to_owned(), path.to_owned());
        let typed = move |event: &web_sys::Event| {
            let text = event_target_value(event);
            let (text, mut value) = (
                Value::from((!text.trim().is_empty()).then_some(text)),
                self.get(&path),
            );
            match &value {
                Value::Object(languages) if languages.len() > 1 => {
                    value.insert(self.state.words().language, text);
                }
                _ => value = text,
            }
            self.edit(&path, &mut |draft| store(draft, value.clone()));
        };
        let control = if longest > LONGEST_NAME {
            el("textarea", "").attr("rows", "3")
        } else {
            el("input", "").attr("type", "text")
        };
        let control = control
            .attr("maxlength", &longest.to_string())
            .attr("autocomplete", "off")
            .on("input", typed);
        labelled(
            &self.state.tell(label),
            control.value(move || self.with(&read, |text| self.words_of(text))),
        )
    }

    pub(super) fn text(self, path: &str, label: &Phrase, longest: u32) -> View {
        let own = path.to_owned();
        self.text_with(path, label, longest, move |draft, text| {
            draft.set(&own, text)
        })
    }

    pub(super) fn name(self, term: &str) -> View {
        self.text(&format!("{term}/name"), &key("ws.name"), LONGEST_NAME)
    }

    /// A number that is left out of the file when it is `usual`.
    pub(super) fn number(self, path: &str, label: &str, limits: [i32; 2], usual: i32) -> View {
        let (read, path) = (path.to_owned(), path.to_owned());
        let set = move |value: i32| {
            self.edit(&path, &mut |draft| {
                draft.set(&path, (value != usual).then_some(value).into())
            });
        };
        counter(
            self.state,
            label,
            limits,
            move || self.with(&read, whole).unwrap_or(usual),
            set,
        )
    }

    /// A switch that puts `on` at `path`, or takes away what is there.
    pub(super) fn flag(self, path: &str, label: &Phrase, on: Value) -> View {
        let (label, read, path) = (self.state.tell(label), path.to_owned(), path.to_owned());
        let is_on = Arc::new(move || {
            self.with(&read, |value| ![Value::Null, false.into()].contains(value))
        });
        let for_click = is_on.clone();
        switch(&label, span("beside").text(&label))
            .live_flag("aria-checked", move || is_on())
            .on_click(move || self.set(&path, if for_click() { Value::Null } else { on.clone() }))
    }

    /// One of `options`. The one with an empty id stands for no value.
    pub(super) fn pick(
        self,
        path: &str,
        label: &Phrase,
        options: impl Reactive<Options> + Clone,
    ) -> View {
        let (read, path) = (path.to_owned(), path.to_owned());
        let choose = move |id: String| self.set(&path, (!id.is_empty()).then_some(id).into());
        select(
            &self.state.tell(label),
            options,
            move || self.with(&read, |id| id_of(id).into()),
            choose,
        )
    }

    /// Any of `options`, and at least the `fewest`, as the list of ids at `path`.
    pub(super) fn toggles(
        self,
        path: &str,
        label: &Phrase,
        fewest: usize,
        options: impl Reactive<Options> + Clone,
    ) -> View {
        let (path, label, listed) = (path.to_owned(), self.state.tell(label), options.clone());
        let draw = move || {
            let mut group = div("chips toggles")
                .attr("role", "group")
                .attr("aria-label", &label);
            for (id, name) in options() {
                let (read, path, id) = (path.clone(), path.clone(), Value::from(id));
                let own = id.clone();
                let flip =
                    move |list: &mut Vec<Value>| match list.iter().position(|known| *known == id) {
                        Some(place) if list.len() > fewest => drop(list.remove(place)),
                        Some(_) => {}
                        None => list.push(id.clone()),
                    };
                let press = move || {
                    self.edit("", &mut |draft| {
                        draft.edit_list(&path, &mut |list| flip(list))
                    })
                };
                group.add(
                    button("chip")
                        .text(&name)
                        .live_flag("aria-pressed", move || {
                            self.with(&read, |list| items(list).contains(&own))
                        })
                        .on_click(press),
                );
            }
            if options().is_empty() {
                fragment()
            } else {
                div("text-box").child(span("").text(&label)).child(group)
            }
        };
        keyed(listed, draw)
    }

    pub(super) fn color(self, term: &str, usual: &'static str) -> View {
        let [read, path, unset, is_unset] = [(); 4].map(|()| format!("{term}/color"));
        let input = el("input", "")
            .attr("type", "color")
            .value(move || self.with(&read, |color| color.as_str().unwrap_or(usual).into()))
            .on("input", move |event| {
                self.edit(&path, &mut |draft| {
                    draft.set(&path, event_target_value(event).into())
                });
            });
        let reset = chip(self.state, &key("ws.plain-color"), move || {
            self.set(&unset, Value::Null)
        });
        div("counter")
            .child(
                el("label", "color")
                    .child(span("").text(&self.state.say("ws.color")))
                    .child(input),
            )
            .child(reset.live_flag("hidden", move || self.get(&is_unset) == Value::Null))
    }
}

/// A list in the draft, drawn as cards of which one is open.
pub(super) struct Cards {
    pub(super) path: &'static str,
    pub(super) title: Phrase,
    /// The fewest and the most that it can have.
    pub(super) limits: [usize; 2],
    /// What a closed card says, given its place.
    pub(super) summary: fn(Shop, &str, usize) -> String,
    /// What an open one holds, given its path.
    pub(super) body: fn(Shop, &str) -> View,
    pub(super) add: (Phrase, fn(Shop, &mut splatter_study::Draft)),
}

/// A card's summary: its term's name.
pub(super) fn by_name(shop: Shop, list: &str, place: usize) -> String {
    shop.with(&format!("{list}/{place}"), |term| shop.name_of(term))
}

impl Cards {
    pub(super) fn draw(self, shop: Shop) -> View {
        self.draw_ordered(shop, false)
    }

    /// Where the order matters, a card can be moved up.
    pub(super) fn draw_ordered(self, shop: Shop, is_ordered: bool) -> View {
        let Cards {
            path,
            title,
            limits: [fewest, most],
            summary,
            body,
            add: (label, add),
        } = self;
        let opened = RwSignal::new((shop.count(path) == 1 || path == "dice").then_some(0));
        let card = move |place: usize| {
            let (is_open, own) = (
                move || opened.get() == Some(place),
                format!("{path}/{place}"),
            );
            let head = button("card-head")
                .live_flag("aria-expanded", is_open)
                .on_click(move || opened.set((!is_open()).then_some(place)))
                .child(span("").child(live_text(move || summary(shop, path, place))))
                .child(icon("down"));
            let inside = move || {
                let for_removal = own.clone();
                let remove = chip(shop.state, &key("ws.remove"), move || {
                    opened.set(None);
                    shop.set(&for_removal, Value::Null);
                });
                let raise = chip(shop.state, &key("ws.move-up"), move || {
                    shop.edit("", &mut |draft| {
                        draft
                            .edit_list(path, &mut |list| list.swap(place, place.saturating_sub(1)));
                    });
                    opened.set(place.checked_sub(1));
                });
                let buttons = div("chips")
                    .child(raise.flag("hidden", !is_ordered || place == 0))
                    .child(remove.flag("hidden", shop.count(path) <= fewest));
                div("card-body").child(body(shop, &own)).child(buttons)
            };
            div("card").child(head).child(keyed(is_open, move || {
                if is_open() { inside() } else { fragment() }
            }))
        };
        let press = move || {
            shop.edit("", &mut |draft| add(shop, draft));
            opened.set(shop.count(path).checked_sub(1));
        };
        fragment()
            .child(heading(shop.state, &title))
            .child(keyed(
                move || shop.count(path),
                move || (0..shop.count(path)).fold(fragment(), |all, place| all.child(card(place))),
            ))
            .child(
                chip(shop.state, &label, press)
                    .live_flag("hidden", move || shop.count(path) >= most),
            )
    }
}
