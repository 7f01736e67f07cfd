//! The characters and the stage of a chart.

use super::chart_scan::{self, Step, Step::*};
use super::follower::{Follower, Name, Place};
use super::{characters, documents, mentions, stages};
use crate::files::{Layout, Source, path};
use crate::model::{Part, Span};
use crate::syntax::json;
use foldhash::HashSet;

/// The keys of the format that Psych shares with the first game, which Codename also reads.
const KEYS: [&str; 6] = ["player1", "player2", "gfVersion", "player3", "gameOverChar", "stage"];
/// More than any chart has.
const MOST: usize = 1_000;

/// What is kept of a chart. Each span holds its quotes.
#[derive(Default)]
struct Chart<'a> {
    /// The value of each of [`KEYS`] at the top, and inside `song`.
    fields: [[Option<Span>; 6]; 2],
    is_nested: bool,
    /// Who each of Psych's Change Character events changes, and to whom.
    changes: Vec<[Span; 2]>,
    /// How many more values of such an event are to come.
    awaited: usize,
    lines: Vec<StrumLine>,
    strings: HashSet<&'a str>,
}

/// One of Codename's rows of arrows, with those who sing it.
#[derive(Default)]
struct StrumLine {
    characters: Vec<Span>,
    position: Option<Span>,
    is_players: bool,
    is_opponents: bool,
    has_notes: bool,
}

pub fn follow(follower: &mut Follower, source: &Source) {
    let (text, mut chart) = (&*source.text, Chart::default());
    if chart_scan::scan(text, |steps, span| chart.take(text, steps, span)).is_none() {
        documents::json(follower.reader, source);
        follower.reader.links().is_unknown = true;
        return;
    }
    follower.reader.links().mentions = mentions::in_strings(chart.strings.iter().copied());
    match follower.layout {
        Layout::VSlice => return,
        Layout::Psych => json::refuse_mark(follower.reader, source),
        // Freeplay lists every folder in `songs`.
        _ => follower.reader.links().is_loaded = true,
    }
    // Psych's editor saves the cast in this file too, but the game takes only its events.
    if follower.layout == Layout::Psych && path::is_called(&source.path, "events.json") {
        chart.fields = Default::default();
    }
    let fields = &chart.fields[usize::from(chart.is_nested)];
    let [player, opponent, dancer, old_dancer, loser, stage] =
        fields.each_ref().map(|span| name(text, span.as_ref()?));
    let stage = stage.map_or(Place::Missing, |name| stages::follow_name(follower, &name));
    for line in &chart.lines {
        line.follow(follower, text, &stage);
    }
    let is_psych = follower.layout == Layout::Psych;
    let dancer = dancer.or(old_dancer).filter(|it| is_psych || it.text != "none");
    let mut cast = vec![(player, Part::Player), (opponent, Part::Singer), (loser, Part::Loser)];
    if let Some(dancer) = dancer
        && (follower.locate(&characters::paths(follower.layout, &dancer.text)).file().is_some()
            || !stages::hides_dancer(follower, &stage))
    {
        cast.push((Some(dancer), Part::Dancer));
    }
    for [who, to] in chart.changes.iter().filter(|_| is_psych) {
        let part = match &*text[who.clone()].trim_matches(['"', ' ']).to_ascii_lowercase() {
            "gf" | "girlfriend" | "2" => Part::Dancer,
            "dad" | "opponent" | "1" => Part::Singer,
            _ => Part::Player,
        };
        cast.push((name(text, to), part));
    }
    for (name, part) in cast.into_iter().filter_map(|(name, part)| Some((name?, part))) {
        characters::follow_name(follower, &name, part);
    }
}

impl<'a> Chart<'a> {
    fn take(&mut self, text: &'a str, steps: &[Step], span: Span) {
        let is_string = text.as_bytes()[span.start] == b'"';
        if self.awaited > 0 {
            self.awaited -= 1;
            if let Some(change) = self.changes.last_mut() {
                change[1 - self.awaited] = span.clone();
            }
        }
        if is_string {
            let string = &text[span.start + 1..span.end - 1];
            self.strings.insert(string);
            let is_event = string == "Change Character" && matches!(steps.last(), Some(Index(_)));
            if is_event && self.changes.len() < MOST {
                self.changes.push([0..0, 0..0]);
                self.awaited = 2;
            }
        }
        match *steps {
            [Key(key)] | [Key("song"), Key(key)] => {
                self.is_nested |= steps.len() == 2;
                if let Some(index) = KEYS.iter().position(|it| *it == key) {
                    self.fields[steps.len() - 1][index] = is_string.then_some(span);
                }
            }
            [Key("strumLines"), Index(index @ ..MOST), Key(key), ref rest @ ..] => {
                if self.lines.len() <= index {
                    self.lines.resize_with(index + 1, StrumLine::default);
                }
                let line = &mut self.lines[index];
                match (key, rest) {
                    ("notes", [_, ..]) => line.has_notes = true,
                    ("characters", [Index(..MOST)]) => line.characters.push(span),
                    ("position", []) => line.position = Some(span),
                    ("type", []) => {
                        line.is_players = text[span.clone()] == *"1";
                        line.is_opponents = text[span] == *"0";
                    }
                    _ => {}
                }
            }
            _ => {}
        }
    }
}

impl StrumLine {
    fn follow(&self, follower: &mut Follower, text: &str, stage: &Place) {
        let part = match self.has_notes {
            true if self.is_players => Part::Player,
            true => Part::Singer,
            false if self.is_players || self.is_opponents => Part::Listener,
            false => Part::Dancer,
        };
        let position = self.position.as_ref().and_then(|span| name(text, span));
        for character in self.characters.iter().filter_map(|span| name(text, span)) {
            characters::follow_name(follower, &character, part);
            if let Some(position) = &position {
                stages::check_position(follower, stage, position, &character.text);
            }
        }
    }
}

/// The string at `span`, unless it is empty or is some other kind of value.
fn name(text: &str, span: &Span) -> Option<Name> {
    let raw = &text[span.clone()];
    let inner = raw.strip_prefix('"')?.strip_suffix('"').filter(|it| !it.is_empty())?;
    let unescaped = || {
        let source = Source::new("".into(), raw.into(), Vec::new());
        let document = json::Document::read(&mut documents::FirstError::default(), &source)?;
        Some(document.root()?.string()?.into_owned())
    };
    let text = if inner.contains('\\') { unescaped()? } else { inner.into() };
    Some(Name { text, span: span.start + 1..span.end - 1 })
}
