//! Changes of the settings.

use splatter_core::Game;
use splatter_i18n::{Locale, msg};
use splatter_logbook::{Campaign, Settings};

use super::Session;
use crate::command::{Command, HostEvent};
use crate::config::Appearance;
use crate::event::Setting;
use crate::request::Request;

impl Session {
    pub(super) fn set(&mut self, setting: Setting) {
        let appearance = Appearance::from(&self.settings);
        let mut settings = self.settings.clone();
        match setting {
            Setting::Theme(theme) => settings.theme = theme,
            Setting::Language(locale) => settings.language = locale.map(|locale| locale.tag.into()),
            Setting::DismissInvitation => settings.invited = true,
            Setting::Odds(on) => settings.odds = on,
            Setting::RealDice(on) => settings.real_dice = on,
            Setting::FaceToFace(on) => settings.face_to_face = on,
            Setting::Device(feature, on) => feature.set(&mut settings, on),
            Setting::Campaign(campaign) => settings.campaign = campaign,
            Setting::Favourite(game, on) => settings.set_favourite(&game, on),
        }
        let has_new_campaign = settings.campaign != self.settings.campaign;
        if settings == self.settings {
            // Choosing a language again is how a failed download is tried again.
            self.apply_settings();
        }
        self.change_settings(settings);
        if has_new_campaign {
            self.campaign = None;
            if let Some(id) = self.settings.campaign.clone() {
                self.run(Command::Store(Request::LoadCampaign(id)));
            }
        }
        if self.is_widget() && appearance != Appearance::from(&self.settings) {
            self.run(Command::Emit(HostEvent::AppearanceChanged(
                (&self.settings).into(),
            )));
        }
    }

    pub(super) fn on_campaign_loaded(&mut self, campaign: Option<Campaign>) {
        // The user may have chosen again meanwhile.
        if let Some(campaign) = campaign
            && self.settings.campaign.as_ref() == Some(&campaign.id)
        {
            self.campaign = Some(campaign);
        }
    }

    pub(super) fn set_appearance(&mut self, appearance: &Appearance) {
        let mut settings = self.settings.clone();
        appearance.apply_to(&mut settings, &self.config.locales);
        self.change_settings(settings);
    }

    /// Makes this the game to open on. A user who has been to the game that the first one invites them to needs
    /// no more inviting.
    pub(super) fn note_game_in_settings(&mut self) {
        let invitation = Game::at_hand()[0].invitation();
        let has_accepted = invitation.is_some_and(|(id, _)| id == self.game().id());
        let mut settings = self.settings.clone();
        settings.choose_game(self.game());
        settings.invited |= has_accepted;
        self.change_settings(settings);
    }

    fn change_settings(&mut self, settings: Settings) {
        if settings == self.settings {
            return;
        }
        let before = std::mem::replace(&mut self.settings, settings);
        self.save(Request::SaveSettings {
            before,
            after: self.settings.clone(),
            game: self.game().clone(),
        });
        self.apply_settings();
    }

    pub(super) fn apply_settings(&mut self) {
        self.run(Command::UpdateDevice);
        let wanted = self.config.locale(&self.settings);
        if wanted != self.locale {
            self.run(Command::LoadLocale(wanted));
        }
    }

    pub(super) fn on_locale_loaded(&mut self, locale: Locale, is_loaded: bool) {
        // The user may have chosen again meanwhile.
        if locale != self.config.locale(&self.settings) {
            return;
        }
        if is_loaded {
            self.locale = locale;
            self.run(Command::UpdateDevice);
        } else {
            self.notify(msg!("ui.not-loaded"));
        }
    }
}
