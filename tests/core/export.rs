//! Exports, read back with decoders and compared with values worked out by hand.

mod align;
mod colours;
mod effects;
mod facings;
mod fitting;
mod make;
mod pack;
mod raster;
mod refusals;
mod timing;
mod webp;

use crate::host::dropped;
use spritescope::export::{self, Error, File, Format, Host, Names, Options, Outcome};
use spritescope::{Figure, Instance, Pace, Scene};
use std::io::Cursor;
use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

type Rgba = [u8; 4];

const CLEAR: Rgba = [0; 4];
const RED: Rgba = [255, 0, 0, 255];
const GREEN: Rgba = [0, 255, 0, 255];
const BLUE: Rgba = [0, 0, 255, 255];

/// Holds the files going in and coming out.
#[derive(Default)]
struct Desk {
    given: Vec<(String, Vec<u8>)>,
    written: Vec<(File, Vec<u8>)>,
    reads: usize,
    shares: Vec<f64>,
    /// How many reports of progress it hears before it calls the export off.
    patience: Option<usize>,
}

impl Host for Desk {
    async fn image(&mut self, path: &str) -> Result<Vec<u8>, String> {
        self.reads += 1;
        let found = self.given.iter().find(|(own, _)| own == path);
        found.map(|(_, bytes)| bytes.clone()).ok_or("gone".into())
    }

    async fn progress(&mut self, share: f64) -> Result<(), Error> {
        self.shares.push(share);
        if self.patience == Some(self.shares.len()) { Err(Error::Stopped) } else { Ok(()) }
    }

    async fn write(&mut self, file: File, bytes: Vec<u8>) -> Result<(), Error> {
        self.written.push((file, bytes));
        Ok(())
    }
}

impl Desk {
    fn of(files: &[(&str, &[u8])]) -> Self {
        let given = files.iter().map(|(path, bytes)| (path.to_string(), bytes.to_vec())).collect();
        Self { given, ..Self::default() }
    }

    /// A SuperTux action with the given fields, whose frames are these rows of pixels.
    fn action(fields: &str, frames: &[Vec<Rgba>]) -> Self {
        let names = Vec::from_iter((0..frames.len()).map(|index| format!("{index}.png")));
        let text = format!(
            "(supertux-sprite (action (name \"a\") {fields} (images \"{}\")))",
            names.join("\" \"")
        );
        let mut desk = Self::of(&[("a.sprite", text.as_bytes())]);
        desk.given.extend(names.into_iter().zip(frames.iter().map(|row| png(row.len(), row))));
        desk
    }

    /// Exports the first file.
    fn run(&mut self, options: Options) -> Result<Outcome, Error> {
        let files = Vec::from_iter(self.given.iter().map(|(path, bytes)| (&**path, &**bytes)));
        let figure = Figure::of(Rc::new(dropped(&files).sprite));
        self.record(Scene::new(Instance::new(figure, Pace::default())), options)
    }

    fn record(&mut self, scene: Scene, options: Options) -> Result<Outcome, Error> {
        let mut names = Names::default();
        let work = pin!(export::run(scene, &options, &mut names, self));
        match work.poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(outcome) => outcome,
            Poll::Pending => unreachable!("nothing here waits"),
        }
    }

    /// The one file that an export writes.
    fn file(&mut self, options: Options) -> Vec<u8> {
        self.run(options).unwrap();
        assert_eq!(self.written.len(), 1);
        self.written.remove(0).1
    }

    /// The width and the pixels of the first frame.
    fn still(&mut self, options: Options) -> (usize, Vec<Rgba>) {
        let file = self.file(Options { format: Format::Png, ..options });
        let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut bytes).unwrap().width;
        (width as usize, bytes.as_chunks().0.to_vec())
    }
}

fn png(width: usize, pixels: &[Rgba]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, (pixels.len() / width) as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(pixels.as_flattened()).unwrap();
    file
}

/// A GIF's frames as they are stored, in RGBA, and its count of repeats.
fn gif_frames(file: &[u8]) -> (Vec<gif::Frame<'static>>, gif::Repeat) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(file).unwrap();
    let repeat = decoder.repeat();
    (decoder.into_iter().map(Result::unwrap).collect(), repeat)
}
