//! Every slot, and the budget that they share.

use super::slot::{Slot, bottom};
use crate::model::limits;
#[cfg(feature = "all-formats")]
use crate::render::canvas::{BAKED, ROOM};
use crate::web::window;
use foldhash::HashMap;
use js_sys::futures::spawn_local;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// How long leases stay unchanged before unused pixels are given up, in milliseconds.
const SETTLE_DELAY: i32 = 500;
/// A sheet is cut up only if that frees this many bytes, and at least half of a whole one.
const WORTH_CUTTING: f64 = (8 << 20) as f64;

thread_local! {
    pub static SLOTS: RefCell<HashMap<String, Rc<Slot>>> = RefCell::default();
    static SETTLE_TIMER: Cell<Option<i32>> = const { Cell::new(None) };
    static SETTLE: Closure<dyn Fn()> = Closure::new(settle);
}

/// Closes unused images, the longest unused first, until the rest are within the budget.
pub fn evict() {
    SLOTS.with_borrow_mut(|slots| {
        let mut total: f64 = slots.values().map(|slot| slot.bytes.get()).sum();
        let budget = limits::BITMAP_BYTES;
        #[cfg(feature = "all-formats")]
        let budget = budget - BAKED.with(|baked| baked.bytes());
        while total > budget {
            let unused = slots.iter().filter(|(_, slot)| slot.is_unused());
            let Some((key, _)) = unused.min_by_key(|(_, slot)| slot.last_used.get()) else { break };
            total -= slots.remove(&key.clone()).map_or(0.0, |slot| slot.bytes.get());
        }
        #[cfg(feature = "all-formats")]
        {
            let used = slots.values().filter(|slot| !slot.is_unused());
            ROOM.set(limits::BITMAP_BYTES - used.map(|slot| slot.bytes.get()).sum::<f64>());
        }
    });
}

/// Makes room for any pictures that drawing has just baked.
#[cfg(feature = "all-formats")]
pub fn count_baked() {
    thread_local!(static COUNTED: Cell<f64> = const { Cell::new(0.0) });
    let bytes = BAKED.with(|baked| baked.bytes());
    if COUNTED.replace(bytes) < bytes {
        evict();
    }
}

pub fn settle_soon() {
    if SETTLE_TIMER.get().is_none() {
        SETTLE_TIMER.set(SETTLE.with(|settle| {
            let callback = settle.as_ref().unchecked_ref();
            window()
                .set_timeout_with_callback_and_timeout_and_arguments_0(callback, SETTLE_DELAY)
                .ok()
        }));
    }
}

/// Gives up the pixels that nothing will draw.
fn settle() {
    SETTLE_TIMER.set(None);
    #[cfg(feature = "all-formats")]
    release_baked();
    evict();
    SLOTS.with_borrow_mut(|slots| {
        let worth_keeping = |slot: &Slot| slot.cached.get() && slot.bytes.get() > 0.0;
        slots.retain(|_, slot| !slot.is_unused() || worth_keeping(slot));
        let total = || slots.values().map(|slot| slot.bytes.get()).sum::<f64>();
        // Past the budget, even a sheet that was to be kept for later is cut up.
        let is_over = cfg!(feature = "editor") && total() > limits::BITMAP_BYTES;
        for slot in slots.values().filter(|it| (is_over || !it.cached.get()) && !it.busy.get()) {
            if slot.fresh.take() {
                settle_soon();
                continue;
            }
            let Some(wanted) = slot.wanted() else { continue };
            let Some(whole) = slot.bitmap() else {
                let mut pieces = slot.pieces.take();
                pieces.retain(|area, _| wanted.contains(area));
                slot.hold(None, pieces);
                continue;
            };
            let kept: f64 =
                wanted.iter().map(|[.., w, h]| 4.0 * f64::from(*w) * f64::from(*h)).sum();
            let least = if slot.rows.get().is_some() { 0.0 } else { kept };
            let is_worth_it = slot.bytes.get() - kept >= WORTH_CUTTING.max(least);
            if is_worth_it && slot.reaches(Some(bottom(&wanted))) {
                slot.busy.set(true);
                spawn_local(slot.clone().cut(whole, wanted));
            }
        }
    });
}

/// Closes the pictures baked from images that no player holds.
#[cfg(feature = "all-formats")]
fn release_baked() {
    let mut images = Vec::new();
    SLOTS.with_borrow(|slots| {
        for slot in slots.values() {
            images.extend(
                slot.leases.borrow().iter().filter_map(|it| Some(it.upgrade()?.image.clone())),
            );
        }
    });
    BAKED.with(|baked| baked.release(&|image| images.contains(image)));
}

/// Closes every image that no player holds.
#[cfg(feature = "editor")]
#[wasm_bindgen(js_name = forgetBitmaps)]
pub fn forget_bitmaps() {
    SLOTS.with_borrow(|slots| slots.values().for_each(|slot| slot.cached.set(false)));
    settle_soon();
}
