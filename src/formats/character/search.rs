//! Finds the atlas that a character file names: where its engine looks, and for loose files by name.

use super::definition::{Character, Engine, Written};
use super::missing;
use super::places::Places;
use crate::files::{Access, Files, Match, Source, is_at_same_place, path};
use crate::formats::reader::Reader;
use crate::formats::{animate, packer, sparrow, texturepacker};
use crate::sorting::Sorting;
use std::cmp::Reverse;
use std::rc::Rc;

/// The most namesakes that are read to see whether they are atlases.
const MOST_READ: usize = 16;

/// The kinds of atlas that a character can use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Animate,
    Sparrow,
    Json,
    Packer,
    /// Codename's folder of Sparrow atlases named 1, 2 and so on.
    Numbered,
    /// The same, of Packer atlases.
    NumberedPacker,
}

impl Kind {
    pub const ALL: [Self; 6] = [
        Self::Animate,
        Self::Sparrow,
        Self::Json,
        Self::Packer,
        Self::Numbered,
        Self::NumberedPacker,
    ];

    /// What follows a sheet's name in the path of its atlas.
    pub fn ending(self) -> &'static str {
        match self {
            Self::Animate => "/Animation.json",
            Self::Sparrow => ".xml",
            Self::Json => ".json",
            Self::Packer => ".txt",
            Self::Numbered => "/1.xml",
            Self::NumberedPacker => "/1.txt",
        }
    }

    /// Whether more atlases may follow it in its folder.
    pub fn is_numbered(self) -> bool {
        matches!(self, Self::Numbered | Self::NumberedPacker)
    }

    pub fn recognises(self, source: &Source, files: &Files) -> bool {
        let format = match self {
            Self::Animate => animate::FORMAT,
            Self::Sparrow | Self::Numbered => sparrow::FORMAT,
            Self::Json => texturepacker::JSON,
            Self::Packer | Self::NumberedPacker => packer::FORMAT,
        };
        (format.recognises)(source, files)
    }
}

/// An atlas, and how it was found.
pub struct Found {
    pub kind: Kind,
    pub source: Rc<Source>,
    pub how: Match,
}

/// One search for one sheet. It stops at the first file that the host has yet to supply.
struct Search<'a, 'r> {
    reader: &'a mut Reader<'r>,
    kinds: Vec<Kind>,
    places: Places,
    needs: usize,
    /// Atlases of the right name that are not used without asking.
    offered: Vec<Rc<str>>,
}

/// The atlas of `sheet`. If there is none, reports that and notes where it should be.
pub fn find(
    reader: &mut Reader,
    character: &Character,
    sheet: &Written,
) -> Option<(Kind, Rc<Source>)> {
    let needs = reader.need_count();
    let mut search = Search::new(reader, character, &sheet.text);
    let found = search.run();
    let Search { places, offered, .. } = search;
    if let Some(found) = found {
        reader.text_in_place(&found.source.path);
        let warning = cfg!(feature = "editor")
            .then(|| missing::misplaced(reader.files(), &reader.path, sheet, &places, &found));
        reader.lint_if(|| warning?);
        return Some((found.kind, found.source));
    }
    // The game adds the extension itself.
    if reader.need_count() == needs
        && (path::is_image(&sheet.text) || path::may_be_definition(&sheet.text))
        && let Some(found) =
            Search::new(reader, character, path::without_extension(&sheet.text)).run()
    {
        reader.text_in_place(&found.source.path);
        reader.report(missing::extension(reader.files(), &reader.path, sheet));
        return Some((found.kind, found.source));
    }
    if reader.need_count() == needs {
        let kind = character.kind.as_ref().map_or(Kind::Sparrow, |&(kind, _)| kind);
        report(reader, sheet, &places, kind, &offered);
    }
    None
}

