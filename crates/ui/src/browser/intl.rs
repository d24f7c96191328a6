//! Plurals, numbers and dates, as the browser's `Intl` has them.

use std::cell::RefCell;

use js_sys::{Array, Date, Function, Intl, Object, Reflect};
use leptos::prelude::window;
use splatter_core::Amount;
use splatter_i18n::{Conventions, Locale, Plural, Translator};
use wasm_bindgen::JsValue;

/// A translator that counts and writes numbers as the browser does.
pub fn translator(locale: Locale) -> Translator {
    Translator::new(locale, &IntlConventions)
}

/// The reader's language tags, best first.
pub fn reader_languages() -> Vec<String> {
    let tags = window().navigator().languages();
    tags.iter().filter_map(|tag| tag.as_string()).collect()
}

struct IntlConventions;

/// Making these takes far longer than using them.
struct Formats {
    tag: String,
    plurals: Intl::PluralRules,
    format_number: Function,
}

thread_local! {
    static FORMATS: RefCell<Vec<Formats>> = const { RefCell::new(Vec::new()) };
}

fn options(members: &[(&str, JsValue)]) -> Object {
    let options = Object::new();
    for (name, value) in members {
        let _ = Reflect::set(&options, &(*name).into(), value);
    }
    options
}

fn with_formats(tag: &str, format: &dyn Fn(&Formats) -> Option<String>) -> String {
    FORMATS.with_borrow_mut(|all| {
        if !all.iter().any(|formats| formats.tag == tag) {
            let tags = Array::of1(&tag.into());
            let ungrouped = options(&[("useGrouping", false.into())]);
            all.push(Formats {
                tag: tag.into(),
                plurals: Intl::PluralRules::new(&tags, &Object::new()),
                format_number: Intl::NumberFormat::new(&tags, &ungrouped).format(),
            });
        }
        let formats = all.iter().find(|formats| formats.tag == tag);
        formats.and_then(format).unwrap_or_default()
    })
}

fn to_f64(amount: Amount) -> f64 {
    amount.thousandths() as f64 / 1000.0
}

impl Conventions for IntlConventions {
    fn plural(&self, tag: &str, count: Amount) -> Plural {
        let name = with_formats(tag, &|formats| {
            Some(formats.plurals.select(to_f64(count)).into())
        });
        Plural::from_name(&name)
    }

    fn number(&self, tag: &str, number: Amount) -> String {
        with_formats(tag, &|formats| {
            let text = formats
                .format_number
                .call1(&JsValue::NULL, &to_f64(number).into());
            text.ok()?.as_string()
        })
    }
}

/// How much of a moment to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateStyle {
    /// The day, in full.
    Day,
    /// The day and the time, briefly.
    DayAndTime,
}

/// A moment in the reader's own time zone, as the translator's language writes it.
pub fn format_date(t: Translator, time: f64, style: DateStyle) -> String {
    let options = match style {
        DateStyle::Day => options(&[("dateStyle", "long".into())]),
        DateStyle::DayAndTime => options(&[
            ("dateStyle", "medium".into()),
            ("timeStyle", "short".into()),
        ]),
    };
    // The browser's own tag also knows the region, and so whether the day or the month comes first.
    // One with an `@` is a POSIX name, which `Intl` refuses.
    let language = t.locale().tag;
    let own = window().navigator().language();
    let own = own.filter(|tag| tag.starts_with(language) && !tag.contains('@'));
    let tag = own.as_deref().unwrap_or(language);
    Date::new(&time.into())
        .to_locale_string(tag, &options)
        .into()
}
