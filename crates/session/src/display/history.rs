//! What the history says of a saved battle.

use splatter_core::{Arg, Phrase, Side};
use splatter_i18n::msg;
use splatter_logbook::{Arrival, BattleSummary, Campaign, SavedBattle};

use super::names::player_name;
use super::verdict::{hits_in, with_readable_score};

/// A battle's verdict in the list. In a campaign, it names the player whom the verdict is about.
pub fn history_verdict(battle: &BattleSummary, campaign: Option<&Campaign>) -> Phrase {
    let verdict = match &battle.verdict {
        Some(verdict) => hits_in(verdict).unwrap_or_else(|| with_readable_score(verdict)),
        None if battle.abandoned => return msg!("ui.abandoned"),
        None => return msg!("ui.unfinished"),
    };
    match subject(&verdict, battle.winner) {
        _ if battle.is_chart_result && campaign.is_some() => {
            let name = msg!("ui.attacked", name = player_name(campaign, battle.attacker));
            msg!("ui.with-name", what = verdict, name = name)
        }
        Some(side) if campaign.is_some() => {
            let name = player_name(campaign, battle.attacker.of(side));
            msg!("ui.with-name", what = verdict, name = name)
        }
        _ => verdict,
    }
}

/// The side that a verdict is about, which is the loser in "Attacker runs" and in "Intercepted".
fn subject(verdict: &Phrase, winner: Option<Side>) -> Option<Side> {
    match verdict.arg("side") {
        Some(Arg::Side(side)) => Some(*side),
        // These tell how the attacker's attempt went. A game's own word for a failure is a "name".
        _ if winner.is_some() || matches!(verdict.code(), "not-raided" | "failure" | "name") => {
            Some(Side::Attacker)
        }
        _ => None,
    }
}

/// What a reader of a saved battle should know before its dice.
pub fn battle_notes(battle: &SavedBattle) -> Vec<Phrase> {
    let mut notes = Vec::new();
    if battle.abandoned {
        notes.push(msg!("ui.was-abandoned"));
    }
    if let Some(stored) = &battle.outcome
        && battle.differs_from_stored_outcome()
    {
        let winner = match stored.winner() {
            Some(side) => msg!("ui.stored-winner", side = side),
            None => msg!("ui.stored-no-winner"),
        };
        let first = stored.winner().unwrap_or(Side::Attacker);
        let outcome = match (stored.score(first), stored.score(first.enemy())) {
            (Some(score), Some(against)) => {
                msg!(
                    "ui.stored-scores",
                    winner = winner,
                    score = score,
                    against = against
                )
            }
            (Some(score), None) | (None, Some(score)) => {
                msg!("ui.stored-score", winner = winner, score = score)
            }
            (None, None) => winner,
        };
        notes.push(msg!("ui.stored-outcome", outcome = outcome));
    }
    notes
}

/// What opening a link has done to a battle that was here already.
pub fn arrival_note(arrival: &Arrival) -> Option<Phrase> {
    Some(match arrival {
        Arrival::Unknown => return None,
        Arrival::Same => msg!("ui.link-known"),
        Arrival::Older => msg!("ui.link-older"),
        Arrival::CarriedForward => msg!("ui.link-carried"),
        Arrival::Diverged(_) => msg!("ui.link-diverged"),
    })
}
