//! How finely a throw is drawn. With no GPU every pixel is filled in software, and a moving die hides a
//! coarse picture better than a missed frame.

/// A frame that comes this long after the last is late.
const LATE_MS: f32 = 25.0;
const LATE_FRAMES_ALLOWED: u32 = 2;
/// The most canvas pixels to a CSS pixel, from the finest to the coarsest.
const DENSITIES: [f32; 3] = [2.0, 1.4, 1.0];

/// Follows the frames of each throw, and says what density the device can keep up.
#[derive(Clone, Copy, Debug, Default)]
pub struct Resolution {
    level: usize,
    late_frames: u32,
    has_fallen: bool,
}

impl Resolution {
    /// The canvas pixels to a CSS pixel, on a screen of `device` density.
    pub fn density(self, device: f32) -> f32 {
        device.min(DENSITIES[self.level])
    }

    /// What it is after a frame that came `gap` after the one before.
    #[must_use]
    pub fn after_frame(mut self, gap: f32) -> Resolution {
        self.late_frames += u32::from(gap > LATE_MS);
        if self.late_frames > LATE_FRAMES_ALLOWED {
            self.level = (self.level + 1).min(DENSITIES.len() - 1);
            self.late_frames = 0;
            self.has_fallen = true;
        }
        self
    }

    /// What it is for a new throw: a level finer than for the last, if that one missed nothing.
    #[must_use]
    pub fn begin_throw(self) -> Resolution {
        let was_smooth = self.late_frames == 0 && !self.has_fallen;
        Resolution {
            level: self.level.saturating_sub(was_smooth.into()),
            ..Resolution::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(resolution: Resolution, gaps: &[f32]) -> Resolution {
        let gaps = gaps.iter().copied();
        gaps.fold(resolution.begin_throw(), Resolution::after_frame)
    }

    #[test]
    fn missed_frames_lower_it_but_not_below_a_css_pixel() {
        let fresh = Resolution::default();
        assert_eq!(after(fresh, &[17.0, 33.0, 17.0]).density(3.0), 2.0);
        assert_eq!(after(fresh, &[33.0; 3]).density(3.0), 1.4);
        assert_eq!(after(fresh, &[33.0; 60]).density(3.0), 1.0);
        assert_eq!(fresh.density(1.0), 1.0);
    }

    #[test]
    fn it_rises_again_only_after_a_smooth_throw() {
        let smooth = after(after(Resolution::default(), &[33.0; 60]), &[17.0; 60]);
        assert_eq!(smooth.density(2.0), 1.0);
        assert_eq!(after(smooth, &[]).density(2.0), 1.4);
    }
}
