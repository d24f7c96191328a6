use crate::dice::face_log::FaceLogs;
use crate::dice::face_source::FaceSource;
use crate::dice::real_dice::Source;
use crate::game::Game;
use crate::input::node::Node;
use crate::odds::advice::{self, Advice};
use crate::odds::budget::{Budget, FULL_BUDGET, MOMENTS_BUDGET};
use crate::odds::moment::{Moment, Played};
use crate::odds::solver::Solver;
use crate::play::battle::Battle;
use crate::play::context::{PlayContext, PlayMode, rejection};
use crate::play::correction::{carry_over, undone_answers, without};
use crate::play::question::{Answer, REST};
use crate::play::report::{FaceKey, Report};
use crate::prelude::*;

const FORMAT: u32 = 1;

/// A battle as it is stored: its muster, every face thrown and every answer given.
///
/// It stores faces and not a seed, because a corrected rule would get different faces from the same
/// seed. Each step takes a fresh [`Source`] for the dice that it has yet to throw, and never
/// discards a face. Only [`Record::with_face`] changes one.
#[doc(alias("saved_battle", "replay"))]
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    report: Arc<Report>,
    throws: PerSide<FaceLogs>,
    answers: Vec<Answer>,
    corrected: bool,
    real_dice: bool,
}

impl Game {
    /// Like [`Record::read`], for a record of this game whose `battle` has no `game` key. The game's file is
    /// not checked again.
    pub fn record(&self, record: &Value) -> Result<Record> {
        Record::read_with(record, &|battle| self.muster(battle)?.check())
    }
}

