//! Gathers an app's files, and saves them as a zip.

use futures::future::try_join_all;
use js_sys::{Array, Uint8Array};
use leptos::prelude::window;
use splatter_core::{Game, Phrase};
use splatter_design::publish::{Icons, Publication, Worker};
use splatter_i18n::msg;
use splatter_ui::browser::download_file;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, RequestInit, Response};

use crate::handle::Workshop;

/// One of the running app's files, as the server has it now. The service worker may have an older version's.
async fn fetch(path: &str, integrity: &str) -> Result<Vec<u8>, Phrase> {
    let bytes = async {
        let options = RequestInit::new();
        options.set_integrity(integrity);
        options.set_cache(web_sys::RequestCache::NoCache);
        let response = window().fetch_with_str_and_init(&format!("{path}?fresh"), &options);
        let response: Response = JsFuture::from(response).await.ok()?.unchecked_into();
        let body = response
            .array_buffer()
            .ok()
            .filter(|_| response.status() == 200)?;
        Some(Uint8Array::new(&JsFuture::from(body).await.ok()?).to_vec())
    };
    bytes
        .await
        .ok_or_else(|| msg!("ws.app-not-fetched", file = path.to_owned()))
}

/// Says why, if it cannot.
pub(super) async fn download_app(
    workshop: Workshop,
    app: &Publication,
    games: &[Game],
    icons: &Icons,
) -> Result<(), Phrase> {
    let not_a_release = || msg!("ws.app-not-a-release");
    let worker = Worker::read(&String::from_utf8_lossy(&fetch("sw.js", "").await?))
        .ok_or_else(not_a_release)?;
    let page = fetch("./", "").await?;
    let mut files = app
        .own_files(games, icons, &worker, &String::from_utf8_lossy(&page))
        .ok_or_else(not_a_release)?;
    let shared = worker.shared_files().map(async |(path, integrity)| {
        Ok::<_, Phrase>((path.clone(), fetch(path, integrity).await?))
    });
    files.extend(try_join_all(shared).await?);

    let archive = (workshop.parts.archiver)()
        .await
        .map_err(|_| msg!("ui.not-loaded"))?;
    let save = |zip: Vec<u8>| {
        let bytes = Array::of1(&Uint8Array::from(&zip[..]));
        download_file(&File::new_with_u8_array_sequence(&bytes, &format!("{}.zip", app.id())).ok()?)
            .ok()
    };
    archive(&files)
        .and_then(save)
        .ok_or_else(|| msg!("ui.not-exported"))
}
