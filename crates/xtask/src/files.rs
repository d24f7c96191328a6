//! Folders and files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

pub(crate) fn replace(text: &str, mark: &str, with: &str) -> Result<String> {
    ensure!(
        text.contains(mark),
        "a file of the app has lost its `{mark}`"
    );
    Ok(text.replacen(mark, with, 1))
}

pub(crate) fn empty(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)
            .with_context(|| format!("could not empty {}", folder.display()))?;
    }
    Ok(fs::create_dir_all(folder)?)
}

/// Every file under `folder`, in a fixed order.
pub(crate) fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            found.extend(files(&path)?)
        } else {
            found.push(path)
        }
    }
    found.sort();
    Ok(found)
}

pub(crate) fn copy_into(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from).with_context(|| format!("could not read {}", from.display()))? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            copy_into(&entry.path(), &to.join(entry.file_name()))?;
        } else {
            fs::copy(entry.path(), to.join(entry.file_name()))?;
        }
    }
    Ok(())
}

/// A short name that changes with any file under `folder`, or with `also`.
pub(crate) fn fingerprint(folder: &Path, also: &str) -> Result<String> {
    let mut everything = Sha256::new_with_prefix(also);
    for file in files(folder)? {
        everything.update(fs::read(file)?);
    }
    Ok(format!("{:.12}", format!("{:x}", everything.finalize())))
}
