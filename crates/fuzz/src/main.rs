//! The target for cargo fuzz.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use splatter_fuzz::{Mutator, read_every_way};

fuzz_target!(|bytes: &[u8]| {
    read_every_way(&String::from_utf8_lossy(bytes));
});

// Changing bytes mostly breaks the JSON, so most changes are to its values instead.
fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    let text = (!seed.is_multiple_of(4))
        .then(|| Mutator::new(seed).mutate(&String::from_utf8_lossy(&bytes[..size])));
    match text.filter(|text| text.len() <= most) {
        Some(text) => {
            bytes[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        None => fuzzer_mutate(bytes, size, most),
    }
});
