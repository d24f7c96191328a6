//! Every saved battle, under the game that it belongs to.

use std::rc::Rc;

use splatter_logbook::{Campaign, Entries, Entry, Seat, export};
use wasm_bindgen_futures::spawn_local;

use super::campaign::campaign_name;
use super::store::{self, change_book};
use super::{browser, chip};
use crate::controls::icon_button;
use crate::muster::player_name;
use crate::prelude::*;
use crate::state::Timer;
use crate::state::shelf::is_readable;

/// A game shows so many battles at first, and the history so many games. Each tap shows `MORE`.
const FIRST: usize = 6;
const MORE: usize = 40;

/// What the list needs of a battle. Thousands of whole ones would fill a phone's memory.
struct Line {
    key: String,
    campaign: String,
    time: f64,
    label: String,
    attacker: Seat,
    winner: Option<Side>,
    verdict: Option<Phrase>,
    game: Phrase,
}

#[derive(Clone, Default)]
struct Contents {
    campaigns: Vec<Campaign>,
    lines: Vec<Rc<Line>>,
    unread: Entries,
    /// Whether storage could be read, once that is known.
    ending: Option<bool>,
}

#[derive(Clone, Copy)]
struct History {
    state: State,
    contents: RwSignal<Rc<Contents>, LocalStorage>,
    /// Counts the changes of `contents`.
    edition: RwSignal<u32>,
}

impl Contents {
    fn add(&mut self, entries: Entries) {
        for (key, value) in entries {
            if let Some(entry) = Entry::read(&key, &value) {
                let (report, game) = (entry.record.report(), entry.game());
                let (winner, verdict) = (report.winner, report.verdict.clone());
                let game = game.variant().unwrap_or(game.name()).into();
                let Entry {
                    campaign,
                    time,
                    label,
                    attacker,
                    ..
                } = entry;
                self.lines.push(Rc::new(Line {
                    key,
                    campaign,
                    time,
                    label,
                    attacker,
                    winner,
                    verdict,
                    game,
                }));
            } else if let Some(campaign) = Campaign::read(&key, &value) {
                self.campaigns.retain(|known| known.key != key);
                self.campaigns.push(campaign);
            } else if !is_readable(&key, &value) {
                self.unread.push((key, value));
            }
        }
    }

    /// Each game with its battles, and the battles of none. The `current` one is first, then the latest.
    fn sections(&self, current: &str) -> Vec<(Option<&Campaign>, Vec<Rc<Line>>)> {
        let mut sections: Vec<_> = self
            .campaigns
            .iter()
            .map(Some)
            .chain([None])
            .map(|campaign| (campaign, Vec::new()))
            .collect();
        for line in &self.lines {
            let place = self
                .campaigns
                .iter()
                .position(|campaign| campaign.key == line.campaign);
            sections[place.unwrap_or(self.campaigns.len())]
                .1
                .push(line.clone());
        }
        sections.retain(|(campaign, lines)| campaign.is_some() || !lines.is_empty());
        sections
            .iter_mut()
            .for_each(|(_, lines)| lines.sort_by(|a, b| b.time.total_cmp(&a.time)));
        sections.sort_by_key(|(campaign, lines)| {
            let latest = lines
                .first()
                .map(|line| line.time)
                .or(campaign.map(|campaign| campaign.time));
            (
                campaign.is_none_or(|campaign| campaign.key != current),
                -latest.unwrap_or(0.0) as i64,
            )
        });
        sections
    }
}

pub(super) fn history(state: State) -> View {
    let history = History {
        state,
        contents: RwSignal::new_local(Rc::default()),
        edition: RwSignal::new(0),
    };
    history.read();
    let open = move |label, screen| chip(state, &label, move || state.open_on(screen, ""));
    let tools = div("chips")
        .child(open(key("ui.new-campaign"), Screen::Campaign))
        .child(open(key("ui.luck"), Screen::Luck))
        .child(open(key("ui.backup"), Screen::Backup));
    fragment()
        .child(tools)
        .child(keyed(move || history.edition.get(), move || history.list()))
        .child(history.bin())
}

