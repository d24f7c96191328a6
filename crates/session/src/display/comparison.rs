//! Two musters side by side, and what a boxed battle is likely to cost.

use splatter_core::form::{Control, Field, FieldKey, Form};
use splatter_core::{Details, Odds, Phrase, Side};
use splatter_i18n::{Translator, msg, t};

use super::names::Armies;
use super::odds::{chance_of, mean_labels, percent_among, rounded_mean, shown_verdicts};
use crate::number::NumberRange;
use crate::session::{OddsState, Pinned, Session};

/// A line of a table that has two columns of figures.
#[derive(Clone, Debug, PartialEq)]
pub struct FigureRow {
    /// What the figures are.
    pub label: String,
    /// The side that it is about.
    pub side: Option<Side>,
    /// The figure in each column.
    pub figures: [String; 2],
}

const NOTHING: &str = "–";

/// The pinned forces, unless they are those that are showing.
fn other_forces(session: &Session) -> Option<&Pinned> {
    session
        .pinned()
        .filter(|pinned| pinned.muster.muster != session.muster().muster)
}

/// The pinned odds in a line, to stand beside those of the forces that are showing.
pub fn pinned_line(t: Translator, session: &Session) -> Option<String> {
    let Pinned { muster, odds } = other_forces(session)?;
    let armies = Armies::of_form(&muster.form);
    let chance = |(winner, name): (Option<Side>, Phrase)| {
        let name = t.format(&armies.name_in(name));
        format!("{name} {}", chance_of(t, &odds.wins, winner))
    };
    let figures: Vec<String> = match odds.verdicts.is_empty() {
        true => mean_labels(t, odds)
            .iter()
            .map(|(_, it)| t.format(it))
            .collect(),
        false => shown_verdicts(odds).into_iter().map(chance).collect(),
    };
    Some(t!(t, "ui.pinned-odds", figures = figures))
}

fn field_text(t: Translator, form: &Form, key: FieldKey) -> String {
    let Some(field): Option<&Field> = form.fields().find(|field| field.key == key) else {
        return NOTHING.into();
    };
    match &field.control {
        Control::Choice(options) => t.format(&options[field.value as usize]),
        Control::Switch if field.value == 0 => t!(t, "ui.no"),
        Control::Switch => t!(t, "ui.yes"),
        _ => t.number(NumberRange::from(field).amount(field.value)),
    }
}

/// How the pinned forces and those that are showing differ, and then their odds. The pinned ones come first.
pub fn comparison(t: Translator, session: &Session) -> Option<[Vec<FigureRow>; 2]> {
    let (pinned, OddsState::Known(odds)) = (other_forces(session)?, session.odds()) else {
        return None;
    };
    let forms = [&pinned.muster.form, &session.muster().form];
    let [pinned_armies, armies] = forms.map(Armies::of_form);
    // Once the other army attacks, only "attacker" is true of both columns.
    let armies = if pinned_armies == armies {
        armies
    } else {
        Armies::default()
    };

    let (mut seen, mut differences) = (Vec::new(), Vec::new());
    for row in forms.into_iter().flat_map(Form::all_rows) {
        for &Field { key, .. } in &row.fields {
            let is_set = |form: &&Form| form.fields().any(|it| it.key == key && it.value != 0);
            let figures = forms.map(|form| field_text(t, form, key));
            if figures[0] != figures[1] && forms.iter().any(is_set) && !seen.contains(&key) {
                seen.push(key);
                let label = match key.side.filter(|_| session.game().sheet().sides.len() == 2) {
                    Some(side) => {
                        armies.name_in(msg!("ui.field", side = side, label = row.label.clone()))
                    }
                    None => row.label.clone(),
                };
                differences.push(FigureRow {
                    label: t.format(&label),
                    side: key.side,
                    figures,
                });
            }
        }
    }
    Some([differences, odds_rows(t, [&pinned.odds, odds], &armies)])
}

fn odds_rows(t: Translator, both: [&Odds; 2], armies: &Armies) -> Vec<FigureRow> {
    let mut rows: Vec<FigureRow> = Vec::new();
    let mut add = |label: Phrase, side, figure: &dyn Fn(&Odds) -> Option<String>| {
        let label = t.format(&armies.name_in(label));
        let figures = both.map(figure);
        if figures.iter().any(Option::is_some) && rows.iter().all(|row| row.label != label) {
            let figures = figures.map(|figure| figure.unwrap_or_else(|| NOTHING.into()));
            rows.push(FigureRow {
                label,
                side,
                figures,
            });
        }
    };
    for (winner, name) in both.into_iter().flat_map(shown_verdicts) {
        let name = match winner.filter(|_| name.code() == "side") {
            Some(side) => msg!("ui.chance-of", side = side),
            None => name,
        };
        add(name, winner, &|odds| Some(chance_of(t, &odds.wins, winner)));
    }
    for side in Side::BOTH {
        for (index, (result, _)) in both[0].results[side].iter().enumerate() {
            let label = match both[0].results.defender.is_empty() {
                true => result.into(),
                false => msg!("ui.field", side = side, label = result),
            };
            add(label, None, &|odds| {
                let results = &odds.results[side];
                Some(percent_among(t, results.get(index)?.1, results))
            });
        }
        add(msg!("ui.hits-by", side = side), Some(side), &|odds| {
            Some(t.number(rounded_mean(odds.hits[side].as_ref()?.mean())))
        });
        if both[0].hits[side].is_none() && both[0].results.attacker.is_empty() {
            for (index, (tally, _)) in both[0].tallies[side].iter().enumerate() {
                add(
                    msg!("ui.tally-of", side = side, tally = tally),
                    Some(side),
                    &|odds| Some(t.number(rounded_mean(odds.tallies[side].get(index)?.1.mean()))),
                );
            }
        }
    }
    rows
}

/// The steps that each side can expect to lose by class, and its chance of losing a commander.
pub fn cost_rows(t: Translator, details: &Details) -> Vec<FigureRow> {
    let mut rows: Vec<FigureRow> = Vec::new();
    let mut set = |label: String, side: Side, figure: String| {
        let index = rows
            .iter()
            .position(|row| row.label == label)
            .unwrap_or_else(|| {
                rows.push(FigureRow {
                    label,
                    side: None,
                    figures: [NOTHING; 2].map(String::from),
                });
                rows.len() - 1
            });
        rows[index].figures[side as usize] = figure;
    };
    for side in Side::BOTH {
        for (class, mean) in &details.mean_steps_lost[side] {
            set(t.text(class.name()), side, t.number(rounded_mean(*mean)));
        }
    }
    for side in Side::BOTH {
        let chance = details.commander_falls[side];
        if chance > 0.0 {
            set(
                t!(t, "ui.loses-commander"),
                side,
                t.percent(chance, 1.0 - chance),
            );
        }
    }
    rows
}

/// The chance that the fort is taken, where the defender has one.
pub fn fort_line(t: Translator, details: &Details) -> Option<String> {
    let mut classes = details.mean_steps_lost.defender.iter();
    classes.find(|(class, _)| class.id() == "fort")?;
    let chance = t.percent(details.fort_taken, 1.0 - details.fort_taken);
    Some(t!(t, "ui.fort-taken", chance = chance))
}
