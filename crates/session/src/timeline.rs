//! Lays a report's dice out as tiles, and times a throw: the dice roll, slide into their rows, and are
//! counted. The result is already drawn and saved.

use splatter_core::{Amount, Group, Report, ReportKind, Roll, Side, SideReport};
use splatter_motion::{ROLL_MS, SLIDE_MS};

/// The clock's reading once every die has been counted.
pub const SETTLED: u32 = u32::MAX;
/// When the dice reach their rows.
pub const IN_ROWS_MS: u32 = ROLL_MS + SLIDE_MS;
/// Dice are counted in waves, this far apart. A wave's elements are built when it comes, so that none is
/// built during the motion, and no one task builds them all.
const WAVE_MS: u32 = 40;
const WAVES: u32 = 6;
/// Dice that act in turn move the markers one by one, as far as there is time.
const WAVES_IN_TURNS: u32 = 15;
/// With more dice than this, like faces are stacked. No more than this many are drawn in motion.
pub(crate) const MAX_DRAWN: usize = 60;
/// A side with no more dice than this is never stacked, and has room for captions.
pub(crate) const FEW_DICE: usize = 12;

/// One die, or a stack of dice that did the same.
#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    /// Its index among all the tiles of its timeline.
    pub id: usize,
    /// What it shows, and what it did.
    pub roll: Roll,
    /// How many dice it stands for.
    pub count: u32,
    /// False if it lay there before this step.
    pub is_thrown: bool,
    /// When it takes over from the die that is drawn in motion, and is counted if it was thrown.
    pub shown_at: u32,
    /// What it added to each tally before this step, which may since have cancelled or changed it.
    added_before: Vec<u32>,
}

/// One step of a battle in time. Times are milliseconds from its start.
#[derive(Debug, PartialEq)]
pub struct RollTimeline {
    /// The battle after this step.
    pub report: Report,
    /// How many of its rounds had been shown before this step.
    pub(crate) rounds_seen: usize,
    /// By side and then by group, in the report's order. Only the latest round's groups have any.
    tiles: Vec<Vec<Vec<Tile>>>,
}

/// Whether dice act one after another, so that each has its own thing to say.
pub fn is_thrown_in_turns(kind: ReportKind) -> bool {
    matches!(kind, ReportKind::Track | ReportKind::Raid)
}

/// The round whose dice are on the table, from 0.
pub(crate) fn latest_round(report: &Report) -> u32 {
    let last_groups = report.sides.iter().filter_map(|side| side.groups.last());
    last_groups.map(|group| group.round).max().unwrap_or(0)
}

/// Whether this is the group that the open question asks about.
pub fn is_in_question(report: &Report, side: Side, group: &Group) -> bool {
    let question = report.question.as_ref();
    question.is_some_and(|question| {
        question.side == side
            && question.piece.as_ref() == Some(&group.piece)
            && group.round == latest_round(report)
    })
}

/// Whether a die is compared with one of the enemy's, highest with highest.
pub(crate) fn is_paired(roll: &Roll) -> bool {
    matches!(
        roll.reason.code(),
        "beats" | "wins-tie" | "loses-to" | "ties-with" | "unpaired"
    )
}

impl RollTimeline {
    /// A timeline in which nothing moves.
    pub fn settled(report: &Report) -> RollTimeline {
        RollTimeline::after(Some(report), report)
    }

