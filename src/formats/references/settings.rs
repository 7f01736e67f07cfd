//! `spritescope.json`, in which a mod says where the game is and which problems to leave out.

use super::documents;
use crate::files::{Access, Source, path};
use crate::formats::reader::Reader;
use crate::model::{Diagnostic, Ignore, Settings, Severity, Span, codes};
use crate::syntax::json::{Kind, Value};
use crate::wording::{did_you_mean, listed, quoted};

/// The file's name.
pub const NAME: &str = "spritescope.json";
/// The newest version of the format. Every earlier one must stay readable.
const VERSION: f64 = 1.0;
/// The most entries in each list, and the most bytes in a path.
const MOST: usize = 1_000;

/// Reads the settings. The entries that have no mistake are obeyed.
pub fn read(reader: &mut Reader) {
    let Some(source) = reader.definition() else { return };
    let Some(document) = documents::json(reader, &source) else { return };
    let Some(root) = document.root().filter(|it| expect(reader, *it, Kind::Object, "the file"))
    else {
        return;
    };
    match root.get("version") {
        Some(version) if version.number() == Some(VERSION) => {}
        other => return reader.report(wrong_version(root, other)),
    }
    check_keys(reader, root, &["version", "assets", "ignore", "$schema"]);
    let assets = strings(reader, root, "assets");
    let assets = assets.into_iter().filter_map(|it| asset_folder(reader, &source, it)).collect();
    let ignore = list(reader, root, "ignore");
    let ignore = ignore.into_iter().filter_map(|it| rule(reader, it)).collect();
    reader.links().settings = Some(Settings { assets, ignore });
}

impl Settings {
    /// Whether a problem is left out. `folder` is that of the settings.
    pub(crate) fn ignores(&self, folder: &str, problem: &Diagnostic) -> bool {
        let place = super::kinds::within(folder, &problem.path);
        let is_meant = |rule: &Ignore| {
            names_problem(&rule.code, problem)
                && (rule.paths.is_empty() || rule.paths.iter().any(|it| matches(it, place)))
        };
        path::is_within(&problem.path, folder)
            && !problem.code.starts_with("settings/")
            && self.ignore.iter().any(is_meant)
    }
}

/// Whether a word is a problem's code, or `warnings` or `notes` for one of that severity.
pub fn names_problem(word: &str, problem: &Diagnostic) -> bool {
    word == problem.code
        || matches!(
            (word, problem.severity),
            ("warnings", Severity::Warning) | ("notes", Severity::Note)
        )
}

/// Whether a pattern covers a file or a folder that it is in. `*` stands for any part of a name,
/// and `**` for any number of folders.
fn matches(pattern: &str, file: &str) -> bool {
    let names = Vec::from_iter(file.split('/'));
    // Whether the pattern so far covers just that many names.
    let mut covers = vec![false; names.len() + 1];
    covers[0] = true;
    for step in pattern.split(['/', '\\']).filter(|it| !["", "."].contains(it)) {
        if step == "**" {
            (1..covers.len()).for_each(|count| covers[count] |= covers[count - 1]);
        } else {
            for count in (0..covers.len()).rev() {
                covers[count] = count > 0 && covers[count - 1] && is_spelt(names[count - 1], step);
            }
        }
    }
    covers.contains(&true)
}

fn is_spelt(name: &str, pattern: &str) -> bool {
    let Some((first, rest)) = pattern.split_once('*') else { return name == pattern };
    let (middle, last) = rest.rsplit_once('*').unwrap_or(("", rest));
    let inner = name.strip_prefix(first).and_then(|it| it.strip_suffix(last));
    let find =
        |inner| middle.split('*').try_fold(inner, |it: &str, part| Some(it.split_once(part)?.1));
    inner.and_then(find).is_some()
}

fn wrong_version(root: Value, version: Option<Value>) -> Diagnostic {
    let is_newer = version.and_then(Value::number).is_some_and(|it| it > VERSION);
    let (cause, help) = match version {
        None => ("\"version\" is missing", "add \"version\": 1"),
        Some(_) if is_newer => ("this version is for a newer Spritescope", "update Spritescope"),
        Some(_) => ("there is no such version", "write the number 1, without quotes"),
    };
    let span = version.map_or(root.span().start..root.span().start + 1, Value::span);
    Diagnostic::error(
        codes::SETTINGS_VERSION,
        span,
        format!("{cause}, so the settings are not used"),
    )
    .help(help)
}

