//! The names that a game gives to its things.

use crate::input::node::{Node, ids};
use crate::prelude::*;

pub(crate) const MAX_NAME: usize = 120;
pub(crate) const MAX_PROSE: usize = 4000;
const MAX_DECLARED: usize = 200;
const MAX_LANGUAGES: usize = 20;

/// Text from a game file, in one language or several.
#[doc(alias = "localized_string")]
#[derive(Clone, Debug, Default)]
pub struct Text(Vec<(String, String)>);

impl Text {
    /// The text in `language`, or else in English, or else in the first language given.
    pub fn get(&self, language: &str) -> &str {
        let first = self.0.first().map_or("", |(_, content)| content);
        self.exactly(language)
            .or_else(|| self.exactly("en"))
            .unwrap_or(first)
    }

    /// The text in `language`, with no fallback.
    pub fn exactly(&self, language: &str) -> Option<&str> {
        self.0
            .iter()
            .find(|(given, _)| given == language)
            .map(|(_, content)| content.as_str())
    }

    fn english(content: String) -> Text {
        Text(vec![("en".into(), content)])
    }

    pub(crate) fn read(node: Node, limit: usize) -> Result<Text> {
        let content = |node: Node| {
            let content = node.text(limit)?;
            node.ensure(
                !content.trim().is_empty(),
                ErrorCode::Missing,
                "error.empty-text",
            )?;
            Ok(String::from(content))
        };
        match node.value {
            Value::String(_) => Ok(Text::english(content(node)?)),
            Value::Object(_) => {
                let members = node.members()?;
                node.ensure(!members.is_empty(), ErrorCode::Missing, "error.no-language")?;
                if members.len() > MAX_LANGUAGES {
                    let cause = Phrase::new("error.many-languages").with("limit", MAX_LANGUAGES);
                    return Err(node.error(ErrorCode::TooLarge, cause));
                }
                let mut text = Text::default();
                for (language, node) in members {
                    text.0.push((language.into(), content(node)?));
                }
                Ok(text)
            }
            _ => Err(node.wrong_type("error.type.text")),
        }
    }

    pub(crate) fn read_member(node: Node, key: &str, limit: usize) -> Result<Option<Text>> {
        node.optional(key)
            .map(|member| Text::read(member, limit))
            .transpose()
    }
}

/// Texts are equal when they read the same in every language.
impl PartialEq for Text {
    fn eq(&self, other: &Text) -> bool {
        self.0.len() == other.0.len()
            && self
                .0
                .iter()
                .all(|translation| other.0.contains(translation))
            && self.get("en") == other.get("en")
    }
}

impl From<&Text> for Value {
    fn from(text: &Text) -> Value {
        text.get("en").into()
    }
}

/// A named thing in a game: a piece, face, symbol, condition, tally or commander. Cheap to clone.
#[doc(alias("label", "entity"))]
#[derive(Clone, Debug, PartialEq)]
pub struct Term(Arc<TermData>);

#[derive(Clone, Debug, Default, PartialEq)]
struct TermData {
    id: String,
    name: Text,
    one: Option<Text>,
    many: Option<Text>,
    art: Option<String>,
    color: Option<String>,
    outline: bool,
    image: Option<String>,
}

impl Term {
    /// The id by which battles and reports refer to it.
    pub fn id(&self) -> &str {
        &self.0.id
    }

    /// Its name as a label: "Colonial".
    pub fn name(&self) -> &Text {
        &self.0.name
    }

    /// Its singular in a sentence, with an article or number, if the game gives one: "a Colonial
    /// brigade". A tally always has one.
    #[doc(alias = "singular")]
    pub fn one(&self) -> Option<&Text> {
        self.0.one.as_ref()
    }

    /// Its plural in a sentence: "Colonial brigades".
    #[doc(alias = "plural")]
    pub fn many(&self) -> &Text {
        self.0.many.as_ref().unwrap_or(&self.0.name)
    }

    /// The name of its picture, if the game gives one.
    #[doc(alias = "icon")]
    pub fn art(&self) -> Option<&str> {
        self.0.art.as_deref()
    }

    /// Its colour, as `#` and six hexadecimal digits. A die's is that of its body.
    pub fn color(&self) -> Option<&str> {
        self.0.color.as_deref()
    }

    /// Whether its picture is drawn as an outline.
    pub fn is_outlined(&self) -> bool {
        self.0.outline
    }

    /// A PNG, JPEG or WebP to show instead of its picture, as a `data:` URL.
    pub fn image(&self) -> Option<&str> {
        self.0.image.as_deref()
    }

