//! What the test against history says.

use splatter_core::{Amount, ErrorCode, Game, Phrase, Side};
use splatter_i18n::{Translator, msg, t};

use super::backtest::{Backtest, COIN, EPSILON, FitChange, Forecast, Unfit};
use super::findings::{BloodyNoses, Calibration, Confidence, Suspect};
use super::lineup::{Engagement, Fault, Lineup, Problem};
use super::role::Role;
use super::set::BattleSet;
use super::table::{FileError, Table};
use super::tuning::{Search, SearchResult};

/// How many battles a sentence names.
const MAX_NAMED: usize = 3;
/// How much of a cell a message quotes.
const QUOTED_CHARACTERS: usize = 30;

/// A score to four decimals, with a true minus sign.
pub fn format_score(t: Translator, score: f64) -> String {
    let digits = (score.abs() * 10_000.0).round() as u32;
    let sign = if score < 0.0 && digits > 0 { "−" } else { "" };
    format!(
        "{sign}{}{}{:04}",
        digits / 10_000,
        t.decimal_mark(),
        digits % 10_000
    )
}

/// A number to one decimal at most.
pub fn format_decimal(t: Translator, number: f64) -> String {
    t.number(Amount::from_thousandths(
        (number * 10.0).round() as i64 * 100,
    ))
}

fn row_name(name: &str, row: usize) -> Phrase {
    match name {
        "" => msg!("ws.row-number", number = row + 1),
        name => msg!("ws.plain", text = name.to_owned()),
    }
}

/// The first few by name, and how many more there are.
fn first_names<'a>(engagements: impl IntoIterator<Item = &'a Engagement>) -> Vec<Phrase> {
    let mut names: Vec<Phrase> = engagements.into_iter().map(Engagement::title).collect();
    if names.len() > MAX_NAMED + 1 {
        let more = names.split_off(MAX_NAMED).len();
        names.push(msg!("ws.and-more", count = more));
    }
    names
}

impl Engagement {
    /// Its name, or else its row's number.
    pub fn title(&self) -> Phrase {
        row_name(&self.name, self.row)
    }

    /// A side's real losses beside the hits that it could expect. None if neither is known.
    pub fn format_losses(&self, t: Translator, side: Side, forecast: &Forecast) -> Option<String> {
        let decimal = |number| format_decimal(t, number);
        let phrase = match (self.losses[side], forecast.hits_taken[side]) {
            (Some(men), Some(hits)) => {
                let pieces = decimal(men / self.men_per_piece);
                msg!(
                    "ws.losses-beside-hits",
                    men = decimal(men),
                    pieces = pieces,
                    hits = decimal(hits)
                )
            }
            (Some(men), None) => msg!("ws.losses-alone", men = decimal(men)),
            (None, hits) => msg!("ws.hits-alone", hits = decimal(hits?)),
        };
        Some(t.format(&phrase.with("side", side)))
    }
}

impl BattleSet {
    /// What it is called in a list.
    pub fn title(&self) -> Phrase {
        match self.name.as_str() {
            "" if self.from_sample => msg!("ws.own-sample"),
            "" => msg!("ws.unnamed-set"),
            name => msg!("ws.plain", text = name.to_owned()),
        }
    }

    /// A column's heading, or else its number.
    pub fn heading(&self, column: usize) -> Phrase {
        match self
            .columns
            .get(column)
            .map_or("", |column| &column.heading)
        {
            "" => msg!("ws.column-number", number = column + 1),
            heading => msg!("ws.plain", text = heading.to_owned()),
        }
    }
}

