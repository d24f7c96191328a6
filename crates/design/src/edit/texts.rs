//! The editor's text boxes.

use splatter_core::Side;

use super::part::{List, Part};
use crate::file::{Armies, Army, GameFile, Text};
use crate::limits;
use crate::wording::{DefaultName, Wording};

/// A text that the user can type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TextField {
    /// The game's title.
    GameName,
    /// Its subtitle.
    Variant,
    /// Its summary.
    Summary,
    /// Its credit.
    Credit,
    /// The name of a side.
    Army(Side),
    /// The heading of the written rules' section at this index.
    SectionTitle(usize),
    /// A section's paragraph, by their indexes.
    Paragraph(usize, usize),
    /// The name of a part.
    Name(Part),
    /// The chart's heading.
    ChartName,
    /// What the cells show for the chart's result at this index.
    Short(usize),
    /// What a one-sided verdict calls success.
    Success,
    /// What it calls failure.
    Failure,
}

impl TextField {
    /// Whether it holds a paragraph, and not one line.
    pub fn is_prose(self) -> bool {
        matches!(
            self,
            TextField::Summary | TextField::Credit | TextField::Paragraph(..)
        )
    }

    /// The most characters that it can hold.
    pub fn max_length(self) -> u32 {
        match self {
            _ if self.is_prose() => limits::PROSE.max,
            TextField::Short(_) => limits::SHORT.max,
            _ => limits::NAME.max,
        }
    }
}

impl GameFile {
    /// What a text box shows. A text that lacks `language` shows another.
    pub fn text(&self, field: TextField, language: &str) -> &str {
        self.text_in(field)
            .map_or("", |text| text.entered(language))
    }

    /// Sets a text in one language. Renaming a symbol also renames the faces that show it.
    pub fn set_text(&mut self, field: TextField, language: &str, words: &str) {
        let text = Text::retyped(self.text_in(field).cloned(), language, words);
        self.store_text(field, text);
    }

    /// Gives the two sides names to change, or takes their names away.
    pub fn name_armies(&mut self, are_named: bool, wording: &impl Wording) {
        let army = |side| Army {
            name: wording.default_name(DefaultName::Army(side)).into(),
            color: None,
        };
        self.head.armies = are_named.then(|| Armies {
            attacker: army(Side::Attacker),
            defender: army(Side::Defender),
        });
    }

    fn text_in(&self, field: TextField) -> Option<&Text> {
        match field {
            TextField::GameName => self.head.name.as_ref(),
            TextField::Variant => self.head.variant.as_ref(),
            TextField::Summary => self.head.summary.as_ref(),
            TextField::Credit => self.head.credit.as_ref(),
            TextField::Army(side) => Some(&self.head.armies.as_ref()?.of(side).name),
            TextField::SectionTitle(section) => Some(&self.head.about.get(section)?.title),
            TextField::Paragraph(section, index) => self.head.about.get(section)?.text.get(index),
            TextField::Name(part) => match part.list {
                List::Modifiers => self.pool()?.modifiers.get(part.index)?.name.as_ref(),
                List::Rerolls | List::Changes => self.pool()?.selection(part)?.name.as_ref(),
                _ => self.term(part)?.name.as_ref(),
            },
            TextField::ChartName => self.chart()?.name.as_ref(),
            TextField::Short(result) => self.chart()?.results.get(result)?.short.as_ref(),
            TextField::Success => self.pool()?.verdict.as_ref()?.success.as_ref(),
            TextField::Failure => self.pool()?.verdict.as_ref()?.failure.as_ref(),
        }
    }

    fn store_text(&mut self, field: TextField, text: Option<Text>) -> Option<()> {
        match field {
            TextField::GameName => self.head.name = text,
            TextField::Variant => self.head.variant = text,
            TextField::Summary => self.head.summary = text,
            TextField::Credit => self.head.credit = text,
            TextField::Army(side) => {
                self.head.armies.as_mut()?.of_mut(side).name = text.unwrap_or_else(|| "".into());
            }
            TextField::SectionTitle(section) => {
                self.head.about.get_mut(section)?.title = text.unwrap_or_else(|| "".into());
            }
            TextField::Paragraph(section, index) => {
                *self.head.about.get_mut(section)?.text.get_mut(index)? =
                    text.unwrap_or_else(|| "".into());
            }
            TextField::ChartName => self.chart_mut()?.name = text,
            TextField::Short(result) => self.chart_mut()?.results.get_mut(result)?.short = text,
            TextField::Name(Part {
                list: List::Modifiers,
                index,
            }) => {
                self.pool_mut()?.modifiers.get_mut(index)?.name = text;
            }
            TextField::Name(part) if matches!(part.list, List::Rerolls | List::Changes) => {
                self.pool_mut()?.selection_mut(part)?.name = text;
            }
            TextField::Name(part) => {
                let term = self.term_mut(part)?;
                term.rename(text);
                if part.list == List::Symbols {
                    let symbol = term.id.clone();
                    self.pool_mut()?.rename_faces_with(&symbol);
                }
            }
            TextField::Success => self.pool_mut()?.verdict.as_mut()?.success = text,
            TextField::Failure => self.pool_mut()?.verdict.as_mut()?.failure = text,
        }
        Some(())
    }
}
