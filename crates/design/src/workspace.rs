//! What one tab of the workshop has: its screen, the user's games, and the game that is being edited.

use std::mem;

use splatter_core::{Game, Phrase, Value};
use splatter_i18n::msg;
use splatter_logbook::{OwnGame, OwnGameId, ReadError, Theme, TrashId};

use crate::file::GameFile;
use crate::import::{Import, import};
use crate::library::{is_data, new_game_id, title};
use crate::publish::Publication;
use crate::route::Route;
use crate::session::EditSession;
use crate::sets::{DeletedSet, SetSave, Sets};
use crate::stored::{DeletedGame, Save, Stored};
use crate::wording::Wording;

/// One tab of the workshop.
///
/// A change shows here at once, and gives a [`Save`] to run. Whenever the store may have changed, call
/// [`Workspace::begin_read`], [`Stored::load`] and [`Workspace::follow`]. Each `random` is any fresh number.
#[derive(Debug, Default)]
pub struct Workspace {
    address: Route,
    stored: Stored,
    is_unreadable: bool,
    sets: Sets,
    /// The game that was last in the editor. Its undo outlasts a look at another screen.
    editing: Option<Editing>,
    /// The games that were deleted since this screen opened.
    just_deleted: Vec<OwnGameId>,
    latest: ReadTicket,
}

#[derive(Debug)]
struct Editing {
    id: OwnGameId,
    session: EditSession,
    has_unreadable_draft: bool,
}

/// Identifies a read of the store, so that its result is ignored if an edit or another read has come since.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadTicket(u32);

/// What a new game starts as.
#[derive(Clone, Debug)]
pub enum NewGame {
    /// One blank die.
    Pool,
    /// One ordinary die.
    Contest,
    /// A results table.
    Chart,
    /// A copy of this game.
    CopyOf(Game),
}

impl Workspace {
    /// Goes to an address.
    pub fn navigate(&mut self, address: Route) {
        self.address = address;
        self.just_deleted.clear();
        self.open_editor();
    }

    /// The screen to show. It is the library if the address needs a game that is not here.
    pub fn route(&self) -> Route {
        let is_missing = match &self.address {
            Route::Editor(name) => !self.is_editing(name),
            Route::Stickers(name) => !self.game(name).is_some_and(is_data),
            Route::Library | Route::Compare(_) | Route::History(_) | Route::Publish => false,
        };
        if is_missing {
            Route::Library
        } else {
            self.address.clone()
        }
    }

    /// The user's colours.
    pub fn theme(&self) -> Theme {
        self.stored.theme
    }

    /// Whether the last read failed, so that games may be missing from the lists.
    pub fn is_unreadable(&self) -> bool {
        self.is_unreadable
    }

    /// The user's games.
    pub fn own_games(&self) -> &[OwnGame] {
        &self.stored.games
    }

    /// The user's games, then the built-in ones whose rules are data. Each has its name in a [`Route`].
    pub fn games(&self) -> impl Iterator<Item = (&str, &Game)> {
        self.every_game().filter(|(_, game)| is_data(game))
    }

    /// The same, with those whose rules are code.
    pub fn every_game(&self) -> impl Iterator<Item = (&str, &Game)> {
        let own = self.own_games().iter();
        let built_in = Game::at_hand().iter();
        own.map(|own| (own.id.as_str(), &own.game))
            .chain(built_in.map(|game| (game.id(), game)))
    }

    /// The game with this name in a [`Route`].
    pub fn game(&self, name: &str) -> Option<&Game> {
        let (_, game) = self.every_game().find(|(known, _)| *known == name)?;
        Some(game)
    }

    /// The games that can be restored, the last to be deleted first.
    pub fn trash(&self) -> &[DeletedGame] {
        &self.stored.trash
    }

    /// Takes note that the user deletes a game, and gives the keys to pass to the store's `delete`.
    pub fn begin_delete(&mut self, id: &OwnGameId) -> Vec<String> {
        self.just_deleted.push(id.clone());
        vec![id.as_str().to_owned()]
    }

