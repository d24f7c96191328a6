//! A game's written rules.

use crate::file::{GameFile, Section};
use crate::limits;
use crate::wording::{DefaultName, Wording};

impl GameFile {
    /// Whether the written rules have room for another section.
    pub fn can_add_section(&self) -> bool {
        self.head.about.len() < limits::SECTIONS.max as usize
    }

    /// Adds a section with one empty paragraph.
    pub fn add_section(&mut self, wording: &impl Wording) {
        if self.can_add_section() {
            let title = wording.default_name(DefaultName::Section(self.head.about.len() + 1));
            self.head.about.push(Section {
                title: title.into(),
                text: vec!["".into()],
            });
        }
    }

    /// Removes a section.
    pub fn remove_section(&mut self, section: usize) {
        if section < self.head.about.len() {
            self.head.about.remove(section);
        }
    }

    /// Puts a section before the one above it.
    pub fn move_section_up(&mut self, section: usize) {
        if (1..self.head.about.len()).contains(&section) {
            self.head.about.swap(section - 1, section);
        }
    }

    /// How many paragraphs a section has, counting empty ones.
    pub fn paragraph_count(&self, section: usize) -> usize {
        self.head
            .about
            .get(section)
            .map_or(0, |section| section.text.len())
    }

    /// Whether a section has room for another.
    pub fn can_add_paragraph(&self, section: usize) -> bool {
        self.paragraph_count(section) < limits::PARAGRAPHS.max as usize
    }

    /// Adds an empty paragraph to a section.
    pub fn add_paragraph(&mut self, section: usize) {
        let has_room = self.can_add_paragraph(section);
        if let Some(section) = self.head.about.get_mut(section).filter(|_| has_room) {
            section.text.push("".into());
        }
    }

    /// Only a draft holds an empty paragraph, or a section with nothing else.
    pub(super) fn drop_blank_paragraphs(&mut self) {
        for section in &mut self.head.about {
            section
                .text
                .retain(|paragraph| !paragraph.get("en").is_empty());
        }
        self.head.about.retain(|section| !section.text.is_empty());
    }
}
