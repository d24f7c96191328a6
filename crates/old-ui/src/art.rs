//! The pictures in `www/art.svg`, which is inlined in the shadow root because `<use>` never crosses origins.

use splatter_core::Term;

use crate::prelude::*;

pub(crate) const PICTURES: &str = "flag splatter joker swords burst bolt sight star shield helmet infantry horse cannon tank grenade triangle square circle diamond";
/// The characters that stand for pictures in running text.
const MARKS: [(char, &str); 3] = [('▲', "triangle"), ('■', "square"), ('●', "circle")];

pub(crate) fn is_picture(name: &str) -> bool {
    PICTURES.split(' ').any(|known| known == name)
}

pub(crate) fn mark(art: Option<&str>) -> Option<char> {
    MARKS
        .iter()
        .find(|(_, name)| Some(*name) == art)
        .map(|(mark, _)| *mark)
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

/// A picture, or else the start of its name as lettering.
pub(crate) fn named(name: &str) -> View {
    if is_picture(name) {
        return drawing(&format!("art art-{name}"), name, None);
    }
    let letters: String = name.chars().take(4).collect();
    span(if letters.chars().count() > 2 {
        "letters letters-long"
    } else {
        "letters"
    })
    .text(&letters)
}

/// What stands for a term on a face: its image, its art, or else its id.
pub(crate) fn symbol(term: &Term) -> View {
    match term.image() {
        Some(image) => el("img", "art").attr("alt", "").attr("src", image),
        None => named(term.art().unwrap_or(term.id()))
            .flag("data-outline", term.is_outlined())
            .style("--own", term.color()),
    }
}

pub(crate) fn has_picture(term: &Term) -> bool {
    term.image().is_some() || term.art().is_some_and(is_picture)
}

/// A term's picture as decoration beside its name, or nothing if it has none.
pub(crate) fn picture(term: &Term) -> View {
    if has_picture(term) {
        symbol(term)
    } else {
        fragment()
    }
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
        view = view.text(&std::mem::take(&mut run)).child(drawing(
            "art",
            MARKS[place].1,
            Some(&label),
        ));
    }
    view.text(&run)
}

/// A shape inside an `svg`.
pub(crate) fn path(class: &'static str, outline: String) -> View {
    use leptos::prelude::{CustomAttribute, IntoAny};
    leptos::svg::path()
        .attr("class", class)
        .attr("d", outline)
        .into_any()
        .into()
}
