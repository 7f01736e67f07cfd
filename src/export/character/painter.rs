//! Draws frames of a draft into pictures of their own.

use crate::export::sources::Sources;
use crate::export::{Error, Host, limits, words};
use crate::model::{Frame, Image, ImageState, Matrix, Paint, Quad, Rect};
use crate::render::raster::{self, Area, Pixmap};
use crate::render::{Command, Palette, Pen, draw_frame};
use std::collections::{HashMap, VecDeque};
use std::rc::Rc;

/// How many of the latest pictures are looked through for a repeat.
const RECENT: usize = 500;

/// Pictures that are decoded already, by the paths of the images that stand for them.
pub type Held = HashMap<Rc<str>, Rc<Pixmap>>;

/// Some frames, each with the matrix that takes its box to the pixels.
pub type Run<'a> = Box<dyn Iterator<Item = (Frame, Matrix)> + 'a>;

/// Draws `count` runs of frames. Each picture is trimmed, and repeats are shared.
pub async fn paint<'a>(
    count: usize,
    run: impl Fn(usize) -> Run<'a>,
    smooth: bool,
    held: &Held,
    host: &mut impl Host,
) -> Result<Vec<Vec<Rc<Pixmap>>>, Error> {
    let lists = |index| run(index).map(move |(frame, matrix)| (index, list(&frame, matrix)));
    let all = || (0..count).flat_map(lists);
    let mut sources = if held.is_empty() { Sources::of_lists(all()) } else { Sources::default() };
    let (total, baked) = ((0..count).flat_map(&run).count(), raster::Baked::default());
    let mut recent = VecDeque::<(Vec<Command>, Rc<Pixmap>)>::new();
    let (mut pictures, mut bytes) = (vec![Vec::new(); count], 0.0);
    for (done, (index, list)) in all().enumerate() {
        let known = recent.iter().find(|(own, _)| *own == list).map(|(_, picture)| picture);
        if let Some(picture) = known.or_else(|| unmoved(&list, held)) {
            pictures[index].push(picture.clone());
            continue;
        }
        host.progress(done as f64 / total as f64).await?;
        let area = raster::extent(&list);
        limits::validate(area, 2.0, sources.peak)?;
        sources.load(&list, host).await?;
        let mut canvas = Pixmap::new(area);
        let pixels = |quad: &Quad, palette: &Palette| match held.get(quad.image.path()) {
            Some(picture) => Some(&**picture),
            None => sources.pixels(quad, palette),
        };
        raster::draw(&mut canvas, &list, smooth, &pixels, &baked);
        let picture = Rc::new(canvas.cut(canvas.art()));
        bytes += picture.area.bytes();
        if bytes + sources.peak > limits::MEMORY / 2.0 {
            let bytes = words::bytes(bytes);
            return Err(Error::Refused(format!(
                "the frames come to more than {bytes}, which is too much to pack; choose a smaller scale, or leave some poses out"
            )));
        }
        pictures[index].push(picture.clone());
        recent.truncate(RECENT);
        recent.push_front((list, picture));
    }
    Ok(pictures)
}

/// Refuses a frame whose image cannot be drawn.
pub fn validate(frame: &Frame) -> Result<(), Error> {
    frame.quads().iter().filter(|quad| quad.rect.has_area()).try_for_each(|quad| {
        let fault = match quad.image.state() {
            ImageState::Measured(_) | ImageState::Unmeasured => return Ok(()),
            ImageState::Missing => "is missing",
            ImageState::Unreadable => "cannot be read",
            ImageState::TooLarge(_) | ImageState::TooHeavy => "is too large",
        };
        Err(Error::Refused(format!("the image {} {fault}", quad.image.path())))
    })
}

/// `area` of the plane on which `matrix` puts `part` of a picture.
pub fn resampled(picture: &Pixmap, part: Rect, matrix: Matrix, area: Area, smooth: bool) -> Pixmap {
    let image = Image::new(Rc::default(), ImageState::Unmeasured);
    let quad = Quad::new(image, part, Matrix::translate(part.x, part.y).then(matrix));
    let (mut canvas, list) =
        (Pixmap::new(area), [Command::Image { quad, palette: Palette::default() }]);
    raster::draw(&mut canvas, &list, smooth, &|_, _| Some(picture), &Default::default());
    canvas
}

fn list(frame: &Frame, matrix: Matrix) -> Vec<Command> {
    let mut list = Vec::new();
    let pen = &mut Pen { list: &mut list, width: 1.0 };
    draw_frame(frame, matrix, &Palette::default(), Paint::PLAIN, pen);
    list
}

/// The held picture that a list draws, if it leaves that just as it is.
fn unmoved<'a>(list: &[Command], held: &'a Held) -> Option<&'a Rc<Pixmap>> {
    let [Command::Image { quad, .. }] = list else { return None };
    held.get(quad.image.path())
        .filter(|_| quad.matrix == Matrix::translate(quad.rect.x, quad.rect.y))
}
