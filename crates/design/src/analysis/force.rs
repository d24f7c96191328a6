//! What makes one side of a pool game stronger than the other.

use splatter_core::form::{Control, Field, FieldKey, Form};
use splatter_core::{Game, Muster, Number, Piece, Side, Term};

/// The thing that a side has more or less of, at each ratio of forces.
#[derive(Clone, Copy, Debug)]
pub(super) enum Force<'a> {
    Piece(&'a Piece),
    Number(&'a Number),
}

impl<'a> Force<'a> {
    /// What a side's force can be: the number that chooses the chart's column, or else one of its pieces, or in a
    /// game with no pieces to count, one of its numbers.
    pub(super) fn all(game: &'a Game, side: Side) -> Vec<Force<'a>> {
        let sheet = game.sheet();
        if !sheet.sides.contains(&side) {
            return Vec::new();
        }
        let numbers = sheet.numbers.iter();
        let numbers = numbers.filter(|number| number.sides.contains(&side));
        let of_chart = |number: &&Number| chart_key(game, "of") == Some(number.term.id());
        if let Some(number) = numbers.clone().find(of_chart) {
            return vec![Force::Number(number)];
        }
        let counted = sheet.pieces.iter().filter(|piece| piece.min < piece.max);
        if counted.clone().next().is_none() {
            return numbers.map(Force::Number).collect();
        }
        let own = counted.filter(|piece| piece.side.is_none_or(|own| own == side));
        own.map(Force::Piece).collect()
    }

    pub(super) fn term(self) -> &'a Term {
        match self {
            Force::Piece(piece) => &piece.term,
            Force::Number(number) => &number.term,
        }
    }

    /// The least that a side can have, rounded down.
    pub(super) fn min(self) -> u32 {
        match self {
            Force::Piece(piece) => piece.min,
            Force::Number(number) => u32::try_from(number.min.thousandths() / 1000).unwrap_or(0),
        }
    }

    /// None while the game's conditions do not offer it.
    pub(super) fn key(self, form: &Form, side: Side) -> Option<FieldKey> {
        field_of(form, self.term(), side).map(|field| field.key)
    }

    /// Gives a side so much of it. None if the game does not allow just that.
    pub(super) fn give(self, muster: &mut Muster, side: Side, count: u32) -> Option<()> {
        let form = muster.form();
        let field = field_of(&form, self.term(), side)?;
        let unit = if field.control == Control::Amount {
            1000
        } else {
            1
        };
        set_exactly(
            muster,
            field.key,
            i32::try_from(count).ok()?.checked_mul(unit)?,
        )?;
        let Force::Piece(own) = self else {
            return Some(());
        };
        // Other pieces' minimums would add to the side and change the ratio. A chart's fixed dice do not count.
        let sheet = muster.game().sheet();
        let adds_to_side = |piece: &Piece| {
            let is_die = sheet.chart.is_some() && piece.min == piece.max;
            let is_on_side = piece.side.is_none_or(|only| only == side);
            piece.term != own.term && piece.min > 0 && is_on_side && !is_die
        };
        (!sheet.pieces.iter().any(adds_to_side)).then_some(())
    }
}

fn chart_key<'a>(game: &'a Game, key: &str) -> Option<&'a str> {
    game.file().get("chart")?.get(key)?.as_str()
}

/// Whether a game has an odds-ratio results table.
pub(super) fn chart_is_by_ratio(game: &Game) -> bool {
    chart_key(game, "by") == Some("ratio")
}

/// The field that counts a piece or holds a number. The fields of a one-sided game name no side.
fn field_of<'a>(form: &'a Form, term: &Term, side: Side) -> Option<&'a Field> {
    let rows = form
        .all_rows()
        .filter(|row| row.term.as_ref() == Some(term));
    rows.flat_map(|row| &row.fields).find(|field| {
        let is_number = matches!(field.control, Control::Count | Control::Amount);
        is_number && field.key.side.unwrap_or(Side::Attacker) == side
    })
}

/// Each piece that a side is offered, with its field.
pub(super) fn piece_fields<'a>(
    game: &'a Game,
    form: &'a Form,
    side: Side,
) -> Vec<(&'a Piece, &'a Field)> {
    let pieces = game.sheet().pieces.iter();
    let with_field = |piece: &'a Piece| Some((piece, field_of(form, &piece.term, side)?));
    pieces.filter_map(with_field).collect()
}

/// None if the field cannot have that value.
pub(super) fn set_exactly(muster: &mut Muster, key: FieldKey, value: i32) -> Option<()> {
    muster.set(key, value);
    let form = muster.form();
    let mut fields = form.fields();
    fields
        .any(|field| field.key == key && field.value == value)
        .then_some(())
}