impl History {
    /// Shows the newest battles as soon as they are read, and the rest when all are.
    fn read(self) {
        let show = move |contents: &Contents| {
            self.contents.try_set(Rc::new(contents.clone()));
            self.edition.try_update(|edition| *edition += 1);
        };
        let campaigns = self.state.shared().shelf.borrow().campaigns();
        spawn_local(async move {
            let (mut contents, mut batches) = (
                Contents {
                    campaigns,
                    ..Contents::default()
                },
                0,
            );
            let visit = |entries| {
                contents.add(entries);
                batches += 1;
                if batches == 3 {
                    show(&contents);
                }
                !self.edition.is_disposed()
            };
            let is_whole = store::scan(self.state, visit).await;
            // Another tab may have begun a game.
            for campaign in &contents.campaigns {
                self.state
                    .shared()
                    .shelf
                    .borrow_mut()
                    .put(&campaign.key, campaign.to_value());
            }
            show(&Contents {
                ending: Some(is_whole),
                ..contents
            });
        });
    }

    fn list(self) -> View {
        let (state, contents, model) = (self.state, self.contents.get(), self.state.now());
        let opened = model.book.as_ref().map_or("", |book| &book.opened);
        let sections = contents.sections(&model.settings.campaign);
        let holds_opened = |lines: &[Rc<Line>]| lines.iter().position(|line| line.key == opened);
        let reach = sections
            .iter()
            .position(|(_, lines)| holds_opened(lines).is_some());
        let draw = sections.iter().map(|(campaign, lines)| {
            let (campaign, lines, reach) = (campaign.cloned(), lines.clone(), holds_opened(lines));
            Rc::new(move || section(state, campaign.as_ref(), &lines, reach)) as Draw
        });
        let remark = match contents.ending {
            None if contents.lines.is_empty() => None,
            None => Some(key("ui.reading")),
            Some(false) => Some(key("ui.not-readable")),
            Some(true) => sections.is_empty().then(|| key("ui.no-battles")),
        };
        if reach.is_some() && contents.ending.is_some() {
            let selector = format!(
                ".battle-line[data-place=\"{}\"]",
                opened.replace(['"', '\\', '\n'], "")
            );
            let focus = move || {
                state.find(&selector).map(|line| line.focus());
                change_book(state, &|book| book.opened.clear());
            };
            state.after(Timer::Focus, 0, Box::new(focus));
        }
        fragment()
            .child(self.unread(&contents.unread))
            .child(unfolding(
                state,
                draw.collect(),
                reach,
                &key("ui.older-campaigns"),
            ))
            .child(remark.map_or_else(fragment, |remark| paragraph(state, "advice", &remark)))
    }

    fn unread(self, unread: &Entries) -> View {
        if unread.is_empty() {
            return fragment();
        }
        let (state, text) = (self.state, export(unread));
        let keys: Vec<String> = unread.iter().map(|(key, _)| key.clone()).collect();
        let download = move || drop(browser::download("flag-and-splatter-unread", "json", &text));
        let delete = move || store::delete(state, keys.clone(), move || self.read());
        div("banner")
            .child(paragraph(
                state,
                "",
                &key("ui.unread").with("count", unread.len()),
            ))
            .child(
                div("chips")
                    .child(chip(state, &key("ui.download"), download))
                    .child(chip(state, &key("ui.delete"), delete)),
            )
    }

    /// The way to undo each deletion, last first, until the app is closed.
    fn bin(self) -> View {
        let state = self.state;
        let last = move || {
            state
                .now()
                .book
                .as_ref()
                .and_then(|book| book.bin.last().cloned())
        };
        let text = move || {
            let count = |prefix| {
                last().map_or(0, |taken| {
                    taken
                        .iter()
                        .filter(|(key, _)| key.starts_with(prefix))
                        .count()
                })
            };
            let phrase = match (count(Campaign::PREFIX), count(Entry::PREFIX)) {
                (0, 0) => key("ui.deleted-data"),
                (0, battles) => key("ui.deleted-battles").with("count", battles),
                (_, battles) => key("ui.deleted-campaign").with("count", battles),
            };
            state.tell(&phrase)
        };
        div("bin")
            .live_flag("hidden", move || last().is_none())
            .child(span("").attr("role", "status").child(live_text(text)))
            .child(chip(state, &key("ui.undo"), move || {
                store::undo_deletion(state, move || self.read())
            }))
    }
}

