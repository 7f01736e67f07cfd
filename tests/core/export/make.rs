//! New sprites from a strip and from rendered frames.

use super::{BLUE, CLEAR, Desk, RED, Rgba, png};
use crate::host::{self, in_memory};
use serde_json::{from_value, json};
use spritescope::export::make::{self, CellGrid, Renders};
use spritescope::export::{Format, Options};
use spritescope::{Access, Facing, Figure, Instance, Pace, Scene};
use std::rc::Rc;

/// A cell of 12×10 for each letter. One that is not a dot has art from 2, 3 to 8, 9.
fn strip(rows: &[&str]) -> Vec<u8> {
    let width = 12 * rows[0].len();
    let pixel = |at: usize| -> Rgba {
        let (x, y) = (at % width, at / width);
        let letter = rows[y / 10].as_bytes()[x / 12];
        let is_art = letter != b'.' && (2..8).contains(&(x % 12)) && (3..9).contains(&(y % 10));
        if is_art { [letter, 0, 0, 255] } else { CLEAR }
    };
    png(width, &Vec::from_iter((0..width * 10 * rows.len()).map(pixel)))
}

fn badguy(rows: serde_json::Value, sheet: Option<&str>) -> Result<Vec<(String, Vec<u8>)>, String> {
    let grid = json!({ "cell": [12, 10], "margin": 0, "spacing": 0 });
    let plan = json!({ "name": "imp", "grid": grid, "rows": rows, "fps": 8, "mirrors": true, "sheet": sheet });
    let made =
        make::strip_sprite(&strip(&["aba", "c..", "...", "d.e"]), &from_value(plan).unwrap());
    made.map_err(|error| error.to_string())
}

#[test]
fn a_strips_cells_are_found_and_the_empty_ones_left_out() {
    let found = make::survey_strip(&strip(&["aba", "c..", "d.e"]), None).unwrap();
    assert_eq!(found.grid, CellGrid { cell: [12, 10], margin: 0, spacing: 0 });
    assert_eq!(found.rows, [&[[0, 0], [12, 0], [24, 0]][..], &[[0, 10]], &[[0, 20], [24, 20]]]);
    assert_eq!(found.empty, 3);
    assert_eq!(make::survey_strip(&strip(&["a", "b"]), None).unwrap().rows, [[[0, 0], [0, 10]]]);
    assert_eq!(make::survey_strip(&png(64, &[RED; 64 * 16]), None).unwrap().grid.cell, [16, 16]);
    assert!(make::survey_strip(&strip(&[".."]), None).is_err());
    assert!(make::survey_strip(b"not an image", None).is_err());
}

#[test]
fn a_strips_margin_and_spacing_are_found() {
    for (margin, spacing) in [(0, 1), (1, 1), (0, 2), (2, 3), (4, 4)] {
        // Five cells of 20×16 by two, each full of art.
        let [width, height] = [5 * 20 + 4 * spacing, 2 * 16 + spacing].map(|it| it + 2 * margin);
        let is_in = |at: usize, side, whole| {
            (margin..whole - margin).contains(&at) && (at - margin) % (side + spacing) < side
        };
        let is_art = |at| is_in(at % width, 20, width) && is_in(at / width, 16, height);
        let pixels = (0..width * height).map(|at| if is_art(at) { RED } else { CLEAR });
        let found = make::survey_strip(&png(width, &Vec::from_iter(pixels)), None).unwrap();
        let pitch = found.grid.cell.map(|side| usize::from(side + found.grid.spacing));
        assert_eq!(pitch, [20 + spacing, 16 + spacing], "{:?}", found.grid);
        assert_eq!(
            (Vec::from_iter(found.rows.iter().map(Vec::len)), found.opaque),
            (vec![5, 5], false)
        );
    }
    assert!(make::survey_strip(&png(8, &[RED; 64]), None).unwrap().opaque);
}

