//! Each constant, and each function that a pointer can name, with its exact type.
//!
//! Frozen: never edit this file. See the top of `lib.rs`.

use splatter_core::form::Row;
#[cfg(any(feature = "default", feature = "form"))]
use splatter_core::form::{FieldKey, Form};
use splatter_core::{
    Amount, Answer, Arg, Battle, Call, Die, Distribution, Error, ErrorCode, Face, Game, Group,
    Muster, Odds, Offer, Options, Phrase, Question, RealDice, Record, Report, Roll, Section, Seed,
    Sheet, Side, SideReport, Term, Text, Value, Wins, Worksheet,
};

const _: Amount = Amount::ZERO;
const _: Amount = Amount::MAX;
const _: fn(i64) -> Amount = Amount::from_thousandths;
const _: fn(Amount) -> i64 = Amount::thousandths;
const _: fn(&str) -> Option<Amount> = Amount::parse;

const _: fn(Side) -> Answer = Answer::default_play;
const _: fn(&Value) -> Result<Vec<Answer>, Error> = Answer::read_all;

const _: fn(&Value) -> Result<Battle, Error> = Battle::read;
const _: fn(&Battle) -> &Muster = Battle::muster;
const _: fn(&Battle) -> u32 = Battle::dice;
const _: fn(&Battle) -> Result<Odds, Error> = Battle::odds;
const _: fn(&Battle) -> Option<Odds> = Battle::quick_odds;
const _: fn(&Battle) -> Result<Option<f64>, Error> = Battle::bloody_nose;
const _: fn(&Battle, Side) -> Vec<(Term, f64)> = Battle::chances_of_a_result;
const _: fn(&Battle, Seed, &[Answer]) -> Result<Report, Error> = Battle::roll;
const _: fn(&Battle, Seed, &[Answer]) -> Result<Report, Error> = Battle::step;
const _: fn(&Battle, &Value, &[Answer]) -> Result<Report, Error> = Battle::resolve;

const _: fn(&Die) -> &Term = Die::term;
const _: fn(&Die) -> &[Face] = Die::faces;
const _: fn(&Die) -> u32 = Die::sides;
const _: fn(&Die, u32) -> usize = Die::face_on;

const _: fn(&Distribution) -> f64 = Distribution::mean;

const _: fn(Error, &str) -> Error = Error::within;
const _: fn(&Error) -> ErrorCode = Error::code;
const _: fn(&Error) -> &str = Error::path;

const _: fn(ErrorCode) -> &'static str = ErrorCode::as_str;

const _: fn() -> &'static [Game] = Game::built_in;
const _: fn() -> &'static [Game] = Game::at_hand;
const _: fn(&Value) -> Result<Game, Error> = Game::read;
const _: fn(&Game) -> &str = Game::id;
const _: fn(&Game) -> u32 = Game::revision;
const _: fn(&Game) -> &Text = Game::name;
const _: fn(&Game) -> Option<&Text> = Game::variant;
const _: fn(&Game) -> Option<&Text> = Game::summary;
const _: fn(&Game) -> Option<&Text> = Game::credit;
const _: fn(&Game) -> Option<(&str, &Text)> = Game::invitation;
const _: fn(&Game) -> Option<&'static Game> = Game::part_of;
const _: fn(&Game) -> &[Section] = Game::about;
#[cfg(any(feature = "default", feature = "form"))]
const _: fn(&Game) -> Vec<Phrase> = Game::explanation;
const _: fn(&Game) -> &Sheet = Game::sheet;
const _: fn(&Game) -> Muster = Game::start;
const _: fn(&Game, &Value) -> Result<Muster, Error> = Game::muster;
const _: fn(&Game) -> Option<Report> = Game::example;
const _: fn(&Game) -> Value = Game::describe;
const _: fn(&Game) -> bool = Game::is_built_in;
const _: fn(&Game) -> &Value = Game::file;
const _: fn(&Game) -> Value = Game::to_value;

const _: for<'a> fn(&'a Group, &Roll) -> &'a Face = Group::face;

