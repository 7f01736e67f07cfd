//! What is said about a script: its errors, its slips, and what was skipped.

use super::call::Call;
use super::world::{Class, Id, World};
use super::{HANDLERS, idle};
use crate::lua::{Cause, Failure, Limit};
use crate::model::stage::{CameraLayer, ProblemKind, ScriptProblem};
use crate::model::{Span, limits};
use crate::wording::{did_you_mean, listed, quoted};

/// Slips reported in one script.
const MOST_SLIPS: usize = 100;

/// The engine's own objects that a tag or a path can start with, besides those kept here.
const ENGINE_OBJECTS: &str = "this instance game camGame camHUD camOther camera camFollow \
    camFollowPos gf notes unspawnNotes eventNotes strumLineNotes opponentStrums playerStrums \
    grpNoteSplashes healthBar healthBarBG timeBar timeBarBG timeTxt scoreTxt botplayTxt iconP1 \
    iconP2 vocals opponentVocals inst ratingsData comboGroup uiGroup noteGroup members stages \
    boyfriendMap dadMap gfMap controls singAnimations SONG countdownReady countdownSet \
    countdownGo videoCutscene";

/// The fields of a sprite that change what is drawn, which another may be a slip for.
const FIELDS: &str = "x y alpha angle color visible antialiasing flipX flipY scale.x scale.y \
    origin.x origin.y offset.x offset.y scrollFactor.x scrollFactor.y";

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    TopLevel,
    Callback(&'static str),
}

impl World {
    fn report(&mut self, kind: ProblemKind, span: Span, message: String, help: Option<String>) {
        self.problems.push(ScriptProblem { kind, span, message, help });
    }

    /// Notes a kind of thing that the game would do and that is not done here.
    pub fn skip(&mut self, what: &'static str, call: &Call) {
        if !self.skipped.iter().any(|it| it.0 == what) {
            self.skipped.push((what, call.span.clone()));
        }
    }

    /// The object that a call's first argument names. The game ignores an unknown one.
    pub fn tagged(&mut self, call: &Call) -> Option<Id> {
        let tag = call.text(0);
        let id = self.find(&tag);
        if id.is_none() && !self.may_exist(&tag) {
            self.report_unknown_tag(&tag, call);
        }
        id
    }

    /// Whether the game could have an object that a path starts with.
    pub fn may_exist(&self, path: &str) -> bool {
        let name = path.split(['.', '[']).next().unwrap_or_default();
        self.may_lack_tags
            || self.find(name).is_some()
            || self.variables.contains_key(name)
            || ENGINE_OBJECTS.split(' ').any(|it| it == name)
    }

    fn is_new_slip(&self, call: &Call) -> bool {
        self.problems.len() < MOST_SLIPS && !self.problems.iter().any(|it| it.span == call.span)
    }

    pub fn report_unknown_tag(&mut self, tag: &str, call: &Call) {
        if !self.is_new_slip(call) {
            return;
        }
        let message =
            format!("no sprite has the tag {} here, so the game ignores this", quoted(tag));
        let names = self.objects.iter().map(|it| it.item.name.as_str());
        let help = match did_you_mean(tag, names.filter(|it| self.tags.contains_key(*it))) {
            Some(meant) => format!("did you mean {}?", quoted(meant)),
            None => "make the sprite before this line, unless another script makes it".into(),
        };
        self.report(ProblemKind::UnknownTag, call.span.clone(), message, Some(help));
    }

    /// Looks at a field that was set and that changes nothing here.
    pub fn check_field(&mut self, id: Id, field: &str, call: &Call) {
        if self.objects[id].class == Class::Other {
            return;
        }
        let known = || FIELDS.split(' ');
        let meant = known().find(|it| it.eq_ignore_ascii_case(field));
        let meant = meant.or_else(|| did_you_mean(field, known().filter(|it| it.len() > 4)));
        match (field.split('.').next().unwrap_or_default(), meant) {
            ("velocity" | "acceleration" | "angularVelocity", _) => self.skip("movement", call),
            ("colorTransform" | "clipRect" | "shader", _) => self.skip("sprite effects", call),
            (_, Some(meant)) if self.is_new_slip(call) => {
                let message = format!(
                    "a sprite has no field {}, so the game may stop with an error here",
                    quoted(field)
                );
                let help = format!("did you mean {}?", quoted(meant));
                self.report(ProblemKind::UnknownField, call.span.clone(), message, Some(help));
            }
            _ => {}
        }
    }

