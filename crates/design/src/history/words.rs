//! The words that headings and cells are recognised by, in English and French.

use splatter_core::Side;

const ATTACKER: &str = "attacker attacking attack att atk a attaquant attaque assaillant";
const DEFENDER: &str = "defender defending defence defense def d défenseur defenseur défense déf";

/// A text's words in lower case, each without a plural's ending.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Words(Vec<String>);

impl Words {
    pub(super) fn of(text: &str) -> Words {
        let text = text.to_lowercase();
        let words = text.split(|letter: char| !letter.is_alphanumeric());
        // The lone "s" of "attacker's" goes too.
        let words = words.map(singular).filter(|word| !word.is_empty());
        Words(words.collect())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether it has any of the words in a space-separated list.
    pub(super) fn has_any(&self, list: &str) -> bool {
        Words::of(list).0.iter().any(|word| self.0.contains(word))
    }

    /// Whether it has every word of `other`, which has some.
    pub(super) fn has_all(&self, other: &Words) -> bool {
        !other.is_empty() && other.0.iter().all(|word| self.0.contains(word))
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// The side that it names, unless it names both.
    pub(super) fn side(&self) -> Option<Side> {
        // "A" and "D" are too easily an article or an elision.
        let mut words = self.clone();
        let is_initial = |word: &String| word.len() == 1;
        if words.len() > 2
            || words
                .0
                .iter()
                .any(|word| !is_initial(word) && is_side(word))
        {
            words.0.retain(|word| !is_initial(word));
        }
        match (words.has_any(ATTACKER), words.has_any(DEFENDER)) {
            (true, false) => Some(Side::Attacker),
            (false, true) => Some(Side::Defender),
            _ => None,
        }
    }

    /// The rest, once another's words are gone.
    pub(super) fn without(mut self, other: &Words) -> Words {
        self.0.retain(|word| !other.0.contains(word));
        self
    }

    /// The rest, once the words for a side are gone.
    pub(super) fn without_side(mut self) -> Words {
        self.0.retain(|word| !is_side(word));
        self
    }
}

fn is_side(word: &str) -> bool {
    let mut known = ATTACKER.split(' ').chain(DEFENDER.split(' '));
    known.any(|known| known == word)
}

fn singular(word: &str) -> String {
    match word.strip_suffix("ies") {
        Some(stem) => format!("{stem}y"),
        None => word.trim_end_matches('s').to_owned(),
    }
}
