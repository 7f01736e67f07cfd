//! Stands in for the page and the command line: supplies files from memory or from disk.

use serde_json::Value;
use spritescope::fix::{self, Outcome, Reach, Request};
use spritescope::report::{CheckOptions, Report, Style};
use spritescope::{
    Access, Catalogue, Coverage, Facing, Files, Need, NeedKind, Options, ReviewOptions, Sprite,
};
use std::collections::HashMap;
use std::fs;

mod desk;

pub use desk::Desk;

/// A sprite, read to the end, with the files it came from.
pub struct Opened {
    pub sprite: Sprite,
    pub files: Files,
}

impl Opened {
    /// What `inspect` prints. Every number is a float, so compare with `2.0` or [`numbers`].
    pub fn json(&self) -> Value {
        self.json_facing(2)
    }

    pub fn json_facing(&self, digit: u8) -> Value {
        let facing = Facing::from_digit(digit).unwrap();
        serde_json::to_value(spritescope::inspect(&self.sprite, &self.files, facing)).unwrap()
    }

    /// One animation of [`Self::json`].
    pub fn animation(&self, name: &str) -> Value {
        let index = self.sprite.find(name).unwrap_or_else(|| panic!("no animation {name:?}"));
        self.json()["animations"][index].take()
    }

    /// What `check --verbose` prints of its problems.
    pub fn report(&mut self, style: Style) -> String {
        self.files.follow_references();
        let mut catalogue = Catalogue::new(&mut self.files);
        catalogue.record(&self.sprite, &mut self.files);
        let named =
            ReviewOptions { named: vec![self.sprite.path.to_string()], ..Default::default() };
        let mut report = Report::new(CheckOptions { style, verbose: true, ..Default::default() });
        let findings = report.add(catalogue.review(&mut self.files, &named));
        findings.iter().map(|it| report.print(it, &self.files)).collect()
    }

    /// Each diagnostic's code and line.
    pub fn problems(&self) -> Vec<(&'static str, usize)> {
        let line = |path, offset| self.files.source(path).map_or(1, |source| source.line(offset));
        let diagnostics = self.sprite.diagnostics.iter();
        diagnostics.map(|each| (each.code, line(&each.path, each.span.start))).collect()
    }
}

/// The numbers of a JSON array.
pub fn numbers(array: &Value) -> Vec<f64> {
    array.as_array().unwrap().iter().map(|number| number.as_f64().unwrap()).collect()
}

/// Enough of a PNG to tell its size.
pub fn png(width: u32, height: u32) -> Vec<u8> {
    let start = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR";
    [start, &width.to_be_bytes()[..], &height.to_be_bytes(), &[8, 6, 0, 0, 0]].concat()
}

/// Text as Notepad saves "Unicode".
pub fn utf16(text: &str) -> Vec<u8> {
    [0xFEFF].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}

/// The path of something in the corpus, or `None`, with a line saying so, if there is none.
pub fn corpus(path: &str) -> Option<String> {
    let test = std::thread::current();
    assert!(
        test.name().is_none_or(|name| name.contains("corpus")),
        "put \"corpus\" in this test's name or module, or `npm run test:full` will not find it"
    );
    let folder = std::env::var("SPRITESCOPE_CORPUS").ok();
    if folder.is_none() {
        // Written past the harness's capture, so that a passing run shows it.
        let line = format!("skipped: corpus test of {path}, as SPRITESCOPE_CORPUS is not set\n");
        std::io::Write::write_all(&mut std::io::stderr(), line.as_bytes()).unwrap();
    }
    Some(format!("{}/{path}", folder?.replace('\\', "/").trim_end_matches('/')))
}

/// Reads the first of `files`, as if all had been dropped on the page.
pub fn dropped(files: &[(&str, &[u8])]) -> Opened {
    in_memory(Access::Given, files, &Options::default())
}

/// Reads the first of `files`. On the web, the others are found only by asking for them.
pub fn in_memory(access: Access, contents: &[(&str, &[u8])], options: &Options) -> Opened {
    let mut files = Files::new(access);
    if access == Access::Given {
        contents.iter().for_each(|(path, _)| files.add(path));
    }
    let by_path: HashMap<_, _> = contents.iter().copied().collect();
    settle(files, contents[0].0, options, |path| by_path.get(path).map(|bytes| bytes.to_vec()))
}

