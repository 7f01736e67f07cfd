//! The eight directions that a sprite can face.

/// A compass point, named by its digit on a numeric keypad: 8 is north and 6 is east.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Facing(u8);

impl Facing {
    /// Towards the viewer, and the default.
    pub const SOUTH: Self = Self(2);
    /// Every facing, in the order of the digits.
    pub const ALL: [Self; 8] =
        [Self(1), Self(2), Self(3), Self(4), Self(6), Self(7), Self(8), Self(9)];

    /// The facing of a keypad digit. 0 and 5 are none.
    pub fn from_digit(digit: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|facing| facing.0 == digit)
    }

    /// The keypad digit.
    pub fn digit(self) -> u8 {
        self.0
    }

    /// The facing with east and west swapped.
    pub fn mirrored(self) -> Self {
        match self.0 % 3 {
            1 => Self(self.0 + 2),
            0 => Self(self.0 - 2),
            _ => self,
        }
    }
}

impl Default for Facing {
    fn default() -> Self {
        Self::SOUTH
    }
}
