//! Diagnostics written out for people and for programs.

#[cfg(feature = "full")]
pub mod diff;
mod excerpt;
mod github;
mod human;
mod notes;

use crate::catalogue::{Finding, Review, Textures};
use crate::files::Files;
use crate::fix::Reach;
use crate::formats::references::settings::names_problem;
use crate::model::{Diagnostic, Severity};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::rc::Rc;
use tsify::Tsify;

/// Who a report is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// Excerpts of the source, as a compiler prints them.
    #[default]
    Human,
    /// Nothing along the way, and the [`Findings`] at the end.
    Json,
    /// Workflow commands, which GitHub Actions shows as annotations.
    Github,
}

/// How to check.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct CheckOptions {
    /// Who the report is for.
    pub style: Style,
    /// Whether to use a terminal's colours.
    pub colour: bool,
    /// The terminal's width in columns, where there is one.
    pub width: Option<usize>,
    /// Codes, and the words `warnings` and `notes`, to neither report nor fix.
    pub ignore: Vec<String>,
    /// Whether [`Style::Human`] gives notes in full, and not as one counted line for each code.
    pub verbose: bool,
    /// Whether a warning fails the check.
    pub strict: bool,
    /// Which fixes to apply.
    pub fix: Option<Reach>,
}

/// What a check has found so far. It is what `check --format json` prints.
#[derive(Default, Serialize, Tsify)]
pub struct Findings {
    sprites: usize,
    /// How many weeks, charts, levels and the like were checked.
    #[serde(skip_serializing_if = "is_zero")]
    #[tsify(optional)]
    documents: usize,
    errors: usize,
    warnings: usize,
    notes: usize,
    fixed: Vec<SavedFile>,
    diagnostics: Vec<Finding>,
    /// The images of each folder or zip that holds a mod.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    textures: Vec<Textures>,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

#[derive(Serialize, Tsify)]
struct SavedFile {
    path: String,
    /// The title of each kind of fix made.
    fixes: Vec<String>,
}

/// One run of checks over any number of sprites.
pub struct Report {
    options: CheckOptions,
    findings: Findings,
    notes: notes::Notes,
    /// How often each warning has been printed, by its code and its help.
    printed: HashMap<(&'static str, Option<String>), usize>,
    /// How many problems have a fix of each applicability.
    fixable: [usize; 3],
}

impl Report {
    /// Nothing checked yet.
    pub fn new(options: CheckOptions) -> Self {
        Self {
            options,
            findings: Findings::default(),
            notes: notes::Notes::default(),
            printed: HashMap::new(),
            fixable: [0; 3],
        }
    }

    /// Which fixes were asked for.
    pub fn reach(&self) -> Option<Reach> {
        self.options.fix
    }

    /// Whether a problem is to be reported and fixed.
    pub fn includes(&self, problem: &Diagnostic) -> bool {
        !self.options.ignore.iter().any(|word| names_problem(word, problem))
    }

    /// Records that a file was saved with these fixes, and gives the text to print.
    pub fn add_fixed(&mut self, path: String, fixes: Vec<String>) -> String {
        let line = human::fixed(&path, &fixes);
        self.findings.fixed.push(SavedFile { path, fixes });
        if self.options.style == Style::Json { String::new() } else { line }
    }

    /// Counts what a review found, and gives the findings to [`print`](Self::print) in full.
    pub fn add(&mut self, review: Review) -> Vec<Finding> {
        self.findings.sprites += review.sprites;
        self.findings.documents += review.documents.len();
        self.findings.textures.extend(review.roots);
        let mut in_full = Vec::new();
        for finding in review.findings {
            let Diagnostic { severity, fix, .. } = &finding.diagnostic;
            if !self.includes(&finding.diagnostic) {
                continue;
            }
            *match severity {
                Severity::Error => &mut self.findings.errors,
                Severity::Warning => &mut self.findings.warnings,
                Severity::Note => &mut self.findings.notes,
            } += 1;
            if let Some(fix) = fix {
                self.fixable[fix.applicability as usize] += 1;
            }
            match self.options.style {
                Style::Json => {
                    self.findings.diagnostics.push(Finding { owners: Vec::new(), ..finding })
                }
                Style::Human if *severity == Severity::Note && !self.options.verbose => {
                    self.notes.add(&finding);
                }
                _ => in_full.push(finding),
            }
        }
        in_full
    }

    /// A finding's text. `files` should hold the text of its file, to show its lines.
    pub fn print(&mut self, finding: &Finding, files: &Files) -> String {
        /// How often a warning is shown with its lines, before it is given by its place alone.
        const IN_FULL: usize = 2;
        let Diagnostic { severity, code, help, fix, path, .. } = &finding.diagnostic;
        let source = files.source(path).map(Rc::as_ref);
        let count = self.printed.entry((code, help.clone())).or_default();
        *count += usize::from(*severity == Severity::Warning);
        let is_repeat = *count > IN_FULL && *severity == Severity::Warning && fix.is_none();
        match self.options.style {
            Style::Github => github::annotation(finding, source),
            _ if is_repeat && !self.options.verbose => human::brief(finding, &self.options),
            _ => human::finding(finding, source, &self.options),
        }
    }

    /// How many files have been checked.
    pub fn count(&self) -> usize {
        self.findings.sprites + self.findings.documents
    }

    /// Whether anything so far should fail a build.
    pub fn has_failed(&self) -> bool {
        self.findings.errors > 0 || (self.options.strict && self.findings.warnings > 0)
    }

    /// The closing lines, or `None` where the [`findings`](Self::findings) take their place.
    pub fn summary(&self) -> Option<String> {
        let has_summary = self.options.style != Style::Json;
        let hint =
            if self.notes.are_shortened() { "Run with --verbose to read the notes.\n" } else { "" };
        has_summary.then(|| {
            let textures: String = self.findings.textures.iter().map(human::textures).collect();
            let counts = human::summary(&self.findings, self.fixable, self.options.fix);
            [&self.notes.text(), &textures, &counts, hint].concat()
        })
    }

    /// The counts, and for [`Style::Json`] the diagnostics.
    pub fn findings(&self) -> &Findings {
        &self.findings
    }
}
