use crate::amount::Amount;
use crate::prelude::*;
use crate::text::term::Text;

/// A translatable message: a code and its arguments.
#[doc(alias = "message")]
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase(Box<Parts>);

// Boxed because phrases are moved often, and moving a pointer takes less wasm.
#[derive(Clone, Debug, PartialEq)]
struct Parts {
    code: &'static str,
    args: Vec<(&'static str, Arg)>,
}

/// An argument of a [`Phrase`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Arg {
    /// A count, score or strength.
    Number(Amount),
    /// The attacker or the defender.
    Side(Side),
    /// A named thing in the game.
    Term(Term),
    /// Text from a game file.
    Text(Text),
    /// Text that is never translated.
    Verbatim(String),
    /// A phrase inside this one.
    Phrase(Phrase),
    /// Several of the above.
    List(Vec<Arg>),
}

impl Arg {
    pub(crate) fn verbatim(text: &str) -> Arg {
        Arg::Verbatim(text.into())
    }

    pub(crate) fn verbatim_list(texts: &[&str]) -> Arg {
        Arg::List(texts.iter().copied().map(Arg::verbatim).collect())
    }
}

impl Phrase {
    /// A phrase with no arguments yet.
    pub fn new(code: &'static str) -> Phrase {
        Phrase(Box::new(Parts {
            code,
            args: Vec::new(),
        }))
    }

    /// The phrase with one more argument.
    #[must_use]
    pub fn with(self, name: &'static str, arg: impl Into<Arg>) -> Phrase {
        self.with_arg(name, arg.into())
    }

    // Separate from the generic `with`, so that each of its instances stays small.
    fn with_arg(mut self, name: &'static str, arg: Arg) -> Phrase {
        self.0.args.push((name, arg));
        self
    }

    /// The message's key, such as `no-target`.
    pub fn code(&self) -> &'static str {
        self.0.code
    }

    /// The argument of this name.
    pub fn arg(&self, name: &str) -> Option<&Arg> {
        self.0
            .args
            .iter()
            .find(|(key, _)| *key == name)
            .map(|(_, arg)| arg)
    }
}

/// A phrase that is only the term's name.
impl From<&Term> for Phrase {
    fn from(term: &Term) -> Phrase {
        Phrase::new("name").with("name", term)
    }
}

impl From<&Text> for Phrase {
    fn from(text: &Text) -> Phrase {
        Phrase::new("name").with("name", text)
    }
}

macro_rules! convert {
    ($($from:ty: |$it:ident| $arg:expr;)*) => {$(
        impl From<$from> for Arg {
            fn from($it: $from) -> Arg {
                $arg
            }
        }
    )*};
}

convert! {
    Amount: |it| Arg::Number(it);
    i32: |it| Arg::Number(it.into());
    u32: |it| Arg::Number(Amount::from(1).times(it));
    usize: |it| Arg::from(it as u32);
    Side: |it| Arg::Side(it);
    Term: |it| Arg::Term(it);
    &Term: |it| Arg::Term(it.clone());
    &Text: |it| Arg::Text(it.clone());
    String: |it| Arg::Verbatim(it);
    Phrase: |it| Arg::Phrase(it);
}

impl<T: Into<Arg>> From<Vec<T>> for Arg {
    fn from(items: Vec<T>) -> Arg {
        Arg::List(items.into_iter().map(Into::into).collect())
    }
}

impl From<&Arg> for Value {
    fn from(arg: &Arg) -> Value {
        match arg {
            Arg::Number(amount) => (*amount).into(),
            Arg::Side(side) => side.id().into(),
            Arg::Term(term) => term.into(),
            Arg::Text(text) => text.into(),
            Arg::Verbatim(text) => text.as_str().into(),
            Arg::Phrase(phrase) => phrase.into(),
            Arg::List(items) => Value::list(items),
        }
    }
}

impl From<&Phrase> for Value {
    fn from(phrase: &Phrase) -> Value {
        object! { "code" => phrase.code(), "args" => Value::object(phrase.0.args.iter().map(|(key, arg)| (*key, arg))) }
    }
}
