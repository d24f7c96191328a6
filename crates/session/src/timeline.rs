//! Lays a report's dice out as tiles, and decides when each tumbles. The result is already drawn and saved.

use splatter_core::{Amount, Group, Report, ReportKind, Roll, Side, SideReport};

/// The clock's reading once every die has landed.
pub const SETTLED: u32 = u32::MAX;
/// How long one die tumbles. `dice.css` has the same.
const TUMBLE_MS: u32 = 600;
/// A throw's dice leave in so many waves at most. Each wave is built only when it leaves, so that no one
/// frame has to draw them all.
const WAVES: u32 = 7;
const WAVE_GAP_MS: u32 = 45;
const TURN_MS: u32 = 480;
/// Many turns are hurried, so that all of them start within this.
const ALL_TURNS_MS: u32 = 4500;
/// A side with more dice than this, which is two rows on a phone, shows like faces as stacks.
const MAX_UNSTACKED: usize = 12;

/// One die, or a stack of dice that did the same.
#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    /// What it shows, and what it did.
    pub roll: Roll,
    /// How many dice it stands for.
    pub count: u32,
    /// When it starts to tumble. None if it had landed before this step.
    pub start: Option<u32>,
}

impl Tile {
    /// When it lands.
    pub fn end(&self) -> u32 {
        self.start.map_or(0, |start| start + TUMBLE_MS)
    }
}

/// One step of a battle in time. Times are milliseconds from its start.
#[derive(Debug, PartialEq)]
pub struct RollTimeline {
    /// The battle after this step.
    pub report: Report,
    /// By side and then by group, in the report's order.
    tiles: Vec<Vec<Vec<Tile>>>,
}

/// Whether dice act one after another, so that each has its own thing to say.
pub fn is_thrown_in_turns(kind: ReportKind) -> bool {
    matches!(kind, ReportKind::Track | ReportKind::Raid)
}

/// Whether this is the group that the open question asks about.
pub fn is_in_question(report: &Report, side: Side, group: &Group) -> bool {
    let question = report.question.as_ref();
    question.is_some_and(|question| {
        question.side == side && question.piece.as_ref() == Some(&group.piece)
    })
}

impl RollTimeline {
    /// A timeline in which nothing moves.
    pub fn settled(report: &Report) -> RollTimeline {
        RollTimeline::after(Some(report), report)
    }

    /// A timeline in which every die tumbles, unless `before` already showed it.
    pub fn after(before: Option<&Report>, report: &Report) -> RollTimeline {
        let lay_out_side = |side: &SideReport| {
            let groups = side.groups.iter();
            groups
                .map(|group| lay_out(before, report, side, group))
                .collect()
        };
        let mut tiles: Vec<Vec<Vec<Tile>>> = report.sides.iter().map(lay_out_side).collect();
        schedule(report, &mut tiles);
        RollTimeline {
            report: report.clone(),
            tiles,
        }
    }

    /// The tiles of one group, by the indexes of its side and itself in the report.
    pub fn tiles(&self, side: usize, group: usize) -> &[Tile] {
        &self.tiles[side][group]
    }

    /// When the first die of a group is thrown. 0 if any of them lay there already.
    pub fn entrance(&self, side: usize, group: usize) -> u32 {
        let starts = self
            .tiles(side, group)
            .iter()
            .map(|tile| tile.start.unwrap_or(0));
        starts.min().unwrap_or(0)
    }

    fn landed(&self, side: usize, clock: u32) -> impl Iterator<Item = &Tile> {
        self.tiles[side]
            .iter()
            .flatten()
            .filter(move |tile| tile.end() <= clock)
    }

    /// A side's score, counting the dice that have landed by `clock`.
    pub fn score(&self, side: usize, clock: u32) -> Amount {
        let points = |tile: &Tile| tile.roll.points.thousandths() * i64::from(tile.count);
        let start = self.report.sides[side].start.unwrap_or_default();
        start + Amount::from_thousandths(self.landed(side, clock).map(points).sum())
    }

    /// One of a side's tallies, counting the dice that have landed by `clock`.
    pub fn tally(&self, side: usize, tally: usize, clock: u32) -> u32 {
        let added = |tile: &Tile| {
            tile.roll
                .adds
                .get(tally)
                .map_or(0, |added| added * tile.count)
        };
        self.landed(side, clock).map(added).sum()
    }

    fn all_tiles(&self) -> impl Iterator<Item = &Tile> {
        self.tiles.iter().flatten().flatten()
    }

