//! Sums up missing images by range and facing, as one lost folder can be thousands of files.

use super::definition::Action;
use super::pattern::Pattern;
use super::pictures::Pictures;
use crate::formats::Reader;
use crate::model::{Diagnostic, Facing, ImageState, Span, codes};
use crate::wording::{counted, listed, quoted};
use std::ops::RangeInclusive;

/// Gaps past this many are only counted.
const MOST_GAPS: usize = 6;

/// Frames that the same facings lack.
struct Gap<'a> {
    facings: Vec<Facing>,
    ranges: Vec<RangeInclusive<u32>>,
    actions: Vec<&'a Action<'a>>,
}

/// Reports what `found`, which follows `actions`, lacks. `span` is the pattern's.
pub fn report(
    reader: &mut Reader,
    pattern: Pattern,
    span: Span,
    actions: &[&Action],
    found: &[Pictures],
) {
    let mut gaps: Vec<Gap> = Vec::new();
    let mut has_any = false;
    for (&action, pictures) in actions.iter().zip(found) {
        for (index, number) in action.numbers.clone().enumerate() {
            let lacking = pictures.facings.iter().filter(|(_, images)| {
                images[index].as_ref().is_none_or(|image| image.state() == ImageState::Missing)
            });
            let facings: Vec<_> = lacking.map(|(facing, _)| *facing).collect();
            has_any |= facings.len() < pictures.facings.len();
            if facings.is_empty() {
                continue;
            }
            let place = gaps.iter().position(|gap| gap.facings == facings).unwrap_or_else(|| {
                gaps.push(Gap { facings, ranges: Vec::new(), actions: Vec::new() });
                gaps.len() - 1
            });
            gaps[place].add(action, number);
        }
    }
    if !has_any {
        let first = quoted(&pattern.name(Facing::SOUTH, *actions[0].numbers.start()));
        let message = format!("no image matches {}, so nothing is drawn", quoted(pattern.written));
        let help = format!("add the images, such as {first}, or correct the pattern");
        return reader
            .report(Diagnostic::error(codes::WEINGINE_MISSING_FRAMES, span, message).help(help));
    }
    let every = found[0].facings.len();
    let (told, rest) = gaps.split_at(gaps.len().min(MOST_GAPS));
    told.iter().for_each(|gap| reader.report(gap.error(pattern, every)));
    if let Some(next) = rest.first() {
        let images = |gap: &Gap| gap.facings.len() * gap.ranges.iter().cloned().flatten().count();
        let count = counted(rest.iter().map(images).sum(), "more image");
        let message = ["the game cannot find ", &count, ", in various frames and facings"].concat();
        let error = Diagnostic::error(
            codes::WEINGINE_MISSING_FRAMES,
            next.actions[0].span.clone(),
            message,
        );
        reader.report(error.help("add the ones listed, then check again to see the rest"));
    }
}

impl<'a> Gap<'a> {
    fn add(&mut self, action: &'a Action<'a>, number: u32) {
        match self.ranges.last_mut() {
            Some(last) if last.contains(&number) => {}
            Some(last) if last.end().checked_add(1) == Some(number) => {
                *last = *last.start()..=number
            }
            _ => self.ranges.push(number..=number),
        }
        if self.actions.last().is_none_or(|last| last.span != action.span) {
            self.actions.push(action);
        }
    }

    /// `every` is how many facings should have images.
    fn error(&self, pattern: Pattern, every: usize) -> Diagnostic {
        let ranges = listed(self.ranges.iter().map(|range| match (range.start(), range.end()) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}–{last}"),
        }));
        let first = *self.ranges[0].start();
        let is_one = self.ranges == [first..=first];
        let (frames, are, them) =
            if is_one { ("frame", "is", "it") } else { ("frames", "are", "them") };
        let digits = listed(self.facings.iter().map(|facing| facing.digit().to_string()));
        let facings = match self.facings.len() {
            _ if every == 1 => String::new(),
            count if count == every => " for every facing".into(),
            1 => [" for facing ", &digits].concat(),
            _ => [" for facings ", &digits].concat(),
        };
        let actions = listed(self.actions.iter().map(|action| quoted(action.name)));
        let message = format!(
            "{frames} {ranges} of {actions} {are} missing{facings}, so the game cannot draw {them}"
        );
        let name = quoted(&pattern.name(self.facings[0], first));
        let help = format!("add the images, starting with {name}, or correct the frame numbers");
        Diagnostic::error(codes::WEINGINE_MISSING_FRAMES, self.actions[0].span.clone(), message)
            .help(help)
    }
}
