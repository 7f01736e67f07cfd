//! What each engine makes of an Animate atlas. The values are those of the engines' own code.

use super::*;
use crate::animate_files::*;
use spritescope::Content;

/// Pieces 0 to 3, one to a frame.
fn count() -> String {
    let pieces = ["0", "1", "2", "3"].map(|name| piece(name, ""));
    layer(&pieces.each_ref().map(|piece| (1, "", piece.as_str())))
}

/// An atlas whose main timeline has `art`, labelled `rest` for four frames, and the symbols
/// `count up` and `dot`.
fn atlas(art: &str) -> String {
    let layers = [layer(&[(4, "rest", "")]), layer(&[(4, "", art)])].join(",");
    document(&layers, &[symbol("count up", &count()), symbol("dot", &still(&piece("0", "")))])
}

fn open_over(text: &str, atlas: &str, more: &[(&str, &[u8])]) -> Opened {
    let (map, png) = (spritemap(&["0", "1", "2", "3"]), host::png(64, 64));
    let files = [
        (if text.starts_with('<') { "c.xml" } else { "c.json" }, text.as_bytes()),
        ("a/Animation.json", atlas.as_bytes()),
        ("a/spritemap1.json", map.as_bytes()),
        ("a/spritemap1.png", &png),
    ];
    host::dropped(&[&files, more].concat())
}

