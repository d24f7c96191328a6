//! A game's odds held against battles that were really fought: their rows, what the columns mean, the fit and tuning.

mod battle;
mod columns;
mod fit;
mod import;
mod problems;
mod rows;
mod sets;
mod tune;

use std::collections::BTreeMap;
use std::sync::Arc;

use leptos::html::Div;
use leptos::prelude::*;
use splatter_core::Game;
use splatter_design::history::{Backtest, BattleSet, FitChange, Unfit};
use splatter_design::{EditSession, NewGame, Route, Sets};
use splatter_i18n::t;
use splatter_logbook::SetId;
use splatter_ui::controls::{Chip, Paragraph, Segments, after_render, aria};
use splatter_ui::use_translator;

use self::columns::Columns;
use self::fit::Fit;
use self::problems::Problems;
use self::rows::Rows;
use self::sets::{DeletedSetRow, SetChoice};
use self::tune::Tune;
use crate::controls::{ChipLink, GameDropdown, Working};
use crate::handle::{go_to, use_workshop};
use crate::solve::solve;

/// The game that is tested until another is chosen.
const FIRST_GAME: &str = "bt-diary";

/// A tab of the screen.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
enum Step {
    Rows,
    Columns,
    #[default]
    Fit,
    Tune,
}

const STEPS: [Step; 4] = [Step::Rows, Step::Columns, Step::Fit, Step::Tune];

/// What outlasts the screen, which is drawn afresh for each game.
#[derive(Clone, Copy, Default)]
pub(crate) struct HistoryState {
    step: StoredValue<Step>,
    /// The last backtest that was shown, here or in the editor.
    last: StoredValue<Option<Arc<Backtest>>>,
    /// The ids of the faces that are locked, by the index of their die.
    locked: StoredValue<BTreeMap<usize, Vec<String>>>,
    /// The set that was deleted last.
    pub(crate) deleted: RwSignal<Option<SetId>>,
}

impl HistoryState {
    /// Takes note of a backtest, and says what has changed since the last one of its game or that game's original.
    pub(crate) fn note(self, backtest: &Arc<Backtest>) -> Option<FitChange> {
        let before = self.last.write_value().replace(backtest.clone())?;
        let is_version = before.game.id() == backtest.game.id();
        FitChange::between(&before, backtest).filter(|_| is_version || before.game.is_built_in())
    }

    /// Keeps the next backtest from being compared with the last, when it is of another game or set.
    pub(crate) fn forget(self) {
        self.last.set_value(None);
        self.locked.set_value(BTreeMap::new());
        self.deleted.set(None);
    }
}

/// The open set, for a component that follows it.
fn use_set() -> Memo<Arc<BattleSet>> {
    use_workshop().select(|workspace| workspace.sets().battles())
}

