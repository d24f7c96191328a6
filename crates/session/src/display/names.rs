//! What games, players and sides are called.

use splatter_core::form::Form;
use splatter_core::{Arg, Game, PerSide, Phrase, Report, ReportKind, Side, SideReport, Term};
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

/// The side's army, or the name that the game gives it, or else "Attacker" or "Defender". A lone side is "The roll".
pub fn side_name(report: &Report, side: &SideReport) -> Phrase {
    match &side.name {
        _ if report.battle.muster().game().sheet().sides.len() == 1 => msg!("ui.throw"),
        Some(name) if report.kind() != ReportKind::Track => name.into(),
        _ => Armies::of_report(report).name_in(msg!("side", side = side.side)),
    }
}

/// The armies of a battle. A side that has one goes by its name, and not by "attacker" or "defender".
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Armies(PerSide<Option<Term>>);

impl Armies {
    /// The armies that fought. A raid's sides have names too, but they are not armies.
    pub fn of_report(report: &Report) -> Armies {
        let has_armies = report.kind() == ReportKind::Track;
        Armies::from_fn(|side| report.side(side).filter(|_| has_armies)?.name.clone())
    }

    /// The armies of a muster.
    pub fn of_form(form: &Form) -> Armies {
        Armies::from_fn(|side| form.headings.as_ref()?[side].army.clone())
    }

    fn from_fn(army: impl Fn(Side) -> Option<Term>) -> Armies {
        Armies(PerSide {
            attacker: army(Side::Attacker),
            defender: army(Side::Defender),
        })
    }

    /// The phrase, with the side that it is about called by its army.
    pub fn name_in(&self, phrase: Phrase) -> Phrase {
        let army = match phrase.arg("side") {
            Some(Arg::Side(side)) => self.0[*side].as_ref(),
            _ => None,
        };
        match army {
            Some(army) => phrase.with("army", army),
            None => phrase,
        }
    }
}
