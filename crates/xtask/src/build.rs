//! Builds `dist/`, or one product in it.

use std::path::Path;

use anyhow::{Result, bail};

use crate::compile::{Module, compile};
use crate::files::{copy_file, copy_into, recreate_folder};
use crate::shell::{Shell, announce};
use crate::{app, element};

/// Something in `dist/` that can be rebuilt without the rest.
#[derive(Clone, Copy)]
pub(crate) enum Product {
    App,
    Engine,
    Element,
}

impl Product {
    pub(crate) fn parse(name: &str) -> Result<Product> {
        match name {
            "app" => Ok(Product::App),
            "engine" => Ok(Product::Engine),
            "element" => Ok(Product::Element),
            _ => bail!("cannot build \"{name}\": choose app, engine or element"),
        }
    }
}

/// Empties `dist/` and builds everything.
pub(crate) fn dist(shell: &Shell) -> Result<()> {
    recreate_folder(&shell.root.join("dist"))?;
    products(shell, &[Product::App, Product::Engine, Product::Element])
}

/// Builds some products, and leaves the rest of `dist/` as it is.
pub(crate) fn products(shell: &Shell, products: &[Product]) -> Result<()> {
    let dist = shell.root.join("dist");
    for product in products {
        match product {
            Product::App => {
                announce("Building the app");
                app::build(shell, &dist, &[])?;
            }
            Product::Engine => {
                announce("Building the engine");
                engine(shell, &dist.join("lib"))?;
            }
            Product::Element => {
                announce("Building the element");
                element::build(shell, &dist)?;
            }
        }
    }
    package_files(shell, &dist.join("lib"))
}

fn engine(shell: &Shell, lib: &Path) -> Result<()> {
    let module = Module {
        package: "splatter-js",
        name: "splatter",
        bindings: "bindings.js",
        has_split_feature: false,
        env: &[],
    };
    let types = compile(shell, &module, lib)?;
    // `tsc` checks the hand-written JavaScript against these.
    copy_file(&types, &shell.root.join("target/types/lib/bindings.d.ts"))
}

/// Copies the npm package's manifest, types, schema and licences.
fn package_files(shell: &Shell, lib: &Path) -> Result<()> {
    copy_into(&shell.root.join("www/lib"), lib)?;
    for licence in ["LICENSE-MIT", "LICENSE-APACHE"] {
        copy_file(&shell.root.join(licence), &lib.join(licence))?;
    }
    Ok(())
}