    /// The last deletion that was made on this screen and is not yet undone.
    pub fn last_deletion(&self) -> Option<&TrashId> {
        let mut trash = self.trash().iter();
        let deleted = trash.find(|deleted| self.just_deleted.contains(&deleted.id))?;
        Some(&deleted.deletion)
    }

    /// The form for a publisher's app.
    pub fn publication(&self) -> &Publication {
        &self.stored.publication
    }

    /// Changes it, and gives what to pass to the store's `save_publication`.
    pub fn edit_publication(&mut self, edit: impl FnOnce(&mut Publication)) -> Value {
        edit(&mut self.stored.publication);
        self.invalidate_reads();
        self.stored.publication.to_value()
    }

    /// The sets of historical battles.
    pub fn sets(&self) -> &Sets {
        &self.sets
    }

    /// Changes them. Run the save that it gives with the store's `save_set`.
    pub fn change_sets(
        &mut self,
        change: impl FnOnce(&mut Sets) -> Option<SetSave>,
    ) -> Option<SetSave> {
        let save = change(&mut self.sets)?;
        self.invalidate_reads();
        Some(save)
    }

    /// The sets that can be restored, the last to be deleted first.
    pub fn deleted_sets(&self) -> &[DeletedSet] {
        &self.stored.deleted_sets
    }

    /// Gives a die of the game with this `name` the sides that tuning has found, as one step of the undo. A built-in
    /// game is copied first. The last of the saves is that of the game that was changed.
    pub fn apply_die(
        &mut self,
        name: &str,
        (die, sides): (usize, &[usize]),
        random: u32,
        wording: &impl Wording,
    ) -> Vec<Save> {
        let built_in = self.game(name).filter(|game| game.is_built_in()).cloned();
        let copy = built_in.and_then(|game| self.create(&NewGame::CopyOf(game), random, wording));
        let name = copy
            .as_ref()
            .map_or(name, |copy| copy.id().as_str())
            .to_owned();
        self.begin_editing(&name);
        let edit = self.edit(random.wrapping_add(1), |session| {
            let game = session.game().clone();
            session.commit(|file| _ = file.rearrange_die(&game, die, sides))
        });
        copy.into_iter().chain(edit).collect()
    }

    /// The editor's session, if it is of the game with this `name`.
    pub fn session_of(&self, name: &str) -> Option<&EditSession> {
        self.session().filter(|_| self.is_editing(name))
    }

    /// Adds a game. None if it is a copy of one whose rules are code.
    pub fn create(&mut self, new: &NewGame, random: u32, wording: &impl Wording) -> Option<Save> {
        let id = new_game_id(random, |id| self.is_taken(id));
        let file = match new {
            NewGame::Pool => GameFile::new_pool(id, wording),
            NewGame::Contest => GameFile::new_contest(id, wording),
            NewGame::Chart => GameFile::new_chart(id, wording),
            NewGame::CopyOf(game) => GameFile::copy_of(game, id, wording).ok()?,
        };
        Some(self.add(file.to_game().ok()?, random))
    }

    /// Adds the game in a text if it is new, and says in a few sentences what came of it.
    pub fn import(
        &mut self,
        text: &str,
        random: u32,
        wording: &impl Wording,
    ) -> (Vec<Phrase>, Option<Save>) {
        let own = self.own_games().iter().map(|own| own.game.clone());
        let own: Vec<Game> = own.collect();
        match import(text, &own, random, |id| self.is_taken(id)) {
            Ok(Import::New(game, warnings)) => {
                let mut outcome = vec![msg!("ws.imported", name = title(&game, wording))];
                outcome.extend(warnings.iter().map(|warning| warning.phrase(wording)));
                (outcome, Some(self.add(game, random)))
            }
            Ok(Import::AlreadyHere(game)) => {
                let name = title(&game, wording);
                (vec![msg!("ws.already-here", name = name)], None)
            }
            Err(error) => (vec![error.phrase()], None),
        }
    }

    /// The game that was last in the editor.
    pub fn session(&self) -> Option<&EditSession> {
        self.editing.as_ref().map(|editing| &editing.session)
    }