impl FileError {
    /// What is wrong, and what to do about it.
    pub fn phrase(&self) -> Phrase {
        let cause = match self {
            FileError::TooLarge => msg!("ws.set-too-large"),
            FileError::TooManyRows => msg!("ws.set-many-rows", limit = Table::MAX_ROWS),
            FileError::TooManyColumns => msg!("ws.set-many-columns", limit = Table::MAX_COLUMNS),
            FileError::LongCell(line) => {
                msg!("ws.set-long-cell", line = *line, limit = Table::MAX_CELL)
            }
            FileError::OpenQuote(line) => msg!("ws.set-open-quote", line = *line),
            FileError::Garbled(line) => msg!("ws.set-garbled", line = *line),
            FileError::OtherFormat => msg!("ws.set-other-format"),
            FileError::Damaged => msg!("ws.set-damaged"),
            FileError::NoTable => msg!("ws.set-no-table"),
        };
        msg!("ws.set-refused", cause = cause)
    }
}

impl Role {
    /// What it is called in a list of roles.
    pub fn phrase(&self, game: &Game) -> Phrase {
        let label = match (self, self.term(game)) {
            (_, Some(term)) => term.into(),
            (Role::Name, _) => msg!("ws.role-name"),
            (Role::Winner, _) => msg!("ws.role-winner"),
            (Role::Army(_), _) => msg!("ws.role-army"),
            (Role::Losses(_), _) => msg!("ws.role-losses"),
            (Role::Force(..), _) => msg!("ws.strength"),
            _ => msg!("ws.role-unused"),
        };
        match self.side() {
            Some(side) => msg!("ui.field", side = side, label = label),
            None => label,
        }
    }
}

impl Problem {
    /// The row, the column and the cell, and what is wrong.
    pub fn phrase(&self, set: &BattleSet, lineup: &Lineup) -> Phrase {
        let cell = self
            .column
            .and_then(|column| set.rows.get(self.row)?.get(column));
        let text: String = cell
            .iter()
            .flat_map(|cell| cell.chars())
            .take(QUOTED_CHARACTERS)
            .collect();
        let cause = match &self.fault {
            Fault::Blank => msg!("ws.cell-blank"),
            Fault::NotANumber => msg!("ws.cell-not-number", text = text),
            Fault::NotASide => msg!("ws.cell-not-side", text = text),
            Fault::Total => msg!("ws.row-total"),
            Fault::Draw => msg!("ws.cell-draw"),
            Fault::NotAnOption => msg!("ws.cell-not-option", text = text),
            Fault::Refused(error) if error.code() == ErrorCode::NothingToRoll => {
                let is_attacker = error.path().starts_with(Side::Attacker.id());
                msg!(
                    "ws.row-no-force",
                    side = if is_attacker {
                        Side::Attacker
                    } else {
                        Side::Defender
                    }
                )
            }
            Fault::Refused(error) => msg!("ws.row-refused", cause = error.phrase()),
        };
        let row = match lineup.name_of(set, self.row) {
            name if name.is_empty() => row_name("", self.row),
            name => msg!("ws.named-row", number = self.row + 1, name = name),
        };
        match self.column {
            Some(column) => msg!(
                "ws.cell-problem",
                row = row,
                column = set.heading(column),
                cause = cause
            ),
            None => msg!("ws.row-problem", row = row, cause = cause),
        }
    }
}

impl Unfit {
    /// The reason, as a sentence.
    pub fn phrase(self) -> Phrase {
        match self {
            Unfit::OneSided => msg!("ws.unfit-one-sided"),
            Unfit::NoWinner => msg!("ws.unfit-no-winner"),
            Unfit::NoWinnerColumn => msg!("ws.unfit-no-winner-column"),
            Unfit::NoForce(side) => msg!("ws.unfit-no-force", side = side),
        }
    }
}

impl Backtest {
    /// Its totals in one line.
    pub fn format_totals(&self, t: Translator) -> String {
        t!(
            t,
            "ws.total",
            favourites = self.favorites(),
            count = self.forecasts.len(),
            score = format_score(t, self.score()),
            coin = format_score(t, COIN),
        )
    }

