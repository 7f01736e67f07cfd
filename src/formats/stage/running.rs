//! Gets the outcome of a stage's Lua script: from memory, by running it, or from the host.
//!
//! A run guesses each size that it has not been given, and lists all that it went by. They are
//! then measured together, so a script runs twice however many images it has.

use super::loader::Loader;
use crate::files::Source;
use crate::model::stage::{
    Measure, ProblemKind, Prop, ScriptInput, ScriptOutcome, ScriptProblem, Stage,
};
use crate::model::{Diagnostic, codes, limits};
use std::rc::Rc;

/// Runs of one text, for a script that picks its images by the sizes of others.
const MOST_RUNS: usize = 6;

/// Changes a Psych stage as its Lua script does.
pub fn apply(loader: &mut Loader, stage: &mut Stage, script: &Source) {
    // The sizes of the JSON's props are part of the input.
    if loader.reader.is_waiting() {
        return;
    }
    // A run refuses a text past the limit, for which its start will do.
    let source = script.text[..script.text.ceil_char_boundary(limits::SCRIPT_BYTES + 1)].into();
    let settings = loader.reader.options.script.clone();
    let input = ScriptInput { path: script.path.clone(), source, settings, stage: stage.clone() };
    while let Some((outcome, ticket, round)) = outcome(loader, &input) {
        let measure = |it: &Measure| Measure { size: size(loader, &it.prop), ..it.clone() };
        let measures = Vec::from_iter(outcome.measures.iter().map(measure));
        if loader.reader.is_waiting() {
            return;
        }
        let is_right = measures == outcome.measures;
        // A run that reaches a limit is slow, and may not stop at the same place twice.
        let is_slow = outcome.problems.iter().any(|it| it.kind == ProblemKind::Limit);
        if !is_right && round + 1 < if is_slow { 2 } else { MOST_RUNS } {
            loader.reader.scripts().repeat(ticket, measures, round + 1);
            continue;
        }
        if let Some(run) = loader.reader.scripts().ticketed(ticket).filter(|_| is_right) {
            run.round = 0;
        }
        for problem in &outcome.problems {
            loader.reader.report(diagnostic(problem).in_file(&script.path));
        }
        return stage.clone_from(&outcome.stage);
    }
    loader.reader.require_script(&script.path);
}

/// The latest run's outcome, ticket and round, unless the host has yet to make it.
fn outcome(loader: &mut Loader, input: &ScriptInput) -> Option<(Rc<ScriptOutcome>, u32, usize)> {
    let scripts = loader.reader.scripts();
    #[cfg(feature = "full")]
    let runs_here = !scripts.are_deferred;
    let run = scripts.run_of(input);
    #[cfg(feature = "full")]
    if runs_here && run.outcome.is_none() {
        run.outcome = Some(Rc::new(super::lua::run(&run.job)));
    }
    Some((run.outcome.clone()?, run.ticket, run.round))
}

fn size(loader: &mut Loader, prop: &Prop) -> Option<[f64; 2]> {
    let has_frames = loader.exists(&prop.art)
        && prop.animations.iter().all(|animation| loader.count(&prop.art, animation) > 0);
    has_frames.then(|| loader.frame_size(prop))
}

fn diagnostic(problem: &ScriptProblem) -> Diagnostic {
    let (span, message) = (problem.span.clone(), problem.message.clone());
    let diagnostic = match problem.kind {
        ProblemKind::Syntax => Diagnostic::error(codes::LUA_SYNTAX, span, message),
        ProblemKind::Error => Diagnostic::error(codes::LUA_ERROR, span, message),
        ProblemKind::Limit => Diagnostic::error(codes::LIMIT_SCRIPT, span, message),
        ProblemKind::Stopped => Diagnostic::warning(codes::LUA_STOPPED, span, message),
        ProblemKind::NotRun => Diagnostic::warning(codes::LUA_NOT_RUN, span, message),
        ProblemKind::UnknownTag => Diagnostic::warning(codes::LUA_UNKNOWN_TAG, span, message),
        ProblemKind::UnknownField => Diagnostic::warning(codes::LUA_UNKNOWN_FIELD, span, message),
        ProblemKind::Hidden => Diagnostic::note(codes::LUA_HIDDEN_CAMERA, span, message),
        ProblemKind::Skipped => Diagnostic::note(codes::LUA_SKIPPED, span, message),
    };
    Diagnostic { help: problem.help.clone(), ..diagnostic }
}
