//! What games, players and sides are called.

use splatter_core::{Game, Phrase, Report, ReportKind, SideReport};
use splatter_i18n::msg;
use splatter_logbook::{Campaign, Seat};

/// A game's name with its variant.
pub fn game_title(game: &Game) -> Phrase {
    match game.variant() {
        Some(variant) => msg!("ui.game", name = game.name(), variant = variant),
        None => game.name().into(),
    }
}

/// The name that a campaign gives the player in `seat`, or else one for the seat.
pub fn player_name(campaign: Option<&Campaign>, seat: Seat) -> Phrase {
    match (campaign.map(|campaign| campaign.player(seat)), seat) {
        (Some(Some(name)), _) => msg!("name", name = name.to_owned()),
        (Some(None), _) => msg!("ui.player", number = seat as u32 + 1),
        (None, Seat::Near) => msg!("ui.near"),
        (None, Seat::Far) => msg!("ui.far"),
    }
}

/// "Attacker", or "Attacker · British" on a track, or the name that the game gives the side.
pub fn side_name(report: &Report, side: &SideReport) -> Phrase {
    match &side.name {
        Some(army) if report.kind() == ReportKind::Track => {
            msg!("ui.side-of", side = side.side, count = army)
        }
        Some(name) => name.into(),
        None => msg!("side", side = side.side),
    }
}
