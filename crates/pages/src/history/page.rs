//! The history's own page.

use std::sync::Arc;

use leptos::prelude::*;
use splatter_i18n::{msg, t};
use splatter_logbook::{Entries, Export, History, HistorySection};
use splatter_session::{AppPage, Event};
use splatter_ui::browser::{FileKind, download};
use splatter_ui::controls::{Chip, Paragraph};
use splatter_ui::{PageLayout, SessionHandle, use_session, use_translator};
use wasm_bindgen_futures::spawn_local;

use super::list::Sections;
use super::trash::{Trash, delete};

/// The newest battles are shown once so many batches have been read, and the rest when all have.
const FIRST_BATCHES: u32 = 3;

#[derive(Clone, Copy, Default, PartialEq)]
enum Progress {
    #[default]
    Starting,
    Reading,
    Complete,
    Failed,
}

/// What has been read of the store.
#[derive(Clone, Copy)]
struct Listing {
    sections: RwSignal<Vec<HistorySection>>,
    unreadable: RwSignal<Arc<Entries>>,
    progress: RwSignal<Progress>,
    /// Counts the readings, so that one which another has replaced can stop.
    reading: RwSignal<u32>,
}

impl Listing {
    async fn read(self, session: SessionHandle) -> Option<()> {
        let reading = self.reading.try_update(|reading| {
            *reading += 1;
            *reading
        })?;
        let is_wanted = || self.reading.try_get_untracked() == Some(reading);
        let store = session.store();
        let current = session.peek(|session| session.settings().campaign.clone());
        let show = |history: &History, progress| {
            self.sections.set(history.sections(current.as_ref()));
            self.unreadable.set(Arc::new(history.unreadable().clone()));
            self.progress.set(progress);
        };

        let mut history = History::new(store.campaigns().await.unwrap_or_default());
        let mut scan = store.scan_history().await;
        for count in 1.. {
            let batch = scan.next().await;
            if !is_wanted() {
                break;
            }
            let Ok(Some(batch)) = batch else {
                show(
                    &history,
                    if batch.is_ok() {
                        Progress::Complete
                    } else {
                        Progress::Failed
                    },
                );
                break;
            };
            history.add(batch);
            if count == FIRST_BATCHES {
                show(&history, Progress::Reading);
            }
        }
        Some(())
    }
}

/// Every saved battle, under its campaign.
#[component]
pub(crate) fn HistoryPage() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let listing = Listing {
        sections: RwSignal::default(),
        unreadable: RwSignal::default(),
        progress: RwSignal::default(),
        reading: RwSignal::default(),
    };
    let refresh = Callback::new(move |()| {
        spawn_local(async move {
            listing.read(session).await;
        });
    });
    refresh.run(());

    let open = move |page: AppPage| move |()| session.send(Event::Open(page.clone().into()));
    let remark = move || {
        let text = match listing.progress.get() {
            Progress::Reading => t!(t, "ui.reading"),
            Progress::Failed => t!(t, "ui.not-readable"),
            Progress::Complete if listing.sections.read().is_empty() => t!(t, "ui.no-battles"),
            Progress::Starting | Progress::Complete => return None,
        };
        Some(view! { <Paragraph class="advice" text /> })
    };
    let unreadable = move || {
        let entries = listing.unreadable.get();
        (!entries.is_empty()).then(|| view! { <Unreadable entries on_change=refresh /> })
    };
    view! {
        <PageLayout title=t!(t, "ui.history")>
            <div class="chips">
                <Chip label=t!(t, "ui.new-campaign") on_press=open(AppPage::NewCampaign) />
                <Chip label=t!(t, "ui.luck") on_press=open(AppPage::Luck(None)) />
                <Chip label=t!(t, "ui.backup") on_press=open(AppPage::Backup) />
            </div>
            {unreadable}
            <Sections sections=listing.sections />
            {remark}
            <Trash version=listing.reading on_change=refresh />
        </PageLayout>
    }
}

/// What is damaged, or from a later release.
#[component]
fn Unreadable(entries: Arc<Entries>, on_change: Callback<()>) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let count = entries.len();
    let keys: Vec<String> = entries.iter().map(|(key, _)| key.clone()).collect();
    let save = move |()| {
        let text = Export::verbatim(entries.to_vec()).to_text();
        if download("flag-and-splatter-unread", FileKind::Json, &text).is_err() {
            session.send(Event::Notify(msg!("ui.not-exported")));
        }
    };
    let remove = move |()| {
        let keys = keys.clone();
        spawn_local(async move {
            if delete(session, &[], keys).await {
                on_change.try_run(());
            }
        });
    };
    view! {
        <div class="banner">
            <Paragraph text=t!(t, "ui.unread", count = count) />
            <div class="chips">
                <Chip label=t!(t, "ui.download") on_press=save />
                <Chip label=t!(t, "ui.delete") on_press=remove />
            </div>
        </div>
    }
}
