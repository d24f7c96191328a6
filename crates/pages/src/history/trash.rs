//! Deleting, and undoing it.

use leptos::prelude::*;
use splatter_core::Phrase;
use splatter_i18n::{msg, t};
use splatter_logbook::{BattleId, Deletion, StorageError, TrashId};
use splatter_session::{Environment, Event};
use splatter_ui::browser::{Browser, DateStyle, format_date};
use splatter_ui::controls::{Chip, Paragraph};
use splatter_ui::{SessionHandle, use_session, use_translator};
use wasm_bindgen_futures::spawn_local;

thread_local! {
    /// When this visit first made or listed a deletion. Later deletions get the Undo bar.
    static VISIT_START: f64 = Browser.now();
}

fn visit_start() -> f64 {
    VISIT_START.with(|start| *start)
}

/// Moves some `battles`, and whatever is under some `other` keys, into the trash. Says whether it has.
pub(super) async fn delete(
    session: SessionHandle,
    battles: &[BattleId],
    other: Vec<String>,
) -> bool {
    let store = session.store();
    if store.any_in_progress(battles).await == Ok(true) {
        session.send(Event::Notify(msg!("ui.in-progress")));
        return false;
    }
    let keys = battles
        .iter()
        .map(|id| id.as_str().to_owned())
        .chain(other)
        .collect();
    let now = visit_start().max(Browser.now());
    report(session, store.delete(keys, now, Browser.random()).await)
}

/// Tells the session of a change, or the user that it failed.
fn report(session: SessionHandle, outcome: Result<(), StorageError>) -> bool {
    session.send(match outcome {
        Ok(()) => Event::StoreChanged,
        Err(StorageError) => Event::Notify(msg!("ui.not-changed")),
    });
    outcome.is_ok()
}

fn describe(deletion: &Deletion) -> Phrase {
    match (deletion.campaigns.len(), deletion.battles.len()) {
        (0, 0) => msg!("ui.deleted-data"),
        (0, battles) => msg!("ui.deleted-battles", count = battles),
        (_, battles) => msg!("ui.deleted-campaign", count = battles),
    }
}

/// The way to undo this visit's last deletion, and a list of the other deletions that are still kept.
#[component]
pub(super) fn Trash(
    /// Changes whenever the store may have.
    #[prop(into)]
    version: Signal<u32>,
    on_change: Callback<()>,
) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let deletions = LocalResource::new(move || {
        version.with(|_| ());
        let store = session.store();
        async move {
            let mut deletions = store.deletions(Browser.now()).await.unwrap_or_default();
            // The workshop lists its own.
            deletions.retain(|deletion| deletion.games.is_empty() && deletion.sets.is_empty());
            deletions
        }
    });
    let latest = Memo::new(move |_| {
        deletions
            .get()?
            .into_iter()
            .next()
            .filter(|deletion| deletion.time >= visit_start())
    });
    let earlier = move || {
        let skipped = usize::from(latest.read().is_some());
        deletions.get().unwrap_or_default().split_off(skipped)
    };
    let restore = Callback::new(move |id: TrashId| {
        spawn_local(async move {
            if report(session, session.store().restore(&id).await) {
                on_change.try_run(());
            }
        });
    });
    let erase = Callback::new(move |id: TrashId| {
        spawn_local(async move {
            if report(session, session.store().delete_for_good(&id).await) {
                on_change.try_run(());
            }
        });
    });
    let undo = move |()| {
        if let Some(deletion) = latest.get_untracked() {
            restore.run(deletion.id);
        }
    };
    view! {
        <Show when=move || !earlier().is_empty()>
            <details class="trash">
                <summary>{t!(t, "ui.trash")}</summary>
                <Paragraph class="advice" text=t!(t, "ui.trash-about", days = Deletion::DAYS_KEPT) />
                <For each=earlier key=|deletion| deletion.id.clone() let:deletion>
                    <DeletionLine deletion restore erase />
                </For>
            </details>
        </Show>
        <div class="bin" hidden=move || latest.read().is_none()>
            <span role="status">{move || latest.read().as_ref().map(|deletion| t.format(&describe(deletion)))}</span>
            <Chip label=t!(t, "ui.undo") on_press=undo />
        </div>
    }
}

#[component]
fn DeletionLine(
    deletion: Deletion,
    restore: Callback<TrashId>,
    erase: Callback<TrashId>,
) -> impl IntoView {
    let t = use_translator();
    let id = StoredValue::new(deletion.id.clone());
    // This one cannot be undone, so it is asked about first.
    let is_confirming = RwSignal::new(false);
    let buttons = move || {
        if is_confirming.get() {
            view! {
                <p role="alert">{t!(t, "ui.erase-warning")}</p>
                <div class="chips">
                    <Chip label=t!(t, "ui.erase") on_press=move |()| erase.run(id.get_value()) />
                    <Chip label=t!(t, "ui.cancel") on_press=move |()| is_confirming.set(false) />
                </div>
            }
            .into_any()
        } else {
            view! {
                <div class="chips">
                    <Chip label=t!(t, "ui.restore") on_press=move |()| restore.run(id.get_value()) />
                    <Chip label=t!(t, "ui.erase") on_press=move |()| is_confirming.set(true) />
                </div>
            }
            .into_any()
        }
    };
    view! {
        <div class="deletion">
            <p>{t.format(&describe(&deletion))}</p>
            <p class="advice">{format_date(t, deletion.time, DateStyle::DayAndTime)}</p>
            {buttons}
        </div>
    }
}
