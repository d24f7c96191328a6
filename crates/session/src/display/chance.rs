//! The chance of winning while a battle is being fought.

use splatter_core::{Outlook, Phrase, Report, Side, Stage, Wins};
use splatter_i18n::{Translator, msg};

use super::names::Armies;
use super::odds::{chance_of, mean_labels, rounded_mean, shown_verdicts};
use crate::session::{OddsState, Phase, Session};

/// The chances in a line, or in a game with no winner, the hits to expect.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ChanceLine {
    /// The words at either end, with the side that each is about.
    pub labels: Vec<(Option<Side>, String)>,
    /// The attacker's and the defender's share of a bar, in thousandths.
    pub shares: Option<[u32; 2]>,
}

/// Whether an outlook is of a game that has a winner.
pub(super) fn has_winner(outlook: &Outlook) -> bool {
    outlook.wins.attacker + outlook.wins.defender > 0.0
}

/// The line at one moment of the clock. It follows the dice that have been counted, and then the answer that is picked.
/// None once the battle is over, or while the odds are hidden.
pub fn chance_line(t: Translator, session: &Session, clock: u32) -> Option<ChanceLine> {
    let battle = session.battle().filter(|_| session.settings().odds)?;
    let report = battle.saved.record.report();
    if session.phase() != Phase::Rolling {
        report.question.as_ref()?;
        let hint = match session.is_advising() {
            true => msg!("ui.working"),
            false => msg!("ui.too-many-outcomes"),
        };
        return Some(match session.outlook() {
            Some(outlook) => of_outlook(t, report, outlook),
            None => of_phrases(t, &[(None, hint)]),
        });
    }

    let counted = session.moments().iter().rfind(|moment| {
        matches!(moment.stage, Stage::AfterTurn(turn) if battle.timeline.has_counted_turn(turn, clock))
    });
    match (counted, session.outlook_before(), session.odds()) {
        (Some(moment), ..) => Some(of_wins(t, report, &moment.wins, &[])),
        (_, Some(outlook), _) => Some(of_outlook(t, report, outlook)),
        // A correction throws dice too, but the muster's odds know nothing of those that were seen already.
        (.., OddsState::Known(odds)) if battle.saved.steps == 0 => {
            Some(match odds.verdicts.is_empty() {
                true => of_phrases(t, &mean_labels(t, odds)),
                false => of_wins(t, report, &odds.wins, &shown_verdicts(odds)),
            })
        }
        _ => None,
    }
}

fn of_phrases(t: Translator, labels: &[(Option<Side>, Phrase)]) -> ChanceLine {
    let labels = labels.iter().map(|(side, label)| (*side, t.format(label)));
    ChanceLine {
        labels: labels.collect(),
        shares: None,
    }
}

fn of_outlook(t: Translator, report: &Report, outlook: &Outlook) -> ChanceLine {
    if has_winner(outlook) {
        return of_wins(t, report, &outlook.wins, &[]);
    }
    let hitters = Side::BOTH
        .into_iter()
        .filter(|side| outlook.mean_hits[*side] > 0.0);
    let label = |side: Side| {
        let mean = rounded_mean(outlook.mean_hits[side]);
        let label = match outlook.mean_hits[side.enemy()] > 0.0 {
            true => msg!("ui.side-expects", side = side, mean = mean),
            false => msg!("ui.expected-hits", mean = mean),
        };
        (Some(side), label)
    };
    of_phrases(t, &Vec::from_iter(hitters.map(label)))
}

/// `names` has the game's own words for the verdicts, where it is known to have any.
fn of_wins(
    t: Translator,
    report: &Report,
    wins: &Wins,
    names: &[(Option<Side>, Phrase)],
) -> ChanceLine {
    let armies = Armies::of_report(report);
    let label = |side: Side| {
        let own = names.iter().find(|(winner, _)| *winner == Some(side));
        let name = match own {
            Some((_, name)) => name.clone(),
            None if names.is_empty() => msg!("side", side = side),
            None => return None,
        };
        let name = t.format(&armies.name_in(name));
        Some((
            Some(side),
            format!("{name} {}", chance_of(t, wins, Some(side))),
        ))
    };
    ChanceLine {
        labels: Side::BOTH.into_iter().filter_map(label).collect(),
        shares: Some(Side::BOTH.map(|side| (wins.of(Some(side)) * 1000.0) as u32)),
    }
}
