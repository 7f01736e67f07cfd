//! File names that every system accepts, and that differ even where letter case does not count.

use crate::builtins::lowercase;
use crate::files::path;
use std::collections::HashMap;

/// In bytes. A sprite's name and an animation's, with a number and an extension, stay below 255.
pub(super) const LONGEST: usize = 100;

/// The names given out so far in one batch.
#[derive(Clone, Debug, Default)]
pub struct Names {
    /// Each name in lower case, and the last number that was put after it.
    taken: HashMap<String, u32>,
}

impl Names {
    /// `wanted`, or if that has been given out, `wanted` with a number.
    pub(crate) fn claim(&mut self, wanted: &str) -> String {
        let key = lowercase(wanted);
        let (mut name, mut number) =
            (wanted.to_owned(), self.taken.get(&key).copied().unwrap_or(1));
        while self.taken.contains_key(&lowercase(&name)) {
            number += 1;
            name = format!("{wanted}_{number}");
        }
        self.taken.insert(lowercase(&name), 1);
        self.taken.insert(key, number);
        name
    }
}

/// What to call the files of the sprite defined at `definition`.
pub fn of_sprite(definition: &str) -> String {
    let (stem, folder) = (path::stem(definition), path::name(path::folder(definition)));
    // Every Animate atlas is an Animation.json, and every Leather character a config.json.
    let is_generic = ["animation", "config"].iter().any(|it| stem.eq_ignore_ascii_case(it))
        && !matches!(folder, "" | "..");
    safe(if is_generic { folder } else { stem }, "sprite")
}

/// `text` as a file name without its extension, or `otherwise` if nothing is left of it. Only
/// letters, digits, `-` and `_` stay, so it needs no quotes in a shell or escapes in an address.
pub fn safe(text: &str, otherwise: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '-' && c != '_');
    let joined = Vec::from_iter(words.filter(|word| !word.is_empty())).join("_");
    let name = joined.trim_start_matches('-');
    let name = &name[..name.floor_char_boundary(LONGEST)];
    match name {
        "" => otherwise.to_owned(),
        _ if is_device(name) => format!("{name}_"),
        _ => name.to_owned(),
    }
}

/// Whether Windows takes the name for a device, whatever its extension.
pub(super) fn is_device(name: &str) -> bool {
    let name = name.to_ascii_uppercase();
    let port = name.strip_prefix("COM").or(name.strip_prefix("LPT"));
    ["CON", "PRN", "AUX", "NUL"].contains(&&*name)
        || port.is_some_and(|rest| rest.chars().count() == 1 && rest.chars().all(char::is_numeric))
}
