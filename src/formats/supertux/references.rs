//! Reports derived actions whose source the game cannot find.

use super::actions::Action;
use super::reading::{STOPS, SpriteReader, removal, separator};
use super::values::Spanned;
use crate::model::{Diagnostic, Fix, Patch, Span, codes};
use crate::wording::{did_you_mean, quoted};
use foldhash::HashMap;

/// Each suggestion looks at every name, so only this many are made.
const SUGGESTIONS: usize = 20;

/// `last` gives the last action of each name. Nothing is moved in a file that is not `sound`.
pub fn report(
    reading: &mut SpriteReader,
    actions: &[Action],
    last: &HashMap<&str, usize>,
    sound: bool,
) {
    let mut suggestions = 0..SUGGESTIONS;
    for (index, Action { written, source, .. }) in actions.iter().enumerate() {
        let Some((how, name)) = &written.derived else { continue };
        let error = |code, rest: &[&str]| {
            let message = [&quoted(written.name()), " ", how.verb(), " ", &rest.concat()].concat();
            Diagnostic::error(code, name.span.clone(), message)
        };
        let error = match (source, last.get(&*name.value)) {
            (&Some(source), _) if source != index => continue,
            (Some(_), _) => {
                let rest =
                    "itself and so has no frames; the game freezes or crashes when it draws it";
                error(codes::SUPERTUX_SELF_REFERENCE, &[rest])
                    .help("name another action, or list images")
            }
            (None, Some(&later)) => {
                let (other, later) = (quoted(&name.value), &actions[later]);
                let target = later.written.list.span;
                let line = reading.source.line(target.start);
                // With repeated names or a chain, moving one action could change another.
                let plain = later.written.derived.is_none() && later.replaces.is_none();
                let certain = sound && plain && last.get(written.name()) == Some(&index);
                error(codes::SUPERTUX_FORWARD_REFERENCE, &[&other, ", which comes later, ", STOPS])
                    .help(format!("move this action below {other}, which starts on line {line}"))
                    .fix(|| certain.then(|| move_below(reading, written.list.span, target)))
            }
            (None, None) => {
                let rest = [&quoted(&name.value), ", but no action has that name, ", STOPS];
                let names = actions.iter().map(|action| action.written.name());
                let others = names.filter(|&other| other != written.name());
                let near = suggestions.next().and_then(|_| did_you_mean(&name.value, others));
                suggest(reading, error(codes::SUPERTUX_UNKNOWN_ACTION, &rest), name, near)
            }
        };
        reading.report(error);
    }
}

fn move_below(reading: &SpriteReader, action: &Span, target: &Span) -> Fix {
    let text = [&separator(reading.source, target.start), reading.text(action)].concat();
    let patches =
        vec![removal(&reading.source.text, action), Patch::new(target.end..target.end, text)];
    Fix::new("Move it below its source", patches)
}

fn suggest(
    reading: &SpriteReader,
    error: Diagnostic,
    name: &Spanned<String>,
    near: Option<&str>,
) -> Diagnostic {
    let Some(near) = near else {
        return error.help("name an action that is defined above this one");
    };
    error.help(format!("did you mean {}?", quoted(near))).fix(|| {
        let at = name.span.start
            + reading.text(&name.span).rfind(&["\"", &name.value, "\""].concat())?
            + 1;
        let fix = Fix::replace("Match the action's name", at..at + name.value.len(), near);
        near.eq_ignore_ascii_case(&name.value).then_some(fix)
    })
}
