//! The pixels of one image, whole or in pieces.

use super::Lease;
use super::decode::{self, Area};
use super::store::settle_soon;
use foldhash::{HashMap, HashSet};
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use web_sys::ImageBitmap;

/// A bitmap that is closed when dropped.
pub struct Bitmap(pub ImageBitmap);

/// One image in one palette.
#[derive(Default)]
pub struct Slot {
    pub whole: RefCell<Option<Bitmap>>,
    /// How many rows `whole` has, if only the top of the image was decoded.
    pub rows: Cell<Option<i32>>,
    /// What is left of a sheet that was cut up.
    pub pieces: RefCell<HashMap<Area, Bitmap>>,
    pub bytes: Cell<f64>,
    /// It is being decoded or cut up.
    pub busy: Cell<bool>,
    pub failure: RefCell<Option<String>>,
    pub leases: RefCell<Vec<Weak<Lease>>>,
    /// Whether it stays, within the budget, once no lease is left.
    pub cached: Cell<bool>,
    pub last_used: Cell<u32>,
    /// It was leased so lately that more players may be about to want it whole.
    pub fresh: Cell<bool>,
}

impl Drop for Bitmap {
    fn drop(&mut self) {
        self.0.close();
    }
}

impl Slot {
    pub fn bitmap(&self) -> Option<ImageBitmap> {
        self.whole.borrow().as_ref().map(|Bitmap(whole)| whole.clone())
    }

    /// Whether `whole` goes down to this row, or with `None` to the image's last.
    pub fn reaches(&self, bottom: Option<i32>) -> bool {
        self.whole.borrow().is_some()
            && self.rows.get().is_none_or(|rows| bottom.is_some_and(|bottom| bottom <= rows))
    }

    pub fn hold(&self, whole: Option<Bitmap>, pieces: HashMap<Area, Bitmap>) {
        let sizes = whole.iter().chain(pieces.values());
        self.bytes.set(
            sizes.map(|Bitmap(it)| 4.0 * f64::from(it.width()) * f64::from(it.height())).sum(),
        );
        self.whole.replace(whole);
        self.pieces.replace(pieces);
    }

    pub fn is_unused(&self) -> bool {
        !self.busy.get() && self.leases.borrow().iter().all(|lease| lease.strong_count() == 0)
    }

    /// Every part that is still wanted, or `None` if all of it is.
    pub fn wanted(&self) -> Option<HashSet<Area>> {
        let mut wanted = HashSet::default();
        for lease in self.leases.borrow().iter().filter_map(Weak::upgrade) {
            wanted.extend(lease.areas.as_ref()?);
        }
        Some(wanted)
    }

    /// Replaces a large sheet with the parts of it that are wanted.
    pub async fn cut(self: Rc<Self>, whole: ImageBitmap, wanted: HashSet<Area>) {
        let mut pieces = HashMap::default();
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
        super::resume();
        if self.is_unused() {
            settle_soon();
        }
    }
}

/// How many of an image's rows it takes to hold these areas.
pub fn bottom(areas: &HashSet<Area>) -> i32 {
    areas.iter().fold(1, |bottom, [_, y, _, h]| bottom.max(y.saturating_add(*h)))
}
