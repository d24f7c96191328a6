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
        let Some(fetch) = self.shared().host.annex else { return };
        let games = self.shared().host.games;
        self.update(&|model| model.lacks_annex = false);
        spawn_local(async move {
            let has_games = match games {
                Some(games) => games().await.is_some(),
                None => true,
            };
            let annex = fetch().await.filter(|_| has_games);
            if self.is_gone() {
                return;
            }
            if let (Some(annex), None) = (annex, self.now().annex) {
                annex.styles.iter().for_each(|styles| {
                    drop(crate::mount::adopt(&self.shared().root, styles, self.is_guest()));
                });
            }
            self.update(&|model| (model.annex, model.lacks_annex) = (annex.or(model.annex), annex.is_none()));
            if self.now().page().is_some() {
                self.move_focus(false);
            }
            annex.into_iter().zip([then]).for_each(|(annex, then)| then(annex));
        });
    }

    pub(super) fn fetch_words(self) {
        let shared = self.shared();
        spawn_local(async move {
            let wanted = || (!self.is_gone()).then(|| self.now().settings.language(&shared.host.languages));
            let Some(language) = wanted() else { return };
            let words = Words::fetch(language, shared.host.french).await;
            // The user may have chosen again meanwhile.
            if wanted() != Some(language) {
                return;
            }
            let Some(words) = words else { return self.notify(&key("ui.not-loaded")) };
            self.update(&|model| model.words = words);
            self.apply_settings();
            if self.now().page().is_some() {
                self.move_focus(false);
            }
        });
    }
}
