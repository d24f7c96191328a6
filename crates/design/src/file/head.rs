//! The keys that every game file has, whatever its mechanism.

use serde::{Deserialize, Serialize};
use splatter_core::{Side, Value};

use super::battle::{Battle, Example};
#[cfg(test)]
use super::describe::{AnyObject, COLOR, Prose, within};
use super::id::Id;
use super::text::Text;
#[cfg(test)]
use crate::limits;

/// What every game file has, whatever its mechanism.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct FileHead {
    /// Where a text editor finds the JSON Schema. The engine ignores it.
    #[serde(rename = "$schema")]
    #[cfg_attr(test, schemars(with = "Option<String>"), ts(as = "Option<String>"))]
    pub schema: Option<Value>,
    /// The version of the file's format.
    #[cfg_attr(test, schemars(transform = within(limits::FORMAT)))]
    pub format: u32,
    /// What tells the game from others.
    pub id: Id,
    /// A number to raise when the rules change. 1 by default.
    #[cfg_attr(test, schemars(transform = within(limits::REVISION)))]
    pub revision: Option<u32>,
    /// The game's title.
    // Only a draft can lack it.
    #[cfg_attr(test, schemars(with = "Text"), ts(as = "Text"))]
    pub name: Option<Text>,
    /// Which of the title's rules these are.
    pub variant: Option<Text>,
    /// A line that helps a player choose the game.
    #[cfg_attr(test, schemars(with = "Option<Prose>"))]
    pub summary: Option<Text>,
    /// Who designed and published it.
    #[cfg_attr(test, schemars(with = "Option<Prose>"))]
    pub credit: Option<Text>,
    /// The names and colours of its two sides. Format 2.
    pub armies: Option<Armies>,
    /// The rules in prose.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, schemars(transform = within(limits::SECTIONS)))]
    pub about: Vec<Section>,
    /// Another game to offer a new user. It has an effect only in a built-in game.
    pub invitation: Option<Invitation>,
    /// The game to which this one is a side roll. It has an effect only in a built-in game.
    pub part_of: Option<Id>,
    /// The battle to open on, without `game`.
    #[cfg_attr(test, schemars(with = "Option<AnyObject>"))]
    #[cfg_attr(test, ts(as = "Option<AnyObject>"))]
    pub start: Option<Battle>,
    /// A battle and its faces, for the rules screen.
    pub example: Option<Example>,
}

/// What a game calls its two sides.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub struct Armies {
    /// The side that attacks.
    pub attacker: Army,
    /// The side that defends.
    pub defender: Army,
}

/// One side's name and colour.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub struct Army {
    /// A plural, as in "Raiders win".
    pub name: Text,
    /// `#` and six hexadecimal digits.
    #[cfg_attr(test, schemars(pattern(COLOR)))]
    pub color: Option<String>,
}

impl Armies {
    /// A side's.
    pub fn of(&self, side: Side) -> &Army {
        match side {
            Side::Attacker => &self.attacker,
            Side::Defender => &self.defender,
        }
    }

    pub(crate) fn of_mut(&mut self, side: Side) -> &mut Army {
        match side {
            Side::Attacker => &mut self.attacker,
            Side::Defender => &mut self.defender,
        }
    }
}

/// A part of a game's rules, in prose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub struct Section {
    /// Its heading.
    pub title: Text,
    /// Its paragraphs.
    #[cfg_attr(test, schemars(with = "Vec<Prose>", transform = within(limits::PARAGRAPHS)))]
    pub text: Vec<Text>,
}

/// The offer of another game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub struct Invitation {
    /// The game that is offered.
    pub game: Id,
    /// The line that offers it.
    pub text: Text,
}

impl FileHead {
    pub(crate) fn texts_mut(&mut self) -> Vec<&mut Text> {
        let mut texts = Vec::new();
        texts.extend(&mut self.name);
        texts.extend(&mut self.variant);
        texts.extend(&mut self.summary);
        texts.extend(&mut self.credit);
        texts.extend(self.invitation.as_mut().map(|offer| &mut offer.text));
        if let Some(armies) = &mut self.armies {
            texts.extend([&mut armies.attacker.name, &mut armies.defender.name]);
        }
        for section in &mut self.about {
            texts.push(&mut section.title);
            texts.extend(&mut section.text);
        }
        texts
    }
}
