//! Adding, removing and moving the parts of a game.

use super::part::{List, Part};
use crate::file::{
    ChartResult, Choice, Die, Face, Faces, GameFile, GameNumber, Id, Mechanism, NumericDie, Piece,
    PoolRule, Tally, Term,
};
use crate::wording::{DefaultName, Wording};

/// How many sides a new die has.
pub(super) const NEW_DIE_SIDES: u32 = 6;
/// The letter for a new symbol when every picture is in use.
const NO_PICTURE: &str = "?";

impl GameFile {
    /// Whether a list has room for another entry.
    pub fn can_add(&self, list: List) -> bool {
        let has_room = |list| self.can_add(list);
        let exists = match list {
            // It comes with a tally, a rule and perhaps a die.
            List::FollowUps => [List::Dice, List::Tallies, List::Rules]
                .into_iter()
                .all(has_room),
            List::Cancels => {
                self.has_two_sides() && (self.count(List::Tallies) > 1 || has_room(List::Tallies))
            }
            List::Dice => true,
            List::Options(choice) => choice < self.count(List::Choices),
            List::Results => self.chart().is_some(),
            _ => self.pool().is_some(),
        };
        exists && self.count(list) < list.limit().max as usize
    }

    /// Whether a list can spare an entry.
    pub fn can_remove(&self, list: List) -> bool {
        self.count(list) > list.limit().min as usize
    }

    /// Adds an entry that is ready to use, and says where it is.
    ///
    /// - A symbol comes with a rule that counts it towards the first tally.
    /// - A choice begins as a switch.
    /// - A switch's second option comes first and stands for "off", so that the default stays as it was.
    pub fn add(&mut self, list: List, wording: &impl Wording) -> Option<Part> {
        if !self.can_add(list) {
            return None;
        }
        let mut index = self.count(list);
        match list {
            List::Dice => self.add_die(wording),
            List::Symbols => self.add_symbol(wording)?,
            List::Rules => match self.term(List::Symbols.at(0)) {
                Some(symbol) => self.add_rule(symbol.id.clone())?,
                None if self.pool()?.has_numbered_dice() => {
                    self.add_rule_for_numbers(None, index)?;
                }
                None => self.add_symbol(wording)?,
            },
            List::Pieces => {
                let piece = Piece {
                    term: self.numbered_term(list, DefaultName::Piece, wording),
                    die: self.term(List::Dice.at(0))?.id.clone(),
                    ..Piece::default()
                };
                self.pool_mut()?.pieces.push(piece);
            }
            List::Tags => {
                let tag = self.numbered_term(list, DefaultName::Tag, wording);
                self.pool_mut()?.tags.push(tag);
            }
            List::Choices => {
                let term = self.numbered_term(list, DefaultName::Choice, wording);
                let options = vec![term.clone()];
                self.pool_mut()?.choices.push(Choice {
                    term,
                    options,
                    ..Choice::default()
                });
            }
            List::Options(choice) => {
                if index == 1 {
                    index = 0;
                }
                let option = self.free_term(list, index + 1, DefaultName::Option, wording);
                self.pool_mut()?.choices[choice]
                    .options
                    .insert(index, option);
            }
            List::Tallies => {
                let term = self.numbered_term(list, DefaultName::Tally, wording);
                self.pool_mut()?.tallies.push(Tally {
                    term,
                    ..Tally::default()
                });
            }
            List::Numbers => {
                let term = self.numbered_term(list, DefaultName::Number, wording);
                self.pool_mut()?.numbers.push(GameNumber {
                    term,
                    ..GameNumber::default()
                });
            }
            List::Modifiers => self.add_modifier()?,
            List::Rerolls => self.add_reroll()?,
            List::Changes => self.add_change()?,
            List::FollowUps => self.add_follow_up(wording)?,
            List::Cancels => self.add_cancel(wording)?,
            List::Results => {
                let term = self.numbered_term(list, DefaultName::ChartResult, wording);
                self.chart_mut()?.results.push(ChartResult {
                    term,
                    ..ChartResult::default()
                });
            }
        }
        Some(list.at(index))
    }

    /// Removes a part, and takes it off the faces or pieces that have it. What else needed it goes in
    /// [`GameFile::drop_dangling_refs`], which every commit runs.
    pub fn remove(&mut self, Part { list, index }: Part, wording: &impl Wording) {
        if !self.can_remove(list) || index >= self.count(list) {
            return;
        }
        let pool = match &mut self.mechanism {
            Mechanism::Contest(contest) => {
                contest.dice.remove(index);
                return;
            }
            Mechanism::Pool(pool) => pool,
        };
        match list {
            List::Dice => {
                pool.dice.remove(index);
            }
            List::Symbols => {
                let symbol = pool.symbols.remove(index);
                pool.take_off_faces(&symbol.id, wording);
            }
            List::Pieces => {
                pool.pieces.remove(index);
            }
            List::Tags => {
                let tag = pool.tags.remove(index);
                for piece in &mut pool.pieces {
                    piece.tags.retain(|id| *id != tag.id);
                }
            }
            List::Choices => {
                pool.choices.remove(index);
            }
            List::Options(choice) => {
                pool.choices[choice].options.remove(index);
            }
            List::Tallies => {
                pool.tallies.remove(index);
            }
            List::Rules => {
                pool.rules.remove(index);
            }
            List::Numbers => {
                pool.numbers.remove(index);
            }
            List::Modifiers => {
                pool.modifiers.remove(index);
            }
            List::Rerolls => {
                pool.rerolls.remove(index);
            }
            List::Changes => {
                pool.changes.remove(index);
            }
            List::FollowUps => {
                pool.follow_ups.remove(index);
            }
            List::Cancels => {
                pool.cancels.remove(index);
            }
            List::Results => {
                if let Some(chart) = &mut pool.chart {
                    chart.remove_result(index, wording);
                }
            }
        }
    }

