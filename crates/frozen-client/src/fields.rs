//! Each public field, with its exact type.
//!
//! Frozen: never edit this file. See the top of `lib.rs`.

use splatter_core::form::{Control, Field, FieldKey, Fold, Form, Heading, Row, RowKey};
use splatter_core::{
    Amount, Answer, Battle, Call, Choice, DicePick, Die, Distribution, Face, Group, Loss, Muster,
    Odds, Offer, Options, Outcome, PerSide, Phrase, Piece, Question, Report, Roll, Section, Seed,
    Sheet, Side, SideReport, Task, Term, Text, Wins, Worksheet, WorksheetFactor, WorksheetRow,
};

/// Moves each field out, since a borrow would also accept a type that only derefs to the right one.
macro_rules! fields {
    ($owner:ident { $($field:ident: $type:ty,)* }) => {
        $(const _: fn($owner) -> $type = |value| value.$field;)*
    };
}

/// For a struct that a client can write as a literal, to which no field may be added.
macro_rules! all_fields {
    ($owner:ident { $($field:ident: $type:ty,)* }) => {
        fields!($owner { $($field: $type,)* });
        const _: fn($($type),*) -> $owner = |$($field),*| $owner { $($field),* };
    };
}

fields!(Call {
    side: Side,
    purpose: Phrase,
    die: Die,
    replaces: Option<usize>,
});

fields!(Choice {
    term: Term,
    options: Vec<Term>,
});

fields!(DicePick {
    allowed: Vec<usize>,
    suggested: Vec<usize>,
    limit: usize,
});

fields!(Distribution {
    min: i32,
    p: Vec<f64>,
});

fields!(Face {
    term: Term,
    copies: u32,
    symbols: Vec<Term>,
    number: Option<u32>,
});

fields!(Field {
    key: FieldKey,
    control: Control,
    value: i32,
    min: i32,
    max: i32,
});

fields!(FieldKey {
    row: RowKey,
    side: Option<Side>,
});

fields!(Fold {
    title: Phrase,
    rows: Vec<Row>,
});

fields!(Form {
    settings: Vec<Row>,
    headings: Option<PerSide<Heading>>,
    rows: Vec<Row>,
    folds: Vec<Fold>,
    notes: Vec<Phrase>,
    die: Option<Die>,
    has_worksheet: bool,
});

fields!(Group {
    piece: Term,
    die: Die,
    turn: u32,
    extra: bool,
    rolls: Vec<Roll>,
});

fields!(Heading {
    army: Option<Term>,
    count: Option<u32>,
    start: Option<Phrase>,
});

fields!(Loss {
    target: Term,
    count: u32,
});

fields!(Odds {
    wins: Wins,
    verdicts: Vec<(Option<Side>, Phrase)>,
    margin: Option<Distribution>,
    hits: PerSide<Option<Distribution>>,
    tallies: PerSide<Vec<(Term, Distribution)>>,
    routed: Option<PerSide<f64>>,
    outcomes: Vec<Outcome>,
    assumes: Option<Phrase>,
});

fields!(Offer {
    id: &'static str,
    label: Phrase,
    warning: Option<Phrase>,
    dice: Option<DicePick>,
});

fields!(Options {
    seed: Option<Seed>,
    answers: Vec<Answer>,
});

fields!(Outcome {
    throws: PerSide<Term>,
    margin: Amount,
    winner: Option<Side>,
    chance: f64,
});

fields!(Piece {
    term: Term,
    die: Die,
    min: u32,
    max: u32,
});

fields!(Question {
    id: &'static str,
    side: Side,
    prompt: Phrase,
    piece: Option<Term>,
    offers: Vec<Offer>,
    default: Answer,
});

fields!(Report {
    battle: Battle,
    sides: Vec<SideReport>,
    winner: Option<Side>,
    rout: Option<bool>,
    verdict: Option<Phrase>,
    remarks: Vec<Phrase>,
    on_track: bool,
    in_turns: bool,
    checklist: Vec<Task>,
    survivors: Option<Muster>,
    question: Option<Question>,
    answers: Vec<Answer>,
    seed: Option<Seed>,
});

fields!(Roll {
    face: usize,
    earlier: Vec<usize>,
    points: Amount,
    adds: Vec<u32>,
    idle: bool,
    reason: Phrase,
});

fields!(Row {
    key: RowKey,
    label: Phrase,
    term: Option<Term>,
    fields: Vec<Field>,
});

fields!(Section {
    title: Text,
    text: Vec<Text>,
});

fields!(Sheet {
    sides: Vec<Side>,
    dice: Vec<Die>,
    pieces: Vec<Piece>,
    choices: Vec<Choice>,
    side_conditions: Vec<Term>,
    tallies: Vec<Term>,
    max_pieces: Option<u32>,
});

fields!(SideReport {
    side: Side,
    name: Option<Term>,
    start: Option<Amount>,
    strength: Option<Amount>,
    tallies: Vec<Term>,
    hits: Option<u32>,
    groups: Vec<Group>,
    losses: Vec<Loss>,
    notes: Vec<Phrase>,
});

fields!(Task {
    side: Side,
    text: Phrase,
    choice: Option<Question>,
});

all_fields!(Wins {
    attacker: f64,
    defender: f64,
    none: f64,
});

all_fields!(Worksheet {
    rows: Vec<WorksheetRow>,
    factors: Vec<WorksheetFactor>,
});

all_fields!(WorksheetFactor {
    name: String,
    times: Amount,
});

all_fields!(WorksheetRow {
    name: String,
    figures: Amount,
    points: Amount,
});

fn per_side<T>(PerSide { attacker, defender }: PerSide<T>) -> PerSide<T> {
    let (attacker, defender): (T, T) = (attacker, defender);
    PerSide { attacker, defender }
}
