//! Goes once through a chart's JSON and keeps nothing, as charts are many and large.
//!
//! It only tells whether the text is sound. The full parser says what is wrong with one that is not.

use crate::model::{Span, limits};

/// One step from the outermost value towards an inner one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step<'a> {
    /// As it is written, without its quotes.
    Key(&'a str),
    Index(usize),
}

/// Calls `visit` with the way to each string, number, `true`, `false` and `null`, and with its
/// span, which holds any quotes. Gives nothing if the text is not JSON.
pub fn scan<'a>(text: &'a str, mut visit: impl FnMut(&[Step<'a>], Span)) -> Option<()> {
    let mut cursor = Cursor { text, at: 0 };
    let mut steps = Vec::new();
    loop {
        let first = cursor.next()?;
        let start = cursor.at - 1;
        match first {
            b'{' | b'[' if steps.len() >= limits::NESTING => return None,
            b'{' if !cursor.takes(b'}') => {
                steps.push(cursor.key()?);
                continue;
            }
            b'[' if !cursor.takes(b']') => {
                steps.push(Step::Index(0));
                continue;
            }
            b'{' | b'[' => {}
            _ => {
                if first == b'"' {
                    cursor.string()?
                } else {
                    cursor.word(start)?
                }
                visit(&steps, start..cursor.at);
            }
        }
        loop {
            let Some(last) = steps.last_mut() else { return cursor.next().is_none().then_some(()) };
            match (cursor.next()?, *last) {
                (b',', Step::Index(index)) => *last = Step::Index(index + 1),
                (b',', Step::Key(_)) => *last = cursor.key()?,
                (b']', Step::Index(_)) | (b'}', Step::Key(_)) => {
                    steps.pop();
                    continue;
                }
                _ => return None,
            }
            break;
        }
    }
}

struct Cursor<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Cursor<'a> {
    /// The next byte that is not blank. As in Haxe, a zero byte ends the text.
    fn next(&mut self) -> Option<u8> {
        loop {
            let byte = *self.text.as_bytes().get(self.at)?;
            self.at += 1;
            if !matches!(byte, b' ' | b'\t' | b'\r' | b'\n') {
                return (byte != 0).then_some(byte);
            }
        }
    }

    fn takes(&mut self, wanted: u8) -> bool {
        let before = self.at;
        let is_there = self.next() == Some(wanted);
        self.at = if is_there { self.at } else { before };
        is_there
    }

    /// A key with its colon.
    fn key(&mut self) -> Option<Step<'a>> {
        self.takes(b'"').then_some(())?;
        let start = self.at;
        self.string()?;
        let key = &self.text[start..self.at - 1];
        self.takes(b':').then_some(Step::Key(key))
    }

    /// The rest of a string.
    fn string(&mut self) -> Option<()> {
        let bytes = self.text.as_bytes();
        loop {
            self.at += 1 + bytes[self.at..].iter().position(|it| matches!(it, b'"' | b'\\'))?;
            if bytes[self.at - 1] == b'"' {
                return Some(());
            }
            b"\"\\/bfnrtu".contains(bytes.get(self.at)?).then_some(())?;
            self.at += 1;
        }
    }

    /// The number or the word that begins at `start`.
    fn word(&mut self, start: usize) -> Option<()> {
        let rest = &self.text.as_bytes()[start..];
        let digits = |from: usize| {
            let count = rest.get(from..)?.iter().take_while(|it| it.is_ascii_digit()).count();
            (count > 0).then_some(from + count)
        };
        let length = if rest[0] == b'-' || rest[0].is_ascii_digit() {
            let first = usize::from(rest[0] == b'-');
            let mut end = digits(first).filter(|end| rest[first] != b'0' || *end == first + 1)?;
            if rest.get(end) == Some(&b'.') {
                end = digits(end + 1)?;
            }
            if matches!(rest.get(end), Some(b'e' | b'E')) {
                end =
                    digits(end + 1 + usize::from(matches!(rest.get(end + 1), Some(b'+' | b'-'))))?;
            }
            end
        } else {
            ["true", "false", "null"].iter().find(|it| rest.starts_with(it.as_bytes()))?.len()
        };
        self.at = start + length;
        Some(())
    }
}
