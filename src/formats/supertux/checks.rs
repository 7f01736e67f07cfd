//! What the game loads without a word, but is unlikely to be what was meant.

use super::actions::{Action, DEFAULT_FPS, State};
use super::definition::Derivation;
use super::keys::FRAME_SOURCES;
use super::reading::{Reading, separator};
use super::summary::position;
use super::syntax::Tree;
use super::values::Spanned;
use crate::files::path;
use crate::formats::wording::{counted, quoted};
use crate::model::{Diagnostic, Fix, Rect, Span};

/// A hitbox this narrow or less is easily fallen through or missed.
const THIN: f64 = 2.0;

pub fn run(reading: &mut Reading, tree: &Tree, actions: &[Action], kept: &[&Action]) {
    check_extension(reading);
    check_start(reading, kept);
    for (index, action) in actions.iter().enumerate() {
        let mut check = Check { reading, action, name: quoted(action.written.name()) };
        check.naming(index, action.replaces.map(|earlier| &actions[earlier]));
        check.frame_sources();
        // Whatever left an action without frames has been reported, and explains the rest.
        if action.state.count() == 0 {
            continue;
        }
        match (&action.written.derived, action.source) {
            (Some((Derivation::Clone, _)), Some(source)) => {
                check.clone_of(&actions[source]);
                continue;
            }
            (Some((how, name)), Some(source)) => {
                check.mirror_timing(*how, &name.span, &actions[source], tree.sound);
                check.mirror_hitbox(*how, &name.span, &actions[source]);
            }
            _ => check.own_geometry(),
        }
        check.timing();
        check.hitbox();
    }
}

fn check_extension(reading: &mut Reading) {
    let path = &reading.source.path;
    if !path.ends_with(".sprite") {
        let message = "the file's name does not end in .sprite, so the game takes it for an image";
        let name = quoted(&[path::stem(path), ".sprite"].concat());
        let warning = Diagnostic::warning("supertux/extension", 0..0, message);
        reading.report(warning.help(format!("rename it {name}, with the ending in lower case")));
    }
}

/// 0.7 starts on `default`, else on any; 0.6.3 on `normal`, else on the first by name.
fn check_start(reading: &mut Reading, kept: &[&Action]) {
    let named = |name| position(kept, name).map(|index| kept[index]);
    let first = kept.iter().copied().min_by_key(|action| action.written.name());
    let (Some(old), true) = (named("normal").or(first), kept.len() > 1) else { return };
    let old_name = quoted(old.written.name());
    let (action, message, help) = match named("default") {
        Some(new) if old.written.name() != "default" && !alike(&old.state, &new.state) => (
            new,
            format!("SuperTux 0.7 starts on \"default\", but 0.6.3 on {old_name}"),
            "for 0.6.3, make an action named \"normal\" a clone of \"default\"",
        ),
        None if old.written.name() == "normal" => (
            old,
            "SuperTux 0.6.3 starts on \"normal\", but 0.7 on any action, as none is named \"default\"".into(),
            "add (action (name \"default\") (clone-action \"normal\")) below it",
        ),
        _ => return,
    };
    reading.report(Diagnostic::warning("supertux/start-action", title(action), message).help(help));
}

/// Whether two actions play the same, as a clone and its source do.
fn alike(a: &State, b: &State) -> bool {
    std::rc::Rc::ptr_eq(&a.strip, &b.strip)
        && (a.flip, a.fps, a.hitbox) == (b.flip, b.fps, b.hitbox)
}

/// An action's name, or the start of it if it has none.
fn title(action: &Action) -> Span {
    action.written.name.as_ref().map_or(action.written.list.head(), |name| name.span.clone())
}

/// A number without the noise of subtraction.
fn tidy(number: f64) -> f64 {
    (number * 1000.0).round() / 1000.0 + 0.0
}

fn spelt(hitbox: Rect) -> String {
    let [x, y, w, h] = hitbox.to_array().map(tidy);
    format!("(hitbox {x} {y} {w} {h})")
}

struct Check<'c, 'r, 'a> {
    reading: &'c mut Reading<'r, 'a>,
    action: &'c Action<'c>,
    /// In quotes.
    name: String,
}

