//! A chart of chances against the ratio of forces, with its table and its CSV.

use splatter_study::{Cell, RATIOS, csv};

use crate::art::path;
use crate::browser;
use crate::controls::heading;
use crate::evening::chip;
use crate::prelude::*;

const WIDTH: usize = 330;
const HEIGHT: f64 = 180.0;
/// Each line has a shape of its own, so that none is known by its colour alone.
const MARKERS: [&str; 4] = [
    "m-4 0a4 4 0 1 0 8 0 4 4 0 1 0-8 0",
    "m-3.5-3.5h7v7h-7z",
    "m0-5 4.5 8h-9z",
    "m0-5 5 5-5 5-5-5z",
];

/// A name, and a chance at each of the ratios where there is one.
pub(super) type Line = (String, Vec<Option<f64>>);

/// The mark by which the line at `place` is known.
pub(super) fn marker(place: usize) -> View {
    let mark = path("marks", format!("M0 0{}", MARKERS[place % MARKERS.len()]));
    el("svg", "key")
        .attr("viewBox", "-6 -6 12 12")
        .attr("aria-hidden", "true")
        .attr("data-line", &place.to_string())
        .child(mark)
}

/// A chance to a tenth of a percent. As everywhere, one that is not certain never reads as if it were.
pub(super) fn fine_percent(state: State, chance: f64) -> String {
    let tenths = (chance * 1000.0).round() as i64;
    let amount = |tenths: i64| splatter_core::Amount::from_thousandths(tenths * 100);
    let percent = |tenths| state.tell(&key("ui.percent").with("value", amount(tenths)));
    match tenths {
        0 if chance > 0.0 => format!("<{}", percent(1)),
        1000 if chance < 1.0 - 1e-12 => format!(">{}", percent(999)),
        _ => percent(tenths),
    }
}

/// Nothing, if no line has a point.
pub(super) fn chart(state: State, title: &Phrase, file: &'static str, lines: &[Line]) -> View {
    let Some(highest) = lines
        .iter()
        .flat_map(|(_, chances)| chances)
        .flatten()
        .copied()
        .reduce(f64::max)
    else {
        return fragment();
    };
    let top = [4, 8, 12, 20, 40]
        .into_iter()
        .find(|top| highest * 100.0 <= f64::from(*top))
        .unwrap_or(100);
    let (mut plot, mut legend) = (div("plot"), el("ul", "legend"));
    for (place, (name, chances)) in lines
        .iter()
        .enumerate()
        .filter(|(_, (_, chances))| chances.iter().any(Option::is_some))
    {
        let step = WIDTH / RATIOS.len();
        let point = |(at, chance): (usize, &Option<f64>)| {
            Some(format!(
                "{} {}",
                at * step + step / 2,
                (HEIGHT * (1.0 - (*chance)? * 100.0 / f64::from(top))) as i32
            ))
        };
        let points: Vec<String> = chances.iter().enumerate().filter_map(point).collect();
        let marks = points
            .iter()
            .flat_map(|point| ["M", point, MARKERS[place % MARKERS.len()]])
            .collect();
        let layer = el("svg", "")
            .attr("viewBox", &format!("0 0 {WIDTH} {}", HEIGHT as i32))
            .attr("data-line", &place.to_string());
        plot.add(
            layer
                .child(path("line", format!("M{}", points.join("L"))))
                .child(path("marks", marks)),
        );
        legend.add(el("li", "").child(marker(place)).text(name));
    }
    let scale = (0..=4).rev().fold(div("scale"), |all, quarter| {
        all.child(span("").text(&state.tell(&key("ui.percent").with("value", top * quarter / 4))))
    });
    let ratios = RATIOS
        .iter()
        .fold(div("ratios"), |all, [attacker, defender]| {
            all.child(span("").text(&format!("{attacker}:{defender}")))
        });
    let picture = div("lines")
        .attr("role", "img")
        .attr("aria-label", &state.tell(title))
        .child(scale)
        .child(plot)
        .child(ratios);
    let exported = lines.to_vec();
    let export = move || {
        drop(browser::download(
            file,
            "csv",
            &spreadsheet(state, &exported),
        ))
    };
    el("section", "figure")
        .child(heading(state, title))
        .child(picture)
        .child(paragraph(state, "advice axis", &key("ws.ratio")))
        .child(legend)
        .child(
            el("details", "")
                .child(el("summary", "").text(&state.say("ws.table")))
                .child(table(state, title, lines)),
        )
        .child(chip(state, &key("ws.csv"), export))
}

fn table(state: State, title: &Phrase, lines: &[Line]) -> View {
    let header = |scope, text: &str| el("th", "").attr("scope", scope).text(text);
    let head = lines.iter().fold(
        el("tr", "").child(header("col", &state.say("ws.forces"))),
        |row, (name, _)| row.child(header("col", name)),
    );
    let mut body = el("tbody", "").child(head);
    for (at, [attacker, defender]) in RATIOS.iter().enumerate() {
        let cell = |(_, chances): &Line| {
            el("td", "").text(
                &chances
                    .get(at)
                    .copied()
                    .flatten()
                    .map_or("–".into(), |chance| fine_percent(state, chance)),
            )
        };
        body.add(lines.iter().fold(
            el("tr", "").child(header("row", &format!("{attacker} : {defender}"))),
            |row, line| row.child(cell(line)),
        ));
    }
    el("table", "figures")
        .attr("aria-label", &state.tell(title))
        .child(body)
}

/// The ratio is two columns, since a spreadsheet would take 1:2 for a time of day.
fn spreadsheet(state: State, lines: &[Line]) -> String {
    let sides = Side::BOTH.map(|side| state.tell(&key("side").with("side", side)));
    let mut rows = vec![
        sides
            .into_iter()
            .chain(lines.iter().map(|(name, _)| name.clone()))
            .map(Cell::Text)
            .collect(),
    ];
    for (at, ratio) in RATIOS.iter().enumerate() {
        let chances = lines
            .iter()
            .map(|(_, chances)| chances.get(at).copied().flatten());
        rows.push(
            ratio
                .iter()
                .map(|part| Some(f64::from(*part)))
                .chain(chances)
                .map(Cell::Number)
                .collect(),
        );
    }
    csv(&rows)
}