const _: fn(&Value) -> Result<Muster, Error> = Muster::read;
const _: fn(&Muster) -> Value = Muster::to_value;
const _: fn(&Muster) -> &Game = Muster::game;
const _: fn(&Muster) -> Result<Battle, Error> = Muster::check;
#[cfg(any(feature = "default", feature = "form"))]
const _: fn(&Muster) -> Form = Muster::form;
#[cfg(any(feature = "default", feature = "form"))]
const _: fn(&mut Muster, FieldKey, i32) = Muster::set;
#[cfg(any(feature = "default", feature = "form"))]
const _: fn(&mut Muster) = Muster::swap;
#[cfg(any(feature = "default", feature = "form"))]
const _: fn(&mut Muster) = Muster::clear;

const _: fn(&Odds) -> Value = Odds::to_value;

const _: fn(&Value) -> Result<Options, Error> = Options::read;
const _: fn(&Value) -> Result<Options, Error> = Options::read_unseeded;

const _: fn(&'static str) -> Phrase = Phrase::new;
const _: fn(&Phrase) -> &'static str = Phrase::code;
const _: for<'a> fn(&'a Phrase, &str) -> Option<&'a Arg> = Phrase::arg;

const _: fn(&Question) -> usize = Question::default_offer;
const _: fn(&Question, &Offer, &[usize]) -> Answer = Question::answer;

const _: fn(&[usize]) -> RealDice = RealDice::showing;
const _: fn(&RealDice) -> Vec<Call> = RealDice::calls;

const _: fn(&Battle, &Value) -> Result<Record, Error> = Record::of_faces;
const _: fn(&Record, &Battle) -> u32 = Record::dice_added_by;
const _: fn(&Record) -> &Report = Record::report;
const _: fn(&Record) -> bool = Record::is_corrected;
const _: fn(&Record) -> bool = Record::has_real_dice;
const _: fn(&Value) -> Result<Record, Error> = Record::read;
const _: fn(&Record) -> Value = Record::to_value;

const _: fn(&Report, Side) -> Option<&SideReport> = Report::side;
const _: fn(&Report) -> Value = Report::faces;
const _: fn(&Report) -> Value = Report::to_value;

const _: fn(&Row) -> bool = Row::is_set;

const _: fn([u8; 16]) -> Seed = Seed::from_bytes;
const _: fn(&Value) -> Result<Seed, Error> = Seed::read;

const _: [Side; 2] = Side::BOTH;
const _: fn(Side) -> Side = Side::enemy;
const _: fn(Side) -> &'static str = Side::id;

const _: fn(&SideReport) -> Option<Amount> = SideReport::score;
const _: fn(&SideReport, usize) -> u32 = SideReport::tally;

const _: fn(&Term) -> &str = Term::id;
const _: fn(&Term) -> &Text = Term::name;
const _: fn(&Term) -> Option<&Text> = Term::one;
const _: fn(&Term) -> &Text = Term::many;
const _: fn(&Term) -> Option<&str> = Term::art;
const _: fn(&Term) -> Option<&str> = Term::color;
const _: fn(&Term) -> bool = Term::is_outlined;
const _: fn(&Term) -> Option<&str> = Term::image;

const _: for<'a> fn(&'a Text, &str) -> &'a str = Text::get;
const _: for<'a> fn(&'a Text, &str) -> Option<&'a str> = Text::exactly;

const _: for<'a> fn(&'a Value, &str) -> Option<&'a Value> = Value::get;
const _: fn(&Value) -> Option<&str> = Value::as_str;
const _: fn(&mut Value, &str, Value) = Value::insert;
const _: fn(&str) -> Result<Value, Error> = Value::parse;

const _: fn(&Wins, Option<Side>) -> f64 = Wins::of;

const _: usize = Worksheet::MAX_LINES;
const _: usize = Worksheet::MAX_NAME;
const _: fn(&Worksheet) -> Option<Amount> = Worksheet::strength;
const _: fn(&Value) -> Result<Worksheet, Error> = Worksheet::read;
const _: fn(&Worksheet) -> Value = Worksheet::to_value;
