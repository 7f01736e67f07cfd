//! Whole mods: their references, what they use, and their settings.

mod casting;
mod characters;
mod levels;
mod references;
mod samples;
mod settings;
mod usage;

use crate::host::{Desk, png};
use spritescope::{Finding, ReviewOptions, Severity};
use std::collections::BTreeMap;

/// The files of a mod, by their paths from its top. It is dropped as the folder `m`.
#[derive(Clone, Default)]
pub struct Mod(pub BTreeMap<String, Vec<u8>>);

impl Mod {
    pub fn with(mut self, path: &str, content: impl Into<Vec<u8>>) -> Self {
        self.0.insert(path.into(), content.into());
        self
    }

    pub fn without(mut self, path: &str) -> Self {
        self.0.remove(path).unwrap_or_else(|| panic!("there is no {path}"));
        self
    }

    pub fn renamed(self, old: &str, new: &str) -> Self {
        let content = self.0[old].clone();
        self.without(old).with(new, content)
    }

    pub fn replacing(self, path: &str, old: &str, new: &str) -> Self {
        let text = self.text(path);
        assert!(text.contains(old), "{path} lacks {old}");
        self.with(path, text.replace(old, new))
    }

    /// Adds a Sparrow atlas with one frame, `pose0000`.
    pub fn with_sheet(self, place: &str) -> Self {
        let name = place.rsplit('/').next().unwrap();
        let frame = r#"<SubTexture name="pose0000" x="0" y="0" width="8" height="8"/>"#;
        let atlas = format!("<TextureAtlas imagePath=\"{name}.png\">\n{frame}\n</TextureAtlas>\n");
        self.with(&format!("{place}.xml"), atlas).with(&format!("{place}.png"), png(8, 8))
    }

    pub fn text(&self, path: &str) -> String {
        String::from_utf8(self.0[path].clone()).unwrap()
    }

    /// Drops it, as the folder with this name.
    pub fn drop_on(&self, desk: &mut Desk, folder: &str) {
        let paths = Vec::from_iter(self.0.keys().map(|path| format!("{folder}/{path}")));
        let files = paths.iter().zip(self.0.values()).map(|(path, bytes)| (&**path, &bytes[..]));
        desk.take(&Vec::from_iter(files));
    }

    pub fn open(&self) -> Desk {
        let mut desk = Desk::with(&[]);
        desk.files.follow_references();
        self.drop_on(&mut desk, "m");
        desk
    }

    pub fn findings(&self) -> Vec<Finding> {
        findings(&mut self.open(), &ReviewOptions::default())
    }

    /// Its errors and warnings, as `severity code path:line`.
    pub fn problems(&self) -> Vec<String> {
        problems(&mut self.open())
    }
}

pub fn findings(desk: &mut Desk, options: &ReviewOptions) -> Vec<Finding> {
    while !desk.read_pending().is_empty() {}
    desk.catalogue.review(&mut desk.files, options).findings
}

pub fn problems(desk: &mut Desk) -> Vec<String> {
    let all = findings(desk, &ReviewOptions::default());
    all.iter().filter(|it| it.diagnostic.severity != Severity::Note).map(brief).collect()
}

pub fn brief(finding: &Finding) -> String {
    let each = &finding.diagnostic;
    let severity = format!("{:?}", each.severity).to_lowercase();
    let path = each.path.strip_prefix("m/").unwrap_or(&each.path);
    format!("{severity} {} {path}:{}", each.code, finding.line())
}

pub const NONE: [&str; 0] = [];
