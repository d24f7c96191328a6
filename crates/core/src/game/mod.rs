//! Games, and the part of a game file that every mechanism shares.

pub(crate) mod catalogue;
pub(crate) mod chart;
mod equality;
pub(crate) mod sheet;

use core::fmt;

use crate::game::catalogue::user_mechanisms;
use crate::game::sheet::Sheet;
use crate::input::node::{Node, read_each};
use crate::play::muster::{AnySetup, Muster};
use crate::play::report::{Report, ReportKind};
use crate::prelude::*;
use crate::text::term::{MAX_NAME, MAX_PROSE, Text};

const FORMAT: u32 = 2;
const MAX_FILE_MB: usize = 1;
const SHARED_KEYS: &str = "$schema format id revision mechanism name variant summary credit armies about start example invitation partOf";

/// A rule set, read from a game file and validated. Cheap to clone.
#[doc(alias = "rule_set")]
#[derive(Clone)]
pub struct Game(Arc<Inner>);

struct Inner {
    id: String,
    revision: u32,
    kind: ReportKind,
    name: Text,
    variant: Option<Text>,
    summary: Option<Text>,
    credit: Option<Text>,
    armies: Option<PerSide<Term>>,
    invitation: Option<(String, Text)>,
    part_of: Option<String>,
    about: Vec<Section>,
    empty_setup: Box<dyn AnySetup>,
    file: Value,
    built_in: bool,
}

/// A way of resolving battles, which a game file names under `mechanism`.
#[derive(Clone, Copy)]
pub(crate) struct Mechanism {
    pub(crate) id: &'static str,
    /// The first format of game files that it reads.
    pub(crate) format: u32,
    pub(crate) kind: ReportKind,
    /// The keys that it adds to a game file, separated by spaces.
    pub(crate) keys: &'static str,
    /// Reads those keys, and returns an empty setup.
    pub(crate) read: fn(Node) -> Result<Box<dyn AnySetup>>,
}

