//! Reads the symbol-pool part of a game file.

use alloc::collections::BTreeMap;

use super::guards::{
    GUARD_KEYS, Guards, read_condition_list, read_side, read_side_member, read_winner,
};
use super::inputs::{Input, Owner, conditions, read_inputs};
use super::names::{Names, pick};
use super::play::OneThrow;
use super::quantity::Quantity;
use super::{Forces, MAX_TALLIES, Rule, Rules, Symbol, Thrower, Verdict, WinCondition};
use crate::dice::die::{Die, FaceKinds};
use crate::game::Mechanism;
use crate::game::sheet::{MAX_DICE_A_SIDE, Piece, Sheet};
use crate::input::node::{Node, ids, read_each};
use crate::play::report::ReportKind;
use crate::prelude::*;
use crate::text::term::{MAX_NAME, Text};

pub(crate) const MECHANISM: Mechanism = Mechanism {
    id: super::ID,
    format: 1,
    kind: ReportKind::Pool,
    keys: "sides symbols tags dice pieces choices tallies rules verdict maxDice mayBeEmpty reroll rerollWhen",
    read: |file| Ok(Box::new(Forces::new(Arc::new(Rules::read(file, 1)?)))),
};

const MAX_RULE_SYMBOLS: usize = 200;
const MAX_PIECES: usize = 50;
const MAX_DICE_A_PIECE: u32 = 100;
const MAX_FOLLOW_UPS: usize = 8;
const MAX_TAGS: usize = 10;
const MAX_RULES: usize = 200;

impl Rules {
    /// Reads all but the parts of format 2.
    pub(super) fn read(file: Node, format: u32) -> Result<Rules> {
        let since_format_2 = |keys| if format == 1 { "" } else { keys };
        let named_symbols = Term::read_declared(file, "symbols")?;
        let named_tags = Term::read_declared(file, "tags")?;
        let kinds = match format {
            1 => FaceKinds::Symbols,
            _ => FaceKinds::Either,
        };
        let sides = &Side::BOTH[..file.child("sides").count_or(2, 1, 2)? as usize];
        let inputs = read_inputs(file, sides, since_format_2("side when unless"))?;
        let tallies = file.required("tallies")?.nonempty_items(MAX_TALLIES)?;
        let tally_keys = format!("loss {}", since_format_2("side worth"));
        let most = file
            .child("maxDice")
            .count_or(MAX_DICE_A_SIDE, 1, MAX_DICE_A_SIDE)?;
        let side_conditions = conditions(&inputs, &|owner| owner != Owner::Battle);
        let mut sheet = Sheet {
            sides: sides.into(),
            dice: Die::read_all(file.required("dice")?, &named_symbols, kinds)?,
            choices: inputs.iter().filter_map(Input::as_battle_choice).collect(),
            side_conditions: side_conditions.into_iter().map(|it| it.term).collect(),
            numbers: inputs.iter().filter_map(|it| it.as_number(sides)).collect(),
            tallies: Term::read_all(&tallies, &tally_keys)?
                .iter()
                .map(Term::countable)
                .collect(),
            max_pieces: Some(most),
            may_be_empty: read_each(&file.child("mayBeEmpty").items(2)?, &read_side)?,
            ..Sheet::default()
        };

        let piece_list = file.required("pieces")?;
        let piece_keys = since_format_2("side dice when unless");
        let mut throwers = read_pieces(piece_list, piece_keys, &named_tags, &mut sheet)?;
        read_follow_ups(file.child("followUps"), &sheet.dice, &mut throwers)?;
        let names = Names::new(&sheet, &inputs, &throwers, &named_tags);
        let piece_guards = read_each(&piece_list.items(MAX_PIECES)?, &|piece| {
            read_piece_guards(piece, &names)
        })?;
        let numbers = file.child("numbers").items(usize::MAX)?;
        for (node, number) in numbers.iter().zip(&sheet.numbers) {
            node.ensure_new(number.term.id(), &ids(&names.tags))?;
        }

        let mut symbols = collect_symbols(&sheet.dice, &named_symbols);
        let rules = file.required("rules")?.items(MAX_RULES)?;
        let rules = read_each(&rules, &|rule| read_rule(rule, format, &symbols, &names))?;
        for (index, rule) in rules.iter().enumerate() {
            for term in &rule.symbols {
                if let Some(symbol) = symbols.get_mut(term.id())
                    && symbol.rules.last() != Some(&index)
                {
                    symbol.rules.push(index);
                }
            }
        }
        let verdict = file.optional("verdict");
        Ok(Rules {
            format,
            piece_guards,
            losses: indices_marked(&tallies, "loss")?,
            tally_sides: read_each(&tallies, &|tally| read_side_member(tally, sides))?,
            rules,
            symbols,
            verdict: verdict.map(|node| read_verdict(node, &names)).transpose()?,
            reroll: read_reroll(file, &names)?,
            procedure: Box::new(OneThrow),
            sheet,
            throwers,
            inputs,
        })
    }
}

