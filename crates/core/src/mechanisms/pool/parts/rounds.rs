//! Plays a battle round after round, with the choices between them.

use super::exchange::{self, Exchange};
use super::{MAX_ROUNDS, Parts, Rounds, Stop, odds};
use crate::dice::face_log::MAX_LOGS;
use crate::mechanisms::pool::Forces;
use crate::mechanisms::pool::effect::counted;
use crate::odds::budget::{self, Budget, FULL_BUDGET};
use crate::play::context::{PlayContext, too_long_to_play};
use crate::play::question::{Answer, CASUALTY, Offer, Question, ROUND, UNIT};
use crate::play::report::{Loss, Report, Round, SideReport, Task};
use crate::prelude::*;

const USUAL: &str = "usual";
const ALWAYS: &str = "always";
const END: &str = "end";
pub(super) const RETREAT: &str = "retreat";

struct Fight<'a> {
    parts: &'a Parts,
    rounds: &'a Rounds,
    start: &'a Forces,
    /// What is left.
    forces: Forces,
    context: &'a mut PlayContext,
    report: &'a mut Report,
    /// Whether each side is still asked about its losses.
    chooses_losses: PerSide<bool>,
    /// Whether the attacker is still asked about going on.
    may_retreat: bool,
    /// Whether these forces are known to be able to hit.
    can_hit: bool,
    /// The budget for all of the battle's stalemate checks.
    budget: Budget,
    /// Where play has got to, which advice needs if it stops for a question.
    stop: Stop,
}

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    WipedOut,
    Retreat,
    Limit,
    Stalemate,
}

pub(super) fn units(forces: &Forces, side: Side) -> u32 {
    forces.counts[side].iter().sum()
}

impl Forces {
    /// The index of the piece that an answer about a casualty names.
    pub(super) fn piece_named_by(&self, answer: &Answer) -> Option<usize> {
        let mut pieces = self.rules.sheet.pieces.iter();
        pieces.position(|piece| Some(piece.term.id()) == answer.unit.as_deref())
    }
}

impl Rounds {
    /// Takes `losses` off `counts` as default play does.
    pub(super) fn lose(&self, counts: &mut [u32], mut losses: u32) {
        for &index in &self.loss_order {
            let lost = losses.min(counts[index]);
            counts[index] -= lost;
            losses -= lost;
        }
    }

    /// The winner of a battle that ends without a retreat, given the pieces that each side has `left`.
    pub(super) fn winner(&self, left: PerSide<u32>) -> Option<Side> {
        match (left.attacker, left.defender) {
            (0, 0) => None,
            (0, _) => Some(Side::Defender),
            (_, 0) => Some(Side::Attacker),
            _ => self.undecided,
        }
    }
}

pub(super) fn play(
    parts: &Parts,
    rounds: &Rounds,
    forces: &Forces,
    context: &mut PlayContext,
    report: &mut Report,
) -> Result<Option<(Forces, Stop)>> {
    let mut fight = Fight {
        parts,
        rounds,
        start: forces,
        forces: forces.clone(),
        context,
        report,
        chooses_losses: PerSide::from_fn(|_| rounds.choose_losses),
        may_retreat: rounds.retreat,
        can_hit: false,
        budget: Budget::new(FULL_BUDGET / 10),
        stop: Stop::BetweenRounds(PerSide::default()),
    };
    fight.report.forces = PerSide::from_fn(|side| fight.left(side));
    fight.report.sides = Side::BOTH.map(SideReport::new).into();
    let ending = fight.fight()?;
    for side in Side::BOTH {
        fight.report.sides[side as usize].losses = fight.losses(side);
    }
    if let Some(ending) = ending {
        fight.conclude(ending);
    }
    Ok(fight
        .report
        .question
        .is_some()
        .then_some((fight.forces, fight.stop)))
}

