//! Finds or installs the browsers that the tests drive.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::shell::{Shell, announce, run};
use crate::tools;

const CHROMIUM_NAMES: [&str; 4] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
];
const WEBKIT_PROGRAMS: [&str; 3] = ["WebKitWebDriver", "xvfb-run", "xauth"];

/// The environment variables that tell the tests where the browsers are. One left out means Playwright's own.
pub(crate) fn all(shell: &mut Shell) -> Result<Vec<(&'static str, PathBuf)>> {
    let has_webkit = |shell: &Shell| {
        WEBKIT_PROGRAMS
            .iter()
            .all(|program| shell.find(program).is_some())
    };
    if !has_webkit(shell) {
        install_with_apt(shell, "webkit2gtk-driver xvfb xauth");
    }
    if !has_webkit(shell) {
        install_with_playwright(shell, "webkit")?;
    }
    let found = [("CHROMIUM", chromium(shell)?), ("FIREFOX", firefox(shell)?)];
    Ok(found
        .into_iter()
        .filter_map(|(name, path)| Some((name, path?)))
        .collect())
}

fn find(shell: &Shell, variable: &str, names: &[&str]) -> Option<PathBuf> {
    std::env::var_os(variable)
        .map(PathBuf::from)
        .or_else(|| names.iter().find_map(|name| shell.find(name)))
}

pub(crate) fn chromium(shell: &Shell) -> Result<Option<PathBuf>> {
    let found = || find(shell, "CHROMIUM", &CHROMIUM_NAMES);
    if found().is_none() {
        install_with_apt(shell, "chromium");
    }
    found().map_or_else(
        || install_with_playwright(shell, "chromium").map(|()| None),
        |path| Ok(Some(path)),
    )
}

fn firefox(shell: &mut Shell) -> Result<Option<PathBuf>> {
    let found = |shell: &Shell| find(shell, "FIREFOX", &["firefox", "firefox-esr"]);
    match tools::ensure_installed(
        shell,
        "firefox",
        &|shell| found(shell).is_some(),
        Some("firefox"),
        None,
    ) {
        Ok(()) => Ok(found(shell)),
        Err(_) => install_with_playwright(shell, "firefox").map(|()| None),
    }
}

fn install_with_playwright(shell: &Shell, browser: &str) -> Result<()> {
    announce(&format!("Checking Playwright's own {browser}"));
    shell
        .run(&format!("npx playwright install {browser}"))
        .with_context(|| format!("the tests need {browser}"))
}

/// Does nothing where there is no apt. A failure is reported and left to the next way of installing.
fn install_with_apt(shell: &Shell, packages: &str) {
    if shell.find("apt-get").is_none() {
        return;
    }
    announce(&format!("Installing {packages} with apt-get"));
    let sudo = if shell.output("id -u").as_deref() == Some("0") {
        ""
    } else {
        "sudo"
    };
    let apt = |task: &str| {
        run(shell
            .command(&format!("{sudo} apt-get -qq {task}"))
            .env("DEBIAN_FRONTEND", "noninteractive"))
    };
    if let Err(error) = apt("update").and_then(|()| apt(&format!("install -y {packages}"))) {
        eprintln!("{error:#}");
    }
}
