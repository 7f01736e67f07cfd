//! How art is coloured, and mixed with what is behind it.

/// A colour transform and a blend mode. Each channel of straight red, green, blue and alpha,
/// from 0 to 255, becomes `channel × multiply + offset`. Clear pixels stay clear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    /// For red, green, blue and alpha.
    pub multiply: [f64; 4],
    /// For red, green, blue and alpha.
    pub offset: [f64; 4],
    /// How the result is mixed with what is behind it.
    pub blend: Blend,
}

/// How art is mixed with what is behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "editor", derive(serde::Serialize, serde::Deserialize))]
pub enum Blend {
    /// Covers it.
    Normal,
    /// Adds its light.
    Add,
    /// Takes its light away.
    Subtract,
    /// Darkens it, as ink does.
    Multiply,
    /// Lightens it, as a second projector does.
    Screen,
    /// Keeps the darker of each channel.
    Darken,
    /// Keeps the lighter of each channel.
    Lighten,
    /// Keeps the difference of each channel.
    Difference,
    /// Turns what is behind into its negative.
    Invert,
    /// Multiplies where the background is dark, and screens where it is light.
    Overlay,
    /// Multiplies where the art is dark, and screens where it is light.
    HardLight,
}

impl Paint {
    /// Changes nothing.
    pub const PLAIN: Self = Self::faded(1.0);

    /// Changes only the opacity.
    pub const fn faded(opacity: f64) -> Self {
        Self { multiply: [1.0, 1.0, 1.0, opacity], offset: [0.0; 4], blend: Blend::Normal }
    }

    /// This paint, followed by `outer`. The inner blend mode wins unless it is normal.
    pub fn then(self, outer: Self) -> Self {
        Self {
            multiply: std::array::from_fn(|at| self.multiply[at] * outer.multiply[at]),
            offset: std::array::from_fn(|at| {
                self.offset[at] * outer.multiply[at] + outer.offset[at]
            }),
            blend: if self.blend == Blend::Normal { outer.blend } else { self.blend },
        }
    }

    /// How opaque it leaves an opaque pixel, from 0 to 1.
    pub fn opacity(self) -> f64 {
        (self.multiply[3] + self.offset[3] / 255.0).clamp(0.0, 1.0)
    }

    /// Splits off what a back end can do while it draws: the blend mode, and any simple fade.
    /// Gives the colour transform that is left, and the fade's opacity.
    pub fn split(self) -> (Self, f64) {
        let mut rest = Self { blend: Blend::Normal, ..self };
        let is_fade = self.offset[3] == 0.0 && self.multiply[3] <= 1.0;
        let opacity = if is_fade { std::mem::replace(&mut rest.multiply[3], 1.0) } else { 1.0 };
        (rest, opacity.max(0.0))
    }

    /// Whether it does more than fade and blend, so that pixels have to be worked out for it.
    pub fn recolours(self) -> bool {
        self.split().0 != Self::PLAIN
    }

    /// Whether it does nothing but fade.
    pub fn is_fade(self) -> bool {
        self.blend == Blend::Normal && !self.recolours()
    }
}
