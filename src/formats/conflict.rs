//! Merge conflicts that git left in a file.

use crate::files::{Files, Source};
use crate::model::{Content, Diagnostic, Facing, Severity, Span, Sprite, codes};

/// One conflict: its opening line, the first version, and the end of its closing line.
struct Conflict {
    opening: Span,
    first: Span,
    end: usize,
}

/// The file with the first version of each conflict, if it has any. It tells the format.
pub fn first_side(source: &Source) -> Option<Source> {
    let (mut text, mut at) = (String::new(), 0);
    for conflict in conflicts(source) {
        text.extend([&source.text[at..conflict.opening.start], &source.text[conflict.first]]);
        at = conflict.end;
    }
    (at > 0).then(|| Source::new(source.path.clone(), text + &source.text[at..], Vec::new()))
}

/// Gives each file that has a conflict that one error, in place of all that the markers cause.
pub fn report(mut sprite: Sprite, files: &Files) -> Sprite {
    for source in sprite.texts.iter().filter_map(|path| files.source(path)) {
        let mut openings = conflicts(source).into_iter().map(|conflict| conflict.opening);
        let Some(first) = openings.next().filter(|_| !is_text_art(&sprite)) else { continue };
        let message = "this is a merge conflict: the file has two versions of these lines, so \
                       the game cannot load it";
        let mut error = Diagnostic::error(codes::FILE_MERGE_CONFLICT, first, message)
            .help(
                "keep one version, and delete the other and the <<<<<<<, ======= and >>>>>>> lines",
            )
            .in_file(&source.path);
        error.repeats.extend(openings);
        sprite.diagnostics.retain(|problem| problem.path != source.path);
        sprite.diagnostics.insert(0, error);
    }
    sprite
}

/// Rows of arrows can look like markers, in a sprite that is drawn in text and loads.
fn is_text_art(sprite: &Sprite) -> bool {
    let first = sprite.animations.first().and_then(|first| first.frame(0, Facing::SOUTH));
    sprite.diagnostics.iter().all(|problem| problem.severity == Severity::Note)
        && first.is_some_and(|frame| matches!(frame.content, Content::Grid(_)))
}

fn conflicts(source: &Source) -> Vec<Conflict> {
    let mut found = Vec::new();
    if !source.text.contains("<<<<<<< ") {
        return found;
    }
    // The opening line, and where the first version ends once that is known.
    let mut open: Option<(Span, Option<usize>)> = None;
    for line in source.text.split_inclusive('\n') {
        let (span, text) = (source.span_of(line), line.trim_end());
        match &mut open {
            _ if text.starts_with("<<<<<<< ") => open = Some((span, None)),
            Some((_, end @ None)) if text == "=======" || text.starts_with("||||||| ") => {
                *end = Some(span.start);
            }
            Some((opening, Some(end))) if text.starts_with(">>>>>>> ") => {
                let marker = opening.start..opening.start + "<<<<<<<".len();
                found.push(Conflict { opening: marker, first: opening.end..*end, end: span.end });
                open = None;
            }
            _ => {}
        }
    }
    found
}
