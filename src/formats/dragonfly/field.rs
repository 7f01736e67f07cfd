//! One value of a header or footer.

use super::line;

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Frames,
    Width,
    Height,
    Slowdown,
    Colour,
    Transparency,
    Version,
}

impl Key {
    pub const SIZES: [Self; 3] = [Self::Frames, Self::Width, Self::Height];
    pub const ALL: [Self; 7] = [
        Self::Frames,
        Self::Width,
        Self::Height,
        Self::Slowdown,
        Self::Colour,
        Self::Transparency,
        Self::Version,
    ];

    /// The word that the engine looks for.
    pub fn word(self) -> &'static str {
        ["frames", "width", "height", "slowdown", "color", "transparency", "version"][self as usize]
    }
}

/// A line that sets a value. Its strings are slices of the file.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub key: Key,
    pub line: &'a str,
    /// The key as written, with any indent. It is empty in the simple dialect.
    pub name: &'a str,
    /// What the engine takes as the value: all that follows the key and one more character.
    pub value: &'a str,
}

impl<'a> Field<'a> {
    /// A line of the simple dialect, whose place tells its key.
    pub fn bare(key: Key, line: &'a str) -> Self {
        Self { key, line, name: &line[..0], value: line }
    }

    /// A line that starts with a key, in any letter case and at any indent.
    pub fn keyed(line: &'a str) -> Option<Self> {
        let word = first_word(line);
        let key = Key::ALL.into_iter().find(|key| line::reads(word, key.word()));
        let key = key.or(line::reads(word, "colour").then_some(Key::Colour))?;
        Some(Self::meaning(key, line))
    }

    /// A line whose first word stands for `key`.
    pub fn meaning(key: Key, line: &'a str) -> Self {
        let (name, rest) = line.split_at(first_word(line).len());
        let mut value = rest.chars();
        value.next();
        Self { key, line, name, value: value.as_str() }
    }

    /// Whether the engine sees it, which takes an exact and unindented key.
    pub fn is_seen(&self) -> bool {
        self.name.is_empty() || self.name == self.key.word()
    }

    /// The number that the engine reads.
    pub fn number(&self) -> i64 {
        line::leading_integer(self.value).map_or(0, |(number, _)| number)
    }

    /// The positive number that was meant, even in a line such as `width = 5`.
    pub fn meant(&self) -> Option<usize> {
        let rest = self.line[self.name.len()..].trim_start_matches([' ', '\t', ':', '=', '"']);
        let number = Some(self.number()).filter(|&number| number > 0);
        let number = number.or(line::leading_integer(rest).map(|(number, _)| number))?;
        usize::try_from(number).ok().filter(|&number| number > 0)
    }
}

/// The letters that a line starts with, and the indent before them.
pub fn first_word(line: &str) -> &str {
    let rest = line.trim_ascii_start().trim_start_matches(|c: char| c.is_ascii_alphabetic());
    &line[..line.len() - rest.len()]
}
