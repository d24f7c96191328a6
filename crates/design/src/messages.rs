//! What the user is told of imports, edits and figures.

use splatter_core::Phrase;
use splatter_i18n::{Translator, msg, t};

use crate::analysis::{Backtest, Percent, Upset};
use crate::edit::SideEffect;
use crate::file::Term;
use crate::import::ImportError;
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
        }
    }
}

impl SideEffect {
    /// What changed, as a sentence.
    pub fn phrase(&self, wording: &impl Wording) -> Phrase {
        let label = |term: &Term| term.label(wording.language());
        match self {
            SideEffect::PiecesRemoved(pieces) => {
                let names: Vec<String> = pieces.iter().map(label).collect();
                msg!("ws.pieces-removed", names = names)
            }
            SideEffect::PiecesGivenDie(die) => msg!("ws.pieces-given-die", name = label(die)),
            SideEffect::RulesRemoved(count) => msg!("ws.rules-removed", count = *count),
            SideEffect::RerollsOff => msg!("ws.rerolls-off"),
            SideEffect::VerdictRemoved => msg!("ws.verdict-removed"),
            SideEffect::OnByDefault(option) => msg!("ws.on-by-default", name = label(option)),
            SideEffect::OffByDefault(option) => msg!("ws.off-by-default", name = label(option)),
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

impl Backtest {
    /// Its totals in one line.
    pub fn format_totals(&self, t: Translator) -> String {
        t!(
            t,
            "ws.total",
            favourites = self.favorites(),
            plausible = self.plausible(),
            count = self.chances.len(),
            mean = Percent::of(self.mean()).format(t),
        )
    }

    /// Its misses, as a sentence.
    pub fn misses_phrase(&self) -> Phrase {
        let names: Vec<String> = self.misses().map(|miss| miss.name.clone()).collect();
        if names.is_empty() {
            msg!("ws.no-misses")
        } else {
            msg!("ws.misses", names = names)
        }
    }
}