    /// Puts a part before the one above it, if its list [`is_ordered`](List::is_ordered).
    pub fn move_up(&mut self, Part { list, index }: Part) {
        let can_move = (1..self.count(list)).contains(&index);
        let Some(pool) = self.pool_mut().filter(|_| can_move) else {
            return;
        };
        match list {
            List::Rules => pool.rules.swap(index - 1, index),
            List::Modifiers => pool.modifiers.swap(index - 1, index),
            List::Rerolls => pool.rerolls.swap(index - 1, index),
            List::Changes => pool.changes.swap(index - 1, index),
            List::FollowUps => pool.follow_ups.swap(index - 1, index),
            List::Cancels => pool.cancels.swap(index - 1, index),
            _ => {}
        }
    }

    /// Adds a symbol, with its rule, and puts it on a side.
    pub fn add_new_symbol_to_side(&mut self, die: usize, side: usize, wording: &impl Wording) {
        if self.side_has_room(die, side)
            && let Some(symbol) = self.add(List::Symbols, wording)
            && let Some(symbol) = self.term(symbol)
        {
            self.add_symbol_to_side(die, side, &symbol.id.clone(), wording);
        }
    }

    fn add_die(&mut self, wording: &impl Wording) {
        let term = self.numbered_term(List::Dice, DefaultName::Die, wording);
        match &mut self.mechanism {
            Mechanism::Pool(pool) => {
                let faces = vec![Face {
                    copies: Some(NEW_DIE_SIDES),
                    ..Face::blank(wording.default_name(DefaultName::Blank))
                }];
                pool.dice.push(Die {
                    term,
                    faces: Faces::Symbols(faces),
                    pips: false,
                });
            }
            Mechanism::Contest(contest) => {
                let faces = (1..=NEW_DIE_SIDES).collect();
                contest.dice.push(NumericDie { term, faces });
            }
        }
    }

    fn add_symbol(&mut self, wording: &impl Wording) -> Option<()> {
        let symbols = self.terms(List::Symbols);
        let (art, name) = wording
            .pictures()
            .into_iter()
            .find(|(art, _)| symbols.iter().all(|symbol| symbol.art_or_id() != art))
            .unwrap_or_else(|| (NO_PICTURE.to_owned(), NO_PICTURE.to_owned()));
        let id = self.unique_id(List::Symbols, &name);
        self.pool_mut()?.symbols.push(Term {
            art: Some(art),
            ..Term::named(id.clone(), name)
        });
        if self.can_add(List::Rules) {
            self.add_rule(id)?;
        }
        Some(())
    }

    fn add_rule(&mut self, symbol: Id) -> Option<()> {
        let pool = self.pool_mut()?;
        let tally = pool.tallies.first()?.term.id.clone();
        pool.rules.push(PoolRule {
            symbols: vec![symbol],
            add: [(tally, 1)].into(),
            ..PoolRule::default()
        });
        Some(())
    }

    /// A term for the end of a list, such as "Piece 3".
    pub(super) fn numbered_term(
        &self,
        list: List,
        name: fn(usize) -> DefaultName,
        wording: &impl Wording,
    ) -> Term {
        self.free_term(list, self.count(list) + 1, name, wording)
    }

    /// A term with the first number from `first` on whose name is not in the list.
    fn free_term(
        &self,
        list: List,
        first: usize,
        name: fn(usize) -> DefaultName,
        wording: &impl Wording,
    ) -> Term {
        let terms = self.terms(list);
        let is_free = |name: &String| {
            let mut labels = terms.iter().map(|term| term.label(wording.language()));
            labels.all(|label| label != *name)
        };
        let name = (first..=first + terms.len())
            .map(|number| wording.default_name(name(number)))
            .find(is_free)
            .unwrap_or_else(|| wording.default_name(name(first)));
        Term::named(self.unique_id(list, &name), name)
    }

    /// A term for a list, with an id that is free.
    pub(super) fn new_term(&self, list: List, name: DefaultName, wording: &impl Wording) -> Term {
        let name = wording.default_name(name);
        Term::named(self.unique_id(list, &name), name)
    }

    /// Other parts name tags, pieces, numbers and follow-ups alike, and a battle names any choice's options, so
    /// those ids are all avoided.
    fn unique_id(&self, list: List, name: &str) -> Id {
        let lists = [
            list,
            List::Pieces,
            List::Tags,
            List::Numbers,
            List::FollowUps,
        ];
        let mut taken: Vec<&Term> = lists
            .into_iter()
            .flat_map(|list| self.terms(list))
            .collect();
        if let Some(pool) = self.pool() {
            taken.extend(pool.conditions());
        }
        Id::unique(name, |id| taken.iter().any(|term| term.id == *id))
    }
}
