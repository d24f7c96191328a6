//! Each side's tray: its dice by piece, and its totals counting up as they land.

use splatter_core::{Group, SideReport};

use super::Scene;
use crate::art::has_picture;
use crate::die;
use crate::prelude::*;
use crate::state::{SETTLED, Tile, is_in_question};

/// When a group's first die is thrown. 0 if any of them lay there already.
pub(super) fn entrance(tiles: &[Tile]) -> u32 {
    tiles
        .iter()
        .map(|tile| tile.start.unwrap_or(0))
        .min()
        .unwrap_or(0)
}

/// "Attacker", "Attacker · British" on a track, or the name that the game gives the side.
pub(super) fn side_name(scene: &Scene, side: &SideReport) -> String {
    let role = scene.state.tell(&key("side").with("side", side.side));
    match side
        .name
        .as_ref()
        .map(|name| scene.state.words().text(name.name()))
    {
        Some(name) if scene.stage.report.on_track => format!("{role} · {name}"),
        name => name.unwrap_or(role),
    }
}

pub(super) fn trays(scene: &Scene) -> View {
    let sides = scene.stage.report.sides.iter().enumerate();
    let sides = sides.filter(|(_, side)| {
        scene.shows(side.side) && (!side.groups.is_empty() || side.start.is_some())
    });
    sides.fold(fragment(), |all, (place, side)| {
        all.child(tray(scene, place, side))
    })
}

fn tray(scene: &Scene, place: usize, side: &SideReport) -> View {
    let (state, report, clock) = (scene.state, &scene.stage.report, scene.clock());
    let name = if report.sides.len() > 1 {
        side_name(scene, side)
    } else {
        state.say("ui.throw")
    };
    let mut head = div("tray-head")
        .child(el("h3", "").text(&name))
        .child(tallies(scene, place));
    let mut groups = div("groups");
    if let Some(strength) = side.strength {
        groups.add(span("factor").text(&(state.words().number(strength) + " ×")));
    }
    for (thrown, tiles) in side.groups.iter().zip(scene.stage.tiles(place)) {
        if !is_in_question(report, side.side, thrown) {
            groups.add(group(scene, thrown, tiles));
        }
    }
    if side.strength.is_some() {
        groups.add(span("factor").text("=").child(score(scene, place)));
    } else if side.start.is_some() {
        head.add(score(scene, place));
    }
    // Where a marker began is known beforehand. Losses are not.
    let known = if report.on_track { 0 } else { SETTLED };
    let notes = side.notes.iter().fold(div("tray-notes"), |all, note| {
        all.child(paragraph(state, "", note))
    });
    region(state, "tray", &name)
        .attr("data-side", side.side.id())
        .flag("data-turns", report.in_turns)
        .flag("data-product", side.strength.is_some())
        .child(head)
        .child(groups)
        .child(notes.live_flag("data-waiting", move || clock() < known))
}

fn tallies(scene: &Scene, place: usize) -> View {
    let mut all = div("tallies");
    for (at, tally) in scene.stage.report.sides[place].tallies.iter().enumerate() {
        let (stage, clock) = (scene.stage.clone(), scene.clock());
        let name = span(if has_picture(tally) { "unseen" } else { "" })
            .text(&(scene.state.words().text(tally.name()) + " "));
        all.add(
            span("tally")
                .child(picture(tally))
                .child(name)
                .child(live_text(move || {
                    stage.totals(place, clock()).1[at].to_string()
                })),
        );
    }
    all
}

fn score(scene: &Scene, place: usize) -> View {
    let (state, stage, clock) = (scene.state, scene.stage.clone(), scene.clock());
    let label = span("unseen").text(&(state.say("ui.score") + " "));
    span("score").child(label).child(live_text(move || {
        state.words().number(stage.totals(place, clock()).0)
    }))
}

fn group(scene: &Scene, group: &Group, tiles: &[Tile]) -> View {
    let (name, clock) = (scene.state.words().text(group.piece.name()), scene.clock());
    let enters = if scene.stage.report.in_turns {
        entrance(tiles)
    } else {
        0
    };
    let lands = tiles.iter().map(Tile::lands).max().unwrap_or(0);
    div("group")
        .live_flag("data-waiting", move || clock() < enters)
        .live_flag("data-newest", move || (enters..lands).contains(&clock()))
        .child(
            div("group-name")
                .child(picture(&group.piece))
                .child(rich(scene.state, &name)),
        )
        .child(
            tiles
                .iter()
                .fold(el("ul", "").attr("aria-label", &name), |all, one| {
                    all.child(tile(scene, group, one))
                }),
        )
}

fn tile(scene: &Scene, group: &Group, tile: &Tile) -> View {
    let (state, clock, lands, roll) = (scene.state, scene.clock(), tile.lands(), &tile.roll);
    let caption = match scene.stage.report.in_turns {
        true => state.tell(&roll.reason),
        false if roll.idle => state.words().caption(&roll.reason),
        false => String::new(),
    };
    let description = describe(group, tile);
    let picture = die(scene, group, tile)
        .attr("role", "img")
        .attr("aria-label", &state.tell(&description));
    el("li", "tile")
        .flag("data-idle", roll.idle)
        .live_flag("data-landed", move || clock() >= lands)
        // A caption has room for two words. The whole reason is a tap away.
        .on_click(move || {
            if clock() >= lands {
                state.notify(&description);
            }
        })
        .child(picture)
        .child(
            span("caption")
                .attr("aria-hidden", "true")
                .child(rich(state, &caption)),
        )
}

/// A tile's die, in the air until the clock says that it has landed.
pub(super) fn die(scene: &Scene, group: &Group, tile: &Tile) -> View {
    let (clock, lands, start, count) = (
        scene.clock(),
        tile.lands(),
        tile.start.unwrap_or(0),
        tile.count,
    );
    let (shape, face, was_rerolled) = (
        group.die.clone(),
        tile.roll.face,
        !tile.roll.earlier.is_empty(),
    );
    let phase = move || (clock() >= start, clock() >= lands);
    let path = start + face as u32;
    let draw = move || {
        match phase() {
            (false, _) => return fragment(),
            (true, false) => return die::tumbling(&shape, face, path),
            (true, true) => {}
        }
        fragment()
            .child(die::flat(&shape, &shape.faces()[face]))
            .child(if count > 1 {
                span("die-count").text(&format!("×{count}"))
            } else {
                fragment()
            })
            .child(if was_rerolled {
                span("die-again").child(icon("again"))
            } else {
                fragment()
            })
    };
    div("die").child(keyed(phase, draw))
}

/// A die in words: its face, what it did, and what it showed before.
pub(super) fn describe(group: &Group, tile: &Tile) -> Phrase {
    let mut die = key("ui.die")
        .with("face", &group.face(&tile.roll).term)
        .with("reason", tile.roll.reason.clone());
    if !tile.roll.earlier.is_empty() {
        let faces: Vec<_> = tile
            .roll
            .earlier
            .iter()
            .map(|face| &group.die.faces()[*face].term)
            .collect();
        die = key("ui.was").with("die", die).with("faces", faces);
    }
    if tile.count > 1 {
        key("ui.stack").with("count", tile.count).with("die", die)
    } else {
        die
    }
}
