//! The app's menu, which adds the history, links, the table's switches and installing to a widget's.

use leptos::prelude::*;
use splatter_i18n::{msg, t};
use splatter_session::{AppPage, DeviceFeature, Event, Page, Setting};
use splatter_ui::art::Icon;
use splatter_ui::controls::{Chip, Paragraph, Switch};
use splatter_ui::{PageLayout, use_session, use_translator};
use wasm_bindgen_futures::spawn_local;

use crate::roller::{DisplaySettings, EditorLink, MenuLink, SettingSwitch, WorkshopLink};

#[component]
pub(crate) fn AppMenuPage() -> impl IntoView {
    let t = use_translator();
    let site = use_session().host().site.clone();
    // An app that the workshop has published has an id, and comes without the widget's files.
    let embed = site
        .id
        .is_none()
        .then(|| view! { <MenuLink label=t!(t, "ui.embed") page=AppPage::Embed /> });
    let home = site.home_host().map(|host| {
        view! {
            <a class="link menu-link" href=site.home.clone() target="_blank" rel="noopener">
                <span>{t!(t, "ui.home", host = host.to_owned())}</span>
                <Icon name="on" />
            </a>
        }
    });
    view! {
        <PageLayout title=t!(t, "ui.menu")>
            <div class="menu-links">
                <MenuLink label=t!(t, "ui.history") page=AppPage::History />
                <MenuLink label=t!(t, "ui.share-muster") page=AppPage::Share(None) />
                <MenuLink label=t!(t, "ui.paste") page=AppPage::PasteLink />
                <MenuLink label=t!(t, "ui.games") page=Page::Games />
                <MenuLink label=t!(t, "ui.rules") page=Page::Rules />
                {embed}
                <MenuLink label=t!(t, "ui.about") page=Page::About />
                <WorkshopLink class="link menu-link" label=t!(t, "ui.workshop") />
                <EditorLink />
                {home}
            </div>
            <h2>{t!(t, "ui.at-the-table")}</h2>
            <SettingSwitch label=t!(t, "ui.real-dice") is_on=|settings| settings.real_dice set=Setting::RealDice />
            <SettingSwitch label=t!(t, "ui.facing") is_on=|settings| settings.face_to_face set=Setting::FaceToFace />
            {DeviceFeature::ALL.map(|feature| view! { <DeviceSwitch feature /> }).collect_view()}
            <DisplaySettings />
            <Installing />
        </PageLayout>
    }
}

/// A feature's switch, if the device has that feature.
#[component]
fn DeviceSwitch(feature: DeviceFeature) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let label = match feature {
        DeviceFeature::WakeLock => t!(t, "ui.awake"),
        DeviceFeature::Sound => t!(t, "ui.sound"),
        DeviceFeature::Vibration => t!(t, "ui.vibration"),
        DeviceFeature::Shake => t!(t, "ui.shake"),
    };
    let on_toggle = move |on: bool| {
        let set = Event::Set(Setting::Device(feature, on));
        let Some(device) = session.host().device.clone().filter(|_| on) else {
            return session.send(set);
        };
        let permission = device.request_permission(feature);
        spawn_local(async move {
            session.send(if permission.await {
                set
            } else {
                Event::Notify(msg!("ui.not-permitted"))
            });
        });
    };
    let is_on = session.select(move |session| feature.is_on(session.settings()));
    let is_there = session
        .host()
        .device
        .as_ref()
        .is_some_and(|device| device.has(feature));
    is_there.then(|| view! { <Switch label=label.clone() beside=Some(label) is_on on_toggle /> })
}

#[component]
fn Installing() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let installation = session.select(|session| session.installation());
    let install = move |()| {
        if let Some(device) = &session.host().device {
            device.install();
        }
    };
    let offline = move || {
        if installation.get().works_offline {
            t!(t, "ui.works-offline")
        } else {
            t!(t, "ui.needs-network")
        }
    };
    view! {
        <h2>{t!(t, "ui.offline")}</h2>
        <Show when=move || installation.get().is_offered>
            <Chip label=t!(t, "ui.install") on_press=install />
        </Show>
        <Show when=move || installation.get().is_manual>
            <Paragraph text=t!(t, "ui.install-by-hand") />
        </Show>
        <p class="advice">{offline}</p>
    }
}
