//! The choices and numbers that players enter beside their pieces.

use super::guards::{Guards, read_one_side};
use crate::amount::Amount;
use crate::game::sheet::{Choice, Number};
use crate::input::node::{Node, ids};
use crate::prelude::*;

pub(super) const MAX_INPUTS: usize = 20;
/// The size of the largest whole number that a file or a player can give.
pub(super) const MAX_WHOLE: i32 = 1000;
const DEFAULT_MAX: i32 = 100;

pub(super) struct Input {
    pub(super) term: Term,
    pub(super) kind: Kind,
    pub(super) owner: Owner,
    /// Whether it is kept from one battle to the next.
    pub(super) lasting: bool,
    /// When it is offered.
    pub(super) guards: Guards,
}

pub(super) enum Kind {
    /// Its value is the index of an option. A lone option is a switch, and 1 is on.
    Choice(Vec<Term>),
    Number(Range),
}

/// With `decimals`, the values are in thousandths.
pub(super) struct Range {
    pub(super) min: i32,
    pub(super) max: i32,
    pub(super) default: i32,
    pub(super) decimals: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Owner {
    Battle,
    EachSide,
    Only(Side),
}

/// One option of a choice.
#[derive(Clone)]
pub(super) struct Condition {
    pub(super) term: Term,
    /// The index of its choice among the inputs.
    pub(super) input: usize,
    /// The choice's value when it holds.
    pub(super) value: i32,
}

impl Owner {
    /// Whether a battle's JSON has this owner's inputs under the key of `side`, or with `None`, at the top level.
    pub(super) fn is_under(self, side: Option<Side>) -> bool {
        match self {
            Owner::Battle => side.is_none(),
            Owner::EachSide => side.is_some(),
            Owner::Only(only) => side == Some(only),
        }
    }

    fn read(node: Node, sides: &[Side]) -> Result<Owner> {
        let Some(side) = node.optional("side") else {
            return Ok(Owner::Battle);
        };
        let known = ["attacker", "defender", "each"];
        match side.one_of(&known, ErrorCode::UnknownName)? {
            2 => Ok(Owner::EachSide),
            // A one-sided game's battle has its side's numbers under `attacker`.
            0 => Ok(Owner::Only(Side::Attacker)),
            _ => read_one_side(side, sides).map(Owner::Only),
        }
    }
}

impl Range {
    pub(super) fn amount(&self, value: i32) -> Amount {
        if self.decimals {
            Amount::from_thousandths(value.into())
        } else {
            value.into()
        }
    }

    /// Reads a battle's value. One with decimals can be under `min` while it is being entered.
    pub(super) fn read_value(&self, node: Node) -> Result<i32> {
        if !self.decimals {
            return node.integer(self.min..=self.max);
        }
        match node.amount().map(|amount| amount.thousandths() as i32) {
            Ok(value) if value <= self.max => Ok(value),
            Err(error) if error.code() == ErrorCode::WrongType => Err(error),
            _ => Err(node.error(ErrorCode::OutOfRange, self.out_of_range())),
        }
    }

    /// The cause of the error for a number with decimals.
    pub(super) fn out_of_range(&self) -> Phrase {
        Phrase::new("error.decimal")
            .with("min", self.amount(self.min))
            .with("max", self.amount(self.max))
    }

    fn read(node: Node) -> Result<Range> {
        let decimals = node.child("decimals").bool_or_false()?;
        let (min, max, default) = if decimals {
            (1, Amount::MAX.thousandths() as i32, 1000)
        } else {
            (-MAX_WHOLE, MAX_WHOLE, 0)
        };
        let mut range = Range {
            min,
            max,
            default,
            decimals,
        };
        let read = |range: &Range, key, default: i32| {
            let Some(member) = node.optional(key) else {
                return Ok(default.clamp(range.min, range.max));
            };
            let value = range.read_value(member)?;
            if value < range.min {
                return Err(member.error(ErrorCode::OutOfRange, range.out_of_range()));
            }
            Ok(value)
        };
        range.min = read(&range, "min", 0)?;
        range.max = read(&range, "max", if decimals { max } else { DEFAULT_MAX })?;
        range.default = read(&range, "default", default)?;
        Ok(range)
    }
}

impl Input {
    pub(super) fn default_value(&self) -> i32 {
        self.range().map_or(0, |range| range.default)
    }

