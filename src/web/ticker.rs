//! The one loop that serves all players. It asks for animation frames only while one plays,
//! and naps through those in which no picture would change.

use super::viewport::Viewport;
use super::{to_js, window};
use js_sys::Function;
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;

/// In milliseconds. A shorter nap would skip no animation frame.
const SHORTEST_NAP: f64 = 20.0;
/// The time that a player reports is at most this stale.
const LONGEST_NAP: f64 = 100.0;
/// Makes up for the work done since the frame's time was taken, and for a late timer.
const WAKE_EARLY: f64 = 8.0;

thread_local! {
    static PLAYERS: RefCell<Vec<Weak<PlayerEntry>>> = RefCell::default();
    static REQUEST: Cell<Option<i32>> = const { Cell::new(None) };
    static NAP: Cell<Option<i32>> = const { Cell::new(None) };
    static REDRAW_QUEUED: Cell<bool> = const { Cell::new(false) };
    static TICK: Closure<dyn Fn(f64)> = Closure::new(tick);
    static WAKE: Closure<dyn Fn()> = Closure::new(request_frame);
}

/// A viewport, and who hears of what happens on it.
pub struct PlayerEntry {
    pub viewport: RefCell<Viewport>,
    pub listener: Function,
}

/// Serves a viewport for as long as it lives.
pub fn register(entry: &Rc<PlayerEntry>) {
    PLAYERS.with_borrow_mut(|entries| entries.push(Rc::downgrade(entry)));
}

/// Draws what has changed as soon as the running script ends. Changes to a paused player so
/// cost no animation frame, and a first frame is drawn even in a hidden tab.
pub fn redraw_soon() {
    if !REDRAW_QUEUED.replace(true) {
        js_sys::futures::spawn_local(async {
            REDRAW_QUEUED.set(false);
            serve(None);
        });
    }
}

fn tick(now: f64) {
    REQUEST.set(None);
    serve(Some(now));
}

/// Serves every viewport. `now` is the time of the animation frame, if this is one.
fn serve(now: Option<f64>) {
    let entries: Vec<_> = PLAYERS.with_borrow_mut(|entries| {
        entries.retain(|entry| entry.strong_count() > 0);
        entries.clone()
    });
    let mut rest = None;
    for entry in entries.iter().filter_map(Weak::upgrade) {
        let events = entry.viewport.borrow_mut().update(now);
        rest = rest.into_iter().chain(entry.viewport.borrow().rest()).reduce(f64::min);
        // The viewport is not borrowed here, so a listener may call back into its player.
        for event in events {
            let _ = entry.listener.call1(&JsValue::NULL, &to_js(&event));
        }
    }
    if let Some(timer) = NAP.take() {
        window().clear_timeout_with_handle(timer);
    }
    match rest {
        Some(rest) if now.is_some() && rest > SHORTEST_NAP => NAP.set(WAKE.with(|wake| {
            let delay = (rest.min(LONGEST_NAP) - WAKE_EARLY) as i32;
            let wake = wake.as_ref().unchecked_ref();
            window().set_timeout_with_callback_and_timeout_and_arguments_0(wake, delay).ok()
        })),
        Some(_) => request_frame(),
        None => drop(REQUEST.take().map(|request| window().cancel_animation_frame(request))),
    }
}

fn request_frame() {
    if REQUEST.get().is_none() {
        REQUEST.set(
            TICK.with(|tick| window().request_animation_frame(tick.as_ref().unchecked_ref()).ok()),
        );
    }
}
