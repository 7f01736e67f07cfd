//! Changes to a JSON object or list that keep the layout around them.

use super::{gap_before, numbers};
use crate::change::Refusal;
use crate::files::Source;
use crate::model::stage::Site;
use crate::model::{Patch, Span};
use crate::syntax::json::{Kind, Value};

pub fn string(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

pub fn pair(value: [f64; 2]) -> Result<String, Refusal> {
    Ok(format!("[{}]", numbers(value)?.join(", ")))
}

/// An object on one line, or laid out as `like` is.
pub fn object(source: &Source, members: &[(&str, String)], like: Option<Value>) -> String {
    let first = like.and_then(|it| it.members().next());
    let inner = first.map_or("", |(key, _)| gap_before(source, key.span().start));
    let outer = like.map_or("", |it| gap_before(source, it.span().end - 1));
    let members = Vec::from_iter(members.iter().map(|(key, value)| format!("\"{key}\": {value}")));
    ["{", inner, &members.join(&between(inner)), outer, "}"].concat()
}

/// Gives an object's member this text, adding the member after the last if it is not there.
pub fn set(source: &Source, object: Value, key: &str, text: &str) -> Patch {
    if let Some((_, value)) = object.member(key) {
        return Patch::new(value.span(), text);
    }
    let member = format!("\"{key}\": {text}");
    match object.members().last() {
        Some((last, value)) => {
            insertion(value.span().end, between(gap_before(source, last.span().start)) + &member)
        }
        None => insertion(object.span().start + 1, member),
    }
}

/// Gives a member that is a pair this value. Of one that is written, only what differs changes.
pub fn set_pair(
    source: &Source,
    object: Value,
    key: &str,
    to: [f64; 2],
) -> Result<Vec<Patch>, Refusal> {
    let items = Vec::from_iter(object.get(key).into_iter().flat_map(Value::items).take(2));
    if items.len() < 2 {
        return Ok(vec![set(source, object, key, &pair(to)?)]);
    }
    let all = items.into_iter().zip(to).zip(numbers(to)?);
    let changed = all.filter(|((item, to), _)| item.number() != Some(*to));
    Ok(changed.map(|((item, _), text)| Patch::new(item.span(), text)).collect())
}

/// Adds an item to one of an object's lists, before the one at `before` or else at its end.
pub fn insert(
    source: &Source,
    object: Value,
    key: &str,
    before: Option<Span>,
    text: &str,
) -> Patch {
    let list = object.get(key).filter(|it| it.kind() == Kind::Array);
    match (before, list.and_then(|it| it.items().last())) {
        (Some(next), _) => {
            insertion(next.start, [text, &between(gap_before(source, next.start))].concat())
        }
        (None, Some(last)) => {
            insertion(last.span().end, between(gap_before(source, last.span().start)) + text)
        }
        (None, None) => set(source, object, key, &["[", text, "]"].concat()),
    }
}

/// Removes an item of a list, with one comma. Any comments around it stay.
pub fn remove(source: &Source, list: Value, item: Value) -> Vec<Patch> {
    let (span, text) = (item.span(), &source.text);
    let start = span.start - gap_before(source, span.start).len();
    let rest = text[span.end..].trim_start();
    if let Some(after) = rest.strip_prefix(',') {
        // The first item has no space before it to give up, so it takes that after its comma.
        let after = if start == span.start { after.trim_start_matches(' ') } else { after };
        return vec![Patch::new(start..text.len() - after.len(), "")];
    }
    let earlier = list.items().take_while(|it| it.span() != span).last();
    let comma = earlier.and_then(|it| {
        let rest = text[it.span().end..].trim_start();
        rest.starts_with(',').then(|| text.len() - rest.len())
    });
    comma
        .map(|at| Patch::new(at..at + 1, ""))
        .into_iter()
        .chain([Patch::new(start..span.end, "")])
        .collect()
}

/// The item of a list that is written at a site.
pub fn item_at<'a>(list: Option<Value<'a>>, site: &Option<Site>) -> Option<Value<'a>> {
    list?.items().find(|it| site.as_ref().is_some_and(|site| site.span == it.span()))
}

/// A comma, and the white space that follows it.
fn between(gap: &str) -> String {
    [",", if gap.is_empty() { " " } else { gap }].concat()
}

fn insertion(at: usize, text: String) -> Patch {
    Patch::new(at..at, text)
}
