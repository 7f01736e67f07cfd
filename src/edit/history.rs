//! Undo and redo, over the bytes of any number of files.

use std::rc::Rc;

/// Every edit made, whichever file and tool it was made in.
#[derive(Debug, Default)]
pub struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
    /// The number of the latest edit.
    edit: u64,
}

/// What takes a file back to how it was: `length` bytes from `at` give way to `bytes`.
#[derive(Debug)]
struct Step {
    /// An edit has a step for each file that it changes.
    edit: u64,
    path: Rc<str>,
    at: usize,
    length: usize,
    bytes: Vec<u8>,
}

impl Step {
    fn between(edit: u64, path: Rc<str>, from: &[u8], to: &[u8]) -> Self {
        let at = from.iter().zip(to).take_while(|(a, b)| a == b).count();
        let (from, to) = (&from[at..], &to[at..]);
        let tail = from.iter().rev().zip(to.iter().rev()).take_while(|(a, b)| a == b).count();
        Self { edit, path, at, length: from.len() - tail, bytes: to[..to.len() - tail].to_vec() }
    }

    fn apply(&self, to: &[u8]) -> Option<Vec<u8>> {
        Some([to.get(..self.at)?, &self.bytes, to.get(self.at + self.length..)?].concat())
    }
}

impl History {
    /// Notes an edit. If it `continues` the last one, as a drag or a word does, both are undone
    /// together, even in different files. Says whether a step now stands for it: none does if nothing changed in all.
    pub fn record(&mut self, path: &str, before: &[u8], after: &[u8], continues: bool) -> bool {
        self.undone.clear();
        self.edit += u64::from(!continues);
        let own = self.done.iter().enumerate().rev().take_while(|(_, it)| it.edit == self.edit);
        let at = own.filter(|(_, it)| &*it.path == path).map(|(at, _)| at).last();
        let start = at.and_then(|at| self.done.remove(at).apply(before));
        let start = start.as_deref().unwrap_or(before);
        if start != after {
            self.done.push(Step::between(self.edit, path.into(), after, start));
        }
        self.done.last().is_some_and(|last| last.edit == self.edit)
    }

    /// Whether an edit is undone in only some of its files, so that the undo or redo must go on.
    pub fn is_midway(&self) -> bool {
        self.done.last().zip(self.undone.last()).is_some_and(|(a, b)| a.edit == b.edit)
    }

    /// The files that undo and redo would change.
    pub fn next(&self) -> [Option<&str>; 2] {
        [&self.done, &self.undone].map(|steps| steps.last().map(|step| &*step.path))
    }

    /// Takes back the last edit, given the bytes of its file.
    pub fn undo(&mut self, bytes: &[u8]) -> Option<Vec<u8>> {
        travel(&mut self.done, &mut self.undone, bytes)
    }

    /// Makes again the last edit taken back, given the bytes of its file.
    pub fn redo(&mut self, bytes: &[u8]) -> Option<Vec<u8>> {
        travel(&mut self.undone, &mut self.done, bytes)
    }

    /// Forgets the edits of a file that was closed or replaced.
    pub fn forget(&mut self, path: &str) {
        self.done.retain(|step| &*step.path != path);
        self.undone.retain(|step| &*step.path != path);
    }
}

fn travel(from: &mut Vec<Step>, to: &mut Vec<Step>, bytes: &[u8]) -> Option<Vec<u8>> {
    let step = from.pop()?;
    let result = step.apply(bytes)?;
    to.push(Step::between(step.edit, step.path, &result, bytes));
    Some(result)
}
