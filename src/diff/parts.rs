//! The named parts of a sprite: its animations, or a stage's props and slots.

use super::words::{point, rounded};
use crate::model::stage::{BuiltStage, ItemKind, PropArt, StageItem};
use crate::model::{Animation, Facing, Frame, Location, Sprite};
use std::borrow::Cow;
use std::rc::Rc;

/// Values that no frame shows, each after what messages call it.
pub type Settings = Vec<(&'static str, String)>;

/// What is added, removed and renamed as one.
pub struct Part {
    pub name: String,
    /// The sprite that holds its frames, and their animation's index.
    art: Option<(Rc<Sprite>, usize)>,
    /// Where it stands, if it has no frames to tell that.
    pub position: Option<[f64; 2]>,
    pub settings: Settings,
    pub location: Option<Location>,
}

impl Part {
    pub fn all(sprite: &Rc<Sprite>) -> Vec<Self> {
        if let Some(built) = &sprite.stage {
            return of_stage(built);
        }
        let part = |(index, animation): (usize, &Animation)| Self {
            name: animation.name.clone(),
            art: Some((sprite.clone(), index)),
            position: None,
            settings: Settings::from_iter(solidity(sprite, &animation.name)),
            location: animation.location.clone(),
        };
        sprite.animations.iter().enumerate().map(part).collect()
    }

    pub fn sprite(&self) -> Option<&Rc<Sprite>> {
        self.art.as_ref().map(|(sprite, _)| sprite)
    }

    pub fn animation(&self) -> Option<&Animation> {
        self.art.as_ref().map(|(sprite, index)| &sprite.animations[*index])
    }

    /// Its frames in one facing.
    pub fn frames(&self, facing: Facing) -> impl Iterator<Item = Cow<'_, Frame>> {
        self.animation().into_iter().flat_map(move |animation| animation.frames(facing))
    }

    /// Whether the game smooths it.
    pub fn is_smooth(&self) -> bool {
        self.sprite().and_then(|sprite| sprite.abilities.smooth).unwrap_or(true)
    }
}

/// Whether a hitbox stops only what falls on it, unless the sprite's list of those is cut short.
fn solidity(sprite: &Sprite, animation: &str) -> Option<(&'static str, String)> {
    let fact = sprite.facts.iter().find(|(label, _)| *label == "Solid from above only");
    let names = fact.map_or("", |(_, names)| names);
    let is_listed = !names.is_empty() && names.split(", ").any(|name| name == animation);
    let sides = if is_listed { "the top" } else { "every side" };
    (!names.ends_with(" more")).then(|| ("what is solid", sides.into()))
}

/// A prop with several animations is a part for each, called `prop/animation`.
fn of_stage(built: &BuiltStage) -> Vec<Part> {
    let mut parts = Vec::new();
    for (item, sprite) in built.stage.items.iter().zip(&built.props) {
        let location = item.sites.whole.as_ref().map(|site| site.location());
        let (name, settings) = (item.name.clone(), item_settings(item, sprite.as_deref()));
        let Some(sprite) = sprite else {
            let position = Some(item.placement.position);
            parts.push(Part { name, art: None, position, settings, location });
            continue;
        };
        let mut settings = Some(settings);
        for (index, animation) in sprite.animations.iter().enumerate() {
            let is_alone = sprite.animations.len() == 1 || animation.name.is_empty();
            parts.push(Part {
                name: if is_alone { name.clone() } else { format!("{name}/{}", animation.name) },
                art: Some((sprite.clone(), index)),
                position: None,
                settings: settings.take().unwrap_or_default(),
                location: location.clone(),
            });
        }
    }
    parts
}

fn item_settings(item: &StageItem, sprite: Option<&Sprite>) -> Settings {
    let placement = &item.placement;
    let number = |value: f64| rounded(value).to_string();
    let yes = |value: bool| if value { "yes" } else { "no" }.to_owned();
    let [red, green, blue] = placement.colour;
    let mut settings = vec![
        ("scroll factor", point(placement.scroll)),
        ("zoom factor", number(placement.zoom_factor)),
        ("opacity", number(placement.alpha)),
        ("tint", format!("#{red:02x}{green:02x}{blue:02x}")),
        ("blend mode", format!("{:?}", placement.blend)),
        ("visible", yes(placement.visible)),
        ("smoothing", yes(placement.smooth)),
        ("camera", format!("{:?}", placement.layer)),
    ];
    if sprite.is_none() {
        settings.extend([
            ("scale", point(placement.scale)),
            ("angle", number(placement.angle)),
            ("flip", placement.flip.map(yes).join(", ")),
        ]);
    }
    match (&item.kind, sprite) {
        (ItemKind::Slot(slot), _) => settings
            .extend([("camera offset", point(slot.camera)), ("facing left", yes(slot.is_player))]),
        (ItemKind::Prop(prop), Some(sprite)) => {
            let beats = prop.dance.as_ref().map_or("none".into(), |dance| number(dance.every));
            settings.push(("beats between dances", beats));
            let first = sprite.animations.get(sprite.start).filter(|_| sprite.animations.len() > 1);
            settings.extend(first.map(|first| ("first animation", first.name.clone())));
        }
        (ItemKind::Prop(prop), None) => {
            if let PropArt::Image(name) | PropArt::Sheet(name, _) | PropArt::Grid(name, _) =
                &prop.art
            {
                settings.push(("image", name.clone()));
            }
        }
    }
    settings
}
