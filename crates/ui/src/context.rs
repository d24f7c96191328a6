//! What every component may take from context, in the roller and in the workshop alike.

use leptos::prelude::*;
use splatter_core::Phrase;
use splatter_i18n::Translator;

/// The translator. It never changes, because a change of language draws everything afresh.
pub fn use_translator() -> Translator {
    expect_context()
}

/// Shows passing messages.
#[derive(Clone, Copy)]
pub struct Notifier(Callback<Option<Phrase>>);

impl Notifier {
    /// A notifier that passes each message to `show`, and None to take it away.
    pub fn new(show: impl Fn(Option<Phrase>) + Send + Sync + 'static) -> Notifier {
        Notifier(Callback::new(show))
    }

    /// Shows a message.
    pub fn show(self, message: Phrase) {
        self.0.try_run(Some(message));
    }

    /// Takes the message away.
    pub fn dismiss(self) {
        self.0.try_run(None);
    }
}

/// The notifier.
pub fn use_notifier() -> Notifier {
    expect_context()
}

/// Hears which boxes hold text that cannot be read, by their labels.
#[derive(Clone, Copy)]
pub(crate) struct FieldErrors(pub(crate) Callback<(String, Option<Phrase>)>);

impl FieldErrors {
    /// Reports a box's error for as long as it lasts.
    pub(crate) fn follow(self, label: String, error: impl Fn() -> Option<Phrase> + 'static) {
        let report = move |error| _ = self.0.try_run((label.clone(), error));
        Effect::new(move || {
            if let Some(error) = error() {
                let report = report.clone();
                report(Some(error));
                on_cleanup(move || report(None));
            }
        });
    }
}

/// Whose page the components are in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surroundings {
    /// They have the page to themselves.
    OwnPage,
    /// They are a widget, which adds no landmarks and whose headings stand under the page's own.
    Widget,
}

impl Surroundings {
    pub(crate) fn is_widget() -> bool {
        use_context() == Some(Surroundings::Widget)
    }

    /// The `role` of a named `section`.
    pub(crate) fn section_role() -> Option<&'static str> {
        Surroundings::is_widget().then_some("group")
    }

    /// The `aria-level` of an `h1`. `view!` does not know that attribute, so it is set with `attr`.
    pub(crate) fn top_heading_level() -> Option<&'static str> {
        Surroundings::is_widget().then_some("2")
    }
}
