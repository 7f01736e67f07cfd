//! Everything that is wrong with the files, as `check`, the API and the page all tell it.

use super::textures::Textures;
use super::usage::Usage;
use super::{Catalogue, Entry, Kind, Record, order};
use crate::files::{Files, path};
use crate::formats::references::UNVERIFIED;
use crate::inspect::{self, DiagnosticData};
use crate::model::{Diagnostic, DocumentKind, Fold, Part, Severity, codes};
use crate::sorting::Sorting;
use crate::wording::{listed, quoted};
use foldhash::HashMap;
use serde::{Deserialize, Serialize};
use std::collections::hash_map;
use std::rc::Rc;
use tsify::Tsify;

/// The code of the note for an image that nothing uses.
pub const UNUSED_IMAGE: &str = codes::MOD_UNUSED_IMAGE;

/// What to review.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct ReviewOptions {
    /// Whether to add a note for each image that nothing seems to use.
    pub unused_images: bool,
    /// Files that the user asked about. They count as used, and are reported even if no sprites.
    pub named: Vec<String>,
}

/// The state of all the files.
#[derive(Serialize, Tsify)]
pub struct Review {
    /// How many sprites were checked.
    pub sprites: usize,
    /// The other files that were checked, in order.
    pub documents: Vec<Document>,
    /// In the order in which their files were first read.
    pub findings: Vec<Finding>,
    /// The roots that hold a mod.
    pub roots: Vec<Textures>,
}

/// A file that is checked, and is no sprite.
#[derive(Serialize, Tsify)]
pub struct Document {
    /// Where it is.
    pub path: Rc<str>,
    /// What it is.
    pub kind: DocumentKind,
}

/// A problem, told once however many files have it.
#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Finding {
    /// What and where it is.
    #[serde(flatten)]
    pub(crate) data: DiagnosticData,
    /// The sprites and documents whose readings have it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub owners: Vec<Rc<str>>,
    /// It is only a note because nothing uses its file.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[tsify(optional)]
    pub unused: bool,
    /// The other files that name the same thing.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    pub also_in: Vec<Mention>,
    /// The same problem, with its spans and its fix.
    #[serde(skip)]
    pub diagnostic: Diagnostic,
}

/// A line that names a file.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Mention {
    /// The file that it is in.
    pub path: Rc<str>,
    /// Counted from 1.
    pub line: usize,
}

impl Finding {
    /// Places a problem, while its file's text is at hand.
    pub(super) fn new(diagnostic: &Diagnostic, owner: &Rc<str>, files: &Files) -> Self {
        let mut diagnostic = diagnostic.clone();
        if diagnostic.path.is_empty() {
            diagnostic.path = owner.clone();
        }
        let data = inspect::diagnostic(&diagnostic, files);
        Self { data, owners: vec![owner.clone()], unused: false, also_in: Vec::new(), diagnostic }
    }

    /// The line that it starts on.
    pub fn line(&self) -> usize {
        self.data.line
    }

    fn lower(&mut self) {
        (self.diagnostic.severity, self.data.severity) = (Severity::Note, Severity::Note);
    }

    /// What it has in common with the findings that are the same problem.
    fn key(&self, files: &Files) -> String {
        let Diagnostic { code, path, span, message, fold, .. } = &self.diagnostic;
        match fold {
            _ if *code == UNVERIFIED => [code, files.root_of(&self.owners[0])].join("\0"),
            Fold::Key(target) if code.starts_with("mod/") => [*code, target].join("\0"),
            _ => format!("{code}\0{path}\0{span:?}\0{message}"),
        }
    }

    /// Takes in the same problem from another reading. The graver of the two is the one told, or
    /// else the first by its path, since hosts read files in different orders.
    fn merge(&mut self, mut other: Self) {
        let rank = |it: &Self| {
            (it.diagnostic.severity, order::key(&it.diagnostic.path), it.diagnostic.path.clone())
        };
        if rank(&other) < rank(self) {
            std::mem::swap(self, &mut other);
        }
        if other.diagnostic.path != self.diagnostic.path {
            self.also_in.push(Mention { path: other.diagnostic.path, line: other.data.line });
        }
        self.also_in.extend(other.also_in);
        self.owners.extend(other.owners);
    }

    /// Makes it the one note for all the game's files that a root's mods use.
    fn tell_all_unverified(&mut self, mut places: Vec<String>) {
        places.order();
        places.dedup();
        if places.len() > 1 {
            let (count, names) =
                (places.len(), listed(places.iter().map(|it| quoted(path::name(it)))));
            self.diagnostic.message =
                format!("{count} of the game's own files are used, and were not checked: {names}");
            self.data.message.clone_from(&self.diagnostic.message);
        }
        self.also_in.clear();
        self.diagnostic.repeats.clear();
        self.data.repeats.clear();
        self.owners.dedup();
    }
}

