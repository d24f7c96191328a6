//! The files of a publisher's app: the running app's code, and their own name, icons and games.

use std::hash::{DefaultHasher, Hash, Hasher};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};
use splatter_core::{Game, Value};
use splatter_site::FILE;

use super::{Publication, slug};

pub(super) const SMALL_ICON: &str = "icons/192.png";
pub(super) const LARGE_ICON: &str = "icons/512.png";
pub(super) const MASKABLE_ICON: &str = "icons/maskable.png";
const APPLE_ICON: &str = "icons/apple.png";
const MANIFEST: &str = "manifest.webmanifest";
/// The build begins `sw.js` with this, and ends that line with a semicolon.
const VERSION_PREFIX: &str = "self.version = ";

/// Each file's path and bytes.
pub type AppFiles = Vec<(String, Vec<u8>)>;

/// The icons that the browser has drawn, each a PNG in a `data:` address, in the order of [`Icons::SHAPES`].
#[derive(Clone, Debug, PartialEq)]
pub struct Icons(pub [String; 4]);

impl Icons {
    /// Each icon's side in pixels, and the share of that which its image fills. A phone may cut a maskable icon down to a
    /// circle of 80%, which just holds a square of 56%.
    pub const SHAPES: [(u32, f64); 4] = [(192, 1.0), (512, 1.0), (512, 0.56), (180, 1.0)];
    const PATHS: [&str; 4] = [SMALL_ICON, LARGE_ICON, MASKABLE_ICON, APPLE_ICON];
}

/// The running app's service worker, which lists all its files.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Worker {
    folder: String,
    files: Vec<(String, String)>,
    #[serde(skip)]
    script: String,
}

impl Worker {
    /// Reads `sw.js`. None if it is not a release's.
    pub fn read(text: &str) -> Option<Worker> {
        let (version, script) = text.strip_prefix(VERSION_PREFIX)?.split_once('\n')?;
        let mut worker: Worker =
            serde_json::from_str(version.trim_end().strip_suffix(';')?).ok()?;
        worker.script = script.to_owned();
        // It has this app's own name in it, so a publisher's app leaves it out.
        worker.files.retain(|(path, _)| path != "icon.svg");
        Some(worker)
    }

    /// The files that every app has alike, each with the hash to fetch it by, or an empty one.
    pub fn shared_files(&self) -> impl Iterator<Item = &(String, String)> {
        let is_own = |path: &str| Icons::PATHS.contains(&path) || [FILE, MANIFEST].contains(&path);
        self.files.iter().filter(move |(path, _)| !is_own(path))
    }

    /// A browser takes up a new page, manifest or icon only if `sw.js` has changed too, so that has their hash.
    fn text(&self, own: &AppFiles) -> Option<String> {
        let mut hasher = DefaultHasher::new();
        own.hash(&mut hasher);
        let mut version = serde_json::to_value(self).ok()?;
        version["looks"] = format!("{:016x}", hasher.finish()).into();
        Some(format!("{VERSION_PREFIX}{version};\n{}", self.script))
    }
}

/// What `site.json` lists for a game.
pub(super) fn entry_of(game: &Game) -> String {
    match game.is_built_in() {
        true => game.id().to_owned(),
        // The workshop's ids tell a publisher nothing.
        false => match slug(game.name().get("en")) {
            name if name.is_empty() || name == game.id() => format!("games/{}.json", game.id()),
            name => format!("games/{name}.{}.json", game.id()),
        },
    }
}

pub(super) fn logo_address(logo: &str) -> String {
    let extension = if logo.starts_with("data:image/webp") {
        "webp"
    } else {
        "png"
    };
    format!("logo.{extension}")
}

fn bytes_of(data_address: &str) -> Option<Vec<u8>> {
    STANDARD.decode(data_address.split_once(";base64,")?.1).ok()
}

fn json_file(path: String, value: &Value) -> Option<(String, Vec<u8>)> {
    Some((
        path,
        (serde_json::to_string_pretty(value).ok()? + "\n").into_bytes(),
    ))
}

impl Publication {
    /// Every file but the worker's [`Worker::shared_files`]. `page` is the running app's `index.html`.
    /// None if that is not the page of the worker's version, or an image is damaged.
    pub fn own_files(
        &self,
        games: &[Game],
        icons: &Icons,
        worker: &Worker,
        page: &str,
    ) -> Option<AppFiles> {
        let page = self
            .page(page)
            .filter(|page| page.contains(&worker.folder))?
            .into_bytes();
        let mut files = vec![
            ("index.html".to_owned(), page.clone()),
            (MANIFEST.to_owned(), self.manifest().into_bytes()),
        ];
        for (path, icon) in Icons::PATHS.into_iter().zip(&icons.0) {
            files.push((path.to_owned(), bytes_of(icon)?));
        }
        files.push(("sw.js".to_owned(), worker.text(&files)?.into_bytes()));

        files.push(json_file(FILE.to_owned(), &self.site(games).to_value())?);
        for game in games.iter().filter(|game| !game.is_built_in()) {
            files.push(json_file(entry_of(game), game.file())?);
        }
        if let Some(logo) = &self.logo {
            files.push((logo_address(logo), bytes_of(logo)?));
        }
        files.extend(
            self.has_workshop
                .then(|| ("workshop.html".to_owned(), page)),
        );
        files.push((
            "LICENSE.txt".to_owned(),
            include_bytes!("../../../../LICENSE-MIT").to_vec(),
        ));
        Some(files)
    }
}
