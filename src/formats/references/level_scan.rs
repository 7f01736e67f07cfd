//! Goes once through a SuperTux level and keeps nothing. Most of one is numbers, which are skipped.

use crate::model::{Diagnostic, Span, codes, limits};

/// Calls `visit` with the first word of each list around a string, the outermost first, and with
/// the string's span without its quotes. Gives the outermost word, or the first error.
///
/// As in the game, what follows the first list is not read.
pub fn scan<'a>(
    text: &'a str,
    mut visit: impl FnMut(&[&'a str], Span),
) -> Result<&'a str, Box<Diagnostic>> {
    let bytes = text.as_bytes();
    let find = |from: usize, is_end: fn(&u8) -> bool| {
        bytes.get(from..)?.iter().position(is_end).map(|length| from + length)
    };
    let (mut heads, mut starts, mut from) = (Vec::new(), Vec::new(), 0);
    while let Some(at) = find(from, |it| matches!(it, b'(' | b')' | b'"' | b';')) {
        from = at + 1;
        match bytes[at] {
            b';' => from = find(from, |it| *it == b'\n').unwrap_or(bytes.len()),
            b'(' if heads.len() >= limits::NESTING => {
                let message = format!("nesting goes past the limit of {} levels", limits::NESTING);
                return Err(Diagnostic::error(codes::LIMIT_NESTING, at..from, message).into());
            }
            b'(' => {
                let start = find(from, |it| !it.is_ascii_whitespace()).unwrap_or(bytes.len());
                let ends = |it: &u8| it.is_ascii_whitespace() || b"()\";".contains(it);
                from = find(start, ends).unwrap_or(bytes.len());
                heads.push(&text[start..from]);
                starts.push(at);
            }
            b')' => match (heads.pop(), starts.pop()) {
                (Some(root), _) if heads.is_empty() => return Ok(root),
                (None, _) => {
                    return Err(broken(at..from, "this bracket closes nothing", "remove it"));
                }
                _ => {}
            },
            _ => loop {
                let Some(end) = find(from, |it| matches!(it, b'"' | b'\\')) else {
                    let help = "add the quote that is missing, here or in an earlier string";
                    return Err(broken(at..at + 1, "this quote is never closed", help));
                };
                from = end + if bytes[end] == b'"' { 1 } else { 2 };
                if bytes[end] == b'"' {
                    visit(&heads, at + 1..end);
                    break;
                }
            },
        }
    }
    Err(match starts.last() {
        Some(&at) => {
            let help = "add the \")\" that is missing, or restore the file if its end was lost";
            broken(at..at + 1, "this bracket is never closed", help)
        }
        None => broken(0..0, "the file holds no data", "restore it from a copy"),
    })
}

pub fn broken(span: Span, cause: &str, help: &str) -> Box<Diagnostic> {
    let message = format!("{cause}, so the game cannot load the file");
    Diagnostic::error(codes::MOD_BROKEN_LEVEL, span, message).help(help).into()
}
