//! Finds every action's images, reading the digit count and mirroring off the names present.

use super::definition::{Action, Definition, Look};
use super::missing;
use super::pattern::{FRAME, Mirror, Pattern};
use crate::files::{Access, Source, path};
use crate::formats::Reader;
use crate::model::{Facing, Image, ImageState, Location};
use foldhash::{HashMap, HashSet};
use std::rc::Rc;

/// Digit counts, likeliest first. One digit is no padding.
const DIGITS: [usize; 6] = [4, 3, 2, 1, 5, 6];

/// The images of one action.
#[derive(Debug, Default)]
pub struct Pictures {
    /// Each facing that has images of its own, with one for each frame. One that no file's
    /// name could match is `None`.
    pub facings: Vec<(Facing, Vec<Option<Image>>)>,
    pub mirror: Mirror,
    /// An image whose size stands in for those not yet measured.
    pub probe: Option<Image>,
    /// The pattern's folder, text and digit count.
    pattern: Rc<(String, String, usize)>,
    first_number: u32,
}

impl Pictures {
    /// The image of a frame, for a facing that is not mirrored.
    pub fn image(&self, facing: Facing, index: usize) -> Option<Image> {
        let strip = self.facings.iter().find(|(own, _)| *own == facing);
        let (facing, images) = strip.or(self.facings.first())?;
        Some(images[index].clone().unwrap_or_else(|| {
            let (folder, written, digits) = &*self.pattern;
            let pattern = Pattern { folder, written, digits: *digits };
            let path = pattern.path(*facing, self.first_number + index as u32);
            Image::new(path.into(), ImageState::Missing)
        }))
    }
}

/// The images of each action, in order. `start` is the action shown first.
pub fn find(
    reader: &mut Reader,
    source: &Source,
    definition: &Definition,
    start: usize,
) -> Vec<Pictures> {
    let actions = &definition.actions;
    let mut found: Vec<_> = actions.iter().map(|_| Pictures::default()).collect();
    // Actions that share an `image` are judged together, with the one shown first in the lead.
    let mut groups: Vec<Vec<usize>> = Vec::new();
    let mut places = HashMap::default();
    for index in (start..actions.len()).chain(0..start) {
        let look = &definition.looks[actions[index].look];
        let Some(image) = look.image else { continue };
        let key = (&*image.value, look.digits, look.mirror.map(|mirror| mirror as u8));
        let place = *places.entry(key).or_insert(groups.len());
        groups.resize_with(groups.len().max(place + 1), Vec::new);
        groups[place].push(index);
    }
    for group in groups {
        let members: Vec<_> = group.iter().map(|&index| &actions[index]).collect();
        let pictures = find_together(reader, source, &definition.looks[members[0].look], &members);
        group.into_iter().zip(pictures).for_each(|(index, pictures)| found[index] = pictures);
    }
    found
}

fn find_together(
    reader: &mut Reader,
    source: &Source,
    look: &Look,
    actions: &[&Action],
) -> Vec<Pictures> {
    let Some(image) = look.image else { return Vec::new() };
    let mut pattern =
        Pattern { folder: path::folder(&source.path), written: &image.value, digits: 0 };
    let on_web = reader.files().access() == Access::Web;
    let first = *actions[0].numbers.start();
    pattern.digits = look.digits.unwrap_or_else(|| {
        if on_web {
            probe_digits(reader, pattern, first)
        } else {
            count_digits(reader, pattern, actions)
        }
    });
    let named = if on_web { None } else { numbers_named(reader, pattern, actions) };
    let may_exist = |number: &u32| named.as_ref().is_none_or(|named| named.contains(number));
    let mirror = match look.mirror {
        _ if pattern.facings().len() == 1 => Mirror::None,
        Some(mirror) => mirror,
        None if on_web => probe_mirror(reader, pattern, first, look.digits.is_some()),
        None => mirror_of(|side| {
            let numbers = actions.iter().flat_map(|action| action.numbers.clone());
            numbers.filter(may_exist).any(|number| has_side(reader, pattern, number, side))
        }),
    };
    let at = Location { path: source.path.clone(), span: image.span.clone() };
    let kept = Rc::new((pattern.folder.into(), pattern.written.into(), pattern.digits));
    let mut found = Vec::new();
    for action in actions {
        let own = pattern.facings().iter().filter(|&&facing| !mirror.flips(facing));
        let facings = own.map(|&facing| {
            let images = action.numbers.clone().map(|number| {
                let sought = may_exist(&number).then(|| pattern.seek(reader, facing, number))?;
                if sought.is_missing() {
                    reader.claim(&sought.image);
                } else if let Some(problem) =
                    reader.validate(&sought, &at, "its frame is not drawn")
                {
                    reader.report(problem);
                }
                Some(sought.image)
            });
            (facing, images.collect())
        });
        found.push(Pictures {
            facings: facings.collect(),
            mirror,
            probe: None,
            pattern: kept.clone(),
            first_number: *action.numbers.start(),
        });
    }
    missing::report(reader, pattern, image.span.clone(), actions, &found);
    let probe = probe(&found, on_web);
    probe.iter().for_each(|image| reader.measure(image));
    found.iter_mut().for_each(|pictures| pictures.probe = probe.clone());
    found
}

