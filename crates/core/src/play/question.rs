//! The choices that players make during a battle.

use crate::input::node::{Node, read_each};
use crate::prelude::*;

pub(crate) const MAX_ANSWERS: usize = 100_000;
pub(crate) const REROLL: &str = "reroll";
pub(crate) const KEEP: &str = "keep";
/// The choice that returns to the reroll question before this one.
pub(crate) const BACK: &str = "back";
pub(crate) const REST: &str = "rest";
pub(crate) const CASUALTY: &str = "casualty";
/// The choice of one piece as a casualty.
pub(crate) const UNIT: &str = "unit";
pub(crate) const ROUND: &str = "round";
const QUESTIONS: [&str; 7] = [REROLL, "loss", "sail", "rout", CASUALTY, ROUND, REST];

/// A choice that one side has to make.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Question {
    /// What kind it is: `reroll`, `loss`, `sail`, `rout`, `casualty` or `round`.
    pub id: &'static str,
    /// Whose choice it is.
    pub side: Side,
    /// What is asked.
    pub prompt: Phrase,
    /// For a reroll, the piece whose dice were just thrown.
    pub piece: Option<Term>,
    /// What can be chosen. For a reroll these are the sources, and the dice can also be kept. After
    /// the sources, a pool game may offer `back`, which asks about the previous piece's dice again.
    pub offers: Vec<Offer>,
    /// What default play would answer.
    pub default: Answer,
}

/// One possible answer to a [`Question`].
#[doc(alias = "option")]
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Offer {
    /// The `choice` of an answer that takes it.
    pub id: &'static str,
    /// What it does.
    pub label: Phrase,
    /// What it risks.
    pub warning: Option<Phrase>,
    /// For a source of rerolls, the dice that it can reroll.
    pub dice: Option<DicePick>,
    /// For a casualty, the kind of piece that is lost. Such offers share an id.
    pub unit: Option<Term>,
}

/// The dice that one source can reroll, as indices into the piece's group.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DicePick {
    /// Those that it may reroll, in rising order.
    pub allowed: Vec<usize>,
    /// Those worth rerolling: the idle ones, up to the limit.
    pub suggested: Vec<usize>,
    /// How many it can reroll.
    pub limit: usize,
}

/// A side's choice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub(crate) side: Side,
    pub(crate) question: &'static str,
    pub(crate) piece: Option<String>,
    pub(crate) choice: String,
    pub(crate) dice: Vec<usize>,
    pub(crate) unit: Option<String>,
}

impl Offer {
    pub(crate) fn new(id: &'static str, label: Phrase) -> Offer {
        Offer {
            id,
            label,
            warning: None,
            dice: None,
            unit: None,
        }
    }
}

impl DicePick {
    /// The index of `die` in `allowed`.
    pub(crate) fn position(&self, die: usize) -> Option<usize> {
        self.allowed.binary_search(&die).ok()
    }
}

impl Question {
    /// A choice among `offers`, which must not be empty. Default play takes the first.
    pub(crate) fn new(
        id: &'static str,
        side: Side,
        prompt: Phrase,
        offers: Vec<Offer>,
    ) -> Question {
        let choice = offers.first().map_or(KEEP, |offer| offer.id).into();
        let default = Answer {
            side,
            question: id,
            piece: None,
            choice,
            dice: Vec::new(),
            unit: None,
        };
        Question {
            id,
            side,
            prompt,
            piece: None,
            offers,
            default,
        }
    }

    /// Whether this asks the same side about the same dice as `other`, and offers every reroll that it does.
    pub(crate) fn covers(&self, other: &Question) -> bool {
        let dice = |offer: &Offer| offer.dice.as_ref().map_or(0, |pick| pick.allowed.len());
        let is_offered = |wanted: &Offer| {
            self.offers
                .iter()
                .any(|offer| offer.id == wanted.id && dice(offer) >= dice(wanted))
        };
        let mut sources = other.offers.iter().filter(|offer| offer.dice.is_some());
        (self.side, &self.piece) == (other.side, &other.piece) && sources.all(is_offered)
    }

    /// The index of the offer that default play takes, or 0 if it keeps the dice.
    pub fn default_offer(&self) -> usize {
        self.offers
            .iter()
            .position(|offer| offer.id == self.default.choice)
            .unwrap_or(0)
    }

