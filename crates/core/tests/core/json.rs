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

#[track_caller]
fn assert_nearest(text: &str) {
    let nearest = Some(text.parse::<f64>().unwrap()).filter(|number| number.is_finite());
    assert_eq!(
        Value::parse(text).ok(),
        nearest.map(Value::Number),
        "{text}"
    );
}

#[test]
fn a_number_at_the_edge_of_a_float_is_the_nearest_one() {
    for text in [
        "3.5669999999999993",
        "9007199254740993",
        "9007199254740995",
        "9007199254740993.0000000000000000000001",
        "1e23",
        "1.7976931348623158e308",
        "1.7976931348623159e308",
        "9.9e309",
        "2.2250738585072011e-308",
        "2.4703282292062327e-324",
        "2.4703282292062328e-324",
        "1e-99999999999",
        "0.1e99999999999",
        &format!("9007199254740993.{}1", "0".repeat(2000)),
        &format!("0.{}1e2000", "0".repeat(2000)),
    ] {
        assert_nearest(text);
    }
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn any_number_is_the_nearest_float(text in "-?(0|[1-9][0-9]{0,25})(\\.[0-9]{1,25})?(e-?[0-3]?[0-9]{1,2})?", bits: u64) {
        assert_nearest(&text);
        let float = f64::from_bits(bits);
        if float.is_finite() {
            assert_nearest(&format!("{float:e}"));
        }
    }

    #[test]
    fn a_tie_between_two_floats_goes_to_the_even_one(mantissa in 1_u128 << 52..1 << 53, halvings in 1_u32..30) {
        assert_nearest(&format!("{}e-{halvings}", (2 * mantissa + 1) * 5_u128.pow(halvings)));
    }

    #[test]
    fn a_damaged_text_is_read_or_refused_as_serde_json_would(edits in prop::collection::vec((any::<prop::sample::Index>(), "[\\[\\]{}\",:\\\\.0-9u é-]?"), 0..4)) {
        let mut letters: Vec<String> = r#"{"a": [1, -2.5, "x\u00e9\n"], "long key": {"b": [true, null, {}]}}"#.chars().map(String::from).collect();
        for (index, replacement) in edits {
            *index.get_mut(&mut letters) = replacement;
        }
        assert_agrees(&letters.concat());
    }
}
