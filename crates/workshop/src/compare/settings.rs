//! What a candidate's sides field, and under which conditions.

use leptos::prelude::*;
use splatter_core::{Game, Side};
use splatter_design::{Candidate, CandidateSetting};
use splatter_i18n::t;
use splatter_session::NumberRange;
use splatter_ui::controls::Stepper;
use splatter_ui::use_translator;

use super::card::CandidateHandle;
use crate::controls::Dropdown;

#[component]
pub(super) fn CandidateSettings(candidate: CandidateHandle, game: Game) -> impl IntoView {
    let t = use_translator();
    let first = Candidate::of(&game);
    let choosers = match Side::BOTH {
        _ if !first.has_ratios() => Vec::new(),
        [side, _] if first.is_contest() => vec![(side, t!(t, "die"))],
        [side, _] if !first.sides_differ() => vec![(side, t!(t, "ws.fielding"))],
        sides => Vec::from(sides.map(|side| (side, t!(t, "ws.side-fields", side = side)))),
    };
    let subjects = choosers.into_iter().filter_map(|(side, label)| {
        let subjects = first.subjects(side).into_iter();
        let options: Vec<String> = subjects.map(|term| t.text(term.name())).collect();
        let chosen = Signal::derive(move || candidate.get().map_or(0, |one| one.subject(side)));
        let choose = move |index: usize| candidate.update(|one| one.set_subject(side, index));
        (options.len() > 1).then(|| view! { <Dropdown label options chosen on_choose=choose /> })
    });
    let size = first.size().map(|_| {
        let range = Signal::derive(move || NumberRange {
            value: candidate
                .get()
                .and_then(|one| one.size())
                .unwrap_or(1)
                .cast_signed(),
            min: 1,
            max: Candidate::MAX_SIZE.cast_signed(),
            is_decimal: false,
        });
        let set = move |size: i32| candidate.update(|one| one.set_size(size.unsigned_abs()));
        view! { <NumberLine label=t!(t, "ws.smaller-side") range on_change=set /> }
    });
    let settings = Memo::new(move |_| {
        candidate
            .get()
            .map(|one| one.settings())
            .unwrap_or_default()
    });
    view! {
        {subjects.collect_view()}
        {size}
        <For each=move || settings.get() key=|setting| setting.field.key let:setting>
            <SettingControl candidate settings setting />
        </For>
    }
}

#[component]
fn SettingControl(
    candidate: CandidateHandle,
    settings: Memo<Vec<CandidateSetting>>,
    setting: CandidateSetting,
) -> impl IntoView {
    let t = use_translator();
    let key = setting.field.key;
    let label = t.format(&setting.label);
    let range = Signal::derive(move || {
        let settings = settings.read();
        let own = settings.iter().find(|setting| setting.field.key == key);
        own.map_or_else(NumberRange::default, |own| (&own.field).into())
    });
    let set = move |value: i32| candidate.update(|one| one.set(key, value));
    let Some(options) = setting.options() else {
        return view! { <NumberLine label range on_change=set /> }.into_any();
    };
    let options: Vec<String> = options.iter().map(|option| t.format(option)).collect();
    let chosen = Signal::derive(move || range.get().value as usize);
    view! { <Dropdown label options chosen on_choose=move |index: usize| set(index as i32) /> }
        .into_any()
}

#[component]
fn NumberLine(
    label: String,
    range: Signal<NumberRange>,
    #[prop(into)] on_change: Callback<i32>,
) -> impl IntoView {
    view! {
        <div class="counter">
            <span>{label.clone()}</span>
            <Stepper label range on_change />
        </div>
    }
}
