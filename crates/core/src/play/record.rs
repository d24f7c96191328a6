use crate::dice::cup::{Cup, Piles, read_piles, write_piles};
use crate::dice::real::Source;
use crate::game::Game;
use crate::input::read::Node;
use crate::play::battle::Battle;
use crate::play::question::{Answer, Question, THE_REST};
use crate::play::report::Report;
use crate::play::table::{Manner, Table, objection};
use crate::prelude::*;

const FORMAT: u32 = 1;

/// A battle as it is stored: its muster, every face thrown and every answer given.
///
/// A record never replays from a seed, which a corrected rule would send down another path. Each step
/// takes a fresh [`Source`] for whatever dice it has yet to throw, and no step takes a throw away.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    report: Arc<Report>,
    throws: Piles,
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
    /// Throws a battle's dice, as far as its first question.
    pub fn begin<'a>(battle: &Battle, dice: impl Into<Source<'a>>) -> Result<Record> {
        Record::play(battle, Cup::default(), Some(dice.into()), &[])
    }

    /// A battle whose dice were thrown elsewhere, given as [`Battle::resolve`] takes them.
    ///
    /// It is for showing and correcting. Its rerolls are unknown, so a stored copy would ask about them.
    pub fn of_faces(battle: &Battle, faces: &Value) -> Result<Record> {
        let (report, cup) = battle.play_faces(faces, &[])?;
        let answers = report.answers.clone();
        Ok(Record {
            report: Arc::new(report),
            throws: cup.piles,
            answers,
            corrected: false,
            real_dice: false,
        })
    }

    /// Goes on with an answer to the open question, with [`Answer::default_play`], or with another
    /// choice for a line of the checklist.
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
            .find(|question| {
                let Answer {
                    side,
                    question: id,
                    piece,
                    ..
                } = &question.default;
                (side, id, piece) == (&answer.side, &answer.question, &answer.piece)
            });
        let objection = match open {
            Some(question) => objection(answer, question),
            None if answer.question == THE_REST => None,
            None => Some("the battle has not put this question to this side".into()),
        };
        if let Some(cause) = objection {
            return Err(Error::new(ErrorCode::BadAnswer, "", &cause));
        }
        let mut answers = self.answers.clone();
        if self.report.question.is_none() {
            answers.retain(|earlier| {
                (earlier.side, earlier.question) != (answer.side, answer.question)
            });
        }
        answers.push(answer.clone());
        self.play_on(&self.report.battle, dice, &answers)
    }

    /// The same throws for a corrected muster. Only dice that it adds are thrown.
    pub fn correct<'a>(&self, battle: &Battle, dice: impl Into<Source<'a>>) -> Result<Record> {
        self.correct_from(battle, dice.into())
    }

    fn correct_from(&self, battle: &Battle, dice: Source) -> Result<Record> {
        if battle.muster().game() != self.report.battle.muster().game() {
            return Err(Error::new(
                ErrorCode::Conflict,
                "game",
                "a correction cannot change the game",
            ));
        }

        let mut replay = Table::new(self.cup(), &self.answers, Manner::Replay);
        self.report.battle.play(&mut replay)?;
        // Keeping the dice was a choice among those then on offer. Where there are now more, it lapses.
        let mut answers = self.answers.clone();
        loop {
            let mut table = Table::new(dice.refill(self.cup()), &answers, Manner::Replay);
            battle.play(&mut table)?;
            let is_new =
                |question: &Question| !replay.kept.iter().any(|(_, old)| old.covers(question));
            match table.kept.iter().find(|(_, question)| is_new(question)) {
                Some((lapsed, _)) => drop(answers.remove(*lapsed)),
                None => return self.play_on(battle, dice, &answers),
            }
        }
    }

    /// How many dice [`Record::correct`] would add for this muster, before any reroll.
    pub fn dice_added_by(&self, battle: &Battle) -> u32 {
        let (mut hands, before) = (battle.muster().hands(), self.report.battle.muster().hands());
        for side in Side::BOTH {
            hands[side].retain(|hand| {
                before[side]
                    .iter()
                    .all(|old| old.pile != hand.pile || old.count < hand.count)
            });
        }
        self.cup().shortfall(&hands)
    }

    /// The battle so far.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// Whether the muster was changed after dice had been seen.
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
        node.only("format revision battle throws answers corrected realDice")?;
        let battle =
            read_battle(node.required("battle")?.value).map_err(|error| error.within("battle"))?;
        node.required("revision")?
            .version(battle.muster().game().revision())?;
        let cup = Cup::holding(read_piles(node.required("throws")?)?);
        Ok(Record {
            corrected: node.child("corrected").flag()?,
            real_dice: node.child("realDice").flag()?,
            ..Record::play(
                &battle,
                cup,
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
            "throws" => write_piles(&self.throws),
            "answers" => Value::list(&self.answers).unless_empty(),
            "corrected" => self.corrected.then_some(true),
        "realDice" => self.real_dice.then_some(true),
        }
    }

    fn cup(&self) -> Cup {
        Cup::holding(self.throws.clone())
    }

    fn play_on(&self, battle: &Battle, dice: Source, answers: &[Answer]) -> Result<Record> {
        let mut next = Record::play(battle, self.cup(), Some(dice), answers)?;
        next.corrected = self.corrected || *battle != self.report.battle;
        next.real_dice |= self.real_dice;
        Ok(next)
    }

    fn play(
        battle: &Battle,
        mut cup: Cup,
        dice: Option<Source>,
        answers: &[Answer],
    ) -> Result<Record> {
        if let Some(dice) = &dice {
            cup = dice.refill(cup);
        }
        let mut table = Table::new(cup, answers, Manner::Replay);
        let report = Arc::new(battle.play(&mut table)?);
        let real_dice = dice.map_or(Ok(false), |dice| dice.close(&report, table.cup.refill))?;
        Ok(Record {
            report,
            throws: table.cup.piles,
            answers: table.answers,
            corrected: false,
            real_dice,
        })
    }
}
