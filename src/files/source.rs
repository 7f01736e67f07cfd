//! A text file: its decoded text, and the bytes that it was saved as.

use crate::model::{Location, Patch, Span};
use std::cell::OnceCell;
use std::rc::Rc;

const REPLACEMENT_BYTES: usize = char::REPLACEMENT_CHARACTER.len_utf8();

/// How a file was saved, as its byte-order mark tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// No mark. Bytes that are not UTF-8 decode to U+FFFD.
    Utf8,
    /// UTF-8 behind a mark.
    Utf8Bom,
    /// Little-endian UTF-16, which Notepad calls Unicode.
    Utf16Le,
    /// Big-endian UTF-16.
    Utf16Be,
}

/// A text file.
#[derive(Debug)]
pub struct Source {
    /// Its path.
    pub path: Rc<str>,
    /// Its text, without a byte-order mark. Every [`Span`] counts bytes of this.
    pub text: String,
    bytes: Vec<u8>,
    line_starts: OnceCell<Vec<usize>>,
    /// For each U+FFFD that stands for bad UTF-8: where it ends in the text and in the bytes.
    undecoded: OnceCell<Vec<(usize, usize)>>,
}

impl Encoding {
    pub(crate) fn of(bytes: &[u8]) -> Self {
        [Self::Utf8Bom, Self::Utf16Le, Self::Utf16Be]
            .into_iter()
            .find(|encoding| bytes.starts_with(encoding.mark()))
            .unwrap_or(Self::Utf8)
    }

    /// Whether it is either kind of UTF-16.
    pub fn is_utf16(self) -> bool {
        matches!(self, Self::Utf16Le | Self::Utf16Be)
    }

    fn mark(self) -> &'static [u8] {
        match self {
            Self::Utf8 => b"",
            Self::Utf8Bom => b"\xEF\xBB\xBF",
            Self::Utf16Le => b"\xFF\xFE",
            Self::Utf16Be => b"\xFE\xFF",
        }
    }

    fn write(self, text: &str, out: &mut Vec<u8>) {
        match self {
            Self::Utf8 | Self::Utf8Bom => out.extend(text.as_bytes()),
            Self::Utf16Le => out.extend(text.encode_utf16().flat_map(u16::to_le_bytes)),
            Self::Utf16Be => out.extend(text.encode_utf16().flat_map(u16::to_be_bytes)),
        }
    }
}

impl Source {
    pub(crate) fn new(path: Rc<str>, text: String, bytes: Vec<u8>) -> Self {
        Self { path, text, bytes, line_starts: OnceCell::new(), undecoded: OnceCell::new() }
    }

    /// The file as it was saved.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// How it was saved.
    pub fn encoding(&self) -> Encoding {
        Encoding::of(&self.bytes)
    }

    /// A span of this file.
    pub(crate) fn locate(&self, span: Span) -> Option<Location> {
        Some(Location { path: self.path.clone(), span })
    }

    /// The span of `part`, which must be a slice of this file's text.
    pub(crate) fn span_of(&self, part: &str) -> Span {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        start..start + part.len()
    }

