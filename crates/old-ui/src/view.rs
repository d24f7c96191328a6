//! One element type for the whole roller, over Leptos's builder syntax.
//!
//! `view!` compiles a new type for every tag, attribute and closure, which for a roller of this size
//! comes to tens of kilobytes. A [`View`] is one pointer, and each kind of attribute is compiled once.

use std::sync::Mutex;

use leptos::attr::any_attribute::{AnyAttribute, IntoAnyAttribute};
use leptos::attr::custom::custom_attribute;
use leptos::either::Either;
use leptos::prelude::*;
use leptos::tachys::html::{event, property, style};
use web_sys::Event;

/// An element, or with no tag just its children.
#[derive(Default)]
pub(crate) struct View(Box<Parts>);

#[derive(Default)]
struct Parts {
    tag: &'static str,
    attributes: Vec<AnyAttribute>,
    children: Vec<AnyView>,
}

/// Something that reads signals, and is run again when they change.
pub(crate) trait Reactive<T>: Fn() -> T + Send + Sync + 'static {}
impl<T, F: Fn() -> T + Send + Sync + 'static> Reactive<T> for F {}

pub(crate) fn el(tag: &'static str, class: &str) -> View {
    View(Box::new(Parts {
        tag,
        ..Parts::default()
    }))
    .maybe("class", Some(class).filter(|class| !class.is_empty()))
}

pub(crate) fn div(class: &str) -> View {
    el("div", class)
}

pub(crate) fn span(class: &str) -> View {
    el("span", class)
}

/// Nothing yet. Children added to it stand side by side, with no element around them.
pub(crate) fn fragment() -> View {
    View::default()
}

/// A view that is drawn afresh whenever `key` changes. What `draw` reads is not followed.
pub(crate) fn keyed<K: PartialEq + Send + 'static>(
    key: impl Reactive<K>,
    draw: impl Reactive<View>,
) -> View {
    let last = Mutex::new(None);
    let has_changed = move || {
        let key = Some(key());
        last.lock().is_ok_and(|mut last| {
            *last != key && {
                *last = key;
                true
            }
        })
    };
    redrawn(Box::new(has_changed), Box::new(draw))
}

fn redrawn(has_changed: Box<dyn Reactive<bool>>, draw: Box<dyn Reactive<View>>) -> View {
    let changes = ArcMemo::new(move |before: Option<&u32>| {
        before.unwrap_or(&0).wrapping_add(has_changed().into())
    });
    // Leptos would patch the old elements in place, and a ticked box or a running animation would carry
    // over into the new view. Changing sides of an `Either` makes it build new ones.
    let mut is_left = false;
    let view = move || {
        // A memo is lazy, and follows nothing until it has been read.
        changes.get();
        is_left = !is_left;
        let view = untrack(&draw).finish();
        if is_left {
            Either::Left(view)
        } else {
            Either::Right(view)
        }
    };
    View::from(view.into_any())
}

/// Text that follows signals.
pub(crate) fn live_text(text: impl Reactive<String>) -> View {
    fn erased(text: Box<dyn Reactive<String>>) -> View {
        View::from((move || text()).into_any())
    }
    erased(Box::new(text))
}

impl View {
    pub(crate) fn child(mut self, child: View) -> View {
        self.add(child);
        self
    }

    pub(crate) fn add(&mut self, child: View) {
        match child.0.tag {
            "" => self.0.children.extend(child.0.children),
            _ => self.0.children.push(child.finish()),
        }
    }

    pub(crate) fn text(mut self, text: &str) -> View {
        if !text.is_empty() {
            self.0.children.push(text.to_owned().into_any());
        }
        self
    }

    fn with(mut self, attribute: AnyAttribute) -> View {
        self.0.attributes.push(attribute);
        self
    }

    pub(crate) fn attr(self, name: &'static str, value: &str) -> View {
        self.with(custom_attribute(name, value.to_owned()).into_any_attr())
    }

