//! Between the file that the forms edit and the game that the core checks.

use std::collections::BTreeSet;
use std::mem;

use splatter_core::{Error, Game, Side};

use super::references::ids;
use crate::file::{
    ColumnBy, GameFile, Guards, Id, Mechanism, Pool, Scope, SideId, Term, Ties, json,
};
use crate::limits;

impl GameFile {
    /// The game that this draft stands for, or what is wrong with it.
    ///
    /// What only a draft can hold is left out, an example that no longer fits is dropped, and an opening battle
    /// that cannot roll gives way to one that can. It is written in the lowest format that holds it.
    pub fn to_game(&self) -> Result<Game, Error> {
        let mut file = self.clone();
        for text in file.texts_mut() {
            text.drop_blank_languages();
        }
        file.drop_blank_paragraphs();
        if let Some(pool) = file.pool_mut() {
            pool.drop_draft_state();
        }
        let example = file.head.example.take();
        file.head.start = None;
        let rules = file.read_in_lowest_format()?;

        let opening = self.playable_opening(&rules);
        file.head.start = rules
            .muster(&json::to_value(&opening))
            .is_ok()
            .then_some(opening);
        file.head.example = example;
        file.read_in_lowest_format().or_else(|_| {
            file.head.example = None;
            file.read_in_lowest_format()
        })
    }

    /// Tries each format from the oldest, so that earlier releases can open the file if it needs nothing newer.
    fn read_in_lowest_format(&mut self) -> Result<Game, Error> {
        self.head.format = limits::FORMAT.min;
        loop {
            let game = Game::read(&self.to_value());
            let may_need_more = self.pool().is_some() || self.head.armies.is_some();
            if game.is_ok() || !may_need_more || self.head.format == limits::FORMAT.max {
                return game;
            }
            self.head.format += 1;
        }
    }

    /// The sides that roll.
    pub fn rolling_sides(&self) -> &'static [Side] {
        self.pool().map_or(&Side::BOTH, Pool::rolling_sides)
    }

    /// Whether it is a pool game in which both sides roll.
    pub(crate) fn has_two_sides(&self) -> bool {
        self.pool().is_some_and(|pool| !pool.is_one_sided())
    }

    /// Writes out what a file may leave unsaid, so that the forms have something to show for it.
    pub(crate) fn fill_in(&mut self) {
        // A draft has no format of its own: `to_game` finds it.
        self.head.format = limits::FORMAT.min;
        let start = self.head.start.take().unwrap_or_default();
        self.head.start = Some(self.with_default_forces(start));
        if let Some(pool) = self.pool_mut() {
            pool.fill_in();
        }
    }

    /// Names each term that has only an id. This is not part of `fill_in`, or a name could never be cleared.
    pub(crate) fn fill_in_names(&mut self) {
        let mut terms: Vec<&mut Term> = Vec::new();
        match &mut self.mechanism {
            Mechanism::Contest(contest) => {
                terms.extend(contest.dice.iter_mut().map(|die| &mut die.term));
            }
            Mechanism::Pool(pool) => {
                terms.extend(&mut pool.symbols);
                terms.extend(&mut pool.tags);
                terms.extend(pool.dice.iter_mut().map(|die| &mut die.term));
                terms.extend(pool.pieces.iter_mut().map(|piece| &mut piece.term));
                terms.extend(pool.tallies.iter_mut().map(|tally| &mut tally.term));
                terms.extend(pool.numbers.iter_mut().map(|number| &mut number.term));
                terms.extend(pool.follow_ups.iter_mut().map(|throw| &mut throw.term));
                let results = pool.chart.iter_mut().flat_map(|chart| &mut chart.results);
                terms.extend(results.map(|result| &mut result.term));
                for choice in &mut pool.choices {
                    terms.push(&mut choice.term);
                    terms.extend(&mut choice.options);
                }
            }
        }
        for term in terms {
            term.name.get_or_insert_with(|| term.id.as_name().into());
        }
    }
}

impl Pool {
    fn fill_in(&mut self) {
        let on_faces: Vec<Id> = self.symbols_on_faces().cloned().collect();
        declare(&mut self.symbols, on_faces);
        let pieces = ids(self.pieces.iter().map(|piece| &piece.term));
        let on_pieces = self.pieces.iter().flat_map(|piece| &piece.tags);
        let tags = on_pieces.filter(|id| !pieces.contains(id)).cloned();
        declare(&mut self.tags, tags);

        for die in &mut self.dice {
            die.join_neighbors();
        }
        if self.is_one_sided()
            && let Some(verdict) = &mut self.verdict
        {
            verdict.at_least.get_or_insert(limits::AT_LEAST.min);
        }
    }

