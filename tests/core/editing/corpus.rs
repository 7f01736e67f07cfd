//! An edit in every real file changes its own span and nothing else.

use crate::host::{self, Opened};
use serde_json::{Value, json};
use spritescope::edit::{self, Refusal, Subject};
use spritescope::{Facing, Severity};
use std::fs;
use std::path::Path;

/// Every sprite in a folder of the corpus.
fn sprites(folder: &str) -> Vec<String> {
    fn walk(folder: &Path, found: &mut Vec<String>) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
            if path.is_dir() {
                walk(&path, found);
            } else if ["sprite", "xml", "txt", "json", "spr"].iter().any(|it| extension == *it) {
                found.push(path.to_string_lossy().replace('\\', "/"));
            }
        }
    }
    let mut found = Vec::new();
    host::corpus(folder).iter().for_each(|folder| walk(Path::new(folder), &mut found));
    found
}

/// Makes an edit, and gives the file's text before and after.
fn apply(opened: &mut Opened, request: Value) -> Result<[Vec<u8>; 2], Refusal> {
    let subject = Subject { path: opened.sprite.path.to_string(), ..Subject::default() };
    let request = serde_json::from_value(request).unwrap();
    let edited = edit::edit(&mut opened.files, &subject, &request)?;
    let before = opened.files.source(&edited.path).unwrap().bytes().to_vec();
    let text = encoding_rs::UTF_8.decode(&edited.bytes).0.into_owned();
    opened.files.set_text(&edited.path, text, edited.bytes.clone());
    opened.sprite = spritescope::read(&mut opened.files, &subject.path, &subject.options);
    Ok([before, edited.bytes])
}

/// What was taken out and what was put in, between the first difference and the last.
fn difference([before, after]: &[Vec<u8>; 2]) -> [String; 2] {
    let head = before.iter().zip(after).take_while(|(a, b)| a == b).count();
    let pairs = before[head..].iter().rev().zip(after[head..].iter().rev());
    let tail = pairs.take_while(|(a, b)| a == b).count();
    [before, after].map(|it| String::from_utf8_lossy(&it[head..it.len() - tail]).replace('\0', ""))
}

#[test]
fn typing_in_any_file_changes_only_what_was_typed() {
    for path in sprites("") {
        let mut opened = host::on_disk(&path);
        let changes = [json!({ "from": [2, 1], "to": [2, 1], "text": "\u{7}" })];
        let change = apply(&mut opened, json!({ "type": { "path": path, "changes": changes } }));
        assert_eq!(difference(&change.unwrap()), ["", "\u{7}"], "{path}");
    }
}

#[test]
fn each_formats_own_edit_changes_one_value_and_breaks_nothing() {
    let (mut made, mut refused) = (0, 0);
    for path in sprites("") {
        let mut opened = host::on_disk(&path);
        let (format, errors) = (opened.sprite.format, opened.sprite.count(Severity::Error));
        // What is asked, and the most bytes that it may take out and put in.
        let (request, most) = match format {
            "supertux" => (json!({ "fps": 777 }), [6, 30]),
            "dragonfly" => (json!({ "colour": "magenta" }), [14, 15]),
            "weingine" => (json!({ "range": [1, 1] }), [6, 3]),
            "sparrow" => (json!({ "nudgeFrame": { "steps": [7, 0] } }), [4, 62]),
            "psych" | "vslice" | "codename" | "kade" => {
                (json!({ "nudge": { "steps": [7, 0] } }), [6, 32])
            }
            _ => continue,
        };
        let art = |opened: &Opened| {
            Some(
                opened
                    .sprite
                    .animations
                    .first()?
                    .frame(0, Facing::SOUTH)?
                    .quads()
                    .first()?
                    .bounds(),
            )
        };
        let format = if request.get("nudge").is_some() { "character" } else { format };
        let (before, origin) = (art(&opened), |opened: &Opened| {
            Some(opened.sprite.animations.first()?.frame(0, Facing::SOUTH)?.origin[0])
        });
        let old_origin = origin(&opened);
        let whole = match apply(&mut opened, json!({ "format": { format: request } })) {
            Ok(whole) => whole,
            Err(Refusal(reason)) => {
                assert!(errors > 0 || before.is_none(), "{path}: {reason}");
                refused += 1;
                continue;
            }
        };
        made += 1;
        let change = difference(&whole);
        // Mirrors and flips get the rate too, and nothing else changes between them.
        let without_rates = |text: &str| {
            let mut parts = text.split("(fps ");
            let head = parts.next().unwrap_or_default();
            let rest = parts.map(|it| it.split_once(')').map_or("", |it| it.1));
            [head].into_iter().chain(rest).collect::<String>()
        };
        let is_small = change[0].len() <= most[0] && change[1].len() <= most[1];
        let only_rates = format == "supertux" && {
            let [old, new] = whole.each_ref().map(|it| without_rates(&String::from_utf8_lossy(it)));
            old.split_whitespace().eq(new.split_whitespace())
        };
        assert!(is_small || only_rates, "{path}: {change:?}");
        assert!(opened.sprite.count(Severity::Error) <= errors, "{path}");
        let first = &opened.sprite.animations[0];
        match format {
            "supertux" => assert_eq!(first.timing.fps, 777.0, "{path}"),
            "weingine" => assert_eq!(first.count(), 1, "{path}"),
            "sparrow" => assert_eq!(art(&opened).unwrap().x, before.unwrap().x + 7.0, "{path}"),
            "character" => assert!(origin(&opened) < old_origin || before.is_none(), "{path}"),
            _ => assert!(opened.sprite.facts.contains(&("Colour", "magenta".into())), "{path}"),
        }
    }
    assert!(refused * 20 <= made, "{refused} refused, {made} made");
}

