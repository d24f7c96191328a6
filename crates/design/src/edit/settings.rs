//! The editor's selects among settings that are not parts of the game.

use super::defaults::NEW_TARGET;
use super::part::{List, Part};
use super::quantities::QuantityField;
use super::references::SideEffect;
use crate::file::{ColumnBy, Effect, GameFile, Id, Quantity, Scope, SideId, Term, Ties};

/// Something that has one of a few [`Setting`]s. A number is the index of the part that has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SettingField {
    /// The side that a piece, a tally or a part with guards is for.
    Side(Part),
    /// Who sets a choice or a number.
    Scope(Part),
    /// Whether a rule reads symbols or numbers.
    Reads(usize),
    /// What a modifier does.
    Effect(usize),
    /// Where a quantity comes from.
    Source(QuantityField),
    /// Who wins when the scores tie.
    Ties,
    /// Who wins when a pair of dice ties.
    PairTies,
    /// Who wins when the rounds settle nothing.
    Undecided,
    /// What chooses the chart's column.
    ColumnBy,
    /// Whose win a result of the chart is.
    Winner(usize),
}

/// One option of a [`SettingField`].
#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    /// One side, or both.
    Side(Option<SideId>),
    /// The sides, or the battle.
    Scope(Option<Scope>),
    /// Numbers, or else symbols.
    ReadsNumbers(bool),
    /// What a modifier does.
    Effect(Effect),
    /// A quantity that is left out.
    NoLimit,
    /// A quantity that is a whole number.
    Fixed,
    /// A quantity that reads the number with this id and label.
    Number(Id, String),
    /// A quantity that counts the pieces whose tag has this id and label.
    Count(Id, String),
    /// A side, or nobody.
    Winner(Ties),
    /// What chooses the column.
    ColumnBy(ColumnBy),
}

const SIDES: [Option<SideId>; 3] = [None, Some(SideId::Attacker), Some(SideId::Defender)];
const SCOPES: [Option<Scope>; 4] = [
    None,
    Some(Scope::Each),
    Some(Scope::Attacker),
    Some(Scope::Defender),
];
const WINNERS: [Ties; 3] = [Ties::None, Ties::Attacker, Ties::Defender];
const COLUMNS_BY: [ColumnBy; 3] = [ColumnBy::Ratio, ColumnBy::Difference, ColumnBy::Value];
const EFFECTS: [Effect; 7] = [
    Effect::AddDice,
    Effect::RemoveDice,
    Effect::CapDice,
    Effect::Add,
    Effect::Subtract,
    Effect::ShiftRight,
    Effect::ShiftLeft,
];

impl GameFile {
    /// What a field offers, each with whether it is the one that is chosen. Nothing, if the field has no meaning
    /// as the file stands.
    pub fn settings(&self, field: SettingField, language: &str) -> Vec<(Setting, bool)> {
        self.read_settings(field, language).unwrap_or_default()
    }

    fn read_settings(&self, field: SettingField, language: &str) -> Option<Vec<(Setting, bool)>> {
        let pool = self.pool()?;
        let winners = |chosen| options_with_chosen(WINNERS, chosen, Setting::Winner);
        Some(match field {
            SettingField::Side(_) if pool.is_one_sided() => return None,
            SettingField::Scope(part) if pool.is_one_sided() && pool.scope(part)?.is_none() => {
                return None;
            }
            SettingField::Side(part) => {
                let side = match part.list {
                    List::Pieces => pool.pieces.get(part.index)?.side,
                    List::Tallies => pool.tallies.get(part.index)?.side,
                    _ => pool.guards(part)?.side,
                };
                options_with_chosen(SIDES, side, Setting::Side)
            }
            SettingField::Scope(part) => {
                options_with_chosen(SCOPES, pool.scope(part)?, Setting::Scope)
            }
            SettingField::Reads(rule) => {
                let reads_numbers = pool.rules.get(rule)?.reads_numbers();
                if pool.symbols.is_empty() || !(reads_numbers || pool.has_numbered_dice()) {
                    return None;
                }
                options_with_chosen([false, true], reads_numbers, Setting::ReadsNumbers)
            }
            SettingField::Effect(modifier) => {
                let effects = EFFECTS
                    .into_iter()
                    .filter(|effect| pool.chart.is_some() || !effect.is_shift());
                options_with_chosen(
                    effects,
                    pool.modifiers.get(modifier)?.effect,
                    Setting::Effect,
                )
            }
            SettingField::Source(field) => self.sources(field, language)?,
            SettingField::Ties => winners(pool.verdict.as_ref()?.ties.unwrap_or(Ties::None)),
            SettingField::PairTies => winners(pool.pairs.as_ref()?.ties.unwrap_or(Ties::None)),
            SettingField::Undecided => {
                winners(pool.rounds.as_ref()?.undecided.unwrap_or(Ties::Defender))
            }
            SettingField::ColumnBy => {
                options_with_chosen(COLUMNS_BY, self.chart()?.by, Setting::ColumnBy)
            }
            SettingField::Winner(_) if !pool.lets_chart_decide() => return None,
            SettingField::Winner(result) => {
                let offered = WINNERS.into_iter().take(1 + pool.rolling_sides().len());
                let winner = self.chart()?.results.get(result)?.winner;
                let winner =
                    winner.filter(|winner| offered.clone().any(|offered| offered == *winner));
                options_with_chosen(offered, winner.unwrap_or(Ties::None), Setting::Winner)
            }
        })
    }

