//! A prop to add, as its engine has to be told of it.

use crate::change::{Refusal, refuse};
use crate::files::path;
use crate::formats::editing::Editor;
use crate::formats::stage::loader::Loader;
use crate::model::stage::{PropArt, SheetKind, Stage, StageEngine};
use crate::sorting::Sorting;
use crate::wording::quoted;

/// A prop to add.
pub struct Addition {
    /// Unlike any other on the stage.
    pub name: String,
    /// Its image, as the engine is given it.
    pub image: String,
    /// The prefix of its first animation, if it has a Sparrow atlas.
    pub prefix: Option<String>,
    pub position: [f64; 2],
    /// The index that it will have, which is that of the rearmost slot now.
    pub index: usize,
}

impl Addition {
    pub(in crate::formats) fn new(
        editor: &mut Editor,
        stage: &Stage,
        file: &str,
        position: [f64; 2],
    ) -> Result<Self, Refusal> {
        let loader = &mut Loader::new(&mut editor.reader, stage.engine);
        loader.places.folder.clone_from(&stage.folder);
        let place = path::without_extension(file);
        let is_png = path::has_extension(file, "png") || !path::is_image(file);
        if !is_png || place.contains(char::is_control) {
            return refuse("the game loads only PNG images, with names on one line");
        }
        // The name by which the game finds this very file. A longer one may lead there too.
        let tails = place.rmatch_indices('/').map(|(at, _)| &place[at + 1..]).chain([place]);
        let mut names = Vec::from_iter(tails.filter(|name| loader.leads_to(name, place)));
        names.order_by_key(|name| !place.ends_with(&loader.places.in_mod(name)));
        let Some(image) = names.first().map(|it| it.to_string()) else {
            let folder = quoted(path::folder(&loader.places.in_mod("_")));
            return refuse(format!(
                "the game would not find that image; put it in the mod's {folder} folder"
            ));
        };
        let loaded = loader.load(&PropArt::Sheet(image.clone(), SheetKind::Sparrow));
        if loaded.is_waiting && loaded.sheet.is_none() {
            return refuse("that image's atlas is still being read; try again in a moment");
        }
        let prefix = loaded.sheet.as_ref().and_then(|it| it.first_prefix()).map(String::from);
        // Psych keeps these names for its characters.
        let is_reserved = |name: &str| {
            stage.engine == StageEngine::Psych && ["gf", "dad", "boyfriend"].contains(&name)
        };
        let stem = path::name(&image);
        let mut choices = (1..)
            .map(|number| if number == 1 { stem.to_owned() } else { format!("{stem}{number}") });
        let name = choices
            .find(|name| !is_reserved(name) && stage.items.iter().all(|it| it.name != *name));
        let index =
            stage.items.iter().position(|it| it.slot().is_some()).unwrap_or(stage.items.len());
        Ok(Self {
            name: name.unwrap_or_default(),
            image,
            prefix,
            position: position.map(f64::round),
            index,
        })
    }
}
