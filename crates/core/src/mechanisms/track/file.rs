//! A boxed battle as JSON.

use super::Forces;
use super::army::{Army, COMMANDERS, Card, Commander, Condition, SideCondition};
use super::forces::Force;
use super::start::MAX_MODIFIER;
use super::units::{Class, PerClass, Shape};
use crate::input::node::{Node, read_each};
use crate::prelude::*;

pub(super) const MAX_RESERVES: usize = 7;

impl Forces {
    pub(super) fn read_battle(&mut self, battle: Node) -> Result<()> {
        battle.allow_keys("game conditions attacker defender")?;
        read_conditions(battle, Condition::IDS, &mut self.conditions)?;
        let nodes = PerSide::try_from_fn(|side| battle.required(side.id()))?;
        for side in Side::BOTH {
            self.sides[side] = self.read_force(nodes[side])?;
            let Some(node) = nodes[side].optional("army") else {
                continue;
            };
            let army = Army::ALL[node.one_of(Army::IDS, ErrorCode::UnknownName)?];
            let opposed = self.army(side).is_none_or(|implied| implied == army);
            node.ensure(opposed, ErrorCode::Conflict, "error.same-army")?;
            self.attacking = Some(if side == Side::Attacker {
                army
            } else {
                army.enemy()
            });
        }
        Side::BOTH
            .into_iter()
            .try_for_each(|side| self.ensure_legal(side, nodes[side]))
    }

    fn read_force(&self, node: Node) -> Result<Force> {
        node.allow_keys(
            "army pieces reduced retreated conditions commander reserves card modifier",
        )?;
        let counts = |node: Option<Node>| -> Result<PerClass> {
            let counts = node
                .map(|node| self.rules.sheet.read_counts(node))
                .transpose()?;
            Ok(counts
                .and_then(|counts| counts.try_into().ok())
                .unwrap_or_default())
        };
        let mut force = Force {
            pieces: counts(Some(node.required("pieces")?))?,
            reduced: counts(node.optional("reduced"))?,
            retreated: counts(node.optional("retreated"))?,
            ..Force::default()
        };
        self.rules
            .sheet
            .ensure_room(node.child("pieces"), &force.pieces)?;
        read_conditions(node, SideCondition::IDS, &mut force.conditions)?;
        force.commanders = read_each(&commander_nodes(node)?, &read_commander)?;
        if let Some(card) = node.optional("card") {
            force.card = Some(Card::ALL[card.one_of(Card::IDS, ErrorCode::UnknownName)?]);
        }
        if let Some(modifier) = node.optional("modifier") {
            force.modifier = modifier.integer(-MAX_MODIFIER..=MAX_MODIFIER)?;
        }
        Ok(force)
    }

    fn ensure_legal(&self, side: Side, node: Node) -> Result<()> {
        let force = &self.sides[side];
        for class in Class::ALL {
            let refuse = |key, code, cause| {
                Err(node
                    .child(key)
                    .child(class.id())
                    .error(code, Phrase::new(cause)))
            };
            if let Some((code, cause)) = self
                .unit_violation(side, class)
                .filter(|_| force.count(class) > 0)
            {
                return refuse("pieces", code, cause);
            }
            let (most, cause) = self.most_reduced(side, class);
            if force.reduced[class as usize] > most {
                return refuse("reduced", ErrorCode::IllegalReduced, cause);
            }
            let (most, cause) = self.most_retreated(side, class);
            if force.retreated[class as usize] > most {
                return refuse("retreated", ErrorCode::IllegalRetreated, cause);
            }
        }
        for (index, (commander, node)) in force
            .commanders
            .iter()
            .zip(commander_nodes(node)?)
            .enumerate()
        {
            if let Some(cause) = self.commander_violation(side, index, *commander) {
                return Err(node.error(ErrorCode::IllegalCommander, Phrase::new(cause)));
            }
        }
        match force.card.and_then(|card| self.card_violation(side, card)) {
            Some(cause) => Err(node
                .child("card")
                .error(ErrorCode::IllegalCard, Phrase::new(cause))),
            None => Ok(()),
        }
    }
}

fn read_conditions(owner: Node, known: &[&str], set: &mut [bool]) -> Result<()> {
    for condition in owner.child("conditions").items(100)? {
        set[condition.one_of(known, ErrorCode::UnknownCondition)?] = true;
    }
    Ok(())
}

fn commander_nodes<'a>(force: Node<'a>) -> Result<Vec<Node<'a>>> {
    let commander = force.optional("commander");
    let reserves = force.child("reserves");
    let pending = reserves.items(MAX_RESERVES)?;
    let cause = "error.no-commander";
    reserves.ensure(
        commander.is_some() || pending.is_empty(),
        ErrorCode::IllegalCommander,
        cause,
    )?;
    Ok(commander.into_iter().chain(pending).collect())
}

fn read_commander(node: Node) -> Result<Commander> {
    if node.value.as_str().is_some() {
        return Ok(COMMANDERS[node.one_of(&COMMANDERS.map(Commander::id), ErrorCode::UnknownName)?]);
    }
    node.allow_keys("rating shapes")?;
    let mut shapes = [false; 2];
    for shape in node.required("shapes")?.nonempty_items(2)? {
        shapes[shape.one_of(&Shape::IDS[..2], ErrorCode::UnknownName)?] = true;
    }
    let [triangle, square] = shapes;
    Ok(Commander {
        known_as: None,
        rating: node.required("rating")?.count(1, 3)?,
        triangle,
        square,
    })
}

pub(super) fn write(forces: &Forces) -> Value {
    let counts = |counts: &PerClass| forces.rules.sheet.write_counts(counts);
    let commander = |commander: &Commander| match commander.known_as {
        Some((id, _)) => id.into(),
        None => {
            object! { "rating" => commander.rating, "shapes" => Value::list(commander.shapes().map(Shape::id)) }
        }
    };
    let side = |side: Side| {
        let force = &forces.sides[side];
        object! {
            "army" => forces.army(side).map(Army::id),
            "pieces" => counts(&force.pieces),
            "reduced" => counts(&force.reduced).unless_empty(),
            "retreated" => counts(&force.retreated).unless_empty(),
            "conditions" => held(SideCondition::ALL.map(SideCondition::id).into_iter().zip(force.conditions)).unless_empty(),
            "commander" => force.commanders.first().map(commander),
            "reserves" => Value::list(force.commanders.iter().skip(1).map(commander)).unless_empty(),
            "card" => force.card.map(Card::id),
            "modifier" => Some(force.modifier).filter(|modifier| *modifier != 0),
        }
    };
    object! {
        "conditions" => held(Condition::ALL.map(Condition::id).into_iter().zip(forces.conditions)),
        "attacker" => side(Side::Attacker),
        "defender" => side(Side::Defender),
    }
}

fn held(conditions: impl Iterator<Item = (&'static str, bool)>) -> Value {
    Value::list(conditions.filter(|(_, holds)| *holds).map(|(id, _)| id))
}
