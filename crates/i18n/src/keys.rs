//! The macros that name a message, and their check at compile time.

/// The default locale's keys, sorted. Only constants read it, so no program contains it.
const KEYS: &[&str] = include!(concat!(env!("OUT_DIR"), "/keys.rs"));

/// A [`Phrase`](splatter_core::Phrase) for a message, with any arguments as `name = value`.
///
/// ```
/// let phrase = splatter_i18n::msg!("ui.roll", count = 3);
/// assert_eq!(phrase.code(), "ui.roll");
/// ```
///
/// A key that the default locale lacks does not compile:
///
/// ```compile_fail,E0080
/// let phrase = splatter_i18n::msg!("ui.no-such-key", count = 3);
/// ```
#[macro_export]
macro_rules! msg {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        const _: () = assert!(
            $crate::__private::is_key($key),
            concat!("the default locale has no message `", $key, "`"),
        );
        $crate::__private::Phrase::new($key)$(.with(stringify!($name), $value))*
    }};
}

/// Formats a message: `t!(t, "ui.roll", count = 3)` is `t.format(&msg!("ui.roll", count = 3))`.
#[macro_export]
macro_rules! t {
    ($translator:expr, $($message:tt)+) => {
        $translator.format(&$crate::msg!($($message)+))
    };
}

/// Whether the default locale has this key.
pub const fn is_key(key: &str) -> bool {
    // The standard library's searches and comparisons cannot be called in a constant.
    let mut low = 0;
    let mut high = KEYS.len();
    while low < high {
        let middle = low.midpoint(high);
        if is_before(KEYS[middle], key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    low < KEYS.len() && !is_before(key, KEYS[low])
}

const fn is_before(left: &str, right: &str) -> bool {
    let (left, right) = (left.as_bytes(), right.as_bytes());
    let mut index = 0;
    while index < left.len() && index < right.len() {
        if left[index] != right[index] {
            return left[index] < right[index];
        }
        index += 1;
    }
    left.len() < right.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_is_found_and_no_near_miss() {
        for key in KEYS {
            assert!(is_key(key), "{key}");
            assert!(!is_key(&format!("{key}!")), "{key}");
        }
        assert!(!is_key("") && !is_key("ui.") && !is_key("~"));
    }
}
