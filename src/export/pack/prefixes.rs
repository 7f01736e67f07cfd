//! Names frames so that the prefix of one animation takes no frame of another.

use crate::export::atlas::xml::is_xml;
use std::collections::BTreeSet;

/// What goes before the number in each animation's frames. It is the name, unless another name
/// starts with that: beside `left miss`, the frames of `left` are `left_0000` and so on.
pub fn of<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut all = BTreeSet::new();
    let distinct = |name: &str| {
        let name = if name.is_empty() { "frame" } else { name }.replace(|c| !is_xml(c), "_");
        let numbered = (2..).map(|number| format!("{name} #{number}"));
        std::iter::once(name.clone()).chain(numbered).find(|it| all.insert(it.clone()))
    };
    let names = Vec::from_iter(names.filter_map(distinct));
    let safe = |name: &String| {
        let longer = all.range(name.clone()..).skip(1);
        let next = longer.map_while(|other| other.strip_prefix(name)?.chars().next());
        let taken = BTreeSet::from_iter(next);
        let mut marks = "_- ([~+=".chars().chain('¡'..).filter(|mark| !taken.contains(mark));
        name.chars().chain(marks.next().filter(|_| !taken.is_empty())).collect()
    };
    names.iter().map(safe).collect()
}
