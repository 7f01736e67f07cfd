//! Aseprite's Split Layers, which writes each layer of a frame as a frame of its own.

use crate::formats::atlas::{Atlas, Region, group};
use crate::model::{Content, Facing, Frame, FrameSource};
use crate::sorting::Sorting;
use crate::syntax::json::Value;
use foldhash::HashMap;
use std::borrow::Cow;
use std::rc::Rc;

/// The most layers that are looked for in frames' names, and stacked in one frame.
const MOST_LAYERS: usize = 256;

/// One frame as the artist drew it.
#[derive(Debug)]
pub struct Stack {
    /// Its name, without the layer's.
    pub name: Rc<str>,
    /// Its regions, from the bottom layer up. There is at least one.
    pub regions: Vec<usize>,
}

/// The frames that tags count. Unless the layers were split, each region is one.
pub fn stacks(regions: &[Region], meta: Option<Value>) -> Vec<Stack> {
    let layers = meta.and_then(|meta| meta.get("layers")).into_iter().flat_map(Value::items);
    let names = layers.take(MOST_LAYERS).filter_map(|layer| layer.get("name")?.string());
    let names = Vec::from_iter(names.filter(|name| !name.is_empty()));
    split(regions, &names).unwrap_or_else(|| {
        let alone = |(at, it): (usize, &Region)| Stack { name: it.name.clone(), regions: vec![at] };
        regions.iter().enumerate().map(alone).collect()
    })
}

/// Gives nothing unless every name holds a layer's, and some differ only in that.
fn split(regions: &[Region], layers: &[Cow<str>]) -> Option<Vec<Stack>> {
    let (mut stacks, mut places) = (Vec::<Stack>::new(), HashMap::<Rc<str>, usize>::default());
    let mut last: Option<(&str, std::ops::Range<usize>)> = None;
    for (index, region) in regions.iter().enumerate() {
        let stem = group::split(&region.name).0;
        let layer = match last.filter(|(earlier, _)| *earlier == stem) {
            Some((_, layer)) if layer.end <= stem.len() => layer,
            _ => layer_in(&region.name, layers)?,
        };
        let name: Rc<str> =
            [&region.name[..layer.start], &region.name[layer.end..]].concat().into();
        let place = *places.entry(name.clone()).or_insert(stacks.len());
        match stacks.get_mut(place) {
            None => stacks.push(Stack { name, regions: vec![index] }),
            Some(stack) if stack.regions.len() >= MOST_LAYERS => return None,
            Some(stack) if regions[stack.regions[0]].name == region.name => return None,
            Some(stack) => stack.regions.push(index),
        }
        last = Some((stem, layer));
    }
    // Where the bottom layer is empty, a frame first appears among those of a higher one.
    let stem = |stack: &Stack| group::split(&stack.name).0.to_owned();
    let first = stem(stacks.first()?);
    if stacks.iter().all(|stack| stem(stack) == first) {
        stacks.order_by_key(|stack| group::number(&stack.name));
    }
    (stacks.len() < regions.len()).then_some(stacks)
}

/// Where a frame's name has its layer's. Aseprite writes `title (layer) 0.aseprite` by default.
fn layer_in(name: &str, layers: &[Cow<str>]) -> Option<std::ops::Range<usize>> {
    let longest = |before: &str, after: &str| {
        let found = layers.iter().filter(|layer| name.contains(&***layer)).filter_map(|layer| {
            let whole = [before, layer, after].concat();
            name.rfind(&whole).map(|at| at..at + whole.len())
        });
        found.max_by_key(|range| range.len())
    };
    if !layers.is_empty() {
        return longest(" (", ")").or_else(|| longest("", ""));
    }
    let (start, end) = (name.rfind(" (")?, name.rfind(')')?);
    // A number in brackets marks a copy of a file.
    let is_layer = name.get(start + 2..end)?.parse::<u32>().is_err();
    (is_layer && (name.ends_with(".aseprite") || name.ends_with(".ase"))).then_some(start..end + 1)
}

/// Some of the stacks, each drawn as one frame.
#[derive(Debug)]
pub struct Stacked {
    pub atlas: Rc<Atlas>,
    pub stacks: Rc<[Stack]>,
    pub indices: Vec<usize>,
}

impl FrameSource for Stacked {
    fn count(&self) -> usize {
        self.indices.len()
    }

    fn frame(&self, index: usize, _: Facing) -> Cow<'_, Frame> {
        let Stack { name, regions } = &self.stacks[self.indices[index]];
        let mut frame = Frame { name: name.clone(), ..self.atlas.frame(regions[0]) };
        if regions.len() > 1 {
            let quads = regions.iter().flat_map(|&at| self.atlas.frame(at).quads().to_vec());
            frame.content = Content::Quads(quads.collect());
        }
        Cow::Owned(frame)
    }
}
