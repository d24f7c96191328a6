//! What each column means in the game, and how many men make a piece.

use leptos::prelude::*;
use splatter_core::{Game, Side, Term};
use splatter_design::Number;
use splatter_design::history::{Lineup, OwnScale, Role, Scale, SetEdit};
use splatter_i18n::t;
use splatter_ui::controls::{Paragraph, Segments, Switch};
use splatter_ui::use_translator;

use super::use_set;
use crate::controls::{Counter, Dropdown};
use crate::handle::use_workshop;

/// A condition's column with more different texts than this gets no drop-downs: its cells are edited in the rows.
const MAX_TEXTS: usize = 20;
const MAX_MEN: i32 = 1_000_000;
const MAX_PIECES: i32 = 1000;

fn positive_number(value: u32, max: i32) -> Number {
    Number {
        value: value as i32,
        min: 1,
        max,
    }
}

#[component]
pub(super) fn Columns(game: Memo<Option<Game>>) -> impl IntoView {
    let t = use_translator();
    let set = use_set();
    let roles = Memo::new(move |_| {
        game.get()
            .map(|game| set.read().roles(&game))
            .unwrap_or_default()
    });
    let headings = Memo::new(move |_| {
        let set = set.read();
        Vec::from_iter(
            (0..set.columns.len()).map(|column| (column, t.format(&set.heading(column)))),
        )
    });
    let cards = move || {
        let game = game.get()?;
        let card = move |(column, heading): (usize, String)| {
            let role =
                Signal::derive(move || roles.read().get(column).cloned().unwrap_or(Role::Unused));
            view! { <ColumnCard game=game.clone() column heading role /> }
        };
        Some(view! { <For each=move || headings.get() key=Clone::clone children=card /> })
    };
    view! {
        <Paragraph class="advice" text=t!(t, "ws.columns-about") />
        <div class="set-columns">{cards}</div>
        <h2>{t!(t, "ws.scale")}</h2>
        <ScaleForm />
    }
}

#[component]
fn ColumnCard(game: Game, column: usize, heading: String, role: Signal<Role>) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let set = use_set();
    let offered = StoredValue::new(Role::all(&game));
    let labels = Vec::from_iter(
        offered
            .read_value()
            .iter()
            .map(|role| t.format(&role.phrase(&game))),
    );
    let chosen = Memo::new(move |_| {
        offered
            .read_value()
            .iter()
            .position(|it| *it == role.get())
            .unwrap_or(0)
    });
    let game = StoredValue::new(game);
    let choose = move |index: usize| {
        workshop.edit_set(SetEdit::Role(
            column,
            offered.read_value()[index].clone(),
            game.get_value(),
        ));
    };
    let examples = Memo::new(move |_| {
        t!(
            t,
            "ws.examples",
            cells = set.read().examples(column).join(" · ")
        )
    });
    let options = Memo::new(move |_| role.get().options(&game.read_value()));
    let texts = Memo::new(move |_| match options.read().is_empty() {
        true => Vec::new(),
        false => set.read().distinct(column, MAX_TEXTS).unwrap_or_default(),
    });
    let winners = Memo::new(move |_| {
        let set = set.read();
        let unclear = (role.get() == Role::Winner)
            .then(|| Lineup::of(&set, &game.read_value()).unclear_winners(&set, column));
        unclear
            .into_iter()
            .flatten()
            .take(MAX_TEXTS)
            .collect::<Vec<_>>()
    });
    let label = heading.clone();
    let winner = {
        let heading = heading.clone();
        move |text: String| view! { <WinnerMeaning column heading=heading.clone() text /> }
    };
    let meaning =
        move |text: String| view! { <Meaning column heading=heading.clone() text options /> };
    view! {
        <div class="card card-body" data-unused=move || chosen.get() == 0>
            <Dropdown label options=labels chosen on_choose=choose />
            <p class="advice examples">{examples}</p>
            <Show when=move || matches!(role.get(), Role::Force(..))>
                <OwnScaleForm column />
            </Show>
            <For each=move || texts.get() key=String::clone children=meaning />
            <For each=move || winners.get() key=String::clone children=winner />
        </div>
    }
}

