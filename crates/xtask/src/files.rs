//! Lists, copies and hashes files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

/// Leaves an empty folder at this path, whatever was in it.
pub(crate) fn recreate_folder(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)
            .with_context(|| format!("could not empty {}", folder.display()))?;
    }
    Ok(fs::create_dir_all(folder)?)
}

/// Every file under `folder`, sorted.
pub(crate) fn list_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries =
        fs::read_dir(folder).with_context(|| format!("could not read {}", folder.display()))?;
    let mut found = Vec::new();
    for entry in entries {
        let path = entry?.path();
        if path.is_dir() {
            found.extend(list_files(&path)?);
        } else {
            found.push(path);
        }
    }
    found.sort();
    Ok(found)
}

/// Copies a file, and creates the folders that its new path needs.
pub(crate) fn copy_file(from: &Path, to: &Path) -> Result<()> {
    if let Some(folder) = to.parent() {
        fs::create_dir_all(folder)?;
    }
    fs::copy(from, to).with_context(|| format!("could not copy {}", from.display()))?;
    Ok(())
}

/// Copies everything in the folder `from` to the folder `to`.
pub(crate) fn copy_into(from: &Path, to: &Path) -> Result<()> {
    for file in list_files(from)? {
        copy_file(&file, &to.join(file.strip_prefix(from)?))?;
    }
    Ok(())
}

/// A short hash of every file under `folder`, and of `texts`.
pub(crate) fn fingerprint(folder: &Path, texts: &[&str]) -> Result<String> {
    let mut hasher = Sha256::new_with_prefix(texts.concat());
    for file in list_files(folder)? {
        hasher.update(fs::read(file)?);
    }
    let mut hash = format!("{:x}", hasher.finalize());
    hash.truncate(12);
    Ok(hash)
}
