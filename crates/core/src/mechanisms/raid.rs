//! A raid in the boxed game: one unit passes through enemy spaces, then rolls for the raid itself.

use crate::dice::die::{Die, FaceKinds};
use crate::dice::face_log::Throw;
use crate::dice::face_source::DiceGroup;
use core::future::ready;

use crate::form::{FieldKey, Form, Row, RowKind};
use crate::game::Mechanism;
use crate::game::sheet::{Choice, Sheet};
use crate::input::node::Node;
use crate::odds::budget::{Budget, Sliced};
use crate::odds::{Odds, Wins};
use crate::play::context::PlayContext;
use crate::play::muster::{AnySetup, Editable, Setup};
use crate::play::report::{Group, Report, ReportKind, Roll, SideReport, Task};
use crate::prelude::*;

pub(crate) const MECHANISM: Mechanism = Mechanism {
    id: "raid",
    format: 1,
    kind: ReportKind::Raid,
    keys: "terms dice",
    read: |file| Ok(Box::new(RaidSetup::new(Arc::new(Rules::read(file)?)))),
};

const MAX_SPACES: usize = 8;
const RAIDERS: [&str; 2] = ["light", "indian"];
/// An enemy space without a ▲ unit, and with one.
const SPACES: [&str; 2] = ["other", "light"];
const PURSUIT: &str = "pursuit-of-elevated-status";
const RAID: &str = "raid";
const PATH: &str = "path";

/// The symbols on which ▲ units succeed, whether raiding or intercepting.
const LIGHT_SYMBOLS: &[&str] = &["flag", "triangle", "joker"];
const OTHER_SYMBOLS: &[&str] = &["flag"];

pub(crate) struct Rules {
    pub(crate) sheet: Sheet,
    terms: Vec<Term>,
}

impl Rules {
    pub(crate) fn read(file: Node) -> Result<Rules> {
        let terms = Term::read_declared(file, "terms")?;
        let dice = Die::read_all(file.required("dice")?, &terms, FaceKinds::Symbols)?;
        let choices = vec![Choice::switch(Term::find_or_plain(&terms, PURSUIT))];
        Ok(Rules {
            sheet: Sheet {
                sides: Side::BOTH.into(),
                dice,
                choices,
                ..Sheet::default()
            },
            terms,
        })
    }

    fn term(&self, id: &str) -> Term {
        Term::find_or_plain(&self.terms, id)
    }

    fn die(&self) -> &Die {
        &self.sheet.dice[0]
    }

    fn succeeds(&self, face: usize, light: bool) -> bool {
        let wanted = if light { LIGHT_SYMBOLS } else { OTHER_SYMBOLS };
        self.die().faces()[face]
            .symbols
            .iter()
            .any(|symbol| wanted.contains(&symbol.id()))
    }
}

/// A raid's muster.
#[derive(Clone)]
pub(crate) struct RaidSetup {
    rules: Arc<Rules>,
    indian: bool,
    pursuit: bool,
    /// For each enemy space in order, whether it holds a ▲ unit.
    spaces: Vec<bool>,
}

impl RaidSetup {
    pub(crate) fn new(rules: Arc<Rules>) -> RaidSetup {
        RaidSetup {
            rules,
            indian: false,
            pursuit: false,
            spaces: Vec::new(),
        }
    }

