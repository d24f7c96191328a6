//! Finds or installs the browsers that the tests drive.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::shell::{Shell, announce, run};

const CHROMIUM_NAMES: [&str; 4] = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const WEBKIT_PROGRAMS: [&str; 3] = ["WebKitWebDriver", "xvfb-run", "xauth"];

/// Gives the system's Chromium, or none when Playwright's own is to be used.
pub(crate) fn provide(shell: &Shell) -> Result<Option<PathBuf>> {
    let chromium = || {
        std::env::var_os("CHROMIUM")
            .map(PathBuf::from)
            .or_else(|| CHROMIUM_NAMES.iter().find_map(|name| shell.find(name)))
    };
    let has_webkit = || WEBKIT_PROGRAMS.iter().all(|program| shell.find(program).is_some());
    if chromium().is_none() {
        install_with_apt(shell, "chromium");
    }
    if !has_webkit() {
        install_with_apt(shell, "webkit2gtk-driver xvfb xauth");
    }
    for (browser, found) in [("chromium", chromium().is_some()), ("webkit", has_webkit())] {
        if !found {
            announce(&format!("Checking Playwright's own {browser}"));
            shell
                .run(&format!("npx playwright install {browser}"))
                .with_context(|| format!("the tests need {browser}"))?;
        }
    }
    Ok(chromium())
}

/// Does nothing where there is no apt. A failure is reported and left to the next way of installing.
fn install_with_apt(shell: &Shell, packages: &str) {
    if shell.find("apt-get").is_none() {
        return;
    }
    announce(&format!("Installing {packages} with apt-get"));
    let sudo = if shell.output("id -u").as_deref() == Some("0") { "" } else { "sudo" };
    let apt = |task: &str| {
        run(shell.command(&format!("{sudo} apt-get -qq {task}")).env("DEBIAN_FRONTEND", "noninteractive"))
    };
    if let Err(error) = apt("update").and_then(|()| apt(&format!("install -y {packages}"))) {
        eprintln!("{error:#}");
    }
}
