//! Finds and measures a stage's art, once for each name.

use super::places::{Found, Places};
use crate::files::{Access, Match, path};
use crate::formats::atlas::{Atlas, Region};
use crate::formats::character::{Kind, PropSheet};
use crate::formats::reader::{Reader, Sought};
use crate::model::stage::{Prop, PropAnimation, PropArt, SheetKind, StageEngine};
use crate::model::{FrameSource, ImageState, Rect, limits};
use foldhash::HashMap;
use std::rc::Rc;

/// One reading of a stage. It reports nothing but what is wrong inside an atlas.
pub struct Loader<'a, 'r> {
    pub reader: &'a mut Reader<'r>,
    pub places: Places,
    pub engine: StageEngine,
    loaded: HashMap<(String, Option<SheetKind>, [u64; 2]), Rc<Loaded>>,
}

/// What a name leads to.
#[derive(Default)]
pub struct Loaded {
    /// Its frames, if there are any.
    pub sheet: Option<PropSheet>,
    /// The image, if that is all that it is.
    pub image: Option<Sought>,
    /// How its atlas was found, if it has one.
    pub atlas: Option<Found<Option<Kind>>>,
    /// The search is not over, since the host has something yet to supply.
    pub is_waiting: bool,
}

impl<'a, 'r> Loader<'a, 'r> {
    pub fn new(reader: &'a mut Reader<'r>, engine: StageEngine) -> Self {
        let places = Places::new(reader, engine);
        Self { reader, places, engine, loaded: HashMap::default() }
    }

    /// Whether there is anything to draw.
    pub fn exists(&mut self, art: &PropArt) -> bool {
        matches!(art, PropArt::Solid(..)) || self.load(art).sheet.is_some()
    }

    /// The size of the first frame, or zero if there is none.
    pub fn first_size(&mut self, art: &PropArt) -> [f64; 2] {
        match art {
            PropArt::Solid(size, _) => *size,
            _ => self.load(art).sheet.as_ref().map_or([0.0; 2], PropSheet::first_size),
        }
    }

    /// The size of the frame that a prop shows at first, or zero if there is none.
    pub fn frame_size(&mut self, prop: &Prop) -> [f64; 2] {
        let loaded = self.load(&prop.art);
        let playing = prop.playing.and_then(|index| prop.animations.get(index));
        let (Some(sheet), Some(_)) = (&loaded.sheet, playing) else {
            return self.first_size(&prop.art);
        };
        let (frames, _) = self.reader.collect(|reader| sheet.frames(reader, playing, [false; 2]));
        let last = frames.count().saturating_sub(1);
        let start = prop.start_frame.min(last);
        sheet.size_of(&frames, if prop.reverse { last - start } else { start })
    }

    /// How many frames an animation gets.
    pub fn count(&mut self, art: &PropArt, animation: &PropAnimation) -> usize {
        let loaded = self.load(art);
        let Some(sheet) = &loaded.sheet else { return 0 };
        self.reader.collect(|reader| sheet.frames(reader, Some(animation), [false; 2]).count()).0
    }

    /// Whether a name leads to the image at `place`, which has no extension.
    pub fn leads_to(&mut self, name: &str, place: &str) -> bool {
        let found = self.places.find(self.reader, name, &[(".png", ())], |_, _, ()| true);
        found.is_some_and(|it| {
            path::without_extension(&it.file) == place && it.how != Match::Misplaced
        })
    }

    pub fn load(&mut self, art: &PropArt) -> Rc<Loaded> {
        let (name, kind, cell) = match art {
            PropArt::Blank | PropArt::Solid(..) => return Rc::default(),
            PropArt::Image(name) => (name, None, [0.0; 2]),
            PropArt::Grid(name, cell) => (name, None, *cell),
            PropArt::Sheet(name, kind) => (name, Some(*kind), [0.0; 2]),
        };
        let key = (name.clone(), kind, cell.map(f64::to_bits));
        if let Some(known) = self.loaded.get(&key) {
            return known.clone();
        }
        let needs = self.reader.need_count();
        let has_room = self.loaded.len() < limits::PROPS;
        let mut loaded =
            has_room.then(|| self.search(name, kind, cell)).flatten().unwrap_or_default();
        loaded.is_waiting = self.reader.need_count() > needs;
        let loaded = Rc::new(loaded);
        if has_room {
            self.loaded.insert(key, loaded.clone());
        }
        loaded
    }

