use leptos::prelude::*;
use splatter_core::Term;
use splatter_i18n::{SHAPES, Translator, t};

use crate::context::use_translator;

/// The pictures that a game file can name.
pub const PICTURES: [&str; 26] = [
    "flag", "splatter", "joker", "swords", "burst", "bolt", "sight", "star", "shield", "skull",
    "eye", "dodge", "helmet", "infantry", "horse", "cannon", "tank", "fighter", "bomber", "fort",
    "grenade", "die", "triangle", "square", "circle", "diamond",
];

/// Whether a name is one of [`PICTURES`].
pub fn is_picture(name: &str) -> bool {
    PICTURES.contains(&name)
}

/// Whether a term has an image or a picture, and not just letters.
pub fn has_picture(term: &Term) -> bool {
    term.image().is_some() || term.art().is_some_and(is_picture)
}

/// An icon of the interface, as decoration.
#[component]
pub fn Icon(name: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" aria-hidden="true">
            <use_ href=format!("#icon-{name}") />
        </svg>
    }
}

/// A picture by its name. Any other name is drawn as its first letters.
#[component]
pub fn Art(
    #[prop(into)] name: String,
    #[prop(optional)] is_outlined: bool,
    #[prop(optional_no_strip)] color: Option<String>,
) -> impl IntoView {
    if is_picture(&name) {
        return view! {
            <svg class=format!("art art-{name}") aria-hidden="true" data-outline=is_outlined style=("--own", color)>
                <use_ href=format!("#{name}") />
            </svg>
        }
        .into_any();
    }
    let (letters, height) = letters(&name);
    view! {
        <span class="letters" data-outline=is_outlined style=("--own", color) style=("--letters", Some(height.to_string()))>
            {letters}
        </span>
    }
    .into_any()
}

/// The letters that stand in for a picture, and their font size in hundredths of that picture's.
pub(crate) fn letters(name: &str) -> (String, u32) {
    let letters: String = name.chars().take(4).collect();
    let height = match letters.chars().count() {
        ..=1 => 96,
        2 => 76,
        _ => 40,
    };
    (letters, height)
}

/// What stands for a term on a face: its image, its picture, or else its id.
#[component]
pub fn Symbol(term: Term) -> impl IntoView {
    match term.image() {
        Some(image) => view! { <img class="art" alt="" src=image.to_owned() /> }.into_any(),
        None => view! {
            <Art
                name=term.art().unwrap_or(term.id())
                is_outlined=term.is_outlined()
                color=term.color().map(String::from)
            />
        }
        .into_any(),
    }
}

/// A term's picture as decoration beside its name, or nothing if it has none.
#[component]
pub fn Picture(#[prop(into)] term: Option<Term>) -> impl IntoView {
    term.filter(has_picture)
        .map(|term| view! { <Symbol term /> }.into_any())
}

/// Text whose shapes are drawn, so that none depends on a font.
#[component]
pub fn RichText(text: String) -> impl IntoView {
    let t = use_translator();
    let mut parts = Vec::new();
    let mut rest = text.as_str();
    while let Some((index, (shape, name))) = first_shape(rest) {
        parts.push(rest[..index].to_owned().into_any());
        parts.push(
            view! {
                <svg class="art" role="img" aria-label=shape_label(t, name)>
                    <use_ href=format!("#{name}") />
                </svg>
            }
            .into_any(),
        );
        rest = &rest[index + shape.len_utf8()..];
    }
    if parts.is_empty() {
        return text.into_any();
    }
    parts.push(rest.to_owned().into_any());
    parts.into_any()
}

fn first_shape(text: &str) -> Option<(usize, (char, &'static str))> {
    text.char_indices().find_map(|(index, letter)| {
        Some((
            index,
            SHAPES.into_iter().find(|(shape, _)| *shape == letter)?,
        ))
    })
}

fn shape_label(t: Translator, name: &str) -> String {
    match name {
        "triangle" => t!(t, "ui.triangle"),
        "square" => t!(t, "ui.square"),
        _ => t!(t, "ui.circle"),
    }
}
