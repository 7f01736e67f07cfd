//! Which symbols flixel-animate loads: only those that the main timeline uses.

use super::library::{MAIN, Shows, Symbol};
use foldhash::HashMap;
use std::rc::Rc;

/// Marks the symbols that the game never loads. None of `symbols` may contain itself.
///
/// The game also takes `parts/arm` to mean `arm`, if it has already loaded that. Gives whether
/// any instance was changed so.
pub fn follow(symbols: &mut [Symbol], ids: &HashMap<Rc<str>, usize>) -> bool {
    symbols.iter_mut().for_each(|symbol| symbol.is_skipped = true);
    load(symbols, ids, MAIN)
}

fn load(symbols: &mut [Symbol], ids: &HashMap<Rc<str>, usize>, id: usize) -> bool {
    let (mut layers, mut is_changed) = (std::mem::take(&mut symbols[id].layers), false);
    // The game goes through the layers in the file's order.
    let keyframes = layers.iter_mut().rev().flat_map(|layer| &mut layer.keyframes);
    for element in keyframes.flat_map(|key| &mut key.elements) {
        let Shows::Symbol(instance) = &mut element.shows else { continue };
        if symbols[instance.id].is_skipped {
            let short = ids.get(short_name(&symbols[instance.id].name));
            match short.filter(|&&short| !symbols[short].is_skipped) {
                Some(&short) => (instance.id, is_changed) = (short, true),
                None => is_changed |= load(symbols, ids, instance.id),
            }
        }
    }
    (symbols[id].layers, symbols[id].is_skipped) = (layers, false);
    is_changed
}

/// A symbol's name without its folders.
pub fn short_name(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name)
}
