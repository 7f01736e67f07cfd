//! Decoded images: made when first wanted, shared by all players, and closed when unused.

mod decode;
mod slot;
mod store;

#[cfg(feature = "all-formats")]
pub use store::count_baked;

use super::project::ImageHost;
use super::settings::Keep;
use super::ticker;
use crate::model::{Image, Rect};
use crate::render::Palette;
use crate::render::canvas::LARGE_PIXELS;
use decode::Area;
use foldhash::{HashMap, HashSet};
use js_sys::futures::spawn_local;
use slot::{Bitmap, Slot, bottom};
use std::cell::Cell;
use std::rc::{Rc, Weak};
use store::{SLOTS, evict, settle_soon};
use wasm_bindgen::prelude::*;
use web_sys::ImageBitmap;

/// A large sheet waits rather than have more bytes than this under way: one sheet of 8192².
const DECODING_BYTES: f64 = (256 << 20) as f64;

thread_local! {
    static CLOCK: Cell<u32> = const { Cell::new(0) };
    static DECODING: Cell<f64> = const { Cell::new(0.0) };
    /// Whether a lease has had to wait its turn.
    static WAITING: Cell<bool> = const { Cell::new(false) };
}

/// A player's hold on an image.
pub struct Lease {
    pub image: Image,
    pub palette: Palette,
    slot: Rc<Slot>,
    host: ImageHost,
    /// The only parts that will be drawn, or `None` to keep all of it.
    areas: Option<HashSet<Area>>,
    /// How many rows hold those parts.
    bottom: Option<i32>,
    /// The one part that its slot holds, for a still from a large sheet.
    crop: Option<Area>,
}

impl Lease {
    /// Takes hold of an image, of which `rects` are about to be drawn, decoding it if need be.
    pub fn new(
        host: &ImageHost,
        image: Image,
        palette: Palette,
        rects: &[Rect],
        keep: Keep,
    ) -> Rc<Self> {
        let pixels = image.size().map_or(0.0, |[w, h]| w * h);
        let is_still = cfg!(feature = "editor") && keep == Keep::Frame && pixels > LARGE_PIXELS;
        let crop = rects.iter().copied().reduce(Rect::union);
        let crop = crop.filter(|it| is_still && it.w * it.h < pixels / 2.0).map(area);
        let key = key(host, &image, &palette, crop);
        let slot = SLOTS.with_borrow_mut(|slots| slots.entry(key).or_default().clone());
        slot.cached.set(slot.cached.get() || matches!(keep, Keep::Frame | Keep::Recent));
        slot.fresh.set(true);
        let areas = (keep == Keep::Animation && pixels > 0.0)
            .then(|| rects.iter().copied().map(area).collect());
        let (host, bottom) = (host.clone(), areas.as_ref().map(bottom));
        let lease = Rc::new(Self { image, palette, slot, host, areas, bottom, crop });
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
        self.slot.reaches(self.bottom)
            || self.slot.failure.borrow().is_some()
            || self.areas.as_ref().is_some_and(|all| all.iter().all(|it| pieces.contains_key(it)))
    }

    /// Why the image could not be decoded, if it could not.
    pub fn failure(&self) -> Option<String> {
        self.slot.failure.borrow().clone()
    }

    /// The image's size, once it is decoded.
    pub fn size(&self) -> Option<[u32; 2]> {
        let is_all = self.crop.is_none() && self.slot.reaches(None);
        self.slot.bitmap().filter(|_| is_all).map(|it| [it.width(), it.height()])
    }

    /// A bitmap that holds `rect` of the image, and where in it.
    pub fn pixels(&self, rect: Rect) -> Option<(ImageBitmap, Rect)> {
        let within =
            |[x, y, ..]: Area| Rect { x: rect.x - f64::from(x), y: rect.y - f64::from(y), ..rect };
        if let Some(whole) = self.slot.bitmap().filter(|_| self.slot.reaches(self.bottom)) {
            return Some((whole, self.crop.map_or(rect, within)));
        }
        self.slot
            .pieces
            .borrow()
            .get(&area(rect))
            .map(|Bitmap(it)| (it.clone(), within(area(rect))))
    }

