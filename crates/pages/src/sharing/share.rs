//! A link to a muster or a finished battle, and the ways to pass it on.

use leptos::prelude::*;
use splatter_i18n::{msg, t};
use splatter_logbook::{BattleId, Link, ReadError};
use splatter_session::display::summary;
use splatter_ui::browser::{can_share, share};
use splatter_ui::controls::{Chip, Paragraph};
use splatter_ui::{PageLayout, use_notifier, use_session, use_translator};
use wasm_bindgen_futures::spawn_local;

use super::copy::{CopyBox, CopyButton};
use super::qr_code::QrCode;

/// For a saved battle, or else for the muster.
#[component]
pub(crate) fn SharePage(battle: Option<BattleId>) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let link = LocalResource::new(move || {
        let store = session.store();
        let muster = session.peek(|session| session.muster().muster.clone());
        let id = battle.clone();
        async move {
            let Some(id) = id else {
                return Ok::<_, ReadError>(Some(Link::Muster(muster)));
            };
            let finished = store
                .battle(&id)
                .await?
                .filter(|battle| !battle.is_unfinished());
            Ok(finished.map(|battle| Link::Battle((&battle).into())))
        }
    });
    let content = move || {
        Some(match link.get()? {
            Ok(Some(link)) => view! { <WaysToShare link /> }.into_any(),
            Ok(None) => view! { <Paragraph text=t!(t, "ui.no-such-battle") /> }.into_any(),
            Err(_) => view! { <Paragraph text=t!(t, "ui.not-read") /> }.into_any(),
        })
    };
    view! { <PageLayout title=t!(t, "ui.share")>{content}</PageLayout> }
}

#[component]
fn WaysToShare(link: Link) -> impl IntoView {
    let t = use_translator();
    let address = use_session().host().address.clone() + &link.fragment();
    let lines = summary(t, &link);
    let text = format!("{}\n{address}", lines.join("\n"));
    let caveat = match link {
        Link::Battle(_) => t!(t, "ui.no-proof"),
        Link::Muster(_) => t!(t, "ui.muster-link"),
    };
    view! {
        <QrCode address=address.clone() />
        <div class="chips">
            {can_share().then(|| view! { <ShareButton title=lines[0].clone() address=address.clone() /> })}
            <CopyButton label=t!(t, "ui.copy-link") text=address.clone() />
            <CopyButton label=t!(t, "ui.copy-text") text=text.clone() />
        </div>
        <Paragraph class="advice" text=caveat />
        <CopyBox label=t!(t, "ui.link") text=address rows=2 />
        <CopyBox label=t!(t, "ui.summary") text rows=10 />
    }
}

/// Opens the device's share sheet.
#[component]
fn ShareButton(title: String, address: String) -> impl IntoView {
    let t = use_translator();
    let notifier = use_notifier();
    let on_press = move |()| {
        let sharing = share(&title, &address);
        spawn_local(async move {
            if !sharing.await {
                notifier.show(msg!("ui.not-shared"));
            }
        });
    };
    view! { <Chip label=t!(t, "ui.share-sheet") on_press /> }
}
