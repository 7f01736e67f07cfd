//! Drawing a Dragonfly sprite, starting one from art, and mirroring one.

use super::Desk;
use serde_json::{Value, from_value, json};
use spritescope::edit::{Blank, TextArt, preview_stroke, start, substituted};
use spritescope::{Access, Diagnostic, Files, Severity};

/// A tagged sprite. Rows have `;` between them, and `extra` is more of the header.
fn sprite(frames: &[&str], extra: &str) -> String {
    let rows = Vec::from_iter(frames[0].split(';'));
    let body = String::from_iter(frames.iter().map(|it| it.replace(';', "\n") + "\nend\n"));
    format!(
        "<HEADER>\nframes {}\nwidth {}\nheight {}\ncolor white\nslowdown 5\n{extra}</HEADER>\n\
         <BODY>\n{body}</BODY>\n<FOOTER>\nversion 1\n</FOOTER>\n",
        frames.len(),
        rows[0].len(),
        rows.len()
    )
}

const CLEAR: &str = "transparency #\n";

#[track_caller]
fn assert_draws(before: &str, extra: &str, stroke: Value, after: &str) {
    let desk = Desk::new("a.txt", sprite(&[before, before], extra)).at_frame(1);
    assert_eq!(desk.edit("dragonfly", json!({ "draw": stroke })), sprite(&[before, after], extra));
}

fn made(source: Value) -> Result<String, String> {
    let art = TextArt::of(&from_value(source).unwrap()).map_err(|refusal| refusal.0)?;
    Ok(start(&mut Files::new(Access::Given), "a.txt", &Blank::Art(art)).unwrap())
}

fn mirrored(text: &str) -> Result<String, String> {
    let mut files = Desk::new("a.txt", text).open().files;
    start(&mut files, "b.txt", &Blank::Mirror("a.txt".into())).map_err(|refusal| refusal.0)
}

#[test]
fn a_brush_joins_its_cells_and_leaves_out_those_outside() {
    let path = json!([[0, -2], [0, 2], [5, 2]]);
    assert_draws(
        "....;....",
        "",
        json!({ "tool": "brush", "path": path, "ink": "*" }),
        "***.;..*.",
    );
    let eraser = json!({ "tool": "brush", "path": [[0, 1]], "ink": null });
    assert_draws("abc", "", eraser.clone(), "a c");
    assert_draws("abc", CLEAR, eraser, "a#c");
}

#[test]
fn lines_and_boxes_without_ink_take_the_characters_of_their_direction() {
    let shape = |tool, from: [i32; 2], to: [i32; 2], ink: Option<char>| json!({ "tool": tool, "from": from, "to": to, "ink": ink });
    let empty = "....;....;....";
    assert_draws(empty, "", shape("line", [2, 0], [0, 2], None), "../.;./..;/...");
    assert_draws(empty, "", shape("line", [0, 0], [1, 3], None), r"--..;..\-;....");
    assert_draws(empty, "", shape("line", [0, 3], [2, 3], None), "...|;...|;...|");
    assert_draws(empty, "", shape("line", [1, 1], [1, 1], Some('o')), "....;.o..;....");
    assert_draws(empty, "", shape("box", [9, 9], [0, 0], None), "+--+;|..|;+--+");
    assert_draws(empty, "", shape("box", [0, 0], [1, 1], Some('o')), "oo..;oo..;....");
    assert_draws(empty, CLEAR, shape("erase", [1, 2], [0, 1], None), ".##.;.##.;....");
}

#[test]
fn a_fill_stops_at_slashes() {
    let fill = json!({ "tool": "fill", "at": [0, 0], "ink": "~" });
    assert_draws("  / ; /  ;/   ", "", fill, "~~/ ;~/  ;/   ");
}

#[test]
fn a_move_keeps_all_its_art_and_erases_nothing_with_its_gaps() {
    let stroke = json!({ "tool": "move", "from": [0, 0], "to": [0, 2], "by": [7, 7] });
    assert_draws("a b ;wxyz", "", stroke.clone(), "    ;wayb");
    assert_draws("a#b#;wxyz", CLEAR, stroke.clone(), "####;wayb");
    let desk = Desk::new("a.txt", sprite(&["a b ;wxyz"], ""));
    let preview =
        preview_stroke(&mut desk.open().files, &desk.subject, &from_value(stroke).unwrap());
    let preview = preview.unwrap();
    assert_eq!(preview.moved, [1, 1]);
    assert_eq!(preview.cells, [(0, 0, ' '), (0, 2, ' '), (1, 1, 'a'), (1, 3, 'b')]);
}

