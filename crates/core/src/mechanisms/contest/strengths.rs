use core::future::ready;

use super::Rules;
use crate::amount::Amount;
use crate::dice::die::{Die, Face};
use crate::dice::face_log::Throw;
use crate::dice::face_source::DiceGroup;
use crate::form::{Control, FieldKey, Form, Heading, Row, RowKind};
use crate::game::sheet::Sheet;
use crate::input::node::{Node, ids};
use crate::odds::budget::{Budget, Sliced};
use crate::odds::{Odds, Outcome};
use crate::play::context::PlayContext;
use crate::play::muster::{AnySetup, Editable, Setup};
use crate::play::report::{Group, Report, Roll, SideReport, wins_by};
use crate::prelude::*;

const THROW: &str = "throw";

/// A contest's muster.
#[derive(Clone)]
pub(crate) struct Strengths {
    rules: Arc<Rules>,
    die: usize,
    /// 0 until it is entered.
    strength: PerSide<Amount>,
}

impl Strengths {
    pub(crate) fn new(rules: Arc<Rules>) -> Strengths {
        Strengths {
            rules,
            die: 0,
            strength: PerSide::default(),
        }
    }

    fn die(&self) -> &Die {
        &self.rules.sheet.dice[self.die]
    }

    fn product(&self, side: Side, face: &Face) -> Amount {
        self.strength[side].times(face.number.unwrap_or(0))
    }

    fn outcomes(&self) -> Vec<Outcome> {
        let faces = self.die().faces();
        let sides = self.die().sides();
        let outcome = |attacker: &Face, defender: &Face| {
            let thrown = PerSide { attacker, defender };
            let scores = PerSide::from_fn(|side| self.product(side, thrown[side]));
            Outcome {
                throws: PerSide::from_fn(|side| thrown[side].term.clone()),
                margin: scores.attacker - scores.defender,
                winner: self.rules.winner(scores),
                chance: f64::from(attacker.copies * defender.copies) / f64::from(sides * sides),
            }
        };
        faces
            .iter()
            .flat_map(|attacker| {
                faces
                    .iter()
                    .map(move |defender| outcome(attacker, defender))
            })
            .collect()
    }
}

impl Setup for Strengths {
    fn sheet(&self) -> &Sheet {
        &self.rules.sheet
    }

    fn boxed(&self) -> Box<dyn AnySetup> {
        Box::new(self.clone())
    }

    fn read(&mut self, battle: Node) -> Result<()> {
        battle.allow_keys("game die attacker defender")?;
        if let Some(die) = battle.optional("die") {
            self.die = die.one_of(&ids(&self.rules.sheet.dice), ErrorCode::UnknownDie)?;
        }
        self.strength = PerSide::try_from_fn(|side| {
            let force = battle.required(side.id())?;
            force.allow_keys("strength")?;
            force.required("strength")?.amount()
        })?;
        Ok(())
    }

    fn write(&self) -> Value {
        let side = |side| object! { "strength" => self.strength[side] };
        object! { "die" => self.die().term(), "attacker" => side(Side::Attacker), "defender" => side(Side::Defender) }
    }

    fn dice_groups(&self, _: Side) -> Vec<DiceGroup> {
        // Each die has its own log, because a face thrown on one die is not a fair throw of
        // another.
        vec![DiceGroup {
            key: THROW.into(),
            ..DiceGroup::new(self.die().term().id(), self.die(), 1)
        }]
    }

    fn why_not_ready(&self) -> Option<(Phrase, Error)> {
        let side = Side::BOTH
            .into_iter()
            .find(|&side| self.strength[side] == Amount::ZERO)?;
        let error =
            Error::new(ErrorCode::OutOfRange, "strength", Amount::out_of_range()).within(side.id());
        Some((Phrase::new("needs-strength").with("side", side), error))
    }

