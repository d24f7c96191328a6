//! Dice with numbers, for a strength contest.

use splatter_core::Value;
use splatter_study::Draft;

use super::dice::side_count;
use crate::controls::heading;
use crate::prelude::*;
use crate::workshop::Shop;
use crate::workshop::form::{Cards, by_name, whole};

const HIGHEST: i32 = 1000;

pub(super) fn dice(shop: Shop) -> View {
    let add = |shop: Shop, draft: &mut Draft| {
        let faces = Value::List((1..=6).map(Value::from).collect::<Vec<Value>>());
        draft.add_term(
            "dice",
            &shop.state.tell(&key("ws.die").with("place", shop.count("dice") + 1)),
            &[("faces", faces)],
        );
    };
    let is_morale = move || shop.get("breaksAt") != Value::Null;
    Cards {
        path: "dice",
        title: key("ws.dice"),
        limits: [1, 50],
        summary: by_name,
        body: one_die,
        add: (key("ws.add-die"), add),
    }
    .draw(shop)
    .child(heading(shop.state, &key("ws.verdict")))
    .child(shop.flag("breaksAt", &key("ws.morale"), 2.into()))
    .child(
        shop.number("breaksAt", &shop.state.say("ws.breaks-at"), [2, 100], 0)
            .live_flag("hidden", move || !is_morale()),
    )
}

fn one_die(shop: Shop, path: &str) -> View {
    let faces = StoredValue::new(format!("{path}/faces"));
    let count = move || shop.count(&faces.get_value());
    let side = move |place: usize| {
        let label = shop.state.tell(&key("ws.side-number").with("place", place + 1));
        shop.number(&format!("{}/{place}", faces.get_value()), &label, [1, HIGHEST], 0)
    };
    let next = |last: Option<&Value>| (last.and_then(whole).unwrap_or(0) + 1).min(HIGHEST).into();
    fragment()
        .child(keyed(count, move || (0..count()).fold(fragment(), |all, place| all.child(side(place)))))
        .child(side_count(shop, &faces.get_value(), next))
        .child(shop.name(path))
        .child(shop.color(path, "#faf3de"))
}