    /// Whether a die lands at exactly this moment.
    pub fn lands_at(&self, clock: u32) -> bool {
        self.all_tiles()
            .any(|tile| tile.start.is_some() && tile.end() == clock)
    }

    /// The next moment after `clock` at which a die starts or lands.
    pub fn next_moment(&self, clock: u32) -> Option<u32> {
        let moments = self
            .all_tiles()
            .flat_map(|tile| [tile.start.unwrap_or(0), tile.end()]);
        moments.filter(|moment| *moment > clock).min()
    }
}

/// Gives each tile that tumbles its start: turn after turn, and in waves within a turn.
fn schedule(report: &Report, tiles: &mut [Vec<Vec<Tile>>]) {
    let groups = || report.sides.iter().flat_map(|side| &side.groups);
    let last_turn = groups().map(|group| group.turn).max().unwrap_or(0);
    let mut turns: Vec<Vec<&mut Tile>> = (0..=last_turn).map(|_| Vec::new()).collect();
    for (group, tiles) in groups().zip(tiles.iter_mut().flatten()) {
        turns[group.turn as usize].extend(tiles.iter_mut().filter(|tile| tile.start.is_some()));
    }
    turns.retain(|turn| !turn.is_empty());
    let pace = TURN_MS.min(ALL_TURNS_MS / turns.len().max(1) as u32);
    for (turn, tiles) in (0..).zip(turns) {
        let count = WAVES.max(tiles.len() as u32);
        for (index, tile) in (0..).zip(tiles) {
            tile.start = Some(turn * pace + index * WAVES / count * WAVE_GAP_MS);
        }
    }
}

fn lay_out(
    before: Option<&Report>,
    report: &Report,
    side: &SideReport,
    group: &Group,
) -> Vec<Tile> {
    let is_same_group =
        |old: &&Group| old.piece == group.piece && old.turn == group.turn && old.die == group.die;
    let shown = before
        .and_then(|before| before.side(side.side))
        .and_then(|side| side.groups.iter().find(is_same_group));
    // Dice in turns each have a line of their own, and their trays scroll anyway.
    let max_unstacked = if is_thrown_in_turns(report.kind()) {
        2 * MAX_UNSTACKED
    } else {
        MAX_UNSTACKED
    };
    let is_stacked =
        side.rolls().count() > max_unstacked && !is_in_question(report, side.side, group);

    let mut tiles: Vec<Tile> = Vec::new();
    for (index, roll) in group.rolls.iter().enumerate() {
        let old = shown.and_then(|old| old.rolls.get(index));
        let has_landed =
            old.is_some_and(|old| old.face == roll.face && old.earlier == roll.earlier);
        let start = (!has_landed).then_some(0);
        if let Some(stack) = tiles
            .iter_mut()
            .find(|tile| is_stacked && tile.roll == *roll)
        {
            stack.count += 1;
            stack.start = stack.start.or(start);
        } else {
            let position = tiles.partition_point(|tile| !is_stacked || tile.roll.face <= roll.face);
            let roll = roll.clone();
            tiles.insert(
                position,
                Tile {
                    roll,
                    count: 1,
                    start,
                },
            );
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
    fn a_throw_settles_within_900_ms_whatever_its_size() {
        for attackers in [1, 5, 20, 1000] {
            let timeline = RollTimeline::after(None, rolled(attackers).report());
            assert!(timeline.next_moment(TUMBLE_MS).is_some());
            assert_eq!(timeline.next_moment(900), None);
        }
    }

    #[test]
    fn totals_give_nothing_away_and_end_at_the_reports() {
        let record = rolled(1000);
        let timeline = RollTimeline::after(None, record.report());
        let side = &record.report().sides[0];
        assert_eq!(
            (timeline.score(0, 0), timeline.tally(0, 0, 0)),
            (Amount::ZERO, 0)
        );
        assert_eq!(Some(timeline.score(0, SETTLED)), side.score());
        assert_eq!(timeline.tally(0, 0, SETTLED), side.tally(0));
    }

    #[test]
    fn like_faces_stack_only_where_a_tray_would_overflow() {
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
    fn a_correction_tumbles_only_the_dice_that_it_adds() {
        let corrected = rolled(2)
            .correct(&diary(3), Seed::from_bytes([2; 16]))
            .unwrap();
        let timeline = RollTimeline::after(Some(rolled(2).report()), corrected.report());
        let starts: Vec<_> = timeline.tiles(0, 0).iter().map(|tile| tile.start).collect();
        assert_eq!(starts, [None, None, Some(0)]);
        assert!(timeline.tiles(1, 0).iter().all(|tile| tile.start.is_none()));
    }
}
