//! What the page asks about Dragonfly sprites: strokes, new art and the game's window.

use super::player::Player;
use super::project::FileSet;
use super::sprite::SpriteHandle;
use super::{from_js, from_ts, to_ts};
use crate::edit::{self, ArtSource, Stroke, StrokePreview, Subject, Substituted, TextArt};
use crate::scene::{TextWindow, WindowPlace};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl FileSet {
    /// See [`edit::preview_stroke`]. A stroke that would be refused changes no cell.
    #[wasm_bindgen(js_name = previewStroke)]
    pub fn preview_stroke(
        &self,
        subject: Ts<Subject>,
        stroke: Ts<Stroke>,
    ) -> Result<Ts<StrokePreview>, JsValue> {
        let (subject, stroke) = (from_ts(subject)?, from_ts(stroke)?);
        let preview = edit::preview_stroke(&mut self.files.borrow_mut(), &subject, &stroke);
        Ok(to_ts(&preview.unwrap_or_default()))
    }
}

/// See [`edit::substituted`].
#[wasm_bindgen]
pub fn substituted(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "[string, string][]")] chosen: JsValue,
) -> Result<Ts<Substituted>, JsValue> {
    Ok(to_ts(&edit::substituted(text, &from_js::<Vec<_>>(chosen)?)))
}

/// See [`TextArt::of`]. Throws the reason for a refusal.
#[wasm_bindgen(js_name = textArt)]
pub fn text_art(source: Ts<ArtSource>) -> Result<Ts<TextArt>, JsValue> {
    Ok(to_ts(&TextArt::of(&from_ts(source)?).map_err(JsError::from)?))
}

#[wasm_bindgen]
impl Player {
    /// Shows the sprite in a window, with its position at (x, y) in cells.
    #[wasm_bindgen(js_name = showWindow)]
    pub fn show_window(&self, window: Ts<TextWindow>, x: f64, y: f64) -> Result<(), JsValue> {
        let window = from_ts(window)?;
        self.show_game(|viewport| viewport.scene.enter_window(window, [x, y]));
        Ok(())
    }

    /// Adds another sprite to the window.
    #[wasm_bindgen(js_name = addToWindow)]
    pub fn add_to_window(&self, handle: &SpriteHandle, x: f64, y: f64) {
        self.change(|viewport| {
            viewport.scene.add_to_window(viewport.images.admit(handle), [x, y]);
        });
    }
}

#[wasm_bindgen]
impl SpriteHandle {
    /// See [`TextWindow::place`].
    #[wasm_bindgen(js_name = placeInWindow)]
    pub fn place_in_window(
        &self,
        window: Ts<TextWindow>,
        x: f64,
        y: f64,
    ) -> Result<Option<Ts<WindowPlace>>, JsValue> {
        Ok(from_ts(window)?.place(&self.sprite, [x, y]).map(|place| to_ts(&place)))
    }
}
