//! Guesses an atlas's animations from its frames' names.

use super::Region;
use super::selection::in_order;
use crate::files::path;
use foldhash::HashMap;

/// What may stand between a name and its number.
pub const SEPARATORS: [char; 7] = [' ', '_', '-', '.', '/', '(', '['];

/// Frames whose names differ only in their number.
pub struct Group<'a> {
    /// What to call it, which no other group is called.
    pub name: String,
    /// The text before the number.
    pub prefix: &'a str,
    /// Its regions, in the order of their numbers.
    pub indices: Vec<usize>,
}

/// A frame's name as the text before its number, and that number's digits, which may be none.
pub fn split(name: &str) -> (&str, &str) {
    let stem = without_extension(name);
    // Windows numbers the files that it renames as `puff (1)`.
    if let [inside @ .., b')' | b']'] = stem.as_bytes()
        && let digits @ 1.. = final_digits(inside)
        && let [.., b'(' | b'['] = inside[..inside.len() - digits]
    {
        return stem[..inside.len()].split_at(inside.len() - digits);
    }
    let digits = final_digits(stem.as_bytes());
    // Adobe Animate appends four digits, so `instance 10000` is frame 0 of instance 1.
    stem.split_at(stem.len() - digits.min(4))
}

fn final_digits(text: &[u8]) -> usize {
    text.iter().rev().take_while(|byte| byte.is_ascii_digit()).count()
}

/// The number that ends a frame's name.
pub fn number(name: &str) -> Option<u64> {
    split(name).1.parse().ok()
}

/// Puts every region in one group. Groups are in the file's order, and one whose frames are
/// bare numbers is called `unnamed`.
pub fn guess<'a>(regions: &'a [Region], unnamed: &str) -> Vec<Group<'a>> {
    let mut members: Vec<(&str, Vec<(u64, usize)>)> = Vec::new();
    let mut places: HashMap<&str, usize> = HashMap::default();
    let mut place = 0;
    for (index, region) in regions.iter().enumerate() {
        let (prefix, digits) = split(&region.name);
        if members.get(place).is_none_or(|(last, _)| *last != prefix) {
            place = *places.entry(prefix).or_insert(members.len());
            if place == members.len() {
                members.push((prefix, Vec::new()));
            }
        }
        members[place].1.push((digits.parse().unwrap_or(0), index));
    }
    let mut uses: HashMap<&str, usize> = HashMap::default();
    for (prefix, _) in &members {
        *uses.entry(prefix.trim_end_matches(SEPARATORS)).or_default() += 1;
    }
    let name = |prefix: &str| match prefix.trim_end_matches(SEPARATORS) {
        _ if prefix.is_empty() => {
            let mut name = unnamed.to_owned();
            while name.is_empty() || places.contains_key(&*name) || uses.contains_key(&*name) {
                name.push('#');
            }
            name
        }
        trimmed if !trimmed.is_empty() && uses.get(trimmed) == Some(&1) => trimmed.to_owned(),
        _ => prefix.to_owned(),
    };
    let group =
        |(prefix, numbered)| Group { name: name(prefix), prefix, indices: in_order(numbered) };
    members.into_iter().map(group).collect()
}

/// `walk.png` and `walk1.psd` have extensions; `hero.walk` and `.0001` do not.
fn without_extension(name: &str) -> &str {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    match stem.strip_suffix('.') {
        Some(before) if stem.len() < name.len() && !before.is_empty() => {
            let is_numbered = before.ends_with(|c: char| c.is_ascii_digit());
            if is_numbered || path::is_image(name) { before } else { name }
        }
        _ => name,
    }
}