    /// The answer that takes `offer`. For a source of rerolls it names the `dice`, and with none it keeps
    /// them all. Any other offer ignores `dice`.
    pub fn answer(&self, offer: &Offer, dice: &[usize]) -> Answer {
        let (choice, dice) = match offer.dice {
            Some(_) if dice.is_empty() => (KEEP, dice),
            Some(_) => (offer.id, dice),
            None => (offer.id, &[][..]),
        };
        let piece = self.piece.as_ref().map(|piece| piece.id().into());
        Answer {
            side: self.side,
            question: self.id,
            piece,
            choice: choice.into(),
            dice: dice.into(),
            unit: offer.unit.as_ref().map(|unit| unit.id().into()),
        }
    }
}

impl Answer {
    /// Leaves all of a side's remaining choices to default play.
    pub fn default_play(side: Side) -> Answer {
        Answer {
            side,
            question: REST,
            piece: None,
            choice: "default".into(),
            dice: Vec::new(),
            unit: None,
        }
    }

    /// The dice that it rerolls, as indices into the piece's group.
    pub fn dice(&self) -> &[usize] {
        &self.dice
    }

    /// Whether it is meant for `question`, even if it does not fit.
    pub(crate) fn is_for(&self, question: &Question) -> bool {
        self.side == question.side
            && self.question == question.id
            && self.piece == question.default.piece
    }

    pub(crate) fn takes(&self, offer: &Offer) -> bool {
        self.choice == offer.id && self.unit.as_deref() == offer.unit.as_ref().map(Term::id)
    }

    /// Reads a list of answers. Null reads as none.
    pub fn read_all(value: &Value) -> Result<Vec<Answer>> {
        let answers = Node::root(value)
            .items(MAX_ANSWERS)
            .and_then(|items| read_each(&items, &Answer::read));
        answers.map_err(|error| error.within("answers"))
    }

    fn read(node: Node) -> Result<Answer> {
        let question = QUESTIONS[node
            .required("question")?
            .one_of(&QUESTIONS, ErrorCode::BadAnswer)?];
        let has_unit = question == CASUALTY && node.child("choice").value.as_str() == Some(UNIT);
        node.allow_keys(match question {
            REROLL => "side question piece choice dice",
            _ if has_unit => "side question choice unit",
            _ => "side question choice",
        })?;
        let choice = node.required("choice")?;
        if question == REST {
            choice.one_of(&["default"], ErrorCode::BadAnswer)?;
        }
        let dice = node.child("dice").items(1000)?;
        Ok(Answer {
            side: Side::BOTH[node
                .required("side")?
                .one_of(&Side::BOTH.map(Side::id), ErrorCode::BadAnswer)?],
            question,
            piece: if question == REROLL {
                Some(node.required("piece")?.id()?.into())
            } else {
                None
            },
            choice: choice.id()?.into(),
            dice: read_each(&dice, &|die| Ok(die.count(0, 999)? as usize))?,
            unit: if has_unit {
                Some(node.required("unit")?.id()?.into())
            } else {
                None
            },
        })
    }
}

impl From<&Answer> for Value {
    fn from(answer: &Answer) -> Value {
        object! {
            "side" => answer.side.id(),
            "question" => answer.question,
            "piece" => answer.piece.as_deref(),
            "choice" => answer.choice.as_str(),
            "unit" => answer.unit.as_deref(),
            "dice" => Value::list(answer.dice.iter().copied()).unless_empty(),
        }
    }
}

impl From<&Question> for Value {
    fn from(question: &Question) -> Value {
        let offers = question.offers.iter().map(|offer| {
            let dice = offer.dice.as_ref().map(|pick| {
                object! {
                    "allowed" => Value::list(pick.allowed.iter().copied()),
                    "suggested" => Value::list(pick.suggested.iter().copied()),
                    "limit" => pick.limit,
                }
            });
            object! { "id" => offer.id, "label" => &offer.label, "warning" => offer.warning.as_ref(), "dice" => dice, "unit" => offer.unit.as_ref() }
        });
        object! {
            "id" => question.id,
            "side" => question.side.id(),
            "prompt" => &question.prompt,
            "piece" => question.piece.as_ref(),
            "offers" => Value::list(offers),
            "default" => &question.default,
        }
    }
}
