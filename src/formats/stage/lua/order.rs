//! The calls that add and order objects, and the list of items that results.

use super::call::Call;
use super::world::{Class, Id, STATE, World};
use super::{Handler, Reply};
use crate::lua::Value;
use crate::model::limits;
use crate::model::stage::{CameraLayer, Placement, PropArt, Role, SCREEN, Site, StageItem};

/// How far from the screen's centre a backdrop is repeated, and in how many tiles at most.
const BACKDROP_REACH: f64 = 3_000.0;
const BACKDROP_TILES: f64 = 24.0;

pub const CALLS: &[(&str, Handler)] = &[
    ("addLuaSprite", add),
    ("addInstance", add),
    ("addLuaText", |world, call| add(world, &call.with(&[call.value(0).clone(), true.into()]))),
    ("removeLuaSprite", remove),
    ("removeLuaText", remove),
    ("getObjectOrder", get_order),
    ("setObjectOrder", set_order),
    ("addToGroup", add_to_group),
    ("removeFromGroup", remove_from_group),
];

impl World {
    /// Flixel's `insert`, which does not move a member. A negative index counts from the end.
    pub fn insert(&mut self, group: Id, index: f64, id: Id) {
        let members = &mut self.objects[group].members;
        if id == group || members.contains(&id) {
            return;
        }
        let count = members.len() as f64;
        let index = if index < 0.0 { count + index.trunc() } else { index };
        members.insert(index.clamp(0.0, count) as usize, id);
        self.follow(group, id, 1.0);
    }

    pub fn take_out(&mut self, group: Id, id: Id) {
        if let Some(index) = self.index_in(group, id) {
            self.objects[group].members.remove(index);
            self.follow(group, id, -1.0);
        }
    }

    /// A group of sprites adds its position to a new member's, and gives it its scroll factors.
    fn follow(&mut self, group: Id, id: Id, sign: f64) {
        let Placement { position, scroll, .. } = self.objects[group].item.placement;
        let has_scroll = self.objects[group].class == Class::Slot;
        let item = &mut self.objects[id].item;
        (0..2).for_each(|axis| item.placement.position[axis] += sign * position[axis]);
        if has_scroll {
            (item.placement.scroll, item.sites.scroll) = (scroll, Default::default());
        }
    }

    pub fn destroy(&mut self, id: Id) {
        self.objects.iter_mut().for_each(|it| it.members.retain(|member| *member != id));
        self.tags.retain(|_, tagged| *tagged != id);
    }

    fn index_in(&self, group: Id, id: Id) -> Option<usize> {
        self.objects[group].members.iter().position(|it| *it == id)
    }

    /// The group that an argument names, or for nil the game's state.
    fn group(&self, call: &Call, index: usize) -> Option<Id> {
        if *call.value(index) == Value::Nil { Some(STATE) } else { self.find(&call.text(index)) }
    }

    /// The items back to front. Those never added come last and hidden, so that their art is checked.
    pub fn flatten(&self) -> Vec<StageItem> {
        let mut items: Vec<_> = self.background.iter().cloned().collect();
        let mut is_listed = vec![false; self.objects.len()];
        // Each with the opacity, visibility and camera that its groups give it.
        let mut stack = vec![(STATE, 1.0, true, CameraLayer::Game)];
        let is_kept = |id: &Id| {
            let object = &self.objects[*id];
            object.class == Class::Slot || self.tags.get(&object.item.name) == Some(id)
        };
        let mut unadded = (0..self.objects.len()).filter(is_kept);
        while let Some((id, alpha, visible, layer)) =
            stack.pop().or_else(|| Some((unadded.next()?, 1.0, false, CameraLayer::Game)))
        {
            if std::mem::replace(&mut is_listed[id], true) {
                continue;
            }
            let (object, mut item) = (&self.objects[id], self.objects[id].item.clone());
            let own = &mut item.placement;
            (own.alpha, own.layer) = (own.alpha * alpha, own.layer.max(layer));
            own.visible &= visible;
            let members = object.members.iter().rev();
            stack.extend(members.map(|id| (*id, own.alpha, own.visible, own.layer)));
            own.alpha *= self.cameras[own.layer as usize].opacity();
            let has_art = item.prop().is_some_and(|it| it.art != PropArt::Blank);
            match object.class {
                Class::Backdrop(axes) if has_art && items.len() < limits::SCRIPT_OBJECTS => {
                    items.extend(tiles(&item, axes));
                }
                Class::Sprite if has_art => items.push(item),
                Class::Slot => items.push(item),
                _ => {}
            }
        }
        items
    }
}

