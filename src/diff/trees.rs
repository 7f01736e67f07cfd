//! Goes through the files of both sides, and has each pair of sprites compared.

use super::images::unreadable;
use super::listing::{self, Listing, Names};
use super::pairing::Pairing;
use super::parts::Part;
use super::sprites::{drawn_images, facings, outline, pictures};
use super::{Both, Change, Comparison, Problem, Side, Version};
use crate::export::Error;
use crate::files::path;
use std::collections::HashSet;
use std::rc::Rc;

/// A sprite or an image that only one side has under its name.
struct Lone {
    name: String,
    file: String,
    /// Sums up each different picture that it draws.
    pictures: HashSet<u64>,
}

/// The atlases and images that each side's sprites draw from.
type Used = Both<HashSet<Rc<str>>>;

impl<S: Side> Comparison<'_, S> {
    pub(super) async fn listings(&mut self, listings: Both<Listing>) -> Result<(), Error> {
        use Listing::{File, Folder};
        let files = match &listings {
            [Folder { root: a, paths: old }, Folder { root: b, paths: new }] => {
                return self.folders(listing::names([(a, old), (b, new)]), b).await;
            }
            [File(old), File(new)] => Ok([old, new]),
            [File(old), Folder { root, paths }] => namesake(old, root, paths).map(|it| [old, it]),
            [Folder { root, paths }, File(new)] => namesake(new, root, paths).map(|it| [it, new]),
        };
        let [old, new] = match files {
            Ok(files) => files,
            Err(problem) => {
                self.found.problems.push(problem);
                return Ok(());
            }
        };
        self.found.sprites = 1;
        if path::is_image(old) && path::is_image(new) && !self.options.images_as_sprites {
            return self.image(path::name(new), [old, new], Vec::new()).await;
        }
        let versions = [self.sides[0].open(old).await?, self.sides[1].open(new).await?];
        self.sprite(path::name(new), versions.each_ref(), Vec::new()).await
    }

    async fn folders(&mut self, names: Names, root: &str) -> Result<(), Error> {
        let (images, texts): (Names, Names) =
            names.into_iter().partition(|it| path::is_image(&it.0));
        let (mut used, mut lone) = (Used::default(), Both::<Vec<Lone>>::default());
        for (done, (name, files)) in texts.iter().enumerate() {
            self.share = done as f64 / texts.len() as f64;
            self.sides[1].progress(self.share).await?;
            let mut versions = [None, None];
            for (side, file) in files.iter().enumerate() {
                let Some(file) = file else { continue };
                let version = versions[side].insert(self.sides[side].open(file).await?);
                used[side].extend(uses(version));
            }
            match versions {
                _ if !versions.iter().flatten().any(|version| version.is_listed) => {}
                [Some(old), Some(new)] => {
                    self.found.sprites += 1;
                    self.sprite(name, [&old, &new], Vec::new()).await?;
                }
                [old, new] => {
                    let side = usize::from(new.is_some());
                    let Some(version) = old.or(new) else { continue };
                    lone[side].push(self.describe(name, side, &version).await);
                }
            }
        }
        // An atlas that comes or goes with a character's repacking is judged by that character.
        for (lone, used) in lone.iter_mut().zip(&used) {
            lone.retain(|it| !used.contains(&*it.file));
        }
        self.lone_files(lone).await?;
        self.loose_images(images, &used).await?;
        if self.found.sprites + self.found.images == 0 {
            let root = if root.is_empty() { "." } else { root };
            self.found.problems.push(Problem::new(root, "no sprites were found on either side"));
        }
        Ok(())
    }

    async fn describe(&mut self, name: &str, side: usize, version: &Version) -> Lone {
        let (parts, facings) = (Part::all(&version.sprite), facings(&[&version.sprite]));
        self.found.problems.extend(version.damage());
        self.admit(side, &drawn_images(&parts, facings)).await;
        let prints =
            Vec::from_iter(parts.iter().map(|it| outline(it, facings, &self.images[side])));
        let pictures = prints.iter().flat_map(pictures).collect();
        Lone { name: name.into(), file: version.sprite.path.to_string(), pictures }
    }

    /// The images that no sprite draws, such as icons.
    async fn loose_images(&mut self, images: Names, used: &Used) -> Result<(), Error> {
        let mut lone = Both::<Vec<Lone>>::default();
        for (name, files) in images {
            let is_used =
                |side: usize| files[side].as_ref().is_some_and(|it| used[side].contains(&**it));
            if is_used(0) || is_used(1) {
                continue;
            }
            self.sides[1].progress(self.share).await?;
            if let [Some(old), Some(new)] = &files {
                self.found.images += 1;
                self.image(&name, [old, new], Vec::new()).await?;
                continue;
            }
            let side = usize::from(files[1].is_some());
            let Some(file) = files.into_iter().flatten().next() else { continue };
            let read = self.images[side].read(&file, &mut self.sides[side]).await;
            let pictures = read.iter().map(|it| it.digest).collect();
            lone[side].push(Lone { name, file, pictures });
        }
        self.lone_files(lone).await
    }

    /// Tells the files that were renamed from those that were added or removed.
    async fn lone_files(&mut self, lone: Both<Vec<Lone>>) -> Result<(), Error> {
        let mut pairing = Pairing::new(lone.each_ref().map(Vec::len));
        pairing.by_key(|side, at| {
            let Lone { name, pictures, .. } = &lone[side][at];
            let sum = pictures.iter().copied().reduce(u64::wrapping_add);
            Some((path::name(name), sum?))
        });
        pairing.by_likeness(|side, at| lone[side][at].pictures.clone());
        // A sprite that was saved in another format keeps the rest of its name.
        pairing.by_key(|side, at| Some(path::without_extension(&lone[side][at].name)));
        for [old, new] in pairing.pairs.iter().map(|pair| [0, 1].map(|n| &lone[n][pair[n]])) {
            let renamed = vec![Change::renamed(&old.name)];
            if path::is_image(&new.name) {
                self.found.images += 1;
                self.image(&new.name, [&old.file, &new.file], renamed).await?;
            } else {
                self.found.sprites += 1;
                let old = self.sides[0].open(&old.file).await?;
                let versions = [old, self.sides[1].open(&new.file).await?];
                self.sprite(&new.name, versions.each_ref(), renamed).await?;
            }
        }
        for (side, indices) in pairing.lone.iter().enumerate() {
            for Lone { name, file, .. } in indices.iter().map(|&at| &lone[side][at]) {
                let version = if path::is_image(name) {
                    self.found.images += 1;
                    self.open_image(side, file).await
                } else {
                    self.found.sprites += 1;
                    Some(self.sides[side].open(file).await?)
                };
                if let Some(version) = version {
                    self.lone_sprite(name, side, &version).await?;
                }
            }
        }
        Ok(())
    }

    async fn image(
        &mut self,
        name: &str,
        [old, new]: Both<&String>,
        changes: Vec<Change>,
    ) -> Result<(), Error> {
        match [self.open_image(0, old).await, self.open_image(1, new).await] {
            [Some(old), Some(new)] => self.sprite(name, [&old, &new], changes).await,
            _ => Ok(()),
        }
    }

    async fn open_image(&mut self, side: usize, file: &str) -> Option<Version> {
        let read = self.images[side].read(file, &mut self.sides[side]).await;
        let size = read.and_then(|it| it.size.map_err(|reason| unreadable(file, &reason)));
        let size = size.map_err(|problem| self.found.problems.push(problem));
        Some(Version::of_image(file, size.ok()?))
    }
}

fn uses(version: &Version) -> Vec<Rc<str>> {
    let sprite = &version.sprite;
    let images = drawn_images(&Part::all(sprite), facings(&[sprite]));
    images.iter().map(|image| image.path().clone()).chain(sprite.atlases.clone()).collect()
}

/// The one file in a folder that has another's name.
fn namesake<'a>(file: &str, root: &str, paths: &'a [String]) -> Result<&'a String, Problem> {
    let name = path::name(file);
    match Vec::from_iter(paths.iter().filter(|it| path::name(it) == name))[..] {
        [only] => Ok(only),
        [] => Err(Problem::new(root, format!("it holds no {name} to compare"))),
        _ => Err(Problem::new(root, format!("it holds more than one {name}, so name the file"))),
    }
}