    pub(super) fn range(&self) -> Option<&Range> {
        match &self.kind {
            Kind::Number(range) => Some(range),
            Kind::Choice(_) => None,
        }
    }

    /// A choice's options. Empty for a number.
    pub(super) fn options(&self) -> &[Term] {
        match &self.kind {
            Kind::Choice(options) => options,
            Kind::Number(_) => &[],
        }
    }

    /// The option that holds at this value.
    pub(super) fn option(&self, value: i32) -> Option<&Term> {
        match self.options() {
            [switch] => (value == 1).then_some(switch),
            options => options.get(value as usize),
        }
    }

    /// Where a battle gives this number for `side`.
    pub(super) fn path(&self, side: Side) -> String {
        let path = format!("numbers.{}", self.term.id());
        match self.owner {
            Owner::Battle => path,
            Owner::EachSide => format!("{}.{path}", side.id()),
            Owner::Only(side) => format!("{}.{path}", side.id()),
        }
    }

    pub(super) fn as_battle_choice(&self) -> Option<Choice> {
        let is_wanted = self.owner == Owner::Battle && self.range().is_none();
        is_wanted.then(|| Choice {
            term: self.term.clone(),
            options: self.options().into(),
        })
    }

    pub(super) fn as_number(&self, sides: &[Side]) -> Option<Number> {
        let range = self.range()?;
        let mut sides = sides.to_vec();
        sides.retain(|side| self.owner.is_under(Some(*side)));
        Some(Number {
            term: self.term.clone(),
            sides,
            min: range.amount(range.min),
            max: range.amount(range.max),
            default: range.amount(range.default),
            decimals: range.decimals,
        })
    }
}

/// The options of the inputs whose owner is `wanted`.
pub(super) fn conditions(inputs: &[Input], wanted: &dyn Fn(Owner) -> bool) -> Vec<Condition> {
    let mut conditions = Vec::new();
    for (index, input) in inputs.iter().enumerate() {
        if !wanted(input.owner) {
            continue;
        }
        let first = i32::from(input.options().len() == 1);
        for (value, term) in (first..).zip(input.options()) {
            conditions.push(Condition {
                term: term.clone(),
                input: index,
                value,
            });
        }
    }
    conditions
}

/// Reads a file's choices, and then its numbers. `extra` are the further keys that a choice may have.
pub(super) fn read_inputs(file: Node, sides: &[Side], extra: &str) -> Result<Vec<Input>> {
    let mut inputs: Vec<Input> = Vec::new();
    for (key, keys) in [
        ("choices", "options"),
        ("numbers", "min max default decimals"),
    ] {
        let nodes = file.child(key).items(MAX_INPUTS)?;
        let terms = Term::read_all(&nodes, &format!("{keys} lasting {extra}"))?;
        for (term, node) in terms.into_iter().zip(nodes) {
            let kind = if key == "choices" {
                Kind::Choice(read_options(node.required("options")?, &inputs)?)
            } else {
                Kind::Number(Range::read(node)?)
            };
            let owner = Owner::read(node, sides)?;
            let known = conditions(&inputs, &|other| {
                owner != Owner::Battle || other == Owner::Battle
            });
            inputs.push(Input {
                term,
                kind,
                owner,
                lasting: node.child("lasting").bool_or_false()?,
                guards: Guards::read_conditions(node, &known)?,
            });
        }
    }
    Ok(inputs)
}

fn read_options(list: Node, earlier: &[Input]) -> Result<Vec<Term>> {
    let options = Term::read_all(&list.nonempty_items(MAX_INPUTS)?, "")?;
    for input in earlier {
        for option in &options {
            list.ensure_new(option.id(), &ids(input.options()))?;
        }
    }
    Ok(options)
}

impl AsRef<Term> for Condition {
    fn as_ref(&self) -> &Term {
        &self.term
    }
}
