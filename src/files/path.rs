//! Paths as the core writes them: separated by `/`, whatever the host uses.

use crate::builtins::lowercase;

const IMAGE_EXTENSIONS: [&str; 7] = ["png", "apng", "jpg", "jpeg", "webp", "gif", "bmp"];
const DEFINITION_EXTENSIONS: [&str; 7] = ["sprite", "xml", "txt", "spr", "json", "atlas", "pack"];

/// The last component.
pub fn name(path: &str) -> &str {
    split_last(path, b'/').map_or(path, |(_, name)| name)
}

/// As `rsplit_once`, which is slow to start on text as short as a name.
fn split_last(text: &str, mark: u8) -> Option<(&str, &str)> {
    let at = text.bytes().rposition(|byte| byte == mark)?;
    Some((&text[..at], &text[at + 1..]))
}

/// All but the last component: empty for a bare name, and `/` at the root.
pub fn folder(path: &str) -> &str {
    match split_last(path, b'/') {
        Some(("", _)) => "/",
        Some((folder, _)) => folder,
        None => "",
    }
}

/// The path without the extension of its last component.
pub fn without_extension(path: &str) -> &str {
    match split_last(name(path), b'.') {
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
    split_last(name(path), b'.').is_some_and(|(_, own)| own.eq_ignore_ascii_case(extension))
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
    let start = usize::from(rooted);
    let mut path = String::with_capacity(folder.len() + 1 + written.len());
    path += &folder[..start];
    for part in folder.split('/').chain(written.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." if !matches!(name(&path), "" | "..") => {
                path.truncate(path.rfind('/').unwrap_or(0).max(start));
            }
            ".." if rooted => {}
            _ if path.len() == start => path += part,
            _ => path.extend(["/", part]),
        }
    }
    path
}

/// Whether `path` is `folder` or lies somewhere below it.
pub fn is_within(path: &str, folder: &str) -> bool {
    match path.strip_prefix(folder) {
        Some(rest) if folder.is_empty() => !rest.starts_with("../") && rest != "..",
        Some(rest) => rest.is_empty() || rest.starts_with('/') || folder == "/",
        None => false,
    }
}

/// The named folders that enclose a path, the nearest first.
pub fn folders_above(path: &str) -> impl Iterator<Item = &str> {
    let folders = std::iter::successors(Some(folder(path)), |&inner| Some(folder(inner)));
    folders.take_while(|it| !matches!(name(it), "" | ".."))
}

/// Whether a folder has this name, in any letter case, or is a numbered copy of one that has.
pub fn is_called(folder: &str, wanted: &str) -> bool {
    without_copy_mark(name(folder)).eq_ignore_ascii_case(wanted)
}

/// `mods` for `mods (2)`.
pub fn without_copy_mark(name: &str) -> &str {
    let mark = name.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let mark = mark.filter(|(_, number)| number.parse::<u32>().is_ok());
    mark.map_or(name, |(before, _)| before.trim_end())
}

/// Whether unrelated sprites have files of this name, such as `spritemap1.png` or `1.xml`.
pub fn is_generic(path: &str) -> bool {
    let word = stem(path).trim_end_matches(|c: char| c.is_ascii_digit());
    ["", "animation", "spritemap", "metadata"].iter().any(|it| word.eq_ignore_ascii_case(it))
}

/// How many components two paths share at their ends, in any letter case.
pub fn shared_tail(a: &str, b: &str) -> usize {
    let is_same = |(a, b): &(&str, &str)| a == b || lowercase(a) == lowercase(b);
    a.rsplit('/').zip(b.rsplit('/')).take_while(is_same).count()
}
