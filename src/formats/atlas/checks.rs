//! Checks that hold for every atlas format.

use super::group::{self, Group};
use super::{Atlas, AtlasReader, Region};
use crate::files::{Source, path};
use crate::formats::reader::Reader;
use crate::model::{Diagnostic, Fix, Span};
use crate::wording::{counted, quoted};

/// The longest side of a texture that most phones can hold.
const PHONE_SIDE: f64 = 4096.0;

/// A region that is dropped because `first` has its name.
pub fn duplicate(first: &Region, repeat: &Region, source: &Source) -> Diagnostic {
    let (name, line) = (quoted(&repeat.name), source.line(first.span.start));
    let message =
        format!("the name {name} is already used on line {line}, so the game drops this frame");
    let is_copy = source.text[first.span.clone()] == source.text[repeat.span.clone()];
    let help = if is_copy { "remove this copy" } else { "give each frame a number of its own" };
    Diagnostic::warning("atlas/duplicate-name", repeat.name_span.clone(), message)
        .help(help)
        .fix(|| {
            let span = whole_line(source, repeat.span.clone()).filter(|_| is_copy)?;
            Some(Fix::replace("Remove the copy", span, ""))
        })
        .fold_by(help)
}

/// The span with the line break and indent before it, if it has a line to itself and is not
/// the start of something longer.
fn whole_line(source: &Source, span: Span) -> Option<Span> {
    let blanks = [' ', '\t'];
    let before = source.text[..span.start].trim_end_matches(blanks);
    let before = before.strip_suffix("\r\n").or_else(|| before.strip_suffix('\n'))?;
    let after = source.text[span.end..].trim_start_matches(blanks);
    let own = &source.text[span.clone()];
    let is_whole = !own.starts_with('<') || own.ends_with("/>");
    (is_whole && (after.is_empty() || after.starts_with(['\r', '\n'])))
        .then_some(before.len()..span.end)
}

/// Checks the sheet's size, and each rectangle against it.
pub fn geometry(reading: &mut AtlasReader, atlas: &Atlas, sheet_span: Span) {
    let size = atlas.sheet.size();
    let sheet = || {
        let [w, h] = size.unwrap_or_default().map(|side| side as u32);
        format!("{} ({w}×{h})", quoted(path::name(atlas.sheet.path())))
    };
    if atlas.sheet.is_drawable() && size.is_some_and(|[w, h]| w.max(h) > PHONE_SIDE) {
        reading.lint(|| {
            let message =
                format!("{} is over 4096 px a side, so many phones draw it black", sheet());
            Diagnostic::warning("atlas/large-sheet", sheet_span, message)
                .help("repack it within 4096×4096, or split it into several sheets")
        });
    }
    const STALE: &str = "if the sheet was cropped, resized or replaced, export both files again";
    for region in &atlas.regions {
        let (rect, clamped, span) =
            (region.rect, region.clamped(&atlas.sheet), region.span.clone());
        let name = || quoted(&region.name);
        if rect.w < 0.0 || rect.h < 0.0 {
            let message = format!("{} has a negative size, so the game cannot draw it", name());
            let error = Diagnostic::error("atlas/negative-size", span, message);
            reading.report(error.help("make the width and height positive").fold_by(""));
        } else if rect.has_area() && !clamped.has_area() {
            let message = format!("{} lies outside {}, so the game draws nothing", name(), sheet());
            reading.report(
                Diagnostic::error("atlas/outside-sheet", span, message).help(STALE).fold_by(""),
            );
        } else if rect.has_area() && clamped != rect {
            reading.lint(|| {
                let [w, h] = size.unwrap_or_default();
                let past = [-rect.x, -rect.y, rect.right() - w, rect.bottom() - h];
                let edges = past.into_iter().zip(["left", "top", "right", "bottom"]);
                let (past, edge) = edges.fold((0.0, ""), |a, b| if b.0 > a.0 { b } else { a });
                let message = format!(
                    "{} runs {} px past the {edge} edge of {}, so the game cuts it there",
                    name(),
                    past.ceil() as u32,
                    sheet()
                );
                Diagnostic::warning("atlas/past-edge", span, message).help(STALE).fold_by("")
            });
        }
    }
}