    /// A timeline in which every die is thrown, unless `before` already showed it.
    pub fn after(before: Option<&Report>, report: &Report) -> RollTimeline {
        let round = latest_round(report);
        let dice_of = |side: &SideReport| -> usize {
            let groups = side.groups.iter().filter(|group| group.round == round);
            groups.map(|group| group.rolls.len()).sum()
        };
        let all_dice: usize = report.sides.iter().map(dice_of).sum();
        let lay_out_side = |side: &SideReport| {
            let is_crowded = all_dice > MAX_DRAWN && dice_of(side) > FEW_DICE;
            let before = before.and_then(|before| before.side(side.side));
            let lay_out_group = |group: &Group| match group.round == round {
                false => Vec::new(),
                true if is_in_question(report, side.side, group) => {
                    lay_out(before, group, Order::AsThrown)
                }
                true if is_crowded => lay_out(before, group, Order::Stacked),
                true if group.rolls.iter().any(is_paired) => {
                    lay_out(before, group, Order::HighestFirst)
                }
                true => lay_out(before, group, Order::AsThrown),
            };
            side.groups.iter().map(lay_out_group).collect()
        };
        let mut tiles: Vec<Vec<Vec<Tile>>> = report.sides.iter().map(lay_out_side).collect();
        for (id, tile) in tiles.iter_mut().flatten().flatten().enumerate() {
            tile.id = id;
        }
        let mut groups = report.sides.iter().flat_map(|side| &side.groups);
        if is_thrown_in_turns(report.kind()) || groups.any(|group| group.turn > 0) {
            count_in_turns(report, &mut tiles);
        } else {
            for side in &mut tiles {
                count_in_waves(side.iter_mut().flatten().collect(), WAVES);
            }
        }
        RollTimeline {
            report: report.clone(),
            rounds_seen: before.map_or(0, |before| before.rounds.len().min(report.rounds.len())),
            tiles,
        }
    }

    /// The tiles of one group, by the indexes of its side and itself in the report.
    pub fn tiles(&self, side: usize, group: usize) -> &[Tile] {
        &self.tiles[side][group]
    }

    /// The tiles of a side that are drawn in motion, each with its group.
    pub fn drawn(&self, side: usize) -> Vec<(&Group, &Tile)> {
        let limit = match self.all_tiles().count() {
            ..=MAX_DRAWN => MAX_DRAWN,
            _ => MAX_DRAWN / 2,
        };
        let groups = self.report.sides[side].groups.iter().zip(&self.tiles[side]);
        let tiles = groups.flat_map(|(group, tiles)| tiles.iter().map(move |tile| (group, tile)));
        let mut tiles: Vec<_> = tiles.collect();
        if tiles.len() > limit && tiles.iter().any(|(_, tile)| tile.is_thrown) {
            tiles.retain(|(_, tile)| tile.is_thrown);
        }
        tiles.truncate(limit);
        tiles
    }

    fn counted(&self, side: usize, clock: u32) -> impl Iterator<Item = &Tile> {
        self.tiles[side]
            .iter()
            .flatten()
            .filter(move |tile| !tile.is_thrown || tile.shown_at <= clock)
    }

    /// A side's score, from the dice that have been counted by `clock`.
    pub fn score(&self, side: usize, clock: u32) -> Amount {
        let points = |tile: &Tile| tile.roll.points.thousandths() * i64::from(tile.count);
        let start = self.report.sides[side].start.unwrap_or_default();
        start + Amount::from_thousandths(self.counted(side, clock).map(points).sum())
    }

    /// One of a side's tallies, from the dice that have been counted by `clock`. What no die added comes
    /// with the last of them, since a chart's result would give the throw away.
    pub fn tally(&self, side: usize, tally: usize, clock: u32) -> i32 {
        let own = &self.report.sides[side];
        let mut total = own.total(tally);
        if !self.is_counted(clock) {
            total -= own.bonuses.get(tally).unwrap_or(&0);
        }
        let added = |adds: &[u32]| *adds.get(tally).unwrap_or(&0) as i32;
        for tile in self.tiles[side].iter().flatten() {
            if tile.shown_at > clock {
                total -= (added(&tile.roll.adds) - added(&tile.added_before)) * tile.count as i32;
            }
        }
        total
    }

    /// Whether every die has been counted by `clock`.
    pub(crate) fn is_counted(&self, clock: u32) -> bool {
        self.all_tiles().all(|tile| tile.shown_at <= clock)
    }

