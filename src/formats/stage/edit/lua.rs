//! Edits to a Psych stage's script that no plain number can make.
//!
//! They add and remove whole lines, and only for a sprite that the script names by its tag in
//! calls that have a line each. For any other, the user is led to the line.

use super::{Addition, Field, Task, numbers};
use crate::change::Refusal;
use crate::files::Source;
use crate::lua::{Statement, statements, strings};
use crate::model::Patch;
use crate::model::stage::{CameraLayer, Stage, StageItem};

const ADD: &str = "addLuaSprite";

struct Script<'a> {
    source: &'a Source,
    statements: Vec<Statement<'a>>,
}

/// Gives nothing for an edit that only the user can make.
pub fn write(source: &Source, stage: &Stage, task: &Task) -> Result<Option<Vec<Patch>>, Refusal> {
    let script = Script { source, statements: statements(&source.text) };
    Ok(match task {
        Task::Set(item, field, to) => script.set(item, *field, &numbers(*to)?.join(", ")),
        Task::Order(from, to) => script.order(&stage.items[*from], &stage.items[*to]),
        Task::Add(addition) => script.add(stage, addition, &numbers(addition.position)?.join(", ")),
        Task::Remove(item) => script.remove(item),
        Task::Zoom(_) => None,
    })
}

/// Text as a Lua string.
fn literal(text: &str) -> String {
    let escaped = text.replace('\\', "\\\\").replace('\'', "\\'");
    format!("'{}'", escaped.replace('\n', "\\n").replace('\r', "\\r"))
}

/// Whether a string, with its quotes, is a tag or the path of one of its properties.
fn names(string: &str, tag: &str) -> bool {
    let rest = string.get(1..).and_then(|it| it.strip_prefix(tag));
    rest.is_some_and(|it| it.len() == 1 || it.starts_with('.'))
}

impl<'a> Script<'a> {
    /// The call that makes an item, if it writes the tag out.
    fn maker(&self, item: &StageItem) -> Option<&Statement<'a>> {
        let whole = item.sites.whole.as_ref().filter(|it| it.path == self.source.path)?;
        let maker = self.statements.iter().find(|it| it.call == whole.span)?;
        names(maker.first?, &item.name).then_some(maker)
    }

    /// The first call that adds an item after it is made.
    fn adder(&self, item: &StageItem) -> Option<&Statement<'a>> {
        let maker = self.maker(item).filter(|_| item.placement.visible)?;
        let mut later = self.statements.iter().filter(|it| it.call.start > maker.call.start);
        later.find(|it| it.name == ADD && it.first.is_some_and(|it| names(it, &item.name)))
    }

    fn after(&self, statement: &Statement, lines: &[String]) -> Vec<Patch> {
        let text = &self.source.text;
        let ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let end = text[..statement.lines.end].trim_end_matches(['\r', '\n']).len();
        let indented = |line: &String| match line.is_empty() {
            true => ending.to_owned(),
            false => [ending, statement.indent, line].concat(),
        };
        vec![Patch::new(end..end, String::from_iter(lines.iter().map(indented)))]
    }

    /// Writes a value that the script leaves at its default.
    fn set(&self, item: &StageItem, field: Field, pair: &str) -> Option<Vec<Patch>> {
        let (maker, sites) = (self.maker(item)?, field.of(item).1);
        let call = match field {
            Field::Position => {
                let is_omitted = sites.iter().all(|it| *it == item.sites.whole)
                    && maker.commas == 1
                    && matches!(maker.name, "makeLuaSprite" | "makeAnimatedLuaSprite");
                let end = maker.call.end - 1;
                return is_omitted.then(|| vec![Patch::new(end..end, format!(", {pair}"))]);
            }
            _ if sites.iter().any(Option::is_some) => return None,
            Field::Scale => "scaleObject",
            Field::Scroll => "setScrollFactor",
            Field::Camera => return None,
        };
        // By the time that it is added, it has its art.
        let anchor = self.adder(item).filter(|it| it.section == maker.section).unwrap_or(maker);
        Some(self.after(anchor, &[format!("{call}({}, {pair})", maker.first?)]))
    }

    /// Taking an object out and putting it at another's index moves it just past that one.
    fn order(&self, moved: &StageItem, other: &StageItem) -> Option<Vec<Patch>> {
        let scripted = [moved, other]
            .into_iter()
            .filter(|it| it.sites.whole.as_ref().is_some_and(|site| site.path == self.source.path));
        let adders: Vec<_> = scripted.map(|it| self.adder(it)).collect::<Option<_>>()?;
        let last = adders.iter().max_by_key(|it| it.call.start)?;
        if adders.iter().any(|it| it.section != last.section) {
            return None;
        }
        let reorders = |it: &&Statement| {
            (it.name == "setObjectOrder" && it.section == last.section)
                && (it.call.start > last.call.start && it.indent.len() <= last.indent.len())
        };
        let anchor = self.statements.iter().rfind(reorders).unwrap_or(last);
        let (moved, other) = (literal(&moved.name), literal(&other.name));
        Some(self.after(anchor, &[format!("setObjectOrder({moved}, getObjectOrder({other}))")]))
    }

    fn add(&self, stage: &Stage, addition: &Addition, pair: &str) -> Option<Vec<Patch>> {
        // One that is indented further may be under a condition.
        let on_stage = |items: &[StageItem]| {
            let items = items.iter().rev().filter(|it| it.placement.layer == CameraLayer::Game);
            items.filter_map(|it| self.adder(it)).min_by_key(|it| it.indent.len())
        };
        let anchor = on_stage(&stage.items[..addition.index]).or_else(|| on_stage(&stage.items))?;
        let (tag, image) = (literal(&addition.name.replace('.', "")), literal(&addition.image));
        let mut lines = vec![String::new()];
        match &addition.prefix {
            Some(prefix) => lines.extend([
                format!("makeAnimatedLuaSprite({tag}, {image}, {pair})"),
                format!("addAnimationByPrefix({tag}, 'idle', {}, 24, true)", literal(prefix)),
            ]),
            None => lines.push(format!("makeLuaSprite({tag}, {image}, {pair})")),
        }
        lines.push(format!("{ADD}({tag}, false)"));
        Some(self.after(anchor, &lines))
    }

    /// Removes every call on the sprite, unless anything else in the script may use it.
    fn remove(&self, item: &StageItem) -> Option<Vec<Patch>> {
        let (maker, text) = (self.maker(item)?, &self.source.text);
        let is_own = |it: &&Statement| it.first.is_some_and(|it| names(it, &item.name));
        // A tween's or a timer's first argument is a tag of its own.
        let is_other = |it: &Statement| it.name.contains("Tween") || it.name.contains("Timer");
        let own = Vec::from_iter(self.statements.iter().filter(is_own));
        let makers = own.iter().filter(|it| it.name == maker.name).count();
        let mut uses = strings(text).filter(|it| names(&text[it.clone()], &item.name));
        let is_all = uses.all(|string| own.iter().any(|it| it.call.contains(&string.start)));
        (is_all && makers == 1 && !own.iter().any(|it| is_other(it)))
            .then(|| own.iter().map(|it| Patch::new(it.lines.clone(), "")).collect())
    }
}
