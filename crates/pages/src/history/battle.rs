//! A saved battle: its label, whose it is, and its dice.

use leptos::prelude::*;
use splatter_i18n::t;
use splatter_logbook::{BattleEdit, BattleId, Campaign, SavedBattle, Seat};
use splatter_session::display::{battle_notes, game_title, player_name};
use splatter_session::{AppPage, Destination, Event};
use splatter_ui::browser::{DateStyle, format_date};
use splatter_ui::controls::{Chip, Paragraph, Segments, Select, TextBox};
use splatter_ui::{PageLayout, use_session, use_translator};
use wasm_bindgen_futures::spawn_local;

use super::campaign::campaign_name;
use super::trash::delete;
use crate::replay::Replay;

#[component]
pub(crate) fn BattlePage(id: BattleId) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let stored = LocalResource::new(move || {
        let store = session.store();
        let id = id.clone();
        async move {
            (
                store.battle(&id).await,
                store.campaigns().await.unwrap_or_default(),
            )
        }
    });
    let content = move || {
        Some(match stored.get()? {
            (Ok(Some(battle)), campaigns) => {
                view! { <BattleDetails battle campaigns /> }.into_any()
            }
            (Ok(None), _) => view! { <Paragraph text=t!(t, "ui.no-such-battle") /> }.into_any(),
            (Err(_), _) => view! { <Paragraph text=t!(t, "ui.not-read") /> }.into_any(),
        })
    };
    view! { <PageLayout title=t!(t, "ui.battle")>{content}</PageLayout> }
}

#[component]
fn BattleDetails(battle: SavedBattle, campaigns: Vec<Campaign>) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let saved = StoredValue::new(battle.clone());
    let edit = Callback::new(move |edit: BattleEdit| {
        let battle = saved.get_value();
        if let BattleEdit::Attacker(seat) = edit {
            saved.write_value().attacker = seat;
        }
        spawn_local(async move {
            session.store().edit_battle(&battle, edit).await;
            session.send(Event::StoreChanged);
        });
    });
    let resume = move |()| session.send(Event::GoTo(Destination::Battle(saved.get_value())));
    let share = move |()| {
        session.send(Event::Open(
            AppPage::Share(Some(saved.get_value().id)).into(),
        ));
    };
    let use_muster = move |()| {
        let battle = saved.get_value();
        let destination = Destination::Muster(battle.muster().clone(), Some(battle.attacker));
        session.send(Event::GoTo(destination));
    };
    let survivors = battle.record.report().survivors.clone().map(|survivors| {
        let use_survivors = move |()| {
            let attacker = saved.read_value().attacker;
            let destination = Destination::Muster(survivors.clone(), Some(attacker));
            session.send(Event::GoTo(destination));
        };
        view! { <Chip label=t!(t, "ui.survivors") on_press=use_survivors /> }
    });
    let remove = move |()| {
        let id = saved.get_value().id;
        spawn_local(async move {
            // The history is where a deletion is undone.
            if delete(session, &[id], Vec::new()).await {
                session.send(Event::Replace(AppPage::History.into()));
            }
        });
    };
    let resume = battle
        .is_unfinished()
        .then(|| view! { <Chip label=t!(t, "ui.resume") on_press=resume /> });
    let notes = battle_notes(&battle)
        .into_iter()
        .map(|note| view! { <Paragraph class="banner" text=t.format(&note) /> });
    let about = [
        t.format(&game_title(battle.game())),
        format_date(t, battle.time, DateStyle::DayAndTime),
    ];
    view! {
        <TextBox
            label=t!(t, "ui.label")
            value=battle.label.clone()
            placeholder=t!(t, "ui.label-hint")
            max_length=SavedBattle::MAX_LABEL
            on_input=move |label| edit.run(BattleEdit::Label(label))
        />
        <div class="chips">
            {resume}
            <Chip label=t!(t, "ui.share") on_press=share />
            <Chip label=t!(t, "ui.use-muster") on_press=use_muster />
            {survivors}
            <Chip label=t!(t, "ui.delete") on_press=remove />
        </div>
        {notes.collect_view()}
        <Replay record=battle.record players=battle.players />
        <p class="advice">{about.join(" · ")}</p>
        {(!campaigns.is_empty()).then(|| view! { <Membership battle=saved.get_value() campaigns edit /> })}
    }
}

/// The campaign that the battle belongs to, and which of its players attacked.
#[component]
fn Membership(
    battle: SavedBattle,
    campaigns: Vec<Campaign>,
    edit: Callback<BattleEdit>,
) -> impl IntoView {
    let t = use_translator();
    let names = campaigns.iter().map(|campaign| campaign_name(t, campaign));
    let options = [t!(t, "ui.no-campaign")].into_iter().chain(names).collect();
    let index = campaigns
        .iter()
        .position(|campaign| Some(&campaign.id) == battle.campaign.as_ref());
    let chosen = RwSignal::new(index.map_or(0, |index| index + 1));
    let campaign = Memo::new(move |_| campaigns.get(chosen.get().checked_sub(1)?).cloned());
    let choose_campaign = move |index: usize| {
        chosen.set(index);
        edit.run(BattleEdit::Campaign(
            campaign.get_untracked().map(|campaign| campaign.id),
        ));
    };

    let attacker = RwSignal::new(battle.attacker as usize);
    let choose_attacker = move |index: usize| {
        attacker.set(index);
        edit.run(BattleEdit::Attacker(Seat::BOTH[index]));
    };
    let players = move || {
        let campaign = campaign.get()?;
        let options =
            Seat::BOTH.map(|seat| t!(t, "ui.attacked", name = player_name(Some(&campaign), seat)));
        Some(view! {
            <Segments label=t!(t, "ui.who-attacked") options=options.into() chosen=attacker on_choose=choose_attacker />
        })
    };
    view! {
        <label class="text-box">
            <span>{t!(t, "ui.campaign")}</span>
            <Select label=t!(t, "ui.campaign") options chosen on_choose=choose_campaign />
        </label>
        {players}
    }
}
