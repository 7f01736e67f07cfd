//! One step's part of a longer job's progress.

use crate::export::{Error, File, Host};
use std::ops::Range;

/// A host whose progress, from 0 to 1, is only part of another's.
pub struct Share<'a, H> {
    host: &'a mut H,
    part: Range<f64>,
}

impl<'a, H: Host> Share<'a, H> {
    /// Progress runs from the start of `part` to its end.
    pub fn new(host: &'a mut H, part: Range<f64>) -> Self {
        Self { host, part }
    }
}

impl<H: Host> Host for Share<'_, H> {
    async fn image(&mut self, path: &str) -> Result<Vec<u8>, String> {
        self.host.image(path).await
    }

    async fn progress(&mut self, share: f64) -> Result<(), Error> {
        self.host.progress(self.part.start + share * (self.part.end - self.part.start)).await
    }

    async fn write(&mut self, file: File, bytes: Vec<u8>) -> Result<(), Error> {
        self.host.write(file, bytes).await
    }
}
