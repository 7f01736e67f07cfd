//! Makes sure that drawing any symbol ends, and soon.

use super::effects::Effects;
use super::library::{Cost, Element, Instance, Role, Shows, Symbol};
use crate::formats::reader::Reader;
use crate::model::{Diagnostic, codes, limits};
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
        total += walk.symbols[id].cost.steps * walk.symbols[id].length as u64;
        super::allows(walk.reader, total, 0..0).then_some(())?;
    }
    Some(())
}

const STEP: Cost = Cost { steps: 1, pieces: 0, effects: 0 };
const EFFECT: Cost = Cost { steps: 0, pieces: 0, effects: 1 };

impl Cost {
    fn plus(self, other: Self) -> Self {
        self.joined(other, |a, b| a + b)
    }

    fn max(self, other: Self) -> Self {
        self.joined(other, u64::max)
    }

    fn joined(self, other: Self, join: fn(u64, u64) -> u64) -> Self {
        Self {
            steps: join(self.steps, other.steps),
            pieces: join(self.pieces, other.pieces),
            effects: join(self.effects, other.effects),
        }
    }

    /// The cost of the same art with effects on it.
    fn with(self, effects: Option<&Effects>) -> Self {
        let Some(Effects { paint, filters, .. }) = effects else { return self };
        let tinted = if paint.recolours() { self.pieces } else { 0 };
        Self { effects: self.effects.max(tinted) + filters.len() as u64, ..self }
    }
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
                codes::LIMIT_NESTING,
                &format!("is nested past the limit of {limit} levels"),
            );
            return None;
        } else if known.is_some() {
            return known;
        }
        self.visits[id] = Visit::Open;
        let mut layers = std::mem::take(&mut self.symbols[id].layers);
        let (mut levels, mut costs) = (1, Vec::new());
        for layer in &mut layers {
            let mut dearest = Cost::default();
            for keyframe in &mut layer.keyframes {
                keyframe.elements.retain(|element| !self.closes_loop(element, id));
                let mut own = Cost::default();
                for element in &keyframe.elements {
                    let mut inner = Cost { pieces: 1, ..Cost::default() };
                    if let Shows::Symbol(child) = element.shows {
                        levels = levels.max(1 + self.visit(child.id, depth + 1)?);
                        inner = self.symbols[child.id].cost;
                    }
                    own = own.plus(inner.with(element.effects.as_deref())).plus(STEP);
                }
                dearest = dearest.max(own.with(keyframe.effects.as_deref()));
            }
            costs.push(dearest.plus(STEP));
        }
        let cost = layers.iter().zip(&costs).fold(Cost::default(), |all, (layer, &own)| {
            match layer.role {
                // A mask is drawn again for each layer that it cuts.
                Role::Masked(by) => all.plus(own).plus(costs[by]).plus(EFFECT),
                _ => all.plus(own),
            }
        });
        let limits = [
            (cost.steps, limits::FRAME_PIECES, codes::LIMIT_PIECES, "pieces, layers and symbols"),
            (
                cost.effects,
                limits::FRAME_EFFECTS,
                codes::LIMIT_EFFECTS,
                "masks, filters and tinted pieces",
            ),
        ];
        if let Some((_, limit, code, what)) = limits.into_iter().find(|it| it.0 > it.1) {
            self.report(id, code, &format!("has more than the limit of {limit} {what} in a frame"));
            return None;
        }
        (self.symbols[id].layers, self.symbols[id].cost) = (layers, cost);
        self.visits[id] = Visit::Done(levels);
        Some(levels)
    }

    fn closes_loop(&mut self, element: &Element, parent: usize) -> bool {
        let Shows::Symbol(Instance { id, .. }) = element.shows else { return false };
        let is_loop = matches!(self.visits[id], Visit::Open);
        if is_loop {
            let through = match id == parent {
                true => String::new(),
                false => [" through ", &quoted(&self.symbols[parent].name)].concat(),
            };
            let cause =
                format!("contains itself{through}, so the game would never finish drawing it");
            self.report(id, codes::ANIMATE_SELF_CONTAINING, &cause);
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
        self.reader
            .report(error.help(
                "in Animate, change which symbols are inside it, and export the atlas again",
            ));
    }
}
