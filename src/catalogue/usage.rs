//! Which of a mod's files the game will ever load.
//!
//! That can only be told for a whole mod with songs or levels of its own. In any other, and among
//! loose files, everything counts as used.

use super::{Catalogue, Record};
use crate::files::{Files, path};
use crate::formats::references::{self, mentions};
use crate::model::{DocumentKind, Part};
use foldhash::{HashMap, HashSet};
use std::rc::Rc;

/// What is used, as the files stand.
#[derive(Default)]
pub struct Usage<'a> {
    /// The files that might be unused, and that nothing has been found to use.
    unused: HashSet<&'a str>,
    /// The parts that each character has to play.
    parts: HashMap<&'a str, Vec<Part>>,
    /// Every word in the scripts.
    in_scripts: HashSet<&'a str>,
}

impl<'a> Usage<'a> {
    /// `named` are files that the user asked about, which count as used. Loose images are judged
    /// only if `with_images` is set.
    pub fn of(
        catalogue: &'a Catalogue,
        files: &'a Files,
        named: &[String],
        with_images: bool,
    ) -> Self {
        let records = &catalogue.records;
        let mods = Mods::of(records, files);
        let mut usage = Self::default();
        let doubtful = records.iter().filter(|(_, record)| mods.may_not_use(record));
        usage.unused.extend(doubtful.map(|(file, _)| &**file));
        if with_images {
            let images =
                files.paths().filter(|it| path::is_image(it) && mods.may_not_show(it, files));
            usage.unused.extend(images.map(|it| &**it));
        }
        usage.unused.retain(|file| !named.iter().any(|it| it == file));

        let mut by_word: HashMap<String, Vec<(&str, bool)>> = HashMap::default();
        for &file in &usage.unused {
            let kind = records.get(file).and_then(|it| it.links.kind);
            // A song goes by the name of its folder.
            let words = match kind {
                Some(DocumentKind::Chart | DocumentKind::Song) => {
                    vec![path::name(path::folder(file)).to_ascii_lowercase()]
                }
                _ => mentions::words_for(file),
            };
            let name = words.last().cloned();
            for word in words {
                let is_whole = name.as_ref() == Some(&word);
                by_word.entry(word).or_default().push((file, is_whole));
            }
        }
        let mut queue =
            Vec::from_iter(records.keys().map(|it| &**it).filter(|it| !usage.unused.contains(it)));
        while let Some(user) = queue.pop() {
            let Some(Record { uses, links, .. }) = records.get(user) else { continue };
            for (character, part) in &links.references {
                usage.parts.entry(character).or_default().extend(part);
            }
            usage
                .in_scripts
                .extend(links.mentions.iter().filter(|_| links.is_script).map(String::as_str));
            let named = links.references.iter().map(|(file, _)| file).chain(uses).map(|it| &**it);
            let mentioned = links.mentions.iter().filter_map(|word| by_word.get(word)).flatten();
            // Only a script can put a name together from parts.
            let mentioned = mentioned.filter(|(_, is_whole)| *is_whole || links.is_script);
            // A song's name in a week or a chart does not stand for difficulties that no week has.
            let is_chart = |file: &str| {
                records.get(file).is_some_and(|it| it.links.kind == Some(DocumentKind::Chart))
            };
            let mentioned = mentioned.filter(|(file, _)| links.kind.is_none() || !is_chart(file));
            let mentioned = mentioned.map(|it| it.0).filter(|file| may_reach(user, file, files));
            queue.extend(named.chain(mentioned).filter(|file| usage.unused.remove(file)));
        }
        usage
    }

    pub fn is_unused(&self, file: &str) -> bool {
        self.unused.contains(file)
    }

    /// The images that nothing uses, in no order.
    pub fn unused_images(&self) -> impl Iterator<Item = Rc<str>> {
        self.unused.iter().filter(|it| path::is_image(it)).map(|&it| it.into())
    }

    /// Whether a character has to do all that `part` does, or `None` if no song has it.
    pub fn plays(&self, character: &str, part: Part) -> Option<bool> {
        let covers = |own: &Part| {
            *own == part
                || matches!(
                    (own, part),
                    (Part::Player, Part::Singer | Part::Listener) | (Part::Singer, Part::Listener)
                )
        };
        Some(self.parts.get(character).filter(|it| !it.is_empty())?.iter().any(covers))
    }

    /// Whether a script names a file, or has its name.
    pub fn is_scripted(&self, file: &str) -> bool {
        self.in_scripts.contains(&*mentions::name_of(file))
    }
}

/// Whether a name in one file could mean another. A mod's folders may have come as several roots.
fn may_reach(user: &str, file: &str, files: &Files) -> bool {
    let root = files.root_of(file);
    root == files.root_of(user)
        || matches!(files.home(file), Ok(Some(home)) if !path::is_within(home.folder, root))
}

/// The top folders of mods.
#[derive(Default)]
struct Mods<'a> {
    /// Those of which it can be told what they use.
    whole: HashSet<&'a str>,
    with_weeks: HashSet<&'a str>,
    /// Every one that was given in full.
    given: HashSet<&'a str>,
}

impl<'a> Mods<'a> {
    fn of(records: &'a HashMap<Rc<str>, Record>, files: &Files) -> Self {
        use DocumentKind::*;
        let (mut mods, mut unknown) = (Self::default(), HashSet::default());
        for links in records.values().map(|record| &record.links) {
            let Some(home) = links.home.as_deref().filter(|it| files.holds_all(it)) else {
                continue;
            };
            mods.given.insert(home);
            mods.whole.extend(
                matches!(links.kind, Some(Chart | Song | Level | WorldMap)).then_some(home),
            );
            mods.with_weeks.extend((links.kind == Some(Week)).then_some(home));
            unknown.extend(links.is_unknown.then_some(home));
        }
        mods.whole.retain(|it| !unknown.contains(it));
        mods
    }

    /// Whether a file is used only if something names it.
    fn may_not_use(&self, record: &Record) -> bool {
        let links = &record.links;
        let home = links.home.as_deref().filter(|it| self.whole.contains(it) && !links.is_loaded);
        home.is_some_and(|home| match links.kind {
            Some(DocumentKind::Chart | DocumentKind::Song) => self.with_weeks.contains(home),
            Some(_) => true,
            None => record.definition().is_some(),
        })
    }

    fn may_not_show(&self, image: &str, files: &Files) -> bool {
        let is_inside =
            matches!(files.home(image), Ok(Some(home)) if self.given.contains(home.folder));
        is_inside && !files.is_game_file(image) && !references::is_game_place(files, image)
    }
}