    fn search(&mut self, name: &str, kind: Option<SheetKind>, cell: [f64; 2]) -> Option<Loaded> {
        let kinds = kinds(self.engine, kind, self.reader.files().access());
        let endings =
            Vec::from_iter(kinds.into_iter().map(|it| (it.map_or(".png", Kind::ending), it)));
        let found = self.places.find(self.reader, name, &endings, |reader, file, kind| {
            let Some(kind) = kind else {
                // On the web, only asking tells whether it is there.
                let image = reader.image(file);
                if reader.files().access() == Access::Web {
                    reader.measure(&image);
                }
                return image.state() != ImageState::Missing;
            };
            reader.peek(file).is_some_and(|source| kind.recognises(&source, reader.files()))
        })?;
        let Some(kind) = found.kind else { return Some(self.cut(found, cell)) };
        let (mut sheet, mut file) = (PropSheet::new(self.engine), found.file.to_string());
        for number in 2..=limits::SHEETS {
            let Some(source) = self.reader.text_in_place(&file) else { break };
            sheet.add(self.reader, kind, &source);
            if !kind.is_numbered() {
                break;
            }
            let next = kind.ending()[1..].replace('1', &number.to_string());
            file = path::child(path::folder(&file), &next);
        }
        Some(Loaded { sheet: Some(sheet), atlas: Some(found), ..Loaded::default() })
    }

    /// An image, cut into cells. A side of zero is the image's own.
    fn cut(&mut self, found: Found<Option<Kind>>, cell: [f64; 2]) -> Loaded {
        let image = self.reader.image(&found.file);
        self.reader.claim(&image);
        self.reader.measure(&image);
        let sheet = image.size().filter(|_| image.is_drawable()).map(|size| {
            let fit = |axis: usize| cell[axis].floor().min(size[axis]);
            let [w, h] = [0, 1].map(|axis| if fit(axis) >= 1.0 { fit(axis) } else { size[axis] });
            let [columns, rows] = [size[0] / w, size[1] / h].map(|count| count as usize);
            let region = |index: usize| {
                let rect =
                    Rect::new((index % columns) as f64 * w, (index / columns) as f64 * h, w, h);
                Region { name: path::name(&found.file).into(), rect, ..Region::default() }
            };
            let regions = (0..(columns * rows).min(limits::PROP_CELLS)).map(region).collect();
            PropSheet::of(self.engine, Atlas::unchecked(found.file.clone(), image.clone(), regions))
        });
        // A stage that came without its folders has no place for its images to be missing from.
        let is_loose = self.reader.files().is_loose(&self.reader.path);
        let how =
            if is_loose && found.how == Match::Misplaced { Match::Borrowed } else { found.how };
        let image = Some(Sought { image, wanted: found.wanted.into(), how });
        Loaded { sheet, image, ..Loaded::default() }
    }
}

/// The kinds of atlas to try, in the engine's order. `None` is a plain image.
pub fn kinds(engine: StageEngine, kind: Option<SheetKind>, access: Access) -> Vec<Option<Kind>> {
    use Kind::*;
    match (kind, engine) {
        (None, _) => vec![None],
        (Some(SheetKind::Sparrow), _) => vec![Some(Sparrow)],
        (Some(SheetKind::Packer), _) => vec![Some(Packer)],
        (Some(SheetKind::Json), _) => vec![Some(Json)],
        (Some(SheetKind::Animate), _) => vec![Some(Animate)],
        (Some(SheetKind::Auto), StageEngine::Codename) => {
            let files = [Some(Sparrow), Some(Packer), Some(Json)];
            let folders = [Some(Numbered), Some(NumberedPacker), Some(Animate)];
            // Each try is a request there, so the rare kinds go last.
            match access {
                Access::Web => [&files[..], &[None], &folders].concat(),
                _ => [&folders[..], &files, &[None]].concat(),
            }
        }
        (Some(SheetKind::Auto), _) => vec![Some(Sparrow), Some(Json), Some(Packer)],
    }
}