fn report(reader: &mut Reader, sheet: &Written, places: &Places, kind: Kind, offered: &[Rc<str>]) {
    let wanted = [&places.near[0], kind.ending()].concat();
    let is_web = reader.files().access() == Access::Web;
    let mut has_image = false;
    if kind != Kind::Animate && !is_web {
        let sought = reader.seek(&[&places.near[0], ".png"].concat());
        has_image = !sought.is_missing();
        reader.claim(&sought.image);
    }
    let in_place = places.near.iter().filter(|_| !is_web).find_map(|place| {
        let (file, _) = reader.find_in_place(&[place, kind.ending()].concat())?;
        (file != reader.path).then_some(file)
    });
    reader.offer(&wanted, offered);
    reader.note_search();
    match in_place {
        // Reading it says why, if it cannot be read.
        Some(file) if reader.text_in_place(&file).is_none() => {}
        Some(file) => reader.report(missing::not_an_atlas(reader.files(), sheet, &file)),
        None => {
            let error = missing::absent(reader, sheet, &wanted, kind, offered, has_image);
            #[cfg(feature = "editor")]
            let Some(error) = missing::unless_stock(reader, sheet, places, error) else {
                return reader.lacks(&wanted);
            };
            reader.report(error);
            reader.lacks(&wanted);
        }
    }
}

impl<'a, 'r> Search<'a, 'r> {
    fn new(reader: &'a mut Reader<'r>, character: &Character, name: &str) -> Self {
        let (kinds, needs) = (kinds(character, reader.files().access()), reader.need_count());
        let places = Places::of(reader, character.engine, name);
        Self { reader, kinds, places, needs, offered: Vec::new() }
    }

    fn run(&mut self) -> Option<Found> {
        let near = self.at(&self.places.near.clone());
        if near.is_none() || !self.places.is_in_mod() {
            self.reader.note_search();
        }
        if near.is_some() || self.is_waiting() || self.reader.files().access() == Access::Web {
            return near;
        }
        let far = self.places.far(self.reader);
        self.at(&far).or_else(|| self.accepted()).or_else(|| self.by_name())
    }

    fn is_waiting(&self) -> bool {
        self.reader.need_count() > self.needs
    }

    /// The first atlas that is at one of these places.
    fn at(&mut self, places: &[String]) -> Option<Found> {
        let mut wanted = Vec::new();
        for (place_rank, place) in places.iter().enumerate() {
            for (kind_rank, &kind) in self.kinds.iter().enumerate() {
                let is_web = self.reader.files().access() == Access::Web;
                let rank = if is_web { (kind_rank, place_rank) } else { (place_rank, kind_rank) };
                wanted.push((rank, kind, place));
            }
        }
        wanted.order_by_key(|&(rank, ..)| rank);
        wanted.into_iter().find_map(|(_, kind, place)| {
            let wanted = (!self.is_waiting()).then(|| [place, kind.ending()].concat())?;
            let (file, how) = self.reader.find_in_place(&wanted)?;
            self.open(kind, &file, how)
        })
    }

    /// The atlas that the user chose, of whichever kind it is.
    fn accepted(&mut self) -> Option<Found> {
        let wanted = |kind: &Kind| [&self.places.near[0], kind.ending()].concat();
        let file =
            self.kinds.iter().find_map(|it| self.reader.files().accepted(&wanted(it)))?.clone();
        let mut kinds = self.kinds.clone();
        kinds.retain(|&kind| !kind.is_numbered() || file.ends_with(kind.ending()));
        kinds.into_iter().find_map(|kind| self.open(kind, &file, Match::Misplaced))
    }

    /// The one atlas of the sheet's name that may be used. All the others are offered.
    fn by_name(&mut self) -> Option<Found> {
        let mut best: Option<(Namesake, Found)> = None;
        let mut is_tied = false;
        for namesake in self.namesakes().into_iter().take(MOST_READ) {
            let is_rival = |(first, _): &(Namesake, _)| first.ties_with(&namesake);
            if best.as_ref().is_some_and(|it| !is_rival(it)) {
                break;
            }
            let how = namesake.how.unwrap_or(Match::Misplaced);
            let Some(found) = self.open(namesake.kind, &namesake.path, how) else { continue };
            self.offered.push(namesake.path.clone());
            is_tied |= best.is_some();
            if namesake.how.is_some() {
                best.get_or_insert((namesake, found));
            }
        }
        best.filter(|_| !is_tied && !self.is_waiting()).map(|(_, found)| found)
    }

