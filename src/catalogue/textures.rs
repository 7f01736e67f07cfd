//! How much memory a mod's images take once a game has loaded them.

use super::Catalogue;
use crate::files::{Files, path};
use crate::model::{ImageState, Need, NeedKind};
use crate::sorting::Sorting;
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;
use tsify::Tsify;

/// How many of the largest images are named.
const LARGEST: usize = 5;
/// Games keep red, green, blue and opacity in a byte each, however small the file is.
const PIXEL_BYTES: f64 = 4.0;

/// The images of one root.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Textures {
    /// The root's path.
    pub path: Rc<str>,
    /// How many images have been measured.
    pub images: usize,
    /// The memory that they take if all are loaded at once.
    pub texture_bytes: f64,
    /// The largest first.
    pub largest: Vec<Texture>,
}

/// One image.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Texture {
    /// Where it is.
    pub path: Rc<str>,
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// The memory that it takes.
    pub bytes: f64,
}

impl Catalogue {
    /// The headers that the host has yet to supply for every image of a mod to be counted.
    pub fn needs(&self, files: &mut Files) -> Vec<Need> {
        let mut images = Vec::from_iter(self.images_of_mods(files).into_values().flatten());
        images.retain(|it| files.image(it).state() == ImageState::Unmeasured);
        // A zip is quickest to read in order.
        images.order();
        images.into_iter().map(|path| Need { kind: NeedKind::Header, path }).collect()
    }

    pub(super) fn textures(&self, files: &mut Files) -> Vec<Textures> {
        let roots = self.images_of_mods(files);
        let total = |(root, images): (Rc<str>, Vec<Rc<str>>)| {
            let measured = |path: Rc<str>| match files.image(&path).state() {
                ImageState::Measured([width, height]) | ImageState::TooLarge([width, height]) => {
                    let bytes = f64::from(width) * f64::from(height) * PIXEL_BYTES;
                    Some(Texture { path, width, height, bytes })
                }
                _ => None,
            };
            let mut largest = Vec::from_iter(images.into_iter().filter_map(measured));
            largest.order_by_key(|it| (Reverse(it.bytes as u64), it.path.clone()));
            let (images, bytes) =
                (largest.len(), largest.iter().fold(0.0, |sum, it| sum + it.bytes));
            largest.truncate(LARGEST);
            Textures { path: root, images, texture_bytes: bytes, largest }
        };
        roots.into_iter().map(total).collect()
    }

    /// The images of each root that holds the whole of a mod.
    fn images_of_mods(&self, files: &Files) -> BTreeMap<Rc<str>, Vec<Rc<str>>> {
        let mut roots = BTreeMap::<Rc<str>, Vec<_>>::new();
        for (file, record) in &self.records {
            let root = files.root_of(file);
            let is_whole = || record.links.home.as_deref().is_some_and(|it| files.holds_all(it));
            if !roots.contains_key(root) && is_whole() {
                roots.insert(root.into(), Vec::new());
            }
        }
        if roots.is_empty() {
            return roots;
        }
        let is_counted =
            |it: &&Rc<str>| path::is_image(it) && !files.is_game_file(it) && files.holds_all(it);
        for image in files.paths().filter(is_counted) {
            if let Some(images) = roots.get_mut(files.root_of(image)) {
                images.push(image.clone());
            }
        }
        roots
    }
}
