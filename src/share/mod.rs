//! Which files a web server needs to play a sprite, and under which names.
//!
//! A server cannot be searched, and tells capital letters from small ones. So the sprite is read
//! again as the element will read it, and each request is answered with the file that the user's
//! own reading used. The requests are then the names.

mod sources;

use crate::files::{Access, Files, path};
use crate::formats::{self, Options};
use crate::model::{Facing, ImageState, NeedKind, Severity, Sprite, codes};
use crate::wording::{listed, quoted};
use serde::Serialize;
use sources::Sources;
use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;
use tsify::Tsify;

/// Stands for the folders above a sprite, into which its paths may climb.
const ABOVE: &str = "/files/files/files/files/files/files/files/files";
/// Stands for wherever the files are uploaded to.
const SITE: &str = "/site";

/// The user's file for each path on a server.
type Placed = BTreeMap<String, Rc<str>>;

/// A sprite's files, as a web server must have them.
#[derive(Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Hosting {
    /// The definition's name.
    pub src: String,
    /// Each file's name on the server, and its path now. One file may have several names.
    pub files: Vec<(String, Rc<str>)>,
    /// The images that are asked for whichever animation plays.
    pub required: Vec<Rc<str>>,
    /// The element finds these files only in a zip, as it must list their folder.
    pub needs_zip: bool,
    /// The element's first download cannot play it.
    pub needs_formats: bool,
    /// What will not play as it should, in sentences.
    pub problems: Vec<String>,
}

/// Lays out a sprite that was read to the end from `files` with `options`. Names start from the
/// folder `top` if they can, and otherwise from the nearest folder that holds them all.
pub fn hosting(
    files: &mut Files,
    sprite: &Sprite,
    options: &Options,
    top: Option<&str>,
) -> Hosting {
    let (problems, needs_formats) = (problems(sprite), needs_formats(sprite));
    let mut hosting = Hosting { problems, needs_formats, ..Hosting::default() };
    if sprite.format == formats::IMAGE && sprite.images.len() > 1 {
        let named = |file: &Rc<str>| (path::name(file).to_owned(), file.clone());
        let files = sprite.images.iter().map(|image| named(image.path())).collect();
        let src = named(&sprite.path).0;
        return Hosting { src, files, needs_zip: true, needs_formats: true, ..hosting };
    }
    let on_web = |file: &str| path::resolve(ABOVE, file.trim_start_matches("../"));
    let start = on_web(&sprite.path);
    let mut sources = Sources::new(files, sprite, options, &start);
    let web_options = Options { image: None, prove_fixes: false, ..options.clone() };
    let find = |files: &mut Files, wanted: &str| sources.find(files, wanted);
    let WebReading { placed, required, .. } = read_on_web(files, &start, &web_options, find);
    hosting.required = required;

    let holds_all = |folder: &&str| placed.keys().all(|file| path::is_within(file, folder));
    let asked = top.map(on_web);
    let nearest = path::folders_above(&start).chain(["/"]).filter(holds_all);
    // The name of a folder, such as `characters`, can decide where a file is looked for.
    let mut tops = asked.as_deref().filter(holds_all).into_iter().chain(nearest).peekable();
    let first = tops.peek().copied().unwrap_or("/");
    let below = |top: &str, file: &str| file[top.len()..].trim_start_matches('/').to_owned();
    let proved = tops.take(4).find(|top| {
        let moved = |file: &str| path::child(SITE, &below(top, file));
        let site = Placed::from_iter(placed.iter().map(|(at, file)| (moved(at), file.clone())));
        let find = |_: &mut Files, wanted: &str| site.get(wanted).cloned();
        draws_the_same(
            sprite,
            &read_on_web(files, &moved(&start), &web_options, find).sprite,
            &site,
        )
    });
    if proved.is_none() {
        let name = quoted(path::name(&sprite.path));
        hosting.problems.push(format!(
            "On a web server, {name} does not find all of its files, so it may look different."
        ));
    }
    let top = proved.unwrap_or(first);
    hosting.src = below(top, &start);
    hosting.files = placed.iter().map(|(at, file)| (below(top, at), file.clone())).collect();
    hosting
}

/// A sprite as the element reads it.
struct WebReading {
    sprite: Sprite,
    placed: Placed,
    /// The user's images that it could not be read without.
    required: Vec<Rc<str>>,
}

