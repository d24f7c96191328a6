use crate::battle::Battle;
use crate::cup::Hand;
use crate::distribution::Budget;
use crate::form::{FieldKey, Form};
use crate::game::{Game, Rules};
use crate::odds::Odds;
use crate::prelude::*;
use crate::read::Node;
use crate::report::Report;
use crate::table::Table;
use crate::{contest, pool, raid, track};

/// A battle being set up. It breaks no rule, but a side may still have nothing to roll.
#[derive(Clone)]
pub struct Muster {
    game: Game,
    pub(crate) setup: AnySetup,
}

/// What a mechanism does with the forces that it has read.
pub(crate) trait Setup {
    /// The battle's JSON, less `game`.
    fn write(&self) -> Value;
    fn form(&self) -> Form;
    /// `value` is within the range that the form gave for `key`.
    fn set(&mut self, key: FieldKey, value: i32);
    fn swap(&mut self);
    fn clear(&mut self);
    /// The dice that a side throws, before any reroll.
    fn hands(&self, side: Side) -> Vec<Hand>;
    /// Why a side cannot roll yet, for a player and for a program.
    fn obstacle(&self) -> Option<(Phrase, Error)>;
    fn play(&self, table: &mut Table, report: &mut Report) -> Result<()>;
    fn odds(&self, budget: &mut Budget) -> Result<Odds>;
}

/// An enum, where a trait object would make the engine carry the code for forms.
#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "musters are few, and short-lived")]
pub(crate) enum AnySetup {
    Pool(pool::Forces),
    Contest(contest::Strengths),
    Track(track::Forces),
    Raid(raid::Path),
}

/// Runs `$body` with `$setup` bound to whichever mechanism's setup `$any` holds.
macro_rules! with_setup {
    ($any:expr, $setup:ident => $body:expr) => {
        match $any {
            $crate::muster::AnySetup::Pool($setup) => $body,
            $crate::muster::AnySetup::Contest($setup) => $body,
            $crate::muster::AnySetup::Track($setup) => $body,
            $crate::muster::AnySetup::Raid($setup) => $body,
        }
    };
}
pub(crate) use with_setup;

/// The obstacle of a side with no dice.
pub(crate) fn nothing_to_roll(side: Side) -> (Phrase, Error) {
    let path = format!("{}.pieces", side.id());
    let error = Error::new(ErrorCode::NothingToRoll, &path, "this side needs at least one piece that rolls");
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
        with_setup!(&mut muster.setup, setup => setup.read(node))?;
        Ok(muster)
    }

    pub(crate) fn empty(game: &Game) -> Muster {
        let setup = match game.rules() {
            Rules::Pool(rules) => AnySetup::Pool(pool::Forces::new(rules.clone())),
            Rules::Contest(rules) => AnySetup::Contest(contest::Strengths::new(rules.clone())),
            Rules::Track(rules) => AnySetup::Track(track::Forces::new(rules.clone())),
            Rules::Raid(rules) => AnySetup::Raid(raid::Path::new(rules.clone())),
        };
        Muster { game: game.clone(), setup }
    }

    pub(crate) fn with_setup(&self, setup: AnySetup) -> Muster {
        Muster { game: self.game.clone(), setup }
    }

    /// The inverse of [`Muster::read`].
    pub fn to_value(&self) -> Value {
        let mut value = with_setup!(&self.setup, setup => setup.write());
        if let Value::Object(members) = &mut value {
            members.insert(0, ("game".into(), self.game.to_value()));
        }
        value
    }

    /// The game that it is a muster of.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What can be set now, and what a player should know.
    pub fn form(&self) -> Form {
        let mut form = with_setup!(&self.setup, setup => setup.form());
        if let Some((obstacle, _)) = self.obstacle() {
            form.notes = vec![obstacle];
        }
        form
    }

    /// Sets a field to the legal value nearest `value`, and drops whatever that makes illegal.
    /// A key that is not in the present form changes nothing.
    pub fn set(&mut self, key: FieldKey, value: i32) {
        let legal = self
            .form()
            .fields()
            .find(|field| field.key == key)
            .map(|field| value.min(field.max).max(field.min));
        if let Some(value) = legal {
            with_setup!(&mut self.setup, setup => setup.set(key, value));
        }
    }

    /// Makes the attacker the defender, and drops whatever that makes illegal.
    pub fn swap(&mut self) {
        with_setup!(&mut self.setup, setup => setup.swap());
    }

    /// Drops what belongs to one battle, and keeps what lasts an evening, such as the choice of die.
    pub fn clear(&mut self) {
        with_setup!(&mut self.setup, setup => setup.clear());
    }

    /// The battle, if each side has something to roll.
    pub fn check(&self) -> Result<Battle> {
        self.obstacle().map_or_else(|| Ok(Battle(self.clone())), |(_, error)| Err(error))
    }

    fn obstacle(&self) -> Option<(Phrase, Error)> {
        with_setup!(&self.setup, setup => setup.obstacle())
    }

    pub(crate) fn hands(&self) -> PerSide<Vec<Hand>> {
        PerSide::from_fn(|side| with_setup!(&self.setup, setup => setup.hands(side)))
    }
}

impl PartialEq for Muster {
    fn eq(&self, other: &Muster) -> bool {
        let write = |muster: &Muster| with_setup!(&muster.setup, setup => setup.write());
        self.game == other.game && write(self) == write(other)
    }
}

impl core::fmt::Debug for Muster {
    fn fmt(&self, out: &mut core::fmt::Formatter) -> core::fmt::Result {
        out.debug_tuple("Muster").field(&self.to_value()).finish()
    }
}
