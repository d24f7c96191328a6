//! The readers of a publisher's files.

use splatter_core::{Game, Value};
use splatter_design::publish::{Icons, Publication, Worker};
use splatter_logbook::to_json;
use splatter_site::{GameList, Site};

const LANGUAGES: [&str; 2] = ["en", "fr"];
pub(crate) const WORKER: &str =
    "self.version = {\"folder\":\"app/1/\",\"files\":[[\"app/1/a.wasm\",\"sha\"]]};\nrest();";

/// The text as a `site.json`, and as each game file that it lists.
pub(crate) fn site(text: &str) -> bool {
    let Ok(site) = Site::read(text, &LANGUAGES) else {
        return false;
    };
    let written = to_json(&site.to_value());
    assert_eq!(Site::read(&written, &LANGUAGES).as_ref(), Ok(&site));
    let _ = (site.home_host(), site.colors.properties());
    if let Ok(games) = GameList::parse(&site.games, |_| Ok(text.into())) {
        let _ = (games.packs(), games.read("site.json"));
    }
    true
}

/// The text as the stored form of an app, and as the service worker that the app is made from.
pub(crate) fn publication(text: &str) -> bool {
    let worker = Worker::read(text).or_else(|| Worker::read(WORKER));
    let app = Publication::from_value(&Value::parse(text).unwrap_or_default());
    let games = &Game::built_in()[..1];
    let _ = app.contrast_checks();
    let page = include_str!("../../../index.html").replace("</head>", "app/1/</head>");
    let icons = Icons([(); 4].map(|()| "data:image/png;base64,QUJD".into()));
    let files = app.own_files(games, &icons, &worker.unwrap(), &page);
    files.is_some() && app.obstacles(games).is_empty()
}
