//! A campaign and its two players.

use leptos::prelude::*;
use splatter_i18n::{Translator, msg, t};
use splatter_logbook::{Campaign, CampaignId, Players, Seat};
use splatter_session::{AppPage, Environment, Event, Setting};
use splatter_ui::browser::{Browser, DateStyle, format_date};
use splatter_ui::controls::{Chip, Paragraph, Switch, TextBox};
use splatter_ui::{PageLayout, use_session, use_translator};
use wasm_bindgen_futures::spawn_local;

use super::trash::delete;

const MAX_NAME: usize = 80;

/// Its name, or else the day on which it began.
pub(super) fn campaign_name(t: Translator, campaign: &Campaign) -> String {
    match campaign.name.trim() {
        "" => format_date(t, campaign.time, DateStyle::Day),
        name => name.into(),
    }
}

#[component]
pub(crate) fn NewCampaignPage() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let campaign = RwSignal::new(Campaign::new(Browser.now(), Browser.random()));
    let start = move |_| {
        let campaign = campaign.get_untracked();
        spawn_local(async move {
            session.store().save_campaign(&campaign).await;
            session.send(Event::Set(Setting::Campaign(Some(campaign.id))));
            session.send(Event::ShowMuster);
        });
    };
    view! {
        <PageLayout title=t!(t, "ui.new-campaign")>
            <Names campaign on_input=|()| {} />
            <Paragraph class="advice" text=t!(t, "ui.campaign-advice") />
            <button type="button" class="main-button page-button" on:click=start>{t!(t, "ui.start-campaign")}</button>
        </PageLayout>
    }
}

#[component]
pub(crate) fn CampaignPage(id: CampaignId) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let stored = LocalResource::new(move || {
        let store = session.store();
        let id = id.clone();
        async move { store.campaign(&id).await }
    });
    let content = move || {
        Some(match stored.get()? {
            Ok(Some(campaign)) => view! { <CampaignForm campaign /> }.into_any(),
            Ok(None) => view! { <Paragraph text=t!(t, "ui.no-such-campaign") /> }.into_any(),
            Err(_) => view! { <Paragraph text=t!(t, "ui.not-read") /> }.into_any(),
        })
    };
    view! { <PageLayout title=t!(t, "ui.campaign")>{content}</PageLayout> }
}

#[component]
fn CampaignForm(campaign: Campaign) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let id = StoredValue::new(campaign.id.clone());
    let campaign = RwSignal::new(campaign);
    let save = move |()| {
        let campaign = campaign.get_untracked();
        spawn_local(async move {
            session.store().save_campaign(&campaign).await;
            session.send(Event::StoreChanged);
        });
    };
    let remove = move |()| {
        let id = id.get_value();
        spawn_local(async move {
            let Ok(battles) = session.store().battles_in(&id).await else {
                return session.send(Event::Notify(msg!("ui.not-changed")));
            };
            if delete(session, &battles, vec![id.as_str().into()]).await {
                session.send(Event::Replace(AppPage::History.into()));
            }
        });
    };
    view! {
        <Names campaign on_input=save />
        <Switch
            label=t!(t, "ui.joins")
            beside=Some(t!(t, "ui.joins"))
            is_on=session.select(move |session| session.settings().campaign == Some(id.get_value()))
            on_toggle=move |on: bool| session.send(Event::Set(Setting::Campaign(on.then(|| id.get_value()))))
        />
        <Chip label=t!(t, "ui.delete-campaign") on_press=remove />
    }
}

/// The boxes for the three names. `on_input` is called after each keystroke.
#[component]
fn Names(campaign: RwSignal<Campaign>, #[prop(into)] on_input: Callback<()>) -> impl IntoView {
    let t = use_translator();
    let Campaign {
        name,
        time,
        players,
        ..
    } = campaign.get_untracked();
    let player_box = move |seat: Seat| {
        let set_player = move |name| {
            campaign.write().players[seat as usize] = name;
            on_input.run(());
        };
        view! {
            <TextBox
                label=t!(t, "ui.player", number = seat as u32 + 1)
                value=players[seat as usize].clone()
                max_length=Players::MAX_NAME
                on_input=set_player
            />
        }
    };
    let set_name = move |name| {
        campaign.write().name = name;
        on_input.run(());
    };
    view! {
        <TextBox
            label=t!(t, "ui.name")
            value=name
            placeholder=format_date(t, time, DateStyle::Day)
            max_length=MAX_NAME
            on_input=set_name
        />
        {Seat::BOTH.map(player_box).collect_view()}
    }
}
