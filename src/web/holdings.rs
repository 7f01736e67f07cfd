//! The decoded images that one viewport holds for its scene.

use super::bitmaps::Lease;
use super::project::ImageHost;
use super::settings::Keep;
use super::sprite::SpriteHandle;
use super::viewport::PlayerEvent;
use crate::model::{ImageState, Quad, Rect, Sprite};
use crate::render::Palette;
use crate::scene::{ImageUse, Scene};
use std::rc::Rc;
use web_sys::ImageBitmap;

#[derive(Default)]
pub struct Holdings {
    /// Where each sprite's images come from.
    hosts: Vec<(Rc<Sprite>, ImageHost)>,
    /// The images of what is to play, once asked for.
    leases: Option<Vec<Rc<Lease>>>,
    /// Those of what played before, held so that shared images are not decoded twice.
    outgoing: Vec<Rc<Lease>>,
    loaded: bool,
}

impl Holdings {
    /// Takes note of a sprite that the scene may show, and gives it.
    pub fn admit(&mut self, handle: &SpriteHandle) -> Rc<Sprite> {
        self.hosts.push((handle.sprite.clone(), handle.set.host.clone()));
        handle.sprite.clone()
    }

    /// The same, for a stage with its props, or a character with its icon.
    #[cfg(feature = "editor")]
    pub fn admit_with_parts(&mut self, handle: &SpriteHandle) {
        let sprite = self.admit(handle);
        let props = sprite.stage.iter().flat_map(|it| &it.props).flatten();
        let icon = sprite.abilities.stance.iter().filter_map(|it| it.icon.as_ref());
        self.hosts.extend(props.chain(icon).map(|it| (it.clone(), handle.set.host.clone())));
    }

    /// Forgets every sprite but a figure's.
    #[cfg(feature = "editor")]
    pub fn keep_only(&mut self, figure: &crate::scene::Figure) {
        let actors = || std::iter::once(&figure.body).chain(&figure.layers);
        self.hosts.retain(|(sprite, _)| actors().any(|it| Rc::ptr_eq(&it.sprite, sprite)));
    }

    /// Forgets every sprite.
    pub fn clear(&mut self) {
        self.hosts.clear();
    }

    /// Takes note that other frames are to play.
    pub fn invalidate(&mut self) {
        self.outgoing.extend(self.leases.take().into_iter().flatten());
        self.loaded = false;
    }

    /// Whether every image that is to play has arrived or failed.
    pub fn is_loaded(&self) -> bool {
        self.loaded
    }

    /// Asks for the images to be played, and says whether the last of them has just arrived.
    pub fn load(&mut self, scene: &Scene, keep: Keep, events: &mut Vec<PlayerEvent>) -> bool {
        if self.loaded || self.hosts.is_empty() {
            return false;
        }
        let leases = self.leases.take().unwrap_or_else(|| self.lease(scene, keep));
        let leases = self.leases.insert(leases);
        self.outgoing.clear();
        if !leases.iter().all(|lease| lease.is_settled()) {
            return false;
        }
        for lease in leases.iter() {
            let image = &lease.image;
            if let Some(reason) = lease.failure() {
                image.set_state(ImageState::Unreadable);
                events.push(PlayerEvent::ImageFailed { path: image.path().clone(), reason });
            } else if let (ImageState::Unmeasured, Some(size)) = (image.state(), lease.size()) {
                image.set_state(ImageState::Measured(size));
            }
        }
        self.loaded = true;
        true
    }

    /// Whether the scene can be shown as it is now. The page does so while the rest of an
    /// animation is still on its way.
    pub fn can_draw(&self, scene: &Scene) -> bool {
        if self.loaded || !cfg!(feature = "editor") {
            return self.loaded;
        }
        let Some(leases) = &self.leases else { return false };
        let is_there = |quad: &Quad| {
            let mut own = leases.iter().filter(|lease| lease.image == quad.image);
            own.all(|lease| lease.pixels(quad.rect).is_some())
        };
        let mut frames = scene.now().poses().flat_map(|(it, pose)| it.figure.frames(pose));
        frames.all(|(_, frame)| frame.quads().iter().all(is_there))
    }

    /// A bitmap that holds a quad's rectangle, and where in it.
    pub fn pixels(&self, quad: &Quad, palette: &Palette) -> Option<(ImageBitmap, Rect)> {
        let leases = self.leases.iter().flatten();
        let mut own = leases.filter(|it| it.image == quad.image && it.palette == *palette);
        own.find_map(|lease| lease.pixels(quad.rect))
    }

    fn lease(&self, scene: &Scene, keep: Keep) -> Vec<Rc<Lease>> {
        let uses = scene.images(keep == Keep::Frame);
        #[cfg(feature = "editor")]
        let keep = if scene.staging().is_some() { within_budget(&uses, keep) } else { keep };
        let lease = |ImageUse { actor, image, rects }| {
            let (_, host) = self.hosts.iter().find(|it| Rc::ptr_eq(&it.0, &actor.sprite))?;
            Some(Lease::new(host, image, actor.palette.clone(), &rects, keep))
        };
        uses.into_iter().filter_map(lease).collect()
    }
}

/// A stage whose images are too much to keep whole keeps only the parts that it draws.
#[cfg(feature = "editor")]
fn within_budget(uses: &[ImageUse], keep: Keep) -> Keep {
    let is_first =
        |(at, own): &(usize, &ImageUse)| uses[..*at].iter().all(|it| it.image != own.image);
    let sizes = uses.iter().enumerate().filter(is_first).filter_map(|(_, it)| it.image.size());
    let is_over = sizes.map(|[w, h]| 4.0 * w * h).sum::<f64>() > crate::model::limits::BITMAP_BYTES;
    if is_over && keep != Keep::Frame { Keep::Animation } else { keep }
}
