//! Makes fixes, and keeps each only if reading the result proves it.
//!
//! Like [`read`](crate::read), this does no I/O and changes nothing in the [`Files`]. A fix can
//! lead to a file that has not been read yet: supply the needs that come back, and call again.

mod apply;
mod proof;
mod run;
mod same;

pub use apply::apply_fixes;

use crate::files::{Files, Source};
use crate::formats::Options;
use crate::model::{Applicability, Diagnostic, Need, Sprite};
use run::Run;
use serde::Deserialize;
use std::rc::Rc;
use tsify::Tsify;

/// Which fixes to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Reach {
    /// Those that are [`Applicability::Certain`].
    Certain,
    /// Those that need confirming too.
    All,
}

/// What may be fixed.
pub struct Request<'a> {
    /// Which fixes to make.
    pub reach: Reach,
    /// Whether a problem is to be fixed, which is also to say that its file may be changed.
    pub wants: &'a dyn Fn(&Diagnostic) -> bool,
}

/// What came of fixing one sprite.
#[derive(Default)]
pub struct Outcome {
    /// The files to save.
    pub files: Vec<Fixed>,
    /// Each file that is left as it was because its fixes could not be proved, and why.
    pub refused: Vec<(Rc<str>, String)>,
}

/// A file with its fixes made.
pub struct Fixed {
    /// The file as it is.
    pub before: Rc<Source>,
    /// The file as it should be saved.
    pub after: Rc<Source>,
    /// The title of each kind of fix made.
    pub fixes: Vec<String>,
}

/// Fixes the sprite at `path` and the atlases that it uses.
pub fn fix(
    files: &mut Files,
    path: &str,
    options: &Options,
    request: &Request,
) -> Result<Outcome, Vec<Need>> {
    let mut run = Run::new(files, options, request);
    let end = run.fix(path)?;
    Ok(run.outcome(end))
}

/// Sets the applicability of each of a sprite's fixes by trying them. What that takes from the
/// host is added to the sprite's needs.
pub fn prove(files: &mut Files, mut sprite: Sprite, options: &Options) -> Sprite {
    if !sprite.required.is_empty() {
        return sprite;
    }
    let mut proved = vec![Applicability::Suggested; sprite.diagnostics.len()];
    for (reach, applicability) in
        [(Reach::Certain, Applicability::Certain), (Reach::All, Applicability::Confirm)]
    {
        let is_open = |index: &usize| {
            let claim = sprite.diagnostics[*index].fix.as_ref().map(|fix| fix.applicability);
            proved[*index] == Applicability::Suggested
                && claim.is_some_and(|it| it <= applicability)
        };
        let open: Vec<_> = (0..proved.len()).filter(is_open).collect();
        if open.is_empty() {
            continue;
        }
        let request = Request { reach, wants: &|_| true };
        let end = match Run::new(files, options, &request).fix(&sprite.path) {
            Ok(end) => end,
            Err(needs) => return Sprite { required: needs, ..sprite },
        };
        for index in open.into_iter().filter(|&index| end.has_fixed(&sprite.diagnostics[index])) {
            proved[index] = applicability;
        }
    }
    for (diagnostic, applicability) in sprite.diagnostics.iter_mut().zip(proved) {
        diagnostic.fix.iter_mut().for_each(|fix| fix.applicability = applicability);
    }
    sprite
}
