//! The one loop that serves all players. It asks for animation frames only while one plays.

use super::decode::window;
use super::stage::Stage;
use js_sys::Function;
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;

/// A longer gap between animation frames is a hidden tab or a stall, and is not caught up.
const LONGEST_STEP: f64 = 500.0;

thread_local! {
    static SEATS: RefCell<Vec<Weak<Seat>>> = RefCell::default();
    static REQUEST: Cell<Option<i32>> = const { Cell::new(None) };
    static LAST_TICK: Cell<Option<f64>> = const { Cell::new(None) };
    static REDRAW_QUEUED: Cell<bool> = const { Cell::new(false) };
    static TICK: Closure<dyn Fn(f64)> = Closure::new(tick);
}

/// A stage, and who hears of what happens on it.
pub struct Seat {
    pub stage: RefCell<Stage>,
    pub listener: Function,
}

/// Serves a stage for as long as it lives.
pub fn enrol(seat: &Rc<Seat>) {
    SEATS.with_borrow_mut(|seats| seats.push(Rc::downgrade(seat)));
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
    let elapsed = LAST_TICK.replace(Some(now)).map_or(0.0, |last| now - last);
    serve(Some(if elapsed > LONGEST_STEP { 0.0 } else { elapsed }));
}

fn serve(elapsed: Option<f64>) {
    let seats: Vec<_> = SEATS.with_borrow_mut(|seats| {
        seats.retain(|seat| seat.strong_count() > 0);
        seats.clone()
    });
    let mut running = false;
    for seat in seats.iter().filter_map(Weak::upgrade) {
        let events = seat.stage.borrow_mut().update(elapsed);
        running |= seat.stage.borrow().is_running();
        // The stage is not borrowed here, so a listener may call back into its player.
        for (name, detail) in events {
            let _ = seat.listener.call2(&JsValue::NULL, &name.into(), &detail);
        }
    }
    match (running, REQUEST.get()) {
        (true, None) => REQUEST.set(
            TICK.with(|tick| window().request_animation_frame(tick.as_ref().unchecked_ref()).ok()),
        ),
        (true, Some(_)) => {}
        (false, request) => {
            request.map(|request| window().cancel_animation_frame(request));
            REQUEST.set(None);
            LAST_TICK.set(None);
        }
    }
}
