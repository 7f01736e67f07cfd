//! The loop: try some fixes, read the result, and keep it or go back.

use super::proof::{self, Failure};
use super::{Fixed, Outcome, Reach, Request, apply_fixes, same};
use crate::files::{Files, Source};
use crate::formats::{Options, read};
use crate::model::{Applicability, Coverage, Diagnostic, Need, Severity, Sprite, limits};
use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

/// Each reading counts as at least this many bytes, which ends fixes that go in a circle.
const SMALLEST_READING: usize = limits::FIX_BYTES / 500;

type OrNeeds<T> = Result<T, Vec<Need>>;

/// Tells a problem from the others in its sprite, even once other fixes have moved it.
type Key = (Rc<str>, &'static str, String);

/// Some fixes, and the sprite that they lead to.
#[derive(Clone, Default)]
pub struct State {
    sprite: Rc<Sprite>,
    changed: BTreeMap<Rc<str>, Rc<Source>>,
    /// Each problem fixed, with its fix's title.
    made: Vec<(Key, String)>,
}

pub struct Run<'a> {
    files: &'a mut Files,
    options: &'a Options,
    request: &'a Request<'a>,
    /// How many more bytes may be read.
    budget: usize,
    /// Whether the game could parse the sprite being fixed, before any fix.
    parsed: bool,
    refused: BTreeMap<Rc<str>, String>,
}

impl State {
    /// Whether a problem of the sprite as it first was has been fixed.
    pub fn has_fixed(&self, problem: &Diagnostic) -> bool {
        proof::count(&self.sprite, problem) == 0
            || self.made.iter().any(|(made, _)| *made == key(problem))
    }
}

impl<'a> Run<'a> {
    pub fn new(files: &'a mut Files, options: &'a Options, request: &'a Request) -> Self {
        let budget = limits::FIX_BYTES;
        Self { files, options, request, budget, parsed: true, refused: BTreeMap::new() }
    }

    /// An atlas is fixed as a sprite of its own, since other characters may use other frames of it.
    pub fn fix(&mut self, path: &str) -> OrNeeds<State> {
        let mut state = self.read(path, State::default())?;
        let mut done = HashSet::new();
        loop {
            for atlas in state.sprite.atlases.clone() {
                if done.insert(atlas.clone()) {
                    let own = self.read(&atlas, state.clone())?;
                    let own = self.fix_own_files(own, &[])?;
                    if own.made.len() > state.made.len() {
                        state = self.read(path, own)?;
                    }
                }
            }
            let atlases = state.sprite.atlases.clone();
            state = self.fix_own_files(state, &atlases)?;
            if state.sprite.atlases.iter().all(|atlas| done.contains(atlas)) {
                return Ok(state);
            }
        }
    }

    pub fn outcome(mut self, end: State) -> Outcome {
        self.refused.retain(|path, _| !end.changed.contains_key(path));
        let fixed = |(path, after): (&Rc<str>, &Rc<Source>)| {
            let mut seen = HashSet::new();
            let own = end.made.iter().filter(|(key, title)| key.0 == *path && seen.insert(title));
            let fixes = own.map(|(_, title)| title.clone()).collect();
            Some(Fixed { before: self.files.source(path)?.clone(), after: after.clone(), fixes })
        };
        let files = end.changed.iter().filter_map(fixed).collect();
        Outcome { files, refused: self.refused.into_iter().collect() }
    }

    /// Goes over the files until none changes, as one fix can be what another was waiting for.
    fn fix_own_files(&mut self, mut state: State, atlases: &[Rc<str>]) -> OrNeeds<State> {
        self.parsed = !state.sprite.diagnostics.iter().any(proof::is_syntax_error);
        loop {
            let before = state.made.len();
            let mut own = state.sprite.texts.to_vec();
            if !atlases.is_empty() {
                own.truncate(1);
            }
            for file in own {
                let mut failed = HashSet::new();
                while let Some(next) = self.advance(&state, &file, &mut failed)? {
                    state = next;
                }
            }
            if state.made.len() == before {
                return Ok(state);
            }
        }
    }

    /// Makes some of one file's fixes: those of its syntax first, then of errors, then the rest.
    fn advance(
        &mut self,
        state: &State,
        file: &Rc<str>,
        failed: &mut HashSet<Key>,
    ) -> OrNeeds<Option<State>> {
        let mut open = self.fixable(state, file);
        open.retain(|problem| !failed.contains(&key(problem)));
        if proof::syntax_error(&state.sprite, file).is_some() {
            // Its other problems come from a guess at what it says.
            open.retain(|problem| proof::is_syntax_error(problem));
            return self.attempt(state, file, &open);
        }
        let (errors, others): (Vec<_>, Vec<_>) = open.into_iter().partition(|it| is_error(it));
        let mut groups = vec![&others[..], &errors[..]];
        while let Some(group) = groups.pop() {
            match (self.attempt(state, file, group)?, group) {
                (Some(next), _) => return Ok(Some(next)),
                (None, [] | [_]) => failed.extend(group.iter().map(|problem| key(problem))),
                (None, _) => groups.extend(group.chunks(group.len().div_ceil(2)).rev()),
            }
        }
        Ok(None)
    }

