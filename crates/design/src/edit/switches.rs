//! The editor's switches.

use splatter_core::Side;

use super::part::{List, Part};
use super::quantities::QuantityField;
use crate::file::{ColumnBy, GameFile, Quantity, Reroll, Verdict};
use crate::limits;

/// The `limit` of a battle of rounds, when it is first given one.
const FIRST_ROUND_LIMIT: u32 = 3;

/// Something that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Switch {
    /// A part's art is drawn hollow.
    Outline(Part),
    /// The tally at this index counts hits on the enemy.
    Loss(usize),
    /// Players may reroll any dice. Switched off, it remembers its conditions.
    Rerolls,
    /// Only the attacker rolls. The draft remembers what belongs to the other number of sides.
    OneSided,
    /// The throw has a verdict. Switched off, it remembers how it was decided.
    Verdict,
    /// A contest is a morale throw.
    Morale,
    /// This side may have no dice.
    MayBeEmpty(Side),
    /// The piece at this index does not count towards the most dice on a side.
    ExemptFromMax(usize),
    /// The next battle keeps this choice or number.
    Lasting(Part),
    /// The numbered die at this index has spots.
    Pips(usize),
    /// The number at this index is a strength.
    Decimals(usize),
    /// A quantity is looked up by its number or its count.
    Lookup(QuantityField),
    /// The player chooses the dice for the reroll at this index.
    Ask(usize),
    /// The follow-up at this index counts the enemy's tally.
    OfEnemy(usize),
    /// The defender rolls on the chart too.
    EachSide,
    /// An attack below the chart's first column is forbidden.
    ForbidBelow,
    /// The chart's ratios run on past its ends.
    RunsOn,
    /// Owners choose their losses.
    ChooseLosses,
    /// The attacker may retreat.
    Retreat,
    /// The rounds stop at a limit.
    RoundLimit,
}

impl GameFile {
    /// Whether a switch means anything as the file stands.
    pub fn has_switch(&self, switch: Switch) -> bool {
        self.read_switch(switch).is_some()
    }

    /// False too if the file has no such switch.
    pub fn is_on(&self, switch: Switch) -> bool {
        self.read_switch(switch).unwrap_or(false)
    }

    /// Turns a switch on or off.
    pub fn set_switch(&mut self, switch: Switch, on: bool) {
        if self.read_switch(switch) == Some(!on) {
            self.store_switch(switch, on);
        }
    }

    fn read_switch(&self, switch: Switch) -> Option<bool> {
        Some(match switch {
            Switch::Outline(part) => self.term(part)?.outline,
            Switch::Loss(tally) => self.pool()?.tallies.get(tally)?.loss,
            Switch::Rerolls => self
                .pool()
                .filter(|pool| pool.rerolls.is_empty())?
                .reroll
                .is_some(),
            Switch::OneSided => self.pool()?.is_one_sided(),
            Switch::Verdict => {
                let pool = self.pool().filter(|pool| !pool.is_fought_in_rounds())?;
                pool.has_verdict()
            }
            Switch::Morale => self.contest()?.breaks_at.is_some(),
            Switch::MayBeEmpty(_) | Switch::OfEnemy(_) | Switch::EachSide
                if !self.has_two_sides() =>
            {
                return None;
            }
            Switch::MayBeEmpty(side) => self.pool()?.may_be_empty.contains(&side.into()),
            Switch::ExemptFromMax(piece) => self.pool()?.pieces.get(piece)?.exempt_from_max,
            Switch::Lasting(Part {
                list: List::Choices,
                index,
            }) => self.pool()?.choices.get(index)?.lasting,
            Switch::Lasting(Part {
                list: List::Numbers,
                index,
            }) => self.pool()?.numbers.get(index)?.lasting,
            Switch::Lasting(_) => return None,
            Switch::Pips(die) => {
                self.pool()?
                    .dice
                    .get(die)
                    .filter(|die| die.numbers().is_some())?
                    .pips
            }
            Switch::Decimals(number) => self.pool()?.numbers.get(number)?.decimals,
            Switch::Lookup(field) => match self.quantity(field)?? {
                Quantity::Fixed(_) => return None,
                Quantity::Named(_) => false,
                Quantity::Lookup(_) => true,
            },
            Switch::Ask(reroll) => self.pool()?.rerolls.get(reroll)?.ask,
            Switch::OfEnemy(throw) => self.pool()?.follow_ups.get(throw)?.of_enemy,
            Switch::EachSide => self.chart()?.each_side,
            Switch::ForbidBelow => self.chart()?.forbid_below,
            Switch::RunsOn => {
                self.chart()
                    .filter(|chart| chart.by == ColumnBy::Ratio)?
                    .runs_on
            }
            Switch::ChooseLosses => self.pool()?.rounds.as_ref()?.choose_losses,
            Switch::Retreat => self.pool()?.rounds.as_ref()?.retreat,
            Switch::RoundLimit => self.pool()?.rounds.as_ref()?.limit.is_some(),
        })
    }

    /// The switch exists, so its indexes are in range.
    fn store_switch(&mut self, switch: Switch, on: bool) -> Option<()> {
        match switch {
            Switch::Outline(part) => self.term_mut(part)?.outline = on,
            Switch::Loss(tally) => self.pool_mut()?.tallies.get_mut(tally)?.loss = on,
            Switch::Rerolls => self.pool_mut()?.reroll = on.then_some(Reroll::Any),
            Switch::OneSided => self.pool_mut()?.sides = Some(if on { 1 } else { 2 }),
            Switch::Verdict => {
                let pool = self.pool_mut()?;
                let first_tally = pool.tallies.first()?.term.id.clone();
                let verdict = pool.verdict.get_or_insert_with(|| Verdict {
                    score: vec![first_tally],
                    ..Verdict::default()
                });
                verdict.off = !on;
            }
            Switch::Morale => self.contest_mut()?.breaks_at = on.then_some(limits::BREAKS_AT.min),
            Switch::MayBeEmpty(side) => {
                let sides = &mut self.pool_mut()?.may_be_empty;
                sides.retain(|other| *other != side.into());
                if on {
                    sides.push(side.into());
                }
            }
            Switch::ExemptFromMax(piece) => self.pool_mut()?.pieces[piece].exempt_from_max = on,
            Switch::Lasting(Part {
                list: List::Choices,
                index,
            }) => self.pool_mut()?.choices[index].lasting = on,
            Switch::Lasting(number) => self.pool_mut()?.numbers[number.index].lasting = on,
            Switch::Pips(die) => self.pool_mut()?.dice[die].pips = on,
            Switch::Decimals(number) => {
                let number = &mut self.pool_mut()?.numbers[number];
                number.decimals = on;
                (number.min, number.max, number.default) = (None, None, None);
            }
            Switch::Lookup(field) => self.set_lookup(field, on)?,
            Switch::Ask(reroll) => self.pool_mut()?.rerolls[reroll].ask = on,
            Switch::OfEnemy(throw) => self.pool_mut()?.follow_ups[throw].of_enemy = on,
            Switch::EachSide => self.pool_mut()?.set_each_side(on)?,
            Switch::ForbidBelow => self.chart_mut()?.forbid_below = on,
            Switch::RunsOn => self.chart_mut()?.runs_on = on,
            Switch::ChooseLosses => self.pool_mut()?.rounds.as_mut()?.choose_losses = on,
            Switch::Retreat => self.pool_mut()?.rounds.as_mut()?.retreat = on,
            Switch::RoundLimit => {
                self.pool_mut()?.rounds.as_mut()?.limit = on.then_some(FIRST_ROUND_LIMIT);
            }
        }
        Some(())
    }
}
