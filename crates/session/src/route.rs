//! The screens. They stack up over the muster, and each is one entry in the browser's history.

use splatter_core::Side;
use splatter_logbook::{BattleId, CampaignId};

/// A screen over the muster.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    /// The battle's result, or its open question.
    Result,
    /// The muster, opened from a result to correct it.
    Correction,
    /// A page that covers the battle.
    Page(Page),
}

/// A page that covers the battle.
///
/// No match on a route has a catch-all arm, so a page with no screen does not compile:
///
/// ```compile_fail,E0004
/// # use splatter_session::Page;
/// fn title(page: &Page) -> &str {
///     match page {
///         Page::Games | Page::Rules | Page::Odds | Page::Menu | Page::About | Page::Worksheet(_) => "",
///     }
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    /// The game picker.
    Games,
    /// The game's rules.
    Rules,
    /// The odds in detail.
    Odds,
    /// The menu.
    Menu,
    /// Credits and the version.
    About,
    /// The keypad for a large muster.
    QuickEntry,
    /// One side's strength worksheet.
    Worksheet(Side),
    /// A page that the app has and a widget does not.
    App(AppPage),
}

/// A page that needs the app's storage or its address.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum AppPage {
    /// The pad for entering real dice.
    RealDice,
    /// The faces of the battle's real dice, to change one.
    Faces,
    /// Every saved battle.
    History,
    /// A saved battle.
    Battle(BattleId),
    /// The form for a new campaign.
    NewCampaign,
    /// A campaign.
    Campaign(CampaignId),
    /// The players' luck in a campaign, or in every battle.
    Luck(Option<CampaignId>),
    /// Export and import.
    Backup,
    /// A link to a saved battle, or else to the muster.
    Share(Option<BattleId>),
    /// The box in which to paste a link.
    PasteLink,
    /// What a link holds, given its text.
    Link(String),
    /// The embed builder.
    Embed,
}

impl From<AppPage> for Page {
    fn from(page: AppPage) -> Page {
        Page::App(page)
    }
}

impl Route {
    pub(crate) fn page(&self) -> Option<&Page> {
        match self {
            Route::Page(page) => Some(page),
            Route::Result | Route::Correction => None,
        }
    }

    /// Its name in a history entry, and its parameter or an empty one.
    fn parts(&self) -> (&'static str, &str) {
        let page = match self {
            Route::Result => return ("result", ""),
            Route::Correction => return ("correction", ""),
            Route::Page(page) => page,
        };
        match page {
            Page::Games => ("games", ""),
            Page::Rules => ("rules", ""),
            Page::Odds => ("odds", ""),
            Page::Menu => ("menu", ""),
            Page::About => ("about", ""),
            Page::QuickEntry => ("quick-entry", ""),
            Page::Worksheet(side) => ("worksheet", side.id()),
            Page::App(AppPage::RealDice) => ("real-dice", ""),
            Page::App(AppPage::Faces) => ("faces", ""),
            Page::App(AppPage::History) => ("history", ""),
            Page::App(AppPage::Battle(id)) => ("battle", id.as_str()),
            Page::App(AppPage::NewCampaign) => ("new-campaign", ""),
            Page::App(AppPage::Campaign(id)) => ("campaign", id.as_str()),
            Page::App(AppPage::Luck(id)) => ("luck", id.as_ref().map_or("", CampaignId::as_str)),
            Page::App(AppPage::Backup) => ("backup", ""),
            Page::App(AppPage::Share(id)) => ("share", id.as_ref().map_or("", BattleId::as_str)),
            Page::App(AppPage::PasteLink) => ("paste-link", ""),
            Page::App(AppPage::Link(text)) => ("link", text),
            Page::App(AppPage::Embed) => ("embed", ""),
        }
    }

    /// The inverse of [`Route::parts`].
    fn from_parts(name: &str, parameter: &str) -> Option<Route> {
        let page = match name {
            "result" => return Some(Route::Result),
            "correction" => return Some(Route::Correction),
            "games" => Page::Games,
            "rules" => Page::Rules,
            "odds" => Page::Odds,
            "menu" => Page::Menu,
            "about" => Page::About,
            "quick-entry" => Page::QuickEntry,
            "worksheet" => {
                Page::Worksheet(Side::BOTH.into_iter().find(|side| side.id() == parameter)?)
            }
            "real-dice" => AppPage::RealDice.into(),
            "faces" => AppPage::Faces.into(),
            "history" => AppPage::History.into(),
            "battle" => AppPage::Battle(BattleId::parse(parameter)?).into(),
            "new-campaign" => AppPage::NewCampaign.into(),
            "campaign" => AppPage::Campaign(CampaignId::parse(parameter)?).into(),
            "luck" => AppPage::Luck(CampaignId::parse(parameter)).into(),
            "backup" => AppPage::Backup.into(),
            "share" => AppPage::Share(BattleId::parse(parameter)).into(),
            "paste-link" => AppPage::PasteLink.into(),
            "link" => AppPage::Link(parameter.into()).into(),
            "embed" => AppPage::Embed.into(),
            _ => return None,
        };
        Some(Route::Page(page))
    }
}

/// A stack of routes as the state of a history entry, with a line for each. The muster's is empty.
pub(crate) fn encode(routes: &[Route]) -> String {
    let mut state = String::new();
    for (name, parameter) in routes.iter().map(Route::parts) {
        // A pasted message may have many lines. Those after its first start with a space.
        let parameter = parameter.replace('\n', "\n ");
        state.extend([name, " ", &parameter, "\n"]);
    }
    state
}

/// The inverse of [`encode`]. It passes over what it does not know.
pub(crate) fn decode(state: &str) -> Vec<Route> {
    let mut lines: Vec<String> = Vec::new();
    for line in state.split('\n') {
        match (line.strip_prefix(' '), lines.last_mut()) {
            (Some(more), Some(last)) => last.extend(["\n", more]),
            _ => lines.push(line.into()),
        }
    }
    let parts = lines.iter().filter_map(|line| line.split_once(' '));
    parts
        .filter_map(|(name, parameter)| Route::from_parts(name, parameter))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_route_comes_back_from_a_history_entry() {
        let battle = BattleId::parse("battle/1~a").unwrap();
        let campaign = CampaignId::parse("campaign/2").unwrap();
        let app_pages = [
            AppPage::RealDice,
            AppPage::Faces,
            AppPage::History,
            AppPage::Battle(battle.clone()),
            AppPage::NewCampaign,
            AppPage::Campaign(campaign.clone()),
            AppPage::Luck(None),
            AppPage::Luck(Some(campaign)),
            AppPage::Backup,
            AppPage::Share(None),
            AppPage::Share(Some(battle)),
            AppPage::PasteLink,
            AppPage::Link("#fs2.a b".into()),
            AppPage::Embed,
        ];
        let pages = [
            Page::Games,
            Page::Rules,
            Page::Odds,
            Page::Menu,
            Page::About,
            Page::QuickEntry,
        ]
        .into_iter()
        .chain(Side::BOTH.map(Page::Worksheet))
        .chain(app_pages.map(Page::App));
        let mut routes = vec![Route::Result, Route::Correction];
        routes.extend(pages.map(Route::Page));
        assert_eq!(decode(&encode(&routes)), routes);
    }

    #[test]
    fn an_unknown_entry_is_the_muster() {
        assert_eq!(decode("battle nonsense\nof-the-future x\n?"), []);
    }
}
