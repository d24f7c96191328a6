//! A link to a muster or a battle, and the ways to pass it on.

use leptos::prelude::*;
use splatter_core::Side;
use splatter_i18n::{msg, t};
use splatter_logbook::{BattleEdit, BattleId, Link, Players, ReadError, SavedBattle, SharedBattle};
use splatter_session::Event;
use splatter_session::display::{Armies, summary};
use splatter_ui::browser::{can_share, can_share_file, download_file, share, share_file};
use splatter_ui::controls::{Chip, CopyBox, CopyButton, Paragraph, TextBox};
use splatter_ui::table::ResultPicture;
use splatter_ui::{PageLayout, use_notifier, use_session, use_translator};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use super::qr_code::QrCode;

/// For a saved battle, or else for the muster.
#[component]
pub(crate) fn SharePage(battle: Option<BattleId>) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let Some(id) = battle else {
        let link = Link::Muster(session.peek(|session| session.muster().muster.clone()));
        return view! {
            <PageLayout title=t!(t, "ui.share")>
                <WaysToShare link caveat=t!(t, "ui.muster-link") />
            </PageLayout>
        }
        .into_any();
    };
    let is_sent = session.peek(|session| session.battle_to_send() == Some(&id));
    let stored = LocalResource::new(move || {
        let (store, id) = (session.store(), id.clone());
        async move {
            let Some(battle) = store.battle(&id).await? else {
                return Ok::<_, ReadError>(None);
            };
            let campaign = match &battle.campaign {
                Some(id) => store.campaign(id).await?,
                None => None,
            };
            Ok(Some((SharedBattle::of(&battle, campaign.as_ref()), battle)))
        }
    });
    let content = move || {
        Some(match stored.get()? {
            Ok(Some((shared, saved))) => view! { <BattleSharing shared saved /> }.into_any(),
            Ok(None) => view! { <Paragraph text=t!(t, "ui.no-such-battle") /> }.into_any(),
            Err(_) => view! { <Paragraph text=t!(t, "ui.not-read") /> }.into_any(),
        })
    };
    let title = if is_sent {
        t!(t, "ui.send-battle")
    } else {
        t!(t, "ui.share")
    };
    view! { <PageLayout title>{content}</PageLayout> }.into_any()
}

#[component]
fn BattleSharing(shared: SharedBattle, saved: SavedBattle) -> impl IntoView {
    let t = use_translator();
    let shared = RwSignal::new(shared);
    let is_unfinished = saved.is_unfinished();
    let has_two_sides = saved.game().sheet().sides.len() == 2;
    let caveat = if is_unfinished {
        t!(t, "ui.on-trust")
    } else {
        t!(t, "ui.no-proof")
    };
    view! {
        {is_unfinished.then(|| view! { <Paragraph text=t!(t, "ui.send-advice") /> })}
        {has_two_sides.then(|| view! { <Names shared saved /> })}
        <WaysToShare link=Signal::derive(move || Link::Battle(shared.get())) caveat>
            {(!is_unfinished).then(|| view! { <Picture battle=shared /> })}
        </WaysToShare>
    }
}

/// The players' names, which the link carries and the battle keeps.
#[component]
fn Names(shared: RwSignal<SharedBattle>, saved: SavedBattle) -> impl IntoView {
    let session = use_session();
    let t = use_translator().for_game(Some(saved.game()));
    let armies = Armies::of_report(saved.record.report());
    let saved = StoredValue::new(saved);
    let name_box = move |side: Side| {
        let on_input = move |name: String| {
            shared.write().players.set(side, &name);
            let edit = BattleEdit::Players(shared.read_untracked().players.clone());
            let (store, battle) = (session.store(), saved.get_value());
            spawn_local(async move {
                store.edit_battle(&battle, edit).await;
                session.send(Event::StoreChanged);
            });
        };
        view! {
            <TextBox
                label=t.format(&armies.name_in(msg!("ui.player-of", side = side)))
                value=shared.read_untracked().players.of(side).unwrap_or_default().to_owned()
                max_length=Players::MAX_NAME
                on_input
            />
        }
    };
    view! { <div class="names">{Side::BOTH.map(name_box)}</div> }
}

#[component]
fn Picture(battle: RwSignal<SharedBattle>) -> impl IntoView {
    let t = use_translator();
    let notifier = use_notifier();
    // It is made beforehand, since Safari opens its share sheet only in the tap itself.
    let file = RwSignal::new_local(None::<File>);
    let save = move |()| {
        if file
            .get_untracked()
            .is_none_or(|file| download_file(&file).is_err())
        {
            notifier.show(msg!("ui.not-exported"));
        }
    };
    let send = move |()| {
        if let Some(sharing) = file.get_untracked().map(|file| share_file(&file)) {
            spawn_local(async move {
                if !sharing.await {
                    notifier.show(msg!("ui.not-permitted"));
                }
            });
        }
    };
    view! {
        <ResultPicture battle on_file=move |made| _ = file.try_set(Some(made)) />
        <div class="chips">
            <Show when=move || file.read().as_ref().is_some_and(can_share_file)>
                <Chip label=t!(t, "ui.share-picture") on_press=send />
            </Show>
            <Show when=move || file.read().is_some()>
                <Chip label=t!(t, "ui.save-picture") on_press=save />
            </Show>
        </div>
    }
}

#[component]
fn WaysToShare(
    #[prop(into)] link: Signal<Link>,
    caveat: String,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let t = use_translator();
    let host = use_session().host().address.clone();
    let address = Memo::new(move |_| host.clone() + &link.read().fragment());
    let lines = Memo::new(move |_| summary(t, &link.read()));
    let text = Memo::new(move |_| format!("{}\n{}", lines.read().join("\n"), address.get()));
    view! {
        {move || view! { <QrCode address=address.get() /> }}
        <div class="chips">
            {can_share().then(|| view! { <ShareButton title=lines.read_untracked()[0].clone() address /> })}
            <CopyButton label=t!(t, "ui.copy-link") text=address />
            <CopyButton label=t!(t, "ui.copy-text") text />
        </div>
        <Paragraph class="advice" text=caveat />
        {children.map(|children| children())}
        <CopyBox label=t!(t, "ui.link") text=address rows=2 />
        <CopyBox label=t!(t, "ui.summary") text rows=10 />
    }
}

/// Opens the device's share sheet.
#[component]
fn ShareButton(title: String, address: Memo<String>) -> impl IntoView {
    let t = use_translator();
    let notifier = use_notifier();
    let on_press = move |()| {
        let sharing = share(&title, &address.read_untracked());
        spawn_local(async move {
            if !sharing.await {
                notifier.show(msg!("ui.not-shared"));
            }
        });
    };
    view! { <Chip label=t!(t, "ui.share-sheet") on_press /> }
}
