//! Health icons: where each engine looks for one, and how it cuts the image into faces.

use super::follower::{Follower, Name, Rule};
use crate::files::{Layout, path};
use crate::model::{Diagnostic, ImageState, codes};
use crate::wording::quoted;

pub const RULE: Rule =
    Rule::warning(codes::MOD_MISSING_ICON, "the icon", "the game shows a grey face");
/// The side of one face, in pixels.
const SIDE: u32 = 150;
/// The same for V-Slice's pixel art.
const PIXEL_SIDE: u32 = 32;

/// Where the icon with this name may be, the usual place first.
pub fn paths(layout: Layout, name: &str) -> Vec<String> {
    let (bare, marked) =
        (format!("images/icons/{name}.png"), format!("images/icons/icon-{name}.png"));
    match layout {
        Layout::Psych => vec![bare, marked],
        Layout::VSlice => vec![marked],
        _ => vec![bare, format!("images/icons/{name}/icon.png")],
    }
}

pub fn follow(follower: &mut Follower, name: &Name, is_pixel: bool) {
    let paths = paths(follower.layout, &name.text);
    // The game's grey face is what a missing icon gets too, so there is nothing to verify.
    if name.text == "face" && follower.locate(&paths).file().is_none() {
        return;
    }
    let place = follower.follow(name, &paths, RULE);
    let Some(file) = place.file().filter(|it| !follower.reader.files().is_game_file(it)) else {
        return;
    };
    if follower.layout != Layout::Psych {
        let atlas = paths[paths.len() - 1].replace(".png", ".xml");
        let atlas = follower.locate(&[atlas]);
        if atlas.file().is_some() {
            return follower.link(&atlas, None);
        }
    }
    let image = follower.reader.seek(file).image;
    follower.reader.measure(&image);
    follower.reader.links().depends.push(file.clone());
    let (span, shown) = (name.span.clone(), quoted(path::name(file)));
    let problem = match image.state() {
        _ if let Some(format) = image.unusual_format() => {
            let message =
                format!("{shown} is really a {format} file, so the game cannot load the icon");
            Diagnostic::error(codes::IMAGE_WRONG_FORMAT, span, message)
                .help("export it again as a PNG")
        }
        ImageState::Measured(size) => {
            let Some((effect, help)) = miscut(follower.layout, size, is_pixel) else { return };
            let message = format!("the icon {shown} is {}×{}, so {effect}", size[0], size[1]);
            Diagnostic::warning(codes::MOD_ICON_SHAPE, span, message).help(help)
        }
        ImageState::Unreadable => {
            let message =
                format!("{shown} cannot be read as an image, so the game has no icon to show");
            Diagnostic::error(codes::IMAGE_UNREADABLE, span, message)
                .help("export it again as a PNG")
        }
        _ => return,
    };
    follower.reader.report(problem.fold_by(&**file));
}

/// What the game makes of an icon of the wrong shape, and the help for it.
fn miscut(layout: Layout, [width, height]: [u32; 2], is_pixel: bool) -> Option<(String, String)> {
    let side = if is_pixel && layout == Layout::VSlice { PIXEL_SIDE } else { SIDE };
    let mut help =
        format!("put faces of {side}×{side} side by side, such as two in {}×{side}", 2 * side);
    // Psych and Codename take the nearest whole number of squares.
    let count = (2 * width + height) / (2 * height);
    let effect = if layout == Layout::VSlice {
        let spare = side / 10;
        if width >= side && width % side <= spare && (side..=side + spare).contains(&height) {
            return None;
        } else if is_pixel && height == SIDE {
            help = "set isPixel to false in healthIcon, which takes it from the character".into();
        }
        format!("the game, which cuts it into squares of {side}×{side}, shows the wrong parts")
    } else if count == 0 {
        "the game finds no face in it".into()
    } else if width / count != SIDE && (width / count).abs_diff(height) > height / 10 {
        let faces = crate::wording::counted(count as usize, "face");
        format!("the game takes it for {faces} of {}×{height}", width / count)
    } else if layout == Layout::Psych && !(SIDE / 2..=SIDE * 3 / 2).contains(&height) {
        format!("the game draws it too {}", if height > SIDE { "large" } else { "small" })
    } else {
        return None;
    };
    Some((effect, help))
}
