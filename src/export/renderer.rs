//! Draws the frames of an export, and keeps count of the work and of what went wrong.

use super::clip::Recording;
use super::sources::Sources;
use super::{Error, File, Host, Outcome, signature, words};
use crate::render::Command;
use crate::render::raster::{self, Area, Pixel, Pixmap};

pub struct FrameRenderer<'a, H> {
    host: &'a mut H,
    pub sources: Sources,
    pub outcome: Outcome,
    baked: raster::Baked,
    /// The group of the files being written.
    pub group: String,
    /// Frames drawn so far, and in all.
    done: usize,
    total: usize,
}

/// The animations that were left out, under each reason.
#[derive(Default)]
pub struct Failures<'a>(Vec<(String, Vec<&'a str>)>);

impl<'a, H: Host> FrameRenderer<'a, H> {
    /// A renderer that will draw about `total` frames.
    pub fn new(host: &'a mut H, sources: Sources, total: usize) -> Self {
        Self {
            host,
            sources,
            outcome: Outcome::default(),
            baked: Default::default(),
            group: String::new(),
            done: 0,
            total,
        }
    }

    /// Hands a finished file to the host.
    pub async fn write(&mut self, file: File, mut bytes: Vec<u8>) -> Result<(), Error> {
        signature::sign(&mut bytes, file.kind);
        self.host.write(File { group: self.group.clone(), ..file }, bytes).await
    }

    /// Draws one frame in place of what `canvas` held.
    pub async fn draw(
        &mut self,
        clip: &Recording<'_>,
        frame: usize,
        canvas: &mut Pixmap,
    ) -> Result<(), Error> {
        self.host.progress(self.done.min(self.total) as f64 / self.total.max(1) as f64).await?;
        self.done += 1;
        let list = clip.list(frame);
        self.sources.load(&list, self.host).await?;
        let pixels = |quad: &_, palette: &_| self.sources.pixels(quad, palette);
        raster::draw(canvas, &list, clip.view.smooth, &pixels, &self.baked);
        let lacking = |command: &Command| matches!(command, Command::Glyph { character, .. } if !raster::has_glyph(*character));
        if list.iter().any(lacking) {
            self.outcome.note("Characters that the font lacks are drawn as question marks.");
        }
        Ok(())
    }

    /// The bounds of all that can be seen of a clip that lies within `area`.
    pub async fn art(&mut self, clip: &Recording<'_>, area: Area) -> Result<Area, Error> {
        let (mut canvas, mut art) = (Pixmap::new(area), Area::default());
        for frame in clip.changes() {
            self.draw(clip, frame, &mut canvas).await?;
            art = art.union(canvas.art());
        }
        Ok(art)
    }
}

/// Puts a colour behind what is on the canvas.
pub fn back(canvas: &mut Pixmap, colour: Pixel) {
    if colour != 0 {
        canvas.values.chunks_mut(canvas.area.w as usize).for_each(|row| back_row(row, colour));
    }
}

#[inline(never)]
fn back_row(row: &mut [Pixel], colour: Pixel) {
    row.iter_mut().for_each(|pixel| *pixel = raster::over(*pixel, colour));
}

impl<'a> Failures<'a> {
    /// Takes note if one animation was refused, so that the rest can go on.
    pub fn spare<T>(
        &mut self,
        name: &'a str,
        result: Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        let Err(Error::Refused(reason)) = result else { return result.map(Some) };
        match self.0.iter_mut().rev().take(100).find(|(known, _)| *known == reason) {
            Some((_, names)) => names.push(name),
            None => self.0.push((reason, vec![name])),
        }
        Ok(None)
    }

    /// Whether all that is left draws nothing, as the blanks of an atlas without its sheet do.
    pub fn leave_nothing(&self, sources: &Sources) -> bool {
        !self.0.is_empty() && sources.peak == 0.0
    }

    pub fn messages(&self) -> Vec<String> {
        let message = |(reason, names): &(_, Vec<_>)| format!("{}: {reason}", words::some(names));
        self.0.iter().map(message).collect()
    }

    /// The error of an export that is left with nothing to write.
    pub fn refusal(&self) -> Error {
        Error::Refused(self.messages().into_iter().next().unwrap_or_default())
    }
}
