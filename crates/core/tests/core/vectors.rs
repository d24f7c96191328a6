//! Known answers from a separate model of the rules.

use serde_json::Value as Json;
use splatter_core::Seed;

use crate::support::{battle, resolve, to_json, to_value};

fn compare(found: &Json, expected: &Json, path: &str) {
    match expected {
        Json::Object(members) if !path.ends_with(".stepsLost") => {
            members
                .iter()
                .for_each(|(key, value)| compare(&found[key], value, &format!("{path}.{key}")));
        }
        Json::Array(items) => {
            assert_eq!(found.as_array().map(Vec::len), Some(items.len()), "{path}");
            for (index, item) in items.iter().enumerate() {
                compare(&found[index], item, &format!("{path}[{index}]"));
            }
        }
        Json::Number(number) => {
            let difference = found.as_f64().unwrap_or(f64::NAN) - number.as_f64().unwrap();
            assert!(
                difference.abs() <= 1e-9,
                "{path}: found {found}, expected {expected}"
            );
        }
        _ => assert_eq!(found, expected, "{path}"),
    }
}

fn check(name: &str, rows: usize) {
    let file = format!(
        "{}/../../tests/vectors/{name}.jsonl",
        env!("CARGO_MANIFEST_DIR")
    );
    let text = std::fs::read_to_string(file).unwrap();
    assert_eq!(text.lines().count(), rows);
    for (index, line) in text.lines().enumerate() {
        let row: Json = serde_json::from_str(line).unwrap();
        let found = if let Some(faces) = row.get("faces") {
            resolve(&row["battle"], faces)
        } else if let Some(seed) = row.get("seed") {
            to_json(
                &battle(&row["battle"])
                    .roll(Seed::read(&to_value(seed)).unwrap(), &[])
                    .unwrap()
                    .to_value(),
            )
        } else {
            to_json(&battle(&row["battle"]).odds().unwrap().to_value())
        };
        compare(&found, &row["expect"], &format!("{name}:{}", index + 1));
    }
}

macro_rules! vectors {
    ($($test:ident: $name:literal, $rows:literal;)*) => {$(
        #[test]
        fn $test() {
            check($name, $rows);
        }
    )*};
}

vectors! {
    diary_resolve: "diary-resolve", 61;
    diary_odds: "diary-odds", 63;
    coleman_resolve: "coleman-resolve", 60;
    coleman_odds: "coleman-odds", 60;
    boxed_resolve: "boxed-resolve", 300;
    boxed_odds: "boxed-odds", 60;
    edge_cases: "edge-cases", 24;
    shelf_odds: "shelf-odds", 175;
    benchmark: "benchmark", 5;
    seeds: "seeds", 5;
}
