//! Compares two versions of one sprite.

use super::art::{self, Art};
use super::fingerprint::{Fingerprint, hash, step};
use super::frames::{Frames, even_shift};
use super::images::ImageFiles;
use super::judge::Judge;
use super::pairing::Pairing;
use super::parts::Part;
use super::{Both, Change, ChangeKind, Comparison, Problem, Side, Version};
use super::{grouped, properties, words};
use crate::export::Error;
use crate::model::{Facing, Image, ImageState, Matrix, Sprite};
use crate::wording::{counted, listed};
use std::collections::HashSet;

/// A part's fingerprints, in each facing.
pub type Prints = Vec<Vec<Fingerprint>>;

/// The changes to one part or, with neither index, to the whole sprite.
pub struct Finding {
    pub parts: Both<Option<usize>>,
    pub changes: Vec<Change>,
}

pub fn facings(sprites: &[&Sprite]) -> &'static [Facing] {
    if sprites.iter().any(|it| it.abilities.facings) { &Facing::ALL } else { &[Facing::SOUTH] }
}

/// Each image that some parts draw, once.
pub fn drawn_images(parts: &[Part], facings: &[Facing]) -> Vec<Image> {
    let (mut images, mut seen) = (Vec::new(), HashSet::new());
    for frame in parts.iter().flat_map(|part| facings.iter().flat_map(|&it| part.frames(it))) {
        let own = frame.quads().iter().map(|quad| &quad.image);
        images.extend(own.filter(|image| seen.insert(image.path().clone())).cloned());
    }
    images
}

/// Sums up a part's frames without decoding anything.
pub fn outline(part: &Part, facings: &[Facing], files: &ImageFiles) -> Prints {
    let print = |frame: &_| {
        Fingerprint::of(frame, Matrix::IDENTITY, &mut |quad, at| Some(files.identify(quad, at)))
    };
    facings.iter().map(|&facing| part.frames(facing).map(|it| print(&it)).collect()).collect()
}

/// The different pictures among some frames.
pub fn pictures(prints: &Prints) -> impl Iterator<Item = u64> {
    prints.iter().flatten().filter(|it| it.bounds.is_some()).map(Fingerprint::look)
}

