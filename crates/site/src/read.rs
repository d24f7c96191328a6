//! Reads and checks `site.json`.

use splatter_core::Value;

use crate::color::{Color, Colors};
use crate::{FILE, Site, SiteError};

const KEYS: &str = "$schema format id name games icon logo colors languages home workshop";
const COLOR_KEYS: &str = "accent background text";
const MAX_ADDRESS: usize = 500;

/// Whether a text can be a site's id or a built-in game's: 1 to 40 small letters, digits and hyphens.
pub fn is_id(text: &str) -> bool {
    let is_allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
    (1..=40).contains(&text.len()) && text.bytes().all(is_allowed)
}

/// Whether a text is a whole `http` or `https` address.
pub fn is_web_address(text: &str) -> bool {
    let rest = text
        .strip_prefix("https://")
        .or_else(|| text.strip_prefix("http://"));
    let has_host = rest.is_some_and(|rest| rest.starts_with(char::is_alphanumeric));
    has_host
        && text.len() <= MAX_ADDRESS
        && !text.contains(|letter: char| letter.is_whitespace() || letter.is_control())
}

/// Whether a text names a file beside the site's, or in a folder there.
fn is_relative(text: &str) -> bool {
    let leaves = text.starts_with('/')
        || text.contains([':', '\\', '?', '#'])
        || text.split('/').any(|part| part == "..");
    !leaves && (1..=MAX_ADDRESS).contains(&text.len())
}

fn wrong(key: &str, cause: &str) -> SiteError {
    SiteError::new(FILE, format_args!("\"{key}\" {cause}"))
}

fn check_keys(object: &Value, known: &str, what: &str) -> Result<(), SiteError> {
    let Value::Object(members) = object else {
        return Err(SiteError::new(
            FILE,
            format_args!("{what} must be an object, in curly brackets"),
        ));
    };
    match members
        .iter()
        .find(|(key, _)| !known.split(' ').any(|known| known == key))
    {
        Some((key, _)) => Err(wrong(
            key,
            &format!("is not a key. The keys are {}", known.replace(' ', ", ")),
        )),
        None => Ok(()),
    }
}

fn text(
    object: &Value,
    key: &str,
    is_right: impl Fn(&str) -> bool,
    rule: &str,
) -> Result<Option<String>, SiteError> {
    let read = |value: &Value| {
        value
            .as_str()
            .filter(|text| is_right(text))
            .map(String::from)
    };
    object
        .get(key)
        .map(|value| read(value).ok_or_else(|| wrong(key, rule)))
        .transpose()
}

fn list(
    object: &Value,
    key: &str,
    is_right: impl Fn(&str) -> bool,
    rule: &str,
) -> Result<Vec<String>, SiteError> {
    let items = match object.get(key) {
        None => return Ok(Vec::new()),
        Some(Value::List(items)) if (1..=Site::MAX_GAMES).contains(&items.len()) => items,
        Some(_) => {
            return Err(wrong(
                key,
                &format!("must be a list of 1 to {} texts", Site::MAX_GAMES),
            ));
        }
    };
    let read = |item: &Value| match item.as_str() {
        Some(text) if is_right(text) => Ok(text.to_owned()),
        text => Err(wrong(
            key,
            &format!(
                "has \"{}\", and {rule}",
                text.unwrap_or("something that is not text")
            ),
        )),
    };
    items.iter().map(read).collect()
}

fn read_colors(colors: &Value) -> Result<Colors, SiteError> {
    check_keys(colors, COLOR_KEYS, "\"colors\"")?;
    let color = |key| {
        let text = text(
            colors,
            key,
            |text| Color::parse(text).is_some(),
            "must be a colour such as \"#1a2b3c\"",
        )?;
        Ok(text.as_deref().and_then(Color::parse))
    };
    let read = Colors {
        accent: color("accent")?,
        background: color("background")?,
        text: color("text")?,
    };
    match read {
        Colors {
            text: Some(_),
            background: None,
            ..
        } => Err(wrong("text", "needs a \"background\" to be read on")),
        _ => Ok(read),
    }
}

impl Site {
    /// Reads the file's text. `languages` are the tags that the app has messages for.
    pub fn read(json: &str, languages: &[&str]) -> Result<Site, SiteError> {
        let site = Value::parse(json).map_err(|error| SiteError::new(FILE, error))?;
        match site.get("format") {
            Some(Value::Number(format)) if *format > 1.0 => {
                return Err(wrong("format", "needs a newer version of the app"));
            }
            _ => check_keys(&site, KEYS, "the file")?,
        }
        if site.get("format") != Some(&1.into()) {
            return Err(wrong("format", "must be 1"));
        }
        let is_name =
            |name: &str| !name.trim().is_empty() && name.chars().count() <= Site::MAX_NAME;
        let image = |key| {
            text(
                &site,
                key,
                is_relative,
                "must be a relative address, such as \"logo.png\"",
            )
        };
        Ok(Site {
            id: text(
                &site,
                "id",
                is_id,
                "must be 1 to 40 small letters, digits and hyphens",
            )?,
            name: text(&site, "name", is_name, "must be text of 1 to 60 characters")?,
            games: list(
                &site,
                "games",
                is_relative,
                "takes only built-in games' ids and relative addresses",
            )?,
            icon: image("icon")?,
            logo: image("logo")?,
            colors: site
                .get("colors")
                .map(read_colors)
                .transpose()?
                .unwrap_or_default(),
            languages: list(
                &site,
                "languages",
                |tag| languages.contains(&tag),
                &format!("takes only {}", languages.join(", ")),
            )?,
            home: text(
                &site,
                "home",
                is_web_address,
                "must be an address that begins with https:// or http://",
            )?,
            has_workshop: match site.get("workshop") {
                None => true,
                Some(Value::Bool(is_offered)) => *is_offered,
                Some(_) => return Err(wrong("workshop", "must be true or false")),
            },
        })
    }
}