/// Tests the game with this `name`.
#[component]
pub(crate) fn HistoryScreen(name: Option<String>) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let name = name.filter(|name| workshop.peek(|workspace| workspace.game(name).is_some()));
    let name = StoredValue::new(name.unwrap_or(FIRST_GAME.into()));
    let games = workshop.select(|workspace| {
        let all = workspace.every_game();
        all.map(|(name, game)| (name.to_owned(), game.clone()))
            .collect::<Vec<_>>()
    });
    let game = workshop.select(move |workspace| workspace.game(&name.read_value()).cloned());
    let choose_game = move |(name, _): (String, Game)| {
        workshop.history.forget();
        go_to(&Route::History(Some(name)));
    };
    let set = use_set();
    let solved = solve(move || Some(Backtest::of(set.get(), game.get()?)), || false);
    let outcome = Memo::new(move |_| Some(solved.value.get()?.map(Arc::new)));
    // `note` replaces the last backtest, so it runs in a memo: once for each new backtest.
    let change = Memo::new(move |_| workshop.history.note(&outcome.get()?.ok()?));

    let step = RwSignal::new(workshop.history.step.get_value());
    let open = Callback::new(move |next| {
        workshop.history.step.set_value(next);
        step.set(next);
    });
    let steps = vec![
        t!(t, "ws.step-battles"),
        t!(t, "ws.step-columns"),
        t!(t, "ws.step-fit"),
        t!(t, "ws.step-tune"),
    ];
    // Applying a die to a built-in game goes to its copy's address, and so to the top of the page.
    let steps_box = NodeRef::<Div>::new();
    if workshop.history.last.read_value().is_some() && step.get_untracked() == Step::Tune {
        let is_ready = Memo::new(move |_| outcome.read().is_some());
        let scroll = move || {
            if let Some(steps_box) = steps_box.try_get_untracked().flatten() {
                steps_box.scroll_into_view();
            }
        };
        Effect::watch(
            move || is_ready.get(),
            move |_, _, _| after_render(scroll),
            false,
        );
    }
    let backtest = Signal::derive(move || outcome.get()?.ok());
    let body = move |step| match step {
        Step::Rows => view! { <Rows backtest /> }.into_any(),
        Step::Columns => view! { <Columns game /> }.into_any(),
        Step::Fit => view! { <Fit backtest /> }.into_any(),
        Step::Tune => view! { <Tune name=name.get_value() backtest /> }.into_any(),
    };
    view! {
        <div class="page-column wide history">
            <Paragraph text=t!(t, "ws.history-about") />
            <div class="history-choices">
                <div>
                    <GameDropdown games chosen=game on_choose=choose_game />
                    {move || game.get().map(|game| view! { <GameButtons name=name.get_value() game /> })}
                </div>
                <SetChoice on_import=move |()| open.run(Step::Rows) />
            </div>
            <Segments
                label=t!(t, "ws.history-steps")
                options=steps
                chosen=Signal::derive(move || step.get() as usize)
                on_choose=move |index: usize| open.run(STEPS[index])
            />
            <div class="history-step" node_ref=steps_box aria-busy=aria(solved.is_working)>
                <BacktestStatus outcome />
                <For each=move || [step.get()] key=|step| *step children=body />
            </div>
            <LastChange name=name.get_value() change />
        </div>
    }
}

#[component]
fn GameButtons(name: String, game: Game) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let muster = game.start();
    let edit = if game.is_built_in() {
        splatter_design::is_data(&game).then(|| {
            let copy = NewGame::CopyOf(game);
            view! { <Chip label=t!(t, "ws.edit-copy") on_press=move |()| workshop.create(&copy) /> }
                .into_any()
        })
    } else {
        Some(view! { <ChipLink label=t!(t, "ws.edit") to=Route::Editor(name) /> }.into_any())
    };
    view! {
        <div class="chips">
            {edit}
            <Chip label=t!(t, "ws.roll-it") on_press=move |()| workshop.roll(muster.clone()) />
        </div>
    }
}

/// Why there are no figures, or else what they leave out.
#[component]
fn BacktestStatus(outcome: Memo<Option<Result<Arc<Backtest>, Unfit>>>) -> impl IntoView {
    let t = use_translator();
    move || match outcome.get() {
        None => view! { <Working /> }.into_any(),
        Some(Err(unfit)) => {
            view! { <Paragraph class="banner" text=t.format(&unfit.phrase()) /> }.into_any()
        }
        Some(Ok(backtest)) => view! { <Problems backtest /> }.into_any(),
    }
}

/// What the last edit did to the fit, and the ways to take an edit back. It stays in sight.
#[component]
fn LastChange(name: String, change: Memo<Option<FitChange>>) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let can_undo_game = workshop.select(move |workspace| {
        workspace
            .session_of(&name)
            .is_some_and(EditSession::can_undo)
    });
    let can_undo_set = workshop.select(|workspace| workspace.sets().can_undo());
    let deleted = workshop.select(move |workspace| {
        let mut all = workspace.deleted_sets().iter();
        all.find(|deleted| Some(&deleted.own.id) == workshop.history.deleted.read().as_ref())
            .cloned()
    });
    let is_empty = move || {
        deleted.read().is_none()
            && change.read().is_none()
            && !can_undo_game.get()
            && !can_undo_set.get()
    };
    view! {
        <div class="last-change" data-empty=is_empty>
            <p role="status">{move || change.get().map(|change| change.format(t))}</p>
            {move || deleted.get().map(|deleted| view! { <b role="status">{t!(t, "ws.deleted-sets")}</b> <DeletedSetRow deleted /> })}
            <div class="chips">
                <Show when=move || can_undo_game.get()>
                    <Chip label=t!(t, "ws.undo-game") on_press=move |()| workshop.edit(|session, _| session.undo()) />
                </Show>
                <Show when=move || can_undo_set.get()>
                    <Chip label=t!(t, "ws.undo-set") on_press=move |()| workshop.change_sets(Sets::undo) />
                </Show>
            </div>
        </div>
    }
}
