//! Each diagnostic, its line and its fix.

use super::{EVERY_FACING, KNIGHT, messages, names, open, open_with};
use crate::host;
use spritescope::Access;

#[test]
fn each_fault_is_one_diagnostic_on_its_line() {
    let cases = [
        ("3 6", "3", "bad-action", 4),
        ("3 6", "3 -6", "bad-action", 4),
        ("fps=\"20\"", "fps=\"0\"", "bad-value", 4),
        ("w=\"50\"", "w=\"NaN\"", "bad-value", 5),
        ("name=", "mirror='left' name=", "bad-value", 2),
        ("name=", "digits='99999999' name=", "bad-value", 2),
        ("Walking", "standing1", "duplicate-action", 4),
        ("w=", "w='9' w=", "duplicate-field", 5),
        (" cx=\"20\"", "", "no-centre", 2),
        ("fps=\"5\"", "/><variant_3", "no-fps", 3),
        ("FRAME", "0001", "no-frame-keyword", 2),
        (" image=\"art/k_DIRECTION_FRAME.png\"", "", "no-image", 2),
        ("<sprite>", "", "no-root", 2),
        ("Standing1", "Standing2", "no-standing", 3),
        ("/>", ">", "unclosed", 2),
        ("/>", "", "syntax", 2),
        ("Walking", "Walkng", "unknown-action", 4),
        ("equipanim", "equipanm", "unknown-field", 2),
        ("name=", "recoloration='metal' name=", "unknown-scheme", 2),
        ("variant_3", "variant_1", "unpublished-variant", 2),
        ("w=", "fps='9' w=", "unused-fps", 5),
    ];
    for (from, to, code, line) in cases {
        let problems = open(&KNIGHT.replace(from, to)).problems();
        assert_eq!(problems, [(&*format!("weingine/{code}"), line)], "{to}");
    }
    assert_eq!(open("<sprite><variant_3/></sprite>").problems(), [("weingine/no-actions", 1)]);
}

#[test]
fn certain_faults_play_and_are_fixed() {
    let cases = [
        ("3 6", "6 3", "weingine/reversed-range"),
        ("3 6\"", "3 6", "weingine/syntax"),
        ("\"20\"\n", "\"20\n", "weingine/syntax"),
        ("\"30\"", "\"30", "weingine/syntax"),
        ("\"30\"", "30", "weingine/syntax"),
        ("\"men\"", "“men”", "weingine/syntax"),
        ("</sprite>\n", "", "weingine/unclosed"),
    ];
    for (from, to, code) in cases {
        let broken = KNIGHT.replace(from, to);
        let opened = open(&broken);
        assert_eq!(
            Vec::from_iter(opened.problems().iter().map(|problem| problem.0)),
            [code],
            "{to}"
        );
        assert_eq!(opened.json()["animations"], open(KNIGHT).json()["animations"], "{to}");
        assert_eq!(host::fixed(&[("k.xml", broken.as_bytes())]), KNIGHT.as_bytes(), "{to}");
    }
}

#[test]
fn keywords_in_lower_case_are_named_as_the_cause() {
    let broken = KNIGHT.replace("DIRECTION_FRAME", "direction_Frame");
    assert_eq!(open(&broken).problems()[1], ("weingine/keyword-case", 2));
    assert_eq!(host::fixed(&[("k.xml", broken.as_bytes())]), KNIGHT.as_bytes());
}

/// Reads a layer named `path` that has only [`KNIGHT`]'s standing action, beside `bodies`.
fn layer(access: Access, path: &str, bodies: &[&str]) -> host::Opened {
    let text =
        KNIGHT.replace(" equipanim=\"men\"", "").replace("action=\"Walking 3 6\" fps=\"20\"", "");
    let mut texts = vec![(path, &*text)];
    texts.extend(bodies.iter().map(|&path| (path, KNIGHT)));
    open_with(access, &texts, &names(EVERY_FACING, 1..=6, 4))
}

#[test]
fn a_layer_is_checked_against_its_body() {
    let opened = layer(Access::Given, "knight_sword.xml", &["elf.xml", "knight.xml"]);
    assert_eq!(opened.problems(), [("weingine/layer-lacks-action", 2)]);
    assert!(
        messages(&opened)[0]
            .contains("does not have \"Walking\", which its body \"knight.xml\" has")
    );
    assert_eq!(layer(Access::Given, "sword.xml", &["knight.xml"]).problems(), opened.problems());

    let short = KNIGHT.replace(" equipanim=\"men\"", "").replace("3 6", "3 5");
    let texts = [("knight_sash.xml", &*short), ("knight.xml", KNIGHT)];
    let opened = open_with(Access::Given, &texts, &names(EVERY_FACING, 1..=6, 4));
    assert_eq!(opened.problems(), [("weingine/layer-length", 4)]);
}

#[test]
fn a_layer_is_not_paired_in_doubt() {
    assert_eq!(layer(Access::Given, "sword.xml", &["elf.xml", "knight.xml"]).problems(), []);
    assert_eq!(layer(Access::Given, "fountain.xml", &["knight.xml"]).problems(), []);
    assert_eq!(layer(Access::Given, "knight_statue.xml", &["knight.xml"]).problems(), []);
    assert_eq!(layer(Access::Web, "knight_sword.xml", &["knight.xml"]).problems(), []);
}

#[test]
fn an_unreadable_neighbour_is_not_the_layers_fault() {
    let mut files = layer(Access::Given, "knight_sword.xml", &["knight.xml"]).files;
    files.set_unreadable("knight.xml", "permission denied");
    let sprite = spritescope::read(&mut files, "knight_sword.xml", &Default::default());
    assert!(sprite.diagnostics.is_empty());
}

#[test]
fn a_layer_that_would_float_or_show_other_poses_is_reported() {
    let open = |old, new| {
        let layer = KNIGHT.replace(" equipanim=\"men\"", "").replace(old, new);
        let texts = [("knight_helm.xml", &*layer), ("knight.xml", KNIGHT)];
        open_with(Access::Given, &texts, &names(EVERY_FACING, 1..=6, 4))
    };
    let moved = open("cy=\"30\"", "cy=\"33\"");
    assert_eq!(moved.problems(), [("weingine/layer-centre", 5)]);
    assert!(messages(&moved)[0].starts_with("the centre is 20, 33 here but 20, 30 in its body"));
    assert_eq!(moved.sprite.diagnostics[0].fix.as_ref().unwrap().patches[0].text, "30");
    assert_eq!(open("3 6", "2 5").problems(), [("weingine/layer-range", 4)]);
    assert_eq!(
        open("w=\"50\" h=\"40\" cx=\"20\"", "w=\"90\" h=\"40\" cx=\"40\"").problems(),
        [("weingine/layer-size", 5)]
    );
}
