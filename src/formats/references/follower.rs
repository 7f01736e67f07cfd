//! Looks for the file that a name means, where its engine would, and says what is wrong.

use super::{kinds, stock};
use crate::builtins::lowercase;
use crate::files::{Home, Layout, Match, Source, path};
use crate::formats::mounts;
use crate::formats::reader::{Reader, misspelling_of};
use crate::model::{Diagnostic, Fix, Part, Severity, Span, codes};
use crate::wording::quoted;
use foldhash::HashMap;
use std::rc::Rc;

/// The code of the note for a name that is taken to mean one of the game's own files.
pub const UNVERIFIED: &str = codes::MOD_UNVERIFIED;
/// How to supply the game's own files.
pub const ASSETS_HELP: &str = "give the game's folder with --assets, or on the page drop it and \
                               mark it as the game's files";

/// A string of a file, and its place without its quotes. An empty span stands for the whole file.
#[derive(Clone, Debug, Default)]
pub struct Name {
    pub text: String,
    pub span: Span,
}

/// One kind of reference, and what its engine does when the file is missing.
#[derive(Clone, Copy)]
pub struct Rule {
    pub code: &'static str,
    pub severity: Severity,
    /// What the file is, such as "the icon".
    pub noun: &'static str,
    /// It follows "so".
    pub effect: &'static str,
}

/// Where a file is.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    File(Rc<str>),
    /// It is there in another letter case. Without a file, it is one of the game's.
    Case {
        file: Option<Rc<str>>,
        wanted: String,
        real: String,
    },
    /// The game has it at this path, and the game's files are not at hand.
    Stock(String),
    Missing,
}

/// One reading of one file of a mod.
pub struct Follower<'a, 'r> {
    pub reader: &'a mut Reader<'r>,
    pub layout: Layout,
    /// The mod's top folder.
    pub folder: &'a str,
    /// What the game puts before the paths of the mod's files.
    pub mount: String,
    /// The other mods and the game, once they have been looked for.
    beyond: Option<Rc<[String]>>,
    has_game: Option<bool>,
    /// A level names the same few files over and over.
    places: HashMap<Vec<String>, Place>,
}

impl Rule {
    pub const fn error(code: &'static str, noun: &'static str, effect: &'static str) -> Self {
        Self { code, severity: Severity::Error, noun, effect }
    }

    pub const fn warning(code: &'static str, noun: &'static str, effect: &'static str) -> Self {
        Self { code, severity: Severity::Warning, noun, effect }
    }

    pub fn diagnostic(self, span: Span, message: String) -> Diagnostic {
        Diagnostic { severity: self.severity, ..Diagnostic::error(self.code, span, message) }
    }
}

impl Place {
    pub fn file(&self) -> Option<&Rc<str>> {
        match self {
            Self::File(file) | Self::Case { file: Some(file), .. } => Some(file),
            _ => None,
        }
    }
}

impl<'a, 'r> Follower<'a, 'r> {
    pub fn new(reader: &'a mut Reader<'r>, Home { layout, folder }: Home<'a>) -> Self {
        let (mount, places) = (String::new(), HashMap::default());
        Self { reader, layout, folder, mount, beyond: None, has_game: None, places }
    }

    /// Looks for the first of `paths`, each from the top of the mod, and reports what is wrong.
    pub fn follow(&mut self, name: &Name, paths: &[String], rule: Rule) -> Place {
        self.follow_as(name, paths, rule, None)
    }

    /// The same, for a character that has a part to play.
    pub fn follow_as(
        &mut self,
        name: &Name,
        paths: &[String],
        rule: Rule,
        part: Option<Part>,
    ) -> Place {
        let place = self.locate(paths);
        self.accept(name, &place, rule, part);
        if place == Place::Missing {
            let problem = self.missing(name, &paths[0], rule);
            self.reader.report(problem);
        }
        place
    }