impl<S: Side> Comparison<'_, S> {
    /// Reads the bytes of a side's images, and gives whether all that are there could be read.
    pub(super) async fn admit(&mut self, side: usize, images: &[Image]) -> bool {
        let before = self.found.problems.len();
        for image in images {
            let read = self.images[side].admit(image, &mut self.sides[side]).await;
            self.found.problems.extend(read.err());
        }
        self.found.problems.len() == before
    }

    /// Notes what changed in the sprite called `name`. `changes` are those known already.
    pub(super) async fn sprite(
        &mut self,
        name: &str,
        versions: Both<&Version>,
        mut changes: Vec<Change>,
    ) -> Result<(), Error> {
        let sprites = versions.map(|version| &*version.sprite);
        let (parts, facings) = (versions.map(|it| Part::all(&it.sprite)), facings(&sprites));
        let lack = match versions.map(Version::damage) {
            [None, None] => None,
            [Some(_), Some(new)] if is_same_text(versions) => Some(new),
            damage => {
                self.found.problems.extend(damage.into_iter().flatten());
                return Ok(());
            }
        };
        let images = parts.each_ref().map(|parts| drawn_images(parts, facings));
        if !(self.admit(0, &images[0]).await & self.admit(1, &images[1]).await) {
            return Ok(());
        }
        let problems = self.found.problems.len();
        changes.extend(errors(versions));
        changes.extend(properties::of_sprite(sprites));
        let mut findings = vec![Finding { parts: [None; 2], changes }];
        findings.extend(self.parts(&sprites[1].path, &parts, facings).await?);

        let missing = [0, 1].map(|side| {
            let image = images[side].iter().find(|image| image.state() == ImageState::Missing)?;
            Some(Problem::new(
                &sprites[side].path,
                format!("the image {} is missing", image.path()),
            ))
        });
        match missing {
            _ if self.found.problems.len() > problems => {}
            [None, Some(new)] => self.found.problems.push(new),
            [_, new] => self.found.incomplete.extend(lack.or(new)),
        }
        self.record(name, versions.map(Some), &parts, findings).await
    }

    /// Notes a sprite that only one side has.
    pub(super) async fn lone_sprite(
        &mut self,
        name: &str,
        side: usize,
        version: &Version,
    ) -> Result<(), Error> {
        let mut versions = [None; 2];
        versions[side] = Some(version);
        let parts = versions.map(|it| it.map_or(Vec::new(), |it| Part::all(&it.sprite)));
        let findings = vec![Finding { parts: [None; 2], changes: vec![lone(side, None)] }];
        self.record(name, versions, &parts, findings).await
    }

    /// Tells each change whose it is, and draws its picture.
    async fn record(
        &mut self,
        name: &str,
        versions: Both<Option<&Version>>,
        parts: &Both<Vec<Part>>,
        mut findings: Vec<Finding>,
    ) -> Result<(), Error> {
        findings.retain(|finding| !finding.changes.is_empty());
        let Some(version) = versions[1].or(versions[0]) else { return Ok(()) };
        for Finding { parts: indices, changes } in &mut findings {
            let [old, new] = [0, 1].map(|side| indices[side].map(|at| &parts[side][at]));
            let (path, line) = version.place(new.and_then(|part| part.location.as_ref()));
            let animation = new.or(old).map(|part| part.name.clone()).filter(|it| !it.is_empty());
            for change in changes {
                (change.sprite, change.animation) = (name.into(), animation.clone());
                (change.path, change.line) = (path.clone(), line);
            }
        }
        if self.options.pictures && !findings.is_empty() {
            self.draw_pictures(versions, parts, &mut findings).await?;
        }
        self.found.changes.extend(findings.into_iter().flat_map(|finding| finding.changes));
        Ok(())
    }

    async fn parts(
        &mut self,
        file: &str,
        parts: &Both<Vec<Part>>,
        facings: &[Facing],
    ) -> Result<Vec<Finding>, Error> {
        let mut prints = [0, 1].map(|side| {
            Vec::from_iter(parts[side].iter().map(|it| outline(it, facings, &self.images[side])))
        });
        let mut pairing = Pairing::new(parts.each_ref().map(Vec::len));
        pairing.by_key(|side, at| Some(&parts[side][at].name));
        pair_equals(&mut pairing, parts, &prints);

        // What the bytes of the images cannot settle is summed up again by its pixels.
        let is_settled = |&[old, new]: &Both<usize>| {
            prints[0][old].iter().zip(&prints[1][new]).all(|(a, b)| even_shift([a, b]).is_some())
        };
        let unsettled = Vec::from_iter(pairing.pairs.iter().filter(|it| !is_settled(it)).copied());
        let doubtful = [0, 1].map(|side| {
            let lone = pairing.lone[side].iter().copied().filter(|_| pairing.is_open());
            Vec::from_iter(unsettled.iter().map(|pair| pair[side]).chain(lone))
        });
        let art = [0, 1].map(|side| {
            let own = doubtful[side].iter().map(|&at| &parts[side][at]);
            let frames = own.flat_map(|part| facings.iter().flat_map(|&it| part.frames(it)));
            let drawn = frames.filter(|frame| !frame.quads().is_empty());
            Art::new(drawn.map(|frame| art::list(&frame, Matrix::IDENTITY)))
        });
        let mut judge = Judge { art, files: &self.images, hosts: self.sides };
        let problems = &mut self.found.problems;
        let mut refuse = |error| match error {
            Error::Refused(reason) => {
                problems.push(Problem::new(file, reason));
                Ok(())
            }
            error => Err(error),
        };
        for (side, at) in
            [0, 1].into_iter().flat_map(|n| doubtful[n].iter().map(move |&it| (n, it)))
        {
            judge.hosts[1].progress(self.share).await?;
            for (own, &facing) in prints[side][at].iter_mut().zip(facings) {
                match judge.fingerprints(side, &parts[side][at], facing).await {
                    Ok(found) => *own = found,
                    Err(error) => return refuse(error).map(|()| Vec::new()),
                }
            }
        }
        pair_equals(&mut pairing, parts, &prints);
        pairing.by_likeness(|side, at| pictures(&prints[side][at]).collect());
        pairing.pairs.sort_unstable_by_key(|&[_, new]| new);

        let mut findings = Vec::new();
        for &[old, new] in &pairing.pairs {
            let (own, prints) =
                ([&parts[0][old], &parts[1][new]], [&prints[0][old], &prints[1][new]]);
            match compare(own, prints, facings, self.options.first_frame, &mut judge).await {
                Ok(changes) => findings.push(Finding { parts: [Some(old), Some(new)], changes }),
                Err(error) => refuse(error)?,
            }
        }
        for (side, own) in pairing.lone.iter().enumerate() {
            findings.extend(own.iter().map(|&at| Finding {
                parts: [0, 1].map(|it| (it == side).then_some(at)),
                changes: vec![lone(side, Some(&parts[side][at]))],
            }));
        }
        Ok(findings)
    }
}

