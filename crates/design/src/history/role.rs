//! What a column can mean in a game.

use serde::{Deserialize, Serialize};
use splatter_core::{Game, ReportKind, Side, Term};

use crate::file::SideId;

/// What a column says of each battle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    /// Nothing that the game knows of.
    Unused,
    /// What the battle is called.
    Name,
    /// Who won: a side, or an army.
    Winner,
    /// Which army was on a side.
    Army(SideId),
    /// How many men a side lost.
    Losses(SideId),
    /// Some of a side's force.
    Force(SideId, Target),
    /// The number with this id, which belongs to the whole battle.
    Number(String),
    /// The choice with this id, or with a side, one of that side's conditions.
    Condition(Option<SideId>, String),
}

/// What a column of men becomes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Target {
    /// The piece with this id.
    Piece(String),
    /// The side's number with this id.
    Number(String),
    /// A contest's strength.
    Strength,
}

impl Role {
    /// Every role that a column can have in a game, [`Role::Unused`] first.
    pub fn all(game: &Game) -> Vec<Role> {
        let sheet = game.sheet();
        let id = |term: &Term| term.id().to_owned();
        let mut roles = vec![Role::Unused, Role::Name, Role::Winner];
        for side in Side::BOTH {
            let own = SideId::from(side);
            roles.extend(
                Target::all(game, side)
                    .into_iter()
                    .map(|target| Role::Force(own, target)),
            );
            roles.extend([Role::Losses(own), Role::Army(own)]);
            roles.extend(
                sheet
                    .side_conditions
                    .iter()
                    .map(|term| Role::Condition(Some(own), id(term))),
            );
        }
        let numbers = sheet
            .numbers
            .iter()
            .filter(|number| number.sides.is_empty());
        roles.extend(numbers.map(|number| Role::Number(id(&number.term))));
        roles.extend(
            sheet
                .choices
                .iter()
                .map(|choice| Role::Condition(None, id(&choice.term))),
        );
        roles
    }

    /// The side that it is about.
    pub fn side(&self) -> Option<Side> {
        match self {
            Role::Army(side)
            | Role::Losses(side)
            | Role::Force(side, _)
            | Role::Condition(Some(side), _) => Some((*side).into()),
            _ => None,
        }
    }

    /// The same role for the other side.
    pub(super) fn mirrored(&self) -> Option<Role> {
        let enemy = self.side()?.enemy().into();
        Some(match self.clone() {
            Role::Army(_) => Role::Army(enemy),
            Role::Force(_, target) => Role::Force(enemy, target),
            Role::Condition(_, id) => Role::Condition(Some(enemy), id),
            _ => Role::Losses(enemy),
        })
    }

    /// Whether a second column with this role adds to the first. Otherwise only one can have it.
    pub(super) fn adds_up(&self) -> bool {
        matches!(self, Role::Unused | Role::Force(..) | Role::Losses(_))
    }

    /// The piece, number or choice that it names.
    pub fn term<'a>(&self, game: &'a Game) -> Option<&'a Term> {
        let sheet = game.sheet();
        let (id, terms): (_, Vec<&Term>) = match self {
            Role::Force(_, Target::Piece(id)) => {
                (id, sheet.pieces.iter().map(|it| &it.term).collect())
            }
            Role::Force(_, Target::Number(id)) | Role::Number(id) => {
                (id, sheet.numbers.iter().map(|it| &it.term).collect())
            }
            Role::Condition(None, id) => {
                // A switch goes by the name of its one option.
                let choice = sheet.choices.iter().find(|choice| choice.term.id() == id)?;
                return Some(if let [only] = &choice.options[..] {
                    only
                } else {
                    &choice.term
                });
            }
            Role::Condition(Some(_), id) => (id, sheet.side_conditions.iter().collect()),
            _ => return None,
        };
        terms.into_iter().find(|term| term.id() == id)
    }

    /// What a condition's cells can stand for. None is a switch that is off.
    pub fn options(&self, game: &Game) -> Vec<Option<Term>> {
        let (Role::Condition(side, id), Some(term)) = (self, self.term(game)) else {
            return Vec::new();
        };
        let mut choices = game.sheet().choices.iter();
        let choice = choices.find(|choice| side.is_none() && choice.term.id() == id);
        match choice.map_or(std::slice::from_ref(term), |choice| &choice.options) {
            [only] => vec![None, Some(only.clone())],
            options => options.iter().cloned().map(Some).collect(),
        }
    }
}

impl Target {
    /// What a side's men can become.
    pub(super) fn all(game: &Game, side: Side) -> Vec<Target> {
        if game.kind() == ReportKind::Contest {
            return vec![Target::Strength];
        }
        let sheet = game.sheet();
        let pieces = sheet.pieces.iter();
        let pieces = pieces
            .filter(|piece| piece.min < piece.max && piece.side.is_none_or(|own| own == side));
        let numbers = sheet
            .numbers
            .iter()
            .filter(|number| number.sides.contains(&side));
        let pieces = pieces.map(|piece| Target::Piece(piece.term.id().into()));
        pieces
            .chain(numbers.map(|number| Target::Number(number.term.id().into())))
            .collect()
    }
}
