//! What the user is told of imports, edits and figures.

use indexmap::IndexSet;
use splatter_core::{Amount, Phrase, Side};
use splatter_i18n::{Translator, msg, t};

use crate::analysis::{Gap, Outcome, Percent, Upset};
use crate::edit::{Feature, Obstacle, Setting, SideEffect};
use crate::file::{ColumnBy, Effect, Scope, Term, Ties};
use crate::import::ImportError;
use crate::limits;
use crate::sheet::{SheetError, SheetFault};
use crate::warnings::Warning;
use crate::wording::Wording;

impl ImportError {
    /// What is wrong, in a few sentences.
    pub fn phrase(&self) -> Phrase {
        match self {
            ImportError::TooLarge => msg!("ws.file-too-large"),
            ImportError::Garbled(line) => msg!("ws.file-garbled", line = *line),
            ImportError::CurlyQuotes(line) => msg!("ws.file-curly", line = *line),
            ImportError::Syntax { line, column } => {
                msg!("ws.file-syntax", line = *line, column = *column)
            }
            ImportError::HistoryExport => msg!("ws.file-is-export"),
            ImportError::Link => msg!("ws.link-unread"),
            ImportError::Refused(error) => msg!("ws.file-wrong", cause = error.phrase()),
        }
    }
}

impl Warning {
    /// The warning as a sentence.
    pub fn phrase(&self, wording: &impl Wording) -> Phrase {
        match self {
            Warning::UnusedSymbol(symbol) => {
                msg!("ws.unused-symbol", name = symbol.label(wording.language()))
            }
            Warning::EnemyIgnored(count) => msg!("ws.enemy-ignored", count = *count),
            Warning::DefenderIgnored(count) => msg!("ws.defender-ignored", count = *count),
            Warning::WinnersIgnored => msg!("ws.winners-ignored"),
            Warning::UnreachedRule(number) => msg!("ws.unreached-rule", number = *number),
        }
    }
}

impl SideEffect {
    /// What changed, as a sentence.
    pub fn phrase(&self, wording: &impl Wording) -> Phrase {
        let label = |term: &Term| term.label(wording.language());
        let labels = |terms: &[Term]| Vec::from_iter(terms.iter().map(label));
        match self {
            SideEffect::PiecesRemoved(pieces) => msg!("ws.pieces-removed", names = labels(pieces)),
            SideEffect::PiecesGivenDie(die) => msg!("ws.pieces-given-die", name = label(die)),
            SideEffect::RulesRemoved(count) => msg!("ws.rules-removed", count = *count),
            SideEffect::RerollsOff => msg!("ws.rerolls-off"),
            SideEffect::VerdictRemoved => msg!("ws.verdict-removed"),
            SideEffect::OnByDefault(option) => msg!("ws.on-by-default", name = label(option)),
            SideEffect::OffByDefault(option) => msg!("ws.off-by-default", name = label(option)),
            SideEffect::TermsRemoved(terms) => msg!(
                "ws.terms-removed",
                names = labels(terms),
                count = terms.len()
            ),
            SideEffect::EntriesRemoved(feature, count) => {
                msg!("ws.entries-removed", part = feature.name(), count = *count)
            }
            SideEffect::FeatureRemoved(feature) => msg!("ws.part-removed", part = feature.name()),
            SideEffect::ExceptionsRemoved(count) => msg!("ws.exceptions-removed", count = *count),
            SideEffect::PiecesAlwaysOffered => msg!("ws.pieces-always-offered"),
            SideEffect::WorthRemoved(tally) => msg!("ws.worth-removed", name = label(tally)),
            SideEffect::CellsChanged(count, result) => {
                msg!("ws.cells-changed", count = *count, name = label(result))
            }
            SideEffect::FreeRerollsOff => msg!("ws.free-rerolls-off"),
            SideEffect::VerdictOff(feature) => msg!("ws.verdict-off", part = feature.name()),
            SideEffect::CountsAsHits(tally) => msg!("ws.counts-as-hits", name = label(tally)),
            SideEffect::Added(terms) => {
                let names: IndexSet<String> = terms.iter().map(label).collect();
                msg!("ws.added-with-it", names = Vec::from_iter(names))
            }
            SideEffect::HeadingsReplaced => msg!("ws.headings-replaced"),
            SideEffect::Pasted { columns, rows, by } => {
                msg!(
                    "ws.pasted",
                    columns = *columns,
                    rows = *rows,
                    by = Setting::ColumnBy(*by).phrase()
                )
            }
            SideEffect::WinnerGuessed(side, codes) => {
                msg!("ws.winner-guessed", side = *side, codes = codes.clone())
            }
            SideEffect::DiceGuessed(count, sides) => {
                msg!("ws.dice-guessed", count = *count, sides = *sides)
            }
            SideEffect::ResultsRemoved(codes) => msg!("ws.results-removed", codes = codes.clone()),
        }
    }
}

