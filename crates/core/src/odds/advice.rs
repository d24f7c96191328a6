//! What each answer to an open question leads to.

use crate::dice::face_log::FaceLogs;
use crate::odds::Wins;
use crate::odds::budget::Budget;
use crate::play::context::PlayContext;
use crate::play::question::{Answer, Question};
use crate::play::report::Report;
use crate::prelude::*;

/// Figures that are this close differ only by rounding.
const EQUAL: f64 = 1e-12;
/// The least that one option costs, in the budget's units. It bounds their number.
const OPTION_COST: u64 = 5000;

/// The answers to a question, and what each leads to.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The first is the question's default. Answers that differ only in which of several like dice
    /// they pick are one option. With no question there are none.
    pub options: Vec<AdviceOption>,
    /// The index of the option with the best chance of winning for the side that chooses, or in a game
    /// with no winner, the most hits. Between equals it risks a commander least, and then loses least.
    pub best: Option<usize>,
    /// For each die in question, a number that like dice share.
    kinds: Vec<usize>,
}

/// An answer, and what it leads to.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AdviceOption {
    /// The answer.
    pub answer: Answer,
    /// The index of the question's offer that it takes, or 0 if it keeps the dice.
    pub offer: usize,
    /// The exact figures, given the dice so far, this answer and default play afterwards.
    pub outlook: Outlook,
}

/// How a battle is likely to end. What has happened already is included.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Outlook {
    /// Who wins.
    pub wins: Wins,
    /// The hits that each side can expect to deal.
    pub mean_hits: PerSide<f64>,
    /// The chance that each side loses a commander to the risk die.
    pub commander_falls: PerSide<f64>,
}

/// A battle that has stopped at a question. It holds no seed, so advice cannot see a die that is yet to
/// be thrown.
pub(crate) struct Position<'a> {
    pub(crate) report: &'a Report,
    pub(crate) question: &'a Question,
    pub(crate) throws: &'a PerSide<FaceLogs>,
}

impl Position<'_> {
    /// A context that replays the battle as far as its question, and then applies `more` answers.
    pub(crate) fn replay(&self, more: &[Answer]) -> Result<PlayContext> {
        PlayContext::replay(self.throws, &[&self.report.answers, more].concat())
    }

    /// One of each distinct answer, the default first. Two dice are alike if they have the same number in `kinds`.
    pub(crate) fn answers(&self, kinds: &[usize], budget: &mut Budget) -> Result<Vec<Answer>> {
        let question = self.question;
        let mut answers = vec![question.default.clone()];
        for (index, offer) in question.offers.iter().enumerate() {
            let picks = match &offer.dice {
                Some(pick) => picks(&pick.allowed, pick.limit, kinds, budget)?,
                None => vec![Vec::new()],
            };
            // Each source's first pick is of no dice, and all of those are the same answer.
            let repeats = usize::from(index > 0 && offer.dice.is_some());
            let offered = picks[repeats..].iter().map(|it| question.answer(offer, it));
            answers.extend(offered.filter(|answer| !are_alike(answer, &question.default, kinds)));
        }
        Ok(answers)
    }
}

/// Whether two answers differ only in which of several like dice they pick.
fn are_alike(one: &Answer, other: &Answer, kinds: &[usize]) -> bool {
    let picked = |answer: &Answer| {
        let mut picked = Vec::new();
        for kind in answer.dice.iter().map(|die| kinds.get(*die)) {
            picked.insert(picked.partition_point(|it| *it < kind), kind);
        }
        picked
    };
    (one.side, &one.choice, &one.unit) == (other.side, &other.choice, &other.unit)
        && one.dice.len() == other.dice.len()
        && picked(one) == picked(other)
}

/// Each distinct way of picking at most `limit` of the `allowed` dice. A die is added only to picks that
/// have the previous die of its kind, so no two picks differ only in which like dice they have.
fn picks(
    allowed: &[usize],
    limit: usize,
    kinds: &[usize],
    budget: &mut Budget,
) -> Result<Vec<Vec<usize>>> {
    let mut picks: Vec<Vec<usize>> = vec![Vec::new()];
    for (position, &die) in allowed.iter().enumerate() {
        let mut earlier = allowed[..position].iter();
        let like = earlier.rfind(|other| kinds[**other] == kinds[die]);
        for index in 0..picks.len() {
            let pick = &picks[index];
            budget.reserve(10)?;
            if pick.len() < limit && like.is_none_or(|like| pick.binary_search(like).is_ok()) {
                budget.reserve(OPTION_COST + pick.len() as u64 * 50)?;
                picks.push([&pick[..], &[die]].concat());
            }
        }
    }
    Ok(picks)
}

impl Advice {
    /// `options` must begin with the default, which is best if nothing is better.
    pub(crate) fn new(
        question: &Question,
        options: Vec<(Answer, Outlook)>,
        kinds: Vec<usize>,
        has_winner: bool,
    ) -> Advice {
        let side = question.side;
        let merits = |outlook: &Outlook| {
            let aim = match has_winner {
                true => outlook.wins.of(Some(side)),
                false => outlook.mean_hits[side],
            };
            [
                aim,
                -outlook.commander_falls[side],
                -outlook.mean_hits[side.enemy()],
            ]
        };
        let mut best = 0;
        for (index, (_, outlook)) in options.iter().enumerate() {
            let gains = merits(outlook).into_iter().zip(merits(&options[best].1));
            let mut gains = gains.map(|(own, other)| own - other);
            if gains
                .find(|gain| gain.abs() > EQUAL)
                .is_some_and(|gain| gain > 0.0)
            {
                best = index;
            }
        }
        let option = |(answer, mut outlook): (Answer, Outlook)| {
            // Rounding error must not make a hopeless option look better than the best one.
            let wins = &mut outlook.wins;
            for chance in [&mut wins.attacker, &mut wins.defender, &mut wins.none] {
                if *chance <= EQUAL {
                    *chance = 0.0;
                }
            }
            let mut offers = question.offers.iter();
            AdviceOption {
                offer: offers.position(|it| answer.takes(it)).unwrap_or(0),
                answer,
                outlook,
            }
        };
        Advice {
            options: options.into_iter().map(option).collect(),
            best: Some(best),
            kinds,
        }
    }

    /// The option that stands for `answer`, whichever of several like dice that picks.
    pub fn option_for(&self, answer: &Answer) -> Option<&AdviceOption> {
        let mut options = self.options.iter();
        options.find(|option| are_alike(&option.answer, answer, &self.kinds))
    }

    /// The advice as the JavaScript API gives it.
    pub fn to_value(&self) -> Value {
        let options = self.options.iter().map(
            |AdviceOption {
                 answer, outlook, ..
             }| {
                object! {
                    "answer" => answer,
                    "wins" => outlook.wins,
                    "meanHits" => outlook.mean_hits,
                    "commanderFalls" => outlook.commander_falls,
                }
            },
        );
        let best = self.best.and_then(|best| self.options.get(best));
        object! { "options" => Value::list(options), "best" => best.map(|it| &it.answer) }
    }
}

/// The advice at the question of `report`, whose dice are `throws`.
pub(crate) async fn advise(
    report: &Report,
    throws: &PerSide<FaceLogs>,
    budget: &mut Budget,
) -> Result<Advice> {
    let Some(question) = &report.question else {
        return Ok(Advice::default());
    };
    let position = Position {
        report,
        question,
        throws,
    };
    report.battle.0.setup.advise(&position, budget).await
}
