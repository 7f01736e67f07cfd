//! One canvas, and the scene that plays on it.

use super::holdings::Holdings;
use super::settings::{Keep, Settings};
use crate::playback::Playhead;
use crate::render::{Camera, Command, Surface, canvas};
use crate::scene::{Framing, Scene};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;
use web_sys::CanvasRenderingContext2d;

/// A longer gap between animation frames is a hidden tab or a stall, and is not caught up.
const LONGEST_STEP: f64 = 500.0;

/// What a player tells its listener.
#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum PlayerEvent {
    /// The frame or the view changed.
    Draw,
    /// Newly chosen frames are on the canvas.
    Ready,
    /// The lead's last pass is over.
    Ended,
    /// An image did not decode.
    ImageFailed { path: Rc<str>, reason: String },
}

pub struct Viewport {
    pub scene: Scene,
    pub settings: Settings,
    pub images: Holdings,
    pub playing: bool,
    /// Off screen, time stands still.
    pub visible: bool,
    /// Something changed that may alter the picture.
    pub stale: bool,
    /// How the instances are laid out, if each has a tile.
    #[cfg(feature = "editor")]
    pub tiles: Option<crate::scene::Tiles>,
    /// The cast and the view, while it shows a stage.
    #[cfg(feature = "editor")]
    pub stage: super::stage::StageSetup,
    /// The time of the animation frame that the scene is up to, while it runs.
    clock: Option<f64>,
    context: CanvasRenderingContext2d,
    surface: Surface,
    /// What is on the canvas.
    drawn: Option<(Vec<Command>, bool)>,
}

impl Viewport {
    pub fn new(context: CanvasRenderingContext2d, size: [f64; 2]) -> Self {
        canvas::shrink_smoothly(&context);
        Self {
            scene: Scene::default(),
            settings: Settings::default(),
            images: Holdings::default(),
            playing: false,
            visible: true,
            stale: false,
            #[cfg(feature = "editor")]
            tiles: None,
            #[cfg(feature = "editor")]
            stage: Default::default(),
            clock: None,
            context,
            surface: Surface { size, density: 1.0 },
            drawn: None,
        }
    }

    pub fn surface(&self) -> Surface {
        self.surface
    }

    /// Takes note of a canvas that was resized or restored, and so is blank.
    pub fn set_surface(&mut self, surface: Surface) {
        canvas::shrink_smoothly(&self.context);
        (self.surface, self.drawn) = (surface, None);
        #[cfg(feature = "editor")]
        if let Some(tiles) = self.tiles {
            self.scene.arrange(tiles, surface);
        }
    }

    pub fn camera(&self) -> Camera {
        self.scene.camera(self.surface)
    }

    pub fn configure(&mut self, new: Settings) {
        self.move_lead(|playhead| playhead.set_pace(new.pace()));
        let old = &self.settings;
        let turned = (old.facing, old.ghost, old.keep) != (new.facing, new.ghost, new.keep);
        if (old.flip, old.framing, old.art) != (new.flip, new.framing, new.art)
            || old.overlays != new.overlays
        {
            self.scene.lens.reframe();
        }
        new.apply(&mut self.scene);
        self.settings = new;
        if turned {
            self.invalidate_images();
        }
    }

    /// Takes note that the lead has other sprites or colours.
    pub fn recast(&mut self) {
        self.scene.echo(self.settings.ghost);
        self.scene.lens.reframe();
        self.invalidate_images();
    }

    pub fn move_lead(&mut self, change: impl FnOnce(&mut Playhead)) {
        let playhead = &mut self.scene.lead_mut().playhead;
        let (before, time) = (playhead.upcoming(), playhead.time());
        change(playhead);
        if time != playhead.time() {
            self.clock = None;
            #[cfg(feature = "editor")]
            self.scene.follow_lead();
        }
        if self.settings.keep == Keep::Frame || before != self.scene.lead().playhead.upcoming() {
            self.invalidate_images();
        }
    }

    /// Takes note that other frames are to play. The picture stays until their images arrive.
    pub fn invalidate_images(&mut self) {
        self.images.invalidate();
        if self.settings.framing != Framing::Sprite {
            self.scene.lens.reframe();
        }
    }

    /// The milliseconds for which its picture will stay, or `None` if it is not running.
    pub fn rest(&self) -> Option<f64> {
        let may_run = self.playing && self.visible && self.images.is_loaded();
        Some(may_run.then(|| self.scene.rest())?? / self.settings.speed.max(1e-9))
    }

    /// Lets time pass, draws if anything changed, and gives the events that this caused.
    pub fn update(&mut self, now: Option<f64>) -> Vec<PlayerEvent> {
        let mut events = Vec::new();
        let ran = self.rest().is_some();
        let lead_ran = ran && self.scene.lead().playhead.moves();
        if !ran {
            self.clock = None;
        } else if let Some(now) = now {
            let elapsed = self.clock.replace(now).map(|last| now - last);
            let elapsed = elapsed.filter(|&elapsed| elapsed <= LONGEST_STEP).unwrap_or(0.0);
            self.stale |= self.scene.advance(elapsed * self.settings.speed.max(0.0));
        }
        #[cfg(feature = "editor")]
        if !self.playing {
            self.stale |= self.scene.ease(f64::INFINITY);
        }
        let arrived = self.images.load(&self.scene, self.settings.keep, &mut events);
        if (arrived || self.stale) && self.images.can_draw(&self.scene) {
            self.stale = false;
            self.draw();
            events.push(PlayerEvent::Draw);
        }
        if arrived {
            events.push(PlayerEvent::Ready);
        }
        if lead_ran && self.scene.lead().playhead.has_ended() {
            events.push(PlayerEvent::Ended);
        }
        events
    }

    fn draw(&mut self) {
        let picture = self.scene.picture(self.surface);
        // Atlases often show one picture for several frames.
        if self.drawn.as_ref() == Some(&picture) {
            return;
        }
        let pixels = |quad: &_, palette: &_| self.images.pixels(quad, palette);
        if !self.redraw_stage(&picture.0) {
            canvas::draw(&self.context, self.surface, &picture.0, picture.1, &pixels);
        }
        #[cfg(feature = "all-formats")]
        super::bitmaps::count_baked();
        self.drawn = Some(picture);
    }

    /// Draws only what has changed of a stage, most of which stands still. Gives whether it is one.
    fn redraw_stage(&self, list: &[Command]) -> bool {
        #[cfg(feature = "editor")]
        if let Some(area) = self.scene.stage_area(self.surface) {
            let pixels = |quad: &_, palette: &_| self.images.pixels(quad, palette);
            // The first command fills the area.
            let old = self.drawn.as_ref().filter(|(old, _)| old.first() == list.first());
            if old.is_none() {
                canvas::draw(&self.context, self.surface, &[], true, &pixels);
            }
            let areas = old.map_or(vec![area], |(old, _)| crate::render::damage(old, list, area));
            canvas::redraw(&self.context, &areas, list, &pixels);
            return true;
        }
        let _ = list;
        false
    }

    /// How opaque a list makes the pixel at zero, from 0 to 255, if its images are at hand.
    #[cfg(feature = "editor")]
    pub fn opacity(&self, list: &[Command]) -> Option<u32> {
        canvas::opacity(&self.context, list, &|quad, palette| self.images.pixels(quad, palette))
    }
}
