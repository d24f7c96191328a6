//! Dice with numbers, for a strength contest.

use splatter_core::Value;

use super::dice::{add_die, cards, side_count};
use crate::controls::heading;
use crate::prelude::*;
use crate::workshop::Shop;
use crate::workshop::form::whole;

const HIGHEST: i32 = 1000;

pub(super) fn dice(shop: Shop) -> View {
    let is_morale = move || shop.get("breaksAt") != Value::Null;
    cards(shop, one_die, |shop, draft| {
        add_die(shop, draft, (1..=6u32).map(Value::from).collect())
    })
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
        let label = shop
            .state
            .tell(&key("ws.side-number").with("place", place + 1));
        shop.number(
            &format!("{}/{place}", faces.get_value()),
            &label,
            [1, HIGHEST],
            0,
        )
    };
    let next = |last: Option<&Value>| (last.and_then(whole).unwrap_or(0) + 1).min(HIGHEST).into();
    fragment()
        .child(keyed(count, move || {
            (0..count()).fold(fragment(), |all, place| all.child(side(place)))
        }))
        .child(side_count(shop, &faces.get_value(), next))
        .child(shop.name(path))
        .child(shop.color(path, "#faf3de"))
}
