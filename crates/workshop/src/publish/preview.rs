//! The app as its players will see it: a real roller, its icon, and a link to it in a chat.

use std::rc::Rc;

use leptos::html::Div;
use leptos::prelude::*;
use splatter_core::Game;
use splatter_design::publish::{Icons, Publication};
use splatter_i18n::t;
use splatter_session::{Appearance, WidgetConfig};
use splatter_site::Site;
use splatter_ui::{Host, Roller, WidgetHost, mount, use_translator};
use wasm_bindgen_futures::spawn_local;

use crate::handle::use_workshop;

#[component]
pub(super) fn Preview(
    app: Memo<Publication>,
    games: Memo<Vec<Game>>,
    icons: Signal<Option<Icons>>,
) -> impl IntoView {
    let t = use_translator();
    let icon =
        move |index: usize| move || icons.read().as_ref().map(|icons| icons.0[index].clone());
    let name = Memo::new(move |_| app.read().name.clone());
    view! {
        <h2>{t!(t, "ws.app-preview")}</h2>
        <LiveRoller app games />
        <div class="app-looks">
            <figure class="home-icon">
                <img alt=t!(t, "ws.app-icon") src=icon(2) />
                <figcaption>{name}</figcaption>
            </figure>
            <figure class="card chat-card" aria-label=t!(t, "ws.app-in-a-chat")>
                <img alt="" src=icon(0) hidden=move || app.read().folder().is_none() />
                <figcaption>
                    <b>{name}</b>
                    <span>{move || app.read().description.clone()}</span>
                    <span class="advice">{move || app.read().folder().unwrap_or_else(|| t!(t, "ws.app-no-address"))}</span>
                </figcaption>
            </figure>
        </div>
    }
}

#[component]
fn LiveRoller(app: Memo<Publication>, games: Memo<Vec<Game>>) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let container = NodeRef::<Div>::new();
    let roller = StoredValue::new_local(None::<Rc<Roller>>);
    let site = Memo::new(move |_| {
        let app = app.read();
        Site {
            logo: app.logo.clone(),
            id: None,
            home: None,
            ..app.site(&[])
        }
    });
    Effect::new(move || {
        let (site, games) = (site.get(), games.get());
        let (Some(container), Some(first)) = (container.get(), games.first()) else {
            return roller.set_value(None);
        };
        let style = web_sys::HtmlElement::style(&container);
        style.set_css_text("");
        for (name, color) in site.colors.properties() {
            _ = style.set_property(name, &color.to_string());
        }
        let appearance = Appearance {
            language: Some(t.locale().tag.into()),
            ..Appearance::default()
        };
        let config = WidgetConfig {
            start: first.start(),
            first: None,
            is_locked: false,
            appearance,
            games,
        };
        let widget = WidgetHost {
            config,
            on_event: Box::new(drop),
        };
        let host = Host {
            site: Rc::new(site),
            ..Host::for_widget(workshop.host().loader.clone(), widget)
        };
        spawn_local(async move {
            let mounted = mount(&container, host).await.ok().map(Rc::new);
            // The old roller is returned, so that it is dropped after the stored value's lock is released.
            let _earlier = roller.try_update_value(|roller| std::mem::replace(roller, mounted));
        });
    });
    view! { <div class="phone" hidden=move || games.read().is_empty()><div node_ref=container /></div> }
}
