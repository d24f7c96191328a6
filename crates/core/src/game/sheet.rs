use crate::amount::Amount;
use crate::dice::die::Die;
use crate::game::chart::Chart;
use crate::input::node::Node;
use crate::prelude::*;

/// The most dice on a side in any game, exempt pieces included.
pub(crate) const MAX_DICE_A_SIDE: u32 = 1000;

/// A game's components: what a battle can specify, and what its reports refer to.
#[doc(alias("components", "schema"))]
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Sheet {
    /// The sides that a battle names: the attacker alone, or both.
    pub sides: Vec<Side>,
    /// The game's dice.
    pub dice: Vec<Die>,
    /// The kinds of piece that a side can have, in rolling order.
    pub pieces: Vec<Piece>,
    /// What a battle's `conditions` can name.
    pub choices: Vec<Choice>,
    /// What a side's `conditions` can name.
    pub side_conditions: Vec<Term>,
    /// What the dice add up to.
    pub tallies: Vec<Term>,
    /// The most pieces that a side can have, where it has pieces. Those that are
    /// [exempt](Piece::exempt_from_max) come on top.
    pub max_pieces: Option<u32>,
    /// The sides that may have no dice, as long as the other has some.
    pub may_be_empty: Vec<Side>,
    /// What the `numbers` of a battle or a side can give.
    pub numbers: Vec<Number>,
    /// The game's results table.
    pub chart: Option<Chart>,
    /// Whether the sides fight round after round.
    pub has_rounds: bool,
}

/// A number that players enter.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Number {
    /// Its id and name.
    pub term: Term,
    /// The sides that have one. With none, it is the battle's.
    pub sides: Vec<Side>,
    /// Its lowest value.
    pub min: Amount,
    /// Its highest value.
    pub max: Amount,
    /// Its value when a battle leaves it out.
    pub default: Amount,
    /// Whether it can have decimals.
    pub decimals: bool,
}

/// A kind of piece, and the dice that it rolls.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Piece {
    /// Its id and name.
    pub term: Term,
    /// The die that it rolls.
    pub die: Die,
    /// The fewest that a side can have.
    pub min: u32,
    /// The most that a side can have.
    pub max: u32,
    /// Whether it does not count towards [`Sheet::max_pieces`].
    pub exempt_from_max: bool,
    /// The side that can have it, if only one can.
    pub side: Option<Side>,
    /// How many dice each one rolls.
    pub dice: u32,
}

impl Piece {
    /// A piece that rolls one die, for either side.
    pub(crate) fn new(term: Term, die: Die, max: u32) -> Piece {
        Piece {
            term,
            die,
            min: 0,
            max,
            exempt_from_max: false,
            side: None,
            dice: 1,
        }
    }
}

/// Mutually exclusive conditions. The first is the default. With a single option it is a switch,
/// off by default.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// Its id and name.
    pub term: Term,
    /// The conditions.
    pub options: Vec<Term>,
}

impl Choice {
    pub(crate) fn switch(term: Term) -> Choice {
        Choice {
            options: vec![term.clone()],
            term,
        }
    }
}

impl Sheet {
    /// The fewest of each piece that a side can have.
    pub(crate) fn fewest(&self, side: Side) -> Vec<u32> {
        let fewest = |piece: &Piece| {
            let can_have = self.sides.contains(&side) && piece.side.is_none_or(|only| only == side);
            piece.min * u32::from(can_have)
        };
        self.pieces.iter().map(fewest).collect()
    }

    /// Reads a side's `pieces`, or an object of the same shape, into one count for each of the
    /// sheet's pieces.
    pub(crate) fn read_counts(&self, node: Node) -> Result<Vec<u32>> {
        let known = crate::input::node::ids(&self.pieces);
        let mut counts = vec![0; known.len()];
        for (id, count) in node.members()? {
            let index = count.find(id, &known, ErrorCode::UnknownPiece)?;
            counts[index] = count.count(self.pieces[index].min, self.pieces[index].max)?;
        }
        Ok(counts)
    }

