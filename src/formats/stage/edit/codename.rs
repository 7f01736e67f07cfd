//! Edits to a Codename stage's XML.

use super::{Field, Task, numbers, xml};
use crate::change::{Refusal, number, refuse};
use crate::files::Source;
use crate::formats::editing::UNSOUND;
use crate::formats::stage::codename::elements;
use crate::model::Patch;
use crate::model::stage::{Stage, StageItem};
use crate::syntax::xml::Element;
use quick_xml::escape::escape;

pub fn write(
    source: &Source,
    root: Element,
    stage: &Stage,
    task: &Task,
) -> Result<Vec<Patch>, Refusal> {
    let element = |item: &StageItem| {
        elements(root)
            .find(|it| item.sites.whole.as_ref().is_some_and(|site| site.span == it.span()))
    };
    // The slots that the file leaves out are on top. To change one, all are written there.
    let unwritten = Vec::from_iter(stage.items.iter().filter(|it| it.sites.whole.is_none()));
    let tag = |item: &StageItem| format!("<{}/>", item.name);
    match *task {
        Task::Zoom(to) => Ok(vec![xml::set(source, root, "zoom", &number(to)?)]),
        Task::Set(item, field, to) => match element(item) {
            Some(element) => set(source, element, item, field, to),
            None => {
                let added = attributes(None, item, field, to)?;
                let added: String =
                    added.iter().map(|(name, text)| format!(" {name}=\"{text}\"")).collect();
                let own = |it: &&StageItem| {
                    if *it == item { format!("<{}{added}/>", it.name) } else { tag(it) }
                };
                Ok(xml::append(source, root, &Vec::from_iter(unwritten.iter().map(own))))
            }
        },
        Task::Remove(item) => {
            element(item).map_or_else(|| refuse(UNSOUND), |it| Ok(vec![xml::remove(source, it)]))
        }
        Task::Add(new) => {
            let ([x, y], name, image) =
                (numbers(new.position)?, escape(&*new.name), escape(&*new.image));
            let text = format!(r#"<sprite name="{name}" sprite="{image}" x="{x}" y="{y}"/>"#);
            Ok(match stage.items.get(new.index).and_then(element) {
                Some(next) => vec![xml::insert(source, outermost(root, next), false, &text)],
                None => xml::append(source, root, &[text]),
            })
        }
        Task::Order(from, to) => {
            let (own, anchor) = (element(&stage.items[from]), element(&stage.items[to]));
            let mut text = own
                .map_or(tag(&stage.items[from]), |it| source.text[xml::extent(source, it)].into());
            let wrapper =
                |it: Element| Some(outermost(root, it).span()).filter(|span| *span != it.span());
            let stays = own.and_then(wrapper) == anchor.and_then(wrapper);
            if own.and_then(wrapper).is_some() && !stays {
                text = format!("<high-memory>{text}</high-memory>");
            }
            let mut patches = Vec::from_iter(own.map(|it| xml::remove(source, it)));
            match anchor {
                Some(anchor) if stays => {
                    patches.push(xml::insert(source, anchor, from < to, &text))
                }
                Some(anchor) => {
                    let outer = outermost(root, anchor);
                    let edge =
                        if from < to { outer.children().last() } else { outer.children().next() };
                    if wrapper(anchor).is_some() && edge.map(Element::span) != Some(anchor.span()) {
                        return refuse(
                            "that place is inside <high-memory>; move it past all of those props, or in Source",
                        );
                    }
                    patches.push(xml::insert(source, outer, from < to, &text));
                }
                None => {
                    let others = unwritten.iter().filter(|it| ***it != stage.items[from]);
                    let mut texts = Vec::from_iter(others.map(|it| tag(it)));
                    texts.insert(texts.len() + to + 1 - stage.items.len(), text);
                    patches.extend(xml::append(source, root, &texts));
                }
            }
            Ok(patches)
        }
    }
}

/// The child of the root that is or holds an element.
fn outermost<'a>(root: Element<'a>, element: Element<'a>) -> Element<'a> {
    root.children()
        .take_while(|it| it.span().start <= element.span().start)
        .last()
        .unwrap_or(element)
}

fn set(
    source: &Source,
    element: Element,
    item: &StageItem,
    field: Field,
    to: [f64; 2],
) -> Result<Vec<Patch>, Refusal> {
    let (from, sites) = field.of(item);
    // A number elsewhere, as in a <property>, would win over a new attribute.
    let is_elsewhere = |axis: usize| {
        let site = sites[axis].as_ref().filter(|_| from[axis] != to[axis]);
        site.filter(|it| !element.span().contains(&it.span.start))
    };
    let mut rest = to;
    let mut patches = Vec::new();
    for axis in 0..2 {
        if let Some(site) = is_elsewhere(axis) {
            patches.push(Patch::new(site.span.clone(), number(to[axis])?));
            rest[axis] = from[axis];
        }
    }
    let own = attributes(Some(element), item, field, rest)?;
    patches.extend(own.iter().map(|(name, text)| xml::set(source, element, name, text)));
    Ok(patches)
}

/// The attributes that give a field its new value.
fn attributes(
    element: Option<Element>,
    item: &StageItem,
    field: Field,
    to: [f64; 2],
) -> Result<Vec<(&'static str, String)>, Refusal> {
    let (both, names) = match field {
        Field::Position => (None, ["x", "y"]),
        Field::Camera => (None, ["camxoffset", "camyoffset"]),
        Field::Scale => (Some("scale"), ["scalex", "scaley"]),
        Field::Scroll => (Some("scroll"), ["scrollx", "scrolly"]),
    };
    let (from, [x, y]) = (field.of(item).0, numbers(to)?);
    let has_own = names.iter().any(|name| element.is_some_and(|it| it.attribute(name).is_some()));
    if let Some(both) = both.filter(|_| x == y && !has_own && from != to) {
        return Ok(vec![(both, x)]);
    }
    let all = names.into_iter().zip([x, y]).enumerate();
    Ok(all.filter(|(axis, _)| from[*axis] != to[*axis]).map(|(_, attribute)| attribute).collect())
}
