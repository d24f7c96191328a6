use leptos::prelude::*;
use splatter_core::Game;
use splatter_i18n::t;
use splatter_ui::controls::Paragraph;
use splatter_ui::{PageLayout, use_session, use_translator};

#[component]
pub(crate) fn AboutPage() -> impl IntoView {
    let t = use_translator();
    let credits = Game::at_hand().iter().filter_map(Game::credit);
    let credits = credits
        .map(|credit| view! { <Paragraph text=t.text(credit) /> })
        .collect_view();
    let version = [env!("CARGO_PKG_VERSION"), use_session().host().build].join(" ");
    view! {
        <PageLayout title=t!(t, "ui.about")>
            <h2>{t!(t, "ui.product")}</h2>
            <Paragraph text=t!(t, "ui.about-what") />
            <Paragraph text=t!(t, "ui.about-unofficial") />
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
