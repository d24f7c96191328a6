//! What the derives of schemars and ts-rs cannot see: limits, patterns and shorthands.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use ts_rs::{Config, TS};

use super::id::Id;
use super::text::Text;
use crate::limits::{self, Limit};

pub(super) const COLOR: &str = "^#[0-9a-fA-F]{6}$";
pub(super) const IMAGE: &str =
    "^data:image/(png;base64,iVBORw0KGg|jpeg;base64,/9j/|webp;base64,UklGR)[A-Za-z0-9+/=]*$";
pub(super) const RATIO: &str = "^[0-9.]+:[0-9.]+$";

/// Limits a number, or the length of a list or a string.
pub(super) fn within(limit: Limit) -> impl FnMut(&mut Schema) {
    move |schema| {
        let types = schema.get("type").expect("a limit needs a type");
        // An optional field has a list of types, with null last.
        let (min, max) = match types.get(0).unwrap_or(types).as_str() {
            Some("integer") => ("minimum", "maximum"),
            Some("array") => ("minItems", "maxItems"),
            Some("string") => ("minLength", "maxLength"),
            other => panic!("{other:?} cannot have a limit"),
        };
        if limit.min > 0 {
            schema.insert(min.into(), limit.min.into());
        }
        schema.insert(max.into(), limit.max.into());
    }
}

/// Limits each entry of a list or a map.
pub(super) fn each_within(limit: Limit) -> impl FnMut(&mut Schema) {
    move |schema| schemars::transform::transform_subschemas(&mut within(limit), schema)
}

fn between(schema: &mut Schema, min: i64, max: u32) {
    schema.insert("minimum".into(), min.into());
    schema.insert("maximum".into(), max.into());
}

/// Limits a whole number that may be below 0.
pub(super) fn signed(schema: &mut Schema) {
    let most = limits::MAGNITUDE.max;
    between(schema, -i64::from(most), most);
}

/// Limits each such number in a list.
pub(super) fn each_signed(schema: &mut Schema) {
    schemars::transform::transform_subschemas(&mut signed, schema);
}

/// Limits what is either such a number or a strength.
pub(super) fn strength_or_signed(schema: &mut Schema) {
    let least = -i64::from(limits::MAGNITUDE.max);
    between(schema, least, limits::STRENGTH.max);
}

/// Limits the difference of two strengths.
pub(super) fn signed_strength(schema: &mut Schema) {
    let most = limits::STRENGTH.max;
    between(schema, -i64::from(most), most);
}

/// Any JSON object.
pub(super) struct AnyObject;
/// A [`Text`] as long as a paragraph.
pub(super) struct Prose;
/// A [`Text`] that fits in a cell.
pub(super) struct Short;
/// One symbol, or a list of them.
pub(super) struct RuleSymbols;
/// A flattened term, as a reference to the one definition of its keys.
pub(super) struct TermKeys;
/// A term that may be written as just its id.
pub(super) struct IdOr<T>(T);

/// Gives a type a schema: a definition if it has a name, and else in place.
macro_rules! schema {
    ($type:ty, $name:expr, |$generator:pat_param| $schema:expr) => {
        impl JsonSchema for $type {
            fn schema_name() -> Cow<'static, str> {
                $name.unwrap_or(stringify!($type)).into()
            }

            fn inline_schema() -> bool {
                Option::<&str>::is_none(&$name)
            }

            fn json_schema($generator: &mut SchemaGenerator) -> Schema {
                $schema
            }
        }
    };
}

schema!(Id, Some("id"), |_| json_schema!({
    "description": "Lower-case letters, digits and hyphens.",
    "type": "string",
    "pattern": format!("^[a-z0-9-]{{{},{}}}$", limits::ID.min, limits::ID.max),
}));
schema!(Text, Some("name"), |_| text_schema(limits::NAME));
schema!(Prose, Some("prose"), |_| text_schema(limits::PROSE));
schema!(Short, Some("short"), |_| text_schema(limits::SHORT));
schema!(AnyObject, None, |_| json_schema!({ "type": "object" }));
schema!(TermKeys, None, |_| json_schema!({ "$ref": "#/$defs/term" }));
schema!(RuleSymbols, None, |generator| {
    let mut list = generator.subschema_for::<Vec<Id>>();
    within(limits::RULE_SYMBOLS)(&mut list);
    json_schema!({ "anyOf": [generator.subschema_for::<Id>(), list] })
});

fn text_schema(length: Limit) -> Schema {
    let words = json_schema!({ "type": "string", "maxLength": length.max, "pattern": "\\S" });
    let by_language = json_schema!({
        "type": "object",
        "additionalProperties": words,
        "minProperties": limits::LANGUAGES.min,
        "maxProperties": limits::LANGUAGES.max,
    });
    json_schema!({
        "description": "A string, or one for each language code.",
        "anyOf": [words, by_language],
    })
}

impl<T: JsonSchema> JsonSchema for IdOr<T> {
    fn schema_name() -> Cow<'static, str> {
        let name = T::schema_name();
        format!("plain{}{}", name[..1].to_uppercase(), &name[1..]).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut object = generator.subschema_for::<T>();
        object.insert("type".into(), "object".into());
        object.insert("unevaluatedProperties".into(), false.into());
        json_schema!({ "anyOf": [generator.subschema_for::<Id>(), object] })
    }
}

/// Writes a type in TypeScript as `$name`, with no declaration of its own.
macro_rules! typescript {
    ($type:ty, $name:literal) => {
        impl TS for $type {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(_: &Config) -> String {
                $name.into()
            }

            fn inline(_: &Config) -> String {
                $name.into()
            }
        }
    };
}

typescript!(Id, "string");
typescript!(AnyObject, "object");

impl<T: TS + 'static> TS for IdOr<T> {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn name(config: &Config) -> String {
        format!("string | {}", T::name(config))
    }

    fn inline(config: &Config) -> String {
        Self::name(config)
    }

    fn visit_generics(visitor: &mut impl ts_rs::TypeVisitor) {
        visitor.visit::<T>();
    }
}
