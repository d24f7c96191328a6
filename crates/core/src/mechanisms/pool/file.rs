//! Reads the symbol-pool part of a game file.

use alloc::collections::BTreeMap;

use super::{Forces, Rule, Rules, Symbol, Verdict, WinCondition};
use crate::dice::die::Die;
use crate::game::Mechanism;
use crate::game::sheet::{Choice, MAX_DICE_A_SIDE, Piece, Sheet};
use crate::input::node::{Node, ids, read_each};
use crate::play::report::ReportKind;
use crate::prelude::*;
use crate::text::term::{MAX_NAME, Text};

pub(crate) const MECHANISM: Mechanism = Mechanism {
    id: "pool",
    kind: ReportKind::Pool,
    keys: "sides symbols tags dice pieces choices tallies rules verdict maxDice mayBeEmpty reroll rerollWhen",
    read: |file| Ok(Box::new(Forces::new(Arc::new(Rules::read(file)?)))),
};

const MAX_RULE_SYMBOLS: usize = 200;
const MAX_PIECES: usize = 50;
const MAX_TAGS: usize = 10;
const MAX_CHOICES: usize = 20;
const MAX_TALLIES: usize = 12;
const MAX_RULES: usize = 200;
const MAX_ADD: u32 = 100;

impl Rules {
    pub(crate) fn read(file: Node) -> Result<Rules> {
        let declared = |key| Term::read_declared(file, key);
        let named_symbols = declared("symbols")?;
        let named_tags = declared("tags")?;
        let dice = Die::read_all(file.required("dice")?, &named_symbols, false)?;
        let most = file
            .child("maxDice")
            .count_or(MAX_DICE_A_SIDE, 1, MAX_DICE_A_SIDE)?;
        let piece_list = file.required("pieces")?;
        let (pieces, tags) = read_pieces(piece_list, &dice, &named_tags)?;
        let tallies = file.required("tallies")?.nonempty_items(MAX_TALLIES)?;
        let losses = indices_marked(&tallies, "loss")?;
        let choices = file.child("choices").items(MAX_CHOICES)?;
        let sheet = Sheet {
            sides: Side::BOTH[..file.child("sides").count_or(2, 1, 2)? as usize].into(),
            dice,
            pieces,
            choices: read_choices(&choices)?,
            side_conditions: Vec::new(),
            tallies: Term::read_all(&tallies, "loss")?
                .iter()
                .map(Term::countable)
                .collect(),
            max_pieces: Some(most),
            may_be_empty: read_each(&file.child("mayBeEmpty").items(2)?, &read_side)?,
        };
        let fewest: Vec<u32> = sheet.pieces.iter().map(|piece| piece.min).collect();
        let minimums_fit = sheet.ensure_room(piece_list, &fewest).is_ok();
        piece_list.ensure(minimums_fit, ErrorCode::TooManyDice, "error.minimums")?;
        let mut symbols = collect_symbols(&sheet.dice, &named_symbols);
        let names = Names {
            symbols: &symbols,
            tags: tags.iter().flatten().chain(&named_tags).collect(),
            conditions: sheet
                .choices
                .iter()
                .flat_map(|choice| &choice.options)
                .collect(),
        };
        let rules = file.required("rules")?.items(MAX_RULES)?;
        let rules = read_each(&rules, &|rule| read_rule(rule, &sheet, &names))?;
        let verdict = file
            .optional("verdict")
            .map(|verdict| read_verdict(verdict, &sheet))
            .transpose()?;
        let reroll = read_reroll(file, &names)?;
        for (index, rule) in rules.iter().enumerate() {
            for term in &rule.symbols {
                if let Some(symbol) = symbols.get_mut(term.id())
                    && symbol.rules.last() != Some(&index)
                {
                    symbol.rules.push(index);
                }
            }
        }
        Ok(Rules {
            sheet,
            tags,
            losses,
            lasting: indices_marked(&choices, "lasting")?,
            rules,
            symbols,
            verdict,
            reroll,
        })
    }
}

/// What a rule can refer to.
struct Names<'a> {
    symbols: &'a BTreeMap<String, Symbol>,
    tags: Vec<&'a Term>,
    conditions: Vec<&'a Term>,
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
    pick(node, &known, ErrorCode::UnknownName)
}

fn pick(node: Node, terms: &[&Term], code: ErrorCode) -> Result<Term> {
    let id = node.str()?;
    if let Some(term) = terms.iter().find(|term| term.id() == id) {
        return Ok((*term).clone());
    }
    let mut known: Vec<&str> = Vec::new();
    for term in terms {
        if known.len() < 50 && !known.contains(&term.id()) {
            known.push(term.id());
        }
    }
    Err(crate::input::node::unknown(code, &node.path(), id, &known))
}

fn read_side(node: Node) -> Result<Side> {
    Ok(Side::BOTH[node.one_of(&Side::BOTH.map(Side::id), ErrorCode::UnknownName)?])
}

