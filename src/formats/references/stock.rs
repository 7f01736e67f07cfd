//! The names of each game's own files.
//!
//! A list has a line for each folder: its path, then its names, with `|` between. `a-{0..2}`
//! stands for `a-0`, `a-1` and `a-2`. A name that ends in `*` is the start of paths that the
//! game may load, of which there is no full list. The Funkin' lists leave out extensions.

use crate::files::{Layout, path};
use foldhash::HashMap;
use std::sync::LazyLock;

#[derive(Default)]
pub struct Stock {
    /// Each path, by its lower-case form.
    paths: HashMap<String, String>,
    starts: Vec<String>,
    has_extensions: bool,
}

pub fn of(layout: Layout) -> &'static Stock {
    static PSYCH: LazyLock<Stock> = LazyLock::new(|| Stock::new(include_str!("stock/psych.txt")));
    static VSLICE: LazyLock<Stock> = LazyLock::new(|| Stock::new(include_str!("stock/vslice.txt")));
    static CODENAME: LazyLock<Stock> =
        LazyLock::new(|| Stock::new(include_str!("stock/codename.txt")));
    static SUPERTUX: LazyLock<Stock> = LazyLock::new(|| Stock {
        has_extensions: true,
        ..Stock::new(include_str!("stock/supertux.txt"))
    });
    match layout {
        Layout::VSlice => &VSLICE,
        Layout::Codename => &CODENAME,
        Layout::SuperTux => &SUPERTUX,
        Layout::Psych | Layout::Loose => &PSYCH,
    }
}

impl Stock {
    fn new(list: &str) -> Self {
        let mut stock = Self::default();
        for (folder, names) in list.lines().filter_map(|line| line.split_once('|')) {
            for name in names.split('|').flat_map(expand) {
                let place = path::child(folder, &name);
                match place.strip_suffix('*') {
                    Some(start) => stock.starts.push(start.to_ascii_lowercase()),
                    None => drop(stock.paths.insert(place.to_ascii_lowercase(), place)),
                }
            }
        }
        stock
    }

    /// Whether the game has a file at just this path.
    pub fn has(&self, place: &str) -> bool {
        self.spelling(place).is_some_and(|it| it == place)
    }

    /// The path of the game's file at this place, in its own letter case.
    pub fn spelling(&self, place: &str) -> Option<String> {
        let lower = place.to_ascii_lowercase();
        if let Some(found) = self.paths.get(&lower) {
            return Some(found.clone());
        }
        let is_bare = !self.has_extensions && path::may_be_used(place);
        let found = self.paths.get(path::without_extension(&lower)).filter(|_| is_bare)?;
        Some([found, &place[found.len()..]].concat())
    }

    /// Whether the game may load a mod's file at this path in place of its own.
    pub fn may_load(&self, place: &str) -> bool {
        let lower = place.to_ascii_lowercase();
        // A song and an Animate atlas are each a folder.
        let mut folders = path::folders_above(&lower).filter(|it| it.contains('/'));
        self.spelling(place).is_some()
            || self.starts.iter().any(|start| lower.starts_with(start))
            || (!self.has_extensions && folders.any(|it| self.paths.contains_key(it)))
    }

    /// Every path, in no order.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.paths.values().map(String::as_str)
    }
}

fn expand(name: &str) -> Vec<String> {
    let run = || {
        let (start, rest) = name.split_once('{')?;
        let (numbers, end) = rest.split_once('}')?;
        let (from, to) = numbers.split_once("..")?;
        let numbers = from.parse::<u32>().ok()?..=to.parse().ok()?;
        Some(numbers.map(|number| format!("{start}{number}{end}")).collect())
    };
    run().unwrap_or_else(|| vec![name.into()])
}
