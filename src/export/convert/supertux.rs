//! Writes a SuperTux sprite, with an image for each distinct frame.

use crate::export::clip::Recording;
use crate::export::renderer::FrameRenderer;
use crate::export::{Error, File, Host, Names, Options, Outcome, encode, limits, names, words};
use crate::model::{Rect, Timing};
use crate::render::raster::{Area, Pixmap};
use crate::scene::Scene;
use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

/// Frames of differing lengths are listed more than once, at up to this rate.
const FASTEST_LISTING: f64 = 100.0;
/// And in up to about this many entries.
const LONGEST_LISTING: f64 = 10_000.0;

/// Tells pictures apart without keeping them: their size, and a hash of their pixels.
type Print = (i64, i64, u64);

/// What has been written so far.
#[derive(Default)]
struct Written {
    /// The name of each picture's file.
    images: HashMap<Print, String>,
    /// The name of the first action that shows each list of pictures, once mirrored.
    mirrors: HashMap<Vec<Print>, String>,
    bytes: f64,
}

/// An action's frames, drawn.
struct Strip {
    prints: Vec<Print>,
    mirrored: Vec<Print>,
    /// The pictures that no earlier action has, as their first frame and their file's content.
    new: Vec<(usize, Vec<u8>)>,
}

pub async fn supertux(
    scene: &Scene,
    options: &Options,
    names: &mut Names,
    host: &mut impl Host,
) -> Result<Outcome, Error> {
    let (clips, mut renderer) = super::prepare(scene, options, names, host)?;
    // The game measures each action from its own corner, so each can have a view of its own.
    let clips = Vec::from_iter(clips.into_iter().map(|clip| clip.framed(options)));
    for clip in &clips {
        limits::validate(clip.area(), 4.0, renderer.sources.peak)?;
        limits::validate_stream(clip.area(), clip.changes().len())?;
    }
    let stand_in = stand_in_hitbox(&clips, &mut renderer.outcome);
    let stem = renderer.group.clone();
    let (mut written, mut taken) = (Written::default(), HashSet::new());
    let mut text = String::from("(supertux-sprite");
    for clip in &clips {
        let (animation, area) = (clip.animation(), clip.area());
        let name = super::storable(&animation.name, "SuperTux", is_text, &mut renderer.outcome);
        let name = super::distinct(&name, &mut taken);
        let (fps, repeats) = even_rate(&animation.timing, animation.count(), &mut renderer.outcome);
        let mut fields =
            vec![format!("name {}", quoted(&name)), format!("fps {}", words::number(fps, 4))];
        fields.push(hitbox(clip, area, stand_in));
        fields.extend(looping(&animation.timing, &repeats));
        fields.extend(
            animation.family.iter().map(|family| format!("family_name {}", quoted(family))),
        );

        let strip = Strip::draw(clip, area, &written, &mut renderer).await?;
        let listed = |prints: &[Print]| {
            Vec::from_iter(
                prints.iter().zip(&repeats).flat_map(|(&print, &count)| vec![print; count]),
            )
        };
        let prints = listed(&strip.prints);
        // A mirrored action with no rate would take its source's.
        match written.mirrors.get(&prints).filter(|_| fps > 0.0 && !strip.new.is_empty()) {
            Some(source) => {
                fields.extend(animation.timing.looping.then(|| "loops -1".to_owned()));
                fields.push(format!("mirror-action {}", quoted(source)));
            }
            None => {
                let own =
                    format!("{}-{}", names::safe(&stem, "sprite"), names::safe(&name, "unnamed"));
                for (frame, bytes) in strip.new {
                    let file = format!("{}.png", names.claim(&format!("{own}-{frame}")));
                    written.images.insert(strip.prints[frame], file.clone());
                    written.bytes += area.bytes();
                    renderer.write(File::still(file, "image/png", area).continued(), bytes).await?;
                }
                let files =
                    Vec::from_iter(prints.iter().map(|print| quoted(&written.images[print])));
                fields.push(format!("images {}", files.join("\n            ")));
                written.mirrors.entry(listed(&strip.mirrored)).or_insert(name);
            }
        }
        text += &format!("\n  (action\n    ({}))", fields.join(")\n    ("));
        renderer.sources.finish(clip.index);
    }
    let file = File::text(format!("{stem}.sprite"), "text/plain");
    renderer.write(file, (text + ")\n").into_bytes()).await?;
    let memory = super::memory(renderer.sources.texture_bytes(), written.bytes, &renderer.outcome);
    Ok(Outcome { memory: Some(memory), ..renderer.outcome })
}

