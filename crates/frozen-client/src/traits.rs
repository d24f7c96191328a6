//! Each trait that a public type implements, auto traits included.
//!
//! Frozen: never edit this file. See the top of `lib.rs`.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::Sum;
use std::ops::{Add, IndexMut, Sub};
use std::panic::{RefUnwindSafe, UnwindSafe};

use serde::Serialize;
use splatter_core::form::{Control, Field, FieldKey, Fold, Form, Heading, Row, RowKey};
use splatter_core::{
    Amount, Answer, Arg, Battle, Call, Choice, DicePick, Die, Distribution, Error, ErrorCode, Face,
    Game, Group, Loss, Muster, Odds, Offer, Options, Outcome, PerSide, Phrase, Piece, Question,
    RealDice, Record, Report, Roll, Section, Seed, Sheet, Side, SideReport, Source, Task, Term,
    Text, Value, Wins, Worksheet, WorksheetFactor, WorksheetRow,
};

trait ThreadSafe: Send + Sync + Unpin + 'static {}
impl<T: Send + Sync + Unpin + 'static> ThreadSafe for T {}

trait AllAutoTraits: ThreadSafe + UnwindSafe + RefUnwindSafe {}
impl<T: ThreadSafe + UnwindSafe + RefUnwindSafe> AllAutoTraits for T {}

macro_rules! implements {
    ($type:ty: $($trait:path),*) => {
        const _: () = {
            const fn check<T: $($trait +)*>() {}
            check::<$type>()
        };
    };
}

macro_rules! converts_from {
    ($type:ident: $($source:ty),*) => {
        $(const _: fn($source) -> $type = |source| $type::from(source);)*
    };
}

