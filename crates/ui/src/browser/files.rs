//! Files that the user saves and picks.

use std::time::Duration;

use js_sys::{Array, Date, Promise};
use leptos::prelude::{document, set_timeout};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, FileReader, HtmlElement, Url};

/// Safari reads a download's address only after its own prompt has been answered.
const DOWNLOAD_LIFETIME: Duration = Duration::from_secs(60);

/// A kind of text file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// JSON.
    Json,
    /// Comma-separated values.
    Csv,
}

/// Saves text as a file, whose name ends in today's date.
pub fn download(name: &str, kind: FileKind, text: &str) -> Result<(), JsValue> {
    let (media_type, extension) = match kind {
        FileKind::Json => ("application/json", "json"),
        FileKind::Csv => ("text/csv", "csv"),
    };
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    save(&blob, &dated_name(name, extension))
}

/// Saves a file under its own name.
pub fn download_file(file: &File) -> Result<(), JsValue> {
    save(file, &file.name())
}

pub(crate) fn dated_name(name: &str, extension: &str) -> String {
    let today = Date::new_0();
    format!(
        "{name}-{}-{:02}-{:02}.{extension}",
        today.get_full_year(),
        today.get_month() + 1,
        today.get_date()
    )
}

fn save(blob: &Blob, name: &str) -> Result<(), JsValue> {
    let address = Url::create_object_url_with_blob(blob)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &address)?;
    link.set_attribute("download", name)?;
    link.click();

    let release = move || {
        let _ = Url::revoke_object_url(&address);
    };
    set_timeout(release, DOWNLOAD_LIFETIME);
    Ok(())
}

/// A file's text. Unlike `Blob.text`, a `FileReader` heeds a byte order mark, and so reads Notepad's UTF-16.
pub async fn read_text(file: &File) -> Option<String> {
    let reader = FileReader::new().ok()?;
    let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(file).ok()?;
    JsFuture::from(ended).await.ok()?;
    reader.result().ok()?.as_string()
}