    /// Fixes `problems` and what that brings to light, if the whole can be proved.
    fn attempt(
        &mut self,
        start: &State,
        file: &Rc<str>,
        problems: &[&Diagnostic],
    ) -> OrNeeds<Option<State>> {
        let Some(mut state) = self.step(start, file, problems)? else { return Ok(None) };
        let aims: Vec<_> = state.made[start.made.len()..].iter().map(|(key, _)| key).collect();
        let aims: Vec<_> = problems.iter().copied().filter(|it| aims.contains(&&key(it))).collect();
        let verdict = loop {
            let verdict = proof::check(&start.sprite, &state.sprite, file, &aims);
            let mut next = self.fixable(&state, file);
            next.retain(|problem| proof::stands_in_the_way(&start.sprite, problem));
            if next.iter().any(|problem| is_error(problem)) {
                next.retain(|problem| is_error(problem));
            }
            let further = if verdict.is_ok() { None } else { self.step(&state, file, &next)? };
            match further {
                Some(further) => state = further,
                None => break verdict,
            }
        };
        Ok(self.note(file, verdict).then_some(state))
    }

    /// Applies the fixes of `problems`, which are all errors or all not, and reads the result.
    fn step(
        &mut self,
        from: &State,
        file: &Rc<str>,
        problems: &[&Diagnostic],
    ) -> OrNeeds<Option<State>> {
        let source = from.changed.get(file).or(self.files.source(file));
        let fixes = problems.iter().filter_map(|problem| problem.fix.as_ref());
        let Some((result, made)) = source
            .filter(|_| self.budget > 0 && !problems.is_empty())
            .and_then(|source| apply_fixes(source, fixes))
        else {
            return Ok(None);
        };
        let mut next = from.clone();
        next.changed.insert(file.clone(), Rc::new(result));
        for problem in made.into_iter().map(|index| problems[index]) {
            next.made.extend(problem.fix.iter().map(|fix| (key(problem), fix.title.clone())));
        }
        let next = self.read(&from.sprite.path, next)?;
        // Only an error shows that the way it plays now cannot be what its author wants.
        let may_differ = self.request.reach == Reach::All || is_error(problems[0]);
        if may_differ || same::play(&from.sprite, &next.sprite, self.parsed) {
            return Ok(Some(next));
        }
        self.note(file, proof::check(&from.sprite, &next.sprite, file, &[]));
        Ok(None)
    }

    /// Remembers the first failure in each file, and tells whether this was a success.
    fn note(&mut self, file: &Rc<str>, verdict: Result<(), Failure>) -> bool {
        verdict
            .map_err(|Failure(reason)| self.refused.entry(file.clone()).or_insert(reason))
            .is_ok()
    }

    /// The problems of a file whose fixes may be tried.
    fn fixable<'s>(&self, state: &'s State, file: &str) -> Vec<&'s Diagnostic> {
        let furthest = match self.request.reach {
            Reach::Certain => Applicability::Certain,
            Reach::All => Applicability::Confirm,
        };
        let is_fixable = |problem: &&Diagnostic| {
            !state.sprite.is_doubtful
                && *problem.path == *file
                && problem.fix.as_ref().is_some_and(|fix| fix.applicability <= furthest)
                && (self.request.wants)(problem)
        };
        state.sprite.diagnostics.iter().filter(is_fixable).collect()
    }

    /// Reads a sprite as it would be with the changed files of `state`.
    fn read(&mut self, path: &str, state: State) -> OrNeeds<State> {
        let saved: Vec<_> =
            state.changed.values().filter_map(|it| self.files.swap_source(it.clone())).collect();
        let sprite = read(self.files, path, self.options);
        let sources = sprite.texts.iter().filter_map(|text| self.files.source(text));
        let cost: usize = sources.map(|source| source.text.len()).sum();
        self.budget = self.budget.saturating_sub(cost.max(SMALLEST_READING));
        for source in saved {
            self.files.swap_source(source);
        }
        let needs = sprite.needs(Coverage::Outline);
        if needs.is_empty() { Ok(State { sprite: Rc::new(sprite), ..state }) } else { Err(needs) }
    }
}

fn key(problem: &Diagnostic) -> Key {
    (problem.path.clone(), problem.code, problem.message.clone())
}

fn is_error(problem: &Diagnostic) -> bool {
    problem.severity == Severity::Error
}
