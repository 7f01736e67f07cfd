//! WeiNGINE sprites.

mod checks;
mod images;
mod playing;

use crate::host::{self, Opened};
use spritescope::{Access, Options};
use std::ops::RangeInclusive;

const EVERY_FACING: &str = "12346789";

/// A body with two actions, on frames 1 to 6.
const KNIGHT: &str = r#"<sprite>
<variant_3 name="knight" image="art/k_DIRECTION_FRAME.png" equipanim="men"
  action="Standing1 1 2" fps="5"
  action="Walking 3 6" fps="20"
  w="50" h="40" cx="20" cy="30"/>
</sprite>
"#;

/// The names of [`KNIGHT`]'s images.
fn names(facings: &str, numbers: RangeInclusive<u32>, digits: usize) -> Vec<String> {
    let name = |facing, number| format!("art/k_{facing}_{number:0digits$}.png");
    facings
        .chars()
        .flat_map(|facing| numbers.clone().map(move |number| name(facing, number)))
        .collect()
}

/// Reads the first of `texts`, beside 100×160 images.
fn open_with(access: Access, texts: &[(&str, &str)], images: &[String]) -> Opened {
    let png = host::png(100, 160);
    let texts = texts.iter().map(|(path, text)| (*path, text.as_bytes()));
    let files: Vec<_> = texts.chain(images.iter().map(|path| (&**path, &png[..]))).collect();
    host::in_memory(access, &files, &Options::default())
}

fn open_among(text: &str, images: &[String]) -> Opened {
    open_with(Access::Given, &[("knight.xml", text)], images)
}

fn open(text: &str) -> Opened {
    open_among(text, &names(EVERY_FACING, 1..=6, 4))
}

fn messages(opened: &Opened) -> Vec<&str> {
    opened.sprite.diagnostics.iter().map(|diagnostic| &*diagnostic.message).collect()
}
