//! One reading of a sprite, as JavaScript holds it.

use super::project::FileSet;
use super::summary::{self, Summary};
use super::{from_ts, to_js, to_ts};
use crate::model::{Coverage, Facing, Sprite};
use serde::Deserialize;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// How much of a sprite is about to be used. See [`Coverage`].
#[derive(Deserialize, Tsify)]
pub struct Extent {
    of: Part,
    /// For `animation`: its name. The default is the one that the sprite starts on.
    #[tsify(optional)]
    name: Option<String>,
    #[tsify(optional)]
    facing: Option<u8>,
    /// Every facing, in place of one.
    #[serde(default, rename = "allFacings")]
    all_facings: bool,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum Part {
    Animation,
    Outline,
    Everything,
}

/// A sprite. It never changes: when its files do, they are read into a new one.
#[wasm_bindgen]
#[derive(Clone)]
pub struct SpriteHandle {
    pub(super) sprite: Rc<Sprite>,
    pub(super) set: FileSet,
}

pub(super) fn facing(digit: Option<u8>) -> Facing {
    digit.and_then(Facing::from_digit).unwrap_or_default()
}

#[wasm_bindgen]
impl SpriteHandle {
    #[wasm_bindgen(unchecked_return_type = "Need[]")]
    pub fn needs(&self, extent: Ts<Extent>) -> Result<JsValue, JsValue> {
        let extent: Extent = from_ts(extent)?;
        let named = extent.name.and_then(|name| self.resolve(&name));
        let at = |facing| {
            self.sprite.needs(match extent.of {
                Part::Animation => Coverage::Animation(named.unwrap_or(self.sprite.start), facing),
                Part::Outline => Coverage::Outline,
                Part::Everything => Coverage::Everything(facing),
            })
        };
        let mut needs = at(facing(extent.facing));
        if cfg!(feature = "editor")
            && extent.all_facings
            && self.sprite.abilities.facings
            && needs.is_empty()
        {
            needs = Facing::ALL.into_iter().map(at).find(|it| !it.is_empty()).unwrap_or_default();
        }
        Ok(to_js(&needs))
    }

    /// The index of the animation that the game plays when asked for `name`.
    pub fn resolve(&self, name: &str) -> Option<usize> {
        self.sprite.find(name).or(self.sprite.abilities.fallback)
    }

    pub fn summary(&self) -> Ts<Summary> {
        to_ts(&summary::sprite(&self.sprite, &self.set.files.borrow()))
    }
}

#[cfg(feature = "editor")]
#[wasm_bindgen]
impl SpriteHandle {
    pub fn inspect(&self, digit: Option<u8>) -> Ts<crate::inspect::Inspection> {
        to_ts(&crate::inspect(&self.sprite, &self.set.files.borrow(), facing(digit)))
    }

    /// Whether it is a week, a chart, a level or the like, which is checked but is no sprite.
    #[wasm_bindgen(js_name = isDocument)]
    pub fn is_document(&self) -> bool {
        self.sprite.links.kind.is_some()
    }

    /// The folders of the game's files, if it is a `spritescope.json`.
    #[wasm_bindgen(js_name = assetFolders)]
    pub fn asset_folders(&self) -> Vec<String> {
        self.sprite.links.settings.iter().flat_map(|it| it.assets.clone()).collect()
    }

    /// An atlas animation's exact prefix, or null if it has none. Other sprites give undefined.
    #[wasm_bindgen(unchecked_return_type = "string | null | undefined")]
    pub fn prefix(&self, animation: usize) -> JsValue {
        let prefix = self.sprite.animations.get(animation).and_then(|it| self.sprite.prefix_of(it));
        prefix.map_or(JsValue::UNDEFINED, |prefix| to_js(&prefix))
    }

    /// Whether it is a Funkin' stage.
    #[wasm_bindgen(js_name = isStage)]
    pub fn is_stage(&self) -> bool {
        self.sprite.stage.is_some()
    }

    /// Whether a search should list it.
    #[wasm_bindgen(js_name = isListed)]
    pub fn is_listed(&self) -> bool {
        crate::formats::is_listed(&self.sprite, &self.set.files.borrow())
    }

    /// What `inspect` gives, with every list of frames empty.
    #[wasm_bindgen(js_name = inspectOutline)]
    pub fn inspect_outline(&self) -> Ts<crate::inspect::Inspection> {
        to_ts(&crate::inspect::outline(&self.sprite, &self.set.files.borrow()))
    }

    /// An animation's next few frames from `first`, as `inspect` gives them. Empty at the end.
    #[wasm_bindgen(js_name = inspectFrames, unchecked_return_type = "FrameData[]")]
    pub fn inspect_frames(&self, animation: usize, first: usize, digit: Option<u8>) -> JsValue {
        const RECORDS_AT_ONCE: usize = 1000;
        let (animation, mut records) = (self.sprite.animations.get(animation), 0);
        let mut frames =
            animation.into_iter().flat_map(|it| crate::inspect::frames(it, first, facing(digit)));
        let mut next = Vec::new();
        while records < RECORDS_AT_ONCE
            && let Some(frame) = frames.next()
        {
            records += frame.records();
            next.push(frame);
        }
        to_js(&next)
    }

    /// The paths of the files that it uses, its own included.
    pub fn paths(&self) -> Vec<String> {
        let images = self.sprite.images.iter().map(|image| image.path());
        let paths = [&self.sprite.path].into_iter().chain(&self.sprite.texts).chain(images);
        paths.map(|path| path.to_string()).collect()
    }

    /// Describes one frame.
    #[wasm_bindgen(unchecked_return_type = "FrameSummary | null")]
    pub fn frame(&self, animation: usize, index: usize, digit: Option<u8>) -> JsValue {
        let files = self.set.files.borrow();
        let animation = self.sprite.animations.get(animation);
        to_js(&animation.and_then(|each| summary::frame(each, index, facing(digit), &files)))
    }
}