/// The same as [`dropped`], with the file's references followed.
pub fn followed(contents: &[(&str, &[u8])]) -> Opened {
    let mut files = Files::new(Access::Given);
    files.follow_references();
    contents.iter().for_each(|(path, _)| files.add(path));
    let read = |path: &str| Some(contents.iter().find(|it| it.0 == path)?.1.to_vec());
    settle(files, contents[0].0, &Options::default(), read)
}

/// Reads a sprite from disk, as the command line does.
pub fn on_disk(path: &str) -> Opened {
    on_disk_with(path, &Options::default())
}

pub fn on_disk_with(path: &str, options: &Options) -> Opened {
    settle(Files::new(Access::Disk), path, options, |path| fs::read(path).ok())
}

/// The first of `files` after every fix that is offered, as if each had been confirmed in turn.
pub fn fixed(files: &[(&str, &[u8])]) -> Vec<u8> {
    let (path, mut bytes) = (files[0].0, files[0].1.to_vec());
    for _ in 0..20 {
        let opened = dropped(&[&[(path, &bytes[..])], &files[1..]].concat());
        let own = opened.sprite.diagnostics.iter().filter(|each| &*each.path == path);
        let fixes = own.filter_map(|each| each.fix.as_ref());
        match fix::apply_fixes(opened.files.source(path).unwrap(), fixes) {
            None => return bytes,
            Some((next, _)) => bytes = next.bytes().to_vec(),
        }
    }
    panic!("the fixes of {path} never settle");
}

/// What `check --fix` or `--fix-all` makes of the sprite at `path`. `read` supplies what `files` lacks.
pub fn fix(
    files: &mut Files,
    path: &str,
    reach: Reach,
    read: impl Fn(&str) -> Option<Vec<u8>>,
) -> Outcome {
    loop {
        match fix::fix(files, path, &Options::default(), &Request { reach, wants: &|_| true }) {
            Ok(outcome) => return outcome,
            Err(needs) => supply(files, needs, &read),
        }
    }
}

/// The first of `contents` after `check --fix` or `--fix-all`.
pub fn fixed_by(reach: Reach, contents: &[(&str, &[u8])]) -> Vec<u8> {
    let (path, bytes) = contents[0];
    let read = |wanted: &str| Some(contents.iter().find(|it| it.0 == wanted)?.1.to_vec());
    let outcome = fix(&mut dropped(contents).files, path, reach, read);
    let own = outcome.files.iter().find(|file| &*file.after.path == path);
    own.map_or(bytes, |file| file.after.bytes()).to_vec()
}

/// Gives the core a text file, decoded as the page and the command line decode it.
pub fn set_text(files: &mut Files, path: &str, bytes: Vec<u8>) {
    let text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
    files.set_text(path, text, bytes);
}

/// Reads a sprite to the end, from `files` and from what `read` supplies.
pub fn settle(
    mut files: Files,
    path: &str,
    options: &Options,
    read: impl Fn(&str) -> Option<Vec<u8>>,
) -> Opened {
    loop {
        let mut sprite = spritescope::read(&mut files, path, options);
        if options.prove_fixes {
            sprite = fix::prove(&mut files, sprite, options);
        }
        let needs = sprite.needs(Coverage::Everything(Facing::SOUTH));
        if needs.is_empty() {
            return Opened { sprite, files };
        }
        supply(&mut files, needs, &read);
    }
}

fn supply(files: &mut Files, needs: Vec<Need>, read: impl Fn(&str) -> Option<Vec<u8>>) {
    for need in needs {
        match (need.kind, read(&need.path)) {
            (NeedKind::Listing, _) => list(files, &need.path),
            (NeedKind::Script, _) => unreachable!("this build runs scripts itself"),
            (_, None) => files.set_missing(&need.path),
            (NeedKind::Header, Some(bytes)) => files.set_header(&need.path, &bytes),
            (NeedKind::Text, Some(bytes)) => set_text(files, &need.path, bytes),
        }
    }
}

fn list(files: &mut Files, folder: &str) {
    let (mut names, mut folders) = (Vec::new(), Vec::new());
    let entries = fs::read_dir(if folder.is_empty() { "." } else { folder });
    for entry in entries.into_iter().flatten().flatten() {
        let kind = if entry.path().is_dir() { &mut folders } else { &mut names };
        kind.push(entry.file_name().to_string_lossy().into_owned());
    }
    files.set_listing(folder, &names, folders);
}
