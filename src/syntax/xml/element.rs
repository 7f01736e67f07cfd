//! One element of a document.

use super::{Attribute, Document};
use crate::model::Span;
use std::ops::Range;

/// An element as it is stored.
pub(super) struct Node<'a> {
    pub name: &'a str,
    /// The name in its closing tag, if it has one.
    pub closing_name: Option<&'a str>,
    /// Its opening tag.
    pub span: Span,
    /// Its part of the document's attributes.
    pub attributes: Range<usize>,
    /// The index of the first node that is not inside it.
    pub end: usize,
    pub is_damaged: bool,
}

/// An element, with its attributes and children.
#[derive(Clone, Copy)]
pub struct Element<'a> {
    document: &'a Document<'a>,
    index: usize,
}

impl<'a> Element<'a> {
    pub(super) fn new(document: &'a Document<'a>, index: usize) -> Self {
        Self { document, index }
    }

    pub fn name(self) -> &'a str {
        self.node().name
    }

    /// The name in its closing tag, if it has one.
    pub fn closing_name(self) -> Option<&'a str> {
        self.node().closing_name
    }

    /// Its opening tag, from `<` to `>`.
    pub fn span(self) -> Span {
        self.node().span.clone()
    }

    /// Whether its opening tag has an error, so that attributes may have been lost.
    pub fn is_damaged(self) -> bool {
        self.node().is_damaged
    }

    /// Its attributes in the file's order. Of a repeated one, only the first is here.
    pub fn attributes(self) -> &'a [Attribute<'a>] {
        &self.document.attributes[self.node().attributes.clone()]
    }

    /// The attribute with exactly this name.
    pub fn attribute(self, name: &str) -> Option<&'a Attribute<'a>> {
        self.attributes().iter().find(|attribute| attribute.name == name)
    }

    /// The elements directly inside it.
    pub fn children(self) -> impl Iterator<Item = Self> {
        let inside = move |index| (index < self.node().end).then_some(Self { index, ..self });
        std::iter::successors(inside(self.index + 1), move |child| inside(child.node().end))
    }

    fn node(self) -> &'a Node<'a> {
        &self.document.nodes[self.index]
    }
}
