//! What a browser or a crawler reads without running the app: its page and its manifest.

use serde_json::json;
use splatter_site::Color;

use super::Publication;
use super::files::{LARGE_ICON, MASKABLE_ICON, SMALL_ICON};

/// Each line of the page that has one of these says what the app is, and is written anew.
const OWN_LINES: [&str; 6] = [
    "<title>",
    "name=\"description\"",
    "name=\"theme-color\"",
    "property=\"og:",
    "name=\"twitter:",
    "rel=\"icon\"",
];

fn escape(text: &str) -> String {
    let text = text
        .trim()
        .replace(char::is_control, " ")
        .replace('&', "&amp;");
    text.replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

impl Publication {
    fn page_color(&self) -> Color {
        self.colors().background.unwrap_or(Color::LIGHT_PAGE)
    }

    /// The running app's own `index.html`, under this name. None if it is not such a page.
    pub(super) fn page(&self, template: &str) -> Option<String> {
        let (name, description) = (escape(&self.name), escape(&self.description));
        let mut tags = vec![
            format!("<title>{name}</title>"),
            format!("<link rel=\"icon\" href=\"{SMALL_ICON}\">"),
            format!(
                "<meta name=\"theme-color\" content=\"{}\">",
                self.page_color()
            ),
            format!("<meta property=\"og:title\" content=\"{name}\">"),
            "<meta property=\"og:type\" content=\"website\">".into(),
            "<meta name=\"twitter:card\" content=\"summary\">".into(),
        ];
        if !description.is_empty() {
            tags.push(format!(
                "<meta name=\"description\" content=\"{description}\">"
            ));
            tags.push(format!(
                "<meta property=\"og:description\" content=\"{description}\">"
            ));
        }
        // Crawlers take no relative address.
        if let Some(folder) = self.folder().as_deref().map(escape) {
            tags.push(format!("<meta property=\"og:url\" content=\"{folder}\">"));
            tags.push(format!(
                "<meta property=\"og:image\" content=\"{folder}{LARGE_ICON}\">"
            ));
        }

        let mut lines = Vec::new();
        let mut tags = Some(tags);
        for line in template.lines() {
            if line.contains("<title>") {
                lines.extend(tags.take()?.iter().map(|tag| format!("    {tag}")));
            } else if line.contains("<h1>") {
                lines.push(format!("        <h1>{name}</h1>"));
            } else if !OWN_LINES.iter().any(|own| line.contains(own)) {
                lines.push(line.to_owned());
            }
        }
        let page = lines.join("\n") + "\n";
        (tags.is_none() && page.contains("data-wasm")).then_some(page)
    }

    pub(super) fn manifest(&self) -> String {
        let color = self.page_color().to_string();
        let manifest = json!({
            "name": self.name.trim(),
            "description": self.description.trim(),
            "start_url": "./",
            "scope": "./",
            "display": "standalone",
            "background_color": color,
            "theme_color": color,
            "icons": [
                { "src": SMALL_ICON, "sizes": "192x192", "type": "image/png" },
                { "src": LARGE_ICON, "sizes": "512x512", "type": "image/png" },
                { "src": MASKABLE_ICON, "sizes": "512x512", "type": "image/png", "purpose": "maskable" },
            ],
        });
        format!("{manifest:#}\n")
    }
}
