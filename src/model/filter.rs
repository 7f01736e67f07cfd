//! Filters, which work on a group's pixels once it is flattened. Sizes are in the group's pixels.

use super::Rect;

/// One filter.
#[derive(Clone, Debug, PartialEq)]
pub enum Filter {
    /// Blurs the art.
    Blur(Blur),
    /// A row each for red, green and blue: the shares of the three, then an offset out of 255.
    Colours([[f64; 4]; 3]),
    /// A glow, a drop shadow or a bevel.
    Shade(Shade),
}

/// A box blur.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blur {
    /// The box's width and height. 1 or less changes nothing.
    pub size: [f64; 2],
    /// How many times it is applied.
    pub passes: u32,
}

/// Colour painted along the edge of the art, from a blurred copy of its alpha.
#[derive(Clone, Debug, PartialEq)]
pub struct Shade {
    /// How the copy is blurred.
    pub blur: Blur,
    /// How far the copy is moved, away from the light.
    pub shift: [f64; 2],
    /// Multiplies the copy's alpha.
    pub strength: f64,
    /// The colour of the glow or shadow, with straight alpha.
    pub colour: [u8; 4],
    /// For a bevel, the colour of the edges that face the light.
    pub highlight: Option<[u8; 4]>,
    /// Where it is painted.
    pub side: Side,
    /// Whether the art itself is left out.
    pub hides_art: bool,
}

/// Where a [`Shade`] is painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// On the art.
    Inner,
    /// Around it.
    Outer,
    /// On it and around it.
    Both,
}

impl Blur {
    /// How far it spreads a pixel, across and down.
    fn reach(self) -> [f64; 2] {
        self.size.map(|size| ((size - 1.0) / 2.0).ceil().max(0.0) * f64::from(self.passes))
    }
}

impl Filter {
    /// What art within `rect` may cover once it is filtered.
    pub fn bounds(&self, rect: Rect) -> Rect {
        match self {
            Self::Blur(blur) => rect.grown(blur.reach()),
            Self::Shade(shade) if shade.side != Side::Inner => {
                let (blurred, [x, y]) = (rect.grown(shade.blur.reach()), shade.shift);
                let moved =
                    |by: f64| Rect { x: blurred.x + by * x, y: blurred.y + by * y, ..blurred };
                let lit = if shade.highlight.is_some() { moved(-1.0) } else { rect };
                rect.union(moved(1.0)).union(lit)
            }
            _ => rect,
        }
    }

    /// Roughly how many times it goes over each pixel.
    pub fn passes(&self) -> u32 {
        match self {
            Self::Blur(blur) | Self::Shade(Shade { blur, .. }) => blur.passes,
            Self::Colours(_) => 1,
        }
    }
}
