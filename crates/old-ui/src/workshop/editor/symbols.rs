//! What each symbol is called, and how it looks.

use splatter_core::Value;
use splatter_study::{Draft, items};
use wasm_bindgen_futures::spawn_local;

use super::image;
use crate::art::{PICTURES, is_picture, named};
use crate::browser::file_picker;
use crate::evening::chip;
use crate::prelude::*;
use crate::workshop::Shop;
use crate::workshop::form::{Cards, LONGEST_NAME, Options, by_name, labelled};

/// No picture, and then each that is built in.
pub(super) fn pictures(state: State) -> Options {
    let names = state.say("ws.pictures");
    let pictures = PICTURES
        .split(' ')
        .zip(names.split(", "))
        .map(|(id, name)| (id.into(), name.into()));
    [(String::new(), state.say("ws.no-picture"))]
        .into_iter()
        .chain(pictures)
        .collect()
}

/// Adds a symbol with a picture that is not in use, and a rule by which it counts. Gives its id.
pub(super) fn invent(shop: Shop, draft: &mut Draft) -> String {
    let is_used = |picture: &str| {
        items(draft.get("symbols"))
            .iter()
            .any(|symbol| symbol.get("art").or(symbol.get("id")) == Some(&picture.into()))
    };
    let mut pictures = pictures(shop.state).into_iter().skip(1);
    let (picture, name) = pictures
        .find(|(picture, _)| !is_used(picture))
        .unwrap_or_else(|| ("?".into(), "?".into()));
    let id = draft.add_term("symbols", &name, &[("art", picture.into())]);
    super::rules::add_rule(draft, &id);
    id
}

pub(super) fn symbols(shop: Shop) -> View {
    let add = |shop: Shop, draft: &mut Draft| drop(invent(shop, draft));
    Cards {
        path: "symbols",
        title: key("ws.symbols"),
        limits: [0, 200],
        summary: by_name,
        body: symbol,
        add: (key("ws.add-symbol"), add),
    }
    .draw(shop)
}

fn symbol(shop: Shop, path: &str) -> View {
    let (state, own) = (shop.state, StoredValue::new(path.to_owned()));
    let member = move |key: &str| format!("{}/{key}", own.get_value());
    let art = move || {
        [member("art"), member("id")]
            .iter()
            .find_map(|path| shop.get(path).as_str().map(String::from))
            .unwrap_or_default()
    };
    let has_image = move || shop.with(&member("image"), |image| *image != Value::Null);
    let draw_as = move |typing: &str, art: &str| {
        shop.edit(typing, &mut |draft| {
            draft.set(&member("art"), (!art.is_empty()).then_some(art).into());
            draft.set(&member("image"), Value::Null);
        });
    };
    let mut palette = div("palette")
        .attr("role", "group")
        .attr("aria-label", &state.say("ws.picture"));
    for (picture, name) in pictures(state).into_iter().skip(1) {
        let (tile, chosen) = (
            button("").attr("aria-label", &name).child(named(&picture)),
            picture.clone(),
        );
        palette.add(
            tile.live_flag("aria-pressed", move || art() == chosen && !has_image())
                .on_click(move || draw_as("", &picture)),
        );
    }
    let letters = el("input", "")
        .attr("type", "text")
        .attr("maxlength", "4")
        .value(move || {
            shop.get(&member("art"))
                .as_str()
                .filter(|art| !is_picture(art))
                .unwrap_or_default()
                .into()
        })
        .on("input", move |event| {
            draw_as(&member("art"), event_target_value(event).trim())
        });
    let upload = move |file| {
        // The card may have closed by the time that the image has been read.
        let path = member("image");
        spawn_local(async move {
            match image::scaled(&file).await {
                Ok(image) => shop.set(&path, image.into()),
                Err(cause) => state.notify(&cause),
            }
        });
    };
    let remove_image = chip(state, &key("ws.remove-image"), move || {
        shop.set(&member("image"), Value::Null)
    });
    fragment()
        .child(shop.text_with(
            &member("name"),
            &key("ws.symbol-name"),
            LONGEST_NAME,
            move |draft, name| {
                draft.rename_symbol(&own.get_value(), name);
            },
        ))
        .child(palette)
        .child(labelled(&state.say("ws.letters"), letters))
        .child(shop.flag(&member("outline"), &key("ws.outline"), true.into()))
        .child(shop.color(path, "#211e1b"))
        .child(
            div("chips")
                .child(file_picker(
                    &state.say("ws.upload"),
                    "image/png,image/jpeg,image/webp",
                    upload,
                ))
                .child(remove_image.live_flag("hidden", move || !has_image())),
        )
}
