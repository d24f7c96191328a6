//! What to do when two values want the same key: one that is stored, and one from a throw, a retry
//! or an import. Nothing that a user would miss is ever replaced.

use splatter_core::{Side, Value};

use crate::battle::SavedBattle;
use crate::document::BattleDocument;
use crate::key::SUFFIX_MARK;
use crate::value::{fingerprint, is_same, items, members};

/// How one copy of a battle stands to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Same,
    Ahead,
    Behind,
    Diverged,
}

pub(crate) fn progress(copy: &BattleDocument, other: &BattleDocument) -> Progress {
    if is_same(&copy.record, &other.record) && copy.rules == other.rules {
        Progress::Same
    } else if continues(copy, other) {
        Progress::Ahead
    } else if continues(other, copy) {
        Progress::Behind
    } else {
        Progress::Diverged
    }
}

impl SavedBattle {
    /// Whether this has every face of another copy of the battle, and has got at least as far.
    pub fn continues(&self, earlier: &SavedBattle) -> bool {
        let [this, earlier] = [self, earlier].map(BattleDocument::of);
        matches!(progress(&this, &earlier), Progress::Same | Progress::Ahead)
    }
}

/// Whether `later` was played on from `earlier`.
fn continues(later: &BattleDocument, earlier: &BattleDocument) -> bool {
    let keeps_throws = |from: &Value, to: &Value| {
        Side::BOTH.iter().all(|side| {
            let [from, to] = [from, to].map(|record| record.get("throws")?.get(side.id()));
            from.map_or(&[][..], members).iter().all(|(name, faces)| {
                items(to.and_then(|to| to.get(name))).starts_with(items(Some(faces)))
            })
        })
    };
    let keeps_answers = || {
        let given = items(later.record.get("answers"));
        let before = items(earlier.record.get("answers"));
        before.iter().all(|answer| given.contains(answer))
    };
    // A correction can drop answers, and a line of the checklist can be chosen again.
    let is_corrected = later.record.get("corrected").is_some();
    let keeps_choices = || {
        final_answers(&later.record).starts_with(&final_answers(&earlier.record))
            && (keeps_answers() || keeps_throws(&later.record, &earlier.record))
    };
    earlier.steps < later.steps
        && (keeps_throws(&earlier.record, &later.record) || corrects(later, earlier))
        && (is_corrected || keeps_choices())
}

/// The answers that cannot be taken back, in order: losses, and whether to fight on.
fn final_answers(record: &Value) -> Vec<&Value> {
    let is_final = |answer: &&Value| {
        let question = answer.get("question").and_then(Value::as_str);
        !matches!(question, Some("reroll" | "rout" | "rest"))
    };
    items(record.get("answers"))
        .iter()
        .filter(is_final)
        .collect()
}

/// A correction can hand dice from one piece to another, and each step can change one face of real dice.
fn corrects(later: &BattleDocument, earlier: &BattleDocument) -> bool {
    let changes = match later.record.get("realDice") {
        Some(_) => (later.steps - earlier.steps) as usize,
        None => 0,
    };
    let lost = |side: &Side| {
        let mut kept = faces(&later.record, *side);
        let mut lost = faces(&earlier.record, *side);
        lost.retain(|face| {
            let index = kept.iter().position(|other| other == face);
            index.map(|index| kept.swap_remove(index)).is_none()
        });
        lost.len()
    };
    later.record.get("corrected").is_some() && Side::BOTH.iter().map(lost).sum::<usize>() <= changes
}

/// Every face that a side has thrown.
fn faces(record: &Value, side: Side) -> Vec<&Value> {
    let logs = record
        .get("throws")
        .and_then(|throws| throws.get(side.id()));
    let logs = logs.map_or(&[][..], members).iter();
    logs.flat_map(|(_, faces)| items(Some(faces))).collect()
}

/// `battle`, with the label, the names and the campaign of `other` where it has none.
pub(crate) fn with_missing_details(
    mut battle: BattleDocument,
    other: &BattleDocument,
) -> BattleDocument {
    if battle.label.is_empty() {
        battle.label.clone_from(&other.label);
    }
    battle.players = battle.players.or(|side| other.players.of(side));
    if battle.campaign.is_none() && other.campaign.is_some() {
        battle.campaign.clone_from(&other.campaign);
        battle.attacker = other.attacker;
    }
    battle
}

/// The key for a value whose own key is taken. It depends only on the two, so that trying again makes
/// no third copy.
pub(crate) fn second_copy_key(key: &str, value: &Value) -> String {
    let original = key.split(SUFFIX_MARK).next().unwrap_or(key);
    format!("{original}{SUFFIX_MARK}{:08x}", fingerprint(value) as u32)
}
