//! Generates the published JSON Schema and TypeScript types, and fails when the committed ones are stale.

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, Transform};
use schemars::{JsonSchema, Schema, json_schema};
use serde_json::json;
use ts_rs::{Config, TS, TypeVisitor};

use super::contest::Contest;
use super::head::FileHead;
use super::pool::Pool;
use super::term::Term;

const COMMAND: &str = "REGENERATE=1 cargo test -p splatter-design generated";

/// Every exported name is promised for ever, so a new part is declared without being exported.
const EXPORTED: [&str; 4] = ["FileHead", "PoolRule", "Term", "Text"];

/// The definitions that others extend, and that therefore cannot refuse unknown keys themselves.
const EXTENDED: [&str; 3] = ["contest", "pool", "term"];

#[test]
fn the_json_schema_is_current() {
    let text = serde_json::to_string_pretty(&schema()).unwrap() + "\n";
    assert_current("www/lib/game.schema.json", &text);
}

#[test]
fn the_typescript_types_are_current() {
    assert_current("www/lib/types/game-file.d.ts", &typescript());
}

fn assert_current(file: &str, text: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(file);
    if env::var_os("REGENERATE").is_some() {
        fs::write(&path, text).unwrap();
    }
    let committed = fs::read_to_string(&path).unwrap();
    assert!(
        committed.lines().eq(text.lines()),
        "{file} is stale. Rewrite it with: {COMMAND}"
    );
}

fn schema() -> Schema {
    let mut generator = SchemaSettings::draft2020_12().into_generator();
    let head = FileHead::json_schema(&mut generator);
    let contest = generator.subschema_for::<Contest>();
    let pool = generator.subschema_for::<Pool>();
    let mut definitions = generator.take_definitions(false);
    for (name, definition) in &mut definitions {
        if definition.get("properties").is_some() && !EXTENDED.contains(&name.as_str()) {
            definition["unevaluatedProperties"] = false.into();
        }
    }
    let mut schema = json_schema!({
        "$schema": generator.settings().meta_schema,
        "$comment": format!("Generated. Rewrite it with: {COMMAND}"),
        "title": "A Flag & Splatter game file, format 1 or 2",
        "description": "The engine also checks what a schema cannot: that ids differ, that references exist, that the format has each key, that the parts fit together, and that the battles are legal.",
        "type": "object",
        "properties": head.get("properties"),
        "required": head.get("required"),
        "if": { "properties": { "mechanism": { "const": "contest" } }, "required": ["mechanism"] },
        "then": contest,
        "else": pool,
        "unevaluatedProperties": false,
        "$defs": definitions,
    });
    RecursiveTransform(drop_rust_details).transform(&mut schema);
    schema
}

/// An `Option` is a key that may be left out, not one that may be null. Validators know no `uint32` format.
fn drop_rust_details(schema: &mut Schema) {
    schema.remove("format");
    if let Some(types) = schema.get_mut("type")
        && types[1] == "null"
    {
        *types = types[0].take();
    }
    if let Some(options) = schema.get_mut("anyOf")
        && options[1] == json!({ "type": "null" })
        && let serde_json::Value::Object(only) = options[0].take()
    {
        schema.remove("anyOf");
        for (key, value) in only {
            schema.ensure_object().entry(key).or_insert(value);
        }
    }
}

fn typescript() -> String {
    let config = Config::new();
    let mut declarations = Declarations {
        config: &config,
        by_name: BTreeMap::new(),
    };
    declarations.visit::<FileHead>();
    declarations.mechanism::<Pool>("PoolFile");
    declarations.mechanism::<Contest>("ContestFile");
    let text: String = declarations.by_name.into_values().collect();
    format!(
        "// Generated. Rewrite it with: {COMMAND}\n\n\
         /** A game whose rules are data. */\n\
         export type GameFile = PoolFile | ContestFile;\n\n\
         {}\
         // biome-ignore lint/complexity/noUselessEmptyExport: without it, a declaration file exports everything\n\
         export {{}};\n",
        // The engine changes nothing that it is given, so it takes a file that is declared `as const`.
        text.replace("Array<", "ReadonlyArray<")
    )
}

/// Declares each type that it visits, and those that they use.
struct Declarations<'a> {
    config: &'a Config,
    /// Sorted, because ts-rs visits types in an order that changes from one build to the next.
    by_name: BTreeMap<String, String>,
}

impl Declarations<'_> {
    fn mechanism<T: TS + 'static>(&mut self, name: &str) {
        let body = T::inline(self.config);
        let declaration = format!("export interface {name} extends FileHead {body}");
        self.insert::<T>(name, &declaration);
    }

    fn insert<T: TS + ?Sized + 'static>(&mut self, name: &str, declaration: &str) {
        let text = T::docs().unwrap_or_default() + declaration;
        self.by_name.insert(name.to_owned(), lay_out(&text));
        T::visit_dependencies(self);
    }
}

/// Lays a declaration out as Biome would, and makes each `Option` a key that may be left out.
fn lay_out(declaration: &str) -> String {
    let declaration = declaration
        .replace("/**\n * ", "/** ")
        .replace("\n */", " */")
        .replace(", }", ",\n}");
    let mut text = String::new();
    let mut is_in_body = false;
    for line in declaration.lines().map(str::trim_end) {
        is_in_body &= !line.starts_with('}');
        if is_in_body {
            text += "  ";
        }
        if let Some(optional) = line.strip_suffix(" | null,") {
            text += &(optional.replacen(':', "?:", 1) + ";");
        } else if let Some(field) = line.strip_suffix(',') {
            text += &format!("{field};");
        } else {
            text += line;
        }
        text += "\n";
        is_in_body |= line.ends_with('{');
    }
    text + "\n"
}

impl TypeVisitor for Declarations<'_> {
    fn visit<T: TS + ?Sized + 'static>(&mut self) {
        if T::output_path().is_none() || self.by_name.contains_key(&T::ident(self.config)) {
            return;
        }
        let name = T::ident(self.config);
        let mut body = T::inline(self.config);
        // ts-rs repeats the keys of a flattened type.
        let term = Term::inline(self.config);
        let term_keys = format!(" {}", term.trim_matches(['{', ' ', '}']));
        if body != term && body.contains(&term_keys) {
            body = format!("Term & {}", body.replace(&term_keys, ""));
        }
        let declaration = match (EXPORTED.contains(&name.as_str()), body.starts_with('{')) {
            (true, true) => format!("export interface {name} {body}"),
            (true, false) => format!("export type {name} = {body};"),
            // A program that emits its own declarations can spell out a hidden alias, but not a hidden interface.
            (false, _) => format!("type {name} = {body};"),
        };
        self.insert::<T>(&name, &declaration);
    }
}
