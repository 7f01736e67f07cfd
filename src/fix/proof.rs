//! What the problems of a sprite must be after a fix, for the fix to be kept.

use crate::model::{Diagnostic, Severity, Sprite};

/// Errors that stop a file from being parsed. A code that ends in `/` stands for its group.
const SYNTAX: &[&str] = &[
    "dragonfly/",
    "file/",
    "json/",
    "libgdx/line-ends",
    "limit/nesting",
    "packer/bad-line",
    "packer/blank-line",
    "packer/line-ending",
    "supertux/comment-mark",
    "supertux/dotted-pair",
    "supertux/final-comment",
    "supertux/missing-quote",
    "supertux/not-text",
    "supertux/odd-space",
    "supertux/outside-root",
    "supertux/stray-value",
    "supertux/surplus-bracket",
    "supertux/unclosed-bracket",
    "supertux/unknown-constant",
    "supertux/unopened-bracket",
    "supertux/wrong-root",
    "weingine/no-root",
    "weingine/syntax",
    "weingine/unclosed",
    "xml/",
];

/// Errors in those groups that are about one value of a file which parses.
const VALUES: &[&str] = &["dragonfly/bad-slowdown", "dragonfly/unknown-colour"];

/// Values that are not of the type expected, as a wrong repair of the syntax leaves them.
const TYPES: &[&str] = &[
    "character/wrong-type",
    "dragonfly/odd-number",
    "kade/bad-line",
    "libgdx/bad-frame",
    "number/decimal-comma",
    "packer/bad-numbers",
    "packer/ignored-text",
    "sparrow/altered-number",
    "sparrow/bad-number",
    "sparrow/bad-trim-number",
    "supertux/hitbox-length",
    "supertux/number-range",
    "supertux/value-count",
    "supertux/wrong-type",
    "texturepacker/bad-frame",
    "weingine/bad-action",
    "weingine/bad-value",
];

/// Parts that are lost or out of place, as a wrong repair of the syntax leaves them.
const STRUCTURE: &[&str] = &[
    "character/missing-field",
    "character/unknown-field",
    "character/unnamed",
    "sparrow/misplaced-frame",
    "sparrow/missing-attribute",
    "sparrow/no-frames",
    "sparrow/partial-trim",
    "sparrow/unknown-attribute",
    "supertux/misplaced-key",
    "supertux/no-frame-source",
    "supertux/unknown-key",
    "weingine/unknown-field",
];

/// The warning of a file that is not checked any further until it is converted.
const UNCHECKED: &str = "dragonfly/legacy";

/// Why a fix is not kept, in words for the user.
pub struct Failure(pub String);

/// Whether the fixes of `aims`, which are problems of `file` in `before`, are proved by `after`.
pub fn check(
    before: &Sprite,
    after: &Sprite,
    file: &str,
    aims: &[&Diagnostic],
) -> Result<(), Failure> {
    let fail = |lead: &str, problem: &Diagnostic| Err(Failure([lead, &problem.message].concat()));
    let is_error = |problem: &Diagnostic| problem.severity == Severity::Error;
    let is_repair = syntax_error(before, file).is_some();
    if after.format != before.format {
        return Err(Failure("it would no longer be read as the same format".into()));
    }
    if before.count(Severity::Error) == 0
        && let Some(error) = after.diagnostics.iter().find(|problem| is_error(problem))
    {
        return fail("it has no error now, but would then: ", error);
    }
    if let Some(error) = syntax_error(after, file) {
        return fail("it would still not load: ", error);
    }
    if let Some(aim) = aims.iter().find(|aim| count(after, aim) >= count(before, aim)) {
        return fail("the problem would still be there: ", aim);
    }
    // What the game never got to, or this never looked at, is uncovered by a fix and not caused.
    let uncovers_warnings = aims.iter().any(|aim| is_error(aim) || aim.code == UNCHECKED);
    for problem in after.diagnostics.iter().filter(|it| it.severity != Severity::Note) {
        let is_type = *problem.path == *file && TYPES.contains(&problem.code);
        let may_be_uncovered = (is_repair || (uncovers_warnings && !is_error(problem)))
            && !is_type
            && !STRUCTURE.contains(&problem.code);
        if is_repair && is_type {
            return fail("a value would be of the wrong type: ", problem);
        } else if !may_be_uncovered && count(after, problem) > count(before, problem) {
            return fail("it would have a new problem: ", problem);
        }
    }
    Ok(())
}

/// Whether a problem that a fix left may be why it is not proved yet.
pub fn stands_in_the_way(before: &Sprite, problem: &Diagnostic) -> bool {
    is_syntax_error(problem) || TYPES.contains(&problem.code) || count(before, problem) == 0
}

/// How often a sprite has problems of this one's code and file.
pub fn count(sprite: &Sprite, like: &Diagnostic) -> usize {
    let alike = sprite.diagnostics.iter().filter(|it| it.code == like.code && it.path == like.path);
    alike.map(|problem| 1 + problem.repeats.len()).sum()
}

pub fn syntax_error<'a>(sprite: &'a Sprite, file: &str) -> Option<&'a Diagnostic> {
    sprite.diagnostics.iter().find(|problem| *problem.path == *file && is_syntax_error(problem))
}

pub fn is_syntax_error(problem: &Diagnostic) -> bool {
    let code = problem.code;
    let covers = |entry: &&str| code == *entry || (entry.ends_with('/') && code.starts_with(entry));
    problem.severity == Severity::Error && SYNTAX.iter().any(covers) && !VALUES.contains(&code)
}