#[test]
fn a_stroke_keeps_line_ends_and_art_beyond_the_header_and_takes_only_ascii() {
    let desk = || Desk::new("a.txt", "1\r\n2\r\n1\r\n4\r\nred\r\nabcd");
    let fill = |ink| json!({ "draw": { "tool": "fill", "at": [0, 1], "ink": ink } });
    assert_eq!(desk().edit("dragonfly", fill("*")), "1\r\n2\r\n1\r\n4\r\nred\r\na*cd");
    assert!(desk().refusal("dragonfly", fill("█")).contains("ASCII"));
}

#[test]
fn the_outside_of_every_frame_becomes_transparent_and_the_inside_stays_solid() {
    let fill =
        |text: String| Desk::new("a.txt", text).edit("dragonfly", json!({ "fillOutside": {} }));
    let filled = sprite(&[r"#/\#;|  |;#\/#", "####;#o##;####"], CLEAR);
    assert_eq!(fill(sprite(&[r" /\ ;|  |; \/ ", "    ; o  ;    "], "")), filled);
    assert_eq!(fill(filled.clone()), filled);
    // The art's own # must not vanish.
    assert_eq!(fill(sprite(&[" # "], "")), sprite(&["?#?"], "transparency ?\n"));
}

#[test]
fn a_mirrored_copy_swaps_the_characters_that_point() {
    let right = sprite(&[r"(o>#;/|[{", r"ab\ ;<)]}"], CLEAR);
    let left = sprite(&[r"#<o);}]|\", r" /ba;{[(>"], CLEAR);
    assert_eq!(mirrored(&right), Ok(left.clone()));
    assert_eq!(mirrored(&left), Ok(right));
    let clear = "transparency <\n";
    assert_eq!(mirrored(&sprite(&["<>a"], clear)), Ok(sprite(&["a><"], clear)));
    // Short rows are padded first, and art beyond the header is kept.
    let simple = mirrored("1\r\n2\r\n2\r\n4\r\nred\r\nab>\r\nc\r\n");
    assert_eq!(simple.unwrap(), "1\r\n3\r\n2\r\n4\r\nred\r\n<ba\r\n  c\r\n");
    assert!(mirrored("1\n2\n1\n4\nred\né\n").unwrap_err().contains("ASCII"));
}

#[test]
fn pasted_art_is_trimmed_padded_and_split() {
    let text = |text: &str, splits| made(json!({ "text": { "text": text, "splits": splits } }));
    let art = "\r\n    o  \r\n   /|\\\r\n\r\n \r\n    o\r\n\r\n";
    assert_eq!(text(art, false), Ok(sprite(&[r" o ;/|\;   ;   ; o "], "")));
    assert_eq!(text(art, true), Ok(sprite(&[r" o ;/|\", " o ;   "], "")));
    assert_eq!(text(" \n", true).unwrap_err(), "there is no art yet");
    // Rows that read as the format's own words are still art.
    for rows in ["end\nend", "</BODY>\n<FOOTER>"] {
        let opened = Desk::new("a.txt", text(rows, false).unwrap()).open();
        assert_eq!(opened.problems(), [], "{rows}");
    }
}

#[test]
fn each_character_that_the_engine_cannot_draw_gets_one_substitute() {
    let result = substituted("\u{FEFF}┌─┐\r\n║é\u{A0}█\n★\t猫", &[('█', '@'), ('★', 'é')]);
    assert_eq!(result.text, "+-+\n|e @\n*       ?");
    assert_eq!(result.swaps.len(), 8);
    assert!(result.swaps.contains(&('█', '@')));
}

#[test]
fn words_are_drawn_in_large_letters_with_each_line_centred() {
    let words = |text: &str, wide, ink: Option<char>| {
        made(json!({ "words": { "text": text, "wide": wide, "ink": ink } }))
    };
    let hi = "H  H III;H  H  I ;HHHH  I ;H  H  I ;H  H III;        ;   !    ;   !    ;   !    ;        ;   !    ";
    assert_eq!(words("Hi\n!", false, None), Ok(sprite(&[hi], "")));
    assert_eq!(words("!", true, Some('@')), Ok(sprite(&["@@;@@;@@;  ;@@"], "")));
    assert!(words("é", true, None).unwrap_err().starts_with("there is no large \"é\""));
    for letter in ('A'..='Z').chain('0'..='9').chain("!?.,:'-+=/()<>&".chars()) {
        // The bar is straight only if every row of the letter, and of a space, has one length.
        let text = words(&format!("{letter} H"), false, Some('*')).unwrap();
        let rows = text.lines().skip_while(|line| *line != "<BODY>").skip(1).take(5);
        assert_eq!(rows.filter(|row| row.ends_with('*')).count(), 5, "{letter}");
    }
}

#[test]
fn an_unknown_colour_offers_all_eight_with_the_nearest_first() {
    let text = "1\n1\n1\n4\norange\nx\n";
    let mut desk = Desk::new("a.txt", text);
    let problem = desk.open().json()["diagnostics"][0].take();
    let choices = problem["choices"].as_array().unwrap();
    assert_eq!((choices.len(), problem.get("fix")), (8, None));
    assert_eq!([0, 1, 7].map(|at| &choices[at]), ["Use yellow", "Use red", "Use black"]);
    let edited = desk.request(json!({ "choose": [0, 1] })).unwrap();
    assert_eq!(edited.bytes, text.replace("orange", "red").as_bytes());
}

#[test]
fn the_cells_that_a_sprite_gains_are_transparent_and_cutting_them_loses_nothing() {
    let edit = |text: &str, edit| Desk::new("a.txt", text).edit("dragonfly", edit);
    let (small, large) = (sprite(&["a ", " b"], CLEAR), sprite(&["a #;###", " b#;###"], CLEAR));
    assert_eq!(edit(&small, json!({ "size": [3, 2] })), large);
    let shrink = json!({ "format": { "dragonfly": { "size": [2, 1] } } });
    let edited = Desk::new("a.txt", large).request(shrink).unwrap();
    assert_eq!((edited.bytes, edited.loss), (small.clone().into_bytes(), None));
    let space = json!({ "write": { "from": [0, 2], "to": [0, 2], "text": " " } });
    assert_eq!(edit(&small, space), sprite(&["a  ", " b#"], CLEAR));
}

#[test]
fn corpus_sprites_that_load_still_do_after_a_stroke_a_fill_and_a_mirror() {
    let Some(folder) = crate::host::corpus("dragonfly") else { return };
    let games = std::fs::read_dir(folder).unwrap().flat_map(|it| it.unwrap().path().read_dir());
    let mut count = 0;
    for path in games.flatten().map(|it| it.unwrap().path()) {
        let Ok(text) = std::fs::read_to_string(&path) else { continue };
        let loads = |text: &str| {
            let sprite = Desk::new("a.txt", text).open().sprite;
            let is_error = |it: &Diagnostic| it.severity == Severity::Error;
            sprite.format == "dragonfly" && !sprite.diagnostics.iter().any(is_error)
        };
        if !text.is_ascii() || text.starts_with("frames") || !loads(&text) {
            continue;
        }
        let rows =
            |text: &str| Desk::new("a.txt", text).open().animation("default")["frames"].take();
        let turned = mirrored(&text).unwrap();
        assert!(loads(&turned), "{path:?}");
        assert_eq!(rows(&mirrored(&turned).unwrap()), rows(&text), "{path:?}");
        let outline = json!({ "tool": "box", "from": [0, 0], "to": [999, 999], "ink": " " });
        let others = ["fillOutside", "centre", "trim"].map(|name| json!({ name: {} }));
        for edit in others.into_iter().chain([json!({ "draw": outline })]) {
            let request = json!({ "format": { "dragonfly": edit } });
            let Ok(edited) = Desk::new("a.txt", &text).request(request) else { continue };
            assert!(loads(&String::from_utf8(edited.bytes).unwrap()), "{path:?} {edit}");
        }
        count += 1;
    }
    assert!(count > 250, "{count} sprites");
}

#[test]
fn the_art_of_all_frames_is_centred_or_trimmed_alike() {
    let frames = ["a b####;#######;#######;#######", "#######;c######;#######;#######"];
    let centred = ["#######;##a b##;#######;#######", "#######;#######;##c####;#######"];
    for newline in ["\n", "\r\n"] {
        let text = |frames: &[&str]| sprite(frames, CLEAR).replace('\n', newline);
        let edited = |from, edit| Desk::new("a.txt", text(from)).edit("dragonfly", edit);
        assert_eq!(edited(&frames, json!({ "centre": {} })), text(&centred));
        assert_eq!(edited(&centred, json!({ "trim": {} })), text(&["a b;###", "###;c##"]));
    }
}
