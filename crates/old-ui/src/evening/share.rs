//! A link to a muster or a finished battle, and the ways to pass it on.

use qrcodegen::{QrCode, QrCodeEcc};
use splatter_logbook::Link;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlTextAreaElement;

use super::summary::summary;
use super::{browser, chip, later, store};
use crate::prelude::*;

/// At 97 modules across, a code still has three pixels for each on a small phone.
const LARGEST_QR_VERSION: u8 = 20;
/// The blank border that a reader needs, in modules.
const QUIET_ZONE: i32 = 4;

/// For the battle whose key is `subject`, or for the muster if that is empty.
pub(super) fn share(state: State, subject: String) -> View {
    if subject.is_empty() {
        return ways(state, &Link::Muster(state.now().desk.muster.clone()));
    }
    later(store::battle(state, subject), move |entry| {
        match entry.as_ref().filter(|entry| !entry.is_unfinished()) {
            Some(entry) => ways(
                state,
                &Link::Battle(entry.record.clone(), entry.label.clone()),
            ),
            None => paragraph(state, "", &key("ui.no-such-battle")),
        }
    })
}

fn ways(state: State, link: &Link) -> View {
    let address = state.shared().host.address.clone() + &link.fragment();
    let lines = summary(state, link);
    let text = format!("{}\n{address}", lines.join("\n"));
    let mut buttons = div("chips");
    if browser::offers("share") {
        let address = address.clone();
        buttons.add(chip(state, &key("ui.share-sheet"), move || {
            let sharing = browser::share(&lines[0], &address);
            spawn_local(async move {
                if !sharing.await {
                    state.notify(&key("ui.not-shared"));
                }
            });
        }));
    }
    for (label, text) in [
        (key("ui.copy-link"), address.clone()),
        (key("ui.copy-text"), text.clone()),
    ] {
        buttons.add(copier(state, &label, text));
    }
    let caveat = if matches!(link, Link::Battle(..)) {
        key("ui.no-proof")
    } else {
        key("ui.muster-link")
    };
    fragment()
        .child(qr_code(state, &address))
        .child(buttons)
        .child(paragraph(state, "advice", &caveat))
        .child(text_area(&state.say("ui.link"), &address, 2))
        .child(text_area(&state.say("ui.summary"), &text, 10))
}

/// A button that copies `text`, where the browser has a clipboard.
pub(super) fn copier(state: State, label: &Phrase, text: String) -> View {
    let copy = move || {
        let copying = browser::copy(&text);
        spawn_local(async move {
            state.notify(&if copying.await {
                key("ui.copied")
            } else {
                key("ui.not-shared")
            });
        });
    };
    if browser::offers("clipboard") {
        chip(state, label, copy)
    } else {
        fragment()
    }
}

pub(super) fn text_area(label: &str, text: &str, rows: u32) -> View {
    let area = el("textarea", "")
        .flag("readonly", true)
        .attr("rows", &rows.to_string())
        .on("focus", |event| {
            event_target::<HtmlTextAreaElement>(event).select()
        })
        .text(text);
    el("label", "text-box")
        .child(span("").text(label))
        .child(area)
}

fn qr_code(state: State, address: &str) -> View {
    let code = QrCode::encode_text(address, QrCodeEcc::Low).ok();
    let Some(code) = code.filter(|code| code.version().value() <= LARGEST_QR_VERSION) else {
        return paragraph(state, "advice", &key("ui.no-qr-code"));
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let outline: String = modules
        .filter(|(x, y)| code.get_module(*x, *y))
        .map(|(x, y)| format!("M{x} {y}h1v1h-1z"))
        .collect();
    let width = code.size() + 2 * QUIET_ZONE;
    el("svg", "qr-code")
        .attr("role", "img")
        .attr("aria-label", &state.say("ui.qr-code"))
        .attr(
            "viewBox",
            &format!("-{QUIET_ZONE} -{QUIET_ZONE} {width} {width}"),
        )
        .child(crate::art::path("", outline))
}
