use crate::dice::cup::Cup;
use crate::dice::seed::Seed;
use crate::input::read::Node;
use crate::odds::Odds;
use crate::odds::budget::{self, Budget, FULL_BUDGET, QUICK_BUDGET};
use crate::odds::solver::OddsSolver;
use crate::play::muster::Muster;
use crate::play::question::Answer;
use crate::play::report::Report;
use crate::play::table::{Manner, Table};
use crate::prelude::*;

/// A battle that is legal and ready to roll.
#[derive(Clone, Debug, PartialEq)]
pub struct Battle(pub(crate) Muster);

impl Battle {
    /// Reads and checks a battle's JSON.
    pub fn read(value: &Value) -> Result<Battle> {
        Muster::read(value)?.check()
    }

    /// The forces and conditions.
    pub fn muster(&self) -> &Muster {
        &self.0
    }

    /// How many dice it can throw, before any reroll.
    pub fn dice(&self) -> u32 {
        Cup::default().shortfall(&self.0.hands())
    }

    /// The exact odds under default play, or [`ErrorCode::TooCostly`].
    pub fn odds(&self) -> Result<Odds> {
        budget::finish(self.0.setup.odds(&mut Budget::new(FULL_BUDGET)))
    }

    /// A solver for the same odds that works in slices. It does no work until it is advanced.
    pub fn odds_solver(&self) -> OddsSolver {
        OddsSolver::new(self.clone())
    }

    /// The same odds, if they take so little work that a screen can follow every tap with them.
    pub fn quick_odds(&self) -> Option<Odds> {
        budget::finish(self.0.setup.odds(&mut Budget::new(QUICK_BUDGET))).ok()
    }

    /// The exact chance that the winner takes more hits than it deals. None unless this is a symbol-pool game
    /// with two sides, hits and a verdict.
    pub fn bloody_nose(&self) -> Result<Option<f64>> {
        self.0.setup.bloody_nose(&mut Budget::new(FULL_BUDGET))
    }

    /// For each piece that a side has in a symbol-pool game, the chance that its die does anything.
    pub fn chances_of_a_result(&self, side: Side) -> Vec<(Term, f64)> {
        self.0.setup.results(side)
    }

    /// Rolls the whole battle. Default play makes each choice that `answers` do not.
    pub fn roll(&self, seed: Seed, answers: &[Answer]) -> Result<Report> {
        self.seeded(seed, answers, Manner::DefaultPlay)
    }

    /// Rolls as far as the first choice that `answers` do not make, which is then the report's question.
    /// Call it again with the same seed and one more answer to go on.
    pub fn step(&self, seed: Seed, answers: &[Answer]) -> Result<Report> {
        self.seeded(seed, answers, Manner::Ask)
    }

    /// The report for dice that were rolled elsewhere, given as they stood after any rerolls.
    pub fn resolve(&self, faces: &Value, answers: &[Answer]) -> Result<Report> {
        Ok(self.play_faces(faces, answers)?.0)
    }

    pub(crate) fn play_faces(&self, faces: &Value, answers: &[Answer]) -> Result<(Report, Cup)> {
        let cup = Cup::read_faces(Node::root(faces), &self.0.hands())
            .map_err(|error| error.within("faces"))?;
        let mut table = Table::new(cup, answers, Manner::FinalFaces);
        Ok((self.play(&mut table)?, table.cup))
    }

    fn seeded(&self, seed: Seed, answers: &[Answer], manner: Manner) -> Result<Report> {
        let report = self.play(&mut Table::new(
            Cup::default().refilled_from(seed),
            answers,
            manner,
        ))?;
        Ok(Report {
            seed: Some(seed),
            ..report
        })
    }

    pub(crate) fn play(&self, table: &mut Table) -> Result<Report> {
        let mut report = Report::new(self);
        self.0.setup.play(table, &mut report)?;
        report.answers = table.finish()?;
        Ok(report)
    }
}