fn asset_folder(reader: &mut Reader, source: &Source, value: Value) -> Option<String> {
    let (written, span) = (value.string()?, value.inner_span());
    let folder = path::resolve(path::folder(&source.path), &written);
    let name = quoted(&written);
    if written.starts_with(['/', '\\', '~']) || written.contains(':') {
        let message = format!("{name} does not start from this file's folder, so it is not used");
        let help = "write a path such as \"../game\", or give this one with --assets";
        reader.report(Diagnostic::error(codes::SETTINGS_ASSETS, span, message).help(help));
        return None;
    }
    reader.note_search();
    if reader.list(&folder).is_empty() && reader.folders(&folder).is_empty() {
        reader.report(if reader.files().access() == Access::Disk {
            let message = format!("there is no folder {name}, or it is empty");
            Diagnostic::error(codes::SETTINGS_ASSETS, span, message)
                .help("write the path from this file's folder")
        } else {
            let message =
                format!("{name} is not among the files that were given, so it is not used");
            Diagnostic::note(codes::SETTINGS_ASSETS, span, message).help(super::ASSETS_HELP)
        });
    }
    Some(folder)
}

fn rule(reader: &mut Reader, entry: Value) -> Option<Ignore> {
    expect(reader, entry, Kind::Object, "each entry of \"ignore\"").then_some(())?;
    // With a mistyped `paths`, the rule would hold for more files than were meant.
    let is_sound = check_keys(reader, entry, &["code", "paths"]);
    let paths = strings(reader, entry, "paths");
    let Some(value) = entry.get("code") else {
        let help = "add one, such as \"code\": \"notes\"";
        return is_sound
            .then(|| invalid(reader, entry.span(), "this entry has no \"code\"", help))?;
    };
    let code = expect(reader, value, Kind::String, "\"code\"").then(|| value.string())??;
    let known = || codes::ALL_CODES.iter().copied().chain(["warnings", "notes"]);
    if !known().any(|it| it == code) {
        let message = format!("{} is not the code of a problem", quoted(&code));
        let help = match did_you_mean(&code, known()) {
            Some(meant) => format!("did you mean {}?", quoted(meant)),
            None => "copy the code from a message, or write \"warnings\" or \"notes\"".into(),
        };
        return invalid(reader, value.inner_span(), &message, &help);
    }
    let paths = Vec::from_iter(paths.into_iter().filter_map(|it| Some(it.string()?.into_owned())));
    (is_sound && (entry.get("paths").is_none() || !paths.is_empty()))
        .then(|| Ignore { code: code.into(), paths })
}

/// Reports the keys that are not `known`, and gives whether there were none.
fn check_keys(reader: &mut Reader, object: Value, known: &[&str]) -> bool {
    let mut is_sound = true;
    for (key, _) in object.members() {
        let name = key.string().unwrap_or_default();
        if !known.contains(&&*name) {
            let help = match did_you_mean(&name, known.iter().copied()) {
                Some(near) => format!("did you mean {}?", quoted(near)),
                None => ["the keys here are ", &listed(known.iter().map(|it| quoted(it)))].concat(),
            };
            invalid::<()>(
                reader,
                key.inner_span(),
                &format!("there is no setting {}", quoted(&name)),
                &help,
            );
            is_sound = false;
        }
    }
    is_sound
}

fn list<'a>(reader: &mut Reader, object: Value<'a>, key: &str) -> Vec<Value<'a>> {
    let list = object.get(key).filter(|it| expect(reader, *it, Kind::Array, &quoted(key)));
    if let Some(extra) = documents::items(list).nth(MOST) {
        let message = format!("{} has more than the limit of {MOST} entries", quoted(key));
        invalid::<()>(reader, extra.span(), &message, "use a pattern that covers several files");
    }
    documents::items(list).take(MOST).collect()
}

fn strings<'a>(reader: &mut Reader, object: Value<'a>, key: &str) -> Vec<Value<'a>> {
    let mut values = list(reader, object, key);
    values.retain(|value| {
        let is_string =
            expect(reader, *value, Kind::String, &format!("each entry of {}", quoted(key)));
        let is_path = (1..=MOST).contains(&value.inner_span().len());
        if is_string && !is_path {
            let message = format!("a path must have from 1 to {MOST} characters");
            invalid::<()>(reader, value.span(), &message, "write a path from this file's folder");
        }
        is_string && is_path
    });
    values
}

/// Whether a value is of this kind. If it is not, that is reported.
fn expect(reader: &mut Reader, value: Value, kind: Kind, subject: &str) -> bool {
    let (noun, help) = match kind {
        Kind::Object => ("an object", "write its keys and values between { and }"),
        Kind::Array => ("a list", "write its entries between [ and ], even if there is one"),
        _ => ("text", "write it in double quotes"),
    };
    if value.kind() != kind {
        invalid::<()>(reader, value.span(), &format!("{subject} must be {noun}"), help);
    }
    value.kind() == kind
}

fn invalid<T>(reader: &mut Reader, span: Span, message: &str, help: &str) -> Option<T> {
    reader.report(Diagnostic::error(codes::SETTINGS_INVALID, span, message).help(help));
    None
}
