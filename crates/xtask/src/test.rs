//! Every check, the quick ones first.

use anyhow::Result;

use crate::files::recreate_folder;
use crate::shell::{Shell, announce, run};
use crate::tools::WASM;
use crate::{app, browsers, build, compile, tools};

pub(crate) fn all(shell: &mut Shell) -> Result<()> {
    tools::for_testing(shell)?;
    let has_actionlint = tools::actionlint(shell);
    let browsers = browsers::all(shell)?;
    let step = |title: &str, line: &str| {
        announce(title);
        shell.run(line)
    };
    let browser_crates =
        "-p splatter-core -p splatter-js -p splatter-ui -p splatter-app -p splatter-element";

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
    step(
        "The core as a package",
        "cargo package --locked --allow-dirty --package splatter-core",
    )?;
    if has_actionlint {
        step("actionlint", "actionlint .github/workflows/pages.yml")?;
    }
    build::dist(shell)?;
    announce("Building a second version of the app, for the tests to update to");
    let next_version = shell.root.join("target/next-version");
    recreate_folder(&next_version)?;
    app::build(shell, &next_version, Some("next"))?;
    announce("Building the app with Trunk, as `trunk serve` does");
    build_with_trunk(shell)?;
    step("tsc, on the JavaScript that ships", "npx tsc")?;
    shell.run("npx tsc --project tsconfig.worker.json")?;

    announce("Engine and browser tests, against dist/");
    run(shell.command("npx playwright test").envs(browsers))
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
