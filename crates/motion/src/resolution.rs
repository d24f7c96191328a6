//! How finely a throw is drawn. With no GPU every pixel is filled in software, and a moving die hides a
//! coarse picture better than a missed frame.

/// A frame that comes this long after the last is late.
const LATE_MS: f32 = 25.0;
const LATE_FRAMES_ALLOWED: u32 = 1;
/// A device that takes this long to lay a throw out has missed frames before the first is drawn.
const SLOW_SETUP_MS: f32 = 70.0;
/// In canvas pixels to a CSS pixel.
const FINEST: f32 = 2.0;
const COARSEST: f32 = 0.7;
/// Each step halves the number of pixels.
const STEP: f32 = 0.7;

/// Follows the frames of each throw, and says what density the device can keep up.
#[derive(Clone, Copy, Debug)]
pub struct Resolution {
    limit: f32,
    late_frames: u32,
    was_smooth: bool,
}

impl Default for Resolution {
    fn default() -> Resolution {
        Resolution {
            limit: FINEST,
            late_frames: 0,
            was_smooth: true,
        }
    }
}

impl Resolution {
    /// The canvas pixels to a CSS pixel, on a screen of `device` density.
    pub fn density(self, device: f32) -> f32 {
        device.min(self.limit)
    }

    /// What it is after a frame that came `gap` after the one before.
    #[must_use]
    pub fn after_frame(mut self, gap: f32, device: f32) -> Resolution {
        self.late_frames += u32::from(gap > LATE_MS);
        if self.late_frames > LATE_FRAMES_ALLOWED {
            self.lowered(device)
        } else {
            self
        }
    }

    /// What it is for a throw that took `time` to lay out.
    #[must_use]
    pub fn after_setup(self, time: f32, device: f32) -> Resolution {
        let is_first_sign = self.limit >= device.min(FINEST);
        if time > SLOW_SETUP_MS && is_first_sign {
            self.lowered(device)
        } else {
            self
        }
    }

    fn lowered(self, device: f32) -> Resolution {
        Resolution {
            limit: (self.density(device) * STEP).max(COARSEST),
            late_frames: 0,
            was_smooth: false,
        }
    }

    /// What it is for a new throw: a step finer than for the last, if that one was smooth.
    #[must_use]
    pub fn begin_throw(self) -> Resolution {
        let step = if self.was_smooth { STEP } else { 1.0 };
        Resolution {
            limit: (self.limit / step).min(FINEST),
            ..Resolution::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(resolution: Resolution, gaps: &[f32]) -> Resolution {
        let next = |resolution: Resolution, gap: &f32| resolution.after_frame(*gap, 3.0);
        gaps.iter().fold(resolution.begin_throw(), next)
    }

    #[test]
    fn missed_frames_lower_it_down_to_a_floor() {
        let fresh = Resolution::default();
        assert_eq!(after(fresh, &[17.0, 33.0, 17.0]).density(3.0), 2.0);
        assert_eq!(after(fresh, &[33.0; 2]).density(3.0), 1.4);
        assert_eq!(after(fresh, &[33.0; 60]).density(3.0), COARSEST);
        assert_eq!(fresh.density(1.0), 1.0);
    }

    #[test]
    fn a_slow_setup_lowers_it_by_one_step_and_no_further() {
        let slow = Resolution::default().after_setup(120.0, 2.0);
        assert_eq!(slow.after_setup(120.0, 2.0).density(2.0), 1.4);
        assert_eq!(
            Resolution::default().after_setup(30.0, 2.0).density(2.0),
            2.0
        );
    }

    #[test]
    fn it_rises_again_only_after_a_smooth_throw() {
        let smooth = after(after(Resolution::default(), &[33.0; 60]), &[17.0; 60]);
        assert_eq!(smooth.density(2.0), COARSEST);
        assert_eq!(after(smooth, &[]).density(2.0), 1.0);
    }
}
