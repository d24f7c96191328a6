//! The battles that were fought with a game, as a table that can be imported as a set.

use indexmap::IndexMap;
use splatter_core::form::Control;
use splatter_core::{Game, Side};
use splatter_i18n::{Translator, msg, t, without_isolates};
use splatter_logbook::{ReadError, SavedBattle, Store};

use crate::analysis::{Cell, csv};

/// The finished battles of every version of a game, oldest first.
pub async fn playtests(store: &Store, game: &Game) -> Result<Vec<SavedBattle>, ReadError> {
    let is_wanted = |battle: &SavedBattle| {
        let played = battle.game();
        (played.id(), played.is_built_in()) == (game.id(), game.is_built_in())
            && !battle.is_unfinished()
    };
    let mut battles = Vec::new();
    let mut scan = store.scan().await;
    while let Some(batch) = scan.next().await? {
        battles.extend(batch.battles.into_iter().filter(is_wanted));
    }
    battles.sort_by(|one, other| one.time.total_cmp(&other.time));
    Ok(battles)
}

/// A row for each battle. `date` writes a time in milliseconds since 1970.
pub fn playtests_csv(
    battles: &[SavedBattle],
    t: Translator,
    date: impl Fn(f64) -> String,
) -> String {
    let mut versions: Vec<&Game> = Vec::new();
    let mut columns = IndexMap::<String, Vec<Cell>>::new();
    for (index, battle) in battles.iter().enumerate() {
        let version = versions
            .iter()
            .position(|known| *known == battle.game())
            .unwrap_or_else(|| {
                versions.push(battle.game());
                versions.len() - 1
            });
        let mut cells = vec![
            (t!(t, "ws.playtest-date"), Cell::Text(date(battle.time))),
            (t!(t, "ws.role-name"), Cell::Text(battle.label.clone())),
            (
                t!(t, "ws.playtest-version"),
                Cell::Number(version as f64 + 1.0),
            ),
        ];
        cells.extend(cells_of(battle, t));
        for (heading, cell) in cells {
            let column = columns.entry(without_isolates(&heading)).or_default();
            column.resize(battles.len(), Cell::Empty);
            column[index] = cell;
        }
    }
    let mut rows = vec![columns.keys().cloned().map(Cell::Text).collect()];
    rows.extend((0..battles.len()).map(|index| {
        columns
            .values()
            .map(|column| column[index].clone())
            .collect()
    }));
    csv(&rows)
}

/// Its forces and conditions, and what came of them, each with its heading.
fn cells_of(battle: &SavedBattle, t: Translator) -> Vec<(String, Cell)> {
    let text = |phrase| Cell::Text(without_isolates(&t.format(&phrase)));
    let heading = |side: Option<Side>, label| match side {
        Some(side) => t!(t, "ui.field", side = side, label = label),
        None => t.format(&label),
    };
    let mut cells = Vec::new();
    let form = battle.muster().form();
    for (row, field) in form
        .all_rows()
        .flat_map(|row| row.fields.iter().map(move |field| (row, field)))
    {
        let cell = match &field.control {
            Control::Amount => Cell::Number(f64::from(field.value) / 1000.0),
            Control::Choice(options) => options
                .get(field.value as usize)
                .cloned()
                .map_or(Cell::Empty, text),
            _ => Cell::Number(field.value.into()),
        };
        cells.push((heading(field.key.side, row.label.clone()), cell));
    }
    let report = battle.record.report();
    let winner = report.winner.map(|side| msg!("side", side = side));
    cells.push((t!(t, "ws.role-winner"), winner.map_or(Cell::Empty, text)));
    cells.push((
        t!(t, "ws.playtest-verdict"),
        report.verdict.clone().map_or(Cell::Empty, text),
    ));
    for own in &report.sides {
        let score = own.score().map(|score| score.thousandths() as f64 / 1000.0);
        let taken = report
            .side(own.side.enemy())
            .and_then(|enemy| enemy.hits)
            .map(f64::from);
        for (label, number) in [
            (msg!("ws.playtest-score"), score),
            (msg!("ws.role-losses"), taken),
        ] {
            cells.extend(
                number.map(|number| (heading(Some(own.side), label), Cell::Number(number))),
            );
        }
    }
    cells
}
