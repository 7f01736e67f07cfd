//! What is said of a prop's art that the game will not find, or finds only on some systems.

use super::loader::{Loaded, Loader, kinds};
use crate::builtins::lowercase;
use crate::files::{Access, Match, path};
use crate::formats::character::Kind;
use crate::formats::reader::Sought;
use crate::formats::references;
use crate::model::stage::{PropArt, Site, StageEngine};
use crate::model::{Diagnostic, Fix, Image, ImageState, codes};
use crate::wording::quoted;

/// Reports what is wrong with the file of a prop's art, at the `site` that names it.
pub fn check(loader: &mut Loader, art: &PropArt, loaded: &Loaded, site: &Site) {
    let (name, kind) = match art {
        PropArt::Image(name) | PropArt::Grid(name, _) => (name, None),
        PropArt::Sheet(name, kind) => (name, Some(*kind)),
        PropArt::Blank | PropArt::Solid(..) => return,
    };
    let effect = match loader.engine {
        StageEngine::Psych if kind.is_some() => "the game has nothing to draw, and may crash",
        StageEngine::VSlice if kind.is_some() => "the game leaves the prop out, or crashes",
        _ => "the game draws the Flixel logo in its place",
    };
    let problem = match (&loaded.image, &loaded.atlas) {
        _ if loaded.is_waiting => None,
        (Some(sought), _) => {
            let problem = loader.reader.validate(sought, &site.location(), effect);
            problem.map(|it| recased(loader, it, name, sought.image.path(), ".png", site))
        }
        (_, Some(found)) => {
            let ending = found.kind.map_or("", Kind::ending);
            let problem = misplaced(loader, name, &found.file, found.how, site);
            problem.map(|it| recased(loader, it, name, &found.file, ending, site))
        }
        _ => {
            let first = kinds(loader.engine, kind, Access::Given);
            let ending = first.iter().all(Option::is_some).then(|| first[0].map(Kind::ending));
            absent(loader, name, ending.flatten(), site, effect)
        }
    };
    if let Some(problem) = problem {
        loader.reader.report(problem.in_file(&site.path).fold_by(name));
    }
}

/// Art that is nowhere. `ending` is that of its atlas, if it must have one.
fn absent(
    loader: &mut Loader,
    name: &str,
    ending: Option<&str>,
    site: &Site,
    effect: &str,
) -> Option<Diagnostic> {
    let (place, in_mod) = (loader.places.usual(name), loader.places.in_mod(name));
    let wanted = [&place, ending.unwrap_or(".png")].concat();
    let image = Image::new(wanted.as_str().into(), ImageState::Missing);
    match ending {
        Some(_) => loader.reader.lacks(&wanted),
        None => loader.reader.claim(&image),
    }
    let (library, span) = (loader.places.split(name).0.to_owned(), site.span.clone());
    let is_week = loader.engine == StageEngine::VSlice
        && (library.starts_with("week") || library == "sserafim");
    let is_left = match is_week {
        true => references::is_left_to_week(loader.reader, &library, &in_mod, &site.path, span),
        false => references::is_left_to_game(loader.reader, &in_mod, &site.path, span),
    };
    if is_left {
        return None;
    }
    let problem = match ending {
        None => {
            let sought = Sought { image, wanted: wanted.as_str().into(), how: Match::Exact };
            // Apart from the other problems, each image gets advice of its own.
            loader.reader.collect(|it| it.validate(&sought, &site.location(), effect)).0?
        }
        Some(ending) => {
            let file = quoted(loader.reader.files().shown(&wanted));
            let help = match ending {
                _ if loader.exists(&PropArt::Image(name.into())) => {
                    format!(
                        "add {file}, which lists the frames in its PNG, or make this a prop without animations"
                    )
                }
                "/Animation.json" => format!("add {file} with its spritemaps"),
                _ => format!("add {file} with its PNG, or correct the name"),
            };
            let message = format!("the sheet {} is missing, so {effect}", quoted(name));
            Diagnostic::error(codes::STAGE_MISSING_SHEET, site.span.clone(), message).help(help)
        }
    };
    let extension = &name[path::without_extension(name).len()..];
    if !path::is_image(name) && !path::may_be_definition(name) {
        return Some(problem);
    }
    let span = site.span.end.saturating_sub(extension.len())..site.span.end;
    let is_there = written(loader, site) == Some(name);
    let help = format!("the game adds the extension itself, so remove {extension}");
    Some(
        problem.help(help).fix(|| is_there.then(|| Fix::replace("Remove the extension", span, ""))),
    )
}

/// An atlas that is shown, though it is not at the path that the game asks for.
fn misplaced(
    loader: &Loader,
    name: &str,
    file: &str,
    how: Match,
    site: &Site,
) -> Option<Diagnostic> {
    let files = loader.reader.files();
    let (span, shown) = (site.span.clone(), quoted(files.shown(file)));
    match how {
        Match::Case => {
            let message = format!(
                "{} is spelled differently in {shown}, so the game will not find it on Linux and \
                 Android, where capital letters matter",
                quoted(name)
            );
            let help = "use the same capital and small letters in both";
            Some(Diagnostic::warning(codes::IMAGE_CASE, span, message).help(help))
        }
        Match::Misplaced if !files.is_loose(&site.path) => {
            let message =
                format!("{} is not where the game will look; {shown} is shown", quoted(name));
            let folder = quoted(path::folder(files.shown(&loader.places.usual(name))));
            Some(
                Diagnostic::warning(codes::IMAGE_MISPLACED, span, message)
                    .help(format!("move it to {folder}")),
            )
        }
        _ => None,
    }
}

/// Adds the fix that writes a name as it is on disk, if that is where the two differ.
fn recased(
    loader: &Loader,
    problem: Diagnostic,
    name: &str,
    file: &str,
    ending: &str,
    site: &Site,
) -> Diagnostic {
    let is_written = problem.code == codes::IMAGE_CASE && written(loader, site) == Some(name);
    problem.fix(|| {
        let place = file.strip_suffix(ending).filter(|_| is_written)?;
        let on_disk = place.get(place.len().checked_sub(name.len())?..)?;
        (on_disk != name && lowercase(on_disk) == lowercase(name)).then(|| {
            Fix::replace(["Write ", &quoted(on_disk)].concat(), site.span.clone(), on_disk)
        })
    })
}

/// The text at a site.
pub fn written<'a>(loader: &'a Loader, site: &Site) -> Option<&'a str> {
    loader.reader.files().source(&site.path)?.text.get(site.span.clone())
}
