//! Makes a sprite of each prop, with its frames where they lie in the world.

use super::loader::Loader;
use super::missing;
use crate::formats::character::{Placed, PropSheet};
use crate::model::stage::{
    BuiltStage, Placement, Prop, PropAnimation, PropArt, SCREEN, Site, Stage, StageItem, USUAL_BPM,
};
use crate::model::{
    Abilities, Animation, Content, Diagnostic, Facing, Frame, FrameSource, Matrix, Node, Rect,
    Routine, Sprite, Timing, codes, limits,
};
use crate::sorting::Sorting;
use crate::wording::counted;
use std::borrow::Cow;
use std::rc::Rc;

/// The rate of a stage's own animation.
const FPS: f64 = 24.0;
/// The frames in four beats, after which every usual dance repeats.
const BAR: usize = (4.0 * FPS * 60.0 / USUAL_BPM) as usize;
/// A stage's own animation is at most this many bars long.
const MOST_BARS: usize = 5;

pub fn stage(loader: &mut Loader, mut stage: Stage) -> Sprite {
    let mut count = 0;
    let mut excess = None;
    stage.items.retain(|item| {
        count += 1;
        let is_slot = item.slot().is_some_and(|slot| slot.role.is_some());
        if count > limits::PROPS && !is_slot {
            excess.get_or_insert(item.sites.whole.clone());
        }
        count <= limits::PROPS || is_slot
    });
    if let Some(site) = excess {
        let site = site.unwrap_or_else(|| top(loader));
        let message = format!("there are more than the limit of {} props", limits::PROPS);
        loader
            .reader
            .report(Diagnostic::error(codes::LIMIT_PROPS, site.span, message).in_file(&site.path));
    }
    let (mut frames, mut atlases) = (0, Vec::new());
    let mut build = |item: &StageItem| {
        let own = item.prop().filter(|_| frames <= limits::FRAMES)?;
        let loaded = loader.load(&own.art);
        let site = item.sites.image.as_ref().or(item.sites.whole.as_ref());
        let site = site.cloned().unwrap_or_else(|| top(loader));
        missing::check(loader, &own.art, &loaded, &site);
        atlases.extend(loaded.sheet.iter().flat_map(PropSheet::paths).cloned());
        let sprite = prop(loader, own, &item.placement)?;
        frames += sprite.animations.iter().map(Animation::count).sum::<usize>();
        loader.reader.allows_frames(frames, 0..0).then(|| Rc::new(sprite))
    };
    let props = Vec::from_iter(stage.items.iter().map(&mut build));
    atlases.order();
    atlases.dedup();
    let blank = Frame {
        name: Rc::default(),
        size: SCREEN,
        origin: [0.0; 2],
        content: Content::Quads(Vec::new()),
        location: None,
    };
    let time = Animation::new("stage".into(), Timing::looping(FPS), vec![blank; length(&props)]);
    let count = stage.items.iter().filter_map(StageItem::prop).count();
    let facts = vec![("Zoom", stage.zoom.to_string()), ("Scenery", counted(count, "prop"))];
    let abilities = Abilities { smooth: Some(true), ..Abilities::default() };
    let stage = Some(Rc::new(BuiltStage { stage, props }));
    Sprite { animations: vec![time], abilities, facts, atlases, stage, ..Sprite::default() }
}

/// The frames in the fewest bars that every looping prop fits into, or else that hold the longest.
fn length(props: &[Option<Rc<Sprite>>]) -> usize {
    let playing = props.iter().flatten().filter_map(|it| it.animations.get(it.start));
    let loops = playing.filter(|it| it.timing.looping && it.timing.fps > 0.0 && it.count() > 1);
    let lengths = Vec::from_iter(loops.map(|it| it.count() as f64 * FPS / it.timing.fps));
    let mut choices = (1..=MOST_BARS).map(|bars| bars * BAR);
    let fits = |frames: &usize| lengths.iter().all(|own| *frames as f64 % own < 1e-6);
    let holds = |frames: &usize| lengths.iter().all(|&own| own <= *frames as f64);
    choices.clone().find(fits).or(choices.find(holds)).unwrap_or(MOST_BARS * BAR)
}

