//! What the game loads without a word, but is unlikely to be what was meant.

mod derived;
mod geometry;

use super::actions::{Action, State};
use super::definition::Derivation;
use super::keys::FRAME_SOURCES;
use super::reading::SpriteReader;
use super::summary::position;
use super::syntax::Tree;
use super::values::Spanned;
use crate::files::path;
use crate::model::{Diagnostic, Rect, Span, codes};
use crate::wording::{counted, quoted};
use std::rc::Rc;

/// How many pixels an unreflected hitbox can be off without it showing.
pub const SLACK: f64 = 2.0;

pub fn run(reading: &mut SpriteReader, tree: &Tree, actions: &[Action], kept: &[&Action]) {
    check_extension(reading);
    check_start(reading, kept);
    let by_name = kept.iter().map(|&action| (action.written.name(), action)).collect();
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
                check.mirror_twin(*how, name, &by_name);
                check.mirror_hitbox(*how, &name.span, &actions[source]);
            }
            _ => check.own_geometry(),
        }
        check.timing();
        check.hitbox();
    }
}

fn check_extension(reading: &mut SpriteReader) {
    let path = &reading.source.path;
    if !path.ends_with(".sprite") {
        let message =
            "the file's name does not end in .sprite, so the game tries to load it as an image";
        let stem = path::stem(path);
        // Notepad adds `.txt` to the name typed.
        let help = if path::has_extension(stem, "sprite") {
            let name = quoted(&[path::stem(stem), ".sprite"].concat());
            format!("rename it {name}; Windows may be hiding the end of its name")
        } else {
            let name = quoted(&[stem, ".sprite"].concat());
            format!("rename it {name}, with .sprite in small letters")
        };
        reading.report(Diagnostic::warning(codes::SUPERTUX_EXTENSION, 0..0, message).help(help));
    }
}

/// 0.7 starts on `default`, else on any; 0.6.3 on `normal`, else on the first by name.
fn check_start(reading: &mut SpriteReader, kept: &[&Action]) {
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
            "SuperTux 0.6.3 starts on \"normal\", but 0.7 on any action, because none is named \
             \"default\""
                .into(),
            "add (action (name \"default\") (clone-action \"normal\")) below it",
        ),
        _ => return,
    };
    reading
        .report(Diagnostic::note(codes::SUPERTUX_START_ACTION, title(action), message).help(help));
}

/// Whether two actions play the same, as a clone and its source do.
fn alike(a: &State, b: &State) -> bool {
    Rc::ptr_eq(&a.strip, &b.strip) && (a.flip, a.fps, a.hitbox) == (b.flip, b.fps, b.hitbox)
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
    reading: &'c mut SpriteReader<'r, 'a>,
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
                 keeps any offset, rate or loops that you do not write again"
            );
            let warning = Diagnostic::warning(codes::SUPERTUX_DUPLICATE_ACTION, span, message);
            self.reading.report(warning.help("rename or remove one of the two"));
        } else if index > 0 && self.action.written.list.get("name").is_none() {
            let message = "this action has no name, which SuperTux 0.6.3 allows only for the first";
            let warning = Diagnostic::warning(codes::SUPERTUX_UNNAMED_ACTION, span, message);
            self.report(warning.help("add (name \"…\"), so that the game can choose it"));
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
                Diagnostic::warning(codes::SUPERTUX_TWO_FRAME_SOURCES, ignored.head(), message);
            self.reading.report(warning.help("keep one; to both mirror and flip, use two actions"));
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
                Diagnostic::warning(codes::SUPERTUX_LOOP_FRAME_RANGE, own.span.clone(), message);
            self.report(warning.help("frames count from 1"));
        }
        if state.count() < 2 {
            return;
        }
        if let Some(fps) =
            written.fps.as_ref().filter(|own| own.value == state.fps && own.value <= 0.0)
        {
            let message = format!("at this speed {} never leaves its first frame", self.name);
            let note = Diagnostic::note(codes::SUPERTUX_NEVER_ADVANCES, fps.span.clone(), message);
            self.report(note.help("write an (fps) above 0"));
        }
        match &written.loops {
            Some(Spanned { value: 0, span }) => {
                let message = format!("with (loops 0), {} shows only its last frame", self.name);
                let note = Diagnostic::note(codes::SUPERTUX_ZERO_LOOPS, span.clone(), message);
                self.report(note.help("write (loops 1) to play once, or (loops -1) to repeat"));
            }
            Some(Spanned { value: 1.., span }) if written.name() == "default" => {
                let message = "the action that a sprite starts on repeats forever; (loops) works \
                               only after the game switches to it";
                let note = Diagnostic::note(codes::SUPERTUX_START_LOOPS, span.clone(), message);
                self.report(
                    note.help(
                        "this matters only if it should stop by itself when the object appears",
                    ),
                );
            }
            _ => {}
        }
    }
}

/// Whether an action's hitbox is written with a width or a height.
fn has_size(action: &Action) -> bool {
    let hitbox = action.written.hitbox.as_ref();
    hitbox.is_some_and(|hitbox| hitbox.value[2..].iter().any(|&side| side >= 1.0))
}