/// The symbols of a game, before any rule reads them.
fn collect_symbols(dice: &[Die], declared: &[Term]) -> BTreeMap<String, Symbol> {
    let faces = dice.iter().flat_map(Die::faces);
    let mut symbols = BTreeMap::new();
    for term in faces.flat_map(|face| &face.symbols).chain(declared) {
        let symbol = Symbol {
            term: term.clone(),
            rules: Vec::new(),
        };
        symbols.insert(term.id().into(), symbol);
    }
    symbols
}

/// A file can have 50,000 symbols and name 40,000 in its rules, which is too many for [`pick`].
fn pick_symbol(node: Node, symbols: &BTreeMap<String, Symbol>) -> Result<Term> {
    if let Some(symbol) = symbols.get(node.str()?) {
        return Ok(symbol.term.clone());
    }
    let known: Vec<&Term> = symbols.values().map(|symbol| &symbol.term).collect();
    Ok(known[pick(node, &known, ErrorCode::UnknownName)?].clone())
}

/// Adds the pieces to `sheet`. `extra` are the further keys that one may have.
fn read_pieces(
    list: Node,
    extra: &str,
    declared: &[Term],
    sheet: &mut Sheet,
) -> Result<Vec<Thrower>> {
    let nodes = list.nonempty_items(MAX_PIECES)?;
    let terms = Term::read_all(&nodes, &format!("die tags min max exemptFromMax {extra}"))?;
    let named = [declared, &terms].concat();
    let mut throwers = Vec::new();
    for (term, node) in terms.into_iter().zip(nodes) {
        let mut thrower = read_thrower(term, node, &sheet.dice)?;
        for tag in node.child("tags").items(MAX_TAGS)? {
            thrower.tags.push(Term::find_or_plain(&named, tag.id()?));
        }
        let max = node
            .child("max")
            .count_or(MAX_DICE_A_SIDE, 1, MAX_DICE_A_SIDE)?;
        sheet.pieces.push(Piece {
            min: node.child("min").count_or(0, 0, max)?,
            exempt_from_max: node.child("exemptFromMax").bool_or_false()?,
            side: read_side_member(node, &sheet.sides)?,
            dice: node.child("dice").count_or(1, 0, MAX_DICE_A_PIECE)?,
            ..Piece::new(thrower.term.clone(), thrower.die.clone(), max)
        });
        throwers.push(thrower);
    }
    for &side in &sheet.sides {
        let minimums_fit = sheet.ensure_room(list, &sheet.fewest(side)).is_ok();
        list.ensure(minimums_fit, ErrorCode::TooManyDice, "error.minimums")?;
    }
    Ok(throwers)
}

fn read_thrower(term: Term, node: Node, dice: &[Die]) -> Result<Thrower> {
    let die = node.required("die")?;
    Ok(Thrower {
        die: dice[die.one_of(&ids(dice), ErrorCode::UnknownDie)?].clone(),
        tags: vec![term.clone()],
        term,
    })
}

