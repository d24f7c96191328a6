//! Reads and writes the JSON of a pool game's battle.

use super::Forces;
use super::inputs::conditions;
use crate::input::node::{Node, ids};
use crate::prelude::*;

/// An input that a battle gives: for which side, its index, and where.
type Given<'a> = (Side, usize, Node<'a>);

impl Forces {
    pub(super) fn read_battle(&mut self, battle: Node) -> Result<()> {
        let rules = self.rules.clone();
        let sides = &rules.sheet.sides;
        let (battle_keys, side_keys) = match rules.format {
            1 => ("game conditions", "pieces"),
            _ => ("game conditions numbers", "pieces conditions numbers"),
        };
        let side_ids: Vec<&str> = sides.iter().map(|side| side.id()).collect();
        battle.allow_keys(&format!("{battle_keys} {}", side_ids.join(" ")))?;

        let mut given = Vec::new();
        self.read_inputs(battle, None, &mut given)?;
        for &side in sides {
            if let Some(force) = battle.optional(side.id()) {
                force.allow_keys(side_keys)?;
                self.read_inputs(force, Some(side), &mut given)?;
            }
        }
        self.drop_unoffered();
        for (side, input, node) in given {
            let is_offered = self.values[side][input].is_some();
            node.ensure(is_offered, ErrorCode::Conflict, "error.not-in-this-battle")?;
        }
        sides
            .iter()
            .try_for_each(|&side| self.read_pieces(battle, side))
    }

    /// Reads the `conditions` and `numbers` of a side, or of the battle.
    fn read_inputs<'a>(
        &mut self,
        node: Node<'a>,
        side: Option<Side>,
        given: &mut Vec<Given<'a>>,
    ) -> Result<()> {
        let rules = self.rules.clone();
        let owner = side.unwrap_or(Side::Attacker);
        let known = conditions(&rules.inputs, &|owner| owner.is_under(side));
        let mut named: Vec<Option<&str>> = vec![None; rules.inputs.len()];
        for item in node.child("conditions").items(100)? {
            let condition = &known[item.one_of(&ids(&known), ErrorCode::UnknownCondition)?];
            let id = condition.term.id();
            if let Some(other) = named[condition.input].replace(id)
                && other != id
            {
                let cause = Phrase::new("error.exclusive")
                    .with("id", Arg::verbatim(id))
                    .with("other", Arg::verbatim(other));
                return Err(item.error(ErrorCode::Conflict, cause));
            }
            self.set_value(side, condition.input, condition.value);
            given.push((owner, condition.input, item));
        }

        let Some(numbers) = node.optional("numbers") else {
            return Ok(());
        };
        let mut known = Vec::new();
        let mut ranges = Vec::new();
        for (index, input) in rules.inputs.iter().enumerate() {
            if let Some(range) = input.range().filter(|_| input.owner.is_under(side)) {
                known.push(input.term.id());
                ranges.push((index, range));
            }
        }
        for (id, number) in numbers.members()? {
            let (input, range) = ranges[number.find(id, &known, ErrorCode::UnknownName)?];
            self.set_value(side, input, range.read_value(number)?);
            given.push((owner, input, number));
        }
        Ok(())
    }

    fn read_pieces(&mut self, battle: Node, side: Side) -> Result<()> {
        let sheet = &self.rules.sheet;
        let is_required = self.rules.format == 1
            || (self.has_pieces_to_count(side) && !sheet.may_be_empty.contains(&side));
        if !is_required && battle.child(side.id()).optional("pieces").is_none() {
            return Ok(());
        }
        let pieces = battle.required(side.id())?.required("pieces")?;
        for (index, count) in sheet.read_counts(pieces)?.into_iter().enumerate() {
            let is_offered = count == 0 || self.is_offered(side, index);
            let node = pieces.child(sheet.pieces[index].term.id());
            node.ensure(
                is_offered,
                ErrorCode::IllegalUnit,
                "error.not-for-this-side",
            )?;
            // A piece that is left out keeps its minimum count.
            self.counts[side][index] = self.counts[side][index].max(count);
        }
        sheet.ensure_room(pieces, &self.counts[side])
    }

    pub(super) fn write_battle(&self) -> Value {
        let sheet = &self.rules.sheet;
        let (conditions, numbers) = self.write_inputs(None);
        let mut battle =
            object! { "conditions" => conditions, "numbers" => numbers.unless_empty() };
        for &side in &sheet.sides {
            let (conditions, numbers) = self.write_inputs(Some(side));
            let has_pieces = self.rules.format == 1 || self.has_pieces_to_count(side);
            let force = object! {
                "pieces" => has_pieces.then(|| sheet.write_counts(&self.counts[side])),
                "conditions" => conditions.unless_empty(),
                "numbers" => numbers.unless_empty(),
            };
            battle.insert(side.id(), force);
        }
        battle
    }

    /// The `conditions` and `numbers` of a side, or of the battle. Defaults of numbers are written
    /// too, so that a stored battle means the same if they change.
    fn write_inputs(&self, side: Option<Side>) -> (Value, Value) {
        let mut conditions = Vec::new();
        let mut numbers = Vec::new();
        let values = &self.values[side.unwrap_or(Side::Attacker)];
        for (input, value) in self.rules.inputs.iter().zip(values) {
            let Some(value) = value.filter(|_| input.owner.is_under(side)) else {
                continue;
            };
            if let Some(range) = input.range() {
                numbers.push((input.term.id().into(), range.amount(value).into()));
            } else if value > 0 {
                conditions.push(input.option(value).into());
            }
        }
        (Value::List(conditions), Value::Object(numbers))
    }
}