    /// How its score stands to a coin's.
    pub fn against_a_coin(&self) -> Phrase {
        match self.score() > COIN + EPSILON {
            true => msg!("ws.above-a-coin"),
            false => msg!("ws.below-a-coin"),
        }
    }

    /// Its misses, as a sentence.
    pub fn misses_phrase(&self) -> Phrase {
        let misses = self.battles().filter(|(_, forecast)| forecast.is_miss());
        match first_names(misses.map(|(engagement, _)| engagement)) {
            names if names.is_empty() => msg!("ws.no-misses"),
            names => msg!("ws.misses", names = names),
        }
    }
}

impl FitChange {
    /// Whether the fit got better, and in which battles.
    pub fn format(&self, t: Translator) -> String {
        let headline = match self.after - self.before {
            gain if gain > EPSILON => msg!("ws.fit-better"),
            gain if gain < -EPSILON => msg!("ws.fit-worse"),
            _ => msg!("ws.fit-same"),
        };
        let headline = if self.counts_losses {
            msg!("ws.counting-losses", headline = headline)
        } else {
            headline
        };
        let [before, after] = [self.before, self.after].map(|fit| format_score(t, fit));
        let mut sentences = vec![t!(
            t,
            "ws.fit-moved",
            headline = headline,
            before = before,
            after = after
        )];
        for (battles, sentence) in [
            (&self.better, msg!("ws.better-in")),
            (&self.worse, msg!("ws.worse-in")),
        ] {
            if !battles.is_empty() {
                sentences.push(t.format(&sentence.with("names", first_names(battles))));
            }
        }
        sentences.join(" ")
    }
}

impl Calibration {
    /// What it comes to.
    pub fn format(&self, t: Translator) -> String {
        let verdict = match self.confidence {
            Confidence::TooSure => msg!("ws.too-sure"),
            Confidence::Fair => msg!("ws.fairly-sure"),
            Confidence::TooUnsure => msg!("ws.too-unsure"),
        };
        let (actual, all, expected) = (
            self.all.actual,
            self.all.battles,
            format_decimal(t, self.all.expected),
        );
        t!(
            t,
            "ws.favourites-won",
            actual = actual,
            all = all,
            expected = expected,
            verdict = verdict
        )
    }
}

impl BloodyNoses {
    /// History beside the game.
    pub fn format(&self, t: Translator) -> String {
        let in_game = match self.expected {
            Some(expected) => msg!("ws.game-expects", expected = format_decimal(t, expected)),
            None => msg!("ws.game-has-no-figure"),
        };
        t!(
            t,
            "ws.winners-lost-more",
            actual = self.actual,
            all = self.battles,
            game = in_game
        )
    }
}

impl Suspect {
    /// The battles, and who won them.
    pub fn format(&self, t: Translator) -> String {
        t!(
            t,
            "ws.suspect",
            heading = self.heading.clone(),
            value = self.value.clone(),
            side = self.side,
            actual = self.wins.actual,
            all = self.wins.battles,
            expected = format_decimal(t, self.wins.expected),
        )
    }
}

impl Search {
    /// Where the present die stands.
    pub fn rank_phrase(&self) -> Phrase {
        let phrase = if self.is_complete {
            msg!("ws.rank")
        } else {
            msg!("ws.rank-so-far")
        };
        phrase.with("rank", self.rank).with("count", self.scored)
    }

    /// The guard against fitting noise, and what it shows.
    pub fn format_left_out(&self, t: Translator) -> (String, String) {
        let verdict = match self.result {
            SearchResult::NoBetterThanACoin => t!(t, "ws.no-die-beats-a-coin"),
            SearchResult::PerhapsLuck => t!(t, "ws.perhaps-luck"),
            SearchResult::BeatsACoin => t!(t, "ws.tuning-beats-a-coin"),
        };
        let [score, coin] = [self.left_out_score, COIN].map(|score| format_score(t, score));
        (verdict, t!(t, "ws.left-out", score = score, coin = coin))
    }
}
