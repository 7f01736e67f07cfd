//! Turns actions into the model's sprite: animations, the one to start on, and facts.

use super::actions::{Action, State};
use super::pictures::Picture;
use super::reading::SpriteReader;
use crate::files::{Source, path};
use crate::model::{Abilities, Animation, Content, Frame, Matrix, Quad, Sprite, Timing};
use crate::sorting::Sorting;

/// The index of the action with this name.
pub fn position(kept: &[&Action], name: &str) -> Option<usize> {
    kept.iter().position(|action| action.written.name() == name)
}

pub fn sprite(reading: &mut SpriteReader, kept: &[&Action]) -> Sprite {
    let mut count = 0;
    let within_limit = kept.iter().take_while(|action| {
        count += action.state.count();
        reading.reader.allows_frames(count, action.written.list.head())
    });
    let kept = &kept[..within_limit.count()];
    let mut pictures = kept.iter().flat_map(|action| &action.state.strip.pictures).peekable();
    let crisp = pictures.peek().is_some() && pictures.all(|picture| !picture.smooth);
    let start = position(kept, "default").or(position(kept, "normal"));
    Sprite {
        animations: kept.iter().map(|action| animation(reading.source, action)).collect(),
        start: start.unwrap_or(0),
        abilities: Abilities {
            opening: if cfg!(feature = "editor") && start.is_none() { opening(kept) } else { None },
            start_repeats: true,
            smooth: crisp.then_some(false),
            ..Abilities::default()
        },
        facts: if cfg!(feature = "editor") { facts(kept) } else { Vec::new() },
        ..Sprite::default()
    }
}

/// Where the object picks the action, and the file's first is a rare one such as `gameover`.
fn opening(kept: &[&Action]) -> Option<usize> {
    let rank = |Action { written, state, .. }: &Action| {
        let has = |word: &&str| written.name().split(['-', '_']).any(|it| it.starts_with(word));
        let rank = match written.name() {
            "left" | "right" => 0,
            _ => 1 + ["stand", "idle", "walk"].iter().position(has)?,
        };
        (state.count() > 0 && state.loops.is_none_or(|loops| loops < 0)).then_some(rank)
    };
    let ranked = kept.iter().enumerate().filter_map(|(index, it)| Some((rank(it)?, index)));
    ranked.min().filter(|_| rank(kept[0]).is_none()).map(|(_, index)| index)
}

fn animation(source: &Source, Action { written, state, .. }: &Action) -> Animation {
    let passes = state.loops.and_then(|loops| u32::try_from(loops).ok());
    let timing = Timing {
        looping: passes.is_none(),
        passes,
        loop_from: state.loop_frame as usize - 1,
        ..Timing::looping(state.fps)
    };
    let frames: Vec<_> =
        state.strip.pictures.iter().map(|each| frame(source, state, each)).collect();
    let mut animation = Animation::new(written.name().into(), timing, frames);
    animation.hitbox = Some(state.hitbox);
    animation.family = Some(state.family.as_ref().into());
    animation.location = source.locate(written.list.span.clone());
    animation
}

fn frame(source: &Source, state: &State, picture: &Picture) -> Frame {
    let rect = picture.rect();
    let size = [rect.w, rect.h];
    let matrix = Matrix::flip(size, [0, 1].map(|axis| state.flip[axis] != picture.flip[axis]));
    Frame {
        name: path::name(picture.image.path()).into(),
        size,
        origin: [state.hitbox.x, state.hitbox.y],
        content: Content::Quads(vec![Quad::new(picture.image.clone(), rect, matrix)]),
        location: source.locate(picture.span.clone()),
    }
}

fn facts(kept: &[&Action]) -> Vec<(&'static str, String)> {
    let mut facts = Vec::new();
    let names = |chosen: &dyn Fn(&Action) -> bool| {
        const MOST: usize = 6;
        let all: Vec<_> = kept.iter().filter(|a| chosen(a)).map(|a| a.written.name()).collect();
        match all.len().saturating_sub(MOST) {
            0 => all.join(", "),
            more => format!("{} and {more} more", all[..MOST].join(", ")),
        }
    };
    facts.push(match (kept, position(kept, "default")) {
        ([], _) => return facts,
        ([only], _) => ("Game starts on", only.written.name().into()),
        (_, Some(_)) => ("Game starts on", "default".into()),
        (_, None) => ("Game starts on", "the action that the object picks".into()),
    });
    let moving = kept.iter().filter(|action| action.state.count() > 1);
    let mut rates: Vec<f64> = moving.map(|action| action.state.fps).collect();
    rates.order_by(f64::total_cmp);
    match rates[..] {
        [slowest, .., fastest] if slowest < fastest => {
            facts.push(("Rates", format!("{slowest} to {fastest} fps")));
        }
        [rate, ..] => facts.push(("Rate", format!("{rate} fps"))),
        [] => {}
    }
    let used = |key: &&str| kept.iter().any(|action| action.written.list.get(key).is_some());
    let newer: Vec<_> =
        ["flip-action", "regions", "loop-frame", "unisolid"].into_iter().filter(used).collect();
    facts.push(("Needs 0.7 for", newer.join(", ")));
    facts.push(("Solid from above only", names(&|action| action.state.unisolid)));
    facts.retain(|(_, value)| !value.is_empty());
    facts
}
