//! The pieces that symbols place: `spritemap1.json` with its image, and any that follow.

use super::Rules;
use crate::files::{Access, Source, path};
use crate::formats::atlas::{Atlas, AtlasReader, Region, Turn, sheet};
use crate::formats::reader::Reader;
use crate::model::{Diagnostic, Location, Quad, Rect, codes, limits};
use crate::sorting::Sorting;
use crate::syntax::json::{Document, Value};
use crate::wording::quoted;
use foldhash::HashMap;
use std::rc::Rc;

#[derive(Default)]
pub struct Spritemaps {
    /// Each piece upright at zero, or `None` if it is empty, and the index of its spritemap.
    pieces: HashMap<Rc<str>, (Option<Quad>, usize)>,
    count: usize,
}

impl Spritemaps {
    /// Reads every spritemap in a folder, or on the web the first.
    pub fn load(reader: &mut Reader, folder: &str) -> Self {
        let mut maps = Self::default();
        if reader.files().access() == Access::Web {
            let needs = reader.need_count();
            // Animate 2018 leaves the number out.
            if !maps.add(reader, &numbered(folder, 1)) && reader.need_count() == needs {
                maps.add(reader, &path::child(folder, "spritemap.json"));
            }
            return maps;
        }
        let mut files = reader.list(folder);
        files.retain(|file| {
            let name = path::name(file).to_ascii_lowercase();
            name.starts_with("spritemap") && name.ends_with(".json")
        });
        files.order();
        // One that was dropped on its own is elsewhere.
        if files.is_empty() && reader.files().access() == Access::Given {
            let all = reader.files();
            let is_spare = |it: &&Rc<str>| {
                let mut timelines = all.named("Animation.json");
                all.is_loose(it) && !timelines.any(|own| path::folder(own) == path::folder(it))
            };
            let spare = Vec::from_iter(all.named("spritemap1.json").filter(is_spare).cloned());
            files = if spare.len() == 1 { spare } else { Vec::new() };
            reader.note_search();
        }
        for file in files.iter().take(limits::SHEETS) {
            maps.add(reader, file);
        }
        maps
    }

    /// The quad of each piece that `source` uses. Reports those that no spritemap has.
    pub fn pieces(
        &mut self,
        reader: &mut Reader,
        source: &Source,
        used: &[(Rc<str>, Option<Location>)],
        rules: Rules,
    ) -> Vec<Option<Quad>> {
        let folder = path::folder(&source.path);
        while reader.files().access() == Access::Web
            && (1..limits::SHEETS).contains(&self.count)
            && used.iter().any(|(name, _)| !self.pieces.contains_key(name))
            && self.add(reader, &numbered(folder, self.count + 1))
        {}
        if self.count == 0 {
            let message = "spritemap1.json is missing, so the game has nothing to draw";
            let error = Diagnostic::error(codes::ANIMATE_MISSING_SPRITEMAP, 0..0, message);
            let help = "put spritemap1.json and spritemap1.png in the same folder as this file";
            reader.report(error.help(help).in_file(&source.path));
            reader.lacks(&numbered(folder, 1));
        }
        let find = |(name, at): &(Rc<str>, Option<Location>)| {
            let found = self.pieces.get(name);
            if let Some(at) = at.as_ref().filter(|_| found.is_none() && self.count > 0) {
                let message = format!(
                    "no spritemap has the piece {}, so the game cannot draw it",
                    quoted(name)
                );
                reader.report(
                    Diagnostic::error(codes::ANIMATE_MISSING_PIECE, at.span.clone(), message)
                        .help("add the spritemap that has it, or export them all again")
                        .in_file(&at.path)
                        .fold_by(""),
                );
            }
            let (quad, map) = found?;
            if let Some(at) = at.as_ref().filter(|_| *map > 0 && rules.is_psych()) {
                let message = format!(
                    "Psych loads only the first spritemap, so it cannot draw the piece {}",
                    quoted(name)
                );
                reader.report(
                    Diagnostic::error(codes::PSYCH_ANIMATE_SPRITEMAPS, at.span.clone(), message)
                        .help("export it again with an image size that holds every piece")
                        .in_file(&at.path)
                        .fold_by(""),
                );
                return None;
            }
            quad.clone()
        };
        used.iter().map(find).collect()
    }

    /// Reads one, and gives whether it is there.
    fn add(&mut self, reader: &mut Reader, file: &str) -> bool {
        let Some(source) = reader.text_in_place(file) else { return false };
        self.count += 1;
        if let Some(atlas) = atlas(reader, &source) {
            for (index, region) in atlas.regions.iter().enumerate() {
                let quad = || (atlas.frame(index).quads().first().cloned(), self.count - 1);
                self.pieces.entry(region.name.clone()).or_insert_with(quad);
            }
        }
        true
    }
}

fn numbered(folder: &str, number: usize) -> String {
    path::child(folder, &format!("spritemap{number}.json"))
}

fn atlas(reader: &mut Reader, source: &Source) -> Option<Rc<Atlas>> {
    let document = Document::read(reader, source)?;
    let root = document.root()?;
    let sprites = root.get("ATLAS")?.get("SPRITES")?.items();
    let regions: Vec<_> = sprites.filter_map(region).take(limits::FRAMES + 1).collect();
    let reading = &mut AtlasReader::new(reader, source);
    reading.allows_frames(regions.len(), 0..0).then_some(())?;
    let written = root.get("meta").and_then(|meta| meta.get("image"));
    let span = written.map_or(0..0, Value::span);
    let sheet = sheet::find(
        reading,
        None,
        written.and_then(Value::string).as_deref(),
        span.clone(),
        &regions,
    );
    Some(Atlas::new(reading, regions, sheet, span))
}

/// Width and height are as the piece lies in the image, even when it is turned.
fn region(item: Value) -> Option<Region> {
    let sprite = item.get("SPRITE")?;
    let name = sprite.get("name")?;
    let [x, y, w, h] = ["x", "y", "w", "h"].map(|key| sprite.get(key)?.number());
    let is_turned = sprite.get("rotated").and_then(Value::boolean) == Some(true);
    Some(Region {
        name: name.string()?.into(),
        rect: Rect::new(x?, y?, w?, h?),
        turn: if is_turned { Turn::Anticlockwise } else { Turn::None },
        span: sprite.span(),
        name_span: name.span(),
        ..Region::default()
    })
}
