//! What loads only when it is wanted: the annex, and the words of a language other than English.

use wasm_bindgen_futures::spawn_local;

use super::State;
use crate::annex::Annex;
use crate::words::{Words, key};

impl State {
    /// Goes on with the annex, at once if it is here. If it cannot be had, the model says so.
    pub(crate) fn fetch_annex(self, then: Box<dyn FnOnce(Annex)>) {
        if let Some(annex) = self.now().annex {
            return then(annex);
        }
        let host = &self.shared().host;
        let (Some(fetch_extras), Some(fetch)) = (host.extras, host.annex) else {
            return;
        };
        self.update(&|model| model.lacks_annex = false);
        spawn_local(async move {
            let extras = fetch_extras().await;
            let annex = fetch().await.filter(|_| extras.is_some());
            if self.is_gone() {
                return;
            }
            if let (Some(extras), None) = (extras, self.now().extras) {
                drop(extras.install(&self.shared().root, self.is_guest()));
                self.update(&|model| model.extras = Some(extras));
            }
            if let (Some(annex), None) = (annex, self.now().annex) {
                annex.styles.iter().for_each(|styles| {
                    drop(crate::mount::adopt(
                        &self.shared().root,
                        styles,
                        self.is_guest(),
                    ));
                });
            }
            self.update(&|model| {
                (model.annex, model.lacks_annex) = (annex.or(model.annex), annex.is_none())
            });
            if self.now().page().is_some() {
                self.move_focus(false);
            }
            if let Some(annex) = annex {
                then(annex);
            }
        });
    }

    pub(super) fn fetch_words(self) {
        let shared = self.shared();
        spawn_local(async move {
            let wanted =
                || (!self.is_gone()).then(|| self.now().settings.language(&shared.host.languages));
            let Some(language) = wanted() else { return };
            let words = Words::fetch(language, shared.host.french).await;
            // The user may have chosen again meanwhile.
            if wanted() != Some(language) {
                return;
            }
            let Some(words) = words else {
                return self.notify(&key("ui.not-loaded"));
            };
            self.update(&|model| model.words = words);
            self.apply_settings();
            if self.now().page().is_some() {
                self.move_focus(false);
            }
        });
    }
}
