//! Sorts files into animations by their names, as artists write them.

use crate::builtins::lowercase;
use crate::files::path;
use crate::formats::Numbered;
use std::collections::HashMap;

/// What programs call frames when nobody has named them.
const GENERIC: [&str; 9] =
    ["frame", "image", "img", "sprite", "tile", "layer", "untitled", "ezgif-frame", "pixil-frame"];

/// The files of one animation.
pub struct Run {
    pub name: String,
    /// Each one's number, and its index among the paths, in playing order.
    pub files: Vec<(u64, usize)>,
}

impl Run {
    /// The numbers on each side of the first gap. Even steps, as in 1, 3, 5, are no gap.
    pub fn gap(&self) -> Option<[u64; 2]> {
        // `walk.png` comes before `walk (2).png`, and has no number.
        let files = &self.files[usize::from(self.files[0].0 == 0)..];
        let pairs = || files.windows(2).map(|pair| [pair[0].0, pair[1].0]);
        let step = pairs().map(|[from, to]| to - from).min()?;
        pairs().find(|[from, to]| to - from > step)
    }
}

/// Groups still images by folder and name, whatever the letter case, separator or extension.
pub fn runs<'a>(paths: impl Iterator<Item = (usize, &'a str)>) -> Vec<Run> {
    let (mut runs, mut places) = (Vec::<Run>::new(), HashMap::new());
    let mut paths = Vec::from_iter(paths.map(|(index, path)| (index, path, Numbered::of(path))));
    // `walk.png` comes before `walk (2).png`, so the numbered ones must be known first.
    paths.sort_by_key(|(.., numbered)| numbered.is_none());
    for (index, path, numbered) in paths {
        let (folder, stem) = (path::folder(path), path::stem(path));
        // The end of `hero_32x32` is a size.
        let is_size = |before: &str| {
            before.strip_suffix('x').is_some_and(|it| it.ends_with(|c: char| c.is_ascii_digit()))
        };
        let numbered = numbered.filter(|it| !is_size(it.pattern.0));
        let name = numbered.as_ref().map_or(stem, Numbered::name);
        let key = (folder, lowercase(name));
        let is_copy = numbered.as_ref().is_some_and(|it| it.pattern.0.ends_with('('));
        let joined = places.get(&key).filter(|(_, are_copies)| numbered.is_some() || *are_copies);
        let at = joined.map_or(runs.len(), |&(at, _)| at);
        if at == runs.len() {
            runs.push(Run { name: name.into(), files: Vec::new() });
            places.entry(key).or_insert((at, is_copy));
        }
        runs[at].files.push((numbered.map_or(0, |it| it.number), index));
    }
    runs.iter_mut().for_each(|run| run.files.sort_unstable());
    runs
}

/// Gives each animation, from its own name and its folder, a name that says what it is. Those
/// that would share one take their folders' names too: `hero walk` and `imp walk`.
pub fn names(found: &[(&str, &str)], unnamed: &str) -> Vec<String> {
    let mut in_folder = HashMap::<&str, usize>::new();
    found.iter().for_each(|(_, folder)| *in_folder.entry(folder).or_default() += 1);
    let first = |&(name, folder): &(&'_ str, &'_ str)| {
        let is_generic =
            in_folder.len() > 1 && in_folder[folder] == 1 && GENERIC.contains(&&*lowercase(name));
        match folder_name(folder) {
            "" if name.is_empty() => (unnamed.to_owned(), String::new()),
            own if !own.is_empty() && (name.is_empty() || is_generic) => {
                (own.into(), path::folder(folder).into())
            }
            _ => (name.trim().into(), folder.into()),
        }
    };
    let mut named: Vec<(String, String)> = found.iter().map(first).collect();
    loop {
        let mut folders = HashMap::<String, Vec<&str>>::new();
        for ((name, _), (_, folder)) in named.iter().zip(found) {
            folders.entry(name.clone()).or_default().push(folder);
        }
        let is_shared = |name: &String| folders[name].iter().any(|it| *it != folders[name][0]);
        let shared = named
            .iter_mut()
            .filter(|(name, above)| !folder_name(above).is_empty() && is_shared(name));
        let lengthened = shared.map(|(name, above)| {
            *name = format!("{} {name}", folder_name(above));
            *above = path::folder(above).into();
        });
        if lengthened.count() == 0 {
            return named.into_iter().map(|(name, _)| name).collect();
        }
    }
}

/// What a folder is called. A zip's files are in a folder that has its name.
pub fn folder_name(folder: &str) -> &str {
    match path::name(folder) {
        ".." => "",
        name if path::has_extension(name, "zip") => path::stem(name),
        name => name,
    }
}