fn read_pieces(
    list: Node,
    dice: &[Die],
    declared: &[Term],
) -> Result<(Vec<Piece>, Vec<Vec<Term>>)> {
    let nodes = list.nonempty_items(MAX_PIECES)?;
    let terms = Term::read_all(&nodes, "die tags min max exemptFromMax")?;
    let named = [declared, &terms].concat();
    let mut pieces = Vec::new();
    let mut tags = Vec::new();
    for (term, node) in terms.into_iter().zip(&nodes) {
        let mut own = vec![term.clone()];
        for tag in node.child("tags").items(MAX_TAGS)? {
            own.push(Term::find_or_plain(&named, tag.id()?));
        }
        tags.push(own);
        let die = dice[node
            .required("die")?
            .one_of(&ids(dice), ErrorCode::UnknownDie)?]
        .clone();
        let max = node
            .child("max")
            .count_or(MAX_DICE_A_SIDE, 1, MAX_DICE_A_SIDE)?;
        pieces.push(Piece {
            term,
            die,
            min: node.child("min").count_or(0, 0, max)?,
            max,
            exempt_from_max: node.child("exemptFromMax").bool_or_false()?,
        });
    }
    Ok((pieces, tags))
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

fn read_choices(nodes: &[Node]) -> Result<Vec<Choice>> {
    let mut choices: Vec<Choice> = Vec::new();
    for (term, node) in Term::read_all(nodes, "options lasting")?
        .into_iter()
        .zip(nodes)
    {
        let options = node.required("options")?;
        let terms = Term::read_all(&options.nonempty_items(MAX_CHOICES)?, "")?;
        for earlier in &choices {
            terms
                .iter()
                .try_for_each(|option| options.ensure_new(option.id(), &ids(&earlier.options)))?;
        }
        choices.push(Choice {
            term,
            options: terms,
        });
    }
    Ok(choices)
}

fn read_rule(node: Node, sheet: &Sheet, names: &Names) -> Result<Rule> {
    node.allow_keys("id symbol piece enemy when add")?;
    node.optional("id").map(|id| id.id()).transpose()?;
    let symbol = node.required("symbol")?;
    let symbols = if symbol.value.as_str().is_some() {
        vec![symbol]
    } else {
        symbol.nonempty_items(MAX_RULE_SYMBOLS)?
    };
    let tag = |key| {
        node.optional(key)
            .map(|tag| pick(tag, &names.tags, ErrorCode::UnknownName))
            .transpose()
    };
    if let Some(enemy) = node.optional("enemy") {
        enemy.ensure(
            sheet.sides.len() == 2,
            ErrorCode::Conflict,
            "error.no-enemy",
        )?;
    }
    let mut adds = vec![0; sheet.tallies.len()];
    for (tally, amount) in node.required("add")?.members()? {
        adds[amount.find(tally, &ids(&sheet.tallies), ErrorCode::UnknownName)?] =
            amount.count(1, MAX_ADD)?;
    }
    Ok(Rule {
        symbols: read_each(&symbols, &|symbol| pick_symbol(symbol, names.symbols))?,
        piece: tag("piece")?,
        enemy: tag("enemy")?,
        when: read_conditions(node.child("when"), names)?,
        adds,
    })
}

fn read_conditions(list: Node, names: &Names) -> Result<Vec<Term>> {
    read_each(&list.items(MAX_CHOICES)?, &|node| {
        pick(node, &names.conditions, ErrorCode::UnknownCondition)
    })
}

fn read_reroll(file: Node, names: &Names) -> Result<Option<Vec<Term>>> {
    let when = file.child("rerollWhen");
    let conditions = read_conditions(when, names)?;
    match file.optional("reroll") {
        Some(reroll) => reroll
            .one_of(&["any"], ErrorCode::UnknownName)
            .map(|_| Some(conditions)),
        None => when
            .ensure(
                conditions.is_empty(),
                ErrorCode::Conflict,
                "error.needs-reroll",
            )
            .map(|()| None),
    }
}

fn read_verdict(node: Node, sheet: &Sheet) -> Result<Verdict> {
    let two_sided = sheet.sides.len() == 2;
    node.allow_keys(if two_sided {
        "score ties"
    } else {
        "score atLeast success failure"
    })?;
    let mut score = Vec::new();
    for tally in node.required("score")?.nonempty_items(MAX_TALLIES)? {
        let index = tally.one_of(&ids(&sheet.tallies), ErrorCode::UnknownName)?;
        tally.ensure(
            !score.contains(&index),
            ErrorCode::Duplicate,
            "error.tally-twice",
        )?;
        score.push(index);
    }
    let condition = if two_sided {
        let ties = node
            .optional("ties")
            .map(|ties| ties.one_of(&["attacker", "defender", "none"], ErrorCode::UnknownName));
        WinCondition::Higher {
            ties: ties
                .transpose()?
                .and_then(|index| Side::BOTH.get(index).copied()),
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
