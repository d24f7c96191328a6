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

fn drawing(class: &str, id: &str, label: Option<&str>) -> View {
    let drawing = el("svg", class).child(el("use", "").attr("href", &format!("#{id}")));
    match label {
        Some(label) => drawing.attr("role", "img").attr("aria-label", label),
        None => drawing.attr("aria-hidden", "true"),
    }
}

pub(crate) fn icon(name: &str) -> View {
    drawing("icon", &format!("icon-{name}"), None)
}

/// A game's picture as decoration, or nothing if there is none by this name.
pub(crate) fn picture(name: Option<&str>) -> View {
    name.filter(|name| is_picture(name))
        .map_or_else(fragment, |name| drawing(&format!("art art-{name}"), name, None))
}

/// Text whose shapes are drawn, so that none depends on a font.
pub(crate) fn rich(state: State, text: &str) -> View {
    let (mut view, mut run) = (fragment(), String::new());
    for letter in text.chars() {
        let Some(place) = MARKS.iter().position(|(mark, _)| *mark == letter) else {
            run.push(letter);
            continue;
        };
        let label = state.tell(&[key("ui.triangle"), key("ui.square"), key("ui.circle")][place]);
        view = view.text(&std::mem::take(&mut run)).child(drawing("art", MARKS[place].1, Some(&label)));
    }
    view.text(&run)
}
