//! One engagement: its winner's chance, which opens into its forces.

use leptos::prelude::*;
use splatter_core::{Battle, Game, Side};
use splatter_design::{Army, Backtest, Engagement, Percent};
use splatter_i18n::{msg, t};
use splatter_logbook::Link;
use splatter_session::display::summary;
use splatter_ui::controls::{Paragraph, aria};
use splatter_ui::game::TenRolls;
use splatter_ui::use_translator;

use crate::handle::{roller_href, use_workshop};

#[component]
pub(super) fn EngagementRow(
    game: Game,
    engagement: &'static Engagement,
    chance: f64,
) -> impl IntoView {
    let t = use_translator();
    let is_open = RwSignal::new(false);
    let about = t!(
        t,
        "ws.won-in",
        year = engagement.year,
        side = engagement.winner
    );
    let miss = Backtest::is_miss(chance)
        .then(|| view! { <span class="miss">{t!(t, "ws.miss") + " "}</span> });
    let share = ((chance * 100.0) as i32).to_string();
    let details = move || {
        let battle = is_open.get().then(|| engagement.battle(&game))?.ok()?;
        Some(view! { <Details engagement battle /> })
    };
    view! {
        <button
            type="button"
            class="engagement"
            data-side=engagement.winner.id()
            aria-expanded=aria(is_open)
            on:click=move |_| is_open.update(|is_open| *is_open = !*is_open)
        >
            <span class="game-text">
                <span class="game-name">{engagement.name.clone() + " "}</span>
                <span class="advice">{about + " "}</span>
            </span>
            {miss}
            <span class="chance">{Percent::of(chance).format(t)}</span>
            <span class="share" style=("--share", Some(share)) />
        </button>
        {details}
    }
}

#[component]
fn Details(engagement: &'static Engagement, battle: Battle) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let muster = battle.muster().clone();
    // The summary's first line is the game's title.
    let pieces = summary(t, &Link::Muster(muster.clone()))[1..].join(" ");
    let basis = if engagement.is_estimated() {
        msg!("ws.estimated")
    } else {
        msg!("ws.sourced")
    };
    let sources = t.format(&basis.with("sources", engagement.sources.clone()));
    view! {
        <div class="card-body">
            <Force engagement side=Side::Attacker />
            <Force engagement side=Side::Defender />
            <Paragraph text=t!(t, "ws.as-pieces", pieces = pieces) />
            <p class="advice" lang="en">{engagement.note.as_str()}</p>
            <Paragraph class="advice" text=sources />
            <a class="chip" href=roller_href(muster) on:click=move |_| workshop.forget_battle()>
                {t!(t, "ws.fight")}
            </a>
            <TenRolls battle />
        </div>
    }
}

#[component]
fn Force(engagement: &'static Engagement, side: Side) -> impl IntoView {
    let troops = engagement.troops(side);
    let army = match engagement.army(side) {
        Army::British => msg!("ws.british"),
        Army::French => msg!("ws.french"),
    };
    let text = t!(
        use_translator(),
        "ws.force",
        side = side,
        army = army,
        men = troops.men(),
        guns = troops.guns,
        casualties = troops.casualties,
    );
    view! { <Paragraph text /> }
}
