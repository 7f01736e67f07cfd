//! Sprites written out as images and sheets, from the same draw lists as the canvas.
//!
//! Frames are drawn and encoded one at a time. A [`Host`] supplies image files and takes the
//! finished ones.

#[cfg(feature = "full")]
mod align;
mod atlas;
#[cfg(feature = "full")]
pub mod character;
mod clip;
mod contact;
mod convert;
mod dance;
mod decode;
mod encode;
mod facings;
mod fit;
mod host;
mod limits;
mod losses;
#[cfg(feature = "full")]
pub mod make;
mod names;
mod options;
#[cfg(feature = "full")]
pub mod pack;
mod pictures;
#[cfg(feature = "full")]
mod poster;
mod renderer;
#[cfg(feature = "full")]
mod shrink;
mod signature;
mod sources;
mod stage;
#[cfg(feature = "full")]
mod text_art;
mod timeline;
mod words;

#[cfg(feature = "full")]
pub use align::{AlignedPose, Aligner, Alignment, SkippedPose};
pub use fit::Reduction;
pub use host::{Error, File, Host, Outcome, TextureMemory};
pub use names::Names;
pub use options::{Choice, Format, Options};
pub use pictures::Estimate;
#[cfg(feature = "full")]
pub use poster::{PosterLimits, poster};
#[cfg(feature = "full")]
pub use shrink::{Shrinker, Shrunk};
pub use signature::is_signed;
#[cfg(feature = "full")]
pub use text_art::{TextArtOptions, text_art};

#[cfg(feature = "full")]
pub(crate) use {
    decode::pieces as decode_pieces,
    encode::png as encode_png,
    names::{of_sprite as sprite_name, safe as safe_name},
    signature::sign,
    sources::Sources,
};

use crate::scene::Scene;

/// Exports the animations of a scene's lead, with the rest of the scene as it is when each frame
/// starts. `names` keeps the files of one batch apart.
pub async fn run(
    scene: Scene,
    options: &Options,
    names: &mut Names,
    host: &mut impl Host,
) -> Result<Outcome, Error> {
    if options.all_facings && scene.sprite().abilities.facings {
        return facings::run(scene, options, names, host).await;
    }
    #[cfg(feature = "full")]
    if options.converts()
        && let Some((scene, note)) = make::without_empty_cells(&scene, options, host).await
    {
        let mut outcome = write(&options.apply(scene)?, options, names, host).await?;
        outcome.note(note);
        return Ok(outcome);
    }
    write(&options.apply(dance::joined(scene, options))?, options, names, host).await
}

async fn write(
    scene: &Scene,
    options: &Options,
    names: &mut Names,
    host: &mut impl Host,
) -> Result<Outcome, Error> {
    match options.format {
        Format::Sparrow => convert::sparrow(scene, options, names, host).await,
        Format::Supertux => convert::supertux(scene, options, names, host).await,
        _ => fit::write(scene, options, names, host).await,
    }
}

/// What [`run`] would write as pictures, or why it would refuse. No image is decoded.
pub fn estimate(scene: Scene, options: &Options) -> Result<Estimate, Error> {
    if options.all_facings && scene.sprite().abilities.facings {
        return facings::estimate(scene, options);
    }
    fit::estimate(&options.apply(dance::joined(scene, options))?, options)
}