impl Check<'_, '_, '_> {
    /// One slip tends to be copied through a file, so each code is told once.
    fn report(&mut self, diagnostic: Diagnostic) {
        self.reading.report(diagnostic.fold_by(""));
    }

    fn naming(&mut self, index: usize, earlier: Option<&Action>) {
        let (span, name) = (title(self.action), &self.name);
        if let Some(earlier) = earlier {
            let line = self.reading.source.line(title(earlier).start);
            let message = format!(
                "{name} is already defined on line {line}; the game replaces its frames, and 0.7 \
                 keeps any offset, rate or loops that are not restated"
            );
            let warning = Diagnostic::warning("supertux/duplicate-action", span, message);
            self.reading.report(warning.help("rename or remove one of the two"));
        } else if index > 0 && self.action.written.list.get("name").is_none() {
            let message = "this action has no name, which SuperTux 0.6.3 allows only for the first";
            let warning = Diagnostic::warning("supertux/unnamed-action", span, message);
            self.report(warning.help("add (name \"…\"), by which the game can select it"));
        }
    }

    fn frame_sources(&mut self) {
        let mut present = FRAME_SOURCES.iter().filter_map(|key| self.action.written.list.get(key));
        let Some(used) = present.next() else { return };
        for ignored in present {
            let message = format!(
                "the game takes the frames from ({}) and ignores ({})",
                used.key, ignored.key
            );
            let warning =
                Diagnostic::warning("supertux/two-frame-sources", ignored.head(), message);
            self.reading
                .report(warning.help("keep one; to mirror and flip, derive in two actions"));
        }
    }

    fn clone_of(&mut self, source: &Action) {
        fn differs<T: PartialEq>(own: &Option<Spanned<T>>, used: T) -> Option<Span> {
            own.as_ref().filter(|own| own.value != used).map(|own| own.span.clone())
        }
        let (written, used) = (self.action.written, &source.state);
        // A derived size cannot be compared until the frames are measured.
        let settled = used.strip.measured || has_size(source);
        let hitbox = written.hitbox.as_ref().filter(|own| {
            let compared = own.value.iter().zip(used.hitbox.to_array()).enumerate();
            let mut stated = compared.filter(|&(at, (&own, _))| at < 2 || (own >= 1.0 && settled));
            stated.any(|(_, (own, used))| (own - used).abs() > 0.001)
        });
        let loops = used.loops.unwrap_or(-1);
        let discarded = [
            (hitbox.map(|own| own.span.clone()), "hitbox", spelt(used.hitbox)),
            (
                differs(&written.fps, used.fps).filter(|_| used.count() > 1),
                "fps",
                format!("(fps {})", used.fps),
            ),
            (differs(&written.loops, loops), "loops", format!("(loops {loops})")),
            (
                differs(&written.loop_frame, used.loop_frame),
                "loop-frame",
                format!("(loop-frame {})", used.loop_frame),
            ),
            (differs(&written.unisolid, used.unisolid), "unisolid", "its setting".into()),
        ];
        for (span, key, value) in discarded {
            let Some(span) = span else { continue };
            let (name, other) = (&self.name, quoted(source.written.name()));
            let value = if key == "hitbox" && !settled { "its hitbox".into() } else { value };
            let message =
                format!("{name} clones {other}, so the game discards this and uses {value}");
            let warning = Diagnostic::warning("supertux/clone-discards", span, message)
                .help("remove it, or list the images here instead of cloning");
            self.reading.report(warning.fold_by(key));
        }
    }

    fn mirror_timing(&mut self, how: Derivation, at: &Span, source: &Action, sound: bool) {
        let (written, own, used) = (self.action.written, &self.action.state, &source.state);
        let lead = format!("{} {} {}", self.name, how.verb(), quoted(source.written.name()));
        let file = self.reading.source;
        let add = |field: &str| {
            let text = [field, &separator(file, at.start)].concat();
            sound.then(|| Fix::replace("Add the source's value", at.start..at.start, text))
        };
        let absent = |key| written.list.get(key).is_none() && self.action.replaces.is_none();
        let (no_fps, no_loop_frame, no_unisolid) =
            (absent("fps"), absent("loop-frame"), absent("unisolid"));
        if own.fps != used.fps && own.count() > 1 {
            let (rate, field) = (used.fps, format!("(fps {})", used.fps));
            if no_fps {
                let message = format!(
                    "{lead} but has no (fps), so it plays at {DEFAULT_FPS} fps instead of {rate}"
                );
                let warning = Diagnostic::warning("supertux/mirror-fps", at.clone(), message);
                self.report(
                    warning
                        .help(format!("add {field}, or (fps 0) to follow the source"))
                        .fix(|| add(&field)),
                );
            } else if let Some(fps) = &written.fps {
                let message = format!("{lead} but plays at {} fps instead of {rate}", own.fps);
                let note = Diagnostic::note("supertux/rates-differ", fps.span.clone(), message);
                self.report(note.help("if they should match, (fps 0) follows the source"));
            }
        }
        let lost = [
            (no_loop_frame && used.loop_frame != 1)
                .then(|| format!("(loop-frame {})", used.loop_frame)),
            (no_unisolid && used.unisolid).then(|| "(unisolid #t)".into()),
        ];
        for field in lost.into_iter().flatten() {
            let message = format!("{lead} but does not inherit its {field}");
            let warning = Diagnostic::warning("supertux/not-inherited", at.clone(), message)
                .help(format!("add {field} here too"));
            self.reading.report(warning.fold_by(field.split(' ').next().unwrap_or_default()));
        }
    }

    fn mirror_hitbox(&mut self, how: Derivation, at: &Span, source: &Action) {
        let (written, State { hitbox, strip, .. }) = (self.action.written, &self.action.state);
        if has_size(self.action) || *hitbox != source.state.hitbox {
            return;
        }
        let (name, other) = (&self.name, quoted(source.written.name()));
        if let Some(own) =
            written.hitbox.as_ref().filter(|own| own.value[..2] != [hitbox.x, hitbox.y])
        {
            let message = format!(
                "this hitbox has no size, so the game discards it and uses that of {other}"
            );
            let warning = Diagnostic::warning("supertux/mirror-hitbox", own.span.clone(), message);
            return self.report(warning.help("give all four numbers: (hitbox x y width height)"));
        }
        let first = strip.pictures[0].rect();
        let reflected = match how {
            Derivation::Flip => Rect { y: first.h - hitbox.bottom(), ..*hitbox },
            _ => Rect { x: first.w - hitbox.right(), ..*hitbox },
        };
        let shift = tidy((reflected.x - hitbox.x).abs() + (reflected.y - hitbox.y).abs());
        if strip.measured && shift > THIN {
            let message = format!(
                "{name} takes the hitbox of {other} unreflected, {shift} px off its place on the art"
            );
            let note = Diagnostic::note("supertux/unreflected-hitbox", at.clone(), message);
            self.report(note.help(format!("to reflect it, write {}", spelt(reflected))));
        }
    }

    fn own_geometry(&mut self) {
        let (written, State { hitbox, strip, .. }) = (self.action.written, &self.action.state);
        let stated = |at: usize| written.hitbox.as_ref()?.value.get(at).copied();
        if let Some(own) = &written.hitbox
            && [2, 3].into_iter().filter_map(stated).any(|side| side < 1.0 && side != 0.0)
        {
            let message = "the game replaces a hitbox size below 1 with the rest of the frame";
            let warning =
                Diagnostic::warning("supertux/hitbox-replaced", own.span.clone(), message);
            self.report(warning.help("sizes are in pixels: write 1 or more, or 0 to derive it"));
        }
        let heights = strip.pictures.iter().filter_map(|picture| Some(picture.part?.h));
        if let Some(regions) = written.frames.filter(|field| field.key == "regions")
            && let Some(tallest) = heights.reduce(f64::max)
            && tallest != strip.extent[1]
            && stated(3).is_none_or(|height| height < 1.0)
        {
            let meant = Rect { h: tallest - hitbox.y, ..*hitbox };
            let (got, wanted) = (tidy(hitbox.h), tidy(meant.h));
            let message = format!(
                "SuperTux 0.7 miscounts the height of regions, and makes this hitbox {got} px tall instead of {wanted}"
            );
            let warning = Diagnostic::warning("supertux/region-hitbox", regions.head(), message);
            self.report(warning.help(format!("write {}", spelt(meant))));
        }
        let size = |index: usize| (strip.pictures[index].rect().w, strip.pictures[index].rect().h);
        if let Some(odd) =
            (1..strip.pictures.len()).find(|&at| strip.measured && size(at) != size(0))
        {
            let ((w, h), (first_w, first_h)) = (size(odd), size(0));
            let message = format!(
                "this frame is {w}×{h} but the first is {first_w}×{first_h}; the game lines them up by their top-left corners"
            );
            let note =
                Diagnostic::note("supertux/frame-sizes", strip.pictures[odd].span.clone(), message);
            self.report(note.help("if the art jumps, give all the frames one size"));
        }
    }

    fn timing(&mut self) {
        let (written, state) = (self.action.written, &self.action.state);
        if let Some(own) = written.loop_frame.as_ref().filter(|own| own.value != state.loop_frame) {
            let (name, frames) = (&self.name, counted(state.count(), "frame"));
            let message = format!(
                "{name} has {frames} and no frame {}, so the game loops from the first",
                own.value
            );
            let warning =
                Diagnostic::warning("supertux/loop-frame-range", own.span.clone(), message);
            self.report(warning.help("frames count from 1"));
        }
        if state.count() < 2 {
            return;
        }
        if let Some(fps) =
            written.fps.as_ref().filter(|own| own.value == state.fps && own.value <= 0.0)
        {
            let message = format!("at this rate {} never leaves its first frame", self.name);
            let note = Diagnostic::note("supertux/never-advances", fps.span.clone(), message);
            self.report(note.help("give it a rate above zero"));
        }
        match &written.loops {
            Some(Spanned { value: 0, span }) => {
                let message = format!("with no passes, {} shows only its last frame", self.name);
                let note = Diagnostic::note("supertux/zero-loops", span.clone(), message);
                self.report(note.help("write (loops 1) to play once, or (loops -1) to repeat"));
            }
            Some(Spanned { value: 1.., span }) if written.name() == "default" => {
                let message = "the action that a sprite starts on repeats without end; (loops) counts only once the game switches to it";
                self.report(Diagnostic::note("supertux/start-loops", span.clone(), message));
            }
            _ => {}
        }
    }

    fn hitbox(&mut self) {
        let (written, State { hitbox, strip, .. }) = (self.action.written, &self.action.state);
        let Some(own) = &written.hitbox else { return };
        let sized = matches!(own.value[..], [_, _, w, h] if w >= 1.0 && h >= 1.0);
        let known =
            if written.derived.is_some() { has_size(self.action) } else { sized || strip.measured };
        if !known {
            return;
        }
        let (name, span, w, h) = (&self.name, own.span.clone(), tidy(hitbox.w), tidy(hitbox.h));
        let [right, bottom] = strip.extent;
        let apart =
            hitbox.x > right || hitbox.y > bottom || hitbox.right() < 0.0 || hitbox.bottom() < 0.0;
        let form = "the numbers are x, y, width and height, from the frame's top-left corner";
        if w.min(h) < 1.0 {
            let message = format!(
                "the hitbox of {name} comes to {w}×{h} px, so collisions with it will fail"
            );
            self.report(Diagnostic::warning("supertux/empty-hitbox", span, message).help(form));
        } else if w.min(h) <= THIN && right.min(bottom) > 4.0 * THIN && strip.measured {
            let message =
                format!("the hitbox of {name} is only {w}×{h} px, so it is easily missed");
            self.report(Diagnostic::note("supertux/thin-hitbox", span, message).help(form));
        } else if apart && strip.measured {
            let message = format!("the hitbox of {name} lies wholly outside its frames");
            self.report(Diagnostic::note("supertux/hitbox-outside", span, message).help(form));
        }
    }
}

/// Whether an action's hitbox is written with a width or a height.
fn has_size(action: &Action) -> bool {
    let hitbox = action.written.hitbox.as_ref();
    hitbox.is_some_and(|hitbox| hitbox.value[2..].iter().any(|&side| side >= 1.0))
}
