//! Finds where the facing and the frame's number are in the names of rendered frames.

use crate::files::path;
use crate::formats::Mirror;
use crate::model::Facing;
use crate::wording::{counted, listed};
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use tsify::Tsify;

/// The frames of one creature, or of one thing that it wears.
#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Renders {
    /// What their names share.
    pub name: String,
    /// The folder in which their sprite belongs.
    pub folder: String,
    /// Their path from there, with `DIRECTION` and `FRAME`.
    pub pattern: String,
    /// The digits that a frame's number is padded to.
    pub digits: usize,
    /// The facings that have images, each with its first. Without `DIRECTION` there is only 2.
    pub facings: Vec<(u8, String)>,
    /// The facings that will be drawn by flipping, in words.
    pub mirrored: Option<&'static str>,
    /// The numbers and images of one facing, in order.
    pub frames: Vec<(u32, String)>,
    /// What the game will miss.
    pub notes: Vec<String>,
}

/// A path, and where its runs of digits are.
struct Name<'a> {
    path: &'a str,
    runs: Vec<Range<usize>>,
}

/// Which digits of a name tell the facing. A number is the index of a run.
#[derive(Clone, Copy)]
enum Direction {
    None,
    /// All of another run than the frame's.
    Run(usize),
    /// The one at this place in the frame's run, before the number.
    Leading(usize),
    /// The last of the frame's run.
    Trailing,
}

/// Every numbered set among some images of `root`, the largest with facings first.
pub fn find_renders(images: &[String], root: &str) -> Vec<Renders> {
    let mut shapes = BTreeMap::<_, Vec<_>>::new();
    for path in images {
        let name = Name::of(path, root.len());
        let ends = [0].into_iter().chain(name.runs.iter().map(|run| run.end));
        let starts = name.runs.iter().map(|run| run.start).chain([path.len()]);
        let between = Vec::from_iter(ends.zip(starts).map(|(from, to)| &path[from..to]));
        shapes.entry(between).or_default().push(name);
    }
    let mut found = Vec::new();
    shapes.into_values().for_each(|names| find_in(names, root, &mut found));
    found.sort_by_key(|it: &Renders| {
        (it.facings.len() == 1, usize::MAX - it.frames.len(), it.name.len())
    });
    found
}

impl<'a> Name<'a> {
    fn of(path: &'a str, from: usize) -> Self {
        let mut runs = Vec::<Range<usize>>::new();
        let stem = path::without_extension(path).bytes().enumerate().skip(from);
        for (at, _) in stem.filter(|(_, byte)| byte.is_ascii_digit()) {
            match runs.last_mut().filter(|run| run.end == at) {
                Some(run) => run.end += 1,
                None => runs.push(at..at + 1),
            }
        }
        Self { path, runs }
    }

    fn run(&self, index: usize) -> &'a str {
        &self.path[self.runs[index].clone()]
    }

    /// The facing's digit, and the frame's number as it is written.
    fn read(&self, frame: usize, direction: Direction) -> (&'a str, &'a str) {
        let run = self.run(frame);
        match direction {
            Direction::None => ("2", run),
            Direction::Run(index) => (self.run(index), run),
            Direction::Leading(at) => {
                (run.get(at..=at).unwrap_or(""), run.get(at + 1..).unwrap_or(""))
            }
            Direction::Trailing => (&run[run.len() - 1..], &run[..run.len() - 1]),
        }
    }
}

/// `names` differ only in their digits.
fn find_in(names: Vec<Name>, root: &str, found: &mut Vec<Renders>) {
    let agree = |a: usize, b: usize| names.iter().all(|it| it.run(a) == it.run(b));
    let varies = |&run: &usize| names.iter().any(|it| it.run(run) != names[0].run(run));
    // A facing may be in both the folder's name and the file's.
    let is_first = |&run: &usize| (0..run).all(|earlier| !agree(earlier, run));
    let varying = Vec::from_iter((0..names[0].runs.len()).filter(varies).filter(is_first));
    let ways = match varying[..] {
        [] => return,
        [run] => {
            let is_shared = |&at: &usize| {
                names.iter().all(|it| it.run(run).get(..=at) == names[0].run(run).get(..=at))
            };
            let shared = (0..names[0].run(run).len()).take_while(is_shared).count();
            vec![
                (run, Direction::Leading(shared)),
                (run, Direction::Trailing),
                (run, Direction::None),
            ]
        }
        [first, second] => vec![(second, Direction::Run(first)), (first, Direction::Run(second))],
        _ => Vec::new(),
    };
    let scored = ways.into_iter().filter_map(|way| Some((fit(&names, way.0, way.1)?, way)));
    // Of equals, the first is the likeliest.
    if let Some((_, (frame, direction))) = scored.rev().max_by_key(|(score, _)| *score) {
        let keyword = |run: usize| match direction {
            Direction::Run(own) if agree(own, run) => Some("DIRECTION".into()),
            _ if !agree(frame, run) => None,
            Direction::Leading(at) => Some([&names[0].run(run)[..at], "DIRECTIONFRAME"].concat()),
            Direction::Trailing => Some("FRAMEDIRECTION".into()),
            _ => Some("FRAME".to_owned()),
        };
        let mut pattern = names[0].path.to_owned();
        for (index, run) in names[0].runs.iter().enumerate().rev() {
            keyword(index).into_iter().for_each(|word| pattern.replace_range(run.clone(), &word));
        }
        return found.push(describe(&names, (frame, direction), &pattern, root));
    }
    // The first number tells several sets apart.
    let mut sets = BTreeMap::<_, Vec<_>>::new();
    names.into_iter().for_each(|name| sets.entry(name.run(varying[0])).or_default().push(name));
    sets.into_values().for_each(|names| find_in(names, root, found));
}

