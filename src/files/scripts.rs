//! Remembers the latest runs of stages' scripts, since a stage is read many times over.

use super::Files;
use crate::model::stage::{Measure, ScriptInput, ScriptJob, ScriptOutcome};
use foldhash::HashMap;
use std::rc::Rc;

/// Runs kept of one script. The library and the screen may read it with different settings.
const KEPT: usize = 4;

#[derive(Debug, Default)]
pub struct Scripts {
    /// The host runs them, even in a build that could.
    pub are_deferred: bool,
    /// The latest last.
    runs: Vec<Run>,
    tickets: u32,
}

#[derive(Debug)]
pub struct Run {
    pub job: ScriptJob,
    /// Names this job to the host.
    pub ticket: u32,
    /// How many runs of the same input came before, each with sizes that proved wrong.
    pub round: usize,
    pub outcome: Option<Rc<ScriptOutcome>>,
}

impl Files {
    pub(crate) fn scripts(&mut self) -> &mut Scripts {
        &mut self.scripts
    }
}

impl Scripts {
    /// The run of this input. A new one starts from the sizes that the script last used, so that
    /// after most edits it is also the last.
    pub fn run_of(&mut self, input: &ScriptInput) -> &mut Run {
        // A stage that holds NaN does not equal itself, and would be asked for without end.
        let is_comparable = input.stage == input.stage.clone();
        let is_same = |old: &ScriptInput| {
            (&old.path, &old.settings, &old.source) == (&input.path, &input.settings, &input.source)
                && (old.stage == input.stage || !is_comparable && old.stage != old.stage.clone())
        };
        let run = match self.runs.iter().position(|it| is_same(&it.job.input)) {
            Some(index) => self.runs.remove(index),
            None => {
                let earlier = self.runs.iter().rfind(|it| it.job.input.path == input.path);
                let measures = earlier.map_or_else(Vec::new, |it| it.job.measures.clone());
                if !self.are_deferred && cfg!(feature = "full") {
                    self.trim();
                }
                self.tickets += 1;
                let job = ScriptJob { input: Rc::new(input.clone()), measures };
                Run { job, ticket: self.tickets, round: 0, outcome: None }
            }
        };
        self.runs.push_mut(run)
    }

    /// Asks for a run again, with other sizes.
    pub fn repeat(&mut self, ticket: u32, measures: Vec<Measure>, round: usize) {
        self.tickets += 1;
        if let Some(run) = self.runs.iter_mut().find(|it| it.ticket == ticket) {
            let job = ScriptJob { input: run.job.input.clone(), measures };
            *run = Run { job, ticket: self.tickets, round, outcome: None };
        }
    }

    /// The run of a script that was last asked for and has not been made.
    pub fn pending(&self, path: &str) -> Option<&Run> {
        self.runs.iter().rfind(|it| it.outcome.is_none() && *it.job.input.path == *path)
    }

    /// The run with this ticket, unless it has been replaced.
    pub fn ticketed(&mut self, ticket: u32) -> Option<&mut Run> {
        self.runs.iter_mut().find(|it| it.ticket == ticket)
    }

    /// Drops all but each script's latest runs. Where the host makes them, this must wait for a
    /// file to change: proving fixes starts again after each run, and needs all those before it.
    pub fn trim(&mut self) {
        let mut later = HashMap::<Rc<str>, usize>::default();
        self.runs.iter().for_each(|it| *later.entry(it.job.input.path.clone()).or_default() += 1);
        self.runs.retain(|it| {
            let count = later.entry(it.job.input.path.clone()).or_default();
            *count -= 1;
            *count < KEPT
        });
    }

    /// Drops the runs of scripts that are gone.
    pub(super) fn retain(&mut self, is_there: impl Fn(&str) -> bool) {
        self.runs.retain(|it| is_there(&it.job.input.path));
    }
}
