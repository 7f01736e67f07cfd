//! Takes a character's atlases into the new mod as they are.

use super::definition::{Selection, Sheet};
use super::draft::{Draft, Pose};
use super::fit::{Proof, Stored};
use super::layout::{self, Output};
use super::source::Texts;
use crate::export::{Error, Host, decode};
use crate::files::{Source, path};
use crate::formats::stated::split_frame_name;
use crate::model::stage::StageEngine;
use crate::model::{Frame, Image, Sprite};
use crate::render::raster::Area;
use crate::syntax::xml;
use quick_xml::escape::escape;
use std::collections::HashMap;
use std::rc::Rc;

/// One of the source's atlases.
struct Atlas {
    path: Rc<str>,
    is_animate: bool,
    /// Each text file and each image, with what follows the sheet's name in its new path.
    texts: Vec<(Rc<Source>, String)>,
    images: Vec<(Image, String)>,
}

/// Gives nothing if the engine cannot load such atlases, or one is larger than `most` a side.
pub async fn copy(
    draft: &Draft,
    engine: StageEngine,
    texts: &Texts,
    most: f64,
    host: &mut impl Host,
) -> Result<Option<Stored>, Error> {
    let Some((atlases, selections)) = gather(draft, engine, texts) else { return Ok(None) };
    let images = || atlases.iter().flat_map(|atlas| &atlas.images);
    let fits = |image: &Image| image.size().is_some_and(|[w, h]| w.max(h) <= most);
    let is_mixed = atlases.len() > 1 && atlases.iter().any(|atlas| atlas.is_animate);
    if !images().all(|(image, _)| fits(image)) || (is_mixed && engine != StageEngine::VSlice) {
        return Ok(None);
    }
    let (mut files, mut sheets, mut copied) = (Vec::new(), Vec::new(), HashMap::new());
    for (index, atlas) in atlases.iter().enumerate() {
        let name = layout::sheet_name(engine, &draft.name, index, atlases.len());
        let place = layout::sheet(&name);
        for (image, ending) in &atlas.images {
            host.progress(copied.len() as f64 / images().count() as f64).await?;
            let Some(output) = png(image, [&place, &**ending].concat(), host).await? else {
                return Ok(None);
            };
            copied.insert(output.file.name.clone(), image.path().clone());
            files.push(output);
        }
        for (source, ending) in &atlas.texts {
            let bytes = match atlas.is_animate {
                true => source.bytes().to_vec(),
                false => with_image_name(source, path::name(&place)).into_bytes(),
            };
            files.push(Output::text([&place, &**ending].concat(), bytes));
        }
        sheets.push(Sheet { name, is_animate: atlas.is_animate });
    }
    Ok(Some(Stored { files, sheets, scale: draft.scale, selections, proof: Proof::Pieces(copied) }))
}

/// The atlases that the poses draw from, and the ways to ask for each pose.
fn gather(
    draft: &Draft,
    engine: StageEngine,
    texts: &Texts,
) -> Option<(Vec<Atlas>, Vec<Vec<Selection>>)> {
    let mut atlases: Vec<Atlas> = Vec::new();
    let mut firsts = vec![0; draft.poses.len()];
    // The idle's comes first, as V-Slice's main sheet.
    for index in std::iter::once(draft.idle()).chain(0..draft.poses.len()) {
        let pose = &draft.poses[index];
        for (position, (frame, _)) in pose.frames().enumerate() {
            let file = atlas_of(&pose.owner, &frame)?;
            let at = atlases.iter().position(|it| it.path == file).unwrap_or(atlases.len());
            if at == atlases.len() {
                atlases.push(Atlas::new(&pose.owner, file, texts)?);
            }
            if position == 0 {
                firsts[index] = at;
            }
            if let (false, Some(quad)) = (atlases[at].is_animate, frame.quads().first()) {
                atlases[at].images = vec![(quad.image.clone(), ".png".into())];
            }
        }
    }
    name_every_sheet(&mut firsts, atlases.len());
    let ways = |(pose, &sheet): (&Pose, &usize)| {
        let all = selections(pose, atlases[sheet].is_animate, engine, draft.stated.engine);
        Vec::from_iter(all.into_iter().map(|it| Selection { sheet, ..it }))
    };
    let selections = draft.poses.iter().zip(&firsts).map(ways).collect();
    Some((atlases, selections))
}

/// V-Slice loads a sheet only if an animation names it, and then any may use its frames. So a
/// sheet on which no pose starts is given to one that need not name its own. Gives whether every
/// sheet is named.
pub fn name_every_sheet(named: &mut [usize], count: usize) -> bool {
    (1..count).all(|sheet| {
        let is_spare = |&at: &usize| named[at] == 0 || named[..at].contains(&named[at]);
        named.contains(&sheet)
            || (0..named.len()).rfind(is_spare).map(|at| named[at] = sheet).is_some()
    })
}