    pub(crate) fn maybe(self, name: &'static str, value: Option<&str>) -> View {
        match value {
            Some(value) => self.attr(name, value),
            None => self,
        }
    }

    /// An attribute that is there or not.
    pub(crate) fn flag(self, name: &'static str, is_there: bool) -> View {
        self.maybe(name, is_there.then_some(""))
    }

    pub(crate) fn live(self, name: &'static str, value: impl Reactive<String>) -> View {
        self.bound(name, Box::new(move || Some(value())))
    }

    /// An attribute that comes and goes. ARIA's are always there, and say `true` or `false`.
    pub(crate) fn live_flag(self, name: &'static str, holds: impl Reactive<bool>) -> View {
        self.bound_flag(name, Box::new(holds))
    }

    fn bound_flag(self, name: &'static str, holds: Box<dyn Reactive<bool>>) -> View {
        let value = move || match (name.starts_with("aria-"), holds()) {
            (true, holds) => Some(holds.to_string()),
            (false, holds) => holds.then(String::new),
        };
        self.bound(name, Box::new(value))
    }

    fn bound(self, name: &'static str, value: Box<dyn Reactive<Option<String>>>) -> View {
        let value = std::sync::Arc::new(value);
        self.with(custom_attribute(name, move || value()).into_any_attr())
    }

    /// A custom property. It is set through the CSSOM, which a strict CSP allows.
    pub(crate) fn var(self, name: &'static str, value: impl Reactive<i32>) -> View {
        fn erased(
            view: View,
            name: &'static str,
            value: std::sync::Arc<dyn Reactive<i32>>,
        ) -> View {
            view.styled(name, std::sync::Arc::new(move || value().to_string()))
        }
        erased(self, name, std::sync::Arc::new(value))
    }

    /// A custom property that does not change.
    pub(crate) fn style(self, name: &'static str, value: Option<&str>) -> View {
        let Some(value) = value.map(String::from) else {
            return self;
        };
        self.styled(name, std::sync::Arc::new(move || value.clone()))
    }

    fn styled(self, name: &'static str, value: std::sync::Arc<dyn Reactive<String>>) -> View {
        self.with(style::style((name, move || value())).into_any_attr())
    }

    /// What an input shows.
    pub(crate) fn value(self, value: impl Reactive<String>) -> View {
        fn erased(view: View, value: std::sync::Arc<dyn Reactive<String>>) -> View {
            view.with(property::prop("value", move || value()).into_any_attr())
        }
        erased(self, std::sync::Arc::new(value))
    }

    pub(crate) fn on(self, name: &'static str, handler: impl Fn(&Event) + 'static) -> View {
        self.handled(name, Box::new(handler))
    }

    pub(crate) fn on_click(self, handler: impl Fn() + 'static) -> View {
        self.on("click", move |_| handler())
    }

    fn handled(self, name: &'static str, handler: Box<dyn Fn(&Event)>) -> View {
        self.with(
            event::on(event::Custom::<Event>::new(name), move |event| {
                handler(&event)
            })
            .into_any_attr(),
        )
    }

    pub(crate) fn finish(self) -> AnyView {
        let Parts {
            tag,
            attributes,
            children,
        } = *self.0;
        let children = leptos::tachys::view::iterators::StaticVec::from(children);
        match tag {
            "" => children.into_any(),
            "svg" => leptos::svg::svg()
                .add_any_attr(attributes)
                .child(children)
                .into_any(),
            "use" => leptos::svg::r#use()
                .add_any_attr(attributes)
                .child(children)
                .into_any(),
            tag => leptos::html::custom(tag)
                .add_any_attr(attributes)
                .child(children)
                .into_any(),
        }
    }
}

impl From<AnyView> for View {
    fn from(view: AnyView) -> View {
        View(Box::new(Parts {
            children: vec![view],
            ..Parts::default()
        }))
    }
}