    /// Edits that game. `edit` says whether it changed anything.
    pub fn edit(
        &mut self,
        random: u32,
        edit: impl FnOnce(&mut EditSession) -> bool,
    ) -> Option<Save> {
        let editing = self.editing.as_mut()?;
        let mut games = self.stored.games.iter_mut();
        let own = games.find(|own| own.id == editing.id)?;
        if !edit(&mut editing.session) {
            return None;
        }
        own.game = editing.session.game().clone();
        own.draft = editing.session.draft();
        let before = own.stamp.replace(random);
        let (edited_from, kept_both) = if mem::take(&mut editing.has_unreadable_draft) {
            // A stamp that is not the stored one makes a conflict, so the store keeps the unreadable draft as well.
            (own.stamp, msg!("ws.draft-kept"))
        } else {
            (before, msg!("ws.other-tab"))
        };
        let save = Save {
            own: own.clone(),
            edited_from,
            kept_both: Some(kept_both),
        };
        self.invalidate_reads();
        Some(save)
    }

    /// Call it before reading the store.
    pub fn begin_read(&mut self) -> ReadTicket {
        self.invalidate_reads();
        self.latest
    }

    /// Takes what the store holds, unless a change or another read has come since the read began. Gives what
    /// the user should be told, if anything.
    pub fn follow(
        &mut self,
        ticket: ReadTicket,
        read: Result<Stored, ReadError>,
    ) -> Option<Phrase> {
        if ticket != self.latest {
            return None;
        }
        self.is_unreadable = read.is_err();
        let before = mem::replace(&mut self.stored, read.ok()?);
        self.sets.follow(mem::take(&mut self.stored.sets));
        // The undo goes too, or it could put an older version over the other tab's.
        let outdated = self
            .editing
            .take_if(|editing| stamp(&before, &editing.id) != stamp(&self.stored, &editing.id));
        self.open_editor();
        let is_reopened = outdated.is_some_and(|outdated| self.is_editing(outdated.id.as_str()));
        is_reopened.then(|| msg!("ws.followed"))
    }

    fn invalidate_reads(&mut self) {
        self.latest = ReadTicket(self.latest.0.wrapping_add(1));
    }

    fn is_editing(&self, name: &str) -> bool {
        let editing = self.editing.as_ref();
        editing.is_some_and(|editing| editing.id.as_str() == name)
    }

    fn open_editor(&mut self) {
        if let Route::Editor(name) = self.address.clone() {
            self.begin_editing(&name);
        }
    }

    fn begin_editing(&mut self, name: &str) {
        if !self.is_editing(name) {
            let own = self.own_games().iter().find(|own| own.id.as_str() == name);
            self.editing = own.and_then(Editing::open);
        }
    }

    fn is_taken(&self, id: &str) -> bool {
        let own = self.own_games().iter().map(|own| &own.game);
        let deleted = self.trash().iter().map(|deleted| &deleted.game);
        own.chain(deleted).any(|game| game.id() == id)
    }

    fn add(&mut self, game: Game, stamp: u32) -> Save {
        let own = OwnGame {
            stamp: Some(stamp),
            ..OwnGame::new(game)
        };
        // In the store's order, so that the list does not move at the next read.
        let index = self.own_games().partition_point(|known| known.id < own.id);
        self.stored.games.insert(index, own.clone());
        self.invalidate_reads();
        Save {
            // If a game is stored under this id already, its stamp differs and the store keeps both.
            edited_from: own.stamp,
            own,
            kept_both: None,
        }
    }
}

impl Editing {
    fn open(own: &OwnGame) -> Option<Editing> {
        let with_draft = EditSession::open(own.game.clone(), own.draft.as_ref());
        Some(Editing {
            id: own.id.clone(),
            has_unreadable_draft: with_draft.is_err(),
            session: with_draft
                .or_else(|_| EditSession::open(own.game.clone(), None))
                .ok()?,
        })
    }
}

/// None if the game is not there.
fn stamp(stored: &Stored, id: &OwnGameId) -> Option<Option<u32>> {
    let own = stored.games.iter().find(|own| own.id == *id)?;
    Some(own.stamp)
}
