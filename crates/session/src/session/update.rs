//! The two ways into a session: its start, and an event.

use std::sync::Arc;

use splatter_i18n::{Locale, msg};
use splatter_logbook::{Seat, Step};

use super::forecast::Forecast;
use super::{LoadState, OddsState, Phase, Session};
use crate::bootstrap::Bootstrap;
use crate::command::{Command, HostEvent};
use crate::config::{Config, Environment, Installation};
use crate::event::{Event, OddsJob, Reply, Timer};
use crate::muster::{Folds, MusterState};
use crate::request::Request;
use crate::route::Route;

impl Session {
    /// Starts a session. `locale` is the one whose messages are here, and `history_state` is that of the
    /// browser's present entry, which after a reload says what was showing.
    pub fn start(
        config: Config,
        bootstrap: Bootstrap,
        locale: Locale,
        history_state: &str,
    ) -> (Session, Vec<Command>) {
        let start = match &config.widget {
            Some(widget) => widget.start.clone(),
            None => bootstrap.state.game.start(),
        };
        let start = Arc::new(MusterState::new(start, Seat::Near));
        let mut session = Session {
            config,
            settings: bootstrap.settings,
            locale,
            campaign: bootstrap.campaign,
            installation: Installation::default(),
            routes: Vec::new(),
            page_changes: 0,
            pages: LoadState::NotLoaded,
            opening: None,
            loading: Vec::new(),
            left_games: Vec::new(),
            muster: start.clone(),
            undo: None,
            stashed: None,
            folds: Folds::default(),
            field_errors: Vec::new(),
            game_changes: 0,
            worksheets: bootstrap.worksheets,
            worksheet_undo: None,
            odds: OddsState::None,
            odds_job: OddsJob::default(),
            pinned: None,
            battle: None,
            phase: Phase::Mustering,
            battle_changes: 0,
            forecast: Forecast::default(),
            real_dice: None,
            unused_faces: Vec::new(),
            is_risk_confirmed: false,
            discarded: None,
            is_guarded: false,
            notice: None,
            has_unsaved: bootstrap.is_storage_blocked,
            is_store_unread: bootstrap.is_storage_blocked,
            changes: 0,
            is_reload_due: false,
            reloads_game: false,
            commands: Vec::new(),
        };
        session.enter_game(bootstrap.state);
        if session.is_widget() {
            // So that the page's forces are there when the reader comes back from another game.
            session.save(Request::SaveMuster(start.to_saved()));
            session.muster = start;
        }
        session.resume(history_state);
        session.apply_settings();
        session.solve_odds();
        session.update_forecast();
        session.load_pages_if_needed();
        if bootstrap.met_unreadable {
            session.notify(msg!("ui.met-unread"));
        } else if session.is_store_unread {
            session.notify(msg!("ui.start-unread"));
        }
        let commands = std::mem::take(&mut session.commands);
        (session, commands)
    }

    /// Takes one event, and gives what is to be done about it.
    #[must_use]
    pub fn update(&mut self, event: Event, environment: &dyn Environment) -> Vec<Command> {
        let muster = self.muster.clone();
        let showed_odds = self.settings.odds;

        self.handle(event, environment);

        let has_new_forces =
            !Arc::ptr_eq(&muster, &self.muster) && muster.muster != self.muster.muster;
        if has_new_forces || showed_odds != self.settings.odds {
            self.solve_odds();
        }
        self.update_forecast();
        if has_new_forces && self.is_widget() {
            self.run(Command::Emit(HostEvent::MusterChanged(
                self.muster.muster.clone(),
            )));
        }
        self.load_pages_if_needed();
        std::mem::take(&mut self.commands)
    }

