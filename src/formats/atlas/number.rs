//! Numbers as Haxe reads them: whatever the text starts with, ignoring the rest.

use crate::builtins::decimal;

/// The value of a short whole number with nothing around it, which nearly all are.
pub fn plain(text: &str) -> Option<f64> {
    let (sign, digits) = match text.as_bytes() {
        [b'-', digits @ ..] => (-1, digits),
        digits => (1, digits),
    };
    let mut size = 0;
    for &digit in Some(digits).filter(|it| (1..=9).contains(&it.len()))? {
        size = size * 10 + i32::from(digit.is_ascii_digit().then(|| digit - b'0')?);
    }
    Some((sign * size).into())
}

/// What `Std.parseInt` reads, and the text that it ignores. Nothing past 32 bits is read.
pub fn integer(text: &str) -> Option<(i32, &str)> {
    let text = text.trim_ascii_start();
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let (digits, radix) = match unsigned.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&unsigned[2..], 16),
        _ => (unsigned, 10),
    };
    let length = digits.bytes().take_while(|&byte| char::from(byte).is_digit(radix)).count();
    let size = i32::from_str_radix(&digits[..length], radix).ok()?;
    Some((if text.starts_with('-') { -size } else { size }, &digits[length..]))
}

/// What `Std.parseFloat` reads, and the text that it ignores. Nothing past 32 bits is read.
pub fn float(text: &str) -> Option<(f64, &str)> {
    let text = text.trim_ascii_start();
    if let Some(whole) = plain(text) {
        return Some((whole, ""));
    }
    let bytes = text.as_bytes();
    let past = |at: usize, marks: &[u8]| {
        at + usize::from(bytes.get(at).is_some_and(|byte| marks.contains(byte)))
    };
    let past_digits =
        |at: usize| at + bytes[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let mut end = past_digits(past(past_digits(past(0, b"+-")), b"."));
    if past(end, b"eE") > end {
        let exponent = past(end + 1, b"+-");
        if past_digits(exponent) > exponent {
            end = past_digits(exponent);
        }
    }
    let value = decimal(&text[..end])?;
    (value.abs() <= i32::MAX.into()).then_some((value, &text[end..]))
}
