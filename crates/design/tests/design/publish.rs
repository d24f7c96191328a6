//! A publisher's app, as the workshop writes it.

use std::collections::BTreeMap;

use serde_json::Value as Json;
use splatter_design::publish::{Icons, Publication, Worker};
use splatter_site::Site;

use crate::support::{built_in, edit_copy};

const WORKER: &str = "self.version = {\"folder\":\"app/1/\",\"files\":[[\"app/1/a.wasm\",\"sha\"],[\"site.json\",\"\"],[\"icon.svg\",\"\"]]};\nrest();\n";
const HOSTILE: &str = "A \"</title><script>\" & B";

fn named(name: &str) -> Publication {
    Publication {
        name: name.into(),
        ..Publication::default()
    }
}

/// The text of each file that is the app's own, by its path.
fn files(app: &Publication) -> BTreeMap<String, String> {
    let page = include_str!("../../../../index.html").replace(
        "</head>",
        "<script data-wasm=\"app/1/a.wasm\"></script></head>",
    );
    let games = [edit_copy("bt-diary").game().clone(), built_in("risk")];
    let icons = Icons([(); 4].map(|()| "data:image/png;base64,QUJD".into()));
    let files = app.own_files(&games, &icons, &Worker::read(WORKER).unwrap(), &page);
    let as_text = |(path, bytes)| (path, String::from_utf8(bytes).unwrap());
    files.unwrap().into_iter().map(as_text).collect()
}

#[test]
fn what_a_publisher_types_stays_text() {
    let files = files(&Publication {
        description: format!("{HOSTILE}\n<h1>"),
        ..named(HOSTILE)
    });
    let page = &files["index.html"];
    assert!(page.contains("<title>A &quot;&lt;/title&gt;&lt;script&gt;&quot; &amp; B</title>"));
    assert_eq!(page.matches("<script").count(), 1);
    assert_eq!(page.matches("<h1>").count(), 1);
    assert!(!page.contains("Splatter") && !page.contains("wargamers"));
    let manifest: Json = serde_json::from_str(&files["manifest.webmanifest"]).unwrap();
    assert_eq!(manifest["name"], HOSTILE);
}

#[test]
fn its_site_file_reads_back_and_names_only_files_that_it_has() {
    let files = files(&named("Ace’s Dice 2"));
    let site = Site::read(&files["site.json"], &["en"]).unwrap();
    assert_eq!(site.id.as_deref(), Some("ace-s-dice-2"));
    assert_eq!(site.games[1], "risk");
    assert!(files.contains_key(&site.games[0]) && files.contains_key(&site.icon.unwrap()));
    assert!(!files.contains_key("workshop.html"));
}

#[test]
fn the_address_is_made_whole_for_crawlers() {
    for typed in ["ace.example/d", " https://ace.example/d/index.html?x#y "] {
        let app = Publication {
            address: typed.into(),
            ..named("Ace")
        };
        assert!(files(&app)["index.html"].contains("\"https://ace.example/d/icons/512.png\""));
    }
    assert!(!files(&named("Ace"))["index.html"].contains("og:image"));
}

#[test]
fn a_new_name_changes_the_service_worker_so_that_installed_copies_update() {
    let worker = |name| files(&named(name)).remove("sw.js").unwrap();
    assert_eq!(worker("One"), worker("One"));
    assert_ne!(worker("One"), worker("Two"));
    let worker = Worker::read(&worker("One")).unwrap();
    let shared = Vec::from_iter(worker.shared_files().map(|(path, _)| path.as_str()));
    assert_eq!(shared, ["app/1/a.wasm"]);
}

#[test]
fn each_obstacle_is_named() {
    let games = [built_in("risk")];
    assert_eq!(named("Ace").obstacles(&games), []);
    let app = Publication {
        id: "Not an id".into(),
        home: "javascript:alert(1)".into(),
        address: "ftp://ace.example".into(),
        ..named(" ")
    };
    let obstacles = app.obstacles(&[]);
    assert_eq!(
        Vec::from_iter(obstacles.iter().map(splatter_core::Phrase::code)),
        [
            "ws.app-needs-name",
            "ws.app-needs-games",
            "ws.app-wrong-address",
            "ws.app-wrong-home",
            "ws.app-wrong-id"
        ]
    );
}

#[test]
fn contrast_is_held_to_wcags_ratio() {
    // On white, #767676 is the lightest grey that reaches 4.5.
    for (text, passes) in [("#767676", true), ("#777777", false)] {
        let app = Publication {
            background: Some("#ffffff".into()),
            text: Some(text.into()),
            ..named("Ace")
        };
        assert_eq!(app.contrast_checks()[0].passes, passes);
    }
}
