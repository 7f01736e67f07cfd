//! Packing. Pictures are written in letters, with `/` between rows, and read back from the files.

mod amending;
mod animated;
mod names;
mod sheets;

use super::{BLUE, CLEAR, Desk, GREEN, RED, Rgba, png};
use crate::host::{Opened, dropped, numbers};
use spritescope::Severity;
use spritescope::export::Error;
use spritescope::export::pack::{self, PackOptions, PackOutcome};
use std::io::Cursor;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

/// `r` is red at half strength, and `p` is that over blue.
const LETTERS: [(char, Rgba); 6] = [
    ('.', CLEAR),
    ('R', RED),
    ('G', GREEN),
    ('B', BLUE),
    ('r', [255, 0, 0, 128]),
    ('p', [128, 0, 127, 255]),
];

/// A picture's width and pixels.
fn pixels(art: &str) -> (usize, Vec<Rgba>) {
    let colour = |letter| LETTERS.iter().find(|it| it.0 == letter).map(|it| it.1);
    (art.find('/').unwrap_or(art.len()), art.chars().filter_map(colour).collect())
}

fn image(art: &str) -> Vec<u8> {
    let (width, pixels) = pixels(art);
    png(width, &pixels)
}

fn desk(files: &[(&str, &str)]) -> Desk {
    let given = files.iter().map(|(path, art)| (path.to_string(), image(art))).collect();
    Desk { given, ..Desk::default() }
}

fn at_once<T>(work: impl Future<Output = T>) -> T {
    match pin!(work).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(outcome) => outcome,
        Poll::Pending => unreachable!("nothing here waits"),
    }
}

impl Desk {
    fn pack(&mut self, options: PackOptions) -> Result<PackOutcome, Error> {
        let paths = Vec::from_iter(self.given.iter().map(|(path, _)| path.clone()));
        at_once(pack::run(&paths, &options, self))
    }

    /// Why packing is refused, which must be before anything is written.
    fn refusal(&mut self, options: PackOptions) -> String {
        let reason = self.pack(options).unwrap_err().to_string();
        assert!(self.written.is_empty());
        reason
    }

    /// Packs, and gives what the one atlas shows.
    fn packed(&mut self, options: PackOptions) -> Vec<String> {
        self.pack(options).unwrap();
        assert_eq!(self.written.len(), 2);
        self.sheet(0)
    }

    fn sheet(&self, index: usize) -> Vec<String> {
        let (image, atlas) = (&self.written[index * 2], &self.written[index * 2 + 1]);
        shown(&dropped(&[(&atlas.0.name, &atlas.1), (&image.0.name, &image.1)]), &image.1)
    }
}

/// Each frame of an atlas that has no error or warning, as its name and all that is in its box.
fn shown(atlas: &Opened, sheet: &[u8]) -> Vec<String> {
    let counts = [Severity::Error, Severity::Warning].map(|it| atlas.sprite.count(it));
    assert_eq!(counts, [0, 0], "{:?}", atlas.problems());
    let mut reader = png::Decoder::new(Cursor::new(sheet)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let stride = reader.next_frame(&mut bytes).unwrap().width as usize;
    let letter =
        |at: usize| LETTERS.iter().find(|it| it.1 == bytes[at * 4..][..4]).map_or('?', |it| it.0);
    let whole = |array| Vec::from_iter(numbers(array).into_iter().map(|it| it as usize));
    let json = atlas.json();
    let animations = json["animations"].as_array().unwrap();
    let frames = animations.iter().flat_map(|it| it["frames"].as_array().unwrap());
    frames
        .map(|frame| {
            let (size, quad) = (whole(&frame["box"]), &frame["quads"][0]);
            let (rect, matrix) = (whole(&quad["rect"]), whole(&quad["matrix"]));
            let mut rows = vec![vec!['.'; size[0]]; size[1]];
            for (v, u) in (0..rect[3]).flat_map(|v| (0..rect[2]).map(move |u| (v, u))) {
                rows[matrix[5] + v][matrix[4] + u] = letter((rect[1] + v) * stride + rect[0] + u);
            }
            let art = Vec::from_iter(rows.into_iter().map(String::from_iter)).join("/");
            format!("{} {art}", frame["name"].as_str().unwrap())
        })
        .collect()
}

fn usual() -> PackOptions {
    PackOptions::default()
}
