//! Aseprite's tags, which name runs of frames and say how they repeat.

use super::json::{self, Parts};
use super::layers::{self, Stack, Stacked};
use super::shifted;
use crate::files::{Source, path};
use crate::formats::atlas::{Atlas, AtlasReader, number};
use crate::formats::reader::Reader;
use crate::model::{Animation, Diagnostic, Sprite, Timing, codes, limits};
use crate::syntax::json::{Document, Value};
use crate::wording::quoted;
use std::rc::Rc;

/// Milliseconds in a frame that states none, as in Aseprite.
const DURATION: f64 = 100.0;

pub fn recognises(source: &Source) -> bool {
    ["\"duration\"", "\"frameTags\""].iter().any(|word| source.text.contains(word))
}

/// An animation for each tag, and one of every frame if the tags leave any out.
pub fn read(reader: &mut Reader, source: &Source) -> Option<Sprite> {
    let document = Document::read(reader, source)?;
    let reading = &mut AtlasReader::new(reader, source);
    let Parts { frames, sheet, sheet_span } = json::parts(reading, &document)?;
    // Tags count positions, so here a frame keeps its place even if it is broken or a namesake.
    let regions = frames.iter().map(|frame| frame.clone().unwrap_or_default()).collect();
    let whole = Rc::new(Atlas::unchecked(source.path.clone(), sheet.clone(), regions));
    let atlas = Atlas::new(reading, frames.into_iter().flatten().collect(), sheet, sheet_span);
    let meta = document.root()?.get("meta");
    let stacks: Rc<[Stack]> = layers::stacks(&whole.regions, meta).into();
    if let Some(stack) = stacks.iter().find(|stack| stack.regions.len() > 1) {
        reading.lint(|| {
            let message = "each layer is a frame of its own; they are shown stacked, but HaxeFlixel \
                           draws only one frame at a time";
            let span = whole.regions[stack.regions[1]].name_span.clone();
            Diagnostic::note(codes::ASEPRITE_SPLIT_LAYERS, span, message)
                .help("for one sprite in the game, export the sheet again with Split Layers turned off")
        });
    }
    let mut is_tagged = vec![false; stacks.len()];
    let (mut animations, mut tags, mut total) = (Vec::new(), Vec::new(), 0);
    for tag in meta.and_then(|meta| meta.get("frameTags")).into_iter().flat_map(Value::items) {
        let (timing, indices) = run(reading, tag, stacks.len());
        total += indices.iter().map(|&at| stacks[at].regions.len()).sum::<usize>().max(1);
        reading.allows_frames(total, tag.span()).then_some(())?;
        indices.iter().for_each(|&index| is_tagged[index] = true);
        let name = tag.get("name").and_then(Value::string).unwrap_or_default();
        let ends = indices.iter().min().zip(indices.iter().max());
        tags.extend(ends.map(|(&from, &to)| (name.to_string(), from..=to, tag.span())));
        let frames = Stacked { atlas: whole.clone(), stacks: stacks.clone(), indices };
        let mut animation = timed(&name, timing, frames);
        animation.location = source.locate(tag.span());
        animations.push(animation);
    }
    if cfg!(feature = "editor") && !document.is_damaged {
        shifted::check(&stacks, &tags).into_iter().for_each(|warning| reading.lint(|| warning));
    }
    if is_tagged.contains(&false) {
        let location = source.locate(whole.regions[0].span.clone());
        let frames = Stacked { atlas: whole, indices: (0..stacks.len()).collect(), stacks };
        let mut animation = timed(path::stem(&source.path), Timing::looping(0.0), frames);
        animation.location = location;
        animations.push(animation);
    }
    Some(atlas.sprite_of(reader, animations))
}

/// An animation whose rate is the mean of its frames' own.
fn timed(name: &str, timing: Timing, frames: Stacked) -> Animation {
    let duration = |&at: &usize| frames.atlas.regions[frames.stacks[at].regions[0]].duration;
    let durations =
        Vec::from_iter(frames.indices.iter().map(|at| duration(at).unwrap_or(DURATION)));
    let fps = 1000.0 * durations.len() as f64 / durations.iter().sum::<f64>().max(1.0);
    Animation::new(name.into(), Timing { fps, durations, ..timing }, frames)
}

/// How a tag repeats, and its frames among `count`, in playing order.
fn run(reading: &mut AtlasReader, tag: Value, count: usize) -> (Timing, Vec<usize>) {
    let [from, to] = ["from", "to"].map(|key| tag.get(key).and_then(Value::number).unwrap_or(-1.0));
    if from < 0.0 || to < from || to >= count as f64 {
        let name = quoted(&tag.get("name").and_then(Value::string).unwrap_or_default());
        let message = format!("the tag {name} is not inside the sheet's {count} frames");
        let help = "export the sheet again, with every frame, even empty ones";
        reading.report(Diagnostic::error(codes::ASEPRITE_BAD_TAG, tag.span(), message).help(help));
    }
    let mut indices: Vec<_> = (from as usize..count.min((to + 1.0) as usize)).collect();
    let direction = tag.get("direction");
    let (is_reversed, bounces) = match direction.and_then(Value::string).as_deref() {
        None | Some("forward") => (false, false),
        Some("reverse") => (true, false),
        Some("pingpong") => (false, true),
        Some("pingpong_reverse") => (true, true),
        Some(other) => {
            reading.lint(|| {
                let message = format!("{} is not a direction, so it plays forward", quoted(other));
                Diagnostic::warning(
                    codes::ASEPRITE_BAD_DIRECTION,
                    direction.unwrap_or(tag).span(),
                    message,
                )
                .help("write forward, reverse, pingpong or pingpong_reverse")
            });
            (false, false)
        }
    };
    if is_reversed {
        indices.reverse();
    }
    let repeat = tag.get("repeat").and_then(|it| number::integer(it.raw().trim_matches('"')));
    let passes = repeat.and_then(|(count, _)| u32::try_from(count).ok()).filter(|&count| count > 0);
    if !bounces || indices.len() < 2 {
        return (Timing { looping: passes.is_none(), passes, ..Timing::once(0.0) }, indices);
    }
    // Each way counts as a pass, and the frame at the turn shows once.
    let way = indices.len() - 1;
    let length =
        passes.map_or(2 * way, |passes| way.saturating_mul(passes as usize).saturating_add(1));
    let there_and_back = indices[..way].iter().chain(indices[1..].iter().rev());
    let bounced = there_and_back.cycle().take(length.min(limits::FRAMES + 1)).copied().collect();
    (Timing { looping: passes.is_none(), ..Timing::once(0.0) }, bounced)
}
