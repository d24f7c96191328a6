//! A widget as the embed builder has set it up, and the HTML that puts it in a page.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use splatter_core::{Game, Muster, Record, Value};
use splatter_logbook::{Link, Theme, to_json};

use crate::command::HostEvent;
use crate::config::{Appearance, WidgetConfig};

/// Servers refuse a long query, so a battle that carries its own game goes in the fragment.
const MAX_QUERY_BYTES: usize = 1500;
const ESCAPED_IN_QUERY: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

/// What the builder's preview shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Embed {
    muster: Muster,
    /// The faces of this muster's last roll.
    faces: Option<Value>,
    /// Whether it opens on that roll.
    pub opens_on_roll: bool,
    /// Whether the forces are to be fixed.
    pub is_locked: bool,
    /// How it looks.
    pub appearance: Appearance,
    /// The built-in games that its reader can change to. With none, those are all of them.
    pub games: Vec<Game>,
}

impl Embed {
    /// A widget that opens on these forces.
    pub fn new(muster: Muster) -> Embed {
        Embed {
            muster,
            faces: None,
            opens_on_roll: false,
            is_locked: false,
            appearance: Appearance::default(),
            games: Vec::new(),
        }
    }

    /// Adds a game to [`Embed::games`], or takes it out.
    pub fn toggle_game(&mut self, game: &Game) {
        match self.games.iter().position(|known| known == game) {
            Some(index) => drop(self.games.remove(index)),
            None => self.games.push(game.clone()),
        }
    }

    /// The games that were picked, with the one that it opens on. A locked widget has no choice.
    fn offered(&self) -> Vec<Game> {
        let own = self.muster.game();
        let own = own.part_of().unwrap_or(own);
        let mut games = if self.locks() {
            Vec::new()
        } else {
            self.games.clone()
        };
        if !games.is_empty() && own.is_built_in() && !games.contains(own) {
            games.insert(0, own.clone());
        }
        games
    }

    /// Follows what is done in the preview.
    pub fn take(&mut self, event: HostEvent) {
        match event {
            HostEvent::MusterChanged(muster) => {
                self.muster = muster;
                self.faces = None;
            }
            HostEvent::AppearanceChanged(appearance) => self.appearance = appearance,
            HostEvent::BattleFinished(record) => {
                // Faces alone are played by default, which never retreats and takes the usual losses.
                let report = record.report();
                self.faces = Some(report.faces()).filter(|faces| {
                    let again = Record::of_faces(&report.battle, faces);
                    again.is_ok_and(|again| again.report().rounds == report.rounds)
                });
            }
        }
    }

    /// Whether there is a roll to open on.
    pub fn has_roll(&self) -> bool {
        self.faces.is_some()
    }

    /// Whether the forces can be fixed. Nobody could roll a locked widget with none.
    pub fn can_lock(&self) -> bool {
        self.muster.check().is_ok()
    }

    fn locks(&self) -> bool {
        self.is_locked && self.can_lock()
    }

    fn first_faces(&self) -> Option<&Value> {
        self.faces.as_ref().filter(|_| self.opens_on_roll)
    }

    /// What the preview is started with.
    pub fn config(&self) -> WidgetConfig {
        let first = self.muster.check().ok().zip(self.first_faces());
        WidgetConfig {
            start: self.muster.clone(),
            first: first.and_then(|(battle, faces)| Record::of_faces(&battle, faces).ok()),
            is_locked: self.locks(),
            appearance: self.appearance.clone(),
            games: self.offered(),
        }
    }

    /// The element's attributes, which are also the iframe's options. A flag's value is empty.
    fn options(&self) -> Vec<(&'static str, String)> {
        let mut options = Vec::new();
        let mut battle = self.muster.to_value();
        if self.muster.game().is_built_in() {
            options.push(("game", self.muster.game().id().into()));
            battle.insert("game", Value::Null);
        }
        let games = self.offered();
        if !games.is_empty() {
            options.push((
                "games",
                Vec::from_iter(games.iter().map(Game::id)).join(" "),
            ));
        }
        options.push(("battle", to_json(&battle)));
        options.extend(self.first_faces().map(|faces| ("faces", to_json(faces))));
        if self.appearance.theme != Theme::Auto {
            options.push(("theme", self.appearance.theme.name().into()));
        }
        options.extend(self.appearance.language.clone().map(|tag| ("lang", tag)));
        if self.locks() {
            options.push(("locked", String::new()));
        }
        if self.appearance.hides_odds {
            options.push(("no-odds", String::new()));
        }
        options
    }

