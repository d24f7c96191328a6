//! The game that is being edited: each change, its undo, and saving it.

use std::rc::Rc;

use splatter_core::{Error, Game, Value};
use splatter_logbook::{Entries, versioned};
use splatter_study::Draft;

use super::{Shop, go_to};
use crate::prelude::*;
use crate::state::entropy;
use crate::state::shelf::GAME;

const MOST_UNDONE: usize = 200;

#[derive(Clone)]
pub(super) struct Bench {
    key: String,
    pub(super) draft: Rc<Draft>,
    /// The last draft that was a legal game.
    pub(super) game: Game,
    /// What is wrong with this one.
    pub(super) fault: Option<Error>,
    /// Earlier drafts, then undone ones. The nearest is last in each.
    pub(super) stacks: [Vec<Rc<Draft>>; 2],
    /// What the last change was typed into. More typing there is the same step of the undo.
    typing: String,
}

pub(super) fn new_id() -> String {
    format!("game-{:08x}", entropy())
}

impl Shop {
    /// Saves a new game, and gives its key.
    pub(super) fn keep(self, game: &Game) -> String {
        let key = format!("{GAME}/{}", game.id());
        self.state
            .shelve(&key, versioned(&[("file", game.file().clone())]));
        self.state.shared().shelf.borrow().slot(&key)
    }

    /// Makes a draft a game of its own, and opens it.
    pub(super) fn begin(self, mut draft: Draft, name: &str) {
        draft.branch(&new_id(), name);
        draft
            .game()
            .iter()
            .for_each(|game| go_to(&format!("edit/{}", self.keep(game))));
    }

    pub(super) fn begin_copy(self, game: &Game) {
        let name = self
            .state
            .tell(&key("ws.copy-of").with("name", game.variant().unwrap_or(game.name())));
        Draft::of(game).into_iter().for_each(|mut draft| {
            draft.translate(&|english| self.state.words().translate(english));
            self.begin(draft, &name);
        });
    }

    /// Puts a saved game on the bench, unless it is there already. False for a built-in one.
    pub(super) fn open(self, key: &str, game: &Game) -> bool {
        if self
            .bench
            .get()
            .is_some_and(|bench| bench.key == key && bench.game == *game)
        {
            return true;
        }
        let unfinished = self
            .state
            .shared()
            .shelf
            .borrow()
            .raw(key)
            .get("draft")
            .cloned()
            .map(Draft::resumed);
        let bench = unfinished
            .or_else(|| Draft::of(game))
            .filter(|_| !game.is_built_in())
            .map(|draft| {
                let (key, game, fault) = (key.into(), game.clone(), draft.game().err());
                Rc::new(Bench {
                    key,
                    draft: Rc::new(draft),
                    game,
                    fault,
                    stacks: Default::default(),
                    typing: String::new(),
                })
            });
        self.bench.set(bench);
        self.bench.get().is_some()
    }

    /// A part of the draft. A view that reads it follows the draft's changes.
    pub(super) fn get(self, path: &str) -> Value {
        self.with(path, Value::clone)
    }

    pub(super) fn with<T>(self, path: &str, read: impl FnOnce(&Value) -> T) -> T {
        read(
            self.bench
                .get()
                .as_ref()
                .map_or(&Value::Null, |bench| bench.draft.get(path)),
        )
    }

    pub(super) fn count(self, path: &str) -> usize {
        self.with(path, |list| splatter_study::items(list).len())
    }

    /// The last draft that was a legal game.
    pub(super) fn edited(self) -> Option<Game> {
        self.bench.get().map(|bench| bench.game.clone())
    }

    pub(super) fn set(self, path: &str, value: Value) {
        let mut value = Some(value);
        self.edit("", &mut |draft| {
            draft.set(path, value.take().unwrap_or_default())
        });
    }

    /// `typing` names the box that was typed in, or is empty.
    pub(super) fn edit(self, typing: &str, change: &mut dyn FnMut(&mut Draft)) {
        let Some(mut bench) = self.bench.get().map(Rc::unwrap_or_clone) else {
            return;
        };
        let mut draft = Draft::clone(&bench.draft);
        change(&mut draft);
        if draft == *bench.draft {
            return;
        }
        let [past, future] = &mut bench.stacks;
        if typing.is_empty() || typing != bench.typing {
            past.push(bench.draft.clone());
            past.drain(..past.len().saturating_sub(MOST_UNDONE));
        }
        future.clear();
        self.lay(Bench {
            draft: Rc::new(draft),
            typing: typing.into(),
            ..bench
        });
    }

    /// Undoes with stack 0, and redoes with stack 1.
    pub(super) fn travel(self, stack: usize) {
        let Some(mut bench) = self.bench.get().map(Rc::unwrap_or_clone) else {
            return;
        };
        let Some(draft) = bench.stacks[stack].pop() else {
            return;
        };
        bench.stacks[1 - stack].push(bench.draft.clone());
        self.lay(Bench {
            draft,
            typing: String::new(),
            ..bench
        });
    }

    /// A draft that is not a legal game is saved too, beside the last one that was.
    fn lay(self, mut bench: Bench) {
        match bench.draft.game() {
            Ok(game) => (bench.game, bench.fault) = (game, None),
            Err(fault) => bench.fault = Some(fault),
        }
        let draft = bench.fault.as_ref().map(|_| bench.draft.tree().clone());
        self.save(
            &bench.key,
            versioned(&[
                ("file", bench.game.file().clone()),
                ("draft", draft.into()),
                ("stamp", entropy().into()),
            ]),
        );
        self.bench.set(Some(Rc::new(bench)));
    }

    /// If another tab has saved this game since this one last did, its version is kept as a game of its own.
    fn save(self, own: &str, value: Value) {
        let (state, own) = (self.state, own.to_owned());
        let seen = state
            .shared()
            .shelf
            .borrow()
            .raw(&own)
            .get("stamp")
            .cloned();
        state.shared().shelf.borrow_mut().put(&own, value.clone());
        let written = own.clone();
        let edit = move |stored: &Value| {
            let mut entries = vec![(written.clone(), value.clone())];
            if *stored != Value::Null && stored.get("stamp") != seen.as_ref() {
                let (id, mut theirs) = (new_id(), stored.clone());
                for (member, mut game) in ["file", "draft"]
                    .iter()
                    .filter_map(|member| Some((member, stored.get(member)?.clone())))
                {
                    game.insert("id", id.as_str().into());
                    theirs.insert(member, game);
                }
                entries.push((format!("{GAME}/{id}"), theirs));
            }
            entries
        };
        let tell = move |entries: &Entries| {
            for (other, theirs) in entries.iter().skip(1) {
                state.shared().shelf.borrow_mut().put(other, theirs.clone());
                state.notify(&key("ws.other-tab"));
            }
        };
        state.write(&own, Rc::new(edit), Box::new(tell));
    }
}
