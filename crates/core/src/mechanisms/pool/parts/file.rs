//! Reads the parts of a game file of format 2.

use super::chart::Lookup;
use super::modifier::Modifier;
use super::{
    Cancel, Change, FollowUp, MAX_LISTED, MAX_ROUNDS, Pairs, Parts, Reroll, Rounds, Selection,
};
use crate::dice::die::{Die, MAX_SIDES};
use crate::game::Mechanism;
use crate::game::chart::Chart;
use crate::game::sheet::MAX_DICE_A_SIDE;
use crate::input::node::{Node, ids, read_each};
use crate::mechanisms::pool::guards::{GUARD_KEYS, Guards, ensure_two_sides, read_winner};
use crate::mechanisms::pool::names::{Names, pick};
use crate::mechanisms::pool::quantity::Quantity;
use crate::mechanisms::pool::{self, Forces, MAX_TALLIES, Rules};
use crate::play::report::ReportKind;
use crate::prelude::*;
use crate::text::term::{MAX_NAME, Text};

pub(crate) const MECHANISM: Mechanism = Mechanism {
    id: pool::ID,
    format: 2,
    kind: ReportKind::Pool,
    keys: "sides symbols tags dice pieces choices tallies rules verdict maxDice mayBeEmpty reroll rerollWhen \
        numbers modifiers rerolls changes pairs followUps chart cancels rounds",
    read: |file| Ok(Box::new(Forces::new(Arc::new(read(file)?)))),
};

const MAX_MODIFIERS: usize = 50;
const MAX_WORTH: i32 = 100;

fn read(file: Node) -> Result<Rules> {
    let mut rules = Rules::read(file, 2)?;
    let declared_tags = Term::read_declared(file, "tags")?;
    let names = Names::new(&rules.sheet, &rules.inputs, &rules.throwers, &declared_tags);
    let chart = file
        .optional("chart")
        .map(|node| Lookup::read(node, &names));
    let (lookup, chart) = chart.transpose()?.unzip();
    let list = |key| file.child(key).items(MAX_LISTED);
    let modifiers = file.child("modifiers").items(MAX_MODIFIERS)?;
    let tallies = file.child("tallies").items(MAX_TALLIES)?;
    let pairs = file.optional("pairs");
    let rounds = file.optional("rounds");
    let mut follow_ups = Vec::new();
    for (thrower, node) in (rules.sheet.pieces.len()..).zip(list("followUps")?) {
        follow_ups.push(read_follow_up(node, thrower, &names)?);
    }
    let parts = Parts {
        modifiers: read_each(&modifiers, &|node| {
            Modifier::read(node, &names, chart.is_some())
        })?,
        worth: read_each(&tallies, &|node| read_worth(node, &names))?,
        rerolls: read_each(&list("rerolls")?, &|node| read_reroll(node, &names))?,
        changes: read_each(&list("changes")?, &|node| read_change(node, &names))?,
        pairs: pairs.map(|node| read_pairs(node, &names)).transpose()?,
        follow_ups,
        chart: lookup,
        cancels: read_each(&list("cancels")?, &|node| read_cancel(node, &names))?,
        rounds: rounds.map(|node| read_rounds(node, &names)).transpose()?,
    };
    ensure_parts_agree(file, &rules, &parts, chart.as_ref())?;
    rules.sheet.chart = chart;
    rules.sheet.has_rounds = parts.rounds.is_some();
    rules.procedure = Box::new(parts);
    Ok(rules)
}

fn ensure_parts_agree(
    file: Node,
    rules: &Rules,
    parts: &Parts,
    chart: Option<&Chart>,
) -> Result<()> {
    let ensure = |key, holds, cause| file.child(key).ensure(holds, ErrorCode::Conflict, cause);
    let has_one_kind_of_reroll = rules.reroll.is_none() || parts.rerolls.is_empty();
    ensure("rerolls", has_one_kind_of_reroll, "error.two-rerolls")?;
    if parts.rounds.is_some() {
        ensure(
            "rounds",
            !rules.losses.is_empty(),
            "error.rounds-need-losses",
        )?;
        ensure("verdict", rules.verdict.is_none(), "error.rounds-verdict")?;
    }
    if let Some(chart) = chart.filter(|chart| chart.has_winners()) {
        let decides = chart.sides.len() == 1 && rules.verdict.is_none() && parts.rounds.is_none();
        ensure("chart", decides, "error.two-winners")?;
    }
    Ok(())
}

