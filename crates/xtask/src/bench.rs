//! Measures the product beside its peers, which come from npm and PyPI.

use anyhow::{Context, Result};

use crate::shell::{Shell, announce, run};
use crate::{browsers, build, tools};

const ICEPOOL: &str = "2.1.3";

pub(crate) fn measure(shell: &mut Shell, parts: &[&str]) -> Result<()> {
    tools::node(shell)?;
    let chromium = browsers::chromium(shell)?;
    build::dist(shell)?;

    announce("Installing the peers");
    tools::npm_packages(shell, "tests/bench")?;
    let environment = shell.cache.join(format!("icepool-{ICEPOOL}"));
    let python = environment.join(if cfg!(windows) {
        "Scripts/python.exe"
    } else {
        "bin/python"
    });
    if !python.exists() {
        run(shell.command("python3 -m venv").arg(&environment))
            .context("the benchmark needs Python 3")?;
    }
    run(std::process::Command::new(&python).args([
        "-m",
        "pip",
        "install",
        "--quiet",
        &format!("icepool=={ICEPOOL}"),
    ]))?;

    announce("Measuring");
    run(shell
        .command("node tests/bench/run.js")
        .args(parts)
        .env("PYTHON", python)
        .envs(chromium.map(|path| ("CHROMIUM", path))))
}
