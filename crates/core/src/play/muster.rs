use core::future::ready;

#[cfg(feature = "form")]
use crate::dice::die::Die;
use crate::dice::face_source::DiceGroup;
use crate::form::{FieldKey, Form};
use crate::game::Game;
use crate::game::sheet::Sheet;
use crate::input::node::Node;
use crate::odds::Odds;
use crate::odds::advice::{Advice, Position};
use crate::odds::budget::{Budget, Sliced};
use crate::odds::details::Details;
use crate::odds::moment::{Moment, Played};
use crate::play::battle::Battle;
use crate::play::context::PlayContext;
use crate::play::report::Report;
use crate::prelude::*;

/// A battle being set up. It breaks no rule, but a side may still have nothing to roll.
#[doc(alias("setup", "draft", "forces"))]
pub struct Muster {
    game: Game,
    pub(crate) setup: Box<dyn AnySetup>,
    /// Set while the last change is one that dropped something. It is not stored or compared.
    reversal: Option<Arc<Reversal>>,
}

/// The change that would reverse the last one, and the setup to return to if it is made.
struct Reversal {
    change: Change,
    setup: Box<dyn AnySetup>,
}

#[derive(Clone, Copy, PartialEq)]
enum Change {
    Set(FieldKey, i32),
    Swap,
}

/// A mechanism's muster: its forces and conditions, and how to play them.
pub(crate) trait Setup: Send + Sync {
    fn sheet(&self) -> &Sheet;
    fn boxed(&self) -> Box<dyn AnySetup>;
    fn read(&mut self, battle: Node) -> Result<()>;
    /// The battle's JSON, without `game`.
    fn write(&self) -> Value;
    /// The dice that a side throws, before any reroll.
    fn dice_groups(&self, side: Side) -> Vec<DiceGroup>;
    /// The dice that a key in `faces` names, if they are thrown only after those of [`Setup::dice_groups`].
    fn later_group(&self, _key: &str) -> Option<DiceGroup> {
        None
    }
    /// Why the battle cannot be rolled yet, as a note for the player and as an error.
    fn why_not_ready(&self) -> Option<(Phrase, Error)>;
    fn play(&self, context: &mut PlayContext, report: &mut Report) -> Result<()>;
    fn odds<'a>(&'a self, budget: &'a mut Budget) -> Sliced<'a, Odds>;
    fn details<'a>(&'a self, _: &'a mut Budget) -> Sliced<'a, Option<Details>> {
        Box::pin(ready(Ok(None)))
    }
    /// Empty where all the dice fall at once.
    fn moments<'a>(&'a self, _: Played<'a>, _: &'a mut Budget) -> Sliced<'a, Vec<Moment>> {
        Box::pin(ready(Ok(Vec::new())))
    }
    /// Only a mechanism that asks questions is asked for advice.
    fn advise<'a>(&'a self, _: &'a Position, _: &'a mut Budget) -> Sliced<'a, Advice> {
        Box::pin(ready(Ok(Advice::default())))
    }
    fn chances_of_a_result(&self, _: Side) -> Vec<(Term, f64)> {
        Vec::new()
    }
    fn bloody_nose<'a>(&'a self, _: &'a mut Budget) -> Option<Sliced<'a, f64>> {
        None
    }
}

/// How a mechanism's forces are changed through a form.
pub(crate) trait Editable {
    fn form(&self) -> Form;
    /// `value` is within the range that the form gave for `key`. Names whatever else it drops.
    fn set(&mut self, key: FieldKey, value: i32) -> Vec<Phrase>;
    /// Names whatever it drops.
    fn swap(&mut self) -> Vec<Phrase>;
    fn clear(&mut self);
    /// The rules in sentences, for mechanisms that users can write files for.
    fn explain(&self) -> Vec<Phrase> {
        Vec::new()
    }
}

/// The setup of any mechanism. Without the `form` feature, the editing code is not linked.
#[cfg(feature = "form")]
pub(crate) trait AnySetup: Setup + Editable {}
#[cfg(not(feature = "form"))]
pub(crate) trait AnySetup: Setup {}
impl<T: Setup + Editable> AnySetup for T {}

/// The note and the error for a side with no dice.
pub(crate) fn nothing_to_roll(side: Side) -> (Phrase, Error) {
    let path = format!("{}.pieces", side.id());
    let error = Error::new(
        ErrorCode::NothingToRoll,
        &path,
        Phrase::new("error.nothing-to-roll"),
    );
    (Phrase::new("needs-pieces").with("side", side), error)
}

impl Muster {
    /// Reads a battle's JSON, in which a side may be empty.
    pub fn read(value: &Value) -> Result<Muster> {
        let node = Node::root(value);
        Muster::read_for(&Game::read_node(node.required("game")?)?, node)
    }

