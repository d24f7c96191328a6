//! Builds the app: its wasm in parts, a folder for this version, and a service worker that lists
//! every file.
//!
//! Trunk builds the same crate and page for development, but cannot split a wasm module.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::compile::{Module, PARTS_SCRIPT, compile};
use crate::files::{copy_into, fingerprint, list_files, recreate_folder};
use crate::script;
use crate::shell::Shell;

/// Writes the app to `out`, in place of any earlier version. The compiler also gets the variables in `env`.
pub(crate) fn build(shell: &Shell, out: &Path, env: &[(&str, &str)]) -> Result<()> {
    let www = shell.root.join("www/app");
    // The fingerprint and the worker's list must cover the app alone, and `out` may hold more.
    let staging = shell.root.join("target/app");
    let code = staging.join("app/unnamed");
    recreate_folder(&staging)?;
    copy_into(&www.join("static"), &staging)?;
    let module = Module {
        package: "splatter-app",
        name: "app",
        bindings: "app.js",
        has_split_feature: true,
        env,
    };
    compile(shell, &module, &code)?;
    script::minify_into(&www.join("scripts"), &code)?;

    // The code's folder is named after everything in the app, so two versions can never mix.
    let page = fs::read_to_string(shell.root.join("index.html"))?;
    let worker = fs::read_to_string(www.join("sw.js"))?;
    let folder = format!("app/{}/", fingerprint(&staging, &[&page, &worker])?);
    let page = release_page(&page, &folder, code.join(PARTS_SCRIPT).exists())?;
    fs::rename(&code, staging.join(&folder))?;

    let version = json!({ "folder": folder, "files": files_to_cache(&staging, &folder)? });
    fs::write(
        staging.join("sw.js"),
        format!("self.version = {version};\n{worker}"),
    )?;
    fs::write(staging.join("index.html"), &page)?;
    fs::write(staging.join("workshop.html"), &page)?;

    recreate_folder(&out.join("app"))?;
    copy_into(&staging, out)
}

/// Each file's path, with the hash that the service worker checks it against.
fn files_to_cache(app: &Path, code_folder: &str) -> Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for file in list_files(app)? {
        let path = file.strip_prefix(app)?.to_string_lossy().replace('\\', "/");
        // Hosts may recompress an image, so only code has a hash.
        let integrity = if path.starts_with(code_folder) {
            let hash = Sha256::digest(fs::read(&file)?);
            format!("sha256-{}", STANDARD.encode(hash))
        } else {
            String::new()
        };
        files.push((path, integrity));
    }
    Ok(files)
}

/// `index.html` without Trunk's lines, and with the script that `Trunk.toml` would add.
fn release_page(page: &str, folder: &str, has_parts: bool) -> Result<String> {
    let lines: Vec<&str> = page
        .lines()
        .filter(|line| !line.contains("<link data-trunk"))
        .collect();
    let page = lines.join("\n");
    let (head, rest) = page
        .split_once("</head>")
        .context("index.html has no </head>")?;

    let mut tags = format!(
        "<link rel=\"preload\" href=\"{folder}app_bg.wasm\" as=\"fetch\" type=\"application/wasm\" crossorigin>\n\
         <script type=\"module\" src=\"{folder}boot.js\" data-bindings=\"{folder}app.js\" \
         data-wasm=\"{folder}app_bg.wasm\" data-worker=\"sw.js\"></script>\n"
    );
    let parts = has_parts.then_some(PARTS_SCRIPT);
    for script in ["installer.js", "site.js", "app.js"]
        .into_iter()
        .chain(parts)
    {
        tags += &format!("<link rel=\"modulepreload\" href=\"{folder}{script}\">\n");
    }
    Ok(format!("{head}{tags}</head>{rest}"))
}
