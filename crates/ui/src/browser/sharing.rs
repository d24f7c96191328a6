//! The clipboard and the share sheet. On plain http there is neither.

use js_sys::{Array, Reflect};
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, ShareData};

fn navigator_has(member: &str) -> bool {
    Reflect::get(&window().navigator(), &member.into()).is_ok_and(|found| !found.is_undefined())
}

/// Whether there is a clipboard.
pub fn can_copy() -> bool {
    navigator_has("clipboard")
}

/// Whether there is a share sheet.
pub fn can_share() -> bool {
    navigator_has("share")
}

/// Call it during a tap. The future says whether it worked.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let copying = JsFuture::from(window().navigator().clipboard().write_text(text));
    async { copying.await.is_ok() }
}

/// Call it during a tap. The future says whether the sheet opened, even if the user then closed it.
pub fn share(title: &str, address: &str) -> impl Future<Output = bool> + use<> {
    let data = ShareData::new();
    data.set_title(title);
    data.set_url(address);
    open_sheet(&data)
}

fn file_data(file: &File) -> ShareData {
    let data = ShareData::new();
    data.set_files(&Array::of1(file));
    data
}

/// Whether there is a share sheet that takes this file.
pub fn can_share_file(file: &File) -> bool {
    navigator_has("canShare") && window().navigator().can_share_with_data(&file_data(file))
}

/// Like [`share`], for a file.
pub fn share_file(file: &File) -> impl Future<Output = bool> + use<> {
    open_sheet(&file_data(file))
}

fn open_sheet(data: &ShareData) -> impl Future<Output = bool> + use<> {
    let sharing = JsFuture::from(window().navigator().share_with_data(data));
    async {
        match sharing.await {
            Ok(_) => true,
            Err(error) => error.unchecked_into::<js_sys::Error>().name() == "AbortError",
        }
    }
}
