//! All that surrounds the art, written afresh in one dialect.

use super::super::document::Dialect;
use super::super::line;
use super::super::settings::Settings;
use super::{Parsed, art, check_size};
use crate::change::{Change, Refusal, refuse};
use crate::model::Patch;

/// The lines before the art, between its frames and after it.
struct Surround {
    head: Vec<String>,
    between: Vec<&'static str>,
    tail: Vec<&'static str>,
}

impl Surround {
    fn new(dialect: Dialect, frames: usize, settings: &Settings, remarks: &[&str]) -> Self {
        let Settings { width, height, slowdown, colour, transparency } = settings;
        if dialect == Dialect::Simple {
            let numbers = [&frames, width, height, slowdown].map(usize::to_string);
            let head = numbers.into_iter().chain([colour.name.into()]).collect();
            return Self { head, between: Vec::new(), tail: Vec::new() };
        }
        let mut head = vec!["<HEADER>".to_owned()];
        head.extend(remarks.iter().map(|&remark| remark.into()));
        head.extend([
            format!("frames {frames}"),
            format!("width {width}"),
            format!("height {height}"),
            format!("color {}", colour.name),
            format!("slowdown {slowdown}"),
        ]);
        head.extend(transparency.map(|character| format!("transparency {character}")));
        head.extend(["</HEADER>".into(), "<BODY>".into()]);
        let tail = vec!["end", "</BODY>", "<FOOTER>", "version 1", "</FOOTER>"];
        Self { head, between: vec!["end"], tail }
    }
}

/// Rewrites the header, the frames' ends and the footer. The rows stay, padded, and the header
/// grows to hold them all.
pub fn convert(file: &Parsed, to: Dialect) -> Result<Change, Refusal> {
    let Parsed { source, document, settings } = file;
    if document.frames.is_empty() {
        return refuse("add a frame first");
    }
    let size @ [width, height] = art::full_size(file);
    check_size(size, document.frames.len())?;
    let settings = &Settings { width, height, ..*settings };
    let is_simple = to == Dialect::Simple;
    let loose = document.strays.iter().chain(&document.unknown).copied();
    let loose = loose.chain(line::lines(document.unread)).filter(|text| !line::is_blank(text));
    let loose = loose.filter(|text| !line::reads(text, "end"));
    // A tagged header passes over comments, so those can stay.
    let (remarks, dropped): (Vec<_>, Vec<_>) =
        loose.partition(|it| !is_simple && line::is_comment(it));
    let Surround { head, between, tail } =
        Surround::new(to, document.frames.len(), settings, &remarks);
    let newline = source.newline();
    let gap = |lines: &[&str]| [&[""], lines, &[""]].concat().join(newline);
    let (mut patches, mut end) = (Vec::new(), 0);
    for (index, frame) in document.frames.iter().enumerate() {
        for (place, row) in frame.rows.iter().enumerate().take(settings.height) {
            let text = match (index, place) {
                (0, 0) => head.join(newline) + newline,
                (_, 0) => gap(&between),
                _ => newline.into(),
            };
            let span = source.span_of(row);
            patches.push(Patch::new(end..span.start, text));
            end = span.end;
        }
        end = frame.span(source).end;
        patches.extend(art::fit(file, frame, size, art::UNCUT, &Default::default()));
    }
    patches.push(Patch::new(end..source.text.len(), gap(&tail)));
    let mut lost = Vec::new();
    lost.extend(settings.transparency.filter(|_| is_simple).map(|_| "the transparency"));
    lost.extend(dropped.first().map(|_| "comments and other loose lines"));
    let mut change = Change::new(patches);
    change.outcome.loss = (!lost.is_empty())
        .then(|| format!("the {} format cannot store {}", to.name(), lost.join(" or ")));
    Ok(change)
}

/// A whole file, from the rows of its frames.
pub fn text(
    dialect: Dialect,
    settings: &Settings,
    frames: &[Vec<String>],
    newline: &str,
) -> String {
    let Surround { head, between, tail } = Surround::new(dialect, frames.len(), settings, &[]);
    let mut lines = Vec::from_iter(head.iter().map(String::as_str));
    for (index, rows) in frames.iter().enumerate() {
        lines.extend(between.iter().filter(|_| index > 0));
        lines.extend(rows.iter().map(String::as_str));
    }
    lines.extend(tail);
    lines.join(newline) + newline
}
