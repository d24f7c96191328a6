//! The editor: a game's parts as forms, beside figures that follow every change.

mod armies;
mod aside;
mod cards;
mod chart;
mod clash;
mod conditions;
mod details;
mod dice;
mod features;
mod fields;
mod grid;
mod guards;
mod looks;
mod numbers;
mod numeric_dice;
mod pieces;
mod prose;
mod rules;
mod symbols;
mod throws;
mod tools;
mod verdict;

use leptos::html::Div;
use leptos::prelude::*;
use splatter_design::{Feature, GameFile, TextField};
use splatter_i18n::{Translator, t};
use splatter_ui::art::Icon;
use splatter_ui::controls::{after_render, aria};
use splatter_ui::use_translator;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use self::aside::Aside;
use self::conditions::ConditionsForm;
use self::details::DetailsForm;
use self::dice::DiceForm;
use self::features::{FeatureForm, FeatureOffers};
use self::fields::TextInput;
use self::numeric_dice::NumericDiceForm;
use self::pieces::PiecesForm;
use self::rules::RulesForm;
use self::verdict::VerdictForm;
use crate::handle::use_workshop;

/// A tab of the editor.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Form {
    Dice,
    NumericDice,
    Pieces,
    Conditions,
    Rules,
    Feature(Feature),
    Verdict,
    Details,
    AddPart,
}

impl Form {
    /// A feature has a tab while the game has it, and while that tab is `open`.
    fn all(file: &GameFile, open: Form) -> Vec<Form> {
        if file.contest().is_some() {
            return vec![Form::NumericDice, Form::Details];
        }
        let features = Feature::ALL
            .into_iter()
            .filter(|feature| file.has_feature(*feature) || Form::of(*feature) == open);
        let mut forms = vec![Form::Dice, Form::Pieces, Form::Conditions, Form::Rules];
        forms.extend(features.map(Form::of).filter(|form| *form != Form::Dice));
        forms.extend([Form::Verdict, Form::Details, Form::AddPart]);
        forms
    }

    fn first(file: &GameFile) -> Form {
        match file.chart() {
            Some(_) => Form::Feature(Feature::Chart),
            None if file.contest().is_some() => Form::NumericDice,
            None => Form::Dice,
        }
    }

    fn of(feature: Feature) -> Form {
        match feature {
            Feature::NumberedDice => Form::Dice,
            _ => Form::Feature(feature),
        }
    }

    fn label(self, t: Translator) -> String {
        match self {
            Form::Dice | Form::NumericDice => t!(t, "ws.dice"),
            Form::Pieces => t!(t, "ws.pieces"),
            Form::Conditions => t!(t, "ws.conditions"),
            Form::Rules => t!(t, "ui.rules"),
            Form::Feature(feature) => t.format(&feature.name()),
            Form::Verdict => t!(t, "ws.verdict"),
            Form::Details => t!(t, "ws.setting"),
            Form::AddPart => t!(t, "ws.add-part"),
        }
    }

    fn view(self, on_add: Callback<Feature>) -> AnyView {
        match self {
            Form::Dice => view! { <DiceForm /> }.into_any(),
            Form::NumericDice => view! { <NumericDiceForm /> }.into_any(),
            Form::Pieces => view! { <PiecesForm /> }.into_any(),
            Form::Conditions => view! { <ConditionsForm /> }.into_any(),
            Form::Rules => view! { <RulesForm /> }.into_any(),
            Form::Feature(feature) => view! { <FeatureForm feature on_add /> }.into_any(),
            Form::Verdict => view! { <VerdictForm /> }.into_any(),
            Form::Details => view! { <DetailsForm /> }.into_any(),
            Form::AddPart => view! { <FeatureOffers on_add /> }.into_any(),
        }
    }
}

/// Edits the workspace's session, whose game has this `name` in a route.
#[component]
pub(crate) fn EditorScreen(name: String) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let first = workshop.peek_session(|session| Form::first(session.file()));
    let open = RwSignal::new(first.unwrap_or(Form::Details));
    let forms = workshop.select_file(move |file, _| Form::all(file, open.get()));
    let tabs = NodeRef::<Div>::new();
    let on_add = Callback::new(move |feature| {
        workshop.guard_tap();
        workshop.edit(|session, words| session.add_feature(feature, words));
        open.set(Form::of(feature));
        after_render(move || _ = focus_open_tab(tabs));
    });
    let tab = move |form: Form| {
        let is_open = Signal::derive(move || open.get() == form);
        view! {
            <button type="button" aria-pressed=aria(is_open) on:click=move |_| open.set(form)>
                {(form == Form::AddPart).then(|| view! { <Icon name="plus" /> })}
                {form.label(t)}
            </button>
        }
    };
    view! {
        <div class="editor">
            <div class="page-column">
                <TextInput field=TextField::GameName label=t!(t, "ws.game-name") />
                <div class="segments form-tabs" role="group" aria-label=t!(t, "ws.parts") node_ref=tabs>
                    <For each=move || forms.get() key=|form| *form children=tab />
                </div>
                <For each=move || [open.get()] key=|form| *form children=move |form| form.view(on_add) />
            </div>
            <Aside name />
        </div>
    }
}

/// This also scrolls back to the top of the form.
fn focus_open_tab(tabs: NodeRef<Div>) -> Option<()> {
    let tab = tabs
        .try_get_untracked()??
        .query_selector("[aria-pressed=true]")
        .ok()??;
    tab.unchecked_ref::<HtmlElement>().focus().ok()
}
