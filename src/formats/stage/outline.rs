//! What a front end lists of a stage.

use crate::files::{Files, path};
use crate::model::Sprite;
use crate::model::stage::{PropArt, Role, Site, StageEngine, StageItem};
use crate::sorting::Sorting;
use foldhash::HashSet;
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

/// A stage's props and slots.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct StageOutline {
    engine: StageEngine,
    zoom: f64,
    /// The path of its script.
    script: Option<Rc<str>>,
    /// Back to front. Edits and grips name an item by its index here.
    items: Vec<ItemOutline>,
}

/// One prop or slot.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct ItemOutline {
    name: String,
    is_slot: bool,
    /// A slot that has none is for the character of its name.
    role: Option<Role>,
    position: [f64; 2],
    scale: [f64; 2],
    scroll: [f64; 2],
    /// A slot's offset for the camera.
    camera: Option<[f64; 2]>,
    /// Whether the game draws it.
    is_visible: bool,
    /// It is a prop whose art cannot be found or read.
    is_missing: bool,
    /// Whether its position is written as plain numbers, so that an edit can move it.
    is_movable: bool,
    /// Where its position is written, which is the file that moving it changes. For one that is
    /// not movable, it is the line that works the position out. A stand-in stage has none.
    place: Option<ItemPlace>,
}

/// A line of a stage's file or script.
#[derive(Debug, Serialize, Tsify)]
pub struct ItemPlace {
    path: Rc<str>,
    line: usize,
}

/// Gives nothing for a sprite that is no stage.
pub fn outline(sprite: &Sprite, files: &Files) -> Option<StageOutline> {
    let built = sprite.stage.as_ref()?;
    let top = Site { path: sprite.path.clone(), span: 0..0, is_literal: false };
    let describe = |(item, art): (&StageItem, &Option<Rc<Sprite>>)| {
        let written = || item.sites.position.iter().flatten();
        let worked_out = written().find(|it| !it.is_literal);
        let site = worked_out.or(written().next()).or(item.sites.whole.as_ref()).unwrap_or(&top);
        let line = files
            .source(&site.path)
            .map(|source| source.line(site.span.start.min(source.text.len())));
        let is_drawable = art.as_ref().is_some_and(|art| {
            let first = art.animations[art.start].frame(0, Default::default());
            first.is_some_and(|frame| frame.quads().iter().all(|quad| quad.image.is_drawable()))
        });
        let can_write = written().count() == 2 || !super::edit::is_script(&site.path);
        ItemOutline {
            name: item.name.clone(),
            is_slot: item.slot().is_some(),
            role: item.slot().and_then(|slot| slot.role),
            position: item.placement.position,
            scale: item.placement.scale,
            scroll: item.placement.scroll,
            camera: item.slot().map(|slot| slot.camera),
            is_visible: item.placement.visible,
            is_missing: !is_drawable && item.prop().is_some_and(|it| it.art != PropArt::Blank),
            is_movable: line.is_some() && worked_out.is_none() && can_write,
            place: line.map(|line| ItemPlace { path: site.path.clone(), line }),
        }
    };
    let stage = &built.stage;
    let items = stage.items.iter().zip(&built.props).map(describe).collect();
    Some(StageOutline {
        engine: stage.engine,
        zoom: stage.zoom,
        script: stage.script.clone(),
        items,
    })
}

/// The PNG files of a stage's mod. Those beside its props' images come first, and characters'
/// sheets and icons last.
pub fn prop_images(sprite: &Sprite, files: &Files) -> Vec<Rc<str>> {
    let home = files.home(&sprite.path).ok().flatten();
    let top = home.map_or(files.root_of(&sprite.path), |it| it.folder);
    let used = HashSet::<&str>::from_iter(sprite.images.iter().map(|it| path::folder(it.path())));
    let is_singers = |file: &str| {
        let mut folders = path::folders_above(file);
        folders.any(|it| path::is_called(it, "characters") || path::is_called(it, "icons"))
    };
    let own = files.paths().filter(|it| path::has_extension(it, "png") && path::is_within(it, top));
    let mut images = Vec::from_iter(own.cloned());
    images.order_by_cached_key(|it| (!used.contains(path::folder(it)), is_singers(it), it.clone()));
    images
}
