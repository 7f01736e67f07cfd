//! Chooses the fixes that may be made without anyone looking on.

use crate::edit::apply_fixes;
use crate::files::{Files, Source};
use crate::model::{Diagnostic, Fix, Severity, Sprite};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::rc::Rc;
use tsify::Tsify;

/// Fixes that could spoil a sprite which works for its author.
const CONVERSIONS: [&str; 2] = [
    // The result does not load in v4.4, which the game may well be built on.
    "dragonfly/legacy",
    // The game ignores the offsets today, so the sprite moves once they are a hitbox.
    "supertux/old-offset",
];

/// How far fixing goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Reach {
    /// Cures that are certain, and change only what is at fault.
    Certain,
    /// Conversions from older dialects too.
    All,
}

impl Reach {
    pub(super) fn flag(self) -> &'static str {
        match self {
            Self::Certain => "--fix",
            Self::All => "--fix-all",
        }
    }
}

/// A file after one round of fixes.
pub struct Mended {
    /// The file as it was.
    pub source: Rc<Source>,
    /// Its new content.
    pub bytes: Vec<u8>,
    /// The title of each fix made.
    pub fixes: Vec<String>,
}

/// A diagnostic's fix and the reach that it takes, unless it would lose undecoded bytes.
pub fn offer<'a>(diagnostic: &'a Diagnostic, source: &Source) -> Option<(&'a Fix, Reach)> {
    let fix = diagnostic.fix.as_ref().filter(|fix| source.survives(&fix.patches))?;
    Some((fix, if is_conversion(diagnostic) { Reach::All } else { Reach::Certain }))
}

pub fn round(diagnostics: Vec<&Diagnostic>, files: &Files, reach: Reach) -> Vec<Mended> {
    let mut by_file: BTreeMap<&str, (&Rc<Source>, Vec<&Fix>)> = BTreeMap::new();
    for diagnostic in diagnostics {
        let Some(source) = files.source(&diagnostic.path) else { continue };
        if let Some((fix, _)) = offer(diagnostic, source).filter(|(_, takes)| *takes <= reach) {
            by_file.entry(&source.path).or_insert((source, Vec::new())).1.push(fix);
        }
    }
    let mended = by_file.into_values().map(|(source, fixes)| {
        let fixes = apart(fixes);
        let (bytes, _) = apply_fixes(source, fixes.iter().copied());
        let fixes = fixes.iter().map(|fix| fix.title.clone()).collect();
        Mended { source: source.clone(), bytes, fixes }
    });
    mended.filter(|each| each.bytes != each.source.bytes()).collect()
}

/// Why a sprite is worse for its fixes, which should then not be saved. Respelling a key that
/// the game ignored can wake a fault inside it.
pub fn harm(before: &Sprite, after: &Sprite) -> Option<String> {
    if after.format != before.format {
        return Some("it would no longer be read as the same format".into());
    }
    let error = after.diagnostics.iter().find(|each| each.severity == Severity::Error)?;
    let loaded =
        before.count(Severity::Error) == 0 && !before.diagnostics.iter().any(is_conversion);
    loaded.then(|| format!("it has no error now, but would then: {}", error.message))
}

fn is_conversion(diagnostic: &Diagnostic) -> bool {
    CONVERSIONS.contains(&diagnostic.code)
}

/// The fixes that touch no earlier one, so that each title stands for a change that was made.
fn apart(mut fixes: Vec<&Fix>) -> Vec<&Fix> {
    let mut ends: BTreeMap<usize, usize> = BTreeMap::new();
    fixes.retain(|fix| {
        let spans = || fix.patches.iter().map(|patch| &patch.span);
        let is_apart = spans().all(|span| {
            ends.range(..=span.end).next_back().is_none_or(|(_, &end)| end < span.start)
        });
        if is_apart {
            ends.extend(spans().map(|span| (span.start, span.end)));
        }
        is_apart
    });
    fixes
}
