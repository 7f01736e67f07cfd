//! Paths as the core writes them: separated by `/`, whatever the host uses.

const IMAGE_EXTENSIONS: [&str; 6] = ["png", "jpg", "jpeg", "webp", "gif", "bmp"];
const DEFINITION_EXTENSIONS: [&str; 7] = ["sprite", "xml", "txt", "spr", "json", "atlas", "pack"];

/// The last component.
pub fn name(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

/// All but the last component: empty for a bare name, and `/` at the root.
pub fn folder(path: &str) -> &str {
    match path.rsplit_once('/') {
        Some(("", _)) => "/",
        Some((folder, _)) => folder,
        None => "",
    }
}

/// The path without the extension of its last component.
pub fn without_extension(path: &str) -> &str {
    match name(path).rsplit_once('.') {
        Some((_, extension)) => &path[..path.len() - extension.len() - 1],
        None => path,
    }
}

/// The last component without its extension.
pub fn stem(path: &str) -> &str {
    name(without_extension(path))
}

/// Whether the path ends in a dot and `extension`, in any letter case.
pub fn has_extension(path: &str, extension: &str) -> bool {
    name(path).rsplit_once('.').is_some_and(|(_, own)| own.eq_ignore_ascii_case(extension))
}

/// Whether the name is that of an image.
pub fn is_image(path: &str) -> bool {
    IMAGE_EXTENSIONS.iter().any(|extension| has_extension(path, extension))
}

/// Whether a search should look inside the file for a sprite.
pub fn may_be_definition(path: &str) -> bool {
    DEFINITION_EXTENSIONS.iter().any(|extension| has_extension(path, extension))
}

/// Whether a sprite could be made of the file, going by its name.
pub fn may_be_used(path: &str) -> bool {
    may_be_definition(path) || is_image(path) || has_extension(path, "surface")
}

/// Whether the path is in or is something that a system or tool leaves behind.
pub fn is_clutter(path: &str) -> bool {
    path.split('/').any(|part| {
        part.starts_with("._") || [".git", ".DS_Store", "__MACOSX", "node_modules"].contains(&part)
    })
}

/// The path of `name` inside `folder`.
pub fn child(folder: &str, name: &str) -> String {
    let separator = if folder.is_empty() || folder.ends_with('/') { "" } else { "/" };
    [folder, separator, name].concat()
}

/// Where `written` leads from `folder`. Backslashes separate too, a leading slash changes
/// nothing, and `..` stops at `/`.
pub fn resolve(folder: &str, written: &str) -> String {
    let rooted = folder.starts_with('/');
    let mut parts: Vec<&str> = Vec::new();
    for part in folder.split('/').chain(written.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|&last| last != "..") => drop(parts.pop()),
            ".." if rooted => {}
            _ => parts.push(part),
        }
    }
    [if rooted { "/" } else { "" }, &parts.join("/")].concat()
}

/// Whether `path` is `folder` or lies somewhere below it.
pub fn is_within(path: &str, folder: &str) -> bool {
    match path.strip_prefix(folder) {
        Some(rest) if folder.is_empty() => !rest.starts_with("../") && rest != "..",
        Some(rest) => rest.is_empty() || rest.starts_with('/') || folder == "/",
        None => false,
    }
}
