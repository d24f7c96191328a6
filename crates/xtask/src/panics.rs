//! Makes a panic trap at once.
//!
//! A panic in the release aborts, and nothing prints its message. With these functions emptied, wasm-opt
//! also removes the code that prepares each message.

use std::collections::HashSet;

use anyhow::Result;
use wasm_encoder::{CodeSection, Function, Module, RawSection};
use wasmparser::{KnownCustom, Name, Parser, Payload, TypeRef};

/// Functions that never return, as parts of their symbols in either mangling scheme.
const PANICS: [&str; 8] = [
    "4core9panicking",
    "4core4cell22panic_already_borrowed",
    "4core4cell30panic_already_mutably_borrowed",
    "4core6option13expect_failed",
    "4core6option13unwrap_failed",
    "4core6result13unwrap_failed",
    "4core3str16slice_error_fail",
    "4core5slice5index16slice_index_fail",
];

/// Replaces the body of each function in [`PANICS`] by a trap. It finds them in the name section.
pub(crate) fn with_bare_panics(wasm: &[u8]) -> Result<Vec<u8>> {
    let panics = panic_indexes(wasm)?;
    let mut module = Module::new();
    let mut index = 0;
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Payload::ImportSection(imports) = &payload {
            for import in imports.clone().into_imports() {
                index += u32::from(matches!(import?.ty, TypeRef::Func(_)));
            }
        }
        let Some((id, range)) = payload.as_section() else {
            continue;
        };
        let data = &wasm[range.start as usize..range.end as usize];
        if matches!(payload, Payload::CodeSectionStart { .. }) {
            module.section(&code_section(data, index, &panics)?);
        } else {
            module.section(&RawSection { id, data });
        }
    }
    Ok(module.finish())
}

/// `first` is the index of the section's first function, which comes after the imported ones.
fn code_section(data: &[u8], first: u32, panics: &HashSet<u32>) -> Result<CodeSection> {
    let mut trap = Function::new([]);
    trap.instructions().unreachable().end();
    let bodies = wasmparser::CodeSectionReader::new(wasmparser::BinaryReader::new(data, 0))?;
    let mut section = CodeSection::new();
    for (index, body) in (first..).zip(bodies) {
        if panics.contains(&index) {
            section.function(&trap);
        } else {
            section.raw(body?.as_bytes());
        }
    }
    Ok(section)
}

fn panic_indexes(wasm: &[u8]) -> Result<HashSet<u32>> {
    let mut indexes = HashSet::new();
    for payload in Parser::new(0).parse_all(wasm) {
        if let Payload::CustomSection(section) = payload?
            && let KnownCustom::Name(subsections) = section.as_known()
        {
            for subsection in subsections {
                let Name::Function(names) = subsection? else {
                    continue;
                };
                for naming in names {
                    let naming = naming?;
                    if is_panic(naming.name) {
                        indexes.insert(naming.index);
                    }
                }
            }
        }
    }
    Ok(indexes)
}

/// A method, or a generic function, may have one of those paths in its symbol only as a type.
fn is_panic(symbol: &str) -> bool {
    let is_method = ["_RNvX", "_RNvY", "_RNvM"]
        .iter()
        .any(|start| symbol.starts_with(start));
    let is_generic = symbol.starts_with("_RI");
    !is_method && !is_generic && PANICS.iter().any(|panic| symbol.contains(panic))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_cores_own_panics_are_emptied() {
        assert!(is_panic("_RNvNtCsgXGp5Oqx2Ny_4core9panicking9panic_fmt"));
        assert!(is_panic(
            "_ZN4core9panicking13panic_display17hb1a615e2d1ad759bE"
        ));
        assert!(!is_panic(
            "_RNvNtNtCsebHcaeoSrxy_3std9panicking11panic_count17is_zero_slow_path"
        ));
        assert!(!is_panic(
            "_RNvXs_NtCsgXGp5Oqx2Ny_4core9panickingNtB4_10AssertKind3fmt"
        ));
    }
}