    /// Records that a name means the file at `place`, with anything that there is to say of that.
    pub fn accept(&mut self, name: &Name, place: &Place, rule: Rule, part: Option<Part>) {
        self.link(place, part);
        match place {
            Place::Case { wanted, real, .. } => {
                let problem = self.wrong_case(name, wanted, real, rule);
                self.reader.report(problem);
            }
            Place::Stock(place) if !name.span.is_empty() => {
                self.reader.report(unverified(place, name.span.clone()));
            }
            _ => {}
        }
    }

    /// Records that the file at `place` is used, if there is one.
    pub fn link(&mut self, place: &Place, part: Option<Part>) {
        let links = &mut self.reader.links().references;
        if let Some(link) = place.file().map(|file| (file.clone(), part))
            && !links.iter().rev().take(64).any(|it| *it == link)
        {
            links.push(link);
        }
    }

    /// Where the first of `paths` is. It reports nothing.
    pub fn locate(&mut self, paths: &[String]) -> Place {
        if let Some(place) = self.places.get(paths) {
            return place.clone();
        }
        let place = self.on_hand(paths).unwrap_or_else(|| self.in_stock(paths));
        self.places.insert(paths.to_vec(), place.clone());
        place
    }

    /// The text of another file, whose content bears on this one's problems.
    pub fn consult(&mut self, file: &Rc<str>) -> Option<Rc<Source>> {
        if !self.reader.links().depends.contains(file) {
            self.reader.links().depends.push(file.clone());
        }
        self.reader.peek(file)
    }

    /// See [`super::is_left_to_game`].
    pub fn leave_to_game(&mut self, place: &str, from: &Rc<str>, span: Span) -> bool {
        let Place::Stock(place) = self.in_stock(&self.with_fallback(place)) else { return false };
        self.reader.report(unverified(&place, span).in_file(from));
        true
    }

    /// A path, and the one that the engine tries if it is missing.
    pub fn with_fallback(&self, place: &str) -> Vec<String> {
        let stem = path::without_extension(place);
        let is_retired = self.layout == Layout::SuperTux && path::is_image(place);
        let retired = is_retired.then(|| [stem, ".deprecated", &place[stem.len()..]].concat());
        [place.to_owned()].into_iter().chain(retired).collect()
    }

    /// The problem of a name whose file should be at `wanted`, and is nowhere.
    pub fn missing(&mut self, name: &Name, wanted: &str, rule: Rule) -> Diagnostic {
        let message =
            format!("{} {} is missing, so {}", rule.noun, quoted(&name.text), rule.effect);
        let help = self.advice(name, wanted);
        rule.diagnostic(name.span.clone(), message).help(help).fold_by(self.key(wanted))
    }

    /// What the problems of one file have in common, whichever files name it.
    pub fn key(&self, wanted: &str) -> String {
        path::child(self.folder, wanted)
    }

    fn advice(&mut self, name: &Name, wanted: &str) -> String {
        // A file may have thousands of missing names, and each hint costs a search.
        const MOST_HINTS: usize = 200;
        let plain = format!("add {}, or correct the name", quoted(wanted));
        let own = self.key(wanted.strip_prefix(&self.mount).unwrap_or(wanted));
        if self.places.len() > MOST_HINTS {
            return plain;
        }
        let files = self.reader.files();
        let is_in_mod = |it: &&Rc<str>| path::is_within(it, self.folder) && !files.is_game_file(it);
        let is_image = path::is_image(wanted) && !path::is_generic(wanted);
        let elsewhere = files.named(path::name(wanted)).filter(is_in_mod).min();
        if let Some(found) = elsewhere.filter(|_| is_image || self.layout == Layout::SuperTux) {
            let found = quoted(kinds::within(self.folder, found));
            return format!("{plain}; if you mean {found}, it is in the wrong folder");
        }
        let ending = &wanted[path::without_extension(wanted).len()..];
        let beside = files.in_folder(path::folder(&own)).iter().filter(|it| it.ends_with(ending));
        let near = misspelling_of(path::stem(wanted), beside.map(|it| path::stem(it)));
        match near {
            Some(near) => format!("did you mean {}? If not, add {}", quoted(near), quoted(wanted)),
            None if name.text.ends_with(ending) && wanted.ends_with(&ending.repeat(2)) => {
                format!("the game adds {ending} itself, so remove it")
            }
            None => plain,
        }
    }

