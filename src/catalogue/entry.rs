//! What is kept of one reading.

use crate::files::{Files, path};
use crate::formats;
use crate::model::{Severity, Sprite};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

/// What sort of thing an entry is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// It names atlases, and sings.
    Character,
    /// The place where a song is sung.
    Stage,
    /// Named frames of a sheet.
    Atlas,
    /// Any other definition, broken ones included.
    Sprite,
    /// An image that no sprite uses, or a numbered run of them.
    Image,
}

/// One row of the list.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Entry {
    /// Its definition, or its first image.
    pub path: Rc<str>,
    /// The path of its root.
    pub root: Rc<str>,
    /// What it is.
    pub kind: Kind,
    /// Its format's id.
    pub format: &'static str,
    /// Its format's name for people.
    pub title: &'static str,
    /// How many errors it has.
    pub errors: usize,
    /// How many warnings it has.
    pub warnings: usize,
    /// Whether it is drawn with the cell font.
    pub is_text: bool,
    /// In the definition's order.
    pub animations: Vec<AnimationEntry>,
    /// For a character, the atlases that it draws from.
    pub atlases: Vec<Rc<str>>,
    /// If it can be worn: lower ranks are drawn first.
    pub layer_rank: Option<u8>,
}

/// An animation's name and its number of frames.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct AnimationEntry {
    name: String,
    frames: usize,
}

/// A file that has been read.
pub(super) struct Record {
    /// Files that were first read earlier have lower numbers.
    pub number: usize,
    /// There is none for a file that is no sprite.
    pub entry: Option<Entry>,
    /// The other files that it uses or lacks.
    pub uses: Vec<Rc<str>>,
    /// It lacks something or makes do with a stand-in, so any new file may change it.
    pub is_wanting: bool,
    pub wears_layers: bool,
    #[cfg(feature = "editor")]
    pub links: crate::model::Links,
    /// Its problems, if references are followed.
    #[cfg(feature = "editor")]
    pub findings: Vec<super::Finding>,
    /// The problem of each of its links' conditions.
    #[cfg(feature = "editor")]
    pub conditional: Vec<super::Finding>,
}

impl Entry {
    /// Images that have not been read.
    pub(super) fn of_images(run: &[Rc<str>], files: &Files) -> Self {
        let unread = Sprite { path: run[0].clone(), format: formats::IMAGE, ..Sprite::default() };
        let name = formats::sequence_name(&run[0], run.len()).into();
        Self {
            animations: vec![AnimationEntry { name, frames: run.len() }],
            ..Self::of(&unread, files)
        }
    }

    fn of(sprite: &Sprite, files: &Files) -> Self {
        let animations = sprite.animations.iter();
        Self {
            path: sprite.path.clone(),
            root: files.root_of(&sprite.path).into(),
            kind: match sprite.format {
                _ if path::is_image(&sprite.path) => Kind::Image,
                #[cfg(feature = "editor")]
                _ if sprite.stage.is_some() => Kind::Stage,
                format if formats::is_character(format) => Kind::Character,
                format if formats::is_atlas(format) => Kind::Atlas,
                _ => Kind::Sprite,
            },
            format: sprite.format,
            title: formats::title(sprite.format),
            errors: sprite.count(Severity::Error),
            warnings: sprite.count(Severity::Warning),
            is_text: sprite.is_text(),
            animations: animations
                .map(|it| AnimationEntry { name: it.name.clone(), frames: it.count() })
                .collect(),
            atlases: sprite.atlases.clone(),
            layer_rank: sprite.abilities.layer_rank,
        }
    }

    /// Whether it has a pose for singing.
    pub(super) fn sings(&self) -> bool {
        self.animations.iter().any(|animation| animation.name.starts_with("sing"))
    }

    /// Whether it has a frame to show.
    pub(super) fn is_playable(&self) -> bool {
        self.animations.iter().any(|animation| animation.frames > 0)
    }
}

impl Record {
    pub fn of(sprite: &Sprite, is_listed: bool, number: usize, files: &Files) -> Self {
        #[cfg(feature = "editor")]
        let place = |it| super::Finding::new(it, &sprite.path, files);
        let images = sprite.images.iter().map(|image| image.path());
        let all = sprite.texts.iter().chain(&sprite.lacking).chain(images);
        Self {
            entry: is_listed.then(|| Entry::of(sprite, files)),
            uses: all.filter(|it| **it != sprite.path).cloned().collect(),
            is_wanting: sprite.searched || (is_listed && sprite.missing().next().is_some()),
            wears_layers: sprite.abilities.wears_layers,
            number,
            #[cfg(feature = "editor")]
            links: sprite.links.clone(),
            #[cfg(feature = "editor")]
            findings: sprite
                .diagnostics
                .iter()
                .filter(|_| files.follows_references())
                .map(place)
                .collect(),
            #[cfg(feature = "editor")]
            conditional: sprite.links.conditions.iter().map(|it| place(&it.diagnostic)).collect(),
        }
    }

    /// Its entry, unless it is an image.
    pub fn definition(&self) -> Option<&Entry> {
        self.entry.as_ref().filter(|entry| entry.kind != Kind::Image)
    }

    /// The files that it keeps from being loose.
    pub fn claims(&self) -> &[Rc<str>] {
        if self.definition().is_some() { &self.uses } else { &[] }
    }
}
