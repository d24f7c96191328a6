/// A group of messages that is downloaded together. Each locale has one file for each part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    /// What the first roll needs, the diary game's texts included.
    Roller,
    /// The other symbol-pool games.
    Pool,
    /// The strength contests.
    Contest,
    /// The boxed game, with its raids and rallies.
    Track,
    /// The symbol pools of format 2.
    Advanced,
    /// Questions, rerolls, the track and the checklist.
    Choices,
    /// Every page that opens over the battle.
    Pages,
    /// The workshop.
    Workshop,
    /// The engine's errors.
    Errors,
}

impl Part {
    /// Every part.
    pub const ALL: [Part; 9] = [
        Part::Roller,
        Part::Pool,
        Part::Contest,
        Part::Track,
        Part::Advanced,
        Part::Choices,
        Part::Pages,
        Part::Workshop,
        Part::Errors,
    ];

    /// The name of the part's file, without `.txt`.
    pub const fn name(self) -> &'static str {
        match self {
            Part::Roller => "roller",
            Part::Pool => "pool",
            Part::Contest => "contest",
            Part::Track => "track",
            Part::Advanced => "advanced",
            Part::Choices => "choices",
            Part::Pages => "pages",
            Part::Workshop => "workshop",
            Part::Errors => "errors",
        }
    }
}
