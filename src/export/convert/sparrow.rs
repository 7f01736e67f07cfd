//! Writes a Sparrow v2 atlas that HaxeFlixel loads.

use crate::export::atlas::layout::Packing;
use crate::export::atlas::pictures::{Pictures, size_note};
use crate::export::atlas::xml::{self, is_xml};
use crate::export::clip::Recording;
use crate::export::renderer::FrameRenderer;
use crate::export::{Error, File, Host, Names, Options, Outcome, encode, limits, words};
use crate::files::path;
use crate::model::{Animation, Facing, Rect};
use crate::render::raster::{self, Area, Pixmap};
use crate::scene::Scene;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

/// One `SubTexture`.
struct Entry {
    name: String,
    /// Where it was in the atlas that it came from, whose order bears on what the game does.
    rank: usize,
    /// Its box, and the art within that or sticking out of it.
    frame: Area,
    art: Area,
    /// The index of its picture, or `None` if it is to have no rectangle at all.
    picture: Option<usize>,
}

pub async fn sparrow(
    scene: &Scene,
    options: &Options,
    names: &mut Names,
    host: &mut impl Host,
) -> Result<Outcome, Error> {
    let (clips, mut renderer) = super::prepare(scene, options, names, host)?;
    let mut pictures = Pictures::default();
    let entries = entries(&clips, options, &mut pictures, &mut renderer).await?;
    let before = std::mem::take(&mut renderer.sources).texture_bytes();
    let (packing, sheet) = pictures.sheet(options)?;

    let name = renderer.group.clone();
    let image = format!("{name}.png");
    let xml = document(&image, &entries, &packing).into_bytes();
    renderer
        .write(File::still(image, "image/png", sheet.area).continued(), encode::png(&sheet)?)
        .await?;
    renderer.write(File::text(format!("{name}.xml"), "application/xml"), xml).await?;
    size_note(sheet.area).into_iter().for_each(|note| renderer.outcome.note(note));
    let memory = super::memory(before, sheet.area.bytes(), &renderer.outcome);
    Ok(Outcome { memory: Some(memory), ..renderer.outcome })
}

