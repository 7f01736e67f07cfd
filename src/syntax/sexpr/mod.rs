//! S-expressions as SuperTux reads them, in a tree whose every node knows its span.

mod well_formed;
pub mod words;

pub use well_formed::read;

use crate::model::Span;

pub struct Node<'t> {
    /// With its brackets or quotes.
    pub span: Span,
    pub value: Value<'t>,
}

pub enum Value<'t> {
    List(Vec<Node<'t>>),
    Symbol(&'t str),
    String(String),
    Integer(i32),
    Real(f64),
    Boolean(bool),
    /// Already reported as unreadable.
    Broken,
}

/// A list that starts with a symbol, such as `(fps 10)`.
#[derive(Clone, Copy)]
pub struct Field<'t> {
    pub key: &'t str,
    pub key_span: &'t Span,
    pub span: &'t Span,
    pub values: &'t [Node<'t>],
}

impl Node<'_> {
    pub fn field(&self) -> Option<Field<'_>> {
        let Value::List(items) = &self.value else { return None };
        let (Node { span: key_span, value: Value::Symbol(key) }, values) = items.split_first()?
        else {
            return None;
        };
        Some(Field { key, key_span, span: &self.span, values })
    }
}

impl<'t> Field<'t> {
    /// The fields in it, in order.
    pub fn fields(self) -> impl Iterator<Item = Field<'t>> {
        self.values.iter().filter_map(Node::field)
    }

    /// The field that the game reads for a key: the first.
    pub fn get(self, key: &str) -> Option<Field<'t>> {
        self.fields().find(|field| field.key == key)
    }

    /// Its opening bracket and key.
    pub fn head(self) -> Span {
        self.span.start..self.key_span.end
    }
}