/// The atlas file that defines a frame. An Animate symbol may be in a file below that.
fn atlas_of(owner: &Sprite, frame: &Frame) -> Option<Rc<str>> {
    let file = &frame.location.as_ref()?.path;
    let all =
        if owner.atlases.is_empty() { std::slice::from_ref(&owner.path) } else { &owner.atlases };
    let holds =
        |atlas: &&Rc<str>| path::is_within(file, &path::child(path::folder(atlas), "LIBRARY"));
    all.iter().find(|atlas| *atlas == file).or_else(|| all.iter().find(holds)).cloned()
}

impl Atlas {
    fn new(owner: &Sprite, file: Rc<str>, texts: &Texts) -> Option<Self> {
        let (own, folder) = (texts.get(&file)?.clone(), path::folder(&file));
        if path::has_extension(&file, "xml") {
            let texts = vec![(own, ".xml".into())];
            return Some(Self { path: file, is_animate: false, texts, images: Vec::new() });
        }
        let is_map = |file: &str| {
            path::folder(file) == folder
                && path::name(file).to_ascii_lowercase().starts_with("spritemap")
        };
        owner.texts.iter().find(|it| is_map(it))?;
        let library = path::child(folder, "LIBRARY");
        let is_part = |it: &&Rc<str>| {
            is_map(it)
                || path::is_within(it, &library)
                || ***it == path::child(folder, "metadata.json")
        };
        let ending = |file: &str| ["/", file[folder.len()..].trim_start_matches('/')].concat();
        let parts = owner.texts.iter().filter(is_part);
        let parts = parts.filter_map(|it| Some((texts.get(it)?.clone(), ending(it))));
        let texts = std::iter::once((own, "/Animation.json".into())).chain(parts).collect();
        let images = owner.images.iter().filter(|it| path::folder(it.path()) == folder);
        let images = images.filter(|it| it.size().is_some());
        let images = images.map(|it| (it.clone(), ending(it.path()))).collect();
        Some(Self { path: file.clone(), is_animate: true, texts, images })
    }
}

/// What the source's file says, and then what the frames' own names suggest.
fn selections(
    pose: &Pose,
    is_animate: bool,
    engine: StageEngine,
    old_engine: Option<StageEngine>,
) -> Vec<Selection> {
    let flip = if engine == StageEngine::VSlice { pose.stated.flip } else { [false; 2] };
    let by = |prefix: &str, indices: &[i32]| Selection {
        prefix: prefix.into(),
        indices: indices.into(),
        flip,
        ..Selection::default()
    };
    let is_label = is_animate && pose.stated.is_label;
    // Psych has no labels, and not every release of Codename reads them.
    let is_usable = !is_label || engine == StageEngine::VSlice || old_engine == Some(engine);
    let stated = pose.stated.prefix.as_ref().filter(|_| is_usable);
    let stated = stated.map(|prefix| Selection { is_label, ..by(prefix, &pose.stated.indices) });

    let names = Vec::from_iter(pose.frames().map(|(frame, _)| frame.name));
    let parts = Vec::from_iter(names.iter().map(|name| match is_animate {
        true => name.rsplit_once(' ').unwrap_or((name, "")),
        false => split_frame_name(name),
    }));
    let numbers = Vec::from_iter(parts.iter().filter_map(|(_, digits)| digits.parse().ok()));
    let stem = parts[0].0;
    let zero = (!is_animate).then(|| by(&[stem, "0"].concat(), &[]));
    let mut all = Vec::from_iter(stated.into_iter().chain([by(stem, &[])]).chain(zero));
    all.push(by(stem, &numbers));
    all.dedup();
    all
}

/// An image's file, once it is known to decode. Gives nothing if it is no PNG.
async fn png(image: &Image, place: String, host: &mut impl Host) -> Result<Option<Output>, Error> {
    let (file, [w, h]) = (image.path(), image.size().unwrap_or_default().map(|side| side as i64));
    let refusal = |reason| Error::Refused(format!("the image {file} cannot be read: {reason}"));
    let bytes = host.image(file).await.map_err(refusal)?;
    if !matches!(imagesize::image_type(&bytes), Ok(imagesize::ImageType::Png)) {
        return Ok(None);
    }
    decode::pieces(&bytes, &[Area { x: 0, y: h - 1, w: 1, h: 1 }]).map_err(refusal)?;
    Ok(Some(Output::image(place, [w, h], bytes)))
}

/// A Sparrow atlas's text, with the new name of its image.
fn with_image_name(source: &Source, name: &str) -> String {
    let (mut text, document) = (source.text.clone(), xml::Document::peek(source));
    if let Some(old) = document.root().and_then(|root| root.attribute("imagePath")) {
        text.replace_range(source.span_of(old.raw), &escape(format!("{name}.png")));
    }
    text
}
