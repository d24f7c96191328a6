//! The battle track of the boxed Bayonets & Tomahawks. Its tables are in [`units`] and [`army`].

mod aftermath;
mod army;
mod file;
mod forces;
mod form;
mod legal;
mod odds;
mod play;
mod repair;
mod reroll;
mod start;
mod troops;
mod units;
mod volley;

pub(crate) use forces::Forces;

use self::army::{Condition, SideCondition};
use self::units::Class;
use crate::dice::die::{Die, FaceKinds};
use crate::game::Mechanism;
use crate::game::sheet::{Choice, Piece, Sheet};
use crate::input::node::Node;
use crate::play::report::ReportKind;
use crate::prelude::*;

pub(crate) const MECHANISM: Mechanism = Mechanism {
    id: "track",
    format: 1,
    kind: ReportKind::Track,
    keys: "terms dice",
    read: |file| Ok(Box::new(Forces::new(Arc::new(Rules::read(file)?)))),
};

const MAX_UNITS: u32 = 40;
const ROUT_MARGIN: i32 = 3;

pub(crate) struct Rules {
    pub(crate) sheet: Sheet,
    terms: Vec<Term>,
}

impl Rules {
    pub(crate) fn read(file: Node) -> Result<Rules> {
        let terms = Term::read_declared(file, "terms")?;
        let term = |id| Term::find_or_plain(&terms, id);
        let dice = Die::read_all(file.required("dice")?, &terms, FaceKinds::Symbols)?;
        let piece = |class: Class| Piece::new(term(class.id()), dice[0].clone(), class.unit().most);
        let sheet = Sheet {
            sides: Side::BOTH.into(),
            pieces: Class::ALL.map(piece).into(),
            choices: Condition::IDS
                .iter()
                .map(|id| Choice::switch(term(id)))
                .collect(),
            side_conditions: SideCondition::IDS.iter().map(|id| term(id)).collect(),
            tallies: vec![term("flags"), term("hits")],
            max_pieces: Some(MAX_UNITS),
            dice,
            ..Sheet::default()
        };
        Ok(Rules { sheet, terms })
    }

    fn term(&self, id: &str) -> Term {
        Term::find_or_plain(&self.terms, id)
    }

    fn class(&self, class: Class) -> &Term {
        &self.sheet.pieces[class as usize].term
    }

    fn die(&self) -> &Die {
        &self.sheet.dice[0]
    }
}

/// How the rolling ended.
#[derive(Clone, Copy)]
struct Ending {
    /// The attacker's marker minus the defender's.
    margin: i32,
    wiped_out: PerSide<bool>,
    last_bastion_fell: bool,
}

impl Ending {
    fn winner(self) -> Side {
        let attacker_wins =
            !self.wiped_out.attacker && (self.wiped_out.defender || self.margin > 0);
        if attacker_wins {
            Side::Attacker
        } else {
            Side::Defender
        }
    }

    fn is_rout(self) -> bool {
        let stormed = self.winner() == Side::Attacker && self.last_bastion_fell;
        !self.wiped_out.attacker
            && !self.wiped_out.defender
            && (self.margin.abs() >= ROUT_MARGIN || stormed)
    }
}
