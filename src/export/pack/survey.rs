//! Finds the animations that some image files hold, without decoding more than strips and grids.

use super::{Anchor, Cutting, cells, options, rate, sorting};
use crate::export::{Error, Host, decode, words};
use crate::files::{animated, path};
use crate::formats::Numbered;
use crate::model::limits::{ANIMATIONS, FRAMES, IMAGE_SIDE};
use crate::render::raster::Area;
use serde::Serialize;
use std::collections::{BTreeSet, HashMap};
use tsify::Tsify;

/// Frames are numbered with four digits. A fifth would be taken for part of the name.
pub const MOST_FRAMES: usize = 10_000;

/// The animations in some files.
#[derive(Debug, Serialize, Tsify)]
pub struct Survey {
    /// In the order of their files' paths.
    #[tsify(type = "FrameSequence[]")]
    pub sequences: Vec<Sequence>,
    /// What was guessed.
    pub notes: Vec<String>,
}

/// One animation, before it is decoded.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
#[tsify(missing_as_null, rename = "FrameSequence")]
pub struct Sequence {
    /// What to call it.
    pub name: String,
    /// The width and height of its box.
    pub size: [i64; 2],
    /// How many frames it has, once uneven delays have become repeats.
    pub frames: usize,
    /// The rate that keeps its timing, if its files have any.
    pub fps: Option<f64>,
    /// Its files, in playing order.
    pub files: Vec<String>,
    /// Why it cannot be packed.
    pub problem: Option<String>,
    /// How its files hold its pictures.
    pub layout: FrameLayout,
    /// How many frames each picture lasts.
    #[serde(skip)]
    pub(super) repeats: Vec<usize>,
    /// The cells of a grid; or for stills, where each goes in the box.
    #[serde(skip)]
    pub(super) areas: Vec<Area>,
}

/// How an animation's files hold its pictures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum FrameLayout {
    /// One a file.
    #[default]
    Stills,
    /// One a file, and they differ in size.
    Mixed,
    /// All in one animated image.
    Animated,
    /// All side by side in one image.
    Cells,
}

/// The animations in the images at `paths`, or the first reason why they cannot be packed.
/// `unnamed` is the name for bare numbers that are in no folder.
pub async fn survey(
    paths: &[String],
    cutting: &Cutting,
    unnamed: &str,
    host: &mut impl Host,
) -> Result<Survey, Error> {
    list(paths, cutting, unnamed, host).await?.validated()
}

/// The same, but an animation that cannot be packed is listed with its problem.
pub async fn list(
    paths: &[String],
    cutting: &Cutting,
    unnamed: &str,
    host: &mut impl Host,
) -> Result<Survey, Error> {
    let paths = Vec::from_iter(BTreeSet::from_iter(paths.iter().map(String::as_str)));
    if paths.len() > FRAMES {
        return Err(too_many(paths.len(), "images", FRAMES));
    }
    let labels = Labels::new(&paths);
    let (mut found, mut notes, mut stills) = (Vec::new(), Vec::new(), HashMap::new());
    for (index, &path) in paths.iter().enumerate() {
        host.progress(index as f64 / paths.len() as f64).await?;
        let file = host.image(path).await.map_err(|reason| format!("cannot be read: {reason}"));
        match file.and_then(|file| look(path, &file, cutting, &mut notes)) {
            Ok(Content::Still(size)) => drop(stills.insert(index, Ok(size))),
            Ok(Content::Whole(sequences)) => {
                found.extend(sequences.into_iter().map(|it| (index, it)))
            }
            Err(fault) => drop(stills.insert(index, Err(format!("{} {fault}", labels.of(path))))),
        }
    }
    let in_order =
        paths.iter().copied().enumerate().filter(|(index, _)| stills.contains_key(index));
    for run in sorting::runs(in_order) {
        let files = Vec::from_iter(run.files.iter().map(|&(_, index)| paths[index].to_owned()));
        let sizes: Result<_, _> =
            run.files.iter().map(|(_, index)| stills[index].clone()).collect();
        let mut sequence = of_stills(files, sizes, cutting.anchor, &labels);
        if let Some(pair) = run.files.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            let [one, other] = [0, 1].map(|at| labels.of(paths[pair[at].1]));
            let number = pair[0].0;
            sequence.problem = Some(format!(
                "{one} and {other} are both frame {number} of one animation; rename or remove one"
            ));
        } else if let Some([from, to]) = run.gap() {
            let first = labels.of(&sequence.files[0]);
            notes.push(format!(
                "The frames that start with {first} jump from number {from} to {to}. They are packed without a gap."
            ));
        }
        found.push((run.files[0].1, Sequence { name: run.name, ..sequence }));
    }
    found.sort_by_key(|&(index, _)| index);
    let own =
        Vec::from_iter(found.iter().map(|(index, it)| (&*it.name, path::folder(paths[*index]))));
    let names = sorting::names(&own, unnamed);
    let finish = |((_, mut sequence), name): ((usize, Sequence), String)| {
        sequence.frames = sequence.repeats.iter().sum();
        if sequence.frames > MOST_FRAMES {
            let (file, count) = (labels.of(&sequence.files[0]), sequence.frames);
            sequence.problem = Some(format!(
                "{file} starts an animation of {count} frames, and the limit is {MOST_FRAMES}"
            ));
        }
        Sequence { name, ..sequence }
    };
    Ok(Survey { sequences: found.into_iter().zip(names).map(finish).collect(), notes })
}

