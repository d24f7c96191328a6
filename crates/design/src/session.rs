//! The game that is being edited, with its undo history.

use std::mem;
use std::sync::Arc;

use splatter_core::{Die, Error, Face, Game, Phrase, Side, Value};

use crate::edit::{Feature, List, NumberField, Part, Setting, SettingField, SideEffect, TextField};
use crate::export::Export;
use crate::file::GameFile;
use crate::sheet::{Sheet, SheetError};
use crate::wording::Wording;

const MAX_UNDO_STEPS: usize = 200;

/// One game in the editor.
///
/// Each method that edits returns whether anything changed. When it did, store [`EditSession::game`] and
/// [`EditSession::draft`] together.
#[derive(Clone, Debug, PartialEq)]
pub struct EditSession {
    file: Arc<GameFile>,
    game: Game,
    fault: Option<Error>,
    side_effects: Vec<SideEffect>,
    /// The control that made the last change. More input there is the same step of the undo.
    typing: Option<Control>,
    /// Earlier files, the latest last.
    undo: Vec<Arc<GameFile>>,
    /// Undone files, the next to redo last.
    redo: Vec<Arc<GameFile>>,
    /// The game as it was opened, and as the forms show it. Undoing every edit gives back that very game.
    opened: (Game, Arc<GameFile>),
}

/// Why a game cannot be edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenError {
    /// It is built in. Edit a [`GameFile::copy_of`] it.
    NotEditable,
    /// The stored draft is damaged. The game can be opened without it, but saving would then replace it.
    UnreadableDraft,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Control {
    Text(TextField),
    Number(NumberField),
    Color(Part),
    ArmyColor(Side),
    Letters(Part),
}

impl EditSession {
    /// Opens a user's game, with the draft that was stored beside it, if any.
    pub fn open(game: Game, draft: Option<&Value>) -> Result<EditSession, OpenError> {
        let opened = Arc::new(editable(&game).ok_or(OpenError::NotEditable)?);
        let file = match draft {
            Some(draft) => {
                let mut file =
                    GameFile::from_value(draft).map_err(|_| OpenError::UnreadableDraft)?;
                file.fill_in();
                Arc::new(file)
            }
            None => opened.clone(),
        };
        Ok(EditSession {
            fault: draft.and_then(|_| file.to_game().err()),
            file,
            game: game.clone(),
            side_effects: Vec::new(),
            typing: None,
            undo: Vec::new(),
            redo: Vec::new(),
            opened: (game, opened),
        })
    }

    /// What the forms show. It may be illegal.
    pub fn file(&self) -> &GameFile {
        &self.file
    }

    /// The last version that was legal.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What keeps the file from being a game.
    pub fn fault(&self) -> Option<&Error> {
        self.fault.as_ref()
    }

    /// What else the last edit changed.
    pub fn side_effects(&self) -> &[SideEffect] {
        &self.side_effects
    }

    /// The file, if it holds anything that the game does not: a fault, the order of a die's sides, or rules
    /// that are switched off.
    pub fn draft(&self) -> Option<Value> {
        let is_all_in_game = editable(&self.game).is_some_and(|file| file == *self.file);
        (!is_all_in_game).then(|| self.file.to_value())
    }

    /// Makes an edit as one step of the undo, and drops whatever it left dangling.
    pub fn commit(&mut self, edit: impl FnOnce(&mut GameFile)) -> bool {
        self.apply(None, edit)
    }

    /// Adds an entry to a list, and says where it is. See [`GameFile::add`].
    pub fn add(&mut self, list: List, wording: &impl Wording) -> Option<Part> {
        let mut added = None;
        self.apply_with_effects(None, |file| {
            let before = file.clone();
            added = file.add(list, wording);
            Vec::from_iter(file.additions(&before, Some(list)))
        });
        added
    }

    /// Gives the game a kind of part that it lacks, ready to use.
    pub fn add_feature(&mut self, feature: Feature, wording: &impl Wording) -> bool {
        self.apply_with_effects(None, |file| file.add_feature(feature, wording))
    }

    /// Takes one of the [`GameFile::settings`] that a field offers.
    pub fn choose(&mut self, field: SettingField, setting: &Setting) -> bool {
        self.apply_with_effects(None, |file| Vec::from_iter(file.choose(field, setting)))
    }

    /// Fills the chart from a spreadsheet's text, as one step of the undo. A fault in the text changes nothing.
    pub fn paste_chart(&mut self, text: &str, wording: &impl Wording) -> Result<bool, SheetError> {
        let sheet = Sheet::read(text)?;
        let mut file = GameFile::clone(&self.file);
        let effects = file.paste_chart(sheet, wording)?;
        Ok(self.apply_with_effects(None, |old| {
            *old = file;
            effects
        }))
    }

    /// Takes what is now in a text box.
    pub fn set_text(&mut self, field: TextField, words: &str, wording: &impl Wording) -> bool {
        self.apply(Some(Control::Text(field)), |file| {
            file.set_text(field, wording.language(), words);
        })
    }

    /// Takes what is now in a stepper.
    pub fn set_number(&mut self, field: NumberField, value: i32, wording: &impl Wording) -> bool {
        let control = Some(Control::Number(field));
        // Typing 12 sides passes through 1, which must not cut any off. So each value starts from the file as it
        // was before the typing.
        let before = self.undo.last().filter(|_| self.typing == control).cloned();
        self.apply(control, |file| {
            if let Some(before) = before {
                file.clone_from(&before);
            }
            file.set_number(field, value, wording);
        })
    }

    /// Takes what is now in a colour picker. None is the plain colour.
    pub fn set_color(&mut self, part: Part, color: Option<&str>) -> bool {
        self.apply(color.map(|_| Control::Color(part)), |file| {
            if let Some(term) = file.term_mut(part) {
                term.color = color.map(str::to_owned);
            }
        })
    }

