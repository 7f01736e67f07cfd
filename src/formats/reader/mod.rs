//! What a format's code is given: the other files, and somewhere to put diagnostics.

mod advice;

#[cfg(feature = "all-formats")]
pub use advice::misspelling_of;

use super::Options;
use super::report::Report;
use crate::files::{Files, Home, Layout, Lookup, Match, Source, Text, Unlisted, path};
use crate::model::{
    Diagnostic, Image, ImageState, Location, Need, NeedKind, Span, Sprite, codes, limits,
};
use crate::sorting::Sorting;
use crate::syntax::Sink;
use crate::wording::{message, quoted};
use foldhash::HashSet;
use std::rc::Rc;

/// One reading of one sprite.
///
/// Whatever the host has yet to supply is noted as a need and treated as absent. The sprite
/// is then read again, so a format's code carries on as if that were final.
pub struct Reader<'a> {
    /// The definition's path.
    pub path: Rc<str>,
    pub options: &'a Options,
    files: &'a mut Files,
    report: Report,
    /// Collects the files used and needed.
    sprite: Sprite,
    image_paths: HashSet<Rc<str>>,
    need_count: usize,
}

/// An image that was looked for. If there is none, its state is `Missing`.
#[derive(Clone, Debug)]
pub struct Sought {
    pub image: Image,
    /// The path that was asked for.
    pub wanted: Rc<str>,
    pub how: Match,
}

impl Sought {
    pub fn is_missing(&self) -> bool {
        self.image.state() == ImageState::Missing
    }
}

impl Sink for Reader<'_> {
    fn add(&mut self, diagnostic: Diagnostic) {
        self.report(diagnostic);
    }
}

impl<'a> Reader<'a> {
    pub fn new(files: &'a mut Files, path: &str, options: &'a Options) -> Self {
        Self {
            path: path.into(),
            options,
            files,
            report: Report::default(),
            sprite: Sprite::default(),
            image_paths: HashSet::default(),
            need_count: 0,
        }
    }

    pub fn files(&self) -> &Files {
        self.files
    }

    /// What has been found of its references to the rest of its mod.
    #[cfg(feature = "editor")]
    pub fn links(&mut self) -> &mut crate::model::Links {
        &mut self.sprite.links
    }

    /// Records an error.
    pub fn report(&mut self, mut diagnostic: Diagnostic) {
        if diagnostic.path.is_empty() {
            diagnostic.path = self.path.clone();
        }
        self.report.add(diagnostic);
    }

    /// Whether a problem with this code has been recorded.
    pub fn has_reported(&self, code: &str) -> bool {
        self.report.has(code)
    }

    /// Records a warning or a note. The player build leaves these out, text and all.
    #[inline(always)]
    pub fn lint(&mut self, diagnostic: impl FnOnce() -> Diagnostic) {
        if cfg!(feature = "editor") {
            self.report(diagnostic());
        }
    }

    /// Records a warning or a note, if `check` finds one. The player build never calls it.
    #[inline(always)]
    pub fn lint_if(&mut self, check: impl FnOnce() -> Option<Diagnostic>) {
        if let Some(diagnostic) = cfg!(feature = "editor").then(check).flatten() {
            self.report(diagnostic);
        }
    }

    /// Gives the diagnostics of some work to the caller, to alter, report or drop.
    #[cfg(feature = "editor")]
    pub fn collect<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> (T, Vec<Diagnostic>) {
        let earlier = std::mem::take(&mut self.report);
        let result = work(self);
        (result, std::mem::replace(&mut self.report, earlier).finish(&self.path))
    }

    /// How often something has been wanted that the host has yet to supply. If this grows
    /// during a search, the search is not final.
    pub fn need_count(&self) -> usize {
        self.need_count
    }

    /// Whether the host has anything to supply, so that this reading is not the last.
    #[cfg(feature = "editor")]
    pub fn is_waiting(&self) -> bool {
        !self.sprite.required.is_empty()
    }

    #[cfg(feature = "editor")]
    pub fn scripts(&mut self) -> &mut crate::files::Scripts {
        self.files.scripts()
    }

    /// Asks the host for the pending run of a script.
    #[cfg(feature = "editor")]
    pub fn require_script(&mut self, path: &Rc<str>) {
        self.require(NeedKind::Script, path);
    }

    /// Records that the sprite needs a file, other than an image, which is not there.
    pub fn lacks(&mut self, path: &str) {
        self.sprite.lacking.push(path.into());
    }

    /// The error for a sprite past the limit.
    pub fn too_many_frames(span: Span) -> Diagnostic {
        let message = message!("the sprite has more than the limit of {} frames", limits::FRAMES);
        Diagnostic::error(codes::LIMIT_FRAMES, span, message)
    }

    /// Whether a sprite may have `count` frames. If not, reports that at `span`.
    pub fn allows_frames(&mut self, count: usize, span: Span) -> bool {
        if count > limits::FRAMES {
            self.report(Self::too_many_frames(span));
        }
        count <= limits::FRAMES
    }

