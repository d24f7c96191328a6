//! The words that edits put into a game.

use splatter_design::{DefaultName, Wording};
use splatter_i18n::{Translator, msg, t, without_isolates};
use splatter_ui::art::PICTURES;

/// The translator, as the workshop's logic needs it.
#[derive(Clone, Copy)]
pub(crate) struct Words(pub(crate) Translator);

impl Wording for Words {
    fn language(&self) -> &str {
        self.0.locale().tag
    }

    fn default_name(&self, name: DefaultName) -> String {
        let words = self.0.format(&match name {
            DefaultName::NewPool => msg!("ws.new-game"),
            DefaultName::NewContest => msg!("ws.new-contest"),
            DefaultName::CopyOf(name) => msg!("ws.copy-of", name = name),
            DefaultName::Blank => msg!("ws.blank"),
            DefaultName::Hits => return self.translate("Hits"),
            DefaultName::Die(number) => msg!("ws.die", number = number),
            DefaultName::Piece(number) => msg!("ws.piece", number = number),
            DefaultName::Tag(number) => msg!("ws.kind", number = number),
            DefaultName::Choice(number) => msg!("ws.condition", number = number),
            DefaultName::Option(number) => msg!("ws.option", number = number),
            DefaultName::Tally(number) => msg!("ws.tally", number = number),
            DefaultName::Army(side) => msg!("ws.army", side = side),
            DefaultName::Section(number) => msg!("ws.section", number = number),
            DefaultName::NewChart => msg!("ws.new-chart"),
            DefaultName::Number(number) => msg!("ws.number", number = number),
            DefaultName::FollowUp(number) => msg!("ws.follow-up", number = number),
            DefaultName::ChartResult(number) => msg!("ws.tally", number = number),
            DefaultName::Strength => msg!("ws.strength"),
            DefaultName::Roll => msg!("ws.roll"),
            DefaultName::Shift => msg!("ws.shift"),
            DefaultName::DieModifier => msg!("ws.die-modifier"),
            DefaultName::Saves => msg!("ws.cancels"),
            DefaultName::NoEffect => msg!("ws.no-effect"),
            DefaultName::AttackerEliminated => msg!("ws.ae"),
            DefaultName::AttackerRetreats => msg!("ws.ar"),
            DefaultName::Exchange => msg!("ws.ex"),
            DefaultName::DefenderRetreats => msg!("ws.dr"),
            DefaultName::DefenderEliminated => msg!("ws.de"),
        });
        without_isolates(&words)
    }

    fn translate(&self, english: &str) -> String {
        self.0.translate(english)
    }

    fn pictures(&self) -> Vec<(String, String)> {
        let names = t!(self.0, "ws.pictures");
        let pictures = PICTURES.into_iter().zip(names.split(", "));
        pictures
            .map(|(art, name)| (art.to_owned(), name.to_owned()))
            .collect()
    }
}
