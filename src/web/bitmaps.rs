//! Decoded images: made when first wanted, shared by all players, and closed when unused.

use super::decode::{self, Area};
use super::project::ImageHost;
use super::ticker;
use crate::model::{Image, Rect, limits};
use crate::render::Palette;
use js_sys::futures::spawn_local;
use std::cell::{Cell, RefCell};
use std::collections::{HashMap, HashSet};
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;
use web_sys::ImageBitmap;

/// How long leases stay unchanged before unused pixels are given up, in milliseconds.
const SETTLE_DELAY: i32 = 500;
/// A sheet is cut up only if that frees this many bytes, and at least half of it.
const WORTH_CUTTING: f64 = (8 << 20) as f64;

thread_local! {
    static SLOTS: RefCell<HashMap<String, Rc<Slot>>> = RefCell::default();
    static CLOCK: Cell<u32> = const { Cell::new(0) };
    static SETTLE_TIMER: Cell<Option<i32>> = const { Cell::new(None) };
    static SETTLE: Closure<dyn Fn()> = Closure::new(settle);
}

/// A bitmap that is closed when dropped.
struct Bitmap(ImageBitmap);

/// One image in one palette.
#[derive(Default)]
struct Slot {
    whole: RefCell<Option<Bitmap>>,
    /// What is left of a sheet that was cut up.
    pieces: RefCell<HashMap<Area, Bitmap>>,
    bytes: Cell<f64>,
    /// It is being decoded or cut up.
    busy: Cell<bool>,
    failure: RefCell<Option<String>>,
    leases: RefCell<Vec<Weak<Lease>>>,
    /// Whether it stays, within the budget, once no lease is left.
    cached: Cell<bool>,
    last_used: Cell<u32>,
    /// It was leased so lately that more players may be about to want it whole.
    fresh: Cell<bool>,
}

/// A player's hold on an image.
pub struct Lease {
    pub image: Image,
    pub palette: Palette,
    slot: Rc<Slot>,
    host: ImageHost,
    /// The only parts that will be drawn, or `None` to keep all of it.
    areas: Option<HashSet<Area>>,
}

impl Drop for Bitmap {
    fn drop(&mut self) {
        self.0.close();
    }
}

impl Lease {
    /// Takes hold of an image, decoding it if need be. `rects` promises to draw nothing else,
    /// and `cached` keeps the image for a while after it is let go.
    pub fn new(
        host: &ImageHost,
        image: Image,
        palette: Palette,
        rects: Option<&[Rect]>,
        cached: bool,
    ) -> Rc<Self> {
        let mut key = host.key(image.path());
        key.extend(
            palette.0.iter().flat_map(|swap| [swap.from, swap.to]).flatten().map(char::from),
        );
        let slot = SLOTS.with_borrow_mut(|slots| slots.entry(key).or_default().clone());
        slot.cached.set(slot.cached.get() || cached);
        slot.fresh.set(true);
        let areas = rects.map(|rects| rects.iter().copied().map(area).collect());
        let lease = Rc::new(Self { image, palette, slot, host: host.clone(), areas });
        let mut leases = lease.slot.leases.borrow_mut();
        leases.retain(|other| other.strong_count() > 0);
        leases.push(Rc::downgrade(&lease));
        drop(leases);
        lease.fetch();
        settle_soon();
        lease
    }

    /// Whether waiting would change nothing: the pixels are there, or will never be.
    pub fn is_settled(&self) -> bool {
        let pieces = self.slot.pieces.borrow();
        self.slot.whole.borrow().is_some()
            || self.slot.failure.borrow().is_some()
            || self.areas.as_ref().is_some_and(|all| all.iter().all(|it| pieces.contains_key(it)))
    }

    /// Why the image could not be decoded, if it could not.
    pub fn failure(&self) -> Option<String> {
        self.slot.failure.borrow().clone()
    }

    /// The image's size, once it is decoded.
    pub fn size(&self) -> Option<[u32; 2]> {
        self.slot.whole.borrow().as_ref().map(|Bitmap(whole)| [whole.width(), whole.height()])
    }

    /// A bitmap that holds `rect` of the image, and where in it.
    pub fn pixels(&self, rect: Rect) -> Option<(ImageBitmap, Rect)> {
        if let Some(Bitmap(whole)) = &*self.slot.whole.borrow() {
            return Some((whole.clone(), rect));
        }
        let within = Rect { x: rect.x - rect.x.floor(), y: rect.y - rect.y.floor(), ..rect };
        self.slot.pieces.borrow().get(&area(rect)).map(|Bitmap(piece)| (piece.clone(), within))
    }

    fn fetch(&self) {
        if self.is_settled() || self.slot.busy.replace(true) {
            return;
        }
        let (slot, host) = (self.slot.clone(), self.host.clone());
        let (path, palette) = (self.image.path().clone(), self.palette.clone());
        spawn_local(async move {
            match decode::whole(&host, &path, &palette).await {
                Ok(bitmap) => slot.hold(Some(Bitmap(bitmap)), HashMap::new()),
                Err(error) => drop(slot.failure.replace(Some(describe(&error)))),
            }
            slot.busy.set(false);
            evict();
            settle_soon();
            ticker::redraw_soon();
        });
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        CLOCK.set(CLOCK.get().wrapping_add(1));
        self.slot.last_used.set(CLOCK.get());
        settle_soon();
    }
}

