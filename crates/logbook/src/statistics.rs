//! How often fair dice would stray as far as these did.

/// Chances below this are dropped from the ends of a distribution. Together they are far below a rounding error.
const NEGLIGIBLE: f64 = 1e-24;

/// The chance of each number of successes, from `lowest` up.
struct Successes {
    lowest: u32,
    chances: Vec<f64>,
}

impl Successes {
    /// Only about √n counts of n trials are not negligible, so joining two halves takes linear time.
    fn of(trials: &[f64]) -> Successes {
        let (one, other) = match trials {
            [] => return Successes::trimmed(0, vec![1.0]),
            [chance] => return Successes::trimmed(0, vec![1.0 - chance, *chance]),
            _ => trials.split_at(trials.len() / 2),
        };
        let [one, other] = [one, other].map(Successes::of);
        let mut sums = vec![0.0; one.chances.len() + other.chances.len()];
        for (index, first) in one.chances.iter().enumerate() {
            for (sum, second) in sums[index..].iter_mut().zip(&other.chances) {
                *sum += first * second;
            }
        }
        Successes::trimmed(one.lowest + other.lowest, sums)
    }

    fn trimmed(lowest: u32, mut chances: Vec<f64>) -> Successes {
        while chances.pop_if(|chance| *chance < NEGLIGIBLE).is_some() {}
        let start = chances
            .iter()
            .take_while(|chance| **chance < NEGLIGIBLE)
            .count();
        Successes {
            lowest: lowest + start as u32,
            chances: chances.split_off(start),
        }
    }
}

/// The chance that the number of successes in trials of these `chances` is at least as far from its
/// mean as `successes` is.
pub(crate) fn chance_of_straying(chances: &[f64], successes: f64) -> f64 {
    let spread = Successes::of(chances);
    let mean: f64 = chances.iter().sum();
    let distance = (successes - mean).abs() - 1e-9;
    let far = (spread.lowest..)
        .zip(spread.chances)
        .filter(|(count, _)| (f64::from(*count) - mean).abs() >= distance);
    far.map(|(_, mass)| mass).sum::<f64>().min(1.0)
}

/// The chance that a chi-square variable with so many degrees of `freedom` is above `statistic`.
pub(crate) fn chi_square_tail(statistic: f64, freedom: u32) -> f64 {
    let (shape, x) = (f64::from(freedom) / 2.0, statistic / 2.0);
    // The series would overflow, and a die has too few faces for such a value to have any chance.
    if x > 600.0 {
        return 0.0;
    }
    // The lower incomplete gamma function as a series, over Γ(shape + 1) built up from Γ(1) or Γ(1/2).
    let base = if freedom.is_multiple_of(2) {
        1.0
    } else {
        std::f64::consts::PI.sqrt()
    };
    let gamma = (1..=freedom)
        .rev()
        .step_by(2)
        .fold(base, |gamma, twice| gamma * f64::from(twice) / 2.0);
    let (mut term, mut below) = (x.powf(shape) / gamma * (-x).exp(), 0.0);
    for step in 1..2000 {
        below += term;
        term *= x / (shape + f64::from(step));
    }
    (1.0 - below).max(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn straying_counts_both_tails() {
        // Ten coins: 0, 1, 2, 8, 9 or 10 heads is 112 ways in 1,024.
        assert!((chance_of_straying(&[0.5; 10], 8.0) - 112.0 / 1024.0).abs() < 1e-12);
        assert!((chance_of_straying(&[0.5; 10], 5.0) - 1.0).abs() < 1e-12);
        // The mean is 0.3, so only winning both is as far from it as winning both.
        assert!((chance_of_straying(&[0.1, 0.2], 2.0) - 0.02).abs() < 1e-12);
    }

    #[test]
    fn many_trials_need_only_a_narrow_band_of_counts() {
        let coins = vec![0.5; 50_000];
        assert!(Successes::of(&coins).chances.len() < 2500);
        // The binomial sum, in whole numbers.
        assert!((chance_of_straying(&coins, 25_220.0) - 0.049613993623).abs() < 1e-9);
        assert_eq!(chance_of_straying(&[], 0.0), 1.0);
        assert_eq!(chance_of_straying(&[1.0, 0.0, 1.0], 2.0), 1.0);
    }

    #[test]
    fn the_tail_agrees_with_the_printed_tables() {
        for (statistic, freedom, tail) in [
            (3.841, 1, 0.05),
            (9.488, 4, 0.05),
            (15.086, 5, 0.01),
            (123.225, 99, 0.05),
            (0.0, 4, 1.0),
            (1e4, 5, 0.0),
        ] {
            assert!(
                (chi_square_tail(statistic, freedom) - tail).abs() < 1e-4,
                "{statistic} with {freedom}"
            );
        }
    }
}