/// Reads a sprite as the element does. `find` gives the user's file for a path on the server.
fn read_on_web(
    files: &mut Files,
    start: &str,
    options: &Options,
    mut find: impl FnMut(&mut Files, &str) -> Option<Rc<str>>,
) -> WebReading {
    let mut web = Files::new(Access::Web);
    let mut answered = HashSet::new();
    let mut placed = Placed::new();
    let mut find = |files: &mut Files, wanted: &str| {
        let file = placed.get(wanted).cloned().or_else(|| find(files, wanted))?;
        placed.insert(wanted.into(), file.clone());
        Some(file)
    };
    let sprite = loop {
        let sprite = formats::read(&mut web, start, options);
        let needs = sprite.required.iter().map(|need| (need.kind, need.path.clone()));
        let mut needs = Vec::from_iter(needs);
        if needs.is_empty() {
            // A format may try another name for an image that turns out to be absent.
            let images = sprite.images.iter().filter(|it| it.state() == ImageState::Unmeasured);
            let absent = images.filter(|image| find(files, image.path()).is_none());
            needs.extend(absent.map(|image| (NeedKind::Header, image.path().clone())));
        }
        needs.retain(|(kind, wanted)| answered.insert((*kind == NeedKind::Text, wanted.clone())));
        if needs.is_empty() {
            break sprite;
        }
        for (kind, wanted) in needs {
            let file = find(files, &wanted);
            match (kind, file.as_ref().and_then(|file| files.source(file).cloned()), file) {
                (NeedKind::Text, Some(source), _) => {
                    web.set_text(&wanted, source.text.clone(), source.bytes().to_vec());
                }
                (NeedKind::Header, _, Some(file)) => {
                    // Only whether it is there decides what else is asked for.
                    let known = Some(files.image(&file).state());
                    let known = known.filter(|&state| state != ImageState::Unmeasured);
                    web.image(&wanted).set_state(known.unwrap_or(ImageState::Measured([1, 1])));
                }
                _ => web.set_missing(&wanted),
            }
        }
    };
    find(files, start);
    let images = sprite.images.iter().map(|image| image.path());
    let used = HashSet::<&str>::from_iter(images.chain(&sprite.texts).map(|it| &**it));
    // An image that is asked for and never drawn tells a format how the others are named.
    let is_probe = |at: &str| answered.contains(&(false, at.into()));
    placed.retain(|at, _| at == start || used.contains(&**at) || is_probe(at));
    let required = placed.iter().filter(|(at, _)| is_probe(at)).map(|(_, file)| file.clone());
    WebReading { sprite, required: required.collect(), placed }
}

/// Whether the reading on a server has the same frames, from the same images.
fn draws_the_same(own: &Sprite, web: &Sprite, site: &Placed) -> bool {
    let drawn = |sprite: &Sprite, file: &dyn Fn(&Rc<str>) -> Option<Rc<str>>| {
        let facings = if own.abilities.facings { &Facing::ALL[..] } else { &[Facing::SOUTH] };
        let mut all = Vec::new();
        for (animation, &facing) in
            sprite.animations.iter().flat_map(|it| facings.iter().map(move |facing| (it, facing)))
        {
            // Pieces are many, and are cut from few images.
            let ends = [0, animation.count().saturating_sub(1)];
            let frames = ends.into_iter().filter_map(|at| animation.frame(at, facing));
            let images = frames.map(|frame| {
                let quad = frame.quads().first().filter(|quad| quad.image.is_drawable());
                file(quad?.image.path())
            });
            all.push((animation.count(), Vec::from_iter(images)));
        }
        all
    };
    let on_site = HashSet::<&Rc<str>>::from_iter(site.values());
    let has_props = own.stage.is_none()
        || own.images.iter().all(|it| !it.is_drawable() || on_site.contains(it.path()));
    own.format == web.format
        && has_props
        && drawn(own, &|file| Some(file.clone())) == drawn(web, &|at| site.get(&**at).cloned())
}

fn needs_formats(sprite: &Sprite) -> bool {
    let is_basic = ["sparrow", "packer", formats::IMAGE].contains(&sprite.format);
    let is_unusual = |it: &crate::model::Diagnostic| {
        it.severity == Severity::Error || it.code == codes::XML_NOT_STRICT
    };
    !is_basic
        || sprite.diagnostics.iter().any(is_unusual)
        || sprite.animations.iter().all(|animation| animation.count() == 0)
}

fn problems(sprite: &Sprite) -> Vec<String> {
    let missing = Vec::from_iter(sprite.missing().map(|file| quoted(path::name(file))));
    let verb = if missing.len() == 1 { "is" } else { "are" };
    let names = listed(missing.iter().cloned());
    let name = quoted(path::name(&sprite.path));
    let error = sprite.diagnostics.iter().find(|it| it.severity == Severity::Error);
    match error {
        _ if !missing.is_empty() => vec![format!("{names} {verb} missing from {name}.")],
        Some(error) => vec![format!("{name} has an error: {}.", error.message)],
        None => Vec::new(),
    }
}
