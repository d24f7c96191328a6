//! Which dice and games stand side by side.

use splatter_core::{Error, Game, ReportKind, Side};

use super::candidate::Candidate;
use super::chart::{Chart, Measure};
use super::figures::Figures;
use super::force::chart_is_by_ratio;
use super::sliced::Sliced;
use crate::wording::Wording;

/// What the design diary compares: a results table, its own die and Coleman's.
const DIARY_GAMES: [&str; 3] = ["odds-table", "bt-diary", COLEMAN_GAME];
const COLEMAN_GAME: &str = "coleman-melee";

/// A few candidates to compare.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Comparison {
    /// One for each card and each line.
    pub candidates: Vec<Candidate>,
}

/// A comparison with its figures.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    /// What was compared.
    pub comparison: Comparison,
    /// Each candidate's figures, or None if its odds are too costly.
    pub figures: Vec<Option<Figures>>,
}

impl Findings {
    /// The candidate at `index`, with its figures.
    pub fn get(&self, index: usize) -> Option<(&Candidate, Option<&Figures>)> {
        let candidate = self.comparison.candidates.get(index)?;
        Some((candidate, self.figures.get(index)?.as_ref()))
    }

    /// None if no candidate has this measure.
    pub fn chart(&self, measure: Measure, wording: &impl Wording) -> Option<Chart> {
        let names = self.comparison.names(wording).into_iter();
        let figures = self.figures.iter().cloned().map(Option::unwrap_or_default);
        Chart::new(measure, &names.zip(figures).collect::<Vec<_>>())
    }
}

impl Comparison {
    /// As many lines as can be told apart.
    pub const MAX_CANDIDATES: usize = 4;

    /// What the editor shows beside a game: each die of a contest, or a pool game as it stands.
    pub fn within(game: &Game) -> Comparison {
        let first = Candidate::of(game);
        let count = if first.is_contest() {
            game.sheet().dice.len().min(Self::MAX_CANDIDATES)
        } else {
            1
        };
        Comparison {
            candidates: (0..count).map(|index| first.with_index(index)).collect(),
        }
    }

    /// A results table, the design diary's die and Coleman's.
    pub fn of_the_diary() -> Comparison {
        let games = DIARY_GAMES.into_iter().filter_map(built_in);
        Comparison {
            candidates: games.map(Candidate::of).collect(),
        }
    }

    /// Coleman's die, and those that he sets it against.
    pub fn of_colemans_dice() -> Comparison {
        built_in(COLEMAN_GAME)
            .map(Comparison::within)
            .unwrap_or_default()
    }

    /// A game beside its nearest relative among `games`: one with the same pieces, and built in if possible.
    /// An odds-ratio table joins the diary's comparison, which is also the one for no game.
    pub fn opening(game: Option<&Game>, games: &[Game]) -> Comparison {
        let Some(game) = game else {
            return Comparison::of_the_diary();
        };
        let others = if chart_is_by_ratio(game) {
            Comparison::of_the_diary()
        } else {
            let relatives = games
                .iter()
                .filter(|other| *other != game && family(other) == family(game));
            let nearest = relatives.min_by_key(|other| !other.is_built_in());
            nearest.map(Comparison::within).unwrap_or_default()
        };
        let mut candidates = Comparison::within(game).candidates;
        candidates.extend(
            others
                .candidates
                .into_iter()
                .filter(|other| other.game != *game),
        );
        candidates.truncate(Self::MAX_CANDIDATES);
        Comparison { candidates }
    }

    /// Works out every figure.
    pub fn findings(&self) -> Sliced<Findings> {
        self.solve(Candidate::solve_figures)
    }

    /// Works out all but the lines of the charts, which the editor does not show.
    pub fn facts(&self) -> Sliced<Findings> {
        self.solve(Candidate::solve_facts)
    }

    fn solve(
        &self,
        solve: impl AsyncFn(&Candidate) -> Result<Figures, Error> + 'static,
    ) -> Sliced<Findings> {
        let comparison = self.clone();
        Sliced::new(async move {
            let mut figures = Vec::new();
            for candidate in &comparison.candidates {
                figures.push(solve(candidate).await.ok());
            }
            Findings {
                comparison,
                figures,
            }
        })
    }

    /// Whether there is room for another.
    pub fn can_add(&self) -> bool {
        self.candidates.len() < Self::MAX_CANDIDATES
    }

    /// Adds the last candidate's game again, with a die or piece that is not yet compared if it has one.
    pub fn add(&mut self) {
        let Some(last) = self.candidates.last().filter(|_| self.can_add()) else {
            return;
        };
        let next = (0..last.subjects(Side::Attacker).len())
            .map(|index| last.with_index(index))
            .find(|candidate| !self.candidates.contains(candidate))
            .unwrap_or_else(|| last.clone());
        self.candidates.push(next);
    }

    /// Whether one can be spared.
    pub fn can_remove(&self) -> bool {
        self.candidates.len() > 1
    }

    /// Removes a candidate, unless it is the only one.
    pub fn remove(&mut self, index: usize) {
        if self.can_remove() && index < self.candidates.len() {
            self.candidates.remove(index);
        }
    }

    /// A name for each candidate. A name that is repeated gets a number.
    pub fn names(&self, wording: &impl Wording) -> Vec<String> {
        let mut names = Vec::new();
        for candidate in &self.candidates {
            let stem = candidate.name(wording);
            let mut name = stem.clone();
            let mut number = 1;
            while names.contains(&name) {
                number += 1;
                name = format!("{stem} ({number})");
            }
            names.push(name);
        }
        names
    }
}

fn built_in(id: &str) -> Option<&'static Game> {
    Game::at_hand().iter().find(|game| game.id() == id)
}

/// What relatives have in common: their kind, whether they have a chart, and their pieces' ids.
fn family(game: &Game) -> (ReportKind, bool, Vec<&str>) {
    let sheet = game.sheet();
    let pieces = sheet.pieces.iter().map(|piece| piece.term.id());
    (game.kind(), sheet.chart.is_some(), pieces.collect())
}
