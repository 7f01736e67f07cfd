//! The text of an atlas whose frames are being edited. Only the elements that change are written.

use super::prefixes;
use crate::change::Change;
use crate::export::atlas::xml;
use crate::export::pack::survey::MOST_FRAMES;
use crate::export::{Error, words};
use crate::files::Source;
use crate::formats::split_frame_name;
use crate::model::{Diagnostic, Facing, Frame, Patch, Rect, Span, Sprite};
use crate::render::raster::Area;
use crate::syntax::Sink;
use crate::syntax::xml::{Document, Element};
use std::collections::HashMap;

pub struct AtlasText<'a> {
    source: &'a Source,
    pub groups: Vec<Group>,
    /// The name and text of every frame's element, even those that the game drops.
    elements: Vec<(String, Span)>,
    /// What comes before the number in each animation's frames, new ones too.
    prefixes: Vec<String>,
    patches: Vec<Patch>,
    notes: Vec<String>,
}

/// An animation, with its frames in playing order.
pub struct Group {
    pub name: String,
    pub slots: Vec<Slot>,
}

/// One frame as the file has it.
pub struct Slot {
    name: String,
    span: Span,
    name_span: Span,
    /// Its part of the sheet, its box, and where the art lies in that.
    pub place: Area,
    pub frame: Area,
    pub art: Area,
}

/// What a frame of an edited animation shows.
pub enum Item {
    /// What the frame at this place did.
    Old(usize),
    New {
        place: Area,
        art: Area,
        frame: Area,
    },
}

struct Silence;

impl Sink for Silence {
    fn add(&mut self, _: Diagnostic) {}
}

fn refuse<T>(reason: impl Into<String>) -> Result<T, Error> {
    Err(Error::Refused(reason.into()))
}

impl<'a> AtlasText<'a> {
    pub fn new(sprite: &Sprite, source: &'a Source) -> Result<Self, Error> {
        if sprite.format != "sparrow" {
            return refuse("only the frames of a Sparrow atlas can be edited");
        }
        let document = Document::read(&mut Silence, source).filter(|it| !it.is_broken);
        let Some(root) = document.as_ref().and_then(Document::root) else {
            return refuse("its XML has an error, which must be fixed first");
        };
        let named = |element: Element| {
            let (name, open) = (element.attribute("name")?, element.span());
            let closing = element.closing_name().map_or(open.end - 1, |it| source.span_of(it).end);
            let span = open.start..closing + source.text[closing..].find('>')? + 1;
            Some((name.value().into_owned(), span, source.span_of(name.raw)))
        };
        let all = Vec::from_iter(root.children().filter_map(named));
        let starts: HashMap<_, _> = all.iter().map(|it| (it.1.start, it)).collect();
        let slot = |frame: &Frame| {
            let (name, span, name_span) =
                (*starts.get(&frame.location.as_ref()?.span.start)?).clone();
            let quad = frame.quads().first();
            let [place, art] =
                quad.map(|it| [it.rect, it.bounds()].map(Area::covering)).unwrap_or_default();
            let frame = Area::covering(Rect::sized(frame.size));
            Some(Slot { name, span, name_span, place, frame, art })
        };
        let groups = sprite.animations.iter().map(|animation| {
            let slots =
                animation.frames(Facing::SOUTH).map(|it| slot(&it)).collect::<Option<_>>()?;
            Some(Group { name: animation.name.clone(), slots })
        });
        let Some(groups) = groups.collect::<Option<Vec<Group>>>().filter(|it| !it.is_empty())
        else {
            return refuse("its frames have errors, which must be fixed first");
        };
        let firsts = groups.iter().filter_map(|it| it.slots.first());
        let prefixes = firsts.map(|it| split_frame_name(&it.name).0.to_owned()).collect();
        let elements = all.into_iter().map(|(name, span, _)| (name, span)).collect();
        Ok(Self { source, groups, elements, prefixes, patches: Vec::new(), notes: Vec::new() })
    }

    /// The animation that has the frame of this name, and its place there.
    pub fn find(&self, name: &str) -> Result<(usize, usize), Error> {
        let within = |(index, group): (usize, &Group)| {
            Some((index, group.slots.iter().position(|slot| slot.name == name)?))
        };
        self.groups.iter().enumerate().find_map(within).ok_or_else(|| {
            let like =
                self.groups.iter().find(|it| name.starts_with(&it.name)).unwrap_or(&self.groups[0]);
            let names = Vec::from_iter(like.slots.iter().map(|it| &*it.name));
            let (name, names) = (words::some(&[name]), words::some(&names));
            Error::Refused(format!("there is no frame {name}; it has frames such as {names}"))
        })
    }

    /// Refuses a place past an animation's last frame and the `spare` ones after it.
    pub fn validate_place(&self, group: usize, at: usize, spare: usize) -> Result<(), Error> {
        let Group { name, slots } = &self.groups[group];
        let (name, last) = (words::some(&[name]), slots.len() + spare - 1);
        if at > last {
            return refuse(format!("{name} has no place {at}; choose one from 0 to {last}"));
        }
        Ok(())
    }

    /// The names stay in their order, and what they show moves.
    pub fn reorder(&mut self, group: usize, from: usize, to: usize) {
        let slots = &self.groups[group].slots;
        let mut items = Vec::from_iter((0..slots.len()).filter(|&at| at != from).map(Item::Old));
        items.insert(to, Item::Old(from));
        let names = slots.iter().map(|slot| slot.name.clone()).collect();
        self.rewrite(group, names, &items);
    }

