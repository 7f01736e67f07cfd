//! Loose frames, strips and animated images, packed into Sparrow atlases.
//!
//! [`survey`] sorts image files into animations, [`load`] decodes those, and [`sheets`] packs
//! them. [`run`] does all three, and [`amend()`] edits an atlas that exists.

mod amend;
mod animated;
mod cells;
mod load;
mod options;
mod prefixes;
mod progress;
mod rate;
mod sheets;
mod sorting;
mod split;
mod survey;

pub use amend::{Amended, FrameEdit, amend};
pub use load::{Artwork, load};
pub use options::{Anchor, Cutting, PackOptions};
pub use progress::Share;
pub use sheets::{Packed, Placed, Sheet, SheetOptions, sheets};
pub use sorting::folder_name;
pub use survey::{FrameLayout, Sequence, Survey, list, survey};

use super::atlas::pictures::size_note;
use super::{Error, File, Host, words};
use serde::Serialize;
use tsify::Tsify;

/// Marks each atlas after the first, so that a later run can tell it from one of the user's own.
pub const LATER_SHEET: &str = "<!-- More frames of the atlas with the same name and no number. -->";

/// What was packed.
#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PackOutcome {
    /// In the order of the atlas.
    pub animations: Vec<PackedAnimation>,
    /// What was guessed, and what the game must be told.
    pub notes: Vec<String>,
}

/// How the game asks for one animation.
#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PackedAnimation {
    /// What it is called.
    pub name: String,
    /// The text for `addByPrefix` that takes exactly its frames.
    pub prefix: String,
    /// How many frames it has.
    pub frames: usize,
    /// The rate that keeps its timing, if its files had any.
    pub fps: Option<f64>,
    /// The name of the XML file that holds it.
    pub atlas: String,
}

/// Packs the images at `paths`, and gives the host each sheet and its XML as one group.
pub async fn run(
    paths: &[String],
    options: &PackOptions,
    host: &mut impl Host,
) -> Result<PackOutcome, Error> {
    let (wanted, name) = (options.sheets()?, options.name());
    let listed = list(paths, &options.cutting, name, &mut Share::new(host, 0.0..0.05)).await?;
    let Survey { sequences, mut notes } = listed.renamed(&options.names).validated()?;
    // Scaled as they are read, frames that are far too large need never be held.
    let mut reading = Share::new(host, 0.05..0.5);
    let art = load::scaled(&sequences, wanted.scale, wanted.smooth, &mut reading).await?;
    let stem = |index| if index == 0 { name.to_owned() } else { format!("{name}-{}", index + 1) };
    let image = |index, _| stem(index) + ".png";
    let unscaled = SheetOptions { scale: 1.0, ..wanted };
    let mut packing = Share::new(host, 0.5..1.0);
    let packed = sheets::of_scaled(art, &unscaled, wanted.scale, image, &mut packing).await?;

    let count = packed.sheets.len();
    notes.extend(packed.notes);
    if count > 1 {
        notes.push(format!(
            "The frames take {count} sheets, and each animation is whole on one. In Psych, list them all in \"image\", with commas between. In V-Slice, use \"multisparrow\" and give each animation its \"assetPath\". In Codename, put them in one folder as 1, 2 and so on."
        ));
    }
    let timed = sequences.iter().filter_map(|it| Some((&it.name, words::number(it.fps?, 2))));
    let rates =
        Vec::from_iter(timed.map(|(name, fps)| format!("{} at {fps} fps", words::some(&[name]))));
    if !rates.is_empty() {
        notes.push(format!("Sparrow files cannot store a rate. Play {}.", rates.join(", ")));
    }
    for (index, Sheet { png, xml, area }) in packed.sheets.into_iter().enumerate() {
        notes.extend(
            size_note(area).map(|note| note + " Choose a largest size of 4096 to split it."),
        );
        let image = File::still(image(index, count), "image/png", area).continued();
        host.write(File { group: name.into(), ..image }, png).await?;
        let end = format!("\t{LATER_SHEET}\n</TextureAtlas>");
        let xml = if index == 0 { xml } else { xml.replace("</TextureAtlas>", &end) };
        let text = File::text(stem(index) + ".xml", "application/xml");
        host.write(File { group: name.into(), last: index + 1 == count, ..text }, xml.into())
            .await?;
    }
    let describe = |(sequence, placed): (Sequence, Placed)| PackedAnimation {
        name: sequence.name,
        prefix: placed.prefix,
        frames: sequence.frames,
        fps: sequence.fps,
        atlas: stem(placed.sheets[0]) + ".xml",
    };
    let animations = sequences.into_iter().zip(packed.animations).map(describe).collect();
    Ok(PackOutcome { animations, notes })
}
