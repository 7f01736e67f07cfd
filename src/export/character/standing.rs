//! Stands new art on the stage's floor, and lines poses up with the idle.

use super::Outcome;
use super::draft::{self, Draft, Pose};
use super::painter::{self, Held, Run};
use crate::export::align::{self, Anchor};
use crate::export::{Error, Host};
use crate::render::raster::Pixmap;
use std::rc::Rc;

/// Which poses are moved.
#[derive(Clone, Copy)]
pub struct Alignment {
    /// Those whose box is not the idle's size, of which nothing says where they were drawn.
    pub unplaced: bool,
    /// Every pose in which the character stays on its feet.
    pub planted: bool,
}

/// Lines poses up with the idle, and gives the idle's first picture as it lies on the stage.
pub async fn align(
    draft: &mut Draft,
    alignment: Alignment,
    held: &Held,
    outcome: &mut Outcome,
    host: &mut impl Host,
) -> Result<Rc<Pixmap>, Error> {
    let (idle, poses) = (draft.idle(), &draft.poses);
    // A pose that goes on from another on the same canvas moves with that.
    let leader = |pose: &Pose| {
        let is_leader =
            |it: &Pose| it.follow_on.as_ref() == Some(&pose.name) && shares_canvas(it, pose);
        poses.iter().position(is_leader).filter(|&at| pose.name.starts_with(&poses[at].name))
    };
    let leaders = Vec::from_iter(poses.iter().map(leader));
    let is_moved = |&at: &usize| {
        let is_unplaced = alignment.unplaced && !shares_canvas(&poses[at], &poses[idle]);
        let is_planted = alignment.planted && align::is_planted(&poses[at].name);
        at != idle && leaders[at].is_none() && (is_unplaced || is_planted)
    };
    let moved = Vec::from_iter((0..poses.len()).filter(is_moved));
    let run = |index: usize| -> Run {
        let Some(index) = index.checked_sub(1) else {
            return Box::new(poses[idle].frames().take(1));
        };
        let pose = &poses[index.checked_sub(1).map_or(idle, |at| moved[at])];
        let samples = align::samples(pose.order.len());
        Box::new(samples.into_iter().filter_map(|at| pose.frame(at)))
    };
    let count = if moved.is_empty() { 1 } else { moved.len() + 2 };
    let pictures = painter::paint(count, run, draft.smooth, held, host).await?;
    let owned = |index: usize| Vec::from_iter(pictures[index].iter().map(|it| Pixmap::clone(it)));
    let anchor = (count > 1).then(|| Anchor::new(&owned(1))).flatten();
    let mut names = Vec::new();
    for (index, &at) in moved.iter().enumerate() {
        let is_placed = shares_canvas(&draft.poses[at], &draft.poses[idle]);
        let search = if is_placed { Anchor::shift_on_canvas } else { Anchor::shift };
        let Some(shift) = anchor.as_ref().and_then(|it| search(it, &owned(index + 2))) else {
            continue;
        };
        names.extend((shift.by != [0; 2]).then(|| draft.poses[at].name.clone()));
        outcome.doubtful.extend(shift.is_doubtful.then(|| draft.poses[at].name.clone()));
        for (own, pose) in draft.poses.iter_mut().enumerate() {
            if own == at || leaders[own] == Some(at) {
                pose.shift(shift.by.map(|along| along as f64));
            }
        }
    }
    if !names.is_empty() {
        outcome.note(format!("Lined up with the idle: {}.", names.join(", ")));
    } else if alignment.planted {
        outcome.note("No pose had to move to line up with the idle.");
    }
    Ok(pictures[0][0].clone())
}

/// Whether two poses have boxes of one size, or are parts of one Animate timeline.
fn shares_canvas(a: &Pose, b: &Pose) -> bool {
    let timeline = |pose: &Pose| {
        let (frame, _) = pose.frame(0).filter(|_| pose.owner.format == "animate")?;
        Some(frame.name.rsplit_once(' ')?.0.to_owned())
    };
    let [own, other] = [a, b].map(Pose::first_box);
    (own.w - other.w).abs() + (own.h - other.h).abs() < 0.001
        || timeline(a).is_some_and(|it| Some(it) == timeline(b))
}

/// Moves new art so that the idle stands on its slot's feet, with the camera on its middle.
pub fn stand(draft: &mut Draft, idle: &Pixmap) {
    let art = if idle.area.is_empty() {
        draft.poses[draft.idle()].first_box()
    } else {
        idle.area.to_rect()
    };
    let ([x, y], lead) = (draft.role.feet(), draft::camera_lead(draft.placed_by, draft.role));
    let by = [x - art.x - art.w / 2.0, y - art.bottom()].map(f64::round);
    draft.poses.iter_mut().for_each(|pose| pose.shift(by));
    draft.camera = [x + lead[0], y - (art.h / 2.0).round() + lead[1]];
}
