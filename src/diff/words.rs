//! The numbers, moves and frames in a change's message.

use crate::model::Facing;
use crate::wording::listed;

/// To as many decimals as tell it from zero, and at least two.
pub fn rounded(number: f64) -> f64 {
    let scale = if number.abs() < 0.01 { 1e4 } else { 100.0 };
    (number * scale).round() / scale + 0.0
}

/// Such as "32×30".
pub fn size([w, h]: [f64; 2]) -> String {
    format!("{}×{}", rounded(w), rounded(h))
}

/// Such as "2, 4".
pub fn point([x, y]: [f64; 2]) -> String {
    format!("{}, {}", rounded(x), rounded(y))
}

/// Such as "6 px" or "1 cell".
pub fn distance(length: f64, in_cells: bool) -> String {
    match rounded(length.abs()) {
        1.0 if in_cells => "1 cell".into(),
        length => format!("{length} {}", if in_cells { "cells" } else { "px" }),
    }
}

/// Such as "raised by 6 px and moved left by 2 px".
pub fn movement([x, y]: [f64; 2], in_cells: bool) -> String {
    let part = |by: f64, verbs: [&str; 2]| {
        let verb = verbs[usize::from(by > 0.0)];
        (rounded(by) != 0.0).then(|| format!("{verb} by {}", distance(by, in_cells)))
    };
    let parts = [part(y, ["raised", "lowered"]), part(x, ["moved left", "moved right"])];
    Vec::from_iter(parts.into_iter().flatten()).join(" and ")
}

/// Such as "frame 2" or "frames 0 to 3 and 7". `first` is what frame 0 is called.
pub fn frames(indices: &[usize], first: usize) -> String {
    let mut runs = Vec::new();
    for run in indices.chunk_by(|a, b| a + 1 == *b) {
        match run {
            [from, _, .., to] => runs.push(format!("{} to {}", from + first, to + first)),
            _ => runs.extend(run.iter().map(|index| (index + first).to_string())),
        }
    }
    format!("frame{} {}", if indices.len() == 1 { "" } else { "s" }, listed(runs.into_iter()))
}

/// Such as "north-east".
pub fn facing(facing: Facing) -> &'static str {
    const NAMES: [&str; 9] = [
        "south-west",
        "south",
        "south-east",
        "west",
        "",
        "east",
        "north-west",
        "north",
        "north-east",
    ];
    NAMES[usize::from(facing.digit()) - 1]
}
