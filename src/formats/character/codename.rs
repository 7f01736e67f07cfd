//! Codename Engine's `data/characters/NAME.xml`.

use super::checks;
use super::definition::{Character, Engine, Entry, FPS, Written, pair_text};
use crate::files::{Source, path};
use crate::formats::atlas::{AtlasReader, number};
use crate::formats::reader::Reader;
use crate::model::{Diagnostic, Fix, Span, codes, limits};
use crate::syntax::decimal;
use crate::syntax::encoding;
use crate::syntax::xml::{Attribute, Document, Element};
use crate::wording::{did_you_mean, quoted};

const ROOT_ATTRIBUTES: &[&str] = &[
    "sprite",
    "x",
    "y",
    "scale",
    "antialiasing",
    "flipX",
    "isPlayer",
    "isGF",
    "holdTime",
    "interval",
    "camx",
    "camy",
    "icon",
    "color",
    "gameOverChar",
    "swfMode",
    "applyStageMatrix",
];
pub const ANIM_ATTRIBUTES: &[&str] =
    &["name", "anim", "x", "y", "fps", "loop", "indices", "label", "type", "forced"];

pub fn recognises(source: &Source) -> bool {
    if !source.text.trim_start().starts_with('<') || super::is_prop(&source.path) {
        return false;
    }
    Document::starts_with(source, "character")
        && Document::peek(source).root().is_some_and(|root| {
            let has_own =
                ["sprite", "isPlayer", "holdTime"].map(|name| root.attribute(name).is_some());
            has_own.contains(&true) || root.children().any(|child| child.name() == "anim")
        })
}

pub fn parse(reader: &mut Reader, source: &Source) -> Option<Character> {
    let document = Document::read(reader, source)?;
    let reading = &mut AtlasReader::new(reader, source);
    encoding::check(reading.reader, source, document.declared_utf16(source));
    let root = document.root()?;
    let (mut tag, list) = (Tag::new(reading, root, ROOT_ATTRIBUTES), root.span());
    let unstated = || Written { text: path::stem(&source.path).into(), span: list.clone() };
    let mut character = Character {
        sheets: vec![tag.text("sprite").unwrap_or_else(unstated)],
        shift: tag.pair(["x", "y"]),
        scale: tag.number("scale").unwrap_or(1.0),
        smooth: tag.flag("antialiasing").unwrap_or(true),
        flip: tag.flag("flipX").unwrap_or(false),
        is_player: tag.flag("isPlayer").or(Some(false)),
        plays_clips: tag.flag("swfMode").unwrap_or(false),
        applies_stage_matrix: tag.flag("applyStageMatrix").unwrap_or(true),
        sing_steps: tag.number("holdTime").unwrap_or(4.0),
        dance_every: tag.number("interval"),
        is_damaged: document.is_broken,
        list,
        ..Character::new(Engine::Codename)
    };
    let camera = Some(tag.pair(["camx", "camy"])).filter(|&camera| camera != [0.0; 2]);
    character.state("Camera", camera.map(pair_text));
    character.state("Icon", tag.text("icon").map(|icon| icon.text));
    let anims = root.children().filter(|child| child.name() == "anim");
    // Ranges make a short file ask for many frames.
    let mut room = limits::FRAMES + 1;
    for element in anims.take(limits::ANIMATIONS + 1) {
        if let Some(entry) = Tag::new(reading, element, ANIM_ATTRIBUTES).entry(room) {
            room -= entry.indices.len();
            character.entries.push(entry);
        }
    }
    Some(character)
}

/// An element, whose attributes are read as Codename reads them.
pub struct Tag<'t, 'a, 'r> {
    reading: &'t mut AtlasReader<'a, 'r>,
    element: Element<'t>,
}

