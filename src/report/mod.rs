//! Diagnostics written out for people and for programs.

mod excerpt;
mod github;
mod human;

use crate::files::Files;
use crate::fix::Reach;
use crate::inspect::{self, DiagnosticData};
use crate::model::{Diagnostic, Severity, Span, Sprite};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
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
    /// Whether a warning fails the check.
    pub strict: bool,
    /// Which fixes to apply.
    pub fix: Option<Reach>,
}

/// What a check has found so far. It is what `check --format json` prints.
#[derive(Default, Serialize)]
pub struct Findings {
    sprites: usize,
    errors: usize,
    warnings: usize,
    notes: usize,
    fixed: Vec<FixedFile>,
    diagnostics: Vec<DiagnosticData>,
}

#[derive(Serialize)]
struct FixedFile {
    path: String,
    /// The title of each kind of fix made.
    fixes: Vec<String>,
}

/// One run of checks over any number of sprites.
pub struct Report {
    options: CheckOptions,
    findings: Findings,
    /// A file that several sprites use has its problems told once.
    told: HashSet<(Rc<str>, &'static str, Span, String)>,
    /// How many problems have a fix of each applicability.
    fixable: [usize; 3],
}

impl Report {
    /// Nothing checked yet.
    pub fn new(options: CheckOptions) -> Self {
        Self { options, findings: Findings::default(), told: HashSet::new(), fixable: [0; 3] }
    }

    /// Which fixes were asked for.
    pub fn reach(&self) -> Option<Reach> {
        self.options.fix
    }

    /// Whether a problem is to be reported and fixed.
    pub fn includes(&self, problem: &Diagnostic) -> bool {
        let ignores = |word: &str| self.options.ignore.iter().any(|ignored| ignored == word);
        !match problem.severity {
            _ if ignores(problem.code) => true,
            Severity::Error => false,
            Severity::Warning => ignores("warnings"),
            Severity::Note => ignores("notes"),
        }
    }

    /// Records that a file was saved with these fixes, and gives the text to print.
    pub fn add_fixed(&mut self, path: String, fixes: Vec<String>) -> String {
        let line = human::fixed(&path, &fixes);
        self.findings.fixed.push(FixedFile { path, fixes });
        if self.options.style == Style::Json { String::new() } else { line }
    }

    /// Records a sprite's problems, and gives the text to print.
    pub fn add(&mut self, sprite: &Sprite, files: &Files) -> String {
        self.findings.sprites += 1;
        let mut text = String::new();
        for each in &sprite.diagnostics {
            let key = (each.path.clone(), each.code, each.span.clone(), each.message.clone());
            if !self.includes(each) || !self.told.insert(key) {
                continue;
            }
            *match each.severity {
                Severity::Error => &mut self.findings.errors,
                Severity::Warning => &mut self.findings.warnings,
                Severity::Note => &mut self.findings.notes,
            } += 1;
            let source = files.source(&each.path).map(Rc::as_ref);
            if let Some(fix) = &each.fix {
                self.fixable[fix.applicability as usize] += 1;
            }
            match self.options.style {
                Style::Human => text += &human::diagnostic(each, source, &self.options),
                Style::Github => text += &github::annotation(each, source),
                Style::Json => self.findings.diagnostics.push(inspect::diagnostic(each, files)),
            }
        }
        text
    }

    /// Whether anything so far should fail a build.
    pub fn has_failed(&self) -> bool {
        self.findings.errors > 0 || (self.options.strict && self.findings.warnings > 0)
    }

    /// The closing lines, or `None` where the [`findings`](Self::findings) take their place.
    pub fn summary(&self) -> Option<String> {
        let has_summary = self.options.style != Style::Json;
        has_summary.then(|| human::summary(&self.findings, self.fixable, self.options.fix))
    }

    /// The counts, and for [`Style::Json`] the diagnostics.
    pub fn findings(&self) -> &Findings {
        &self.findings
    }
}
