//! Images and `.surface` files, and how their paths are followed.

use super::{codes, quad, sprite};
use crate::host::{self, numbers, png};
use spritescope::{Access, Coverage, Files, Options};

fn listing(path: &str) -> String {
    sprite(&format!("(action (images \"{path}\"))"))
}

#[test]
fn paths_start_beside_the_sprite() {
    for written in ["../art/é a.png", "/../art/./é a.png", r"..\\art\\é a.png"] {
        let opened = host::dropped(&[
            ("m/s/s.sprite", listing(written).as_bytes()),
            ("m/art/é a.png", &png(3, 4)),
        ]);
        assert_eq!(
            numbers(&quad(&opened.animation(""))["rect"]),
            [0.0, 0.0, 3.0, 4.0],
            "{written}"
        );
    }
}

#[test]
fn a_missing_image_keeps_its_quad_at_the_placeholders_size() {
    let opened = host::dropped(&[("s.sprite", listing("gone.png").as_bytes())]);
    assert_eq!(codes(&opened), ["image/missing"]);
    assert_eq!(quad(&opened.animation(""))["image"], "gone.png");
    assert_eq!(numbers(&opened.animation("")["hitbox"]), [0.0, 0.0, 128.0, 128.0]);
}

#[test]
fn a_retired_image_is_found_on_the_web_too() {
    let (text, image) = (listing("a.png"), png(3, 4));
    for access in [Access::Given, Access::Web] {
        let files = [("s.sprite", text.as_bytes()), ("a.deprecated.png", &image)];
        let opened = host::in_memory(access, &files, &Options::default());
        assert_eq!(quad(&opened.animation(""))["image"], "a.deprecated.png");
    }
}

#[test]
fn a_surface_file_gives_its_own_folder_rect_and_flip() {
    let text = sprite(
        r#"(action (name "a") (images "fx/g.surface")) (action (name "b") (mirror-action "a"))"#,
    );
    let surface = br#"(supertux-surface (flip #t #t)
        (diffuse-texture (file "g.png") (rect 2 4 12 24) (filter "nearest")))"#;
    let opened = host::dropped(&[
        ("s.sprite", text.as_bytes()),
        ("fx/g.surface", surface),
        ("fx/g.png", &png(32, 32)),
    ]);
    let (a, b) = (opened.animation("a"), opened.animation("b"));
    assert_eq!((codes(&opened), opened.sprite.abilities.smooth), (vec![], Some(false)));
    assert_eq!(quad(&a)["image"], "fx/g.png");
    assert_eq!(numbers(&quad(&a)["rect"]), [2.0, 4.0, 10.0, 20.0]);
    assert_eq!(numbers(&quad(&a)["matrix"]), [-1.0, 0.0, 0.0, -1.0, 10.0, 20.0]);
    assert_eq!(numbers(&quad(&b)["matrix"]), [1.0, 0.0, 0.0, -1.0, 0.0, 20.0]);
}

#[test]
fn an_error_in_a_surface_file_is_placed_in_that_file() {
    let surface = b"(supertux-surface\n(diffuse-texture (file g.png)))";
    let opened = host::dropped(&[
        ("s.sprite", listing("g.surface").as_bytes()),
        ("g.surface", surface),
        ("g.png", &png(1, 1)),
    ]);
    assert_eq!(opened.problems(), [("supertux/wrong-type", 2)]);
    assert_eq!(&*opened.sprite.diagnostics[0].path, "g.surface");
}

#[test]
fn nothing_is_said_of_sizes_that_are_not_known() {
    let text = sprite(
        r#"(action (name "a") (hitbox 200 200) (images "a.png" "b.png"))
        (action (name "b") (hitbox 0 0 10 1) (regions (region "c.png" 500 500 20 20)))
        (action (name "c") (mirror-action "b"))
        (action (name "d") (hitbox 200 200 56 56) (clone-action "a"))"#,
    );
    let mut files = Files::new(Access::Web);
    files.set_text("s.sprite", text.clone(), text.into());
    files.set_header("a.png", &png(256, 256));
    let read = spritescope::read(&mut files, "s.sprite", &Options::default());
    assert!(read.diagnostics.is_empty(), "{:?}", read.diagnostics);
    let needs = read.needs(Coverage::Animation(2, Default::default()));
    assert_eq!(needs.iter().map(|need| &*need.path).collect::<Vec<_>>(), ["c.png"]);
}
