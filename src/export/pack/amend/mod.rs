//! Adds, replaces, reorders and removes frames in a Sparrow atlas. No other frame's art moves.

mod canvas;
mod text;

use super::survey::Labels;
use super::{Anchor, Artwork, Cutting, Share, load, prefixes, survey};
use crate::export::{Error, Host, words};
use crate::files::{Source, path};
use crate::model::{Image, Sprite};
use crate::render::raster::{Area, Pixmap};
use canvas::Canvas;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use text::{AtlasText, Item};
use tsify::Tsify;

/// One change to an atlas's frames. A place counts an animation's frames from 0.
#[derive(Debug, Deserialize, Tsify)]
#[serde(tag = "action", rename_all = "lowercase")]
pub enum FrameEdit {
    /// Adds the images.
    Add {
        /// The animation that gets them all. Otherwise their names say which, and it may be new.
        #[tsify(optional)]
        animation: Option<String>,
        /// The place of the first. The default is the end.
        #[tsify(optional)]
        at: Option<usize>,
    },
    /// Puts the images in place of a frame.
    Replace {
        /// Its name.
        frame: String,
        /// Another atlas on the same sheet. The old art stays, as that may show it.
        #[tsify(optional)]
        neighbour: Option<String>,
    },
    /// Moves a frame within its animation.
    Move {
        /// Its name.
        frame: String,
        /// Its new place.
        to: usize,
    },
    /// Removes frames. The others keep their numbers.
    Remove {
        /// Their names.
        frames: Vec<String>,
    },
}

/// An atlas after an edit.
#[derive(Debug, Default, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Amended {
    /// The atlas file.
    #[serde(skip)]
    pub xml: Vec<u8>,
    /// The sheet's file, if that has changed.
    #[serde(skip)]
    pub png: Option<Vec<u8>>,
    /// The sheet's path, if it has changed.
    pub sheet: Option<String>,
    /// The animation that has changed.
    pub animation: String,
    /// The place in it of the change.
    pub frame: usize,
    /// What the user should know.
    pub notes: Vec<String>,
}

/// Edits the atlas that `sprite` was read from. `images` are the paths of any new frames.
pub async fn amend(
    sprite: &Sprite,
    source: &Source,
    edit: &FrameEdit,
    (images, cutting): (&[String], &Cutting),
    host: &mut impl Host,
) -> Result<Amended, Error> {
    let mut atlas = AtlasText::new(sprite, source)?;
    let mut done = Amended::default();
    match edit {
        FrameEdit::Move { frame, to } => {
            let (group, from) = atlas.find(frame)?;
            atlas.validate_place(group, *to, 0)?;
            atlas.reorder(group, from, *to);
            (done.animation, done.frame) = (atlas.groups[group].name.clone(), *to);
        }
        FrameEdit::Remove { frames } => {
            for frame in frames {
                let (group, at) = atlas.find(frame)?;
                (done.animation, done.frame) = (atlas.groups[group].name.clone(), at);
            }
            atlas.remove(frames)?;
        }
        FrameEdit::Add { .. } | FrameEdit::Replace { .. } => {
            let unnamed = path::stem(&source.path);
            let found = survey(images, cutting, unnamed, &mut Share::new(host, 0.0..0.05)).await?;
            let art = load(&found.sequences, &mut Share::new(host, 0.05..0.4)).await?;
            let files = Vec::from_iter(found.sequences.iter().map(|it| it.first_file()));
            let labels = Labels::new(&files);
            let art = art.iter().zip(files.iter().map(|file| labels.of(file)));
            let splices = splices(&atlas, edit, art, cutting.anchor)?;

            let sheet = sheet_of(sprite)?;
            let failed = |why| Error::Refused(format!("{} {why}", path::name(sheet.path())));
            let file = host.image(sheet.path()).await;
            let file = file.map_err(|why| failed(format!("cannot be read: {why}")))?;
            let mut erased = splices.iter().find_map(|it| it.replaced);
            done.notes = found.notes.clone();
            if let FrameEdit::Replace { neighbour: Some(other), .. } = edit {
                erased = None;
                let other = path::name(other);
                done.notes.push(format!("The old art stays on the sheet, as {other} uses it too."));
            }
            let mut canvas = Canvas::new(&file, &atlas, erased).map_err(failed)?;
            for (index, splice) in splices.iter().enumerate() {
                host.progress(0.5 + 0.1 * index as f64 / splices.len() as f64).await?;
                let mut items = Vec::new();
                for (picture, art, frame) in &splice.frames {
                    items.push(Item::New { place: canvas.put(picture)?, art: *art, frame: *frame });
                }
                done.animation = match splice.group {
                    Some(group) => {
                        atlas.splice(group, splice.at, splice.replaced.is_some(), items)?
                    }
                    None => atlas.append(&splice.name, items),
                };
                done.frame = splice.at;
            }
            done.png = canvas.finish(&file, &mut done.notes)?;
            done.sheet = done.png.is_some().then(|| sheet.path().to_string());
        }
    }
    done.xml = atlas.finish(&mut done.notes)?;
    Ok(done)
}