    pub fn report_failure(&mut self, phase: Phase, Failure { cause, line }: Failure) {
        let span = self.sites.line(line);
        let (kind, message, help) = match cause {
            Cause::Syntax(reason) => {
                let effect = "the game shows an error, and runs none of the script";
                (
                    ProblemKind::Syntax,
                    format!("this is not valid Lua ({reason}), so {effect}"),
                    None,
                )
            }
            Cause::Limit(limit) => (ProblemKind::Limit, about_limit(limit), help_for_limit(limit)),
            Cause::Error(reason) => self.about_error(phase, &reason),
        };
        self.report(kind, span, message, help);
    }

    fn about_error(&self, phase: Phase, reason: &str) -> (ProblemKind, String, Option<String>) {
        let name =
            reason.strip_prefix("attempt to call global '").and_then(|it| it.split('\'').next());
        let calls = HANDLERS.iter().copied().flatten().map(|it| it.0).chain(idle::names());
        let meant = name.and_then(|name| did_you_mean(name, calls));
        let is_library =
            ["'io'", "'debug'", "'package'", "'jit'", "'ffi'", "'module'", "'execute'"]
                .iter()
                .any(|it| reason.contains(it));
        // A missing function is certain, unless code that was not run could have made it.
        let doubt =
            self.doubt.filter(|_| meant.is_none() && (name.is_none() || self.may_lack_tags));
        if doubt.is_some() || is_library {
            let cause = match doubt.filter(|_| !is_library) {
                Some(call) => format!("Spritescope cannot tell what {call} gives in the game"),
                None => "a script may not reach files or the system here".into(),
            };
            let message =
                format!("the script stopped here ({reason}), so the stage may be incomplete");
            return (
                ProblemKind::Stopped,
                message,
                Some(format!("it may work in the game: {cause}")),
            );
        }
        let effect = match phase {
            Phase::TopLevel => "shows an error, and runs no more of the script".into(),
            Phase::Callback(name) => format!("skips the rest of {name} without a message"),
        };
        let help = meant.map(|it| format!("did you mean {}?", quoted(it))).or_else(|| {
            name.map(|_| "Psych Engine 1.0.4 has no such function; check its spelling".into())
        });
        let help = help.or_else(|| {
            let advice = "check the tag's capital letters, and make the sprite before this line";
            reason.starts_with("playAnim ").then(|| advice.into())
        });
        (ProblemKind::Error, format!("{reason}, so the game {effect}"), help)
    }

    pub fn report_at_end(&mut self) {
        let camera = self.cameras[CameraLayer::Game as usize].clone();
        if camera.opacity() < 0.01 {
            let message = "this hides the game's camera, so the song starts on a black screen";
            let help = "turn this line into a comment with -- while you work on the stage";
            self.report(ProblemKind::Hidden, camera.span, message.into(), Some(help.into()));
        }
        if let Some((_, span)) = self.skipped.first().cloned() {
            let all = listed(self.skipped.iter().map(|it| it.0.to_owned()));
            let message = format!("Spritescope skips {all}, so the game may look different");
            self.report(ProblemKind::Skipped, span, message, None);
        }
    }
}

fn about_limit(limit: Limit) -> String {
    let reason = match limit {
        Limit::Length => return "the script is too long to be run".into(),
        Limit::Steps => "runs for too long".into(),
        Limit::Memory => format!("uses over {} MB of memory", limits::SCRIPT_MEMORY >> 20),
        Limit::String => format!("makes a string of over {} MB", limits::SCRIPT_STRING >> 20),
        Limit::Depth => "nests its calls too deeply".into(),
        Limit::Objects => format!("makes over {} sprites and animations", limits::SCRIPT_OBJECTS),
    };
    format!("the script {reason}, so it was stopped here")
}

fn help_for_limit(limit: Limit) -> Option<String> {
    match limit {
        Limit::Length => None,
        Limit::Depth => Some("look for a function that calls itself without end".into()),
        _ => Some("look for a loop that never ends, which would freeze the game".into()),
    }
}