/// Draws every frame. An atlas's keep their names and boxes. Any other sprite's are named after
/// their animations and share one box, since that is all that can keep them in line.
async fn entries(
    clips: &[Recording<'_>],
    options: &Options,
    pictures: &mut Pictures,
    renderer: &mut FrameRenderer<'_, impl Host>,
) -> Result<Vec<Entry>, Error> {
    let scene = clips[0].scene;
    let mut frames =
        clips.iter().flat_map(|clip| clip.animation().frames(scene.lead().figure.facing));
    let is_atlas =
        scene.sprite().abilities.takes_requests && frames.all(|frame| frame.origin == [0.0; 2]);
    let shared = clips.iter().map(Recording::area).fold(Area::default(), Area::union);
    for clip in clips {
        let areas = clip.changes().into_iter().map(|frame| raster::extent(&clip.list(frame)));
        areas
            .into_iter()
            .try_for_each(|area| limits::validate(area, 3.0, renderer.sources.peak))?;
    }
    let (mut entries, mut prefixes, mut seen) = (Vec::new(), HashSet::new(), HashSet::new());
    for clip in clips {
        let (changes, prefix) =
            (clip.changes(), super::distinct(&clip.animation().name, &mut prefixes));
        let (mut art, mut picture) = (Area::default(), 0);
        for (index, own) in clip.animation().frames(scene.lead().figure.facing).enumerate() {
            if changes.binary_search(&index).is_ok() {
                let mut canvas = Pixmap::new(raster::extent(&clip.list(index)));
                renderer.draw(clip, index, &mut canvas).await?;
                art = canvas.art();
                picture = pictures.add(Rc::new(canvas.cut(art)), renderer.sources.peak)?;
            }
            let name = format!("{prefix}{index:04}");
            let mut entry = Entry { name, rank: 0, frame: shared, art, picture: Some(picture) };
            if is_atlas {
                let [w, h] = own.size.map(|side| side * options.scale());
                let [x, y] = clip.view.position().map(f64::round);
                entry.frame = Area::covering(Rect::new(x, y, w, h));
                entry.name = own.name.to_string();
                entry.rank = own.location.as_ref().map_or(0, |at| at.span.start);
                // A frame that the user also asked for is in two animations.
                if !seen.insert((entry.rank, own.name.clone())) {
                    continue;
                }
            }
            entry.name = super::storable(&entry.name, "XML", is_xml, &mut renderer.outcome);
            entries.push(entry);
        }
        renderer.sources.finish(clip.index);
    }
    entries.sort_by_key(|entry| entry.rank);
    spare_namesakes(&mut entries);
    note_losses(clips, (!is_atlas).then_some(shared), &mut renderer.outcome);
    Ok(entries)
}

/// The game drops a frame whose name is taken, unless it has no rectangle. Every other blank
/// frame is one clear pixel, which older releases load too.
fn spare_namesakes(entries: &mut [Entry]) {
    let mut counts = HashMap::<String, usize>::new();
    entries.iter().for_each(|entry| *counts.entry(entry.name.clone()).or_default() += 1);
    for entry in entries.iter_mut().filter(|entry| entry.art.is_empty() && counts[&entry.name] > 1)
    {
        entry.picture = None;
    }
}

fn note_losses(clips: &[Recording], shared: Option<Area>, outcome: &mut Outcome) {
    let animations = || clips.iter().map(Recording::animation);
    if animations().any(|each| !each.timing.durations.is_empty()) {
        outcome.note("Sparrow cannot give a frame its own duration.");
    }
    let Some(shared) = shared else {
        // Frames that are bare numbers have no name for their animation to begin.
        let is_implied = |each: &Animation| {
            let first = each.frame(0, Facing::SOUTH);
            first.is_none_or(|it| {
                it.name.starts_with(&each.name) || it.name.starts_with(char::is_numeric)
            })
        };
        let listed =
            Vec::from_iter(animations().filter(|each| !is_implied(each)).map(|each| &*each.name));
        if !listed.is_empty() {
            let names = words::some(&listed);
            outcome.note(format!(
                "Sparrow lists no animations. Ask for the frames of {names} by their names."
            ));
        }
        return;
    };
    if let [atlas, ..] = &clips[0].scene.sprite().atlases[..] {
        let atlas = path::name(atlas);
        outcome.note(format!(
            "This is the character as it is drawn, with frames named after its animations. To repack the sheet that it uses, convert {atlas}."
        ));
    }
    let mut rates = Vec::from_iter(animations().map(|each| words::number(each.timing.fps, 2)));
    rates.sort_by(f64::total_cmp);
    let rates = match (rates[0], rates[rates.len() - 1]) {
        (slowest, fastest) if slowest == fastest => format!("{slowest}"),
        (slowest, fastest) => format!("{slowest} to {fastest}"),
    };
    outcome.note(format!(
        "Sparrow holds no rates or loops. Set them in the game; this sprite plays at {rates} fps."
    ));
    let [x, y] = clips[0].view.position();
    let [x, y] = [x - shared.x as f64, y - shared.y as f64].map(|along| words::number(along, 2));
    if [x, y] != [0.0; 2] {
        let size = words::size(shared);
        outcome.note(format!(
            "Sparrow holds no origin. Every frame has a box of {size}, in which the sprite's position is at {x}, {y}."
        ));
    }
    if animations().any(|each| each.hitbox.is_some()) {
        outcome.note("Sparrow holds no hitboxes.");
    }
}

fn document(image: &str, entries: &[Entry], packing: &Packing) -> String {
    let element = |Entry { name, frame, art, picture, .. }: &Entry| {
        let place = picture.map_or_else(Area::default, |at| packing.places[at]);
        xml::element(name, place, *art, *frame)
    };
    xml::document(image, entries.iter().map(element))
}