fn sheet_of(sprite: &Sprite) -> Result<&Image, Error> {
    let sheet = sprite.images.iter().find(|image| image.is_drawable());
    sheet.ok_or_else(|| Error::Refused("its sheet is missing, or cannot be read".into()))
}

/// New frames for one animation.
struct Splice {
    name: String,
    /// The index of the animation, unless it is new.
    group: Option<usize>,
    at: usize,
    /// The animation and place of the frame that gives way to them.
    replaced: Option<(usize, usize)>,
    /// Each one's picture, where that lies, and its box.
    frames: Vec<(Rc<Pixmap>, Area, Area)>,
}

/// Works out where each animation of new art goes. Each comes with the name of its first file.
fn splices<'a>(
    atlas: &AtlasText,
    edit: &FrameEdit,
    art: impl Iterator<Item = (&'a Artwork, &'a str)>,
    anchor: Option<Anchor>,
) -> Result<Vec<Splice>, Error> {
    let mut all = Vec::<Splice>::new();
    for (artwork, file) in art {
        let (name, at, replaced) = match edit {
            FrameEdit::Replace { frame, .. } => {
                let (group, at) = atlas.find(frame)?;
                (&atlas.groups[group].name, Some(at), Some((group, at)))
            }
            FrameEdit::Add { animation: Some(name), at } => (name, *at, None),
            FrameEdit::Add { animation: None, at } => (&artwork.name, *at, None),
            _ => continue,
        };
        let group = atlas.groups.iter().position(|it| it.name == *name);
        let slots = group.map_or(&[][..], |group| &atlas.groups[group].slots);
        let at = at.filter(|_| group.is_some()).unwrap_or(slots.len());
        group.map(|group| atlas.validate_place(group, at, 1)).transpose()?;
        if all.last().is_none_or(|last| last.name != *name) {
            all.push(Splice { name: name.clone(), group, at, replaced, frames: Vec::new() });
        }
        let Some(Splice { frames, .. }) = all.last_mut() else { continue };
        let neighbour = slots.get(if replaced.is_some() { at } else { at.saturating_sub(1) });
        let own = artwork.frame;
        let frame = neighbour.map(|it| it.frame).or(frames.first().map(|it| it.2)).unwrap_or(own);
        // A frame that was cut out of the sheet, and drawn on, goes back where it was.
        let old = neighbour
            .map(|it| it.art)
            .filter(|it| replaced.is_some() && (it.w, it.h) == (own.w, own.h));
        let corner = match (anchor, old) {
            _ if own == frame => own,
            (Some(anchor), _) => anchor.place(own, frame),
            (None, Some(old)) => old,
            (None, None) => {
                let (name, [own, frame]) = (words::some(&[name]), [own, frame].map(words::size));
                return Err(Error::Refused(format!(
                    "{file} is {own}, but the frames of {name} are {frame}; save it at that size, or choose an anchor to line it up by"
                )));
            }
        };
        let moved = |it: Area| Area { x: it.x + corner.x, y: it.y + corner.y, ..it };
        frames.extend(artwork.pictures.iter().map(|it| (it.clone(), moved(it.area), frame)));
    }
    Ok(all)
}
