//! The two armies, their commanders and cards, and the conditions of a battle.

use super::units::{Class, Shape, id_enum};

id_enum! {
    Army {
        British = "british",
        French = "french",
    }
}

id_enum! {
    Condition {
        Settled = "settled",
        RoughSeas = "rough-seas",
        CoupDeMain = "coup-de-main",
    }
}

id_enum! {
    SideCondition {
        Landing = "landing",
        MarshalTroops = "marshal-troops",
        Routed = "routed",
        OutOfSupply = "out-of-supply",
        PerfectVolleys = "perfect-volleys",
        LuckyCannonball = "lucky-cannonball",
    }
}

id_enum! {
    /// A card that stands for a condition has that condition's id.
    Card {
        WildernessAmbush = "wilderness-ambush",
        IndomitableAbatis = "indomitable-abatis",
        CoupDeMain = "coup-de-main",
        RoughSeas = "rough-seas",
        PerfectVolleys = "perfect-volleys",
        SurpriseLanding = "surprise-landing",
        LuckyCannonball = "lucky-cannonball",
    }
}

impl Card {
    /// The army that can play it, or `None` if both can.
    pub(super) fn army(self) -> Option<Army> {
        match self {
            Card::PerfectVolleys | Card::SurpriseLanding => Some(Army::British),
            Card::LuckyCannonball => None,
            _ => Some(Army::French),
        }
    }
}

impl Army {
    pub(super) fn enemy(self) -> Army {
        if self == Army::British {
            Army::French
        } else {
            Army::British
        }
    }

    pub(super) fn can_field(self, class: Class) -> bool {
        !matches!(
            (self, class),
            (Army::French, Class::Highland) | (Army::British, Class::Bastion)
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Commander {
    /// The id and army of a named commander. `None` for one given by rating and shapes alone.
    pub(super) known_as: Option<(&'static str, Army)>,
    pub(super) rating: u32,
    pub(super) triangle: bool,
    pub(super) square: bool,
}

const fn named(
    id: &'static str,
    army: Army,
    rating: u32,
    triangle: bool,
    square: bool,
) -> Commander {
    Commander {
        known_as: Some((id, army)),
        rating,
        triangle,
        square,
    }
}

pub(super) const COMMANDERS: [Commander; 8] = [
    named("wolfe", Army::British, 3, false, true),
    named("howe", Army::British, 2, true, true),
    named("bradstreet", Army::British, 2, false, true),
    named("forbes", Army::British, 1, false, true),
    named("montcalm", Army::French, 3, false, true),
    named("levis", Army::French, 3, true, true),
    named("rigaud", Army::French, 2, true, false),
    named("pouchot", Army::French, 1, false, true),
];

impl Commander {
    /// The commander's id, or `commander` for an unnamed one.
    pub(super) fn id(self) -> &'static str {
        self.known_as.map_or("commander", |(id, _)| id)
    }

    pub(super) fn shapes(self) -> impl Iterator<Item = Shape> {
        Shape::ALL
            .into_iter()
            .zip([self.triangle, self.square])
            .filter_map(|(shape, his)| his.then_some(shape))
    }

    pub(super) fn leads(self, class: Class) -> bool {
        self.shapes().any(|shape| class.is(shape))
    }
}
