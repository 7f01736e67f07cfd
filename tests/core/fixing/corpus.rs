//! One slip at a time in real files. Run it with `--nocapture` to see the counts.

use super::slips::{Tally, meaning, slips, some};
use crate::host;
use spritescope::fix::Reach;
use spritescope::{Access, Files, Options, Severity};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// Formats with few files get more slips in each.
const SLIPS: [(&str, usize); 4] = [("dragonfly", 8), ("supertux", 8), ("sparrow", 6), ("", 40)];

fn definitions(folder: &Path, found: &mut Vec<String>) {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    for path in paths {
        let extension = path.extension().and_then(|it| it.to_str()).unwrap_or_default();
        if path.is_dir() {
            definitions(&path, found);
        } else if ["sprite", "xml", "txt", "json", "atlas"].contains(&extension) {
            found.push(path.to_string_lossy().replace('\\', "/"));
        }
    }
}

fn try_slips(path: &str, tallies: &mut BTreeMap<&'static str, Tally>) {
    let from_disk = |path: &str| fs::read(path).ok();
    let Ok(text) = fs::read_to_string(path) else { return };
    let opened = host::on_disk(path);
    let format = opened.sprite.format;
    if format == "unknown" {
        return;
    }
    // The other files stay read from one slip to the next.
    let files = RefCell::new(opened.files);
    let fix = |text: &str| {
        let files = &mut files.borrow_mut();
        host::set_text(files, path, text.into());
        let outcome = host::fix(files, path, Reach::Certain, from_disk);
        let own = outcome.files.iter().find(|file| &*file.after.path == path);
        own.map_or(text.into(), |file| String::from_utf8(file.after.bytes().into()).unwrap())
    };
    let meaning_of = |text: &str| {
        let mut own = files.replace(Files::new(Access::Disk));
        host::set_text(&mut own, path, text.into());
        let opened = host::settle(own, path, &Options::default(), from_disk);
        let meant = meaning(&opened, text);
        files.replace(opened.files);
        meant
    };
    let text = fix(&text);
    // A file that the game refuses has no meaning to give back.
    let is_refused =
        |message: &str| message.contains("not load") || message.contains("stops loading");
    let own = spritescope::read(&mut files.borrow_mut(), path, &Options::default());
    if own.diagnostics.iter().any(|it| it.severity == Severity::Error && is_refused(&it.message)) {
        return;
    }
    let count = SLIPS.iter().find(|(name, _)| format.starts_with(name)).unwrap().1;
    let tally = tallies.entry(format).or_default();
    let before = tally.harmed.len();
    for slip in some(slips(&text, format == "dragonfly"), count) {
        tally.add(&text, &slip, fix, |fixed| meaning_of(fixed) == meaning_of(&text));
    }
    tally.harmed[before..].iter_mut().for_each(|harm| harm.insert_str(0, &format!("{path}: ")));
}

#[test]
fn one_slip_in_a_real_file_is_undone_or_left() {
    let Some(folder) = host::corpus("") else { return };
    let (mut paths, mut tallies) = (Vec::new(), BTreeMap::new());
    definitions(Path::new(&folder), &mut paths);
    paths.iter().for_each(|path| try_slips(path, &mut tallies));
    for (format, Tally { restored, left, harmed }) in &tallies {
        println!("{format}: {restored} restored, {left} left, {} harmed {harmed:#?}", harmed.len());
    }
    assert!(tallies.values().all(|tally| tally.harmed.is_empty()));
    for format in ["codename", "dragonfly", "psych", "sparrow", "supertux", "vslice"] {
        assert!(4 * tallies[format].restored > tallies[format].left, "{format}");
    }
}
