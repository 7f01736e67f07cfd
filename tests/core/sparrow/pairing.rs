//! Telling an atlas from other files, and finding its sheet.

use super::{named, open};
use crate::host::{self, Opened};
use spritescope::{Access, Coverage, Facing, Files, Options};

fn with_image_path(written: &str) -> String {
    named(&["a"]).replacen('>', &format!(" imagePath=\"{written}\">"), 1)
}

fn among(access: Access, written: &str, others: &[&str], image: Option<&str>) -> Opened {
    let (xml, png) = (with_image_path(written), host::png(8, 8));
    let mut files = vec![("mod/a.xml", xml.as_bytes())];
    files.extend(others.iter().map(|&path| (path, &png[..])));
    host::in_memory(access, &files, &Options { image: image.map(Into::into), ..Options::default() })
}

#[test]
fn the_sheet_is_the_namesake_then_image_path_then_the_only_image() {
    for (written, others, sheet, problem) in [
        ("b.png", &["mod/a.png", "mod/b.png"][..], "mod/a.png", Some("atlas/old-image-name")),
        ("b.png", &["mod/a.webp", "mod/b.png"], "mod/a.webp", Some("atlas/old-image-name")),
        ("b.png", &["mod/A.PNG", "mod/b.png"], "mod/A.PNG", Some("image/case")),
        ("b.png", &["a.png", "mod/b.png"], "a.png", Some("atlas/old-image-name")),
        ("b.png", &["mod/b.png", "mod/c.png"], "mod/b.png", Some("atlas/sheet-name")),
        ("art\\b.png", &["mod/art/b.png", "mod/c.png"], "mod/art/b.png", Some("atlas/sheet-name")),
        ("C:\\me\\b.png", &["mod/b.png", "mod/c.png"], "mod/b.png", Some("atlas/sheet-name")),
        ("b.png", &["mod/c.png", "mod/x/d.png"], "mod/c.png", Some("atlas/sheet-name")),
        ("b.png", &["c.png"], "c.png", Some("atlas/sheet-name")),
        ("b.png", &["mod/c.png", "mod/c.xml"], "mod/a.png", Some("image/missing")),
        ("b.png", &["mod/c.png", "mod/d.png"], "mod/a.png", Some("image/missing")),
    ] {
        let opened = among(Access::Given, written, others, None);
        assert_eq!(opened.animation("a")["frames"][0]["quads"][0]["image"], sheet, "{others:?}");
        assert_eq!(opened.problems().first().map(|found| found.0), problem, "{others:?}");
        assert_eq!(opened.sprite.images.len(), 1);
    }
}

#[test]
fn a_chosen_image_wins() {
    let opened = among(Access::Given, "a.png", &["mod/a.png", "z.png"], Some("z.png"));
    assert_eq!((&**opened.sprite.images[0].path(), opened.problems()), ("z.png", vec![]));
}

#[test]
fn on_the_web_one_image_is_asked_for_at_a_time() {
    let (mut files, xml) = (Files::new(Access::Web), with_image_path("https://elsewhere/b.png"));
    files.set_text("mod/a.xml", xml.clone(), xml.into_bytes());
    for expected in [&["mod/a.png"][..], &["mod/b.png"], &[]] {
        let sprite = spritescope::read(&mut files, "mod/a.xml", &Options::default());
        let needs = sprite.needs(Coverage::Everything(Facing::SOUTH));
        assert_eq!(needs.iter().map(|need| &*need.path).collect::<Vec<_>>(), expected);
        needs.iter().for_each(|need| files.set_missing(&need.path));
    }
}

#[test]
fn other_xml_is_not_taken_for_an_atlas_even_beside_an_image() {
    for xml in [
        r#"<!DOCTYPE codename-engine-character><character><anim name="idle"/></character>"#,
        r#"<stage zoom="1"><sprite name="bg" x="0" y="0"/></stage>"#,
        r#"<TextureAtlas imagePath="a.png"><sprite n="a" x="0" y="0" w="1" h="1"/></TextureAtlas>"#,
        "<notes><!-- <SubTexture/> --></notes>",
    ] {
        assert_ne!(open(xml).sprite.format, "sparrow", "{xml}");
    }
    assert_eq!(host::dropped(&[("a.xml", b"")]).sprite.format, "unknown");
    let prose = b"Each frame is a <SubTexture> tag.";
    assert_eq!(host::dropped(&[("readme.txt", prose)]).sprite.format, "unknown");
    assert_eq!(host::dropped(&[("a.txt", named(&["a"]).as_bytes())]).sprite.format, "sparrow");
}