    /// The inverse of [`Sheet::read_counts`].
    pub(crate) fn write_counts(&self, counts: &[u32]) -> Value {
        let present = self
            .pieces
            .iter()
            .zip(counts)
            .filter(|(_, count)| **count > 0);
        Value::object(present.map(|(piece, count)| (piece.term.id(), *count)))
    }

    /// How many of a side's pieces count towards [`Sheet::max_pieces`].
    fn counted(&self, counts: &[u32]) -> u32 {
        let pieces = self.pieces.iter().zip(counts);
        pieces
            .filter(|(piece, _)| !piece.exempt_from_max)
            .map(|(_, count)| count)
            .sum()
    }

    /// Checks a side's total against [`Sheet::max_pieces`] and [`MAX_DICE_A_SIDE`].
    pub(crate) fn ensure_room(&self, node: Node, counts: &[u32]) -> Result<()> {
        for (total, limit) in [
            (self.counted(counts), self.max_pieces.unwrap_or(0)),
            (counts.iter().sum(), MAX_DICE_A_SIDE),
        ] {
            if total > limit {
                let cause = Phrase::new("error.many-pieces")
                    .with("count", total)
                    .with("limit", limit);
                return Err(node.error(ErrorCode::TooManyDice, cause));
            }
        }
        Ok(())
    }

    /// The highest count that the piece at `index` can have, given the side's other `counts`.
    pub(crate) fn room_for(&self, counts: &[u32], index: usize) -> u32 {
        let piece = &self.pieces[index];
        let mut spare = MAX_DICE_A_SIDE.saturating_sub(counts.iter().sum());
        if !piece.exempt_from_max {
            let limit = self.max_pieces.unwrap_or(0);
            spare = spare.min(limit.saturating_sub(self.counted(counts)));
        }
        piece.max.min(counts[index] + spare)
    }

    pub(crate) fn describe(&self) -> Value {
        let terms = |terms: &[Term]| Value::list(terms.iter().map(Term::describe));
        let pieces = self.pieces.iter().map(|piece| {
            let mut value = piece.term.describe();
            value.insert("die", piece.die.term().into());
            value.insert("min", piece.min.into());
            value.insert("max", piece.max.into());
            value.insert(
                "exemptFromMax",
                piece.exempt_from_max.then_some(true).into(),
            );
            value.insert("side", piece.side.map(Side::id).into());
            value.insert("dice", (piece.dice != 1).then_some(piece.dice).into());
            value
        });
        let numbers = self.numbers.iter().map(|number| {
            let mut value = number.term.describe();
            value.insert(
                "sides",
                Value::list(number.sides.iter().map(|side| side.id())),
            );
            value.insert("min", number.min.into());
            value.insert("max", number.max.into());
            value.insert("default", number.default.into());
            value.insert("decimals", number.decimals.into());
            value
        });
        let choices = self.choices.iter().map(|choice| {
            let mut value = choice.term.describe();
            value.insert("options", terms(&choice.options));
            value
        });
        object! {
            "sides" => self.sides.len(),
            "dice" => Value::list(self.dice.iter().map(Die::describe)),
            "pieces" => Value::list(pieces),
            "choices" => Value::list(choices),
            "sideConditions" => terms(&self.side_conditions),
            "tallies" => terms(&self.tallies),
            "maxPieces" => self.max_pieces,
            "mayBeEmpty" => Value::list(self.may_be_empty.iter().map(|side| side.id())).unless_empty(),
            "numbers" => Value::list(numbers).unless_empty(),
            "chart" => self.chart.as_ref().map(Chart::describe),
            "hasRounds" => self.has_rounds.then_some(true),
        }
    }
}

impl AsRef<Term> for Piece {
    fn as_ref(&self) -> &Term {
        &self.term
    }
}
