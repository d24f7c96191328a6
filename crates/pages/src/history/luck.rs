//! Who has been lucky: each player's results and faces, beside what was expected.

use std::cell::Cell;

use leptos::prelude::*;
use splatter_core::{Phrase, Side};
use splatter_i18n::{Translator, msg, t};
use splatter_logbook::{
    Campaign, CampaignId, FaceCounts, GameLuck, Luck, Player, ReadError, Store, Who,
};
use splatter_session::Environment;
use splatter_session::display::{
    die_heading, game_title, player_heading, player_name, rarity, rounded_mean,
};
use splatter_ui::art::DieFace;
use splatter_ui::browser::{Browser, yield_to_browser};
use splatter_ui::controls::{Paragraph, Status};
use splatter_ui::{PageLayout, use_session, use_translator};

use super::campaign::campaign_name;

/// The odds of a long history take seconds, so the work stops this often to let the page draw.
const SLICE_MS: f64 = 30.0;

/// The luck in one campaign, or in every battle.
#[component]
pub(crate) fn LuckPage(campaign: Option<CampaignId>) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let counted = RwSignal::new(0usize);
    let outcome = LocalResource::new(move || {
        let store = session.store();
        let id = campaign.clone();
        async move {
            let campaigns = store.campaigns().await.unwrap_or_default();
            let campaign = campaigns
                .iter()
                .find(|campaign| Some(&campaign.id) == id.as_ref());
            let title = campaign.map_or_else(
                || t!(t, "ui.all-battles"),
                |campaign| campaign_name(t, campaign),
            );
            let mut luck = Luck::default();
            let ending = count(t, &store, &campaigns, id.as_ref(), &mut luck, counted).await;
            (title, luck, ending.is_ok())
        }
    });
    let content = move || {
        let Some((title, luck, is_complete)) = outcome.get() else {
            let progress = move || {
                (counted.get() > 0).then(|| msg!("ui.battles-counted", count = counted.get()))
            };
            return view! { <Status message=Signal::derive(progress) /> }.into_any();
        };
        view! {
            <h2>{title}</h2>
            {(!is_complete).then(|| view! { <Paragraph class="banner" text=t!(t, "ui.not-readable") /> })}
            <Players luck />
        }
        .into_any()
    };
    view! { <PageLayout title=t!(t, "ui.luck")>{content}</PageLayout> }
}

/// Counts battles into `luck`. It stops if the page closes, which takes `counted` with it.
async fn count(
    t: Translator,
    store: &Store,
    campaigns: &[Campaign],
    only: Option<&CampaignId>,
    luck: &mut Luck,
    counted: RwSignal<usize>,
) -> Result<(), ReadError> {
    let mut scan = store.scan().await;
    let total = Cell::new(0);
    let mut slice_start = Browser.now();
    let mut pause = async || {
        if Browser.now() - slice_start > SLICE_MS {
            counted.try_set(total.get());
            yield_to_browser().await;
            slice_start = Browser.now();
        }
    };
    while !counted.is_disposed()
        && let Some(batch) = scan.next().await?
    {
        for battle in batch.battles {
            if counted.is_disposed() {
                break;
            }
            if only.is_some() && battle.campaign.as_ref() != only {
                continue;
            }
            let campaign = campaigns
                .iter()
                .find(|campaign| Some(&campaign.id) == battle.campaign.as_ref());
            luck.prepare(&battle.record, &mut pause).await;
            luck.add_saved(&battle, &|side| match campaign {
                Some(_) => Who::Named(t.format(&player_name(campaign, battle.attacker.of(side)))),
                None => Who::Unnamed(side),
            });
            total.update(|total| total + 1);
            pause().await;
        }
    }
    Ok(())
}

#[component]
fn Players(luck: Luck) -> impl IntoView {
    let t = use_translator();
    if luck.players.is_empty() {
        return view! { <Paragraph text=t!(t, "ui.no-battles") /> }.into_any();
    }
    view! {
        <Paragraph class="advice" text=t!(t, "ui.luck-legend") />
        {luck.players.into_iter().map(|player| view! { <PlayerCard player /> }).collect_view()}
        <Paragraph class="advice" text=t!(t, "ui.luck-method") />
    }
    .into_any()
}

#[component]
fn PlayerCard(player: Player) -> impl IntoView {
    let t = use_translator();
    let name = t.format(&player_heading(&player));
    let has_results = player.total().battles > 0;
    let games = player.games.iter().cloned();
    let games = games
        .map(|luck| view! { <GameResults luck /> })
        .collect_view();
    let dice = player
        .dice
        .iter()
        .map(|faces| view! { <Faces faces=faces.clone() /> })
        .collect_view();
    view! {
        <section class="luck" aria-label=name>
            <h3>{name.clone()}</h3>
            {has_results.then(|| view! { <Results player /> })}
            {games}
            {dice}
        </section>
    }
}

