//! Lays a report's dice out as tiles, and decides when each tumbles. The result is already drawn and saved.

use splatter_core::{Amount, Group, Report, Roll, Side, SideReport};

/// The clock's reading once everything has landed.
pub(crate) const SETTLED: u32 = u32::MAX;
/// How long one die tumbles. `dice.css` has the same.
const TUMBLE_MS: u32 = 600;
/// A throw's dice leave in so many waves at most, this far apart. Each wave is built only when it leaves, so
/// that no one frame has to draw them all.
const WAVES: u32 = 7;
const STAGGER_MS: u32 = 45;
const TURN_MS: u32 = 480;
/// Many turns are hurried, so that all of them start within this.
const ALL_TURNS_MS: u32 = 4500;
/// A side with more dice than this, which is two rows on a phone, shows like faces as stacks.
const MOST_LOOSE: usize = 12;

/// One die, or a stack of dice that did the same.
pub(crate) struct Tile {
    pub(crate) roll: Roll,
    pub(crate) count: u32,
    /// When it starts to tumble, unless it had already landed before this step.
    pub(crate) start: Option<u32>,
}

impl Tile {
    pub(crate) fn lands(&self) -> u32 {
        self.start.map_or(0, |start| start + TUMBLE_MS)
    }
}

pub(crate) struct Stage {
    pub(crate) report: Report,
    /// By side and then by group, in the report's order.
    tiles: Vec<Vec<Vec<Tile>>>,
}

/// Whether this is the group that the open question asks about.
pub(crate) fn is_in_question(report: &Report, side: Side, group: &Group) -> bool {
    report.question.as_ref().is_some_and(|question| {
        question.side == side && question.piece.as_ref() == Some(&group.piece)
    })
}

impl Stage {
    pub(crate) fn settled(report: &Report) -> Stage {
        Stage::after(Some(report), report)
    }

    /// Dice tumble unless `before` already showed them.
    pub(crate) fn after(before: Option<&Report>, report: &Report) -> Stage {
        let lay = |side: &SideReport| {
            side.groups
                .iter()
                .map(|group| lay_out(before, report, side, group))
                .collect()
        };
        let mut sides: Vec<Vec<Vec<Tile>>> = report.sides.iter().map(lay).collect();

        let last_turn = report
            .sides
            .iter()
            .flat_map(|side| &side.groups)
            .map(|group| group.turn)
            .max()
            .unwrap_or(0);
        let mut throws: Vec<Vec<&mut Option<u32>>> = (0..=last_turn).map(|_| Vec::new()).collect();
        for (side, groups) in report.sides.iter().zip(&mut sides) {
            for (group, tiles) in side.groups.iter().zip(groups) {
                throws[group.turn as usize].extend(
                    tiles
                        .iter_mut()
                        .map(|tile| &mut tile.start)
                        .filter(|start| start.is_some()),
                );
            }
        }
        throws.retain(|throw| !throw.is_empty());
        let pace = TURN_MS.min(ALL_TURNS_MS / throws.len().max(1) as u32);
        for (turn, throw) in (0..).zip(throws) {
            let count = WAVES.max(throw.len() as u32);
            (0..).zip(throw).for_each(|(place, start)| {
                *start = Some(turn * pace + place * WAVES / count * STAGGER_MS)
            });
        }
        Stage {
            report: report.clone(),
            tiles: sides,
        }
    }

    /// The tiles of each group of the side at `place` in the report.
    pub(crate) fn tiles(&self, place: usize) -> &[Vec<Tile>] {
        self.tiles.get(place).map_or(&[], Vec::as_slice)
    }

    /// The score of the side at `place`, and each of its tallies, counting the dice that have landed by `clock`.
    pub(crate) fn totals(&self, place: usize, clock: u32) -> (Amount, Vec<u32>) {
        let side = &self.report.sides[place];
        let (mut score, mut tallies) =
            (side.start.unwrap_or_default(), vec![0; side.tallies.len()]);
        for Tile { roll, count, .. } in self
            .tiles(place)
            .iter()
            .flatten()
            .filter(|tile| tile.lands() <= clock)
        {
            score = score + Amount::from_thousandths(roll.points.thousandths() * i64::from(*count));
            tallies
                .iter_mut()
                .zip(&roll.adds)
                .for_each(|(sum, added)| *sum += added * count);
        }
        (score, tallies)
    }

