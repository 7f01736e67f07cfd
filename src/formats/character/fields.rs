//! Reads the members of a JSON character file, and reports those of the wrong kind.

use super::definition::{Character, Entry, FPS, Written};
use crate::builtins::{self, lowercase};
use crate::formats::reader::Reader;
use crate::model::{Diagnostic, Fix, codes, limits};
use crate::syntax::decimal;
use crate::syntax::json::{Kind, Value};
use crate::wording::{did_you_mean, quoted};

/// One object, and the keys that have been asked of it.
pub struct Fields<'a, 'r> {
    pub reader: &'a mut Reader<'r>,
    pub object: Value<'a>,
    asked: Vec<&'static str>,
    /// What messages call the program that reads it.
    engine: &'static str,
}

/// What an engine calls the members of an animation.
pub struct Keys {
    pub name: &'static str,
    pub prefix: &'static str,
    pub fps: &'static str,
    pub looping: &'static str,
    pub indices: &'static str,
}

impl<'a, 'r> Fields<'a, 'r> {
    pub fn new(reader: &'a mut Reader<'r>, object: Value<'a>) -> Self {
        Self { reader, object, asked: Vec::new(), engine: "the game" }
    }

    /// Names the engine in messages about keys, which a fork may read differently.
    pub fn read_by(self, engine: &'static str) -> Self {
        Self { engine, ..self }
    }

