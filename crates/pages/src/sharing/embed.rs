//! The embed builder: a live widget, and the HTML that puts the same one in any page.

use std::rc::Rc;

use leptos::html::Div;
use leptos::prelude::*;
use splatter_core::Game;
use splatter_i18n::{Locale, t};
use splatter_session::display::game_title;
use splatter_session::{Embed, Event};
use splatter_ui::controls::{CopyBox, CopyButton, Paragraph, Switch};
use splatter_ui::{Host, PageLayout, Roller, WidgetHost, mount, use_session, use_translator};
use wasm_bindgen_futures::spawn_local;

use crate::roller::{LanguageChoice, ThemeChoice};

#[component]
pub(crate) fn EmbedPage() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let embed = RwSignal::new(Embed::new(
        session.peek(|session| session.muster().muster.clone()),
    ));
    let address = StoredValue::new(session.host().address.clone());
    let script = Memo::new(move |_| {
        embed
            .read()
            .script_html(&address.read_value(), &t!(t, "ui.embed-fallback"))
    });
    let iframe = Memo::new(move |_| {
        embed
            .read()
            .iframe_html(&address.read_value(), &t!(t, "ui.embed-fallback"))
    });
    view! {
        <PageLayout title=t!(t, "ui.embed")>
            <Paragraph class="advice" text=t!(t, "ui.embed-advice") />
            <Preview embed />
            <Options embed />
            <CopyBox label=t!(t, "ui.embed-script") text=script rows=5 />
            <CopyButton label=t!(t, "ui.copy-script") text=script />
            <CopyBox label=t!(t, "ui.embed-frame") text=iframe rows=5 />
            <CopyButton label=t!(t, "ui.copy-frame") text=iframe />
        </PageLayout>
    }
}

/// A real widget. What is done in it changes `embed`, and a change of the options changes it.
#[component]
fn Preview(embed: RwSignal<Embed>) -> impl IntoView {
    let session = use_session();
    let container = NodeRef::<Div>::new();
    let roller = StoredValue::new_local(None::<Rc<Roller>>);

    let opening = Memo::new(move |_| {
        embed.with(|embed| (embed.is_locked, embed.opens_on_roll, embed.games.clone()))
    });
    Effect::new(move || {
        opening.with(|_| ());
        let Some(container) = container.get() else {
            return;
        };
        let widget = WidgetHost {
            config: embed.read_untracked().config(),
            on_event: Box::new(move |event| {
                embed.try_update(|embed| embed.take(event));
            }),
        };
        let host = Host::for_widget(session.host().loader.clone(), widget);
        spawn_local(async move {
            let mounted = mount(&container, host).await.ok().map(Rc::new);
            // The old roller is returned, so that it is dropped after the stored value's lock is released.
            let _earlier = roller.try_update_value(|roller| std::mem::replace(roller, mounted));
        });
    });

    let appearance = Memo::new(move |_| embed.read().appearance.clone());
    Effect::new(move || {
        let event = Event::SetAppearance(appearance.get());
        if let Some(roller) = roller.get_value() {
            roller.session().send(event);
        }
    });
    view! { <div node_ref=container class="preview" /> }
}

#[component]
fn GameChoice(embed: RwSignal<Embed>) -> impl IntoView {
    let t = use_translator();
    let games = Game::at_hand()
        .iter()
        .filter(|game| game.part_of().is_none());
    let switches = games.map(|game| {
        let label = t.format(&game_title(game));
        view! {
            <Switch
                label=label.clone()
                beside=Some(label)
                is_on=Signal::derive(move || embed.read().games.contains(game))
                on_toggle=move |_| embed.write().toggle_game(game)
            />
        }
    });
    view! {
        <details class="embed-games" hidden=move || embed.read().is_locked>
            <summary>{t!(t, "ui.embed-games")}</summary>
            <Paragraph class="advice" text=t!(t, "ui.embed-games-about") />
            {switches.collect_view()}
        </details>
    }
}

#[component]
fn Options(embed: RwSignal<Embed>) -> impl IntoView {
    let t = use_translator();
    let choose_language = move |locale: Option<Locale>| {
        embed.write().appearance.language = locale.map(|locale| locale.tag.into());
    };
    view! {
        <Switch
            label=t!(t, "ui.embed-locked")
            beside=Some(t!(t, "ui.embed-locked"))
            is_on=Signal::derive(move || embed.with(|embed| embed.is_locked && embed.can_lock()))
            is_disabled=Signal::derive(move || !embed.read().can_lock())
            on_toggle=move |on: bool| embed.update(|embed| embed.is_locked = on && embed.can_lock())
        />
        <Show when=move || embed.read().has_roll()>
            <Switch
                label=t!(t, "ui.embed-first")
                beside=Some(t!(t, "ui.embed-first"))
                is_on=Signal::derive(move || embed.read().opens_on_roll)
                on_toggle=move |on| embed.write().opens_on_roll = on
            />
        </Show>
        <Switch
            label=t!(t, "ui.hide-odds")
            beside=Some(t!(t, "ui.hide-odds"))
            is_on=Signal::derive(move || embed.read().appearance.hides_odds)
            on_toggle=move |on: bool| embed.write().appearance.hides_odds = on
        />
        <GameChoice embed />
        <ThemeChoice
            theme=Signal::derive(move || embed.read().appearance.theme)
            on_choose=move |theme| embed.write().appearance.theme = theme
        />
        <LanguageChoice
            tag=Signal::derive(move || embed.read().appearance.language.clone())
            on_choose=choose_language
        />
    }
}
