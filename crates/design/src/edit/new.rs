//! New games: from nothing, or from a copy.

use splatter_core::Game;

use super::part::List;
use crate::file::{
    Contest, ContestMechanism, FileHead, GameFile, Id, Mechanism, Pool, Tally, Term, Text, Ties,
    Verdict, WrongShape,
};
use crate::limits;
use crate::wording::{DefaultName, Wording};

impl GameFile {
    /// A pool game with one blank die and one piece, which the side with more hits wins.
    pub fn new_pool(id: Id, wording: &impl Wording) -> GameFile {
        let hits = Term {
            art: Some("splatter".to_owned()),
            ..Term::named("hits", wording.default_name(DefaultName::Hits))
        };
        let pool = Pool {
            verdict: Some(Verdict {
                score: vec![hits.id.clone()],
                ties: Some(Ties::Defender),
                ..Verdict::default()
            }),
            tallies: vec![Tally {
                term: hits,
                loss: true,
                ..Tally::default()
            }],
            ..Pool::default()
        };
        let head = new_head(id, wording.default_name(DefaultName::NewPool));
        let mut file = GameFile::new(head, Mechanism::Pool(pool));
        file.add(List::Dice, wording);
        file.add(List::Pieces, wording);
        file
    }

    /// An odds-ratio results table, with a column shift and a die modifier.
    pub fn new_chart(id: Id, wording: &impl Wording) -> GameFile {
        let head = new_head(id, wording.default_name(DefaultName::NewChart));
        let mut file = GameFile::new(head, Mechanism::Pool(Pool::default()));
        file.add_chart(wording);
        file.add_chart_modifiers(wording);
        file
    }

    /// A contest with one ordinary die.
    pub fn new_contest(id: Id, wording: &impl Wording) -> GameFile {
        let contest = Contest {
            mechanism: ContestMechanism::Contest,
            dice: Vec::new(),
            breaks_at: None,
        };
        let head = new_head(id, wording.default_name(DefaultName::NewContest));
        let mut file = GameFile::new(head, Mechanism::Contest(contest));
        file.add(List::Dice, wording);
        file
    }

    /// A copy of a game, with a new id and name. Fails if the game's rules are code.
    ///
    /// A user's game keeps all that they wrote. A built-in game is put into the user's language, and loses its
    /// written rules, which would not follow the edits to come.
    pub fn copy_of(game: &Game, id: Id, wording: &impl Wording) -> Result<GameFile, WrongShape> {
        let mut file = GameFile::from_value(game.file())?;
        let mut name = game.name();
        if game.is_built_in() {
            name = game.variant().unwrap_or(name);
            file.head.variant = None;
            file.head.summary = None;
            file.head.about.clear();
            file.head.invitation = None;
            file.head.part_of = None;
            file.fill_in();
            file.fill_in_names();
            for text in file.texts_mut() {
                if let Text::Plain(words) = text {
                    *words = wording.translate(words);
                }
            }
        }
        let name = wording.default_name(DefaultName::CopyOf(wording.text(name)));
        let name: String = name.chars().take(limits::NAME.max as usize).collect();
        file.head.id = id;
        file.head.name = Some(name.into());
        Ok(file)
    }
}

fn new_head(id: Id, name: String) -> FileHead {
    FileHead {
        format: limits::FORMAT.min,
        id,
        name: Some(name.into()),
        ..FileHead::default()
    }
}
