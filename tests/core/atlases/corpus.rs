use super::*;
use spritescope::Severity;

#[test]
fn every_real_atlas_lies_within_its_sheet() {
    let Some(folder) = host::corpus("sparrow/flixel-demos") else { return };
    for (name, format, count) in [
        ("test-rotation.json", "texturepacker", 4),
        ("test-trim.json", "texturepacker", 4),
        ("test-trim-rotation.json", "texturepacker", 4),
        ("aseprite/player.json", "aseprite", 24),
        ("libgdx/libgdx-packed.atlas", "libgdx", 5),
        ("libgdx/test-me.pack", "libgdx", 3),
    ] {
        let Opened { sprite, .. } = host::on_disk(&format!("{folder}/{name}"));
        let frames: usize = sprite.animations.iter().map(|it| it.count()).sum();
        assert_eq!((sprite.format, frames), (format, count), "{name}");
        assert_eq!(sprite.count(Severity::Error) + sprite.count(Severity::Warning), 0, "{name}");
    }
}

#[test]
fn both_exports_of_the_ninja_girl_draw_the_same() {
    let Some(folder) = host::corpus("sparrow/animate-atlas") else { return };
    let [short, long] = ["ninja-girl", "ninja-girl-unoptimised"]
        .map(|name| host::on_disk(&format!("{folder}/{name}/Animation.json")));
    assert_eq!((short.problems(), long.problems()), (vec![], vec![]));
    for (label, count) in [("idle", 20), ("walk", 18), ("crouch", 34), ("attack", 27)] {
        let (short, long) = (frames(&short, label), frames(&long, label));
        assert_eq!((short.len(), long.len()), (count, count));
        for (a, b) in short.iter().zip(&long) {
            assert!(a.quads().len() > 10 && a.quads().len() == b.quads().len());
            for (a, b) in a.quads().iter().zip(b.quads()) {
                assert_eq!(a.rect, b.rect);
                assert!(a.matrix.0.iter().zip(b.matrix.0).all(|(a, b)| (a - b).abs() < 0.01));
            }
        }
    }
}
