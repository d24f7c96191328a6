//! Games: the part of a game file that every mechanism shares, and the built-in files.

use core::fmt;

use once_cell::race::OnceBox;

use crate::muster::Muster;
use crate::prelude::*;
use crate::read::{Node, read_each};
use crate::report::Report;
use crate::sheet::Sheet;
use crate::term::{MAX_NAME, MAX_PROSE, Text};
use crate::{contest, pool, raid, track};

const FORMAT: u32 = 1;
const MAX_FILE_BYTES: usize = 1 << 20;
const SHARED_KEYS: &str = "format id revision mechanism name variant summary credit about start example";

const BUILT_IN: [&str; 6] = [
    include_str!("../games/bt-diary.json"),
    include_str!("../games/bt-boxed.json"),
    include_str!("../games/bt-raid.json"),
    include_str!("../games/bt-rally.json"),
    include_str!("../games/coleman-melee.json"),
    include_str!("../games/coleman-morale.json"),
];

/// A checked game. Cheap to clone.
#[derive(Clone)]
pub struct Game(Arc<Inner>);

struct Inner {
    id: String,
    revision: u32,
    name: Text,
    variant: Option<Text>,
    summary: Option<Text>,
    credit: Option<Text>,
    invitation: Option<Text>,
    part_of: Option<String>,
    about: Vec<Section>,
    rules: Rules,
    file: Value,
    built_in: bool,
}

pub(crate) enum Rules {
    Pool(Arc<pool::Rules>),
    Contest(Arc<contest::Rules>),
    Track(Arc<track::Rules>),
    Raid(Arc<raid::Rules>),
}

/// A part of a game's rules, in prose.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Section {
    /// Its heading.
    pub title: Text,
    /// Its paragraphs.
    pub text: Vec<Text>,
}

