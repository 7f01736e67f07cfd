//! Pieces of messages that the formats and the reports share.

use crate::builtins::lowercase;

/// `format!` for an error's message. The `atlas` build words none, since the element reads a file
/// that has an error again with the `formats` build.
macro_rules! message {
    ($($parts:tt)*) => {
        if cfg!(feature = "all-formats") { format!($($parts)*) } else { String::new() }
    };
}
pub(crate) use message;

/// "1 frame" or "3 frames".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "a", "a and b" or "a, b and c". A long list ends in "and 5 more".
pub fn listed(mut items: impl ExactSizeIterator<Item = String>) -> String {
    const MOST: usize = 7;
    let shown = if items.len() > MOST { MOST - 2 } else { items.len().saturating_sub(1) };
    let start = Vec::from_iter(items.by_ref().take(shown)).join(", ");
    let end = match items.len() {
        ..2 => items.next().unwrap_or_default(),
        count => format!("{count} more"),
    };
    if shown == 0 { end } else { [&start, " and ", &end].concat() }
}

/// The user's own text in quotes. A long one loses its middle, since a path ends in what matters.
pub fn quoted(text: &str) -> String {
    const KEPT: usize = 40;
    let mut places = text.char_indices().map(|(at, _)| at);
    match (places.nth(KEPT), places.nth_back(KEPT - 1)) {
        (Some(from), Some(to)) => ["\"", &text[..from], "…", &text[to..], "\""].concat(),
        _ => ["\"", text, "\""].concat(),
    }
}

/// The one candidate that `word` is most likely a slip for. The player build finds none.
pub fn did_you_mean<'a>(
    word: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    const LONGEST: usize = 100;
    if !cfg!(feature = "editor") || word.len() > LONGEST {
        return None;
    }
    let word = lowercase(word);
    let mut best = (word.chars().count().max(3) / 3 + 1, None);
    for candidate in candidates {
        if candidate.len().abs_diff(word.len()) > best.0 {
            continue;
        }
        let lowered = lowercase(candidate);
        // Each letter that it lacks takes an edit.
        if word.chars().filter(|&c| !lowered.chars().any(|own| own == c)).count() > best.0 {
            continue;
        }
        let distance = strsim::osa_distance(&word, &lowered);
        if distance < best.0 {
            best = (distance, Some(candidate));
        } else if distance == best.0 && best.1 != Some(candidate) {
            best.1 = None;
        }
    }
    best.1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_path_keeps_its_file_name() {
        let short = "é".repeat(80);
        assert_eq!(quoted(&short), format!("\"{short}\""));
        let path = [&short, "/hero.png"].concat();
        assert_eq!(quoted(&path), format!("\"{}…{}/hero.png\"", "é".repeat(40), "é".repeat(31)));
    }
}
