//! How a file was saved. HaxeFlixel reads only UTF-8.

use super::Sink;
use crate::files::Source;
use crate::model::{Diagnostic, Fix, Patch, Span, codes};

/// Reports a file that is not UTF-8. `declared` is where the file says that it is UTF-16.
pub fn check(sink: &mut dyn Sink, source: &Source, declared: Option<Span>) {
    let mut report = |diagnostic: Diagnostic| sink.add(diagnostic.in_file(&source.path));
    if source.encoding().is_utf16() {
        let patches = declared.into_iter().map(|span| Patch::new(span, "utf-8"));
        report(
            Diagnostic::error(
                codes::ATLAS_UTF_16,
                0..0,
                "the file is saved as UTF-16, so the game cannot load it",
            )
            .help("save it as UTF-8")
            .fix(|| Fix { patches: patches.collect(), ..Fix::plain_utf8() }),
        );
    } else if cfg!(feature = "editor")
        && let Some(span) = declared
    {
        let message = "this says UTF-16 but the file is UTF-8, which the game accepts but \
                       stricter XML tools do not";
        report(
            Diagnostic::note(codes::XML_NOT_STRICT, span.clone(), message)
                .help("write utf-8")
                .fix(|| Fix::replace("Declare UTF-8", span, "utf-8")),
        );
    }
    if cfg!(feature = "editor")
        && let Some(span) = source.first_undecoded()
    {
        let message = "this character is not saved as UTF-8, so the game will read it wrongly";
        report(
            Diagnostic::warning(codes::ATLAS_NOT_UTF_8, span, message)
                .help("open the file in a text editor, and save it as UTF-8"),
        );
    }
}