impl Catalogue {
    /// What is wrong with the files that have been recorded, with their settings obeyed.
    pub fn review(&mut self, files: &mut Files, options: &ReviewOptions) -> Review {
        self.catch_up(files);
        let roots = self.textures(files);
        let files = &*files;
        let usage = Usage::of(self, files, &options.named, options.unused_images);
        let is_named = |file: &str| options.named.iter().any(|it| it == file);
        let mut checked = Vec::from_iter(self.records.iter().filter(|(file, record)| {
            record.entry.is_some() || record.links.kind.is_some() || is_named(file)
        }));
        checked.order_by_key(|(_, record)| record.number);

        let mut all =
            Vec::from_iter(checked.iter().flat_map(|(file, it)| judged(file, it, &usage)));
        all.extend(
            order::sorted(usage.unused_images().filter(|_| options.unused_images)).iter().map(
                |image| {
                    let message = "nothing seems to use this image";
                    let note = Diagnostic::note(UNUSED_IMAGE, 0..0, message)
                        .help("make sure that no script works out its name before you remove it");
                    Finding::new(&note, image, files)
                },
            ),
        );
        all.retain(|it| !self.ignores(&it.diagnostic));

        let kind = |file: &Rc<str>| {
            Some(Document { path: file.clone(), kind: self.records[file].links.kind? })
        };
        let documents = checked.iter().filter(|(_, it)| it.links.kind.is_some());
        let documents = order::sorted(documents.map(|(file, _)| (*file).clone()));
        Review {
            sprites: checked.len() - documents.len(),
            documents: documents.iter().filter_map(kind).collect(),
            findings: folded(all, files),
            roots,
        }
    }

    /// Whether a `spritescope.json` above a problem's file leaves it out.
    pub fn ignores(&self, problem: &Diagnostic) -> bool {
        self.settings().any(|(file, settings)| settings.ignores(path::folder(file), problem))
    }
}

/// A file's problems, each as grave as the use that is made of the file.
fn judged(file: &str, record: &Record, usage: &Usage) -> Vec<Finding> {
    let is_unused = usage.is_unused(file);
    let character = record.entry.as_ref().filter(|it| it.kind == Kind::Character);
    let (is_character, sings) = (character.is_some(), character.is_some_and(Entry::sings));
    let mut findings = record.findings.clone();
    for finding in findings.iter_mut().filter(|it| it.diagnostic.severity != Severity::Note) {
        let code = finding.diagnostic.code;
        let is_harmless = match code {
            codes::MOD_MISSING_ICON | codes::MOD_ICON_SHAPE => {
                is_character && !usage.plays(file, Part::Listener).unwrap_or(sings)
            }
            // A script may use a character as a prop.
            codes::CHARACTER_NO_IDLE => {
                usage.plays(file, Part::Dancer).is_none() && usage.is_scripted(file)
            }
            codes::CHARACTER_NO_FRAMES | codes::CHARACTER_MISSING_INDEX => {
                record.links.for_loser.iter().any(|it| it.contains(&finding.diagnostic.span.start))
                    && usage.plays(file, Part::Loser) == Some(false)
                    && !usage.is_scripted(file)
                    && !record.links.is_loaded
            }
            _ => false,
        };
        // A file that is past a limit was not checked, and that is never hidden.
        finding.unused = is_unused && !code.starts_with("limit/");
        if finding.unused || is_harmless {
            finding.lower();
        }
    }
    for (condition, finding) in record.links.conditions.iter().zip(&record.conditional) {
        if usage.plays(file, condition.part).unwrap_or(condition.is_likely && !is_unused) {
            let mut finding = finding.clone();
            // With none of the poses, it is the script that animates it.
            if !condition.is_likely && usage.is_scripted(file) && condition.part != Part::Listener {
                finding.lower();
            }
            findings.push(finding);
        }
    }
    findings.order_by_key(|it| it.diagnostic.severity);
    findings
}

/// Each problem once.
fn folded(all: Vec<Finding>, files: &Files) -> Vec<Finding> {
    let mut findings: Vec<Finding> = Vec::new();
    let (mut firsts, mut unverified) =
        (HashMap::default(), HashMap::<usize, Vec<String>>::default());
    for finding in all {
        let place = match &finding.diagnostic {
            Diagnostic { code: UNVERIFIED, fold: Fold::Key(place), .. } => Some(place.clone()),
            _ => None,
        };
        let at = match firsts.entry(finding.key(files)) {
            hash_map::Entry::Occupied(first) => {
                let at: usize = *first.get();
                findings[at].merge(finding);
                at
            }
            hash_map::Entry::Vacant(none) => {
                findings.push(finding);
                *none.insert(findings.len() - 1)
            }
        };
        if let Some(place) = place {
            unverified.entry(at).or_default().push(place);
        }
    }
    unverified.into_iter().for_each(|(at, places)| findings[at].tell_all_unverified(places));
    findings
}
