//! The source's folders depend one way.

use std::fs;
use std::path::Path;

/// Each may import only from the rows above its own.
const LAYERS: &[&[&str]] = &[
    &["builtins", "sorting"],
    &["wording"],
    &["model"],
    &["files"],
    &["syntax", "lua", "change", "inspect", "playback", "snippet"],
    &["formats", "render"],
    &["fix", "scene"],
    &["catalogue", "edit", "export", "share"],
    &["diff"],
    &["report"],
    &["web"],
];

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|row| row.contains(&module))
}

/// Each `crate::NAME` in the files at `path`, outside their tests and comments.
fn imports(path: &Path) -> Vec<(String, String)> {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().flat_map(|it| imports(&it.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap_or_default();
    let code = text.split("#[cfg(test)]\nmod ").next().unwrap().lines();
    let uses = code.filter(|line| !line.trim_start().starts_with("//"));
    let names = uses.flat_map(|line| line.split("crate::").skip(1)).map(|rest| {
        rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap().to_owned()
    });
    names.map(|name| (name, path.display().to_string())).collect()
}

#[test]
fn a_folder_imports_only_from_lower_ones() {
    let mut wrong = Vec::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        if module == "lib" {
            continue;
        }
        let own = layer(module).unwrap_or_else(|| panic!("{module} has no place in LAYERS"));
        // A name that is no folder comes through the crate's root, which would hide its source.
        let is_allowed = |name: &str| name == module || layer(name).is_some_and(|it| it < own);
        wrong.extend(imports(&path).into_iter().filter(|(name, _)| !is_allowed(name)));
    }
    assert_eq!(wrong, []);
}