/// Checks the guessed animations, each on its own and against the others.
pub fn groups(reader: &mut Reader, atlas: &Atlas, groups: &[Group]) {
    let mut by_prefix: Vec<&Group> = groups.iter().collect();
    by_prefix.sort_unstable_by_key(|group| group.prefix);
    for group in groups {
        let regions = || group.indices.iter().map(|&index| &atlas.regions[index]);
        let found = [
            gap(group, regions()),
            varying_box(group, regions()),
            caught(group, &by_prefix, &atlas.regions),
        ];
        for diagnostic in found.into_iter().flatten() {
            reader.report(diagnostic.in_file(&atlas.path).fold_by(""));
        }
    }
}

/// The first number that a group skips.
fn gap<'a>(group: &Group, regions: impl Iterator<Item = &'a Region>) -> Option<Diagnostic> {
    let mut numbered = regions.filter_map(|region| Some((group::number(&region.name)?, region)));
    let mut last = numbered.next()?.0;
    let (next, region) = numbered.find(|&(number, _)| {
        let skips = number > last + 1;
        last = if skips { last } else { number };
        skips
    })?;
    let missing = match next - last {
        2 => format!("frame {}", last + 1),
        _ => format!("frames {} to {}", last + 1, next - 1),
    };
    let message = format!(
        "{} has no {missing}, so the game plays straight on to {next}",
        quoted(&group.name)
    );
    let help =
        "if nothing is missing, this is harmless; indices go by these numbers, not by position";
    Some(Diagnostic::note("atlas/number-gap", region.name_span.clone(), message).help(help))
}

/// The first frame of a group whose box differs from the ones before.
fn varying_box<'a>(group: &Group, regions: impl Iterator<Item = &'a Region>) -> Option<Diagnostic> {
    let mut drawn = regions.filter(|region| region.rect.has_area());
    let first = drawn.next()?;
    let other = drawn.find(|region| region.size() != first.size())?;
    let size = |region: &Region| format!("{}×{}", region.size()[0], region.size()[1]);
    let flip = if other.size()[0] == first.size()[0] { " upside down" } else { "" };
    let message = format!(
        "the box of {} changes from {} to {} here, so it jitters when the game flips it{flip}",
        quoted(&group.name),
        size(first),
        size(other)
    );
    let help = "give all its frames one box; in Sparrow, that is frameWidth and frameHeight";
    Some(Diagnostic::note("atlas/varying-box", other.span.clone(), message).help(help))
}

/// The groups that the game would mix into `group` if asked for it by its prefix.
fn caught(group: &Group, by_prefix: &[&Group], regions: &[Region]) -> Option<Diagnostic> {
    let (first, last) = (&regions[*group.indices.first()?], &regions[*group.indices.last()?]);
    // A lone picture is asked for by its whole name, unless Adobe Animate numbered it.
    let is_still = group.indices.len() == 1 && group::split(&first.name).1.len() < 4;
    if group.prefix.is_empty() || is_still {
        return None;
    }
    let later = &by_prefix[by_prefix.partition_point(|other| other.prefix <= group.prefix)..];
    let others = &later[..later.partition_point(|other| other.prefix.starts_with(group.prefix))];
    let more = match others.len().checked_sub(1)? {
        0 => String::new(),
        count => [" and ", &counted(count, "other animation")].concat(),
    };
    let message = format!(
        "the prefix {} also matches {}{more}, so the game would mix their frames",
        quoted(group.prefix),
        quoted(&others[0].name)
    );
    let zero = [group.prefix, "0"].concat();
    let next = others.get(others.partition_point(|other| other.prefix < zero.as_str()));
    let zero_is_enough = [first, last].iter().all(|region| region.name.starts_with(&zero))
        && next.is_none_or(|other| !other.prefix.starts_with(&zero));
    let help = match zero_is_enough {
        true => format!("ask for it as {}, which matches only its own frames", quoted(&zero)),
        false => "ask for it by indices, or rename it so that no other name starts alike".into(),
    };
    Some(Diagnostic::note("atlas/shared-prefix", first.name_span.clone(), message).help(help))
}
