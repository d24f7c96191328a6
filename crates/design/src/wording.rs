//! The words that edits put into a game, which only the interface can supply.

/// What a new thing is called until the user renames it. A number counts from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DefaultName {
    /// A new game with symbols.
    NewPool,
    /// A new game with a numeric die.
    NewContest,
    /// A copy of the game with this name.
    CopyOf(String),
    /// A side with no symbols.
    Blank,
    /// The first tally of a new game.
    Hits,
    /// "Die 2".
    Die(usize),
    /// "Piece 2".
    Piece(usize),
    /// A tag, which the editor calls a kind of piece.
    Tag(usize),
    /// A choice, which the editor calls a condition.
    Choice(usize),
    /// An option of a choice.
    Option(usize),
    /// "Tally 2".
    Tally(usize),
    /// A side that has just been given a name.
    Army(splatter_core::Side),
    /// A section of the written rules.
    Section(usize),
    /// A new game with a chart.
    NewChart,
    /// "Number 2".
    Number(usize),
    /// "Follow-up 2".
    FollowUp(usize),
    /// A result of a chart.
    ChartResult(usize),
    /// The number that chooses a chart's column.
    Strength,
    /// The piece and the tally that choose its row.
    Roll,
    /// The number that moves its column.
    Shift,
    /// The number that is added to its roll.
    DieModifier,
    /// The tally of a new cancel.
    Saves,
    /// The result of a blank cell.
    NoEffect,
    /// The result `AE`.
    AttackerEliminated,
    /// The result `AR`.
    AttackerRetreats,
    /// The result `EX`.
    Exchange,
    /// The result `DR`.
    DefenderRetreats,
    /// The result `DE`.
    DefenderEliminated,
}

/// The user's language. The interface implements this over its translator.
pub trait Wording {
    /// The language's code, such as `fr`.
    fn language(&self) -> &str;

    /// What to call a new thing.
    fn default_name(&self, name: DefaultName) -> String;

    /// A built-in game's English in this language. Any other text stays as it is.
    fn translate(&self, english: &str) -> String;

    /// The `art` and the name of each built-in picture. A new symbol takes the first that is free.
    fn pictures(&self) -> Vec<(String, String)>;

    /// A checked game's text in this language.
    fn text(&self, text: &splatter_core::Text) -> String {
        match text.exactly(self.language()) {
            Some(words) => words.to_owned(),
            None => self.translate(text.get(self.language())),
        }
    }
}
