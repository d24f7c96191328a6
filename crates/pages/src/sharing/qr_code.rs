use leptos::prelude::*;
use qrcodegen::QrCodeEcc;
use splatter_i18n::t;
use splatter_ui::controls::Paragraph;
use splatter_ui::use_translator;

/// At 97 modules across, a code still has three pixels for each on a small phone.
const LARGEST_VERSION: u8 = 20;
/// The blank border that a reader needs, in modules.
const QUIET_ZONE: i32 = 4;

/// The QR code of an address, or a line that says that it is too long for one.
#[component]
pub(super) fn QrCode(address: String) -> impl IntoView {
    let t = use_translator();
    let code = qrcodegen::QrCode::encode_text(&address, QrCodeEcc::Low).ok();
    let Some(code) = code.filter(|code| code.version().value() <= LARGEST_VERSION) else {
        return view! { <Paragraph class="advice" text=t!(t, "ui.no-qr-code") /> }.into_any();
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|(x, y)| code.get_module(*x, *y));
    let outline: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let width = code.size() + 2 * QUIET_ZONE;
    view! {
        <svg
            class="qr-code"
            role="img"
            aria-label=t!(t, "ui.qr-code")
            viewBox=format!("-{QUIET_ZONE} -{QUIET_ZONE} {width} {width}")
        >
            <path d=outline />
        </svg>
    }
    .into_any()
}
