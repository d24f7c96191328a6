//! The odds in words.

use splatter_core::{Amount, Distribution, Odds, Phrase, Side, Wins};
use splatter_i18n::{Translator, msg};

use crate::OddsState;

/// The words in the middle of the odds bar.
pub fn odds_hint(odds: &OddsState) -> Phrase {
    match odds {
        OddsState::None => msg!("ui.no-odds-yet"),
        OddsState::Known(_) => msg!("ui.exact-odds"),
        OddsState::Working => msg!("ui.working"),
        OddsState::TooCostly => msg!("ui.too-many-outcomes"),
    }
}

/// What a cell of the grid of throws shows for its winner.
pub fn grid_mark(winner: Option<Side>) -> Phrase {
    match winner {
        Some(side) => msg!("ui.initial", side = side),
        None => msg!("ui.no-initial"),
    }
}

/// What each mark in the grid of throws stands for.
pub fn grid_legend(odds: &Odds) -> Vec<(Option<Side>, Phrase)> {
    let entry = |(winner, verdict): (Option<Side>, Phrase)| {
        let meaning = match winner {
            // A side's name is enough beside its chance, but does not explain its initial.
            Some(side) if verdict.code() == "side" => msg!("ui.side-wins", side = side),
            // The initial is the winner's, and "Defender runs" names the loser.
            Some(side) if verdict.code() == "runs" => msg!("ui.wins-by-rout", side = side),
            _ => verdict,
        };
        (
            winner,
            msg!("ui.legend", mark = grid_mark(winner), meaning = meaning),
        )
    };
    shown_verdicts(odds).into_iter().map(entry).collect()
}

/// The chance of one verdict, in percent.
pub fn chance_of(t: Translator, wins: &Wins, winner: Option<Side>) -> String {
    let verdicts = [Some(Side::Attacker), Some(Side::Defender), None];
    let others = verdicts.into_iter().filter(|other| *other != winner);
    t.percent(wins.of(winner), others.map(|other| wins.of(other)).sum())
}

/// The verdicts to show. A tie that cannot happen is not worth its room.
pub fn shown_verdicts(odds: &Odds) -> Vec<(Option<Side>, Phrase)> {
    let shows_tie = odds.wins.none > 0.0 || odds.verdicts.len() < 3;
    let verdicts = odds.verdicts.iter();
    verdicts
        .filter(|(winner, _)| winner.is_some() || shows_tie)
        .cloned()
        .collect()
}

/// A mean, which is never negative, to one decimal place.
pub fn rounded_mean(mean: f64) -> Amount {
    Amount::from_thousandths((mean * 10.0 + 0.5) as i64 * 100)
}

/// For a game with no winner: the mean hits of each side, or a lone side's first tallies.
pub fn mean_labels(odds: &Odds) -> Vec<(Option<Side>, Phrase)> {
    let label = |what: Phrase, distribution: &Distribution| {
        msg!(
            "ui.about-so-many",
            what = what,
            mean = rounded_mean(distribution.mean())
        )
    };
    let hits = Side::BOTH.into_iter().map(|side| {
        let hits = odds.hits[side].as_ref()?;
        Some((Some(side), label(msg!("side", side = side), hits)))
    });
    hits.collect::<Option<Vec<_>>>().unwrap_or_else(|| {
        let tallies = odds.tallies.attacker.iter().take(2);
        tallies
            .map(|(tally, distribution)| (None, label(tally.into(), distribution)))
            .collect()
    })
}
