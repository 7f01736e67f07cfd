//! Finds the numbers that put each pose in its place, by reading the character as its engine does.
//!
//! The file is first written without offsets. How far each pose then is from its place gives its
//! offset, and a last reading proves the result. So no engine's arithmetic is repeated here.

use super::definition::{Definition, Entry, Selection, Sheet};
use super::draft::{self, Draft, Pose};
use super::icon::IconSettings;
use super::layout::{self, Output};
use crate::export::words;
use crate::files::{Access, Files};
use crate::formats::{self, Slot};
use crate::model::stage::{Role, StageEngine};
use crate::model::{Animation, Coverage, Diagnostic, Facing, Matrix, Rect, Severity, Sprite};
use std::collections::HashMap;
use std::rc::Rc;

/// Pixels by which the pieces of one pose may disagree.
const SLACK: f64 = 0.1;
/// Psych's offsets are whole pixels.
const ROUNDING: f64 = 0.51;
/// Holds an image's size.
const HEADER_BYTES: usize = 64;

/// A character's art, as the new mod has it.
pub struct Stored {
    pub files: Vec<Output>,
    pub sheets: Vec<Sheet>,
    /// Pixels on the stage for each of the sheets'.
    pub scale: f64,
    /// For each pose, the ways in which it might be asked for, the likeliest first.
    pub selections: Vec<Vec<Selection>>,
    pub proof: Proof,
}

/// What a pose that is read back must agree with.
pub enum Proof {
    /// The source's own pieces. This gives the image that each new one is a copy of.
    Pieces(HashMap<String, Rc<str>>),
    /// For each pose, the box that its frames were drawn in, on the stage.
    Boxes(Vec<Rect>),
}

/// Why the engine cannot use the art as it is stored.
pub enum Misfit {
    /// This pose would look different.
    Pose(String),
    /// What a check would warn of.
    Warning(String),
}

struct Trial<'a> {
    files: Files,
    stored: &'a Stored,
}

/// The character file for art that is stored so, and any warning that it still gets.
pub fn fit<'a>(
    draft: &'a Draft,
    engine: StageEngine,
    stored: &Stored,
    icon: &'a IconSettings,
) -> Result<(Definition<'a>, Option<String>), Misfit> {
    let entry = |(pose, ways): (_, &Vec<Selection>)| Entry {
        pose,
        selection: ways[0].clone(),
        offset: [0.0; 2],
    };
    let mut definition = Definition {
        engine,
        draft,
        sheets: stored.sheets.clone(),
        scale: words::number(stored.scale, 8),
        position: [0.0; 2],
        camera: [0.0; 2],
        icon,
        game_over: None,
        entries: draft.poses.iter().zip(&stored.selections).map(entry).collect(),
    };
    let mut trial = Trial::new(engine, stored);
    let (sprite, gaps) = trial.select(&mut definition)?;
    place(&mut definition, &sprite, &gaps);
    let sprite = trial.read(&definition);
    for (index, pose) in draft.poses.iter().enumerate() {
        let gap = trial.gap(&definition, &sprite, index);
        if !gap.is_some_and(|gap| gap.iter().all(|along| along.abs() <= ROUNDING)) {
            return Err(Misfit::Pose(pose.name.clone()));
        }
    }
    let warning = warnings(&sprite).next().map(|it| it.message.clone());
    match (warning, &stored.proof) {
        (Some(warning), Proof::Pieces(_)) => Err(Misfit::Warning(warning)),
        (warning, _) => Ok((definition, warning)),
    }
}

/// Sets the position, the offsets and the camera. `sprite` was read without them, and each of its
/// poses must move by its gap.
fn place(definition: &mut Definition, sprite: &Sprite, gaps: &[[f64; 2]]) {
    let Definition { engine, draft, scale, .. } = *definition;
    let idle = gaps[draft.idle()];
    let position = [0, 1].map(|axis| match (engine, draft.position) {
        // Release 0.8 counts the position twice, which is reported as a bug and may change.
        (StageEngine::VSlice, _) => 0.0,
        // Psych's position takes the fraction that the idle's offset cannot.
        (StageEngine::Psych, Some(own)) => idle[axis] + (own[axis] - idle[axis]).round(),
        (_, Some(own)) => own[axis],
        (_, None) => idle[axis],
    });
    definition.position = position.map(|along| words::number(along, 3));
    for (entry, gap) in definition.entries.iter_mut().zip(gaps) {
        entry.offset = [0, 1].map(|axis| match position[axis] - gap[axis] {
            offset if engine == StageEngine::Psych => words::number(offset, 0),
            offset => words::number(offset / scale, 3),
        });
    }
    let stance = sprite.abilities.stance.clone().unwrap_or_default();
    let target = draft::camera_target(&stance, draft.role);
    let rest = |axis: usize| draft.camera[axis] - target[axis] - position[axis];
    definition.camera =
        [0, 1].map(|axis| words::number(rest(axis) / stance.camera_effect[axis], 2));
}

fn warnings(sprite: &Sprite) -> impl Iterator<Item = &Diagnostic> {
    sprite.diagnostics.iter().filter(|it| it.severity != Severity::Note)
}

fn in_mod(path: &str) -> String {
    ["mod/", path].concat()
}