impl<'t, 'a, 'r> Tag<'t, 'a, 'r> {
    /// Warns of attributes that look like slips for `known` ones. Scripts read any others.
    pub fn new(
        reading: &'t mut AtlasReader<'a, 'r>,
        element: Element<'t>,
        known: &[&'static str],
    ) -> Self {
        let absent = || known.iter().copied().filter(|name| element.attribute(name).is_none());
        for Attribute { name, .. } in element.attributes().iter().take(100) {
            let recased = absent().find(|known| known.eq_ignore_ascii_case(name));
            let near = || did_you_mean(name, absent().filter(|known| known.len() > 1));
            let Some(meant) = recased.or_else(near).filter(|_| !known.contains(name)) else {
                continue;
            };
            let span = reading.source.span_of(name);
            reading.lint(|| {
                let message = format!("{} ignores {}", Engine::Codename.release(), quoted(name));
                let rename = |meant| Fix::replace(["Write ", meant].concat(), span.clone(), meant);
                Diagnostic::warning(codes::CHARACTER_UNKNOWN_FIELD, span.clone(), message)
                    .help(format!("did you mean {meant}?"))
                    .fix(|| recased.map(rename))
            });
        }
        Self { reading, element }
    }

    pub fn reader(&self) -> &Reader<'r> {
        self.reading.reader
    }

    /// Its opening tag.
    pub fn span(&self) -> Span {
        self.element.span()
    }

    pub fn entry(&mut self, most_indices: usize) -> Option<Entry> {
        let Some(name) = self.text("name") else {
            if !self.element.is_damaged() {
                self.reading.report(checks::unnamed(self.element.span(), "name"));
            }
            return None;
        };
        let indices = self.text("indices").unwrap_or_default();
        Some(Entry {
            span: self.element.span(),
            name,
            prefix: self.text("anim"),
            indices: self.ranges(&indices, most_indices),
            indices_span: indices.span,
            fps: self.number("fps").filter(|&fps| fps > 0.0).unwrap_or(FPS),
            looping: self.flag("loop").unwrap_or(false),
            offset: self.pair(["x", "y"]),
            offset_spans: ["x", "y"].map(|name| Some(self.text(name)?.span)),
            is_label: self.flag("label").unwrap_or(false),
            ..Entry::default()
        })
    }

    pub fn text(&self, name: &str) -> Option<Written> {
        let attribute = self.element.attribute(name)?;
        let span = self.reading.source.span_of(attribute.raw);
        Some(Written { text: attribute.value().into(), span })
    }

    pub fn number(&mut self, name: &str) -> Option<f64> {
        let written = self.text(name)?;
        let read = number::float(&written.text);
        match read {
            Some((_, rest)) if rest.trim_ascii().is_empty() => {}
            Some((number, rest)) if rest.starts_with(',') => {
                self.reading.lint(|| decimal::warning(written.span, &written.text, number));
            }
            _ => self.wrong(name, &written, "a number", None),
        }
        read.map(|(number, _)| number)
    }

    pub fn pair(&mut self, names: [&str; 2]) -> [f64; 2] {
        names.map(|name| self.number(name).unwrap_or(0.0))
    }

    /// Only the exact text `true` counts.
    pub fn flag(&mut self, name: &str) -> Option<bool> {
        let written = self.text(name)?;
        let meant = written.text.trim().to_ascii_lowercase();
        if written.text != "true" && meant != "false" {
            let corrected = (meant == "true").then_some("true");
            self.wrong(name, &written, "true or false, in small letters", corrected);
        }
        Some(written.text == "true")
    }

    /// Reads `0,2..5,9..7`, in which both ends of a range count.
    fn ranges(&mut self, written: &Written, most: usize) -> Vec<i32> {
        let mut indices = Vec::new();
        for part in written.text.split(',').filter(|part| !part.trim().is_empty()) {
            let (from, to) = part.split_once("..").unwrap_or((part, part));
            let ends = number::integer(from).zip(number::integer(to));
            if ends.is_none_or(|((_, a), (_, b))| !a.trim().is_empty() || !b.trim().is_empty()) {
                self.wrong("indices", written, "numbers and ranges, such as 0,2..5", None);
            }
            if let Some(((from, _), (to, _))) = ends {
                let falling = (to..=from).rev().filter(|_| to < from);
                indices.extend((from..=to).chain(falling).take(most - indices.len()));
            }
        }
        indices
    }

    fn wrong(&mut self, name: &str, written: &Written, wanted: &str, corrected: Option<&str>) {
        self.reading.lint(|| {
            let message = format!("{name} should be {wanted}, so the game reads it wrongly");
            let write = |corrected| {
                Fix::replace(["Write ", corrected].concat(), written.span.clone(), corrected)
            };
            Diagnostic::warning(codes::CHARACTER_WRONG_TYPE, written.span.clone(), message)
                .help(["write ", wanted].concat())
                .fix(|| corrected.map(write))
        });
    }
}
