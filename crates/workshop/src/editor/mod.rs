//! The editor: a game's parts as forms, beside figures that follow every change.

mod aside;
mod cards;
mod conditions;
mod details;
mod dice;
mod fields;
mod image;
mod looks;
mod numeric_dice;
mod pieces;
mod rules;
mod symbols;
mod verdict;

use leptos::prelude::*;
use splatter_design::TextField;
use splatter_i18n::{Translator, t};
use splatter_ui::controls::Segments;
use splatter_ui::use_translator;

use self::aside::Aside;
use self::conditions::ConditionsForm;
use self::details::DetailsForm;
use self::dice::DiceForm;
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
    Verdict,
    Details,
}

impl Form {
    const OF_CONTEST: &[Form] = &[Form::NumericDice, Form::Details];
    const OF_POOL: &[Form] = &[
        Form::Dice,
        Form::Pieces,
        Form::Conditions,
        Form::Rules,
        Form::Verdict,
        Form::Details,
    ];

    fn label(self, t: Translator) -> String {
        match self {
            Form::Dice | Form::NumericDice => t!(t, "ws.dice"),
            Form::Pieces => t!(t, "ws.pieces"),
            Form::Conditions => t!(t, "ws.conditions"),
            Form::Rules => t!(t, "ui.rules"),
            Form::Verdict => t!(t, "ws.verdict"),
            Form::Details => t!(t, "ws.setting"),
        }
    }

    fn view(self) -> AnyView {
        match self {
            Form::Dice => view! { <DiceForm /> }.into_any(),
            Form::NumericDice => view! { <NumericDiceForm /> }.into_any(),
            Form::Pieces => view! { <PiecesForm /> }.into_any(),
            Form::Conditions => view! { <ConditionsForm /> }.into_any(),
            Form::Rules => view! { <RulesForm /> }.into_any(),
            Form::Verdict => view! { <VerdictForm /> }.into_any(),
            Form::Details => view! { <DetailsForm /> }.into_any(),
        }
    }
}

/// Edits the workspace's session, whose game has this `name` in a route.
#[component]
pub(crate) fn EditorScreen(name: String) -> impl IntoView {
    let t = use_translator();
    let is_contest = use_workshop().peek_session(|session| session.file().contest().is_some());
    let forms = if is_contest == Some(true) {
        Form::OF_CONTEST
    } else {
        Form::OF_POOL
    };
    let options = forms.iter().map(|form| form.label(t)).collect();
    let chosen = RwSignal::new(0);
    view! {
        <div class="editor">
            <div class="page-column">
                <TextInput field=TextField::GameName label=t!(t, "ws.game-name") />
                <Segments label=t!(t, "ws.parts") options chosen on_choose=move |index: usize| chosen.set(index) />
                <For each=move || [forms[chosen.get()]] key=|form| *form children=Form::view />
            </div>
            <Aside name />
        </div>
    }
}
