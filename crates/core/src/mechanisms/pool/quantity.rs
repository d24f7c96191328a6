//! A number in a game file that can depend on the battle.

use super::Forces;
use super::inputs::{MAX_WHOLE, Owner};
use super::names::{Names, pick};
use crate::input::node::{Node, read_each};
use crate::prelude::*;

const MAX_VALUES: usize = 100;

pub(super) enum Quantity {
    Fixed(i32),
    Variable(Variable),
    /// One of `values`, the first of which is for the variable's `min`.
    Lookup(Variable, Vec<i32>),
}

/// A number that players enter, or how many of a side's pieces have a tag.
pub(super) struct Variable {
    pub(super) term: Term,
    /// A number's index among the inputs.
    pub(super) input: Option<usize>,
    pub(super) min: i32,
    max: i32,
    /// Whether its value is in thousandths.
    pub(super) decimals: bool,
}

impl Variable {
    pub(super) fn read(node: Node, names: &Names) -> Result<Variable> {
        let inputs = names.inputs.iter().enumerate();
        let numbers: Vec<_> = inputs
            .filter_map(|(index, input)| Some((index, &input.term, input.range()?)))
            .collect();
        let mut terms: Vec<&Term> = numbers.iter().map(|(_, term, _)| *term).collect();
        terms.extend(&names.tags);
        let index = pick(node, &terms, ErrorCode::UnknownName)?;
        let number = numbers.get(index);
        let range = number.map(|(_, _, range)| range);
        Ok(Variable {
            term: terms[index].clone(),
            input: number.map(|(input, _, _)| *input),
            min: range.map_or(0, |range| range.min),
            max: range.map_or(MAX_WHOLE, |range| range.max),
            decimals: range.is_some_and(|range| range.decimals),
        })
    }

    fn read_whole(node: Node, names: &Names) -> Result<Variable> {
        let variable = Variable::read(node, names)?;
        node.ensure(!variable.decimals, ErrorCode::Conflict, "error.not-whole")?;
        Ok(variable)
    }

    /// Where a battle gives it for `side`.
    pub(super) fn path(&self, forces: &Forces, side: Side) -> String {
        match self.input {
            Some(input) => forces.rules.inputs[input].path(side),
            None => format!("{}.pieces", side.id()),
        }
    }

    pub(super) fn value(&self, forces: &Forces, side: Side) -> i32 {
        let Some(input) = self.input else {
            return forces.count_tagged(side, &self.term) as i32;
        };
        let side = match forces.rules.inputs[input].owner {
            Owner::Only(owner) => owner,
            _ => side,
        };
        forces.values[side][input].unwrap_or(0)
    }
}

impl Quantity {
    pub(super) fn read(node: Node, names: &Names) -> Result<Quantity> {
        let read_whole = |node: Node| node.integer(-MAX_WHOLE..=MAX_WHOLE);
        match node.value {
            Value::Number(_) => read_whole(node).map(Quantity::Fixed),
            Value::String(_) => Variable::read_whole(node, names).map(Quantity::Variable),
            Value::Object(_) => {
                node.allow_keys("by values")?;
                let values = node.required("values")?.nonempty_items(MAX_VALUES)?;
                Ok(Quantity::Lookup(
                    Variable::read_whole(node.required("by")?, names)?,
                    read_each(&values, &read_whole)?,
                ))
            }
            _ => Err(node.wrong_type("error.type.quantity")),
        }
    }

    pub(super) fn read_member(node: Node, key: &str, names: &Names) -> Result<Option<Quantity>> {
        let member = node.optional(key);
        member.map(|node| Quantity::read(node, names)).transpose()
    }

    pub(super) fn variable(&self) -> Option<&Variable> {
        match self {
            Quantity::Fixed(_) => None,
            Quantity::Variable(variable) | Quantity::Lookup(variable, _) => Some(variable),
        }
    }

    /// The most that it can be in any battle.
    pub(super) fn max(&self) -> i32 {
        match self {
            Quantity::Fixed(value) => *value,
            Quantity::Variable(variable) => variable.max,
            Quantity::Lookup(_, values) => values.iter().copied().max().unwrap_or(0),
        }
    }

    /// None outside a lookup's values.
    pub(super) fn checked_value(&self, forces: &Forces, side: Side) -> Option<i32> {
        match self {
            Quantity::Fixed(value) => Some(*value),
            Quantity::Variable(variable) => Some(variable.value(forces, side)),
            Quantity::Lookup(variable, values) => {
                let index = usize::try_from(variable.value(forces, side) - variable.min).ok()?;
                values.get(index).copied()
            }
        }
    }

    pub(super) fn value(&self, forces: &Forces, side: Side) -> i32 {
        self.checked_value(forces, side).unwrap_or(0)
    }

    /// Its value as a count, which is never below 0.
    pub(super) fn count(&self, forces: &Forces, side: Side) -> u32 {
        self.value(forces, side).max(0) as u32
    }
}
