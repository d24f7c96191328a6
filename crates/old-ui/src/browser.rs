//! Files, the clipboard, the share sheet and dates, as the browser has them.

use js_sys::{Array, Date, JSON, Promise, Reflect};
use leptos::prelude::{document, event_target, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, Event, File, FileReader, HtmlElement, HtmlInputElement, ShareData, Url,
};

use crate::view::{View, el};

/// Safari reads a download's address only after its own prompt has been answered.
const DOWNLOAD_MS: u64 = 60_000;

/// Whether `navigator` has this member. On plain http it has neither `clipboard` nor `share`.
pub(crate) fn offers(member: &str) -> bool {
    Reflect::get(&window().navigator(), &member.into()).is_ok_and(|found| !found.is_undefined())
}

/// Call it during a tap. The future says whether it worked.
pub(crate) fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let copying = JsFuture::from(window().navigator().clipboard().write_text(text));
    async { copying.await.is_ok() }
}

/// Call it during a tap. The future says whether the sheet opened, even if the user then closed it.
pub(crate) fn share(title: &str, address: &str) -> impl Future<Output = bool> + use<> {
    let data = ShareData::new();
    data.set_title(title);
    data.set_url(address);
    let sharing = JsFuture::from(window().navigator().share_with_data(&data));
    async {
        sharing
            .await
            .err()
            .is_none_or(|error| error.unchecked_into::<js_sys::Error>().name() == "AbortError")
    }
}

/// Saves text as `NAME-2026-12-25.KIND`, where the kind is `json` or `csv`.
pub(crate) fn download(name: &str, kind: &str, text: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(if kind == "csv" {
        "text/csv"
    } else {
        "application/json"
    });
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let (address, today) = (Url::create_object_url_with_blob(&blob)?, Date::new_0());
    let day = format!(
        "{}-{:02}-{:02}",
        today.get_full_year(),
        today.get_month() + 1,
        today.get_date()
    );
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &address)?;
    link.set_attribute("download", &format!("{name}-{day}.{kind}"))?;
    link.click();
    let release = move || drop(Url::revoke_object_url(&address));
    leptos::prelude::set_timeout(release, std::time::Duration::from_millis(DOWNLOAD_MS));
    Ok(())
}

/// Unlike `Blob.text`, a `FileReader` heeds a byte order mark, and so reads Notepad's UTF-16.
pub(crate) async fn text_of(file: &File) -> Option<String> {
    let reader = FileReader::new().ok()?;
    let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(file).ok()?;
    JsFuture::from(ended).await.ok()?;
    reader.result().ok()?.as_string()
}

/// A moment in the reader's own time, as `language` writes it.
pub(crate) fn date(time: f64, language: &str, with_hour: bool) -> String {
    let style = if with_hour {
        r#"{"dateStyle":"medium","timeStyle":"short"}"#
    } else {
        r#"{"dateStyle":"long"}"#
    };
    // The browser's own tag also knows the region, and so whether the day or the month comes first.
    let own = window()
        .navigator()
        .language()
        .filter(|tag| tag.starts_with(language) && !tag.contains('@'));
    let options = JSON::parse(style).unwrap_or_default();
    Date::new(&time.into())
        .to_locale_string(own.as_deref().unwrap_or(language), &options)
        .into()
}

pub(crate) const JSON_FILES: &str = ".json,.txt,application/json";

/// A button that asks for a file of the kinds that it `accepts`.
pub(crate) fn file_picker(label: &str, accepts: &str, take: impl Fn(File) + 'static) -> View {
    let pick = move |event: &Event| {
        let input = event_target::<HtmlInputElement>(event);
        input
            .files()
            .and_then(|files| files.get(0))
            .into_iter()
            .for_each(&take);
        // Or picking the same file again would be no change.
        input.set_value("");
    };
    let input = el("input", "unseen")
        .attr("type", "file")
        .attr("accept", accepts)
        .on("change", pick);
    el("label", "chip picker").text(label).child(input)
}
