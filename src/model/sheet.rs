//! One image of a sprite, with the rectangles that its frames cut from it.

use super::{Animation, Content, Facing, Frame, Image, Matrix, Quad, Rect, Sprite, Timing};
use foldhash::HashMap;

/// An image and its regions.
#[derive(Debug)]
pub struct Sheet {
    /// The image.
    pub image: Image,
    /// Each distinct rectangle, in the order of first use.
    pub regions: Vec<Region>,
}

/// A rectangle of a sheet.
#[derive(Debug)]
pub struct Region {
    /// Where it is.
    pub rect: Rect,
    /// The frames that show it, as indices of animation and frame.
    pub frames: Vec<(usize, usize)>,
}

impl Sheet {
    /// Collects what `sprite` draws from `image`.
    pub fn new(sprite: &Sprite, image: Image, facing: Facing) -> Self {
        let mut regions: Vec<Region> = Vec::new();
        let mut known = HashMap::default();
        for (animation, frames) in sprite.animations.iter().enumerate() {
            for (index, frame) in frames.frames(facing).enumerate() {
                for quad in frame.quads().iter().filter(|q| q.image == image && q.rect.has_area()) {
                    let at =
                        *known.entry(quad.rect.to_array().map(f64::to_bits)).or_insert_with(|| {
                            regions.push(Region { rect: quad.rect, frames: Vec::new() });
                            regions.len() - 1
                        });
                    regions[at].frames.push((animation, index));
                }
            }
        }
        Self { image, regions }
    }

    /// The smallest region that holds a point, since regions may overlap.
    pub fn region_at(&self, [x, y]: [f64; 2]) -> Option<&Region> {
        let holds = |rect: Rect| {
            (rect.x..rect.right()).contains(&x) && (rect.y..rect.bottom()).contains(&y)
        };
        let area = |region: &Region| region.rect.w * region.rect.h;
        let holding = self.regions.iter().filter(|region| holds(region.rect));
        holding.min_by(|a, b| area(a).total_cmp(&area(b)))
    }

    /// The whole image as a sprite of one frame. A missing one is as large as its regions.
    pub fn to_sprite(&self) -> Sprite {
        let used = self.regions.iter().fold(Rect::default(), |all, region| all.union(region.rect));
        let size = self.image.size().unwrap_or([used.right(), used.bottom()]);
        let quads = vec![Quad::new(self.image.clone(), Rect::sized(size), Matrix::IDENTITY)];
        let (name, content) = (self.image.path().clone(), Content::Quads(quads));
        let frame = Frame { name, size, origin: [0.0; 2], content, location: None };
        let animation = Animation::new(String::new(), Timing::looping(0.0), vec![frame]);
        Sprite { animations: vec![animation], ..Sprite::default() }
    }
}