/// Reads as much of the follow-ups as rules need.
fn read_follow_ups(list: Node, dice: &[Die], throwers: &mut Vec<Thrower>) -> Result<()> {
    for node in list.items(MAX_FOLLOW_UPS)? {
        let term = Term::read(node, &format!("die tally ofEnemy {GUARD_KEYS}"))?;
        for earlier in throwers.iter() {
            node.ensure_new(term.id(), &ids(&earlier.tags))?;
        }
        throwers.push(read_thrower(term, node, dice)?);
    }
    Ok(())
}

fn read_piece_guards(node: Node, names: &Names) -> Result<Guards> {
    let guards = Guards::read(node, names)?;
    // Otherwise a condition could bring in pieces for which the side has no room.
    let is_always_offered = guards.when.is_empty() && guards.unless.is_empty();
    let min = node.child("min");
    let fits = is_always_offered || min.count_or(0, 0, MAX_DICE_A_SIDE)? == 0;
    min.ensure(fits, ErrorCode::Conflict, "error.offered-minimum")?;
    Ok(guards)
}

/// The indices of the nodes whose `key` is true.
fn indices_marked(nodes: &[Node], key: &str) -> Result<Vec<usize>> {
    let mut indices = Vec::new();
    for (index, node) in nodes.iter().enumerate() {
        if node.child(key).bool_or_false()? {
            indices.push(index);
        }
    }
    Ok(indices)
}

fn read_rule(
    node: Node,
    format: u32,
    symbols: &BTreeMap<String, Symbol>,
    names: &Names,
) -> Result<Rule> {
    node.allow_keys(match format {
        1 => "id symbol piece enemy when add",
        _ => "id symbol piece enemy when add side unless enemyWhen atLeast atMost sum firstDice",
    })?;
    node.optional("id").map(|id| id.id()).transpose()?;
    let mut read = Vec::new();
    if format == 1 || node.optional("symbol").is_some() {
        let symbol = node.required("symbol")?;
        read = match symbol.value {
            Value::String(_) => vec![symbol],
            _ => symbol.nonempty_items(MAX_RULE_SYMBOLS)?,
        };
        let mut for_numbers = ["atLeast", "atMost", "sum"].into_iter();
        if let Some(member) = for_numbers.find_map(|key| node.optional(key)) {
            return Err(member.error(ErrorCode::Conflict, Phrase::new("error.symbol-or-number")));
        }
    }
    let sum = node.optional("sum").map(|tally| names.tally(tally));
    if sum.is_none() {
        node.required("add")?;
    }
    Ok(Rule {
        guards: Guards::read(node, names)?,
        adds: names.adds(node.child("add"))?,
        symbols: read_each(&read, &|symbol| pick_symbol(symbol, symbols))?,
        piece: names.thrower_tag(node)?,
        at_least: Quantity::read_member(node, "atLeast", names)?,
        at_most: Quantity::read_member(node, "atMost", names)?,
        first_dice: Quantity::read_member(node, "firstDice", names)?,
        sum: sum.transpose()?,
    })
}

fn read_reroll(file: Node, names: &Names) -> Result<Option<Guards>> {
    let list = file.child("rerollWhen");
    let when = read_condition_list(list, &names.conditions)?;
    let Some(reroll) = file.optional("reroll") else {
        list.ensure(when.is_empty(), ErrorCode::Conflict, "error.needs-reroll")?;
        return Ok(None);
    };
    reroll.one_of(&["any"], ErrorCode::UnknownName)?;
    Ok(Some(Guards {
        when,
        ..Guards::default()
    }))
}

fn read_verdict(node: Node, names: &Names) -> Result<Verdict> {
    let two_sided = names.sheet.sides.len() == 2;
    node.allow_keys(if two_sided {
        "score ties"
    } else {
        "score atLeast success failure"
    })?;
    let score = names.tallies(node.required("score")?)?;
    let condition = if two_sided {
        WinCondition::Higher {
            ties: read_winner(node.child("ties"), None)?,
        }
    } else {
        WinCondition::AtLeast {
            score: node.required("atLeast")?.count(1, 1_000_000)?,
            success: Text::read_member(node, "success", MAX_NAME)?,
            failure: Text::read_member(node, "failure", MAX_NAME)?,
        }
    };
    Ok(Verdict { score, condition })
}