    /// How many tiles lie still at `clock`.
    pub(crate) fn landed(&self, clock: u32) -> usize {
        self.tiles
            .iter()
            .flatten()
            .flatten()
            .filter(|tile| tile.lands() <= clock)
            .count()
    }

    /// The next moment after `clock` at which a die starts or lands.
    pub(crate) fn next_moment(&self, clock: u32) -> Option<u32> {
        let moments = self
            .tiles
            .iter()
            .flatten()
            .flatten()
            .flat_map(|tile| [tile.start.unwrap_or(0), tile.lands()]);
        moments.filter(|moment| *moment > clock).min()
    }
}

fn lay_out(
    before: Option<&Report>,
    report: &Report,
    side: &SideReport,
    group: &Group,
) -> Vec<Tile> {
    let shown = before
        .and_then(|before| before.side(side.side))
        .map_or(&[][..], |side| &side.groups);
    let shown = shown
        .iter()
        .find(|old| (&old.piece, old.turn, &old.die) == (&group.piece, group.turn, &group.die));
    // Dice in turns each have a line of their own, and their trays scroll anyway.
    let most_loose = if report.in_turns {
        2 * MOST_LOOSE
    } else {
        MOST_LOOSE
    };
    let stacks = side.rolls().count() > most_loose && !is_in_question(report, side.side, group);
    let mut tiles: Vec<Tile> = Vec::new();
    for (place, roll) in group.rolls.iter().enumerate() {
        let old = shown.and_then(|old| old.rolls.get(place));
        let start = old
            .is_none_or(|old| (old.face, &old.earlier) != (roll.face, &roll.earlier))
            .then_some(0);
        match tiles.iter_mut().find(|tile| stacks && tile.roll == *roll) {
            Some(stack) => (stack.count, stack.start) = (stack.count + 1, stack.start.or(start)),
            None => {
                let place = tiles
                    .iter()
                    .take_while(|tile| !stacks || tile.roll.face <= roll.face)
                    .count();
                tiles.insert(
                    place,
                    Tile {
                        roll: roll.clone(),
                        count: 1,
                        start,
                    },
                );
            }
        }
    }
    tiles
}

#[cfg(test)]
mod tests {
    use splatter_core::{Battle, Record, Seed, Value};

    use super::*;

    fn diary(attackers: u32) -> Battle {
        let sides = format!(
            r#""attacker": {{"pieces": {{"light": {attackers}}}}}, "defender": {{"pieces": {{"light": 12}}}}"#
        );
        Battle::read(&Value::parse(&format!(r#"{{"game": "bt-diary", {sides}}}"#)).unwrap())
            .unwrap()
    }

    fn rolled(attackers: u32) -> Record {
        Record::begin(&diary(attackers), Seed::from_bytes([1; 16])).unwrap()
    }

    #[test]
    fn a_throw_settles_within_900_ms_whatever_its_size() {
        for attackers in [1, 5, 20, 1000] {
            let stage = Stage::after(None, rolled(attackers).report());
            assert!(stage.next_moment(TUMBLE_MS).is_some() && stage.next_moment(900).is_none());
        }
    }

    #[test]
    fn like_faces_stack_only_where_a_tray_would_overflow() {
        let stage = Stage::after(None, rolled(1000).report());
        assert_eq!((stage.tiles(0)[0].len(), stage.tiles(1)[0].len()), (5, 12));
        assert_eq!(
            stage.tiles(0)[0].iter().map(|tile| tile.count).sum::<u32>(),
            1000
        );
    }

    #[test]
    fn a_correction_tumbles_only_the_dice_that_it_adds() {
        let corrected = rolled(2)
            .correct(&diary(3), Seed::from_bytes([2; 16]))
            .unwrap();
        let stage = Stage::after(Some(rolled(2).report()), corrected.report());
        assert_eq!(
            stage.tiles(0)[0]
                .iter()
                .map(|tile| tile.start)
                .collect::<Vec<_>>(),
            [None, None, Some(0)]
        );
        assert!(stage.tiles(1)[0].iter().all(|tile| tile.start.is_none()));
    }
}