    /// Throws die number `index` of `group`. If the result is bad for the raider and `reroll` is
    /// unused, rerolls it. Returns whether the side that threw it succeeded.
    fn throw(
        &self,
        context: &mut PlayContext,
        side: Side,
        group: &mut Group,
        light: bool,
        reroll: &mut bool,
    ) -> Result<bool> {
        let die = self.rules.die();
        let index = group.rolls.len();
        let log = group.piece.id();
        let mut face = context.face(side, log, index, Throw::First, die)?;
        let mut earlier = Vec::new();
        if *reroll && self.rules.succeeds(face, light) == (side == Side::Defender) {
            *reroll = false;
            if context.allows_rerolls() {
                earlier.push(face);
                face = context.face(side, log, index, Throw::Reroll(0), die)?;
            } else {
                // This final face is what the reroll showed. A stored record needs it to play.
                let log = context.face_source.logs[side].entry(side, log);
                log.push(index, Throw::Reroll(0), die.face_id(face)?);
            }
        }
        let success = self.rules.succeeds(face, light);
        let reason = match (side, success) {
            (Side::Defender, true) => Phrase::new("intercepts").with("space", index + 1),
            (Side::Defender, false) => Phrase::new("slips-past").with("space", index + 1),
            (Side::Attacker, true) => Phrase::new("raid-succeeds"),
            (Side::Attacker, false) => Phrase::new("raid-fails"),
        };
        group.rolls.push(Roll {
            earlier,
            idle: !success,
            ..Roll::new(face, reason)
        });
        Ok(success)
    }
}

fn verdict(winner: Option<Side>) -> Phrase {
    match winner {
        Some(Side::Attacker) => Phrase::new("raided"),
        Some(Side::Defender) => Phrase::new("intercepted"),
        None => Phrase::new("not-raided"),
    }
}

impl Setup for RaidSetup {
    fn sheet(&self) -> &Sheet {
        &self.rules.sheet
    }

    fn boxed(&self) -> Box<dyn AnySetup> {
        Box::new(self.clone())
    }

    fn read(&mut self, raid: Node) -> Result<()> {
        raid.allow_keys("game raider path conditions")?;
        if let Some(raider) = raid.optional("raider") {
            self.indian = raider.one_of(&RAIDERS, ErrorCode::UnknownPiece)? == 1;
        }
        for space in raid.child(PATH).items(MAX_SPACES)? {
            self.spaces
                .push(space.one_of(&SPACES, ErrorCode::UnknownName)? == 1);
        }
        for condition in raid.child("conditions").items(100)? {
            condition.one_of(&[PURSUIT], ErrorCode::UnknownCondition)?;
            condition.ensure(self.indian, ErrorCode::IllegalCard, "error.card-raider")?;
            self.pursuit = true;
        }
        Ok(())
    }

    fn write(&self) -> Value {
        object! {
            "raider" => RAIDERS[usize::from(self.indian)],
            PATH => Value::list(self.spaces.iter().map(|&light| SPACES[usize::from(light)])),
            "conditions" => Value::list(self.pursuit.then_some(PURSUIT)),
        }
    }

    fn dice_groups(&self, side: Side) -> Vec<DiceGroup> {
        let (log, count) = if side == Side::Attacker {
            (RAID, 1)
        } else {
            (PATH, self.spaces.len() as u32)
        };
        vec![DiceGroup::new(log, self.rules.die(), count)]
    }

    fn why_not_ready(&self) -> Option<(Phrase, Error)> {
        None
    }

    fn play(&self, context: &mut PlayContext, report: &mut Report) -> Result<()> {
        let group = |id, turn| Group::new(&self.rules.term(id), self.rules.die(), turn);
        let mut groups = PerSide {
            attacker: group(RAID, 1),
            defender: group(PATH, 0),
        };
        let mut rerolls = PerSide::from_fn(|_| self.pursuit);
        for &light in &self.spaces {
            if self.throw(
                context,
                Side::Defender,
                &mut groups.defender,
                light,
                &mut rerolls.defender,
            )? {
                report.winner = Some(Side::Defender);
                break;
            }
        }
        if report.winner.is_none()
            && self.throw(
                context,
                Side::Attacker,
                &mut groups.attacker,
                true,
                &mut rerolls.attacker,
            )?
        {
            report.winner = Some(Side::Attacker);
        }

        for (side, name) in [(Side::Defender, "enemy"), (Side::Attacker, "raider")] {
            if !context.allows_rerolls() {
                context.face_source.ensure_all_used(
                    side,
                    groups[side].piece.id(),
                    groups[side].rolls.len(),
                )?;
            }
            let groups = Some(groups[side].clone())
                .filter(|group| !group.rolls.is_empty())
                .into_iter()
                .collect();
            report.sides.push(SideReport {
                name: Some(self.rules.term(name)),
                groups,
                ..SideReport::new(side)
            });
        }
        let raided = report.winner == Some(Side::Attacker);
        let mut tasks = if raided {
            vec![Phrase::new("mark-raided"), Phrase::new("score-raid")]
        } else {
            Vec::new()
        };
        tasks.push(if raided && self.indian {
            Phrase::new("raider-to-losses")
        } else {
            Phrase::new("raider-returns")
        });
        report.checklist = tasks
            .into_iter()
            .map(|text| Task {
                side: Side::Attacker,
                text,
                choice: None,
            })
            .collect();
        report.verdict = Some(verdict(report.winner));
        Ok(())
    }