#[test]
fn named_rows_become_a_badguy_that_passes_check() {
    let rows = || json!(["left", "flat", null]);
    let sheet = strip(&["aba", "c..", "...", "d.e"]);
    for (source, count) in [(None, 4), (Some("s.png"), 1)] {
        let made = badguy(rows(), source).unwrap();
        // The two frames that are alike share an image.
        assert_eq!(made.len(), count);
        let files = made.iter().map(|(name, bytes)| (&**name, &**bytes));
        let opened = host::dropped(&Vec::from_iter(files.chain([("s.png", &*sheet)])));
        assert_eq!(opened.problems(), []);
        let actions = opened.sprite.animations.iter();
        let actions =
            actions.map(|it| (&*it.name, it.count(), it.timing.fps, it.hitbox.unwrap().to_array()));
        // The mirror's starts at 12 − 8.
        let [own, mirrored] = [2.0, 4.0].map(|x| [x, 3.0, 6.0, 6.0]);
        let expected = [("left", 3, 8.0, own), ("right", 3, 8.0, mirrored), ("flat", 1, 8.0, own)];
        assert_eq!(Vec::from_iter(actions), expected);
    }
    let joined = badguy(json!(["a", null, "a"]), Some("s.png")).unwrap().remove(0).1;
    assert_eq!(String::from_utf8(joined).unwrap().matches("(region ").count(), 5);
    assert!(badguy(json!(["a", " "]), None).unwrap_err().starts_with("row 2 needs a name"));
}

#[test]
fn converting_a_strip_drops_its_empty_cells_and_rows() {
    let sheet = strip(&["ab.", "...", "c.."]);
    let grid = spritescope::Options { grid: Some("12x10".into()), ..Default::default() };
    let sprite = in_memory(Access::Given, &[("s.png", &sheet)], &grid).sprite;
    let scene = Scene::new(Instance::new(Figure::of(Rc::new(sprite)), Pace::default()));
    let mut desk = Desk::of(&[("s.png", &sheet)]);
    let outcome = desk.record(scene, Options { format: Format::Supertux, ..Options::default() });
    assert!(outcome.unwrap().notes.contains(&"Left out 6 empty cells.".into()));
    let files =
        Vec::from_iter(desk.written.iter().rev().map(|(file, bytes)| (&*file.name, &**bytes)));
    let sprite = host::dropped(&files).sprite;
    let counts = Vec::from_iter(sprite.animations.iter().map(|it| (&*it.name, it.count())));
    assert_eq!(counts, [("s", 3), ("row 1", 2), ("row 3", 1)]);
}

fn named(facings: &str, frames: u32, name: impl Fn(char, u32) -> String) -> Vec<String> {
    let name = &name;
    facings.chars().flat_map(|facing| (1..=frames).map(move |frame| name(facing, frame))).collect()
}

fn only(images: &[String]) -> Renders {
    let mut found = make::find_renders(images, "mod2");
    assert_eq!(found.len(), 1, "{found:?}");
    found.remove(0)
}

#[test]
fn the_pattern_is_found_however_the_frames_are_named_and_the_sprite_reads_them_all() {
    type Namer = fn(char, u32) -> String;
    let cases: [(Namer, &str, &str); 7] = [
        (|d, f| format!("mod2/orc/orc_{d}_{f:04}.png"), "mod2", "orc/orc_DIRECTION_FRAME.png"),
        (|d, f| format!("mod2/orc{d}{f:03}.png"), "mod2", "orcDIRECTIONFRAME.png"),
        (|d, f| format!("mod2/orc7{d}{f:02}.png"), "mod2", "orc7DIRECTIONFRAME.png"),
        (|d, f| format!("mod2/orc{f:03}{d}.png"), "mod2", "orcFRAMEDIRECTION.png"),
        (|d, f| format!("mod2/v3/orc {f}-{d}.png"), "mod2/v3", "orc FRAME-DIRECTION.png"),
        (|d, f| format!("mod2/orc/{d}/{f}.png"), "mod2", "orc/DIRECTION/FRAME.png"),
        (
            |d, f| format!("mod2/{d}/a&b_{d}_{f:02}.png"),
            "mod2",
            "DIRECTION/a&b_DIRECTION_FRAME.png",
        ),
    ];
    let image = host::png(8, 8);
    for (name, folder, pattern) in cases {
        for (facings, frames, mirrored) in
            [("12346789", 12, None), ("23689", 4, Some("7, 4 and 1"))]
        {
            let images = named(facings, frames, name);
            let found = only(&images);
            assert_eq!(
                (&*found.folder, &*found.pattern, found.mirrored),
                (folder, pattern, mirrored)
            );
            assert_eq!((found.frames.len(), found.notes.len()), (frames as usize, 0));
            let plan = json!({
                "name": found.name, "pattern": pattern, "digits": found.digits, "isBody": true,
                "size": [8, 8], "centre": [4, 7],
                "actions": [{ "name": "Standing1", "range": [1, frames], "fps": 7.5 }],
            });
            let (path, xml) = (
                format!("{folder}/a.xml"),
                make::creature_xml(&from_value(plan).unwrap()).unwrap(),
            );
            let files = [(&*path, xml.as_bytes())]
                .into_iter()
                .chain(images.iter().map(|it| (&**it, &*image)));
            let opened = host::dropped(&Vec::from_iter(files));
            assert_eq!(
                (opened.problems(), opened.sprite.images.len()),
                (vec![], images.len()),
                "{xml}"
            );
            assert_eq!(
                opened.sprite.animations[0].frame(0, Facing::SOUTH).unwrap().origin,
                [4.0, 7.0]
            );
        }
    }
}