    /// Whether the groups of a turn have thrown dice in this step, and all have been counted by `clock`.
    pub(crate) fn has_counted_turn(&self, turn: u32, clock: u32) -> bool {
        let groups = self.report.sides.iter().flat_map(|side| &side.groups);
        let tiles = groups.zip(self.tiles.iter().flatten());
        let of_turn = tiles.filter(|(group, _)| group.turn == turn);
        let thrown = of_turn
            .flat_map(|(_, tiles)| tiles)
            .filter(|it| it.is_thrown);
        let last = thrown.map(|tile| tile.shown_at).max();
        last.is_some_and(|last| last <= clock)
    }

    fn all_tiles(&self) -> impl Iterator<Item = &Tile> {
        self.tiles.iter().flatten().flatten()
    }

    /// Whether any die is thrown.
    pub fn has_motion(&self) -> bool {
        self.all_tiles().any(|tile| tile.is_thrown)
    }

    /// The next moment after `clock` at which the dice come to rest or some are counted.
    pub fn next_moment(&self, clock: u32) -> Option<u32> {
        let moments = self.all_tiles().map(|tile| tile.shown_at).chain([ROLL_MS]);
        moments.filter(|moment| *moment > clock).min()
    }
}

fn count_in_waves(tiles: Vec<&mut Tile>, waves: u32) {
    let count = tiles.len() as u32;
    // A few dice are not kept waiting for the last wave.
    let waves = waves.min(2 * count);
    for (index, tile) in (0..).zip(tiles) {
        tile.shown_at = IN_ROWS_MS + index * waves / count * WAVE_MS;
    }
}

fn count_in_turns(report: &Report, tiles: &mut [Vec<Vec<Tile>>]) {
    let groups = || report.sides.iter().flat_map(|side| &side.groups);
    let last_turn = groups().map(|group| group.turn).max().unwrap_or(0);
    let mut turns: Vec<Vec<&mut Tile>> = (0..=last_turn).map(|_| Vec::new()).collect();
    for (group, tiles) in groups().zip(tiles.iter_mut().flatten()) {
        turns[group.turn as usize].extend(tiles);
    }
    let (thrown, kept) = turns.into_iter().flatten().partition(|tile| tile.is_thrown);
    count_in_waves(thrown, WAVES_IN_TURNS);
    count_in_waves(kept, WAVES / 2);
}

/// How the dice of a group lie in their row.
#[derive(Clone, Copy, PartialEq)]
enum Order {
    /// Each tile's index is its die's, as a question about them needs.
    AsThrown,
    HighestFirst,
    /// Dice that did the same are one tile, in the order of the die's faces.
    Stacked,
}

fn lay_out(before: Option<&SideReport>, group: &Group, order: Order) -> Vec<Tile> {
    let is_same_group = |old: &&Group| {
        (old.round, old.turn) == (group.round, group.turn)
            && old.piece == group.piece
            && old.die == group.die
    };
    let shown = before.and_then(|side| side.groups.iter().find(is_same_group));
    let number = |roll: &Roll| group.die.faces()[roll.changed_to.unwrap_or(roll.face)].number;

    let mut tiles: Vec<Tile> = Vec::new();
    for (index, roll) in group.rolls.iter().enumerate() {
        let old = shown.and_then(|old| old.rolls.get(index));
        let kept = old.filter(|old| old.face == roll.face && old.earlier == roll.earlier);
        if let Some(stack) = tiles
            .iter_mut()
            .find(|tile| order == Order::Stacked && tile.roll == *roll)
        {
            stack.count += 1;
            if kept.is_none() {
                stack.is_thrown = true;
                stack.added_before.clear();
            }
        } else {
            let position = tiles.partition_point(|tile| match order {
                Order::AsThrown => true,
                Order::HighestFirst => number(&tile.roll) >= number(roll),
                Order::Stacked => tile.roll.face <= roll.face,
            });
            let tile = Tile {
                id: 0,
                roll: roll.clone(),
                count: 1,
                is_thrown: kept.is_none(),
                shown_at: 0,
                added_before: kept.map(|old| old.adds.clone()).unwrap_or_default(),
            };
            tiles.insert(position, tile);
        }
    }
    tiles
}

