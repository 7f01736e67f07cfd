//! Collects a sprite's diagnostics, folding repeats into one.

use crate::model::{Diagnostic, Fold, Severity, codes, limits};
use crate::sorting::Sorting;
use foldhash::HashMap;
use std::rc::Rc;

#[derive(Default)]
pub struct Report {
    diagnostics: Vec<Diagnostic>,
    /// Where the first of each kind is in `diagnostics`.
    firsts: HashMap<Rc<str>, usize>,
    /// How many were dropped past the limit, and whether any was an error.
    dropped: (usize, bool),
}

impl Report {
    pub fn add(&mut self, new: Diagnostic) {
        // The `atlas` build only tells which errors there are.
        if !cfg!(feature = "all-formats") {
            return self.diagnostics.extend((!self.has(new.code)).then_some(new));
        }
        let key = match &new.fold {
            Fold::SameMessage => &new.message,
            Fold::Key(key) => key,
        };
        let severity = ["e", "w", "n"][new.severity as usize];
        let key = [severity, new.code, &new.path, key].join("\0");
        if let Some(&first) = self.firsts.get(key.as_str()) {
            fold_into(&mut self.diagnostics[first], new);
        } else if self.diagnostics.len() < limits::DIAGNOSTICS {
            self.firsts.insert(key.into(), self.diagnostics.len());
            self.diagnostics.push(new);
        } else {
            self.dropped.0 += 1;
            self.dropped.1 |= new.severity == Severity::Error;
        }
    }

    pub fn has(&self, code: &str) -> bool {
        self.diagnostics.iter().any(|diagnostic| diagnostic.code == code)
    }

    /// The diagnostics: errors first, then by file and place.
    pub fn finish(mut self, definition: &Rc<str>) -> Vec<Diagnostic> {
        if cfg!(feature = "editor") {
            self.diagnostics.order_by(|a, b| {
                (a.severity, &a.path, a.span.start).cmp(&(b.severity, &b.path, b.span.start))
            });
        }
        if cfg!(feature = "all-formats")
            && let (count @ 1.., any_error) = self.dropped
        {
            let message = format!("{count} more problems are not listed");
            let mut rest =
                Diagnostic::note(codes::LIMIT_DIAGNOSTICS, 0..0, message).in_file(definition);
            if any_error {
                rest.severity = Severity::Error;
            }
            self.diagnostics.push(rest);
        }
        self.diagnostics
    }
}

fn fold_into(first: &mut Diagnostic, repeat: Diagnostic) {
    if repeat.span == first.span || first.repeats.last() == Some(&repeat.span) {
        return;
    }
    first.repeats.push(repeat.span);
    match (&mut first.fix, repeat.fix) {
        (Some(fix), Some(more)) => {
            fix.applicability = fix.applicability.max(more.applicability);
            fix.patches.extend(more.patches);
        }
        (none @ None, more) => *none = more,
        (Some(_), None) => {}
    }
}
