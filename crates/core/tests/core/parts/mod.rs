//! Game files of format 2.

mod charts;
mod files;
mod muster;
mod odds;
mod other_games;
mod random_games;
mod rounds;
mod throws;

pub(crate) use odds::random_battles;
use serde_json::Value as Json;
use splatter_core::{Game, Report, Side};

use crate::support::{battle, to_json, to_value};

fn file_of(id: &str) -> Json {
    to_json(Game::read(&id.into()).unwrap().file())
}

/// A built-in game's file, without the battles that an edit could make illegal.
fn bare_file_of(id: &str) -> Json {
    let mut file = file_of(id);
    file["start"] = Json::Null;
    file["example"] = Json::Null;
    file
}

fn resolved(battle_json: &Json, faces: &Json) -> Report {
    battle(battle_json).resolve(&to_value(faces), &[]).unwrap()
}

fn reasons(report: &Report, side: Side) -> Vec<&'static str> {
    let rolls = report.side(side).unwrap().rolls();
    rolls.map(|roll| roll.reason.code()).collect()
}
