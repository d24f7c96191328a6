//! Runs programs from the project's root, with the tool cache first on `PATH`.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

pub(crate) struct Shell {
    pub(crate) root: PathBuf,
    /// Outside the checkout, so that a second clone finds the same tools.
    pub(crate) cache: PathBuf,
    path: Vec<PathBuf>,
}

pub(crate) fn announce(step: &str) {
    eprintln!("\n==> {step}");
}

impl Shell {
    pub(crate) fn new() -> Result<Shell> {
        // Read when run and not when compiled, since clones may share a target folder.
        let manifest = env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
        let root = Path::new(&manifest)
            .ancestors()
            .nth(2)
            .context("xtask is not in crates/")?
            .into();
        let folder_from_env = |name| {
            env::var_os(name)
                .filter(|value| !value.is_empty())
                .map(PathBuf::from)
        };
        let caches = folder_from_env("XDG_CACHE_HOME")
            .or_else(|| folder_from_env("LOCALAPPDATA"))
            .or_else(|| Some(folder_from_env("HOME")?.join(".cache")));
        let cache =
            folder_from_env("SPLATTER_TOOLS").or_else(|| Some(caches?.join("flag-and-splatter")));
        let cache =
            std::path::absolute(cache.context("no cache folder found; set SPLATTER_TOOLS")?)?;
        Ok(Shell {
            root,
            cache,
            path: env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect(),
        })
    }

    /// Puts the `bin` folder of an installation first on `PATH`.
    pub(crate) fn prepend_to_path(&mut self, prefix: &Path) {
        self.path.insert(0, prefix.join("bin"));
    }

    fn joined_path(&self) -> OsString {
        env::join_paths(&self.path).unwrap_or_default()
    }

    pub(crate) fn find(&self, program: &str) -> Option<PathBuf> {
        which::which_in(program, Some(self.joined_path()), &self.root).ok()
    }

    /// A command from a line that is split at spaces, so pass paths through `arg`.
    pub(crate) fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let program = words.next().unwrap_or_default();
        let mut command = Command::new(self.find(program).unwrap_or_else(|| program.into()));
        // `CARGO` names the cargo that built this program, which may not be the one that has wasm.
        command
            .args(words)
            .current_dir(&self.root)
            .env("PATH", self.joined_path())
            .env_remove("CARGO");
        command
    }

    pub(crate) fn run(&self, line: &str) -> Result<()> {
        run(&mut self.command(line))
    }

    /// What a command prints, if it can be run and succeeds.
    pub(crate) fn output(&self, line: &str) -> Option<String> {
        let output = self.command(line).stderr(Stdio::null()).output().ok()?;
        output
            .status
            .success()
            .then(|| String::from_utf8_lossy(&output.stdout).trim().into())
    }

    pub(crate) fn target_dir(&self) -> PathBuf {
        self.root
            .join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
    }
}

pub(crate) fn run(command: &mut Command) -> Result<()> {
    let program = Path::new(command.get_program())
        .file_name()
        .unwrap_or_default();
    let words: Vec<_> = [program]
        .into_iter()
        .chain(command.get_args())
        .map(OsStr::to_string_lossy)
        .collect();
    let line = words.join(" ");
    let status = command
        .status()
        .with_context(|| format!("could not run `{line}`"))?;
    ensure!(status.success(), "`{line}` failed ({status})");
    Ok(())
}
