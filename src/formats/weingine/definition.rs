//! What the fields mean: the actions, each with its rate, images and size.

use super::document::{Block, Document, Field, Key};
use super::pattern::{Mirror, Pattern};
use crate::builtins;
use crate::model::{Diagnostic, Fix, Span, codes};
use crate::syntax::decimal;
use crate::wording::quoted;
use foldhash::HashMap;
use std::ops::RangeInclusive;

/// The rate of an action that is given none.
pub const DEFAULT_FPS: u8 = 10;

#[derive(Default)]
pub struct Definition<'a> {
    /// In the file's order. Of several with one name, the first.
    pub actions: Vec<Action<'a>>,
    /// One for each block.
    pub looks: Vec<Look<'a>>,
    /// The name and place of each action left out, as an earlier one has its name.
    pub repeated: Vec<(&'a str, Span)>,
    /// Indices of `actions` by lower-case name.
    by_name: HashMap<String, usize>,
}

pub struct Action<'a> {
    pub name: &'a str,
    /// Frame numbers, which start anywhere.
    pub numbers: RangeInclusive<u32>,
    /// The value that defines it.
    pub span: Span,
    /// The `fps` that applies to it.
    pub rate: Option<&'a Field<'a>>,
    /// The index of its block, and of its [`Look`].
    pub look: usize,
}

/// How a block's frames are found and drawn. What it leaves out comes from the blocks before it,
/// except that other images have their own size.
#[derive(Clone, Copy, Default)]
pub struct Look<'a> {
    pub image: Option<&'a Field<'a>>,
    pub digits: Option<usize>,
    pub mirror: Option<Mirror>,
    pub shape: Shape,
}

/// `w` and `h`, and `cx` and `cy`, as far as they are stated.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shape {
    pub size: [Option<f64>; 2],
    pub centre: [Option<f64>; 2],
}

type Report<'r> = &'r mut dyn FnMut(Diagnostic);

impl Action<'_> {
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    pub fn count(&self) -> usize {
        ((self.numbers.end() - self.numbers.start()) as usize).saturating_add(1)
    }

    pub fn fps(&self) -> f64 {
        self.rate.and_then(|field| positive(&field.value)).unwrap_or(DEFAULT_FPS.into())
    }
}

impl<'a> Definition<'a> {
    pub fn resolve(document: &'a Document<'a>, report: Report) -> Self {
        let mut definition = Self::default();
        let mut look = Look::default();
        for block in &document.blocks {
            let replaces = |field: &Field| {
                field.key == Key::Image && look.image.is_some_and(|old| old.value != field.value)
            };
            if block.fields.iter().any(replaces) {
                look.shape.size = [None; 2];
            }
            block.fields.iter().for_each(|field| look.set(field, report));
            definition.add_actions(block, report);
            definition.looks.push(look);
        }
        if !document.has_other_variant && document.fields().all(|field| field.key != Key::Action) {
            let message = "the sprite has no actions, so there is nothing to play";
            let error =
                Diagnostic::error(codes::WEINGINE_NO_ACTIONS, document.root.clone(), message);
            report(error.help("add a <variant_3> with an action such as \"Standing1 1 10\""));
        }
        let imageless = |action: &&Action| definition.looks[action.look].image.is_none();
        if let Some(action) = definition.actions.iter().find(imageless) {
            let message = "no image is named for these actions, so nothing is drawn";
            let span = document.blocks[action.look].span.clone();
            let error = Diagnostic::error(codes::WEINGINE_NO_IMAGE, span, message);
            report(error.help("add a field such as image=\"hero_DIRECTION_FRAME.png\""));
        }
        definition
    }

