//! The user's games: what they are called, and how a new one gets an id. The caller does the storing.

use splatter_core::{Game, ReportKind, Value};

use crate::file::Id;
use crate::wording::Wording;

/// Whether a game's rules are data, so that it can be copied and compared.
pub fn is_data(game: &Game) -> bool {
    matches!(game.kind(), ReportKind::Pool | ReportKind::Contest)
}

/// A game's name in a list. The variant comes first, since a narrow list cuts off the end.
pub fn title(game: &Game, wording: &impl Wording) -> String {
    let name = wording.text(game.name());
    match game.variant() {
        Some(variant) => format!("{} · {name}", wording.text(variant)),
        None => name,
    }
}

/// Titles for a list, with a number after each that repeats an earlier one.
pub fn numbered(titles: impl IntoIterator<Item = String>) -> Vec<String> {
    let titles: Vec<String> = titles.into_iter().collect();
    let number = |(index, title): (usize, &String)| match titles[..index]
        .iter()
        .filter(|other| *other == title)
        .count()
    {
        0 => title.clone(),
        earlier => format!("{title} ({})", earlier + 1),
    };
    titles.iter().enumerate().map(number).collect()
}

/// An id for a new game, from a `random` number. Count a deleted game's id as taken while it can be restored.
pub fn new_game_id(random: u32, is_taken: impl Fn(&str) -> bool) -> Id {
    Id::unique(&format!("game-{random:08x}"), |id| is_taken(id))
}

/// A stored file or draft under another id, for keeping two versions of a game.
pub fn with_id(file: &Value, id: &str) -> Value {
    let mut file = file.clone();
    if let Value::Object(members) = &mut file {
        for (_, value) in members.iter_mut().filter(|(key, _)| key == "id") {
            *value = id.into();
        }
    }
    file
}
