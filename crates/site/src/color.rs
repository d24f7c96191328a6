//! Colours, and whether one can be read on another.

use std::fmt;

/// A colour in sRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color([u8; 3]);

impl Color {
    /// Black.
    pub const BLACK: Color = Color([0; 3]);
    /// White.
    pub const WHITE: Color = Color([255; 3]);
    /// The page of the light theme. `base.css` has the same.
    pub const LIGHT_PAGE: Color = Color([0xf3, 0xec, 0xdb]);
    /// The page of the dark theme.
    pub const DARK_PAGE: Color = Color([0x16, 0x21, 0x1d]);

    /// Reads `#` and six hexadecimal digits.
    pub fn parse(text: &str) -> Option<Color> {
        let digits = text.strip_prefix('#')?;
        let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        is_hex.then_some(Color([red, green, blue]))
    }

    fn luminance(self) -> f64 {
        let [red, green, blue] = self.0.map(|part| match f64::from(part) / 255.0 {
            part if part <= 0.04045 => part / 12.92,
            part => ((part + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// The ratio that WCAG defines, from 1 to 21. Text needs 4.5.
    pub fn contrast(self, other: Color) -> f64 {
        let [one, other] = [self, other].map(|color| color.luminance() + 0.05);
        one.max(other) / one.min(other)
    }

    /// Black or white, whichever reads better on it.
    pub fn ink(self) -> Color {
        match self.contrast(Color::WHITE) > self.contrast(Color::BLACK) {
            true => Color::WHITE,
            false => Color::BLACK,
        }
    }

    /// The colour with so many percent of another in it.
    #[must_use]
    pub fn mixed(self, other: Color, percent: u32) -> Color {
        let part = |index: usize| {
            u32::from(self.0[index]) * (100 - percent) + u32::from(other.0[index]) * percent
        };
        Color([0, 1, 2].map(|index| (part(index) / 100) as u8))
    }

    /// The colour, made just so much darker or lighter that it can be read on a page and on its tints.
    #[must_use]
    pub fn readable_on(self, page: Color) -> Color {
        let mut shades = (0..20).map(|step| self.mixed(page.ink(), 5 * step));
        shades
            .find(|shade| shade.contrast(page) >= 6.0)
            .unwrap_or(page.ink())
    }
}

impl fmt::Display for Color {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(out, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// A publisher's colours. Whatever is left out is the usual one, or follows from the background.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colors {
    /// The main button.
    pub accent: Option<Color>,
    /// The page. With one, the app has no choice of theme.
    pub background: Option<Color>,
    /// The text on that background.
    pub text: Option<Color>,
}

impl Colors {
    /// Whether the app is always dark, or always light. None if the reader chooses.
    pub fn is_dark(&self) -> Option<bool> {
        Some(self.background?.ink() == Color::WHITE)
    }

    /// The page, and the text on it.
    pub fn page_and_text(&self) -> Option<(Color, Color)> {
        let page = self.background?;
        Some((page, self.text.unwrap_or(page.ink().mixed(page, 10))))
    }

    /// The custom properties that the roller's style sheets read.
    pub fn properties(&self) -> Vec<(&'static str, Color)> {
        let mut properties = Vec::new();
        if let Some(accent) = self.accent {
            properties.extend([
                ("--splatter-accent", accent),
                ("--splatter-accent-text", accent.ink()),
            ]);
        }
        if let Some((page, text)) = self.page_and_text() {
            let lift = if self.is_dark() == Some(true) { 8 } else { 70 };
            properties.extend([
                ("--splatter-background", page),
                ("--splatter-text", text),
                ("--splatter-surface", page.mixed(Color::WHITE, lift)),
                ("--splatter-control", page.mixed(text, 9)),
                ("--splatter-muted", text.mixed(page, 25).readable_on(page)),
                (
                    "--splatter-attacker",
                    Color([0xc8, 0x6a, 0x14]).readable_on(page),
                ),
                (
                    "--splatter-defender",
                    Color([0x2f, 0x77, 0xc8]).readable_on(page),
                ),
                (
                    "--splatter-brand",
                    self.accent.unwrap_or(text).readable_on(page),
                ),
            ]);
        }
        properties
    }
}