    /// Files elsewhere that have the sheet's name, the likeliest first.
    fn namesakes(&self) -> Vec<Namesake> {
        let (files, from) = (self.reader.files(), &*self.reader.path);
        let mut found = Vec::new();
        for (order, &kind) in self.kinds.iter().enumerate() {
            let wanted = [&self.places.in_mod, kind.ending()].concat();
            for file in files.named(path::name(&wanted)) {
                // Every Animate atlas has the same file name, so its folder must match, unless it
                // came without one or shares the character's.
                let tail =
                    path::shared_tail(file, &wanted) - usize::from(kind.ending().starts_with('/'));
                if tail == 0 && !files.is_loose(file) && path::folder(file) != path::folder(from) {
                    continue;
                }
                let how = self.may_use(file, &wanted);
                let head = path::folders_above(file).filter(|it| path::is_within(from, it)).count();
                let rank = (how.is_some(), tail > 0, files.nearness(file, from), tail, head);
                // The game has some sheets twice, and either will do.
                let is_sure = files.is_game_file(file) && is_at_same_place(file, &wanted);
                found.push(Namesake { rank, order, kind, path: file.clone(), how, is_sure });
            }
        }
        found.order_by(|a, b| {
            (Reverse(a.rank), a.order, &a.path).cmp(&(Reverse(b.rank), b.order, &b.path))
        });
        found
    }

    fn may_use(&self, file: &str, wanted: &str) -> Option<Match> {
        let (files, from) = (self.reader.files(), &*self.reader.path);
        if self.places.is_in_mod() || files.is_game_file(file) || files.access() != Access::Given {
            return files.supplies_mod(file, wanted, from);
        }
        let is_astray = files.root_of(file) == files.root_of(from) && !files.is_loose(file);
        // A name without a folder, as from a Kade offsets file, fits any folder.
        let is_placed =
            is_at_same_place(file, wanted) || path::folder(&self.places.in_mod) == "images";
        (is_placed || !files.is_in_mod(file)).then_some(if is_astray {
            Match::Misplaced
        } else {
            Match::Borrowed
        })
    }

    fn open(&mut self, kind: Kind, file: &Rc<str>, how: Match) -> Option<Found> {
        let source = (*file != self.reader.path).then(|| self.reader.peek(file))??;
        kind.recognises(&source, self.reader.files()).then_some(Found { kind, source, how })
    }
}

/// A file with the sheet's name.
struct Namesake {
    /// Higher is likelier.
    rank: (bool, bool, u8, usize, usize),
    /// Its kind's place in the engine's order.
    order: usize,
    kind: Kind,
    path: Rc<str>,
    /// There is none if it may only be offered.
    how: Option<Match>,
    /// It is used even if another is as likely.
    is_sure: bool,
}

impl Namesake {
    fn ties_with(&self, other: &Self) -> bool {
        !self.is_sure && (self.rank, self.order) == (other.rank, other.order)
    }
}

/// The engine's order. On the web, where each try is a request, the commonest kind goes first.
fn kinds(character: &Character, access: Access) -> Vec<Kind> {
    use Kind::*;
    let mut kinds = match character.engine {
        Engine::Psych => vec![Animate, Sparrow, Json, Packer],
        Engine::Codename => vec![Numbered, NumberedPacker, Animate, Sparrow, Packer, Json],
        Engine::Leather => vec![Animate, Packer, Json, Sparrow],
        Engine::VSlice => vec![Sparrow, Animate, Packer],
        Engine::Kade | Engine::KadeOffsets => vec![Sparrow, Packer],
    };
    let stated = character.kind.as_ref().map(|&(kind, _)| kind);
    if let Some(first) = stated.or((access == Access::Web).then_some(Sparrow)) {
        kinds.order_by_key(|&kind| kind != first);
    }
    kinds
}
