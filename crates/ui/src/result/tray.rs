//! Each side's tray: its dice by piece, and its totals counting up as they land.

use splatter_core::{Group, SideReport};

use super::scene::{Scene, totals};
use crate::art::picture;
use crate::controls::{block, live, paragraph, span};
use crate::prelude::*;
use crate::state::{SETTLED, Tile, is_in_question};

/// When a group's first die is thrown. 0 if any of them lay there already.
pub(super) fn entrance(tiles: &[Tile]) -> u32 {
    tiles.iter().map(|tile| tile.start.unwrap_or(0)).min().unwrap_or(0)
}

/// "Attacker", with its army if it has one.
pub(super) fn side_name(state: State, side: &SideReport, on_track: bool) -> String {
    let role = state.tell(&key("side").with("side", side.side));
    match side.name.as_ref().map(|name| state.words().text(name.name())) {
        Some(name) if on_track => format!("{role} · {name}"),
        name => name.unwrap_or(role),
    }
}

impl Scene {
    pub(super) fn trays(self) -> AnyView {
        let report = self.report();
        let has_something = |side: &SideReport| !side.groups.is_empty() || side.start.is_some();
        let sides = report.sides.iter().enumerate().filter(|(_, side)| has_something(side));
        sides.map(|(place, side)| self.tray(place, side)).collect::<Vec<_>>().into_any()
    }

    fn tray(self, place: usize, side: &SideReport) -> AnyView {
        let (state, report, tiles) = (self.state, self.report(), self.tiles());
        let name = if report.sides.len() > 1 { side_name(state, side, report.on_track) } else { state.say("ui.result") };
        let groups = side.groups.iter().zip(tiles.of(place)).filter(|(group, _)| !is_in_question(&report, side.side, group));
        let mut groups: Vec<AnyView> = groups.map(|(group, tiles)| self.group(group, tiles, side.strength.is_none())).collect();
        if let Some(strength) = side.strength {
            groups.insert(0, span("factor", format!("{} ×", state.words().number(strength)).into_any()));
            groups.push(span("factor", "=".into_any()));
            groups.push(self.score(place));
        }
        let heading = view! { <h3>{name.clone()}</h3> }.into_any();
        let score = (side.start.is_some() && side.strength.is_none()).then(|| self.score(place));
        // Where the marker began is known beforehand. Losses are not.
        let has_notes = self.reached(if report.on_track { 0 } else { SETTLED });
        let notes: Vec<AnyView> = side.notes.iter().map(|note| paragraph(state, "", &state.tell(note))).collect();
        view! {
            <section class="tray" aria-label=name data-side=side.side.id() data-turns=report.in_turns data-product=side.strength.is_some()>
                {block("tray-head", vec![heading, self.tallies(place), score.into_any()])}
                {block("groups", groups)}
                <div class="tray-notes" data-waiting=move || !has_notes.get()>{notes}</div>
            </section>
        }
        .into_any()
    }

    fn tallies(self, place: usize) -> AnyView {
        let counts = Memo::new(move |_| totals(&self.report(), &self.tiles(), place, self.clock.get()).1);
        let report = self.report();
        let tally = |(at, tally): (usize, &splatter_core::Term)| {
            let name = self.state.words().text(tally.name());
            let has_picture = tally.art().is_some_and(crate::art::is_picture);
            let count = live(move || counts.read().get(at).map(u32::to_string).into_any());
            let label = span(if has_picture { "unseen" } else { "" }, (name + " ").into_any());
            span("tally", vec![picture(tally.art()), label, count].into_any())
        };
        block("tallies", report.sides[place].tallies.iter().enumerate().map(tally).collect())
    }

    fn score(self, place: usize) -> AnyView {
        let text = Memo::new(move |_| self.state.words().number(totals(&self.report(), &self.tiles(), place, self.clock.get()).0));
        let label = span("unseen", (self.state.say("ui.score") + " ").into_any());
        span("score", vec![label, live(move || text.get().into_any())].into_any())
    }

    fn group(self, group: &Group, tiles: &[Tile], is_named: bool) -> AnyView {
        let name = self.state.words().text(group.piece.name());
        let label = is_named.then(|| block("group-name", vec![picture(group.piece.art()), rich(self.state, &name)]));
        let enters = if self.report().in_turns { entrance(tiles) } else { 0 };
        let (has_entered, has_landed) = (self.reached(enters), self.reached(tiles.iter().map(Tile::lands).max().unwrap_or(0)));
        view! {
            <div class="group" data-waiting=move || !has_entered.get() data-newest=move || has_entered.get() && !has_landed.get()>
                {label}
                <ul aria-label=name>{tiles.iter().map(|tile| self.tile(group, tile)).collect::<Vec<_>>()}</ul>
            </div>
        }
        .into_any()
    }

    fn tile(self, group: &Group, tile: &Tile) -> AnyView {
        let (state, roll, landed) = (self.state, &tile.roll, self.reached(tile.lands()));
        let caption = match self.report().in_turns {
            true => state.tell(&roll.reason),
            false if roll.idle => state.words().caption(&roll.reason),
            false => String::new(),
        };
        let earlier: Vec<_> = roll.earlier.iter().filter_map(|face| Some(&group.die.faces().get(*face)?.term)).collect();
        let was = (!earlier.is_empty()).then(|| format!(", {}", state.tell(&key("ui.was").with("faces", earlier))));
        let (label, idle) = (self.describe(group, tile) + &was.unwrap_or_default(), roll.idle);
        let spoken = label.clone();
        // A caption has room for two words. The whole reason is a tap away.
        let explain = move |_| {
            if landed.get() {
                state.notify(key("name").with("name", label.clone()));
            }
        };
        view! {
            <li
                class="tile"
                data-face=group.face(roll).term.id().to_owned()
                data-idle=move || idle && landed.get()
                data-landed=move || landed.get()
                on:click=explain
            >
                <div role="img" aria-label=spoken>{self.die(group, tile, landed)}</div>
                <span class="caption" aria-hidden="true">{rich(state, &caption)}</span>
            </li>
        }
        .into_any()
    }
}