    /// The definition's own text.
    pub fn definition(&mut self) -> Option<Rc<Source>> {
        let path = self.path.clone();
        if matches!(self.files.text(&path), Text::Missing) {
            self.report(Diagnostic::error(codes::FILE_UNREADABLE, 0..0, "there is no such file"));
        }
        self.text_at(&path)
    }

    /// Another text file. One that is missing is left to the caller to report.
    pub fn text(&mut self, wanted: &str) -> Option<Rc<Source>> {
        let (path, _) = self.find(wanted)?;
        self.text_at(&path)
    }

    /// A text file at just this path, for a name so common that a namesake would be another's.
    pub fn text_in_place(&mut self, wanted: &str) -> Option<Rc<Source>> {
        let (path, _) = self.find_in_place(wanted)?;
        self.text_at(&path)
    }

    /// A text file that may turn out not to be the one wanted. It is not recorded as used.
    pub fn peek(&mut self, path: &Rc<str>) -> Option<Rc<Source>> {
        let count = self.sprite.texts.len();
        let source = self.text_if_readable(path);
        self.sprite.texts.truncate(count);
        source
    }

    /// A text file that only a check wants. One that cannot be read is no fault of this sprite.
    pub fn text_if_readable(&mut self, path: &Rc<str>) -> Option<Rc<Source>> {
        matches!(self.files.text(path), Text::Read(_) | Text::Unread).then(|| self.text_at(path))?
    }

    /// The path of the file that `wanted` means, and how it was found.
    pub fn find(&mut self, wanted: &str) -> Option<(Rc<str>, Match)> {
        let lookup = self.files.look_up(wanted, &self.path);
        self.sprite.searched |= !matches!(lookup, Lookup::Found(_, Match::Exact));
        self.outcome(lookup)
    }

    /// The file at just this path, in any letter case.
    pub fn find_in_place(&mut self, wanted: &str) -> Option<(Rc<str>, Match)> {
        self.outcome(self.files.look_in_place(wanted, &self.path))
    }

    /// Records that a file was not at its first place, so that any new file may change the sprite.
    pub fn note_search(&mut self) {
        self.sprite.searched = true;
    }

