//! What the user can say about an export.

use super::{Error, Reduction, words};
use crate::model::{Facing, Severity, Sprite, limits};
use crate::playback::{Pace, Schedule};
use crate::render::Overlay;
use crate::render::raster::Pixel;
use crate::scene::{Aim, Scene};
use serde::Deserialize;
use tsify::Tsify;

/// What an export writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
#[tsify(rename = "OutputFormat")]
pub enum Format {
    /// An animated GIF.
    #[default]
    Gif,
    /// An animated PNG.
    Apng,
    /// An animated, lossless WebP.
    Webp,
    /// One frame as a PNG.
    Png,
    /// Every frame as a numbered PNG.
    Frames,
    /// Every frame in a grid, as one PNG.
    Sheet,
    /// A Sparrow v2 atlas and its sheet.
    Sparrow,
    /// A SuperTux sprite and its images.
    Supertux,
}

/// One of a sprite's animations.
#[derive(Clone, Debug, Deserialize)]
#[serde(untagged)]
pub enum Choice {
    /// By its place.
    Index(usize),
    /// By its exact name.
    Name(String),
}

/// Every choice of an export. One that a format has no use for is ignored.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
#[tsify(rename = "OutputOptions")]
pub struct Options {
    /// What to write.
    #[tsify(type = "OutputFormat")]
    pub format: Format,
    /// What to call the files in place of the sprite's name. It is used as it is.
    pub name: Option<String>,
    /// The default is the one that the sprite starts on; for a conversion, all of them.
    #[tsify(type = "number | string")]
    pub animation: Option<Choice>,
    /// Every animation, each to its own files.
    pub all: bool,
    /// The first frame, from 0.
    pub from: Option<f64>,
    /// The last frame.
    pub to: Option<f64>,
    /// A keypad digit.
    pub facing: Option<f64>,
    /// Every facing of a sprite that turns, each to its own files.
    pub all_facings: bool,
    /// Mirrors left to right.
    pub flip: bool,
    /// Pixels written for each of the sprite's.
    pub scale: Option<f64>,
    /// Whether to blend pixels when scaling or turning. The default suits the sprite and the scale.
    pub smooth: Option<bool>,
    /// `#rgb`, `#rrggbb`, `#rrggbbaa`, `black`, `white` or `transparent`.
    pub background: Option<String>,
    /// Frames a second, in place of the animation's own timing.
    pub fps: Option<f64>,
    /// Repeats without end, or plays once, whatever the animation says.
    #[serde(rename = "loop")]
    pub looping: Option<bool>,
    /// How fast an animated file plays. The default is 1.
    pub speed: Option<f64>,
    /// Plays an animated file from its last frame to its first.
    pub reverse: bool,
    /// The first frame's number in messages and on a contact sheet. The page counts from 1.
    pub count_from: u8,
    /// Guides to draw.
    pub overlays: Vec<Overlay>,
    /// Cuts the canvas down to what can be seen.
    pub crop: bool,
    /// Gives all of the sprite's animations one canvas.
    pub align: bool,
    /// Frames in a row of a contact sheet.
    pub columns: Option<f64>,
    /// Numbers the frames of a contact sheet.
    pub labels: bool,
    /// Pixels between the frames of a contact sheet or an atlas.
    pub padding: Option<f64>,
    /// The most pixels along a side of a picture, which is scaled down to fit, or of an atlas's sheet.
    pub max_size: Option<f64>,
    /// The most bytes in each picture's file, which gives up size, colours and frames to fit.
    pub max_bytes: Option<f64>,
    /// What a try at fitting those limits gives up.
    #[serde(skip)]
    pub reduction: Reduction,
    /// What a stage's camera aims at. The default is the opponent.
    pub camera: Option<Aim>,
}

impl Options {
    /// Refuses options that no sprite could be exported with.
    pub fn validate(&self) -> Result<(), Error> {
        let (side, frames) = (f64::from(limits::IMAGE_SIDE), limits::FRAMES as f64);
        within("the scale", self.scale, 0.001, 1000.0, false)?;
        within("the rate", self.fps, 0.001, 1000.0, false)?;
        within("a frame's number", self.from, 0.0, frames, true)?;
        within("the last frame", self.to, self.from.unwrap_or(0.0), frames, true)?;
        within("the number of columns", self.columns, 1.0, side, true)?;
        within("the padding", self.padding, 0.0, 256.0, true)?;
        within("the speed", self.speed, 0.001, 1000.0, false)?;
        within("the limit in pixels", self.max_size, 1.0, side, true)?;
        within("the limit in bytes", self.max_bytes, 1.0, 1e12, true)?;
        if self.converts() && self.max_bytes.is_some() {
            return Err(Error::Option("only pictures can be made to fit a limit in bytes".into()));
        }
        if let Some(Aim::Point(point)) = self.camera {
            for number in point {
                within("the camera's target", Some(number), -1e6, 1e6, false)?;
            }
        }
        self.facing()?;
        self.backdrop().map(drop)
    }