/// Which of a condition's options a text stands for.
#[component]
fn Meaning(
    column: usize,
    heading: String,
    text: String,
    options: Memo<Vec<Option<Term>>>,
) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let set = use_set();
    let label = t!(t, "ws.cell-means", column = heading, text = text.clone());
    let text = StoredValue::new(text);
    let labels = Memo::new(move |_| {
        let names = options.get().into_iter().map(|option| match option {
            Some(term) => t.text(term.name()),
            None => t!(t, "ui.no"),
        });
        [t!(t, "ws.not-said")]
            .into_iter()
            .chain(names)
            .collect::<Vec<_>>()
    });
    let chosen = Memo::new(move |_| {
        let index = set
            .read()
            .option_of(column, &text.read_value(), &options.read());
        index.map_or(0, |index| index + 1)
    });
    let choose = move |index: usize| {
        if let Some(option) = index
            .checked_sub(1)
            .and_then(|index| options.get_untracked().get(index).cloned())
        {
            workshop.edit_set(SetEdit::Option(column, text.get_value(), option));
        }
    };
    view! { <Dropdown label options=labels chosen on_choose=choose /> }
}

/// Which side won where the winners' column has a text.
#[component]
fn WinnerMeaning(column: usize, heading: String, text: String) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let set = use_set();
    let label = t!(t, "ws.cell-means", column = heading, text = text.clone());
    let text = StoredValue::new(text);
    let mut options = vec![t!(t, "ws.not-said")];
    options.extend(Side::BOTH.map(|side| t!(t, "ws.side-won", side = side)));
    let chosen = Memo::new(move |_| {
        set.read()
            .said_winner(column, &text.read_value())
            .map_or(0, |side| side as usize + 1)
    });
    let choose = move |index: usize| {
        if let Some(index) = index.checked_sub(1) {
            workshop.edit_set(SetEdit::Winner(column, text.get_value(), Side::BOTH[index]));
        }
    };
    view! { <Dropdown label options chosen on_choose=choose /> }
}

#[component]
fn OwnScaleForm(column: usize) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let set = use_set();
    let scale = Memo::new(move |_| set.read().own_scale(column));
    let change = move |changed: &dyn Fn(OwnScale) -> OwnScale| {
        if let Some(scale) = scale.get_untracked() {
            workshop.edit_set(SetEdit::OwnScale(column, changed(scale)));
        }
    };
    view! {
        <Switch
            label=t!(t, "ws.counts-men")
            beside=Some(t!(t, "ws.counts-men"))
            is_on=Signal::derive(move || scale.get().is_none())
            on_toggle=move |is_men| workshop.edit_set(SetEdit::CountsMen(column, is_men))
        />
        <Counter
            label=t!(t, "ws.per-piece")
            number=Signal::derive(move || Some(positive_number(scale.get()?.per, MAX_MEN)))
            on_change=move |per: i32| change(&|scale| OwnScale { per: per as u32, ..scale })
        />
        <Counter
            label=t!(t, "ws.most-pieces")
            number=Signal::derive(move || Some(positive_number(scale.get()?.most, MAX_PIECES)))
            on_change=move |most: i32| change(&|scale| OwnScale { most: most as u32, ..scale })
        />
    }
}

#[component]
fn ScaleForm() -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let set = use_set();
    let scale = Memo::new(move |_| set.read().scale);
    let is_fixed = move || matches!(scale.get(), Scale::Men(_));
    let choose = move |index: usize| {
        if usize::from(untrack(is_fixed)) != index {
            workshop.edit_set(SetEdit::Scale([Scale::default(), Scale::Men(500)][index]));
        }
    };
    let pieces = Signal::derive(move || match scale.get() {
        Scale::LargerSide(pieces) => Some(positive_number(pieces, MAX_PIECES)),
        Scale::Men(_) => None,
    });
    let men = Signal::derive(move || match scale.get() {
        Scale::Men(men) => Some(positive_number(men, MAX_MEN)),
        Scale::LargerSide(_) => None,
    });
    view! {
        <div class="card card-body set-scale">
            <Segments
                label=t!(t, "ws.scale")
                options=vec![t!(t, "ws.scale-larger"), t!(t, "ws.scale-fixed")]
                chosen=Signal::derive(move || usize::from(is_fixed()))
                on_choose=choose
            />
            <Counter
                label=t!(t, "ws.larger-side-pieces")
                number=pieces
                on_change=move |pieces: i32| workshop.edit_set(SetEdit::Scale(Scale::LargerSide(pieces as u32)))
            />
            <Counter
                label=t!(t, "ws.men-a-piece")
                number=men
                on_change=move |men: i32| workshop.edit_set(SetEdit::Scale(Scale::Men(men as u32)))
            />
            <Paragraph class="advice" text=t!(t, "ws.scaling") />
            <Switch
                label=t!(t, "ws.blanks-are-zero")
                beside=Some(t!(t, "ws.blanks-are-zero"))
                is_on=Signal::derive(move || set.read().blanks_are_zero)
                on_toggle=move |are_zero| workshop.edit_set(SetEdit::BlanksAreZero(are_zero))
            />
        </div>
    }
}
