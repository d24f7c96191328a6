//! Dice and games side by side.

use splatter_core::{Amount, Game};
use splatter_study::{Figures, Subject, Upset};

use super::Shop;
use super::form::{Options, select};
use super::lines::{Line, chart, fine_percent, marker};
use crate::controls::{heading, icon_button};
use crate::die::every_side;
use crate::evening::chip;
use crate::prelude::*;

const MOST: usize = 4;

type Subjects = RwSignal<Vec<Subject>>;

/// Each die of a contest, or a pool game as it stands.
fn subjects_of(game: &Game) -> Vec<Subject> {
    let count = if game.sheet().pieces.is_empty() {
        game.sheet().dice.len()
    } else {
        1
    };
    (0..count)
        .map(|place| Subject {
            place,
            ..Subject::of(game)
        })
        .collect()
}

/// A game beside its nearest relative, or with none, the dice of the first contest.
fn opening(shop: Shop, game: Option<&Game>) -> Vec<Subject> {
    let games: Vec<Game> = shop.games().into_iter().map(|(_, game)| game).collect();
    let pieces = |game: &Game| {
        game.sheet()
            .pieces
            .iter()
            .map(|piece| piece.term.id().to_owned())
            .collect::<Vec<_>>()
    };
    let wanted = game.map(pieces).unwrap_or_default();
    let others = || {
        games
            .iter()
            .filter(|other| Some(*other) != game && pieces(other) == wanted)
    };
    let relative = others()
        .find(|other| other.is_built_in())
        .or(others().next());
    game.into_iter()
        .chain(relative)
        .flat_map(subjects_of)
        .take(MOST)
        .collect()
}

pub(super) fn compare(shop: Shop, game: Option<&Game>) -> View {
    let subjects: Subjects = RwSignal::new(opening(shop, game));
    let add = move || subjects.update(|subjects| subjects.extend(subjects.last().cloned()));
    let cards = move || {
        (0..subjects.get().len()).fold(div("subjects"), |all, place| {
            all.child(card(shop, subjects, place))
        })
    };
    let charts = move || {
        let all: Vec<(String, Figures)> = subjects
            .get()
            .iter()
            .map(|subject| (name(shop, subject), subject.figures().unwrap_or_default()))
            .collect();
        let lines = |of: fn(&Figures) -> &Vec<Option<f64>>| {
            all.iter()
                .map(|(name, figures)| (name.clone(), of(figures).clone()))
                .collect::<Vec<Line>>()
        };
        div("charts")
            .child(chart(
                shop.state,
                &key("ws.win-chance"),
                "win-chance",
                &lines(|figures| &figures.wins),
            ))
            .child(chart(
                shop.state,
                &key("ws.bloody-noses"),
                "winner-bleeds-more",
                &lines(|figures| &figures.bloody_noses),
            ))
    };
    div("page-column wide")
        .child(paragraph(shop.state, "", &key("ws.compare-about")))
        .child(keyed(move || subjects.get(), charts))
        .child(keyed(move || subjects.get().len(), cards))
        .child(
            chip(shop.state, &key("ws.add-subject"), add)
                .live_flag("hidden", move || subjects.get().len() >= MOST),
        )
        .child(paragraph(shop.state, "advice", &key("ws.compare-method")))
}

fn name(shop: Shop, subject: &Subject) -> String {
    let (words, game) = (shop.state.words(), &subject.game);
    let short = words.text(game.variant().unwrap_or(game.name()));
    match subject
        .numeric_die()
        .map(|die| words.text(die.term().name()))
    {
        Some(die) if game.is_built_in() && game.file().get("breaksAt").is_none() => die,
        Some(die) if game.sheet().dice.len() > 1 => format!("{short} · {die}"),
        _ => short,
    }
}

