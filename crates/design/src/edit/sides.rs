//! The sides of a die, one at a time.

use indexmap::{IndexMap, IndexSet};

use super::part::non_blank;
use super::references::ids;
use crate::file::{Face, Faces, GameFile, Id, Mechanism, Pool, Term, Text};
use crate::limits;
use crate::wording::{DefaultName, Wording};

impl GameFile {
    /// How many sides a die has.
    pub fn side_count(&self, die: usize) -> usize {
        match self.face_numbers(die) {
            Some(numbers) => numbers.len(),
            None => self
                .pool()
                .and_then(|pool| pool.dice.get(die))
                .map_or(0, |die| die.sides().count()),
        }
    }

    /// The number on each side of a die, if it has numbers.
    pub fn face_numbers(&self, die: usize) -> Option<&[u32]> {
        match &self.mechanism {
            Mechanism::Pool(pool) => pool.dice.get(die)?.numbers(),
            Mechanism::Contest(contest) => Some(&contest.dice.get(die)?.faces),
        }
    }

    pub(super) fn face_numbers_mut(&mut self, die: usize) -> Option<&mut Vec<u32>> {
        match &mut self.mechanism {
            Mechanism::Pool(pool) => match &mut pool.dice.get_mut(die)?.faces {
                Faces::Symbols(_) => None,
                Faces::Numbers(numbers) => Some(numbers),
            },
            Mechanism::Contest(contest) => Some(&mut contest.dice.get_mut(die)?.faces),
        }
    }

    /// The face on a side of a die with symbols.
    pub fn side(&self, die: usize, side: usize) -> Option<&Face> {
        self.pool()?.dice.get(die)?.sides().nth(side)
    }

    /// Whether a side can take another symbol.
    pub fn side_has_room(&self, die: usize, side: usize) -> bool {
        self.side(die, side)
            .is_some_and(|face| face.symbols.len() < limits::FACE_SYMBOLS.max as usize)
    }

    /// Cuts off a die's last sides, or adds more: blank ones, or the next numbers.
    pub fn set_side_count(&mut self, die: usize, count: u32, wording: &impl Wording) {
        let count = limits::DIE_SIDES.clamp(count) as usize;
        if let Some(numbers) = self.face_numbers_mut(die) {
            let mut number = numbers.last().copied().unwrap_or(0);
            numbers.resize_with(count, || {
                number = limits::FACE_NUMBER.clamp(number.saturating_add(1));
                number
            });
        } else if let Some(die) = self.pool_mut().and_then(|pool| pool.dice.get_mut(die)) {
            let blank = Face::blank(wording.default_name(DefaultName::Blank));
            let mut sides = die.separate_sides();
            let blank = with_matching_term(&blank, &sides).unwrap_or(blank);
            sides.resize(count, blank);
            die.faces = Faces::Symbols(sides);
            die.join_neighbors();
        }
    }

    /// Puts one more of a symbol on a side, and names the side after its symbols.
    pub fn add_symbol_to_side(
        &mut self,
        die: usize,
        side: usize,
        symbol: &Id,
        wording: &impl Wording,
    ) {
        if self.side_has_room(die, side) {
            self.edit_side(die, side, |face, symbols| {
                face.symbols.push(symbol.clone());
                face.name_after_symbols(symbols, wording);
            });
        }
    }

    /// Takes the symbol at `index` off a side, and names the side after those that are left.
    pub fn remove_symbol_from_side(
        &mut self,
        die: usize,
        side: usize,
        index: usize,
        wording: &impl Wording,
    ) {
        let count = self.side(die, side).map_or(0, |face| face.symbols.len());
        if index < count {
            self.edit_side(die, side, |face, symbols| {
                face.symbols.remove(index);
                face.name_after_symbols(symbols, wording);
            });
        }
    }

    /// Gives a side a large picture, which moves its symbols to the corners. Blank `art` removes it.
    pub fn set_side_art(&mut self, die: usize, side: usize, art: &str) {
        let face_ids = |file: &GameFile| Some(ids(&file.pool()?.dice.get(die)?.face_terms()));
        let (Some(before), Some(face)) = (face_ids(self), self.side(die, side)) else {
            return;
        };
        let id = face.term.id.clone();
        self.edit_side(die, side, |face, _| face.term.art = non_blank(art));
        // The picture may have split a face in two, and what acted on it must act on both.
        let split_off = &face_ids(self).unwrap_or_default() - &before;
        let Some(pool) = self.pool_mut() else { return };
        let rerolls = pool.rerolls.iter_mut().map(|one| &mut one.selection);
        let changes = pool.changes.iter_mut().map(|one| &mut one.selection);
        for selection in rerolls.chain(changes).filter(|one| one.faces.contains(&id)) {
            selection.faces.extend(split_off.iter().cloned());
        }
    }

