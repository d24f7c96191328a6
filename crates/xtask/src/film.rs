//! Films a throw for the README.

use anyhow::Result;

use crate::shell::{Shell, announce, run};
use crate::{browsers, build, tools};

pub(crate) fn film(shell: &mut Shell) -> Result<()> {
    tools::node(shell)?;
    let chromium = browsers::chromium(shell)?;
    build::products(shell, &[build::Product::App])?;

    announce("Filming docs/throw.gif");
    run(shell
        .command("node tests/film/run.js")
        .envs(chromium.map(|path| ("CHROMIUM", path))))
}