    pub fn get(&mut self, key: &'static str) -> Option<Value<'a>> {
        self.asked.push(key);
        self.object.get(key)
    }

    pub fn text(&mut self, key: &'static str) -> Option<Written> {
        let value = self.get(key)?;
        let Some(text) = value.string() else {
            self.wrong(key, value, "text in quotes", false);
            let is_plain = matches!(value.kind(), Kind::Number | Kind::Boolean);
            return is_plain.then(|| Written { text: value.raw().into(), span: value.span() });
        };
        Some(Written { text: text.into(), span: value.inner_span() })
    }

    pub fn number(&mut self, key: &'static str) -> Option<f64> {
        let value = self.get(key)?;
        self.number_in(key, value)
    }

    pub fn flag(&mut self, key: &'static str) -> Option<bool> {
        let value = self.get(key)?;
        value.boolean().or_else(|| {
            let meant = value.string().and_then(|text| text.parse().ok());
            self.wrong(key, value, "true or false", meant.is_some());
            meant.or(value.number().map(|number| number != 0.0))
        })
    }

    /// A list of x and y. The game ignores a shorter one.
    pub fn pair(&mut self, key: &'static str) -> Option<[f64; 2]> {
        let value = self.get(key)?;
        let mut items = value.items();
        let (Some(x), Some(y)) = (items.next(), items.next()) else {
            if !value.is_cut_short() {
                self.wrong(key, value, "two numbers, such as [0, 0]", false);
            }
            return None;
        };
        if items.next().is_some() {
            self.reader.lint(|| {
                decimal::in_list(value.span(), value.raw(), 2).unwrap_or_else(|| {
                    let message = format!("{key} takes two numbers, so the game ignores the rest");
                    Diagnostic::warning(codes::CHARACTER_WRONG_TYPE, value.span(), message)
                        .help("write two numbers, such as [0, 0]")
                })
            });
        }
        Some([x, y].map(|item| self.number_in(key, item).unwrap_or(0.0)))
    }

    /// Reads `animations`. `more` reads what only one engine has.
    pub fn entries(
        &mut self,
        character: &mut Character,
        keys: &Keys,
        mut more: impl FnMut(&mut Fields, &mut Entry),
    ) {
        let Some(list) = self.get("animations") else { return };
        character.list = list.span();
        if list.kind() != Kind::Array {
            self.wrong("animations", list, "a list in square brackets", false);
        }
        for item in list.items().take(limits::ANIMATIONS + 1) {
            if item.kind() != Kind::Object {
                self.wrong("each animation", item, "an object in curly brackets", false);
                continue;
            }
            let mut fields = Fields::new(self.reader, item).read_by(self.engine);
            let name = fields.text(keys.name);
            let mut entry = fields.entry(keys);
            more(&mut fields, &mut entry);
            fields.finish();
            match name {
                Some(name) => character.entries.push(Entry { name, ..entry }),
                None if character.is_damaged => {}
                None => self.reader.report(super::checks::unnamed(item.span(), keys.name)),
            }
        }
    }

    /// Warns of a key that the game needs and the object lacks.
    pub fn expect(&mut self, key: &'static str, effect: &str) {
        if self.object.get(key).is_none() {
            let start = self.object.span().start;
            self.reader.lint(|| {
                let message = format!("{key} is missing, so {} {effect}", self.engine);
                Diagnostic::warning(codes::CHARACTER_MISSING_FIELD, start..start + 1, message)
                    .help(format!("add \"{key}\""))
            });
        }
    }

    /// Warns of keys that look like slips for absent ones. Forks add keys, so others pass.
    pub fn finish(self) {
        if !cfg!(feature = "editor") {
            return;
        }
        let absent: Vec<_> =
            self.asked.iter().copied().filter(|key| self.object.member(key).is_none()).collect();
        let bare = |key: &str| lowercase(&key.replace('_', ""));
        for (key, value) in self.object.members().take(100) {
            let name = key.string().unwrap_or_default();
            if self.asked.contains(&&*name) {
                continue;
            }
            let corrected = absent.iter().copied().find(|known| bare(known) == bare(&name));
            let Some(meant) = corrected.or_else(|| did_you_mean(&name, absent.iter().copied()))
            else {
                continue;
            };
            let message = format!("{} ignores {}", self.engine, quoted(&name));
            // Psych's icon is a name, but V-Slice's is an object, so the key alone is not the fix.
            let corrected =
                corrected.filter(|&it| it != "healthIcon" || value.kind() == Kind::Object);
            let rename = |meant| Fix::replace(["Write ", meant].concat(), key.inner_span(), meant);
            // These are off unless they are written, so a lost `false` changes nothing.
            let is_default = value.boolean() == Some(false)
                && ["flipX", "flipY", "flip_x", "loop", "looped", "isPixel"].contains(&meant);
            let problem = if is_default { Diagnostic::note } else { Diagnostic::warning };
            self.reader.report(
                problem(codes::CHARACTER_UNKNOWN_FIELD, key.span(), message)
                    .help(format!("did you mean {meant}?"))
                    .fix(|| corrected.map(rename)),
            );
        }
    }

    fn entry(&mut self, keys: &Keys) -> Entry {
        let mut entry = Entry {
            span: self.object.span(),
            prefix: self.text(keys.prefix),
            fps: self.number(keys.fps).unwrap_or(FPS),
            looping: self.flag(keys.looping).unwrap_or(false),
            offset: self.pair("offsets").unwrap_or_default(),
            ..Entry::default()
        };
        if let Some((_, list)) = self.object.member("offsets") {
            let mut items = list.items().map(Value::span);
            (entry.offset_list, entry.offset_spans) =
                (Some(list.span()), [items.next(), items.next()]);
        }
        if let Some(list) = self.get(keys.indices) {
            if list.kind() != Kind::Array {
                self.wrong(keys.indices, list, "a list of numbers, such as [0, 1, 2]", false);
            }
            let numbers = list.items().take(limits::FRAMES + 1);
            let numbers = numbers.filter_map(|item| self.number_in(keys.indices, item));
            entry.indices = numbers.map(|number| number as i32).collect();
            entry.indices_span = list.span();
        }
        entry
    }

    fn number_in(&mut self, key: &str, value: Value) -> Option<f64> {
        value.number().or_else(|| {
            let meant = value.string().and_then(|text| builtins::decimal(&text));
            let meant = meant.filter(|number| number.abs() <= i32::MAX.into());
            self.wrong(key, value, "a number", meant.is_some());
            meant
        })
    }

    /// `is_quoted` says that it would be right without its quotes.
    pub fn wrong(&mut self, key: &str, value: Value, wanted: &str, is_quoted: bool) {
        self.reader.lint(|| {
            let message = format!(
                "{key} should be {wanted}, so the game reads it wrongly or does not load the file"
            );
            let help =
                if is_quoted { "remove the quotes".into() } else { format!("write {wanted}") };
            let help = decimal::help(value.raw()).unwrap_or(help);
            let bare = || {
                Fix::replace("Remove the quotes", value.span(), value.string().unwrap_or_default())
            };
            Diagnostic::warning(codes::CHARACTER_WRONG_TYPE, value.span(), message)
                .help(help)
                .fix(|| is_quoted.then(bare))
        });
    }
}
