//! A pool game's muster.

use super::Rules;
use super::effect::{Guard, Matcher, add_once};
use crate::dice::face_source::DiceGroup;
use crate::form::{FieldKey, Form, Heading, Row, RowKind};
use crate::game::sheet::Sheet;
use crate::input::node::{Node, ids};
use crate::odds::Odds;
use crate::odds::budget::{self, Budget, Sliced};
use crate::play::context::PlayContext;
use crate::play::muster::{AnySetup, Editable, Setup, nothing_to_roll};
use crate::play::report::Report;
use crate::prelude::*;

#[derive(Clone)]
pub(crate) struct Forces {
    pub(super) rules: Arc<Rules>,
    /// For each of the sheet's choices, the index of the chosen option. For a switch, 1 is on.
    chosen: Vec<usize>,
    /// The count of each of the sheet's pieces. All 0 for the defender of a one-sided game.
    pub(super) counts: PerSide<Vec<u32>>,
}

impl Forces {
    pub(crate) fn new(rules: Arc<Rules>) -> Forces {
        let sheet = &rules.sheet;
        let fewest = |side| {
            sheet
                .pieces
                .iter()
                .map(|piece| piece.min * u32::from(sheet.sides.contains(&side)))
                .collect()
        };
        Forces {
            chosen: vec![0; sheet.choices.len()],
            counts: PerSide::from_fn(fewest),
            rules,
        }
    }

    /// The active option of each choice, with its value in `chosen`.
    fn conditions(&self) -> impl Iterator<Item = (&Term, usize)> {
        self.rules
            .sheet
            .choices
            .iter()
            .zip(&self.chosen)
            .filter_map(|(choice, &chosen)| match &choice.options[..] {
                [switch] => (chosen == 1).then_some((switch, chosen)),
                options => Some((&options[chosen], chosen)),
            })
    }

    pub(super) fn holds(&self, condition: &Term) -> bool {
        self.conditions()
            .any(|(holding, _)| holding.id() == condition.id())
    }

    /// The indices of the pieces that a side has.
    pub(super) fn fielded(&self, side: Side) -> impl Iterator<Item = usize> {
        (0..self.counts[side].len()).filter(move |&index| self.counts[side][index] > 0)
    }

    /// Warns of a piece that has nothing to hit.
    fn warning(&self, side: Side, index: usize, matcher: &Matcher) -> Option<Phrase> {
        let sheet = &self.rules.sheet;
        let faces = sheet.pieces[index].die.faces();
        let (Guard::Enemy, targets) = matcher.nearest_miss(faces)? else {
            return None;
        };
        let mut left = Vec::new();
        for effect in faces.iter().map(|face| matcher.effect(face)) {
            if effect.rules.iter().any(|rule| rule.enemy.is_some()) {
                return None;
            }
            let added = sheet
                .tallies
                .iter()
                .zip(&effect.adds)
                .filter(|(_, count)| **count > 0);
            for (tally, _) in added {
                add_once(&mut left, tally);
            }
        }
        let warning = if left.is_empty() {
            Phrase::new("useless")
        } else {
            Phrase::new("only-counts")
        };
        let warning = warning
            .with("side", side)
            .with("piece", &sheet.pieces[index].term);
        Some(warning.with("targets", targets).with("tallies", left))
    }
}

impl Setup for Forces {
    fn sheet(&self) -> &Sheet {
        &self.rules.sheet
    }

    fn boxed(&self) -> Box<dyn AnySetup> {
        Box::new(self.clone())
    }

    fn read(&mut self, battle: Node) -> Result<()> {
        let sheet = &self.rules.sheet;
        battle.allow_keys(if sheet.sides.len() == 2 {
            "game conditions attacker defender"
        } else {
            "game conditions attacker"
        })?;
        let known: Vec<&str> = sheet
            .choices
            .iter()
            .flat_map(|choice| ids(&choice.options))
            .collect();
        let mut named: Vec<Option<&str>> = vec![None; sheet.choices.len()];
        for condition in battle.child("conditions").items(100)? {
            let id = known[condition.one_of(&known, ErrorCode::UnknownCondition)?];
            for (index, choice) in sheet.choices.iter().enumerate() {
                let Some(option) = choice.options.iter().position(|option| option.id() == id)
                else {
                    continue;
                };
                if let Some(other) = named[index].replace(id).filter(|other| *other != id) {
                    let cause = Phrase::new("error.exclusive")
                        .with("id", Arg::verbatim(id))
                        .with("other", Arg::verbatim(other));
                    return Err(condition.error(ErrorCode::Conflict, cause));
                }
                self.chosen[index] = if choice.options.len() == 1 { 1 } else { option };
            }
        }
        for &side in &sheet.sides {
            let force = battle.required(side.id())?;
            force.allow_keys("pieces")?;
            let pieces = force.required("pieces")?;
            // A piece that is left out gets its minimum count.
            let given = sheet.read_counts(pieces)?;
            self.counts[side] = given
                .iter()
                .zip(&sheet.pieces)
                .map(|(count, piece)| piece.min.max(*count))
                .collect();
            sheet.ensure_room(pieces, &self.counts[side])?;
        }
        Ok(())
    }

