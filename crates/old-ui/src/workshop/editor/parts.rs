//! Pieces and conditions.

use splatter_core::Value;
use splatter_study::Draft;

use super::symbols::pictures;
use crate::controls::icon_button;
use crate::evening::chip;
use crate::prelude::*;
use crate::workshop::Shop;
use crate::workshop::form::{Cards, LONGEST_NAME, by_name};

const MOST_DICE: i32 = 1000;
const MOST_OPTIONS: usize = 20;

/// A name for the next thing in the list at `path`.
pub(super) fn next_name(shop: Shop, path: &str, name: Phrase) -> String {
    shop.state.tell(&name.with("place", shop.count(path) + 1))
}

/// Adds a term that has only its numbered name.
pub(super) fn add_plain(shop: Shop, draft: &mut Draft, path: &str, name: Phrase) {
    draft.add_term(path, &next_name(shop, path, name), &[]);
}

/// A term's name, picture and colour.
pub(super) fn looks(shop: Shop, path: &str) -> View {
    fragment()
        .child(shop.name(path))
        .child(
            shop.pick(&format!("{path}/art"), &key("ws.picture"), move || {
                pictures(shop.state)
            }),
        )
        .child(shop.color(path, "#211e1b"))
}

pub(super) fn pieces(shop: Shop) -> View {
    let pieces = Cards {
        path: "pieces",
        title: key("ws.pieces"),
        limits: [1, 50],
        summary: by_name,
        body: piece,
        add: (key("ws.add-piece"), |shop, draft| {
            add_plain(shop, draft, "pieces", key("ws.piece"))
        }),
    };
    let kinds = Cards {
        path: "tags",
        title: key("ws.kinds"),
        limits: [0, 200],
        summary: by_name,
        body: looks,
        add: (key("ws.add-kind"), |shop, draft| {
            add_plain(shop, draft, "tags", key("ws.kind"))
        }),
    };
    pieces
        .draw(shop)
        .child(shop.number(
            "maxDice",
            &shop.state.say("ws.most-dice"),
            [1, MOST_DICE],
            MOST_DICE,
        ))
        .child(kinds.draw(shop))
        .child(paragraph(shop.state, "advice", &key("ws.kinds-advice")))
}

fn piece(shop: Shop, path: &str) -> View {
    looks(shop, path)
        .child(
            shop.pick(&format!("{path}/die"), &key("ws.throws"), move || {
                shop.options("dice")
            }),
        )
        .child(
            shop.toggles(&format!("{path}/tags"), &key("ws.kinds"), 0, move || {
                shop.options("tags")
            }),
        )
        .child(shop.number(
            &format!("{path}/min"),
            &shop.state.say("ws.fewest"),
            [0, MOST_DICE],
            0,
        ))
        .child(shop.number(
            &format!("{path}/max"),
            &shop.state.say("ws.most"),
            [1, MOST_DICE],
            MOST_DICE,
        ))
}

pub(super) fn conditions(shop: Shop) -> View {
    let add = |shop: Shop, draft: &mut Draft| {
        let (name, place) = (
            next_name(shop, "choices", key("ws.condition")),
            shop.count("choices"),
        );
        draft.add_term("choices", &name, &[]);
        draft.add_term(&format!("choices/{place}/options"), &name, &[]);
    };
    // A switch goes by the name of its one option.
    let summary = |shop: Shop, list: &str, place: usize| match &shop
        .options(&format!("{list}/{place}/options"))[..]
    {
        [(_, only)] => only.clone(),
        _ => by_name(shop, list, place),
    };
    Cards {
        path: "choices",
        title: key("ws.conditions"),
        limits: [0, 20],
        summary,
        body: choice,
        add: (key("ws.add-condition"), add),
    }
    .draw(shop)
    .child(paragraph(
        shop.state,
        "advice",
        &key("ws.conditions-advice"),
    ))
}

fn choice(shop: Shop, path: &str) -> View {
    let (own, options) = (path.to_owned(), StoredValue::new(format!("{path}/options")));
    let count = move || shop.count(&options.get_value());
    let option = move |place: usize| {
        let (path, label) = (
            format!("{}/{place}", options.get_value()),
            key("ws.option").with("place", place + 1),
        );
        let remove = icon_button(
            "close",
            &shop
                .state
                .tell(&key("ui.remove-line").with("label", label.clone())),
        );
        div("counter")
            .child(shop.text(&format!("{path}/name"), &label, LONGEST_NAME))
            .child(remove.on_click(move || shop.set(&path, Value::Null)))
    };
    let draw = move || match count() {
        1 => shop.name(&format!("{}/0", options.get_value())),
        count => (0..count).fold(fragment().child(shop.name(&own)), |all, place| {
            all.child(option(place))
        }),
    };
    let add = move || {
        shop.edit("", &mut |draft| {
            add_plain(shop, draft, &options.get_value(), key("ws.option"))
        })
    };
    keyed(count, draw).child(
        chip(shop.state, &key("ws.add-option"), add)
            .live_flag("hidden", move || count() >= MOST_OPTIONS),
    )
}