    fn fetch(&self) {
        if self.is_settled() {
            return;
        } else if self.slot.busy.get() {
            // What is under way may be too little for this lease.
            return WAITING.set(true);
        }
        let sheet = self.crop.and_then(|_| {
            let key = key(&self.host, &self.image, &self.palette, None);
            SLOTS.with_borrow(|slots| slots.get(&key).cloned())
        });
        let decoded = sheet.as_ref().filter(|it| it.reaches(None)).and_then(|it| it.bitmap());
        // Even for a crop, the browser may decode the whole file.
        let pixels = self.image.size().map_or(0.0, |[w, h]| w * h);
        let cost = if pixels > LARGE_PIXELS && decoded.is_none() { 4.0 * pixels } else { 0.0 };
        let is_crowded = DECODING.get() > 0.0 && DECODING.get() + cost > DECODING_BYTES;
        if cost > 0.0 && (is_crowded || sheet.is_some_and(|sheet| sheet.busy.get())) {
            return WAITING.set(true);
        }
        DECODING.set(DECODING.get() + cost);
        let (slot, host, crop) = (self.slot.clone(), self.host.clone(), self.crop);
        slot.busy.set(true);
        // The page's many small pictures would each pass the budget for a moment.
        let bytes = match crop {
            _ if !cfg!(feature = "editor") => cost,
            Some([.., w, h]) => 4.0 * f64::from(w) * f64::from(h),
            None => 4.0 * pixels,
        };
        if bytes > 0.0 {
            // Room is made beforehand.
            slot.bytes.set(bytes);
            evict();
        }
        let (path, palette) = (self.image.path().clone(), self.palette.clone());
        let size = self.image.size().filter(|_| pixels > LARGE_PIXELS);
        spawn_local(async move {
            // By now, the players that appeared together all have their leases.
            let top = size.and_then(|size| top_of(&slot, size));
            let made = match decoded.zip(crop) {
                Some((sheet, crop)) => decode::piece(&sheet, crop).await,
                None => decode::file(&host, &path, &palette, crop.or(top)).await,
            };
            slot.rows.set(top.map(|[.., rows]| rows));
            slot.failure.replace(made.as_ref().err().map(describe));
            slot.hold(made.ok().map(Bitmap), HashMap::default());
            slot.busy.set(false);
            DECODING.set(DECODING.get() - cost);
            evict();
            resume();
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

/// The top of a sheet, if nothing below it is wanted. Decoding it takes that much less time and
/// memory. Where that has just proved too little, the next decoding is of all.
fn top_of(slot: &Slot, [width, height]: [f64; 2]) -> Option<Area> {
    let rows = bottom(&slot.wanted().filter(|_| slot.bitmap().is_none())?);
    (f64::from(rows) < height).then_some([0, 0, width as i32, rows])
}

/// Starts the decoding that had to wait: for what plays first, then for stills.
fn resume() {
    if !WAITING.take() {
        return;
    }
    let mut leases = Vec::new();
    SLOTS.with_borrow(|slots| {
        slots
            .values()
            .for_each(|slot| leases.extend(slot.leases.borrow().iter().filter_map(Weak::upgrade)));
    });
    for is_still in [false, true] {
        leases
            .iter()
            .filter(|lease| lease.crop.is_some() == is_still)
            .for_each(|lease| lease.fetch());
    }
}

fn key(host: &ImageHost, image: &Image, palette: &Palette, crop: Option<Area>) -> String {
    let colours = palette.0.iter().flat_map(|swap| [swap.from, swap.to]).flatten();
    let crop = crop.into_iter().flatten().flat_map(i32::to_le_bytes);
    let mut key = host.key(image.path());
    key.push('\0');
    key.extend(colours.chain(crop).map(char::from));
    key
}

fn area(rect: Rect) -> Area {
    let (x, y) = (rect.x.floor(), rect.y.floor());
    [x, y, rect.right().ceil() - x, rect.bottom().ceil() - y].map(|number| number as i32)
}

fn describe(error: &JsValue) -> String {
    let message = js_sys::Reflect::get(error, &"message".into()).ok();
    message.and_then(|it| it.as_string()).or(error.as_string()).unwrap_or_default()
}
