//! The core's JSON reader, compared with serde_json.

use proptest::prelude::*;
use splatter_core::Value;

use crate::properties::config;
use crate::support::{to_json, to_value};

fn assert_agrees(text: &str) {
    // Both go through serde_json's own value, which sorts keys.
    let reference = serde_json::from_str(text)
        .ok()
        .map(|json| to_json(&to_value(&json)));
    assert_eq!(
        Value::parse(text).ok().map(|value| to_json(&value)),
        reference,
        "{text}"
    );
}

#[test]
fn every_kind_of_value_and_near_miss() {
    for text in [
        r#" {"a": [1, -2.5, 0.001, 1E3, 25e-1, 1e+2, -0, 0e999, true, false, null], "b": {}, "c": []} "#,
        r#""\"\\\/\b\f\n\r\t \u00e9 \ud83c\udfb2 é ▲""#,
        "999999.999",
        "",
        "[1,]",
        "[,1]",
        "{,}",
        r#"{"a" 1}"#,
        r#"{"a": 1,}"#,
        "{a: 1}",
        "{“a”: 1}",
        "01",
        "1.",
        ".5",
        "-",
        "1e",
        "1e+-1",
        "1e999",
        "tru",
        r#""open"#,
        "\"two\nlines\"",
        r#""\x""#,
        r#""\ud83c""#,
        r#""\ud83c\u0041""#,
        r#""\udfb2""#,
    ] {
        assert_agrees(text);
    }
}

#[test]
fn an_error_gives_the_line_and_column() {
    let error = Value::parse("{\r\n  \"é\": 1\r\n  \"b\": 2}").unwrap_err();
    assert_eq!(
        error.to_string(),
        "this is not JSON: expected a comma or } at line 3, column 3"
    );
}

#[test]
fn stored_data_keeps_key_order_and_exact_numbers() {
    let value: Value = serde_json::from_str(r#"{"z": 9007199254740991, "a": [null]}"#).unwrap();
    let members = vec![
        ("z".into(), Value::Number(9_007_199_254_740_991.0)),
        ("a".into(), Value::List(vec![Value::Null])),
    ];
    assert_eq!(value, Value::Object(members));
    for number in [0.1 + 0.2, f64::MIN_POSITIVE, f64::MAX] {
        let value: Value = serde_json::from_value(number.into()).unwrap();
        assert_eq!(value, Value::Number(number));
    }
}

#[test]
fn stored_data_is_limited_in_depth_but_not_in_size() {
    let large = serde_json::json!(["x".repeat(3_000_000)]);
    assert!(Value::deserialize_from(&large).is_err());
    let value: Value = serde_json::from_value(large.clone()).unwrap();
    assert_eq!(to_json(&value), large);

    let nested = |depth| serde_json::from_str::<Value>(&("[".repeat(depth) + &"]".repeat(depth)));
    assert!(nested(33).is_ok());
    assert!(
        nested(34)
            .unwrap_err()
            .to_string()
            .contains("nested too deep")
    );
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn a_damaged_text_is_read_or_refused_as_serde_json_would(edits in prop::collection::vec((any::<prop::sample::Index>(), "[\\[\\]{}\",:\\\\.0-9u é-]?"), 0..4)) {
        let mut letters: Vec<String> = r#"{"a": [1, -2.5, "x\u00e9\n"], "long key": {"b": [true, null, {}]}}"#.chars().map(String::from).collect();
        for (index, replacement) in edits {
            *index.get_mut(&mut letters) = replacement;
        }
        assert_agrees(&letters.concat());
    }
}
