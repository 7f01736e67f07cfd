//! Which of a set of files are sprites to list.

use super::{NOT_A_SPRITE, UNKNOWN};
use crate::files::{Access, Files, path};
use crate::model::{Sprite, codes};
use std::rc::Rc;

/// Whether a search should list what was read, or pass it over as some other kind of file.
///
/// A file that could not be opened may be a sprite. One past the size limit is taken for other
/// data, unless it was dropped by itself or has an image of its name beside it. On disk, the
/// host has already judged it by its start.
pub fn is_listed(sprite: &Sprite, files: &Files) -> bool {
    #[cfg(feature = "editor")]
    if sprite.links.kind.is_some() || sprite.links.is_script {
        return sprite.stage.is_some();
    }
    let has = |code| sprite.diagnostics.iter().any(|diagnostic| diagnostic.code == code);
    let (file, folder) = (&sprite.path, path::folder(&sprite.path));
    let is_its_image =
        |other: &Rc<str>| path::is_image(other) && path::stem(other) == path::stem(file);
    if sprite.format != UNKNOWN || path::has_extension(file, "sprite") {
        true
    } else if has(codes::LIMIT_FILE_SIZE) {
        files.access() == Access::Disk
            || folder.is_empty()
            || files.in_folder(folder).iter().any(is_its_image)
    } else {
        !has(NOT_A_SPRITE)
    }
}

/// Whether the format with this id is that of a Funkin' character.
pub fn is_character(id: &str) -> bool {
    use super::character::{CODENAME, KADE, LEATHER, PSYCH, VSLICE};
    [PSYCH, VSLICE, CODENAME, KADE, LEATHER].iter().any(|format| format.id == id)
}

/// Whether the format with this id names the frames of a sheet.
pub fn is_atlas(id: &str) -> bool {
    use super::texturepacker::{ASEPRITE, JSON, XML};
    use super::{animate, libgdx, packer, sparrow};
    let atlases = [sparrow::FORMAT, packer::FORMAT, libgdx::FORMAT, animate::FORMAT];
    atlases.iter().chain(&[ASEPRITE, JSON, XML]).any(|format| format.id == id)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_oversized_file_is_listed_only_if_it_is_likely_to_be_a_sprite() {
        let mut files = Files::new(Access::Given);
        files.add("mod/bf.png");
        let listed = ["mod/chart.json", "mod/bf.xml", "alone.xml"].map(|file| {
            files.set_too_large(file, 1e9);
            is_listed(&crate::read(&mut files, file, &Default::default()), &files)
        });
        assert_eq!(listed, [false, true, true]);
    }
}