#[test]
fn every_text_sprite_converts_and_keeps_its_art() {
    for path in sprites("dragonfly") {
        let mut opened = host::on_disk(&path);
        let rows = |opened: &Opened| {
            let frames = opened.json()["animations"][0]["frames"].take();
            Vec::from_iter(frames.as_array().into_iter().flatten().map(|it| it["rows"].clone()))
        };
        let before = rows(&opened);
        for way in ["toTagged", "toSimple"].into_iter().filter(|_| !before.is_empty()) {
            apply(&mut opened, json!({ "format": { "dragonfly": { way: {} } } })).unwrap();
            // Art beyond the header's size comes into view, and the rest stays as it was.
            let after = rows(&opened);
            assert_eq!(after.len(), before.len(), "{path} {way}");
            for (old, new) in before.iter().zip(&after) {
                for (index, row) in old.as_array().unwrap().iter().enumerate() {
                    let (old, new) = (row.as_str().unwrap(), new[index].as_str().unwrap());
                    assert!(new.starts_with(old), "{path} {way}: {old} became {new}");
                }
            }
            let errors =
                opened.sprite.diagnostics.iter().filter(|it| it.severity == Severity::Error);
            let codes: Vec<_> =
                errors.map(|it| it.code).filter(|it| !it.contains("colo")).collect();
            assert!(codes.is_empty(), "{path} {way}: {codes:?}");
        }
    }
}

#[test]
fn a_duplicate_or_a_mirror_only_adds_text() {
    for path in sprites("supertux/images") {
        let mut opened = host::on_disk(&path);
        let (count, original) = (opened.sprite.animations.len(), fs::read(&path).unwrap());
        for kind in ["duplicate", "mirror"] {
            let request = json!({ "format": { "supertux": { kind: {} } } });
            let Ok(change) = apply(&mut opened, request) else { continue };
            assert_eq!(
                (&*difference(&change)[0], opened.sprite.animations.len()),
                ("", count + 1),
                "{path}"
            );
            let text = String::from_utf8_lossy(&original).into_owned();
            opened.files.set_text(&path, text, original.clone());
        }
    }
}

#[test]
fn a_new_hitbox_reaches_the_mirrors_and_keeps_a_windows_files_layout() {
    for path in sprites("supertux/images").into_iter().filter(|it| it.ends_with(".sprite")) {
        let mut opened = host::on_disk(&path);
        let Some(old) = opened.sprite.animations.first().and_then(|it| it.hitbox) else { continue };
        let text = fs::read_to_string(&path).unwrap().replace('\r', "").replace('\n', "\r\n");
        let text = ["\u{FEFF}", &text].concat();
        opened.files.set_text(&path, text[3..].into(), text.clone().into());
        let notes = |opened: &Opened| {
            opened.problems().iter().filter(|it| it.0 == "supertux/hitboxes-differ").count()
        };
        let known = notes(&opened);
        let hitbox = [old.x + 1.0, old.y + 4.0, old.w.max(1.0) + 5.0, old.h.max(1.0) + 6.0];
        let request = json!({ "format": { "supertux": { "hitbox": hitbox } } });
        let edited = apply(&mut opened, request).unwrap_or_else(|it| panic!("{path}: {}", it.0));
        let after = str::from_utf8(&edited[1]).unwrap();
        let comments = |text: &str| {
            Vec::from_iter(text.lines().filter_map(|it| Some(it.split_once(';')?.1.to_owned())))
        };
        assert_eq!(comments(after), comments(&text), "{path}");
        assert!(after.starts_with('\u{FEFF}'), "{path}");
        assert_eq!(after.matches('\n').count(), after.matches("\r\n").count(), "{path}");
        assert!(notes(&opened) <= known, "{path}");
    }
}