type Draw = Rc<dyn Fn() -> View>;

/// The first few `parts`, or as many as `reach` the one at that place, and a button for more.
fn unfolding(state: State, mut parts: Vec<Draw>, reach: Option<usize>, label: &Phrase) -> View {
    let rest = parts.split_off(
        parts
            .len()
            .min(FIRST.max(reach.map_or(0, |place| place + 1))),
    );
    let shown = parts.iter().fold(fragment(), |all, draw| all.child(draw()));
    if rest.is_empty() {
        return shown;
    }
    let (is_open, rest, label) = (
        RwSignal::new(false),
        StoredValue::new_local(rest),
        label.clone(),
    );
    let more = move || match is_open.get() {
        true => unfolding(state, rest.get_value(), Some(MORE - 1), &label),
        false => button("link")
            .text(&state.tell(&label))
            .child(icon("down"))
            .on_click(move || is_open.set(true)),
    };
    shown.child(keyed(move || is_open.get(), more))
}

fn section(
    state: State,
    campaign: Option<&Campaign>,
    lines: &[Rc<Line>],
    reach: Option<usize>,
) -> View {
    let name = campaign.map_or_else(
        || state.say("ui.loose-battles"),
        |campaign| campaign_name(state, campaign),
    );
    let mut about = key("ui.battles").with("count", lines.len());
    let mut tools = fragment();
    if let Some(campaign) = campaign {
        let [near, far] = Seat::BOTH.map(|seat| player_name(state, Some(campaign), seat));
        about = key("ui.between")
            .with("near", near)
            .with("far", far)
            .with("battles", about);
        if campaign.key == state.now().settings.campaign {
            about = key("ui.in-play").with("about", about);
        }
        let tools_and_pages = [
            ("chart", key("ui.luck-of"), Screen::Luck),
            ("pen", key("ui.edit"), Screen::Campaign),
        ];
        for (picture, label, screen) in tools_and_pages {
            let (label, subject) = (
                state.tell(&label.with("name", name.clone())),
                campaign.key.clone(),
            );
            tools.add(
                icon_button(picture, &label).on_click(move || state.open_on(screen, &subject)),
            );
        }
    }
    let title = div("")
        .child(el("h2", "").text(&name))
        .child(el("p", "advice").text(&state.tell(&about)));
    let campaign = Rc::new(campaign.cloned());
    let rows = lines.iter().cloned().map(|line| {
        let campaign = campaign.clone();
        Rc::new(move || row(state, &line, Option::as_ref(&campaign))) as Draw
    });
    el("section", "campaign")
        .child(div("campaign-head").child(title).child(tools))
        .child(unfolding(
            state,
            rows.collect(),
            reach,
            &key("ui.older-battles"),
        ))
}

fn row(state: State, line: &Line, campaign: Option<&Campaign>) -> View {
    let mut verdict = line.verdict.clone().unwrap_or_else(|| key("ui.unfinished"));
    if let (Some(winner), Some(_)) = (line.winner, campaign) {
        let name = player_name(state, campaign, line.attacker.of(winner));
        verdict = key("ui.with-name").with("what", verdict).with("name", name);
    }
    let details = [
        state.tell(&line.game),
        browser::date(line.time, state.words().language, true),
    ]
    .join(" · ");
    let label = Some(&line.label).filter(|label| !label.is_empty());
    let text = span("battle-text")
        .child(label.map_or_else(fragment, |label| span("battle-label").text(label)))
        .child(span("battle-verdict").text(&state.tell(&verdict)))
        .child(span("advice").text(&details));
    let subject = line.key.clone();
    let open = move || {
        change_book(state, &|book| book.opened.clone_from(&subject));
        state.open_on(Screen::Battle, &subject);
    };
    button("battle-line")
        .attr("data-place", &line.key)
        .maybe("data-side", line.winner.map(Side::id))
        .on_click(open)
        .child(text)
        .child(icon("on"))
}
