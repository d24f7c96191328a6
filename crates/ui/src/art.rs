//! The pictures in `www/art.svg`, which is inlined in the shadow root because `<use>` never crosses origins.

use crate::prelude::*;

const PICTURES: [&str; 6] = ["flag", "splatter", "joker", "triangle", "square", "circle"];
/// The characters that stand for pictures in running text.
const MARKS: [(char, &str); 3] = [('▲', "triangle"), ('■', "square"), ('●', "circle")];

pub(crate) fn is_picture(name: &str) -> bool {
    PICTURES.contains(&name)
}

pub(crate) fn mark(art: Option<&str>) -> Option<char> {
    MARKS.iter().find(|(_, name)| Some(*name) == art).map(|(mark, _)| *mark)
}

fn drawing(class: String, id: String, label: Option<String>) -> AnyView {
    let (role, hidden) = if label.is_some() { (Some("img"), None) } else { (None, Some("true")) };
    view! {
        <svg class=class role=role aria-label=label aria-hidden=hidden>
            <use href=id />
        </svg>
    }
    .into_any()
}

pub(crate) fn icon(name: &str) -> AnyView {
    drawing("icon".into(), format!("#icon-{name}"), None)
}

/// A game's picture as decoration, or nothing if there is none by this name.
pub(crate) fn picture(name: Option<&str>) -> AnyView {
    match name.filter(|name| is_picture(name)) {
        Some(name) => drawing(format!("art art-{name}"), format!("#{name}"), None),
        None => ().into_any(),
    }
}

/// Text whose shapes are drawn, so that none depends on a font.
pub(crate) fn rich(state: State, text: &str) -> AnyView {
    let labels = [key("ui.triangle"), key("ui.square"), key("ui.circle")];
    let mut parts = Vec::new();
    for part in text.split_inclusive(MARKS.map(|(mark, _)| mark)) {
        let place = MARKS.iter().position(|(mark, _)| part.ends_with(*mark));
        parts.push(String::from(place.map_or(part, |place| part.trim_end_matches(MARKS[place].0))).into_any());
        parts.extend(place.map(|place| drawing("art".into(), format!("#{}", MARKS[place].1), Some(state.tell(&labels[place])))));
    }
    parts.into_any()
}