    /// The mod that a file is part of.
    pub fn home<'f>(&mut self, file: &'f str) -> Option<Home<'f>> {
        self.files.home(file).unwrap_or_else(|Unlisted(folder)| {
            self.require(NeedKind::Listing, &folder);
            None
        })
    }

    /// Whether a file is part of a mod for a Friday Night Funkin' engine.
    pub fn is_in_funkin_mod(&mut self, file: &str) -> bool {
        self.home(file).is_some_and(|home| home.layout != Layout::SuperTux)
    }

    /// The paths of the folders directly in a folder, in order. On the web, none.
    pub fn folders(&mut self, folder: &str) -> Vec<String> {
        if !self.files.is_listed(folder) {
            self.require(NeedKind::Listing, &folder.into());
        }
        let names = self.files.folders_in(folder).iter();
        let mut paths: Vec<_> = names.map(|name| path::child(folder, name)).collect();
        paths.order();
        paths
    }

    fn outcome(&mut self, lookup: Lookup) -> Option<(Rc<str>, Match)> {
        match lookup {
            Lookup::Found(path, how) => return Some((path, how)),
            Lookup::Unlisted(folder) => self.require(NeedKind::Listing, &folder),
            Lookup::Missing => {}
        }
        None
    }

    /// The files directly in a folder. On the web, none.
    pub fn list(&mut self, folder: &str) -> Vec<Rc<str>> {
        if !self.files.is_listed(folder) {
            self.require(NeedKind::Listing, &folder.into());
        }
        self.files.in_folder(folder).to_vec()
    }

    /// Looks for an image, and records nothing. On the web, one that has not been measured
    /// is assumed to exist.
    pub fn seek(&mut self, wanted: &str) -> Sought {
        let (image, how) = match self.find(wanted) {
            Some((path, how)) => (self.files.image(&path), how),
            None => (Image::new(wanted.into(), ImageState::Missing), Match::Exact),
        };
        Sought { image, wanted: wanted.into(), how }
    }

    /// Asks for an image's size before anything is played.
    pub fn measure(&mut self, image: &Image) {
        if image.state() == ImageState::Unmeasured {
            self.require(NeedKind::Header, image.path());
        }
    }

    /// The image at a path that has been found.
    #[cfg(feature = "editor")]
    pub fn image(&mut self, path: &str) -> Image {
        self.files.image(path)
    }

    /// Asks for the size of every image claimed so far, before anything is played.
    #[cfg(feature = "editor")]
    pub fn measure_all(&mut self) {
        self.sprite.images.clone().iter().for_each(|image| self.measure(image));
    }

    /// Asks for an image's size before the sprite is checked, or a frame that uses it played.
    pub fn measure_later(&mut self, image: &Image) {
        if image.state() == ImageState::Unmeasured {
            self.sprite.wanted.push(image.clone());
        }
    }

    /// Records that the sprite uses an image, and reports nothing.
    pub fn claim(&mut self, image: &Image) {
        if self.image_paths.insert(image.path().clone()) {
            self.sprite.images.push(image.clone());
        }
    }

    /// Records that the sprite uses an image, and gives what is wrong with it, for the caller
    /// to report. `effect` says what the game does without it. Repeats fold by code.
    pub fn validate(&mut self, sought: &Sought, at: &Location, effect: &str) -> Option<Diagnostic> {
        self.claim(&sought.image);
        let span = at.span.clone();
        let name = || quoted(path::name(&sought.wanted));
        let diagnostic = match (sought.image.state(), sought.how) {
            (ImageState::Missing, _) => {
                let message = message!("the image {} is missing, so {effect}", name());
                Diagnostic::error(codes::IMAGE_MISSING, span, message)
                    .help(self.about_missing_image(&sought.wanted))
            }
            (ImageState::Unreadable, _) => {
                let message = message!("{} cannot be read as an image, so {effect}", name());
                Diagnostic::error(codes::IMAGE_UNREADABLE, span, message)
                    .help("export it again as a PNG")
            }
            (ImageState::TooLarge([w, h]), _) => {
                let (name, limit) = (name(), limits::IMAGE_SIDE);
                let message =
                    message!("{name} is {w}×{h}, over the limit of {limit} px wide or high");
                Diagnostic::error(codes::LIMIT_IMAGE_SIZE, span, message)
            }
            (ImageState::TooHeavy, _) => {
                let (name, limit) = (name(), limits::IMAGE_BYTES >> 20);
                let message = message!("{name} is over the limit of {limit} MB for an image");
                Diagnostic::error(codes::LIMIT_FILE_SIZE, span, message)
            }
            _ if !cfg!(feature = "editor") => return None,
            (_, Match::Case) => {
                let (wanted, found) = differing_tails(&sought.wanted, sought.image.path());
                let message = format!(
                    "{wanted} is spelled {found} on disk, so the game will not find it on Linux \
                     and Android, where capital letters matter"
                );
                Diagnostic::warning(codes::IMAGE_CASE, span, message)
                    .help("use the same capital and small letters in both")
            }
            (_, Match::Misplaced) => {
                let (name, found) = (name(), quoted(self.files.shown(sought.image.path())));
                let message = format!("{name} is not where the game will look; {found} is shown");
                Diagnostic::warning(codes::IMAGE_MISPLACED, span, message)
                    .help(format!("move it to {}", quoted(self.files.shown(&sought.wanted))))
            }
            (_, Match::Exact | Match::Borrowed) => return None,
        };
        Some(diagnostic.in_file(&at.path).fold_by(""))
    }

    /// Completes what a format's code returned.
    pub fn finish(self, format: &'static str, sprite: Sprite) -> Sprite {
        let Sprite { images, texts, lacking, offers, searched, required, wanted, .. } = self.sprite;
        let diagnostics = self.report.finish(&self.path);
        Sprite {
            path: self.path,
            format,
            diagnostics,
            images,
            texts,
            lacking,
            offers,
            searched,
            #[cfg(feature = "editor")]
            links: self.sprite.links,
            revision: self.files.revision(),
            required,
            wanted,
            ..sprite
        }
    }

    fn text_at(&mut self, path: &Rc<str>) -> Option<Rc<Source>> {
        let (code, message) = match self.files.text(path) {
            Text::Read(source) => {
                if !self.sprite.texts.contains(path) {
                    self.sprite.texts.push(path.clone());
                }
                return Some(source);
            }
            Text::Unread => {
                self.require(NeedKind::Text, path);
                return None;
            }
            Text::Missing => return None,
            Text::TooLarge(length) => {
                let (size, limit) = (length as u64 >> 20, limits::DEFINITION_BYTES >> 20);
                (
                    codes::LIMIT_FILE_SIZE,
                    message!("the file is {size} MB, over the limit of {limit} MB"),
                )
            }
            Text::Unreadable(reason) => {
                (codes::FILE_UNREADABLE, message!("the file cannot be read: {reason}"))
            }
        };
        self.report(Diagnostic::error(code, 0..0, message).in_file(path));
        None
    }

    fn require(&mut self, kind: NeedKind, path: &Rc<str>) {
        // Needs past this many wait for the next reading, which keeps this check short.
        const MOST: usize = 64;
        self.need_count += 1;
        let need = Need { kind, path: path.clone() };
        if self.sprite.required.len() < MOST && !self.sprite.required.contains(&need) {
            self.sprite.required.push(need);
        }
    }
}

/// Both paths, quoted, from the first component in which they differ.
fn differing_tails(a: &str, b: &str) -> (String, String) {
    let same = a.split('/').zip(b.split('/')).take_while(|(a, b)| a == b).count();
    let tail = |path: &str| quoted(path.splitn(same + 1, '/').last().unwrap_or(path));
    (tail(a), tail(b))
}