    /// The element and its script, for the app at `address`. `label` is the text of the link that stands in for it.
    pub fn script_html(&self, address: &str, label: &str) -> String {
        let attribute = |(name, value): &(&str, String)| match value.as_str() {
            "" => format!(" {name}"),
            value if value.contains('"') => format!(" {name}='{}'", escape(value)),
            value => format!(" {name}=\"{value}\""),
        };
        let attributes: String = self.options().iter().map(attribute).collect();
        let folder = escape(folder(address));
        let link = Link::Muster(self.muster.clone()).fragment();
        format!(
            "<script type=\"module\" src=\"{folder}splatter-dice.js\"></script>\n\
             <splatter-dice{attributes} style=\"display:block;height:640px\">\
             <a href=\"{folder}{link}\">{label}</a></splatter-dice>"
        )
    }

    /// The iframe, for the app at `address`. `label` is its title.
    pub fn iframe_html(&self, address: &str, label: &str) -> String {
        let pair = |(name, value): &(&str, String)| {
            format!("{name}={}", utf8_percent_encode(value, ESCAPED_IN_QUERY))
        };
        let query = self
            .options()
            .iter()
            .map(pair)
            .collect::<Vec<_>>()
            .join("&");
        let separator = if query.len() > MAX_QUERY_BYTES {
            '#'
        } else {
            '?'
        };
        let source = escape(&format!("{}embed.html{separator}{query}", folder(address)));
        format!(
            "<iframe src=\"{source}\" title=\"{label}\" width=\"100%\" height=\"640\" frameborder=\"0\" \
             loading=\"lazy\" sandbox=\"allow-scripts allow-same-origin allow-popups\"></iframe>"
        )
    }
}

fn folder(address: &str) -> &str {
    address.trim_end_matches("index.html")
}

/// Text for inside single quotes, or an address, which has no double ones.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('\'', "&#39;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

#[cfg(test)]
mod tests {
    use super::*;

    const APP: &str = "https://example.org/dice/index.html";

    #[test]
    fn what_is_changed_in_the_preview_reaches_both_snippets() {
        let mut embed = Embed::new(Game::built_in()[0].start());
        embed.take(HostEvent::AppearanceChanged(Appearance {
            theme: Theme::Dark,
            language: Some("fr".into()),
            hides_odds: true,
        }));
        let script = embed.script_html(APP, "Roll");
        assert!(
            script.contains(r#"src="https://example.org/dice/splatter-dice.js""#),
            "{script}"
        );
        assert!(
            script.contains(r#" theme="dark" lang="fr" no-odds "#),
            "{script}"
        );
        let iframe = embed.iframe_html(APP, "Roll");
        assert!(
            iframe.contains("embed.html?game=bt-diary&amp;battle=%7B%22"),
            "{iframe}"
        );
        assert!(
            iframe.contains("&amp;theme=dark&amp;lang=fr&amp;no-odds=\""),
            "{iframe}"
        );
    }

    #[test]
    fn the_games_on_offer_include_the_one_that_it_opens_on() {
        let mut embed = Embed::new(Game::built_in()[0].start());
        assert!(!embed.script_html(APP, "").contains(" games="));
        embed.toggle_game(&Game::read(&"risk".into()).unwrap());
        assert!(
            embed
                .script_html(APP, "")
                .contains(r#" games="bt-diary risk" "#)
        );
        assert!(embed.iframe_html(APP, "").contains("games=bt-diary%20risk"));
        assert_eq!(embed.config().games.len(), 2);
    }

    #[test]
    fn a_widget_with_no_forces_is_never_locked() {
        let mut embed = Embed::new(Game::built_in()[0].start());
        embed.is_locked = true;
        assert!(embed.config().is_locked && embed.script_html(APP, "").contains(" locked"));
        let mut empty = Game::built_in()[0].start();
        empty.clear();
        embed.take(HostEvent::MusterChanged(empty));
        assert!(!embed.config().is_locked && !embed.script_html(APP, "").contains(" locked"));
    }
}
