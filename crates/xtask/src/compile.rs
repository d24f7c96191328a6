//! Compiles a crate to a main wasm module, its JavaScript bindings and its lazily loaded parts.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, anyhow};
use wasm_bindgen_cli_support::Bindgen;
use wasmparser::{Parser, Payload};

use crate::files::recreate_folder;
use crate::shell::{Shell, run};
use crate::tools::WASM;
use crate::{optimize, script};

/// The script that loads the parts. It exists only if the crate has split points.
pub(crate) const PARTS_SCRIPT: &str = "parts.js";

/// A crate to compile, and the names of its files.
pub(crate) struct Module<'a> {
    pub(crate) package: &'a str,
    /// The main wasm file is `{name}_bg.wasm`.
    pub(crate) name: &'a str,
    /// The file name of the JavaScript bindings.
    pub(crate) bindings: &'a str,
    /// Whether the crate has a `split` feature, which marks its parts.
    pub(crate) has_split_feature: bool,
    /// Environment variables for the compiler.
    pub(crate) env: &'a [(&'a str, &'a str)],
}

/// Writes the module's files to `out`. Gives the path of the bindings' TypeScript types.
pub(crate) fn compile(shell: &Shell, module: &Module, out: &Path) -> Result<PathBuf> {
    let work = shell.root.join("target/wasm").join(module.name);
    recreate_folder(&work)?;
    fs::create_dir_all(out)?;

    let wasm = cargo_build(shell, module)?;
    let main = work.join("main.wasm");
    let has_parts = has_split_points(&wasm)?;
    if has_parts {
        split(shell, module, &wasm, &main, out)?;
    } else {
        fs::write(&main, wasm)?;
    }
    // The library compiles in a fraction of the time of its program, which also holds a test server.
    Bindgen::new()
        .input_path(&main)
        .out_name(module.name)
        .web(true)?
        .typescript(true)
        .demangle(false)
        .omit_default_module_path(false)
        // The parts import the main module's function table.
        .keep_lld_exports(has_parts)
        .generate(&work)?;

    let file = format!("{}_bg.wasm", module.name);
    let bindings = fs::read_to_string(work.join(format!("{}.js", module.name)))?;
    let bindings = optimize::main_module(shell, &work.join(&file), &out.join(&file), &bindings)?;
    fs::write(out.join(module.bindings), script::minify(&bindings)?)?;
    Ok(work.join(format!("{}.d.ts", module.name)))
}

/// Flags that keep this machine's folders out of the panic locations in the wasm.
pub(crate) fn remap_flags(shell: &Shell) -> Vec<String> {
    let cargo_home = env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cargo")));
    // Cargo names the workspace's own files by relative paths. Where several match, the last one counts.
    let folders = [
        Some(shell.target_dir()),
        shell.output("rustc --print sysroot").map(PathBuf::from),
        cargo_home.clone(),
        cargo_home.map(|home| home.join("registry").join("src")),
    ];
    folders
        .into_iter()
        .flatten()
        .map(|folder| format!("--remap-path-prefix={}=", folder.display()))
        .collect()
}

fn cargo_build(shell: &Shell, module: &Module) -> Result<Vec<u8>> {
    let mut cargo = shell.command(&format!(
        "cargo rustc --release --locked --target {WASM} --package {}",
        module.package
    ));
    // Cargo adds these to the flags of .cargo/config.toml, where RUSTFLAGS would replace them.
    let flags = serde_json::to_string(&remap_flags(shell))?;
    cargo.args(["--config", &format!("target.{WASM}.rustflags={flags}")]);
    if module.has_split_feature {
        // The splitter finds what each part uses from the relocations.
        cargo.args(["--features", "split", "--", "-Clink-arg=--emit-relocs"]);
    }
    run(cargo.envs(module.env.iter().copied()))?;
    let file = format!("{WASM}/release/{}.wasm", module.package.replace('-', "_"));
    Ok(fs::read(shell.target_dir().join(file))?)
}

fn has_split_points(wasm: &[u8]) -> Result<bool> {
    for payload in Parser::new(0).parse_all(wasm) {
        if let Payload::ImportSection(imports) = payload? {
            for import in imports.into_imports() {
                if import?.name.starts_with("__wasm_split") {
                    return Ok(true);
                }
            }
        }
    }
    Ok(false)
}

/// Writes the main module to `main`, and the finished parts and their script to `out`.
fn split(shell: &Shell, module: &Module, wasm: &[u8], main: &Path, out: &Path) -> Result<()> {
    let work = main.parent().context("no folder")?;
    let parts_import = format!("./{PARTS_SCRIPT}");
    let bindings_import = format!("./{}", module.bindings);
    let mut options = wasm_split_cli_support::Options::new(wasm);
    options.output_dir = work;
    options.main_out_path = main;
    options.link_name = &parts_import;
    options.main_module = &bindings_import;
    let split = wasm_split_cli_support::transform(options)
        .map_err(|cause| anyhow!("could not split the wasm: {cause:#}"))?;

    for part in &split.split_modules {
        optimize::part(shell, part, &out.join(part.strip_prefix(work)?))?;
    }
    let fetch = fs::read_to_string(shell.root.join("www/element/fetch-part.js"))?;
    let loader = script::without_exports(&fetch)? + &fs::read_to_string(work.join(PARTS_SCRIPT))?;
    Ok(fs::write(out.join(PARTS_SCRIPT), script::minify(&loader)?)?)
}
