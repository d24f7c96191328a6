//! The embed builder: a live guest roller, and the HTML that puts the same one in any page.

use std::rc::Rc;

use splatter_core::{Muster, Record, Report, Value};
use splatter_logbook::{Link, to_json};
use wasm_bindgen_futures::spawn_local;

use super::share::{copier, text_area};
use crate::controls::{heading, segments, switch};
use crate::host::{Guest, Host, Look};
use crate::mount::{Roller, mount};
use crate::prelude::*;
use crate::state::{THEMES, Timer};
use crate::words::LANGUAGES;

/// Servers refuse a long query, so a battle that carries its own game goes in the fragment.
const LONGEST_QUERY: usize = 1500;

#[derive(Clone, PartialEq)]
struct Design {
    muster: Muster,
    /// The faces of this muster's last roll.
    faces: Option<Value>,
    opens_on_roll: bool,
    is_locked: bool,
    look: Look,
}

#[derive(Clone, Copy)]
struct Builder {
    state: State,
    design: RwSignal<Design, LocalStorage>,
    preview: StoredValue<Option<Rc<Roller>>, LocalStorage>,
}

impl Design {
    fn first_faces(&self) -> Option<&Value> {
        self.faces.as_ref().filter(|_| self.opens_on_roll)
    }

    /// The element's attributes, which are also the iframe's options.
    fn options(&self) -> Vec<(&'static str, String)> {
        let (mut battle, mut options) = (self.muster.to_value(), Vec::new());
        if self.muster.game().is_built_in() {
            options.push(("game", self.muster.game().id().into()));
            battle.insert("game", Value::Null);
        }
        options.push(("battle", to_json(&battle)));
        options.extend(self.first_faces().map(|faces| ("faces", to_json(faces))));
        let Look {
            theme,
            language,
            hides_odds,
        } = self.look.clone();
        options.extend(
            [("theme", theme), ("lang", language)]
                .into_iter()
                .filter(|(_, value)| !value.is_empty()),
        );
        for (name, is_on) in [("locked", self.is_locked), ("no-odds", hides_odds)] {
            options.extend(is_on.then(|| (name, String::new())));
        }
        options
    }

    fn script(&self, address: &str, label: &str) -> String {
        let attribute = |(name, value): &(&str, String)| match value.as_str() {
            "" => format!(" {name}"),
            value if value.contains('"') => format!(" {name}='{}'", escaped(value)),
            value => format!(" {name}=\"{value}\""),
        };
        let (attributes, address) = (
            self.options().iter().map(attribute).collect::<String>(),
            escaped(address),
        );
        let link = Link::Muster(self.muster.clone()).fragment();
        format!(
            "<script type=\"module\" src=\"{address}splatter-dice.js\"></script>\n\
             <splatter-dice{attributes} style=\"display:block;height:640px\"><a href=\"{address}{link}\">{label}</a></splatter-dice>"
        )
    }

    fn frame(&self, address: &str, label: &str) -> String {
        let pair = |(name, value): &(&str, String)| {
            format!("{name}={}", js_sys::encode_uri_component(value))
        };
        let query = self
            .options()
            .iter()
            .map(pair)
            .collect::<Vec<_>>()
            .join("&");
        let source = escaped(&format!(
            "{address}embed.html{}{query}",
            if query.len() > LONGEST_QUERY {
                '#'
            } else {
                '?'
            }
        ));
        format!(
            "<iframe src=\"{source}\" title=\"{label}\" width=\"100%\" height=\"640\" frameborder=\"0\" loading=\"lazy\" \
             sandbox=\"allow-scripts allow-same-origin allow-popups\"></iframe>"
        )
    }
}

/// Text for inside single quotes, or an address, which has no double ones.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('\'', "&#39;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