    /// The same for a side that has a name.
    pub fn set_army_color(&mut self, side: Side, color: Option<&str>) -> bool {
        self.apply(color.map(|_| Control::ArmyColor(side)), |file| {
            if let Some(armies) = &mut file.head.armies {
                armies.of_mut(side).color = color.map(str::to_owned);
            }
        })
    }

    /// Takes the letters that are typed in place of a picture.
    pub fn set_letters(&mut self, part: Part, letters: &str) -> bool {
        self.apply(Some(Control::Letters(part)), |file| {
            file.set_art(part, letters);
        })
    }

    /// Whether the last change was typed or dragged, so that more are likely to follow at once.
    pub fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    /// Whether there is an edit to undo.
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    /// Whether there is an undone edit to make again.
    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Takes back the last step.
    pub fn undo(&mut self) -> bool {
        let Some(file) = self.undo.pop() else {
            return false;
        };
        let undone = self.replace_file(file);
        self.redo.push(undone);
        true
    }

    /// Makes the last undone step again.
    pub fn redo(&mut self) -> bool {
        let Some(file) = self.redo.pop() else {
            return false;
        };
        let before = self.replace_file(file);
        self.undo.push(before);
        true
    }

    /// A side as the roller draws it. None while a fault keeps that face out of the game.
    pub fn face(&self, die: usize, side: usize) -> Option<(&Die, &Face)> {
        let id = &self.file.term(List::Dice.at(die))?.id;
        let side = self.file.side(die, side)?;
        let mut dice = self.game.sheet().dice.iter();
        let die = dice.find(|die| die.term().id() == &**id)?;
        let face = die.faces().iter().find(|face| {
            let symbols = face.symbols.iter().map(|symbol| symbol.id());
            symbols.eq(side.symbols.iter().map(|id| &**id))
                && face.term.art() == side.term.art.as_deref()
                && face.term.image() == side.term.image.as_deref()
                && face.term.color() == side.term.color.as_deref()
                && face.term.is_outlined() == side.term.outline
        })?;
        Some((die, face))
    }

    /// Each rule, modifier, reroll, change or cancel in a sentence. None for one that is not in the game, as a
    /// fault may keep it out.
    pub fn sentences(&self, list: List) -> Vec<Option<Phrase>> {
        let sentences = self.game.explanation();
        let legal = GameFile::from_value(self.game.file()).ok();
        let sentence_of = |index: usize| {
            let (pool, legal) = (self.file.pool()?, legal.as_ref()?);
            let index = match self.fault {
                // The game is behind the file, so an index may stand for another entry there.
                Some(_) => pool.index_in(legal.pool()?, list.at(index))?,
                None => Some(index).filter(|index| *index < legal.count(list))?,
            };
            sentences
                .get(legal.pool()?.first_sentence(list)? + index)
                .cloned()
        };
        (0..self.file.count(list)).map(sentence_of).collect()
    }

    /// The index of an entry that came with the part that was last added.
    pub fn just_added(&self, list: List) -> Option<usize> {
        let last = *self.file.terms(list).last()?;
        let mut effects = self.side_effects.iter();
        let is_new = effects
            .any(|effect| matches!(effect, SideEffect::Added(terms) if terms.contains(last)));
        is_new.then(|| self.file.count(list) - 1)
    }

    /// Whether the opening battle can roll as it was entered. If not, the game opens on other forces.
    pub fn opening_fits(&self) -> bool {
        self.fault.is_some() || self.file.opening_fits(&self.game)
    }

    /// The last legal version as a file to download.
    pub fn export(&self, wording: &impl Wording) -> Export {
        Export {
            is_outdated: self.fault.is_some(),
            ..Export::of(&self.game, wording)
        }
    }

    fn apply(&mut self, control: Option<Control>, edit: impl FnOnce(&mut GameFile)) -> bool {
        self.apply_with_effects(control, |file| {
            edit(file);
            Vec::new()
        })
    }

    /// Makes an edit and records it for the undo. `edit` returns its side effects, and the cleanup adds its own.
    fn apply_with_effects(
        &mut self,
        control: Option<Control>,
        edit: impl FnOnce(&mut GameFile) -> Vec<SideEffect>,
    ) -> bool {
        let mut file = GameFile::clone(&self.file);
        let mut side_effects = edit(&mut file);
        side_effects.extend(file.drop_dangling_refs());
        side_effects.extend(file.changed_defaults(&self.file));
        file.fill_in();
        if file == *self.file {
            return false;
        }
        let is_same_step = control.is_some() && control == self.typing;
        let before = self.replace_file(Arc::new(file));
        if !is_same_step {
            self.undo.push(before);
        }
        if self.undo.len() > MAX_UNDO_STEPS {
            self.undo.remove(0);
        }
        self.redo.clear();
        self.side_effects = side_effects;
        self.typing = control;
        true
    }

    /// Checks the new file, and gives back the old one.
    fn replace_file(&mut self, file: Arc<GameFile>) -> Arc<GameFile> {
        let (opened_game, opened_file) = &self.opened;
        let checked = if file == *opened_file {
            Ok(opened_game.clone())
        } else {
            file.to_game()
        };
        match checked {
            Ok(game) => {
                self.game = game;
                self.fault = None;
            }
            Err(fault) => self.fault = Some(fault),
        }
        self.side_effects.clear();
        self.typing = None;
        mem::replace(&mut self.file, file)
    }
}

/// A user's game as the forms first show it.
fn editable(game: &Game) -> Option<GameFile> {
    if game.is_built_in() {
        return None;
    }
    let mut file = GameFile::from_value(game.file()).ok()?;
    file.fill_in();
    file.fill_in_names();
    Some(file)
}
