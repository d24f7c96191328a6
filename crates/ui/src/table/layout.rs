//! Where a throw's dice roll, and where they end up.

use splatter_motion::{Area, Slot, Vec2, vec2};
use web_sys::{Element, HtmlElement};

use super::measure::Ruler;
use crate::browser::select_all;

/// Dice need a felt of this size to roll on, in pixels, unless the stage has hardly more room.
const MIN_FELT: Vec2 = vec2(240.0, 110.0);

pub(super) struct TableLayout {
    pub(super) size: Vec2,
    /// Whether the trays lack room, so that the stage covers them with felts of its own.
    pub(super) is_covering: bool,
    /// The felt of each side that has a tray.
    pub(super) felts: Vec<Area>,
    /// The square of each tile that is in view, with the tile's id.
    pub(super) slots: Vec<(usize, Slot)>,
}

impl TableLayout {
    /// None for a stage that is not showing. An open question is covered, since its dice have no felt.
    pub(super) fn measure(stage: &HtmlElement, has_question: bool) -> Option<TableLayout> {
        let ruler = Ruler::new(stage)?;
        let table = stage.parent_element()?;
        let areas = |selector| -> Vec<Area> {
            let felts = select_all(&table, selector);
            felts.iter().map(|felt| ruler.area(felt)).collect()
        };
        let own_felts = areas(".cover .felt");
        let felts = areas(".tray .felt");
        let has_room = |(felt, own): (&Area, &Area)| {
            let is_in_view = (felt.corner + felt.size).y <= ruler.size.y;
            is_in_view && felt.size.cmpge((0.7 * own.size).min(MIN_FELT)).all()
        };
        let is_covering = has_question || !felts.iter().zip(&own_felts).all(has_room);
        Some(TableLayout {
            size: ruler.size,
            is_covering,
            felts: if is_covering { own_felts } else { felts },
            slots: slots(&table, &ruler),
        })
    }
}

fn slots(table: &Element, ruler: &Ruler) -> Vec<(usize, Slot)> {
    let mut slots = Vec::new();
    for scroller in select_all(table, ".trays, .question") {
        let in_view = ruler.area(&scroller);
        for rows in select_all(&scroller, ".groups, .picks") {
            let in_rows = ruler.area(&rows);
            for die in select_all(&rows, "[data-tile]") {
                let square = ruler.area(&die);
                let center = square.center();
                if let Some(id) = die
                    .get_attribute("data-tile")
                    .and_then(|id| id.parse().ok())
                    && in_view.contains(center)
                    && in_rows.contains(center)
                {
                    slots.push((
                        id,
                        Slot {
                            center,
                            size: square.size.x,
                        },
                    ));
                }
            }
        }
    }
    slots
}
