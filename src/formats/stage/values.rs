//! What the stage readers share: values with their sites, and the messages about them.

use super::loader::Loader;
use crate::files::Source;
use crate::formats::character::{Fields, Written, release};
use crate::formats::reader::Reader;
use crate::model::stage::{Prop, PropAnimation, Site, StageEngine};
use crate::model::{Diagnostic, Severity, Span, codes};
use crate::syntax::json::{self, Kind, Value};
use crate::wording::quoted;

/// What Psych's lenient parser lets pass.
const LENIENT: [&str; 3] =
    [codes::JSON_COMMENT, codes::JSON_EXTRA_COMMA, codes::JSON_MISSING_COMMA];

/// Text of the stage's own file that is one number.
pub fn literal(reader: &Reader, span: Span) -> Option<Site> {
    Some(Site { path: reader.path.clone(), span, is_literal: true })
}

/// Any other text of it.
pub fn site(reader: &Reader, span: Span) -> Option<Site> {
    Some(Site { path: reader.path.clone(), span, is_literal: false })
}

/// Reads a stage's JSON, as strictly as its engine does. Gives nothing if it holds no object.
pub fn document<'a>(
    reader: &mut Reader,
    source: &'a Source,
    engine: StageEngine,
) -> Option<json::Document<'a>> {
    let (document, mut problems) = reader.collect(|it| json::Document::read(it, source));
    let is_whole = document.as_ref().is_some_and(|it| !it.is_damaged);
    if engine == StageEngine::Psych {
        problems
            .retain(|it| !is_whole && !LENIENT.contains(&it.code) || !it.code.starts_with("json/"));
    }
    let is_object =
        document.as_ref().and_then(|it| it.root()).is_some_and(|it| it.kind() == Kind::Object);
    if !is_object && problems.iter().all(|it| it.severity != Severity::Error) {
        problems.push(no_data());
    }
    problems.into_iter().for_each(|problem| reader.report(problem));
    reader.links().is_unknown |= !is_whole || !is_object;
    document.filter(|_| is_object)
}

pub fn no_data() -> Diagnostic {
    Diagnostic::error(
        codes::FILE_DAMAGED,
        0..0,
        "the file holds no stage, so the game cannot load it",
    )
    .help("restore it from a copy, or save it again")
}

/// A list of two numbers, and where each is. `value` stays as it is if there is none.
pub fn pair(fields: &mut Fields, key: &'static str, value: &mut [f64; 2]) -> [Option<Site>; 2] {
    let (Some(read), Some(list)) = (fields.pair(key), fields.object.get(key)) else {
        return [None, None];
    };
    *value = read;
    let mut items = list.items().map(|item| literal(fields.reader, item.inner_span()));
    [items.next().flatten(), items.next().flatten()]
}

/// One number, and where it is. `value` stays as it is if there is none.
pub fn number(fields: &mut Fields, key: &'static str, value: &mut f64) -> Option<Site> {
    *value = fields.number(key)?;
    literal(fields.reader, fields.object.get(key)?.inner_span())
}

/// The objects in one of the lists of `root`, which is the object of `fields`.
pub fn objects<'a>(fields: &mut Fields, root: Value<'a>, key: &'static str) -> Vec<Value<'a>> {
    fields.get(key);
    let Some(list) = root.get(key) else { return Vec::new() };
    if list.kind() != Kind::Array {
        fields.wrong(key, list, "a list in square brackets", false);
    }
    let items = list.items().take(crate::model::limits::PROPS + 1);
    let (objects, others): (Vec<_>, Vec<_>) = items.partition(|it| it.kind() == Kind::Object);
    for other in others {
        fields.wrong("each prop", other, "an object in curly brackets", false);
    }
    objects
}

/// Reports a key that the game needs and the object lacks. `example` is a value for it.
pub fn require(fields: &mut Fields, severity: Severity, key: &str, example: &str, effect: &str) {
    if fields.object.get(key).is_none() {
        let start = fields.object.span().start;
        let message = format!("{key} is missing, so {effect}");
        let error = Diagnostic::error(codes::STAGE_MISSING_FIELD, start..start + 1, message);
        let help = format!("add \"{key}\": {example}");
        fields.reader.report(Diagnostic { severity, ..error }.help(help));
    }
}

/// A colour that `parse` reads. One that it cannot is reported.
pub fn colour(
    reader: &mut Reader,
    written: &Written,
    parse: fn(&str) -> Option<[u8; 4]>,
) -> Option<[u8; 4]> {
    let colour = parse(&written.text);
    if colour.is_none() {
        let message = format!(
            "the game cannot read {} as a colour; it is shown as white",
            quoted(&written.text)
        );
        let warning = Diagnostic::warning(codes::STAGE_BAD_COLOUR, written.span.clone(), message);
        reader.report(warning.help("write # and six hexadecimal digits, such as #FF8800"));
    }
    colour
}

/// The index of the animation that the game plays when asked for `name`: the last of that name.
pub fn find(prop: &Prop, name: &str) -> Option<usize> {
    prop.animations.iter().rposition(|it| it.name == name)
}

/// The same, for a name in the file. One that the prop lacks is reported.
pub fn find_written(loader: &mut Loader, prop: &Prop, name: &Written) -> Option<usize> {
    let found = find(prop, &name.text);
    if found.is_none() && !name.text.is_empty() && !prop.animations.is_empty() {
        let message = format!(
            "the prop has no animation {}, so the game cannot start it",
            quoted(&name.text)
        );
        let warning =
            Diagnostic::warning(codes::STAGE_UNKNOWN_ANIMATION, name.span.clone(), message);
        loader.reader.report(warning.help("name one of this prop's animations"));
    }
    found
}

/// Leaves out the animations that have no prefix, which an engine cannot add from an atlas.
pub fn keep_prefixed(loader: &mut Loader, animations: &mut Vec<PropAnimation>) {
    for animation in animations.extract_if(.., |it| it.prefix.is_none()) {
        let (name, engine) = (quoted(&animation.name), release(loader.engine));
        let message = format!("{name} has no prefix, so {engine} cannot play it");
        let span = animation.site.map_or(0..0, |site| site.span);
        let error = Diagnostic::error(codes::STAGE_NO_FRAMES, span, message);
        loader.reader.report(error.help("give it the prefix of its frames in the atlas"));
    }
}
