//! What a sprite can do besides play: turn, wear, be worn, be recoloured and vary its attacks.

use super::definition::Definition;
use super::document::{Document, Key};
use super::pattern::DIRECTION;
use crate::files::{Source, path};
use crate::model::{Abilities, Rotation};

const UNARMED: &str = "Unarmed attacks";

/// The groups that the game plays in turn.
pub const ROTATIONS: [(&str, &[&str]); 6] = [
    ("One-handed attacks", &["Attacking1", "Attacking2", "Attacking3"]),
    (UNARMED, &["Attacking1", "Attacking2", "Attacking3", "Kick"]),
    ("Two-handed attacks", &["Attacking4", "Attacking5", "Attacking6"]),
    ("Bow attacks", &["Ranged1", "Ranged2", "Ranged3"]),
    ("Crossbow attacks", &["Ranged4", "Ranged5", "Ranged6"]),
    ("Spells", &["Casting1", "Casting2", "Casting3"]),
];

/// Kinds of equipment, in the order they are drawn.
#[derive(Clone, Copy)]
pub enum Equipment {
    Armour,
    Helmet,
    Weapon,
    Shield,
}

/// Words that tell each kind. An earlier row wins, so that a `plate_helm` is a helmet.
const WORDS: [(Equipment, &str); 4] = [
    (Equipment::Shield, "shield buckler"),
    (Equipment::Helmet, "helm hood crown circlet mask hat cap"),
    (
        Equipment::Weapon,
        "weapon sword blade dagger knife spear staff mace club hammer wand crossbow longbow bow axe",
    ),
    (Equipment::Armour, "armor armour mail plate leather robe tunic cloak cape boots"),
];

pub fn of(document: &Document, definition: &Definition, source: &Source) -> Abilities {
    let is_body = document.value(Key::Equipanim).is_some();
    let mut images = definition.looks.iter().filter_map(|look| look.image);
    // Weapons have the most names, so an unknown thing is drawn where they are.
    let kind = equipment(document, source).unwrap_or(Equipment::Weapon);
    Abilities {
        facings: images.any(|image| image.value.contains(DIRECTION)),
        stands: true,
        wears_layers: is_body,
        layer_rank: (!is_body).then_some(kind as u8),
        regions: document.value(Key::Recoloration).and_then(regions).unwrap_or_default(),
        rotations: rotations(definition),
        fallback: definition.standing(),
        ..Abilities::default()
    }
}

/// The kind of equipment that the sprite's name, or else its file's, suggests.
pub fn equipment(document: &Document, source: &Source) -> Option<Equipment> {
    document.value(Key::Name).into_iter().chain([path::stem(&source.path)]).find_map(|name| {
        let name = name.to_ascii_lowercase();
        // A short word must end a part of the name, or a captain would be a cap.
        let has = |word: &str| match word.len() {
            ..4 => name.split(|c: char| !c.is_ascii_alphabetic()).any(|part| part.ends_with(word)),
            _ => name.contains(word),
        };
        WORDS.iter().find(|(_, words)| words.split(' ').any(has)).map(|&(kind, _)| kind)
    })
}

/// The regions of a scheme whose name ends in their count, such as `generic-6`.
pub fn regions(scheme: &str) -> Option<Vec<String>> {
    const MOST: usize = 16;
    let count = scheme.rsplit(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    let numbered = |noun: &'static str, count: usize| {
        (1..=count).map(move |number| format!("{noun} {number}"))
    };
    Some(match count.filter(|count| (1..=MOST).contains(count))? {
        6 => ["Hair".into(), "Skin".into()].into_iter().chain(numbered("Clothing", 4)).collect(),
        count => numbered("Region", count).collect(),
    })
}

fn rotations(definition: &Definition) -> Vec<Rotation> {
    let has_kick = definition.find("Kick").is_some();
    let groups = ROTATIONS.iter().filter(|(name, _)| has_kick || *name != UNARMED);
    let rotations = groups.map(|&(name, actions)| Rotation {
        name: name.into(),
        animations: actions.iter().filter_map(|action| definition.find(action)).collect(),
    });
    rotations.filter(|rotation| rotation.animations.len() > 1).collect()
}