    /// The index of the action with this name, in any letter case.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.by_name.get(&name.to_ascii_lowercase()).copied()
    }

    /// The action that plays in place of an undefined one.
    pub fn standing(&self) -> Option<usize> {
        self.find("Standing1").or(self.find("Standing"))
    }

    /// An `fps` closes the actions before it, unless the block's first comes before them all.
    fn add_actions(&mut self, block: &'a Block<'a>, report: Report) {
        let timed =
            || block.fields.iter().filter(|field| matches!(field.key, Key::Action | Key::Fps));
        let rates_lead = timed().next().is_some_and(|field| field.key == Key::Fps);
        let (mut rate, mut unrated) = (None, self.actions.len());
        for field in timed() {
            if field.key == Key::Fps {
                rate = Some(field);
                if !rates_lead {
                    self.actions[unrated..].iter_mut().for_each(|action| action.rate = rate);
                    unrated = self.actions.len();
                }
            } else if let Some((name, numbers)) = range(field, report) {
                let (span, index) = (field.span.clone(), self.actions.len());
                if *self.by_name.entry(name.to_ascii_lowercase()).or_insert(index) == index {
                    self.actions.push(Action { name, numbers, span, rate, look: self.looks.len() });
                } else {
                    self.repeated.push((name, span));
                }
            }
        }
    }
}

impl<'a> Look<'a> {
    fn set(&mut self, field: &'a Field<'a>, report: Report) {
        let value = &*field.value;
        let Shape { size, centre } = &mut self.shape;
        let (is_read, wanted) = match field.key {
            Key::Image => {
                let image = Pattern::is_usable(value).then_some(field);
                (keep(&mut self.image, image), "a file name")
            }
            Key::Digits => {
                let digits = value.parse().ok().filter(|digits| (1..=10).contains(digits));
                (keep(&mut self.digits, digits), "a number from 1 to 10")
            }
            Key::Mirror => (keep(&mut self.mirror, Mirror::named(value)), "741, 963 or none"),
            Key::W | Key::H => {
                let side = &mut size[usize::from(field.key == Key::H)];
                (keep(side, positive(value)), "a number above 0")
            }
            Key::Cx | Key::Cy => {
                (keep(&mut centre[usize::from(field.key == Key::Cy)], number(value)), "a number")
            }
            Key::Fps => (positive(value).is_some(), "a number above 0"),
            _ => return,
        };
        if !is_read {
            let message = format!("{} is not {wanted}, so it cannot be used", quoted(value));
            let error = Diagnostic::error(codes::WEINGINE_BAD_VALUE, field.span.clone(), message);
            report(error.help(decimal::help(value).unwrap_or_else(|| ["write ", wanted].concat())));
        }
    }
}

/// Stores `value` if there is one, and says whether there was.
fn keep<T>(slot: &mut Option<T>, value: Option<T>) -> bool {
    value.map(|value| *slot = Some(value)).is_some()
}

/// A number small enough for sizes and times to stay finite.
fn number(text: &str) -> Option<f64> {
    builtins::decimal(text).filter(|number| number.abs() <= 1e9)
}

fn positive(text: &str) -> Option<f64> {
    number(text).filter(|&number| number >= 1e-9)
}

/// An action's name and frame numbers. A range written backwards is played from low to high.
fn range<'a>(field: &'a Field, report: Report) -> Option<(&'a str, RangeInclusive<u32>)> {
    let span = field.span.clone();
    let mut words = field.value.split_whitespace();
    let (name, from, to) = (words.next(), words.next(), words.next());
    let number = |word: Option<&str>| word?.parse::<u32>().ok();
    let (Some(name), Some(first), Some(last), None) =
        (name, number(from), number(to), words.next())
    else {
        let message = format!(
            "{} is not a name and two frame numbers, so it cannot play",
            quoted(&field.value)
        );
        let error = Diagnostic::error(codes::WEINGINE_BAD_ACTION, span, message);
        report(error.help("write the name, the first frame and the last, as in \"Walking 5 12\""));
        return None;
    };
    if first > last {
        let message = format!(
            "{} runs from frame {first} down to {last}, but the game takes the low number first",
            quoted(name)
        );
        let fix = || {
            // With an entity in the value, places in it are not places in the file.
            let (from, to) = from.zip(to).filter(|_| field.value.len() == span.len())?;
            let numbers = field.value[name.len()..].trim_start();
            let swapped = [to, &numbers[from.len()..numbers.len() - to.len()], from].concat();
            Some(Fix::replace("Swap the numbers", span.end - numbers.len()..span.end, swapped))
        };
        let error = Diagnostic::error(codes::WEINGINE_REVERSED_RANGE, span.clone(), message);
        report(error.help("swap the numbers; the game itself reverses Falling to revive").fix(fix));
    }
    Some((name, first.min(last)..=first.max(last)))
}