    fn handle(&mut self, event: Event, environment: &dyn Environment) {
        match event {
            Event::Press(button) => self.press(button, environment),
            Event::Shake => self.shake(environment),
            Event::Throw => self.throw_ready_dice(environment),
            Event::SetField(key, value) => self.set_field(key, value),
            Event::FieldError(label, error) => self.set_field_error(label, error),
            Event::SwapSides => self.swap_sides(),
            Event::SwapPlayers => self.swap_players(),
            Event::ToggleFolds => self.toggle_folds(),
            Event::Pin => self.pin(),
            Event::Unpin => self.pinned = None,
            Event::UseSurvivors => self.use_survivors(),
            Event::ChooseOffer(index) => self.choose_offer(index),
            Event::Choose(selection) => self.choose(selection),
            Event::ToggleDie(index) => self.toggle_die(index),
            Event::PickLoss(piece) => _ = self.pick_loss(&piece),
            Event::SetTick(index, is_ticked) => self.set_tick(index, is_ticked),
            Event::Revise(answer) => self.throw(Step::Answer(answer), environment),
            Event::EditWorksheet(side, edit) => self.edit_worksheet(side, edit),
            Event::RestoreLine => self.restore_line(),
            Event::UseStrength(side) => self.use_strength(side),
            Event::EnterFace(face) => self.enter_face(face),
            Event::SetEnteredFace(index, face) => self.set_face(index, face),
            Event::UndoFace => self.undo_face(),
            Event::ConfirmRisk => self.confirm_risk(),
            Event::ContinueRealDice => self.continue_real_dice(environment),
            Event::DiscardRealDice => self.discard_real_dice(),
            Event::ChangeFace(key, face) => self.change_face(key, face, environment),
            Event::ResolveRealDice => self.resolve_real_dice(environment),
            Event::Set(setting) => self.set(setting),

            Event::Open(page) => self.open(Route::Page(page)),
            Event::Replace(page) => self.replace_page(page),
            Event::ShowResult => self.show_result(),
            Event::Correct if self.is_locked() || self.is_busy() => {}
            Event::Correct => self.open(Route::Correction),
            Event::Back => self.back(),
            Event::ShowMuster => {
                self.navigate(Vec::new());
                self.guard();
            }
            Event::GoTo(destination) => self.go_to(destination),
            Event::Reinforce(muster, added) => self.reinforce(muster, added),
            Event::OpenLink(text) => self.open_link(text),
            Event::HistoryMoved(state) => self.follow_history(&state),
            Event::RetryPages => self.retry_pages(),

            Event::Notify(message) => self.notify(message),
            Event::DismissNotice | Event::TimerFired(Timer::Notice) => self.notice = None,
            Event::StoreChanged => self.reload(),
            Event::Imported => {
                self.reloads_game = true;
                self.reload();
            }
            Event::AutoRoll => self.auto_roll(environment),
            Event::SetAppearance(appearance) => self.set_appearance(&appearance),
            Event::SetInstallation(installation) => self.installation = installation,

            Event::DiceLanded => self.land(),
            Event::TimerFired(Timer::Guard) => self.is_guarded = false,
            Event::Stored { reply, has_unsaved } => {
                self.on_reply(reply, has_unsaved, environment);
            }
            Event::LinkRead(text, muster) => self.on_link_read(&text, muster),
            Event::OddsSolved(job, odds) => self.on_odds_solved(job, odds),
            Event::Advised(job, advice) => self.on_advised(job, advice),
            Event::MomentsSolved(job, moments) => self.on_moments_solved(job, moments),
            Event::PagesLoaded(Ok(())) => self.pages = LoadState::Loaded,
            Event::PagesLoaded(Err(_)) => self.pages = LoadState::Failed,
            Event::LocaleLoaded(locale, outcome) => self.on_locale_loaded(locale, outcome.is_ok()),
        }
    }

    fn on_reply(&mut self, reply: Reply, has_unsaved: bool, environment: &dyn Environment) {
        // A read proves nothing about storage that was blocked at the start, but a write does.
        let is_write = matches!(reply, Reply::Saved | Reply::BattleSaved(_));
        if has_unsaved || is_write || matches!(reply, Reply::Reloaded(_, Some(_))) {
            self.has_unsaved = has_unsaved;
        }
        match reply {
            Reply::Saved => {}
            Reply::BattleSaved(battle) => {
                self.show_throw(battle, environment);
                self.load_destination();
                if std::mem::take(&mut self.is_reload_due) {
                    self.reload();
                }
            }
            Reply::GameLoaded(destination, state) => self.on_game_loaded(destination, state),
            Reply::CampaignLoaded(campaign) => self.on_campaign_loaded(campaign),
            Reply::Reloaded(changes, stored) => self.on_reloaded(changes, stored),
        }
        if is_write && !has_unsaved && self.is_store_unread {
            self.reload();
        }
    }
}
