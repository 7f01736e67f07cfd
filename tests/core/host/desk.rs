//! Stands in for the page: takes one drop after another, and keeps a catalogue up to date.

use spritescope::{
    Access, Arrival, Catalogue, Coverage, Evidence, Files, Identity, NeedKind, Options, Sprite,
};
use std::collections::HashMap;

pub struct Desk {
    pub files: Files,
    pub catalogue: Catalogue,
    contents: HashMap<String, Vec<u8>>,
}

impl Desk {
    /// Takes each drop in turn.
    pub fn with(drops: &[&[(&str, &[u8])]]) -> Self {
        let mut files = Files::new(Access::Given);
        let catalogue = Catalogue::new(&mut files);
        let mut desk = Self { files, catalogue, contents: HashMap::new() };
        drops.iter().for_each(|files| drop(desk.take(files)));
        desk
    }

    /// Takes a drop. Asked whether to replace a root, it keeps both.
    pub fn take(&mut self, dropped: &[(&str, &[u8])]) -> Vec<Arrival> {
        let names = Vec::from_iter(dropped.iter().map(|(name, _)| name.to_string()));
        let mut evidence = Evidence::default();
        for probe in self.files.drop_probes(&names) {
            let new = dropped.iter().find(|(name, _)| Some(*name) == probe.dropped.as_deref());
            match new.map(|(_, bytes)| *bytes == self.contents[&*probe.open]) {
                Some(true) => evidence.same.push(probe.open.to_string()),
                Some(false) => evidence.different.push(probe.open.to_string()),
                None => {}
            }
        }
        let arrivals = self.files.sort_drop(&names, &evidence);
        for Arrival { name, is, open, separate } in &arrivals {
            let root = open.as_deref().filter(|_| *is == Identity::Again).unwrap_or(separate);
            let mut paths = Vec::new();
            for (file, bytes) in dropped {
                let (top, rest) = file.split_once('/').unwrap_or(("", file));
                if top == name {
                    let path = format!("{root}/{rest}").trim_start_matches('/').to_owned();
                    self.contents.insert(path.clone(), bytes.to_vec());
                    paths.push(path);
                }
            }
            self.files.put_root(root, &paths, name.is_empty(), &[]);
        }
        arrivals
    }

    /// Changes a file's text, as an edit does.
    pub fn edit(&mut self, path: &str, text: &str) {
        self.files.set_text(path, text.into(), text.into());
    }

    pub fn read(&mut self, path: &str) -> Sprite {
        loop {
            let sprite = spritescope::read(&mut self.files, path, &Options::default());
            let needs = sprite.needs(Coverage::Outline);
            if needs.is_empty() {
                return sprite;
            }
            for need in needs {
                let bytes = self.contents[&*need.path].clone();
                match need.kind {
                    NeedKind::Header => self.files.set_header(&need.path, &bytes),
                    _ => self.files.set_text(
                        &need.path,
                        String::from_utf8_lossy(&bytes).into(),
                        bytes,
                    ),
                }
            }
        }
    }

    /// Records all that is pending, and gives the paths that were.
    pub fn catch_up(&mut self) -> Vec<String> {
        let read = self.read_pending();
        assert_eq!(self.catalogue.pending(&mut self.files), []);
        read
    }

    /// The same, where one reading may make others stale.
    pub fn read_pending(&mut self) -> Vec<String> {
        let pending = self.catalogue.pending(&mut self.files);
        for path in &pending {
            let sprite = self.read(path);
            self.catalogue.record(&sprite, &mut self.files);
        }
        pending.iter().map(|path| path.to_string()).collect()
    }
}