    fn write(&self) -> Value {
        let set = self
            .conditions()
            .filter(|(_, chosen)| *chosen > 0)
            .map(|(condition, _)| condition);
        let mut battle = object! { "conditions" => Value::list(set) };
        for &side in &self.rules.sheet.sides {
            battle.insert(
                side.id(),
                object! { "pieces" => self.rules.sheet.write_counts(&self.counts[side]) },
            );
        }
        battle
    }

    fn dice_groups(&self, side: Side) -> Vec<DiceGroup> {
        let pieces = self.rules.sheet.pieces.iter().zip(&self.counts[side]);
        let pieces = pieces.filter(|_| self.rules.sheet.sides.contains(&side));
        pieces
            .map(|(piece, count)| DiceGroup::new(piece.term.id(), &piece.die, *count))
            .collect()
    }

    fn why_not_ready(&self) -> Option<(Phrase, Error)> {
        let sheet = &self.rules.sheet;
        let is_empty = |side: Side| self.fielded(side).next().is_none();
        if sheet.sides.len() == 2 {
            let lacks_dice = |side: &Side| is_empty(*side) && !sheet.may_be_empty.contains(side);
            if let Some(side) = Side::BOTH.into_iter().find(lacks_dice) {
                return Some(nothing_to_roll(side));
            }
        }
        let has_no_dice = Side::BOTH.into_iter().all(is_empty);
        has_no_dice.then(|| (Phrase::new("needs-dice"), nothing_to_roll(Side::Attacker).1))
    }

    fn play(&self, context: &mut PlayContext, report: &mut Report) -> Result<()> {
        super::play::play(self, context, report)
    }

    fn odds<'a>(&'a self, budget: &'a mut Budget) -> Sliced<'a, Odds> {
        Box::pin(super::odds::odds(self, budget))
    }

    fn chances_of_a_result(&self, side: Side) -> Vec<(Term, f64)> {
        let side_matcher = self.matcher(side);
        let chance = |index: usize| {
            let piece = &self.rules.sheet.pieces[index];
            let matcher = side_matcher.for_piece(index);
            let does_anything = |face: usize| !matcher.effect(&piece.die.faces()[face]).is_idle();
            (piece.term.clone(), piece.die.chance(does_anything))
        };
        self.fielded(side).map(chance).collect()
    }

    fn bloody_nose(&self, budget: &mut Budget) -> Result<Option<f64>> {
        budget::finish(Box::pin(super::odds::bloody_nose(self, budget)))
    }
}

impl Editable for Forces {
    fn explain(&self) -> Vec<Phrase> {
        self.rules.explain()
    }

    fn form(&self) -> Form {
        let sheet = &self.rules.sheet;
        let two_sided = sheet.sides.len() == 2;
        let mut form = Form::default();
        for (index, choice) in sheet.choices.iter().enumerate() {
            let is_switch = choice.options.len() == 1;
            let mut row = Row::of(
                RowKind::Condition,
                index,
                if is_switch {
                    &choice.options[0]
                } else {
                    &choice.term
                },
            );
            if is_switch {
                row.add_switch(None, self.chosen[index] == 1);
            } else {
                row.add_choice(
                    None,
                    choice.options.iter().map(Phrase::from).collect(),
                    self.chosen[index],
                );
            }
            form.settings.push(row);
        }
        for (index, piece) in sheet
            .pieces
            .iter()
            .enumerate()
            .filter(|(_, piece)| piece.min < piece.max)
        {
            let mut row = Row::of(RowKind::Pieces, index, &piece.term);
            for &side in &sheet.sides {
                let counts = &self.counts[side];
                row.add_count(
                    two_sided.then_some(side),
                    counts[index],
                    piece.min,
                    sheet.room_for(counts, index),
                );
            }
            form.rows.push(row);
        }
        let heading = |side| Heading {
            count: Some(self.counts[side].iter().sum()),
            ..Heading::default()
        };
        form.die = sheet
            .dice
            .first()
            .filter(|_| !two_sided && sheet.dice.len() == 1)
            .cloned();
        form.headings = two_sided.then(|| PerSide::from_fn(heading));
        for &side in &sheet.sides {
            let matcher = self.matcher(side);
            for index in self.fielded(side) {
                form.notes
                    .extend(self.warning(side, index, &matcher.for_piece(index)));
            }
        }
        form
    }

    fn set(&mut self, key: FieldKey, value: i32) -> Vec<Phrase> {
        match key.row.kind {
            RowKind::Condition => self.chosen[key.row.index] = value as usize,
            _ => self.counts[key.side.unwrap_or(Side::Attacker)][key.row.index] = value as u32,
        }
        Vec::new()
    }

    fn swap(&mut self) -> Vec<Phrase> {
        if self.rules.sheet.sides.len() == 2 {
            self.counts.swap();
        }
        Vec::new()
    }

    fn clear(&mut self) {
        let mut cleared = Forces::new(self.rules.clone());
        for &index in &self.rules.lasting {
            cleared.chosen[index] = self.chosen[index];
        }
        *self = cleared;
    }
}