/// Gives nothing if the prop has no art. If it plays no animation, the last is its first frame.
pub fn prop(loader: &mut Loader, prop: &Prop, placement: &Placement) -> Option<Sprite> {
    let abilities = Abilities { smooth: Some(placement.smooth), ..Abilities::default() };
    let still = |frame| Animation::new(String::new(), Timing::once(0.0), vec![frame]);
    if let PropArt::Solid(size, colour) = prop.art {
        let content = Content::from_nodes(vec![Node::solid(size, colour)]);
        let frame = Frame { name: Rc::default(), size, origin: [0.0; 2], content, location: None };
        let animations = vec![still(in_world(frame, placement.matrix()))];
        return Some(Sprite { animations, abilities, ..Sprite::default() });
    }
    let loaded = loader.load(&prop.art);
    let sheet = loaded.sheet.as_ref()?;
    let mut animations = Vec::new();
    let mut total = 0;
    for (index, own) in prop.animations.iter().enumerate() {
        let frames = select(loader, sheet, own, placement.flip);
        total += frames.count();
        let matrix = placement.matrix().then(Matrix::translate(own.shift[0], own.shift[1]));
        let is_first = prop.playing == Some(index);
        let (skipped, reverse) =
            if is_first { (prop.start_frame, prop.reverse) } else { (0, false) };
        let run = InWorld { frames, matrix, skipped, reverse, looping: own.looping };
        let timing = if own.looping { Timing::looping } else { Timing::once };
        animations.push(Animation::new(own.name.clone(), timing(own.fps), run));
        if total > limits::FRAMES {
            break;
        }
    }
    let plays = |index: &usize| animations.get(*index).is_some_and(|it| it.count() > 0);
    let steps = prop.dance.iter().flat_map(|dance| dance.steps.iter().copied());
    let dances = Vec::from_iter(steps.filter(plays));
    let start = prop.playing.filter(plays).unwrap_or(animations.len());
    if start == animations.len() {
        let first = sheet.frames(loader.reader, None, placement.flip);
        let first = (first.count() > 0).then(|| first.frame(0, Facing::SOUTH).into_owned())?;
        animations.push(still(in_world(first, placement.matrix())));
    }
    let routine = prop.dance.as_ref().filter(|_| !dances.is_empty()).map(|dance| Routine {
        dances,
        dance_every: dance.every,
        follow_ons: vec![None; animations.len()],
        endings: vec![None; animations.len()],
        ..Routine::default()
    });
    let abilities = Abilities { routine, ..abilities };
    Some(Sprite { animations, start, abilities, ..Sprite::default() })
}

/// An animation's frames. Its problems are reported in the file that defines it.
fn select(
    loader: &mut Loader,
    sheet: &PropSheet,
    animation: &PropAnimation,
    flip: [bool; 2],
) -> Placed {
    let (frames, problems) = loader.reader.collect(|it| sheet.frames(it, Some(animation), flip));
    let site = animation.site.clone().unwrap_or_else(|| top(loader));
    let is_written = missing::written(loader, &site) == animation.prefix.as_deref();
    for mut problem in problems {
        if problem.path == loader.reader.path {
            problem.path = site.path.clone();
            problem.fix = problem.fix.filter(|_| is_written);
        }
        loader.reader.report(problem);
    }
    frames
}

/// The start of the stage's file.
fn top(loader: &Loader) -> Site {
    Site { path: loader.reader.path.clone(), span: 0..0, is_literal: false }
}

/// A frame once `matrix` has moved it. Its box is the bounds of where the old one lands.
fn in_world(mut frame: Frame, matrix: Matrix) -> Frame {
    let matrix = frame.placement().then(matrix);
    let Rect { x, y, w, h } = matrix.bounds(Rect::sized(frame.size));
    frame.content.transform(matrix.then(Matrix::translate(-x, -y)));
    Frame { size: [w, h], origin: [-x, -y], ..frame }
}

/// An animation's frames, in the order that they play.
#[derive(Debug)]
struct InWorld {
    frames: Placed,
    matrix: Matrix,
    /// How many it starts after. A loop comes round to them.
    skipped: usize,
    reverse: bool,
    looping: bool,
}

impl FrameSource for InWorld {
    fn count(&self) -> usize {
        let count = self.frames.count();
        if self.looping { count } else { count - self.skipped.min(count.saturating_sub(1)) }
    }

    fn frame(&self, index: usize, facing: Facing) -> Cow<'_, Frame> {
        let count = self.frames.count();
        let index = (index + self.skipped.min(count - 1)) % count;
        let frame = self.frames.frame(if self.reverse { count - 1 - index } else { index }, facing);
        Cow::Owned(in_world(frame.into_owned(), self.matrix))
    }
}