/// How well the digits suit this reading, if it is possible at all.
fn fit(names: &[Name], frame: usize, direction: Direction) -> Option<usize> {
    let mut facings = BTreeMap::<u8, BTreeSet<u32>>::new();
    for (digit, number) in names.iter().map(|it| it.read(frame, direction)) {
        let facing = Facing::from_digit(digit.parse().ok().filter(|_| digit.len() == 1)?)?;
        facings.entry(facing.digit()).or_default().insert(number.parse().ok()?);
    }
    let poles = [2, 8].iter().filter(|digit| facings.contains_key(digit)).count();
    let most = facings.values().map(BTreeSet::len).max()?;
    let numbers = BTreeSet::from_iter(facings.values().flatten());
    match direction {
        Direction::None => Some(0),
        Direction::Run(_) => (poles > 0).then_some(poles + 1),
        // A plain count from 200 to 499 also starts with keypad digits, but has no south and north.
        _ => (poles == 2 && facings.len() > 2 && numbers.len() < 2 * most).then_some(1),
    }
}

fn describe(names: &[Name], way: (usize, Direction), pattern: &str, root: &str) -> Renders {
    let (mut facings, mut digits) = (BTreeMap::<u8, BTreeMap<u32, &str>>::new(), usize::MAX);
    for name in names {
        let (digit, number) = name.read(way.0, way.1);
        digits = digits.min(number.len());
        facings
            .entry(digit.parse().unwrap_or(2))
            .or_default()
            .insert(number.parse().unwrap_or(0), name.path);
    }
    let turns = !matches!(way.1, Direction::None);
    let lacks = |facing: &Facing| turns && !facings.contains_key(&facing.digit());
    let is_bare = |side: &Mirror| Facing::ALL.iter().filter(|&&it| side.flips(it)).all(lacks);
    let mirror = [Mirror::West, Mirror::East].into_iter().find(is_bare).unwrap_or_default();
    let mut notes = Vec::new();
    let absent = Facing::ALL.into_iter().filter(|&it| lacks(&it) && !mirror.flips(it));
    let absent = Vec::from_iter(absent.map(|it| it.digit().to_string()));
    if !absent.is_empty() {
        notes.push(format!("There are no images for facing {}.", listed(absent.into_iter())));
    } else if !turns {
        notes.push("The names hold no facing (a keypad digit: 2 is south, 6 is east), so it will not turn.".into());
    }
    let numbers = BTreeSet::from_iter(facings.values().flat_map(BTreeMap::keys));
    for (digit, own) in facings.iter().filter(|(_, own)| own.len() < numbers.len()) {
        notes
            .push(format!("Facing {digit} lacks {}.", counted(numbers.len() - own.len(), "frame")));
    }
    // Seen from half in front, poses are easiest to tell apart.
    let shown = [3, 1, 2].iter().find_map(|digit| facings.get(digit)).or(facings.values().next());
    let (name, folder) = home(pattern, root);
    Renders {
        pattern: pattern[folder.len()..].trim_start_matches('/').into(),
        folder: folder.into(),
        name,
        digits,
        facings: facings
            .iter()
            .filter_map(|(&digit, own)| Some((digit, own.values().next()?.to_string())))
            .collect(),
        mirrored: (mirror != Mirror::None).then(|| mirror.describe()),
        frames: shown.into_iter().flatten().map(|(&number, &path)| (number, path.into())).collect(),
        notes,
    }
}

/// A set's name, and the folder for its sprite: beside the frames' folder if that has the name too,
/// so that a body and its layers end up together.
fn home<'p>(pattern: &'p str, root: &str) -> (String, &'p str) {
    let fixed =
        ["DIRECTION", "FRAME"].iter().filter_map(|word| pattern[root.len()..].find(word)).min();
    let folder = path::folder(&pattern[..root.len() + fixed.unwrap_or(0)]);
    let bare = path::stem(pattern).replace("DIRECTION", "").replace("FRAME", "");
    let name = match bare.trim_matches(|c: char| !c.is_alphanumeric()) {
        "" => path::name(folder),
        name => name,
    };
    let goes_up = folder.len() > root.len() && path::name(folder).eq_ignore_ascii_case(name);
    (
        crate::export::names::safe(name, "creature"),
        if goes_up { path::folder(folder) } else { folder },
    )
}
