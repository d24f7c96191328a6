//! The words of the luck page.

use splatter_core::{Game, Phrase};
use splatter_i18n::{Translator, msg};
use splatter_logbook::{FaceCounts, Player, Who};

/// Luck that comes less often than this is unusual.
const UNUSUAL: f64 = 0.05;
const VERY_UNUSUAL: f64 = 0.01;
/// Luck that comes this often is no luck at all.
const AS_EXPECTED: f64 = 0.95;

/// Says how unusual the `subject` is, given the `chance` that fair dice stray as far.
pub fn rarity(t: Translator, subject: Phrase, chance: f64) -> Phrase {
    let percent = t.percent(chance, 1.0 - chance);
    let sentence = if chance < VERY_UNUSUAL {
        msg!("ui.very-unusual")
    } else if chance < UNUSUAL {
        msg!("ui.unusual", chance = percent)
    } else if chance < AS_EXPECTED {
        msg!("ui.ordinary", chance = percent)
    } else {
        msg!("ui.as-expected")
    };
    sentence.with("subject", subject)
}

/// A player's name, with their seat if their opponent has the same name.
pub fn player_heading(player: &Player) -> Phrase {
    let name = match &player.who {
        Who::Named(name) => msg!("name", name = name.clone()),
        Who::Unnamed(side) => msg!("ui.unnamed", side = *side),
    };
    match player.seat {
        Some(seat) => {
            let seat = msg!("ui.player", number = seat as u32 + 1);
            msg!("ui.with-name", what = name, name = seat)
        }
        None => name,
    }
}

/// A die with its games, since many games give their dice the same name.
pub fn die_heading(faces: &FaceCounts) -> Phrase {
    msg!(
        "ui.throws-of",
        die = faces.die.term(),
        games = titles(&faces.games),
        count = faces.throws()
    )
}

/// Each title once, with its variants.
fn titles(games: &[Game]) -> Vec<Phrase> {
    let mut titles = Vec::new();
    for (index, game) in games.iter().enumerate() {
        let has_same_title = |other: &&Game| other.name() == game.name();
        if games[..index].iter().any(|other| has_same_title(&other)) {
            continue;
        }
        let variants: Vec<_> = games
            .iter()
            .filter(has_same_title)
            .filter_map(Game::variant)
            .collect();
        titles.push(if variants.is_empty() {
            game.name().into()
        } else {
            msg!("ui.game", name = game.name(), variant = variants)
        });
    }
    titles
}
