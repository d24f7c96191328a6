//! Dice with symbols, side by side.

use splatter_core::{Game, Value};
use splatter_study::{Draft, id_of, items};

use super::symbols::{self, pictures};
use crate::die;
use crate::evening::chip;
use crate::prelude::*;
use crate::workshop::Shop;
use crate::workshop::form::{Cards, by_name, counter};

const MOST_SYMBOLS: usize = 10;

pub(super) fn dice(shop: Shop) -> View {
    cards(shop, one_die, |shop, draft| {
        add_die(shop, draft, vec![blank(shop); 6])
    })
    .child(symbols::symbols(shop))
}

/// The list of dice, of either kind.
pub(super) fn cards(shop: Shop, body: fn(Shop, &str) -> View, add: fn(Shop, &mut Draft)) -> View {
    Cards {
        path: "dice",
        title: key("ws.dice"),
        limits: [1, 50],
        summary: by_name,
        body,
        add: (key("ws.add-die"), add),
    }
    .draw(shop)
}

pub(super) fn add_die(shop: Shop, draft: &mut Draft, sides: Vec<Value>) {
    draft.add_term(
        "dice",
        &super::parts::next_name(shop, "dice", key("ws.die")),
        &[("faces", Value::List(sides))],
    );
}

fn blank(shop: Shop) -> Value {
    Value::Object(vec![
        ("id".into(), "blank".into()),
        ("name".into(), shop.state.say("ws.blank").into()),
        ("symbols".into(), Value::List(Vec::new())),
    ])
}

/// How many sides the die at `faces` has. A new side is a copy of `fresh`, given the side before it.
pub(super) fn side_count(
    shop: Shop,
    faces: &str,
    fresh: impl Fn(Option<&Value>) -> Value + 'static,
) -> View {
    let (read, faces) = (faces.to_owned(), faces.to_owned());
    // Typing 12 passes through 1 or 2, and must not cut away sides on the way.
    let longest = StoredValue::new(Vec::<Value>::new());
    let resize = move |sides: i32| {
        let mut all = items(&shop.get(&faces)).to_vec();
        all.extend(longest.get_value().into_iter().skip(all.len()));
        while all.len() < sides as usize {
            all.push(fresh(all.last()));
        }
        longest.set_value(all.clone());
        shop.edit(&faces, &mut |draft| {
            draft.set(&faces, Value::List(all[..sides as usize].into()))
        });
    };
    counter(
        shop.state,
        &shop.state.say("ws.sides"),
        [2, 100],
        move || shop.count(&read) as i32,
        resize,
    )
}

fn one_die(shop: Shop, path: &str) -> View {
    let (chosen, faces) = (RwSignal::new(0), StoredValue::new(format!("{path}/faces")));
    let count = move || shop.count(&faces.get_value());
    let side = move || chosen.get().min(count().saturating_sub(1));
    let die_place: usize = path
        .rsplit('/')
        .next()
        .and_then(|place| place.parse().ok())
        .unwrap_or(0);
    let tile = move |place: usize| {
        let own = StoredValue::new(format!("{}/{place}", faces.get_value()));
        let label = move || {
            shop.state
                .tell(&key("ws.side").with("place", place + 1).with(
                    "name",
                    shop.with(&own.get_value(), |side| shop.name_of(side)),
                ))
        };
        let picture = move || {
            shop.edited()
                .and_then(|game| face(&game, die_place, &shop.get(&own.get_value())))
                .unwrap_or_default()
        };
        button("side")
            .live("aria-label", label)
            .live_flag("aria-pressed", move || side() == place)
            .on_click(move || chosen.set(place))
            .child(div("die").child(keyed(move || shop.edited(), picture)))
    };
    fragment()
        .child(keyed(count, move || {
            (0..count()).fold(div("sides"), |all, place| all.child(tile(place)))
        }))
        .child(keyed(side, move || {
            one_side(shop, &format!("{}/{}", faces.get_value(), side()), side())
        }))
        .child(side_count(shop, &faces.get_value(), move |_| blank(shop)))
        .child(shop.name(path))
        .child(shop.color(path, "#faf3de"))
}

/// A side as the roller will draw it.
fn face(game: &Game, die: usize, side: &Value) -> Option<View> {
    let die = game.sheet().dice.get(die)?;
    let symbols = || {
        items(side.get("symbols").unwrap_or(&Value::Null))
            .iter()
            .map(id_of)
    };
    let is_this = |face: &&splatter_core::Face| {
        face.symbols.iter().map(|symbol| symbol.id()).eq(symbols())
            && face.term.art() == side.get("art").and_then(Value::as_str)
    };
    die.faces()
        .iter()
        .find(is_this)
        .map(|face| die::flat(die, face))
}

fn one_side(shop: Shop, path: &str, place: usize) -> View {
    let (state, side) = (shop.state, StoredValue::new(path.to_owned()));
    let shown = move || items(&shop.get(&format!("{}/symbols", side.get_value()))).to_vec();
    let show = move |draft: &mut Draft, symbols: &[Value]| {
        draft.set_symbols(&side.get_value(), symbols, &state.say("ws.blank"));
    };
    let draw = move || {
        let (known, mut on_it, mut to_add) = (shop.options("symbols"), div("chips"), div("chips"));
        for (place, id) in shown().iter().enumerate() {
            let name = known
                .iter()
                .find(|(known, _)| known == id_of(id))
                .map_or("", |(_, name)| name);
            let remove = move || {
                shop.edit("", &mut |draft| {
                    show(draft, &[&shown()[..place], &shown()[place + 1..]].concat())
                });
            };
            let label = state.tell(&key("ui.remove-line").with("label", name.to_owned()));
            on_it.add(
                button("chip on-side")
                    .attr("aria-label", &label)
                    .text(name)
                    .child(icon("close"))
                    .on_click(remove),
            );
        }
        if shown().len() >= MOST_SYMBOLS {
            return on_it;
        }
        for (id, name) in known {
            let label = state.tell(&key("ws.add-named").with("name", name.clone()));
            let add = move || {
                shop.edit("", &mut |draft| {
                    show(draft, &[shown(), vec![id.as_str().into()]].concat())
                });
            };
            to_add.add(
                button("chip")
                    .attr("aria-label", &label)
                    .child(icon("plus"))
                    .text(&name)
                    .on_click(add),
            );
        }
        let invent = move || {
            shop.edit("", &mut |draft| {
                let id = symbols::invent(shop, draft);
                show(draft, &[shown(), vec![id.into()]].concat());
            });
        };
        fragment()
            .child(on_it)
            .child(to_add.child(chip(state, &key("ws.new-symbol"), invent)))
    };
    div("side-editor")
        .child(el("h3", "").text(&state.tell(&key("ws.on-side").with("place", place + 1))))
        .child(keyed(move || (shown(), shop.options("symbols")), draw))
        .child(
            shop.pick(&format!("{path}/art"), &key("ws.main-picture"), move || {
                pictures(state)
            }),
        )
}
