//! Between the file that the forms edit and the game that the core checks.

use std::collections::BTreeSet;

use splatter_core::{Error, Game, Side};

use super::references::ids;
use crate::file::{
    Battle, Choice, Conditions, Force, GameFile, Id, Mechanism, Piece, Pool, Term, json,
};
use crate::limits;

/// A side's force in a game that names none.
const DEFAULT_PIECES: u32 = 3;
const DEFAULT_STRENGTH: u32 = 10;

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
        if let Some(pool) = file.pool_mut() {
            pool.drop_draft_state();
        }
        let example = file.head.example.take();
        file.head.start = None;
        let rules = file.read_in_lowest_format()?;

        file.head.start = Some(self.playable_opening(&rules));
        file.head.example = example;
        file.read_in_lowest_format().or_else(|_| {
            file.head.example = None;
            file.read_in_lowest_format()
        })
    }

    /// An earlier release can open a file that needs nothing newer, and only the core knows what each format holds.
    fn read_in_lowest_format(&mut self) -> Result<Game, Error> {
        self.head.format = limits::FORMAT.min;
        loop {
            let game = Game::read(&self.to_value());
            if game.is_ok() || self.pool().is_none() || self.head.format == limits::FORMAT.max {
                return game;
            }
            self.head.format += 1;
        }
    }

    /// The sides that roll.
    pub fn rolling_sides(&self) -> &'static [Side] {
        self.pool().map_or(&Side::BOTH, Pool::rolling_sides)
    }

    /// The opening battle as it was entered, with a default force for a side that has none.
    pub(crate) fn opening_battle(&self) -> Battle {
        let mut battle = self.with_default_forces(self.head.start.clone().unwrap_or_default());
        if !self.rolling_sides().contains(&Side::Defender) {
            battle.defender = None;
        }
        battle
    }

    /// Whether the opening battle as it was entered can roll in `game`.
    pub(crate) fn opening_fits(&self, game: &Game) -> bool {
        let muster = game.muster(&json::to_value(&self.opening_battle()));
        muster.is_ok_and(|muster| muster.check().is_ok())
    }

    /// The opening battle if it can roll in `game`, and else default forces.
    pub(crate) fn playable_opening(&self, game: &Game) -> Battle {
        if self.opening_fits(game) {
            self.opening_battle()
        } else {
            self.with_default_forces(Battle::default())
        }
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

    fn with_default_forces(&self, mut battle: Battle) -> Battle {
        for &side in self.rolling_sides() {
            battle
                .force_mut(side)
                .get_or_insert_with(|| match &self.mechanism {
                    Mechanism::Pool(pool) => pool.default_force(side),
                    Mechanism::Contest(_) => Force::of_strength(DEFAULT_STRENGTH),
                });
        }
        battle
    }
}

impl Pool {
    /// A few of the first piece that the side is offered, as far as the limits allow. Other pieces count their minimum.
    fn default_force(&self, side: Side) -> Force {
        let defaults = ids(self.choices.iter().flat_map(Choice::default_option));
        let is_offered = |piece: &&Piece| {
            let Conditions { when, unless } = &piece.conditions;
            (self.is_one_sided() || piece.is_for(side))
                && when.iter().all(|id| defaults.contains(id))
                && !unless.iter().any(|id| defaults.contains(id))
        };
        let pieces: Vec<&Piece> = self.pieces.iter().filter(is_offered).collect();
        let Some((first, others)) = pieces.split_first() else {
            return Force::of_pieces([]);
        };
        let most = self.max_dice.unwrap_or(limits::MAX_DICE.max);
        let minimums = others.iter().filter_map(|piece| piece.min);
        let room = minimums.fold(most, u32::saturating_sub);
        let count = DEFAULT_PIECES
            .min(first.max.unwrap_or(most))
            .min(room)
            .max(first.min.unwrap_or(0));
        Force::of_pieces([(&*first.term.id, count)])
    }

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
        if self.is_one_sided() {
            for rule in &mut self.rules {
                rule.guards.enemy = None;
            }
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

/// A legal file can use more ids than it may declare. The declarations that say nothing then have to go again.
fn undeclare_excess(terms: &mut Vec<Term>, used: &BTreeSet<Id>) {
    if terms.len() > limits::DECLARED.max as usize {
        terms.retain(|term| !used.contains(&term.id) || *term != implied_term(&term.id));
    }
}
