//! Whom a part is for, and when.

use leptos::prelude::*;
use splatter_design::{GameFile, Part, PickField, SettingField};
use splatter_i18n::t;
use splatter_ui::use_translator;

use super::fields::{PickMany, PickOne, SettingSelect};
use crate::handle::use_workshop;

/// Fields that few games need, folded away unless this one `is_in_use`.
#[component]
pub(super) fn Folded(
    is_in_use: impl FnOnce(&GameFile) -> bool,
    children: Children,
) -> impl IntoView {
    let is_open = use_workshop().peek_session(|session| is_in_use(session.file()));
    view! {
        <details class="folded" open=is_open == Some(true)>
            <summary>{t!(use_translator(), "ws.more-settings")}</summary>
            <div class="folded-fields">{children()}</div>
        </details>
    }
}

/// The guards of a rule, a modifier, a reroll, a change, a follow-up or a cancel.
#[component]
pub(super) fn GuardFields(
    part: Part,
    /// More fields to fold away.
    #[prop(optional)]
    children: Option<Children>,
    /// Whether those are in use.
    #[prop(optional)]
    starts_open: bool,
) -> impl IntoView {
    let t = use_translator();
    let rare = [
        PickField::Unless(part),
        PickField::Enemy(part),
        PickField::EnemyWhen(part),
    ];
    view! {
        <SettingSelect field=SettingField::Side(part) label=t!(t, "ws.applies-to") />
        <PickMany field=PickField::When(part) label=t!(t, "ws.only-with") />
        <Folded is_in_use=move |file| starts_open || rare.into_iter().any(|field| file.has_picked(field))>
            <PickMany field=PickField::Unless(part) label=t!(t, "ws.not-with") />
            <PickOne field=PickField::Enemy(part) label=t!(t, "ws.only-against") />
            <PickMany field=PickField::EnemyWhen(part) label=t!(t, "ws.only-enemy-with") />
            {children.map(|children| children())}
        </Folded>
    }
}

/// When a piece, a choice or a number is offered, folded away with its other rare fields.
#[component]
pub(super) fn OfferFields(
    part: Part,
    /// Whether any of the children is in use.
    is_in_use: impl FnOnce(&GameFile) -> bool + 'static,
    children: Children,
) -> impl IntoView {
    let t = use_translator();
    let conditions = [PickField::When(part), PickField::Unless(part)];
    view! {
        <Folded is_in_use=move |file| is_in_use(file) || conditions.into_iter().any(|field| file.has_picked(field))>
            {children()}
            <PickMany field=PickField::When(part) label=t!(t, "ws.offered-with") />
            <PickMany field=PickField::Unless(part) label=t!(t, "ws.not-offered-with") />
        </Folded>
    }
}
