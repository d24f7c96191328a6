//! A battle as a line of the history.

use std::collections::BTreeMap;

use splatter_core::{PerSide, Phrase, Side, Term, Value};

use crate::battle::{SavedBattle, Seat};
use crate::document::BattleDocument;
use crate::key::{BattleId, CampaignId};
use crate::value::fingerprint;

/// What the list shows of a battle. Thousands of whole ones would fill a phone's memory.
#[derive(Clone, Debug, PartialEq)]
pub struct BattleSummary {
    /// Where the battle is stored.
    pub id: BattleId,
    /// Its campaign.
    pub campaign: Option<CampaignId>,
    /// When it began, in milliseconds since 1970.
    pub time: f64,
    /// Its label, or empty.
    pub label: String,
    /// Which player attacked.
    pub attacker: Seat,
    /// Who won, if anyone has.
    pub winner: Option<Side>,
    /// Its result. None while it is unfinished.
    pub verdict: Option<Phrase>,
    /// Whether that is a cell of a chart, which may be about either side.
    pub is_chart_result: bool,
    /// The name of its game.
    pub game: Phrase,
    /// The names that its game gives the sides.
    pub armies: Option<PerSide<Term>>,
    /// Whether the players have left it unfinished for good.
    pub abandoned: bool,
    /// Whether this result is by today's rules, which differ for this battle. A summary that was made
    /// with no replay has the stored result instead, and so says false.
    pub differs_from_stored_outcome: bool,
}

impl From<SavedBattle> for BattleSummary {
    fn from(battle: SavedBattle) -> BattleSummary {
        let game = battle.game();
        let report = battle.record.report();
        BattleSummary {
            game: game.variant().unwrap_or(game.name()).into(),
            armies: game.armies().cloned(),
            winner: report.winner,
            verdict: report.verdict.clone(),
            is_chart_result: report
                .result
                .as_ref()
                .is_some_and(|result| report.verdict == Some(result.into())),
            abandoned: battle.abandoned,
            differs_from_stored_outcome: battle.differs_from_stored_outcome(),
            id: battle.id,
            campaign: battle.campaign,
            time: battle.time,
            label: battle.label,
            attacker: battle.attacker,
        }
    }
}

/// A cache of summaries by stored verdict, which avoids replaying most battles.
///
/// Only a replay can put a verdict into words, but even a long history has few different verdicts.
#[derive(Default)]
pub(crate) struct KnownVerdicts(BTreeMap<u128, BattleSummary>);

impl KnownVerdicts {
    /// The same for two battles whose verdicts read the same, and whose records this release can both read.
    pub(crate) fn key(document: &BattleDocument) -> Option<u128> {
        let outcome = document.outcome.as_ref()?;
        let record = &document.record;
        Some(fingerprint(&Value::List(vec![
            record.get("format")?.clone(),
            record.get("revision")?.clone(),
            record.get("battle")?.get("game")?.clone(),
            document.rules.as_deref().into(),
            outcome.winner().map(Side::id).into(),
            outcome.verdict.as_str().into(),
        ])))
    }

    pub(crate) fn learn(&mut self, key: u128, summary: &BattleSummary) {
        if !summary.differs_from_stored_outcome {
            self.0.insert(key, summary.clone());
        }
    }

    pub(crate) fn summarise(
        &self,
        id: &BattleId,
        document: BattleDocument,
    ) -> Option<BattleSummary> {
        let alike = self.0.get(&KnownVerdicts::key(&document)?)?;
        Some(BattleSummary {
            id: id.clone(),
            campaign: document.campaign,
            time: document.time,
            label: document.label,
            attacker: document.attacker,
            ..alike.clone()
        })
    }
}
