//! Makes sure that drawing any symbol ends, and soon.

use super::library::{Element, Shows, Symbol};
use crate::formats::reader::Reader;
use crate::model::{Diagnostic, limits};
use crate::wording::quoted;

#[derive(Clone, Copy)]
enum Visit {
    NotYet,
    /// Its children are being visited, so one that leads back to it is a loop.
    Open,
    /// With how many levels of symbols it has.
    Done(usize),
}

/// Sets each symbol's cost, and removes any instance that would put a symbol inside itself.
/// Gives nothing past a limit.
pub fn check(reader: &mut Reader, symbols: &mut [Symbol]) -> Option<()> {
    let mut walk = Walk { reader, visits: vec![Visit::NotYet; symbols.len()], symbols };
    let mut total = 0;
    for id in 0..walk.symbols.len() {
        walk.visit(id, 1)?;
        total += walk.symbols[id].cost * walk.symbols[id].length as u64;
        super::allows(walk.reader, total, 0..0).then_some(())?;
    }
    Some(())
}

struct Walk<'a, 'r> {
    reader: &'a mut Reader<'r>,
    symbols: &'a mut [Symbol],
    visits: Vec<Visit>,
}

impl Walk<'_, '_> {
    /// Gives how many levels the symbol has. It is itself `depth` levels down.
    fn visit(&mut self, id: usize, depth: usize) -> Option<usize> {
        let known = if let Visit::Done(levels) = self.visits[id] { Some(levels) } else { None };
        if depth + known.unwrap_or(1) - 1 > limits::NESTING {
            let limit = limits::NESTING;
            self.report(
                id,
                "limit/nesting",
                &format!("is nested past the limit of {limit} levels"),
            );
            return None;
        } else if known.is_some() {
            return known;
        }
        self.visits[id] = Visit::Open;
        let mut layers = std::mem::take(&mut self.symbols[id].layers);
        let (mut levels, mut cost) = (1, 0);
        for layer in &mut layers {
            let mut dearest = 0;
            for keyframe in layer {
                keyframe.elements.retain(|element| !self.closes_loop(element, id));
                let mut own = keyframe.elements.len() as u64;
                for element in &keyframe.elements {
                    if let Shows::Symbol { id: child, .. } = element.shows {
                        levels = levels.max(1 + self.visit(child, depth + 1)?);
                        own += self.symbols[child].cost;
                    }
                }
                dearest = dearest.max(own);
            }
            cost += 1 + dearest;
        }
        if cost > limits::FRAME_PIECES {
            let limit = limits::FRAME_PIECES;
            let cause =
                format!("has more than the limit of {limit} pieces, layers and symbols in a frame");
            self.report(id, "limit/pieces", &cause);
            return None;
        }
        (self.symbols[id].layers, self.symbols[id].cost) = (layers, cost);
        self.visits[id] = Visit::Done(levels);
        Some(levels)
    }

    fn closes_loop(&mut self, element: &Element, parent: usize) -> bool {
        let Shows::Symbol { id, .. } = element.shows else { return false };
        let is_loop = matches!(self.visits[id], Visit::Open);
        if is_loop {
            let through = match id == parent {
                true => String::new(),
                false => [" by way of ", &quoted(&self.symbols[parent].name)].concat(),
            };
            let cause =
                format!("contains itself{through}, so the game would never finish drawing it");
            self.report(id, "animate/self-containing", &cause);
        }
        is_loop
    }

    fn report(&mut self, id: usize, code: &'static str, cause: &str) {
        let Symbol { name, location, .. } = &self.symbols[id];
        let message = ["the symbol ", &quoted(name), " ", cause].concat();
        let error = match location {
            Some(at) => Diagnostic::error(code, at.span.clone(), message).in_file(&at.path),
            None => Diagnostic::error(code, 0..0, message),
        };
        self.reader.report(error.help("mend its nesting in Animate, and export the atlas again"));
    }
}