impl Fight<'_> {
    /// None if play stops for a question, or for real dice.
    fn fight(&mut self) -> Result<Option<Ending>> {
        for round in 0..MAX_ROUNDS {
            let exchange = exchange::play(self.parts, &self.forces, round, self.context)?;
            let logs = &self.context.face_source.logs;
            if logs.attacker.0.len().max(logs.defender.0.len()) > MAX_LOGS {
                break;
            }
            self.stop = exchange
                .stop()
                .unwrap_or(Stop::BetweenRounds(PerSide::default()));
            let Some(hits) = self.add_exchange(exchange) else {
                return Ok(None);
            };
            if !self.take_hits(hits)? {
                return Ok(None);
            }
            if Side::BOTH
                .iter()
                .any(|&side| units(&self.forces, side) == 0)
            {
                return Ok(Some(Ending::WipedOut));
            }
            if self.rounds.limit == Some(round + 1) {
                return Ok(Some(Ending::Limit));
            }
            if self.is_stalemate(hits) {
                return Ok(Some(Ending::Stalemate));
            }
            if self.may_retreat {
                match self.ask(round_question(round))?.as_deref() {
                    None => return Ok(None),
                    Some(RETREAT) => return Ok(Some(Ending::Retreat)),
                    Some(END) => {
                        self.may_retreat = false;
                        self.chooses_losses = PerSide::default();
                    }
                    Some(_) => {}
                }
            }
        }
        Err(too_long_to_play())
    }

    /// The answer's choice. With none, the question is left open in the report.
    fn ask(&mut self, question: Question) -> Result<Option<String>> {
        let answer = self.context.ask(&question)?;
        self.report.question = answer.is_none().then_some(question);
        Ok(answer.map(|answer| answer.choice))
    }

    /// Adds a round's dice to the report. Returns its hits, if it got that far.
    fn add_exchange(&mut self, exchange: Exchange) -> Option<PerSide<u32>> {
        let hits = PerSide::from_fn(|side| {
            let dealt = exchange.sides[side as usize].hits.unwrap_or(0);
            dealt.min(units(&self.forces, side.enemy())) * u32::from(exchange.is_over)
        });
        for (all, mut round) in self.report.sides.iter_mut().zip(exchange.sides) {
            for (bonus, earlier) in round.bonuses.iter_mut().zip(&all.bonuses) {
                *bonus += earlier;
            }
            all.groups.append(&mut round.groups);
            round.groups = core::mem::take(&mut all.groups);
            round.hits = Some(all.hits.unwrap_or(0) + hits[round.side]);
            *all = round;
        }
        self.report.question = exchange.question;
        exchange.is_over.then_some(hits)
    }

    /// Returns whether both sides have taken all their losses.
    fn take_hits(&mut self, hits: PerSide<u32>) -> Result<bool> {
        let mut losses = PerSide::from_fn(|side| hits[side.enemy()]);
        let is_done = self.take_losses(Side::Attacker, &mut losses.attacker)?
            && self.take_losses(Side::Defender, &mut losses.defender)?;
        self.stop = Stop::BetweenRounds(losses);
        let left = PerSide::from_fn(|side| self.left(side));
        self.report.rounds.push(Round { hits, left });
        Ok(is_done)
    }

    fn take_losses(&mut self, side: Side, losses: &mut u32) -> Result<bool> {
        while self.chooses_losses[side]
            && (1..units(&self.forces, side)).contains(losses)
            && self.forces.fielded(side).count() > 1
        {
            let question = self.casualty_question(side, *losses);
            let Some(answer) = self.context.ask(&question)? else {
                self.report.question = Some(question);
                return Ok(false);
            };
            let Some(index) = self.forces.piece_named_by(&answer) else {
                self.chooses_losses[side] = answer.choice != ALWAYS;
                break;
            };
            self.forces.counts[side][index] -= 1;
            *losses -= 1;
        }
        self.rounds
            .lose(&mut self.forces.counts[side], core::mem::take(losses));
        Ok(true)
    }

    fn casualty_question(&self, side: Side, losses: u32) -> Question {
        let pieces = &self.start.rules.sheet.pieces;
        let counts = &self.forces.counts[side];
        let mut usual = counts.clone();
        self.rounds.lose(&mut usual, losses);
        let mut lost = Vec::new();
        let mut offers = Vec::new();
        for &index in self.rounds.loss_order.iter().filter(|it| counts[**it] > 0) {
            let piece = &pieces[index].term;
            if usual[index] < counts[index] {
                lost.push(counted(piece, counts[index] - usual[index]));
            }
            let label = Phrase::new("lose").with("pieces", vec![counted(piece, 1)]);
            offers.push(Offer {
                unit: Some(piece.clone()),
                ..Offer::new(UNIT, label)
            });
        }
        offers.insert(
            0,
            Offer::new(USUAL, Phrase::new("lose").with("pieces", lost)),
        );
        offers.push(Offer::new(ALWAYS, Phrase::new("always-usual-losses")));
        let prompt = Phrase::new("choose-losses").with("side", side);
        Question::new(CASUALTY, side, prompt.with("count", losses), offers)
    }

    /// Whether neither side can ever hit. If that costs too much to find out, the battle goes on.
    fn is_stalemate(&mut self, hits: PerSide<u32>) -> bool {
        if hits != PerSide::default() {
            self.can_hit = false;
            return false;
        }
        if !self.can_hit {
            let can_hit = odds::can_hit(self.parts, &self.forces, &mut self.budget);
            self.can_hit = budget::finish(Box::pin(can_hit)).unwrap_or(true);
        }
        !self.can_hit
    }

    /// How many are left of each kind of piece that a side began with.
    fn left(&self, side: Side) -> Vec<(Term, u32)> {
        let pieces = &self.start.rules.sheet.pieces;
        let left = |index: usize| (pieces[index].term.clone(), self.forces.counts[side][index]);
        self.start.fielded(side).map(left).collect()
    }

    fn losses(&self, side: Side) -> Vec<Loss> {
        let pairs = self.report.forces[side].iter().zip(self.left(side));
        let losses = pairs.map(|((_, began), (target, left))| Loss {
            target,
            count: began - left,
        });
        losses.filter(|loss| loss.count > 0).collect()
    }

    fn describe_left(&self, side: Side) -> Vec<Phrase> {
        let left = self.left(side);
        let left = left.iter().filter(|(_, count)| *count > 0);
        left.map(|(piece, count)| counted(piece, *count)).collect()
    }

    fn conclude(&mut self, ending: Ending) {
        let left = PerSide::from_fn(|side| units(&self.forces, side));
        let winner = match ending {
            Ending::Retreat => Some(Side::Defender),
            _ => self.rounds.winner(left),
        };
        let rounds = self.report.rounds.len();
        let verdict = match (ending, winner) {
            (Ending::Retreat, _) => {
                Phrase::new("retreats").with("pieces", self.describe_left(Side::Attacker))
            }
            (_, Some(side)) => Phrase::new("wins-with")
                .with("side", side)
                .with("pieces", self.describe_left(side)),
            (Ending::WipedOut, None) => Phrase::new("both-wiped-out"),
            (_, None) => Phrase::new("undecided"),
        };
        self.report.winner = winner;
        self.report.verdict = Some(verdict);
        self.report.result = self.report.sides[0].cell.clone().map(|cell| cell.result);
        self.report.remarks.push(match ending {
            Ending::Stalemate => Phrase::new("stalemate"),
            Ending::Limit => Phrase::new("last-round").with("count", rounds),
            _ => Phrase::new("after-rounds").with("count", rounds),
        });
        for side in Side::BOTH {
            self.list_losses(side);
        }
        let keeps_minimums = |side| {
            let fewest = self.start.rules.sheet.fewest(side);
            let mut counts = self.forces.counts[side].iter().zip(fewest);
            counts.all(|(count, min)| *count >= min)
        };
        if ending != Ending::WipedOut && Side::BOTH.into_iter().all(keeps_minimums) {
            let survivors = Box::new(self.forces.clone());
            self.report.survivors = Some(self.report.battle.muster().with_setup(survivors));
        }
    }

    /// Puts a side's losses in its notes and on the checklist.
    fn list_losses(&mut self, side: Side) {
        let own = &mut self.report.sides[side as usize];
        let lost = own
            .losses
            .iter()
            .map(|loss| counted(&loss.target, loss.count));
        let lost: Vec<Phrase> = lost.collect();
        if lost.is_empty() {
            own.notes.push(Phrase::new("takes-nothing"));
            return;
        }
        own.notes
            .push(Phrase::new("loses").with("pieces", lost.clone()));
        self.report.checklist.push(Task {
            side,
            text: Phrase::new("remove-losses").with("pieces", lost),
            choice: None,
        });
    }
}

fn round_question(round: u32) -> Question {
    let offers = vec![
        Offer::new("fight", Phrase::new("fight-on").with("round", round + 2)),
        Offer::new(END, Phrase::new("fight-to-the-end")),
        Offer::new(RETREAT, Phrase::new("retreat-now")),
    ];
    let prompt = Phrase::new("fight-or-retreat").with("round", round + 1);
    Question::new(ROUND, Side::Attacker, prompt, offers)
}