impl Sequence {
    /// The path of the file that holds its first frame.
    pub fn first_file(&self) -> &str {
        &self.files[0]
    }
}

impl Survey {
    /// Gives the first animations these names, and leaves out those whose new name is empty.
    pub(super) fn renamed(mut self, names: &[String]) -> Self {
        self.sequences.iter_mut().zip(names).for_each(|(it, name)| it.name = name.trim().into());
        self.sequences.retain(|it| !it.name.is_empty());
        self
    }

    pub(super) fn validated(self) -> Result<Self, Error> {
        let Self { sequences, .. } = &self;
        if let Some(problem) = sequences.iter().find_map(|it| it.problem.clone()) {
            return Err(Error::Refused(problem));
        }
        let frames = sequences.iter().map(|it| it.frames).sum();
        match sequences.len() {
            0 => return Err(Error::Refused("there are no images to pack".into())),
            count if count > ANIMATIONS => return Err(too_many(count, "animations", ANIMATIONS)),
            _ if frames > FRAMES => return Err(too_many(frames, "frames", FRAMES)),
            _ => {}
        }
        let mut firsts = HashMap::new();
        for Sequence { name, files, .. } in sequences {
            if let Some(first) = firsts.insert(name, &files[0]) {
                let labels = Labels::new(&[first, &files[0]]);
                let (one, other, name) =
                    (labels.of(first), labels.of(&files[0]), words::some(&[name]));
                return Err(Error::Refused(format!(
                    "{one} and {other} would both be the animation {name}; rename one or leave it out"
                )));
            }
        }
        Ok(self)
    }
}

fn too_many(count: usize, what: &str, most: usize) -> Error {
    Error::Refused(format!("there are {count} {what}, and the limit is {most}"))
}

/// Names files in messages, from the folder that holds them all.
pub struct Labels(usize);

impl Labels {
    pub fn new(paths: &[&str]) -> Self {
        let holds_all = |folder: &&str| paths.iter().all(|it| path::is_within(it, folder));
        let top = paths.first().and_then(|first| path::folders_above(first).find(holds_all));
        // That folder's own name tells `walk/1.png` from any other `1.png`.
        Self(top.map_or(0, |top| top.len() - path::name(top).len()))
    }

    pub fn of<'a>(&self, path: &'a str) -> &'a str {
        &path[self.0..]
    }
}

enum Content {
    /// One frame, of this size.
    Still(Area),
    Whole(Vec<Sequence>),
}

