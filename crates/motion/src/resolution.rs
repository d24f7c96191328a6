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

    /// Takes note of a frame that came `gap` after the one before it.
    pub fn add_frame(&mut self, gap: f32) {
        self.late_frames += u32::from(gap > LATE_MS);
        if self.late_frames > LATE_FRAMES_ALLOWED {
            self.level = (self.level + 1).min(DENSITIES.len() - 1);
            self.late_frames = 0;
            self.has_fallen = true;
        }
    }

    /// Begins a throw: a level finer than the last, if that one missed nothing.
    pub fn begin_throw(&mut self) {
        let was_smooth = self.late_frames == 0 && !self.has_fallen;
        *self = Resolution {
            level: self.level.saturating_sub(was_smooth.into()),
            ..Resolution::default()
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(mut resolution: Resolution, gaps: &[f32]) -> Resolution {
        resolution.begin_throw();
        for gap in gaps {
            resolution.add_frame(*gap);
        }
        resolution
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
