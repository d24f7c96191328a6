//! Who has been lucky: each player's results and faces, beside what was expected.

use std::rc::Rc;

use splatter_logbook::{Entries, Entry, FaceCounts, Luck, Player, Who};
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::campaign::campaign_name;
use super::{status, store};
use crate::die;
use crate::muster::player_name;
use crate::odds::tenths;
use crate::prelude::*;

/// Luck that comes less often than this is unusual, and below the second very unusual.
const RARE: [f64; 2] = [0.05, 0.01];
/// The odds of a long history take seconds, so the work stops this often to let the page draw.
const SLICE_MS: f64 = 30.0;

/// For the game whose key is `subject`, or for every battle if that is empty.
pub(super) fn luck(state: State, subject: String) -> View {
    let campaign = state.shared().shelf.borrow().campaign(&subject);
    let title = campaign.map_or_else(
        || state.say("ui.all-battles"),
        |campaign| campaign_name(state, &campaign),
    );
    let (outcome, left) = (RwSignal::new_local(None::<Rc<Luck>>), RwSignal::new(0));
    spawn_local(
        async move { drop(outcome.try_set(reckon(state, &subject, left).await.map(Rc::new))) },
    );
    let draw = move || match outcome.get() {
        None => status(state, move || {
            Some(key("ui.battles-left").with("count", left.get())).filter(|_| left.get() > 0)
        }),
        Some(luck) if luck.players.is_empty() => paragraph(state, "", &key("ui.no-battles")),
        Some(luck) => luck
            .players
            .iter()
            .fold(
                fragment().child(paragraph(state, "advice", &key("ui.luck-legend"))),
                |all, one| all.child(player(state, one)),
            )
            .child(paragraph(state, "advice", &key("ui.luck-method"))),
    };
    fragment()
        .child(el("h2", "").text(&title))
        .child(keyed(move || outcome.get().is_some(), draw))
}

/// None if the page has closed meanwhile, which takes `left` with it.
async fn reckon(state: State, subject: &str, left: RwSignal<usize>) -> Option<Luck> {
    let mut battles = Entries::new();
    let visit = |entries: Entries| {
        battles.extend(entries.into_iter().filter(|(key, value)| {
            key.starts_with(Entry::PREFIX)
                && (subject.is_empty() || value.get("campaign") == Some(&subject.into()))
        }));
        !left.is_disposed()
    };
    store::scan(state, visit).await;
    let (mut luck, mut since) = (Luck::default(), js_sys::Date::now());
    while let Some((key, value)) = battles.pop() {
        let Some(entry) = Entry::read(&key, &value) else {
            continue;
        };
        let campaign = state.shared().shelf.borrow().campaign(&entry.campaign);
        luck.add(&entry.record, &|side| match &campaign {
            Some(campaign) => {
                Who::Named(player_name(state, Some(campaign), entry.attacker.of(side)))
            }
            None => Who::Unnamed(side),
        });
        if js_sys::Date::now() - since > SLICE_MS {
            left.try_update(|left| *left = battles.len())?;
            let pause = js_sys::Promise::new(&mut |resolve, _| {
                drop(window().set_timeout_with_callback(&resolve))
            });
            JsFuture::from(pause).await.ok()?;
            since = js_sys::Date::now();
        }
    }
    Some(luck)
}

/// A bar for what happened, with a tick where it was expected to end. `most` is the bar's whole length.
fn meter(state: State, name: View, [actual, expected, most]: [f64; 3], figure: Phrase) -> View {
    let share = move |value: f64| (value / most.max(1.0) * 100.0).round() as i32;
    let figure = state.tell(&figure.with("count", actual as u32));
    let expectation = state.tell(&key("ui.expected").with("mean", tenths(expected)));
    el("li", "meter")
        .child(name)
        .child(
            span("meter-bar")
                .var("--actual", move || share(actual))
                .var("--expected", move || share(expected)),
        )
        .child(
            span("meter-figures")
                .child(span("").text(&(figure + " ")))
                .child(span("advice").text(&expectation)),
        )
}

fn rarity(state: State, chance: f64, subject: Phrase) -> View {
    let verdict = match RARE.iter().filter(|limit| chance < **limit).count() {
        0 => key("ui.ordinary"),
        1 => key("ui.unusual"),
        _ => key("ui.very-unusual"),
    };
    let chance = state.words().percent(
        chance.max(f64::MIN_POSITIVE),
        (1.0 - chance).max(f64::MIN_POSITIVE),
    );
    el("p", "").text(&state.tell(&verdict.with("subject", subject).with("chance", chance)))
}

fn player(state: State, player: &Player) -> View {
    let name = match &player.who {
        Who::Named(name) => name.clone(),
        Who::Unnamed(side) => state.tell(&key("ui.unnamed").with("side", *side)),
    };
    let card = el("section", "luck")
        .attr("aria-label", &name)
        .child(el("h3", "").text(&name))
        .child(results(state, player));
    player
        .dice
        .iter()
        .fold(card, |card, counts| card.child(faces(state, counts)))
}

fn results(state: State, player: &Player) -> View {
    let (total, mut list) = (player.total(), el("ul", "meters"));
    if total.battles == 0 {
        return fragment();
    }
    let name = |name: Phrase| span("meter-name").text(&state.tell(&name));
    for (side, own) in Side::BOTH
        .map(|side| (side, player.results[side]))
        .iter()
        .filter(|(_, own)| own.battles > 0)
    {
        let (figures, won) = (
            [own.wins.into(), own.expected_wins, own.battles.into()],
            key("ui.won-of").with("battles", own.battles),
        );
        list.add(
            meter(
                state,
                name(key("ui.as-side").with("side", *side)),
                figures,
                won,
            )
            .attr("data-side", side.id()),
        );
    }
    if total.expected_hits > 0.0 {
        let most = total.expected_hits.max(total.hits.into()) * 1.25;
        list.add(meter(
            state,
            name(key("ui.hits-dealt")),
            [total.hits.into(), total.expected_hits, most],
            key("ui.figure"),
        ));
    }
    let won = key("ui.wins-against")
        .with("wins", total.wins)
        .with("battles", total.battles)
        .with("mean", tenths(total.expected_wins));
    fragment()
        .child(list)
        .child(rarity(state, player.rarity(), won))
}

fn faces(state: State, faces: &FaceCounts) -> View {
    let (die, throws) = (&faces.die, faces.throws());
    let figures = || {
        faces
            .counts
            .iter()
            .enumerate()
            .map(|(place, count)| (f64::from(*count), faces.expected(place)))
    };
    let most = figures().fold(0.0, |most, (actual, expected)| {
        actual.max(expected).max(most)
    }) * 1.1;
    let list = die.faces().iter().zip(figures()).fold(
        el("ul", "meters"),
        |list, (face, (actual, expected))| {
            let name = div("die")
                .attr("role", "img")
                .attr("aria-label", &state.words().text(face.term.name()));
            list.child(meter(
                state,
                name.child(die::flat(die, face)),
                [actual, expected, most],
                key("ui.figure"),
            ))
        },
    );
    let sentence = match faces.rarity() {
        Some(chance) => rarity(state, chance, key("ui.faces-against").with("count", throws)),
        None => paragraph(state, "", &key("ui.too-few-throws")),
    };
    let title = key("ui.throws-of")
        .with("die", die.term())
        .with("count", throws);
    fragment()
        .child(el("h4", "").text(&state.tell(&title)))
        .child(list)
        .child(sentence)
}
