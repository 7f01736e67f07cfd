//! One call from the script: its arguments as the engine takes them, and where they are written.

use super::world::World;
use crate::lua::{Argument, CallSites, Value};
use crate::model::Span;
use crate::model::stage::Site;
use std::rc::Rc;

/// No tag, name or path is longer. It bounds the copies that are kept.
const NAME_LENGTH: usize = 512;
/// Far beyond any stage, and small enough that products of such numbers stay finite.
pub const LARGEST: f64 = 1e9;

#[derive(Clone)]
pub struct Call<'a> {
    pub name: &'static str,
    pub arguments: &'a [Value],
    /// The call, or its line if the call cannot be told.
    pub span: Span,
    pub written: &'a [Argument],
    pub path: Rc<str>,
}

impl World {
    /// Finds a call's text, and counts that it has run.
    pub fn begin<'a>(
        &mut self,
        sites: &'a CallSites,
        name: &'static str,
        arguments: &'a [Value],
        line: usize,
    ) -> Call<'a> {
        let found = sites.find(line, name, arguments);
        for site in &found {
            if found.len() > 1 || !self.ran.insert(site.span.start) {
                self.repeated.extend(site.arguments.iter().map(|it| it.span.start));
            }
        }
        let (span, written) = match found[..] {
            [site] => (site.span.clone(), &site.arguments[..]),
            _ => (sites.line(line), &[][..]),
        };
        Call { name, arguments, span, written, path: self.input.path.clone() }
    }
}

impl Call<'_> {
    pub fn value(&self, index: usize) -> &Value {
        self.arguments.get(index).unwrap_or(&Value::Nil)
    }

    /// Empty for nil.
    pub fn text(&self, index: usize) -> String {
        let text = self.value(index).text().unwrap_or_default();
        text[..text.floor_char_boundary(NAME_LENGTH)].to_owned()
    }

    /// Text that the engine compares in any letter case.
    pub fn word(&self, index: usize) -> String {
        self.text(index).trim().to_ascii_lowercase()
    }

    pub fn number(&self, index: usize, default: f64) -> f64 {
        self.value(index).number().map_or(default, |it| it.clamp(-LARGEST, LARGEST))
    }

    /// Two numbers in a row, each 0 for nil.
    pub fn pair(&self, index: usize) -> [f64; 2] {
        [self.number(index, 0.0), self.number(index + 1, 0.0)]
    }

    pub fn flag(&self, index: usize, default: bool) -> bool {
        match self.value(index) {
            Value::Nil => default,
            value => value.number().is_some_and(|it| it.trunc() != 0.0),
        }
    }

    pub fn whole(&self) -> Option<Site> {
        Some(Site { path: self.path.clone(), span: self.span.clone(), is_literal: false })
    }

    /// Where an argument is written, or else the call.
    pub fn site(&self, index: usize) -> Option<Site> {
        let Some(Argument { span, literal }) = self.written.get(index) else { return self.whole() };
        let is_literal = matches!(literal, Some(Value::Number(_)));
        Some(Site { path: self.path.clone(), span: span.clone(), is_literal })
    }

    pub fn sites(&self, index: usize) -> [Option<Site>; 2] {
        [self.site(index), self.site(index + 1)]
    }

    /// Where a name is written. One passed on by the script's own function is looked for in the
    /// whole script.
    pub fn name_site(&self, index: usize, sites: &CallSites) -> Option<Site> {
        let is_here = self.written.get(index).is_some_and(|it| it.literal.is_some());
        let elsewhere = (!is_here).then(|| sites.string(&self.text(index))).flatten();
        let site = self.site(index)?;
        Some(Site { span: elsewhere.unwrap_or(site.span), is_literal: false, ..site })
    }

    /// The same call as if it had other arguments, which are written nowhere.
    pub fn with<'b>(&self, arguments: &'b [Value]) -> Call<'b> {
        let (span, path) = (self.span.clone(), self.path.clone());
        Call { name: self.name, arguments, span, written: &[], path }
    }

    /// The same call without its first arguments.
    pub fn after(&self, count: usize) -> Self {
        let arguments = self.arguments.get(count..).unwrap_or_default();
        Self { arguments, written: self.written.get(count..).unwrap_or_default(), ..self.clone() }
    }
}
