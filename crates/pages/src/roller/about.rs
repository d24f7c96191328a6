use leptos::prelude::*;
use splatter_core::Game;
use splatter_i18n::t;
use splatter_ui::controls::Paragraph;
use splatter_ui::{PageLayout, use_session, use_translator};

#[component]
pub(crate) fn AboutPage() -> impl IntoView {
    let t = use_translator();
    let host = use_session().host();
    let own_games = || host.games.iter().filter(|game| !game.is_built_in());
    let mut credits = Vec::new();
    for credit in own_games().chain(Game::at_hand()).filter_map(Game::credit) {
        // A copy of a built-in game has that game's credit.
        let text = t.text(credit);
        if !credits.contains(&text) {
            credits.push(text);
        }
    }
    let made_with = host
        .site
        .name
        .clone()
        .map(|name| view! { <Paragraph text=t!(t, "ui.made-with", name = name) /> });
    let has_built_in_games = host.games.is_empty() || own_games().count() < host.games.len();
    let credits = credits
        .into_iter()
        .map(|text| view! { <Paragraph text /> })
        .collect_view();
    let version = [env!("CARGO_PKG_VERSION"), host.build].join(" ");
    let name = host.site.name.clone();
    view! {
        <PageLayout title=t!(t, "ui.about")>
            <h2>{name.unwrap_or_else(|| t!(t, "ui.product"))}</h2>
            {made_with}
            <Paragraph text=t!(t, "ui.about-what") />
            {has_built_in_games.then(|| view! { <Paragraph text=t!(t, "ui.about-unofficial") /> })}
            <h2>{t!(t, "ui.credits")}</h2>
            {credits}
            <h2>{t!(t, "ui.fair")}</h2>
            <Paragraph text=t!(t, "ui.about-fair") />
            <h2>{t!(t, "ui.privacy")}</h2>
            <Paragraph text=t!(t, "ui.about-privacy") />
            <Paragraph class="advice" text=t!(t, "ui.about-version", version = version.trim().to_owned()) />
        </PageLayout>
    }
}
