//! Adobe Animate texture atlases: a folder of `Animation.json` and spritemaps of cut-out pieces.
//!
//! `parse` reads the symbols' timelines, `spritemap` the pieces, and `nesting` makes sure that
//! drawing them ends. A [`Clip`] then has `draw` work out each frame when it is asked for.
//! [`Rules`] say which game's way is followed.

mod boxes;
mod clip;
mod draw;
mod effects;
mod filters;
mod library;
mod loading;
mod nesting;
mod parse;
mod rules;
mod spritemap;

pub use clip::Clip;
pub use library::Library;
pub use rules::{Game, Rules};

use super::Format;
use super::reader::Reader;
use crate::files::{Access, Source, path};
use crate::model::{
    Abilities, Animation, Diagnostic, FrameSource, Span, Sprite, Timing, codes, limits,
};
use crate::sorting::Sorting;
use crate::syntax::{decimal, json};
use crate::wording::{counted, quoted};
use foldhash::HashSet;
use library::Symbol;
use parse::Builder;
use spritemap::Spritemaps;
use std::rc::Rc;

pub const FORMAT: Format = Format {
    id: "animate",
    title: "Animate atlas",
    extensions: &["json"],
    recognises: |source, _| recognises(source),
    read,
};

/// Animate's own default.
const FPS: f64 = 24.0;

/// Many files have the letters AN somewhere, so the quotes are looked for first.
fn recognises(source: &Source) -> bool {
    json::has_key(source, "ANIMATION")
        || (json::is_object(source)
            && source.text.contains("\"AN\"")
            && json::has_key(source, "AN"))
}

/// Whether a file is one of the lists of pieces that go with an `Animation.json`.
pub fn is_spritemap(source: &Source) -> bool {
    json::has_key(source, "ATLAS")
}

/// Warns of matrices that decimal commas have made too long.
fn check_matrices(reader: &mut Reader, source: &Source, document: &json::Document) {
    for (key, list) in document.lists() {
        let length = match key.raw() {
            "\"MX\"" | "\"Matrix\"" => 6,
            "\"M3D\"" | "\"Matrix3D\"" => 16,
            _ => continue,
        };
        let warning = || decimal::in_list(list.span(), list.raw(), length);
        reader.lint_if(|| Some(warning()?.in_file(&source.path)));
    }
}

/// Reads an `Animation.json` with the files beside it. Gives nothing past a limit, or while the
/// host has yet to supply some of them.
pub fn load(reader: &mut Reader, source: &Source, rules: Rules) -> Option<Rc<Library>> {
    let (folder, needs) = (path::folder(&source.path), reader.need_count());
    let mut maps = Spritemaps::load(reader, folder);
    // The timelines can be megabytes, so they wait until the rest is here.
    if reader.need_count() > needs {
        return None;
    }
    let document = json::Document::read(reader, source)?;
    let root = document.root()?;
    if cfg!(feature = "editor") {
        check_matrices(reader, source, &document);
    }
    let mut builder = Builder::new(rules);
    builder.document(reader, source, root)?;
    let mut fps = parse::member(root, ["MD", "metadata"]).and_then(parse::rate);
    if parse::member(root, ["SD", "SYMBOL_DICTIONARY"]).is_none() {
        let count = builder.symbols.iter().filter(|it| it.is_defined).count();
        split_library(reader, folder, &mut builder)?;
        if rules.is_psych() && builder.symbols.iter().filter(|it| it.is_defined).count() > count {
            let message = "Psych does not read the LIBRARY folder, so it has none of the symbols";
            let error = Diagnostic::error(codes::PSYCH_ANIMATE_LIBRARY, 0..0, message);
            let help = "export it with Animate's own Generate Texture Atlas";
            reader.report(error.help(help).in_file(&source.path));
            return None;
        }
        if fps.is_none()
            && let Some(source) = reader.text_in_place(&path::child(folder, "metadata.json"))
        {
            fps = json::Document::read(reader, &source)?.root().and_then(parse::rate);
        }
    }
    let pieces = maps.pieces(reader, source, &builder.pieces, rules);
    if reader.need_count() > needs {
        return None;
    }
    nesting::check(reader, &mut builder.symbols)?;
    if rules.is_flixel_animate() && loading::follow(&mut builder.symbols, &builder.ids) {
        nesting::check(reader, &mut builder.symbols)?;
    }
    let is_missing = |it: &&Symbol| !it.is_defined && !it.is_skipped && !document.is_damaged;
    for symbol in builder.symbols.iter().filter(is_missing) {
        let Some(at) = symbol.location.clone() else { continue };
        let message =
            format!("there is no symbol {}, so the game cannot draw it", quoted(&symbol.name));
        let error =
            Diagnostic::error(codes::ANIMATE_MISSING_SYMBOL, at.span, message).in_file(&at.path);
        reader.report(error.help("export the atlas again, with any LIBRARY folder").fold_by(""));
    }
    Some(Rc::new(Library::new(builder, pieces, fps.unwrap_or(FPS))))
}

