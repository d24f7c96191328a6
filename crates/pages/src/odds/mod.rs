//! The odds page: the muster's odds in full, and what would change them.

mod additions;
mod tables;

use std::cell::Cell;

use futures::future::abortable;
use leptos::prelude::*;
use splatter_i18n::t;
use splatter_session::{Environment, OddsState};
use splatter_ui::browser::{Browser, yield_to_browser};
use splatter_ui::controls::Keyed;
use splatter_ui::game::TenRolls;
use splatter_ui::odds::OddsDetails;
use splatter_ui::{PageLayout, use_session, use_translator};
use wasm_bindgen_futures::spawn_local;

use self::additions::WhatWouldItTake;
use self::tables::{Costs, Pin};
use crate::roller::HideOddsSwitch;

/// Work goes on for about this many milliseconds before the browser gets a turn.
const WORK_MS: f64 = 8.0;

#[component]
pub(crate) fn OddsPage() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let battle = session.peek(|session| session.muster().battle.clone());
    let known = move || {
        session.peek(|session| match session.odds() {
            OddsState::Known(odds) => Some((session.muster().battle.clone()?, odds.clone())),
            _ => None,
        })
    };
    let version = session.select(|session| session.odds_version());
    view! {
        <PageLayout title=t!(t, "ui.odds")>
            <Keyed key=version>{known().map(|_| view! { <Pin /> })}</Keyed>
            <OddsDetails>
                {known().map(|(battle, odds)| view! {
                    <WhatWouldItTake battle=battle.clone() odds />
                    <Costs battle />
                })}
            </OddsDetails>
            {battle.map(|battle| view! { <TenRolls battle /> })}
            <HideOddsSwitch />
        </PageLayout>
    }
}

/// Runs a task until it ends, or until the component or effect that started it is cleaned up.
fn spawn_scoped(task: impl Future<Output = ()> + 'static) {
    let (task, handle) = abortable(task);
    on_cleanup(move || handle.abort());
    spawn_local(async { _ = task.await });
}

/// Something to call between slices of work, which lets the browser take taps now and then.
fn pacer() -> impl AsyncFn() {
    let last_pause = Cell::new(0.0);
    async move || {
        if Browser.now() - last_pause.get() > WORK_MS {
            yield_to_browser().await;
            last_pause.set(Browser.now());
        }
    }
}