#[test]
fn a_plain_count_has_no_facings_and_gaps_are_named() {
    let count = only(&Vec::from_iter((100..900).map(|it| format!("mod2/f{it}.png"))));
    assert_eq!((&*count.pattern, count.frames.len()), ("fFRAME.png", 800));
    let mut images = named("2468", 3, |d, f| format!("mod2/a_{d}_{f}.png"));
    images.pop();
    let notes = only(&images).notes;
    assert!(notes[0].starts_with("There are no images for facing 1, 3, 7"), "{notes:?}");
    assert_eq!(notes[1], "Facing 8 lacks 1 frame.");
    let two = [1, 2].map(|it| named("28", 3, |d, f| format!("orc{it}_{d}_{f}.png"))).concat();
    let patterns = make::find_renders(&two, "").into_iter().map(|it| it.pattern);
    assert_eq!(Vec::from_iter(patterns), ["orc1_DIRECTION_FRAME.png", "orc2_DIRECTION_FRAME.png"]);
}

#[test]
fn the_centre_is_between_the_feet_of_opposite_facings_and_ignores_the_shadow() {
    // A leg one pixel wide down to row 7, and a faint shadow below it.
    let leg = |x: usize| {
        let pixel = |at: usize| match (at % 10, at / 10) {
            (_, 9) => [0, 0, 0, 90],
            (own, row) if own == x && row < 8 => BLUE,
            _ => CLEAR,
        };
        png(10, &Vec::from_iter((0..100).map(pixel)))
    };
    let found = make::footing(&[(2, leg(2)), (6, leg(9)), (8, leg(5))]).unwrap();
    assert_eq!((found.size, found.centre), ([10, 10], [4.0, 8.0]));
}

#[test]
fn the_corpus_creatures_are_recognised_from_their_frames() {
    let Some(root) = host::corpus("weingine") else { return };
    // The centres in their own files. The scout's is 32, 48 at half the size of its images.
    let cases = [
        ("hero", "hero/hero_DIRECTION_FRAME.png", [64.0, 96.0]),
        ("scout", "scout/scoutDIRECTIONFRAME.png", [64.0, 96.0]),
    ];
    for (name, pattern, centre) in cases {
        let files = std::fs::read_dir(format!("{root}/{name}")).unwrap();
        let images =
            Vec::from_iter(files.map(|it| it.unwrap().path().to_str().unwrap().replace('\\', "/")));
        let found = make::find_renders(&images, &root).remove(0);
        assert_eq!((&*found.name, &*found.pattern), (name, pattern));
        let firsts =
            found.facings.iter().map(|(digit, path)| (*digit, std::fs::read(path).unwrap()));
        let proposed = make::footing(&Vec::from_iter(firsts)).unwrap().centre;
        assert!((0..2).all(|axis| (proposed[axis] - centre[axis]).abs() <= 3.0), "{proposed:?}");
    }
}