    fn sources(&self, field: QuantityField, language: &str) -> Option<Vec<(Setting, bool)>> {
        let quantity = self.quantity(field)?;
        let is_read = |term: &Term| quantity.and_then(Quantity::source) == Some(&term.id);
        let mut sources = Vec::from_iter(
            field
                .is_optional()
                .then_some((Setting::NoLimit, quantity.is_none())),
        );
        sources.push((Setting::Fixed, matches!(quantity, Some(Quantity::Fixed(_)))));
        for number in self
            .pool()?
            .numbers
            .iter()
            .filter(|number| !number.decimals)
        {
            let term = &number.term;
            sources.push((
                Setting::Number(term.id.clone(), term.label(language)),
                is_read(term),
            ));
        }
        for tag in self.tags_and_pieces() {
            sources.push((
                Setting::Count(tag.id.clone(), tag.label(language)),
                is_read(tag),
            ));
        }
        Some(sources)
    }

    /// Does nothing if the field does not offer this setting, or has it already.
    pub(crate) fn choose(&mut self, field: SettingField, setting: &Setting) -> Option<SideEffect> {
        let is_same = |offered: &Setting| match (offered, setting) {
            (Setting::Number(one, _), Setting::Number(other, _))
            | (Setting::Count(one, _), Setting::Count(other, _)) => one == other,
            _ => offered == setting,
        };
        let mut offered = self.settings(field, "").into_iter();
        offered.find(|(offered, is_chosen)| is_same(offered) && !is_chosen)?;
        if let Setting::ColumnBy(by) = setting {
            return self.pool_mut()?.set_column_by(*by);
        }
        self.store_setting(field, setting.clone());
        None
    }

    /// The field offers the setting, so its indexes are in range.
    fn store_setting(&mut self, field: SettingField, setting: Setting) -> Option<()> {
        let pool = self.pool_mut()?;
        match (field, setting) {
            (SettingField::Side(part), Setting::Side(side)) => match part.list {
                List::Pieces => pool.pieces[part.index].side = side,
                List::Tallies => pool.tallies[part.index].side = side,
                _ => pool.guards_mut(part)?.side = side,
            },
            (SettingField::Scope(part), Setting::Scope(scope)) => match part.list {
                List::Choices => pool.choices[part.index].side = scope,
                _ => pool.numbers[part.index].side = scope,
            },
            (SettingField::Reads(rule), Setting::ReadsNumbers(true)) => {
                let rule = &mut pool.rules[rule];
                rule.symbols.clear();
                if rule.at_most.is_none() && rule.sum.is_none() {
                    rule.at_least.get_or_insert(Quantity::Fixed(NEW_TARGET));
                }
            }
            (SettingField::Reads(rule), _) => {
                pool.rules[rule].symbols = vec![pool.symbols.first()?.id.clone()];
            }
            (SettingField::Effect(modifier), Setting::Effect(effect)) => {
                let tally = pool
                    .chart
                    .as_ref()
                    .map(|chart| chart.row.clone())
                    .or(pool.main_tally());
                let modifier = &mut pool.modifiers[modifier];
                modifier.effect = effect;
                modifier.piece.take_if(|_| !effect.is_on_dice());
                modifier.tally = modifier
                    .tally
                    .take()
                    .or(tally)
                    .filter(|_| effect.is_on_tally());
            }
            (SettingField::Source(field), Setting::Number(id, _) | Setting::Count(id, _)) => {
                self.set_source(field, id)?;
            }
            (SettingField::Source(field), source) => {
                let is_target =
                    matches!(field, QuantityField::AtLeast(_) | QuantityField::AtMost(_));
                let fixed = Quantity::Fixed(if is_target { NEW_TARGET } else { 1 });
                self.set_quantity(field, (source == Setting::Fixed).then_some(fixed))?;
            }
            (SettingField::Ties, Setting::Winner(ties)) => {
                pool.verdict.as_mut()?.ties = (ties != Ties::None).then_some(ties);
            }
            (SettingField::PairTies, Setting::Winner(ties)) => {
                pool.pairs.as_mut()?.ties = (ties != Ties::None).then_some(ties);
            }
            (SettingField::Undecided, Setting::Winner(winner)) => {
                pool.rounds.as_mut()?.undecided = (winner != Ties::Defender).then_some(winner);
            }
            (SettingField::Winner(result), Setting::Winner(winner)) => {
                pool.chart.as_mut()?.results[result].winner =
                    (winner != Ties::None).then_some(winner);
            }
            _ => {}
        }
        Some(())
    }
}

fn options_with_chosen<T: Copy + PartialEq>(
    options: impl IntoIterator<Item = T>,
    chosen: T,
    setting: fn(T) -> Setting,
) -> Vec<(Setting, bool)> {
    options
        .into_iter()
        .map(|option| (setting(option), option == chosen))
        .collect()
}