fn card(shop: Shop, subjects: Subjects, place: usize) -> View {
    let state = shop.state;
    let subject = move || subjects.get().get(place).cloned();
    let change = move |change: &dyn Fn(&mut Subject)| {
        subjects.update(|subjects| subjects.get_mut(place).into_iter().for_each(change));
    };
    let games = StoredValue::new(shop.games());
    let options = move || {
        games
            .get_value()
            .iter()
            .map(|(name, game)| (name.clone(), shop.title(game)))
            .collect::<Options>()
    };
    let chosen = move || {
        games
            .get_value()
            .into_iter()
            .find(|(_, game)| subject().is_some_and(|subject| subject.game == *game))
            .map(|(name, _)| name)
            .unwrap_or_default()
    };
    let choose = move |name: String| {
        shop.game(&name)
            .iter()
            .for_each(|game| change(&|subject| *subject = Subject::of(game)));
    };
    let settings = move || {
        let Some(sheet) = subject().map(|subject| subject.game.sheet().clone()) else {
            return fragment();
        };
        let (label, terms): (_, Vec<_>) = match sheet.pieces.is_empty() {
            true => (
                Phrase::new("die"),
                sheet.dice.iter().map(|die| die.term()).collect(),
            ),
            false => (
                key("ws.fielding"),
                sheet.pieces.iter().map(|piece| &piece.term).collect(),
            ),
        };
        let options: Options = terms
            .iter()
            .enumerate()
            .map(|(place, term)| (place.to_string(), state.words().text(term.name())))
            .collect();
        let chosen = move || subject().map_or(0, |subject| subject.place).to_string();
        let mut all = select(
            &state.tell(&label),
            move || options.clone(),
            chosen,
            move |place| change(&|subject| subject.place = place.parse().unwrap_or(0)),
        );
        for choice in &sheet.choices {
            let mut options: Options = choice
                .options
                .iter()
                .map(|option| (option.id().into(), state.words().text(option.name())))
                .collect();
            let label = if options.len() == 1 {
                options[0].1.clone()
            } else {
                state.words().text(choice.term.name())
            };
            if let [(id, _)] = &options[..] {
                options = vec![
                    (String::new(), state.say("ui.no")),
                    (id.clone(), state.say("ui.yes")),
                ];
            }
            let ids =
                StoredValue::new(options.iter().map(|(id, _)| id.clone()).collect::<Vec<_>>());
            let chosen = move || {
                subject()
                    .and_then(|subject| {
                        subject
                            .conditions
                            .into_iter()
                            .find(|id| ids.get_value().contains(id))
                    })
                    .unwrap_or_else(|| ids.get_value().swap_remove(0))
            };
            let choose = move |id: String| {
                change(&|subject| {
                    subject
                        .conditions
                        .retain(|held| !ids.get_value().contains(held));
                    subject
                        .conditions
                        .extend((!id.is_empty()).then(|| id.clone()));
                });
            };
            all.add(select(&label, move || options.clone(), chosen, choose));
        }
        all
    };
    let title = move || {
        subject()
            .map(|subject| name(shop, &subject))
            .unwrap_or_default()
    };
    let remove = icon_button("close", &state.say("ws.remove"))
        .on_click(move || subjects.update(|subjects| drop(subjects.remove(place))));
    div("card subject")
        .attr("role", "group")
        .live("aria-label", title)
        .child(
            div("counter")
                .child(el("h2", "").child(marker(place)).child(live_text(title)))
                .child(remove.flag("hidden", subjects.get().len() < 2)),
        )
        .child(keyed(subject, move || {
            subject().map_or_else(fragment, |subject| facts(state, &subject))
        }))
        .child(select(&state.say("ws.game"), options, chosen, choose))
        .child(keyed(
            move || subject().map(|subject| subject.game),
            settings,
        ))
}

fn fact(name: View, value: &str) -> View {
    el("tr", "")
        .child(el("th", "").attr("scope", "row").child(name))
        .child(el("td", "").text(value))
}

fn facts(state: State, subject: &Subject) -> View {
    let label = |phrase: Phrase| fragment().text(&state.tell(&phrase));
    let Ok(figures) = subject.figures() else {
        return paragraph(state, "advice", &key("ui.too-costly"));
    };
    let mut rows = el("tbody", "");
    for (piece, chance) in &figures.results {
        let name = fragment().child(picture(piece)).text(&format!(
            " {}",
            state.tell(&key("ws.result-of").with("piece", piece))
        ));
        rows.add(fact(name, &fine_percent(state, *chance)));
    }
    if let Some([lowest, highest]) = subject.spread() {
        let spread = Amount::from_thousandths(i64::from((highest * 200 / lowest).div_ceil(2) * 10));
        rows.add(fact(
            label(
                key("ws.spread")
                    .with("lowest", lowest)
                    .with("highest", highest),
            ),
            &format!("× {}", state.words().number(spread)),
        ));
    }
    let spell = |upset: Upset| {
        let phrase = match upset {
            Upset {
                odds: 1,
                is_at_limit: false,
                ..
            } => key("ws.no-upset"),
            Upset {
                is_at_limit: true, ..
            } => key("ws.upset-or-more"),
            _ => key("ws.upset"),
        };
        state.tell(
            &phrase
                .with("odds", upset.odds)
                .with("chance", fine_percent(state, upset.chance)),
        )
    };
    figures
        .upset
        .into_iter()
        .for_each(|upset| rows.add(fact(label(key("ws.longest-upset")), &spell(upset))));
    if let Some(likely) = figures
        .likely_upset
        .filter(|likely| Some(*likely) != figures.upset)
    {
        rows.add(fact(label(key("ws.likely-upset")), &spell(likely)));
    }
    let die = subject.numeric_die().or(subject
        .game
        .sheet()
        .pieces
        .get(subject.place)
        .map(|piece| &piece.die));
    fragment()
        .child(die.map_or_else(fragment, |die| every_side(state, die)))
        .child(el("table", "figures facts").child(rows))
}

/// What the editor shows beside a game.
pub(super) fn results(shop: Shop, game: &Game) -> View {
    let each = subjects_of(game).into_iter().take(MOST);
    each.fold(
        fragment().child(heading(shop.state, &key("ws.what-it-does"))),
        |all, subject| all.child(div("card subject").child(facts(shop.state, &subject))),
    )
}
