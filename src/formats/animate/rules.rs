//! How the games differ in what they make of one atlas.

/// Whose way an atlas is read in.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rules {
    pub game: Game,
    /// Movie clips play as graphics do, instead of staying on their first frame.
    pub plays_clips: bool,
}

/// A game, which stands for its library and that library's release.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Game {
    /// An atlas on its own. It follows flixel-animate, but for that library's slips.
    #[default]
    None,
    /// Psych 1.0.4, with FlxAnimate 768740a.
    Psych,
    /// V-Slice 0.8.5, with flixel-animate c5e3393.
    VSlice,
    /// Codename, with flixel-animate c63a387.
    Codename,
}

impl Rules {
    pub fn is_psych(self) -> bool {
        self.game == Game::Psych
    }

    /// Whether it is a game that draws with flixel-animate.
    pub fn is_flixel_animate(self) -> bool {
        matches!(self.game, Game::VSlice | Game::Codename)
    }

    /// Whether a graphic's last frame counts.
    pub fn reads_last_frame(self) -> bool {
        matches!(self.game, Game::None | Game::Codename)
    }
}
