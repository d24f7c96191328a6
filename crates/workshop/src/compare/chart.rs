//! A chart of chances against the ratio of forces, with its table and its CSV.

use leptos::prelude::*;
use splatter_core::{PerSide, Side};
use splatter_design::{Chart, Line, Measure, Percent, RATIOS};
use splatter_i18n::t;
use splatter_ui::browser::{FileKind, download};
use splatter_ui::controls::Paragraph;
use splatter_ui::use_translator;

#[component]
pub(super) fn ChartFigure(
    measure: Measure,
    chart: Chart,
    /// Whether a newer chart is on its way, so that this one is not worth exporting.
    is_working: ReadSignal<bool>,
) -> impl IntoView {
    let t = use_translator();
    let (title, file_name) = match measure {
        Measure::Wins => (t!(t, "ws.win-chance"), "win-chance"),
        Measure::BloodyNoses => (t!(t, "ws.bloody-noses"), "winner-bleeds-more"),
        Measure::Hits => (t!(t, "ws.hit-chance"), "hit-chance"),
    };
    let legend = drawn_lines(&chart)
        .map(|(index, line)| view! { <li><Marker index />{line.name.clone()}</li> })
        .collect_view();
    let csv = chart.csv(PerSide {
        attacker: t!(t, "side", side = Side::Attacker),
        defender: t!(t, "side", side = Side::Defender),
    });
    let export = move |_| _ = download(file_name, FileKind::Csv, &csv);
    view! {
        <section class="figure">
            <h2>{title.clone()}</h2>
            <Plot title=title.clone() chart=chart.clone() />
            <Paragraph class="advice axis" text=t!(t, "ws.ratio") />
            <ul class="legend">{legend}</ul>
            <details>
                <summary>{t!(t, "ws.table")}</summary>
                <Table title lines=chart.lines />
            </details>
            <button type="button" class="chip" disabled=is_working on:click=export>{t!(t, "ws.csv")}</button>
        </section>
    }
}

/// The mark by which the line at `index` is known.
#[component]
pub(super) fn Marker(index: usize) -> impl IntoView {
    view! {
        <svg class="key" viewBox="-6 -6 12 12" aria-hidden="true" data-line=index.to_string()>
            <path class="marks" d=Chart::marker(index) />
        </svg>
    }
}

fn drawn_lines(chart: &Chart) -> impl Iterator<Item = (usize, &Line)> {
    let lines = chart.lines.iter().enumerate();
    lines.filter(|(_, line)| !line.path.is_empty())
}

#[component]
fn Plot(title: String, chart: Chart) -> impl IntoView {
    let t = use_translator();
    let scale = chart.scale.iter();
    let scale = scale.map(|&value| view! { <span>{t!(t, "ui.percent", value = value)}</span> });
    let layers = drawn_lines(&chart).map(|(index, line)| {
        view! {
            <svg viewBox=format!("0 0 {} {}", Chart::WIDTH, Chart::HEIGHT) data-line=index.to_string()>
                <path class="line" d=line.path.clone() />
                <path class="marks" d=line.markers.clone() />
            </svg>
        }
    });
    let ratios = RATIOS
        .iter()
        .map(|ratio| view! { <span>{format!("{}:{}", ratio.attacker, ratio.defender)}</span> });
    view! {
        <div class="lines" role="img" aria-label=title>
            <div class="scale">{scale.collect_view()}</div>
            <div class="plot">{layers.collect_view()}</div>
            <div class="ratios">{ratios.collect_view()}</div>
        </div>
    }
}

#[component]
fn Table(title: String, lines: Vec<Line>) -> impl IntoView {
    let t = use_translator();
    let names = lines
        .iter()
        .map(|line| view! { <th scope="col">{line.name.clone()}</th> });
    let rows = RATIOS.iter().enumerate().map(|(index, ratio)| {
        let cells = lines.iter().map(|line| {
            let chance = line.chances[index].map(|chance| Percent::of(chance).format(t));
            view! { <td>{chance.unwrap_or_else(|| "–".to_owned())}</td> }
        });
        view! {
            <tr>
                <th scope="row">{format!("{} : {}", ratio.attacker, ratio.defender)}</th>
                {cells.collect_view()}
            </tr>
        }
    });
    view! {
        <table class="figures" aria-label=title>
            <tbody>
                <tr><th scope="col">{t!(t, "ws.forces")}</th>{names.collect_view()}</tr>
                {rows.collect_view()}
            </tbody>
        </table>
    }
}
