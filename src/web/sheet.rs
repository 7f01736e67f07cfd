//! The sheet view: an image with its rectangles outlined.

use super::player::Player;
use super::sprite::{SpriteHandle, facing};
use super::to_js;
use crate::model::{Rect, Sheet};
use crate::render::Marks;
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct SheetHandle {
    sheet: Sheet,
    whole: SpriteHandle,
}

/// A rectangle of a sheet.
#[derive(Serialize, Tsify)]
struct SheetRegion {
    rect: [f64; 4],
    /// The frames that show it, as indices of animation and frame.
    frames: Vec<(usize, usize)>,
}

#[wasm_bindgen]
impl SpriteHandle {
    /// The sheet of one of the sprite's images.
    pub fn sheet(&self, path: &str, digit: Option<u8>) -> Option<SheetHandle> {
        let image = self.sprite.images.iter().find(|image| &**image.path() == path)?;
        let sheet = Sheet::new(&self.sprite, image.clone(), facing(digit));
        let whole = SpriteHandle { sprite: Rc::new(sheet.to_sprite()), set: self.set.clone() };
        Some(SheetHandle { sheet, whole })
    }
}

#[wasm_bindgen]
impl SheetHandle {
    /// How many distinct rectangles it has.
    pub fn count(&self) -> usize {
        self.sheet.regions.len()
    }

    /// Puts the image and its outlines on a player.
    pub fn show(&self, player: &Player, keep: bool) {
        player.show(&self.whole, keep);
        let rects = self.sheet.regions.iter().map(|region| region.rect).collect();
        player.change(|it| it.scene.lead_mut().marks = Marks { rects, active: Vec::new() });
    }

    /// Makes rectangles stand out. Each is four numbers.
    pub fn highlight(&self, player: &Player, rects: &[f64]) {
        let rects = rects.as_chunks().0.iter().map(|&[x, y, w, h]| Rect::new(x, y, w, h));
        player.change(|it| it.scene.lead_mut().marks.active = rects.collect());
    }

    /// The region under a point of the player's canvas, in CSS pixels.
    #[wasm_bindgen(js_name = regionAt, unchecked_return_type = "SheetRegion | null")]
    pub fn region_at(&self, player: &Player, x: f64, y: f64) -> JsValue {
        let region = self.sheet.region_at(player.point_at([x, y]));
        to_js(&region.map(|it| SheetRegion { rect: it.rect.to_array(), frames: it.frames.clone() }))
    }
}