pub(super) fn embed(state: State) -> View {
    let (muster, look) = (state.now().desk.muster.clone(), Look::default());
    let design = RwSignal::new_local(Design {
        muster,
        faces: None,
        opens_on_roll: false,
        is_locked: false,
        look,
    });
    let builder = Builder {
        state,
        design,
        preview: StoredValue::new_local(None),
    };
    state.after(Timer::Scroll, 0, Box::new(move || builder.mount()));
    let snippets = move || {
        let (design, label, shared) =
            (design.get(), state.say("ui.embed-fallback"), state.shared());
        let folder = shared.host.address.trim_end_matches("index.html");
        [
            (
                key("ui.embed-script"),
                key("ui.copy-script"),
                design.script(folder, &label),
            ),
            (
                key("ui.embed-frame"),
                key("ui.copy-frame"),
                design.frame(folder, &label),
            ),
        ]
        .into_iter()
        .fold(fragment(), |all, (title, copy, html)| {
            all.child(text_area(&state.tell(&title), &html, 5))
                .child(copier(state, &copy, html))
        })
    };
    let themes = [key("ui.auto"), key("ui.light"), key("ui.dark")];
    let languages = [key("ui.auto"), key("ui.english"), key("ui.french")];
    fragment()
        .child(paragraph(state, "advice", &key("ui.embed-advice")))
        .child(div("preview"))
        .child(builder.switch(
            &key("ui.embed-locked"),
            |design| &mut design.is_locked,
            true,
        ))
        .child(
            builder
                .switch(
                    &key("ui.embed-first"),
                    |design| &mut design.opens_on_roll,
                    true,
                )
                .live_flag("hidden", move || design.get().faces.is_none()),
        )
        .child(builder.switch(
            &key("ui.show-odds"),
            |design| &mut design.look.hides_odds,
            false,
        ))
        .child(
            builder.choice(&key("ui.theme"), &themes, &THEMES[1..], |look| {
                &mut look.theme
            }),
        )
        .child(
            builder.choice(&key("ui.language"), &languages, &LANGUAGES, |look| {
                &mut look.language
            }),
        )
        .child(keyed(move || design.get().options(), snippets))
}

impl Builder {
    fn mount(self) {
        let (Some(element), Some(design)) = (self.state.find(".preview"), self.design.try_get())
        else {
            return;
        };
        let battle = design.muster.check().ok();
        let first = battle
            .zip(design.first_faces())
            .and_then(|(battle, faces)| Record::of_faces(&battle, faces).ok());
        let on_change = Box::new(move |muster: &Muster| {
            self.design
                .try_update(|design| (design.muster, design.faces) = (muster.clone(), None));
        });
        let on_report = Box::new(move |report: &Report| {
            self.design
                .try_update(|design| design.faces = Some(report.faces()));
        });
        let guest = Guest {
            start: design.muster,
            first,
            is_locked: design.is_locked,
            look: design.look,
            on_change,
            on_report,
        };
        let host = Host::of_guest(
            guest,
            self.state.shared().host.extras,
            self.state.shared().host.french,
        );
        spawn_local(async move {
            drop(
                self.preview
                    .try_set_value(mount(&element, host).await.ok().map(Rc::new)),
            );
        });
    }

    fn change(self, change: impl FnOnce(&mut Design)) {
        let before = self.design.get();
        self.design.update(change);
        match self.design.get().look {
            look if look == before.look => self.mount(),
            look => self
                .preview
                .get_value()
                .iter()
                .for_each(|roller| roller.set_look(&look)),
        }
    }

    /// A switch that is on when the `flag` equals `on`.
    fn switch(self, label: &Phrase, flag: fn(&mut Design) -> &mut bool, on: bool) -> View {
        let label = self.state.tell(label);
        switch(&label, span("beside").text(&label))
            .live_flag("aria-checked", move || *flag(&mut self.design.get()) == on)
            .on_click(move || self.change(|design| *flag(design) ^= true))
    }

    /// The first of the `labels` leaves the setting empty, and the others set it to one of the `values`.
    fn choice(
        self,
        title: &Phrase,
        labels: &[Phrase],
        values: &'static [&str],
        setting: fn(&mut Look) -> &mut String,
    ) -> View {
        let chosen = move || {
            values
                .iter()
                .position(|value| value == setting(&mut self.design.get().look))
                .map_or(0, |place| place + 1)
        };
        let choose = move |place: usize| {
            self.change(|design| {
                *setting(&mut design.look) = place
                    .checked_sub(1)
                    .map_or("", |place| values[place])
                    .into();
            });
        };
        fragment().child(heading(self.state, title)).child(segments(
            self.state,
            &self.state.tell(title),
            labels,
            chosen,
            choose,
        ))
    }
}
