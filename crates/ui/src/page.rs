//! The frame of a page that covers the battle, and where the focus goes as pages open and close.

use leptos::html::{Button, H1};
use leptos::prelude::*;
use splatter_i18n::t;
use splatter_session::{Event, LoadState};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, ShadowRoot};

use crate::context::{Surroundings, use_translator};
use crate::controls::{Chip, IconButton, Keyed, Paragraph, after_render};
use crate::runtime::use_session;

/// The open page, or what stands in for it until the pages have been downloaded.
#[component]
pub(crate) fn PageOutlet() -> impl IntoView {
    let session = use_session();
    let page = move || {
        let (page, state) = session.peek(|session| (session.page().cloned(), session.pages()));
        Some(match (page?, session.assets().pages()) {
            (page, Some(pages)) if state == LoadState::Loaded => (pages.page)(page),
            _ => view! { <Placeholder has_failed={state == LoadState::Failed} /> }.into_any(),
        })
    };
    view! { <Keyed key=session.select(|session| session.page_version())>{page()}</Keyed> }
}

#[component]
fn Placeholder(has_failed: bool) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    if !has_failed {
        return view! { <PageLayout title=t!(t, "ui.loading")>""</PageLayout> }.into_any();
    }
    let retry = move |()| {
        session.send(Event::RetryPages);
        if let Some(device) = &session.host().device
            && !session.peek(|session| session.has_unsaved())
        {
            device.update_if_gone();
        }
    };
    view! {
        <PageLayout title=session.host().site.name.clone().unwrap_or_else(|| t!(t, "ui.product"))>
            <Paragraph text=t!(t, "ui.not-loaded") />
            <Chip label=t!(t, "ui.try-again") on_press=retry />
        </PageLayout>
    }
    .into_any()
}

/// A page: a way back, a title that takes the focus, and a column that scrolls.
#[component]
pub fn PageLayout(title: String, children: Children) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let heading = NodeRef::<H1>::new();
    let focus = expect_context::<FocusManager>();
    after_render(move || {
        if let Some(heading) = heading.try_get_untracked().flatten() {
            focus.enter_page(&heading);
        }
    });
    let title = view! { <h1 node_ref=heading tabindex="-1">{title}</h1> };
    view! {
        <div class="page">
            <div class="top">
                <IconButton icon="back" label=t!(t, "ui.back") on_press=move |()| session.send(Event::Back) />
                {title.attr("aria-level", Surroundings::top_heading_level())}
            </div>
            <div class="page-body" tabindex="0">
                <div class="page-column">{children()}</div>
            </div>
        </div>
    }
}

/// Moves the focus to a page's heading when it opens, and back to what opened it when the last one closes.
#[derive(Clone, Copy)]
pub(crate) struct FocusManager {
    main_button: NodeRef<Button>,
    /// While a page is open: what had the focus before the first one, if anything did.
    opener: StoredValue<Option<Option<HtmlElement>>, LocalStorage>,
    is_widget: bool,
}

impl FocusManager {
    pub(crate) fn provide() {
        let session = use_session();
        let focus = FocusManager {
            main_button: NodeRef::new(),
            opener: StoredValue::new_local(None),
            is_widget: session.peek(|session| session.is_widget()),
        };
        provide_context(focus);
        let has_page = session.select(|session| session.page().is_some());
        Effect::new(move || {
            if !has_page.get() {
                after_render(move || focus.leave_pages());
            }
        });
    }

    /// Where the focus goes when what opened a page is gone.
    pub(crate) fn main_button() -> NodeRef<Button> {
        expect_context::<FocusManager>().main_button
    }

    fn enter_page(self, heading: &HtmlElement) {
        let focused = shadow_root(heading)
            .active_element()
            .map(JsCast::unchecked_into);
        self.opener.update_value(|opener| {
            opener.get_or_insert(focused);
        });
        self.focus(heading);
    }

    fn leave_pages(self) {
        let Some(opener) = self.opener.try_update_value(Option::take).flatten() else {
            return;
        };
        let opener = opener.filter(|opener| opener.offset_parent().is_some());
        if let Some(target) = opener.or_else(|| self.main_button.get_untracked().map(Into::into)) {
            self.focus(&target);
        }
    }

    fn focus(self, target: &HtmlElement) {
        // A widget's script can close a page while the reader is busy elsewhere.
        let is_elsewhere = document().active_element().is_some_and(|focused| {
            focused.tag_name() != "BODY" && focused != shadow_root(target).host()
        });
        if !(self.is_widget && is_elsewhere) {
            let _ = target.focus();
        }
    }
}

fn shadow_root(element: &HtmlElement) -> ShadowRoot {
    element.get_root_node().unchecked_into()
}