    /// Removes every element with one of these names, so that no hidden twin takes its place.
    pub fn remove(&mut self, names: &[String]) -> Result<(), Error> {
        if self.elements.iter().all(|(name, _)| names.contains(name)) {
            return refuse("an atlas must keep at least one frame");
        }
        for (_, span) in self.elements.iter().filter(|(name, _)| names.contains(name)) {
            self.patches.push(Patch::new(span.start - self.lead(span).len()..span.end, ""));
        }
        Ok(())
    }

    /// Puts new frames in an animation, perhaps in place of the one `at`. Gives its name.
    pub fn splice(
        &mut self,
        group: usize,
        at: usize,
        replaces: bool,
        new: Vec<Item>,
    ) -> Result<String, Error> {
        let (slots, skipped) = (&self.groups[group].slots, usize::from(replaces));
        let number = |slot: &Slot| split_frame_name(&slot.name).1.parse().unwrap_or(0);
        let (more, next) = (new.len() - skipped, at + skipped);
        let mut names = Vec::from_iter(slots.iter().map(|slot| slot.name.clone()));
        // If the numbers have a gap there, no frame need be renamed.
        let free = next.checked_sub(1).map_or(0, |before| number(&slots[before]) + 1);
        let has_room = slots.get(next).is_none_or(|after| free + more <= number(after));
        let last = &slots[slots.len() - 1];
        let (place, first) = if has_room { (next, free) } else { (slots.len(), number(last) + 1) };
        if first + more > MOST_FRAMES {
            return refuse(format!("a frame's number would pass {}", MOST_FRAMES - 1));
        }
        let (prefix, digits) = split_frame_name(&last.name);
        let suffix = &last.name[prefix.len() + digits.len()..];
        let width = if digits.is_empty() { 4 } else { split_frame_name(&slots[0].name).1.len() };
        // After a prefix that ends in a digit, only four digits are told from it.
        let width = if prefix.ends_with(|c: char| c.is_ascii_digit()) { 4 } else { width };
        let added = (first..first + more).map(|it| format!("{prefix}{it:0width$}{suffix}"));
        names.splice(place..place, added);
        let mut items = Vec::from_iter((0..slots.len()).map(Item::Old));
        items.splice(at..next, new);
        self.rewrite(group, names, &items);
        Ok(self.groups[group].name.clone())
    }

    /// Adds an animation at the end, under a name that no other's prefix takes. Gives that name.
    pub fn append(&mut self, wanted: &str, items: Vec<Item>) -> String {
        let taker =
            |name: &str| self.prefixes.iter().find(|it| !it.is_empty() && name.starts_with(*it));
        let others = ["", "new ", "_", "+"].map(|mark| format!("{mark}{wanted}"));
        let name = others.iter().find(|it| taker(it).is_none()).map_or(wanted, |it| it);
        if let Some(taker) = taker(wanted) {
            let [wanted, name, taker] = [wanted, name, taker].map(|it| words::some(&[it]));
            self.notes.push(format!("{wanted} is added as {name}, or the game would mix it into the animation with the prefix {taker}."));
        }
        let all = std::iter::once(name).chain(self.prefixes.iter().map(String::as_str));
        let prefix = prefixes::of(all).swap_remove(0);
        let (_, last) = &self.elements[self.elements.len() - 1];
        let lead = self.lead(last);
        let element =
            |(at, item)| lead.to_owned() + &self.text(&format!("{prefix}{at:04}"), item, &[]);
        let text: String = items.iter().enumerate().map(element).collect();
        self.patches.push(Patch::new(last.end..last.end, text));
        self.prefixes.push(prefix);
        name.to_owned()
    }

    /// The bytes of the edited file.
    pub fn finish(mut self, notes: &mut Vec<String>) -> Result<Vec<u8>, Error> {
        notes.append(&mut self.notes);
        let edited = Change::new(self.patches).apply(self.source);
        edited.map(|it| it.bytes).map_err(|refusal| Error::Refused(refusal.0))
    }

    /// Writes an animation's frames over its old elements, and any more after the last of those.
    fn rewrite(&mut self, group: usize, names: Vec<String>, items: &[Item]) {
        let Group { name, slots } = &self.groups[group];
        let last = &slots[slots.len() - 1].span;
        let mut is_renamed = false;
        for (at, (name, item)) in names.iter().zip(items).enumerate() {
            is_renamed |= matches!(item, Item::Old(old) if slots[*old].name != *name);
            let text = self.text(name, item, slots);
            self.patches.push(match slots.get(at) {
                Some(slot) => Patch::new(slot.span.clone(), text),
                None => Patch::new(last.end..last.end, self.lead(last).to_owned() + &text),
            });
        }
        if is_renamed {
            let name = words::some(&[name]);
            self.notes.push(format!("Some frames of {name} have new numbers. If a character picks them by indices, check those."));
        }
    }

    fn text(&self, name: &str, item: &Item, slots: &[Slot]) -> String {
        let all = &self.source.text;
        match *item {
            Item::New { place, art, frame } => xml::element(name, place, art, frame),
            Item::Old(at) if slots[at].name == name => all[slots[at].span.clone()].to_owned(),
            Item::Old(at) => {
                let Slot { span, name_span, .. } = &slots[at];
                [
                    &all[span.start..name_span.start],
                    &xml::attribute(name),
                    &all[name_span.end..span.end],
                ]
                .concat()
            }
        }
    }

    /// The indent before an element, with the line break before that.
    fn lead(&self, element: &Span) -> &'a str {
        let before = &self.source.text[..element.start];
        let line = before.trim_end_matches([' ', '\t']);
        let start = ["\r\n", "\n", "\r"].into_iter().find_map(|end| line.strip_suffix(end));
        &before[start.unwrap_or(line).len()..]
    }
}
