//! Seeded changes to JSON that leave it JSON.

use std::sync::LazyLock;

use splatter_core::{Answer, Game, Record, Seed, Side, Value};
use splatter_logbook::to_json;

/// Good input of every kind, as text.
pub static SAMPLES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let wrapped = |key: &str, value| to_json(&Value::Object(vec![(key.into(), value)]));
    let mut samples = vec![include_str!("../../../tests/fixtures/export-1.json").to_owned()];
    let vectors = [
        include_str!("../../../tests/vectors/benchmark.jsonl"),
        include_str!("../../../tests/vectors/edge-cases.jsonl"),
    ];
    let battles = vectors
        .iter()
        .flat_map(|rows| rows.lines().take(12))
        .filter_map(|row| Value::parse(row).ok()?.get("battle").cloned());
    let rerolled = Value::parse(
        r#"{"game": "sw-armada", "conditions": ["rerolls"], "attacker": {"pieces": {"red": 3}}}"#,
    );
    for battle in Game::built_in()
        .iter()
        .map(|game| game.start().to_value())
        .chain(battles)
        .chain(rerolled)
    {
        let seed = Seed::from_bytes([1; 16]);
        let begun =
            splatter_core::Battle::read(&battle).and_then(|battle| Record::begin(&battle, seed));
        let finish = |record: Record, side| record.answer(&Answer::default_play(side), seed);
        let finished = begun.and_then(|record| Side::BOTH.into_iter().try_fold(record, finish));
        samples.extend(finished.map(|record| wrapped("record", record.to_value())));
        samples.extend([to_json(&battle), wrapped("muster", battle)]);
    }
    for game in Game::built_in() {
        let mut file = game.file().clone();
        file.insert("about", Value::Null);
        samples.push(to_json(&file));
    }
    // No built-in game mixes this many parts, so it is given a larger share of the changes.
    samples.extend([include_str!("every-part.json"); 8].map(String::from));
    samples
});

/// Every member of every sample, to splice into others.
static MEMBERS: LazyLock<Vec<(String, Value)>> = LazyLock::new(|| {
    fn gather(value: &Value, all: &mut Vec<(String, Value)>) {
        match value {
            Value::Object(members) => members.iter().for_each(|member| {
                all.push(member.clone());
                gather(&member.1, all);
            }),
            Value::List(items) => items.iter().for_each(|item| gather(item, all)),
            _ => {}
        }
    }
    let mut all = Vec::new();
    SAMPLES
        .iter()
        .filter_map(|text| Value::parse(text).ok())
        .for_each(|sample| gather(&sample, &mut all));
    all
});

const NUMBERS: [f64; 16] = [
    0.0,
    1.0,
    2.0,
    3.0,
    5.0,
    12.0,
    39.0,
    40.0,
    100.0,
    999.0,
    1000.0,
    -1.0,
    0.001,
    1e6,
    4_294_967_296.0,
    1e300,
];

/// A source of changes.
pub struct Mutator(u64);

impl Mutator {
    /// The same seed makes the same changes.
    pub fn new(seed: u32) -> Mutator {
        Mutator(seed.into())
    }

    fn below(&mut self, limit: usize) -> usize {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % limit.max(1)
    }

    /// `text` with a change or two. What is not JSON is replaced by a sample.
    pub fn mutate(&mut self, text: &str) -> String {
        let Some(mut value) = Value::parse(text).ok().filter(|_| self.below(50) > 0) else {
            return SAMPLES[self.below(SAMPLES.len())].clone();
        };
        (0..=self.below(2)).for_each(|_| self.change("", &mut value));
        to_json(&value)
    }

    /// A member of some sample, most often one under this very `key`.
    fn member(&mut self, key: &str) -> &'static (String, Value) {
        let start = self.below(MEMBERS.len());
        MEMBERS[start..]
            .iter()
            .find(|(known, _)| known == key)
            .filter(|_| self.below(8) > 0)
            .unwrap_or(&MEMBERS[start])
    }

    fn change(&mut self, key: &str, value: &mut Value) {
        let goes_deeper = self.below(8) > 0;
        match (value, self.below(3)) {
            (Value::Object(members), _) if goes_deeper && !members.is_empty() => {
                let place = self.below(members.len());
                let (key, member) = &mut members[place];
                self.change(key, member);
            }
            (Value::List(items), _) if goes_deeper && !items.is_empty() => {
                let place = self.below(items.len());
                self.change(key, &mut items[place]);
            }
            (Value::Object(members), 0) if !members.is_empty() => {
                drop(members.remove(self.below(members.len())));
            }
            (Value::Object(members), _) => match &self.member(key).1 {
                Value::Object(others) if !others.is_empty() => {
                    members.push(others[self.below(others.len())].clone());
                }
                _ => members.push(self.member("").clone()),
            },
            (Value::List(items), 0) if !items.is_empty() => {
                items.remove(self.below(items.len()));
            }
            (Value::List(items), 1) if !items.is_empty() => {
                items.push(items[self.below(items.len())].clone());
            }
            (Value::Number(number), _) if goes_deeper => {
                *number = NUMBERS[self.below(NUMBERS.len())];
            }
            (Value::String(text), 0) => {
                *text = ["", "é", "/", "a/1/risk", "\u{0}", "\u{1f3b2}"][self.below(6)].into();
            }
            (value, _) => *value = self.member(key).1.clone(),
        }
    }
}
