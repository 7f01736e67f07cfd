//! The frames, their rows and their cells.

use super::super::document::{Art, Dialect};
use super::super::line;
use super::{Parsed, check_size, header};
use crate::edit::{Change, Refusal, refuse};
use crate::model::{Patch, Span};
use std::collections::BTreeMap;

/// Characters to put in a frame, by row and column.
type Cells = BTreeMap<[usize; 2], char>;

pub fn resize(file: &Parsed, size: [usize; 2]) -> Result<Change, Refusal> {
    let frames = &file.document.frames;
    check_size(size, frames.len())?;
    let mut patches = header::sizes(file, frames.len().max(1), size);
    patches.extend(frames.iter().flat_map(|art| fit(file, art, size, &Cells::new())));
    Ok(Change::new(patches))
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
        return refuse("the engine draws only the letters, digits and signs of ASCII");
    }
    let old = [file.settings.width, file.settings.height];
    let rows = from[0]..old[1].min(to[0].saturating_add(1));
    let blanked = rows.flat_map(|row| (0..old[0]).map(move |column| [row, column]));
    let mut cells: Cells =
        blanked.filter(|at| (from..to).contains(at)).map(|at| (at, ' ')).collect();
    let (mut size, mut caret) = (old, [from[0].min(old[1]), from[1].min(old[0])]);
    // A pasted block keeps its shape, while Enter goes to the start of the next row.
    let margin = if text == "\n" { 0 } else { caret[1] };
    for character in text.chars() {
        if character == '\n' {
            caret = [caret[0] + 1, margin];
            continue;
        }
        if character != ' ' {
            size = [size[0].max(caret[1] + 1), size[1].max(caret[0] + 1)];
        }
        cells.insert(caret, character);
        caret[1] += 1;
    }
    if text == "\n" {
        size[1] = size[1].max(caret[0] + 1);
    }
    check_size(size, frames.len())?;
    let mut patches = header::sizes(file, frames.len(), size);
    patches.extend(fit(file, art, size, &cells));
    let others = frames.iter().enumerate().filter(|&(index, _)| index != frame && size != old);
    patches.extend(others.flat_map(|(_, art)| fit(file, art, size, &Cells::new())));
    let mut change = Change::new(patches);
    change.outcome.cell = Some([caret[0].min(size[1] - 1), caret[1].min(size[0])]);
    Ok(change)
}

/// Adds a frame after `frame`: a copy of it, or an empty one.
pub fn add_frame(file: &Parsed, frame: usize, copies: bool) -> Result<Change, Refusal> {
    let Parsed { source, document, settings } = file;
    let size = [settings.width, settings.height];
    check_size(size, document.frames.len() + 1)?;
    let before = document.frames.get(frame);
    let blank = settings.transparency.filter(char::is_ascii).unwrap_or(' ').to_string();
    let row = |index: usize| match before.and_then(|art| art.rows.get(index)).filter(|_| copies) {
        Some(row) => [row, &*" ".repeat(size[0].saturating_sub(row.len()))].concat(),
        None => blank.repeat(size[0]),
    };
    let end = (document.dialect != Dialect::Simple).then(|| "end".to_owned());
    let text = Vec::from_iter((0..size[1]).map(row).chain(end.clone())).join(source.newline());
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

/// Brings a frame to `size`, with `cells` typed into it.
pub fn fit(file: &Parsed, art: &Art, [width, height]: [usize; 2], cells: &Cells) -> Vec<Patch> {
    let source = file.source;
    let mut patches = Vec::new();
    let cell = |row, column| cells.get(&[row, column]).copied();
    for (index, row) in art.rows.iter().enumerate().take(height) {
        let span = source.span_of(row);
        // The engine measures a row in bytes.
        let (mut used, mut column, mut cut) = (0, 0, span.end);
        for (along, old) in row.char_indices() {
            let own = span.start + along..span.start + along + old.len_utf8();
            let new = cell(index, column);
            let length = if new.is_some() { 1 } else { source.saved_length(own.clone()) };
            if used + length > width {
                cut = own.start;
                break;
            }
            patches.extend(new.map(|new| Patch::new(own, new)));
            (used, column) = (used + length, column + 1);
        }
        let rest = (column..column + width - used).map(|column| cell(index, column).unwrap_or(' '));
        patches.push(Patch::new(cut..span.end, String::from_iter(rest)));
    }
    let kept = source.span_of(art.rows[art.rows.len().min(height) - 1]).end;
    let added = (art.rows.len()..height).flat_map(|row| {
        source.newline().chars().chain((0..width).map(move |at| cell(row, at).unwrap_or(' ')))
    });
    patches.push(Patch::new(kept..art.span(source).end, String::from_iter(added)));
    patches
}

fn art<'f>(file: &'f Parsed, frame: usize) -> Result<&'f Art<'f>, Refusal> {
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
