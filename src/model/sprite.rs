//! Everything read from one definition.

use super::{
    Animation, Content, Coverage, Diagnostic, Facing, Image, ImageState, Need, NeedKind, Routine,
    Severity,
};
use foldhash::HashSet;
use std::rc::Rc;

/// What could be played of one definition, and what is wrong with it.
#[derive(Debug, Default)]
pub struct Sprite {
    /// The definition's path.
    pub path: Rc<str>,
    /// The format's id, or `unknown` for a file that is not a sprite.
    pub format: &'static str,
    /// In the definition's order.
    pub animations: Vec<Animation>,
    /// The index of the animation shown first.
    pub start: usize,
    /// What it can do besides play.
    pub abilities: Abilities,
    /// Facts worth showing, as label and value.
    pub facts: Vec<(&'static str, String)>,
    /// Errors first, then by place.
    pub diagnostics: Vec<Diagnostic>,
    /// Every image that it refers to, missing ones included, each once.
    pub images: Vec<Image>,
    /// Every text file that was read for it, its definition first.
    pub texts: Vec<Rc<str>>,
    /// For a character, the atlases that it draws from, each of which is a sprite too.
    pub atlases: Vec<Rc<str>>,
    /// Where files other than images were looked for in vain.
    pub lacking: Vec<Rc<str>>,
    /// Files that the user could choose in place of missing ones.
    pub offers: Vec<Offer>,
    /// What it refers to in the rest of its mod.
    #[cfg(feature = "editor")]
    pub(crate) links: super::Links,
    /// For an atlas, how game code asks for each of its animations.
    #[cfg(feature = "editor")]
    pub(crate) lookups: Option<Rc<dyn super::Lookups>>,
    /// For a stage, what stands on it.
    #[cfg(feature = "editor")]
    pub stage: Option<Rc<super::stage::BuiltStage>>,
    /// Some file was not at the first place where it was looked for.
    pub(crate) searched: bool,
    /// The revision of the files that it was read from.
    pub(crate) revision: u32,
    /// The definition only resembles a sprite, and may be some other text. No fix is made unasked.
    pub(crate) is_doubtful: bool,
    /// What the reader could not do without.
    pub(crate) required: Vec<Need>,
    /// Images whose sizes bear on hitboxes or checks.
    pub(crate) wanted: Vec<Image>,
}

/// Files with the name of a missing one, which are not used unless the user says so.
#[derive(Clone, Debug, PartialEq, serde::Serialize, tsify::Tsify)]
pub struct Offer {
    /// Where the missing file should be.
    pub wanted: Rc<str>,
    /// The likeliest first.
    pub found: Vec<Rc<str>>,
}

/// What a sprite can do besides play. The default is nothing.
#[derive(Debug, Default)]
pub struct Abilities {
    /// Its frames differ by facing.
    pub facings: bool,
    /// Its origin is a point on the ground, which has a foot circle.
    pub stands: bool,
    /// It can wear other sprites as layers.
    pub wears_layers: bool,
    /// It can be worn. Lower ranks are drawn first.
    pub layer_rank: Option<u8>,
    /// The names of the regions that can be recoloured.
    pub regions: Vec<String>,
    /// Groups of animations that can be played in turn.
    pub rotations: Vec<Rotation>,
    /// The animation that plays in place of an undefined one.
    pub fallback: Option<usize>,
    /// An animation that shows it better than the one that it starts on, for the page to open on.
    pub opening: Option<usize>,
    /// The animation shown first repeats without end until another is chosen.
    pub start_repeats: bool,
    /// Frames can be asked for by prefix, indices or names.
    pub takes_requests: bool,
    /// It is a plain image, which can be cut by a grid.
    pub takes_grid: bool,
    /// It is a character, which stands in a slot and behaves so in a song.
    pub routine: Option<Routine>,
    /// How a character stands in a slot, if it was read for a stage.
    #[cfg(feature = "editor")]
    pub stance: Option<super::stage::Stance>,
    /// Frames last whole ticks of this many milliseconds.
    pub tick: Option<f64>,
    /// Whether the game smooths it when scaling, where the definition says.
    pub smooth: Option<bool>,
}

/// Animations that the game plays in turn, for variety.
#[derive(Debug)]
pub struct Rotation {
    /// What to call the group.
    pub name: String,
    /// Indices of its animations, in order.
    pub animations: Vec<usize>,
}

impl Sprite {
    /// The index of the animation with exactly this name.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.animations.iter().position(|animation| animation.name == name)
    }

    /// For an atlas: the text for `addByPrefix` that takes exactly an animation's frames, if any.
    #[cfg_attr(not(feature = "editor"), allow(unused_variables))]
    pub(crate) fn prefix_of(&self, animation: &Animation) -> Option<Option<String>> {
        #[cfg(feature = "editor")]
        if let Some(lookups) = &self.lookups {
            return Some(lookups.of(animation).prefix);
        }
        None
    }

    /// The paths at which its files were looked for in vain.
    pub fn missing(&self) -> impl Iterator<Item = &Rc<str>> {
        let images = self.images.iter().filter(|image| image.state() == ImageState::Missing);
        self.lacking.iter().chain(images.map(Image::path))
    }

    /// Whether it is drawn with the cell font.
    pub(crate) fn is_text(&self) -> bool {
        let first = self.animations.first().and_then(|first| first.frame(0, Facing::SOUTH));
        first.is_some_and(|frame| matches!(frame.content, Content::Grid(_)))
    }

    /// How many diagnostics have this severity.
    pub fn count(&self, severity: Severity) -> usize {
        self.diagnostics.iter().filter(|found| found.severity == severity).count()
    }

    /// What the host should supply before reading again. The sprite is final for `scope`
    /// once this is empty.
    pub fn needs(&self, scope: Coverage) -> Vec<Need> {
        if !self.required.is_empty() {
            return self.required.clone();
        }
        let (wanted, animations, facing) = match scope {
            Coverage::Animation(index, facing) => {
                (&[][..], self.animations.get(index..=index).unwrap_or_default(), facing)
            }
            Coverage::Outline => (&self.wanted[..], &[][..], Default::default()),
            Coverage::Everything(facing) => (&self.wanted[..], &self.animations[..], facing),
        };
        let mut seen = HashSet::default();
        let mut needs = Vec::new();
        let mut ask = |image: &Image| {
            if image.state() == ImageState::Unmeasured && seen.insert(image.path().clone()) {
                needs.push(Need { kind: NeedKind::Header, path: image.path().clone() });
            }
        };
        wanted.iter().for_each(&mut ask);
        if self.images.iter().any(|image| image.state() == ImageState::Unmeasured) {
            for frame in animations.iter().flat_map(|animation| animation.frames(facing)) {
                frame.quads().iter().for_each(|quad| ask(&quad.image));
            }
        }
        needs
    }
}
