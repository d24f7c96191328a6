//! A boxed battle's muster.

use super::Rules;
use super::army::{Army, Card, Commander, Condition, SideCondition};
use super::units::{Attempt, Class, FaceKind, PerClass};
use crate::dice::face_source::DiceGroup;
use crate::form::{FieldKey, Form};
use crate::game::sheet::Sheet;
use crate::input::node::Node;
use crate::odds::Odds;
use crate::odds::advice::{Advice, Position};
use crate::odds::budget::{Budget, Sliced};
use crate::odds::details::Details;
use crate::odds::moment::{Moment, Played};
use crate::play::context::PlayContext;
use crate::play::muster::{AnySetup, Editable, Setup, nothing_to_roll};
use crate::play::report::Report;
use crate::prelude::*;

#[derive(Clone)]
pub(crate) struct Forces {
    pub(super) rules: Arc<Rules>,
    /// The attacker's army, if armies are named.
    pub(super) attacking: Option<Army>,
    pub(super) conditions: [bool; Condition::ALL.len()],
    pub(super) sides: PerSide<Force>,
}

#[derive(Clone, Default)]
pub(super) struct Force {
    pub(super) pieces: PerClass,
    pub(super) reduced: PerClass,
    pub(super) retreated: PerClass,
    pub(super) conditions: [bool; SideCondition::ALL.len()],
    /// The commander, then the reserves.
    pub(super) commanders: Vec<Commander>,
    pub(super) card: Option<Card>,
    pub(super) modifier: i32,
}

impl Force {
    pub(super) fn count(&self, class: Class) -> u32 {
        self.pieces[class as usize]
    }

    pub(super) fn dice(&self, class: Class) -> u32 {
        self.count(class) - self.retreated[class as usize]
    }

    /// Units and militia.
    pub(super) fn total(&self) -> u32 {
        self.pieces.iter().sum()
    }

    pub(super) fn has_works(&self) -> bool {
        self.count(Class::Fort) + self.count(Class::Bastion) > 0
    }

    /// Whether it has the condition, directly or through its card.
    pub(super) fn has(&self, condition: SideCondition) -> bool {
        self.conditions[condition as usize] || self.card.map(Card::id) == Some(condition.id())
    }
}

impl Forces {
    pub(crate) fn new(rules: Arc<Rules>) -> Forces {
        Forces {
            rules,
            attacking: None,
            conditions: Default::default(),
            sides: PerSide::default(),
        }
    }

    pub(super) fn army(&self, side: Side) -> Option<Army> {
        self.attacking.map(|army| {
            if side == Side::Attacker {
                army
            } else {
                army.enemy()
            }
        })
    }

    /// Whether the battle has the condition, directly or through a card.
    pub(super) fn has(&self, condition: Condition) -> bool {
        let played = |side: Side| self.sides[side].card.map(Card::id) == Some(condition.id());
        self.conditions[condition as usize] || Side::BOTH.into_iter().any(played)
    }

    /// The condition that cancels this face for this class, if any.
    pub(super) fn blocker(&self, class: Class, face_kind: FaceKind) -> Option<Condition> {
        let blocker = match (class, face_kind) {
            (Class::Fleet, FaceKind::Flag) => Condition::RoughSeas,
            (Class::Fort | Class::Bastion, FaceKind::Joker) => Condition::CoupDeMain,
            _ => return None,
        };
        self.has(blocker).then_some(blocker)
    }

    /// What a face tries to do under this battle's conditions.
    pub(super) fn attempt(&self, class: Class, face_kind: FaceKind) -> Attempt {
        if self.blocker(class, face_kind).is_some() {
            Attempt::NOTHING
        } else {
            class.attempt(face_kind)
        }
    }
}

impl Setup for Forces {
    fn sheet(&self) -> &Sheet {
        &self.rules.sheet
    }

    fn boxed(&self) -> Box<dyn AnySetup> {
        Box::new(self.clone())
    }

    fn read(&mut self, battle: Node) -> Result<()> {
        self.read_battle(battle)
    }

    fn write(&self) -> Value {
        super::file::write(self)
    }

    fn dice_groups(&self, side: Side) -> Vec<DiceGroup> {
        Class::ALL
            .map(|class| DiceGroup::new(class.id(), self.rules.die(), self.sides[side].dice(class)))
            .into()
    }

    fn why_not_ready(&self) -> Option<(Phrase, Error)> {
        let is_idle = |side: &Side| {
            Class::ALL
                .into_iter()
                .all(|class| self.sides[*side].dice(class) == 0)
        };
        Side::BOTH.into_iter().find(is_idle).map(nothing_to_roll)
    }

    fn play(&self, context: &mut PlayContext, report: &mut Report) -> Result<()> {
        super::play::play(self, context, report)
    }

    fn odds<'a>(&'a self, budget: &'a mut Budget) -> Sliced<'a, Odds> {
        Box::pin(super::odds::odds(self, budget))
    }

    fn details<'a>(&'a self, budget: &'a mut Budget) -> Sliced<'a, Option<Details>> {
        Box::pin(async { super::odds::details(self, budget).await.map(Some) })
    }

    fn moments<'a>(
        &'a self,
        played: Played<'a>,
        budget: &'a mut Budget,
    ) -> Sliced<'a, Vec<Moment>> {
        Box::pin(super::odds::moments(self, played, budget))
    }

    fn advise<'a>(&'a self, position: &'a Position, budget: &'a mut Budget) -> Sliced<'a, Advice> {
        Box::pin(super::odds::advise(self, position, budget))
    }
}

impl Editable for Forces {
    fn form(&self) -> Form {
        super::form::form(self)
    }

    fn set(&mut self, key: FieldKey, value: i32) -> Vec<Phrase> {
        super::form::set(self, key, value);
        let mut dropped = self.follow_armies();
        dropped.extend(self.drop_illegal());
        dropped
    }

    fn swap(&mut self) -> Vec<Phrase> {
        self.sides.swap();
        self.attacking = self.attacking.map(Army::enemy);
        self.drop_illegal()
    }

    fn clear(&mut self) {
        *self = Forces {
            attacking: self.attacking,
            ..Forces::new(self.rules.clone())
        };
    }
}
