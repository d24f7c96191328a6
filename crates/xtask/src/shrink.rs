//! Makes what wasm-bindgen generates smaller.

use std::fs;
use std::path::Path;

use anyhow::Result;
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{ImportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

use crate::shell::{Shell, run};

/// `index.html` gives Trunk the same.
const WASM_OPT: &str = "wasm-opt -Oz --enable-bulk-memory --enable-nontrapping-float-to-int --strip-producers --zero-filled-memory --low-memory-unused";

pub(crate) fn wasm(shell: &Shell, from: &Path, to: &Path) -> Result<()> {
    run(shell.command(WASM_OPT).arg(from).arg("-o").arg(to))
}

/// Generated JavaScript without its indentation and its lines of comment. None of it has a string that
/// spans lines.
pub(crate) fn script(from: &Path, to: &Path) -> Result<()> {
    let is_comment = |line: &str| {
        line == "*"
            || ["//", "/**", "* ", "*/"]
                .iter()
                .any(|mark| line.starts_with(mark))
    };
    let script = fs::read_to_string(from)?;
    let code = script
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !is_comment(line));
    Ok(fs::write(
        to,
        code.flat_map(|line| [line, "\n"]).collect::<String>(),
    )?)
}

/// Numbers the imports, in place. Each name ends in a hash, which gzip can do nothing with in either file.
pub(crate) fn import_names(wasm: &Path, script: &Path) -> Result<()> {
    let (bytes, mut code, mut module) =
        (fs::read(wasm)?, fs::read_to_string(script)?, Module::new());
    for payload in Parser::new(0).parse_all(&bytes) {
        let payload = payload?;
        if let Payload::ImportSection(reader) = payload {
            let mut section = ImportSection::new();
            for import in reader.into_imports() {
                let import = import?;
                let name = if import.name.starts_with("__wbg_") {
                    format!("${}", section.len())
                } else {
                    import.name.into()
                };
                code = code.replace(import.name, &name);
                section.import(
                    import.module,
                    &name,
                    RoundtripReencoder.entity_type(import.ty)?,
                );
            }
            module.section(&section);
        } else if let Some((id, range)) = payload.as_section() {
            module.section(&RawSection {
                id,
                data: &bytes[range.start as usize..range.end as usize],
            });
        }
    }
    fs::write(wasm, module.finish())?;
    Ok(fs::write(script, code)?)
}
