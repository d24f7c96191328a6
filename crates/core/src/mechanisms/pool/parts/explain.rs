//! The parts in sentences.

use super::chart::{By, Lookup};
use super::modifier::{Effect, Modifier};
use super::{Parts, Rounds, Selection};
use crate::mechanisms::pool::Rules;
use crate::mechanisms::pool::explain::for_piece;
use crate::mechanisms::pool::quantity::Quantity;
use crate::prelude::*;

pub(super) fn explain(parts: &Parts, rules: &Rules) -> Vec<Phrase> {
    let tallies = &rules.sheet.tallies;
    let mut sentences = Vec::new();
    for modifier in &parts.modifiers {
        sentences.push(describe_modifier(modifier, tallies));
    }
    for reroll in &parts.rerolls {
        let sentence = match reroll.ask {
            true => Phrase::new("part-may-reroll"),
            false => Phrase::new("part-reroll"),
        };
        sentences.push(describe_selection(sentence, &reroll.selection, reroll.ask));
    }
    for change in &parts.changes {
        let sentence = Phrase::new("part-change").with("to", &change.to);
        sentences.push(describe_selection(sentence, &change.selection, false));
    }
    if let Some(pairs) = &parts.pairs {
        sentences.push(Phrase::new("part-pairs").with("tally", &tallies[pairs.tally]));
        sentences.extend(
            pairs
                .ties
                .map(|side| Phrase::new("wins-ties").with("side", side)),
        );
    }
    for follow_up in &parts.follow_ups {
        let sentence = match follow_up.of_enemy {
            true => Phrase::new("part-enemy-follow-up"),
            false => Phrase::new("part-follow-up"),
        };
        let sentence = sentence
            .with("name", &rules.throwers[follow_up.thrower].term)
            .with("tally", &tallies[follow_up.tally]);
        sentences.push(follow_up.guards.describe(sentence));
    }
    sentences.extend(parts.chart.as_ref().map(|it| describe_chart(it, tallies)));
    for cancel in &parts.cancels {
        let cancelled: Vec<&Term> = cancel.tallies.iter().map(|it| &tallies[*it]).collect();
        let sentence = Phrase::new("part-cancel").with("by", &tallies[cancel.by]);
        sentences.push(cancel.guards.describe(sentence.with("tallies", cancelled)));
    }
    for (tally, worth) in tallies.iter().zip(&parts.worth) {
        if !matches!(worth, Quantity::Fixed(0 | 1)) {
            let sentence = Phrase::new("part-worth").with("tally", tally);
            sentences.push(sentence.with("worth", worth.describe()));
        }
    }
    if let Some(rounds) = &parts.rounds {
        sentences.extend(describe_rounds(rounds, rules));
    }
    sentences
}

fn describe_modifier(modifier: &Modifier, tallies: &[Term]) -> Phrase {
    let sentence = match (modifier.effect, modifier.sign > 0) {
        (Effect::Dice, true) => Phrase::new("part-add-dice"),
        (Effect::Dice, false) => Phrase::new("part-remove-dice"),
        (Effect::Cap, _) => Phrase::new("part-cap-dice"),
        (Effect::Bonus(tally), true) => Phrase::new("part-add").with("tally", &tallies[tally]),
        (Effect::Bonus(tally), false) => {
            Phrase::new("part-subtract").with("tally", &tallies[tally])
        }
        (Effect::Shift, true) => Phrase::new("part-shift-right"),
        (Effect::Shift, false) => Phrase::new("part-shift-left"),
    };
    let sentence = sentence.with("amount", modifier.amount.describe());
    let sentence = for_piece(sentence, modifier.piece.as_ref());
    modifier.guards.describe(sentence)
}

fn describe_selection(sentence: Phrase, selection: &Selection, is_chosen: bool) -> Phrase {
    let dice = match &selection.faces[..] {
        [] if is_chosen => Phrase::new("part-any-dice"),
        [] => Phrase::new("part-idle-dice"),
        faces => Phrase::new("part-faces").with("faces", faces.to_vec()),
    };
    let mut sentence = sentence.with("dice", dice);
    if let Some(up_to) = &selection.up_to {
        let limited = Phrase::new("part-up-to").with("rule", sentence);
        sentence = limited.with("count", up_to.describe());
    }
    let sentence = for_piece(sentence, selection.piece.as_ref());
    selection.guards.describe(sentence)
}

fn describe_chart(lookup: &Lookup, tallies: &[Term]) -> Phrase {
    let sentence = match lookup.by {
        By::Ratio => Phrase::new("part-chart-ratio"),
        By::Difference => Phrase::new("part-chart-difference"),
        By::Value => Phrase::new("part-chart-value"),
    };
    let sentence = sentence.with("of", &lookup.of.term);
    sentence.with("tally", &tallies[lookup.row])
}

fn describe_rounds(rounds: &Rounds, rules: &Rules) -> Vec<Phrase> {
    let mut sentences = vec![match rounds.limit {
        Some(limit) => Phrase::new("part-limited-rounds").with("count", limit),
        None => Phrase::new("part-rounds"),
    }];
    let order = rounds.loss_order.iter();
    let order: Vec<&Term> = order.map(|&it| &rules.sheet.pieces[it].term).collect();
    if order.len() > 1 {
        let sentence = match rounds.choose_losses {
            true => Phrase::new("part-chosen-losses"),
            false => Phrase::new("part-loss-order"),
        };
        sentences.push(sentence.with("pieces", order));
    }
    sentences.extend(rounds.retreat.then(|| Phrase::new("part-retreat")));
    sentences
}
