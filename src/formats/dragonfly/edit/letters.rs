//! Words in large letters, for titles.

use crate::change::{Refusal, refuse};
use crate::wording::quoted;

const HEIGHT: usize = 5;

/// On each line a character, a space, and its rows of dots from the top.
const FONT: &str = "\
A .##./#..#/####/#..#/#..#
B ###./#..#/###./#..#/###.
C .###/#.../#.../#.../.###
D ###./#..#/#..#/#..#/###.
E ####/#.../###./#.../####
F ####/#.../###./#.../#...
G .###/#.../#.##/#..#/.###
H #..#/#..#/####/#..#/#..#
I ###/.#./.#./.#./###
J ...#/...#/...#/#..#/.##.
K #..#/#.#./##../#.#./#..#
L #.../#.../#.../#.../####
M #...#/##.##/#.#.#/#...#/#...#
N #..#/##.#/#.##/#..#/#..#
O .##./#..#/#..#/#..#/.##.
P ###./#..#/###./#.../#...
Q .##./#..#/#..#/#.#./.#.#
R ###./#..#/###./#.#./#..#
S .###/#.../.##./...#/###.
T #####/..#../..#../..#../..#..
U #..#/#..#/#..#/#..#/.##.
V #...#/#...#/#...#/.#.#./..#..
W #...#/#...#/#.#.#/##.##/#...#
X #...#/.#.#./..#../.#.#./#...#
Y #...#/.#.#./..#../..#../..#..
Z ####/...#/.##./#.../####
0 ###/#.#/#.#/#.#/###
1 .#./##./.#./.#./###
2 ##./..#/.#./#../###
3 ##./..#/.#./..#/##.
4 #.#/#.#/###/..#/..#
5 ###/#../##./..#/##.
6 .##/#../###/#.#/###
7 ###/..#/.#./.#./.#.
8 ###/#.#/###/#.#/###
9 ###/#.#/###/..#/##.
! #/#/#/./#
? ##./..#/.#./.../.#.
. ././././#
, ../../../.#/#.
: ./#/./#/.
' #/#/././.
- .../.../###/.../...
+ .../.#./###/.#./...
= .../###/.../###/...
/ ..#/..#/.#./#../#..
( .#/#./#./#./.#
) #./.#/.#/.#/#.
< ..#/.#./#../.#./..#
> #../.#./..#/.#./#..
& .#../#.#./.#../#.##/.###
  ././././.";

/// The rows of the text, with each of its lines centred and a blank row between them.
pub fn rows(text: &str, is_wide: bool, ink: Option<char>) -> Result<Vec<String>, Refusal> {
    let dot = if is_wide { 2 } else { 1 };
    let mut all: Vec<String> = Vec::new();
    for line in text.trim().lines() {
        let mut rows = vec![String::new(); HEIGHT];
        for (index, letter) in line.trim().chars().map(|it| it.to_ascii_uppercase()).enumerate() {
            let Some(glyph) = FONT.lines().find(|glyph| glyph.starts_with(letter)) else {
                let letter = quoted(&letter.to_string());
                return refuse(format!(
                    "there is no large {letter}; use A to Z, 0 to 9 and ! ? . , : ' - + = / ( ) < > &"
                ));
            };
            for (row, dots) in rows.iter_mut().zip(glyph[2..].split('/')) {
                for mark in (index > 0).then_some('.').into_iter().chain(dots.chars()) {
                    let cell = if mark == '#' { ink.unwrap_or(letter) } else { ' ' };
                    row.extend(std::iter::repeat_n(cell, dot));
                }
            }
        }
        all.extend((!all.is_empty()).then(String::new).into_iter().chain(rows));
    }
    let width = all.iter().map(String::len).max().unwrap_or(0);
    Ok(all.into_iter().map(|row| " ".repeat((width - row.len()) / 2) + &row).collect())
}
