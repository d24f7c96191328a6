//! What is legal in a game, but probably not meant.

use std::collections::{BTreeMap, BTreeSet};

use crate::file::{GameFile, Id, Term};

/// Something to point out about a legal game.
#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    /// A face shows this symbol and no rule reads it, as happens when it is misspelt.
    UnusedSymbol(Box<Term>),
    /// So many rules apply only against some enemy. While one side rolls, they apply always.
    EnemyIgnored(usize),
}

impl GameFile {
    /// What the user should know about the file as it stands.
    pub fn warnings(&self) -> Vec<Warning> {
        let Some(pool) = self.pool() else {
            return Vec::new();
        };
        let mut warnings = Vec::new();
        let mut seen: BTreeSet<&Id> = pool.rules.iter().flat_map(|rule| &rule.symbols).collect();
        let declared: BTreeMap<_, _> = pool.symbols.iter().map(|term| (&term.id, term)).collect();
        for id in pool.symbols_on_faces() {
            if seen.insert(id) {
                let symbol = match declared.get(id) {
                    Some(&symbol) => symbol.clone(),
                    None => Term::from(id.clone()),
                };
                warnings.push(Warning::UnusedSymbol(Box::new(symbol)));
            }
        }
        let against_enemy = pool.rules.iter().filter(|rule| rule.guards.enemy.is_some());
        let count = against_enemy.count();
        if pool.is_one_sided() && count > 0 {
            warnings.push(Warning::EnemyIgnored(count));
        }
        warnings
    }
}
