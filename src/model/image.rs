//! An image file, known by its path and size. Its pixels stay with the host.

use std::cell::Cell;
use std::rc::Rc;

/// What is known of an image.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ImageState {
    /// It is thought to exist, but its header has not been read.
    Unmeasured,
    /// Width and height, in pixels.
    Measured([u32; 2]),
    /// Width and height, one of which is past the limit. It is never decoded.
    TooLarge([u32; 2]),
    /// The file is past the limit in bytes. It is never read.
    TooHeavy,
    /// There is no such file.
    Missing,
    /// The file is not an image.
    Unreadable,
}

/// A shared handle to one version of an image file. Two handles are equal if they share it.
#[derive(Clone, Debug)]
pub struct Image(Rc<Known>);

#[derive(Debug)]
struct Known {
    path: Rc<str>,
    state: Cell<ImageState>,
    unusual_format: Cell<Option<&'static str>>,
}

impl Image {
    pub(crate) fn new(path: Rc<str>, state: ImageState) -> Self {
        Self(Rc::new(Known { path, state: Cell::new(state), unusual_format: Cell::new(None) }))
    }

    /// Where it is, or for a missing image where it should be.
    pub fn path(&self) -> &Rc<str> {
        &self.0.path
    }

    /// What is known of it so far.
    pub fn state(&self) -> ImageState {
        self.0.state.get()
    }

    pub(crate) fn set_state(&self, state: ImageState) {
        self.0.state.set(state);
    }

    /// What its header shows it to be, such as `WebP`, if that is not PNG or JPEG.
    pub(crate) fn unusual_format(&self) -> Option<&'static str> {
        self.0.unusual_format.get()
    }

    pub(crate) fn set_unusual_format(&self, format: Option<&'static str>) {
        self.0.unusual_format.set(format);
    }

    /// Width and height, once measured.
    pub fn size(&self) -> Option<[f64; 2]> {
        match self.state() {
            ImageState::Measured(size) | ImageState::TooLarge(size) => Some(size.map(f64::from)),
            _ => None,
        }
    }

    /// Whether there is a file that may decode.
    pub fn is_drawable(&self) -> bool {
        matches!(self.state(), ImageState::Unmeasured | ImageState::Measured(_))
    }
}

impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
