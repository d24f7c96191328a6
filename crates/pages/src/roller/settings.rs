//! The controls of the settings.

use leptos::prelude::*;
use splatter_i18n::{Locale, t};
use splatter_logbook::{Settings, Theme};
use splatter_session::{Event, Setting};
use splatter_ui::controls::{Segments, Switch};
use splatter_ui::{use_session, use_translator};

/// The odds' switch, the theme and the language.
#[component]
pub(crate) fn DisplaySettings() -> impl IntoView {
    let session = use_session();
    view! {
        <HideOddsSwitch />
        <ThemeChoice
            theme=session.select(|session| session.settings().theme)
            on_choose=move |theme| session.send(Event::Set(Setting::Theme(theme)))
        />
        <LanguageChoice
            tag=session.select(|session| session.settings().language.clone())
            on_choose=move |locale| session.send(Event::Set(Setting::Language(locale)))
        />
    }
}

#[component]
pub(crate) fn HideOddsSwitch() -> impl IntoView {
    let t = use_translator();
    view! { <SettingSwitch label=t!(t, "ui.hide-odds") is_on=|settings| !settings.odds set=|on| Setting::Odds(!on) /> }
}

#[component]
pub(crate) fn SettingSwitch(
    label: String,
    is_on: fn(&Settings) -> bool,
    set: fn(bool) -> Setting,
) -> impl IntoView {
    let session = use_session();
    view! {
        <Switch
            label=label.clone()
            beside=Some(label)
            is_on=session.select(move |session| is_on(session.settings()))
            on_toggle=move |on| session.send(Event::Set(set(on)))
        />
    }
}

#[component]
pub(crate) fn ThemeChoice(
    #[prop(into)] theme: Signal<Theme>,
    #[prop(into)] on_choose: Callback<Theme>,
) -> impl IntoView {
    let t = use_translator();
    let name = |theme| match theme {
        Theme::Auto => t!(t, "ui.auto"),
        Theme::Light => t!(t, "ui.light"),
        Theme::Dark => t!(t, "ui.dark"),
    };
    use_session().host().fixed_theme().is_none().then(|| {
        view! {
            <h2>{t!(t, "ui.theme")}</h2>
            <Segments
                label=t!(t, "ui.theme")
                options=Theme::ALL.map(name).into()
                chosen=Signal::derive(move || theme.get() as usize)
                on_choose=move |index: usize| on_choose.run(Theme::ALL[index])
            />
        }
    })
}

/// The first option follows the browser, and the others are the locales.
#[component]
pub(crate) fn LanguageChoice(
    #[prop(into)] tag: Signal<Option<String>>,
    #[prop(into)] on_choose: Callback<Option<Locale>>,
) -> impl IntoView {
    let t = use_translator();
    let locales = StoredValue::new(use_session().host().locales());
    let names = locales
        .get_value()
        .into_iter()
        .map(|locale| locale.name.to_owned());
    let chosen = Signal::derive(move || {
        let index = locales
            .read_value()
            .iter()
            .position(|locale| Some(locale.tag) == tag.read().as_deref());
        index.map_or(0, |index| index + 1)
    });
    (names.len() > 1).then(|| {
        view! {
            <h2>{t!(t, "ui.language")}</h2>
            <Segments
                label=t!(t, "ui.language")
                options=[t!(t, "ui.auto")].into_iter().chain(names).collect()
                chosen
                on_choose=move |index: usize| on_choose.run(index.checked_sub(1).map(|index| locales.read_value()[index]))
            />
        }
    })
}
