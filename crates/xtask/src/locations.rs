//! Erases the source locations of panics from a module's data.
//!
//! Nothing prints them in the release (see [`crate::panics`]), but wasm-opt cannot tell that they
//! are unused, and their line numbers compress badly.

use std::ops::Range;

use anyhow::Result;
use wasmparser::{DataKind, Operator, Parser, Payload};

/// A `core::panic::Location` is four words: its path's address and length, a line and a column.
const LOCATION_SIZE: usize = 16;

/// Data that is loaded at a fixed address.
struct Segment {
    address: usize,
    /// Where its bytes are in the wasm file.
    range: Range<usize>,
}

/// Fills each location and its path with zeros. Every address stays as it is.
pub(crate) fn without_panic_locations(wasm: &[u8]) -> Result<Vec<u8>> {
    let segments = segments(wasm)?;
    let mut erased = wasm.to_vec();
    for segment in &segments {
        for (offset, bytes) in wasm[segment.range.clone()]
            .windows(LOCATION_SIZE)
            .enumerate()
        {
            if (segment.address + offset).is_multiple_of(4)
                && let Some(path) = location_path(bytes, &segments, wasm)
            {
                erased[segment.range.start + offset..][..LOCATION_SIZE].fill(0);
                erased[path].fill(0);
            }
        }
    }
    Ok(erased)
}

/// If `bytes` are a location, gives the range of its path in the wasm file.
fn location_path(bytes: &[u8], segments: &[Segment], wasm: &[u8]) -> Option<Range<usize>> {
    let (words, _) = bytes.as_chunks();
    let [address, length, line, column] =
        [0, 1, 2, 3].map(|i| u32::from_le_bytes(words[i]) as usize);
    if !(1..1000).contains(&length) || !(1..100_000).contains(&line) || !(1..1000).contains(&column)
    {
        return None;
    }
    let start = segments.iter().find_map(|segment| {
        let offset = address.checked_sub(segment.address)?;
        (offset < segment.range.len().saturating_sub(length)).then(|| segment.range.start + offset)
    })?;
    // The compiler ends a location's path with a zero byte, which it does not do for a `str`.
    let path = str::from_utf8(&wasm[start..=start + length]).ok()?;
    (path.contains("src") && path.ends_with(".rs\0")).then_some(start..start + length)
}

fn segments(wasm: &[u8]) -> Result<Vec<Segment>> {
    let mut segments = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let Payload::DataSection(section) = payload? else {
            continue;
        };
        for data in section {
            let data = data?;
            if let DataKind::Active { offset_expr, .. } = data.kind
                && let Operator::I32Const { value } = offset_expr.get_operators_reader().read()?
            {
                let end = data.range.end as usize;
                segments.push(Segment {
                    address: value as usize,
                    range: end - data.data.len()..end,
                });
            }
        }
    }
    Ok(segments)
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{ConstExpr, DataSection, Module};

    use super::*;

    /// A module with `text` at address 1024, and `words` at 2048.
    fn module(text: &[u8], words: [u32; 4]) -> Vec<u8> {
        let mut data = DataSection::new();
        data.active(0, &ConstExpr::i32_const(1024), text.to_vec());
        data.active(
            0,
            &ConstExpr::i32_const(2048),
            words.map(u32::to_le_bytes).concat(),
        );
        let mut module = Module::new();
        module.section(&data);
        module.finish()
    }

    #[test]
    fn a_location_and_its_path_are_erased() {
        let wasm = module(b"<src/a.rs\0>", [1025, 8, 12, 5]);
        let erased = module(b"<\0\0\0\0\0\0\0\0\0>", [0; 4]);
        assert_eq!(without_panic_locations(&wasm).unwrap(), erased);
    }

    #[test]
    fn other_data_is_kept() {
        for wasm in [
            module(b"src/a.rs, a str", [1024, 8, 12, 5]),
            module(b"docs.rs\0", [1024, 7, 12, 5]),
            module(b"src/a.rs\0", [1024, 8, 1024, 0]),
            module(b"src/a.rs\0", [1024, 9, 12, 5]),
        ] {
            assert_eq!(without_panic_locations(&wasm).unwrap(), wasm);
        }
    }
}
