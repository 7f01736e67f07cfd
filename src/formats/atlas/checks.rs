//! Checks of frames' names and of the animations that they make, for every atlas format.

use super::group::{self, Group};
use super::{Atlas, Region};
use crate::files::{Source, path};
use crate::formats::reader::Reader;
use crate::model::{Diagnostic, Fix, Span, codes};
use crate::sorting::Sorting;
use crate::wording::{counted, quoted};

/// A region that is dropped because `first` has its name.
pub fn duplicate(first: &Region, repeat: &Region, source: &Source) -> Diagnostic {
    let (name, line) = (quoted(&repeat.name), source.line(first.span.start));
    let message =
        format!("the name {name} is already used on line {line}, so the game ignores this frame");
    let is_copy = source.text[first.span.clone()] == source.text[repeat.span.clone()];
    let help = if is_copy { "remove this copy" } else { "give each frame its own number" };
    Diagnostic::warning(codes::ATLAS_DUPLICATE_NAME, repeat.name_span.clone(), message)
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

/// Checks the guessed animations, each on its own and against the others.
pub fn groups(reader: &mut Reader, atlas: &Atlas, groups: &[Group]) {
    // A character's own check speaks of the frames that it uses, and the rest do not matter.
    if path::folders_above(&atlas.path).any(|it| path::is_called(it, "characters"))
        && reader.is_in_funkin_mod(&atlas.path)
    {
        return;
    }
    let mut by_prefix: Vec<&Group> = groups.iter().collect();
    by_prefix.order_by_key(|group| group.prefix);
    for group in groups {
        let regions = || group.indices.iter().map(|&index| &atlas.regions[index]);
        let found = [
            gap(group, regions()),
            varying_box(&group.name, regions()),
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
    let message =
        format!("{} has no {missing}, so the game goes straight to {next}", quoted(&group.name));
    let help = "if nothing is missing, this is harmless; indices use these numbers, not positions";
    Some(Diagnostic::note(codes::ATLAS_NUMBER_GAP, region.name_span.clone(), message).help(help))
}

/// The first frame of a group whose box differs from the ones before.
pub fn varying_box<'a>(
    animation: &str,
    regions: impl Iterator<Item = &'a Region>,
) -> Option<Diagnostic> {
    let mut drawn = regions.filter(|region| region.rect.has_area());
    let first = drawn.next()?;
    let other = drawn.find(|region| region.size() != first.size())?;
    let size = |region: &Region| format!("{}×{}", region.size()[0], region.size()[1]);
    let flip = if other.size()[0] == first.size()[0] { " upside down" } else { "" };
    let message = format!(
        "the box of {} changes from {} to {} here, so it shakes when the game flips it{flip}",
        quoted(animation),
        size(first),
        size(other)
    );
    let help = "give all its frames the same box; in Sparrow, that is frameWidth and frameHeight";
    Some(Diagnostic::note(codes::ATLAS_VARYING_BOX, other.span.clone(), message).help(help))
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
        false => "ask for it by indices, or rename it so that no other name starts the same".into(),
    };
    Some(Diagnostic::note(codes::ATLAS_SHARED_PREFIX, first.name_span.clone(), message).help(help))
}
