//! Baked pictures, kept so that an animation bakes each only once.

use super::bake::{Baked, Recipe};
use crate::model::{Art, Image};
use foldhash::HashMap;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// A picture counts as at least this many bytes, so that tiny ones cannot pile up.
const LEAST_BYTES: f64 = 8192.0;

/// The pictures of one back end.
pub struct Cache<P> {
    /// By the fingerprints of their recipes.
    entries: RefCell<HashMap<u64, Vec<Entry<P>>>>,
    bytes: Cell<f64>,
    /// Counts the frames drawn.
    clock: Cell<u64>,
}

struct Entry<P> {
    recipe: Recipe,
    baked: Rc<Baked<P>>,
    bytes: f64,
    last_used: u64,
}

impl<P> Default for Cache<P> {
    fn default() -> Self {
        Self { entries: RefCell::default(), bytes: Cell::default(), clock: Cell::default() }
    }
}

impl<P> Cache<P> {
    pub(super) fn get(&self, recipe: &Recipe) -> Option<Rc<Baked<P>>> {
        let mut entries = self.entries.borrow_mut();
        let alike = entries.get_mut(&fingerprint(recipe))?;
        let entry = alike.iter_mut().find(|entry| entry.recipe == *recipe)?;
        entry.last_used = self.clock.get();
        Some(entry.baked.clone())
    }

    pub(super) fn insert(&self, recipe: Recipe, baked: Baked<P>, bytes: f64) -> Rc<Baked<P>> {
        let (baked, bytes, key) = (Rc::new(baked), bytes.max(LEAST_BYTES), fingerprint(&recipe));
        let entry = Entry { recipe, baked: baked.clone(), bytes, last_used: self.clock.get() };
        self.entries.borrow_mut().entry(key).or_default().push(entry);
        self.bytes.set(self.bytes.get() + bytes);
        baked
    }

    /// The memory that the pictures take.
    pub fn bytes(&self) -> f64 {
        self.bytes.get()
    }

    /// Ends a frame. Drops the pictures used longest ago, but none of this frame's, until the
    /// rest take at most `budget` bytes.
    pub fn end_frame(&self, budget: f64) {
        while self.bytes() > budget {
            let oldest = self.entries.borrow().values().flatten().map(|it| it.last_used).min();
            let Some(oldest) = oldest.filter(|&oldest| oldest < self.clock.get()) else { break };
            self.retain(&|entry| entry.last_used > oldest);
        }
        self.clock.set(self.clock.get() + 1);
    }

    /// Drops the pictures that are made of no image in use.
    pub fn release(&self, is_used: &dyn Fn(&Image) -> bool) {
        self.retain(&|entry| {
            let mut pieces = Vec::new();
            entry.recipe.art.pieces(&mut pieces);
            pieces.iter().any(|quad| is_used(&quad.image))
        });
    }

    fn retain(&self, keep: &dyn Fn(&Entry<P>) -> bool) {
        let mut entries = self.entries.borrow_mut();
        entries.retain(|_, alike| {
            alike.retain(keep);
            !alike.is_empty()
        });
        self.bytes.set(entries.values().flatten().map(|entry| entry.bytes).sum());
    }
}

/// Equal recipes have the same fingerprint, and few others do.
fn fingerprint(recipe: &Recipe) -> u64 {
    mix(mix(art_print(&recipe.art), &recipe.colour.multiply), &recipe.colour.offset)
}

fn art_print(art: &Art) -> u64 {
    match art {
        Art::Piece(quad) => mix(0, &quad.rect.to_array()),
        Art::Solid => 0,
        Art::Group(group) => group.members().fold(mix(0, &group.bounds.to_array()), |all, node| {
            mix(mix(all ^ art_print(&node.art), &node.matrix.0), &node.paint.multiply)
        }),
    }
}

fn mix(print: u64, numbers: &[f64]) -> u64 {
    let step =
        |print: u64, number: &f64| (print.rotate_left(23) ^ number.to_bits()).wrapping_mul(31);
    numbers.iter().fold(print, step)
}
