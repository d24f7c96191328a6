//! A sheet of faces to print at true size and stick on blank dice.

use leptos::prelude::*;
use splatter_design::limits::Limit;
use splatter_design::{Number, Sticker, StickerShape, StickerSheet, title};
use splatter_i18n::t;
use splatter_ui::controls::Paragraph;
use splatter_ui::use_translator;

use crate::controls::{Counter, FlatFace};
use crate::handle::use_workshop;

#[component]
pub(crate) fn StickersScreen(name: String) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let game = workshop.select(move |workspace| workspace.game(&name).cloned());
    let sheet = RwSignal::new(StickerSheet::default());
    let heading = move || {
        let name = title(&game.get()?, &workshop.words);
        Some(t!(t, "ws.stickers-for", name = name))
    };
    let stickers = Memo::new(move |_| {
        let stickers = game.get().map(|game| sheet.get().stickers(&game));
        stickers.unwrap_or_default()
    });
    let tiles = move || {
        let stickers = stickers.get().into_iter();
        stickers
            .map(|sticker| view! { <StickerTile sticker /> })
            .collect_view()
    };
    view! {
        <div class="page-column unprinted">
            <h2>{heading}</h2>
            <Setting label=t!(t, "ws.die-size") sheet limit=StickerSheet::DIE_SIZE field=|sheet| &mut sheet.die_size />
            <Setting label=t!(t, "ws.margin") sheet limit=StickerSheet::MARGIN field=|sheet| &mut sheet.margin />
            <Setting label=t!(t, "ws.sets") sheet limit=StickerSheet::SETS field=|sheet| &mut sheet.sets />
            <Paragraph class="advice" text=t!(t, "ws.print-advice") />
            <button type="button" class="main-button page-button" on:click=|_| _ = window().print()>
                {t!(t, "ws.print")}
            </button>
        </div>
        <div
            class="paper"
            role="img"
            aria-label=t!(t, "ws.stickers")
            style=("--millimetres", move || sheet.get().sticker_size().to_string())
        >
            <div class="ruler">{t!(t, "ws.ruler")}</div>
            <div class="stickers">{tiles}</div>
        </div>
    }
}

#[component]
fn Setting(
    label: String,
    sheet: RwSignal<StickerSheet>,
    limit: Limit,
    field: fn(&mut StickerSheet) -> &mut u32,
) -> impl IntoView {
    let number = Signal::derive(move || {
        let value = *field(&mut sheet.get());
        Some(Number::within(value, limit))
    });
    view! { <Counter label number on_change=move |value: i32| *field(&mut sheet.write()) = value.unsigned_abs() /> }
}

#[component]
fn StickerTile(sticker: Sticker) -> impl IntoView {
    let shape = match sticker.shape {
        StickerShape::Triangle => "triangle",
        StickerShape::Square => "square",
        StickerShape::Kite => "kite",
        StickerShape::Pentagon => "pentagon",
        StickerShape::Circle => "circle",
    };
    let corners = |unit: &str| {
        let corners = sticker.shape.corners().iter();
        let corners = corners.map(|(x, y)| format!("{x}{unit} {y}{unit}"));
        corners.collect::<Vec<_>>().join(",")
    };
    // A clipped face loses its outline, so the line to cut along is drawn over it.
    let is_clipped = !matches!(sticker.shape, StickerShape::Square | StickerShape::Circle);
    let clip = is_clipped.then(|| corners("%"));
    let cut_line = is_clipped.then(|| {
        view! { <svg class="cut-line" viewBox="0 0 100 100"><polygon points=corners("") /></svg> }
    });
    view! {
        <div class="die" data-shape=shape data-underlined=sticker.is_underlined style=("--corners", clip)>
            <FlatFace die=sticker.die face=sticker.face />
            {cut_line}
        </div>
    }
}
