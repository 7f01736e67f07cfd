//! Diagnostics as a compiler prints them: the place, an excerpt, the help and the fix.

use super::excerpt::{Excerpt, inline, visible};
use super::{CheckOptions, Findings};
use crate::catalogue::{Finding, Textures};
use crate::files::{Source, path};
use crate::fix::Reach;
use crate::model::{Applicability, Diagnostic, Fix, Severity};
use crate::wording::{counted, listed};
use annotate_snippets::{AnnotationKind, Group, Level, Origin, Patch, Renderer, Snippet};

pub fn finding(finding: &Finding, source: Option<&Source>, options: &CheckOptions) -> String {
    let each = &finding.diagnostic;
    let level = match each.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Note => Level::NOTE,
    };
    let mut group = Group::with_title(level.primary_title(inline(&each.message)).id(each.code));
    let path = inline(&each.path);
    // The renderer counts columns in the excerpt, which may have lost the start of its line.
    let mut places = None;
    // An empty span at the very start stands for the whole file.
    group = match source.filter(|_| each.span != (0..0)) {
        None => group.element(Origin::path(&path)),
        Some(source) => {
            let Excerpt { text, line, span, .. } = Excerpt::of(source, &each.span);
            let columns =
                [text[..span.start].chars().count() + 1, source.position(each.span.start).1];
            places = Some(columns.map(|column| format!("{path}:{line}:{column}")));
            let snippet = Snippet::source(text).path(&path).line_start(line);
            group.element(snippet.annotation(AnnotationKind::Primary.span(span)))
        }
    };
    for remark in remarks(finding) {
        group = group.element(Level::NOTE.message(inline(&remark)));
    }
    if let Some(help) = &each.help {
        group = group.element(Level::HELP.message(inline(help)));
    }
    let mut groups = Vec::new();
    if let Some((source, fix)) = source.zip(each.fix.as_ref()) {
        let label = match fix.applicability {
            Applicability::Certain => "--fix",
            Applicability::Confirm => "--fix-all",
            Applicability::Suggested => "suggestion",
        };
        let (level, title) = (Level::HELP.with_name(label), inline(&fix.title));
        match change(each, fix, source) {
            Some(change) => groups.push(level.secondary_title(title).element(change)),
            None => group = group.element(level.message(title)),
        }
    }
    groups.insert(0, group);
    let mut renderer = if options.colour { Renderer::styled() } else { Renderer::plain() };
    if let Some(width) = options.width {
        renderer = renderer.term_width(width.max(60));
    }
    let text = renderer.render(&groups) + "\n\n";
    match places {
        Some([counted, real]) if counted != real => text.replacen(&counted, &real, 1),
        _ => text,
    }
}

/// A warning by its message and its place, for one whose help has been given already.
pub fn brief(finding: &Finding, options: &CheckOptions) -> String {
    let (each, path) = (&finding.diagnostic, inline(&finding.diagnostic.path));
    let title = Level::WARNING.primary_title(inline(&each.message)).id(each.code);
    let place = Origin::path(&path).line(finding.line()).char_column(finding.data.column);
    let renderer = if options.colour { Renderer::styled() } else { Renderer::plain() };
    renderer.render(&[Group::with_title(title).element(place)]) + "\n\n"
}

/// What a fix does to the first faulty place, if that is one short change which can be seen.
fn change(
    each: &Diagnostic,
    fix: &Fix,
    source: &Source,
) -> Option<Snippet<'static, Patch<'static>>> {
    const MOST_BYTES: usize = 120;
    let patch = fix.patches.first().filter(|_| fix.patches.len() <= each.repeats.len() + 1)?;
    let old = source.text.get(patch.span.clone())?;
    let is_short = |text: &str| text.len() <= MOST_BYTES && !text.contains(['\r', '\n']);
    let is_seen = !old.trim().is_empty() || !patch.text.trim().is_empty();
    if !is_short(old) || !is_short(&patch.text) || !is_seen {
        return None;
    }
    let excerpt = Excerpt::of(source, &patch.span);
    // The renderer does not shorten the lines of a change.
    (excerpt.is_whole && excerpt.text.len() <= MOST_BYTES).then(|| {
        let patch = Patch::new(excerpt.span, visible(&patch.text));
        Snippet::source(excerpt.text).line_start(excerpt.line).patch(patch)
    })
}

/// Where the problems that were folded into this one are, and why it is only a note.
pub fn remarks(finding: &Finding) -> impl Iterator<Item = String> {
    let mut lines = finding.data.repeats.clone();
    let count = lines.len();
    lines.sort_unstable();
    lines.dedup();
    let noun = if lines.len() == 1 { "line" } else { "lines" };
    let lines = listed(lines.iter().map(usize::to_string));
    let repeats = (count > 0).then(|| format!("{count} more like it, on {noun} {lines}"));
    let others = finding.also_in.iter().map(|it| format!("{}:{}", path::name(&it.path), it.line));
    let others = (others.len() > 0).then(|| ["also in ", &listed(others)].concat());
    let unused = finding.unused.then(|| "nothing in the mod uses this file".into());
    [repeats, others, unused].into_iter().flatten()
}

/// A root's texture memory, with its three largest images.
pub fn textures(root: &Textures) -> String {
    let size = |bytes: f64| match bytes / f64::from(1 << 20) {
        small @ ..10.0 => format!("{small:.1} MB"),
        large => format!("{large:.0} MB"),
    };
    if root.images == 0 {
        return String::new();
    }
    let (name, images) =
        (if root.path.is_empty() { "." } else { &root.path }, counted(root.images, "image"));
    let mut text = format!(
        "Texture memory of {}: {} in {images}. The largest:\n",
        inline(name),
        size(root.texture_bytes)
    );
    for image in root.largest.iter().take(3) {
        let pixels = format!("{}×{}", image.width, image.height);
        text += &format!("{:>9}  {pixels:<11}  {}\n", size(image.bytes), inline(&image.path));
    }
    text + "\n"
}

pub fn fixed(path: &str, fixes: &[String]) -> String {
    inline(&format!("Fixed {path}: {}", fixes.join("; "))) + "\n"
}

/// `fixable` counts the problems left whose fix has each applicability.
pub fn summary(findings: &Findings, fixable: [usize; 3], applied: Option<Reach>) -> String {
    let counts =
        [(findings.errors, "error"), (findings.warnings, "warning"), (findings.notes, "note")];
    let found = counts.iter().filter(|(count, _)| *count > 0);
    let found: Vec<_> = found.map(|&(count, noun)| counted(count, noun)).collect();
    let found = if found.is_empty() { "no problems".into() } else { listed(found.into_iter()) };
    let sprites = match (findings.sprites, findings.documents) {
        (sprites, 0) => counted(sprites, "sprite"),
        (0, others) => counted(others, "file"),
        (sprites, others) => {
            [counted(sprites, "sprite"), counted(others, "other file")].join(" and ")
        }
    };
    let mut text = match (applied, findings.fixed.len()) {
        (None, _) | (_, 0) => format!("Checked {sprites}: {found}.\n"),
        (_, files) => {
            format!("Checked {sprites} and fixed {}: {found} left.\n", counted(files, "file"))
        }
    };
    let [certain, to_confirm, _] = fixable;
    if certain > 0 && applied.is_none() {
        text += &format!("Run with --fix to fix {}.\n", counted(certain, "problem"));
    }
    if to_confirm > 0 && applied != Some(Reach::All) {
        let count = counted(to_confirm, "problem");
        text += &format!(
            "Run with --fix-all to also fix {count}. That can change how a sprite plays.\n"
        );
    }
    text
}
