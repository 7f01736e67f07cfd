//! One side's image files, known by their bytes. None is decoded unless it looks cut short.

use super::Problem;
use super::fingerprint::{Piece, hash, step};
use crate::export::{Host, decode_pieces};
use crate::files::path;
use crate::model::{Image, ImageState, Matrix, Quad};
use crate::render::raster::Area;
use std::collections::HashMap;
use std::rc::Rc;

/// The last chunk of every PNG that is whole.
const PNG_END: &[u8] = b"IEND\xAE\x42\x60\x82";

/// What the bytes of an image tell.
#[derive(Clone, Debug)]
pub struct ImageFile {
    /// Sums them up.
    pub digest: u64,
    /// Its width and height, or why it is no image.
    pub size: Result<[u32; 2], String>,
}

/// Each image that has been read, or why it could not be.
#[derive(Default)]
pub struct ImageFiles(HashMap<Rc<str>, Result<ImageFile, String>>);

pub fn unreadable(file: &str, reason: &str) -> Problem {
    Problem::new(file, format!("the image cannot be read: {reason}"))
}

impl ImageFiles {
    /// Reads a file, unless that was done before.
    pub async fn read(&mut self, file: &str, host: &mut impl Host) -> Result<ImageFile, Problem> {
        if !self.0.contains_key(file) {
            let describe = |bytes: Vec<u8>| ImageFile { digest: hash(&bytes), size: size(&bytes) };
            self.0.insert(file.into(), host.image(file).await.map(describe));
        }
        self.0[file].clone().map_err(|reason| unreadable(file, &reason))
    }

    /// Reads an image that a sprite draws. One that is missing is no problem yet.
    pub async fn admit(&mut self, image: &Image, host: &mut impl Host) -> Result<(), Problem> {
        match image.state() {
            ImageState::Missing => Ok(()),
            ImageState::TooHeavy => Err(unreadable(image.path(), "it is too large")),
            _ => {
                let size = self.read(image.path(), host).await?.size;
                size.map(drop).map_err(|reason| unreadable(image.path(), &reason))
            }
        }
    }

    /// Describes a quad by its rectangle and its file's bytes, or a missing file's name.
    pub fn identify(&self, quad: &Quad, matrix: Matrix) -> Piece {
        let file = match self.0.get(quad.image.path()) {
            Some(Ok(file)) => file.digest,
            _ => hash(path::name(quad.image.path())),
        };
        let digest = hash((file, quad.rect.to_array().map(step)));
        Piece { digest, size: [quad.rect.w, quad.rect.h], matrix }
    }
}

fn size(bytes: &[u8]) -> Result<[u32; 2], String> {
    let size = imagesize::blob_size(bytes).map_err(|_| "it is not an image, or is damaged")?;
    if bytes.starts_with(b"\x89PNG") && !bytes.ends_with(PNG_END) {
        decode_pieces(bytes, &[Area { x: 0, y: size.height as i64 - 1, w: 1, h: 1 }])?;
    }
    Ok([size.width, size.height].map(|side| side as u32))
}