impl Feature {
    /// What its tab is called.
    pub fn name(self) -> Phrase {
        match self {
            Feature::NumberedDice => msg!("ws.numbered-dice"),
            Feature::Numbers => msg!("ws.numbers"),
            Feature::Modifiers => msg!("ws.modifiers"),
            Feature::Rerolls => msg!("ws.reroll-rules"),
            Feature::Changes => msg!("ws.changes"),
            Feature::FollowUps => msg!("ws.follow-ups"),
            Feature::Pairs => msg!("ws.pairs"),
            Feature::Chart => msg!("ws.chart"),
            Feature::Cancels => msg!("ws.cancels"),
            Feature::Rounds => msg!("ws.rounds"),
        }
    }

    /// What it is for, in a line.
    pub fn purpose(self) -> Phrase {
        match self {
            Feature::NumberedDice => msg!("ws.numbered-dice-purpose"),
            Feature::Numbers => msg!("ws.numbers-purpose"),
            Feature::Modifiers => msg!("ws.modifiers-purpose"),
            Feature::Rerolls => msg!("ws.reroll-rules-purpose"),
            Feature::Changes => msg!("ws.changes-purpose"),
            Feature::FollowUps => msg!("ws.follow-ups-purpose"),
            Feature::Pairs => msg!("ws.pairs-purpose"),
            Feature::Chart => msg!("ws.chart-purpose"),
            Feature::Cancels => msg!("ws.cancels-purpose"),
            Feature::Rounds => msg!("ws.rounds-purpose"),
        }
    }
}

impl Obstacle {
    /// Why the part cannot be added, as a sentence.
    pub fn phrase(self) -> Phrase {
        match self {
            Obstacle::OneSided => msg!("ws.needs-two-sides"),
            Obstacle::NoPieces => msg!("ws.needs-pieces"),
            Obstacle::NoRoom => msg!("ws.no-room"),
        }
    }
}

impl Setting {
    /// What it is called among the options.
    pub fn phrase(&self) -> Phrase {
        let only = |side: Side| msg!("ws.side-only", side = side);
        match self {
            Setting::Side(None) => msg!("ws.both-sides"),
            Setting::Side(Some(side)) => only(Side::from(*side)),
            Setting::Scope(None) => msg!("ws.whole-battle"),
            Setting::Scope(Some(Scope::Each)) => msg!("ws.each-side"),
            Setting::Scope(Some(Scope::Attacker)) => only(Side::Attacker),
            Setting::Scope(Some(Scope::Defender)) => only(Side::Defender),
            Setting::ReadsNumbers(false) => msg!("ws.symbols"),
            Setting::ReadsNumbers(true) => msg!("ws.numbered-dice"),
            Setting::Effect(Effect::AddDice) => msg!("ws.add-dice"),
            Setting::Effect(Effect::RemoveDice) => msg!("ws.remove-dice"),
            Setting::Effect(Effect::CapDice) => msg!("ws.cap-dice"),
            Setting::Effect(Effect::Add) => msg!("ws.add-score"),
            Setting::Effect(Effect::Subtract) => msg!("ws.subtract-score"),
            Setting::Effect(Effect::ShiftRight) => msg!("ws.shift-right"),
            Setting::Effect(Effect::ShiftLeft) => msg!("ws.shift-left"),
            Setting::NoLimit => msg!("ws.no-limit"),
            Setting::Fixed => msg!("ws.fixed"),
            Setting::Number(_, name) => msg!("ws.as-entered", name = name.clone()),
            Setting::Count(_, name) => msg!("ws.count-of", name = name.clone()),
            Setting::Winner(Ties::None) => msg!("ws.nobody"),
            Setting::Winner(Ties::Attacker) => msg!("side", side = Side::Attacker),
            Setting::Winner(Ties::Defender) => msg!("side", side = Side::Defender),
            Setting::ColumnBy(ColumnBy::Ratio) => msg!("ws.by-ratio"),
            Setting::ColumnBy(ColumnBy::Difference) => msg!("ws.by-difference"),
            Setting::ColumnBy(ColumnBy::Value) => msg!("ws.by-value"),
        }
    }
}