impl Game {
    /// The built-in games. The first is the one to open on.
    pub fn built_in() -> &'static [Game] {
        static GAMES: OnceBox<Vec<Game>> = OnceBox::new();
        let read = |text: &&str| Game::check(Node::root(&Value::parse(text)?), true);
        GAMES.get_or_init(|| Box::new(BUILT_IN.iter().filter_map(|text| read(text).ok()).collect()))
    }

    /// Reads a built-in game's id, or a whole game file.
    pub fn read(value: &Value) -> Result<Game> {
        Game::read_node(Node::root(value))
    }

    pub(crate) fn read_node(node: Node) -> Result<Game> {
        match node.value {
            Value::String(_) => {
                let ids: Vec<&str> = Game::built_in().iter().map(Game::id).collect();
                Ok(Game::built_in()[node.one_of(&ids, ErrorCode::UnknownGame)?].clone())
            }
            Value::Object(_) => Game::check(node, false),
            _ => Err(node.wrong_type("a game's id or a game file")),
        }
    }

    fn check(file: Node, built_in: bool) -> Result<Game> {
        file.ensure(file.value.weight() <= MAX_FILE_BYTES, ErrorCode::TooLarge, "a game file can be 1 MB")?;
        file.required("format")?.version(FORMAT)?;
        // The track and the raid are code for one game, so only its own files can name them.
        let mechanisms = &["pool", "contest", "track", "raid"][..if built_in { 4 } else { 2 }];
        let mechanism = match file.optional("mechanism") {
            Some(node) => node.one_of(mechanisms, ErrorCode::UnknownName)?,
            None => 0,
        };
        let own_keys = [pool::KEYS, contest::KEYS, track::KEYS, raid::KEYS][mechanism];
        file.only(&format!("{SHARED_KEYS} {own_keys}{}", if built_in { " invitation partOf" } else { "" }))?;
        let game = Game(Arc::new(Inner {
            id: file.required("id")?.id()?.into(),
            revision: file.child("revision").count_or(1, 1, 1_000_000)?,
            name: Text::read(file.required("name")?, MAX_NAME)?,
            variant: Text::read_member(file, "variant", MAX_NAME)?,
            summary: Text::read_member(file, "summary", MAX_PROSE)?,
            credit: Text::read_member(file, "credit", MAX_PROSE)?,
            invitation: Text::read_member(file, "invitation", MAX_NAME)?,
            part_of: file.value.get("partOf").and_then(Value::as_str).map(String::from),
            about: read_each(&file.child("about").items(20)?, &read_section)?,
            rules: match mechanism {
                0 => Rules::Pool(Arc::new(pool::Rules::read(file)?)),
                1 => Rules::Contest(Arc::new(contest::Rules::read(file)?)),
                2 => Rules::Track(Arc::new(track::Rules::read(file)?)),
                _ => Rules::Raid(Arc::new(raid::Rules::read(file)?)),
            },
            file: file.value.clone(),
            built_in,
        }));
        if let Some(start) = file.optional("start") {
            game.read_own_battle(start)?;
        }
        if let Some(example) = file.optional("example") {
            game.play_example(example)?;
        }
        Ok(game)
    }

    fn read_own_battle(&self, battle: Node) -> Result<Muster> {
        match battle.optional("game") {
            Some(game) => Err(game.error(ErrorCode::UnknownKey, "a battle inside a game file names no game")),
            None => Muster::read_for(self, battle),
        }
    }

    fn play_example(&self, example: Node) -> Result<Report> {
        example.only("battle faces")?;
        let battle = example.required("battle")?;
        let battle = self.read_own_battle(battle)?.check().map_err(|error| error.within(&battle.path()))?;
        battle.resolve(example.required("faces")?.value, &[]).map_err(|error| error.within(&example.path()))
    }

    /// The id by which a battle names a built-in game.
    pub fn id(&self) -> &str {
        &self.0.id
    }

    /// A number that rises when the rules change.
    pub fn revision(&self) -> u32 {
        self.0.revision
    }

    /// The game's title.
    pub fn name(&self) -> &Text {
        &self.0.name
    }

    /// Which of the title's rules these are.
    pub fn variant(&self) -> Option<&Text> {
        self.0.variant.as_ref()
    }

    /// A line that helps a player choose it.
    pub fn summary(&self) -> Option<&Text> {
        self.0.summary.as_ref()
    }

    /// Who designed and published it.
    pub fn credit(&self) -> Option<&Text> {
        self.0.credit.as_ref()
    }

    /// The line with which a new user is offered this game.
    pub fn invitation(&self) -> Option<&Text> {
        self.0.invitation.as_ref()
    }

    /// The game to which this one is a side roll, as a raid is to a battle.
    pub fn part_of(&self) -> Option<&'static Game> {
        Game::built_in().iter().find(|game| Some(game.id()) == self.0.part_of.as_deref())
    }

    /// The rules in prose.
    pub fn about(&self) -> &[Section] {
        &self.0.about
    }

    /// What the game needs to be asked.
    pub fn sheet(&self) -> &Sheet {
        match &self.0.rules {
            Rules::Pool(rules) => &rules.sheet,
            Rules::Contest(rules) => &rules.sheet,
            Rules::Track(rules) => &rules.sheet,
            Rules::Raid(rules) => &rules.sheet,
        }
    }

    /// The muster to open on: the file's own, or an empty one.
    pub fn start(&self) -> Muster {
        let start = self.0.file.get("start").map(|start| Muster::read_for(self, Node::root(start)));
        start.and_then(Result::ok).unwrap_or_else(|| Muster::empty(self))
    }

    /// The file's worked example.
    pub fn example(&self) -> Option<Report> {
        self.play_example(Node::root(self.0.file.get("example")?)).ok()
    }

    /// The game as the JavaScript API lists it.
    pub fn describe(&self) -> Value {
        object! {
            "id" => self.id(),
            "revision" => self.revision(),
            "name" => self.name(),
            "variant" => self.variant(),
            "summary" => self.summary(),
            "partOf" => self.0.part_of.as_deref(),
            "sheet" => self.sheet().describe(),
            "start" => self.start().to_value(),
        }
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.0.rules
    }

    /// Whether it comes with the product, and is not a user's file, which may have the same id.
    pub fn is_built_in(&self) -> bool {
        self.0.built_in
    }

    /// The inverse of [`Game::read`].
    pub fn to_value(&self) -> Value {
        if self.0.built_in { self.id().into() } else { self.0.file.clone() }
    }
}

fn read_section(node: Node) -> Result<Section> {
    node.only("title text")?;
    let paragraphs = node.required("text")?.some_items(30)?;
    Ok(Section {
        title: Text::read(node.required("title")?, MAX_NAME)?,
        text: read_each(&paragraphs, &|text| Text::read(text, MAX_PROSE))?,
    })
}

impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || (self.id() == other.id() && self.0.file == other.0.file)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_tuple("Game").field(&self.0.id).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_file_passes_the_checks() {
        for text in BUILT_IN {
            let game = Game::check(Node::root(&Value::parse(text).unwrap()), true).unwrap();
            assert!(game.start().check().is_ok(), "{game:?} must open ready to roll");
            assert!(game.example().is_some() && !game.about().is_empty(), "{game:?} needs a rules screen");
        }
    }
}
