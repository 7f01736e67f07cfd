//! What mirrors, flips and clones take from their source, and what they do not.

use super::{Check, SLACK, has_size, spelt, tidy};
use crate::formats::supertux::actions::{Action, DEFAULT_FPS, State};
use crate::formats::supertux::definition::Derivation;
use crate::formats::supertux::reading::separator;
use crate::formats::supertux::values::Spanned;
use crate::model::{Diagnostic, Fix, Rect, Span, codes};
use crate::wording::quoted;
use foldhash::HashMap;

impl Check<'_, '_, '_> {
    pub fn clone_of(&mut self, source: &Action) {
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
                format!("{name} clones {other}, so the game ignores this and uses {value}");
            let warning = Diagnostic::warning(codes::SUPERTUX_CLONE_DISCARDS, span, message)
                .help("remove it, or list the images here instead of cloning");
            self.reading.report(warning.fold_by(key));
        }
    }

    pub fn mirror_timing(&mut self, how: Derivation, at: &Span, source: &Action, sound: bool) {
        let (written, own, used) = (self.action.written, &self.action.state, &source.state);
        let lead = format!("{} {} {}", self.name, how.verb(), quoted(source.written.name()));
        let file = self.reading.source;
        let add = |field: &str| {
            let text = [field, &separator(file, at.start)].concat();
            let fix = Fix::replace(["Add ", field].concat(), at.start..at.start, text);
            sound.then(|| fix.needs_confirming())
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
                let warning = Diagnostic::warning(codes::SUPERTUX_MIRROR_FPS, at.clone(), message);
                self.report(
                    warning
                        .help(format!("add {field}, or (fps 0) to use the speed of the original"))
                        .fix(|| add(&field)),
                );
            } else if let Some(fps) = &written.fps {
                let message = format!("{lead} but plays at {} fps instead of {rate}", own.fps);
                let note =
                    Diagnostic::note(codes::SUPERTUX_RATES_DIFFER, fps.span.clone(), message);
                self.report(
                    note.help(
                        "if they should match, write (fps 0) to use the speed of the original",
                    ),
                );
            }
        }
        let lost = [
            (no_loop_frame && used.loop_frame != 1)
                .then(|| format!("(loop-frame {})", used.loop_frame)),
            (no_unisolid && used.unisolid).then(|| "(unisolid #t)".into()),
        ];
        for field in lost.into_iter().flatten() {
            let message = format!("{lead} but the game does not copy its {field}");
            let warning = Diagnostic::warning(codes::SUPERTUX_NOT_INHERITED, at.clone(), message)
                .help(format!("add {field} here too"));
            self.reading.report(warning.fold_by(field.split(' ').next().unwrap_or_default()));
        }
    }

    /// `iced-right` mirrors `left` although there is an `iced-left`, as after copy and paste.
    pub fn mirror_twin(
        &mut self,
        how: Derivation,
        source: &Spanned<String>,
        actions: &HashMap<&str, &Action>,
    ) {
        let own = self.action.written.name();
        let sides = [("right", "left"), ("left", "right")];
        let Some((side, other)) = sides.into_iter().find(|(side, _)| own.contains(side)) else {
            return;
        };
        let name = own.replacen(side, other, 1);
        let (Some(twin), Some(used)) = (actions.get(&*name), actions.get(&*source.value)) else {
            return;
        };
        let [twin_frames, used_frames] = [twin, used].map(|it| &it.state.strip);
        let is_own_art = !twin_frames
            .pictures
            .iter()
            .map(|it| (it.image.path(), it.part))
            .eq(used_frames.pictures.iter().map(|it| (it.image.path(), it.part)));
        // A twin that only repeats the source, or is itself made from another, shows no slip.
        let is_own = twin.written.derived.is_none()
            && (is_own_art || twin.state.hitbox != used.state.hitbox);
        if how == Derivation::Mirror && name != source.value && is_own {
            let result = if is_own_art { ", so its left and right look different" } else { "" };
            let (used, twin) = (quoted(&source.value), quoted(&name));
            let message = format!("{} mirrors {used}, not {twin}{result}", self.name);
            let note =
                Diagnostic::note(codes::SUPERTUX_MIRROR_SOURCE, source.span.clone(), message);
            self.reading
                .report(note.help(format!("did you mean (mirror-action {})?", quoted(&name))));
        }
    }

    pub fn mirror_hitbox(&mut self, how: Derivation, at: &Span, source: &Action) {
        let (written, State { hitbox, strip, .. }) = (self.action.written, &self.action.state);
        let (name, other) = (&self.name, quoted(source.written.name()));
        let (used, is_settled) = (source.state.hitbox, strip.measured || has_size(source));
        // Along the axis that is reversed, the game's own files both reflect it and copy it.
        let (axis, place) = match how {
            Derivation::Flip => ("x", [hitbox.x, used.x]),
            _ => ("y", [hitbox.y, used.y]),
        };
        let difference = if (hitbox.w - used.w).abs().max((hitbox.h - used.h).abs()) > SLACK {
            Some([*hitbox, used].map(|it| format!("{}×{}", tidy(it.w), tidy(it.h))))
        } else {
            ((place[0] - place[1]).abs() > SLACK)
                .then(|| place.map(|it| format!("at {axis} = {}", tidy(it))))
        };
        if let (Some(own), Some([here, there]), true) = (&written.hitbox, difference, is_settled) {
            let message = format!(
                "{name} {} {other} but its hitbox is {here} instead of {there}",
                how.verb()
            );
            let note = Diagnostic::note(codes::SUPERTUX_HITBOXES_DIFFER, own.span.clone(), message);
            let help = format!("if they should match, give both the same {axis}, width and height");
            return self.report(note.help(help));
        } else if has_size(self.action) || *hitbox != used {
            return;
        }
        if let Some(own) =
            written.hitbox.as_ref().filter(|own| own.value[..2] != [hitbox.x, hitbox.y])
        {
            let message = format!(
                "this hitbox has no size, so the game ignores it and uses the hitbox of {other}"
            );
            let warning =
                Diagnostic::warning(codes::SUPERTUX_MIRROR_HITBOX, own.span.clone(), message);
            return self.report(warning.help("give all four numbers: (hitbox x y width height)"));
        }
        let first = strip.pictures[0].rect();
        let reflected = match how {
            Derivation::Flip => Rect { y: first.h - hitbox.bottom(), ..*hitbox },
            _ => Rect { x: first.w - hitbox.right(), ..*hitbox },
        };
        let shift = tidy((reflected.x - hitbox.x).abs() + (reflected.y - hitbox.y).abs());
        if strip.measured && shift > SLACK {
            let message = format!(
                "{name} uses the hitbox of {other} without mirroring it, so it is {shift} px \
                 away from its place on the art"
            );
            let note = Diagnostic::note(codes::SUPERTUX_UNREFLECTED_HITBOX, at.clone(), message);
            self.report(note.help(format!("to mirror it, write {}", spelt(reflected))));
        }
    }
}