/// For a range so long that it is probably a slip: every number in the name of any file, so
/// that the others need not be looked for one by one.
fn numbers_named(
    reader: &mut Reader,
    pattern: Pattern,
    actions: &[&Action],
) -> Option<HashSet<u32>> {
    const MANY: usize = 5000;
    const MOST_DIGITS: usize = 10;
    let (folders, name) = pattern.written.rsplit_once(['/', '\\']).unwrap_or(("", pattern.written));
    let count: usize = actions.iter().map(|action| action.count()).sum();
    if count < MANY || folders.contains(FRAME) || !name.contains(FRAME) {
        return None;
    }
    // This has each facing's folder listed.
    for &facing in pattern.facings() {
        pattern.seek(reader, facing, *actions[0].numbers.start());
    }
    let mut numbers = HashSet::default();
    // Other digits may adjoin the frame's, as in `DIRECTIONFRAME.png`.
    for run in reader.files().names().flat_map(|name| name.split(|c: char| !c.is_ascii_digit())) {
        for start in 0..run.len() {
            let ends = start + 1..=run.len().min(start + MOST_DIGITS);
            numbers.extend(ends.filter_map(|end| run[start..end].parse::<u32>().ok()));
        }
    }
    Some(numbers)
}

/// The one image to measure: if it can be, the first that is shown.
fn probe(found: &[Pictures], on_web: bool) -> Option<Image> {
    /// Each one that fails costs another reading of the sprite.
    const TRIES: usize = 3;
    let strips = || found.iter().flat_map(|pictures| &pictures.facings);
    let south_first = strips().filter(|(facing, _)| *facing == Facing::SOUTH).chain(strips());
    let images = south_first.flat_map(|(_, images)| images).flatten();
    let candidates = images.filter(|image| on_web || image.state() != ImageState::Missing);
    candidates.take(TRIES).find(|image| image.is_drawable()).cloned()
}

/// The digit count that finds most of a sample of the frames.
fn count_digits(reader: &mut Reader, pattern: Pattern, actions: &[&Action]) -> usize {
    const SAMPLED: usize = 32;
    let ends = |action: &&Action| [*action.numbers.start(), *action.numbers.end()];
    let next = actions[0].numbers.clone().skip(1).take(SAMPLED);
    let sample: Vec<u32> = actions.iter().take(SAMPLED).flat_map(ends).chain(next).collect();
    let mut best = (0, DIGITS[0]);
    for digits in DIGITS {
        let pattern = Pattern { digits, ..pattern };
        let mut exists = |number| {
            pattern
                .facings()
                .iter()
                .any(|&facing| !pattern.seek(reader, facing, number).is_missing())
        };
        let hits = sample.iter().filter(|&&number| exists(number)).count();
        if hits == sample.len() {
            return digits;
        } else if hits > best.0 {
            best = (hits, digits);
        }
    }
    best.1
}

/// Asks for one frame under each digit count in turn, until the host has it.
fn probe_digits(reader: &mut Reader, pattern: Pattern, number: u32) -> usize {
    let found = DIGITS
        .into_iter()
        .find(|&digits| is_there(reader, Pattern { digits, ..pattern }, Facing::SOUTH, number));
    found.unwrap_or(DIGITS[0])
}

/// Asks for one frame facing west and one facing east, once the digit count is known.
fn probe_mirror(reader: &mut Reader, pattern: Pattern, number: u32, knows_digits: bool) -> Mirror {
    let south = pattern.seek(reader, Facing::SOUTH, number);
    if !knows_digits && south.image.state() == ImageState::Unmeasured {
        return Mirror::None;
    }
    mirror_of(|side| {
        let facing = Facing::from_digit(if side == Mirror::West { 4 } else { 6 });
        facing.is_some_and(|facing| is_there(reader, pattern, facing, number))
    })
}

fn is_there(reader: &mut Reader, pattern: Pattern, facing: Facing, number: u32) -> bool {
    let sought = pattern.seek(reader, facing, number);
    reader.measure(&sought.image);
    !sought.is_missing()
}

fn has_side(reader: &mut Reader, pattern: Pattern, number: u32, side: Mirror) -> bool {
    let mut facings = Facing::ALL.into_iter().filter(|&facing| side.flips(facing));
    facings.any(|facing| !pattern.seek(reader, facing, number).is_missing())
}

/// A side is mirrored if it has no images and the other has some.
fn mirror_of(has_images: impl FnMut(Mirror) -> bool) -> Mirror {
    match [Mirror::West, Mirror::East].map(has_images) {
        [false, true] => Mirror::West,
        [true, false] => Mirror::East,
        _ => Mirror::None,
    }
}
