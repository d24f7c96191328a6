//! Finds or installs the tools. What is on `PATH` or in the cache is used as it is.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::shell::{Shell, announce, run};

pub(crate) const WASM: &str = "wasm32-unknown-unknown";
const CONDA_RUST: &str = "1.96.0";
const TRUNK: &str = "0.21.14";
const BINARYEN: &str = "121";
const OLDEST_BINARYEN: u32 = 116;
const OLDEST_NODE: [u32; 2] = [20, 19];

pub(crate) fn for_building(shell: &mut Shell) -> Result<()> {
    announce(&format!(
        "Checking the build tools (cache: {})",
        shell.cache.display()
    ));
    rust_for_wasm(shell)?;

    let has_wasm_opt =
        |shell: &Shell| version(shell, "wasm-opt").is_some_and(|found| found[0] >= OLDEST_BINARYEN);
    ensure_installed(
        shell,
        "wasm-opt",
        &has_wasm_opt,
        Some(&format!("binaryen={BINARYEN}")),
        Some("wasm-opt --locked"),
    )
}

/// Trunk runs wasm-bindgen as a program, which must have exactly the crate's version.
fn wasm_bindgen_for_trunk(shell: &mut Shell) -> Result<()> {
    let wanted = locked_version(
        &fs::read_to_string(shell.root.join("Cargo.lock"))?,
        "wasm-bindgen",
    )?;
    let matches = |shell: &Shell| version(shell, "wasm-bindgen") == parse_version(&wanted);
    // It runs once, so optimizing it would cost more time than it saves. `--locked` is left out
    // because its lock file names a crate that is no longer available.
    let install = format!("wasm-bindgen-cli --version {wanted} --bin wasm-bindgen --debug");
    ensure_installed(
        shell,
        &format!("wasm-bindgen-{wanted}"),
        &matches,
        None,
        Some(&install),
    )
}

pub(crate) fn for_testing(shell: &mut Shell) -> Result<()> {
    announce("Checking the test tools");
    for (component, probe) in [
        ("rustfmt", "cargo fmt --version"),
        ("clippy", "cargo clippy --version"),
    ] {
        if shell.output(probe).is_none() {
            shell
                .run(&format!("rustup component add {component}"))
                .with_context(|| format!("install {component}"))?;
        }
    }
    let has_trunk =
        |shell: &Shell| version(shell, "trunk").is_some_and(|found| found[..] >= [0, 21][..]);
    ensure_installed(
        shell,
        "trunk",
        &has_trunk,
        Some(&format!("trunk={TRUNK}")),
        Some(&format!("trunk --version {TRUNK} --locked")),
    )?;
    wasm_bindgen_for_trunk(shell)?;

    node(shell)
}

/// Node, and the npm packages that the tests and the benchmark share.
pub(crate) fn node(shell: &mut Shell) -> Result<()> {
    let has_node = |shell: &Shell| {
        version(shell, "node").is_some_and(|found| found[..] >= OLDEST_NODE[..])
            && shell.find("npm").is_some()
    };
    ensure_installed(shell, "node", &has_node, Some("nodejs>=20.19"), None)?;

    npm_packages(shell, ".")
}

pub(crate) fn npm_packages(shell: &Shell, folder: &str) -> Result<()> {
    let folder = shell.root.join(folder);
    let lock = fs::read(folder.join("package-lock.json"))?;
    let installed = folder.join("node_modules/.installed-lock.json");
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        announce("Installing the npm packages");
        run(shell.command("npm ci --ignore-scripts").current_dir(folder))?;
        fs::write(installed, lock)?;
    }
    Ok(())
}

/// Whether actionlint is available. Cargo cannot install it, so its absence is only a warning.
pub(crate) fn actionlint(shell: &mut Shell) -> bool {
    let installed = ensure_installed(
        shell,
        "actionlint",
        &|shell| shell.find("actionlint").is_some(),
        Some("actionlint"),
        None,
    );
    installed
        .inspect_err(|error| eprintln!("The GitHub workflow will not be checked: {error}"))
        .is_ok()
}

