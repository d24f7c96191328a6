use leptos::prelude::*;
use splatter_i18n::t;
use splatter_session::display::editor_href;
use splatter_session::{Event, Page};
use splatter_ui::art::Icon;
use splatter_ui::controls::LinkButton;
use splatter_ui::{PageLayout, use_session, use_translator};

use super::settings::DisplaySettings;

/// A widget's menu.
#[component]
pub(crate) fn MenuPage() -> impl IntoView {
    let t = use_translator();
    let is_locked = use_session().peek(|session| session.is_locked());
    view! {
        <PageLayout title=t!(t, "ui.menu")>
            <div class="menu-links">
                {(!is_locked).then(|| view! { <MenuLink label=t!(t, "ui.games") page=Page::Games /> })}
                <MenuLink label=t!(t, "ui.rules") page=Page::Rules />
                <MenuLink label=t!(t, "ui.about") page=Page::About />
            </div>
            <DisplaySettings />
        </PageLayout>
    }
}

#[component]
pub(crate) fn MenuLink(label: String, #[prop(into)] page: Page) -> impl IntoView {
    let session = use_session();
    let open = move |()| session.send(Event::Open(page.clone()));
    view! { <LinkButton class="link menu-link" label on_press=open /> }
}

/// Leads to the game's editor, if the game is in the user's library. A widget has no workshop.
#[component]
pub(crate) fn EditorLink() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let href = LocalResource::new(move || {
        let store = session.store();
        let has_workshop = session.host().site.has_workshop;
        let game = session
            .peek(|session| (has_workshop && !session.is_widget()).then(|| session.game().clone()));
        async move { editor_href(&store, &game?).await }
    });
    move || {
        let href = href.get()??;
        Some(view! {
            <a class="link menu-link" href=href>
                <span>{t!(t, "ui.edit-game")}</span>
                <Icon name="on" />
            </a>
        })
    }
}
