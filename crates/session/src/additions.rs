//! What would it take? The smallest additions to one side that reach a chance of winning.

use std::task::Poll;

use splatter_core::form::{Control, FieldKey};
use splatter_core::{Muster, Phrase, Side, Wins};
use splatter_i18n::msg;

/// The most of one kind that the search adds.
const MAX_OF_A_KIND: i32 = 1000;
/// The most pieces in a mix of kinds.
const MAX_MIX: i32 = 24;
/// How many of the best mixes of each size are added to.
const MIXES_KEPT: usize = 6;

/// Forces with something added.
#[derive(Clone, Debug, PartialEq)]
pub struct Addition {
    /// Each thing that is added.
    pub parts: Vec<Phrase>,
    /// How many pieces or conditions that makes.
    pub size: i32,
    /// The forces with it.
    pub muster: Muster,
    /// Their exact chances.
    pub wins: Wins,
}

/// Something that a side can have more of.
struct Kind {
    key: FieldKey,
    label: Phrase,
    is_counted: bool,
    start: i32,
    /// What one more adds to its field.
    step: i32,
    most: i32,
}

/// A search for one side and one chance. It calls `pause` between slices of work, and is cancelled by being dropped.
pub struct AdditionSearch<P> {
    muster: Muster,
    side: Side,
    target: f64,
    kinds: Vec<Kind>,
    pause: P,
}

fn kinds(muster: &Muster, side: Side) -> Vec<Kind> {
    // The fields of a one-sided game name no side.
    let owner = (muster.game().sheet().sides.len() == 2).then_some(side);
    let mut kinds = Vec::new();
    for row in muster.form().all_rows() {
        for field in row.fields.iter().filter(|it| it.key.side == owner) {
            let kind = |label, step: i32, most: i32| Kind {
                key: field.key,
                label,
                is_counted: matches!(field.control, Control::Count | Control::Amount),
                start: field.value,
                step,
                most: most.min((field.max - field.value) / step),
            };
            match &field.control {
                Control::Choice(options) if field.value == 0 => {
                    kinds.extend((1..).zip(&options[1..]).map(|(index, option)| {
                        let label = msg!(
                            "ui.set-to",
                            label = row.label.clone(),
                            value = option.clone()
                        );
                        kind(label, index, 1)
                    }));
                }
                Control::Choice(_) => {}
                Control::Amount => kinds.push(kind(row.label.clone(), 1000, MAX_OF_A_KIND)),
                _ => kinds.push(kind(row.label.clone(), 1, MAX_OF_A_KIND)),
            }
        }
    }
    kinds.retain(|kind| kind.most > 0);
    kinds
}

impl<P: AsyncFn()> AdditionSearch<P> {
    /// A search for what would give `side` a chance of at least `target`.
    pub fn new(muster: Muster, side: Side, target: f64, pause: P) -> AdditionSearch<P> {
        AdditionSearch {
            kinds: kinds(&muster, side),
            muster,
            side,
            target,
            pause,
        }
    }

    fn chance(&self, addition: &Addition) -> f64 {
        addition.wins.of(Some(self.side))
    }

    fn is_enough(&self, addition: &Addition) -> bool {
        self.chance(addition) >= self.target - 1e-12
    }

    /// Adds so many of each kind. None if the rules do not allow it, or its odds are too costly.
    async fn add(&self, counts: &[i32]) -> Option<Addition> {
        let mut muster = self.muster.clone();
        let mut parts = Vec::new();
        let added = || {
            self.kinds
                .iter()
                .zip(counts)
                .filter(|(_, count)| **count > 0)
        };
        for (kind, &count) in added() {
            if count > kind.most
                || !muster
                    .set_reporting(kind.key, kind.start + count * kind.step)
                    .is_empty()
            {
                return None;
            }
            parts.push(match kind.is_counted {
                true => msg!("ui.plus", label = kind.label.clone(), count = count),
                false => kind.label.clone(),
            });
        }
        // A limit on the whole force can hold a field back, and two options of one choice exclude each other.
        let form = muster.form();
        let is_set = |(kind, count): (&Kind, &i32)| {
            let value = kind.start + count * kind.step;
            form.fields()
                .any(|it| (it.key, it.value) == (kind.key, value))
        };
        if !added().all(is_set) {
            return None;
        }
        let mut solver = muster.check().ok()?.odds_solver();
        let odds = loop {
            (self.pause)().await;
            if let Poll::Ready(odds) = solver.advance() {
                break odds.ok()?;
            }
        };
        Some(Addition {
            parts,
            size: counts.iter().sum(),
            muster,
            wins: odds.wins,
        })
    }

    /// For each kind that can reach the chance alone, the fewest that do. The smallest come first.
    pub async fn of_one_kind(&self) -> Vec<Addition> {
        let mut found = Vec::new();
        for index in 0..self.kinds.len() {
            found.extend(self.fewest_of(index).await);
        }
        found.sort_by(|a, b| {
            a.size
                .cmp(&b.size)
                .then(self.chance(b).total_cmp(&self.chance(a)))
        });
        found
    }

    /// Doubles the count until it is enough, and then halves the gap. More of a kind is taken never to hurt.
    async fn fewest_of(&self, index: usize) -> Option<Addition> {
        let mut counts = vec![0; self.kinds.len()];
        let (mut too_few, mut enough) = (0, None);
        // The lowest count that is known to be enough, or to be refused.
        let mut ceiling = None;
        loop {
            counts[index] = match ceiling {
                Some(ceiling) => i32::midpoint(too_few, ceiling),
                None => (2 * too_few).clamp(1, self.kinds[index].most),
            };
            if counts[index] == too_few {
                return enough;
            }
            match self.add(&counts).await {
                Some(addition) if !self.is_enough(&addition) => too_few = counts[index],
                addition => {
                    ceiling = Some(counts[index]);
                    enough = addition.or(enough);
                }
            }
        }
    }

    /// A mix of kinds that is smaller than the `known` additions, if one is found. Mixes grow one piece at a time
    /// from the best of each size, so a smaller one may exist.
    pub async fn mix(&self, known: &[Addition]) -> Option<Addition> {
        let most = known
            .first()
            .map_or(MAX_MIX, |smallest| MAX_MIX.min(smallest.size - 1));
        let mut best = vec![vec![0; self.kinds.len()]];
        for _ in (0..most).filter(|_| most > 1 && self.kinds.len() > 1) {
            let mut mixes: Vec<(Vec<i32>, Addition)> = Vec::new();
            for (smaller, index) in best
                .iter()
                .flat_map(|it| (0..it.len()).map(move |index| (it, index)))
            {
                let mut counts = smaller.clone();
                counts[index] += 1;
                if mixes.iter().all(|(known, _)| *known != counts)
                    && let Some(addition) = self.add(&counts).await
                {
                    mixes.push((counts, addition));
                }
            }
            mixes.sort_by(|(_, a), (_, b)| self.chance(b).total_cmp(&self.chance(a)));
            if self.is_enough(&mixes.first()?.1) {
                return Some(mixes.swap_remove(0).1);
            }
            best = mixes
                .into_iter()
                .take(MIXES_KEPT)
                .map(|(counts, _)| counts)
                .collect();
        }
        None
    }
}
