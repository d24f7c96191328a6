//! The boxed muster as a form. The common units and the commanders are always shown, and the rest
//! is collapsed.

use super::Forces;
use super::army::{Army, COMMANDERS, Card, Commander, Condition, SideCondition};
use super::start::MAX_MODIFIER;
use super::units::{Class, Shape};
use crate::form::{Control, FieldKey, Fold, Form, Heading, Row, RowKind};
use crate::prelude::*;

const RARE_UNITS: [Class; 4] = [
    Class::Highland,
    Class::Fleet,
    Class::Bastion,
    Class::Militia,
];

pub(super) fn form(forces: &Forces) -> Form {
    let term = |id| forces.rules.term(id);
    let mut armies = Row::new(RowKind::Army, 0, Phrase::new("armies"));
    let mut options: Vec<Phrase> = Army::ALL
        .map(|army| Phrase::new("army-attacks").with("army", term(army.id())))
        .into();
    options.extend(forces.attacking.is_none().then(|| Phrase::new("no-armies")));
    armies.add_choice(
        None,
        options,
        forces
            .attacking
            .map_or(Army::ALL.len(), |army| army as usize),
    );

    let everyday = Class::ALL
        .into_iter()
        .filter(|class| !RARE_UNITS.contains(class));
    let mut rows: Vec<Row> = everyday.map(|class| units(forces, class)).collect();
    rows.push(commanders(forces, 0));

    let longest = forces
        .sides
        .attacker
        .commanders
        .len()
        .max(forces.sides.defender.commanders.len());
    let mut command = vec![cards(forces)];
    command.extend((1..=longest).map(|index| commanders(forces, index)));
    let fold = |title, rows: Vec<Row>| Fold {
        title,
        rows: rows
            .into_iter()
            .filter(|row| !row.fields.is_empty())
            .collect(),
    };
    let mut folds = vec![
        fold(
            Phrase::new("more-units"),
            RARE_UNITS.map(|class| units(forces, class)).into(),
        ),
        fold(
            Phrase::new("reduced-units"),
            Class::units().map(|class| reduced(forces, class)).collect(),
        ),
        fold(Phrase::new("cards-and-reserves"), command),
        fold(Phrase::new("penalties"), conditions(forces)),
        fold(
            Phrase::new("retreated-units"),
            Class::units()
                .map(|class| retreated(forces, class))
                .collect(),
        ),
    ];
    folds.retain(|fold| !fold.rows.is_empty());

    let heading = |side| Heading {
        army: forces.army(side).map(|army| term(army.id())),
        count: Some(forces.sides[side].total()),
        start: Some(forces.start(side).phrase()),
    };
    let mut notes = Vec::new();
    if forces.attacker_overwhelms() {
        notes.push(Phrase::new("overwhelms").with("side", Side::Attacker));
    }
    Form {
        settings: vec![armies],
        headings: Some(PerSide::from_fn(heading)),
        rows,
        folds,
        notes,
        ..Form::default()
    }
}

pub(super) fn set(forces: &mut Forces, key: FieldKey, value: i32) {
    let index = key.row.index;
    let chosen = value as usize;
    let Some(side) = key.side else {
        match key.row.kind {
            RowKind::Army => forces.attacking = Army::ALL.get(chosen).copied(),
            _ => forces.conditions[index] = value == 1,
        }
        return;
    };
    // The first option of a list is "none".
    let commander = chosen
        .checked_sub(1)
        .and_then(|option| candidates(forces, side, index).get(option).copied());
    let card = chosen
        .checked_sub(1)
        .and_then(|option| playable(forces, side).get(option).copied());
    let force = &mut forces.sides[side];
    match key.row.kind {
        RowKind::Pieces => force.pieces[index] = value as u32,
        RowKind::Reduced => force.reduced[index] = value as u32,
        RowKind::Retreated => force.retreated[index] = value as u32,
        RowKind::SideCondition => force.conditions[index] = value == 1,
        RowKind::Modifier => force.modifier = value,
        RowKind::Card => force.card = card,
        _ => {
            if index < force.commanders.len() {
                force.commanders.remove(index);
            }
            if let Some(commander) = commander {
                force.commanders.insert(index, commander);
            }
        }
    }
}

fn units(forces: &Forces, class: Class) -> Row {
    let mut row = Row::of(RowKind::Pieces, class as usize, forces.rules.class(class));
    for side in Side::BOTH
        .into_iter()
        .filter(|&side| forces.permanent_violation(side, class).is_none())
    {
        let force = &forces.sides[side];
        let room = forces.rules.sheet.room_for(&force.pieces, class as usize);
        row.add_count(
            Some(side),
            force.count(class),
            0,
            if forces.unit_violation(side, class).is_some() {
                0
            } else {
                room
            },
        );
    }
    row
}

/// A row that counts a subset of a class's units, such as the reduced ones.
fn part_of(forces: &Forces, kind: RowKind, class: Class, label: Phrase) -> Row {
    let term = forces.rules.class(class);
    Row {
        label: label.with("piece", term),
        ..Row::of(kind, class as usize, term)
    }
}

