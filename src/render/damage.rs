//! Which parts of a target have to be drawn again when its draw list changes.

use super::Command;
use crate::model::Rect;

/// Past this many comparisons, the lists are not searched for commands that they share.
const MOST_COMPARED: usize = 250_000;
/// More areas than this are drawn as one.
const MOST_AREAS: usize = 6;

impl Command {
    /// What it may cover, or nothing if it has no place of its own.
    pub fn bounds(&self) -> Option<Rect> {
        match self {
            Self::Image { quad, .. } => Some(quad.bounds()),
            Self::Effect(effect) => Some(effect.node.bounds()),
            Self::Fill { rect, .. } => Some(*rect),
            Self::Lines { segments, width, .. } => {
                let ends = segments.iter().flatten().map(|&[x, y]| Rect::new(x, y, 0.0, 0.0));
                Some(ends.reduce(Rect::union)?.grown([*width; 2]))
            }
            Self::Smooth(_) | Self::Glyph { .. } => None,
        }
    }
}

/// The whole pixels of `area` in which two lists may draw differently, as rectangles that do not
/// overlap.
pub fn damage(old: &[Command], new: &[Command], area: Rect) -> Vec<Rect> {
    let same = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    let (old, mut new) = (&old[same..], &new[same..]);
    if old.len() * new.len() > MOST_COMPARED {
        return vec![area];
    }
    let mut differing = Vec::new();
    for command in old {
        match new.iter().position(|other| other == command) {
            Some(index) => {
                differing.extend(&new[..index]);
                new = &new[index + 1..];
            }
            None => differing.push(command),
        }
    }
    let mut areas: Vec<Rect> = Vec::new();
    for command in differing.into_iter().chain(new) {
        // Smoothing reaches a pixel further.
        let rect = command.bounds().unwrap_or(area).grown([1.0; 2]);
        let (x, y) = (rect.x.floor(), rect.y.floor());
        let mut rect =
            Rect::new(x, y, rect.right().ceil() - x, rect.bottom().ceil() - y).intersection(area);
        if !rect.has_area() {
            continue;
        }
        while let Some(index) = areas.iter().position(|it| it.intersection(rect).has_area()) {
            rect = rect.union(areas.swap_remove(index));
        }
        areas.push(rect);
        if areas.len() > MOST_AREAS {
            areas = Vec::from_iter(areas.into_iter().reduce(Rect::union));
        }
    }
    areas
}

#[cfg(test)]
mod tests {
    use super::*;

    const AREA: Rect = Rect::new(0.0, 0.0, 100.0, 100.0);

    fn fill(x: f64, y: f64, side: f64) -> Command {
        Command::Fill { rect: Rect::new(x, y, side, side), colour: [0; 4] }
    }

    #[test]
    fn only_what_moved_is_damaged_and_overlaps_are_joined() {
        let old = [
            fill(0.0, 0.0, 100.0),
            fill(10.0, 10.0, 5.0),
            fill(0.0, 0.0, 99.0),
            fill(60.0, 60.0, 5.0),
        ];
        let new = [fill(0.0, 0.0, 100.0), fill(12.5, 10.0, 5.0), fill(0.0, 0.0, 99.0)];
        let wanted = [Rect::new(9.0, 9.0, 10.0, 7.0), Rect::new(59.0, 59.0, 7.0, 7.0)];
        assert_eq!(damage(&old, &new, AREA), wanted);
        assert_eq!(damage(&new, &new, AREA), []);
    }

    #[test]
    fn a_change_of_order_or_of_smoothing_is_damage() {
        let (a, b) = (fill(10.0, 10.0, 5.0), fill(12.0, 12.0, 5.0));
        let swapped = damage(&[a.clone(), b.clone()], &[b, a.clone()], AREA);
        assert_eq!(swapped, [Rect::new(11.0, 11.0, 7.0, 7.0)]);
        assert_eq!(
            damage(std::slice::from_ref(&a), &[Command::Smooth(false), a.clone()], AREA),
            [AREA]
        );
    }
}
