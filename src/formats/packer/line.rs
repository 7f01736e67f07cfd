//! Reads one line of a Packer atlas: `name = x y width height`.

use crate::formats::atlas::{AtlasReader, Region, number};
use crate::model::{Diagnostic, Fix, Rect, codes};
use crate::syntax::decimal;
use crate::wording::quoted;

pub const SHAPE: &str = "write each line as: name = x y width height";

/// How many numbers with spaces between follow a line's `=`, counting to five. None do if other
/// text is there. With `commas`, those part numbers too.
pub fn count_numbers(line: &str, commas: bool) -> usize {
    let Some((_, values)) = line.rsplit_once('=') else { return 0 };
    let is_gap = move |c: char| c.is_whitespace() || (commas && c == ',');
    let is_word = |word: &&str| !word.is_empty() && (commas || !word.ends_with(','));
    let words = || values.split(is_gap).filter(is_word).take(5);
    if words().all(|word| number::integer(word).is_some()) { words().count() } else { 0 }
}

/// The region of a line that is trimmed and not empty, if its meaning is clear.
pub fn read(reading: &mut AtlasReader, line: &str) -> Option<Region> {
    let source = reading.source;
    let error = |code, part, message: &str| Diagnostic::error(code, source.span_of(part), message);
    let Some((mut name, mut values)) = line.split_once('=') else {
        let message = "this line has no =, so the game cannot load the file";
        let help = [SHAPE, "; there are no comments"].concat();
        reading.report(error(codes::PACKER_BAD_LINE, line, message).help(help));
        return None;
    };
    if four(words(values)).is_none() && values.contains('=') {
        (name, values) = line.rsplit_once('=')?;
        let message = "this name has = in it, so the game cannot find the frame's numbers";
        reading.report(
            error(codes::PACKER_EQUALS_IN_NAME, name.trim_ascii(), message)
                .help("rename the frame"),
        );
    }
    let (name, values) = (name.trim_ascii(), values.trim_ascii());
    // The game splits at each single space, and reads what it cannot as 0.
    let mut pieces = values.split(' ');
    let in_game = [(); 4].map(|()| pieces.next().and_then(number::integer).map(|(value, _)| value));
    let meant = four(words(values));
    let has_decimals = words(values).count() > 4 && values.split(' ').count() == 4;
    let numbers = match meant {
        Some(_) if has_decimals && in_game.iter().all(Option::is_some) => {
            for (word, read) in values.split(' ').zip(in_game.into_iter().flatten()) {
                if word.contains(',') {
                    let warning = || decimal::warning(source.span_of(word), word, read.into());
                    reading.lint(|| Diagnostic { fix: None, ..warning() });
                }
            }
            in_game.map(|value| value.unwrap_or(0))
        }
        Some(meant) if meant.map(Some) != in_game => {
            let message =
                "these numbers are not separated by single spaces, so the game reads them wrongly";
            let spaced = || words(values).collect::<Vec<_>>().join(" ");
            let error =
                error(codes::PACKER_SPACING, values, message).help("put one space between them");
            let fix = || Fix::replace("Use single spaces", source.span_of(values), spaced());
            reading.report(error.fix(|| words(values).nth(4).is_none().then(fix)));
            meant
        }
        Some(meant) => {
            let altered =
                |word: &&str| number::integer(word).is_some_and(|(_, rest)| !rest.is_empty());
            if let Some(word) = words(values).take(4).find(altered).or(words(values).nth(4)) {
                reading.lint(|| {
                    let [x, y, w, h] = meant;
                    let message = format!("the game reads {} as {x} {y} {w} {h}", quoted(values));
                    Diagnostic::warning(codes::PACKER_IGNORED_TEXT, source.span_of(word), message)
                        .help("write four whole numbers, and nothing after them")
                        .fold_by("")
                });
            }
            meant
        }
        None => {
            let message =
                "there are not four numbers here, so the game cannot draw this frame properly";
            let part = if values.is_empty() { line } else { values };
            reading.report(error(codes::PACKER_BAD_NUMBERS, part, message).help(SHAPE));
            in_game.map(|value| value.unwrap_or(0))
        }
    };
    let [x, y, w, h] = numbers.map(f64::from);
    Some(Region {
        name: name.into(),
        rect: Rect::new(x, y, w, h),
        span: source.span_of(line),
        name_span: source.span_of(name),
        ..Region::default()
    })
}

fn words(values: &str) -> impl Iterator<Item = &str> {
    values.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty())
}

/// The numbers that the first four words start with.
fn four<'a>(mut words: impl Iterator<Item = &'a str>) -> Option<[i32; 4]> {
    let mut next = || Some(number::integer(words.next()?)?.0);
    Some([next()?, next()?, next()?, next()?])
}
