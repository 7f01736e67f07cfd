//! The simple dialect: five header lines, then every row with nothing between frames.

use super::document::{Art, Document};
use super::field::{Field, Key};
use super::{colour, line};

/// Whether `lines` open with this dialect's header, even one with a line lost or misplaced.
pub fn starts(lines: &[&str]) -> bool {
    let filled: Vec<_> = lines.iter().copied().filter(|text| !text.is_empty()).collect();
    let Some((sizes, rest)) = filled.split_at_checked(3) else { return false };
    let number = |text: &str| line::leading_integer(text).map(|(number, _)| number);
    let numbers = filled.iter().take(4).filter(|text| number(text).is_some()).count();
    if rest.iter().take(2).any(|text| colour::named(text).is_some()) {
        return numbers >= 3;
    }
    // With no known colour, only art of the stated size tells it from a list of numbers.
    let [frames, width, height] = [0, 1, 2].map(|index| number(sizes[index]).unwrap_or(0));
    let is_art = |text: &str| text.contains(|c: char| !c.is_ascii_digit() && !" .,-\t".contains(c));
    let has_word = rest.get(1).is_some_and(|text| is_word(text));
    let rows = rest.get(1 + usize::from(has_word)..).unwrap_or_default();
    let fits = |row: &&str| row.len() as i64 == width && (is_art(row) || has_word);
    sizes.iter().all(|text| line::is_integer(text))
        && rows.iter().any(|row| !line::is_integer(row))
        && (rows.iter().any(fits) || (has_word && rows.len() as i64 == frames * height))
}

fn is_word(text: &str) -> bool {
    let text = text.trim_ascii();
    text.len() > 2 && text.bytes().all(|byte| byte.is_ascii_alphabetic())
}

pub fn parse<'a>(document: &mut Document<'a>, text: &'a str, lines: &[&'a str]) {
    let filled: Vec<_> = (0..lines.len()).filter(|&at| !lines[at].is_empty()).take(5).collect();
    let head: Vec<_> = filled.iter().map(|&at| lines[at]).collect();
    let width = line::leading_integer(head[1]).map_or(0, |(width, _)| width);
    let keys = Key::SIZES.iter().chain(last_keys(head[3], head.get(4).copied(), width));
    document.fields = keys.zip(head).map(|(&key, text)| Field::bare(key, text)).collect();
    let (header, body) = lines.split_at(filled[document.fields.len() - 1] + 1);
    document.strays.extend(header.iter().filter(|text| text.is_empty()));
    document.body = line::after(text, header[header.len() - 1]);
    document.header = line::start(text, header[0])..document.body;
    parse_body(document, body);
}

/// What the fourth and fifth lines hold. One may be lost, or the two swapped.
fn last_keys(fourth: &str, fifth: Option<&str>, width: i64) -> &'static [Key] {
    let is_colour = |text| colour::named(text).is_some();
    match fifth {
        Some(fifth) if is_colour(fifth) => &[Key::Slowdown, Key::Colour],
        Some(fifth) if is_word(fourth) && line::is_integer(fifth) => &[Key::Colour, Key::Slowdown],
        _ if is_colour(fourth) => &[Key::Colour],
        Some(fifth) if is_word(fifth) || fifth.len() as i64 != width => {
            &[Key::Slowdown, Key::Colour]
        }
        _ => &[Key::Slowdown],
    }
}

/// Cuts the body into frames. An empty line may be a row that an editor stripped of its spaces,
/// or a gap between frames, so the reading that agrees with the header is preferred.
fn parse_body<'a>(document: &mut Document<'a>, body: &[&'a str]) {
    let used = body.iter().rposition(|text| !text.is_empty()).map_or(0, |last| last + 1);
    let frames = document.size(Key::Frames).unwrap_or(0);
    let height = document.size(Key::Height).unwrap_or((used / frames.max(1)).max(1));
    let expected = frames.saturating_mul(height);
    let (lines, after) = body.split_at(used);
    let gap = gap_place(lines, height);
    let gaps = gap.map_or(0, |gap| (used - gap).div_ceil(height + 1));
    let is_gap = |index: usize| Some(index % (height + 1)) == gap;
    let empty = lines.iter().filter(|text| text.is_empty()).count();
    let groups = || lines.split(|text| text.is_empty()).filter(|rows| !rows.is_empty());
    let is_art_sized = |text: &&str| Some(text.len()) == document.size(Key::Width);

    // A row of spaces as wide as the art is no gap, if the empty lines are all that is too many.
    let is_whole =
        |text: &&str| text.is_empty() || (is_art_sized(text) && !line::reads(text, "end"));
    let has_only_empty_extras = empty > 0 && used - empty == expected && lines.iter().all(is_whole);
    let spaced = gap.is_some()
        && !has_only_empty_extras
        && (used - gaps == expected || (gaps > 1 && gaps == empty));
    // A row of spaces shows that none were stripped, so an empty line after a frame is a gap.
    let keeps_spaces = lines.iter().any(|text| !text.is_empty() && line::is_blank(text));
    let is_grouped = empty > 0 && groups().count() == frames;
    let is_parted =
        is_grouped && keeps_spaces && lines.iter().position(|text| text.is_empty()) == Some(height);
    let is_row: &dyn Fn(usize) -> bool = if spaced {
        &|index| index < used && !is_gap(index)
    } else if expected == used || (!is_parted && (used..=body.len()).contains(&expected)) {
        &|index| index < expected
    } else if used - empty == expected {
        &|index| !body[index].is_empty()
    } else if is_grouped && used % height != 0 {
        document.frames = groups().map(|rows| Art { rows: rows.to_vec(), end: None }).collect();
        document.strays.extend(lines.iter().filter(|text| text.is_empty()).chain(after));
        return;
    } else if (1..used).contains(&expected) && !lines[expected..].iter().any(is_art_sized) {
        &|index| index < expected
    } else {
        &|index| index < used
    };
    let mut rows = Vec::new();
    for (index, &text) in body.iter().enumerate() {
        if is_row(index) { &mut rows } else { &mut document.strays }.push(text);
    }
    let height = if frames == 1 && rows.len() % height != 0 { rows.len() } else { height };
    document.frames =
        rows.chunks(height).map(|rows| Art { rows: rows.to_vec(), end: None }).collect();
}

/// The index of the first gap, if a blank or `end` line comes before every frame or after each.
fn gap_place(lines: &[&str], height: usize) -> Option<usize> {
    let is_gap = |text: &&str| line::is_blank(text) || line::reads(text, "end");
    [0, height].into_iter().find(|&first| {
        let left_over = lines.len() % (height + 1);
        first < lines.len()
            && (left_over == 0 || left_over == first)
            && lines[first..].iter().step_by(height + 1).all(is_gap)
    })
}
