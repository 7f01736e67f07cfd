//! One canvas, and what plays on it.

use super::bitmaps::Lease;
use super::project::ImageHost;
use super::settings::{Framing, Keep, Settings};
use super::to_js;
use crate::model::{Image, ImageState, Quad, Rect};
use crate::playback::Playhead;
use crate::render::{Camera, Command, Overlay, Palette, Scene, Viewport, canvas};
use std::collections::HashMap;
use std::rc::Rc;
use wasm_bindgen::JsValue;
use web_sys::CanvasRenderingContext2d;

/// A longer gap between animation frames is a hidden tab or a stall, and is not caught up.
const LONGEST_STEP: f64 = 500.0;

pub struct Stage {
    pub scene: Scene,
    pub playhead: Playhead,
    pub settings: Settings,
    /// Where the body's images come from, then each layer's.
    pub hosts: Vec<ImageHost>,
    pub playing: bool,
    /// Off screen, time stands still.
    pub visible: bool,
    /// Where the user put the camera. Until then it follows the art and the canvas.
    pub placed: Option<Camera>,
    /// Something changed that may alter the picture.
    pub stale: bool,
    /// The time of the animation frame that the playhead is up to, while it runs.
    pub clock: Option<f64>,
    context: CanvasRenderingContext2d,
    view: Viewport,
    /// What the camera fits, once worked out.
    bounds: Option<Rect>,
    /// The images of what is to play, once asked for.
    leases: Option<Vec<Rc<Lease>>>,
    /// Those of what played before, held so that shared images are not decoded twice.
    outgoing: Vec<Rc<Lease>>,
    loaded: bool,
    /// The animation and frame on the canvas, and how they were drawn.
    shown: (usize, usize),
    drawn: Option<(Vec<Command>, bool)>,
}

impl Stage {
    pub fn new(context: CanvasRenderingContext2d, size: [f64; 2]) -> Self {
        canvas::shrink_smoothly(&context);
        Self {
            scene: Scene::default(),
            playhead: Playhead::default(),
            settings: Settings::default(),
            hosts: Vec::new(),
            playing: false,
            visible: true,
            placed: None,
            stale: false,
            clock: None,
            context,
            view: Viewport { size, density: 1.0 },
            bounds: None,
            leases: None,
            outgoing: Vec::new(),
            loaded: false,
            shown: (0, 0),
            drawn: None,
        }
    }

    pub fn view(&self) -> Viewport {
        self.view
    }

    /// Takes note of a canvas that was resized or restored, and so is blank.
    pub fn set_view(&mut self, view: Viewport) {
        canvas::shrink_smoothly(&self.context);
        (self.view, self.drawn) = (view, None);
    }

    /// Takes note that other frames are to play. The picture stays until their images arrive.
    pub fn invalidate_images(&mut self) {
        self.outgoing.extend(self.leases.take().into_iter().flatten());
        self.loaded = false;
        if self.settings.framing == Framing::Animation {
            self.reframe();
        }
    }

    /// Has the camera's bounds worked out again.
    pub fn reframe(&mut self) {
        self.bounds = None;
    }

    /// What the camera fits.
    pub fn bounds(&mut self) -> Rect {
        *self.bounds.get_or_insert_with(|| {
            let playing = self.playhead.upcoming().into_iter();
            let bounds = match self.settings.framing {
                Framing::Sprite if cfg!(feature = "full") => self.scene.usual_bounds(),
                _ => playing.filter_map(|it| self.scene.bounds(it)).reduce(Rect::union),
            };
            bounds.unwrap_or_default()
        })
    }

    pub fn camera(&mut self) -> Camera {
        self.placed.unwrap_or_else(|| {
            let bounds = self.bounds();
            self.fitting(bounds)
        })
    }

    pub fn fitting(&self, bounds: Rect) -> Camera {
        let Settings { fit, margin, .. } = self.settings;
        Camera::fitting(bounds, self.view, fit, margin, self.smoothing())
    }

    /// The milliseconds for which its frame will stay, or `None` if it is not running.
    pub fn rest(&self) -> Option<f64> {
        self.is_running().then(|| {
            let (playhead, schedule) = (&self.playhead, self.playhead.schedule());
            if self.settings.reverse || playhead.is_performing() {
                return 0.0;
            }
            let next = playhead.frame() + 1;
            let end =
                if next < playhead.count() { schedule.time_of(next) } else { schedule.length() };
            (end - schedule.within_pass(playhead.time())) / self.settings.speed.max(1e-9)
        })
    }

    fn is_running(&self) -> bool {
        self.playing && self.visible && self.loaded && self.playhead.moves()
    }

