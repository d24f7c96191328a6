//! Gives one text to every reader. None may panic, and whatever one accepts must work, and read back as it is written.

mod mutator;
mod publisher;
mod roller;
mod samples;
mod workshop;

pub use mutator::Mutator;

/// Reads a text, and says whether it was accepted.
type Reader = fn(&str) -> bool;

const READERS: [(&str, Reader); 9] = [
    ("battle", roller::battle),
    ("link", roller::link),
    ("export", roller::import),
    ("game file", workshop::game_file),
    ("chart", workshop::chart),
    ("sheet", workshop::sheet),
    ("workbook", workshop::workbook),
    ("site", publisher::site),
    ("publication", publisher::publication),
];

/// Gives the names of the readers that accepted it.
pub fn read_every_way(text: &str) -> Vec<&'static str> {
    let accepting = READERS.iter().filter(|(_, read)| read(text));
    accepting.map(|(name, _)| *name).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::samples::SAMPLES;

    const PARTS: &str = "numbers modifiers rerolls changes pairs followUps chart cancels rounds";

    #[test]
    fn seeded_changes_to_good_input_never_break_a_reader() {
        let mut accepted = BTreeMap::from(READERS.map(|(name, _)| (name, 0)));
        let mut parts = BTreeMap::from_iter(PARTS.split(' ').map(|part| (part, 0)));
        for seed in 0..6000 {
            // Few of the samples are exports, so the first, which is one, gets a larger share.
            let index = if seed % 20 == 0 {
                0
            } else {
                seed as usize % SAMPLES.len()
            };
            let text = Mutator::new(seed).mutate(&SAMPLES[index]);
            let cut = text.get(..seed as usize % text.len()).unwrap_or_default();
            let readers =
                std::panic::catch_unwind(|| (read_every_way(cut), read_every_way(&text)).1);
            let readers = readers.unwrap_or_else(|_| panic!("seed {seed}: {text}"));
            for (name, count) in &mut accepted {
                *count += u32::from(readers.contains(name));
            }
            for (part, count) in &mut parts {
                *count += u32::from(
                    readers.contains(&"game file") && text.contains(&format!("\"{part}\":")),
                );
            }
        }
        assert!(
            parts.values().all(|count| *count >= 5),
            "too few files with each part were played: {parts:?}"
        );
        for reader in ["battle", "link", "export", "game file"] {
            assert!(
                accepted[reader] > 100,
                "too few got past {reader}: {accepted:?}"
            );
        }
        assert!(
            accepted.values().all(|count| *count >= 5),
            "too few got past each reader: {accepted:?}"
        );
    }
}
