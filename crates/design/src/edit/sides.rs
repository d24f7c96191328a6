//! The sides of a die, one at a time.

use indexmap::{IndexMap, IndexSet};

use super::part::non_blank;
use crate::file::{Face, GameFile, Id, Mechanism, Pool, Term, Text};
use crate::limits;
use crate::wording::{DefaultName, Wording};

impl GameFile {
    /// How many sides a die has.
    pub fn side_count(&self, die: usize) -> usize {
        match &self.mechanism {
            Mechanism::Pool(pool) => pool.dice.get(die).map_or(0, |die| die.sides().count()),
            Mechanism::Contest(contest) => contest.dice.get(die).map_or(0, |die| die.faces.len()),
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
        match &mut self.mechanism {
            Mechanism::Pool(pool) => {
                if let Some(die) = pool.dice.get_mut(die) {
                    let blank = Face::blank(wording.default_name(DefaultName::Blank));
                    die.faces = die.separate_sides();
                    let blank = twin_of(&blank, &die.faces).unwrap_or(blank);
                    die.faces.resize(count, blank);
                    die.join_neighbors();
                }
            }
            Mechanism::Contest(contest) => {
                if let Some(die) = contest.dice.get_mut(die) {
                    let mut number = die.faces.last().copied().unwrap_or(0);
                    die.faces.resize_with(count, || {
                        number = limits::FACE_NUMBER.clamp(number.saturating_add(1));
                        number
                    });
                }
            }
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
        self.edit_side(die, side, |face, _| face.term.art = non_blank(art));
    }

    /// Changes one side and not its twins. `edit` is also given the game's symbols.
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
        sides[side] = twin_of(&face, &sides).unwrap_or(face);
        die.faces = sides;
        die.join_neighbors();
    }
}

impl Pool {
    /// Takes a symbol off every face. A face must not go on being called after it.
    pub(super) fn take_off_faces(&mut self, symbol: &Id, wording: &impl Wording) {
        for die in &mut self.dice {
            for index in 0..die.faces.len() {
                if die.faces[index].symbols.contains(symbol) {
                    let mut face = die.faces[index].clone();
                    face.symbols.retain(|id| id != symbol);
                    face.name_after_symbols(&self.symbols, wording);
                    die.faces[index] = twin_of(&face, &die.faces).unwrap_or(face);
                }
            }
            die.join_neighbors();
        }
    }

    /// Renames the faces that show a symbol, unless they have a picture of their own.
    pub(super) fn rename_faces_with(&mut self, symbol: &Id) {
        for face in self.dice.iter_mut().flat_map(|die| &mut die.faces) {
            if face.term.art.is_none() && face.symbols.contains(symbol) {
                let name = joined_name(&face.symbols, &self.symbols);
                face.term.rename(Some(name));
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
fn twin_of(face: &Face, faces: &[Face]) -> Option<Face> {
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
