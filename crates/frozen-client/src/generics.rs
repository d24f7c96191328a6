//! The functions that a pointer cannot describe: those that are generic, `const`, or return `impl Trait`.
//!
//! Frozen: never edit this file. See the top of `lib.rs`.

use serde::Deserializer;
use splatter_core::form::{Field, Form, Row};
use splatter_core::{
    Amount, Answer, Arg, Battle, Distribution, Error, PerSide, Phrase, Record, Roll, Seed, Side,
    SideReport, Source, Value,
};

const _: Amount = Amount::from_thousandths(Amount::ZERO.thousandths());
const _: Seed = Seed::from_bytes([0; 16]);

fn phrase_with(phrase: Phrase, name: &'static str, arg: impl Into<Arg>) -> Phrase {
    Phrase::with(phrase, name, arg)
}

fn per_side_from_fn<T>(make: impl FnMut(Side) -> T) -> PerSide<T> {
    PerSide::from_fn(make)
}

fn per_side_swap<T>() -> fn(&mut PerSide<T>) {
    PerSide::swap
}

fn value_deserialize_from<'de>(source: impl Deserializer<'de>) -> Result<Value, Error> {
    Value::deserialize_from(source)
}

fn record_begin<'a>(battle: &Battle, source: impl Into<Source<'a>>) -> Result<Record, Error> {
    Record::begin(battle, source)
}

fn record_answer<'a>(
    record: &Record,
    answer: &Answer,
    source: impl Into<Source<'a>>,
) -> Result<Record, Error> {
    Record::answer(record, answer, source)
}

fn record_correct<'a>(
    record: &Record,
    battle: &Battle,
    source: impl Into<Source<'a>>,
) -> Result<Record, Error> {
    Record::correct(record, battle, source)
}

// Auto traits show through `impl Trait`, so a client can rely on them.

fn distribution_iter(
    distribution: &Distribution,
) -> impl Iterator<Item = (i32, f64)> + Send + Sync {
    Distribution::iter(distribution)
}

fn side_report_rolls(side: &SideReport) -> impl Iterator<Item = &Roll> + Send + Sync {
    SideReport::rolls(side)
}

fn form_fields(form: &Form) -> impl Iterator<Item = &Field> + Send + Sync {
    Form::fields(form)
}

fn form_all_rows(form: &Form) -> impl Iterator<Item = &Row> + Send + Sync {
    Form::all_rows(form)
}
