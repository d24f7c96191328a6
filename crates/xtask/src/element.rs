//! Builds `<splatter-dice>` twice: for the npm package, where a bundler must see every import, and
//! for the site, where each version has its own folder and `current.json` names the one to use.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::json;

use crate::compile::{Module, compile};
use crate::files::{copy_file, copy_into, fingerprint, recreate_folder};
use crate::script;
use crate::shell::Shell;

/// Writes the element and the pages that show it to `dist`, in place of any earlier version.
pub(crate) fn build(shell: &Shell, dist: &Path) -> Result<()> {
    let www = shell.root.join("www/element");
    let roller = dist.join("lib/roller");
    recreate_folder(&roller)?;
    let module = Module {
        package: "splatter-element",
        name: "roller",
        bindings: "bindings.js",
        has_split_feature: true,
        env: &[],
    };
    let types = compile(shell, &module, &roller)?;
    // `tsc` checks the hand-written JavaScript against these.
    copy_file(
        &types,
        &shell.root.join("target/types/roller/bindings.d.ts"),
    )?;
    script::minify_into(&www.join("roller"), &roller)?;
    fs::write(dist.join("lib/element.js"), loader(&www, "packaged.js")?)?;

    let versions = dist.join("element");
    let version = fingerprint(&roller, &[])?;
    recreate_folder(&versions)?;
    copy_into(&roller, &versions.join(&version))?;
    let current = json!({ "roller": format!("{version}/roller.js") });
    fs::write(versions.join("current.json"), format!("{current}\n"))?;
    let hosted = script::minify(&loader(&www, "hosted.js")?)?;
    fs::write(dist.join("splatter-dice.js"), hosted)?;

    copy_into(&shell.root.join("www/pages"), dist)
}

/// The element's definition as one file, which imports the roller as the module `variant` does.
fn loader(www: &Path, variant: &str) -> Result<String> {
    let definition = fs::read_to_string(www.join("splatter-dice.js"))?;
    let variant = fs::read_to_string(www.join(variant))?;
    script::inline_import(&definition, &variant).context("could not build splatter-dice.js")
}
