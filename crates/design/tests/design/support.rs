use std::sync::Arc;

use splatter_core::{Game, Side, Value};
use splatter_design::history::{Backtest, BattleSet, Role, SetEdit, Table, Target};
use splatter_design::{DefaultName, EditSession, GameFile, List, Wording, is_data};
use splatter_i18n::testing::english;

/// Between them, these use every key of the format and every way to spell one.
pub(crate) const POOL: &str = include_str!("files/pool.json");
pub(crate) const ONE_SIDED: &str = include_str!("files/one-sided.json");
pub(crate) const PARTS: &str = include_str!("files/parts.json");
pub(crate) const CHART: &str = include_str!("files/chart.json");
pub(crate) const CONTEST: &str = include_str!("files/contest.json");

pub(crate) const ENGAGEMENTS: &str = include_str!("files/engagements.csv");

pub(crate) struct Language(&'static str);

pub(crate) const EN: &Language = &Language("en");
pub(crate) const FR: &Language = &Language("fr");

impl Wording for Language {
    fn language(&self) -> &str {
        self.0
    }

    fn default_name(&self, name: DefaultName) -> String {
        match name {
            DefaultName::CopyOf(name) => format!("My {name}"),
            other => format!("{other:?}").replace('(', " ").replace(')', ""),
        }
    }

    fn translate(&self, english: &str) -> String {
        match (self.0, english) {
            ("fr", "Flag") => "Drapeau".to_owned(),
            _ => english.to_owned(),
        }
    }

    fn pictures(&self) -> Vec<(String, String)> {
        let pictures = [("flag", "Flag"), ("star", "Star")];
        pictures.map(|(art, name)| (art.into(), name.into())).into()
    }
}

pub(crate) fn parse(text: &str) -> Value {
    json5::from_str(text).unwrap()
}

pub(crate) fn built_in(id: &str) -> Game {
    Game::read(&id.into()).unwrap()
}

pub(crate) fn data_games() -> impl Iterator<Item = &'static Game> {
    Game::built_in().iter().filter(|game| is_data(game))
}

/// The files above, and those of the built-in games that are data.
pub(crate) fn legal_files() -> Vec<Value> {
    let mut files = Vec::from([POOL, ONE_SIDED, PARTS, CHART, CONTEST].map(parse));
    files.extend(data_games().map(|game| game.file().clone()));
    files
}

pub(crate) fn edit_file(file: &Value) -> EditSession {
    EditSession::open(Game::read(file).unwrap(), None).unwrap()
}

pub(crate) fn edit_copy(id: &str) -> EditSession {
    let copy = GameFile::copy_of(&built_in(id), "mine".into(), EN).unwrap();
    EditSession::open(copy.to_game().unwrap(), None).unwrap()
}

/// The session after it has been stored as text and opened again.
pub(crate) fn reloaded(session: &EditSession) -> EditSession {
    let stored = |value: &Value| parse(&serde_json::to_string(value).unwrap());
    let game = Game::read(&stored(session.game().file())).unwrap();
    EditSession::open(game, session.draft().as_ref().map(stored).as_ref()).unwrap()
}

/// What the user is told of the last edit.
pub(crate) fn told(session: &EditSession) -> Vec<String> {
    let effects = session.side_effects().iter();
    effects
        .map(|effect| english().format(&effect.phrase(EN)))
        .collect()
}

/// Every list, with the options of one `choice`.
pub(crate) fn all_lists(choice: usize) -> [List; 15] {
    use List::*;
    [
        Dice,
        Symbols,
        Pieces,
        Tags,
        Choices,
        Options(choice),
        Tallies,
        Rules,
        Numbers,
        Modifiers,
        Rerolls,
        Changes,
        FollowUps,
        Cancels,
        Results,
    ]
}

pub(crate) fn opening_odds(game: &Game) -> Value {
    game.start().check().unwrap().odds().unwrap().to_value()
}

pub(crate) fn set_of(text: &str) -> BattleSet {
    BattleSet::new("Mine", Table::read(text).unwrap())
}

pub(crate) fn column(set: &BattleSet, heading: &str) -> usize {
    let mut columns = set.columns.iter();
    columns
        .position(|column| column.heading.eq_ignore_ascii_case(heading))
        .unwrap()
}

/// A table of the engagements, once the one thing has been said that its headings do not: provincials are Regulars.
pub(crate) fn mapped(table: Table) -> BattleSet {
    let mut set = BattleSet::new("Mine", table);
    let regulars = Role::Force(Side::Attacker.into(), Target::Piece("regular".into()));
    let provincials = column(&set, "Attacker provincials");
    set.apply(SetEdit::Role(provincials, regulars, built_in("bt-diary")));
    set
}

pub(crate) fn backtest(set: impl Into<Arc<BattleSet>>, game: &Game) -> Backtest {
    Backtest::of(set.into(), game.clone()).finish().unwrap()
}

/// A score to four decimals.
pub(crate) fn rounded(score: f64) -> f64 {
    (score * 1e4).round() / 1e4
}

#[track_caller]
pub(crate) fn assert_close(found: f64, expected: f64) {
    let is_close = (found - expected).abs() < 1e-12;
    assert!(is_close, "found {found}, expected {expected}");
}
