//! Actions as SuperTux 0.7 holds them, after defaults, inheritance and redefinition.

use super::definition::{Derivation, Written};
use super::pictures::{Loader, Strip};
use super::reading::SpriteReader;
use super::references;
use super::values::Spanned;

use crate::model::Rect;
use foldhash::HashMap;
use std::rc::Rc;

pub const DEFAULT_FPS: f64 = 10.0;

/// The outcome of one `action` list.
pub struct Action<'t> {
    pub written: &'t Written<'t>,
    /// The index of the action that it is derived from.
    pub source: Option<usize>,
    /// The index of the last action before it that has its name.
    pub replaces: Option<usize>,
    pub state: State,
}

/// All that a clone copies.
#[derive(Clone)]
pub struct State {
    pub hitbox: Rect,
    pub fps: f64,
    pub loops: Option<i32>,
    /// From 1.
    pub loop_frame: i32,
    pub unisolid: bool,
    pub family: Rc<str>,
    pub strip: Rc<Strip>,
    /// Applied on top of each picture's own.
    pub flip: [bool; 2],
}

impl Default for State {
    fn default() -> Self {
        Self {
            hitbox: Rect::default(),
            fps: DEFAULT_FPS,
            loops: None,
            loop_frame: 1,
            unisolid: false,
            family: Rc::default(),
            strip: Rc::default(),
            flip: [false; 2],
        }
    }
}

impl State {
    pub fn count(&self) -> usize {
        self.strip.pictures.len()
    }
}

/// One action for each that is written, in order. `sound` is that of the tree.
pub fn resolve<'t>(
    reading: &mut SpriteReader,
    written: &'t [Written<'t>],
    sound: bool,
) -> Vec<Action<'t>> {
    let mut loader = Loader::default();
    let mut latest = HashMap::default();
    let mut actions = Vec::new();
    for (index, written) in written.iter().enumerate() {
        let replaces = latest.insert(written.name(), index);
        let source =
            written.derived.as_ref().and_then(|(_, name)| latest.get(&*name.value).copied());
        let own = written.frames.filter(|field| !field.key.ends_with("-action"));
        let strip = own.map(|field| loader.strip(reading, field)).unwrap_or_default();
        let state = State { strip: Rc::new(strip), ..State::default() };
        actions.push(Action { written, source, replaces, state });
        actions[index].state = settle(&actions, index);
    }
    references::report(reading, &actions, &latest, sound);
    // The game gives up at a reference to a later action, but what is meant can still be played.
    for index in 0..actions.len() {
        if let Some((_, name)) = &written[index].derived {
            actions[index].source = actions[index].source.or(latest.get(&*name.value).copied());
            actions[index].state = settle(&actions, index);
        }
    }
    actions
}

/// The actions that the game ends up with: the last of each name, in the place of the first.
pub fn kept<'a, 't>(actions: &'a [Action<'t>]) -> Vec<&'a Action<'t>> {
    let (mut kept, mut places) = (Vec::new(), Vec::new());
    for action in actions {
        let place = action.replaces.map_or(kept.len(), |earlier| places[earlier]);
        match kept.get_mut(place) {
            Some(earlier) => *earlier = action,
            None => kept.push(action),
        }
        places.push(place);
    }
    kept
}

fn settle(actions: &[Action], index: usize) -> State {
    let Action { written, source, replaces, state } = &actions[index];
    let earlier = replaces.map(|earlier| actions[earlier].state.clone()).unwrap_or_default();
    let mut own = stated(written, earlier);
    match (&written.derived, source) {
        (None, _) => {
            own.strip = state.strip.clone();
            let (hitbox, [w, h]) = (&mut own.hitbox, own.strip.extent);
            hitbox.w = if hitbox.w < 1.0 { w - hitbox.x } else { hitbox.w };
            hitbox.h = if hitbox.h < 1.0 { h - hitbox.y } else { hitbox.h };
        }
        (Some((how, _)), &Some(source)) if source != index => {
            let source = &actions[source].state;
            let unnamed = own.family.strip_prefix("::") == Some(written.name());
            let family = if unnamed { &source.family } else { &own.family }.clone();
            own = State { family, ..derive(own, *how, source) };
        }
        (Some(_), _) => {}
    }
    if !(1..=own.count() as i32).contains(&own.loop_frame) {
        own.loop_frame = 1;
    }
    own
}

/// What is written, over what 0.7 keeps of an earlier action with the same name.
fn stated(written: &Written, earlier: State) -> State {
    fn value<T: Copy>(written: &Option<Spanned<T>>) -> Option<T> {
        written.as_ref().map(|written| written.value)
    }
    let family = written.family.as_ref().map(|family| family.value.clone());
    State {
        hitbox: match written.hitbox.as_ref().map(|hitbox| &hitbox.value[..]) {
            Some(&[x, y, w, h]) => Rect::new(x, y, w, h),
            Some(&[x, y]) => Rect::new(x, y, 0.0, 0.0),
            _ => Rect::new(earlier.hitbox.x, earlier.hitbox.y, 0.0, 0.0),
        },
        fps: value(&written.fps).unwrap_or(earlier.fps),
        loops: value(&written.loops).or(earlier.loops),
        loop_frame: value(&written.loop_frame).unwrap_or(earlier.loop_frame),
        unisolid: value(&written.unisolid).unwrap_or(earlier.unisolid),
        family: family.unwrap_or_else(|| ["::", written.name()].concat()).into(),
        ..State::default()
    }
}

fn derive(own: State, how: Derivation, source: &State) -> State {
    let [horizontal, vertical] = source.flip;
    let flip = match how {
        Derivation::Clone => return source.clone(),
        Derivation::Mirror => [!horizontal, vertical],
        Derivation::Flip => [horizontal, !vertical],
    };
    // Neither release reflects an inherited hitbox, or passes on a rate unless asked with 0.
    let sizeless = own.hitbox.w < 1.0 && own.hitbox.h < 1.0;
    State {
        hitbox: if sizeless { source.hitbox } else { own.hitbox },
        fps: if own.fps == 0.0 { source.fps } else { own.fps },
        loops: own.loops.or(source.loops),
        strip: source.strip.clone(),
        flip,
        ..own
    }
}
