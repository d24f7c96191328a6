//! What the rules and parts of a file can refer to.

use super::inputs::{Condition, Input, conditions};
use super::{MAX_TALLIES, Thrower};
use crate::game::sheet::Sheet;
use crate::input::node::{Node, ids, unknown};
use crate::prelude::*;

const MAX_ADD: u32 = 100;

pub(super) struct Names<'a> {
    pub(super) sheet: &'a Sheet,
    pub(super) inputs: &'a [Input],
    pub(super) conditions: Vec<Condition>,
    /// The pieces' tags, and those that are declared.
    pub(super) tags: Vec<&'a Term>,
    pub(super) throwers: &'a [Thrower],
}

impl<'a> Names<'a> {
    pub(super) fn new(
        sheet: &'a Sheet,
        inputs: &'a [Input],
        throwers: &'a [Thrower],
        declared_tags: &'a [Term],
    ) -> Names<'a> {
        let pieces = &throwers[..sheet.pieces.len()];
        let tags = pieces.iter().flat_map(|piece| &piece.tags);
        Names {
            sheet,
            inputs,
            conditions: conditions(inputs, &|_| true),
            tags: tags.chain(declared_tags).collect(),
            throwers,
        }
    }

    pub(super) fn tag(&self, node: Node) -> Result<Term> {
        Ok(self.tags[pick(node, &self.tags, ErrorCode::UnknownName)?].clone())
    }

    /// Reads a node's `piece`: a tag, or a follow-up's id.
    pub(super) fn thrower_tag(&self, node: Node) -> Result<Option<Term>> {
        let Some(piece) = node.optional("piece") else {
            return Ok(None);
        };
        let follow_ups = &self.throwers[self.sheet.pieces.len()..];
        let mut terms = self.tags.clone();
        terms.extend(follow_ups.iter().map(|follow_up| &follow_up.term));
        let index = pick(piece, &terms, ErrorCode::UnknownName)?;
        Ok(Some(terms[index].clone()))
    }

    pub(super) fn tally(&self, node: Node) -> Result<usize> {
        node.one_of(&ids(&self.sheet.tallies), ErrorCode::UnknownName)
    }

    /// Reads a list of different tallies, as indices.
    pub(super) fn tallies(&self, list: Node) -> Result<Vec<usize>> {
        let mut indices = Vec::new();
        for tally in list.nonempty_items(MAX_TALLIES)? {
            let index = self.tally(tally)?;
            let is_new = !indices.contains(&index);
            tally.ensure(is_new, ErrorCode::Duplicate, "error.tally-twice")?;
            indices.push(index);
        }
        Ok(indices)
    }

    /// Reads an `add`, as what it adds to each tally. Null adds nothing.
    pub(super) fn adds(&self, node: Node) -> Result<Vec<u32>> {
        let known = ids(&self.sheet.tallies);
        let mut adds = vec![0; known.len()];
        if !node.value.is_null() {
            for (tally, amount) in node.members()? {
                adds[amount.find(tally, &known, ErrorCode::UnknownName)?] =
                    amount.count(1, MAX_ADD)?;
            }
        }
        Ok(adds)
    }
}

/// The index of the first term with the id that `node` gives.
pub(super) fn pick(node: Node, terms: &[&Term], code: ErrorCode) -> Result<usize> {
    let id = node.str()?;
    if let Some(index) = terms.iter().position(|term| term.id() == id) {
        return Ok(index);
    }
    let mut known: Vec<&str> = Vec::new();
    for term in terms {
        if known.len() < 50 && !known.contains(&term.id()) {
            known.push(term.id());
        }
    }
    Err(unknown(code, &node.path(), id, &known))
}