    fn play(&self, context: &mut PlayContext, report: &mut Report) -> Result<()> {
        let die = self.die();
        let mut scores = PerSide::default();
        for side in Side::BOTH {
            let face = context.face(side, die.term().id(), 0, Throw::First, die)?;
            scores[side] = self.product(side, &die.faces()[face]);
            let reason = Phrase::new("product")
                .with("strength", self.strength[side])
                .with("throw", die.faces()[face].number.unwrap_or(0))
                .with("score", scores[side]);
            let mut group = Group::new(&Term::plain(THROW), die, 0);
            group.rolls.push(Roll {
                points: scores[side],
                ..Roll::new(face, reason)
            });
            report.sides.push(SideReport {
                start: Some(Amount::ZERO),
                strength: Some(self.strength[side]),
                groups: vec![group],
                ..SideReport::new(side)
            });
        }
        report.winner = self.rules.winner(scores);
        report.verdict = Some(match (self.rules.breaks_at, report.winner) {
            (None, Some(winner)) => wins_by(winner, scores),
            (None, None) => Phrase::new("ties").with("score", scores.attacker),
            (Some(times), winner) => {
                let remark = if winner.is_some() {
                    Phrase::new("breaks")
                } else {
                    Phrase::new("holds")
                };
                let high = scores.attacker.max(scores.defender);
                let low = scores.attacker.min(scores.defender);
                report.remarks.push(
                    remark
                        .with("score", high)
                        .with("against", low)
                        .with("times", times),
                );
                self.rules.verdict(winner)
            }
        });
        Ok(())
    }

    fn odds<'a>(&'a self, _: &'a mut Budget) -> Sliced<'a, Odds> {
        let verdicts = [Some(Side::Attacker), None, Some(Side::Defender)]
            .map(|winner| (winner, self.rules.verdict(winner)));
        let mut odds = Odds {
            outcomes: self.outcomes(),
            verdicts: verdicts.into(),
            ..Odds::default()
        };
        for outcome in &odds.outcomes {
            odds.wins.add(outcome.winner, outcome.chance);
        }
        Box::pin(ready(Ok(odds)))
    }
}

impl Editable for Strengths {
    fn explain(&self) -> Vec<Phrase> {
        vec![
            self.rules
                .breaks_at
                .map_or(Phrase::new("higher-product"), |times| {
                    Phrase::new("breaks-at").with("times", times)
                }),
        ]
    }

    fn form(&self) -> Form {
        let mut die = Row::new(RowKind::Die, 0, Phrase::new("die"));
        die.add_choice(
            None,
            self.rules
                .sheet
                .dice
                .iter()
                .map(|die| die.term().into())
                .collect(),
            self.die,
        );
        let mut strength = Row::new(RowKind::Strength, 0, Phrase::new("strength"));
        for side in Side::BOTH {
            let [value, max] =
                [self.strength[side], Amount::MAX].map(|amount| amount.thousandths() as i32);
            strength.add(Some(side), Control::Amount, value, 0, max);
        }
        let outcomes = self.outcomes();
        let hopeless = Side::BOTH
            .into_iter()
            .filter(|&side| outcomes.iter().all(|pair| pair.winner != Some(side)));
        let warn = |side: Side| match self.rules.breaks_at {
            None => Phrase::new("cannot-win").with("side", side),
            Some(_) => Phrase::new("cannot-run").with("side", side.enemy()),
        };
        Form {
            settings: if self.rules.sheet.dice.len() > 1 {
                vec![die]
            } else {
                Vec::new()
            },
            headings: Some(PerSide::from_fn(|_| Heading::default())),
            rows: vec![strength],
            notes: hopeless.map(warn).collect(),
            die: Some(self.die().clone()),
            has_worksheet: true,
            ..Form::default()
        }
    }

    fn set(&mut self, key: FieldKey, value: i32) -> Vec<Phrase> {
        match key.side {
            Some(side) => self.strength[side] = Amount::from_thousandths(value.into()),
            None => self.die = value as usize,
        }
        Vec::new()
    }

    fn swap(&mut self) -> Vec<Phrase> {
        self.strength.swap();
        Vec::new()
    }

    fn clear(&mut self) {
        self.strength = PerSide::default();
    }
}