    /// Turns the scene's lead as they say, and gives it their guides.
    pub(super) fn apply(&self, mut scene: Scene) -> Result<Scene, Error> {
        self.validate()?;
        let lead = scene.lead_mut();
        (lead.figure.facing, lead.figure.flip) = (self.facing()?, self.flip);
        lead.overlays = if self.converts() { Vec::new() } else { self.overlays.clone() };
        scene.echo(None);
        super::stage::aim(&mut scene, self)?;
        Ok(scene)
    }

    /// When an animation's frames show. One that is told not to repeat plays once.
    pub(super) fn schedule(&self, sprite: &Sprite, index: usize) -> Schedule {
        let animation = &sprite.animations[index];
        // A character's idle is started again on the beat, so it never stays on its last frame.
        let is_idle =
            sprite.abilities.routine.as_ref().is_some_and(|it| it.dances.contains(&index));
        let looping = self.looping.or(is_idle.then_some(true));
        let mut timing =
            Pace { looping, fps: self.fps, ..Pace::default() }.apply(animation.timing.clone());
        let speed = self.speed.unwrap_or(1.0);
        timing.fps *= speed;
        timing.durations.iter_mut().for_each(|duration| *duration /= speed);
        timing.passes = timing.passes.filter(|_| self.looping.is_none());
        Schedule::new(&timing, animation.count(), false)
    }

    /// The indices of the animations to export, of which there is at least one.
    pub(super) fn animations(&self, sprite: &Sprite) -> Result<Vec<usize>, Error> {
        let count = sprite.animations.len();
        if count == 0 {
            let error = sprite.diagnostics.iter().find(|each| each.severity == Severity::Error);
            let reason = error.map_or("it has no animations", |error| &error.message);
            return Err(Error::Refused(reason.to_owned()));
        }
        let unknown = |asked: String| {
            let names = Vec::from_iter(sprite.animations.iter().map(|each| &*each.name));
            Error::Refused(format!("there is no animation {asked}; it has {}", words::some(&names)))
        };
        if let Some(only) = self.reduction.only {
            return Ok(vec![only]);
        }
        Ok(match &self.animation {
            _ if self.all => (0..count).collect(),
            None if self.converts() => (0..count).collect(),
            None => vec![sprite.start.min(count - 1)],
            Some(Choice::Index(index)) if *index < count => vec![*index],
            Some(Choice::Index(index)) => return Err(unknown(index.to_string())),
            Some(Choice::Name(name)) => {
                vec![sprite.find(name).ok_or_else(|| unknown(words::some(&[name])))?]
            }
        })
    }

    pub(super) fn converts(&self) -> bool {
        matches!(self.format, Format::Sparrow | Format::Supertux)
    }

    pub(super) fn scale(&self) -> f64 {
        self.scale.unwrap_or(1.0)
    }

    /// The background, which is 0 if there is none.
    pub(super) fn backdrop(&self) -> Result<Pixel, Error> {
        let written = self.background.as_deref().unwrap_or("transparent");
        let digits = match &*written.trim().to_ascii_lowercase() {
            "transparent" | "none" => return Ok(0),
            "black" => "000".to_owned(),
            "white" => "fff".to_owned(),
            other => other.strip_prefix('#').unwrap_or(other).to_owned(),
        };
        let eight = match digits.len() {
            _ if !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) => String::new(),
            3 => digits.chars().flat_map(|digit| [digit; 2]).chain(['f'; 2]).collect(),
            6 => digits + "ff",
            8 => digits,
            _ => String::new(),
        };
        let colour = u32::from_str_radix(&eight, 16).map_err(|_| {
            let choices = "a colour such as #336699, or black, white or transparent";
            Error::Option(format!(
                "the background is {}, but must be {choices}",
                words::some(&[written])
            ))
        })?;
        Ok(if colour & 255 == 0 { 0 } else { colour.swap_bytes() })
    }

    fn facing(&self) -> Result<Facing, Error> {
        let Some(digit) = self.facing else { return Ok(Facing::default()) };
        Facing::ALL.into_iter().find(|facing| f64::from(facing.digit()) == digit).ok_or_else(|| {
            Error::Option(format!(
                "the facing is {digit}, but must be a keypad digit other than 0 and 5"
            ))
        })
    }
}

pub(super) fn within(
    what: &str,
    value: Option<f64>,
    least: f64,
    most: f64,
    whole: bool,
) -> Result<(), Error> {
    match value {
        Some(value) if !(least..=most).contains(&value) || (whole && value.fract() != 0.0) => {
            let kind = if whole { "a whole number " } else { "" };
            Err(Error::Option(format!(
                "{what} is {value}, but must be {kind}from {least} to {most}"
            )))
        }
        _ => Ok(()),
    }
}
