//! Changing a face of real dice after they have been played.

use leptos::prelude::*;
use splatter_core::{FaceKey, Group, Report, Side};
use splatter_i18n::t;
use splatter_session::Event;
use splatter_session::display::{group_name, side_name};
use splatter_ui::controls::{Keyed, Paragraph};
use splatter_ui::{PageLayout, use_session, use_translator};

use super::keys::{EnteredDie, Keys, toggle};

#[component]
pub(crate) fn FacesPage() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    // Another tab may play the battle on, which moves its faces.
    let version = session.select(|session| session.battle_version());
    let content = move || {
        let record = session.peek(|session| session.record().cloned());
        match record.filter(|record| record.has_real_dice()) {
            Some(record) => view! { <Faces report=record.report().clone() /> }.into_any(),
            None => view! { <Paragraph text=t!(t, "ui.no-real-dice") /> }.into_any(),
        }
    };
    view! { <PageLayout title=t!(t, "ui.change-face")><Keyed key=version>{content()}</Keyed></PageLayout> }
}

#[component]
fn Faces(report: Report) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let chosen = RwSignal::new(None::<FaceKey>);
    let trays = report
        .sides
        .iter()
        .filter(|side| !side.groups.is_empty())
        .map(|thrower| {
            let side = thrower.side;
            let groups = thrower.groups.iter().cloned().enumerate();
            let groups = groups.map(|(index, group)| {
                let name = t.format(&group_name(&report, &group));
                view! { <GroupFaces side index name group chosen /> }
            });
            view! {
                <div class="tray" data-side=side.id()>
                    <h2>{t.format(&side_name(&report, thrower))}</h2>
                    <div class="groups">{groups.collect_view()}</div>
                </div>
            }
        });
    let trays = trays.collect_view();
    let prompt = move || match chosen.get() {
        Some(_) => t!(t, "ui.pick-face"),
        None => t!(t, "ui.pick-die"),
    };
    let keys = move || {
        let key = chosen.get()?;
        let die = report.side(key.side)?.groups.get(key.group)?.die.clone();
        let on_press = move |face| session.send(Event::ChangeFace(key, face));
        Some(view! { <Keys die on_press /> })
    };
    view! {
        <div class="entered" tabindex="0">{trays}</div>
        <div class="pad" data-side=move || chosen.get().map(|key| key.side.id())>
            <p class="pad-prompt" role="status">{prompt}</p>
            {keys}
        </div>
    }
}

/// The faces of the group at `index`. A rerolled die has one for each throw, oldest first.
#[component]
fn GroupFaces(
    side: Side,
    index: usize,
    name: String,
    group: Group,
    chosen: RwSignal<Option<FaceKey>>,
) -> impl IntoView {
    let rolls = group.rolls.iter().enumerate().map(|(roll, thrown)| {
        let earlier = thrown.earlier.iter().enumerate();
        let earlier = earlier.map(|(index, face)| (Some(index), *face));
        let dice = earlier.chain([(None, thrown.face)]).map(|(earlier, face)| {
            let key = FaceKey {
                side,
                group: index,
                roll,
                earlier,
            };
            view! {
                <EnteredDie
                    die=group.die.clone()
                    face
                    is_chosen=Signal::derive(move || chosen.get() == Some(key))
                    was_rerolled=earlier.is_some()
                    on_press=move |()| toggle(chosen, key)
                />
            }
        });
        view! { <li class="throws">{dice.collect_view()}</li> }
    });
    view! {
        <div class="group">
            <div class="group-name">{name}</div>
            <ul>{rolls.collect_view()}</ul>
        </div>
    }
}
