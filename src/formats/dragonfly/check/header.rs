//! Checks of the values in the header and footer.

use super::{Check, refusal, shown};
use crate::formats::dragonfly::document::Dialect;
use crate::formats::dragonfly::field::{Field, Key};
use crate::formats::dragonfly::settings::QUOTED_SPACE;
use crate::formats::dragonfly::{colour, line};
use crate::model::{Diagnostic, Fix, Patch, codes};
use crate::syntax::decimal;
use crate::wording::{did_you_mean, quoted};

const ORDER: &str = "the five header lines are the frame count, width, height, slowdown and colour";

impl Check<'_, '_> {
    /// The fourth and fifth lines of the simple dialect.
    pub fn header_order(&mut self) {
        let error = match self.document.fields[Key::SIZES.len()..] {
            [first, second] if first.key == Key::Colour => {
                let swap = |a: Field, b: Field| Patch::new(self.span(a.line), b.line);
                let fault = "the colour comes before the slowdown";
                refusal(codes::DRAGONFLY_HEADER_ORDER, self.span(first.line), fault).fix(|| {
                    Fix::new("Swap the lines", vec![swap(first, second), swap(second, first)])
                })
            }
            [only] => {
                let (name, at) = match only.key {
                    Key::Colour => ("slowdown", self.span(only.line).start),
                    _ => ("colour", self.after(only.line)),
                };
                refusal(
                    codes::DRAGONFLY_MISSING_LINE,
                    at..at,
                    &format!("the header has no {name} line"),
                )
            }
            _ => return,
        };
        self.report(error.help(ORDER));
    }

    /// Lines of a tagged header or footer that the game passes over.
    pub fn keys(&mut self) {
        let document = self.document;
        let winners = Key::ALL.map(|key| document.meant(key).map(|field| self.span(field.line)));
        for field in &document.fields {
            let (word, span) = (field.key.word(), self.span(field.name));
            if winners[field.key as usize] != Some(self.span(field.line)) {
                let message =
                    format!("another line sets {}, so the game ignores this one", quoted(word));
                let warning = Diagnostic::warning(codes::DRAGONFLY_DUPLICATE_KEY, span, message);
                self.report(warning.help("keep only the one that you mean"));
            } else if !field.is_seen() {
                let fault = format!("{} is not read as {}", shown(field.name), quoted(word));
                let code = codes::DRAGONFLY_KEY_SPELLING;
                let problem = if Key::SIZES.contains(&field.key) || field.key == Key::Version {
                    refusal(code, span.clone(), &fault)
                } else {
                    Diagnostic::warning(
                        code,
                        span.clone(),
                        fault + ", so the game ignores the line",
                    )
                };
                let help =
                    format!("write {} in small letters, at the start of the line", quoted(word));
                let fix = || Fix::replace(format!("Write {}", quoted(word)), span, word);
                self.report(problem.help(help).fix(fix));
            }
        }
        for &text in &document.unknown {
            if !line::is_comment(text) && !line::is_blank(text) {
                let message =
                    format!("{} is not a setting here, so the game ignores it", quoted(text));
                let help = "the header takes frames, width, height, color, slowdown and \
                            transparency, and the footer takes version";
                let warning =
                    Diagnostic::warning(codes::DRAGONFLY_UNKNOWN_KEY, self.span(text), message);
                self.report(warning.help(help).fold_by(""));
            }
        }
    }

    pub fn sizes(&mut self) {
        let document = self.document;
        let is_tagged = document.dialect == Dialect::Tagged;
        let count = Some(document.frames.len()).filter(|&count| count > 0);
        let height = document.common_height();
        let drawn =
            [count.filter(|_| height.is_some()), self.common_width(), height.filter(|_| is_tagged)];
        for (key, drawn) in Key::SIZES.into_iter().zip(drawn) {
            let word = key.word();
            let Some(field) = document.meant(key) else {
                let at = document.header.end;
                let text = format!("{word} {}", drawn.map_or("N".into(), |size| size.to_string()));
                let fix =
                    Fix::new(format!("Add {}", quoted(&text)), vec![self.insertion(at, &[&text])]);
                let fault = format!("the header has no {}", quoted(word));
                let error = refusal(codes::DRAGONFLY_MISSING_SIZE, at..at, &fault);
                let error = error.help(format!("add the line {}", quoted(&text)));
                self.report(error.fix(|| drawn.map(|_| fix)));
                continue;
            };
            if field.number() > 0 {
                self.rounding(field);
                continue;
            }
            let fault = format!("{} does not give a {} above 0", shown(field.line), noun(key));
            // A line with neither a key nor a number may be anything, even art.
            let is_size = is_tagged || line::is_integer(field.line);
            let fix =
                field.meant().or(drawn.filter(|_| is_size)).map(|size| self.setting(field, size));
            let error = refusal(codes::DRAGONFLY_BAD_SIZE, self.span(field.line), &fault);
            let help =
                if is_tagged { "write the key, one space and a whole number" } else { ORDER };
            self.report(error.help(help).fix(|| fix));
        }
    }

    /// Rewrites a line to hold `number`, keeping any remark after the one that it had.
    pub fn setting(&self, field: &Field, number: usize) -> Fix {
        let title = format!("Set the {} to {number}", noun(field.key));
        let (line, value) = (self.span(field.line), self.span(field.value.trim_ascii_start()));
        match line::leading_integer(field.value) {
            Some((_, rest)) => {
                Fix::replace(title, value.start..line.end - rest.len(), number.to_string())
            }
            None if field.name.is_empty() => Fix::replace(title, line, number.to_string()),
            None => Fix::replace(title, self.span(field.name).end..line.end, format!(" {number}")),
        }
    }

