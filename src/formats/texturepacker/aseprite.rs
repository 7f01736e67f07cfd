//! Aseprite's tags, which name runs of frames and say how they repeat.

use super::json::{self, Parts};
use crate::files::{Source, path};
use crate::formats::atlas::{Atlas, AtlasReader, number};
use crate::formats::reader::Reader;
use crate::model::{Animation, Diagnostic, Sprite, Timing, limits};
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
    let whole = Rc::new(Atlas { path: source.path.clone(), sheet: sheet.clone(), regions });
    let atlas = Atlas::new(reading, frames.into_iter().flatten().collect(), sheet, sheet_span);
    let mut is_tagged = vec![false; whole.regions.len()];
    let (mut animations, mut total) = (Vec::new(), 0);
    let tags = document.root()?.get("meta").and_then(|meta| meta.get("frameTags"));
    for tag in tags.into_iter().flat_map(Value::items) {
        let (timing, indices) = run(reading, tag, whole.regions.len());
        total += indices.len().max(1);
        reading.allows_frames(total, tag.span()).then_some(())?;
        indices.iter().for_each(|&index| is_tagged[index] = true);
        let name = tag.get("name").and_then(Value::string).unwrap_or_default();
        let mut animation = timed(&whole, &name, timing, indices);
        animation.location = source.locate(tag.span());
        animations.push(animation);
    }
    if is_tagged.contains(&false) {
        let all = (0..whole.regions.len()).collect();
        animations.push(timed(&whole, path::stem(&source.path), Timing::looping(0.0), all));
    }
    Some(atlas.sprite_of(reader, animations))
}

/// An animation whose rate is the mean of its frames' own.
fn timed(atlas: &Rc<Atlas>, name: &str, timing: Timing, indices: Vec<usize>) -> Animation {
    let durations = indices.iter().map(|&at| atlas.regions[at].duration.unwrap_or(DURATION));
    let durations: Vec<_> = durations.collect();
    let fps = 1000.0 * durations.len() as f64 / durations.iter().sum::<f64>().max(1.0);
    let mut animation = atlas.animation(name.into(), Timing { fps, ..timing }, indices);
    animation.timing.durations = durations;
    animation
}

/// How a tag repeats, and its frames among `count`, in playing order.
fn run(reading: &mut AtlasReader, tag: Value, count: usize) -> (Timing, Vec<usize>) {
    let [from, to] = ["from", "to"].map(|key| tag.get(key).and_then(Value::number).unwrap_or(-1.0));
    if from < 0.0 || to < from || to >= count as f64 {
        let name = quoted(&tag.get("name").and_then(Value::string).unwrap_or_default());
        let message = format!("the tag {name} does not lie within the sheet's {count} frames");
        let help = "export the sheet again, with every frame, even empty ones";
        reading.report(Diagnostic::error("aseprite/bad-tag", tag.span(), message).help(help));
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
                    "aseprite/bad-direction",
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
