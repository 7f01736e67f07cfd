//! Problems found in a definition, and their fixes.

use serde::Serialize;
use std::ops::Range;
use std::rc::Rc;
use tsify::Tsify;

/// A range of bytes in a file's decoded text, which has no byte-order mark.
pub type Span = Range<usize>;

/// How much a problem matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The current game refuses the file or cannot draw part of it.
    Error,
    /// It loads, but something written is ignored or altered, or it is an older dialect.
    Warning,
    /// It works as written, but is worth knowing.
    Note,
}

/// Replaces one span of text.
#[derive(Clone, Debug, PartialEq)]
pub struct Patch {
    /// What goes.
    pub span: Span,
    /// What takes its place.
    pub text: String,
}

/// How safe a fix is. A format states the best that it could be, and reading the result decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Applicability {
    /// It may be made without asking.
    Certain,
    /// It works, but changes how the sprite plays or what loads it, so the user must agree.
    Confirm,
    /// It may be wrong, and is made only when the user picks this very fix.
    Suggested,
}

/// A way to solve a problem, as changes to the diagnostic's file.
#[derive(Clone, Debug, PartialEq)]
pub struct Fix {
    /// What it does, as a button would say it.
    pub title: String,
    /// The changes, which do not overlap.
    pub patches: Vec<Patch>,
    /// Whether the file is also saved again as UTF-8 without a byte-order mark.
    pub plain_utf8: bool,
    /// How safe it is.
    pub applicability: Applicability,
}

/// Which later diagnostics of the same code and file are folded into an earlier one.
#[derive(Clone, Debug, PartialEq)]
pub enum Fold {
    /// Those with the same message.
    SameMessage,
    /// Those with the same key, whatever they say.
    Key(String),
}

/// One problem, or several of a kind.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    /// How much it matters.
    pub severity: Severity,
    /// A stable name, such as `supertux/mirror-fps`.
    pub code: &'static str,
    /// What is wrong and what the game will do.
    pub message: String,
    /// How to fix it, in words.
    pub help: Option<String>,
    /// The file. Left empty, it becomes the definition being read.
    pub path: Rc<str>,
    /// Where in the file.
    pub span: Span,
    /// Where its folded repeats are.
    pub repeats: Vec<Span>,
    /// The fix for it and its repeats, if there is one.
    pub fix: Option<Fix>,
    /// Fixes that only the user can choose between.
    #[cfg(feature = "editor")]
    pub choices: Vec<Fix>,
    pub(crate) fold: Fold,
}

impl Patch {
    pub(crate) fn new(span: Span, text: impl Into<String>) -> Self {
        Self { span, text: text.into() }
    }
}

impl Fix {
    pub(crate) fn new(title: impl Into<String>, patches: Vec<Patch>) -> Self {
        let applicability = Applicability::Certain;
        Self { title: title.into(), patches, plain_utf8: false, applicability }
    }

    /// Keeps it from being made without asking, whatever reading the result shows.
    pub(crate) fn needs_confirming(self) -> Self {
        self.certain_if(false)
    }

    /// As [`needs_confirming`](Self::needs_confirming), where something else may have been meant.
    pub(crate) fn certain_if(self, is_certain: bool) -> Self {
        let applicability = if is_certain { self.applicability } else { Applicability::Confirm };
        Self { applicability, ..self }
    }

    /// One replacement. An empty span inserts, and empty text deletes.
    pub(crate) fn replace(title: impl Into<String>, span: Span, text: impl Into<String>) -> Self {
        Self::new(title, vec![Patch::new(span, text)])
    }

    /// Changes the encoding and nothing else.
    pub(crate) fn plain_utf8() -> Self {
        Self { plain_utf8: true, ..Self::new("Save as plain UTF-8", Vec::new()) }
    }
}

impl Diagnostic {
    fn new(severity: Severity, code: &'static str, span: Span, message: String) -> Self {
        Self {
            severity,
            code,
            message,
            help: None,
            path: Rc::default(),
            span,
            repeats: Vec::new(),
            fix: None,
            #[cfg(feature = "editor")]
            choices: Vec::new(),
            fold: Fold::SameMessage,
        }
    }

    /// The `atlas` build drops the message: see `wording::message`.
    #[cfg_attr(not(feature = "all-formats"), inline(always))]
    pub(crate) fn error(code: &'static str, span: Span, message: impl Into<String>) -> Self {
        let message = if cfg!(feature = "all-formats") { message.into() } else { String::new() };
        Self::new(Severity::Error, code, span, message)
    }

    pub(crate) fn warning(code: &'static str, span: Span, message: impl Into<String>) -> Self {
        Self::new(Severity::Warning, code, span, message.into())
    }

    pub(crate) fn note(code: &'static str, span: Span, message: impl Into<String>) -> Self {
        Self::new(Severity::Note, code, span, message.into())
    }

    /// Adds how to fix it, in words. The player build drops it.
    #[inline(always)]
    pub(crate) fn help(mut self, help: impl Into<String>) -> Self {
        if cfg!(feature = "editor") {
            self.help = Some(help.into());
        }
        self
    }

    /// Adds a fix, if `fix` gives one. The player build never calls it.
    #[inline(always)]
    pub(crate) fn fix<F: Into<Option<Fix>>>(mut self, fix: impl FnOnce() -> F) -> Self {
        if cfg!(feature = "editor") {
            self.fix = fix().into();
        }
        self
    }

    /// Places it in a file other than the definition being read.
    pub(crate) fn in_file(mut self, path: &Rc<str>) -> Self {
        self.path = path.clone();
        self
    }

    /// Folds it into the first of its code that has the same key. `""` folds the whole code.
    pub(crate) fn fold_by(mut self, key: impl Into<String>) -> Self {
        self.fold = Fold::Key(key.into());
        self
    }
}
