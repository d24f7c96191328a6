//! One battle: its winner's chance and its losses, which open into its forces.

use std::sync::Arc;

use leptos::prelude::*;
use splatter_core::Side;
use splatter_design::Percent;
use splatter_design::history::{Backtest, Role, format_decimal};
use splatter_i18n::t;
use splatter_logbook::Link;
use splatter_session::display::summary;
use splatter_ui::controls::{Paragraph, aria};
use splatter_ui::game::TenRolls;
use splatter_ui::use_translator;

use crate::handle::{roller_href, use_workshop};

/// The battle at `index` among those that were tested.
#[component]
pub(super) fn BattleRow(backtest: Arc<Backtest>, index: usize) -> impl IntoView {
    let t = use_translator();
    let is_open = RwSignal::new(false);
    let (engagement, forecast) = (
        &backtest.lineup.engagements[index],
        &backtest.forecasts[index],
    );
    let miss = forecast
        .is_miss()
        .then(|| view! { <span class="miss">{t!(t, "ws.miss") + " "}</span> });
    let share = ((forecast.chance * 100.0) as i32).to_string();
    let losses = Side::BOTH.map(|side| {
        let text = engagement.format_losses(t, side, forecast)?;
        Some(view! { <span class="advice losses">{text + " "}</span> })
    });
    let button = view! {
        <button
            type="button"
            class="engagement"
            data-side=engagement.winner.id()
            aria-expanded=aria(is_open)
            on:click=move |_| is_open.update(|is_open| *is_open = !*is_open)
        >
            <span class="game-text">
                <span class="game-name">{t.format(&engagement.title()) + " "}</span>
                <span class="advice">{t!(t, "ws.side-won", side = engagement.winner) + " "}</span>
            </span>
            {miss}
            <span class="chance">{Percent::of(forecast.chance).format(t) + " "}</span>
            <span class="share" style=("--share", Some(share)) />
            {losses}
        </button>
    };
    let details = move || {
        is_open
            .get()
            .then(|| view! { <Details backtest=backtest.clone() index /> })
    };
    view! { {button} {details} }
}

#[component]
fn Details(backtest: Arc<Backtest>, index: usize) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let Backtest {
        set, game, lineup, ..
    } = &*backtest;
    let engagement = &lineup.engagements[index];
    let muster = game.muster(&engagement.battle).ok()?;
    let battle = muster.check().ok()?;
    // The summary's first line is the game's title.
    let pieces = summary(t, &Link::Muster(muster.clone()))[1..].join(" ");
    let men = format_decimal(t, engagement.men_per_piece);
    let cells = set.rows[engagement.row]
        .iter()
        .zip(&lineup.roles)
        .enumerate();
    let unused = cells.filter(|(_, (cell, role))| {
        matches!(role, Role::Unused | Role::Army(_)) && !cell.is_empty()
    });
    let unused = unused.map(|(column, (cell, _))| {
        view! { <p class="advice">{t!(t, "ui.set-to", label = set.heading(column), value = cell.clone())}</p> }
    });
    Some(view! {
        <div class="card-body">
            <Paragraph text=t!(t, "ws.as-pieces", men = men, pieces = pieces) />
            <div>{unused.collect_view()}</div>
            <a class="chip" href=roller_href(muster) on:click=move |_| workshop.forget_battle()>
                {t!(t, "ws.fight")}
            </a>
            <TenRolls battle />
        </div>
    })
}
