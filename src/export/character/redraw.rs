//! Draws every pose again, on new Sparrow sheets.

use super::copy::name_every_sheet;
use super::definition::{Selection, Sheet};
use super::draft::{Draft, Pose};
use super::fit::{Proof, Stored};
use super::layout::{self, Output};
use super::painter::{self, Held, Run};
use super::{Options, Outcome, colour};
use crate::export::pack::{self, Artwork, Share, SheetOptions};
use crate::export::{Error, Host};
use crate::files::path;
use crate::model::stage::StageEngine;
use crate::model::{Matrix, Rect};
use crate::render::raster::{Area, Pixmap};
use std::collections::HashMap;
use std::rc::Rc;

/// The largest sheet that every phone can load.
const PHONE_SIDE: i64 = 4096;

pub async fn redraw(
    draft: &Draft,
    engine: StageEngine,
    options: &Options,
    held: &Held,
    outcome: &mut Outcome,
    host: &mut impl Host,
) -> Result<Stored, Error> {
    let scale = draft.scale / options.scale();
    let side = if draft.is_mirrored() { -scale } else { scale };
    let first = draft.poses[draft.idle()].frame(0);
    let piece = first.and_then(|(frame, to)| Some(frame.quads().first()?.matrix.then(to)));
    let grid = piece.map_or([0.0; 2], |it| it.apply([0.0; 2]));
    let views = Vec::from_iter(draft.poses.iter().map(|pose| View::new(pose, [side, scale], grid)));
    let run = |index: usize| -> Run {
        let view = views[index].to_sheet();
        Box::new(draft.poses[index].frames().map(move |(frame, to)| (frame, tidy(to.then(view)))))
    };
    let drawing = &mut Share::new(host, 0.0..0.5);
    let pictures = painter::paint(views.len(), run, draft.smooth, held, drawing).await?;
    let artwork = |(index, pictures): (usize, Vec<Rc<Pixmap>>)| {
        let pose = &draft.poses[index];
        let boxes =
            run(index).map(|(frame, to)| Area::covering(to.bounds(Rect::sized(frame.size))));
        let frame =
            boxes.chain(pictures.iter().map(|it| it.area)).fold(Area::default(), Area::union);
        let pictures = if pose.is_tinted { tinted(&pictures) } else { pictures };
        Artwork { name: pose.name.clone(), frame: frame.or_pixel(), pictures }
    };
    let mut artworks = Vec::from_iter(pictures.into_iter().enumerate().map(artwork));
    let boxes =
        views.iter().zip(&artworks).map(|(view, it)| view.to_stage().bounds(it.frame.to_rect()));
    let boxes = boxes.collect();
    // Psych and Codename measure a character by the first frame of its sheet.
    artworks.swap(0, draft.idle());

    let pictures = artworks.iter().flat_map(|artwork| &artwork.pictures);
    let largest = pictures.map(|it| it.area.w.max(it.area.h)).max().unwrap_or(0);
    let usual = (largest <= PHONE_SIDE).then_some(PHONE_SIDE);
    let max_size = options.max_size.map(|side| side as i64).or(usual);
    let sheet_options = SheetOptions { max_size, may_span: true, ..SheetOptions::default() };
    let name = |index, count| layout::sheet_name(engine, &draft.name, index, count);
    let image_name = |index, count| format!("{}.png", path::name(&name(index, count)));
    let packing = &mut Share::new(host, 0.5..1.0);
    let mut packed = pack::sheets(artworks, &sheet_options, image_name, packing).await?;
    packed.animations.swap(0, draft.idle());

    let count = packed.sheets.len();
    let firsts = packed.animations.iter().map(|it| it.sheets.first().copied().unwrap_or(0));
    let mut named = Vec::from_iter(firsts);
    if !name_every_sheet(&mut named, count) && engine == StageEngine::VSlice {
        let poses = named.len();
        return Err(Error::Refused(format!(
            "the frames need {count} sheets, but V-Slice loads only one more than there are poses, and there are {poses}; choose a larger size for the sheets, or a smaller scale"
        )));
    }
    if count > 1 && engine == StageEngine::Psych {
        outcome.note(format!("It has {count} sheets, which needs Psych 1.0 or later."));
    }
    let selection = |(placed, sheet): (pack::Placed, _)| {
        vec![Selection { prefix: placed.prefix, sheet, ..Selection::default() }]
    };
    let selections = packed.animations.into_iter().zip(named).map(selection).collect();
    let (mut files, mut sheets) = (Vec::new(), Vec::new());
    for (index, pack::Sheet { png, xml, area }) in packed.sheets.into_iter().enumerate() {
        let name = name(index, count);
        let place = layout::sheet(&name);
        files.push(Output::image(format!("{place}.png"), [area.w, area.h], png));
        files.push(Output::text(format!("{place}.xml"), xml));
        sheets.push(Sheet { name, is_animate: false });
    }
    Ok(Stored { files, sheets, scale, selections, proof: Proof::Boxes(boxes) })
}

/// How one pose's pixels lie on the stage.
struct View {
    /// Pixels on the stage for each of the sheet's. A mirrored character's x is negative.
    scale: [f64; 2],
    /// Where the sheet's zero is.
    zero: [f64; 2],
}

impl View {
    /// A whole picture keeps its box's corner on a pixel's, so that it is copied exactly. Poses
    /// of cut-outs share the `grid` of the idle's first piece, so that the frames which they have in common stay the same.
    fn new(pose: &Pose, scale: [f64; 2], grid: [f64; 2]) -> Self {
        let Rect { x, y, w, .. } = pose.first_box();
        let is_whole = pose.frames().all(|(frame, _)| frame.quads().len() <= 1);
        let corner = [if scale[0] < 0.0 { x + w } else { x }, y];
        Self { scale, zero: if is_whole { corner } else { grid } }
    }

    fn to_stage(&self) -> Matrix {
        Matrix([self.scale[0], 0.0, 0.0, self.scale[1], self.zero[0], self.zero[1]])
    }

    fn to_sheet(&self) -> Matrix {
        let back = Matrix::scale(1.0 / self.scale[0], 1.0 / self.scale[1]);
        Matrix::translate(-self.zero[0], -self.zero[1]).then(back)
    }
}

/// Without the errors of its arithmetic, by which a repeated frame would seem to differ.
fn tidy(matrix: Matrix) -> Matrix {
    Matrix(matrix.0.map(|number| crate::export::words::number(number, 9)))
}

fn tinted(pictures: &[Rc<Pixmap>]) -> Vec<Rc<Pixmap>> {
    let mut made = HashMap::new();
    let mut tint = |picture: &Rc<Pixmap>| {
        made.entry(Rc::as_ptr(picture)).or_insert_with(|| Rc::new(colour::missed(picture))).clone()
    };
    pictures.iter().map(&mut tint).collect()
}