/// Reads the symbols that some exporters put in files of their own.
fn split_library(reader: &mut Reader, folder: &str, builder: &mut Builder) -> Option<()> {
    let library = path::child(folder, "LIBRARY");
    if reader.files().access() != Access::Web {
        let mut files = reader.list(&library);
        files.order();
        for file in files.iter().filter(|file| path::has_extension(file, "json")) {
            builder.symbol_id(path::stem(file), None);
        }
    }
    let mut id = 0;
    while let Some(symbol) = builder.symbols.get(id) {
        let wanted = path::resolve(&library, &[&symbol.name, ".json"].concat());
        if let Some(source) = (!symbol.is_defined).then(|| reader.text(&wanted)).flatten() {
            let document = json::Document::read(reader, &source)?;
            let root = document.root()?;
            let timeline = parse::member(root, ["TL", "TIMELINE"]).unwrap_or(root);
            builder.define(reader, &source, id, 0..0, timeline)?;
        }
        id += 1;
    }
    Some(())
}

/// Whether drawing may take `steps` in all. If not, reports that at `span`.
pub fn allows(reader: &mut Reader, steps: u64, span: Span) -> bool {
    if steps > limits::PIECES {
        let message = format!(
            "the frames have more than the limit of {} pieces, layers and symbols in all",
            limits::PIECES
        );
        reader.report(Diagnostic::error(codes::LIMIT_PIECES, span, message));
    }
    steps <= limits::PIECES
}

/// The main timeline's labels, then the whole of it, then the other symbols.
fn read(reader: &mut Reader, source: &Source) -> Sprite {
    let Some(library) = load(reader, source, Rules::default()) else { return Sprite::default() };
    let labels = library.labels().filter_map(|name| Some((name, library.label(name)?)));
    let symbols = library.symbols().filter_map(|name| Some((name, library.symbol(name)?)));
    let (mut animations, mut taken) = (Vec::new(), HashSet::default());
    let (mut frames, mut steps) = (0, 0);
    for (name, clip) in labels.chain(symbols) {
        (frames, steps) = (frames + clip.count(), steps + clip.cost());
        if !reader.allows_frames(frames, 0..0) || !allows(reader, steps, 0..0) {
            return Sprite::default();
        }
        let mut name = name.to_owned();
        while !taken.insert(name.clone()) {
            name.push_str(" (symbol)");
        }
        let location = clip.location();
        let mut animation = Animation::new(name, Timing::looping(library.fps), clip);
        animation.location = location;
        animations.push(animation);
    }
    let labels = library.labels().count();
    let is_idle = |animation: &Animation| animation.name.to_ascii_lowercase().contains("idle");
    let start = animations.iter().take(labels).position(is_idle).unwrap_or(0);
    let facts = vec![
        ("Labels", labels.to_string()),
        ("Library", counted(library.symbols().count(), "symbol")),
        ("Cut-outs", counted(library.piece_count(), "piece")),
    ];
    let abilities = Abilities { smooth: Some(true), ..Abilities::default() };
    Sprite { animations, start, abilities, facts, ..Sprite::default() }
}
