//! Packs files into a zip. Only [`archive`] reaches the writer, so it can be a download of its own.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// [`archive`].
pub type Archiver = fn(&[(String, Vec<u8>)]) -> Option<Vec<u8>>;

/// A zip of files, each with its path. They are stored as they are, since deflating megabytes would freeze the page.
pub fn archive(files: &[(String, Vec<u8>)]) -> Option<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (path, bytes) in files {
        zip.start_file(path, options).ok()?;
        zip.write_all(bytes).ok()?;
    }
    Some(zip.finish().ok()?.into_inner())
}
