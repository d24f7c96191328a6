//! A game file while it is being edited.

use splatter_core::{Error, Game, Value};

use crate::faces;
use crate::mend::{conditions, fit_to_sides, mend};
use crate::tree::{at, edit_list, fresh_id, id_of, ids, items, literal, object, set};

/// A pool game or a contest, with every side of each die listed and every term written out, so that forms can
/// reach any part by a path such as `dice/0/faces/2`. Cheap enough to copy for each step of an undo.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft(Value);

impl Draft {
    /// A pool game with one blank die and one piece, named by `names`: the blank side, the die, the piece, the tally.
    pub fn blank(names: [&str; 4]) -> Draft {
        let mut file = literal(
            r#"{"format": 1, "id": "game", "name": "Game", "symbols": [],
            "dice": [{"id": "die", "name": "", "faces": [{"id": "blank", "symbols": [], "copies": 6}]}],
            "pieces": [{"id": "piece", "name": "", "die": "die"}],
            "tallies": [{"id": "hits", "name": "", "art": "splatter", "loss": true}],
            "rules": [], "verdict": {"score": ["hits"], "ties": "defender"}}"#,
        );
        for (path, name) in [
            "dice/0/faces/0/name",
            "dice/0/name",
            "pieces/0/name",
            "tallies/0/name",
        ]
        .into_iter()
        .zip(names)
        {
            set(&mut file, path, name.into());
        }
        Draft::of_file(file)
    }

    /// A contest with one ordinary die.
    pub fn numeric() -> Draft {
        let file = literal(
            r#"{"format": 1, "id": "game", "name": "Game", "mechanism": "contest", "dice": [{"id": "die", "faces": [1, 2, 3, 4, 5, 6]}]}"#,
        );
        Draft(file)
    }

    /// Whether a game's rules are data, and not code.
    pub fn can_hold(game: &Game) -> bool {
        game.file()
            .get("mechanism")
            .and_then(Value::as_str)
            .is_none_or(|mechanism| ["pool", "contest"].contains(&mechanism))
    }

    /// None for a game whose rules are code.
    pub fn of(game: &Game) -> Option<Draft> {
        let mut file = game.file().clone();
        ["invitation", "partOf"]
            .iter()
            .for_each(|key| file.insert(key, Value::Null));
        Draft::can_hold(game).then(|| Draft::of_file(file))
    }

    /// A draft that [`Draft::tree`] gave, which may not be a legal game.
    pub fn resumed(tree: Value) -> Draft {
        Draft(tree)
    }

    fn of_file(file: Value) -> Draft {
        let mut draft = Draft(file);
        if draft.is_contest() {
            return draft;
        }
        let file = &mut draft.0;
        let within = |file: &Value, list: &str, key: &str| -> Vec<Value> {
            items(at(file, list))
                .iter()
                .flat_map(|owner| items(at(owner, key)))
                .cloned()
                .collect()
        };
        let symbols = within(&Value::List(within(file, "dice", "faces")), "", "symbols");
        let pieces = ids(at(file, "pieces"));
        let tags = within(file, "pieces", "tags")
            .into_iter()
            .filter(|tag| pieces.iter().all(|piece| piece != id_of(tag)))
            .collect();
        for (path, used) in [
            ("symbols", symbols),
            ("tags", tags),
            ("tallies", Vec::new()),
        ] {
            write_out(file, path, &used);
        }
        (0..items(at(file, "choices")).len())
            .for_each(|place| write_out(file, &format!("choices/{place}/options"), &[]));
        edit_list(file, "rules", &mut |rules| {
            for rule in rules
                .iter_mut()
                .filter(|rule| at(rule, "symbol").as_str().is_some())
            {
                set(
                    rule,
                    "symbol",
                    Value::List(vec![at(rule, "symbol").clone()]),
                );
            }
        });
        faces::spread(file);
        draft
    }

    /// Everything, as it stands.
    pub fn tree(&self) -> &Value {
        &self.0
    }

    /// Whether its dice are numbers.
    pub fn is_contest(&self) -> bool {
        *self.get("mechanism") == "contest".into()
    }

    /// Null if there is nothing there.
    pub fn get(&self, path: &str) -> &Value {
        at(&self.0, path)
    }

    /// The game, or what is wrong with it. A starting battle or an example that no longer fits gives way.
    pub fn game(&self) -> Result<Game, Error> {
        let mut file = self.0.clone();
        faces::gather(&mut file);
        fit_to_sides(&mut file);
        for unfit in ["example", "start"] {
            if let Some(game) = Game::read(&file)
                .ok()
                .filter(|game| game.start().check().is_ok())
            {
                return Ok(game);
            }
            file.insert(unfit, Value::Null);
        }
        let sheet = Game::read(&file)?.sheet().clone();
        let fewest: u32 = sheet.pieces.iter().map(|piece| piece.min).sum();
        let force = sheet
            .pieces
            .first()
            .map_or(object(&[("strength", 10.into())]), |piece| {
                let count = 3
                    .min(piece.max)
                    .min(sheet.max_pieces.unwrap_or(0) - (fewest - piece.min))
                    .max(piece.min);
                object(&[("pieces", object(&[(piece.term.id(), count.into())]))])
            });
        file.insert(
            "start",
            object(
                &sheet
                    .sides
                    .iter()
                    .map(|side| (side.id(), force.clone()))
                    .collect::<Vec<_>>(),
            ),
        );
        Game::read(&file)
    }

    /// Puts each name and paragraph through `translate`.
    pub fn translate(&mut self, translate: &dyn Fn(&str) -> String) {
        fn walk(value: &mut Value, key: &str, translate: &dyn Fn(&str) -> String) {
            const TEXTS: [&str; 10] = [
                "name", "one", "many", "variant", "summary", "credit", "title", "text", "success",
                "failure",
            ];
            match value {
                Value::Object(members) => {
                    members
                        .iter_mut()
                        .for_each(|(key, member)| walk(member, key, translate));
                }
                Value::List(items) => items.iter_mut().for_each(|item| walk(item, key, translate)),
                Value::String(text) if TEXTS.contains(&key) => *text = translate(text),
                _ => {}
            }
        }
        walk(&mut self.0, "", translate);
    }

    /// Makes it a game of its own. The prose goes, since it would not follow the edits to come.
    pub fn branch(&mut self, id: &str, name: &str) {
        ["variant", "summary", "about"]
            .iter()
            .for_each(|key| self.0.insert(key, Value::Null));
        for (key, value) in [("id", id.into()), ("name", format!("{name:.120}").into())] {
            set(&mut self.0, key, value);
        }
    }

    /// Sets a value, or with null removes it along with whatever referred to it.
    pub fn set(&mut self, path: &str, value: Value) {
        set(&mut self.0, path, value);
        // A term's forms for a sentence would still have its old name.
        if let Some(term) = path.strip_suffix("/name") {
            ["one", "many"]
                .iter()
                .for_each(|key| set(&mut self.0, &format!("{term}/{key}"), Value::Null));
        }
        self.mend();
    }

    /// Changes the list at `path`.
    pub fn edit_list(&mut self, path: &str, change: &mut dyn FnMut(&mut Vec<Value>)) {
        edit_list(&mut self.0, path, change);
        self.mend();
    }

    /// Adds a term with a new id and these other `members` to the list at `path`, and gives that id.
    pub fn add_term(&mut self, path: &str, name: &str, members: &[(&str, Value)]) -> String {
        // Tags share their ids with pieces, and all options with each other.
        let taken = [
            ids(self.get(path)),
            ids(self.get("pieces")),
            ids(self.get("tags")),
            conditions(&self.0),
        ]
        .concat();
        let id = fresh_id(name, &taken);
        let term = object(
            &[
                &[("id", id.as_str().into()), ("name", name.into())],
                members,
            ]
            .concat(),
        );
        self.edit_list(path, &mut |list| list.push(term.clone()));
        id
    }

    /// Gives a side these symbols, and a name and an id to match. `blank` is the name of one with none.
    pub fn set_symbols(&mut self, side: &str, symbols: &[Value], blank: &str) {
        let id = if symbols.is_empty() {
            "blank".into()
        } else {
            symbols.iter().map(id_of).collect::<Vec<_>>().join(" ")
        };
        let name = |symbol: &Value| {
            let declared = items(self.get("symbols"))
                .iter()
                .find(|declared| id_of(declared) == id_of(symbol));
            declared
                .and_then(|declared| declared.get("name")?.as_str())
                .unwrap_or(id_of(symbol))
                .to_owned()
        };
        let name = if symbols.is_empty() {
            blank.into()
        } else {
            format!(
                "{:.120}",
                symbols.iter().map(name).collect::<Vec<_>>().join(" + ")
            )
        };
        for (key, value) in [
            ("id", fresh_id(&id, &[]).into()),
            ("name", name.into()),
            ("symbols", Value::List(symbols.into())),
        ] {
            set(&mut self.0, &format!("{side}/{key}"), value);
        }
        if symbols.is_empty() {
            set(&mut self.0, &format!("{side}/art"), Value::Null);
        }
    }

    /// Renames a symbol, and the sides that show it.
    pub fn rename_symbol(&mut self, symbol: &str, name: Value) {
        self.set(&format!("{symbol}/name"), name);
        let id = self.get(&format!("{symbol}/id")).clone();
        for (path, side) in self.sides() {
            if side.get("art").is_none() && items(at(&side, "symbols")).contains(&id) {
                self.set_symbols(&path, items(at(&side, "symbols")), "");
            }
        }
    }

    /// Every side of every die, with its path.
    fn sides(&self) -> Vec<(String, Value)> {
        let dice = items(self.get("dice")).iter().enumerate();
        let of_die = |(die, term): (usize, &Value)| -> Vec<_> {
            items(at(term, "faces"))
                .iter()
                .enumerate()
                .map(|(place, side)| (format!("dice/{die}/faces/{place}"), side.clone()))
                .collect()
        };
        dice.flat_map(of_die).collect()
    }

    fn mend(&mut self) {
        if self.is_contest() {
            return;
        }
        let before = self.sides();
        mend(&mut self.0);
        let is_blank = |(_, side): &&(String, Value)| items(at(side, "symbols")).is_empty();
        let blank = before
            .iter()
            .filter(is_blank)
            .find_map(|(_, side)| side.get("name")?.as_str())
            .unwrap_or("Blank");
        // A side that has lost a symbol must not go on being called after it.
        for ((path, now), (_, then)) in self.sides().iter().zip(&before) {
            if now != then {
                self.set_symbols(path, items(at(now, "symbols")), blank);
            }
        }
    }
}

/// Makes each term in the list at `path` an object with a name, and adds those `used` that it lacks.
fn write_out(file: &mut Value, path: &str, used: &[Value]) {
    edit_list(file, path, &mut |terms| {
        for id in used {
            if terms.iter().all(|term| id_of(term) != id_of(id)) {
                terms.push(id.clone());
            }
        }
        for term in terms {
            let id = id_of(term).to_owned();
            if term.as_str().is_some() {
                *term = object(&[("id", id.as_str().into())]);
            }
            if term.get("name").is_none() {
                let (first, rest) = id.split_at(id.len().min(1));
                term.insert(
                    "name",
                    (first.to_ascii_uppercase() + &rest.replace('-', " ")).into(),
                );
            }
        }
    });
}
