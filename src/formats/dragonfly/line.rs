//! Lines of text, and what kind each looks like.

/// The lines of `text`, without their ends. LF, CRLF and a lone CR each end one.
pub fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        if text.is_empty() {
            return None;
        }
        let end = text.bytes().position(|byte| matches!(byte, b'\r' | b'\n'));
        let (line, rest) = text.split_at(end.unwrap_or(text.len()));
        text = &rest[ending(rest)..];
        Some(line)
    })
}

/// Where `line`, a slice of `text`, starts.
pub fn start(text: &str, line: &str) -> usize {
    line.as_ptr().addr() - text.as_ptr().addr()
}

/// Where the line after `line`, a slice of `text`, starts.
pub fn after(text: &str, line: &str) -> usize {
    let end = start(text, line) + line.len();
    end + ending(&text[end..])
}

/// The length of the line end that `rest` starts with.
fn ending(rest: &str) -> usize {
    if rest.starts_with("\r\n") { 2 } else { rest.len().min(1) }
}

pub fn is_blank(line: &str) -> bool {
    line.trim_ascii().is_empty()
}

/// Whether it is meant as a comment. The format has none, though a header skips unknown lines.
pub fn is_comment(line: &str) -> bool {
    ["#", "//", "/*", ";", "<!--"].iter().any(|mark| line.trim_ascii().starts_with(mark))
}

/// Whether it is `word`, give or take letter case and spaces around it.
pub fn reads(line: &str, word: &str) -> bool {
    line.trim_ascii().eq_ignore_ascii_case(word)
}

/// The integer that `text` starts with, as C's `atoi` finds it, and the text after it.
pub fn leading_integer(text: &str) -> Option<(i64, &str)> {
    let text = text.trim_ascii_start();
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (digits, rest) = unsigned.split_at(unsigned.bytes().take_while(u8::is_ascii_digit).count());
    let size = digits
        .bytes()
        .fold(0, |size: i64, digit| (size * 10 + i64::from(digit - b'0')).min(i32::MAX.into()));
    (!digits.is_empty()).then_some((if text.starts_with('-') { -size } else { size }, rest))
}

/// Whether it holds an integer and nothing else.
pub fn is_integer(line: &str) -> bool {
    leading_integer(line).is_some_and(|(_, rest)| is_blank(rest))
}