/// Two files may be drawn alike here, although the game loads only one of them.
fn errors([old, new]: Both<&Version>) -> impl Iterator<Item = Change> {
    let found = [("new error", new.errors_not_in(old)), ("error fixed", old.errors_not_in(new))];
    found.into_iter().flat_map(|(label, own)| {
        own.into_iter()
            .map(move |it| Change::new(ChangeKind::Error, format!("{label}: {}", it.message)))
    })
}

fn is_same_text(versions: Both<&Version>) -> bool {
    let [old, new] = versions.map(Version::wording);
    old.is_some() && old == new
}

/// Pairs the parts that draw just the same. Those that also play alike go first, since several
/// animations may share their frames.
fn pair_equals(pairing: &mut Pairing, parts: &Both<Vec<Part>>, prints: &Both<Vec<Prints>>) {
    let art = |side: usize, at: usize| {
        let own = &prints[side][at];
        let exact = Vec::from_iter(own.iter().flatten().map(Fingerprint::exact));
        pictures(own).next().map(|_| hash(exact))
    };
    pairing.by_key(|side, at| {
        let animation = parts[side][at].animation()?;
        Some((art(side, at)?, format!("{:?}", (&animation.timing, animation.hitbox))))
    });
    pairing.by_key(art);
}

fn lone(side: usize, part: Option<&Part>) -> Change {
    let (kind, verb) = [(ChangeKind::Removed, "removed"), (ChangeKind::Added, "added")][side];
    Change::new(
        kind,
        match part.and_then(Part::animation).map(|it| it.count()).filter(|&count| count > 1) {
            Some(count) => format!("{verb}, with {}", counted(count, "frame")),
            None => verb.into(),
        },
    )
}

/// The changes to one part. What several facings have in common is said once.
async fn compare(
    parts: Both<&Part>,
    prints: Both<&Prints>,
    facings: &[Facing],
    first: usize,
    judge: &mut Judge<'_, impl Side>,
) -> Result<Vec<Change>, Error> {
    let (mut drawn, mut pairs) = (Vec::new(), Vec::new());
    for (at, &facing) in facings.iter().enumerate() {
        let frames = Frames { parts, facing, prints: prints.map(|it| &it[at][..]), first };
        let is_same = even_shift(frames.prints).is_some_and(|shift| shift.map(step) == [0; 2]);
        let changes;
        (changes, pairs) = match is_same {
            true => (Vec::new(), (0..frames.prints[0].len()).map(|at| [at; 2]).collect()),
            false => judge.compare(&frames).await?,
        };
        drawn.extend(changes.into_iter().map(|it| (it.message.clone(), (facing, it))));
    }
    let has_moved = drawn.iter().any(|(_, (_, change))| change.kind == ChangeKind::Placement);
    let renamed = (parts[0].name != parts[1].name).then(|| Change::renamed(&parts[0].name));
    let mut changes = Vec::from_iter(renamed);
    changes.extend(properties::of_part(parts, &pairs, has_moved));
    for (_, mut alike) in grouped(drawn.into_iter()) {
        let own = Vec::from_iter(alike.iter().map(|(facing, _)| *facing));
        let (_, mut change) = alike.swap_remove(0);
        if own.len() < facings.len() {
            let names = own.iter().map(|&facing| words::facing(facing).to_owned());
            change.message += &format!(", facing {}", listed(names));
            change.facings = own.into_iter().map(Facing::digit).collect();
        }
        changes.push(change);
    }
    Ok(changes)
}
