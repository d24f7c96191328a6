use glam::{Vec2, vec2};

/// A rectangle of the table.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    /// Its top left corner.
    pub corner: Vec2,
    /// Its width and height.
    pub size: Vec2,
}

impl Area {
    /// Its middle.
    pub fn center(self) -> Vec2 {
        self.corner + self.size / 2.0
    }

    /// Whether a point is in it or on its edge.
    pub fn contains(self, point: Vec2) -> bool {
        self.clamp(point) == point
    }

    pub(crate) fn clamp(self, point: Vec2) -> Vec2 {
        point.max(self.corner).min(self.corner + self.size)
    }

    /// The area less a margin all round.
    pub(crate) fn inset(self, margin: f32) -> Area {
        let size = (self.size - 2.0 * margin).max(Vec2::ZERO);
        Area {
            corner: self.center() - size / 2.0,
            size,
        }
    }

    /// A strip along the top, and the rest.
    pub(crate) fn split(self, height: f32) -> (Area, Area) {
        let strip = Area {
            size: vec2(self.size.x, height),
            ..self
        };
        let rest = Area {
            corner: self.corner + vec2(0.0, height),
            size: self.size - vec2(0.0, height),
        };
        (strip, rest)
    }

    /// The width and the middles of `count` square cells in centred rows, as large as fit up to `largest`.
    pub(crate) fn cells(self, count: usize, largest: f32) -> (f32, Vec<Vec2>) {
        let mut width = 0.0;
        let mut rows = 1;
        for candidate in 1..=count {
            let grid = vec2(count.div_ceil(candidate) as f32, candidate as f32);
            let fit = (self.size / grid).min_element().min(largest);
            if fit > width {
                width = fit;
                rows = candidate;
            }
        }
        let columns = count.div_ceil(rows);
        let middles = (0..count).map(|index| {
            let row = index / columns;
            let in_row = columns.min(count - row * columns);
            let cell = vec2((index % columns) as f32, row as f32) + 0.5;
            self.center() + (cell - vec2(in_row as f32, rows as f32) / 2.0) * width
        });
        (width, middles.collect())
    }
}
