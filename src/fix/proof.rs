//! What the problems of a sprite must be after a fix, for the fix to be kept.

use crate::model::{Diagnostic, Severity, Sprite, codes};

/// Errors that stop a file from being parsed. A code that ends in `/` stands for its group.
const SYNTAX: &[&str] = &[
    "dragonfly/",
    "file/",
    "json/",
    codes::LIBGDX_LINE_ENDS,
    codes::LIMIT_NESTING,
    codes::PACKER_BAD_LINE,
    codes::PACKER_BLANK_LINE,
    codes::PACKER_LINE_ENDING,
    codes::SUPERTUX_COMMENT_MARK,
    codes::SUPERTUX_DOTTED_PAIR,
    codes::SUPERTUX_FINAL_COMMENT,
    codes::SUPERTUX_MISSING_QUOTE,
    codes::SUPERTUX_NOT_TEXT,
    codes::SUPERTUX_ODD_SPACE,
    codes::SUPERTUX_OUTSIDE_ROOT,
    codes::SUPERTUX_STRAY_VALUE,
    codes::SUPERTUX_SURPLUS_BRACKET,
    codes::SUPERTUX_UNCLOSED_BRACKET,
    codes::SUPERTUX_UNKNOWN_CONSTANT,
    codes::SUPERTUX_UNOPENED_BRACKET,
    codes::SUPERTUX_WRONG_ROOT,
    codes::WEINGINE_NO_ROOT,
    codes::WEINGINE_SYNTAX,
    codes::WEINGINE_UNCLOSED,
    "xml/",
];

/// Errors in those groups that are about one value of a file which parses.
const VALUES: &[&str] = &[codes::DRAGONFLY_BAD_SLOWDOWN, codes::DRAGONFLY_UNKNOWN_COLOUR];

/// Values that are not of the type expected, as a wrong repair of the syntax leaves them.
const TYPES: &[&str] = &[
    codes::CHARACTER_WRONG_TYPE,
    codes::DRAGONFLY_ODD_NUMBER,
    codes::KADE_BAD_LINE,
    codes::LIBGDX_BAD_FRAME,
    codes::NUMBER_DECIMAL_COMMA,
    codes::PACKER_BAD_NUMBERS,
    codes::PACKER_IGNORED_TEXT,
    codes::SPARROW_ALTERED_NUMBER,
    codes::SPARROW_BAD_NUMBER,
    codes::SPARROW_BAD_TRIM_NUMBER,
    codes::SUPERTUX_HITBOX_LENGTH,
    codes::SUPERTUX_NUMBER_RANGE,
    codes::SUPERTUX_VALUE_COUNT,
    codes::SUPERTUX_WRONG_TYPE,
    codes::TEXTUREPACKER_BAD_FRAME,
    codes::WEINGINE_BAD_ACTION,
    codes::WEINGINE_BAD_VALUE,
];

/// Parts that are lost or out of place, as a wrong repair of the syntax leaves them.
const STRUCTURE: &[&str] = &[
    codes::CHARACTER_MISSING_FIELD,
    codes::CHARACTER_UNKNOWN_FIELD,
    codes::CHARACTER_UNNAMED,
    codes::SPARROW_MISPLACED_FRAME,
    codes::SPARROW_MISSING_ATTRIBUTE,
    codes::SPARROW_NO_FRAMES,
    codes::SPARROW_PARTIAL_TRIM,
    codes::SPARROW_UNKNOWN_ATTRIBUTE,
    codes::SUPERTUX_MISPLACED_KEY,
    codes::SUPERTUX_NO_FRAME_SOURCE,
    codes::SUPERTUX_UNKNOWN_KEY,
    codes::WEINGINE_UNKNOWN_FIELD,
];

/// The warning of a file that is not checked any further until it is converted.
const UNCHECKED: &str = codes::DRAGONFLY_LEGACY;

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
