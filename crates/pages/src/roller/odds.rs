use leptos::prelude::*;
use splatter_i18n::t;
use splatter_session::Setting;
use splatter_ui::game::TenRolls;
use splatter_ui::odds::OddsDetails;
use splatter_ui::{PageLayout, use_session, use_translator};

use super::settings::SettingSwitch;

#[component]
pub(crate) fn OddsPage() -> impl IntoView {
    let t = use_translator();
    let battle = use_session().peek(|session| session.muster().battle.clone());
    view! {
        <PageLayout title=t!(t, "ui.odds")>
            <OddsDetails />
            {battle.map(|battle| view! { <TenRolls battle /> })}
            <SettingSwitch label=t!(t, "ui.show-odds") is_on=|settings| settings.odds set=Setting::Odds />
        </PageLayout>
    }
}
