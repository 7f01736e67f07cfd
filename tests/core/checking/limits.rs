//! Input just past each limit gets an error that names the limit, and input at it does not.

use super::promises::Parser;
use crate::host;

/// The code and message of the first limit that the input breaks.
fn refusal(parser: &str, input: impl AsRef<[u8]>) -> Option<String> {
    let diagnostics = Parser::named(parser).open(input.as_ref()).sprite.diagnostics;
    let broken = diagnostics.iter().find(|each| each.code.starts_with("limit/"))?;
    Some(format!("{}: {}", broken.code, broken.message))
}

#[track_caller]
fn assert_refused(parser: &str, input: impl AsRef<[u8]>, code: &str, number: &str) {
    let refusal = refusal(parser, input).unwrap_or_default();
    assert!(refusal.starts_with(code) && refusal.contains(number), "{parser}: {refusal:?}");
}

#[test]
fn frames() {
    const PAST: usize = 200_001;
    let range =
        |last| format!(r#"<sprite><variant_3 image="FRAME.png" action="Dead 1 {last}"/></sprite>"#);
    for (parser, text) in [
        ("dragonfly", format!("{PAST}\n1\n1\n1\nred\n{}", "o\n".repeat(PAST))),
        ("supertux", format!("(supertux-sprite (action (images {})))", "\"a\" ".repeat(PAST))),
        ("sparrow", format!("<a>{}</a>", "<SubTexture name='a'/>".repeat(PAST))),
        ("packer", "a = 0 0 1 1\n".repeat(PAST)),
        ("weingine", range(PAST)),
        ("weingine", range(u32::MAX as usize)),
    ] {
        assert_refused(parser, text, "limit/frames", "200000");
    }
    assert_eq!(refusal("weingine", range(PAST - 1)), None);
}

#[test]
fn nesting() {
    let lists = |depth| format!("(supertux-sprite {}{})\n", "(a ".repeat(depth), ")".repeat(depth));
    let tags = |depth| {
        format!("<TextureAtlas>{}{}</TextureAtlas>", "<a>".repeat(depth), "</a>".repeat(depth))
    };
    for depth in [100, 300_000] {
        assert_refused("supertux", lists(depth), "limit/nesting", "100");
        assert_refused("sparrow", tags(depth), "limit/nesting", "100");
    }
    assert_eq!([refusal("supertux", lists(99)), refusal("sparrow", tags(99))], [None, None]);
}

#[test]
fn a_limit_that_a_surface_breaks_is_told_in_the_surface() {
    let diagnostics =
        Parser::named("surface").open("(a ".repeat(101).as_bytes()).sprite.diagnostics;
    let broken = diagnostics.iter().find(|each| each.code == "limit/nesting").unwrap();
    assert_eq!((&*broken.path, broken.span.clone()), ("a.surface", 300..301));
}

#[test]
fn cells() {
    assert_refused("dragonfly", "1\n4000001\n1\n1\nred\noo\n", "limit/cells", "4000000");
}

#[test]
fn image_side() {
    assert_refused("image", host::png(1, 16_385), "limit/image-size", "16384");
    assert_refused("image", host::png(u32::MAX, u32::MAX), "limit/image-size", "16384");
    assert_eq!(refusal("image", host::png(16_384, 16_384)), None);
}

#[test]
fn file_size() {
    assert_refused("supertux", vec![b' '; (64 << 20) + 1], "limit/file-size", "64 MB");
}
