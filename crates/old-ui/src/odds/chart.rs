//! A bar chart of a distribution. It is a list, so a screen reader gets every figure.

use splatter_core::Distribution;

use crate::prelude::*;

/// Tails this thin are added to the bar at that end.
const THIN: f64 = 0.002;

#[derive(Debug, PartialEq)]
struct Bar {
    from: i32,
    to: i32,
    chance: f64,
}

/// About `most` bars that together hold every value. Wide bars break between 0 and 1, where the lead changes.
fn bars(spread: &Distribution, most: i32) -> Vec<Bar> {
    let thin = |chances: &mut dyn Iterator<Item = &f64>| {
        let mut sum = 0.0;
        chances
            .take_while(|chance| {
                sum += **chance;
                sum < THIN
            })
            .count() as i32
    };
    let low = spread.min + thin(&mut spread.p.iter());
    let high = (spread.min + spread.p.len() as i32 - 1 - thin(&mut spread.p.iter().rev())).max(low);
    let width = (high - low) / most + 1;
    let bin = |value: i32| (value.clamp(low, high) - 1).div_euclid(width);
    let mut bars: Vec<Bar> = Vec::new();
    for (value, chance) in spread.iter() {
        match bars.last_mut().filter(|bar| bin(bar.to) == bin(value)) {
            Some(bar) => (bar.to, bar.chance) = (value, bar.chance + chance),
            None => bars.push(Bar {
                from: value,
                to: value,
                chance,
            }),
        }
    }
    bars
}

/// One `side`'s tally, or else a margin, whose bars take the colour of the side that leads.
pub(super) fn chart(state: State, spread: &Distribution, side: Option<Side>) -> View {
    let bars = bars(spread, if side.is_some() { 6 } else { 11 });
    let tallest = bars
        .iter()
        .fold(f64::MIN_POSITIVE, |tallest, bar| bar.chance.max(tallest));
    let mut chart = el("ol", "chart");
    for (place, &Bar { from, to, chance }) in bars.iter().enumerate() {
        let leader = match (from, to) {
            (1.., _) => Some(Side::Attacker),
            (_, ..0) => Some(Side::Defender),
            _ => None,
        };
        let (label, spoken) = match place {
            _ if from == to => (key("ui.exactly"), key("ui.exactly")),
            0 => (key("ui.up-to"), key("ui.range")),
            _ => (key("ui.and-up"), key("ui.range")),
        };
        let tell = |phrase: Phrase| state.tell(&phrase.with("from", from).with("to", to));
        let percent = state.words().percent(chance, (bars.len() - 1) as f64);
        chart.add(
            el("li", "")
                .maybe("data-side", side.or(leader).map(Side::id))
                .var("--height", move || (chance / tallest * 100.0) as i32)
                .child(span("unseen").text(&(tell(spoken) + ": ")))
                .child(span("bar").child(span("bar-chance").text(&percent)))
                .child(
                    span("bar-label")
                        .attr("aria-hidden", "true")
                        .text(&tell(label)),
                ),
        );
    }
    chart
}

#[cfg(test)]
mod tests {
    use splatter_core::{Battle, Value};

    use super::*;

    #[test]
    fn bars_are_few_hold_every_value_and_never_straddle_the_lead() {
        for count in [1, 5, 40, 1000] {
            let side = format!(r#"{{"pieces": {{"light": {count}}}}}"#);
            let battle = Value::parse(&format!(
                r#"{{"game": "bt-diary", "attacker": {side}, "defender": {side}}}"#
            ))
            .unwrap();
            let bars = bars(
                &Battle::read(&battle)
                    .unwrap()
                    .odds()
                    .unwrap()
                    .margin
                    .unwrap(),
                11,
            );
            assert!(
                bars.len() <= 12 && bars.iter().any(|bar| bar.to == 0),
                "{bars:?}"
            );
            assert_eq!((bars[0].from, bars[bars.len() - 1].to), (-count, count));
            assert!((bars.iter().map(|bar| bar.chance).sum::<f64>() - 1.0).abs() < 1e-9);
        }
    }
}
