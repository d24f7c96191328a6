//! Sets up, builds, serves and tests the project. Each task installs what it lacks first.

mod app;
mod bench;
mod browsers;
mod build;
mod compile;
mod element;
mod files;
mod film;
mod locations;
mod optimize;
mod panics;
mod reorder;
mod script;
mod serve;
mod shell;
mod test;
mod tools;

use anyhow::{Context, Result, bail};

use crate::build::Product;
use crate::shell::Shell;

const USAGE: &str = "\
Usage: cargo xtask <task>

  serve [--host] [--port N]   build the release app and serve it; --host serves the local network
  build                       write the release files to dist/
  build PRODUCT...            rebuild only the app, the engine or the element there
  test                        run every check and test
  bench [PART...]             measure size, speed, memory and fairness beside the peers
  film                        write the README's animation of a throw to docs/throw.gif

Missing tools go into SPLATTER_TOOLS, or else into flag-and-splatter in your cache folder.";

fn main() -> std::process::ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match run(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => std::process::ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            std::process::ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str]) -> Result<()> {
    match arguments {
        ["build"] => build::dist(&set_up()?),
        ["build", names @ ..] => {
            let products = names.iter().copied().map(Product::parse);
            let products = products.collect::<Result<Vec<_>>>()?;
            build::products(&set_up()?, &products)
        }
        ["serve", flags @ ..] => {
            let options = serve::Options::parse(flags).context(USAGE)?;
            serve::build_and_serve(&set_up()?, &options)
        }
        ["test"] => test::all(&mut set_up()?),
        ["bench", parts @ ..] => bench::measure(&mut set_up()?, parts),
        ["film"] => film::film(&mut set_up()?),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("unknown task \"{}\"\n\n{USAGE}", arguments.join(" ")),
    }
}

fn set_up() -> Result<Shell> {
    let mut shell = Shell::new()?;
    tools::for_building(&mut shell)?;
    Ok(shell)
}
