//! How sizes and names are written in an export's messages.

use crate::render::raster::Area;

/// "640×480".
pub fn size(area: Area) -> String {
    format!("{}×{}", area.w, area.h)
}

/// "512 bytes", "7.5 MB" or "192 MB".
pub fn bytes(count: f64) -> String {
    let units = [(1e12, "TB"), (1e9, "GB"), (1e6, "MB"), (1e3, "kB")];
    match units.into_iter().find(|(unit, _)| count >= unit * 0.9995) {
        Some((unit, name)) if count < unit * 99.95 => format!("{} {name}", number(count / unit, 1)),
        Some((unit, name)) => format!("{:.0} {name}", count / unit),
        None => format!("{count} bytes"),
    }
}

/// A number to at most so many decimal places.
pub fn number(value: f64, places: i32) -> f64 {
    let unit = 10_f64.powi(places);
    // Adding zero turns -0 into 0.
    (value * unit).round() / unit + 0.0
}

/// The first few names in quotes, and how many more there are.
pub fn some(names: &[&str]) -> String {
    const MOST: usize = 6;
    const LONGEST: usize = 80;
    let quoted = |name: &&str| format!("\"{}\"", String::from_iter(name.chars().take(LONGEST)));
    let shown = Vec::from_iter(names.iter().take(MOST).map(quoted)).join(", ");
    match names.len().saturating_sub(MOST) {
        0 => shown,
        rest => format!("{shown} and {rest} more"),
    }
}