    /// A term that has only an id. Its name is the id, capitalised and with spaces for hyphens.
    pub(crate) fn plain(id: &str) -> Term {
        Term(Arc::new(TermData {
            id: id.into(),
            name: name_from(id),
            ..TermData::default()
        }))
    }

    /// The term with a singular. No language's can be guessed from a plural, so one that the game does
    /// not give reads "1 × Hits".
    pub(crate) fn countable(&self) -> Term {
        let mut one = self.many().clone();
        for (_, content) in &mut one.0 {
            *content = format!("1 × {content}");
        }
        let mut data = TermData::clone(&self.0);
        data.one.get_or_insert(one);
        Term(Arc::new(data))
    }

    /// Reads an id, or an object with a term's keys. The `extra` keys are allowed too.
    pub(crate) fn read(node: Node, extra: &str) -> Result<Term> {
        if node.value.as_str().is_some() {
            return Ok(Term::plain(node.id()?));
        }
        node.allow_keys(format!("id name one many art color outline image {extra}").trim_end())?;
        let id = node.required("id")?.id()?;
        Ok(Term(Arc::new(TermData {
            id: id.into(),
            name: Text::read_member(node, "name", MAX_NAME)?.unwrap_or_else(|| name_from(id)),
            one: Text::read_member(node, "one", MAX_NAME)?,
            many: Text::read_member(node, "many", MAX_NAME)?,
            art: node
                .optional("art")
                .map(|art| art.text(40).map(String::from))
                .transpose()?,
            color: node.optional("color").map(read_color).transpose()?,
            outline: node.child("outline").bool_or_false()?,
            image: node.optional("image").map(read_image).transpose()?,
        })))
    }

    /// Reads an object that has a name and perhaps a colour, and whose id is the key that it stands under.
    pub(crate) fn read_named(node: Node, id: &str) -> Result<Term> {
        node.allow_keys("name color")?;
        Ok(Term(Arc::new(TermData {
            id: id.into(),
            name: Text::read(node.required("name")?, MAX_NAME)?,
            color: node.optional("color").map(read_color).transpose()?,
            ..TermData::default()
        })))
    }

    /// Reads a list of terms whose ids all differ.
    pub(crate) fn read_all(nodes: &[Node], extra: &str) -> Result<Vec<Term>> {
        let mut terms = Vec::new();
        for node in nodes {
            let term = Term::read(*node, extra)?;
            node.ensure_new(term.id(), &ids(&terms))?;
            terms.push(term);
        }
        Ok(terms)
    }

    /// Reads the terms that a file declares under `key`, for use by id elsewhere in it.
    pub(crate) fn read_declared(file: Node, key: &str) -> Result<Vec<Term>> {
        Term::read_all(&file.child(key).items(MAX_DECLARED)?, "")
    }

    /// The term with this id among those that a game declares, or else a plain one.
    pub(crate) fn find_or_plain(declared: &[Term], id: &str) -> Term {
        declared
            .iter()
            .find(|term| term.id() == id)
            .cloned()
            .unwrap_or_else(|| Term::plain(id))
    }

    pub(crate) fn describe(&self) -> Value {
        object! { "id" => self.id(), "name" => self.name(), "art" => self.art(), "color" => self.color(), "outline" => self.is_outlined().then_some(true) }
    }
}

fn read_color(node: Node) -> Result<String> {
    let color = node.str()?;
    let is_hex =
        |digits: &str| digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    node.ensure(
        color.strip_prefix('#').is_some_and(is_hex),
        ErrorCode::WrongType,
        "error.color",
    )?;
    Ok(color.into())
}

/// Accepts only formats that cannot run scripts or fetch anything, and checks both the media type
/// and the first bytes.
fn read_image(node: Node) -> Result<String> {
    let image = node.str()?;
    let data = image.strip_prefix("data:image/").and_then(|rest| {
        [
            "png;base64,iVBORw0KGg",
            "jpeg;base64,/9j/",
            "webp;base64,UklGR",
        ]
        .iter()
        .find_map(|start| rest.strip_prefix(start))
    });
    let is_base64 = |data: &str| {
        data.bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte))
    };
    node.ensure(
        data.is_some_and(is_base64),
        ErrorCode::WrongType,
        "error.image",
    )?;
    Ok(image.into())
}

fn name_from(id: &str) -> Text {
    let mut name: String = id
        .chars()
        .map(|letter| if letter == '-' { ' ' } else { letter })
        .collect();
    if let Some(first) = name.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    Text::english(name)
}

impl AsRef<Term> for Term {
    fn as_ref(&self) -> &Term {
        self
    }
}

impl From<&Term> for Value {
    fn from(term: &Term) -> Value {
        term.id().into()
    }
}