impl Slot {
    fn hold(&self, whole: Option<Bitmap>, pieces: HashMap<Area, Bitmap>) {
        let sizes = whole.iter().chain(pieces.values());
        self.bytes.set(
            sizes.map(|Bitmap(it)| 4.0 * f64::from(it.width()) * f64::from(it.height())).sum(),
        );
        self.whole.replace(whole);
        self.pieces.replace(pieces);
    }

    fn is_unused(&self) -> bool {
        !self.busy.get() && self.leases.borrow().iter().all(|lease| lease.strong_count() == 0)
    }

    /// Every part that is still wanted, or `None` if all of it is.
    fn wanted(&self) -> Option<HashSet<Area>> {
        let mut wanted = HashSet::new();
        for lease in self.leases.borrow().iter().filter_map(Weak::upgrade) {
            wanted.extend(lease.areas.as_ref()?);
        }
        Some(wanted)
    }

    /// Replaces a large sheet with the parts of it that are wanted.
    async fn cut(self: Rc<Self>, whole: ImageBitmap, wanted: HashSet<Area>) {
        let mut pieces = HashMap::new();
        for area in wanted {
            if let Ok(piece) = decode::piece(&whole, area).await {
                pieces.insert(area, Bitmap(piece));
            }
        }
        // More may have been asked for meanwhile.
        if self.wanted().is_some_and(|now| now.iter().all(|area| pieces.contains_key(area))) {
            self.hold(None, pieces);
        }
        self.busy.set(false);
        if self.is_unused() {
            settle_soon();
        }
    }
}

/// The bytes of all live bitmaps.
#[wasm_bindgen(js_name = bitmapBytes)]
pub fn bitmap_bytes() -> f64 {
    SLOTS.with_borrow(|slots| slots.values().map(|slot| slot.bytes.get()).sum())
}

fn area(rect: Rect) -> Area {
    let (x, y) = (rect.x.floor(), rect.y.floor());
    [x, y, rect.right().ceil() - x, rect.bottom().ceil() - y].map(|number| number as i32)
}

fn describe(error: &JsValue) -> String {
    let message = js_sys::Reflect::get(error, &"message".into()).ok();
    message.and_then(|it| it.as_string()).or(error.as_string()).unwrap_or_default()
}

/// Closes unused images, the longest unused first, until the rest are within the budget.
fn evict() {
    let mut total = bitmap_bytes();
    SLOTS.with_borrow_mut(|slots| {
        while total > limits::BITMAP_BYTES {
            let unused = slots.iter().filter(|(_, slot)| slot.is_unused());
            let Some((key, _)) = unused.min_by_key(|(_, slot)| slot.last_used.get()) else { break };
            total -= slots.remove(&key.clone()).map_or(0.0, |slot| slot.bytes.get());
        }
    });
}

fn settle_soon() {
    if SETTLE_TIMER.get().is_none() {
        SETTLE_TIMER.set(SETTLE.with(|settle| {
            let callback = settle.as_ref().unchecked_ref();
            decode::window()
                .set_timeout_with_callback_and_timeout_and_arguments_0(callback, SETTLE_DELAY)
                .ok()
        }));
    }
}

/// Gives up the pixels that nothing will draw.
fn settle() {
    SETTLE_TIMER.set(None);
    evict();
    SLOTS.with_borrow_mut(|slots| {
        let worth_keeping = |slot: &Slot| slot.cached.get() && slot.bytes.get() > 0.0;
        slots.retain(|_, slot| !slot.is_unused() || worth_keeping(slot));
        for slot in slots.values().filter(|slot| !slot.cached.get() && !slot.busy.get()) {
            if slot.fresh.take() {
                settle_soon();
                continue;
            }
            let Some(wanted) = slot.wanted() else { continue };
            let Some(whole) = slot.whole.borrow().as_ref().map(|Bitmap(it)| it.clone()) else {
                let mut pieces = slot.pieces.take();
                pieces.retain(|area, _| wanted.contains(area));
                slot.hold(None, pieces);
                continue;
            };
            let kept: f64 =
                wanted.iter().map(|[.., w, h]| 4.0 * f64::from(*w) * f64::from(*h)).sum();
            if slot.bytes.get() - kept >= WORTH_CUTTING.max(kept) {
                slot.busy.set(true);
                spawn_local(slot.clone().cut(whole, wanted));
            }
        }
    });
}

/// Closes every image that no player holds.
#[cfg(feature = "full")]
#[wasm_bindgen(js_name = forgetBitmaps)]
pub fn forget_bitmaps() {
    SLOTS.with_borrow(|slots| slots.values().for_each(|slot| slot.cached.set(false)));
    settle_soon();
}
