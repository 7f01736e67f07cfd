//! Every code: what raises it, what it points at, and what its fix makes of the file.

use super::{codes, fixed, open, sprite};
use crate::host::{self, png};
use std::collections::BTreeSet;

const DOCS: &str = include_str!("../../../docs/diagnostics/supertux.md");

/// A code, a text with the expected span between `«` and `»`, and what the fix changes in it.
type Case = (&'static str, &'static str, Option<(&'static str, &'static str)>);

/// Whole files, in which `@` stands for a sound action.
#[rustfmt::skip]
const FILES: &[Case] = &[
    ("not-text", "«»(\0s\0u\0", None),
    ("wrong-root", "«»", None),
    ("wrong-root", "(«SuperTux-Sprite» @)", Some(("SuperTux-Sprite", "supertux-sprite"))),
    ("old-root", "(«sprite» @)", Some(("sprite", "supertux-sprite"))),
    ("no-actions", "«(supertux-sprite»)", None),
    ("wrapped-actions", "(supertux-sprite «(actions» @))", None),
    ("outside-root", "(supertux-sprite @) «end»", None),
    ("final-comment", "(supertux-sprite @)\r\n«; end»", Some(("end", "end\r\n"))),
    ("comment-mark", "«//» a (note\n(supertux-sprite @)", Some(("//", ";"))),
    ("odd-space", "(supertux-sprite\n«\u{A0}\u{A0}»@)", Some(("\u{A0}\u{A0}", "  "))),
    ("unclosed-bracket", "«(supertux-sprite» @ ; end\n", Some((" ;", ") ;"))),
    ("surplus-bracket", "(supertux-sprite @)\r\n  «)»\r\n", Some(("  )\r\n", ""))),
    ("unopened-bracket", "«supertux-sprite» @)", Some(("super", "(super"))),
    ("sprite-name", "(supertux-sprite\n  «(name \"x\")»\n  @)", Some(("  (name \"x\")\n", ""))),
    ("unnamed-action", r#"(supertux-sprite @ «(action» (images "a.png")))"#, None),
    ("duplicate-action", r#"(supertux-sprite @ (action «(name "src")» (images "a.png")))"#, None),
    ("start-action", r#"(supertux-sprite @ (action «(name "normal")» (images "a.png")))"#, None),
    ("start-action", r#"(supertux-sprite (action (name "a") (images "b.png")) (action «(name "default")» (images "a.png")))"#, None),
    ("start-loops", r#"(supertux-sprite (action (name "default") «(loops 1)» (images "a.png" "b.png")))"#, None),
    ("forward-reference", "(supertux-sprite\n  (action «(clone-action \"src\")» (name \"c\"))\n  @)",
        Some(("(action (clone-action \"src\") (name \"c\"))\n  @", "@\n  (action (clone-action \"src\") (name \"c\"))"))),
    ("not-inherited", r#"(supertux-sprite (action (unisolid #t) (images "a.png")) (action (name "m") «(mirror-action "")»))"#, None),
    ("hitboxes-differ", r#"(supertux-sprite (action (hitbox 0 0 9 9) (images "a.png")) (action (name "m") «(hitbox 5 6 9 9)» (mirror-action "")))"#, None),
    ("unreflected-hitbox", r#"(supertux-sprite (action (hitbox 0 0 9 9) (images "a.png")) (action (name "m") «(mirror-action "")»))"#, None),
];

/// The keys of an action named `it`, which follows the sound one.
#[rustfmt::skip]
const ACTIONS: &[Case] = &[
    ("missing-quote", r#"(images «"a.png» "b.png")"#, Some(("a.png ", "a.png\" "))),
    ("unknown-constant", r#"(unisolid «#true») (images "a.png")"#, Some(("#true", "#t"))),
    ("dotted-pair", r#"(fps «.» 5) (images "a.png")"#, None),
    ("number-range", r#"(fps «1e39») (images "a.png")"#, None),
    ("stray-value", r#"(images "a.png") «"b.png"»"#, None),
    ("stray-value", r#"(images "a.png") «()»"#, Some((" ()", ""))),
    ("wrong-type", r#"(fps «.5») (images "a.png")"#, Some((".5", "0.5"))),
    ("wrong-type", r#"(loops «2.0») (images "a.png")"#, Some(("2.0", "2"))),
    ("wrong-type", r#"(loops «2.5») (images "a.png")"#, None),
    ("wrong-type", r#"(unisolid «true») (images "a.png")"#, Some(("true", "#t"))),
    ("wrong-type", r#"(hitbox «1,» 2, 30, 10) (images "a.png")"#, Some(("1, 2, 30,", "1 2 30"))),
    ("wrong-type", r#"(hitbox «1,2» 30,10) (images "a.png")"#, None),
    ("wrong-type", r#"(images "a.png"«,» "b.png")"#, Some((",", ""))),
    ("wrong-type", r#"(images «“a.png”»)"#, Some(("“a.png”", "\"a.png\""))),
    ("wrong-type", r#"(images «my» a.png)"#, None),
    ("wrong-type", r#"(images «(_ "a.png")»)"#, Some(("(_ \"a.png\")", "\"a.png\""))),
    ("wrong-type", r#"(fps «fast») (clone-action "src")"#, None),
    ("value-count", r#"«(fps)» (images "a.png")"#, None),
    ("hitbox-length", r#"«(hitbox 1 2 3)» (images "a.png")"#, None),
    ("no-frames", r#"«(images»)"#, None),
    ("unknown-key", r#"(«FPS» 5) (images "a.png")"#, Some(("FPS", "fps"))),
    ("unknown-key", r#"(«loop» #t) (images "a.png")"#, None),
    ("misplaced-key", r#"(images "a.png") «(action» (name "x"))"#, None),
    ("repeated-key", r#"(fps 5) «(fps 6)» (images "a.png")"#, None),
    ("repeated-key", r#"(fps 7) «(fps 7)» (images "a.png")"#, Some((" (fps 7)", ""))),
    ("two-frame-sources", r#"«(images» "a.png") (clone-action "src")"#, None),
    ("old-offset", r#"«(x-offset 3)» (y-offset 4) (images "a.png")"#, Some(("(x-offset 3) (y-offset 4)", "(hitbox 3 4)"))),
    ("unread-key", r#"«(linked-sprites» (light "l.sprite" 1 1 1)) (images "a.png")"#, None),
    ("self-reference", r#"«(mirror-action "it")»"#, None),
    ("unknown-action", r#"«(clone-action "SRC")»"#, Some(("SRC", "src"))),
    ("unknown-action", r#"«(clone-action "scr")»"#, None),
    ("mirror-fps", "\r\n\t«(mirror-action \"src\")»", Some(("(mirror", "(fps 5)\r\n\t(mirror"))),
    ("mirror-source", r#"(images "a.png")) (action (name "left") (images "a.png")) (action (name "right") (fps 5) «(mirror-action "src")»"#, None),
    ("rates-differ", r#"«(fps 6)» (mirror-action "src")"#, None),
    ("mirror-hitbox", r#"(fps 0) «(hitbox 3 3)» (mirror-action "src")"#, None),
    ("hitboxes-differ", r#"(fps 0) «(hitbox 0 0 9 9)» (mirror-action "src")"#, None),
    ("clone-discards", r#"(fps 5) «(loops 1)» (clone-action "src")"#, None),
    ("loop-frame-range", r#"«(loop-frame 0)» (images "a.png")"#, None),
    ("never-advances", r#"«(fps 0)» (images "a.png" "b.png")"#, None),
    ("zero-loops", r#"«(loops 0)» (images "a.png" "b.png")"#, None),
    ("hitbox-replaced", r#"«(hitbox 0 0 0.5 9)» (images "a.png")"#, None),
    ("empty-hitbox", r#"«(hitbox 0 20)» (images "a.png")"#, None),
    ("thin-hitbox", r#"«(hitbox 0 0 40 1)» (images "a.png")"#, None),
    ("hitbox-outside", r#"«(hitbox 50 0 9 9)» (images "a.png")"#, None),
    ("frame-sizes", r#"(images "a.png" «"big.png"»)"#, None),
    ("region-hitbox", r#"«(regions» (region "a.png" 0 0 20 10))"#, None),
    ("region-outside", r#"(regions «(region "a.png" 30 0 20 20)»)"#, None),
    ("region-size", r#"(regions «(region "a.png" 0 0 -5 5)»)"#, None),
    ("skipped-key", r#"(regions «(region "a.png" 0 0)» (region "a.png" 0 0 9 9))"#, None),
    ("not-a-surface", r#"(surfaces («image» "a.png"))"#, None),
    ("no-texture", r#"(surfaces «(surface» (flip #f #f)))"#, None),
    ("short-flip", r#"(surfaces (surface «(flip #t)» (diffuse-texture (file "a.png"))))"#, None),
    ("unknown-mode", r#"(surfaces (surface (diffuse-texture (file "a.png") «(wrap "tile")»)))"#, None),
    ("effect-not-shown", r#"(surfaces (surface (diffuse-texture (file "a.png") «(animate» 1 0))))"#, None),
    ("surface-missing", r#"(images «"gone.surface"»)"#, None),
    ("leading-slash", r#"(images «"/a.png"»)"#, None),
    ("backslash", r#"(images «"..\m\a.png"»)"#, Some((r"..\m\", "../m/"))),
    ("image/case", r#"(images «"../M/A.PNG"»)"#, Some(("M/A.PNG", "m/a.png"))),
];

/// Codes that rest on other files: the sprite's path, what it lists, and the other file's path.
#[rustfmt::skip]
const LAYOUTS: &[(&str, &str, &str, &str)] = &[
    ("extension", "s.SPRITE", "a.png", "a.png"),
    ("deprecated-image", "s.sprite", "a.png", "a.deprecated.png"),
    ("above-data-root", "m/d/images/s.sprite", "../../a.png", "m/a.png"),
    ("surface-path", "m/s.sprite", "../g.surface", "g.surface"),
    ("surface-name", "s.sprite", "G.surface", "g.surface"),
    ("surface-from-root", "s.sprite", "images/g.surface", "images/g.surface"),
];

fn assert_case(code: &str, marked: &str, fix: Option<(&str, &str)>) {
    let expand =
        |text: &str| text.replace('@', r#"(action (name "src") (fps 5) (images "b.png" "b.png"))"#);
    let marked = expand(marked);
    let text = marked.replace(['«', '»'], "");
    let opened = open(&text);
    assert_eq!(codes(&opened), [code], "{text}");
    let found = &opened.sprite.diagnostics[0];
    assert_eq!(
        found.span,
        marked.find('«').unwrap()..marked.find('»').unwrap() - '«'.len_utf8(),
        "{text}"
    );
    let expected =
        fix.map_or(text.clone(), |(old, new)| text.replacen(&expand(old), &expand(new), 1));
    assert_eq!(fixed(&text), expected);
    assert!(fix.is_none() || codes(&open(&expected)).is_empty(), "{expected}");
    let row = format!("| `{}` | {:?} |", found.code, found.severity).to_lowercase();
    assert!(DOCS.contains(&row) || code.contains('/'), "{row}");
}

#[test]
fn each_fault_raises_its_code_alone_and_its_fix_changes_nothing_else() {
    for &(code, text, fix) in FILES {
        assert_case(code, text, fix);
    }
    for &(code, keys, fix) in ACTIONS {
        assert_case(code, &format!("(supertux-sprite @ (action (name \"it\") {keys}))"), fix);
    }
    assert_case("no-frame-source", "(supertux-sprite «(action» (fps 5)))", None);
}

#[test]
fn each_fault_of_layout_raises_its_code_alone() {
    let (surface, image) = (br#"(supertux-surface (diffuse-texture (file "t.png")))"#, png(8, 8));
    for &(code, path, listed, other) in LAYOUTS {
        let text = sprite(&format!("(action (images \"{listed}\"))"));
        let content = if other.ends_with(".png") { &image[..] } else { surface };
        let texture = other.replace("g.surface", "t.png");
        let opened =
            host::dropped(&[(path, text.as_bytes()), (&texture, &image), (other, content)]);
        assert_eq!((codes(&opened), opened.sprite.animations[0].count()), (vec![code], 1));
    }
}

#[test]
fn the_documented_codes_are_the_tested_ones() {
    let rows = DOCS.lines().filter_map(|line| line.strip_prefix("| `supertux/")?.split('`').next());
    let cases =
        FILES.iter().chain(ACTIONS).map(|case| case.0).chain(LAYOUTS.iter().map(|case| case.0));
    let tested =
        cases.chain(["no-frame-source", "bom", "utf-16"]).filter(|code| !code.contains('/'));
    assert_eq!(rows.collect::<BTreeSet<_>>(), tested.collect());
}

#[test]
fn repeats_fold_into_one_message_with_one_fix() {
    let mirrors = ["l", "r"].map(|name| format!(r#"(action (name "{name}") (mirror-action "a"))"#));
    let text = sprite(&format!(
        r#"(action (name "a") (fps 2.5) (images "a.png" "b.png")) {}"#,
        mirrors.concat()
    ));
    let diagnostics = open(&text).sprite.diagnostics;
    assert_eq!((diagnostics.len(), diagnostics[0].repeats.len()), (1, 1));
    assert_eq!(fixed(&text), text.replace("(mirror", "(fps 2.5) (mirror"));
}

#[test]
fn a_misspelt_key_or_action_gets_a_suggestion() {
    let opened = open(&sprite(
        r#"(action (name "left") (hitbx 1 1) (images "a.png")) (action (name "r") (clone-action "lfet"))"#,
    ));
    let help: Vec<_> =
        opened.sprite.diagnostics.iter().filter_map(|each| each.help.as_deref()).collect();
    assert_eq!(help, ["did you mean \"left\"?", "did you mean (hitbox)?"]);
}

#[test]
fn a_mirror_may_name_any_action_with_its_twins_images_even_if_they_are_missing() {
    let opened = open(&sprite(
        r#"(action (name "jump-right") (images "gone.png"))
           (action (name "fall-right") (images "gone.png"))
           (action (name "fall-left") (mirror-action "jump-right"))"#,
    ));
    assert_eq!(codes(&opened), ["image/missing"]);
}