    fn wrong_case(&self, name: &Name, wanted: &str, real: &str, rule: Rule) -> Diagnostic {
        // V-Slice looks these up in a table, and not on the disk.
        let is_id = self.layout == Layout::VSlice && wanted.starts_with("data/");
        let cause =
            format!("the game looks for {}, but the file is {}", quoted(wanted), quoted(real));
        let effect = rule.effect;
        let (severity, message) = match is_id {
            true => (rule.severity, format!("{cause}, so {effect}")),
            false => (Severity::Warning, format!("{cause}, so on Linux and Android {effect}")),
        };
        let source = self.reader.files().source(&self.reader.path);
        let fix = source.and_then(|source| recase(source, &name.span, &name.text, wanted, real));
        let help = match fix {
            Some(_) => "make the two match exactly, capital letters included".into(),
            None => format!("rename the file or its folder, so that it is {}", quoted(wanted)),
        };
        let problem = Rule { code: codes::MOD_LETTER_CASE, severity, ..rule };
        problem
            .diagnostic(name.span.clone(), message)
            .help(help)
            .fix(|| fix)
            .fold_by(self.key(wanted))
    }

    /// The place among the files that were given: in the mod, beyond it, or among the game's.
    fn on_hand(&mut self, paths: &[String]) -> Option<Place> {
        let names = paths.iter().map(|it| lowercase(path::name(it)));
        self.reader.links().sought.extend(names);
        let mut own = vec![self.folder.to_owned()];
        own.extend((self.layout == Layout::VSlice).then(|| path::child(self.folder, "shared")));
        let is_stock = |it: &String| stock::of(Layout::SuperTux).has(it);
        let is_overruled =
            self.layout == Layout::SuperTux && is_stock(&paths[0]) && self.does_game_win();
        let mounted =
            paths.iter().filter(|_| !is_overruled).filter_map(|it| it.strip_prefix(&self.mount));
        let near = self.in_folders(&own, &Vec::from_iter(mounted.map(String::from)));
        if matches!(near, Some(Place::File(_))) {
            return near;
        }
        let beyond = self.beyond();
        near.or_else(|| self.in_folders(&beyond, paths)).or_else(|| self.in_game(paths))
    }

    /// The `.nfo` file of a SuperTux add-on.
    pub fn info(&mut self) -> Option<Rc<Source>> {
        (self.layout == Layout::SuperTux).then_some(())?;
        let files = self.reader.list(self.folder);
        self.consult(files.iter().find(|it| path::has_extension(it, "nfo"))?)
    }

    /// Whether the game's file is used where the mod has one at the same path.
    pub fn does_game_win(&mut self) -> bool {
        self.info().is_some_and(|info| !info.text.contains("\"resourcepack\""))
    }

    fn beyond(&mut self) -> Rc<[String]> {
        let home = Home { layout: self.layout, folder: self.folder };
        let find = || match home.layout {
            Layout::SuperTux => Rc::default(),
            _ => mounts::beyond(self.reader, home).into(),
        };
        self.beyond.get_or_insert_with(find).clone()
    }

    fn in_folders(&mut self, folders: &[String], paths: &[String]) -> Option<Place> {
        let mut inexact = None;
        for wanted in paths {
            for folder in folders {
                match self.reader.find_in_place(&path::child(folder, wanted)) {
                    Some((file, Match::Exact)) => return Some(Place::File(file)),
                    Some((file, _)) => drop(inexact.get_or_insert_with(|| spelt(file, wanted))),
                    None => {}
                }
            }
        }
        inexact
    }

