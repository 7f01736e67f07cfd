//! Hitboxes, which mirrors and flips keep on the same part of the art as their source.

use super::super::actions::{Action, State};
use super::super::checks::SLACK;
use super::super::definition::Derivation;
use super::{Target, values};
use crate::change::{Change, Refusal, number, refuse};
use crate::model::Rect;
use crate::wording::quoted;

pub fn set(target: &Target, [x, y, w, h]: [f64; 4]) -> Result<Change, Refusal> {
    let mut wanted = vec![None; target.actions.len()];
    wanted[target.index] = Some(sized(Rect::new(x, y, w, h))?);
    let old = target.actions[target.index].state.hitbox;
    // The hitbox's corner lies on the sprite's position, so it is the art that moves.
    Ok(write(target, wanted)?.moving([old.x - x, old.y - y]))
}

/// Gives the target's hitbox to other actions, reflected for those that show the other way.
/// With `size_only`, the middle of each one's bottom edge stays where it is on its art.
pub fn share(target: &Target, names: &[String], size_only: bool) -> Result<Change, Refusal> {
    let own = &target.actions[target.index].state;
    let mut wanted = vec![None; target.actions.len()];
    sized(own.hitbox)?;
    for name in names {
        let Some(index) = target.all.iter().rposition(|it| it.name() == name) else {
            return refuse(format!("there is no action named {}", quoted(name)));
        };
        let other = &target.actions[index].state;
        let (old, Rect { w, h, .. }) = (other.hitbox, own.hitbox);
        let axes = [0, 1].map(|axis| own.flip[axis] != other.flip[axis]);
        // It is reflected in the frame that has been turned, and so is the same on the art.
        let turned = if own.flip == [false; 2] { other } else { own };
        wanted[index] = Some(match reflected(own.hitbox, turned, axes) {
            _ if size_only => Rect::new(old.x + (old.w - w) / 2.0, old.bottom() - h, w, h),
            Some(hitbox) => hitbox,
            None => {
                return refuse(format!("the images are needed, to mirror it for {}", quoted(name)));
            }
        });
    }
    write(target, wanted)
}

/// A hitbox as it shows once its frame is reversed along these axes, if the frame's size is known.
pub fn reflected(hitbox: Rect, state: &State, [across, down]: [bool; 2]) -> Option<Rect> {
    if !across && !down {
        return Some(hitbox);
    }
    let picture = state.strip.pictures.first().filter(|it| it.image.size().is_some())?;
    let frame = picture.rect();
    Some(Rect {
        x: if across { frame.w - hitbox.right() } else { hitbox.x },
        y: if down { frame.h - hitbox.bottom() } else { hitbox.y },
        ..hitbox
    })
}

/// The game takes a side below 1 as not given.
fn sized(hitbox: Rect) -> Result<Rect, Refusal> {
    if hitbox.w < 1.0 || hitbox.h < 1.0 {
        return refuse("a hitbox must be at least 1 px wide and high");
    }
    Ok(hitbox)
}

/// Writes the hitboxes that are `wanted`, by action, and those of the actions that follow them.
fn write(target: &Target, mut wanted: Vec<Option<Rect>>) -> Result<Change, Refusal> {
    let mut patches = Vec::new();
    for (index, action) in target.actions.iter().enumerate() {
        let source = action.source.filter(|&source| source < index);
        let now = |at: usize| wanted[at].unwrap_or(target.actions[at].state.hitbox);
        let unwritten = source.filter(|_| inherits(action)).map_or(action.state.hitbox, now);
        let new = match (&action.written.derived, source) {
            (Some((Derivation::Clone, _)), _) => unwritten,
            (Some((how, _)), Some(source)) if wanted[index].is_none() => {
                let (old, new) = (target.actions[source].state.hitbox, now(source));
                if old == new { unwritten } else { follow(action, how.axes(), old, new) }
            }
            _ => wanted[index].unwrap_or(unwritten),
        };
        if new != unwritten {
            let texts = new.to_array().into_iter().map(number).collect::<Result<Vec<_>, _>>()?;
            patches.extend(values::set(target.source, action.written, "hitbox", &texts));
        }
        wanted[index] = Some(new);
    }
    Ok(Change::new(patches))
}

/// Whether the game gives a derived action its source's hitbox.
fn inherits(Action { written, .. }: &Action) -> bool {
    let has_size = written.hitbox.iter().any(|it| it.value[2..].iter().any(|&side| side >= 1.0));
    !has_size || matches!(written.derived, Some((Derivation::Clone, _)))
}

/// The hitbox of a mirror or a flip, when its source's goes from `old` to `new`.
fn follow(action: &Action, axes: [bool; 2], old: Rect, new: Rect) -> Rect {
    if inherits(action) {
        // The game's unreflected copy is left alone, unless this edit is what makes it wrong.
        let exact = |hitbox| reflected(hitbox, &action.state, axes).unwrap_or(hitbox);
        let is_off = |it: Rect| (exact(it).x - it.x).abs() + (exact(it).y - it.y).abs() > SLACK;
        return if is_off(new) && !is_off(old) { exact(new) } else { new };
    }
    // Each edge moves as its twin did, so that a difference made by hand stays.
    let own = action.state.hitbox;
    Rect {
        x: own.x + if axes[0] { old.right() - new.right() } else { new.x - old.x },
        y: own.y + if axes[1] { old.bottom() - new.bottom() } else { new.y - old.y },
        w: (own.w + (new.w - old.w)).max(1.0),
        h: (own.h + (new.h - old.h)).max(1.0),
    }
}