    pub(crate) fn read_for(game: &Game, node: Node) -> Result<Muster> {
        let mut muster = Muster::empty(game);
        muster.setup.read(node)?;
        Ok(muster)
    }

    pub(crate) fn empty(game: &Game) -> Muster {
        Muster {
            game: game.clone(),
            setup: game.empty_setup().boxed(),
            reversal: None,
        }
    }

    pub(crate) fn with_setup(&self, setup: Box<dyn AnySetup>) -> Muster {
        Muster {
            game: self.game.clone(),
            setup,
            reversal: None,
        }
    }

    /// The inverse of [`Muster::read`].
    pub fn to_value(&self) -> Value {
        let mut value = self.setup.write();
        if let Value::Object(members) = &mut value {
            members.insert(0, ("game".into(), self.game.to_value()));
        }
        value
    }

    /// The game that it belongs to.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The battle, if each side has something to roll.
    pub fn check(&self) -> Result<Battle> {
        match self.setup.why_not_ready() {
            Some((_, error)) => Err(error),
            None => Ok(Battle(self.with_setup(self.setup.boxed()))),
        }
    }

    pub(crate) fn dice_groups(&self) -> PerSide<Vec<DiceGroup>> {
        PerSide::from_fn(|side| self.setup.dice_groups(side))
    }
}

#[cfg(feature = "form")]
impl Muster {
    /// The fields that can be set now, and notes for the player.
    pub fn form(&self) -> Form {
        let mut form = self.setup.form();
        if let Some((note, _)) = self.setup.why_not_ready() {
            form.notes = vec![note];
        }
        form
    }

    /// Each die that a side would throw, with how many of it, piece by piece, in its first throw.
    pub fn dice_of(&self, side: Side) -> Vec<(Die, u32)> {
        let groups = self.setup.dice_groups(side).into_iter();
        let thrown = groups.filter(|group| group.count > 0);
        thrown.map(|group| (group.die, group.count)).collect()
    }

    /// Sets a field to the legal value nearest `value`, and drops whatever that makes illegal.
    /// Setting it straight back restores what was dropped. A key that is not in the present form
    /// changes nothing.
    pub fn set(&mut self, key: FieldKey, value: i32) {
        self.set_reporting(key, value);
    }

    /// Does what [`Muster::set`] does, and names each thing that it dropped, such as "2 bastions".
    /// The field itself is not among them, nor anything that only changed sides.
    pub fn set_reporting(&mut self, key: FieldKey, value: i32) -> Vec<Phrase> {
        let form = self.setup.form();
        let Some(field) = form.fields().find(|field| field.key == key) else {
            return Vec::new();
        };
        let value = value.min(field.max).max(field.min);
        if value == field.value {
            return Vec::new();
        }
        self.apply(Change::Set(key, value), Change::Set(key, field.value))
    }

    /// Makes the attacker the defender, and drops whatever that makes illegal. Swapping straight
    /// back restores what was dropped.
    pub fn swap(&mut self) {
        self.swap_reporting();
    }

    /// Does what [`Muster::swap`] does, and names each thing that it dropped, such as "the fort".
    pub fn swap_reporting(&mut self) -> Vec<Phrase> {
        self.apply(Change::Swap, Change::Swap)
    }

    fn apply(&mut self, change: Change, reverse: Change) -> Vec<Phrase> {
        if let Some(reversal) = self.reversal.take()
            && reversal.change == change
        {
            self.setup = reversal.setup.boxed();
            return Vec::new();
        }
        let before = self.setup.boxed();
        let dropped = match change {
            Change::Set(key, value) => self.setup.set(key, value),
            Change::Swap => self.setup.swap(),
        };
        if !dropped.is_empty() {
            self.reversal = Some(Arc::new(Reversal {
                change: reverse,
                setup: before,
            }));
        }
        dropped
    }

    /// Resets the muster for a new battle. It keeps a contest's die, the army that attacks, the
    /// raider, and the choices that a game file marks as `lasting`.
    #[doc(alias = "reset")]
    pub fn clear(&mut self) {
        self.setup.clear();
        self.reversal = None;
    }
}

impl Clone for Muster {
    fn clone(&self) -> Muster {
        Muster {
            reversal: self.reversal.clone(),
            ..self.with_setup(self.setup.boxed())
        }
    }
}

impl PartialEq for Muster {
    fn eq(&self, other: &Muster) -> bool {
        self.game == other.game && self.setup.write() == other.setup.write()
    }
}

impl core::fmt::Debug for Muster {
    fn fmt(&self, out: &mut core::fmt::Formatter) -> core::fmt::Result {
        out.debug_tuple("Muster").field(&self.to_value()).finish()
    }
}
