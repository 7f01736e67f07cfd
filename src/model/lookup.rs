//! How game code asks an atlas for exactly the frames of one animation.

use super::Animation;
use std::fmt::Debug;
use std::rc::Rc;

/// The ways to ask for an animation's frames, in their order and with no others.
#[derive(Debug, Default)]
#[cfg_attr(not(feature = "full"), expect(dead_code, reason = "only game code needs it all"))]
pub struct Lookup {
    /// The text for `addByPrefix`.
    pub prefix: Option<String>,
    /// The prefix and the numbers for `addByIndices`. Only where there is no `prefix`.
    pub indices: Option<(String, Vec<i32>)>,
    /// The names for `addByNames`. Only where there is no `prefix`.
    pub names: Option<Vec<Rc<str>>>,
    /// The frames' places in the atlas, for `add`. Empty if the game cannot play them.
    pub positions: Vec<usize>,
}

/// The frames of an atlas, as the game finds them.
pub trait Lookups: Debug {
    /// How to ask for one of the atlas's animations.
    fn of(&self, animation: &Animation) -> Lookup;
}
