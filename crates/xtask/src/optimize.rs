//! Makes a wasm file smaller.

use std::fs;
use std::path::Path;

use anyhow::Result;
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{ExportSection, ImportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

use crate::locations::without_panic_locations;
use crate::panics::with_bare_panics;
use crate::reorder::with_similar_functions_together;
use crate::shell::{Shell, run};

/// Rebuilding the control flow saves a little. Merging similar functions saves bytes only before
/// gzip, and costs some after it.
const WASM_OPT: &str = "wasm-opt --enable-bulk-memory --enable-nontrapping-float-to-int \
    --zero-filled-memory --low-memory-unused --skip-pass=merge-similar-functions \
    -Oz --flatten --rereloop -Oz -Oz --strip-producers --strip-target-features";

/// Marks the methods of `wasm-streams`' classes, which Leptos depends on for server functions.
/// Nothing here uses them, but the linker keeps every export.
const UNUSED_EXPORTS: &str = "intounderlying";

/// An import or export whose name was shortened.
struct Rename {
    long: String,
    short: String,
}

/// Optimizes a part, which has no JavaScript bindings of its own.
pub(crate) fn part(shell: &Shell, from: &Path, to: &Path) -> Result<()> {
    fs::write(to, without_name_section(&fs::read(from)?)?)?;
    run(shell.command(WASM_OPT).arg(to).arg("-o").arg(to))?;
    let wasm = with_similar_functions_together(&fs::read(to)?)?;
    Ok(fs::write(to, wasm)?)
}

/// Optimizes a main module, and gives its `bindings` changed to match.
pub(crate) fn main_module(shell: &Shell, from: &Path, to: &Path, bindings: &str) -> Result<String> {
    let wasm = without_panic_locations(&with_bare_panics(&fs::read(from)?)?)?;
    let (wasm, mut renamed) = with_short_names(&wasm)?;
    fs::write(to, wasm)?;
    part(shell, to, to)?;

    // One name can be the start of another.
    renamed.sort_by_key(|rename| std::cmp::Reverse(rename.long.len()));
    let mut bindings = bindings.to_owned();
    for Rename { long, short } in renamed {
        bindings = bindings.replace(&long, &short);
    }
    Ok(bindings)
}

/// wasm-opt 116 to 118 abort on the names of a split module's data, and the release ships no names.
fn without_name_section(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::CustomSection(section) if section.name() == "name" => {}
            payload => copy_section(&payload, wasm, &mut module),
        }
    }
    Ok(module.finish())
}

/// Numbers the imports and exports whose names end in a hash, which gzip cannot compress, and drops
/// the unused exports.
fn with_short_names(wasm: &[u8]) -> Result<(Vec<u8>, Vec<Rename>)> {
    let mut renamed = Vec::new();
    let mut shorten = |name: &str| {
        let short = format!("${}", renamed.len());
        renamed.push(Rename {
            long: name.to_owned(),
            short: short.clone(),
        });
        short
    };
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                let mut section = ImportSection::new();
                for import in imports.into_imports() {
                    let import = import?;
                    let name = if import.name.starts_with("__wbg_") {
                        shorten(import.name)
                    } else {
                        import.name.into()
                    };
                    let kind = RoundtripReencoder.entity_type(import.ty)?;
                    section.import(import.module, &name, kind);
                }
                module.section(&section);
            }
            Payload::ExportSection(exports) => {
                let mut section = ExportSection::new();
                for export in exports {
                    let export = export?;
                    let name = match export.name {
                        name if name.contains(UNUSED_EXPORTS) => continue,
                        name if is_mangled(name) => shorten(name),
                        name => name.into(),
                    };
                    let kind = RoundtripReencoder.export_kind(export.kind)?;
                    section.export(&name, kind, export.index);
                }
                module.section(&section);
            }
            payload => copy_section(&payload, wasm, &mut module),
        }
    }
    Ok((module.finish(), renamed))
}

/// Whether a name is a Rust symbol, in either mangling scheme.
fn is_mangled(name: &str) -> bool {
    name.starts_with("_ZN") || name.starts_with("_R")
}

fn copy_section(payload: &Payload, wasm: &[u8], module: &mut Module) {
    if let Some((id, range)) = payload.as_section() {
        let data = &wasm[range.start as usize..range.end as usize];
        module.section(&RawSection { id, data });
    }
}