#[component]
fn Results(player: Player) -> impl IntoView {
    let t = use_translator();
    let total = player.total();
    let sides = Side::BOTH
        .into_iter()
        .filter(|side| player.results[*side].battles > 0)
        .map(|side| {
            let own = player.results[side];
            view! {
                <Meter
                    side
                    actual=own.wins
                    expected=own.expected_wins
                    full=own.battles.into()
                    figure=msg!("ui.won-of", count = rounded_mean(own.wins), battles = own.battles)
                >
                    <span class="meter-name">{t!(t, "ui.as-side", side = side)}</span>
                </Meter>
            }
        });
    let mean = rounded_mean(total.expected_wins);
    let subject = msg!(
        "ui.wins-against",
        wins = rounded_mean(total.wins),
        battles = total.battles,
        mean = mean
    );
    let retreats = t!(t, "ui.retreats", count = total.retreats);
    view! {
        <ul class="meters">{sides.collect_view()}</ul>
        <Rarity subject chance=player.rarity() />
        {(total.retreats > 0).then(|| view! { <Paragraph class="advice" text=retreats /> })}
    }
}

/// The hits, and the chart's results, in one game.
#[component]
fn GameResults(luck: GameLuck) -> impl IntoView {
    let t = use_translator();
    let hits = luck.hits.actual > 0 || luck.hits.expected > 0.0;
    let mut counts = Vec::from_iter(hits.then(|| (t!(t, "ui.hits-dealt"), luck.hits)));
    let results = luck.results.iter();
    counts.extend(results.map(|(result, count)| (t.text(result.name()), *count)));
    let lengths = counts.iter();
    let lengths = lengths.map(|(_, count)| count.expected.max(count.actual.into()));
    let full = lengths.fold(0.0, f64::max) * 1.25;
    let meters = counts.into_iter().map(|(name, count)| {
        let figure = msg!("ui.figure", count = count.actual);
        view! {
            <Meter actual=count.actual.into() expected=count.expected full figure>
                <span class="meter-name">{name}</span>
            </Meter>
        }
    });
    view! {
        <h4>{t.format(&game_title(&luck.game))}</h4>
        <ul class="meters">{meters.collect_view()}</ul>
    }
}

#[component]
fn Faces(faces: FaceCounts) -> impl IntoView {
    let t = use_translator();
    let throws = faces.throws();
    let counts = || faces.counts.iter().enumerate();
    let longest = counts()
        .map(|(index, count)| faces.expected(index).max((*count).into()))
        .fold(0.0, f64::max);
    let meters = counts().map(|(index, &count)| {
        let die = faces.die.clone();
        let name = t.text(die.faces()[index].term.name());
        view! {
            <Meter actual=count.into() expected=faces.expected(index) full=longest * 1.1 figure=msg!("ui.figure", count = count)>
                <div class="die" role="img" aria-label=name><DieFace die index /></div>
            </Meter>
        }
    });
    let sentence = match faces.rarity() {
        Some(chance) => {
            view! { <Rarity subject=msg!("ui.faces-against", count = throws) chance /> }.into_any()
        }
        None => view! { <Paragraph text=t!(t, "ui.too-few-throws") /> }.into_any(),
    };
    view! {
        <h4>{t.format(&die_heading(&faces))}</h4>
        <ul class="meters">{meters.collect_view()}</ul>
        {sentence}
    }
}

/// A bar for what happened, with a tick where it was expected to end. Its children name it.
#[component]
fn Meter(
    actual: f64,
    expected: f64,
    /// The value of a full bar.
    full: f64,
    figure: Phrase,
    #[prop(optional)] side: Option<Side>,
    children: Children,
) -> impl IntoView {
    let t = use_translator();
    let share = |value: f64| ((value.max(0.0) / full.max(1.0) * 100.0).round() as i32).to_string();
    view! {
        <li class="meter" data-side=side.map(Side::id)>
            {children()}
            <span class="meter-bar" style=("--actual", share(actual)) style=("--expected", share(expected)) />
            <span class="meter-figures">
                <span>{t.format(&figure) + " "}</span>
                <span class="advice">{t!(t, "ui.expected", mean = rounded_mean(expected))}</span>
            </span>
        </li>
    }
}

/// Says how unusual the `subject` is, given the `chance` that fair dice stray as far.
#[component]
fn Rarity(subject: Phrase, chance: f64) -> impl IntoView {
    let t = use_translator();
    view! { <p>{t.format(&rarity(t, subject, chance))}</p> }
}