fn rust_for_wasm(shell: &mut Shell) -> Result<()> {
    let has_target = |shell: &Shell| {
        shell
            .output(&format!("rustc --print target-libdir --target {WASM}"))
            .is_some_and(|folder| Path::new(&folder).is_dir())
    };
    let name = format!("rust-{CONDA_RUST}");
    if !has_target(shell) && !shell.cache.join(&name).is_dir() && shell.find("rustup").is_some() {
        announce("Adding Rust's wasm target with rustup");
        if shell.run(&format!("rustup target add {WASM}")).is_err() {
            eprintln!("rustup could not add it, so a Rust that has it will go into the cache.");
        }
    }
    ensure_installed(
        shell,
        &name,
        &has_target,
        Some(&format!("rust={CONDA_RUST} rust-std-{WASM}={CONDA_RUST}")),
        None,
    )
    .with_context(|| {
        format!("Rust needs its wasm target: install rustup and run `rustup target add {WASM}`")
    })
}

/// Tries `PATH`, the cache, conda-forge and `cargo install` in turn, until `works` returns true.
/// Compiling comes last because it takes minutes.
pub(crate) fn ensure_installed(
    shell: &mut Shell,
    name: &str,
    works: &dyn Fn(&Shell) -> bool,
    conda: Option<&str>,
    cargo: Option<&str>,
) -> Result<()> {
    if works(shell) {
        return Ok(());
    }
    let prefix = shell.cache.join(name);
    shell.prepend_to_path(&prefix);
    if works(shell) {
        return Ok(());
    }
    if let Some(packages) = conda.filter(|_| shell.find("micromamba").is_some()) {
        announce(&format!("Installing {name} from conda-forge"));
        if prefix.exists() {
            fs::remove_dir_all(&prefix).context("could not clear an unfinished installation")?;
        }
        let mut create = shell.command(&format!(
            "micromamba create --yes --quiet --override-channels -c conda-forge {packages}"
        ));
        if run(create.arg("--prefix").arg(&prefix)).is_ok() && works(shell) {
            return Ok(());
        }
    }
    let Some(package) = cargo else {
        bail!("{name} is missing or too old. Install it, or install micromamba and run this again")
    };
    announce(&format!(
        "Compiling {name} with cargo install. This takes a few minutes, once"
    ));
    run(shell
        .command(&format!("cargo install --force {package}"))
        .arg("--root")
        .arg(&prefix))?;
    ensure!(
        works(shell),
        "{name} was installed in {} but does not run",
        prefix.display()
    );
    Ok(())
}

fn version(shell: &Shell, program: &str) -> Option<Vec<u32>> {
    parse_version(&shell.output(&format!("{program} --version"))?)
}

/// The first dotted number in `text`.
fn parse_version(text: &str) -> Option<Vec<u32>> {
    let mut runs = text.split(|c: char| !c.is_ascii_digit() && c != '.');
    runs.find(|run| !run.is_empty())?
        .split('.')
        .map(|part| part.parse().ok())
        .collect()
}

fn locked_version(lock: &str, package: &str) -> Result<String> {
    let mut lines = lock
        .lines()
        .skip_while(|line| *line != format!("name = \"{package}\""));
    let version = lines.nth(1).and_then(|line| line.split('"').nth(1));
    version
        .map(String::from)
        .with_context(|| format!("Cargo.lock has no {package}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_read_as_each_tool_prints_them() {
        assert_eq!(parse_version("v20.20.2"), Some(vec![20, 20, 2]));
        assert_eq!(
            parse_version("wasm-opt version 121 (version_121)"),
            Some(vec![121])
        );
        assert_eq!(parse_version("trunk 0.21.14"), Some(vec![0, 21, 14]));
        assert_eq!(parse_version("not found"), None);
    }

    #[test]
    fn a_locked_version_is_that_of_the_whole_name() {
        let lock = "name = \"wasm-bindgen-futures\"\r\nversion = \"0.4.1\"\r\nname = \"wasm-bindgen\"\r\nversion = \"0.2.9\"\r\n";
        assert_eq!(locked_version(lock, "wasm-bindgen").unwrap(), "0.2.9");
        assert!(locked_version(lock, "leptos").is_err());
    }
}