/// What one file holds. A fault is worded to follow the file's name.
fn look(
    path: &str,
    file: &[u8],
    cutting: &Cutting,
    notes: &mut Vec<String>,
) -> Result<Content, String> {
    let size = imagesize::blob_size(file).map(|it| [it.width, it.height].map(|side| side as i64));
    let size = size.map(|[w, h]| Area::sized(w, h)).ok().filter(|it| !it.is_empty());
    let size = size.ok_or("is not a PNG, JPEG, GIF, WebP or BMP image, or is damaged")?;
    if size.w.max(size.h) > IMAGE_SIDE.into() {
        return Err(format!(
            "is {}, and the limit is {IMAGE_SIDE} pixels a side",
            words::size(size)
        ));
    }
    let stem = path::stem(path);
    let whole = |name: &str, layout| Sequence {
        name: name.into(),
        files: vec![path.into()],
        layout,
        ..Sequence::default()
    };
    let delays = animated::delays(file);
    if !delays.is_empty() {
        let (fps, repeats) = rate::even(&delays);
        let timed = Sequence {
            size: [size.w, size.h],
            fps: Some(fps),
            repeats,
            ..whole(stem, FrameLayout::Animated)
        };
        return Ok(Content::Whole(vec![timed]));
    }
    let own = cutting.grids.iter().find(|(it, _)| it == path).map(|(_, grid)| grid);
    let hinted = cells::in_name(stem, size);
    let name = hinted.as_ref().map_or(stem, |(name, _)| name);
    let grid = match (own.or(cutting.grid.as_ref()), hinted) {
        (Some(written), _) if !written.trim().is_empty() => {
            options::grid(written).map_err(|reason| format!("cannot be cut: {reason}"))?
        }
        (None, Some((_, grid))) => {
            let ([w, h], file) = (grid.cell, path::name(path));
            notes.push(format!("{file} is cut into frames of {w}×{h}, as its name says."));
            grid
        }
        _ => return Ok(Content::Still(size)),
    };
    let image = decode::whole(file).map_err(|reason| format!("cannot be read: {reason}"))?;
    let rows = cells::rows(&image, &grid)?;
    let of_cells = |name: &str, areas: Vec<Area>| Sequence {
        size: grid.cell.map(i64::from),
        repeats: vec![1; areas.len()],
        areas,
        ..whole(name, FrameLayout::Cells)
    };
    Ok(Content::Whole(if cutting.rows && rows.len() > 1 {
        let drawn = (1..).zip(rows).filter(|(_, row)| !row.is_empty());
        drawn.map(|(number, row)| of_cells(&format!("{name} row {number}"), row)).collect()
    } else {
        vec![of_cells(name, rows.concat())]
    }))
}

fn of_stills(
    files: Vec<String>,
    sizes: Result<Vec<Area>, String>,
    anchor: Option<Anchor>,
    labels: &Labels,
) -> Sequence {
    let delays: Option<Vec<f64>> = files.iter().map(|path| Numbered::of(path)?.delay).collect();
    let (fps, repeats) = delays.map(|delays| rate::even(&delays)).unzip();
    let repeats = repeats.unwrap_or_else(|| vec![1; files.len()]);
    let mut sequence = Sequence { fps, repeats, files, ..Sequence::default() };
    let sizes = match sizes {
        Ok(sizes) => sizes,
        Err(problem) => return Sequence { problem: Some(problem), ..sequence },
    };
    let all = sizes.iter().copied().fold(Area::default(), Area::union);
    // The file to name is one whose size few others have.
    let mut counts = HashMap::<Area, usize>::new();
    sizes.iter().for_each(|&size| *counts.entry(size).or_default() += 1);
    let usual = (0..sizes.len()).rev().max_by_key(|&at| counts[&sizes[at]]).unwrap_or(0);
    if let Some(odd) = sizes.iter().position(|&size| size != sizes[usual]) {
        let [odd, usual] = [odd, usual]
            .map(|at| format!("{} is {}", labels.of(&sequence.files[at]), words::size(sizes[at])));
        let advice =
            "save an animation's frames at one size, or choose an anchor to line them up by";
        sequence.problem = anchor.is_none().then(|| format!("{odd}, but {usual}; {advice}"));
        sequence.layout = FrameLayout::Mixed;
    }
    let place = |size| anchor.unwrap_or(Anchor::TopLeft).place(size, all);
    Sequence { size: [all.w, all.h], areas: sizes.into_iter().map(place).collect(), ..sequence }
}
