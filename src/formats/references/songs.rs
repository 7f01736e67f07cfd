//! A song that a week lists, with a chart for each difficulty.

use super::follower::{Follower, Name, Place, Rule};
use crate::model::Severity;
use crate::wording::{listed, quoted};

/// More than any week has.
pub const MOST_DIFFICULTIES: usize = 32;

/// Follows a song to its charts. Each is a difficulty's name, and the paths where its chart may be.
/// With some charts the song can still be played, so that is only a warning.
pub fn follow(follower: &mut Follower, song: &Name, charts: &[(&str, Vec<String>)], rule: Rule) {
    let mut missing = Vec::new();
    let mut has_told_case = false;
    for (difficulty, paths) in charts {
        match follower.locate(paths) {
            Place::Missing => missing.push((*difficulty, &paths[0])),
            // One folder in the wrong case is one problem.
            place @ Place::Case { .. } if std::mem::replace(&mut has_told_case, true) => {
                follower.link(&place, None);
            }
            place => follower.accept(song, &place, rule, None),
        }
    }
    let Some((_, first)) = missing.first() else { return };
    let mut problem = follower.missing(song, first, rule);
    let files = listed(missing.iter().map(|(_, file)| quoted(file)));
    if missing.len() < charts.len() {
        let names = listed(missing.iter().map(|(difficulty, _)| quoted(difficulty)));
        let (song, effect) = (quoted(&song.text), rule.effect);
        problem.message = format!("the song {song} has no chart for {names}, so there {effect}");
        problem.severity = Severity::Warning;
        problem = problem.help(format!("add {files}, or list only the week's real difficulties"));
    } else {
        problem = problem.help(format!("add {files}, or correct the name"));
    }
    follower.reader.report(problem);
}
