//! The editor's switches.

use super::part::Part;
use crate::file::{GameFile, Reroll, Ties, Verdict};
use crate::limits;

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
}

impl GameFile {
    /// False too if the file has no such switch.
    pub fn is_on(&self, switch: Switch) -> bool {
        self.read_switch(switch).unwrap_or(false)
    }

    /// Turns a switch on or off.
    pub fn set_switch(&mut self, switch: Switch, on: bool) {
        if self.is_on(switch) != on {
            self.store_switch(switch, on);
        }
    }

    /// Who wins a tie in a two-sided game.
    pub fn ties(&self) -> Ties {
        let ties = self.pool().and_then(|pool| pool.verdict.as_ref()?.ties);
        ties.unwrap_or(Ties::None)
    }

    /// Says who wins a tie.
    pub fn set_ties(&mut self, ties: Ties) {
        if let Some(verdict) = self.pool_mut().and_then(|pool| pool.verdict.as_mut()) {
            verdict.ties = (ties != Ties::None).then_some(ties);
        }
    }

    fn read_switch(&self, switch: Switch) -> Option<bool> {
        Some(match switch {
            Switch::Outline(part) => self.term(part)?.outline,
            Switch::Loss(tally) => self.pool()?.tallies.get(tally)?.loss,
            Switch::Rerolls => self.pool()?.reroll.is_some(),
            Switch::OneSided => self.pool()?.is_one_sided(),
            Switch::Verdict => !self.pool()?.verdict.as_ref()?.off,
            Switch::Morale => self.contest()?.breaks_at.is_some(),
        })
    }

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
        }
        Some(())
    }
}
