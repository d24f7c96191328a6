//! Tells a shake from a phone that is picked up, put down or knocked.

/// A jolt is a change of acceleration of this many m/s² from the last one.
const JOLT: f64 = 22.0;
const JOLTS: u32 = 4;
/// A hand cannot turn round sooner than the first, and has stopped shaking after the second.
const GAP_MS: [f64; 2] = [60.0, 400.0];

#[derive(Clone, Copy, Default)]
pub(crate) struct ShakeDetector {
    /// The acceleration at the last jolt, or when things were last calm, and its time.
    anchor: [f64; 3],
    since: f64,
    jolts: u32,
}

impl ShakeDetector {
    /// Takes one reading, and says whether it completes a shake.
    pub(crate) fn add(&mut self, acceleration: [f64; 3], time: f64) -> bool {
        let change: f64 = acceleration
            .iter()
            .zip(self.anchor)
            .map(|(now, then)| (now - then) * (now - then))
            .sum();
        let gap = time - self.since;
        if gap > GAP_MS[1] {
            *self = ShakeDetector {
                anchor: acceleration,
                since: time,
                jolts: 0,
            };
        } else if change > JOLT * JOLT && (self.jolts == 0 || gap >= GAP_MS[0]) {
            *self = ShakeDetector {
                anchor: acceleration,
                since: time,
                jolts: (self.jolts + 1) % JOLTS,
            };
            return self.jolts == 0;
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many shakes are felt in two seconds of readings, 60 a second.
    fn shakes(along_x: impl Fn(f64) -> f64) -> usize {
        let mut detector = ShakeDetector::default();
        let times = (0..120).map(|reading| 1e6 + f64::from(reading) * 1000.0 / 60.0);
        times
            .filter(|time| detector.add([along_x(time - 1e6), 0.0, 9.8], *time))
            .count()
    }

    #[test]
    fn only_a_hard_shake_to_and_fro_counts() {
        let wave = |size: f64, period: f64| {
            move |time: f64| size * (time / period * std::f64::consts::TAU).sin()
        };
        assert!(shakes(wave(25.0, 250.0)) > 0, "a shake");
        assert_eq!(shakes(wave(6.0, 500.0)), 0, "walking");
        assert_eq!(
            shakes(|time| if (500.0..560.0).contains(&time) {
                wave(60.0, 50.0)(time)
            } else {
                0.0
            }),
            0,
            "a knock"
        );
    }
}
