//! The boxed game's rules that its vectors cannot reach.

mod aftermath;
mod changes;
mod choices;
mod muster;
mod rerolls;
mod side_rolls;
mod simulation;

use serde_json::{Value as Json, json};

use crate::support::{scripted, to_json};

const FLAG: &str = "flag";
const TRIANGLE: &str = "splatter-triangle";
const SQUARE: &str = "splatter-square";
const JOKER: &str = "joker";
const BLANK: &str = "blank";

fn boxed(attacker: &Json, defender: &Json) -> Json {
    json!({"game": "bt-boxed", "attacker": attacker, "defender": defender})
}

/// The report of a battle whose first throws are blank wherever `throws` does not say otherwise.
fn play(battle: &Json, throws: &Json, answers: &Json) -> Json {
    let mut all = json!({});
    for side in ["attacker", "defender"] {
        for (class, count) in battle[side]["pieces"].as_object().unwrap() {
            all[side][class] = json!(vec![BLANK; count.as_u64().unwrap() as usize]);
        }
        for (log, faces) in throws[side].as_object().into_iter().flatten() {
            all[side][log] = faces.clone();
        }
    }
    to_json(&scripted(battle, &all, answers).unwrap().report().to_value())
}

/// A phrase as its code and then its arguments, by name: `remove 2 light`.
fn summarize(phrase: &Json) -> String {
    match phrase {
        Json::Object(members) => {
            let args = members["args"].as_object().unwrap().values().map(summarize);
            [summarize(&members["code"])]
                .into_iter()
                .chain(args)
                .filter(|word| !word.is_empty())
                .collect::<Vec<_>>()
                .join(" ")
        }
        Json::Array(items) => items.iter().map(summarize).collect::<Vec<_>>().join(", "),
        Json::String(text) => text.clone(),
        other => other.to_string(),
    }
}

fn reasons(dice: &Json) -> Vec<String> {
    dice.as_array()
        .unwrap()
        .iter()
        .map(|die| summarize(&die["reason"]))
        .collect()
}

fn checklist(report: &Json) -> Vec<String> {
    let tasks = report["checklist"].as_array().unwrap();
    tasks
        .iter()
        .map(|task| format!("{}: {}", summarize(&task["side"]), summarize(&task["text"])))
        .collect()
}

fn answer(side: &str, question: &str, choice: &str) -> Json {
    json!({"side": side, "question": question, "choice": choice})
}