fn in_psych(idle: &str, atlas: &str) -> Opened {
    open_over(&psych("", &[&format!(r#""anim": "idle", {idle}"#)]), atlas, &[])
}

fn in_vslice(fields: &str, idle: &str, atlas: &str) -> Opened {
    let start = r#""renderType": "animateatlas", "assetPath": "a""#;
    let text = format!(r#"{{{start}, {fields} "animations": [{{"name": "idle", {idle}}}]}}"#);
    open_over(&text, atlas, &[])
}

fn in_codename(attributes: &str, idle: &str, atlas: &str) -> Opened {
    let text =
        format!(r#"<character sprite="a" {attributes}><anim name="idle" {idle}/></character>"#);
    open_over(&text, atlas, &[])
}

const REST: &str = r#""prefix": "rest""#;

/// The idle's pieces, frame by frame, and the codes of the problems.
fn played(opened: &Opened) -> (String, Vec<&'static str>) {
    let frames = opened.sprite.animations[0].frames(Facing::SOUTH);
    let pieces = frames
        .map(|frame| frame.quads().first().map_or("-".into(), |it| (it.rect.x / 10.0).to_string()));
    (pieces.collect(), opened.problems().into_iter().map(|(code, _)| code).collect())
}

#[track_caller]
fn assert_plays(opened: Opened, pieces: &str, codes: &[&'static str]) {
    assert_eq!(played(&opened), (pieces.to_owned(), codes.to_vec()));
}

fn corner(opened: &Opened) -> [f64; 2] {
    let [.., x, y] = on_screen(opened, "idle");
    [x, y]
}

#[test]
fn psych_takes_a_symbol_by_its_start_and_never_a_label() {
    let atlas = atlas("");
    assert_plays(in_psych(r#""name": "count""#, &atlas), "0123", &[]);
    assert_plays(in_psych(r#""name": "count up\\""#, &atlas), "0123", &[]);
    for wrong in [r#""name": "count\\""#, r#""name": "count", "indices": [0]"#, r#""name": "rest""#]
    {
        assert_plays(in_psych(wrong, &atlas), "", &["character/no-frames"]);
    }
    assert!(
        in_psych(r#""name": "rest""#, &atlas).sprite.diagnostics[0]
            .message
            .contains("only symbols")
    );
    let alike = atlas.replace("\"dot\"", "\"count\"");
    assert_plays(in_psych(r#""name": "count""#, &alike), "0", &["character/shared-prefix"]);
}

#[test]
fn vslice_takes_a_label_unless_told_and_falls_back_on_the_animations_name() {
    let atlas = atlas(&instance("count up", ""));
    assert_plays(in_vslice("", REST, &atlas), "0123", &[]);
    assert_plays(
        in_vslice("", r#""prefix": "count up", "animType": "symbol""#, &atlas),
        "0123",
        &[],
    );
    for wrong in [r#""prefix": "count up""#, r#""prefix": "rest", "animType": "symbol""#] {
        assert_plays(in_vslice("", wrong, &atlas), "", &["character/no-frames"]);
    }
    let own = atlas.replace("rest", "idle");
    let unprefixed = in_vslice("", r#""looped": true, "frameIndices": [1]"#, &own);
    let timing = &unprefixed.sprite.animations[0].timing;
    assert_eq!((timing.fps, timing.looping), (30.0, false));
    assert_plays(unprefixed, "0123", &[]);
    assert_plays(in_vslice("", REST, &own), "0123", &["vslice/stand-in"]);
}

#[test]
fn only_psych_takes_a_missing_rate_from_the_atlas() {
    let atlas = atlas(&instance("count up", ""));
    let text = psych("", &[r#""anim": "idle", "name": "dot""#]).replace(r#""fps": 24, "#, "");
    let all = [
        open_over(&text, &atlas, &[]),
        in_vslice("", REST, &atlas),
        in_codename("", r#"anim="rest""#, &atlas),
    ];
    assert!(all.iter().all(|opened| opened.problems().is_empty()));
    assert_eq!(all.map(|opened| opened.sprite.animations[0].timing.fps), [30.0, 24.0, 24.0]);
}

#[test]
fn an_index_past_the_end_is_clamped_wrapped_or_dropped() {
    let (atlas, warned) = (atlas(&instance("count up", "")), &["character/missing-index"]);
    let listed = r#""name": "count up", "indices": [2, 3, 4, 5]"#;
    assert_plays(in_psych(listed, &atlas), "2333", warned);
    assert_plays(in_psych(&format!(r#"{listed}, "loop": true"#), &atlas), "2301", warned);
    let vslice = |name| in_vslice("", &format!(r#"{name}, "frameIndices": [2, 3, 4, 5]"#), &atlas);
    assert_plays(vslice(r#""prefix": "count up", "animType": "symbol""#), "2301", warned);
    assert_plays(vslice(REST), "23", warned);
    assert_plays(in_codename("", r#"anim="count up" indices="2..5""#, &atlas), "2301", warned);
}

#[test]
fn movie_clips_play_only_in_swf_mode() {
    let atlas = atlas(&instance("count up", r#""ST": "MC","#));
    assert_plays(in_psych(r#""name": "main""#, &atlas), "0000", &[]);
    for (settings, pieces) in [
        ("", "0123"),
        (r#""atlasSettings": {},"#, "0000"),
        (r#""atlasSettings": {"swfMode": true},"#, "0123"),
    ] {
        assert_plays(in_vslice(settings, REST, &atlas), pieces, &[]);
    }
    assert_plays(in_codename("", r#"anim="main""#, &atlas), "0000", &[]);
    assert_plays(in_codename(r#"swfMode="true""#, r#"anim="main""#, &atlas), "0123", &[]);
}

#[test]
fn only_codename_stops_a_graphic_at_its_last_frame() {
    let atlas = atlas(&instance("count up", r#""FF": 1, "LF": 2,"#));
    assert_plays(in_codename("", r#"anim="main""#, &atlas), "1212", &[]);
    assert_plays(in_psych(r#""name": "main""#, &atlas), "1230", &["animate/last-frame"]);
    assert_plays(in_vslice("", REST, &atlas), "1230", &["animate/last-frame"]);
}

#[test]
fn a_label_covers_only_the_keyframes_that_carry_it() {
    let [first, second] = ["0", "1"].map(|name| piece(name, ""));
    let atlas = document(&layer(&[(2, "rest", &first), (3, "", &second)]), &[]);
    assert_plays(in_vslice("", REST, &atlas), "00", &[]);
    assert_plays(in_codename("", r#"anim="rest" label="true""#, &atlas), "00", &[]);
}

#[test]
fn flixel_animate_loads_only_the_symbols_that_the_main_timeline_uses() {
    let atlas = atlas(&instance("dot", ""));
    let unused = in_codename("", r#"anim="count up""#, &atlas);
    assert!(unused.sprite.diagnostics[0].message.contains("never uses"));
    assert_plays(unused, "", &["character/no-frames"]);
    assert_plays(in_codename("", r#"anim="parts/dot""#, &atlas), "0", &[]);
    // Once `dot` is loaded, it stands for any `dot` in a folder.
    let keys = ["dot", "parts/dot"].map(|name| instance(name, ""));
    let symbols =
        [("dot", "0"), ("parts/dot", "1")].map(|(name, art)| symbol(name, &still(&piece(art, ""))));
    let atlas = document(&layer(&[(1, "", &keys[0]), (1, "", &keys[1])]), &symbols);
    assert_plays(in_codename("", r#"anim="main""#, &atlas), "00", &[]);
    assert_plays(in_psych(r#""name": "main""#, &atlas), "01", &[]);
}

#[test]
fn psych_cannot_load_a_second_spritemap_a_flat_matrix_or_a_library_folder() {
    let text = psych("", &[r#""anim": "idle", "name": "main""#]);
    let (map, png) = (spritemap(&["late"]), host::png(64, 64));
    let more = [("a/spritemap2.json", map.as_bytes()), ("a/spritemap2.png", &png)];
    let late = document(&layer(&[(1, "", &piece("1", "")), (1, "", &piece("late", ""))]), &[]);
    assert_plays(open_over(&text, &late, &more), "1-", &["psych/animate-spritemaps"]);

    let flat = open_over(&text, &atlas(&piece("1", r#""MX": [1, 0, 0, 1, 7, 8],"#)), &[]);
    assert_eq!(corner(&flat), [0.0, 0.0]);
    assert_plays(flat, "1111", &["psych/animate-matrix"]);

    let split = format!(r#"{{"AN": {}}}"#, symbol("main", &still(&instance("arm", ""))));
    let arm = format!(r#"{{"L": [{}]}}"#, count());
    let opened = open_over(&text, &split, &[("a/LIBRARY/arm.json", arm.as_bytes())]);
    assert_plays(opened, "", &["psych/animate-library"]);
}

#[test]
fn a_vslice_animations_render_type_says_which_sheet_it_is_from() {
    let text = r#"{"renderType": "multianimateatlas", "assetPath": "a", "animations": [
        {"name": "idle", "prefix": "rest"},
        {"name": "firstDeath", "prefix": "up0", "assetPath": "b", "renderType": "sparrow"}]}"#;
    let atlas = atlas(&instance("count up", "")).replace("count up", "up0");
    let more = [("b.xml", ATLAS.as_bytes()), ("b.png", &host::png(64, 64))];
    let opened = open_over(text, &atlas, &more);
    assert_eq!(frame_names(&opened, "firstDeath"), ["up0000", "up0001"]);
    assert_plays(opened, "0123", &[]);
}

#[test]
fn psych_flips_a_symbol_within_the_width_that_it_is_drawn_at() {
    let atlas = atlas(&piece("0", &placed(1.0, 30.0, -20.0)));
    let flipped =
        |fields| open_over(&psych(fields, &[r#""anim": "idle", "name": "main""#]), &atlas, &[]);
    assert_eq!(on_screen(&flipped(""), "idle"), [1.0, 0.0, 0.0, 1.0, 30.0, -20.0]);
    assert_eq!(
        on_screen(&flipped(r#""flip_x": true,"#), "idle"),
        [-1.0, 0.0, 0.0, 1.0, -20.0, -20.0]
    );
}

#[test]
fn codename_places_a_symbol_through_the_stage_matrix_unless_told_not_to() {
    let stage =
        format!(r#"{{"STI": {}, "SN": "main""#, instance("main", &placed(1.0, 640.0, 360.0)));
    let atlas =
        atlas(&piece("0", &placed(1.0, -200.0, -300.0))).replacen(r#"{"SN": "main""#, &stage, 1);
    assert_eq!(corner(&in_codename("", r#"anim="main""#, &atlas)), [440.0, 60.0]);
    let unstaged = in_codename(r#"applyStageMatrix="false""#, r#"anim="main""#, &atlas);
    assert_eq!(corner(&unstaged), [0.0, 0.0]);
    assert_eq!(corner(&in_vslice("", REST, &atlas)), [-5.0, -10.0]);
    assert_eq!(corner(&in_vslice(r#""applyStageMatrix": true,"#, REST, &atlas)), [-5.0, -10.0]);
    let staged = in_vslice(r#""atlasSettings": {"applyStageMatrix": true},"#, REST, &atlas);
    assert_eq!(corner(&staged), [435.0, 50.0]);
}

#[test]
fn vslice_stands_on_a_box_that_filters_grow_masks_cut_and_nesting_turns() {
    let filtered = |filters: &str| {
        let art = instance("dot", &format!(r#""ST": "MC", "F": {{{filters}}},"#));
        corner(&in_vslice("", REST, &atlas(&art)))
    };
    assert_eq!(filtered(r#""BLF": {"BLX": 40, "BLY": 40, "Q": 1}"#), [-5.0, -50.0]);
    assert_eq!(filtered(r#""GF": {"BLX": 40, "BLY": 40, "IN": true}"#), [-5.0, -10.0]);
    assert_eq!(filtered(r#""DSF": {"BLX": 1.5, "BLY": 2, "D": 8, "AL": 0}"#), [-9.0, -12.0]);

    let cut = masked(
        &still(&piece("0", "")),
        &layer(&[(1, "rest", &piece("1", &placed(10.0, 0.0, 0.0)))]),
    );
    assert_eq!(corner(&in_vslice("", REST, &document(&cut, &[]))), [-5.0, -10.0]);

    // Sheared one way and then back, the piece is square again but its box is 30 wide.
    let sheared = |by: i8| format!(r#""MX": [1, 0, {by}, 1, 0, 0],"#);
    let symbols = [symbol("leaning", &still(&piece("0", &sheared(1))))];
    let main = layer(&[(1, "rest", &instance("leaning", &sheared(-1)))]);
    let opened = in_vslice(r#""flipX": true,"#, REST, &document(&main, &symbols));
    assert_eq!(on_screen(&opened, "idle"), [-1.0, 0.0, 0.0, 1.0, 5.0, -10.0]);
}

#[test]
fn psych_joins_colours_outwards_and_reads_those_of_keyframes() {
    let art = instance("dot", r#""C": {"M": "AD", "RM": 0.5, "RO": 10},"#);
    let atlas = atlas(&art).replace(
        r#""N": "", "E": [{"SI""#,
        r#""C": {"M": "AD", "RM": 0.2, "RO": 100}, "E": [{"SI""#,
    );
    let red = |opened: Opened| {
        let frame = opened.sprite.animations[0].frame(0, Facing::SOUTH).unwrap();
        let Content::Tree(tree) = &frame.content else { panic!("it has no effects") };
        [tree.nodes()[0].paint.multiply[0], tree.nodes()[0].paint.offset[0]]
    };
    assert_eq!(red(in_psych(r#""name": "main""#, &atlas)), [0.1, 102.0]);
    assert_eq!(red(in_vslice("", REST, &atlas)), [0.5, 10.0]);
}

#[test]
fn psych_ignores_an_animate_characters_hold() {
    let entry = |name| format!(r#""anim": "{name}", "name": "count up""#);
    let text = psych("", &[&entry("idle"), &entry("singUP"), &entry("singUP-hold")]);
    let sprite = open_over(&text, &atlas(&piece("0", "")), &[]).sprite;
    let mut playhead = spritescope::Playhead::new(sprite.into(), Default::default());
    playhead.perform(Some(120.0));
    playhead.cue(|it| it.press(2, false));
    playhead.advance(1001.0);
    assert_eq!((playhead.index(), playhead.frame()), (1, 0));
}
