use core::task::Poll;

use crate::dice::face_source::FaceSource;
use crate::dice::seed::Seed;
use crate::input::node::Node;
use crate::odds::Odds;
use crate::odds::advice::{self, Advice};
use crate::odds::budget::{self, Budget, FULL_BUDGET, QUICK_BUDGET, Sliced};
use crate::odds::details::Details;
use crate::odds::solver::{OddsSolver, Solver};
use crate::play::context::{PlayContext, PlayMode};
use crate::play::muster::Muster;
use crate::play::question::Answer;
use crate::play::report::Report;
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

    /// How many dice it can throw, before any reroll, follow-up or second round.
    pub fn dice(&self) -> u32 {
        FaceSource::default().missing_dice(&self.0.dice_groups())
    }

    /// The exact odds under default play, or [`ErrorCode::TooCostly`].
    pub fn odds(&self) -> Result<Odds> {
        budget::finish(self.0.setup.odds(&mut Budget::new(FULL_BUDGET)))
    }

    /// A solver for the same odds that works in slices. It does no work until it is advanced.
    pub fn odds_solver(&self) -> OddsSolver {
        let battle = self.clone();
        Solver::new(async move { battle.0.setup.odds(&mut Budget::new(FULL_BUDGET)).await })
    }

    /// More about a boxed battle than its odds say. None for any other game. It takes more work than the odds,
    /// and has a budget of its own.
    pub fn details(&self) -> Result<Option<Details>> {
        self.details_solver().finish()
    }

    /// A solver for the same details that works in slices.
    pub fn details_solver(&self) -> Solver<Option<Details>> {
        let battle = self.clone();
        Solver::new(async move { battle.0.setup.details(&mut Budget::new(FULL_BUDGET)).await })
    }

    /// The advice at the question where [`Battle::step`] stops, or [`ErrorCode::TooCostly`]. It does not depend
    /// on the dice that the seed has yet to throw.
    pub fn advise(&self, seed: Seed, answers: &[Answer]) -> Result<Advice> {
        let face_source = FaceSource::default().with_seed(seed);
        let mut context = PlayContext::new(face_source, answers, PlayMode::Ask)?;
        let report = self.play(&mut context)?;
        let mut budget = Budget::new(FULL_BUDGET);
        budget::finish(Box::pin(advice::advise(
            &report,
            &context.face_source.logs,
            &mut budget,
        )))
    }

    /// The same odds, if they are cheap enough to recompute on every tap.
    pub fn quick_odds(&self) -> Option<Odds> {
        budget::finish(self.0.setup.odds(&mut Budget::new(QUICK_BUDGET))).ok()
    }

    /// The exact chance that the winner takes more hits than it deals. None unless this is a symbol-pool game
    /// with two sides, hits and a verdict.
    #[doc(alias = "pyrrhic_victory")]
    pub fn bloody_nose(&self) -> Result<Option<f64>> {
        let budget = &mut Budget::new(FULL_BUDGET);
        self.0
            .setup
            .bloody_nose(budget)
            .map(budget::finish)
            .transpose()
    }

    /// The same chance in slices. Each call does one, as [`OddsSolver::advance`] does, and once the answer
    /// is ready gives it again.
    pub fn bloody_nose_solver(&self) -> impl FnMut() -> Poll<Result<Option<f64>>> + use<> {
        let battle = self.clone();
        let mut work: Sliced<'static, Option<f64>> = Box::pin(async move {
            match battle.0.setup.bloody_nose(&mut Budget::new(FULL_BUDGET)) {
                Some(chance) => chance.await.map(Some),
                None => Ok(None),
            }
        });
        let mut answer = Poll::Pending;
        move || {
            if answer.is_pending() {
                answer = budget::advance(&mut work);
            }
            answer.clone()
        }
    }

    /// For each piece that a side has in a symbol-pool game, the chance that its die does anything.
    pub fn chances_of_a_result(&self, side: Side) -> Vec<(Term, f64)> {
        self.0.setup.chances_of_a_result(side)
    }

    /// Rolls the whole battle. Default play makes each choice that `answers` do not.
    pub fn roll(&self, seed: Seed, answers: &[Answer]) -> Result<Report> {
        self.seeded(seed, answers, PlayMode::DefaultPlay)
    }

    /// Rolls as far as the first choice that `answers` do not make, which is then the report's question.
    /// Call it again with the same seed and one more answer to go on.
    pub fn step(&self, seed: Seed, answers: &[Answer]) -> Result<Report> {
        self.seeded(seed, answers, PlayMode::Ask)
    }

    /// The report for dice that were rolled elsewhere, given their final faces after any rerolls.
    pub fn resolve(&self, faces: &Value, answers: &[Answer]) -> Result<Report> {
        Ok(self.play_faces(faces, answers)?.0)
    }

    pub(crate) fn play_faces(
        &self,
        faces: &Value,
        answers: &[Answer],
    ) -> Result<(Report, FaceSource)> {
        let faces = Node::root(faces);
        let mut dice_groups = self.0.dice_groups();
        for side in Side::BOTH {
            // What is wrong with the list is reported when it is read.
            for (key, _) in faces.child(side.id()).members().unwrap_or_default() {
                dice_groups[side].extend(self.0.setup.later_group(key));
            }
        }
        let face_source =
            FaceSource::read_faces(faces, &dice_groups).map_err(|error| error.within("faces"))?;
        let mut context = PlayContext::new(face_source, answers, PlayMode::FinalFaces)?;
        Ok((self.play(&mut context)?, context.face_source))
    }

    fn seeded(&self, seed: Seed, answers: &[Answer], mode: PlayMode) -> Result<Report> {
        let face_source = FaceSource::default().with_seed(seed);
        let report = self.play(&mut PlayContext::new(face_source, answers, mode)?)?;
        Ok(Report {
            seed: Some(seed),
            ..report
        })
    }

    pub(crate) fn play(&self, context: &mut PlayContext) -> Result<Report> {
        let mut report = Report::new(self);
        self.0.setup.play(context, &mut report)?;
        report.answers = context.finish()?;
        Ok(report)
    }
}
