use splatter_core::Phrase;
use splatter_i18n::msg;
use splatter_logbook::ImportSummary;

/// What an import added, updated, kept twice and skipped, in a sentence for each.
pub fn import_outcome(summary: &ImportSummary) -> Phrase {
    let has_history = summary.battles + summary.campaigns > 0;
    let mut sentences = Vec::new();
    if has_history {
        sentences.push(msg!(
            "ui.imported",
            battles = summary.battles,
            campaigns = summary.campaigns
        ));
    }
    let counted = [
        (summary.games, msg!("ui.imported-games")),
        (summary.sets, msg!("ui.imported-sets")),
        (summary.updated, msg!("ui.imported-updates")),
        (summary.kept_twice, msg!("ui.imported-copies")),
        (summary.skipped, msg!("ui.imported-skipped")),
        (summary.unreadable, msg!("ui.imported-unread")),
    ];
    for (count, sentence) in counted {
        if count > 0 {
            sentences.push(sentence.with("count", count));
        }
    }
    if summary.settings > 0 && !has_history {
        sentences.push(msg!("ui.imported-settings"));
    }
    let joined = sentences
        .into_iter()
        .reduce(|first, next| msg!("ui.then", first = first, next = next));
    joined.unwrap_or_else(|| msg!("ui.nothing-new"))
}

#[cfg(test)]
mod tests {
    use splatter_i18n::testing::english;

    use super::*;

    fn outcome(change: fn(&mut ImportSummary)) -> String {
        let mut summary = ImportSummary::default();
        change(&mut summary);
        english().format(&import_outcome(&summary))
    }

    #[test]
    fn each_message_is_true_of_what_was_done() {
        assert_eq!(outcome(|_| {}), "Everything in that file is here already.");
        assert_eq!(
            outcome(|summary| summary.games = 1),
            "Added 1 game to the workshop."
        );
        assert_eq!(
            outcome(|summary| summary.skipped = 2),
            "2 names differ from those here, which stay as they are."
        );
        assert_eq!(
            outcome(|summary| {
                summary.battles = 2;
                summary.updated = 1;
            }),
            "Imported 2 battles and 0 sessions. Updated 1 battle."
        );
    }
}
