//! Keeps the second half of a double tap from whatever has moved under the finger.

const MAX_GAP_MS: f64 = 500.0;
const MAX_DISTANCE_PX: f64 = 30.0;

/// A tap or a click.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tap {
    /// When, in milliseconds.
    pub time: f64,
    /// How far from the left of the window, in CSS pixels.
    pub x: f64,
    /// How far from its top.
    pub y: f64,
}

/// Watches every tap.
#[derive(Clone, Copy, Debug, Default)]
pub struct DoubleTap {
    last: Option<Tap>,
    is_guarded: bool,
}

impl DoubleTap {
    /// Takes note of a tap, and says whether it should go through.
    pub fn allows(&mut self, tap: Tap) -> bool {
        let is_repeat = self.last.is_some_and(|last| {
            tap.time - last.time < MAX_GAP_MS
                && (tap.x - last.x).hypot(tap.y - last.y) < MAX_DISTANCE_PX
        });
        if is_repeat && self.is_guarded {
            return false;
        }
        self.note(tap);
        true
    }

    /// Takes note of a tap that goes through.
    pub fn note(&mut self, tap: Tap) {
        self.last = Some(tap);
        self.is_guarded = false;
    }

    /// Says that the last tap takes its own target away, so that a repeat of it would land on something else.
    pub fn guard(&mut self) {
        self.is_guarded = true;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tap(time: f64, y: f64) -> Tap {
        Tap { time, x: 10.0, y }
    }

    #[test]
    fn only_a_quick_repeat_of_a_guarded_tap_is_stopped() {
        let mut taps = DoubleTap::default();
        assert!(taps.allows(tap(0.0, 0.0)) && taps.allows(tap(100.0, 0.0)));
        taps.guard();
        assert!(!taps.allows(tap(200.0, 5.0)) && !taps.allows(tap(300.0, 5.0)));
        assert!(taps.allows(tap(700.0, 0.0)), "a later tap");
        taps.guard();
        assert!(taps.allows(tap(750.0, 60.0)), "a tap elsewhere");
    }
}
