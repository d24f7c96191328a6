//! Every check, the quick ones first.

use std::fs;

use anyhow::Result;

use crate::files::{copy_into, recreate_folder};
use crate::shell::{Shell, announce, run};
use crate::tools::WASM;
use crate::{app, browsers, build, compile, tools};

/// The one message of the third language that is not a copy. It needs three plural forms.
const POLISH_ROLL: &str = "ui.roll = Rzut: {count} {count|one=kostka|few=kostki|other=kostek}";

pub(crate) fn all(shell: &mut Shell) -> Result<()> {
    tools::for_testing(shell)?;
    let has_actionlint = tools::actionlint(shell);
    let browsers = browsers::all(shell)?;
    let step = |title: &str, line: &str| {
        announce(title);
        shell.run(line)
    };
    let browser_crates = "-p splatter-core -p splatter-js -p splatter-app -p splatter-element";

    step("rustfmt", "cargo fmt --all --check")?;
    step(
        "Biome, on all JavaScript, CSS and JSON",
        "npx biome ci --error-on-warnings",
    )?;
    step(
        "clippy, native",
        "cargo clippy --locked --workspace --all-targets --features splatter-fuzz/libfuzzer -- -D warnings",
    )?;
    step(
        "clippy, wasm32",
        &format!(
            "cargo clippy --locked --target {WASM} {browser_crates} --all-features -- -D warnings"
        ),
    )?;
    step(
        "clippy, the core without its features",
        "cargo clippy --locked -p splatter-core --no-default-features -- -D warnings",
    )?;
    step(
        "The no_std proof",
        &format!("cargo clippy --locked --target {WASM} -p no-std-proof -- -D warnings"),
    )?;
    step("Rust tests", "cargo test --locked --workspace")?;
    // A workspace's tests get every feature that any member asks for.
    step(
        "The core's released API, without its features",
        "cargo test --locked -p frozen-client --no-default-features",
    )?;
    for features in ["", "--features lazy-mechanisms"] {
        step(
            "The core's games, loaded one pack at a time",
            &format!(
                "cargo test --locked -p splatter-core --no-default-features {features} --test packs"
            ),
        )?;
    }
    step(
        "The core as a package",
        "cargo package --locked --allow-dirty --package splatter-core",
    )?;
    if has_actionlint {
        step("actionlint", "actionlint .github/workflows/pages.yml")?;
    }
    build::dist(shell)?;
    build_next_version(shell)?;
    announce("Building the app with Trunk, as `trunk serve` does");
    build_with_trunk(shell)?;
    step("tsc, on the JavaScript that ships", "npx tsc")?;
    shell.run("npx tsc --project tsconfig.worker.json")?;

    announce("Engine and browser tests, against dist/");
    run(shell.command("npx playwright test").envs(browsers))
}

/// A second real version, for the tests to update to. It has a third language, which is added by data alone.
fn build_next_version(shell: &Shell) -> Result<()> {
    announce("Building a second version of the app, with a third language");
    let locales = shell.root.join("target/next-locales");
    recreate_folder(&locales)?;
    copy_into(&shell.root.join("crates/i18n/locales"), &locales)?;
    copy_into(&locales.join("fr"), &locales.join("pl"))?;
    let index = locales.join("index.txt");
    fs::write(&index, fs::read_to_string(&index)? + "pl = Polski\n")?;
    let roller = locales.join("pl/roller.txt");
    let french = fs::read_to_string(&roller)?;
    let polish = french.lines().map(|line| {
        if line.starts_with("ui.roll =") {
            POLISH_ROLL
        } else {
            line
        }
    });
    fs::write(&roller, polish.collect::<Vec<_>>().join("\n"))?;

    let out = shell.root.join("target/next-version");
    recreate_folder(&out)?;
    let locales = locales.to_string_lossy();
    app::build(
        shell,
        &out,
        &[("SPLATTER_BUILD", "next"), ("SPLATTER_LOCALES", &locales)],
    )
}

fn build_with_trunk(shell: &Shell) -> Result<()> {
    let mut trunk = shell.command("trunk build --release --locked");
    // Trunk reads NO_COLOR as a flag of its own, and refuses the usual value of 1.
    trunk.env_remove("NO_COLOR");
    // The same flags let it reuse the release's dependencies. Cargo splits this variable at spaces.
    let flags = compile::remap_flags(shell);
    if !flags.concat().contains(char::is_whitespace) {
        let variable = "CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS";
        trunk.env(variable, flags.join(" "));
    }
    run(&mut trunk)
}
