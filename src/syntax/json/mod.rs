//! JSON as Haxe's parser reads it, with spans, and with recovery where that parser throws.

mod fault;
mod parser;
mod tokens;
mod value;

pub use value::{Kind, Value};

use super::{Sink, encoding};
use crate::files::{Encoding, Source};
use crate::model::{Diagnostic, Fix, codes, limits};
use parser::Parser;
use tokens::{Token, Tokens};
use value::Node;

/// The values of a file. Of a broken one, those that could be made out.
pub struct Document<'a> {
    text: &'a str,
    /// In the file's order. In an object, each value follows its key.
    nodes: Vec<Node>,
    /// Whether values may have been lost, so that a missing one is no news.
    pub is_damaged: bool,
}

impl<'a> Document<'a> {
    /// Reads a file, with an error wherever the game throws. Gives nothing past a limit.
    ///
    /// A byte-order mark is left to [`refuse_mark`], since some loaders strip it.
    pub fn read(sink: &mut dyn Sink, source: &'a Source) -> Option<Self> {
        let parser = Parser::run(&source.text, limits::JSON_VALUES);
        if let Some(excess) = parser.excess {
            sink.add(excess.in_file(&source.path));
            return None;
        }
        encoding::check(sink, source, None);
        for (fault, span) in parser.faults {
            sink.add(fault.diagnostic(span, source).in_file(&source.path));
        }
        Some(parser.document)
    }

    /// The outermost value.
    pub fn root(&self) -> Option<Value<'_>> {
        (!self.nodes.is_empty()).then(|| Value::new(self, 0))
    }

    /// Every list at any depth, with the key or value that comes just before it.
    pub fn lists(&self) -> impl Iterator<Item = (Value<'_>, Value<'_>)> {
        let lists = (1..self.nodes.len()).filter(|&index| self.nodes[index].kind == Kind::Array);
        lists.map(|index| (Value::new(self, index - 1), Value::new(self, index)))
    }
}

/// Whether the file is an object with this key at its top level, however far down. Where a slip
/// in its quotes or brackets hides the levels, the key may be at any.
///
/// It builds nothing, and a file that lacks the word costs one text search.
pub fn has_key(source: &Source, key: &str) -> bool {
    if !is_object(source) || !source.text.contains(key) {
        return false;
    }
    let (mut depth, mut follows_key, mut ends) = (0_usize, false, 0);
    let mut tokens = Tokens::new(&source.text);
    let is_at_top = tokens.any(|(token, span)| {
        match token {
            Token::Open(_) => depth += 1,
            Token::Close(_) => depth = depth.saturating_sub(1),
            Token::Colon if follows_key => return true,
            _ => {}
        }
        ends += usize::from(depth == 0);
        follows_key = depth == 1 && value::unquoted(&source.text[span]) == key;
        false
    });
    let is_sound = ends == 1 && depth == 0 && !tokens.faults.is_hopeless();
    is_at_top || (!is_sound && source.text.contains(&["\"", key, "\":"].concat()))
}

/// Whether Haxe's parser throws on the file.
pub fn is_broken(source: &Source) -> bool {
    !Parser::run(&source.text, limits::JSON_VALUES).faults.is_empty()
}

/// Whether the file's first line or so opens an object with one of these keys, however mistyped
/// its quotes and brackets are.
pub fn starts_with_key(source: &Source, keys: &[&str]) -> bool {
    let start = source.text.trim_start_matches(|c: char| c.is_whitespace() || "{[\"'“".contains(c));
    let word = start.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next();
    word.is_some_and(|word| keys.contains(&word))
}

/// Reports a byte-order mark, for a file that the game hands straight to Haxe's parser.
pub fn refuse_mark(sink: &mut dyn Sink, source: &Source) {
    if source.encoding() == Encoding::Utf8Bom {
        let message = "the file starts with a byte-order mark, so the game cannot load it";
        let error = Diagnostic::error(codes::JSON_BOM, 0..0, message).in_file(&source.path);
        sink.add(error.help("save it as UTF-8 without a BOM").fix(Fix::plain_utf8));
    }
}

/// Whether the file starts with `{`, after any comments.
pub fn is_object(source: &Source) -> bool {
    source.text.trim_start().starts_with(['{', '/'])
        && matches!(Tokens::new(&source.text).next(), Some((Token::Open(Kind::Object), _)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(text: &str) -> Source {
        Source::new("a.json".into(), text.into(), text.into())
    }

    #[test]
    fn keys_and_values_keep_their_spans_and_the_last_repeat_counts() {
        let source = source(r#"{"a": 1, "b": [true, "x\ny", {}], "a": -2.5, "c": null}"#);
        let document = Parser::run(&source.text, 100).document;
        let root = document.root().unwrap();
        let (key, value) = root.member("a").unwrap();
        assert_eq!((key.span(), value.span(), value.number()), (34..37, 39..43, Some(-2.5)));
        let items: Vec<_> = root.get("b").unwrap().items().collect();
        assert_eq!((items[0].boolean(), items[2].raw()), (Some(true), "{}"));
        assert_eq!(items[1].string().unwrap(), "x\ny");
        assert!(root.get("c").is_none() && !document.is_damaged);
    }

    #[test]
    fn slips_are_read_as_they_were_meant() {
        let source = source("// hi\n{a: True, 'b': [.5, 01,], “c”: \"x\\d\" \"d\": 1,}");
        let document = Parser::run(&source.text, 100).document;
        let get = |key| document.root().unwrap().get(key).unwrap();
        assert_eq!(get("a").boolean(), Some(true));
        assert_eq!(Vec::from_iter(get("b").items().filter_map(Value::number)), [0.5, 1.0]);
        assert_eq!((&*get("c").string().unwrap(), get("d").number()), ("x\\d", Some(1.0)));
        assert!(!document.is_damaged);
    }

    #[test]
    fn only_a_key_at_the_top_level_is_found() {
        let source = source(r#"{"song": {"frames": 1}, "x": "meta", "last": 2}"#);
        assert_eq!(
            ["frames", "meta", "last"].map(|key| has_key(&source, key)),
            [false, false, true]
        );
    }
}