impl SheetError {
    /// What is wrong and how to fix it, in a few sentences.
    pub fn phrase(&self) -> Phrase {
        let cause = match self {
            SheetError::TooLarge => msg!("ws.sheet-too-large"),
            SheetError::NoTable => msg!("ws.sheet-no-table"),
            SheetError::TooManyColumns => msg!("ws.sheet-columns", most = limits::COLUMNS.max),
            SheetError::TooManyRows => msg!("ws.sheet-rows", most = limits::ROWS.max),
            SheetError::TooManyResults => msg!("ws.sheet-results", most = limits::RESULTS.max),
            SheetError::NeedsTwoSides => msg!("ws.sheet-one-side"),
            SheetError::Cell {
                line,
                position,
                text,
                fault,
            } => {
                msg!(
                    "ws.sheet-cell",
                    line = *line,
                    place = *position,
                    fault = fault.phrase(text.clone())
                )
            }
        };
        msg!("ws.sheet-wrong", cause = cause)
    }
}

impl SheetFault {
    fn phrase(self, text: String) -> Phrase {
        match self {
            SheetFault::NotAHeading => msg!("ws.cell-not-heading", text = text),
            SheetFault::NotARow => msg!("ws.cell-not-row", text = text),
            SheetFault::Date => msg!("ws.cell-date", text = text),
            SheetFault::Time => msg!("ws.cell-time", text = text),
            SheetFault::ColumnOutOfOrder => msg!("ws.cell-column-order", text = text),
            SheetFault::RowOutOfOrder => msg!("ws.cell-row-order", text = text),
            SheetFault::Missing => msg!("ws.cell-missing"),
            SheetFault::NoHeading => msg!("ws.cell-no-heading", text = text),
            SheetFault::TooLong => msg!("ws.cell-too-long", most = limits::NAME.max),
            SheetFault::OpenQuote => msg!("ws.cell-open-quote"),
        }
    }
}

impl Percent {
    /// "12.5%" or "<0.1%".
    pub fn format(self, t: Translator) -> String {
        let (sign, value) = match self {
            Percent::Below(value) => ("<", value),
            Percent::Rounded(value) => ("", value),
            Percent::Above(value) => (">", value),
        };
        sign.to_owned() + &t!(t, "ui.percent", value = value)
    }
}

impl Upset {
    /// The odds, with the chance there.
    pub fn format(self, t: Translator) -> String {
        let (phrase, odds, chance) = match self {
            Upset::Never => return t!(t, "ws.no-upset"),
            Upset::UpTo { odds, chance } => (msg!("ws.upset"), odds, chance),
            Upset::AtLeast { odds, chance } => (msg!("ws.upset-or-more"), odds, chance),
        };
        let chance = Percent::of(chance).format(t);
        t.format(&phrase.with("odds", odds).with("chance", chance))
    }
}

impl Outcome {
    /// What it is, and its figure.
    pub fn format(&self, t: Translator) -> (String, String) {
        let percent = |chance: &f64| Percent::of(*chance).format(t);
        let mean =
            |mean: &f64| t.number(Amount::from_thousandths((mean * 100.0).round() as i64 * 10));
        match self {
            Outcome::Result(result, chance) => (t.text(result.name()), percent(chance)),
            Outcome::Success(chance) => (t!(t, "ws.succeeds"), percent(chance)),
            Outcome::MeanTally(tally, value) => (t!(t, "ws.mean-of", tally = tally), mean(value)),
            Outcome::MeanLosses(side, value) => {
                (t!(t, "ws.mean-losses", side = *side), mean(value))
            }
        }
    }
}

impl Gap {
    /// The reason, as a sentence.
    pub fn phrase(self) -> Phrase {
        match self {
            Gap::OneSided => msg!("ws.gap-one-sided"),
            Gap::NoForce(side) => msg!("ws.gap-no-force", side = side),
            Gap::NotAllowed => msg!("ws.gap-not-allowed"),
            Gap::NoWinner => msg!("ws.gap-no-winner"),
            Gap::TooCostly => msg!("ws.gap-too-costly"),
        }
    }
}
