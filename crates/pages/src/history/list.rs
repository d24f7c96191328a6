//! The list of campaigns and their battles.

use std::cell::RefCell;
use std::sync::Arc;

use leptos::html::Button;
use leptos::prelude::*;
use splatter_core::Side;
use splatter_i18n::{msg, t};
use splatter_logbook::{BattleId, BattleSummary, Campaign, HistorySection, Seat};
use splatter_session::display::{history_verdict, player_name};
use splatter_session::{AppPage, Event};
use splatter_ui::art::Icon;
use splatter_ui::browser::{DateStyle, format_date};
use splatter_ui::controls::{IconButton, after_render};
use splatter_ui::{use_session, use_translator};

use super::campaign::campaign_name;

/// A campaign shows so many battles at first, and the history so many campaigns.
const SHOWN_AT_FIRST: usize = 6;
const SHOWN_PER_TAP: usize = 40;

thread_local! {
    /// The battle that was opened last, to come back to. It outlasts the list, which its page replaces.
    static LAST_OPENED: RefCell<Option<BattleId>> = const { RefCell::new(None) };
}

fn is_last_opened(battle: &BattleSummary) -> bool {
    LAST_OPENED.with_borrow(|opened| opened.as_ref() == Some(&battle.id))
}

/// How many of some items to show at first: a few, or as many as it takes to reach the one at `index`.
fn initial_limit(index: Option<usize>) -> usize {
    SHOWN_AT_FIRST.max(index.map_or(0, |index| index + 1))
}

#[component]
pub(super) fn Sections(sections: RwSignal<Vec<HistorySection>>) -> impl IntoView {
    let t = use_translator();
    let limit = RwSignal::new(SHOWN_AT_FIRST);
    Effect::new(move || {
        let has_opened =
            |section: &HistorySection| section.battles.iter().any(|battle| is_last_opened(battle));
        let needed = initial_limit(sections.read().iter().position(has_opened));
        limit.update(|limit| *limit = needed.max(*limit));
    });
    let shown = move || {
        sections
            .read()
            .iter()
            .take(limit.get())
            .cloned()
            .collect::<Vec<_>>()
    };
    // A section is drawn afresh when it gains or loses battles.
    let key = |section: &HistorySection| {
        (
            section
                .campaign
                .as_ref()
                .map(|campaign| campaign.id.clone()),
            section.battles.len(),
        )
    };
    view! {
        <For each=shown key let:section>
            <Section section />
        </For>
        <MoreButton label=t!(t, "ui.older-campaigns") limit count=Signal::derive(move || sections.read().len()) />
    }
}

/// Raises the `limit`, for as long as that is below the `count`.
#[component]
fn MoreButton(
    label: String,
    limit: RwSignal<usize>,
    #[prop(into)] count: Signal<usize>,
) -> impl IntoView {
    view! {
        <Show when={move || limit.get() < count.get()}>
            <button type="button" class="link" on:click=move |_| *limit.write() += SHOWN_PER_TAP>
                {label.clone()}
                <Icon name="down" />
            </button>
        </Show>
    }
}

#[component]
fn Section(section: HistorySection) -> impl IntoView {
    let t = use_translator();
    let HistorySection { campaign, battles } = section;
    let count = battles.len();
    let limit = RwSignal::new(initial_limit(
        battles.iter().position(|battle| is_last_opened(battle)),
    ));
    let shown = move || {
        battles
            .iter()
            .take(limit.get())
            .cloned()
            .collect::<Vec<_>>()
    };
    let heading = view! { <SectionHeading campaign=campaign.clone() count /> };
    view! {
        <section class="campaign">
            {heading}
            <For each=shown key=|battle| battle.id.clone() let:battle>
                <BattleLine battle campaign=campaign.clone() />
            </For>
            <MoreButton label=t!(t, "ui.older-battles") limit count />
        </section>
    }
}

#[component]
fn SectionHeading(campaign: Option<Campaign>, count: usize) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let name = campaign.as_ref().map_or_else(
        || t!(t, "ui.loose-battles"),
        |campaign| campaign_name(t, campaign),
    );
    let mut about = msg!("ui.battles", count = count);
    if let Some(campaign) = &campaign {
        let [near, far] = Seat::BOTH.map(|seat| player_name(Some(campaign), seat));
        about = msg!("ui.between", near = near, far = far, battles = about);
        if session.peek(|session| session.settings().campaign.as_ref() == Some(&campaign.id)) {
            about = msg!("ui.in-play", about = about);
        }
    }
    let open = move |page: AppPage| move |()| session.send(Event::Open(page.clone().into()));
    let tools = campaign.map(|Campaign { id, .. }| {
        view! {
            <IconButton
                icon="chart"
                label=t!(t, "ui.luck-of", name = name.clone())
                on_press=open(AppPage::Luck(Some(id.clone())))
            />
            <IconButton icon="pen" label=t!(t, "ui.edit", name = name.clone()) on_press=open(AppPage::Campaign(id)) />
        }
    });
    view! {
        <div class="campaign-head">
            <div>
                <h2>{name}</h2>
                <p class="advice">{t.format(&about)}</p>
            </div>
            {tools}
        </div>
    }
}

#[component]
fn BattleLine(battle: Arc<BattleSummary>, campaign: Option<Campaign>) -> impl IntoView {
    let session = use_session();
    let t = use_translator().for_armies(battle.armies.as_ref());
    let verdict = history_verdict(&battle, campaign.as_ref());
    let rules_note = battle
        .differs_from_stored_outcome
        .then(|| view! { <span class="advice">{t!(t, "ui.rules-differ")}</span> });
    let mut details = vec![
        t.format(&battle.game),
        format_date(t, battle.time, DateStyle::DayAndTime),
    ];
    details.extend(battle.id.is_second_copy().then(|| t!(t, "ui.second-copy")));
    let details = details.join(" · ");
    let label = (!battle.label.is_empty())
        .then(|| view! { <span class="battle-label">{battle.label.clone()}</span> });

    let button = NodeRef::<Button>::new();
    if is_last_opened(&battle) {
        after_render(move || {
            if let Some(button) = button.try_get_untracked().flatten() {
                let _ = button.focus();
                LAST_OPENED.set(None);
            }
        });
    }
    let id = battle.id.clone();
    let open = move |_| {
        LAST_OPENED.set(Some(id.clone()));
        session.send(Event::Open(AppPage::Battle(id.clone()).into()));
    };
    view! {
        <button node_ref=button type="button" class="battle-line" data-side=battle.winner.map(Side::id) on:click=open>
            <span class="battle-text">
                {label}
                <span class="battle-verdict">{t.format(&verdict)}</span>
                <span class="advice">{details}</span>
                {rules_note}
            </span>
            <Icon name="on" />
        </button>
    }
}
