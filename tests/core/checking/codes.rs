//! The registry of codes agrees with the source and with the manual.

use spritescope::ALL_CODES;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// The text of every text file below a folder of the project.
fn texts(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    let read = |path: &Path| Vec::from_iter(fs::read_to_string(path));
    paths.flat_map(|path| if path.is_dir() { texts(&path) } else { read(&path) }).collect()
}

fn is_code(text: &str) -> bool {
    let is_word = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_lowercase())
            && word.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
    };
    text.split_once('/').is_some_and(|(group, name)| is_word(group) && is_word(name))
}

#[test]
fn every_code_has_an_entry_and_every_entry_a_code() {
    let pages = texts(Path::new("docs/diagnostics"));
    let rows = pages.iter().flat_map(|page| page.lines()).filter_map(|row| row.strip_prefix("| `"));
    let mut listed = BTreeSet::new();
    for code in rows.filter_map(|row| row.split('`').next()).filter(|it| is_code(it)) {
        assert!(listed.insert(code), "{code} has two entries");
    }
    let declared = BTreeSet::from_iter(ALL_CODES.iter().copied());
    assert!(declared.len() > 100 && declared.len() == ALL_CODES.len());
    let none = Vec::<&&str>::new();
    assert_eq!(Vec::from_iter(declared.difference(&listed)), none, "missing from docs/diagnostics");
    assert_eq!(Vec::from_iter(listed.difference(&declared)), none, "missing from the registry");
}

#[test]
fn every_code_is_used_and_only_through_the_registry() {
    let sources = texts(Path::new("src"));
    let programs = sources.iter().filter(|text| !text.contains("macro_rules! codes"));
    let programs = Vec::from_iter(programs.flat_map(|it| it.split("#[cfg(test)]\nmod ").next()));
    let mut used = BTreeSet::new();
    for rest in programs.iter().flat_map(|text| text.split("codes::").skip(1)) {
        used.extend(rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next());
    }
    for code in ALL_CODES {
        let name = code.to_ascii_uppercase().replace(['/', '-'], "_");
        assert!(used.contains(&*name), "{code} is never reported");
    }
    let group = |code: &'_ str| code.split('/').next().map(String::from);
    let groups = BTreeSet::from_iter(ALL_CODES.iter().map(|code| group(code)));
    let media_types = ["image/png", "image/gif", "image/webp", "image/apng", "image/jpeg"];
    let strings = programs.iter().flat_map(|text| text.split('"'));
    let written = strings
        .filter(|it| is_code(it) && groups.contains(&group(it)) && !media_types.contains(it));
    assert_eq!(Vec::from_iter(written), [""; 0], "use src/model/codes.rs for these");
}
