//! A reader together with the atlas file, so that diagnostics land in that file.

use crate::files::Source;
use crate::formats::reader::Reader;
use crate::model::{Diagnostic, Span, codes, limits};
use crate::wording::message;

/// Warnings and notes past this many wait until the earlier ones are fixed.
const MOST_LINTS: usize = 2 * limits::FRAMES;

/// The reading of one atlas file, which need not be the definition.
pub struct AtlasReader<'a, 'r> {
    pub reader: &'a mut Reader<'r>,
    pub source: &'a Source,
    lints: usize,
    is_in_funkin_mod: Option<bool>,
}

impl<'a, 'r> AtlasReader<'a, 'r> {
    pub fn new(reader: &'a mut Reader<'r>, source: &'a Source) -> Self {
        Self { reader, source, lints: 0, is_in_funkin_mod: None }
    }

    /// As [`Reader::is_in_funkin_mod`], but cheap enough to ask for each frame.
    pub fn is_in_funkin_mod(&mut self) -> bool {
        *self
            .is_in_funkin_mod
            .get_or_insert_with(|| self.reader.is_in_funkin_mod(&self.source.path))
    }

    /// Records an error.
    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.reader.report(diagnostic.in_file(&self.source.path));
    }

    /// Records a warning or a note. The player build leaves these out.
    #[inline(always)]
    pub fn lint(&mut self, diagnostic: impl FnOnce() -> Diagnostic) {
        if cfg!(feature = "editor") && self.lints < MOST_LINTS {
            self.lints += 1;
            self.report(diagnostic());
        }
    }

    /// Whether the atlas may have `count` frames. If not, reports that at `span`.
    pub fn allows_frames(&mut self, count: usize, span: Span) -> bool {
        if count > limits::FRAMES {
            let message =
                message!("the atlas has more than the limit of {} frames", limits::FRAMES);
            self.report(Diagnostic::error(codes::LIMIT_FRAMES, span, message));
        }
        count <= limits::FRAMES
    }
}
