//! The names that a script or some other text may use. No script is run, so any string counts.

use crate::files::path;
use foldhash::HashSet;

/// The endings of scripts, and of other files that are only searched for names.
const SCRIPTS: [&str; 9] = ["lua", "hx", "hxc", "hxs", "hsc", "hscript", "nut", "stcp", "surface"];
/// The longest string that may be a path.
const LONGEST: usize = 260;

pub fn is_script(file: &str) -> bool {
    SCRIPTS.iter().any(|ending| path::has_extension(file, ending))
}

/// The words of all that stands between quotes. It may take too much, and never too little.
pub fn in_text(text: &str) -> Vec<String> {
    in_strings(text.split(['"', '\'', ',', '<', '>']))
}

/// The word that each string ends in: a file's name, the start of one, or a folder with its `/`.
pub fn in_strings<'a>(strings: impl Iterator<Item = &'a str>) -> Vec<String> {
    let is_plain = |it: &&str| it.len() <= LONGEST && !it.contains(['\n', '=', ';']);
    let distinct: HashSet<_> = strings.filter(is_plain).collect();
    let word = |string: &str| {
        // What follows a `$` is worked out when the script runs.
        let string = string.split('$').next()?.trim();
        let string = string.rsplit(':').next()?;
        let word = match string.strip_suffix('/') {
            Some(folder) => [path::name(folder), "/"].concat(),
            None if path::may_be_used(string) => path::stem(string).into(),
            None => path::name(string).into(),
        };
        word.contains(char::is_alphanumeric).then(|| word.to_ascii_lowercase())
    };
    distinct.into_iter().filter_map(word).collect()
}

/// What a script would call a file.
pub fn name_of(file: &str) -> String {
    let is_folder = path::is_generic(file) && !path::folder(file).is_empty();
    (if is_folder { path::name(path::folder(file)) } else { path::stem(file) }).to_ascii_lowercase()
}

/// Every word by which a script could reach a file: a start of its name that a script may add
/// to, its folder, and last its name.
pub fn words_for(file: &str) -> Vec<String> {
    let name = name_of(file);
    let starts = name.match_indices(['-', '_']).map(|(at, _)| name[..=at].to_owned());
    let mut words = Vec::from_iter(starts);
    words.push(name.trim_end_matches(|c: char| c.is_ascii_digit()).into());
    let folders = path::folders_above(file).take(1 + usize::from(path::is_generic(file)));
    words.extend(folders.map(|it| [path::name(it), "/"].concat().to_ascii_lowercase()));
    words.extend([path::stem(file).to_ascii_lowercase(), name]);
    words
}