    /// Changes one side, and no other side that has the same face. `edit` is also given the game's symbols.
    fn edit_side(&mut self, die: usize, side: usize, edit: impl FnOnce(&mut Face, &[Term])) {
        let Some(pool) = self.pool_mut() else { return };
        let Some(die) = pool.dice.get_mut(die) else {
            return;
        };
        let mut sides = die.separate_sides();
        let Some(mut face) = sides.get(side).cloned() else {
            return;
        };
        edit(&mut face, &pool.symbols);
        sides[side] = with_matching_term(&face, &sides).unwrap_or(face);
        die.faces = Faces::Symbols(sides);
        die.join_neighbors();
    }
}

impl Pool {
    /// Takes a symbol off every face. A face must not go on being called after it.
    pub(super) fn take_off_faces(&mut self, symbol: &Id, wording: &impl Wording) {
        for die in &mut self.dice {
            let Faces::Symbols(faces) = &mut die.faces else {
                continue;
            };
            for index in 0..faces.len() {
                if faces[index].symbols.contains(symbol) {
                    let mut face = faces[index].clone();
                    face.symbols.retain(|id| id != symbol);
                    face.name_after_symbols(&self.symbols, wording);
                    faces[index] = with_matching_term(&face, faces).unwrap_or(face);
                }
            }
            die.join_neighbors();
        }
    }

    /// Renames the faces that show a symbol, unless they have a picture of their own.
    pub(super) fn rename_faces_with(&mut self, symbol: &Id) {
        for die in &mut self.dice {
            let Faces::Symbols(faces) = &mut die.faces else {
                continue;
            };
            for face in faces {
                if face.term.art.is_none() && face.symbols.contains(symbol) {
                    let name = joined_name(&face.symbols, &self.symbols);
                    face.term.rename(Some(name));
                }
            }
        }
    }
}

impl Face {
    fn name_after_symbols(&mut self, declared: &[Term], wording: &impl Wording) {
        if self.symbols.is_empty() {
            let blank = Face::blank(wording.default_name(DefaultName::Blank));
            self.term = blank.term;
        } else {
            let ids: Vec<&str> = self.symbols.iter().map(|id| &**id).collect();
            self.term.id = Id::unique(&ids.join(" "), |_| false);
            self.term.rename(Some(joined_name(&self.symbols, declared)));
        }
    }
}

/// `face` with the id and name of one among `faces` that looks the same, so that the two count as one face.
/// Blanks must share a name too, since a name is all that tells "Gun jams" from "Miss".
fn with_matching_term(face: &Face, faces: &[Face]) -> Option<Face> {
    let looks_the_same = |other: &&Face| {
        let (term, other_term) = (&face.term, &other.term);
        face.symbols == other.symbols
            && term.art == other_term.art
            && term.color == other_term.color
            && term.outline == other_term.outline
            && term.image == other_term.image
            && (!face.symbols.is_empty() || term.label("en") == other_term.label("en"))
    };
    faces.iter().find(looks_the_same).map(|twin| Face {
        term: twin.term.clone(),
        ..face.clone()
    })
}

/// "Flag + Joker", in each language that any of the symbols is named in.
fn joined_name(symbols: &[Id], declared: &[Term]) -> Text {
    let term_of = |id: &Id| match declared.iter().find(|term| term.id == *id) {
        Some(term) => term.clone(),
        None => Term::from(id.clone()),
    };
    let terms: Vec<Term> = symbols.iter().map(term_of).collect();
    let join = |language: &str| -> String {
        let names: Vec<String> = terms.iter().map(|term| term.label(language)).collect();
        let name = names.join(" + ");
        name.chars().take(limits::NAME.max as usize).collect()
    };
    let mut languages = IndexSet::new();
    for term in &terms {
        if let Some(Text::ByLanguage(names)) = &term.name {
            languages.extend(names.keys());
        }
    }
    let names: IndexMap<String, String> = languages
        .into_iter()
        .take(limits::LANGUAGES.max as usize)
        .map(|language| (language.clone(), join(language)))
        .collect();
    if names.is_empty() {
        Text::Plain(join("en"))
    } else {
        Text::ByLanguage(names)
    }
}
