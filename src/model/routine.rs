//! What a rhythm-game character plays when.

/// How a character behaves in a song. Animations are given by index.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Routine {
    /// Whether it stands in the player's slot.
    pub is_player: bool,
    /// The idles, played in turn.
    pub dances: Vec<usize>,
    /// Beats from one idle to the next. At zero or less, it never dances again by itself.
    pub dance_every: f64,
    /// The pose of each lane: left, down, up and right.
    pub sings: [Option<usize>; 4],
    /// The pose for a missed note in each lane.
    pub misses: [Option<usize>; 4],
    /// How many steps, of four to a beat, a pose lasts.
    pub sing_steps: f64,
    /// The same for a miss.
    pub miss_steps: f64,
    /// A miss lasts as long as its animation instead, and leads to the last frame of the idle.
    pub miss_plays_out: bool,
    /// Whether a held note starts its pose again on every step.
    pub repeats_held: bool,
    /// For each lane, what a held note plays once in place of starting its pose again.
    pub holds: [Option<usize>; 4],
    /// For each animation, the one that plays when it ends.
    pub follow_ons: Vec<Option<usize>>,
    /// For each pose, the animation that leads from it back to the idle.
    pub endings: Vec<Option<usize>>,
}
