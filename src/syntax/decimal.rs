//! Numbers typed with a decimal comma, as much of the world writes them. No game reads one.

use crate::model::{Diagnostic, Fix, Patch, Span, codes};
use crate::wording::{counted, quoted};

const CAUSE: &str = "the game does not read a comma as a decimal point";

/// `text` with a point, if it is one number with a decimal comma.
pub fn with_point(text: &str) -> Option<String> {
    let (whole, decimals) = text.trim_ascii().split_once(',')?;
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_number = is_digits(whole.strip_prefix('-').unwrap_or(whole)) && is_digits(decimals);
    is_number.then(|| [whole, ".", decimals].concat())
}

/// Writes the number at `span` with a point. In `1,000` the comma may part thousands instead.
pub fn fix(span: Span, written: &str) -> Option<Fix> {
    let number = with_point(written)?;
    let is_plain = number.split('.').nth(1).is_some_and(|decimals| decimals.len() != 3);
    Some(Fix::replace("Use a decimal point", span, number).certain_if(is_plain))
}

/// A number that the game reads only as far as its comma.
pub fn warning(span: Span, written: &str, read: f64) -> Diagnostic {
    let message = format!("{CAUSE}, so it reads {} as {read}", quoted(written));
    Diagnostic::warning(codes::NUMBER_DECIMAL_COMMA, span.clone(), message)
        .help("write decimals with a point, as in 1.5")
        .fix(|| fix(span, written))
        .fold_by("")
}

/// A list of numbers that decimal commas have made longer than the `count` that the game reads.
pub fn in_list(span: Span, written: &str, count: usize) -> Option<Diagnostic> {
    let surplus = (written.matches(',').count() + 1).checked_sub(count).filter(|&it| it > 0)?;
    let commas: Vec<_> = commas(written).map(|at| span.start + at).collect();
    let (numbers, wanted) = (counted(count + surplus, "number"), count);
    let message = format!("{CAUSE}, so it finds {numbers} here in place of {wanted}");
    let point = |&at: &usize| Patch::new(at..at + 1, ".");
    let fix = || Fix::new("Use a decimal point", commas.iter().map(point).collect());
    let warning = Diagnostic::warning(codes::NUMBER_DECIMAL_COMMA, span, message)
        .help("write decimals with a point, as in 1.5")
        .fix(|| (commas.len() == surplus).then(|| fix().needs_confirming()))
        .fold_by("");
    (!commas.is_empty()).then_some(warning)
}

/// Help for a problem with `written`, if a decimal comma in it is the likely cause.
pub fn help(written: &str) -> Option<String> {
    commas(written).next().map(|_| [CAUSE, "; write a point, as in 1.5"].concat())
}

/// The same, where the game takes no decimals at all.
pub fn help_whole(written: &str) -> Option<String> {
    commas(written).next().map(|_| [CAUSE, "; write a whole number"].concat())
}

/// Where a comma stands straight between two digits.
fn commas(text: &str) -> impl Iterator<Item = usize> {
    let is_between = |it: &[u8]| it[0].is_ascii_digit() && it[1] == b',' && it[2].is_ascii_digit();
    let windows = text.as_bytes().windows(3).enumerate();
    windows.filter(move |(_, window)| is_between(window)).map(|(at, _)| at + 1)
}