fn reduced(forces: &Forces, class: Class) -> Row {
    let mut row = part_of(forces, RowKind::Reduced, class, Phrase::new("one-reduced"));
    for side in Side::BOTH
        .into_iter()
        .filter(|&side| forces.sides[side].count(class) > 0 && class.unit().steps > 1)
    {
        let reduced = forces.sides[side].reduced[class as usize];
        row.add(
            Some(side),
            Control::Switch,
            reduced as i32,
            0,
            forces.most_reduced(side, class).0 as i32,
        );
    }
    row
}

fn retreated(forces: &Forces, class: Class) -> Row {
    let mut row = part_of(forces, RowKind::Retreated, class, Phrase::new("retreated"));
    for side in Side::BOTH {
        let (most, _) = forces.most_retreated(side, class);
        if most > 0 {
            row.add_count(
                Some(side),
                forces.sides[side].retreated[class as usize],
                0,
                most,
            );
        }
    }
    row
}

/// The commanders that can be chosen at `index` in a side's line of command, including the current
/// one.
fn candidates(forces: &Forces, side: Side, index: usize) -> Vec<Commander> {
    let unnamed = forces.sides[side]
        .commanders
        .get(index)
        .filter(|commander| commander.known_as.is_none());
    let free = COMMANDERS.iter().filter(|commander| {
        forces
            .commander_violation(side, index, **commander)
            .is_none()
    });
    free.chain(unnamed).copied().collect()
}

fn commanders(forces: &Forces, index: usize) -> Row {
    let label = if index == 0 {
        (&forces.rules.term("commander")).into()
    } else {
        Phrase::new("reserve").with("place", index)
    };
    let mut row = Row::new(RowKind::Commander, index, label);
    for side in Side::BOTH
        .into_iter()
        .filter(|&side| index <= forces.sides[side].commanders.len())
    {
        let line = &forces.sides[side].commanders;
        let candidates = candidates(forces, side, index);
        let describe = |commander: &Commander| {
            let shapes: Vec<Term> = commander
                .shapes()
                .map(|shape| forces.rules.term(Shape::id(shape)))
                .collect();
            let name = forces.rules.term(commander.id());
            Phrase::new("commander")
                .with("name", name)
                .with("rating", commander.rating)
                .with("shapes", shapes)
        };
        if !candidates.is_empty() && (index < line.len() || index < COMMANDERS.len()) {
            let chosen = candidates
                .iter()
                .position(|candidate| line.get(index) == Some(candidate));
            add_optional(
                &mut row,
                side,
                candidates.iter().map(describe).collect(),
                chosen,
            );
        }
    }
    row
}

fn playable(forces: &Forces, side: Side) -> Vec<Card> {
    Card::ALL
        .into_iter()
        .filter(|card| forces.card_violation(side, *card).is_none())
        .collect()
}

fn cards(forces: &Forces) -> Row {
    let mut row = Row::new(RowKind::Card, 0, Phrase::new("card"));
    for side in Side::BOTH {
        let playable = playable(forces, side);
        let chosen = playable
            .iter()
            .position(|card| Some(*card) == forces.sides[side].card);
        add_optional(
            &mut row,
            side,
            playable
                .iter()
                .map(|card| (&forces.rules.term(card.id())).into())
                .collect(),
            chosen,
        );
    }
    row
}

fn add_optional(row: &mut Row, side: Side, mut options: Vec<Phrase>, chosen: Option<usize>) {
    options.insert(0, Phrase::new("none"));
    row.add_choice(Some(side), options, chosen.map_or(0, |index| index + 1));
}

/// A condition that comes from a card is offered as that card. It gets a row here only if a program
/// has set it directly, so that no active condition is hidden.
fn conditions(forces: &Forces) -> Vec<Row> {
    let needs_card = |id| Card::IDS.contains(&id);
    let mut rows = Vec::new();
    for condition in SideCondition::ALL {
        let mut row = Row::of(
            RowKind::SideCondition,
            condition as usize,
            &forces.rules.term(condition.id()),
        );
        for side in Side::BOTH {
            let on = forces.sides[side].conditions[condition as usize];
            if on || !needs_card(condition.id()) {
                row.add_switch(Some(side), on);
            }
        }
        rows.push(row);
    }
    let mut modifier = Row::of(RowKind::Modifier, 0, &forces.rules.term("modifier"));
    for side in Side::BOTH
        .into_iter()
        .filter(|&side| forces.attacking.is_none() || forces.sides[side].modifier != 0)
    {
        modifier.add(
            Some(side),
            Control::Count,
            forces.sides[side].modifier,
            -MAX_MODIFIER,
            MAX_MODIFIER,
        );
    }
    rows.push(modifier);
    for condition in Condition::ALL {
        let mut row = Row::of(
            RowKind::Condition,
            condition as usize,
            &forces.rules.term(condition.id()),
        );
        let on = forces.conditions[condition as usize];
        if on || !needs_card(condition.id()) {
            row.add_switch(None, on);
        }
        rows.push(row);
    }
    rows
}