    /// A value that the game reads as some other number.
    fn rounding(&mut self, field: &Field) {
        let read = field.number();
        let is_exact = line::leading_integer(field.value)
            .is_some_and(|(_, rest)| line::is_blank(rest) || line::is_comment(rest));
        if !is_exact {
            let message =
                format!("the game reads {} as a {} of {read}", shown(field.line), noun(field.key));
            let warning =
                Diagnostic::warning(codes::DRAGONFLY_ODD_NUMBER, self.span(field.line), message);
            let usual = || "write a whole number, 0 or more, and nothing else".into();
            self.report(warning.help(decimal::help_whole(field.value).unwrap_or_else(usual)));
        }
    }

    pub fn slowdown(&mut self) {
        let document = self.document;
        let is_simple = document.dialect == Dialect::Simple;
        let (span, cause) = match document.meant(Key::Slowdown) {
            Some(field) if is_simple && field.number() < 0 => {
                let error = refusal(
                    codes::DRAGONFLY_BAD_SLOWDOWN,
                    self.span(field.line),
                    "the slowdown is negative",
                );
                return self.report(error.help("write how many ticks each frame lasts"));
            }
            Some(field) if field.is_seen() => {
                // Leaving it blank or at -1 is a common way to ask for no animation.
                if field.number() >= 0 && !line::is_blank(field.value) {
                    self.rounding(field);
                }
                let cause = match field.number() {
                    written @ ..0 => format!("the game reads a slowdown of {written} as 0"),
                    _ => "the game reads the slowdown as 0".into(),
                };
                (self.span(field.line), cause)
            }
            None if !is_simple => {
                let at = document.header.end;
                (at..at, "the game reads a missing slowdown as 0".into())
            }
            _ => return,
        };
        if self.settings.slowdown == 0 && document.frames.len() > 1 {
            let message = format!(
                "{cause}, so from v4.16 on it changes frame every tick instead of staying on one"
            );
            let help = "to stay on one frame, call setSlowdownCount(-1) in the game's code; to \
                        animate, write how many ticks each frame lasts (30 is about a second)";
            self.report(
                Diagnostic::warning(codes::DRAGONFLY_SLOWDOWN_ZERO, span, message).help(help),
            );
        }
    }

    pub fn colour(&mut self) {
        let Some(field) = self.document.seen(Key::Colour) else { return };
        let names = colour::ENGINE.map(|colour| colour.name);
        let is_tagged = self.document.dialect == Dialect::Tagged;
        if names.contains(&field.value) || (is_tagged && matches!(field.value, "default" | "")) {
            return;
        }
        let meant = match colour::named(field.value) {
            Some(colour) => Some(colour.name).filter(|name| names.contains(name)),
            None => did_you_mean(field.value.trim(), names),
        };
        let span = self.span(field.value);
        let fault = format!("{} is not one of the game's colours", shown(field.value));
        let error = refusal(codes::DRAGONFLY_UNKNOWN_COLOUR, span.clone(), &fault);
        self.report(match meant {
            Some(name) => error
                .help(format!("write {}, in small letters with no spaces around it", quoted(name)))
                .fix(|| Fix::replace(format!("Write {}", quoted(name)), span, name)),
            None => {
                let choice = |name| Fix::replace(format!("Use {name}"), span.clone(), name);
                let choices = colour::nearest(self.settings.colour.rgb).map(|it| choice(it.name));
                let error = error.help(format!("use one of {}", names.join(", ")));
                Diagnostic { choices: choices.into(), ..error }
            }
        });
    }

    pub fn transparency(&mut self) {
        let Some(field) = self.document.seen(Key::Transparency) else { return };
        let value = field.value;
        if value.trim_ascii_end().len() <= 1 && !value.is_empty() {
            return;
        }
        let message = match value.chars().next() {
            None => "no character follows \"transparency\", so nothing is transparent".into(),
            Some(first) if !first.is_ascii() => {
                format!("the game takes only the first byte of {} as transparent", shown(value))
            }
            _ if value == QUOTED_SPACE => {
                "this format does not use quotes; v4.22 makes spaces transparent here, but other \
                 versions may use the quote mark"
                    .into()
            }
            Some('"' | '\'') => "the game makes the quote mark itself transparent".into(),
            Some(_) => format!(
                "the game takes only the first character of {}, so {} is transparent",
                shown(value),
                shown(&value[..1])
            ),
        };
        let meant = match value.trim_ascii().as_bytes() {
            [b'"', inside, b'"'] | [b'\'', inside, b'\''] | [inside] => Some(char::from(*inside)),
            _ => line::reads(value, "space").then_some(' '),
        };
        let help = "write one space and then the character, without quotes; for spaces, that is two \
             spaces";
        let span = self.span(value);
        let fix = meant.map(String::from).map(|meant| {
            Fix::replace(format!("Make {} transparent", shown(&meant)), span.clone(), meant)
        });
        self.report(
            Diagnostic::warning(codes::DRAGONFLY_TRANSPARENCY, span, message)
                .help(help)
                .fix(|| fix),
        );
    }

    pub fn version(&mut self) {
        if let Some(field) = self.document.seen(Key::Version).filter(|field| field.number() != 1) {
            let message = "the format has only version 1, and the game reads the file as that";
            let fix = self.setting(field, 1);
            let warning =
                Diagnostic::warning(codes::DRAGONFLY_VERSION, self.span(field.line), message);
            self.report(warning.help("write \"version 1\"").fix(|| fix));
        }
    }
}

fn noun(key: Key) -> &'static str {
    if key == Key::Frames { "frame count" } else { key.word() }
}
