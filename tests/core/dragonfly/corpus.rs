//! Real files, beside what v4.22 made of them.

use super::{art, fact, keeps_art, open};
use crate::host;
use spritescope::Severity;
use spritescope::fix::Reach;
use std::fs;

/// Each row of the index, with its file's bytes.
fn entries() -> Vec<(Vec<String>, Vec<u8>)> {
    let Some(folder) = host::corpus("dragonfly") else { return Vec::new() };
    let index = fs::read_to_string(format!("{folder}/INDEX.tsv")).unwrap();
    let entries = index.lines().skip(1).map(|row| {
        let row: Vec<String> = row.split('\t').map(Into::into).collect();
        let bytes = fs::read(format!("{folder}/{}", row[0])).unwrap();
        (row, bytes)
    });
    entries.collect()
}

#[test]
fn every_verdict_and_value_is_the_engines() {
    for (row, bytes) in entries() {
        let (file, dialect, opened) = (&row[0], &row[2], open(bytes));
        assert_eq!(opened.sprite.format, "dragonfly", "{file}");
        assert_eq!(fact(&opened, "Dialect"), dialect, "{file}");
        if dialect == "legacy" {
            assert_eq!(opened.problems(), [("dragonfly/legacy", 1)], "{file}");
            continue;
        }
        assert_eq!(opened.sprite.count(Severity::Error) == 0, row[5] == "loads", "{file}");
        if row[5] == "loads" {
            let art = art(&opened);
            let frame = opened.animation("default")["frames"][0].take();
            let transparency = frame["transparency"].as_str().map_or(0, |text| text.as_bytes()[0]);
            let found = [
                art.len().to_string(),
                art[0][0].chars().count().to_string(),
                art[0].len().to_string(),
                fact(&opened, "Colour").into(),
                (frame["duration"].as_f64().unwrap_or(0.0) / 33.0).to_string(),
                transparency.to_string(),
            ];
            assert_eq!(found, row[6..], "{file}");
        }
    }
}

#[test]
fn fixes_repair_rejected_files_and_lose_no_art() {
    // Fixed and rejected: of today's dialects, then of the legacy one.
    let mut tally = [(0, 0); 2];
    let entries = entries();
    for (row, bytes) in &entries {
        let reach = if row[2] == "legacy" { Reach::All } else { Reach::Certain };
        let fixed = host::fixed_by(reach, &[("a.txt", bytes)]);
        let after = open(&fixed);
        assert!(keeps_art(&open(bytes), &after), "{}", row[0]);
        let loads = after.sprite.count(Severity::Error) == 0 && fact(&after, "Dialect") != "legacy";
        assert_eq!(loads, super::mutations::engine_loads(&fixed), "{}", row[0]);
        assert_eq!(row[5] == "loads", super::mutations::engine_loads(bytes), "{}", row[0]);
        if row[5] == "rejects" {
            let (repaired, rejected) = &mut tally[usize::from(row[2] == "legacy")];
            *repaired += usize::from(loads);
            *rejected += 1;
        }
    }
    println!("fixed, of rejected: {:?}; legacy: {:?}", tally[0], tally[1]);
    // The documented figures are a floor.
    assert!(entries.is_empty() || (tally[0].0 >= 29 && tally[1].0 >= 155), "{tally:?}");
}

#[test]
fn other_text_files_are_not_claimed() {
    for folder in ["sparrow/kade", "sparrow/LICENSES", "supertux", "weingine"] {
        let Some(folder) = host::corpus(folder) else { return };
        for entry in fs::read_dir(folder).unwrap().flatten() {
            if entry.path().extension().is_some_and(|extension| extension == "txt") {
                assert_ne!(
                    open(fs::read(entry.path()).unwrap()).sprite.format,
                    "dragonfly",
                    "{entry:?}"
                );
            }
        }
    }
}
