//! Seeded changes to a text. JSON stays JSON.

use std::sync::LazyLock;

use splatter_core::Value;
use splatter_logbook::to_json;

use crate::samples::SAMPLES;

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

const MARKS: [&str; 16] = [
    "", ",", ";", "\t", "\n", "\"", "-", "+", ".", ":", " ", "E+", "<", "/", "ZZZ", "é",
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

    /// `text` with a change or two, or now and then a sample in its place.
    pub fn mutate(&mut self, text: &str) -> String {
        if text.is_empty() || self.below(50) == 0 {
            return SAMPLES[self.below(SAMPLES.len())].clone();
        }
        let Ok(mut value) = Value::parse(text) else {
            return (0..=self.below(3)).fold(text.into(), |text: String, _| self.damage(&text));
        };
        (0..=self.below(2)).for_each(|_| self.change("", &mut value));
        to_json(&value)
    }

    /// Replaces one character of a sheet or of XML with a mark, or one digit with a number.
    fn damage(&mut self, text: &str) -> String {
        let is_for_digit = self.below(2) == 0;
        let characters = text.char_indices();
        let targets =
            Vec::from_iter(characters.filter(|(_, found)| !is_for_digit || found.is_ascii_digit()));
        let Some((index, old)) = targets.get(self.below(targets.len())) else {
            return text.into();
        };
        let new = match is_for_digit {
            true => NUMBERS[self.below(NUMBERS.len())].to_string(),
            false => MARKS[self.below(MARKS.len())].into(),
        };
        [&text[..*index], &new, &text[index + old.len_utf8()..]].concat()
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
                let index = self.below(members.len());
                let (key, member) = &mut members[index];
                self.change(key, member);
            }
            (Value::List(items), _) if goes_deeper && !items.is_empty() => {
                let index = self.below(items.len());
                self.change(key, &mut items[index]);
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