implements!(Amount: Clone, Copy, Debug, Display, Default, PartialEq, Eq, PartialOrd, Ord, AllAutoTraits);
implements!(Answer: Clone, Debug, PartialEq, Eq, AllAutoTraits);
implements!(Arg: Clone, Debug, PartialEq, AllAutoTraits);
implements!(Battle: Clone, Debug, PartialEq, ThreadSafe);
implements!(Call: Clone, Debug, PartialEq, AllAutoTraits);
implements!(Choice: Clone, Debug, PartialEq, AllAutoTraits);
implements!(Control: Clone, Debug, PartialEq, AllAutoTraits);
implements!(DicePick: Clone, Debug, PartialEq, AllAutoTraits);
implements!(Die: Clone, Debug, PartialEq, AllAutoTraits);
implements!(Distribution: Clone, Debug, Default, PartialEq, AllAutoTraits);
implements!(Error: Clone, Debug, Display, PartialEq, Eq, AllAutoTraits);
implements!(ErrorCode: Clone, Copy, Debug, PartialEq, Eq, AllAutoTraits);
implements!(Face: Clone, Debug, PartialEq, AllAutoTraits);
implements!(Field: Clone, Debug, PartialEq, AllAutoTraits);
implements!(FieldKey: Clone, Copy, Debug, PartialEq, Eq, Hash, AllAutoTraits);
implements!(Fold: Clone, Debug, PartialEq, AllAutoTraits);
implements!(Form: Clone, Debug, Default, PartialEq, AllAutoTraits);
implements!(Game: Clone, Debug, PartialEq, ThreadSafe);
implements!(Group: Clone, Debug, PartialEq, AllAutoTraits);
implements!(Heading: Clone, Debug, Default, PartialEq, AllAutoTraits);
implements!(Loss: Clone, Debug, PartialEq, AllAutoTraits);
implements!(Muster: Clone, Debug, PartialEq, ThreadSafe);
implements!(Odds: Clone, Debug, Default, PartialEq, AllAutoTraits);
implements!(Offer: Clone, Debug, PartialEq, AllAutoTraits);
implements!(Options: Clone, Debug, Default, PartialEq, AllAutoTraits);
implements!(Outcome: Clone, Debug, PartialEq, AllAutoTraits);
implements!(PerSide<u8>: Clone, Copy, Debug, Default, PartialEq, Eq, AllAutoTraits);
implements!(Phrase: Clone, Debug, PartialEq, AllAutoTraits);
implements!(Piece: Clone, Debug, PartialEq, AllAutoTraits);
implements!(Question: Clone, Debug, PartialEq, AllAutoTraits);
implements!(RealDice: Debug, ThreadSafe);
implements!(Record: Clone, Debug, PartialEq, ThreadSafe);
implements!(Report: Clone, Debug, PartialEq, ThreadSafe);
implements!(Roll: Clone, Debug, PartialEq, AllAutoTraits);
implements!(Row: Clone, Debug, PartialEq, AllAutoTraits);
implements!(RowKey: Clone, Copy, Debug, PartialEq, Eq, Hash, AllAutoTraits);
implements!(Section: Clone, Debug, PartialEq, AllAutoTraits);
implements!(Seed: Clone, Copy, Debug, Display, PartialEq, Eq, AllAutoTraits);
implements!(Sheet: Clone, Debug, Default, PartialEq, AllAutoTraits);
implements!(Side: Clone, Copy, Debug, PartialEq, Eq, Hash, AllAutoTraits);
implements!(SideReport: Clone, Debug, PartialEq, AllAutoTraits);
implements!(Source<'static>: Debug, ThreadSafe);
implements!(Task: Clone, Debug, PartialEq, AllAutoTraits);
implements!(Term: Clone, Debug, PartialEq, AllAutoTraits);
implements!(Text: Clone, Debug, Default, PartialEq, AllAutoTraits);
implements!(Value: Clone, Debug, Default, PartialEq, AllAutoTraits);
implements!(Wins: Clone, Copy, Debug, Default, PartialEq, AllAutoTraits);
implements!(Worksheet: Clone, Debug, Default, PartialEq, AllAutoTraits);
implements!(WorksheetFactor: Clone, Debug, Default, PartialEq, AllAutoTraits);
implements!(WorksheetRow: Clone, Debug, Default, PartialEq, AllAutoTraits);

implements!(Amount: Add<Output = Amount>, Sub<Output = Amount>, Sum);
implements!(Die: AsRef<Term>);
implements!(Error: std::error::Error);
implements!(Face: AsRef<Term>);
implements!(Piece: AsRef<Term>);
implements!(Term: AsRef<Term>);
implements!(Value: Serialize);

converts_from!(Amount: i32);
converts_from!(Arg: Amount, Phrase, Side, String, Term, &Term, &Text, i32, u32, usize);
converts_from!(Phrase: &Term, &Text);
converts_from!(Value: Amount, &Answer, &Arg, &Distribution, &Phrase, &Question, &Term, &Text);
converts_from!(Value: String, &str, bool, f64, i32, u32, usize);

fn source_from<'a>(seed: Seed, dice: &'a mut RealDice) -> [Source<'a>; 2] {
    [Source::from(seed), Source::from(dice)]
}

fn arg_from<T: Into<Arg>>(list: Vec<T>) -> Arg {
    Arg::from(list)
}

fn value_from<T: Into<Value>>(option: Option<T>, both: PerSide<T>) -> [Value; 2] {
    [Value::from(option), Value::from(both)]
}

fn per_side_index<T>(both: PerSide<T>) -> impl IndexMut<Side, Output = T> {
    both
}

/// `PerSide<T>` has each of these traits whenever `T` has it, whatever else `T` lacks.
macro_rules! per_side_follows {
    ($($trait:ident),*) => {
        $(const _: () = {
            fn check<T: $trait>(both: PerSide<T>) -> impl $trait {
                both
            }
        };)*
    };
}

per_side_follows!(
    Clone, Copy, Debug, Default, PartialEq, Eq, Send, Sync, Unpin
);
