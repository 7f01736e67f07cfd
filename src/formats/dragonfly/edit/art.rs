//! The frames, their rows and their cells.

use super::super::document::{Art, Dialect};
use super::super::line;
use super::{Parsed, check_size, header};
use crate::change::{Change, Refusal, refuse};
use crate::model::{Patch, Span};
use std::collections::BTreeMap;

/// Characters to put in a frame, by row and column.
pub type Cells = BTreeMap<[usize; 2], char>;

pub const ONLY_ASCII: &str = "the engine draws only the letters, digits and signs of ASCII";

/// No limit on a frame's width or height.
pub const UNCUT: [usize; 2] = [usize::MAX; 2];

/// Pads the frames to a size. Only a side that gets shorter is cut.
pub fn resize(file: &Parsed, size: [usize; 2]) -> Result<Change, Refusal> {
    let frames = &file.document.frames;
    check_size(size, frames.len())?;
    let old = [file.settings.width, file.settings.height];
    let limit = [0, 1].map(|side| if size[side] < old[side] { size[side] } else { UNCUT[side] });
    let mut patches = header::sizes(file, frames.len().max(1), size);
    patches.extend(frames.iter().flat_map(|art| fit(file, art, size, limit, &Cells::new())));
    let lost: usize = frames.iter().map(|art| marks_beyond(file, art, limit)).sum();
    let mut change = Change::new(patches);
    change.outcome.loss = (lost > 0).then(|| {
        let ([width, height], plural) = (size, if lost == 1 { "" } else { "s" });
        format!("a size of {width} × {height} cuts off {lost} character{plural} of the art")
    });
    Ok(change)
}

/// A frame's rows as they are typed in: padded to the sprite's size, and never cut to it.
pub fn rows(file: &Parsed, frame: usize) -> Vec<String> {
    let Some(art) = file.document.frames.get(frame) else { return Vec::new() };
    let row = |index: usize| {
        let row = art.rows.get(index).copied().unwrap_or_default();
        [row, &" ".repeat(file.settings.width.saturating_sub(row.chars().count()))].concat()
    };
    (0..art.rows.len().max(file.settings.height)).map(row).collect()
}

/// The sprite's size, grown to hold any art that lies beyond it.
pub fn full_size(file: &Parsed) -> [usize; 2] {
    let mut size = [file.settings.width, file.settings.height];
    for (index, row) in file.document.frames.iter().flat_map(|art| art.rows.iter().enumerate()) {
        let marked = row.trim_end_matches(' ');
        if !marked.is_empty() {
            let width = file.source.saved_length(file.source.span_of(marked));
            size = [size[0].max(width), size[1].max(index + 1)];
        }
    }
    size
}

pub fn write(
    file: &Parsed,
    frame: usize,
    from: [usize; 2],
    to: [usize; 2],
    text: &str,
) -> Result<Change, Refusal> {
    let (art, frames) = (art(file, frame)?, &file.document.frames);
    if text.contains(|c: char| !matches!(c, ' '..='~' | '\n')) {
        return refuse(ONLY_ASCII);
    }
    let old = [file.settings.width, file.settings.height];
    let lengths = Vec::from_iter(rows(file, frame).iter().map(|row| row.chars().count()));
    let length = |row: usize| lengths.get(row).copied().unwrap_or(0);
    let rows = from[0]..lengths.len().min(to[0].saturating_add(1));
    let blanked = rows.flat_map(|row| (0..length(row)).map(move |column| [row, column]));
    let mut cells: Cells =
        blanked.filter(|at| (from..to).contains(at)).map(|at| (at, ' ')).collect();
    let mut size = old;
    let mut caret = [from[0].min(lengths.len()), from[1].min(old[0].max(length(from[0])))];
    // A pasted block keeps its shape, while Enter goes to the start of the next row.
    let margin = if text == "\n" { 0 } else { caret[1] };
    for character in text.chars() {
        if character == '\n' {
            caret = [caret[0] + 1, margin];
            continue;
        }
        // A typed space must move the caret on, while spaces after a pasted row are padding.
        if (character != ' ' || text == " ") && caret[1] >= length(caret[0]) {
            size = [size[0].max(caret[1] + 1), size[1].max(caret[0] + 1)];
        }
        cells.insert(caret, character);
        caret[1] += 1;
    }
    if text == "\n" && caret[0] >= lengths.len() {
        size[1] = caret[0] + 1;
    }
    check_size(size, frames.len())?;
    let mut patches = header::sizes(file, frames.len(), size);
    patches.extend(fit(file, art, size, UNCUT, &cells));
    let others = frames.iter().enumerate().filter(|&(index, _)| index != frame && size != old);
    patches.extend(others.flat_map(|(_, art)| fit(file, art, size, UNCUT, &Cells::new())));
    let mut change = Change::new(patches);
    let row = caret[0].min(size[1].max(lengths.len()) - 1);
    change.outcome.cell = Some([row, caret[1].min(size[0].max(length(row)))]);
    Ok(change)
}

/// What an empty cell holds: the transparency character, or else a space.
pub fn blank(file: &Parsed) -> char {
    file.settings.transparency.filter(|it| matches!(it, ' '..='~')).unwrap_or(' ')
}

