//! The codes in the source and those in the manual are the same set.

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
    // Strings of the same shape that are media types.
    const OTHERS: [&str; 5] = ["image/png", "image/gif", "image/webp", "image/apng", "image/jpeg"];
    let is_other = |it: &str| {
        OTHERS.contains(&it) || it.starts_with("application/") || it.starts_with("text/")
    };
    let sources = texts(Path::new("src"));
    let programs = sources.iter().flat_map(|text| text.split("#[cfg(test)]\nmod ").next());
    let strings = programs.flat_map(|text| text.split('"'));
    let used: BTreeSet<_> = strings.filter(|it| is_code(it) && !is_other(it)).collect();

    let pages = texts(Path::new("docs/diagnostics"));
    let rows = pages.iter().flat_map(|page| page.lines()).filter_map(|row| row.strip_prefix("| `"));
    let mut listed = BTreeSet::new();
    for code in rows.filter_map(|row| row.split('`').next()).filter(|it| is_code(it)) {
        assert!(listed.insert(code), "{code} has two entries");
    }
    assert!(used.len() > 100);
    let none = Vec::<&&str>::new();
    assert_eq!(Vec::from_iter(used.difference(&listed)), none, "missing from docs/diagnostics");
    assert_eq!(Vec::from_iter(listed.difference(&used)), none, "never reported");
}
