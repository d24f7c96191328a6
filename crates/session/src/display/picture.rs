//! The words on a picture of a result.

use splatter_core::Phrase;
use splatter_i18n::{Translator, msg, t};
use splatter_logbook::SharedBattle;

use super::names::{game_title, side_name};
use super::result::{has_tray, totals, tray_notes};
use super::verdict::{Verdict, players_line, provenance};

/// What a picture of a finished battle says.
#[derive(Clone, Debug, PartialEq)]
pub struct PictureText {
    /// The battle's name, and its game's.
    pub title: String,
    /// Its result.
    pub verdict: Verdict,
    /// Each side that has a tray: its index in the report, and the lines over and under its dice.
    pub trays: Vec<(usize, String, String)>,
}

impl PictureText {
    /// The words for a battle.
    pub fn of(t: Translator, battle: &SharedBattle) -> PictureText {
        let report = battle.record.report();
        let t = t.for_game(Some(report.battle.muster().game()));
        let mut title = t.format(&game_title(report.battle.muster().game()));
        if !battle.label.is_empty() {
            title = t!(t, "ui.game", name = battle.label.clone(), variant = title);
        }
        let mut more = Vec::from_iter(players_line(report, &battle.players));
        more.extend(provenance(&battle.record));

        let sides = report.sides.iter().enumerate();
        let trays = sides
            .filter(|(_, side)| has_tray(report, side))
            .map(|(index, side)| {
                let heading = totals(report, side).filter(|_| report.rounds.is_empty());
                let heading = heading.unwrap_or_else(|| side_name(report, side));
                let mut notes: Vec<Phrase> =
                    tray_notes(report, side).into_iter().cloned().collect();
                let tasks = report
                    .checklist
                    .iter()
                    .filter(|task| task.side == side.side);
                let tasks: Vec<Phrase> = tasks.map(|task| task.text.clone()).collect();
                if !tasks.is_empty() {
                    notes.push(msg!("ui.to-do", tasks = tasks));
                }
                let notes = notes.iter().map(|note| t.format(note));
                (
                    index,
                    t.format(&heading),
                    notes.collect::<Vec<_>>().join(" · "),
                )
            });
        PictureText {
            title,
            verdict: Verdict::of(t, report, &more),
            trays: trays.collect(),
        }
    }

    /// The same for someone who cannot see it.
    pub fn description(&self, t: Translator) -> String {
        t.format(&msg!("ui.picture-of", verdict = self.verdict.title.clone()))
    }
}

/// Breaks text into at most `most` lines that `fits` allows, between words. The last takes whatever is left.
pub fn wrap(text: &str, most: usize, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        let is_last = lines.len() >= most;
        match lines.last_mut() {
            Some(line) if is_last || fits(&format!("{line} {word}")) => line.extend([" ", word]),
            _ => lines.push(word.into()),
        }
    }
    if let Some(last) = lines.last_mut().filter(|last| !fits(last)) {
        while last.pop().is_some() && !fits(&format!("{last}…")) {}
        last.push('…');
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::wrap;

    #[test]
    fn text_breaks_between_words_and_is_cut_short_at_the_last_line() {
        let fits = |line: &str| line.chars().count() <= 9;
        assert_eq!(wrap("one two three", 2, fits), ["one two", "three"]);
        assert_eq!(
            wrap("one two three four five", 2, fits),
            ["one two", "three fo…"]
        );
        assert_eq!(wrap("", 2, fits), [""; 0]);
    }
}
