//! The publisher's files, which `site.js` has fetched.

use js_sys::Error;
use splatter_core::Game;
use splatter_site::{FILE, GameList, Site, SiteError};
use splatter_ui::{Loader, read_games};
use wasm_bindgen::prelude::*;
use web_sys::{Document, HtmlElement};

use crate::script::member;

pub(crate) fn to_js(error: &SiteError) -> JsValue {
    Error::new(&error.to_string()).into()
}

fn content(files: &JsValue, address: &str) -> Result<String, String> {
    let file = member(files, address);
    let cause = || {
        member(&file, "error")
            .as_string()
            .unwrap_or("it was not fetched".into())
    };
    member(&file, "content").as_string().ok_or_else(cause)
}

/// The site, with its images as `data:` addresses, and its games.
pub(crate) async fn read(
    files: &JsValue,
    loader: &dyn Loader,
) -> Result<(Site, Vec<Game>), SiteError> {
    let text = content(files, FILE).map_err(|cause| SiteError::new(FILE, cause))?;
    let languages: Vec<&str> = loader.locales().iter().map(|locale| locale.tag).collect();
    let mut site = Site::read(&text, &languages)?;
    for address in [&mut site.icon, &mut site.logo].into_iter().flatten() {
        let image = content(files, address).map_err(|cause| SiteError::new(address, cause))?;
        if !image.starts_with("data:image/") {
            return Err(SiteError::new(
                address,
                "the server does not give it as an image",
            ));
        }
        *address = image;
    }
    let list = GameList::parse(&site.games, |address| content(files, address))?;
    let games = read_games(&list, FILE, loader).await?;
    Ok((site, games))
}

/// Gives the page the site's name, icon and colours.
pub(crate) fn apply_branding(document: &Document, site: &Site) -> Result<(), JsValue> {
    if let Some(name) = &site.name {
        document.set_title(name);
    }
    if let Some((link, icon)) = document
        .query_selector("link[rel=icon]")?
        .zip(site.icon.as_ref())
    {
        link.remove_attribute("type")?;
        link.set_attribute("href", icon)?;
    }
    if let Some(root) = document.document_element() {
        let style = root.unchecked_into::<HtmlElement>().style();
        for (name, color) in site.colors.properties() {
            style.set_property(name, &color.to_string())?;
        }
    }
    Ok(())
}