/// Copies of a backdrop, around where the camera is likely to be.
fn tiles(item: &StageItem, axes: [bool; 2]) -> Vec<StageItem> {
    let Placement { position, scale, origin, .. } = item.placement;
    let [across, down] = [0, 1].map(|axis| {
        let step = (2.0 * origin[axis] * scale[axis]).abs();
        if !axes[axis] || step < 1.0 {
            return vec![0.0];
        }
        let middle = ((SCREEN[axis] / 2.0 - position[axis]) / step).floor();
        let reach = (BACKDROP_REACH / step).ceil().min(BACKDROP_TILES / 2.0) as i32;
        (-reach..=reach).map(|count| (middle + f64::from(count)) * step).collect()
    });
    let copy = |shift: [f64; 2]| {
        let mut tile = item.clone();
        (0..2).for_each(|axis| tile.placement.position[axis] += shift[axis]);
        let computed = |site: Option<Site>| site.map(|it| Site { is_literal: false, ..it });
        tile.sites.position = tile.sites.position.map(computed);
        tile
    };
    down.iter().flat_map(|y| across.iter().map(|x| copy([*x, *y]))).collect()
}

fn add(world: &mut World, call: &Call) -> Reply {
    let Some(id) = world.tagged(call) else { return Ok(Value::Nil) };
    let roles = Role::ALL.into_iter().filter(|it| *it != Role::Girlfriend || world.has_girlfriend);
    let rearmost = roles.filter_map(|role| world.index_in(STATE, world.slot(role)?)).min();
    let behind = rearmost.filter(|_| !call.flag(1, false));
    world.insert(STATE, behind.map_or(f64::MAX, |it| it as f64), id);
    Ok(Value::Nil)
}

fn remove(world: &mut World, call: &Call) -> Reply {
    // Removing what may not be there is usual, so an unknown tag is not reported.
    if let (Some(id), Some(group)) = (world.find(&call.text(0)), world.group(call, 2)) {
        world.take_out(group, id);
        if call.flag(1, true) {
            world.destroy(id);
        }
    }
    Ok(Value::Nil)
}

/// A character is a member of its group, and not of the state.
fn member(world: &mut World, call: &Call) -> Option<Id> {
    world.tagged(call).filter(|_| world.tags.contains_key(&call.text(0)))
}

fn get_order(world: &mut World, call: &Call) -> Reply {
    let index = member(world, call).and_then(|id| world.index_in(world.group(call, 1)?, id));
    Ok(index.map_or(-1.0, |it| it as f64).into())
}

fn set_order(world: &mut World, call: &Call) -> Reply {
    let Some((id, group)) = world.tagged(call).zip(world.group(call, 2)) else {
        return Ok(Value::Nil);
    };
    let (index, before) = (call.number(1, 0.0), world.index_in(group, id));
    // A character put into the state is drawn there and in its group, so the one in front shows.
    if world.tags.contains_key(&call.text(0)) || before.is_some_and(|it| index > it as f64) {
        let is_character = !world.tags.contains_key(&call.text(0));
        world.take_out(group, id);
        world.insert(group, index - f64::from(is_character), id);
    }
    Ok(Value::Nil)
}

fn add_to_group(world: &mut World, call: &Call) -> Reply {
    if let (Some(group), Some(id)) = (world.tagged(call), world.tagged(&call.after(1))) {
        let index = Some(call.number(2, -1.0)).filter(|it| *it >= 0.0);
        world.insert(group, index.unwrap_or(f64::MAX), id);
    }
    Ok(Value::Nil)
}

fn remove_from_group(world: &mut World, call: &Call) -> Reply {
    let Some(group) = world.find(&call.text(0)) else { return Ok(Value::Nil) };
    let at_index = || world.objects[group].members.get(call.number(1, f64::MAX) as usize).copied();
    if let Some(id) = world.find(&call.text(2)).or_else(at_index) {
        world.take_out(group, id);
        if call.flag(3, true) {
            world.destroy(id);
        }
    }
    Ok(Value::Nil)
}
