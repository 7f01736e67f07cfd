//! What changed between two versions of some sprites, judged by what is drawn.
//!
//! Frames are first compared by the bytes of the images that they are cut from. Only where that
//! leaves a doubt are the images decoded, and only where their pieces differ too are frames drawn.

mod alignment;
mod art;
mod changes;
mod fingerprint;
mod frames;
mod images;
mod judge;
mod listing;
mod pairing;
mod parts;
mod picture;
mod properties;
mod sprites;
mod trees;
mod version;
mod words;

pub use changes::{Change, ChangeKind, Differences, Problem};
pub use listing::Listing;
pub use version::Version;

use crate::export::{Error, Host, Names};
use serde::Deserialize;
use std::collections::HashMap;
use std::hash::Hash;
use tsify::Tsify;

/// One for the old version, and one for the new.
type Both<T> = [T; 2];

/// The files of one version. Pictures and progress go to the new one's.
#[allow(async_fn_in_trait, reason = "the core runs on one thread")]
pub trait Side: Host {
    /// Reads a file, with the images of every facing measured. It may answer [`Error::Stopped`].
    async fn open(&mut self, path: &str) -> Result<Version, Error>;
}

/// How to compare.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
#[tsify(rename = "DiffSettings")]
pub struct Options {
    /// Whether to write a picture of each change.
    pub pictures: bool,
    /// What messages call the first frame: 0 as `export` does, or 1 as the page does.
    pub first_frame: usize,
    /// Whether two named images are read by their sides, as a grid or a numbered run.
    pub images_as_sprites: bool,
}

/// One run, over any number of sprites.
struct Comparison<'a, S> {
    sides: &'a mut Both<S>,
    options: &'a Options,
    images: Both<images::ImageFiles>,
    picture_names: Names,
    found: Differences,
    /// How much is done, from 0 to 1.
    share: f64,
}

/// Compares the sprites of two listings. What cannot be read is among the result's problems.
pub async fn run(
    listings: Both<Listing>,
    sides: &mut Both<impl Side>,
    options: &Options,
) -> Result<Differences, Error> {
    let (images, picture_names, found) = Default::default();
    let mut comparison = Comparison { sides, options, images, picture_names, found, share: 0.0 };
    comparison.listings(listings).await?;
    Ok(comparison.found.finished())
}

/// The values under each key, in the order in which the keys first come.
pub(crate) fn grouped<K: Clone + Eq + Hash, V>(
    entries: impl Iterator<Item = (K, V)>,
) -> Vec<(K, Vec<V>)> {
    let (mut groups, mut places) = (Vec::<(K, Vec<V>)>::new(), HashMap::new());
    for (key, value) in entries {
        let at = *places.entry(key.clone()).or_insert(groups.len());
        if at == groups.len() {
            groups.push((key, Vec::new()));
        }
        groups[at].1.push(value);
    }
    groups
}