impl Strip {
    async fn draw(
        clip: &Recording<'_>,
        area: Area,
        written: &Written,
        renderer: &mut FrameRenderer<'_, impl Host>,
    ) -> Result<Self, Error> {
        let mut strip = Self { prints: Vec::new(), mirrored: Vec::new(), new: Vec::new() };
        let (mut canvas, mut seen, mut held) = (Pixmap::new(area), HashSet::new(), 0);
        let changes = clip.changes();
        for (at, &frame) in changes.iter().enumerate() {
            renderer.draw(clip, frame, &mut canvas).await?;
            let (own, until) =
                (print(&canvas), changes.get(at + 1).copied().unwrap_or(clip.frames.end));
            if !written.images.contains_key(&own) && seen.insert(own) {
                let file = encode::png(&canvas)?;
                held += file.len();
                limits::validate_file(held)?;
                strip.new.push((frame, file));
            }
            canvas.values.chunks_mut(area.w as usize).for_each(<[_]>::reverse);
            strip.prints.resize(until, own);
            strip.mirrored.resize(until, print(&canvas));
        }
        Ok(strip)
    }
}

fn print(canvas: &Pixmap) -> Print {
    let mut hasher = DefaultHasher::new();
    canvas.values.hash(&mut hasher);
    (canvas.area.w, canvas.area.h, hasher.finish())
}

/// The game places a sprite by its hitbox's corner. For a sprite without one, every action gets
/// the first one's box, which keeps them in line. It is measured from the sprite's position.
fn stand_in_hitbox(clips: &[Recording], outcome: &mut Outcome) -> Rect {
    let start = clips[0].scene.sprite().start;
    let clip = clips.iter().find(|clip| clip.index == start).unwrap_or(&clips[0]);
    let (area, [x, y]) = (clip.area().to_rect(), clip.view.position());
    if clips.iter().any(|clip| clip.animation().hitbox.is_none()) {
        let name = words::some(&[&clip.animation().name]);
        outcome.note(format!(
            "SuperTux places a sprite by its hitbox, so every action has the box of {name} as one. Adjust it to the solid part."
        ));
    }
    Rect { x: area.x - x, y: area.y - y, ..area }
}

fn hitbox(clip: &Recording, area: Area, stand_in: Rect) -> String {
    let [x, y] = clip.view.position();
    let first = clip.animation().frame(0, clip.scene.lead().figure.facing);
    let own = clip.animation().hitbox.zip(first);
    let own = own.map(|(hitbox, frame)| frame.placement().then(clip.view.matrix).bounds(hitbox));
    let rect = own.unwrap_or(Rect { x: stand_in.x + x, y: stand_in.y + y, ..stand_in });
    let rect = Rect { x: rect.x - area.x as f64, y: rect.y - area.y as f64, ..rect };
    let [x, y, w, h] = rect.to_array().map(|number| words::number(number, 3));
    format!("hitbox {x} {y} {w} {h}")
}

/// One rate for an action, and how many times each frame is listed to last as long as it did.
fn even_rate(timing: &Timing, count: usize, outcome: &mut Outcome) -> (f64, Vec<usize>) {
    let lengths =
        Vec::from_iter((0..count).map(|frame| timing.duration(frame).unwrap_or(0.0).max(0.0)));
    if lengths.iter().all(|&length| length == lengths[0]) {
        return (if lengths[0] > 0.0 { 1000.0 / lengths[0] } else { 0.0 }, vec![1; count]);
    }
    outcome
        .note("SuperTux has one rate for an action, so longer frames are listed more than once.");
    let finest = (1000.0 / FASTEST_LISTING).max(lengths.iter().sum::<f64>() / LONGEST_LISTING);
    let shortest = lengths.iter().copied().filter(|&length| length > 0.0).fold(f64::MAX, f64::min);
    let mut steps =
        (1..).map(|parts| shortest / f64::from(parts)).take_while(|&step| step >= finest);
    let divides = |step: &f64| {
        lengths.iter().all(|length| (length - (length / step).round() * step).abs() < 0.5)
    };
    let step = steps.find(divides).unwrap_or(finest);
    (
        1000.0 / step,
        lengths.iter().map(|length| (length / step).round().max(1.0) as usize).collect(),
    )
}

fn looping(timing: &Timing, repeats: &[usize]) -> impl Iterator<Item = String> {
    let loops = (!timing.looping).then(|| format!("loops {}", timing.passes.unwrap_or(1)));
    let skipped: usize = repeats.iter().take(timing.loop_from).sum();
    loops.into_iter().chain((skipped > 0).then(|| format!("loop-frame {}", skipped + 1)))
}

/// Whether a string can hold the character, as it is or as an escape.
fn is_text(c: char) -> bool {
    c >= ' ' || c == '\n' || c == '\t'
}

fn quoted(text: &str) -> String {
    let escaped = text.replace('\\', "\\\\").replace('"', "\\\"");
    format!("\"{}\"", escaped.replace('\n', "\\n").replace('\t', "\\t"))
}