impl Mechanism {
    /// The one that reads `file`, once its keys are checked. The first of `mechanisms` is the default,
    /// and those with the same id stand together, in order of format.
    fn of<'a>(file: Node, mechanisms: &'a [Mechanism]) -> Result<&'a Mechanism> {
        let format = file.required("format")?.version(FORMAT)?;
        let mut ids: Vec<&str> = mechanisms.iter().map(|mechanism| mechanism.id).collect();
        ids.dedup();
        let named = file.optional("mechanism");
        let id = ids[named.map_or(Ok(0), |node| node.one_of(&ids, ErrorCode::UnknownName))?];
        let check_keys = |it: &Mechanism| file.allow_keys(&format!("{SHARED_KEYS} {}", it.keys));
        let mut versions = mechanisms.iter().filter(|mechanism| mechanism.id == id);
        let latest = versions.clone().next_back().unwrap_or(&mechanisms[0]);
        let mechanism = versions.rfind(|it| it.format <= format).unwrap_or(latest);
        match check_keys(mechanism) {
            Err(error) if check_keys(latest).is_ok() => {
                let cause = Phrase::new("error.needs-format").with("format", latest.format);
                Err(Error::new(error.code(), error.path(), cause))
            }
            checked => checked.map(|()| mechanism),
        }
    }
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
    /// Reads a built-in game's id, or a whole game file.
    pub fn read(value: &Value) -> Result<Game> {
        Game::read_node(Node::root(value))
    }

    pub(crate) fn read_node(node: Node) -> Result<Game> {
        match node.value {
            Value::String(_) => {
                let ids: Vec<&str> = Game::at_hand().iter().map(Game::id).collect();
                Ok(Game::at_hand()[node.one_of(&ids, ErrorCode::UnknownGame)?].clone())
            }
            Value::Object(_) => Game::check(node, &user_mechanisms(), false),
            _ => Err(node.wrong_type("error.type.game")),
        }
    }

    pub(crate) fn check(file: Node, mechanisms: &[Mechanism], built_in: bool) -> Result<Game> {
        if file.value.min_json_len() > MAX_FILE_MB << 20 {
            let cause = Phrase::new("error.file-size").with("limit", MAX_FILE_MB);
            return Err(file.error(ErrorCode::TooLarge, cause));
        }
        let mechanism = Mechanism::of(file, mechanisms)?;
        let game = Game(Arc::new(Inner {
            id: file.required("id")?.id()?.into(),
            revision: file.child("revision").count_or(1, 1, 1_000_000)?,
            kind: mechanism.kind,
            name: Text::read(file.required("name")?, MAX_NAME)?,
            variant: Text::read_member(file, "variant", MAX_NAME)?,
            summary: Text::read_member(file, "summary", MAX_PROSE)?,
            credit: Text::read_member(file, "credit", MAX_PROSE)?,
            armies: read_armies(file)?,
            invitation: file
                .optional("invitation")
                .map(read_invitation)
                .transpose()?,
            part_of: file
                .optional("partOf")
                .map(Node::id)
                .transpose()?
                .filter(|_| built_in)
                .map(String::from),
            about: read_each(&file.child("about").items(20)?, &read_section)?,
            empty_setup: (mechanism.read)(file)?,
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
            Some(game) => Err(game.error(ErrorCode::UnknownKey, Phrase::new("error.inner-game"))),
            None => Muster::read_for(self, battle),
        }
    }

    fn play_example(&self, example: Node) -> Result<Report> {
        example.allow_keys("battle faces")?;
        let battle = example.required("battle")?;
        let battle = self
            .read_own_battle(battle)?
            .check()
            .map_err(|error| error.within(&battle.path()))?;
        battle
            .resolve(example.required("faces")?.value, &[])
            .map_err(|error| error.within(&example.path()))
    }

    /// The id by which a battle names a built-in game.
    pub fn id(&self) -> &str {
        &self.0.id
    }

    /// A number that increases when the rules change.
    pub fn revision(&self) -> u32 {
        self.0.revision
    }

    /// The kind of report that its battles give.
    pub fn kind(&self) -> ReportKind {
        self.0.kind
    }

    /// The game's title.
    pub fn name(&self) -> &Text {
        &self.0.name
    }

    /// The name of this rule set, where one title has several.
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

    /// The names and colours that its file gives its two sides, if it has two.
    pub fn armies(&self) -> Option<&PerSide<Term>> {
        self.0
            .armies
            .as_ref()
            .filter(|_| self.sheet().sides.len() == 2)
    }

    /// Another game to suggest to a new user: its id, and the text of the suggestion.
    #[doc(alias = "suggestion")]
    pub fn invitation(&self) -> Option<(&str, &Text)> {
        self.0
            .invitation
            .as_ref()
            .map(|(game, text)| (game.as_str(), text))
    }

    /// The parent game, if this one is a side roll of it, as a raid is of the boxed battle.
    #[doc(alias = "parent")]
    pub fn part_of(&self) -> Option<&'static Game> {
        Game::at_hand()
            .iter()
            .find(|game| Some(game.id()) == self.0.part_of.as_deref())
    }

    /// The rules in prose.
    pub fn about(&self) -> &[Section] {
        &self.0.about
    }

    /// The rules in sentences, made from the file's data, for a game that has no prose.
    #[cfg(feature = "form")]
    pub fn explanation(&self) -> Vec<Phrase> {
        self.0.empty_setup.explain()
    }

    /// The game's dice, pieces, conditions and tallies.
    pub fn sheet(&self) -> &Sheet {
        self.0.empty_setup.sheet()
    }

    /// The initial muster: the file's `start`, or an empty one.
    #[doc(alias = "initial_muster")]
    pub fn start(&self) -> Muster {
        let start = self
            .0
            .file
            .get("start")
            .map(|start| Muster::read_for(self, Node::root(start)));
        start
            .and_then(Result::ok)
            .unwrap_or_else(|| Muster::empty(self))
    }

    /// Like [`Muster::read`], for a battle of this game that has no `game` key. The game's file is
    /// not checked again.
    pub fn muster(&self, battle: &Value) -> Result<Muster> {
        self.read_own_battle(Node::root(battle))
    }

    /// The file's worked example.
    pub fn example(&self) -> Option<Report> {
        self.play_example(Node::root(self.0.file.get("example")?))
            .ok()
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

    pub(crate) fn empty_setup(&self) -> &dyn AnySetup {
        &*self.0.empty_setup
    }

    /// Whether it is built in. A user's file is not, even if it has the same id.
    pub fn is_built_in(&self) -> bool {
        self.0.built_in
    }

    /// Its file, even if it is built in.
    pub fn file(&self) -> &Value {
        &self.0.file
    }

    /// The inverse of [`Game::read`].
    pub fn to_value(&self) -> Value {
        if self.0.built_in {
            self.id().into()
        } else {
            self.0.file.clone()
        }
    }
}

fn read_armies(file: Node) -> Result<Option<PerSide<Term>>> {
    let Some(armies) = file.optional("armies") else {
        return Ok(None);
    };
    if file.required("format")?.version(FORMAT)? < 2 {
        let cause = Phrase::new("error.needs-format").with("format", 2);
        return Err(armies.error(ErrorCode::UnknownKey, cause));
    }
    armies.allow_keys("attacker defender")?;
    let read = |side: Side| Term::read_named(armies.required(side.id())?, side.id());
    Ok(Some(PerSide {
        attacker: read(Side::Attacker)?,
        defender: read(Side::Defender)?,
    }))
}

fn read_invitation(node: Node) -> Result<(String, Text)> {
    node.allow_keys("game text")?;
    Ok((
        node.required("game")?.id()?.into(),
        Text::read(node.required("text")?, MAX_NAME)?,
    ))
}

fn read_section(node: Node) -> Result<Section> {
    node.allow_keys("title text")?;
    let paragraphs = node.required("text")?.nonempty_items(30)?;
    Ok(Section {
        title: Text::read(node.required("title")?, MAX_NAME)?,
        text: read_each(&paragraphs, &|text| Text::read(text, MAX_PROSE))?,
    })
}

impl fmt::Debug for Game {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_tuple("Game").field(&self.0.id).finish()
    }
}
