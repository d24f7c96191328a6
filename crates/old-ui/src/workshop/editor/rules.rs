//! What symbols count for, and who wins.

use splatter_core::Value;
use splatter_study::{Draft, id_of};

use super::parts::{add_plain, looks};
use crate::controls::{heading, segments};
use crate::prelude::*;
use crate::workshop::Shop;
use crate::workshop::form::{Cards, LONGEST_NAME, by_name};

/// Adds a rule by which `symbol` is worth one of the first tally.
pub(super) fn add_rule(draft: &mut Draft, symbol: &str) {
    let add = Value::Object(vec![(id_of(draft.get("tallies/0")).into(), 1.into())]);
    let rule = Value::Object(vec![
        ("symbol".into(), Value::List(vec![symbol.into()])),
        ("add".into(), add),
    ]);
    draft.edit_list("rules", &mut |rules| rules.push(rule.clone()));
}

pub(super) fn rules(shop: Shop) -> View {
    let add = |shop: Shop, draft: &mut Draft| match shop.options("symbols").first() {
        Some((symbol, _)) => add_rule(draft, symbol),
        None => drop(super::symbols::invent(shop, draft)),
    };
    let summary = |shop: Shop, _: &str, place: usize| {
        let sentence = shop
            .edited()
            .and_then(|game| game.explanation().into_iter().nth(place));
        sentence
            .map(|sentence| shop.state.tell(&sentence))
            .unwrap_or_default()
    };
    let has_rerolls = move || shop.get("reroll") != Value::Null;
    let when = move || {
        if has_rerolls() {
            shop.conditions()
        } else {
            Vec::new()
        }
    };
    Cards {
        path: "rules",
        title: key("ui.rules"),
        limits: [0, 200],
        summary,
        body: rule,
        add: (key("ws.add-rule"), add),
    }
    .draw_ordered(shop, true)
    .child(paragraph(shop.state, "advice", &key("ws.rules-advice")))
    .child(shop.flag("reroll", &key("ws.rerolls"), "any".into()))
    .child(shop.toggles("rerollWhen", &key("ws.only-with"), 0, when))
}

fn is_one_sided(shop: Shop) -> bool {
    shop.get("sides") == 1.into()
}

fn rule(shop: Shop, path: &str) -> View {
    let state = shop.state;
    let tags = move || {
        [
            vec![(String::new(), state.say("ws.any"))],
            shop.options("tags"),
            shop.options("pieces"),
        ]
        .concat()
    };
    let mut all = shop.toggles(
        &format!("{path}/symbol"),
        &key("ws.symbols"),
        1,
        move || shop.options("symbols"),
    );
    for (tally, name) in shop.options("tallies") {
        all.add(shop.number(
            &format!("{path}/add/{tally}"),
            &state.tell(&key("ws.adds").with("name", name)),
            [0, 100],
            0,
        ));
    }
    all.child(shop.pick(&format!("{path}/piece"), &key("ws.only-for"), tags))
        .child(if is_one_sided(shop) {
            fragment()
        } else {
            shop.pick(&format!("{path}/enemy"), &key("ws.only-against"), tags)
        })
        .child(shop.toggles(
            &format!("{path}/when"),
            &key("ws.only-with"),
            0,
            move || shop.conditions(),
        ))
}

pub(super) fn verdict(shop: Shop) -> View {
    let state = shop.state;
    let tally = |shop: Shop, path: &str| {
        looks(shop, path).child(shop.flag(&format!("{path}/loss"), &key("ws.loss"), true.into()))
    };
    let sides = [key("ws.one-side"), key("ws.two-sides")];
    let choose_sides = move |place: usize| shop.set("sides", (place as u32 + 1).into());
    let shape = move || (shop.get("verdict") != Value::Null, is_one_sided(shop));
    Cards {
        path: "tallies",
        title: key("ws.tallies"),
        limits: [1, 12],
        summary: by_name,
        body: tally,
        add: (key("ws.add-tally"), |shop, draft| {
            add_plain(shop, draft, "tallies", key("ws.tally"))
        }),
    }
    .draw(shop)
    .child(heading(state, &key("ws.verdict")))
    .child(segments(
        state,
        &state.say("ws.who-rolls"),
        &sides,
        move || usize::from(!is_one_sided(shop)),
        choose_sides,
    ))
    .child(keyed(
        move || shop.get("tallies/0/id"),
        move || has_verdict(shop),
    ))
    .child(keyed(shape, move || {
        if shape().0 { test(shop) } else { fragment() }
    }))
}

fn has_verdict(shop: Shop) -> View {
    let scoring = Value::Object(vec![(
        "score".into(),
        Value::List(vec![shop.get("tallies/0/id")]),
    )]);
    shop.flag("verdict", &key("ws.has-verdict"), scoring)
}

fn test(shop: Shop) -> View {
    let state = shop.state;
    let score = shop.toggles("verdict/score", &key("ws.score"), 1, move || {
        shop.options("tallies")
    });
    if is_one_sided(shop) {
        return score
            .child(shop.number(
                "verdict/atLeast",
                &state.say("ws.at-least"),
                [1, 1_000_000],
                0,
            ))
            .child(shop.text("verdict/success", &key("ws.success"), LONGEST_NAME))
            .child(shop.text("verdict/failure", &key("ws.failure"), LONGEST_NAME));
    }
    let winners = move || {
        let sides = Side::BOTH.map(|side| {
            (
                side.id().into(),
                state.tell(&key("side").with("side", side)),
            )
        });
        [(String::new(), state.say("ws.nobody"))]
            .into_iter()
            .chain(sides)
            .collect()
    };
    score.child(shop.pick("verdict/ties", &key("ws.ties"), winners))
}