    /// Lets time pass, draws if anything changed, and gives the events that this caused.
    pub fn update(&mut self, now: Option<f64>) -> Vec<(&'static str, JsValue)> {
        let mut events = Vec::new();
        let ran = self.is_running();
        if !ran {
            self.clock = None;
        } else if let Some(now) = now {
            let elapsed = self.clock.replace(now).map(|last| now - last);
            let elapsed = elapsed.filter(|&elapsed| elapsed <= LONGEST_STEP).unwrap_or(0.0);
            self.playhead.advance(elapsed * self.settings.speed.max(0.0));
        }
        let arrived = !self.loaded && self.load(&mut events);
        let position = (self.playhead.index(), self.playhead.frame());
        let is_due = arrived || self.stale || position != self.shown;
        if is_due && (self.loaded || (cfg!(feature = "full") && self.has_images_of(position))) {
            (self.stale, self.shown) = (false, position);
            self.draw();
            events.push(("draw", JsValue::UNDEFINED));
        }
        if arrived {
            events.push(("ready", JsValue::UNDEFINED));
        }
        if ran && self.playhead.has_ended() {
            events.push(("ended", JsValue::UNDEFINED));
        }
        events
    }

    /// Asks for the images to be played, and says whether all have now arrived.
    fn load(&mut self, events: &mut Vec<(&'static str, JsValue)>) -> bool {
        if self.hosts.is_empty() {
            return false;
        }
        let leases = self.leases.take().unwrap_or_else(|| self.lease());
        let leases = self.leases.insert(leases);
        self.outgoing.clear();
        if !leases.iter().all(|lease| lease.is_settled()) {
            return false;
        }
        for lease in leases.iter() {
            if let Some(reason) = lease.failure() {
                lease.image.set_state(ImageState::Unreadable);
                events.push(("error", to_js(&[&**lease.image.path(), &reason])));
            } else if let (ImageState::Unmeasured, Some(size)) = (lease.image.state(), lease.size())
            {
                lease.image.set_state(ImageState::Measured(size));
            }
        }
        self.loaded = true;
        true
    }

    /// Whether one frame can be shown while the rest of its animation is on its way.
    fn has_images_of(&self, (animation, frame): (usize, usize)) -> bool {
        let is_alone = self.scene.ghost.is_none() && !self.scene.overlays.contains(&Overlay::Onion);
        let Some(leases) = self.leases.as_ref().filter(|_| is_alone) else { return false };
        let is_there = |quad: &Quad| {
            let mut own = leases.iter().filter(|lease| lease.image == quad.image);
            own.all(|lease| lease.pixels(quad.rect).is_some())
        };
        let mut frames = self.scene.frames(animation, frame).into_iter();
        frames.all(|(_, frame)| frame.quads().iter().all(is_there))
    }

    fn lease(&self) -> Vec<Rc<Lease>> {
        let mut positions: Vec<_> =
            self.scene.ghost.iter().map(|it| (it.animation, it.frame)).collect();
        if self.settings.keep == Keep::Frame {
            positions.push((self.playhead.index(), self.playhead.frame()));
        } else {
            for index in self.playhead.upcoming() {
                let count = self.scene.body.sprite.animations.get(index).map_or(0, |it| it.count());
                positions.extend((0..count).map(|frame| (index, frame)));
            }
        }
        let mut wanted: Vec<(usize, Image, Vec<Rect>)> = Vec::new();
        let mut known = HashMap::new();
        let frames = positions.into_iter().flat_map(|(each, index)| self.scene.frames(each, index));
        for (part, frame) in frames {
            for quad in
                frame.quads().iter().filter(|it| it.image.is_drawable() && it.rect.has_area())
            {
                let at = *known.entry((part, quad.image.path().clone())).or_insert(wanted.len());
                if at == wanted.len() {
                    wanted.push((part, quad.image.clone(), Vec::new()));
                }
                wanted[at].2.push(quad.rect);
            }
        }
        let keep = self.settings.keep;
        let leases = wanted.into_iter().map(|(part, image, rects)| {
            let palette = self.scene.actor(part).palette.clone();
            Lease::new(&self.hosts[part], image, palette, &rects, keep)
        });
        leases.collect()
    }

    fn smoothing(&self) -> Option<bool> {
        self.settings.smooth.or(self.scene.body.sprite.abilities.smooth)
    }

    fn draw(&mut self) {
        let camera = self.camera();
        let (matrix, line_width) = (camera.matrix(self.view), self.view.density.round().max(1.0));
        let list = self.scene.draw(self.shown.0, self.shown.1, matrix, line_width);
        let picture = (list, camera.smooths(self.smoothing()));
        // Atlases often show one picture for several frames.
        if self.drawn.as_ref() == Some(&picture) {
            return;
        }
        let pixels = |quad: &Quad, palette: &Palette| {
            let mut leases = self.leases.iter().flatten();
            leases.find(|it| it.image == quad.image && it.palette == *palette)?.pixels(quad.rect)
        };
        canvas::draw(&self.context, self.view, &picture.0, picture.1, &pixels);
        #[cfg(feature = "all-formats")]
        super::bitmaps::count_baked();
        self.drawn = Some(picture);
    }
}