    /// The game's files may have been given from any of its folders, so they match by their ends.
    fn in_game(&self, paths: &[String]) -> Option<Place> {
        let (files, from) = (self.reader.files(), &*self.reader.path);
        paths.iter().find_map(|wanted| {
            let steps = wanted.split('/').count();
            let fits = |file: &&Rc<str>| {
                let is_renamed = wanted.starts_with("images/")
                    && !path::folders_above(file).any(|it| path::is_called(it, "images"));
                path::shared_tail(file, wanted) + usize::from(is_renamed) >= steps
                    && files.supplies_mod(file, &self.key(wanted), from) == Some(Match::Borrowed)
            };
            let file = files.named(path::name(wanted)).filter(fits).min()?.clone();
            let is_exact = file.ends_with(wanted.strip_prefix("images/").unwrap_or(wanted));
            Some(if is_exact { Place::File(file) } else { spelt(file, wanted) })
        })
    }

    fn in_stock(&mut self, paths: &[String]) -> Place {
        let stock = stock::of(self.layout);
        let known = |wanted: &String| {
            // Of a song, only the folder is listed.
            let song = path::folders_above(wanted).find(|it| stock.has(it));
            match stock.spelling(wanted) {
                Some(real) if real == *wanted => Some(Place::Stock(real)),
                Some(real) => Some(Place::Case { file: None, wanted: wanted.clone(), real }),
                None => {
                    song.filter(|it| !it.starts_with("images/")).map(|it| Place::Stock(it.into()))
                }
            }
        };
        paths.iter().find_map(known).filter(|_| !self.has_game()).unwrap_or(Place::Missing)
    }

    /// Whether the game's own files are at hand, so that there is no need to trust a list of them.
    pub fn has_game(&mut self) -> bool {
        if let Some(known) = self.has_game {
            return known;
        }
        // Mods have no cause to hold these. The first shows the images, and the second the data.
        let marks: &[&str] = match self.layout {
            Layout::SuperTux => &["images/engine/missing.png"],
            Layout::VSlice => &["images/icons/icon-face.png", "data/stages/mainStage.json"],
            Layout::Codename => &["images/characters/bf.xml", "data/characters/bf-dead.xml"],
            _ => &["images/icons/icon-face.png", "characters/bf-dead.json"],
        };
        let is_game = path::folders_above(&self.key("_")).take(3).any(|it| {
            path::is_called(it, if self.layout == Layout::SuperTux { "data" } else { "assets" })
        });
        let folder = self.folder;
        let has_game = marks.iter().all(|&mark| match self.on_hand(&[mark.into()]) {
            Some(Place::File(file)) => {
                is_game
                    || !path::is_within(&file, folder)
                    || self.reader.files().is_game_file(&file)
            }
            _ => false,
        });
        *self.has_game.insert(has_game)
    }
}

/// A file that is at `wanted` but for letter case.
fn spelt(file: Rc<str>, wanted: &str) -> Place {
    let mut steps = Vec::from_iter(file.rsplit('/').take(wanted.split('/').count()));
    steps.reverse();
    Place::Case { real: steps.join("/"), wanted: wanted.into(), file: Some(file) }
}

pub fn unverified(place: &str, span: Span) -> Diagnostic {
    let message =
        format!("{} is one of the game's own files, so it was not checked", quoted(place));
    Diagnostic::note(UNVERIFIED, span, message).help(ASSETS_HELP).fold_by(place)
}

/// The fix that makes the name `text`, which is at `span`, lead to `real` and not to `wanted`.
/// There is none if the two differ in some part that the engine adds to the name.
fn recase(source: &Source, span: &Span, text: &str, wanted: &str, real: &str) -> Option<Fix> {
    let text = text.rsplit(':').next()?.trim_start_matches('/');
    let start = span.start + source.text.get(span.clone())?.find(text)?;
    let mut parts = wanted.match_indices(text).filter_map(|(at, _)| real.get(at..at + text.len()));
    let spelling = parts.find(|it| *it != text)?;
    let is_all = wanted.replace(text, spelling) == real
        || wanted
            .rsplit_once(text)
            .is_some_and(|(start, end)| [start, spelling, end].concat() == real);
    is_all.then(|| Fix::replace("Match the file's name", start..start + text.len(), spelling))
}