    /// The line ending that the file uses first, for text added to it.
    pub(crate) fn newline(&self) -> &'static str {
        match self.text.find(['\r', '\n']).map(|at| &self.text[at..]) {
            Some(rest) if rest.starts_with("\r\n") => "\r\n",
            Some(rest) if rest.starts_with('\r') => "\r",
            _ => "\n",
        }
    }

    /// Whether it has several lines and stops within one, as most files do whose end was lost.
    pub(crate) fn may_be_cut_short(&self) -> bool {
        self.line_starts().len() > 1 && !self.text.ends_with('\n')
    }

    /// Where each line starts. LF, CRLF and a lone CR each end one.
    pub(crate) fn line_starts(&self) -> &[usize] {
        self.line_starts.get_or_init(|| {
            let text = self.text.as_bytes();
            let marks = memchr::memchr2_iter(b'\n', b'\r', text);
            let ends = marks.filter(|&at| text[at] == b'\n' || text.get(at + 1) != Some(&b'\n'));
            [0].into_iter().chain(ends.map(|at| at + 1)).collect()
        })
    }

    /// The line of an offset, from 1.
    pub fn line(&self, offset: usize) -> usize {
        self.line_starts().partition_point(|&start| start <= offset)
    }

    /// The line and column of an offset, both from 1. Columns count characters.
    pub fn position(&self, offset: usize) -> (usize, usize) {
        let offset = self.text.floor_char_boundary(offset);
        let line = self.line(offset);
        (line, self.text[self.line_starts()[line - 1]..offset].chars().count() + 1)
    }

    /// How many bytes a span takes on disk, or for UTF-16 would take once saved as UTF-8.
    pub(crate) fn saved_length(&self, span: Span) -> usize {
        self.utf8_offset(span.end) - self.utf8_offset(span.start)
    }

    /// The first character that stands for bytes which did not decode.
    pub(crate) fn first_undecoded(&self) -> Option<Span> {
        self.undecoded().first().map(|&(end, _)| end - REPLACEMENT_BYTES..end)
    }

    /// Whether every byte that did not decode is kept when `patches` are applied.
    pub(crate) fn survives(&self, patches: &[Patch]) -> bool {
        if self.encoding().is_utf16() {
            return !self.text.contains(char::REPLACEMENT_CHARACTER);
        }
        let undecoded = self.undecoded();
        let before = |offset| undecoded.partition_point(|&(end, _)| end <= offset);
        patches.iter().all(|patch| before(patch.span.start) == before(patch.span.end))
    }

    /// The file with `patches` applied to its text and to its bytes, as by [`Self::patched`].
    ///
    /// Gives nothing if the two would disagree: bytes that did not decode can come to form a
    /// character or a byte-order mark, once what stood between or before them has gone.
    pub(crate) fn with_patches(&self, patches: &[Patch], plain_utf8: bool) -> Option<Self> {
        let (mut text, mut start) = (String::with_capacity(self.text.len()), 0);
        for patch in patches {
            text.extend([&self.text[start..patch.span.start], &patch.text]);
            start = patch.span.end;
        }
        text.push_str(&self.text[start..]);
        let bytes = self.patched(patches, plain_utf8);
        let encoding = if plain_utf8 { Encoding::Utf8 } else { self.encoding() };
        let agrees = Encoding::of(&bytes) == encoding
            && (encoding.is_utf16()
                || String::from_utf8_lossy(&bytes[encoding.mark().len()..]) == text);
        agrees.then(|| Self::new(self.path.clone(), text, bytes))
    }

    /// The file's bytes with `patches` applied. They must be in order and must not overlap.
    /// All other bytes are kept, unless `plain_utf8` asks for UTF-8 without a mark.
    pub(crate) fn patched(&self, patches: &[Patch], plain_utf8: bool) -> Vec<u8> {
        let from = self.encoding();
        let to = if plain_utf8 { Encoding::Utf8 } else { from };
        let body = &self.bytes[from.mark().len()..];
        let mut out = to.mark().to_vec();
        // Where the text at `start` lies in a UTF-16 body.
        let (mut start, mut wide) = (0, 0);
        let width = |span: Span| 2 * self.text[span].encode_utf16().count();
        let end = Patch::new(self.text.len()..self.text.len(), "");
        for patch in patches.iter().chain([&end]) {
            let kept = start..patch.span.start;
            if !from.is_utf16() {
                out.extend(&body[self.utf8_offset(kept.start)..self.utf8_offset(kept.end)]);
            } else if plain_utf8 {
                to.write(&self.text[kept], &mut out);
            } else {
                let next = wide + width(kept);
                out.extend(&body[wide.min(body.len())..next.min(body.len())]);
                wide = next + width(patch.span.clone());
            }
            to.write(&patch.text, &mut out);
            start = patch.span.end;
        }
        out
    }

    fn utf8_offset(&self, offset: usize) -> usize {
        let undecoded = self.undecoded();
        match undecoded[..undecoded.partition_point(|&(end, _)| end <= offset)].last() {
            Some((in_text, in_bytes)) => offset - in_text + in_bytes,
            None => offset,
        }
    }

    fn undecoded(&self) -> &[(usize, usize)] {
        self.undecoded.get_or_init(|| {
            let encoding = self.encoding();
            let body = if encoding.is_utf16() { &[] } else { &self.bytes[encoding.mark().len()..] };
            if str::from_utf8(body).is_ok() {
                return Vec::new();
            }
            let mut ends = (0, 0);
            let bad = body.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty());
            bad.map(|chunk| {
                ends.0 += chunk.valid().len() + REPLACEMENT_BYTES;
                ends.1 += chunk.valid().len() + chunk.invalid().len();
                ends
            })
            .collect()
        })
    }
}
