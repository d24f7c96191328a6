//! The possible results of a class whose dice are on the table, after one answer and then default play.
//!
//! The players may have used the sources in any order, so this follows the dice one by one. Each source takes
//! the first idle dice that it has not rerolled, and so what happens to a die depends only on those before it.

use super::ordered_map::OrderedMap;
use super::throws::{ThrowResult, Thrower, Useful, useful_for};
use crate::mechanisms::track::reroll::{Rerolls, Source};
use crate::mechanisms::track::units::FaceKind;
use crate::mechanisms::track::volley::TableDie;
use crate::odds::distribution::Distribution;
use crate::play::question::Answer;
use crate::prelude::*;

#[derive(Clone)]
struct Die {
    /// The chance that it is useful, before default play.
    useful: f64,
    rerolled_by: [bool; Source::ALL.len()],
}

impl Thrower<'_> {
    pub(super) fn throws_after(
        &self,
        table: &[TableDie],
        rerolls: Rerolls,
        answer: &Answer,
    ) -> Vec<ThrowResult> {
        let mut throws = Vec::new();
        match Source::ALL.into_iter().find(|it| it.id() == answer.choice) {
            Some(Source::Commander) => {
                let open = vec![None; table.len()];
                self.commander_rerolls(table, open, rerolls, &answer.dice, 1.0, &mut throws);
            }
            Some(source) => {
                let thrown = |index| answer.dice.contains(&index).then(|| self.useful_chance());
                let thrown: Vec<_> = (0..table.len()).map(thrown).collect();
                let rerolls = rerolls.after(source, answer.dice.len() as u32);
                throws = self.finish_by_default(table, (source, &thrown), rerolls, 1.0);
            }
            None => {
                let mut kept = OrderedMap::new();
                useful_for(&mut kept, rerolls.usable_by(self.later, self.force)).add(0, 1.0);
                throws = with_kept(self.split(&kept, 0), &table.iter().collect::<Vec<_>>());
            }
        }
        throws
    }

    /// Adds to `throws` the results of the commander rerolling `dice` one by one, until he falls.
    ///
    /// `thrown` has the chance that each die rerolled so far is useful, and `chance` is that of this branch.
    fn commander_rerolls(
        &self,
        table: &[TableDie],
        mut thrown: Vec<Option<f64>>,
        rerolls: Rerolls,
        dice: &[usize],
        chance: f64,
        throws: &mut Vec<ThrowResult>,
    ) {
        let Some((&die, rest)) = dice.split_first() else {
            return throws.extend(self.finish_by_default(
                table,
                (Source::Commander, &thrown),
                rerolls,
                chance,
            ));
        };
        let spent = rerolls.after(Source::Commander, 1);
        let falls = self.chances.blank * self.chances.blank;
        // He survives this die. Its chance of being useful is conditional on that.
        thrown[die] = Some(self.useful_chance() / (1.0 - falls));
        self.commander_rerolls(
            table,
            thrown.clone(),
            spent,
            rest,
            chance * (1.0 - falls),
            throws,
        );
        // He falls, so this die is blank and the rest are not rerolled.
        thrown[die] = Some(0.0);
        self.commander_rerolls(
            table,
            thrown,
            spent.after_fall(self.force),
            &[],
            chance * falls,
            throws,
        );
    }

    /// Default play, once `source` has thrown the dice for which `thrown` has a chance of being useful.
    fn finish_by_default(
        &self,
        table: &[TableDie],
        (source, thrown): (Source, &[Option<f64>]),
        rerolls: Rerolls,
        chance: f64,
    ) -> Vec<ThrowResult> {
        let mut all: Useful = OrderedMap::new();
        useful_for(&mut all, rerolls).add(0, chance);
        let mut kept = Vec::new();
        for (on_table, thrown) in table.iter().zip(thrown) {
            if on_table.kind.is_some() && thrown.is_none() {
                kept.push(on_table);
                continue;
            }
            let mut die = Die {
                useful: thrown.unwrap_or(0.0),
                rerolled_by: on_table.rerolled_by,
            };
            die.rerolled_by[source as usize] |= thrown.is_some();
            let mut next = OrderedMap::new();
            for (rerolls, useful) in &all.values {
                self.reroll_by_default(&die, *rerolls, useful, &mut next);
            }
            all = next;
        }
        let mut merged = OrderedMap::new();
        for (rerolls, useful) in &all.values {
            useful_for(&mut merged, rerolls.usable_by(self.later, self.force))
                .add_scaled(useful, 0, 1.0);
        }
        let open = (table.len() - kept.len()) as u32;
        with_kept(self.split(&merged, open), &kept)
    }

    /// Adds to `all` the results of default play for one more die. `useful` is the distribution of the
    /// number of useful dice before it.
    fn reroll_by_default(
        &self,
        die: &Die,
        mut rerolls: Rerolls,
        useful: &Distribution,
        all: &mut Useful,
    ) {
        let mut add = |rerolls, is_useful: bool, chance: f64| {
            if chance > 0.0 {
                useful_for(all, rerolls).add_scaled(useful, is_useful.into(), chance);
            }
        };
        add(rerolls, true, die.useful);
        let mut idle = 1.0 - die.useful;
        for source in Source::ALL {
            if die.rerolled_by[source as usize]
                || rerolls.available(source, self.class, self.force) == 0
            {
                continue;
            }
            rerolls = rerolls.after(source, 1);
            add(rerolls, true, idle * self.useful_chance());
            let mut stays_idle = 1.0 - self.useful_chance();
            if source == Source::Commander {
                let falls = self.chances.blank * self.chances.blank;
                add(rerolls.after_fall(self.force), false, idle * falls);
                stays_idle -= falls;
            }
            idle *= stays_idle;
        }
        add(rerolls, false, idle);
    }
}

/// Adds the `kept` dice to each throw.
fn with_kept(mut throws: Vec<ThrowResult>, kept: &[&TableDie]) -> Vec<ThrowResult> {
    let [hits, jokers, flags] = FaceKind::IN_ORDER
        .map(|kind| kept.iter().filter(|die| die.kind == Some(kind)).count() as u32);
    for throw in &mut throws {
        throw.hits += hits;
        throw.jokers += jokers;
        for (_, distribution) in &mut throw.ends {
            distribution.min += flags as i32;
        }
    }
    throws
}
