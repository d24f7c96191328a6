//! Seeds, and the public mapping from a seed to faces.

use core::fmt;

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use crate::input::node::Node;
use crate::prelude::*;

const PREFIX: &str = "fs1-";

/// 128 bits that decide every die of a roll. Written as `fs1-` and 32 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed([u8; 16]);

impl Seed {
    /// A seed from the caller's entropy.
    pub const fn from_bytes(bytes: [u8; 16]) -> Seed {
        Seed(bytes)
    }

    /// Reads a seed as a report writes it.
    pub fn read(value: &Value) -> Result<Seed> {
        let digits = Node::root(value)
            .str()
            .map_err(|error| error.within("seed"))?
            .strip_prefix(PREFIX);
        digits
            .filter(|digits| {
                digits.len() == 32 && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
            })
            .and_then(|digits| u128::from_str_radix(digits, 16).ok())
            .map(|bits| Seed(bits.to_be_bytes()))
            .ok_or_else(|| Error::new(ErrorCode::BadSeed, "seed", Phrase::new("error.seed")))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(PREFIX)?;
        self.0.iter().try_for_each(|byte| write!(out, "{byte:02x}"))
    }
}

/// ChaCha20's keystream, with the seed and 16 zero bytes as its key and a zero nonce.
///
/// Only whole words are taken from the library. The sampling is done here, so that an upgrade cannot
/// change which faces a seed gives.
pub(crate) struct Stream(ChaCha20Rng);

impl Stream {
    pub(crate) fn new(seed: Seed) -> Stream {
        let mut key = [0; 32];
        key[..16].copy_from_slice(&seed.0);
        Stream(ChaCha20Rng::from_seed(key))
    }

    /// A number below `sides`, each equally likely.
    pub(crate) fn below(&mut self, sides: u32) -> u32 {
        loop {
            if let Some(side) = sample(self.0.next_u32(), sides) {
                return side;
            }
        }
    }
}

/// Rejects words in the last, incomplete run of `sides` values, which would bias the result to low
/// faces.
fn sample(word: u32, sides: u32) -> Option<u32> {
    let side = word % sides;
    (word - side).checked_add(sides - 1).map(|_| side)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_rfc_8439s_for_a_zero_key() {
        let mut stream = Stream::new(Seed([0; 16]));
        assert_eq!(
            [stream.0.next_u32(), stream.0.next_u32()],
            [0xade0_b876, 0x903d_f1a0]
        );
    }

    #[test]
    fn only_the_incomplete_run_of_words_is_rejected() {
        // 2^32 leaves 4 over when divided by 6, and none when divided by 4.
        assert_eq!(sample(u32::MAX - 4, 6), Some(5));
        assert_eq!(sample(u32::MAX - 3, 6), None);
        assert_eq!(sample(u32::MAX, 6), None);
        assert_eq!(sample(u32::MAX, 4), Some(3));
    }
}