/// Adds a frame after `frame`: a copy of it, or an empty one.
pub fn add_frame(file: &Parsed, frame: usize, copies: bool) -> Result<Change, Refusal> {
    let Parsed { source, document, settings } = file;
    let size = [settings.width, settings.height];
    check_size(size, document.frames.len() + 1)?;
    let before = document.frames.get(frame);
    let blank = blank(file).to_string();
    let row = |index: usize| match before.and_then(|art| art.rows.get(index)).filter(|_| copies) {
        Some(row) => [row, &*" ".repeat(size[0].saturating_sub(row.len()))].concat(),
        None => blank.repeat(size[0]),
    };
    let end = (document.dialect != Dialect::Simple).then(|| "end".to_owned());
    let height = before.filter(|_| copies).map_or(0, |art| art.rows.len()).max(size[1]);
    let text = Vec::from_iter((0..height).map(row).chain(end.clone())).join(source.newline());
    let newline = source.newline();
    let mut patches = header::sizes(file, document.frames.len() + 1, size);
    patches.push(match before {
        Some(art) => {
            let lacking = end.filter(|_| art.end.is_none()).map(|end| [newline, &end].concat());
            let at = extent(file, art).end;
            Patch::new(at..at, [&lacking.unwrap_or_default(), newline, &text].concat())
        }
        None => {
            let is_open = !source.text[..document.body].ends_with(['\r', '\n']);
            let lead = if is_open { newline } else { "" };
            Patch::new(document.body..document.body, [lead, &text, newline].concat())
        }
    });
    Ok(Change::new(patches).at_frame(before.map_or(0, |_| frame + 1)))
}

pub fn remove_frame(file: &Parsed, frame: usize) -> Result<Change, Refusal> {
    let (art, count) = (art(file, frame)?, file.document.frames.len());
    if count == 1 {
        return refuse("a sprite needs at least one frame");
    }
    let mut patches = header::sizes(file, count - 1, [file.settings.width, file.settings.height]);
    patches.push(Patch::new(with_line_end(file, extent(file, art)), ""));
    Ok(Change::new(patches).at_frame(frame.min(count - 2)))
}

/// Pads a frame to `size`, with `cells` typed into it. Spaces beyond that size go, but art stays
/// unless it is past `limit`.
pub fn fit(
    file: &Parsed,
    art: &Art,
    [width, height]: [usize; 2],
    limit: [usize; 2],
    cells: &Cells,
) -> Vec<Patch> {
    let source = file.source;
    let mut patches = Vec::new();
    let cell = |row, column| cells.get(&[row, column]).copied();
    let is_new = |row, column| row >= file.settings.height || column >= file.settings.width;
    let padded = |row, column| {
        cell(row, column).unwrap_or(if is_new(row, column) { blank(file) } else { ' ' })
    };
    let is_typed_in = |row| cells.range([row, 0]..[row + 1, 0]).next().is_some();
    let is_used = |&row: &usize| is_typed_in(row) || art.rows[row].contains(|it| it != ' ');
    let used_rows = (0..art.rows.len()).rfind(is_used).map_or(0, |row| row + 1);
    let kept_rows = used_rows.max(height).min(limit[1]).min(art.rows.len());
    for (index, row) in art.rows.iter().enumerate().take(kept_rows) {
        let span = source.span_of(row);
        let marked = row.trim_end_matches(' ').len();
        let typed = cells.range([index, 0]..[index + 1, 0]).next_back().map(|(at, _)| at[1]);
        // The engine measures a row in bytes.
        let (mut used, mut column, mut cut) = (0, 0, span.end);
        for (along, old) in row.char_indices() {
            let own = span.start + along..span.start + along + old.len_utf8();
            let new = cell(index, column);
            let length = if new.is_some() { 1 } else { source.saved_length(own.clone()) };
            let is_spare = along >= marked && typed.is_none_or(|last| column > last);
            if used + length > if is_spare { width } else { limit[0] } {
                cut = own.start;
                break;
            }
            patches.extend(new.map(|new| Patch::new(own, new)));
            (used, column) = (used + length, column + 1);
        }
        // A letter of several bytes leaves fewer cells than the grid shows.
        let marks = cells.range([index, column]..[index + 1, 0]).rfind(|(_, new)| **new != ' ');
        let end = marks.map_or(0, |(at, _)| at[1] + 1).max(column + width.saturating_sub(used));
        let rest = (column..end).map(|column| padded(index, column));
        patches.push(Patch::new(cut..span.end, String::from_iter(rest)));
    }
    let kept = source.span_of(art.rows[kept_rows - 1]).end;
    let added = (art.rows.len()..height)
        .flat_map(|row| source.newline().chars().chain((0..width).map(move |at| padded(row, at))));
    patches.push(Patch::new(kept..art.span(source).end, String::from_iter(added)));
    patches
}

/// How many characters of a frame, other than spaces and transparent ones, lie past a width and a height.
fn marks_beyond(file: &Parsed, art: &Art, [width, height]: [usize; 2]) -> usize {
    let in_row = |(index, row): (usize, &&str)| {
        let (start, mut used) = (file.source.span_of(row).start, 0);
        let is_lost = |&(along, mark): &(usize, char)| {
            used += file.source.saved_length(start + along..start + along + mark.len_utf8());
            mark != ' ' && mark != blank(file) && (index >= height || used > width)
        };
        row.char_indices().filter(is_lost).count()
    };
    art.rows.iter().enumerate().map(in_row).sum()
}

pub fn art<'f>(file: &'f Parsed, frame: usize) -> Result<&'f Art<'f>, Refusal> {
    file.document.frames.get(frame).ok_or(Refusal("add a frame first".into()))
}

/// A frame's rows and its `end`, without the last line end.
fn extent(file: &Parsed, art: &Art) -> Span {
    let rows = art.span(file.source);
    rows.start..art.end.map_or(rows.end, |end| file.source.span_of(end).end)
}

/// Whole lines with one line end: the one after them, or at the file's end the one before.
fn with_line_end(file: &Parsed, lines: Span) -> Span {
    let text = &file.source.text;
    if lines.end < text.len() {
        return lines.start..line::after(text, &text[lines]);
    }
    let before = &text[..lines.start];
    before.len().saturating_sub(if before.ends_with("\r\n") { 2 } else { 1 })..lines.end
}