fn read_worth(tally: Node, names: &Names) -> Result<Quantity> {
    let is_loss = tally.child("loss").bool_or_false()?;
    let Some(node) = tally.optional("worth") else {
        return Ok(Quantity::Fixed(is_loss.into()));
    };
    node.ensure(is_loss, ErrorCode::Conflict, "error.worth-needs-loss")?;
    let worth = Quantity::read(node, names)?;
    if worth.max() > MAX_WORTH {
        let cause = Phrase::new("error.worth").with("limit", MAX_WORTH);
        return Err(node.error(ErrorCode::OutOfRange, cause));
    }
    Ok(worth)
}

/// What a result calls a part: its `name`, or else its first condition or its number.
pub(super) fn read_name(
    node: Node,
    guards: &Guards,
    quantity: Option<&Quantity>,
) -> Result<Option<Phrase>> {
    let name = Text::read_member(node, "name", MAX_NAME)?;
    let condition = guards.when.iter().chain(&guards.enemy_when).next();
    let term = condition
        .map(|condition| &condition.term)
        .or_else(|| Some(&quantity?.variable()?.term));
    Ok(name.as_ref().map(Phrase::from).or(term.map(Phrase::from)))
}

fn read_face(node: Node, names: &Names) -> Result<Term> {
    let faces = names.sheet.dice.iter().flat_map(Die::faces);
    let known: Vec<&Term> = faces.map(|face| &face.term).collect();
    Ok(known[pick(node, &known, ErrorCode::UnknownFace)?].clone())
}

fn read_selection(node: Node, extra: &str, names: &Names) -> Result<Selection> {
    node.allow_keys(&format!("name piece faces upTo {extra} {GUARD_KEYS}"))?;
    let guards = Guards::read(node, names)?;
    let up_to = Quantity::read_member(node, "upTo", names)?;
    let faces = node.child("faces").items(MAX_SIDES as usize)?;
    Ok(Selection {
        name: read_name(node, &guards, up_to.as_ref())?,
        guards,
        piece: names.thrower_tag(node)?,
        faces: read_each(&faces, &|face| read_face(face, names))?,
        up_to,
    })
}

fn read_reroll(node: Node, names: &Names) -> Result<Reroll> {
    Ok(Reroll {
        selection: read_selection(node, "ask", names)?,
        ask: node.child("ask").bool_or_false()?,
    })
}

fn read_change(node: Node, names: &Names) -> Result<Change> {
    Ok(Change {
        selection: read_selection(node, "to", names)?,
        to: read_face(node.required("to")?, names)?,
    })
}

fn read_pairs(node: Node, names: &Names) -> Result<Pairs> {
    ensure_two_sides(node, &names.sheet.sides)?;
    node.allow_keys("tally ties most")?;
    let most = node.child("most");
    Ok(Pairs {
        tally: names.tally(node.required("tally")?)?,
        ties: read_winner(node.child("ties"), None)?,
        most: most.count_or(MAX_DICE_A_SIDE, 1, MAX_DICE_A_SIDE)?,
    })
}

fn read_follow_up(node: Node, thrower: usize, names: &Names) -> Result<FollowUp> {
    let of_enemy = node.child("ofEnemy").bool_or_false()?;
    if of_enemy {
        ensure_two_sides(node.child("ofEnemy"), &names.sheet.sides)?;
    }
    Ok(FollowUp {
        thrower,
        guards: Guards::read(node, names)?,
        tally: names.tally(node.required("tally")?)?,
        of_enemy,
    })
}

fn read_cancel(node: Node, names: &Names) -> Result<Cancel> {
    ensure_two_sides(node, &names.sheet.sides)?;
    node.allow_keys(&format!("by tallies {GUARD_KEYS}"))?;
    Ok(Cancel {
        guards: Guards::read(node, names)?,
        by: names.tally(node.required("by")?)?,
        tallies: names.tallies(node.required("tallies")?)?,
    })
}

fn read_rounds(node: Node, names: &Names) -> Result<Rounds> {
    ensure_two_sides(node, &names.sheet.sides)?;
    node.allow_keys("lossOrder chooseLosses retreat limit undecided")?;
    let pieces = ids(&names.sheet.pieces);
    let mut loss_order = Vec::new();
    let mut listed = Vec::new();
    for piece in node.child("lossOrder").items(pieces.len())? {
        loss_order.push(piece.one_of(&pieces, ErrorCode::UnknownPiece)?);
        piece.ensure_new(piece.str()?, &listed)?;
        listed.push(piece.str()?);
    }
    loss_order.extend((0..pieces.len()).filter(|&index| !listed.contains(&pieces[index])));
    let limit = node.optional("limit");
    Ok(Rounds {
        loss_order,
        choose_losses: node.child("chooseLosses").bool_or_false()?,
        retreat: node.child("retreat").bool_or_false()?,
        limit: limit.map(|limit| limit.count(1, MAX_ROUNDS)).transpose()?,
        undecided: read_winner(node.child("undecided"), Some(Side::Defender))?,
    })
}
