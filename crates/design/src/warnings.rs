//! What is legal in a game, but probably not meant.

use std::collections::{BTreeMap, BTreeSet};

use crate::file::{GameFile, Guards, Id, PoolRule, Term, Ties};

/// Something to point out about a legal game.
#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    /// A face shows this symbol and no rule reads it, as happens when it is misspelt.
    UnusedSymbol(Box<Term>),
    /// So many rules apply only against some enemy. While one side rolls, they apply always.
    EnemyIgnored(usize),
    /// So many other parts have settings that need a defender. While one side rolls, those are ignored.
    DefenderIgnored(usize),
    /// The chart's results have winners, but something else decides who wins.
    WinnersIgnored,
    /// Rules above the one with this number, counted from 1, take every symbol that it would.
    UnreachedRule(usize),
}

impl PoolRule {
    /// Whether it takes `symbol` whenever `later` would.
    fn hides(&self, later: &PoolRule, symbol: &Id) -> bool {
        self.symbols.contains(symbol)
            && (self.piece.is_none() || self.piece == later.piece)
            && (self.guards == Guards::default() || self.guards == later.guards)
            && self.first_dice.is_none()
    }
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
        for (index, rule) in pool.rules.iter().enumerate() {
            let above = &pool.rules[..index];
            let is_taken = |symbol| above.iter().any(|earlier| earlier.hides(rule, symbol));
            if !rule.symbols.is_empty() && rule.symbols.iter().all(is_taken) {
                warnings.push(Warning::UnreachedRule(index + 1));
            }
        }
        let against_enemy = pool.rules.iter().filter(|rule| rule.guards.enemy.is_some());
        let count = against_enemy.count();
        if pool.is_one_sided() && count > 0 {
            warnings.push(Warning::EnemyIgnored(count));
        }
        if pool.is_one_sided() {
            let count = pool.clone().drop_second_side();
            warnings.extend((count > 0).then_some(Warning::DefenderIgnored(count)));
        }
        let mut results = pool.chart.iter().flat_map(|chart| &chart.results);
        if !pool.lets_chart_decide()
            && results.any(|result| result.winner.is_some_and(|winner| winner != Ties::None))
        {
            warnings.push(Warning::WinnersIgnored);
        }
        warnings
    }
}
