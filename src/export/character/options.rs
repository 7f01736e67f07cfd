//! What the user can say about the character that is written.

use crate::export::pack::Anchor;
use crate::export::{Error, names, options::within, words};
use crate::formats::stage::colour;
use crate::model::limits;
use crate::model::stage::{Role, StageEngine};
use serde::Deserialize;
use std::collections::BTreeMap;
use tsify::Tsify;

/// Every choice in making or porting a character.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
#[tsify(rename = "CharacterOptions")]
pub struct Options {
    /// The engine to write for. A plan needs none.
    pub engine: Option<StageEngine>,
    /// What to call its files. The default comes from the source's name.
    pub name: Option<String>,
    /// The slot that the source was made for. The default is worked out from it.
    pub slot: Option<Role>,
    /// The slot that the result is for. The default is the same.
    pub for_slot: Option<Role>,
    /// The pose for each animation, in place of the guess. An empty one leaves it out.
    #[tsify(type = "Record<string, string>")]
    pub poses: BTreeMap<String, String>,
    /// How to line up a pose's loose frames if their sizes differ. Otherwise they are refused.
    pub anchor: Option<Anchor>,
    /// Lines up every pose with the idle.
    pub align: bool,
    /// Shrinks the sheets. The character keeps its size in the game.
    pub scale: Option<f64>,
    /// The most pixels along a side of a sheet.
    pub max_size: Option<f64>,
    /// Frames a second for every pose.
    pub fps: Option<f64>,
    /// Turns smoothing off, and shows new art six times as large, as the games show theirs.
    pub pixel: bool,
    /// Mirrors art that faces the wrong way for its slot.
    pub flip: bool,
    /// Makes each missing miss pose from the pose that sings that note.
    pub tint_misses: bool,
    /// The health bar's colour, as `#rrggbb`.
    pub colour: Option<String>,
}

impl Options {
    /// Refuses options that no character could be written with.
    pub fn validate(&self) -> Result<(), Error> {
        within("the scale", self.scale, 0.01, 1.0, false)?;
        within("the sheet's size", self.max_size, 1.0, limits::IMAGE_SIDE.into(), true)?;
        within("the rate", self.fps, 1.0, 1000.0, true)?;
        if let Some(name) = self.name.as_ref().filter(|it| names::safe(it, "hero") != **it) {
            let rule = match name.as_str() {
                "" => "must have a letter or a digit",
                _ if names::is_device(name) => "Windows allows no file that name; change it",
                _ if name.starts_with('-') => "may not start with -",
                _ if name.len() > names::LONGEST => "must be shorter",
                _ => "may have only letters, digits, - and _",
            };
            return Err(Error::Option(format!(
                "the name is {}, but {rule}, as in \"{}\"",
                words::some(&[name]),
                names::safe(name, "hero")
            )));
        }
        if let Some(pose) = self.poses.values().find(|it| it.contains(char::is_control)) {
            let pose = words::some(&[pose]);
            return Err(Error::Option(format!("the pose {pose} has a control character")));
        }
        self.bar_colour().map(drop)
    }

    pub(super) fn bar_colour(&self) -> Result<Option<[u8; 3]>, Error> {
        let Some(written) = &self.colour else { return Ok(None) };
        let digits = written.trim().trim_start_matches('#');
        match colour::parse(&["#", digits].concat()).filter(|_| digits.len() == 6) {
            Some([red, green, blue, _]) => Ok(Some([red, green, blue])),
            None => Err(Error::Option(format!(
                "the colour is {}, but must be one such as #31B0D1",
                words::some(&[written])
            ))),
        }
    }

    pub(super) fn scale(&self) -> f64 {
        self.scale.unwrap_or(1.0)
    }
}
