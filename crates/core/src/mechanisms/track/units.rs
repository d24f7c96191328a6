//! The unit table, and what a face means to each class. Both rolling and odds use this.

use self::Class::*;
use crate::dice::die::Face;

/// Declares an enum with a list of its variants and their ids in JSON.
macro_rules! id_enum {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $id:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum $name { $($variant,)* }

        impl $name {
            pub(super) const ALL: [$name; Self::IDS.len()] = [$(Self::$variant,)*];
            pub(super) const IDS: &[&str] = &[$($id,)*];

            pub(super) fn id(self) -> &'static str {
                Self::IDS[self as usize]
            }
        }
    };
}
pub(super) use id_enum;

id_enum! {
    /// A class of unit. Classes roll in this order.
    Class {
        Light = "light",
        Indian = "indian",
        Highland = "highland",
        Metropolitan = "metropolitan",
        Colonial = "colonial",
        Fleet = "fleet",
        Fort = "fort",
        Bastion = "bastion",
        Artillery = "artillery",
        Militia = "militia",
    }
}

id_enum! {
    Shape {
        Triangle = "triangle",
        Square = "square",
        Circle = "circle",
    }
}

/// A number for each class.
pub(super) type PerClass = [u32; Class::ALL.len()];

pub(super) struct Unit {
    pub(super) shape: Option<Shape>,
    pub(super) steps: u32,
    /// The most that a side can have.
    pub(super) most: u32,
    /// A hit goes to the first of these that the enemy still has.
    pub(super) targets: &'static [Class],
    joker: Attempt,
}

/// What a face tries to do, regardless of what the enemy has left.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Attempt {
    pub(super) removes_militia: bool,
    pub(super) targets: &'static [Class],
    pub(super) sails: bool,
    /// Whether it advances the marker without needing a target.
    pub(super) manoeuvres: bool,
}

/// Highlanders and Metropolitans count as one target, M. `Troops::target` decides which takes the
/// loss.
const BRIGADES: &[Class] = &[Highland, Metropolitan, Colonial];

const NOTHING: Attempt = Attempt {
    removes_militia: false,
    targets: &[],
    sails: false,
    manoeuvres: false,
};
const STRIKE: Attempt = Attempt {
    targets: BRIGADES,
    ..NOTHING
};
const CHARGE: Attempt = Attempt {
    removes_militia: true,
    ..STRIKE
};
const SCATTER: Attempt = Attempt {
    removes_militia: true,
    ..NOTHING
};
const SAIL: Attempt = Attempt {
    sails: true,
    ..NOTHING
};

const fn unit(
    shape: Shape,
    steps: u32,
    most: u32,
    targets: &'static [Class],
    joker: Attempt,
) -> Unit {
    Unit {
        shape: Some(shape),
        steps,
        most,
        targets,
        joker,
    }
}

const ANY: u32 = super::MAX_UNITS;
const UNITS: [Unit; Class::ALL.len()] = [
    unit(Shape::Triangle, 2, ANY, &[Light, Indian], NOTHING),
    unit(Shape::Triangle, 1, ANY, &[Indian, Light], NOTHING),
    unit(Shape::Square, 2, ANY, BRIGADES, CHARGE),
    unit(Shape::Square, 2, ANY, BRIGADES, CHARGE),
    unit(
        Shape::Square,
        2,
        ANY,
        &[Colonial, Highland, Metropolitan],
        SCATTER,
    ),
    unit(Shape::Circle, 2, ANY, &[Fleet, Artillery, Fort], SAIL),
    unit(Shape::Circle, 2, 1, &[Artillery, Fleet], STRIKE),
    unit(Shape::Circle, 2, 2, &[Artillery, Fleet], STRIKE),
    unit(
        Shape::Circle,
        2,
        ANY,
        &[Artillery, Fort, Bastion, Fleet],
        STRIKE,
    ),
    Unit {
        shape: None,
        steps: 1,
        most: 3,
        targets: &[],
        joker: NOTHING,
    },
];

/// The kinds of face that can do something, in the order in which a class applies them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum FaceKind {
    Hit,
    Joker,
    Flag,
}

impl FaceKind {
    pub(super) const IN_ORDER: [FaceKind; 3] = [FaceKind::Hit, FaceKind::Joker, FaceKind::Flag];
}

impl Class {
    /// Every class but militia, who are not units and roll last.
    pub(super) fn units() -> impl Iterator<Item = Class> + Clone {
        Class::ALL.into_iter().filter(|class| *class != Militia)
    }

    pub(super) fn unit(self) -> &'static Unit {
        &UNITS[self as usize]
    }

    pub(super) fn is(self, shape: Shape) -> bool {
        self.unit().shape == Some(shape)
    }

    pub(super) fn is_works(self) -> bool {
        matches!(self, Fort | Bastion)
    }

    /// Whether it is a Highland or Metropolitan brigade.
    pub(super) fn is_m(self) -> bool {
        matches!(self, Highland | Metropolitan)
    }

    /// What a face means to this class. `None` for a blank, or a splatter of another shape.
    pub(super) fn reads(self, face: &Face) -> Option<FaceKind> {
        face.symbols.iter().find_map(|symbol| match symbol.id() {
            "flag" => Some(FaceKind::Flag),
            "joker" => Some(FaceKind::Joker),
            shape => (self.unit().shape.map(Shape::id) == Some(shape)).then_some(FaceKind::Hit),
        })
    }

    /// What a face tries to do when no card cancels it.
    pub(super) fn attempt(self, face_kind: FaceKind) -> Attempt {
        match face_kind {
            FaceKind::Hit => Attempt {
                targets: self.unit().targets,
                ..NOTHING
            },
            FaceKind::Joker => self.unit().joker,
            FaceKind::Flag => Attempt {
                manoeuvres: true,
                ..NOTHING
            },
        }
    }
}

impl Attempt {
    pub(super) const NOTHING: Attempt = NOTHING;
}
