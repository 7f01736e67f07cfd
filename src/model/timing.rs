//! How long an animation's frames last and how they repeat.

/// The timing that a definition states.
#[derive(Clone, Debug, PartialEq)]
pub struct Timing {
    /// Frames a second. At zero or less, the first frame is held.
    pub fps: f64,
    /// Each frame's own length in milliseconds. If empty, every frame lasts `1000 / fps`.
    pub durations: Vec<f64>,
    /// Whether it repeats without end.
    pub looping: bool,
    /// The number of passes, where the definition counts them. Zero shows the last frame.
    pub passes: Option<u32>,
    /// The frame on which every pass but the first starts.
    pub loop_from: usize,
}

impl Timing {
    /// Repeats without end.
    pub fn looping(fps: f64) -> Self {
        Self { fps, durations: Vec::new(), looping: true, passes: None, loop_from: 0 }
    }

    /// Plays once, then holds the last frame.
    pub fn once(fps: f64) -> Self {
        Self { looping: false, ..Self::looping(fps) }
    }

    /// How long a frame lasts in milliseconds, or `None` if it is held.
    pub fn duration(&self, index: usize) -> Option<f64> {
        let even = (self.fps > 0.0).then(|| 1000.0 / self.fps);
        self.durations.get(index).copied().or(even)
    }
}
