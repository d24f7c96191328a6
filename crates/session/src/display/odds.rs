//! The odds in words.

use splatter_core::{Amount, Distribution, Odds, Phrase, Sheet, Side, Term, Wins};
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

/// One of the chances of a chart's `results`, in percent.
pub(super) fn percent_among(t: Translator, chance: f64, results: &[(Term, f64)]) -> String {
    let possible = results.iter().filter(|(_, chance)| *chance > 0.0).count();
    let is_certain = chance > 0.0 && possible == 1;
    t.percent(chance, if is_certain { 0.0 } else { 1.0 })
}

/// A mean to one decimal place.
pub fn rounded_mean(mean: f64) -> Amount {
    Amount::from_thousandths((mean * 10.0).round() as i64 * 100)
}

/// For a game with no winner: a chart's likeliest results, or the mean hits of the sides that can deal any, or
/// else the attacker's first tallies.
pub fn mean_labels(t: Translator, odds: &Odds) -> Vec<(Option<Side>, Phrase)> {
    let label = |what: Phrase, distribution: &Distribution| {
        msg!(
            "ui.about-so-many",
            what = what,
            mean = rounded_mean(distribution.mean())
        )
    };
    if !odds.results.attacker.is_empty() {
        return likeliest_results(t, odds);
    }
    let of_side = |side: Side, hits| (Some(side), label(msg!("side", side = side), hits));
    match (&odds.hits.attacker, &odds.hits.defender) {
        (Some(attacker), Some(defender)) => vec![
            of_side(Side::Attacker, attacker),
            of_side(Side::Defender, defender),
        ],
        (None, Some(hits)) => vec![of_side(Side::Defender, hits)],
        // Only the attacker hits, and there is a defender to take it.
        (Some(hits), None) if !odds.tallies.defender.is_empty() => {
            let chance = |is_hit: bool| {
                let fitting = hits.iter().filter(|(count, _)| (*count > 0) == is_hit);
                fitting.map(|(_, chance)| chance).sum()
            };
            let any = msg!(
                "ui.any-hit",
                chance = t.percent(chance(true), chance(false))
            );
            vec![
                (Some(Side::Attacker), label(msg!("ui.hits"), hits)),
                (None, any),
            ]
        }
        _ => {
            let tallies = odds.tallies.attacker.iter().take(2);
            tallies
                .map(|(tally, distribution)| (None, label(tally.into(), distribution)))
                .collect()
        }
    }
}

/// Each side's likeliest result, or a lone side's two likeliest.
fn likeliest_results(t: Translator, odds: &Odds) -> Vec<(Option<Side>, Phrase)> {
    let is_alone = odds.results.defender.is_empty();
    let mut labels = Vec::new();
    let mut taken = None;
    for side in [
        Side::Attacker,
        if is_alone {
            Side::Attacker
        } else {
            Side::Defender
        },
    ] {
        let results = &odds.results[side];
        let mut best = (None, 0.0);
        for (result, chance) in results {
            if *chance > best.1 && Some(result) != taken {
                best = (Some(result), *chance);
            }
        }
        if let (Some(result), chance) = best {
            let chance = percent_among(t, chance, results);
            let label = msg!("ui.result-chance", result = result, chance = chance);
            labels.push(((!is_alone).then_some(side), label));
            taken = is_alone.then_some(result);
        }
    }
    labels
}

/// How one side's hits, or one of its tallies, may come out.
#[derive(Clone, Debug, PartialEq)]
pub struct Spread {
    /// Whose it is.
    pub side: Side,
    /// The tally. None for all the hits that the side deals.
    pub tally: Option<Term>,
    /// Its chances.
    pub distribution: Distribution,
}

/// What to draw charts of, in rows: a tally that both sides have is one row. The hits come first, where they are
/// all that one side's attack comes to or no tally has them.
pub fn spreads(odds: &Odds, sheet: &Sheet) -> Vec<Vec<Spread>> {
    let has_one_hitter =
        sheet.sides.len() == 2 && odds.hits.attacker.is_some() != odds.hits.defender.is_some();
    let row = |tally: Option<&Term>| -> Vec<Spread> {
        let spread = |side: Side| {
            let mut tallies = odds.tallies[side].iter();
            let distribution = match tally {
                Some(tally) => &tallies.find(|(own, _)| own == tally)?.1,
                None => odds.hits[side].as_ref().filter(|hits| {
                    (has_one_hitter || sheet.has_rounds) && tallies.all(|(_, own)| own != *hits)
                })?,
            };
            Some(Spread {
                side,
                tally: tally.cloned(),
                distribution: distribution.clone(),
            })
        };
        sheet.sides.iter().copied().filter_map(spread).collect()
    };
    // A chart's results say all that its row does.
    let row_tally = sheet
        .chart
        .as_ref()
        .map(|chart| &sheet.tallies[chart.row_tally]);
    let tallies = sheet
        .tallies
        .iter()
        .filter(|tally| Some(*tally) != row_tally);
    let rows = [None].into_iter().chain(tallies.map(Some));
    rows.map(row).filter(|row| !row.is_empty()).collect()
}