#[cfg(test)]
mod tests {
    use splatter_core::{Battle, Record, Seed, Value};

    use super::*;

    fn diary(attackers: u32) -> Battle {
        let attacker = format!(r#"{{"pieces": {{"light": {attackers}}}}}"#);
        let defender = r#"{"pieces": {"light": 12}}"#;
        let text =
            format!(r#"{{"game": "bt-diary", "attacker": {attacker}, "defender": {defender}}}"#);
        Battle::read(&Value::parse(&text).unwrap()).unwrap()
    }

    fn rolled(attackers: u32) -> Record {
        Record::begin(&diary(attackers), Seed::from_bytes([1; 16])).unwrap()
    }

    #[test]
    fn a_throw_is_counted_within_1300_ms_whatever_its_size() {
        for attackers in [1, 5, 20, 1000] {
            let timeline = RollTimeline::after(None, rolled(attackers).report());
            assert_eq!(timeline.next_moment(0), Some(ROLL_MS));
            assert_eq!(timeline.next_moment(ROLL_MS), Some(IN_ROWS_MS));
            assert_eq!(timeline.next_moment(1300), None);
        }
    }

    #[test]
    fn a_battle_in_turns_is_counted_in_order_within_1700_ms() {
        for units in [1, 4, 10] {
            let pieces = format!(
                r#"{{"pieces": {{"light": {units}, "metropolitan": {units}, "artillery": {units}}}}}"#
            );
            let text =
                format!(r#"{{"game": "bt-boxed", "attacker": {pieces}, "defender": {pieces}}}"#);
            let battle = Battle::read(&Value::parse(&text).unwrap()).unwrap();
            let report = battle.roll(Seed::from_bytes([1; 16]), &[]).unwrap();
            let timeline = RollTimeline::after(None, &report);
            let tiles = [timeline.drawn(0), timeline.drawn(1)].concat();
            assert_eq!(tiles.len(), 6 * units);
            for (group, tile) in &tiles {
                let mut later = tiles.iter().filter(|(other, _)| other.turn > group.turn);
                assert!(later.all(|(_, other)| other.shown_at >= tile.shown_at));
            }
            assert_eq!(timeline.next_moment(1700), None);
        }
    }

    #[test]
    fn totals_give_nothing_away_and_end_at_the_reports() {
        let record = rolled(1000);
        let timeline = RollTimeline::after(None, record.report());
        let side = &record.report().sides[0];
        assert_eq!(
            (timeline.score(0, ROLL_MS), timeline.tally(0, 0, ROLL_MS)),
            (Amount::ZERO, 0)
        );
        assert_eq!(Some(timeline.score(0, SETTLED)), side.score());
        assert_eq!(timeline.tally(0, 0, SETTLED), side.total(0));
    }

    #[test]
    fn every_die_is_thrown_up_to_sixty_and_then_like_faces_stack() {
        let sixty = RollTimeline::after(None, rolled(48).report());
        assert_eq!((sixty.drawn(0).len(), sixty.drawn(1).len()), (48, 12));
        let timeline = RollTimeline::after(None, rolled(1000).report());
        assert_eq!(
            (timeline.tiles(0, 0).len(), timeline.tiles(1, 0).len()),
            (5, 12)
        );
        assert_eq!(
            timeline
                .tiles(0, 0)
                .iter()
                .map(|tile| tile.count)
                .sum::<u32>(),
            1000
        );
    }

    #[test]
    fn a_correction_throws_only_the_dice_that_it_adds() {
        let corrected = rolled(2)
            .correct(&diary(3), Seed::from_bytes([2; 16]))
            .unwrap();
        let timeline = RollTimeline::after(Some(rolled(2).report()), corrected.report());
        let thrown: Vec<_> = timeline
            .tiles(0, 0)
            .iter()
            .map(|tile| tile.is_thrown)
            .collect();
        assert_eq!(thrown, [false, false, true]);
        assert!(timeline.tiles(1, 0).iter().all(|tile| !tile.is_thrown));
    }
}