    fn odds<'a>(&'a self, _: &'a mut Budget) -> Sliced<'a, Odds> {
        let chance = |light| {
            self.rules
                .die()
                .chance(|face| self.rules.succeeds(face, light))
        };
        // The chances of not being intercepted so far, with the card's reroll unused and used.
        let (mut with_reroll, mut without_reroll) =
            if self.pursuit { (1.0, 0.0) } else { (0.0, 1.0) };
        for &light in &self.spaces {
            let stopped = chance(light);
            let passes = 1.0 - chance(light);
            without_reroll = (without_reroll + with_reroll * stopped) * passes;
            with_reroll *= passes;
        }
        let arrives = with_reroll + without_reroll;
        let miss = 1.0 - chance(true);
        let fails = if self.pursuit { miss * miss } else { miss };
        let odds = Odds {
            wins: Wins {
                attacker: arrives * (1.0 - fails),
                defender: 1.0 - arrives,
                none: arrives * fails,
            },
            verdicts: [Some(Side::Attacker), None, Some(Side::Defender)]
                .map(|winner| (winner, verdict(winner)))
                .into(),
            ..Odds::default()
        };
        Box::pin(ready(Ok(odds)))
    }
}

impl Editable for RaidSetup {
    fn form(&self) -> Form {
        let mut form = Form::default();
        let mut raider = Row::of(RowKind::Raider, 0, &self.rules.term("raider"));
        raider.add_choice(
            None,
            RAIDERS.map(|id| (&self.rules.term(id)).into()).into(),
            self.indian.into(),
        );
        form.settings.push(raider);
        if self.indian {
            let mut card = Row::of(RowKind::Condition, 0, &self.rules.term(PURSUIT));
            card.add_switch(None, self.pursuit);
            form.settings.push(card);
        }
        if self.pursuit {
            form.notes.push(Phrase::new("pursuit-is-limited"));
        }
        let mut path = Row::new(RowKind::Path, 0, Phrase::new("enemy-spaces"));
        path.add_count(None, self.spaces.len() as u32, 0, MAX_SPACES as u32);
        form.rows.push(path);
        for (index, &light) in self.spaces.iter().enumerate() {
            let label = Phrase::new("space-has")
                .with("space", index + 1)
                .with("unit", self.rules.term("light"));
            let mut space = Row::new(RowKind::Space, index, label);
            space.add_switch(None, light);
            form.rows.push(space);
        }
        form
    }

    fn set(&mut self, key: FieldKey, value: i32) -> Vec<Phrase> {
        match key.row.kind {
            RowKind::Raider => self.indian = value == 1,
            RowKind::Condition => self.pursuit = value == 1,
            RowKind::Path => self.spaces.resize(value as usize, false),
            _ => self.spaces[key.row.index] = value == 1,
        }
        if self.pursuit && !self.indian {
            self.pursuit = false;
            return vec![(&self.rules.term(PURSUIT)).into()];
        }
        Vec::new()
    }

    fn swap(&mut self) -> Vec<Phrase> {
        Vec::new()
    }

    fn clear(&mut self) {
        self.spaces.clear();
        self.pursuit = false;
    }
}
