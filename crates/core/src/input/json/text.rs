//! A JSON parser. serde_json would add 8 KB to every download, so only the tests use it, as a
//! reference.

use super::decimal::nearest_float;
use super::{MAX_BYTES, MAX_DEPTH, too_deep, too_large};
use crate::prelude::*;

impl Value {
    /// Reads JSON text. A byte order mark at the start is ignored. An error gives the line and column.
    ///
    /// A number becomes the nearest `f64`, as it does in JavaScript.
    pub fn parse(text: &str) -> Result<Value> {
        if text.len() > MAX_BYTES {
            return Err(too_large());
        }
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let mut parser = Parser {
            text,
            rest: text.chars(),
        };
        let value = parser.value(0)?;
        if parser.peek_past_space().is_some() {
            Err(parser.expected(Phrase::new("error.json.end")))
        } else {
            Ok(value)
        }
    }
}

struct Parser<'a> {
    text: &'a str,
    rest: core::str::Chars<'a>,
}

impl Parser<'_> {
    fn expected(&self, what: Phrase) -> Error {
        let read = self
            .text
            .get(..self.text.len() - self.rest.as_str().len())
            .unwrap_or_default();
        let advance = |(line, column): (u32, u32), letter| {
            if letter == '\n' {
                (line + 1, 1)
            } else {
                (line, column + 1)
            }
        };
        let (line, column) = read.chars().fold((1, 1), advance);
        Error::new(
            ErrorCode::NotJson,
            "",
            Phrase::new("error.not-json")
                .with("expected", what)
                .with("line", line)
                .with("column", column),
        )
    }

    fn peek(&self) -> Option<char> {
        self.rest.clone().next()
    }

    fn peek_past_space(&mut self) -> Option<char> {
        while matches!(self.peek(), Some(' ' | '\t' | '\r' | '\n')) {
            self.rest.next();
        }
        self.peek()
    }

    fn take(&mut self, word: &str) -> bool {
        self.rest
            .as_str()
            .strip_prefix(word)
            .map(|rest| self.rest = rest.chars())
            .is_some()
    }

    fn take_past_space(&mut self, word: &str) -> bool {
        self.peek_past_space();
        self.take(word)
    }

    fn value(&mut self, depth: usize) -> Result<Value> {
        if depth > MAX_DEPTH {
            return Err(too_deep());
        }
        match self.peek_past_space() {
            Some('"') => self.string().map(Value::String),
            Some('-' | '0'..='9') => self.number().map(Value::Number),
            _ if self.take("[") => {
                let mut items = Vec::new();
                while self.has_more(items.is_empty(), "]")? {
                    items.push(self.value(depth + 1)?);
                }
                Ok(Value::List(items))
            }
            _ if self.take("{") => {
                let mut members = Vec::new();
                while self.has_more(members.is_empty(), "}")? {
                    let key = self.string()?;
                    if !self.take_past_space(":") {
                        return Err(self.expected(Phrase::new("error.json.colon")));
                    }
                    members.push((key, self.value(depth + 1)?));
                }
                Ok(Value::Object(members))
            }
            _ if self.take("true") => Ok(Value::Bool(true)),
            _ if self.take("false") => Ok(Value::Bool(false)),
            _ if self.take("null") => Ok(Value::Null),
            _ => Err(self.expected(Phrase::new("error.json.value"))),
        }
    }

    /// Skips to the next entry of an array or object, or past its `end`. Returns whether there is
    /// an entry.
    fn has_more(&mut self, is_first: bool, end: &str) -> Result<bool> {
        if self.take_past_space(end) {
            return Ok(false);
        }
        if is_first || self.take(",") {
            Ok(true)
        } else {
            Err(self.expected(Phrase::new("error.json.comma").with("bracket", Arg::verbatim(end))))
        }
    }

    fn string(&mut self) -> Result<String> {
        if !self.take_past_space("\"") {
            return Err(self.expected(Phrase::new("error.json.key")));
        }
        let mut text = String::new();
        loop {
            let letter = self
                .peek()
                .filter(|letter| *letter >= ' ')
                .ok_or_else(|| self.expected(Phrase::new("error.json.quote")))?;
            self.rest.next();
            match letter {
                '"' => return Ok(text),
                '\\' => {
                    text.push(
                        self.escape()
                            .ok_or_else(|| self.expected(Phrase::new("error.json.escape")))?,
                    );
                }
                letter => text.push(letter),
            }
        }
    }

    fn escape(&mut self) -> Option<char> {
        match self.rest.next()? {
            letter @ ('"' | '\\' | '/') => Some(letter),
            'b' => Some('\u{8}'),
            'f' => Some('\u{c}'),
            'n' => Some('\n'),
            'r' => Some('\r'),
            't' => Some('\t'),
            'u' => match self.code_unit()? {
                high @ 0xd800..0xdc00 if self.take("\\u") => {
                    let low = self
                        .code_unit()
                        .filter(|low| (0xdc00..0xe000).contains(low))?;
                    char::from_u32(0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00))
                }
                unit => char::from_u32(unit),
            },
            _ => None,
        }
    }

    fn code_unit(&mut self) -> Option<u32> {
        (0..4).try_fold(0, |unit, _| {
            Some(unit * 16 + self.rest.next()?.to_digit(16)?)
        })
    }

    /// Appends one or more digits to `digits`.
    fn digits(&mut self, digits: &mut Vec<u8>) -> Result<()> {
        let before = digits.len();
        while let Some(digit) = self.peek().and_then(|letter| letter.to_digit(10)) {
            self.rest.next();
            digits.push(digit as u8);
        }
        if digits.len() > before {
            Ok(())
        } else {
            Err(self.expected(Phrase::new("error.json.digit")))
        }
    }

    /// What follows an `e`, or 0 if there is none.
    fn exponent(&mut self) -> Result<i32> {
        if !self.take("e") && !self.take("E") {
            return Ok(0);
        }
        let is_negative = !self.take("+") && self.take("-");
        let mut digits = Vec::new();
        self.digits(&mut digits)?;
        let size = digits.iter().fold(0_i32, |size, &digit| {
            size.saturating_mul(10).saturating_add(digit.into())
        });
        Ok(if is_negative { -size } else { size })
    }

    fn number(&mut self) -> Result<f64> {
        let sign = if self.take("-") { -1.0 } else { 1.0 };
        let mut digits = Vec::new();
        if !self.take("0") {
            self.digits(&mut digits)?;
        }
        let whole_digits = digits.len();
        if self.take(".") {
            self.digits(&mut digits)?;
        }
        let decimals = (digits.len() - whole_digits) as i32;
        let size = nearest_float(&digits, self.exponent()?.saturating_sub(decimals));
        if size.is_finite() {
            Ok(sign * size)
        } else {
            Err(self.expected(Phrase::new("error.json.smaller")))
        }
    }
}
