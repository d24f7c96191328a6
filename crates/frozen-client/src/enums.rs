//! Each variant of each enum. The matches have no catch-all arm, so `Side` and `Value` can gain none.
//!
//! Frozen: never edit this file. See the top of `lib.rs`.

use splatter_core::form::Control;
use splatter_core::{Amount, Arg, ErrorCode, Phrase, Side, Term, Text, Value};

fn side(side: Side) {
    match side {
        Side::Attacker | Side::Defender => {}
    }
}

const _: () = assert!(Side::Attacker as u8 == 0 && Side::Defender as u8 == 1);

fn value(value: Value) {
    match value {
        Value::Null
        | Value::Bool(_)
        | Value::Number(_)
        | Value::String(_)
        | Value::List(_)
        | Value::Object(_) => {}
    }
}

const _: Value = Value::Null;
const _: fn(bool) -> Value = Value::Bool;
const _: fn(f64) -> Value = Value::Number;
const _: fn(String) -> Value = Value::String;
const _: fn(Vec<Value>) -> Value = Value::List;
const _: fn(Vec<(String, Value)>) -> Value = Value::Object;

const _: fn(Amount) -> Arg = Arg::Number;
const _: fn(Side) -> Arg = Arg::Side;
const _: fn(Term) -> Arg = Arg::Term;
const _: fn(Text) -> Arg = Arg::Text;
const _: fn(String) -> Arg = Arg::Verbatim;
const _: fn(Phrase) -> Arg = Arg::Phrase;
const _: fn(Vec<Arg>) -> Arg = Arg::List;

const _: Control = Control::Count;
const _: Control = Control::Amount;
const _: Control = Control::Switch;
const _: fn(Vec<Phrase>) -> Control = Control::Choice;

/// In the order of their discriminants, which a client can read with `as`.
const ERROR_CODES: [(ErrorCode, &str); 29] = [
    (ErrorCode::NotJson, "not-json"),
    (ErrorCode::TooLarge, "too-large"),
    (ErrorCode::WrongType, "wrong-type"),
    (ErrorCode::Missing, "missing"),
    (ErrorCode::OutOfRange, "out-of-range"),
    (ErrorCode::Duplicate, "duplicate"),
    (ErrorCode::Conflict, "conflict"),
    (ErrorCode::BadId, "bad-id"),
    (ErrorCode::BadSeed, "bad-seed"),
    (ErrorCode::BadAnswer, "bad-answer"),
    (ErrorCode::UnknownKey, "unknown-key"),
    (ErrorCode::UnknownGame, "unknown-game"),
    (ErrorCode::UnknownPiece, "unknown-piece"),
    (ErrorCode::UnknownDie, "unknown-die"),
    (ErrorCode::UnknownFace, "unknown-face"),
    (ErrorCode::UnknownCondition, "unknown-condition"),
    (ErrorCode::UnknownName, "unknown-name"),
    (ErrorCode::NothingToRoll, "nothing-to-roll"),
    (ErrorCode::TooManyDice, "too-many-dice"),
    (ErrorCode::TooManyFaces, "too-many-faces"),
    (ErrorCode::TooFewFaces, "too-few-faces"),
    (ErrorCode::IllegalWorks, "illegal-works"),
    (ErrorCode::IllegalUnit, "illegal-unit"),
    (ErrorCode::IllegalReduced, "illegal-reduced"),
    (ErrorCode::IllegalRetreated, "illegal-retreated"),
    (ErrorCode::IllegalCommander, "illegal-commander"),
    (ErrorCode::IllegalCard, "illegal-card"),
    (ErrorCode::NewerFormat, "newer-format"),
    (ErrorCode::TooCostly, "too-costly"),
];

#[test]
fn error_codes_keep_their_numbers_and_spellings() {
    for (number, (code, spelling)) in ERROR_CODES.into_iter().enumerate() {
        assert_eq!((code as usize, code.as_str()), (number, spelling));
    }
}