impl Record {
    /// Starts a battle, and plays it as far as its first question.
    #[doc(alias = "start")]
    pub fn begin<'a>(battle: &Battle, dice: impl Into<Source<'a>>) -> Result<Record> {
        Record::play(battle, FaceSource::default(), Some(dice.into()), &[])
    }

    /// A battle whose dice were thrown elsewhere, given as [`Battle::resolve`] takes them.
    ///
    /// It is for showing and correcting. Its rerolls are unknown, so a stored copy would ask about them.
    pub fn of_faces(battle: &Battle, faces: &Value) -> Result<Record> {
        let (report, face_source) = battle.play_faces(faces, &[])?;
        let answers = report.answers.clone();
        Ok(Record {
            report: Arc::new(report),
            throws: face_source.logs,
            answers,
            corrected: false,
            real_dice: false,
        })
    }

    /// Continues with an answer to the open question, with [`Answer::default_play`], or with a
    /// different choice for a line of the checklist.
    pub fn answer<'a>(&self, answer: &Answer, dice: impl Into<Source<'a>>) -> Result<Record> {
        self.answer_from(answer, dice.into())
    }

    fn answer_from(&self, answer: &Answer, dice: Source) -> Result<Record> {
        let revisable = self
            .report
            .checklist
            .iter()
            .filter_map(|task| task.choice.as_ref());
        let open = self
            .report
            .question
            .iter()
            .chain(revisable)
            .find(|question| answer.is_for(question));
        let rejection = match open {
            Some(question) => rejection(answer, question),
            None if answer.question == REST => None,
            None => Some(Phrase::new("error.not-asked")),
        };
        if let Some(cause) = rejection {
            return Err(Error::new(ErrorCode::BadAnswer, "", cause));
        }
        let mut answers = self.answers.clone();
        if self.report.question.is_none() {
            answers.retain(|earlier| {
                (earlier.side, earlier.question) != (answer.side, answer.question)
            });
        }
        answers.push(answer.clone());
        self.play_on(&self.report.battle, self.throws.clone(), dice, &answers)
    }

    /// Replays the same throws with a corrected muster. A die that one piece gives up goes to another
    /// that has the same die, with its rerolls. Only the dice that are still lacking are thrown.
    pub fn correct<'a>(&self, battle: &Battle, dice: impl Into<Source<'a>>) -> Result<Record> {
        self.correct_from(battle, dice.into())
    }

    fn correct_from(&self, battle: &Battle, dice: Source) -> Result<Record> {
        if battle.muster().game() != self.report.battle.muster().game() {
            return Err(Error::new(
                ErrorCode::Conflict,
                "game",
                Phrase::new("error.other-game"),
            ));
        }

        if *battle == self.report.battle {
            return self.play_on(battle, self.throws.clone(), dice, &self.answers);
        }

        let face_source = FaceSource::from_logs(self.throws.clone());
        let mut replay = PlayContext::new(face_source, &self.answers, PlayMode::Replay)?;
        self.report.battle.play(&mut replay)?;
        let mut answers = without(
            &replay.answers,
            &undone_answers(&replay.answers, &replay.used),
        );
        let mut throws = self.throws.clone();
        carry_over(&self.report.battle, battle, &mut throws, &mut answers);

        // A trial finds the "keep" answers that lapse.
        let face_source = dice.attach_to(FaceSource::from_logs(throws.clone()));
        let mut trial = PlayContext::new(face_source, &answers, PlayMode::Replay)?;
        trial.kept_before = Some(replay.kept);
        battle.play(&mut trial)?;
        self.play_on(battle, throws, dice, &without(&answers, &trial.lapsed))
    }

    /// How many dice [`Record::correct`] would add for this muster, before any reroll.
    pub fn dice_added_by(&self, battle: &Battle) -> u32 {
        let mut dice_groups = battle.muster().dice_groups();
        let before = self.report.battle.muster().dice_groups();
        for side in Side::BOTH {
            dice_groups[side].retain(|group| {
                before[side]
                    .iter()
                    .all(|old| old.log != group.log || old.count < group.count)
            });
        }
        let mut throws = self.throws.clone();
        carry_over(&self.report.battle, battle, &mut throws, &mut Vec::new());
        FaceSource::from_logs(throws).missing_dice(&dice_groups)
    }

    /// Replays a battle that [has real dice](Record::has_real_dice) with a mistyped face changed to
    /// `face`, an index into its die's faces.
    ///
    /// Every other face and answer stands. The change can open a question, or call for dice that were
    /// not thrown, such as a commander's risk. Those come from `dice`.
    pub fn with_face<'a>(
        &self,
        key: FaceKey,
        face: usize,
        dice: impl Into<Source<'a>>,
    ) -> Result<Record> {
        self.with_face_from(key, face, dice.into())
    }

    fn with_face_from(&self, key: FaceKey, face: usize, dice: Source) -> Result<Record> {
        let refusal = |code, cause| Error::new(code, "", Phrase::new(cause));
        if !self.real_dice {
            return Err(refusal(ErrorCode::Conflict, "error.not-real-dice"));
        }
        let no_such_throw = || refusal(ErrorCode::OutOfRange, "error.no-such-throw");
        let (id, die) = self.report.throw_of(key).ok_or_else(no_such_throw)?;
        let mut throws = self.throws.clone();
        let log = throws[id.side].entry(id.side, &id.log);
        let entered = log.face_mut(id.index, id.throw).ok_or_else(no_such_throw)?;
        *entered = die.face_id(face)?.into();

        let is_changed = throws != self.throws;
        let mut next = self.play_on(&self.report.battle, throws, dice, &self.answers)?;
        next.corrected |= is_changed;
        Ok(next)
    }

    /// The battle so far.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// The advice at its open question, or [`ErrorCode::TooCostly`].
    pub fn advise(&self) -> Result<Advice> {
        self.advice_solver().finish()
    }

    /// A solver for the same advice that works in slices.
    pub fn advice_solver(&self) -> Solver<Advice> {
        let (report, throws) = (self.report.clone(), self.throws.clone());
        Solver::new(
            async move { advice::advise(&report, &throws, &mut Budget::new(FULL_BUDGET)).await },
        )
    }

    /// A solver for the chances at the start of the battle, and after each class of unit or round so far. There are
    /// none in a game whose dice all fall at once. A long battle of rounds has them for some rounds only.
    pub fn moments_solver(&self) -> Solver<Vec<Moment>> {
        let (report, throws) = (self.report.clone(), self.throws.clone());
        Solver::new(async move {
            let played = Played {
                report: &report,
                throws: &throws,
            };
            let mut budget = Budget::new(MOMENTS_BUDGET);
            report.battle.0.setup.moments(played, &mut budget).await
        })
    }

    /// Whether the muster or a face was changed after dice had been seen.
    pub fn is_corrected(&self) -> bool {
        self.corrected
    }

    /// Whether any of its faces came from [`RealDice`](crate::RealDice).
    pub fn has_real_dice(&self) -> bool {
        self.real_dice
    }

    /// Reads a stored record, and plays it through to check it.
    pub fn read(value: &Value) -> Result<Record> {
        Record::read_with(value, &Battle::read)
    }

    fn read_with(value: &Value, read_battle: &dyn Fn(&Value) -> Result<Battle>) -> Result<Record> {
        let node = Node::root(value);
        node.required("format")?.version(FORMAT)?;
        node.allow_keys("format revision battle throws answers corrected realDice")?;
        let battle =
            read_battle(node.required("battle")?.value).map_err(|error| error.within("battle"))?;
        node.required("revision")?
            .version(battle.muster().game().revision())?;
        let throws = node.required("throws")?;
        throws.allow_keys("attacker defender")?;
        let logs = PerSide::try_from_fn(|side| FaceLogs::read(throws.required(side.id())?, side))?;
        let face_source = FaceSource::from_logs(logs);
        Ok(Record {
            corrected: node.child("corrected").bool_or_false()?,
            real_dice: node.child("realDice").bool_or_false()?,
            ..Record::play(
                &battle,
                face_source,
                None,
                &Answer::read_all(node.child("answers").value)?,
            )?
        })
    }

    /// The inverse of [`Record::read`].
    pub fn to_value(&self) -> Value {
        let muster = self.report.battle.muster();
        object! {
            "format" => FORMAT,
            "revision" => muster.game().revision(),
            "battle" => muster.to_value(),
            "throws" => PerSide::from_fn(|side| self.throws[side].to_value()),
            "answers" => Value::list(&self.answers).unless_empty(),
            "corrected" => self.corrected.then_some(true),
            "realDice" => self.real_dice.then_some(true),
        }
    }

    fn play_on(
        &self,
        battle: &Battle,
        throws: PerSide<FaceLogs>,
        dice: Source,
        answers: &[Answer],
    ) -> Result<Record> {
        let mut next = Record::play(battle, FaceSource::from_logs(throws), Some(dice), answers)?;
        next.corrected = self.corrected || *battle != self.report.battle;
        next.real_dice |= self.real_dice;
        Ok(next)
    }

    fn play(
        battle: &Battle,
        mut face_source: FaceSource,
        dice: Option<Source>,
        answers: &[Answer],
    ) -> Result<Record> {
        if let Some(dice) = &dice {
            face_source = dice.attach_to(face_source);
        }
        let mut context = PlayContext::new(face_source, answers, PlayMode::Replay)?;
        let report = Arc::new(battle.play(&mut context)?);
        let real_dice = dice.map_or(Ok(false), |dice| {
            dice.finish(&report, context.face_source.fallback)
        })?;
        Ok(Record {
            report,
            throws: context.face_source.logs,
            answers: context.answers,
            corrected: false,
            real_dice,
        })
    }
}
