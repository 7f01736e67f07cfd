//! A piece of scenery: its art and its animations.

use super::Site;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A piece of scenery.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Prop {
    /// What it draws.
    pub art: PropArt,
    /// Runs of its frames.
    pub animations: Vec<PropAnimation>,
    /// The index of the animation that plays. Without one, the first frame of its art shows.
    pub playing: Option<usize>,
    /// The frame of that animation which it starts on.
    pub start_frame: usize,
    /// Whether that animation plays backwards.
    pub reverse: bool,
    /// What it plays on the beat.
    pub dance: Option<Dance>,
}

/// What a prop draws. A name is as the game is given it: within `images`, without an extension.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum PropArt {
    /// Nothing.
    #[default]
    Blank,
    /// A whole image.
    Image(String),
    /// The frames of an atlas.
    Sheet(String, SheetKind),
    /// An image cut into cells of this width and height, row by row.
    Grid(String, [f64; 2]),
    /// A box of this width and height, in red, green, blue and alpha.
    Solid([f64; 2], [u8; 4]),
}

/// The kind of atlas that a prop asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum SheetKind {
    /// The first that the engine finds. In Codename, that may be a plain image.
    Auto,
    /// An `.xml` file.
    Sparrow,
    /// A `.txt` file.
    Packer,
    /// A `.json` file, as Aseprite writes.
    Json,
    /// A folder with an `Animation.json`.
    Animate,
}

/// A run of a prop's frames.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PropAnimation {
    /// What it is played by.
    pub name: String,
    /// The start of its frames' names, or in an Animate atlas a symbol or label.
    pub prefix: Option<String>,
    /// Numbers after the prefix, or without one positions in the art. With neither, all frames.
    pub indices: Vec<i32>,
    /// In an Animate atlas, the prefix names a frame label sooner than a symbol.
    pub is_label: bool,
    /// Frames a second.
    pub fps: f64,
    /// Whether it repeats.
    pub looping: bool,
    /// Mirrors its frames, on top of the prop's own flips.
    pub flip: [bool; 2],
    /// Its offset as written, which nothing is drawn by. Each engine applies it in its own way.
    pub offset: Option<[f64; 2]>,
    /// How far the prop is moved in the world while it plays.
    pub shift: [f64; 2],
    /// Where it is written: its prefix, if it has one.
    pub site: Option<Site>,
}

/// What a prop plays on the beat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Dance {
    /// Beats from one step to the next.
    pub every: f64,
    /// Indices of the animations, which play in turn.
    pub steps: Vec<usize>,
}