impl<'a> Trial<'a> {
    fn new(engine: StageEngine, stored: &'a Stored) -> Self {
        let mut files = Files::new(Access::Given);
        for Output { file, bytes } in stored.files.iter().chain([&layout::metadata(engine, "")]) {
            let path = in_mod(&file.name);
            files.add(&path);
            if file.size.is_some() {
                files.set_header(&path, &bytes[..HEADER_BYTES.min(bytes.len())]);
            } else {
                let text = String::from_utf8_lossy(bytes);
                files.set_text(&path, text.trim_start_matches('\u{FEFF}').into(), bytes.clone());
            }
        }
        Self { files, stored }
    }

    fn read(&mut self, definition: &Definition) -> Sprite {
        let path = in_mod(&layout::definition(definition.engine, &definition.draft.name));
        let text = definition.text();
        self.files.add(&path);
        self.files.set_text(&path, text.clone(), text.into_bytes());
        let slot =
            if definition.draft.role == Role::Player { Slot::Player } else { Slot::Opponent };
        let options = formats::Options { slot, on_stage: true, ..Default::default() };
        loop {
            let sprite = formats::read(&mut self.files, &path, &options);
            let needs = sprite.needs(Coverage::Everything(Facing::SOUTH));
            if needs.is_empty() {
                return sprite;
            }
            needs.iter().for_each(|need| self.files.set_missing(&need.path));
        }
    }

    /// Tries each pose's selections until it gets its own frames. Gives the last reading, and how
    /// far each pose of that must move.
    fn select(&mut self, definition: &mut Definition) -> Result<(Sprite, Vec<[f64; 2]>), Misfit> {
        let mut tried = vec![0; definition.entries.len()];
        loop {
            let sprite = self.read(definition);
            let mut gaps = Vec::new();
            for (index, ways) in self.stored.selections.iter().enumerate() {
                let is_last = tried[index] + 1 == ways.len();
                let gap = self.gap(definition, &sprite, index);
                let entry = &mut definition.entries[index];
                match gap.filter(|_| is_last || !is_warned_of(&sprite, entry.pose)) {
                    Some(gap) => gaps.push(gap),
                    None if is_last => return Err(misfit(&sprite, entry.pose)),
                    None => {
                        tried[index] += 1;
                        entry.selection = ways[tried[index]].clone();
                    }
                }
            }
            if gaps.len() == tried.len() {
                return Ok((sprite, gaps));
            }
        }
    }

    /// How far a pose that was read back must move, if it is the same in every other way.
    fn gap(&self, definition: &Definition, sprite: &Sprite, index: usize) -> Option<[f64; 2]> {
        let pose = definition.entries[index].pose;
        let read = &sprite.animations[sprite.find(&pose.name)?];
        let is_timed =
            (read.timing.fps - pose.fps).abs() < 0.001 && read.timing.looping == pose.looping;
        (is_timed && read.count() == pose.order.len()).then_some(())?;
        let [x, y] = draft::origin(definition.engine, definition.draft.role);
        let to_stage = Matrix::translate(x, y);
        match &self.stored.proof {
            Proof::Pieces(copied) => gap_of_pieces(pose, read, to_stage, copied),
            Proof::Boxes(boxes) => {
                let first = read.frame(0, Facing::SOUTH)?;
                let own = first.placement().then(to_stage).bounds(Rect::sized(first.size));
                Some([boxes[index].x - own.x, boxes[index].y - own.y])
            }
        }
    }
}

fn gap_of_pieces(
    pose: &Pose,
    read: &Animation,
    to_stage: Matrix,
    copied: &HashMap<String, Rc<str>>,
) -> Option<[f64; 2]> {
    let mut gap = None;
    for ((wanted, matrix), frame) in pose.frames().zip(read.frames(Facing::SOUTH)) {
        (wanted.quads().len() == frame.quads().len()).then_some(())?;
        for (wanted, quad) in wanted.quads().iter().zip(frame.quads()) {
            let original = copied.get(quad.image.path().strip_prefix("mod/")?)?;
            let is_same = original == wanted.image.path()
                && quad.rect == wanted.rect
                && (quad.opacity - wanted.opacity).abs() < 0.01;
            is_same.then_some(())?;
            let (there, here) =
                (wanted.matrix.then(matrix), quad.matrix.then(frame.placement()).then(to_stage));
            for corner in [[0.0, 0.0], [quad.rect.w, 0.0], [0.0, quad.rect.h]] {
                let own = [0, 1].map(|axis| there.apply(corner)[axis] - here.apply(corner)[axis]);
                let first = *gap.get_or_insert(own);
                [0, 1].iter().all(|&axis| (own[axis] - first[axis]).abs() <= SLACK).then_some(())?;
            }
        }
    }
    // A pose that draws nothing is in its place anywhere.
    Some(gap.unwrap_or_default())
}

/// Whether a warning points into the pose's own text.
fn is_warned_of(sprite: &Sprite, pose: &Pose) -> bool {
    let own = sprite.find(&pose.name).and_then(|at| sprite.animations[at].location.as_ref());
    own.is_some_and(|own| {
        warnings(sprite).any(|it| it.path == own.path && own.span.contains(&it.span.start))
    })
}

/// A fault of the atlas says more than the pose that it spoils.
fn misfit(sprite: &Sprite, pose: &Pose) -> Misfit {
    match warnings(sprite).find(|it| it.path != sprite.path) {
        Some(cause) => Misfit::Warning(cause.message.clone()),
        None => Misfit::Pose(pose.name.clone()),
    }
}
