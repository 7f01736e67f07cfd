//! Reads a well-formed file with lexpr.
//!
//! lexpr's own spans take time in the square of the file's length, so each value is found again in
//! the text. That also shows when it is written in a way that the game reads differently, as with
//! Scheme's escapes, quotation marks and square brackets.

use super::words::{self, Word};
use super::{Node, Value};

/// lexpr drops a list with a level of recursion for each item, so it is given no more text than
/// this at once. A longer list is read item by item.
const WINDOW: usize = 2048;
/// A file within these is also within every limit on frames, tokens and nesting.
const MOST_BYTES: usize = 512 << 10;
const MOST_DEPTH: usize = 20;

/// The one list of a file, unless it has an error or anything unusual.
pub fn read(text: &str) -> Option<Node<'_>> {
    if text.len() > MOST_BYTES {
        return None;
    }
    let mut cursor = Cursor { text, at: 0 };
    let root = cursor.read(0).filter(|root| matches!(root.value, Value::List(_)))?;
    cursor.skip_blanks()?.is_empty().then_some(root)
}

struct Cursor<'t> {
    text: &'t str,
    at: usize,
}

impl<'t> Cursor<'t> {
    /// Has lexpr read the next value.
    fn read(&mut self, depth: usize) -> Option<Node<'t>> {
        let rest = self.skip_blanks()?;
        let window = &rest[..rest.floor_char_boundary(WINDOW)];
        match lexpr::Parser::from_str(window).expect_value() {
            Ok(value) => self.locate(&value, depth),
            Err(_) if window.len() < rest.len() => self.list(depth, |cursor| {
                let mut items = Vec::new();
                while !cursor.skip_blanks()?.starts_with(')') {
                    items.push(cursor.read(depth + 1)?);
                }
                Some(items)
            }),
            Err(_) => None,
        }
    }

    /// Moves past the text of a value that lexpr has read, if the game makes the same of it.
    fn locate(&mut self, value: &lexpr::Value, depth: usize) -> Option<Node<'t>> {
        if let Some(items) = value.list_iter() {
            return self
                .list(depth, |cursor| items.map(|it| cursor.locate(it, depth + 1)).collect());
        }
        let rest = self.skip_blanks()?;
        let word = words::word(rest);
        let (length, value) = match value {
            lexpr::Value::String(text) if !text.contains(['\\', '\r']) => {
                let after = rest.strip_prefix('"')?.strip_prefix(&**text)?.strip_prefix('"')?;
                let ends = after.bytes().next().is_none_or(words::ends_word);
                (ends.then_some(text.len() + 2)?, Value::String(text.to_string()))
            }
            lexpr::Value::Bool(value) if matches!(word, "#t" | "#f") => (2, Value::Boolean(*value)),
            lexpr::Value::Symbol(name) if is_plain_symbol(word) && **name == *word => {
                (word.len(), Value::Symbol(word))
            }
            lexpr::Value::Number(number) => (word.len(), number_value(number, word)?),
            _ => return None,
        };
        self.at += length;
        Some(Node { span: self.at - length..self.at, value })
    }

    /// Moves past a list, whose items `inside` reads.
    fn list(
        &mut self,
        depth: usize,
        inside: impl FnOnce(&mut Self) -> Option<Vec<Node<'t>>>,
    ) -> Option<Node<'t>> {
        let start = self.bracket('(').filter(|_| depth < MOST_DEPTH)?;
        let items = inside(self)?;
        Some(Node { span: start..self.bracket(')')? + 1, value: Value::List(items) })
    }

    fn bracket(&mut self, bracket: char) -> Option<usize> {
        self.skip_blanks()?.strip_prefix(bracket)?;
        self.at += 1;
        Some(self.at - 1)
    }

    /// Moves past spaces and comments, and gives the rest. The game hangs on a comment that no
    /// line feed ends.
    fn skip_blanks(&mut self) -> Option<&'t str> {
        loop {
            let rest = self.text[self.at..].trim_ascii_start();
            self.at = self.text.len() - rest.len();
            if !rest.starts_with(';') {
                return Some(rest);
            }
            self.at += rest.find('\n')?;
        }
    }
}

fn is_plain_symbol(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') && word.is_ascii()
}

fn number_value<'t>(number: &lexpr::Number, word: &str) -> Option<Value<'t>> {
    match words::classify(word) {
        Word::Integer if words::fits(word, Word::Integer) => {
            Some(Value::Integer(number.as_i64()?.try_into().ok()?))
        }
        Word::Real if words::fits(word, Word::Real) => Some(Value::Real(number.as_f64()?)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_keep_their_spans() {
        let root = read("; a (comment\r\n(a \"b c\" (d -2 1.5 #t))\n").unwrap();
        let a = root.field().unwrap();
        let d = a.get("d").unwrap();
        assert_eq!((root.span.clone(), a.values[0].span.clone()), (14..37, 17..22));
        let values = Vec::from_iter(d.values.iter().map(|it| &it.value));
        assert!(matches!(values[..], [Value::Integer(-2), Value::Real(1.5), Value::Boolean(true)]));
    }

    #[test]
    fn a_list_longer_than_the_window_is_read_and_a_broken_one_is_refused() {
        let text = ["(a (b", &" \"é.png\"".repeat(40_000), "))"].concat();
        assert_eq!(read(&text).unwrap().field().unwrap().get("b").unwrap().values.len(), 40_000);
        assert!(read(&text[..text.len() - 1]).is_none());
    }

    #[test]
    fn what_only_scheme_reads_is_refused() {
        let values = ["'b", "[b]", "#x10", "#true", "b . c", "\"\\x41;\"", "#\\a", "3000000000"];
        for value in values {
            assert!(read(&["(a ", value, ")"].concat()).is_none(), "{value}");
        }
        assert!(read("(a) ; no line feed").is_none() && read("(a) (b)").is_none());
    }
}