    fn drop_draft_state(&mut self) {
        for die in &mut self.dice {
            die.join_faces();
        }
        let on_faces = self.symbols_on_faces().cloned().collect();
        undeclare_excess(&mut self.symbols, &on_faces);
        let on_pieces = self.pieces.iter().flat_map(|piece| piece.tags.clone());
        undeclare_excess(&mut self.tags, &on_pieces.collect());

        if self.reroll.is_none() {
            self.reroll_when.clear();
        }
        self.verdict.take_if(|verdict| verdict.off);
        for tally in self.tallies.iter_mut().filter(|tally| !tally.loss) {
            tally.worth = None;
        }
        for rule in self.rules.iter_mut().filter(|rule| !rule.reads_numbers()) {
            (rule.at_least, rule.at_most, rule.sum) = (None, None, None);
        }
        let has_winners = self.lets_chart_decide();
        if let Some(chart) = &mut self.chart {
            chart.runs_on &= chart.by == ColumnBy::Ratio;
            for result in &mut chart.results {
                result.winner.take_if(|_| !has_winners);
            }
        }
        if self.is_one_sided() {
            self.drop_second_side();
            if let Some(verdict) = &mut self.verdict {
                verdict.ties = None;
            }
        } else if let Some(verdict) = &mut self.verdict {
            verdict.at_least = None;
            verdict.success = None;
            verdict.failure = None;
        }
    }
}

impl Pool {
    /// Drops what a one-sided game refuses, and says how many parts had any of it. A rule's `enemy` and a result's `winner` are not counted.
    pub(crate) fn drop_second_side(&mut self) -> usize {
        let mut count = self.cancels.drain(..).count();
        count +=
            usize::from(self.pairs.take().is_some()) + usize::from(self.rounds.take().is_some());
        for rule in &mut self.rules {
            rule.guards.enemy = None;
        }
        let choices = self.choices.iter_mut().map(|choice| &mut choice.side);
        let numbers = self.numbers.iter_mut().map(|number| &mut number.side);
        for scope in choices
            .chain(numbers)
            .filter(|scope| **scope == Some(Scope::Defender))
        {
            *scope = Some(Scope::Attacker);
            count += 1;
        }
        let pieces = self.pieces.iter_mut().map(|piece| &mut piece.side);
        let tallies = self.tallies.iter_mut().map(|tally| &mut tally.side);
        count += pieces
            .chain(tallies)
            .filter_map(Option::take)
            .filter(|side| *side == SideId::Defender)
            .count();
        let of_enemy = self.follow_ups.iter_mut().map(|throw| &mut throw.of_enemy);
        let each_side = self.chart.iter_mut().map(|chart| &mut chart.each_side);
        count += of_enemy
            .chain(each_side)
            .map(mem::take)
            .filter(|was_on| *was_on)
            .count();

        for result in self.chart.iter_mut().flat_map(|chart| &mut chart.results) {
            result.winner.take_if(|winner| *winner == Ties::Defender);
        }

        let mut all: Vec<&mut Guards> = Vec::new();
        all.extend(self.rules.iter_mut().map(|one| &mut one.guards));
        all.extend(self.modifiers.iter_mut().map(|one| &mut one.guards));
        all.extend(self.rerolls.iter_mut().map(|one| &mut one.selection.guards));
        all.extend(self.changes.iter_mut().map(|one| &mut one.selection.guards));
        all.extend(self.follow_ups.iter_mut().map(|one| &mut one.guards));
        for guards in all {
            let Guards {
                side,
                enemy,
                conditions,
                enemy_when,
            } = mem::take(guards);
            guards.conditions = conditions;
            count += usize::from(
                side == Some(SideId::Defender) || enemy.is_some() || !enemy_when.is_empty(),
            );
        }
        count
    }
}

fn implied_term(id: &Id) -> Term {
    Term::named(id.clone(), id.as_name())
}

/// Adds a term for each id that is `used` without one.
fn declare(terms: &mut Vec<Term>, used: impl IntoIterator<Item = Id>) {
    let mut known = ids(&*terms);
    for id in used {
        if known.insert(id.clone()) {
            terms.push(implied_term(&id));
        }
    }
}

/// Undoes `declare` if it went over the limit: a legal file can use more ids than it may declare.
fn undeclare_excess(terms: &mut Vec<Term>, used: &BTreeSet<Id>) {
    if terms.len() > limits::DECLARED.max as usize {
        terms.retain(|term| !used.contains(&term.id) || *term != implied_term(&term.id));
    }
}
